"""High ground and what grows on the land, told from whole-Earth pictures."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
import shapely
from PIL import Image

from generator.drawing.contours import contours
from generator.maps.geography import earth_data
from generator.maps.geography.outlines import blurred
from generator.maps.geography.plane import (
    Bounds,
    Flags,
    Geometry,
    Numbers,
    Plane,
    Points,
    only_areas,
)

# Pixels to a degree, as a picture is read, and the most across a view before it is read at half.
_PER_DEGREE, _WIDEST = 15, 2_000
# A view of fewer degrees than this is worth the relief's full size, which is twice that.
_CLOSE = 16
# For each kind of height: its least ruggedness, which is the change of brightness from pixel to
# pixel of a shaded relief; its least metres; and the most of a land that it covers, so that a land
# of mountains keeps its valleys.
_HEIGHTS = {
    "downs": (8.5, 30, 0.8),
    "hills": (15.0, 90, 0.55),
    "mountains": (24.0, 200, 0.36),
    "peaks": (36.0, 1150, 0.2),
}
# The hills of a gentle land are raised, by up to this factor.
_MOST_RAISED = 1.7
# An outline round fewer cells than this is left out.
_SPECK = 14
# The tints of etopo1.jpg by height in metres. These and the lines below are model-written.
_TINTS = {
    0: (45, 112, 28),
    60: (60, 165, 78),
    130: (140, 203, 125),
    250: (205, 212, 158),
    400: (240, 206, 168),
    700: (230, 195, 135),
    1150: (213, 170, 75),
    1500: (184, 148, 38),
    2000: (140, 118, 15),
    2800: (105, 72, 5),
    3900: (108, 62, 48),
    5000: (135, 110, 118),
}
# Latitudes, and the metres there above which snow may last, and above which open ground is moor.
_SNOW_LINE = (25, 36, 43, 60, 70, 78), (4200, 3000, 1500, 1350, 1050, 100)
_MOOR_LINE = (30, 42, 48, 52, 58, 63, 66), (3800, 2200, 1400, 850, 550, 350, -200)


@dataclass(frozen=True)
class Raster:
    """A number for each cell within some bounds, from the top left."""

    values: Numbers
    bounds: Bounds

    def at(self, points: Points) -> Numbers:
        left, bottom, right, top = self.bounds
        shares = (points - (left, top)) / (right - left, bottom - top)
        size = np.array(self.values.shape[::-1])
        columns, rows = np.clip(shares * size, 0, size - 1).astype(int).T
        return np.asarray(self.values[rows, columns])

    def above(self, level: float) -> Geometry:
        """Outline the ground that is above a level."""
        left, bottom, right, top = self.bounds
        cell = np.array([right - left, bottom - top]) / self.values.shape[::-1]
        rings = contours(np.pad(self.values - level, 1), 0.3, _SPECK)
        held = (np.clip(ring - 0.5, 0, self.values.shape[::-1]) for ring in rings)
        placed = (shapely.Polygon(ring * cell + (left, top)) for ring in held)
        # By the rule of odd and even, a ring within a ring is a hole.
        return only_areas(shapely.make_valid(shapely.MultiPolygon(list(placed))))

    def level_for(self, share: float, within: Geometry) -> float:
        """Return the level that this share of an area is above."""
        left, bottom, right, top = within.bounds
        xs, ys = np.meshgrid(np.linspace(left, right, 120), np.linspace(bottom, top, 120))
        inside = shapely.contains_xy(within, xs, ys)
        values = self.at(np.column_stack([xs[inside], ys[inside]]))
        return float(np.quantile(values, 1 - share)) if len(values) else 0


@dataclass(frozen=True)
class GroundCover:
    """What lies on the land. `roughness` is 0 on a plain and 1 in high mountains."""

    roughness: Raster
    areas: dict[str, Geometry]
    """By kind, in the order that they are drawn."""


class Pictures(NamedTuple):
    """The parts of the whole-Earth pictures that lie within some bounds."""

    bounds: Bounds
    relief: Image.Image
    tints: Image.Image
    summer: Image.Image
    fine_relief: Image.Image | None


def pictures_within(plane: Plane, bounds: Bounds) -> Pictures:
    """Read the pictures. A close view also has the relief at its full size."""
    cut, is_close = partial(_cut, plane, bounds), bounds[2] - bounds[0] < _CLOSE
    fine = cut("shadedrelief.jpg", "L", 2 * _PER_DEGREE) if is_close else None
    return Pictures(bounds, cut("shadedrelief.jpg"), cut("etopo1.jpg"), cut("bmng.jpg"), fine)


def _cut(
    plane: Plane, bounds: Bounds, name: str, mode: str = "RGB", per_degree: int = _PER_DEGREE
) -> Image.Image:
    """Cut the view from a picture of the whole Earth."""
    left, bottom, right, top = bounds
    west, east = left / plane.squeeze + 180, right / plane.squeeze + 180
    scale = per_degree / (1 if (east - west) * _PER_DEGREE <= _WIDEST else 2)
    with Image.open(earth_data.maps_file(name)) as whole:
        # A JPEG is decoded at this size, which saves most of the memory.
        whole.draft(mode, (round(360 * scale), round(180 * scale)))
        scale = whole.width / 360
        size = (
            max(8, math.ceil((east - west) * scale)),
            max(8, math.ceil((top - bottom) * scale)),
        )
        start, rows = math.floor(west * scale) - 2, math.floor((90 - top) * scale) - 2
        cut = Image.new(mode, (size[0] + 5, size[1] + 5))
        for lap in (-1, 0, 1, 2):
            cut.paste(whole, (lap * whole.width - start, -rows))
    box = (
        west * scale - start,
        (90 - top) * scale - rows,
        east * scale - start,
        (90 - bottom) * scale - rows,
    )
    return cut.resize(
        size,
        Image.Resampling.BILINEAR if per_degree > _PER_DEGREE else Image.Resampling.NEAREST,
        box,
    )


def _bands(picture: Image.Image) -> list[Numbers]:
    return [np.asarray(band, dtype=np.float32) for band in picture.split()]


def ground_cover(pictures: Pictures, home: Geometry, cell: float) -> GroundCover:
    """Tell the cover in cells of this size, and most finely round `home`."""
    view, bounds = _View(pictures, home, cell), pictures.bounds
    red, green, blue = _bands(pictures.relief)
    is_dry = (blue - green < 2) | (blue - red < 16)
    # The step from land to sea would pass for a cliff.
    inland = blurred(is_dry.astype(np.float32), 0.9) > 0.985
    slopes = np.hypot(*np.gradient(green)) + np.abs(green - blurred(green, 1))
    # The picture's tint goes from green to brown with height, but also with drought.
    tinted = slopes * (0.65 + 0.8 * np.clip((red - green + 32) / 45, 0, 1))
    # In a picture that is read at half its size, each step from pixel to pixel is larger.
    tinted *= (len(tinted) / (bounds[3] - bounds[1]) / _PER_DEGREE) ** 0.3
    # Each band of the whole world takes 15 MB.
    del red, blue, slopes
    tints = _bands(pictures.tints)
    metres, grey = _metres(view, tints), _greyness(view, tints)
    del tints
    cover = _growth(view, metres, grey, is_dry, inland)
    # Dunes are rough, but not high.
    rugged = view.cells(tinted, inland) * (1 - 0.45 * np.clip(0.5 + cover["sand"] / 40, 0, 1))
    relief = Raster(
        _with_ridges(view, rugged, green, inland) + np.minimum(metres, 300) / 75, bounds
    )
    raised = np.clip(
        _HEIGHTS["mountains"][0] / max(1, relief.level_for(0.07, home)), 1, _MOST_RAISED
    )
    # The very steepest ground need not be so high, as in fjords.
    steep = np.clip(rugged - 32, 0, 10)
    for kind, (least, lowest, share) in _HEIGHTS.items():
        level = max(least / raised, relief.level_for(share, home))
        cover[kind] = np.minimum(relief.values - level, 20 * (metres / lowest - 1) + steep)
    # Neither a salt flat nor a winter's snow on a plain.
    cover["snow"] = np.minimum(cover["snow"], 10 * (rugged - 5))
    areas = {kind: view.outlined(values) for kind, values in cover.items()}
    return GroundCover(Raster(np.clip(rugged / 31.5, 0, 1), bounds), areas)


class _View:
    """The part of the Earth that is read, and the cells that it is read into."""

    def __init__(self, pictures: Pictures, home: Geometry, cell: float) -> None:
        self.pictures = pictures
        left, bottom, right, top = pictures.bounds
        self.size = math.ceil((right - left) / cell), math.ceil((top - bottom) / cell)
        xs, ys = np.linspace(left, right, self.size[0]), np.linspace(top, bottom, self.size[1])
        self.latitudes = ys[:, None]
        west, south, east, north = home.bounds
        across, down = np.maximum(west - xs, xs - east), np.maximum(south - ys, ys - north)
        beyond = np.maximum(across, down[:, None]) / max(east - west, north - south)
        self._far = np.clip((beyond - 0.08) / 0.2, 0, 1).astype(np.float32)

    def cells(
        self, values: Numbers | Flags, known: Flags, usual: float = 0, blur: float = 0.6
    ) -> Numbers:
        """Average the `known` pixels into cells. Far from any, as on an islet, they are `usual`."""
        weights = known.astype(np.float32)
        pixel = self.size[1] / len(weights)
        size = values.shape[::-1] if pixel > 1 else self.size
        total, weight = (_resized(each, size) for each in (values * weights, weights))
        total, weight = (blurred(e, blur) + blurred(e, 3) / 30 for e in (total, weight))
        return _resized((total + usual / 500) / (weight + 1 / 500), self.size)

    def outlined(self, values: Numbers) -> Geometry:
        """Outline what is above zero. Far from home it is seldom printed, so it has less detail."""
        vague = _resized(_resized(values, [n // 16 + 1 for n in self.size]), self.size)
        return Raster(values + self._far * (vague - values), self.pictures.bounds).above(0)


def _resized(values: Numbers | Flags, size: Sequence[int]) -> Numbers:
    picture = Image.fromarray(np.ascontiguousarray(values, np.float32))
    way = Image.Resampling.BICUBIC if size[0] > picture.width else Image.Resampling.BOX
    return np.asarray(picture.resize((size[0], size[1]), way))


def _metres(view: _View, bands: list[Numbers]) -> Numbers:
    """Turn the tints of a picture back into rough heights."""
    heights = np.interp(np.arange(0, len(_TINTS) - 0.9, 0.25), range(len(_TINTS)), list(_TINTS))
    tints = np.transpose(
        [np.interp(heights, list(_TINTS), b) for b in np.transpose([*_TINTS.values()])]
    )
    # The picture is shaded too, so each tint is known at several brightnesses.
    shades = np.concatenate([tints * light for light in (1, 0.85, 0.7, 0.55, 0.4)])
    palette = Image.new("P", (1, 1))
    palette.putpalette(shades.astype(np.uint8).tobytes())
    picture = Image.fromarray(np.dstack(bands).astype(np.uint8))
    nearest = np.asarray(picture.quantize(palette=palette, dither=Image.Dither.NONE))
    is_dry = (bands[2] < bands[1] - 15) | (bands[2] < bands[0] + 10)
    # Roots are averaged, so that one misread pixel makes no mountain.
    return view.cells(np.sqrt(heights)[nearest % len(heights)], is_dry, 7, 0.8) ** 2


def _growth(
    view: _View, metres: Numbers, grey: Numbers, is_dry: Flags, inland: Flags
) -> dict[str, Numbers]:
    """Score each kind of cover, from the Earth's colours in June. It lies where that is over 0."""
    reds, greens, blues = _bands(view.pictures.summer)
    is_white = (blues > 115) & (blues > reds - 22)
    is_bare = inland & (reds + 4 > blues) & ~is_white
    red, green, blue = (
        view.cells(*each)
        for each in ((reds, is_bare, 55), (greens, is_bare, 65), (blues, is_bare, 30))
    )
    white = 100 * view.cells(is_white, inland | is_white)
    north = np.abs(view.latitudes)
    # Moors come lower by a windy sea.
    sea = _resized(
        blurred(_resized(~is_dry, [n // 4 + 1 for n in is_dry.shape[::-1]]), 4), view.size
    )
    windy = np.clip(sea / 0.25, 0, 1) * np.clip((north - 42) / 4, 0, 1)
    bleak = (metres - np.interp(north, *_MOOR_LINE) * (1 - 0.68 * windy)) / 20
    # Heather is as dark as a wood.
    heather = windy * np.clip(42 - red, 0, 5) - 1.5
    # The woods of dry mountains are thin, and so paler.
    thin = np.clip((metres - 1400) / 16, 0, 42) * np.clip((44 - north) / 4, 0, 1)
    wooded = np.minimum(38 - red, 55 - green) + thin
    parched = np.maximum(red - 84, np.minimum(red - 58, 3 * (red - green - 5)))
    # Towns, bare rock and patchy snow are pale too, but greyer than dry ground.
    warm = np.minimum(
        np.minimum(8 * (56 - north), 3 * (red - blue - 32)), 40 - 8 * white * (north > 38)
    )
    sheets = np.minimum(np.minimum(white - 60, grey - 22), 20 * (north - 59))
    polar = np.minimum(white - 30, 8 * (north - 58))
    return {
        "forest": np.minimum(wooded, 8 * (red - 4)),
        "scrub": np.minimum(np.minimum(parched, warm), -wooded),
        "moor": np.maximum(
            np.minimum(bleak + heather, red - np.interp(north, (57, 60), (28, 39))), polar
        ),
        "sand": np.minimum(red + 1.3 * np.maximum(0, red - green - 22) - 124, warm),
        "snow": np.minimum(white - 26, (metres - np.interp(north, *_SNOW_LINE)) / 10),
        "ice": np.maximum(sheets, -20 * (view.latitudes + 60)),
    }


def _greyness(view: _View, bands: list[Numbers]) -> Numbers:
    """Give the percentage of the ground that etopo1.jpg leaves grey, as it does ice sheets."""
    # A coast's green and blue blend into a grey too, but a greener one.
    is_grey = (np.ptp(bands, axis=0) < 22) & (bands[1] - bands[0] < 4) & (bands[0] > 110)
    return 100 * _resized(blurred(is_grey.astype(np.float32), 1) > 0.5, view.size)


def _with_ridges(view: _View, rugged: Numbers, light: Numbers, inland: Flags) -> Numbers:
    """Raise ridges and lower valleys. A ridge is lit on its north-west, with shadow behind."""
    if view.pictures.fine_relief:
        (light,) = _bands(view.pictures.fine_relief)
    # Low land is darker than the sea, which tells it right up to the coast.
    is_low = blurred((light < 200).astype(np.float32), 0.6) > 0.97
    is_known = is_low | (_resized(inland, light.shape[::-1]) > 0.9)
    known = is_known.astype(np.float32)
    slope = known * (light - blurred(light * known, 4) / np.maximum(blurred(known, 4), 1e-4))
    rise = sum(
        0.72**step * (np.roll(slope, (step, step), (0, 1)) - np.roll(slope, (-step, -step), (0, 1)))
        for step in range(1, 7)
    )
    # A peninsula may be too narrow to have any ruggedness but this.
    rugged = np.maximum(rugged, 1.5 * view.cells(np.abs(slope), is_known, blur=1.5))
    return np.asarray(rugged + 0.42 * view.cells(np.asarray(rise), is_known, blur=0.8))
