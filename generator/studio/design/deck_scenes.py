"""What the stage shows under the Decks tab: every deck, one deck's cards, or a layout's boxes."""

import math
from pathlib import Path as FilePath

from generator.drawing.colours import mix
from generator.drawing.geometry import Box
from generator.drawing.paths import rounded
from generator.drawing.scene import Page, Paint, Path, Shape
from generator.drawing.typesetting import centred, fitted
from generator.games.contract import OWN_DECKS
from generator.packs.editing.edit_homes import LAYOUTS
from generator.packs.part_files import CARDS
from generator.source.names import fold_name
from generator.studio.design.deck_forms import BOXES
from generator.studio.design.decks import CARD, noun_of
from generator.studio.design.piece_pictures import PackPieces
from generator.widgets.controls.canvas import CanvasImage, CanvasScene, Hotspot
from generator.widgets.controls.messages import refusal
from generator.widgets.controls.pictures import page_url
from generator.widgets.design_screen import Thing, ValuePath, printable

_GAP, _CAPTION, _LEAST_WIDTH = 7.0, 9.0, 220.0
_CARDS_AT_ONCE, _DECKS_AT_ONCE, _ROW_WIDTH = 23, 8, 430.0
_LEAST_SPOT = 2.0


def subject_of(thing: Thing | None) -> ValuePath:
    """Say what to show for a thing: its layout, or its deck and the first card in sight."""
    if thing is None or thing.path[0] == LAYOUTS:
        return thing.path[:2] if thing else ()
    number = int(thing.path[3]) if noun_of(thing.path) == CARD else 0
    return *thing.path[:2], number - number % _CARDS_AT_ONCE


def deck_scene(pieces: PackPieces, subject: ValuePath) -> CanvasScene:
    """Draw what `subject_of` gave. Raises InputError."""
    if subject and subject[0] == LAYOUTS:
        return _layout_scene(pieces, subject)
    rows: list[list[ValuePath]] = []
    decks = [thing.path for thing in pieces.design.in_list(OWN_DECKS).values()]
    for deck in [subject[:2]] if subject else decks[:_DECKS_AT_ONCE]:
        if deck not in pieces.by_path:
            continue
        cards, box = [*pieces.in_list((*deck, CARDS))], pieces.by_path[deck].box
        if subject:
            first = int(subject[2])
            shown = [deck, *(at for at in cards if 0 <= int(at[3]) - first < _CARDS_AT_ONCE)]
            across = math.ceil(math.sqrt(1.3 * len(shown) * (box.height + _CAPTION) / box.width))
            rows += (shown[n : n + across] for n in range(0, len(shown), across))
        else:
            rows.append([deck, *cards][: max(2, int(_ROW_WIDTH // (box.width + _GAP)))])
    return _table(pieces, rows) if rows else CanvasScene(Box(0, 0, _LEAST_WIDTH, _LEAST_WIDTH))


def _table(pieces: PackPieces, rows: list[list[ValuePath]]) -> CanvasScene:
    theme, design, spots, shapes = pieces.theme, pieces.design, [], list[Shape]()
    top, width = _GAP, _LEAST_WIDTH
    for row in rows:
        box = pieces.by_path[row[0]].box
        for column, path in enumerate(row):
            room, piece = box.moved(_GAP + column * (box.width + _GAP), top), pieces.by_path[path]
            thing = design.things[key := design.ids[path]]
            style = theme.text_style("bold", 14, theme.colours.ink)
            words, style = fitted(printable(thing.detail, theme), style, room.width, _CAPTION)
            shapes += pieces.shapes(piece, room)
            shapes.append(centred(words, (room.centre[0], room.bottom + _CAPTION / 2 + 1), style))
            label = f"The {noun_of(path)} {thing.name}"
            spots.append(Hotspot(key, room, label, "round" if piece.is_round else ""))
            width = max(width, room.right + _GAP)
        top += box.height + _CAPTION + _GAP / 2
    bounds = Box(0, 0, width, top)
    table = Path([rounded(bounds)], Paint(mix(theme.colours.paper, theme.colours.ink, 0.14)))
    url = page_url(Page(width, top, [table, *shapes]))
    return CanvasScene(bounds, [CanvasImage(url, bounds)], spots)


def _layout_scene(pieces: PackPieces, path: ValuePath) -> CanvasScene:
    """Draw the fullest piece that has a layout, at the layout's own size, under its boxes."""
    users = [
        (piece, layout.file)
        for within, layout in pieces.layouts.items()
        if fold_name(FilePath(str(layout.root.place.file)).name) == path[1]
        for piece in pieces.in_list(within).values()
    ]
    if not users:
        raise refusal("the layout has an error, or no piece has it yet")
    piece, layout = max(users, key=lambda each: len(each[0].fields.values) if each[0].fields else 0)
    bounds = Box(0, 0, *(layout.size[:2] if layout.size else piece.box[2:]))
    spots = []
    for name, box in layout.boxes.items():
        if key := pieces.design.ids.get((*path, BOXES, name)):
            centre = Box(box.x, box.y, box.width, box.height).centre
            room = Box.around(centre, max(_LEAST_SPOT, box.width), max(_LEAST_SPOT, box.height))
            spots.append(Hotspot(key, room, f"The box {name}", "outlined", "move"))
    # The smallest are on top, so that each can be reached.
    spots.sort(key=lambda spot: -spot.box.width * spot.box.height)
    url = page_url(Page(bounds.width, bounds.height, pieces.shapes(piece, bounds)), clear=True)
    return CanvasScene(bounds.grown(4), [CanvasImage(url, bounds)], spots)
