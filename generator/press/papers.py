"""Paper sizes, and where on them a home printer can reach."""

from typing import Annotated, NamedTuple

from pydantic import BeforeValidator

from generator.drawing.geometry import Box
from generator.source import scalars
from generator.source.models import Model, Name

EDGE = 6.35
"""Marks, footers and bleed may come this near to any edge, and pieces to a long one."""
SHORT_EDGE = 12.7


class PaperEntry(Model):
    """A paper as papers.yaml gives it: upright, and large enough for a panel of the board."""

    title: Name
    width: Annotated[float, BeforeValidator(scalars.number(205.2, 1000))]
    height: Annotated[float, BeforeValidator(scalars.number(279.4, 1500))]


class Paper(NamedTuple):
    """A sheet's size in millimetres, as it lies."""

    name: str
    title: str
    width: float
    height: float

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def upright(self) -> bool:
        return self.height >= self.width

    @property
    def safe(self) -> Box:
        """The area that any home printer can print on."""
        across, down = (EDGE, SHORT_EDGE) if self.upright else (SHORT_EDGE, EDGE)
        return self.box.grown(-across, -down)

    def turned(self) -> "Paper":
        """Return the same paper, a quarter turn round."""
        return Paper(self.name, self.title, self.height, self.width)

    def holds(self, width: float, height: float) -> tuple[int, int]:
        """Count how many pieces of this size fit across and down."""
        return int(self.safe.width / width + 1e-6), int(self.safe.height / height + 1e-6)
