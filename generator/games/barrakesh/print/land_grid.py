"""A board's land on a fine grid: what grows where, and heights with ridges and gullies.

A pack gives only outlines. The detail within them is made up, and depends on nothing but those.
"""

import math
from collections.abc import Sequence
from functools import cached_property
from random import Random

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from generator.drawing.contours import Grid, contours
from generator.drawing.paths import polygon
from generator.drawing.scene import Stroke
from generator.games.barrakesh.print.ground import Geometry, Ground
from generator.games.barrakesh.rules.scenery import HEIGHTS, LOOKS_LIKE, RIVER

# Millimetres between points, unless that would make too many.
_STEP, _MOST_POINTS = 0.6, 600_000
# In millimetres of a relief model: how far each kind of height stands above the plain.
_RISES = dict(zip(HEIGHTS, (0.9, 2.2, 4.0, 6.6), strict=True))
_SHADES = 38
# Millimetres from one gully to the next, for the largest and for those that branch from them,
# and how deep they are.
_GULLIES = ((15.0, 1.45), (7.2, 0.56), (3.8, 0.12))


class LandGrid:
    """Each grid has a number for each point. Those for areas are above zero within them."""

    def __init__(self, ground: Ground, kinds: Sequence[str]) -> None:
        """`kinds` are the overlays that colour the land."""
        self.ground, self._kinds, self.box = ground, kinds, ground.projection.area.grown(3)
        self.step = max(_STEP, math.sqrt(self.box.width * self.box.height / _MOST_POINTS))
        self._size = math.ceil(self.box.width / self.step), math.ceil(self.box.height / self.step)
        self._land = self.mask(ground.land)
        self.land, self.abroad = (
            self.blurred(each, 0.8) for each in (self._land, self.mask(ground.abroad))
        )
        self.inland = self.blurred(self._land, 2)

    def mask(self, region: Geometry) -> Image.Image:
        """Paint a region white on black."""
        image = Image.new("L", self._size)
        pen, parts = ImageDraw.Draw(image), shapely.get_parts(region)
        # An island in a lake is painted after the lake.
        for part in parts[np.argsort(-shapely.area(shapely.envelope(parts)), kind="stable")]:
            for number, ring in enumerate(shapely.get_rings(part)):
                pen.polygon(self._cells(shapely.get_coordinates(ring)), 0 if number else 255)
        return image

    def _cells(self, points: np.typing.ArrayLike) -> list[float]:
        cells: list[float] = (np.subtract(points, self.box[:2]) / self.step + 0.5).ravel().tolist()
        return cells

    def blurred(self, mask: Image.Image, reach: float) -> Grid:
        """Soften a mask over so many millimetres, into numbers from 0 to 1."""
        soft = mask.filter(ImageFilter.GaussianBlur(reach / self.step))
        return np.asarray(soft, np.float32) / 255

    def noise(self, wavelength: float, seed: int) -> Grid:
        """Make swells from about -1 to 1. They grow with the step, as all made-up detail does."""
        columns, rows = (math.ceil(side * _STEP / wavelength * 2) + 1 for side in self._size)
        knots = chances_for((rows, columns), seed) * 2 - 1
        return _resized(knots, self._size)

    def at(self, grid: Grid, points: NDArray[np.float64]) -> Grid:
        """Return the number that is nearest to each of some points on the board."""
        cells = np.rint((points - self.box[:2]) / self.step).astype(int)
        columns, rows = np.clip(cells, 0, np.subtract(self._size, 1)).T
        return np.asarray(grid[rows, columns])

    def outlines(self, grid: Grid, shortest: int = 9) -> list[Stroke]:
        """Outline all that is above zero."""
        rings = contours(grid, 0.2, shortest)
        placed = ((ring * self.step + self.box[:2]).round(1) for ring in rings)
        return [polygon(map(tuple, ring.tolist())) for ring in placed]

    @cached_property
    def _rivers(self) -> Image.Image:
        image = Image.new("L", self._size)
        for feature in (each for each in self.ground.features if each.kind == RIVER):
            for course in self.ground.courses(feature, 0.5):
                ImageDraw.Draw(image).line(self._cells(course), 255, round(2.4 / self.step) + 1)
        return image

    @cached_property
    def banks(self) -> Grid:
        """About a half at a river, and nothing a few millimetres from it."""
        return self.blurred(self._rivers, 1.8)

    def _painted(self, values: dict[str, int]) -> Image.Image:
        """Paint each area of these kinds with its value, in the pack's order."""
        image = Image.new("L", self._size)
        for feature in self.ground.features:
            if (kind := LOOKS_LIKE.get(feature.kind, feature.kind)) in values:
                image.paste(values[kind], mask=self.mask(self.ground.region(feature)))
        return image

    @cached_property
    def covers(self) -> dict[str, Grid]:
        """Where each kind that colours the land lies, with an edge that follows the slopes."""
        numbers = {kind: number for number, kind in enumerate(self._kinds, 1)}
        painted = np.asarray(self._painted(numbers | {"land": 0}))
        dry, rough = np.asarray(self._land), 0.22 * self.noise(17, 1) + 0.1 * self.noise(6, 2)
        near_land = np.maximum(self.blurred(self._land, 3.4), 0.02)
        covers: dict[str, Grid] = {}
        for kind, number in numbers.items():
            if (mask := dry * (painted == number)).any():
                share = self.blurred(Image.fromarray(mask), 3.4) / near_land
                covers[kind] = share - 0.46 + rough
                # Snow and moor keep to the tops, and a river's banks are green.
                if kind in ("snow", "moor"):
                    covers[kind] += 0.6 * self._relief[1]
                if kind not in ("forest", *HEIGHTS):
                    covers[kind] -= (3.2 if kind == "sand" else 2.2) * self.banks
                # No patch is made up far from its area.
                covers[kind] = np.minimum(covers[kind], 6 * share - 0.3)
        return covers

    @property
    def heights(self) -> Grid:
        """In millimetres of a relief model."""
        return self._relief[0]

    @cached_property
    def _steps(self) -> Image.Image:
        return self._painted({"land": 0} | {k: round(v * _SHADES) for k, v in _RISES.items()})

    @property
    def peaks(self) -> Grid:
        """One among the highest mountains, and otherwise zero."""
        return (np.asarray(self._steps) > _RISES["mountains"] * _SHADES + 1).astype(np.float32)

    @cached_property
    def rise(self) -> Grid:
        """The heights that the pack gives, smoothed, and cut down by rivers and the sea."""
        steps = self._steps
        rise = (self.blurred(steps, 2.6) + self.blurred(steps, 6)) * (127.5 / _SHADES)
        rise *= np.clip(2 * self.inland - 0.8, 0, 1) * (1 - 1.1 * self.banks)
        # Shrinking and enlarging smooths away the steps of a byte.
        return _resized(_resized(rise, [side // 3 for side in self._size]), self._size)

    @cached_property
    def _relief(self) -> tuple[Grid, Grid]:
        """Return the heights, and how far each is above or below the smoothed ground."""
        rise = self.rise
        # The crests of this noise are sharp, and run on into one another as ranges do.
        swell = self.noise(34, 3) + 0.25 * self.noise(15, 4)
        crests = 0.45 - np.sqrt(swell * swell + 0.002)
        heights = rise + crests * (0.1 + 0.62 * rise)
        depth = np.minimum(0.03 + 0.21 * rise, 1.1)
        for number, (wavelength, deep) in enumerate(_GULLIES):
            gullies = _gullies(heights, round(wavelength / _STEP), number)
            heights = heights + gullies * depth * deep
        # Machines differ in the last digits of a cosine.
        return heights.round(3), np.clip((heights - rise) / (0.4 + 0.3 * rise), -1, 1).round(3)

    @cached_property
    def slopes(self) -> tuple[Grid, Grid]:
        """How steeply the ground rises to the right, and down the page."""
        down, across = np.gradient(self.heights, _STEP)
        return np.asarray(across), np.asarray(down)

    @cached_property
    def shadow(self) -> Grid:
        """Above zero on slopes that face away from a light at the top left."""
        across, down = self.slopes
        return -0.8 * across - 0.6 * down


def chances_for(shape: tuple[int, ...], seed: int) -> Grid:
    """Fill a grid with numbers from 0 to 1. numpy's own may differ between its versions."""
    drawn = np.frombuffer(Random(seed).randbytes(math.prod(shape)), np.uint8)
    return drawn.reshape(shape).astype(np.float32) / 256


def _resized(grid: Grid, size: Sequence[int]) -> Grid:
    picture = Image.fromarray(np.ascontiguousarray(grid, np.float32))
    return np.asarray(picture.resize((size[0], size[1]), Image.Resampling.BICUBIC))


def _gullies(heights: Grid, pitch: int, seed: int) -> Grid:
    """Make ridges and gullies that run downhill, `pitch` points apart, from about -1 to 1.

    Each knot of a lattice lays waves across its own slope, and those of neighbours are blended.
    """
    rows, columns = (side // pitch + 1 for side in heights.shape)
    soft = _resized(heights, (columns + 1, rows + 1))
    down, across = np.gradient(soft)
    angles = np.arctan2(across, -down) + 0.6 * (chances_for(soft.shape, seed) - 0.5)
    phases = math.tau * chances_for(soft.shape, seed + 10)
    along = np.arange(pitch, dtype=np.float32) / pitch
    total = np.zeros((rows, pitch, columns, pitch), np.complex64)
    for row, column in ((0, 0), (0, 1), (1, 0), (1, 1)):
        knots = np.s_[row : row + rows, column : column + columns, None]
        x, y = along - column, along - row
        # A plane wave is one across the page times one down it.
        first = np.exp(1j * (phases[knots] + math.tau * np.cos(angles[knots]) * x))
        second = np.exp(1j * math.tau * np.sin(angles[knots]) * y)
        first *= np.cos(x * math.pi / 2) ** 2
        second *= np.cos(y * math.pi / 2) ** 2
        total += second.transpose(0, 2, 1)[..., None] * first[:, None]
    waves = total.reshape(rows * pitch, -1)[: len(heights), : heights.shape[1]]
    # Straight slopes between sharp creases, fading where the knots disagree.
    folded: Grid = (1 - np.abs(np.angle(waves)) * (2 / math.pi)) * np.minimum(
        1, 1.6 * np.abs(waves)
    )
    return folded
