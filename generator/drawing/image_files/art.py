"""A picture that has been read, and the ways to place it."""

from dataclasses import dataclass
from functools import cached_property

from generator.drawing.geometry import Box, placed
from generator.drawing.paths import polygon
from generator.drawing.scene import Group, Illustration, Shape, Symbol, Use

LONGEST_SIDE = 100


@dataclass(frozen=True, eq=False)
class Art:
    """A picture, which is stored once however often it is placed."""

    picture: Illustration
    """Its box is at 0, 0 and has the picture's proportions, with a longest side of 100."""
    pixels: tuple[int, int] | None
    """Its resolution across the whole box, or None if it is all vector."""
    opaque: bool
    """Whether it paints its whole box, but for round corners. A cut-out does not."""
    edge_colour: str
    """A colour that is typical of its border, to carry on into the bleed."""
    outline_colours: tuple[str, ...]
    """A sample of the colours where a cut-out meets its ground, from dark to light."""
    notes: tuple[str, ...] = ()
    """A clause for each kind of thing in it that was dropped or approximated."""

    @cached_property
    def symbol(self) -> Symbol:
        return Symbol([self.picture], self.picture.box)

    def fitted(self, box: Box) -> Shape:
        """Place the picture in the middle of a box, as large as fits."""
        return self._centred(box, min(self._scales(box)))

    def filling(self, box: Box) -> Shape:
        """Cover a box with the middle of the picture, and crop the rest."""
        return Group([self._centred(box, max(self._scales(box)))], clip=[polygon(box.corners)])

    def _scales(self, box: Box) -> tuple[float, float]:
        return box.width / self.symbol.box.width, box.height / self.symbol.box.height

    def _centred(self, box: Box, scale: float) -> Use:
        own = self.symbol.box
        spot = Box.around(box.centre, own.width * scale, own.height * scale)
        return Use(self.symbol, placed(spot.x, spot.y, scale))


def box_for(width: float, height: float) -> Box:
    """Return the box of a picture with these proportions."""
    longest = max(width, height)
    return Box(0, 0, LONGEST_SIDE * (width / longest), LONGEST_SIDE * (height / longest))
