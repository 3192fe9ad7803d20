"""Telling a picture's water by its colour. Only blue is taken for water."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from PIL import Image, ImageFilter
from shapely.geometry.base import BaseGeometry

from generator.drawing.contours import contours
from generator.drawing.geometry import Box, Point
from generator.drawing.image_files.backgrounds import flattened
from generator.drawing.image_files.rasters import Picture

# The picture is judged at this many cells along its longer side.
_CELLS = 480
# Hues in degrees, from turquoise to indigo. Old maps' seas are greener, but those are pale.
_BLUE, _FADED_BLUE, _PALE = (168, 255), 145, 140
# Of 255: a grey has less than this between its channels, and snow has more than this in each.
_GREY, _SNOW = 12, 228
# In cells: the widest river or stroke of a letter, the least lake, and a town's own ground.
_STROKE, _LAKE, _FOOTING = 2, 9, 3
# Blue is not water if more than this share of the towns are out in it, or it is under this share of
# the picture.
_MOST_AFLOAT, _LEAST_WATER = 0.25, 0.004


def water_in(picture: Picture, box: Box, towns: Sequence[Point]) -> BaseGeometry | None:
    """Outline the seas and lakes of a picture that fills `box`, or give None if none can be told.

    The `towns` show whether its blue is water, and each is left on land.
    """
    blue = _blue_in(picture)
    if blue.area < _LEAST_WATER:
        return None
    water = shapely.transform(blue, lambda shares: shares * box[2:] + box[:2])
    cell = max(map(abs, box[2:])) / _CELLS
    grounds = shapely.buffer(
        shapely.points(np.reshape(towns, (-1, 2))), _FOOTING * cell, quad_segs=3
    )
    if np.sum(shapely.contains(water, grounds)) > _MOST_AFLOAT * len(towns):
        return None
    return water.difference(shapely.union_all(grounds))


@lru_cache(maxsize=2)
def _blue_in(picture: Picture) -> BaseGeometry:
    """Outline the blue areas, in shares of the picture's sides."""
    image = flattened(picture, _CELLS)
    cells = _CELLS / max(image.size)
    image = image.resize([max(1, round(side * cells)) for side in image.size])
    # The blur evens out grain and hatching.
    image = image.filter(ImageFilter.BoxBlur(1))
    hue = np.asarray(image.convert("HSV"))[..., 0] * (360 / 255)
    most, least = np.asarray(image).max(axis=2), np.asarray(image).min(axis=2)
    blue = (hue >= np.where(least > _PALE, _FADED_BLUE, _BLUE[0])) & (hue <= _BLUE[1])
    mask = Image.fromarray(blue & (most - least >= _GREY) & (least <= _SNOW)).convert("L")
    # Thin lines over the sea are closed up, and then rivers are taken out.
    grow, shrink = ImageFilter.MaxFilter(_STROKE + 1), ImageFilter.MinFilter(_STROKE + 1)
    for step in (grow, shrink, shrink, shrink, grow, grow):
        mask = mask.filter(step)
    # The sea is carried on past the edges, so that its outline is not rounded off there.
    padded, (width, height) = np.pad(np.asarray(mask) / 255 - 0.5, 4, "edge"), mask.size
    rings = [shapely.Polygon(ring - 3.5) for ring in contours(padded, 0.5, 3)]
    shores = [ring.exterior for ring in rings if ring.area >= _LAKE**2]
    outline = shapely.build_area(shapely.union_all(shores))
    within = shapely.clip_by_rect(outline, 0, 0, width, height).buffer(0)
    return shapely.transform(within, lambda points: points / (width, height))
