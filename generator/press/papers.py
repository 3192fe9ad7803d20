"""Paper sizes, and where on them a home printer can reach."""

from dataclasses import dataclass
from functools import cache

from generator.drawing.geometry import Box
from generator.source import bundled
from generator.source.models import Model, Name, Number, require

EDGE = 6.35
"""Marks, footers and bleed may come this near to any edge, and pieces to a long one."""
SHORT_EDGE = 12.7


class _PaperEntry(Model):
    title: Name
    width: Number
    height: Number


@dataclass(frozen=True)
class Paper:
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
        """Where anything that matters must lie."""
        across, down = (EDGE, SHORT_EDGE) if self.upright else (SHORT_EDGE, EDGE)
        return self.box.grown(-across, -down)

    def turned(self) -> "Paper":
        return Paper(self.name, self.title, self.height, self.width)

    def holds(self, width: float, height: float) -> tuple[int, int]:
        """How many pieces of this size fit across and down."""
        return int(self.safe.width / width + 1e-6), int(self.safe.height / height + 1e-6)


@cache
def papers() -> dict[str, Paper]:
    return {
        name: Paper(name, **require(_PaperEntry, entry).model_dump())
        for name, entry in bundled.template("papers.yaml").items()
    }
