"""The deck in the Design view: one of each kind of card, and each tower with its cost."""

import math
from functools import partial

from generator.artwork.print_job import PrintJob
from generator.artwork.pyramids import side_view
from generator.drawing.geometry import Box, Point, placed
from generator.drawing.paths import rounded
from generator.drawing.scene import Group, Page, Paint, Path, Shape
from generator.drawing.typesetting import centred, fitted
from generator.engine.content import GameContent
from generator.engine.differences import Difference
from generator.engine.faces import text_and_art
from generator.games.colonists.pack.art_slots import element_slot
from generator.games.colonists.pack.differences import CARD, TOWER
from generator.games.colonists.print.cards import CardFaces
from generator.games.colonists.print.element_styles import ElementStyles, resource_name
from generator.games.colonists.print.text_signs import text_signs
from generator.games.colonists.rules.content import Content
from generator.games.colonists.screens.design_forms import CARDS, TOWERS, names_in
from generator.source.names import fold_name
from generator.source.problems import Problem
from generator.source.values import LocatedMap
from generator.widgets.controls.canvas import CanvasLine, Hotspot
from generator.widgets.design_screen import Design, Selection, Thing, ValuePath, printable
from generator.widgets.forms import cell, items
from generator.widgets.pieces import Piece

_GAP, _COUNT_HEIGHT, _TOWER_HEIGHT, _LEAST_TOWER_WIDTH = 8.0, 11.0, 66.0, 40.0
_LEAST_COLUMNS, _MOST_DRAWN = 5, 200


class DeckPicture:
    """Whatever cannot be read is drawn as a blank, which can still be clicked."""

    def __init__(self, design: Design, content: Content, job: PrintJob) -> None:
        self._design, self._content, self._job = design, content, job
        self._styles = styles = ElementStyles(content, job.theme)
        self._piece = job.grid("card").piece
        self._pieces = card_pieces(design, content, job)
        self.problems: list[tuple[Problem, str | None]] = []
        self.colours = {element_slot(fold_name(name)): c for name, c in styles.colours.items()}
        self.colours |= {f"tower {fold_name(n)}": c.colour for n, c in styles.towers.items()}

        cards, towers = list(design.in_list(*CARDS))[:_MOST_DRAWN], list(design.in_list(*TOWERS))
        columns = max(_LEAST_COLUMNS, math.ceil(math.sqrt(2.2 * len(cards))))
        width = _GAP + columns * (self._piece.width + _GAP)
        self._boxes = _in_rows(cards, columns, width, _GAP, self._piece.height, _COUNT_HEIGHT)
        top = max((box.bottom + _COUNT_HEIGHT for box in self._boxes.values()), default=0) + _GAP
        across = max(columns, min(len(towers), int(width // (_LEAST_TOWER_WIDTH + _GAP))))
        self._boxes |= _in_rows(towers, across, width, top, _TOWER_HEIGHT, 0)
        shapes = [
            shape
            for key, box in self._boxes.items()
            for shape in (self._card if key in cards else self._tower)(design.things[key], box)
        ]
        height = max((box.bottom for box in self._boxes.values()), default=top) + _GAP
        table = Path([rounded(Box(0, 0, width, height))], Paint(job.theme.colours.paper))
        self.page = Page(width, height, [table, *shapes])

    def marks(self, design: Design, selection: Selection) -> tuple[list[Hotspot], list[CanvasLine]]:
        present = {key: box for key, box in self._boxes.items() if key in design.things}
        return [Hotspot(key, box, _label(design.things[key])) for key, box in present.items()], []

    def whereabouts(
        self, design: Design, change: Difference, old: GameContent
    ) -> list[tuple[Point, Point]] | None:
        return [] if change.kind in (CARD, TOWER) else None

    def _printed(self, name: str) -> str:
        return printable(self._job.say.name(name), self._job.theme)

    def _blank(self, box: Box) -> Shape:
        colours = self._job.theme.colours
        return Path([rounded(box, 3)], Paint(colours.card, colours.ink, 0.3))

    def _words(self, words: str, centre: tuple[float, float], size: float, width: float) -> Shape:
        theme = self._job.theme
        words, style = fitted(
            words, theme.text_style("bold", size, theme.colours.ink), width, size / 2
        )
        return centred(words, centre, style)

    def _card(self, thing: Thing, box: Box) -> list[Shape]:
        root, piece = self._design.root, self._pieces.get(thing.path)
        count = printable(cell(root, *thing.path, "count")[:6], self._job.theme)
        under = self._words(f"× {count}", (box.centre[0], box.bottom + 6), 20, box.width)
        side = piece.drawn(self._job.theme)[0] if piece else None
        if side is None:
            return [self._blank(box), self._words("?", box.centre, 60, box.width), under]
        return [self._blank(box), Group(side.shapes, placed(box.x, box.y)), under]

    def _tower(self, thing: Thing, box: Box) -> list[Shape]:
        colour, x = self._content.colour_names.find(thing.name), box.centre[0]
        if colour is None:
            return [self._blank(box), self._words("?", box.centre, 60, box.width)]
        amounts = self._content.towers[colour].amounts
        shapes = [
            self._blank(box),
            *side_view((x, box.y + 33), [(3, self._styles.towers[colour].colour)], 0.62),
            self._words(self._printed(colour), (x, box.y + 39.5), 17, box.width - 4),
        ]
        step = min(15.0, (box.width - 4) / max(1, len(amounts)))
        for n, (element, amount) in enumerate(amounts.items()):
            at = x + (n - (len(amounts) - 1) / 2) * step
            shapes += self._styles.token(element, (at, box.y + 50.5), step * 0.38)
            shapes.append(self._words(str(amount), (at, box.y + 60.5), 17, step))
        return shapes


def card_pieces(design: Design, content: Content, job: PrintJob) -> dict[ValuePath, Piece]:
    """Give each entry whose elements are known its card, with its own text and picture."""
    box, signs, pieces = job.grid("card").piece, text_signs(content, job), {}
    styles = ElementStyles(content, job.theme)
    faces = CardFaces(
        box, styles, lambda name: printable(resource_name(name, content, job.say), job.theme)
    )
    for number, entry in enumerate(items(design.root, *CARDS)):
        shows = [content.element_names.find(name) for name in names_in(entry, "shows")]
        card = content.card_showing.get(frozenset(filter(None, shows))) if all(shows) else None
        if card is not None and isinstance(entry, LocatedMap):
            kind = content.cards[card]
            draw = partial(faces.front, kind, signs=signs)
            pieces[*CARDS, number] = Piece(box, text_and_art(entry, kind.name), draw)
    return pieces


def _in_rows(
    keys: list[str], columns: int, width: float, top: float, height: float, below: float
) -> dict[str, Box]:
    step = (width - _GAP) / columns
    return {
        key: Box(
            _GAP + n % columns * step,
            top + n // columns * (height + below + _GAP / 2),
            step - _GAP,
            height,
        )
        for n, key in enumerate(keys)
    }


def _label(thing: Thing) -> str:
    return f"The {'card' if thing.path[:-1] == CARDS else 'tower'} {thing.name}"
