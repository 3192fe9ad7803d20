"""Strewing the land with trees, fields, tufts and dunes, as suits its cover and its latitude.

Each spot of a fixed lattice is judged alone, so a name that moves changes only the marks by it.
"""

import math
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from generator.artwork.ground_marks import ground_mark
from generator.artwork.theme import Theme
from generator.drawing.colours import mix
from generator.drawing.contours import Grid
from generator.drawing.geometry import Box, placed
from generator.drawing.paths import polygon
from generator.drawing.scene import Paint, Path, Shape, Symbol, Use
from generator.games.barrakesh.print.ground import Geometry
from generator.games.barrakesh.print.land_grid import LandGrid, chances_for
from generator.maps.layout.projection import Projection

# Millimetres between spots on a board of the usual size.
_PITCH = 5.6
_VARIANTS = 5
_SHARE_ABROAD = 0.16
_FIELD = 4.6
_CROPS = (("#f3e09a", 0.42), ("#f3eeb0", 0.22), ("#4f9a4a", 0.15))
# A map in x and y is taken to be temperate.
_USUAL_LATITUDE = 48.0
_TROPICS, _TAIGA = 24, 57


class _Spot(NamedTuple):
    cover: str
    is_peak: bool
    chance: float
    rise: float
    clump: float
    """Marks gather where this is high."""
    latitude: float


def lattice(box: Box, pitch: float, seed: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Return staggered, jostled points from north to south, and for each a chance from 0 to 1."""
    rows, columns = np.mgrid[: int(box.height / pitch / 0.8), : int(box.width / pitch)]
    drawn = chances_for((rows.size, 3), seed).astype(float)
    points = np.column_stack([(columns + rows % 2 / 2).ravel(), 0.8 * rows.ravel()])
    return (points + drawn[:, :2] * (0.6, 0.5)) * pitch + box[:2], drawn[:, 2]


def marks(grid: LandGrid, theme: Theme, names: Geometry) -> Iterator[Shape]:
    """Draw the marks from north to south, clear of coasts, rivers and `names`."""
    colours, style, room = theme.colours, theme.style.terrain, grid.inland - grid.banks
    if style == "flat":
        yield from _fields(grid, room - grid.abroad, colours.land)
    points, chances = lattice(grid.box, _PITCH * max(1, grid.step / 0.75), 1)
    # A chart shows its peaks by contours alone.
    are_peaks = (grid.at(grid.peaks, points) > 0) & (style != "contours")
    free = grid.at(room, points) > np.where(are_peaks, 0.9, 0.95)
    free &= ~are_peaks | (grid.at(grid.inland, points - (0, 6)) > 0.9)
    shapely.prepare(names)
    dots = shapely.points(points)
    free &= ~shapely.dwithin(names, dots, 3.5) & ~(are_peaks & shapely.dwithin(names, dots, 9))
    points, chances, are_peaks = points[free], chances[free], are_peaks[free]
    covers = np.full(len(points), "land", object)
    for kind, area in grid.covers.items():
        covers[grid.at(area, points) > (-0.22 if kind == "snow" else 0)] = kind
    facts = (grid.at(each, points) for each in (grid.rise, grid.noise(42, 7)))
    latitudes = _latitudes(grid.ground.projection, points)
    spots = map(_Spot, covers, are_peaks, chances, *facts, latitudes)

    @cache
    def symbol(mark: str, cover: str, abroad: bool, variant: int) -> Symbol:
        return ground_mark(mark, cover, abroad, theme, Random(variant))

    are_abroad = (grid.at(grid.abroad, points) > 0.5).tolist()
    for (x, y), spot, abroad in zip(points.round(1).tolist(), spots, are_abroad, strict=True):
        mark = _mark(spot)
        if mark and (not abroad or mark == "peak" or spot.chance < _SHARE_ABROAD):
            variant = int(spot.chance * 256) % _VARIANTS
            size = round(0.2 + 0.15 * spot.rise + 0.9 * spot.chance, 2) if mark == "peak" else 1
            yield Use(symbol(mark, spot.cover, abroad, variant), placed(x, y, size))


def _fields(grid: LandGrid, room: Grid, land: str) -> Iterator[Shape]:
    """Lay a patchwork of crops over parts of the open, level ground."""
    pitch, (x, y) = _FIELD * max(1, grid.step / 0.75), grid.box.centre
    reach = int(math.hypot(*grid.box[2:]) / pitch / 1.4)
    rows, columns = np.mgrid[-reach:reach, -reach:reach]
    # Hedges run askew, and wander.
    nodes = (columns + 0.72j * rows) * pitch * (0.93 + 0.36j) + complex(x, y)
    nodes += pitch * (np.sin(nodes.imag / pitch / 2.3) + 1j * np.sin(nodes.real / pitch / 2.9)) / 2
    plots = np.stack([nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, 1:], nodes[1:, :-1]], -1)
    middles = plots.mean(-1, keepdims=True)
    corners = (middles + 0.88 * (plots - middles)).view(float).reshape(-1, 4, 2)
    centres = middles.view(float).reshape(-1, 2)
    chances, tints = chances_for((2, len(centres)), 2)
    shown = chances < 0.12 - 1.1 * grid.at(grid.noise(60, 8), centres)
    shown &= (chances < 0.8) & (np.abs(centres - (x, y)) < np.divide(grid.box[2:], 2)).all(1)
    shown &= (grid.at(room, centres) > 0.93) & (np.abs(grid.at(grid.shadow, centres) + 0.04) < 0.1)
    for area in (*grid.covers.values(), grid.rise - 1.6):
        shown &= grid.at(area, centres) < -0.15
    for number, (hue, share) in enumerate(_CROPS):
        chosen = corners[shown & (tints * 256 % len(_CROPS) == number)].round(1).tolist()
        yield Path([polygon(map(tuple, each)) for each in chosen], Paint(mix(land, hue, share)))


def _mark(spot: _Spot) -> str | None:
    """Choose what stands at a spot, if anything."""
    cover, is_peak, chance, rise, clump, latitude = spot
    if is_peak:
        return "peak" if chance < 0.37 else None
    tree = "broadleaves"
    if abs(latitude) < _TROPICS:
        tree = "palms" if rise < 2 and chance * 64 % 1 < 0.6 else tree
    elif latitude > _TAIGA or (latitude > 33 and cover == "forest" and rise + 3 * clump > 2.2):
        tree = "firs"
    if cover == "forest":
        # Thinner on the heights, whose shading they would hide.
        return tree if chance < 0.62 + 0.45 * clump - 0.09 * rise else None
    if cover == "land":
        return tree if rise < 2.6 and chance < 0.02 + 0.9 * (clump - 0.6) else None
    if cover in ("scrub", "moor") and rise < 4.2:
        if cover == "scrub" and abs(latitude) < 42 and chance > 0.975:
            return "thorns"
        return "tufts" if chance < 0.1 + 0.16 * clump else None
    return "dunes" if cover == "sand" and rise < 1 and chance < 0.03 + 0.3 * clump else None


def _latitudes(projection: Projection, points: NDArray[np.float64]) -> list[float]:
    """Give each point's rough latitude. Undoing the warps is slow, so neighbours share one."""
    if not projection.geographic or not len(points):
        return [_USUAL_LATITUDE] * len(points)
    pitch = max(projection.area[2:]) / 24
    cells, owners = np.unique((points / pitch).round() @ (1, 1j), return_inverse=True)
    plain = projection.undo([(cell.real * pitch, cell.imag * pitch) for cell in cells.tolist()])
    back = projection.flat.inverse()
    return [-back.apply(plain[owner])[1] for owner in owners.tolist()]
