"""What any game may put on a virtual table: its components, pyramids, dice and markers."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from generator.artwork.component import Component, LoosePiece
from generator.artwork.pyramids import BASES, HEIGHTS, SIZE_NAMES
from generator.artwork.theme import PlayerColour, Theme
from generator.drawing.geometry import INCH, Box
from generator.drawing.scene import Page, Paint, Rect, Shape
from generator.drawing.typesetting import centred
from generator.press.exports import face_page
from generator.press.tabletop import meshes, things
from generator.press.tabletop.arranging import TableSetup, column, grid
from generator.press.tabletop.things import Asset, Thing

_DIE, _MARKER, _SHEET_THICKNESS = 0.9, 0.4, 0.04
# A die's picture has its faces in two rows of three, each this many millimetres wide.
_FACE = 20.0
_CELLS = [Box(n % 3 / 3, n // 3 / 2, 1 / 3, 1 / 2) for n in range(6)]


def plain_setup(parts: Mapping[str, Component]) -> TableSetup:
    """Set out boards with decks beside them, for a game that says no more."""
    boards = [board_of(name, part) for name, part in parts.items() if not part.decks]
    decks = decks_of({name: part for name, part in parts.items() if part.decks})
    return TableSetup(grid(boards, 1), right=grid(decks, 1))


def board_of(name: str, part: Component) -> Thing:
    """Make a board of a component as it is assembled."""
    assert part.assembled is not None
    return things.board(name, part.title, part.assembled, part.spots)


def decks_of(parts: Mapping[str, Component], key: int = 1) -> Iterator[Thing]:
    """Make decks, numbering their sheets from `key`. No two on a table may have one number."""
    for name, part in parts.items():
        for file, (piece, fronts, back, own_name, is_round) in part.named_decks(name):
            sheets, wide = things.face_sheets(file, piece, fronts), piece.width > piece.height
            picture = things.back_picture(file, piece, back)
            scale = max(piece[2:]) / INCH / things.CARD[1] if own_name else 1
            yield things.deck(own_name or part.title, sheets, picture, wide, key, is_round, scale)
            key += len(sheets)


def with_own_decks(setup: TableSetup, own: Component, others: Iterable[Component]) -> TableSetup:
    """Put a pack's own decks on the table, at its left. `others` are the parts that are there."""
    used = sum(things.sheets_for(len(deck.fronts)) for part in others for deck in part.decks)
    decks = list(decks_of({"": own}, used + 1))
    return setup._replace(left=column(setup.left, grid(decks, math.ceil(len(decks) / 4))))


def rules_of(part: Component) -> str:
    """Return the text of a booklet, in Markdown."""
    assert part.markdown is not None
    return part.markdown()["rules.md"].decode()


def sheets_of(part: Component, start: str) -> list[Thing]:
    """Make a sheet, fixed to the table, of each loose piece whose name has this start."""
    return [_sheet(piece) for piece in part.loose_pieces if piece.name.startswith(start)]


def _sheet(piece: LoosePiece) -> Thing:
    width, depth = piece.box.width / INCH, piece.box.height / INCH
    picture = Asset(f"{piece.name}.png", face_page(piece.front, piece.box))
    state = things.model(piece.front.name, _slab(), things.PLAIN, picture=picture)
    scale = width, _SHEET_THICKNESS, depth
    return Thing(state | {"Locked": True}, (width, depth), scale, _SHEET_THICKNESS / 2)


def pyramid(pips: int, name: str, colour: PlayerColour) -> Thing:
    """Make a hollow pyramid. Its collider is four walls, so that it can cap another."""
    shape, mesh, collider = _pyramid_model(pips)
    title = f"{name} {SIZE_NAMES[pips - 1]}"
    state = things.model(title, mesh, things.FIGURINE, colour.colour, collider=collider)
    return Thing(state, (shape.base, shape.base), lift=shape.lift + 0.02)


def die(file: str, name: str, colour: PlayerColour, numbers: Sequence[int], theme: Theme) -> Thing:
    """Make a die that shows six numbers and the letter of its colour, and reports what it rolls."""
    whole = Box(0, 0, 3 * _FACE, 2 * _FACE)
    shapes: list[Shape] = [Rect(whole, Paint(colour.colour))]
    figure, letter = (theme.text_style("bold", size, colour.ink) for size in (46, 12))
    for number, cell in zip(numbers, _CELLS, strict=True):
        x, y = cell.centre[0] * whole.width, cell.centre[1] * whole.height
        shapes += [
            centred(str(number), (x, y), figure),
            centred(colour.letter, (x + 7, y + 7), letter),
        ]
    picture = Asset(f"{file}.png", Page(whole.width, whole.height, shapes))
    values = [
        {"Value": number, "Rotation": dict(zip("xyz", face.rotation, strict=True))}
        for number, face in zip(numbers, meshes.CUBE_FACES, strict=True)
    ]
    state = things.model(f"{name} die", _cube(), things.DIE, picture=picture)
    return Thing(state | {"RotationValues": values}, (1, 1), (_DIE,) * 3, _DIE / 2 + 0.02)


def marker(name: str, colour: PlayerColour) -> Thing:
    """Make a small cube to keep score with."""
    state = things.model(f"{name} marker", _cube(), things.PLAIN, colour.colour)
    return Thing(state, (_MARKER, _MARKER), (_MARKER,) * 3, _MARKER / 2 + 0.02)


@cache
def _pyramid_model(pips: int) -> tuple[meshes.HollowPyramid, Asset, Asset]:
    shape = meshes.HollowPyramid(BASES[pips - 1] / INCH, HEIGHTS[pips - 1] / INCH)
    name = f"pyramid-{SIZE_NAMES[pips - 1]}"
    mesh = Asset(f"{name}.obj", meshes.obj_file(shape.surface()))
    return shape, mesh, Asset(f"{name}-collider.obj", meshes.obj_file(*shape.walls()))


@cache
def _cube() -> Asset:
    return Asset("cube.obj", meshes.obj_file(meshes.cube(_CELLS)))


@cache
def _slab() -> Asset:
    """Make a cube with the whole picture on top, and the colour of its corner elsewhere."""
    parts = [Box(0, 0, 1, 1) if n == meshes.TOP else Box(0.005, 0.005, 0, 0) for n in range(6)]
    return Asset("sheet.obj", meshes.obj_file(meshes.cube(parts)))
