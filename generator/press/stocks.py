"""Where the pieces of one size go on a sheet."""

from dataclasses import dataclass
from functools import cache

from generator.drawing.geometry import Box
from generator.press.papers import Paper
from generator.source import bundled
from generator.source.models import Count, Model, Name, Number, require


class _Perforated(Model):
    width: Number
    height: Number
    columns: Count
    rows: Count
    gutter: Number = 0
    sold_as: Name


class _Stock(Model):
    width: Number
    height: Number
    on: dict[str, _Perforated] | None = None


@dataclass(frozen=True)
class Grid:
    """Slots in the middle of a sheet, so that they lie the same from either side of it."""

    paper: Paper
    width: float
    height: float
    columns: int
    rows: int
    gutter: float = 0
    sold_as: str | None = None

    @property
    def size(self) -> int:
        return self.columns * self.rows

    @property
    def block(self) -> Box:
        across = self.columns * (self.width + self.gutter) - self.gutter
        return Box.around(self.paper.box.centre, across, self.rows * self.height)

    def slot(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        x = self.block.x + column * (self.width + self.gutter)
        return Box(x, self.block.y + row * self.height, self.width, self.height)


def fullest_grid(paper: Paper, width: float, height: float) -> Grid:
    grids = [Grid(way, width, height, *way.holds(width, height)) for way in (paper, paper.turned())]
    return max(grids, key=lambda grid: grid.size)


@cache
def stock_grid(name: str, paper: Paper) -> Grid:
    stock = require(_Stock, bundled.template("stocks.yaml")[name])
    if perforated := (stock.on or {}).get(paper.name):
        return Grid(paper, **perforated.model_dump())
    return fullest_grid(paper, stock.width, stock.height)
