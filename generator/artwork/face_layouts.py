"""A layout, which is a face as named boxes, and the decks that use them.

Reading a pack imports this, so it imports nothing that draws.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from generator.engine.faces import FaceFields, PieceSize
from generator.source.problems import Place
from generator.source.values import LocatedMap, place_of

if TYPE_CHECKING:
    from generator.artwork.layout_keys import LayoutFile

DECK = "deck"
"""As a colour it is the deck's, and as a field the deck's name."""


class Mention(NamedTuple):
    """A name that a layout uses, under one of its keys."""

    name: str
    key: str
    place: Place


@dataclass(frozen=True, eq=False)
class Layout:
    """A layout, with the values that it was read from."""

    file: "LayoutFile"
    root: LocatedMap

    def mentions(self, *keys: str) -> Iterator[Mention]:
        """List what the boxes have under these keys."""
        for name, box in self.file.boxes.items():
            for key in keys:
                value = box.only_if if key == "if" else getattr(box, key)
                place = place_of(self.root, "boxes", name, key)
                names = value if isinstance(value, tuple) else filter(None, [value])
                yield from (Mention(each, key, place) for each in names)

    def colours(self) -> list[Mention]:
        """List its colours. Each is a code, a name in the theme, or a field that holds either."""
        ground = Mention(self.file.ground, "ground", place_of(self.root, "ground"))
        return [ground, *self.mentions("fill", "line", "colour")]


# Unlike the backs that the games have, and unlike each other.
_DECK_COLOURS = (
    *("#6b3a86", "#0f6a73", "#a8561a", "#9c2b5c"),
    *("#56661f", "#3c5a9a", "#6e4a2e", "#4d5561"),
)


class OwnDeck(NamedTuple):
    """A deck that a pack adds. `cards` has the number of copies of each."""

    name: str
    cards: Mapping[FaceFields, int]
    stock: str | PieceSize
    layout: Layout
    colour: str | None
    back: str | None
    """The file of a picture."""
    place: Place

    @property
    def size(self) -> int:
        return sum(self.cards.values())

    def colour_at(self, index: int) -> str:
        """Give its own colour, or else the one for its place among the decks that are printed."""
        return self.colour or _DECK_COLOURS[index % len(_DECK_COLOURS)]
