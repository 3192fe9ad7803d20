"""What must be thrown away and printed again, to turn one version of a component into another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.artwork.component import Component, Deck
from generator.drawing.geometry import Box
from generator.drawing.likeness import Likeness
from generator.drawing.scene import Page
from generator.press.imposition import Side
from generator.press.sheets import Sheet


class Patch(NamedTuple):
    """An area of the new board to glue over the old, and the names of what has changed there."""

    area: Box
    names: Sequence[str]


@dataclass
class Reprint:
    """The changes to one deck, or to one component that has none."""

    title: str
    part: Component
    """The new version or, for what is gone altogether, the old."""
    gone: list[Deck] = field(default_factory=list)
    new: list[Deck] = field(default_factory=list)
    """Pieces to throw away, and to print."""
    is_whole: bool = False
    """All of the old goes, and all of the new is printed."""
    has_new_back: bool = False
    is_only_examples: bool = False
    """It differs, but the old one is still right, so nothing is printed."""
    sheets: dict[int, Sheet] = field(default_factory=dict)
    """To replace those of these numbers."""
    patches: list[Patch] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.gone or self.new or self.sheets or self.patches or self.is_whole)

    def names(self) -> tuple[Counter[str], Counter[str], Counter[str]]:
        """Count by name the pieces that are replaced, only thrown away, and only added."""
        gone, new = (
            Counter(side.name for deck in decks for side in deck.fronts)
            for decks in (self.gone, self.new)
        )
        return gone & new, gone - new, new - gone


def reprints(old: Component, new: Component, likeness: Likeness) -> list[Reprint]:
    """List what differs between two versions of a component."""
    if old.decks or new.decks:
        found = [*_of_decks(old, new, likeness)]
    elif old.sheet_areas and new.sheet_areas:
        found = [_of_board(old, new)]
    elif old.by_piece and new.by_piece:
        found = [_of_loose_pieces(old, new, likeness)]
    else:
        found = [_of_sheets(old, new, likeness)]
    return [each for each in found if each]


def _of_decks(old: Component, new: Component, likeness: Likeness) -> Iterator[Reprint]:
    before, after = ({deck.own_name: deck for deck in part.decks} for part in (old, new))
    for name in after | before:
        was, now = before.get(name), after.get(name)
        reprint = Reprint(name or new.title, new if now else old)
        if was and now and _from_behind(was, likeness) == _from_behind(now, likeness):
            reprint.gone, reprint.new = (
                _only_in([was], [now], likeness),
                _only_in([now], [was], likeness),
            )
        else:
            # A few pieces with another back would be marked, so they all go.
            reprint.gone, reprint.new = (
                [deck] if deck and deck.fronts else [] for deck in (was, now)
            )
            reprint.is_whole = bool(reprint.gone)
            reprint.has_new_back = bool(reprint.gone and reprint.new)
        yield reprint


def _of_loose_pieces(old: Component, new: Component, likeness: Likeness) -> Reprint:
    was, now = (
        [Deck(p.box, [p.front] * p.quantity, p.back or Side(())) for p in part.loose_pieces]
        for part in (old, new)
    )
    return Reprint(new.title, new, _only_in(was, now, likeness), _only_in(now, was, likeness))


def _only_in(decks: Sequence[Deck], others: Sequence[Deck], likeness: Likeness) -> list[Deck]:
    """Take away from some decks a piece for each one like it in the others."""
    spare = Counter(_look(side, deck.box, likeness) for deck in others for side in deck.fronts)
    left = []
    for deck in decks:
        fronts = []
        for side in deck.fronts:
            spare[look := _look(side, deck.box, likeness)] -= 1
            fronts += [side] if spare[look] < 0 else []
        left += [deck._replace(fronts=fronts)] if fronts else []
    return left


def _look(side: Side, box: Box, likeness: Likeness) -> bytes:
    return likeness(side.shapes, side.ground, box)


def _from_behind(deck: Deck, likeness: Likeness) -> tuple[bytes, bool]:
    return _look(deck.back, deck.box, likeness), deck.is_round


def _of_sheets(old: Component, new: Component, likeness: Likeness) -> Reprint:
    def look(sheet: Sheet) -> list[bytes]:
        return [likeness(page.shapes) for page in sheet if page]

    sheets = dict(enumerate(new.sheets, 1))
    if len(old.sheets) == len(new.sheets):
        sheets = {n: each for n, each in sheets.items() if look(each) != look(old.sheets[n - 1])}
    is_whole = len(sheets) == len(new.sheets) and bool(old.sheets or sheets)
    return Reprint(new.title, new, sheets=sheets, is_whole=is_whole)


def _of_board(old: Component, new: Component) -> Reprint:
    from generator.press.patches import patches_for

    reprint = Reprint(new.title, new, sheets=dict(enumerate(new.sheets, 1)), is_whole=True)
    if old.sheet_areas != new.sheet_areas:
        return reprint
    assert isinstance(old.assembled, Page) and isinstance(new.assembled, Page)
    things = [*old.landmarks, *new.landmarks]
    boxes = [box for _, box in things]
    found = patches_for(old.assembled, new.assembled, new.sheet_areas, boxes)
    for number, areas in enumerate(found, 1):
        if areas is not None:
            del reprint.sheets[number]
            reprint.patches += (Patch(area, _names_in(area, old.landmarks)) for area in areas)
    reprint.is_whole = len(reprint.sheets) == len(new.sheets)
    return reprint


def _names_in(area: Box, things: Sequence[tuple[str, Box]]) -> list[str]:
    return list(dict.fromkeys(name for name, box in things if all(map(area.holds, box.corners))))
