"""A map's background picture: reading it, and cropping or warping it to its place as a JPEG."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from io import BytesIO

from PIL import Image, ImageOps, ImageTransform

from generator.drawing.geometry import Point
from generator.drawing.image_files.rasters import (
    PREVIEW_SIDE,
    Picture,
    is_raster,
    unchecked_picture,
)

_LONGEST_SIDE = 6000
_BLEED = 12


@dataclass(frozen=True, eq=False)
class _DrawnPicture(Picture):
    """An SVG picture, whose pixels are those that a browser gives it."""

    draw: Callable[[float], Image.Image]

    def pixels(self, longest_side: float) -> Image.Image:
        return self.draw(longest_side)


# Each reading of a pack reads its background again, and it has seldom changed.
@lru_cache(maxsize=2)
def read_background(data: bytes) -> Picture:
    """Read a PNG, JPEG, WebP, HEIC, AVIF or SVG picture, and check it. Raises BadValueError."""
    if is_raster(data):
        picture = unchecked_picture(data)
    else:
        from generator.drawing.image_files.vectors import read_drawing

        drawing = read_drawing(data)
        width, height = (max(1, round(side)) for side in drawing.view[2:])
        picture = _DrawnPicture(partial(bytes, data), width, height, False, False, drawing.pixels)
    picture.pixels(PREVIEW_SIDE)
    return picture


def scaled(picture: Picture, longest_side: float, paler: float = 0) -> bytes:
    """Return the whole picture, no larger than this, and `paler` by a share of the way to white."""
    return _scaled(picture, min(math.ceil(longest_side), _LONGEST_SIDE), paler)


@lru_cache(maxsize=2)
def _scaled(picture: Picture, longest_side: int, paler: float) -> bytes:
    image = flattened(picture, longest_side)
    return _jpeg(image.point(lambda value: value + (255 - value) * paler) if paler else image)


def cropped(picture: Picture, shape: float, longest_side: int) -> bytes:
    """Cut the largest middle part that is `shape` times as wide as it is tall, as a JPEG."""
    kept = min(picture.width, picture.height * shape) / min(1, shape)
    image = flattened(picture, longest_side * max(picture.width, picture.height) / kept)
    width = min(image.width, image.height * shape, longest_side * min(1, shape))
    return _jpeg(ImageOps.fit(image, (math.ceil(width), math.ceil(width / shape))))


def bent(picture: Picture, size: tuple[int, int], sources: Sequence[Sequence[Point]]) -> bytes:
    """Warp a picture into a JPEG of `size`.

    `sources` is a grid over the result, in rows. Each of its points is the place in `picture` to
    show there, as fractions of the width and height.
    """
    source = flattened(picture, 2 * max(size))
    # The edge is carried on outwards, so that no black shows where the result is clipped.
    padded = source.resize((source.width + 2 * _BLEED, source.height + 2 * _BLEED))
    padded.paste(source, (_BLEED, _BLEED))
    xs, ys = (
        [round(length * n / (count - 1)) for n in range(count)]
        for length, count in zip(size, (len(sources[0]), len(sources)), strict=True)
    )
    mesh = [
        (
            (xs[column], ys[row], xs[column + 1], ys[row + 1]),
            [
                share * length + _BLEED
                for down, across in ((0, 0), (1, 0), (1, 1), (0, 1))
                for share, length in zip(
                    sources[row + down][column + across], source.size, strict=True
                )
            ],
        )
        for row in range(len(ys) - 1)
        for column in range(len(xs) - 1)
        if xs[column] < xs[column + 1] and ys[row] < ys[row + 1]
    ]
    how = ImageTransform.MeshTransform(mesh)
    return _jpeg(padded.transform(size, how, resample=Image.Resampling.BILINEAR, fillcolor="white"))


# The studio draws the board and a slip again after each edit.
@lru_cache(maxsize=4)
def flattened(picture: Picture, longest_side: float) -> Image.Image:
    """Decode a picture as RGB, no larger than this, with white behind any transparency."""
    image = picture.pixels(min(math.ceil(longest_side), _LONGEST_SIDE)).convert("RGBA")
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image)
    return flat


def _jpeg(image: Image.Image) -> bytes:
    output = BytesIO()
    image.save(output, "JPEG", quality=90)
    return output.getvalue()
