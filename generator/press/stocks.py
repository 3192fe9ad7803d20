"""Where the pieces of one size go on a sheet."""

from typing import Annotated, NamedTuple

from pydantic import BeforeValidator

from generator.drawing.geometry import Box, Point
from generator.press.papers import Paper
from generator.source import scalars
from generator.source.models import Count, Model, Name, Number
from generator.source.problems import NOWHERE, InputError

_Side = Annotated[float, BeforeValidator(scalars.number(20, 400))]


class _Perforated(Model):
    width: _Side
    height: _Side
    columns: Count
    rows: Count
    gutter: Number = 0
    sold_as: Name | None = None


class Stock(Model):
    """A size of piece. `on` gives a paper its own size and spacing, to match perforated card."""

    width: _Side
    height: _Side
    on: dict[str, _Perforated] | None = None


class Grid(NamedTuple):
    """Slots in the middle of an upright sheet, so that they lie the same from either side of it.

    Pieces lie `sideways` where more fit so. The paper is never turned instead: printers differ
    on which way they turn a landscape page, and a back offset would then be wrong on some.
    """

    paper: Paper
    width: float
    height: float
    columns: int
    rows: int
    gutter: float = 0
    sold_as: str | None = None
    sideways: bool = False
    corner: Point | None = None
    """Where it starts on a sheet that it shares, in place of being in the middle."""

    @property
    def size(self) -> int:
        return self.columns * self.rows

    @property
    def piece(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def cell(self) -> tuple[float, float]:
        return (self.height, self.width) if self.sideways else (self.width, self.height)

    @property
    def block(self) -> Box:
        across = self.columns * (self.cell[0] + self.gutter) - self.gutter
        size = across, self.rows * self.cell[1]
        return Box(*self.corner, *size) if self.corner else Box.around(self.paper.box.centre, *size)

    def slot(self, index: int) -> Box:
        """Return the place of a piece, counted across and then down."""
        (row, column), (width, height) = divmod(index, self.columns), self.cell
        return Box(
            self.block.x + column * (width + self.gutter),
            self.block.y + row * height,
            width,
            height,
        )


def grids_for(paper: Paper, width: float, height: float) -> list[Grid]:
    """Return the grid with the pieces upright, and that with them sideways."""
    return [
        Grid(paper, width, height, *paper.holds(width, height)),
        Grid(paper, width, height, *paper.holds(height, width), sideways=True),
    ]


def stock_grid(stock: Stock, paper: Paper) -> Grid:
    """Choose the grid that holds most pieces. Raises InputError if none fits."""
    if perforated := (stock.on or {}).get(paper.name):
        grid = Grid(paper, **perforated.model_dump())
    else:
        grid = max(grids_for(paper, stock.width, stock.height), key=lambda each: each.size)
    room = paper.safe.grown(0.01)
    if not grid.size or grid.block.width > room.width or grid.block.height > room.height:
        message = f"pieces of {grid.width:g} x {grid.height:g} mm do not fit on {paper.title} paper"
        raise InputError(NOWHERE.error("stock.size", message))
    return grid
