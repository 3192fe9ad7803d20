"""The pieces of one version of a pack, each drawn alone and only when it is wanted."""

from dataclasses import replace
from functools import partial

from generator.artwork.face_layouts import Layout, OwnDeck
from generator.artwork.faces.laid_out import LaidOutFaces
from generator.artwork.faces.marked_text import Signs
from generator.artwork.faces.own_decks import deck_faces, drawn_deck
from generator.artwork.print_job import PrintJob
from generator.drawing.geometry import Box, placed
from generator.drawing.paths import rounded
from generator.drawing.scene import Group, Page, Paint, Path, Shape
from generator.engine.content import GameContent
from generator.engine.faces import FaceFields, picture_slot
from generator.games.contract import OWN_DECKS
from generator.packs.part_files import CARDS
from generator.press.imposition import Side
from generator.source.names import fold_name
from generator.source.problems import BadValueError, InputError, Problem
from generator.source.values import LocatedMap
from generator.studio.design.findings import Finding, traced
from generator.widgets.design_screen import Design, DesignScreen, ValuePath
from generator.widgets.forms import items
from generator.widgets.pieces import Piece

_CORNER = 2.0


class PackPieces:
    """`by_path` has the game's own pieces, each card of a deck, and for a deck itself its back."""

    def __init__(
        self,
        screen: DesignScreen[GameContent],
        design: Design,
        content: GameContent,
        job: PrintJob,
    ) -> None:
        self.design, self.theme, self._problems = design, job.theme, list[Problem]()
        layouts = {key: each for key, each in job.layouts.items() if self._has_files(each)}
        job = replace(job, layouts=layouts)
        self.by_path = screen.pieces(design, content, job)
        self.layouts: dict[ValuePath, Layout] = {
            things.path: layouts[key]
            for things in screen.lists
            if (key := things.layout_key) in layouts
        }
        """By the path of each list of pieces that is drawn from one."""
        signs, paths = screen.signs(content, job), {}
        for key, thing in reversed(design.in_list(OWN_DECKS).items()):
            paths[fold_name(thing.name)] = design.things[key].path
        for index, own in enumerate(job.decks):
            if (path := paths.pop(fold_name(own.name), None)) and self._has_files(own.layout):
                try:
                    self._add_deck(path, own, index, job, signs)
                except InputError as error:
                    self._problems += error.problems
                except BadValueError:
                    continue  # No font has its name, which is among the pack's problems already.

    def faults(self) -> list[Finding]:
        """Find the faults that only drawing finds, in each piece that the pack has a hand in."""
        problems = list(self._problems)
        for path, piece in self.by_path.items():
            if (piece.fields or path[:-1] in self.layouts) and not piece.is_borrowed:
                problems += piece.drawn(self.theme)[1]
        return traced(list(dict.fromkeys(problems)), self.design, ())

    def shapes(self, piece: Piece, room: Box) -> list[Shape]:
        """Draw a piece as it is when cut out, stretched to some room. It may be left blank."""
        side, box, colours = piece.drawn(self.theme)[0], piece.box, self.theme.colours
        outline = [rounded(box, box.width / 2 if piece.is_round else _CORNER)]
        face: list[Shape] = [
            Path(outline, Paint((side and side.ground) or colours.card)),
            Group(side.shapes if side else [], clip=outline),
            Path(outline, Paint(stroke=colours.sepia, width=0.15)),
        ]
        stretch = placed(room.x, room.y)._replace(
            a=room.width / box.width, d=room.height / box.height
        )
        return [Group(face, stretch)]

    def page(self, piece: Piece) -> Page:
        """Draw a piece on a page of its own size."""
        return Page(piece.box.width, piece.box.height, self.shapes(piece, piece.box))

    def in_list(self, path: ValuePath) -> dict[ValuePath, Piece]:
        """Return the pieces of one list's things."""
        return {at: piece for at, piece in self.by_path.items() if at[:-1] == path}

    def _has_files(self, layout: Layout) -> bool:
        return all(picture_slot(each.name) in self.theme.art for each in layout.mentions("file"))

    def _add_deck(
        self, path: ValuePath, own: OwnDeck, index: int, job: PrintJob, signs: Signs
    ) -> None:
        bare = drawn_deck(own._replace(cards={}), index, job, signs)
        back = self.by_path[path] = Piece(bare.box, None, lambda _: bare.back, (), bare.is_round)
        front = back._replace(
            draw=partial(_front, deck_faces(own, index, job, signs)),
            pictures=[each.name for each in own.layout.mentions("picture")],
        )
        by_place = {fields.place: fields for fields in own.cards}
        self.layouts[*path, CARDS] = own.layout
        for number, card in enumerate(items(self.design.root, *path, CARDS)):
            if isinstance(card, LocatedMap) and (fields := by_place.get(card.place)):
                self.by_path[*path, CARDS, number] = front._replace(fields=fields)


def _front(faces: LaidOutFaces, fields: FaceFields | None) -> Side:
    assert fields is not None
    return faces.front(fields)
