"""Pieces of several sizes on shared sheets, each with its back behind it."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from generator.drawing.geometry import Box
from generator.press.imposition import BLEED, Block, Cutout, impose, sheet_of
from generator.press.marks import FooterLabel
from generator.press.papers import Paper
from generator.press.sheets import PrinterSetup, Sheet
from generator.press.stocks import Grid

# Round a block of pieces, for its bleed and its cut marks.
_MARGIN = 4.6


class Batch(NamedTuple):
    """Pieces that may lie edge to edge. `grid` is how they fill a sheet by themselves."""

    grid: Grid
    pieces: Sequence[Cutout]
    needs_bleed: bool = False
    """Something is printed there that may not be cut off by the edge of the page."""


def packed(batches: Sequence[Batch], label: FooterLabel, printer: PrinterSetup) -> list[Sheet]:
    """Lay batches out on as few sheets as is easy to cut.

    A batch keeps its own grid unless sharing saves a sheet, since that may suit perforated card.
    """
    folded = [b for b in batches if printer.duplex == "fold" and any(p.back for p in b.pieces)]
    whole: list[list[Block]] = []
    rest = []
    for batch in (batch for batch in batches if not any(batch is each for each in folded)):
        grid, pieces, _ = batch
        full = len(pieces) // grid.size * grid.size
        whole += ([Block(grid, pieces[n : n + grid.size])] for n in range(0, full, grid.size))
        rest += [batch._replace(pieces=pieces[full:])] if pieces[full:] else []
    apart = [[Block(batch.grid, batch.pieces)] for batch in rest]
    tries = (
        _shared(sorted(rest, key=order, reverse=True), printer.paper)
        for order in (_area_of_all, _longest_side, _area_of_one)
    )
    plans = whole + min(apart, *tries, key=len)
    # Sheets with backs come first, since those are the ones that are fed in again.
    plans.sort(key=lambda blocks: not any(p.back for block in blocks for p in block.pieces))
    sheets = [
        sheet_of(blocks, label.sheet_title(number, len(plans)), label, printer)
        for number, blocks in enumerate(plans, 1)
    ]
    return sheets + [sheet for b in folded for sheet in impose(b.pieces, b.grid, label, printer)]


def _area_of_one(batch: Batch) -> float:
    return batch.grid.width * batch.grid.height


def _area_of_all(batch: Batch) -> float:
    return _area_of_one(batch) * len(batch.pieces)


def _longest_side(batch: Batch) -> float:
    return max(batch.grid.width, batch.grid.height)


def _shared(batches: Sequence[Batch], paper: Paper) -> list[list[Block]]:
    """Put as many of a batch as fit in the first space that takes some, and divide what is left."""
    sheets: list[list[Block]] = []
    spaces: list[tuple[int, Box]] = []
    for grid, pieces, needs_bleed in batches:
        reach = paper.safe.grown(-BLEED) if needs_bleed else paper.box
        while pieces:
            fit = partial(_ways, grid, len(pieces), reach)
            ways = [(way, each) for each in spaces for way in fit(each[1])]
            if not ways:
                fresh = len(sheets), paper.safe.grown(_MARGIN - BLEED, _MARGIN)
                ways = [(way, fresh) for way in fit(fresh[1])]
                sheets.append([] if ways else [Block(grid, pieces)])
                if not ways:
                    break
                spaces.append(fresh)
            way, (sheet, space) = min(
                ways, key=lambda each: (each[1][0], -min(each[0].size, len(pieces)), each[0].size)
            )
            sheets[sheet].append(Block(way, pieces[: way.size]))
            pieces = pieces[way.size :]
            spaces.remove((sheet, space))
            spaces += ((sheet, each) for each in _left_over(space, way.block.grown(_MARGIN)))
    return sheets


def _ways(grid: Grid, count: int, reach: Box, space: Box) -> Iterator[Grid]:
    """List the blocks in which up to so many pieces can lie in the corner of a space."""
    room = space.grown(-_MARGIN).within(reach)
    for sideways in (False, True):
        way = grid._replace(gutter=0, sideways=sideways, corner=(room.x, room.y))
        across, down = (
            int(side / cell + 1e-6) for side, cell in zip(room[2:], way.cell, strict=True)
        )
        for columns in range(min(across, count), 0, -1) if down > 0 else ():
            yield way._replace(columns=columns, rows=min(down, math.ceil(count / columns)))


def _left_over(space: Box, used: Box) -> list[Box]:
    """Cut off what is used with one straight cut, whichever way leaves the larger space."""
    right = Box(used.right, space.y, space.right - used.right, space.height)
    below = Box(space.x, used.bottom, space.width, space.bottom - used.bottom)
    if right.width * right.height > below.width * below.height:
        return [below._replace(width=used.width), right]
    return [right._replace(height=used.height), below]
