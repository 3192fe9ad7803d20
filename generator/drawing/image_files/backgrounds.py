"""A map's background picture, cropped or warped to its place as a JPEG."""

import math
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageOps, ImageTransform

from generator.drawing.geometry import Point
from generator.drawing.image_files.rasters import Picture

_LONGEST_SIDE = 4000
_BLEED = 12


def scaled(picture: Picture, longest_side: float) -> bytes:
    """Return the whole picture, no larger than this."""
    return _jpeg(_opened(picture, longest_side))


def cropped(picture: Picture, shape: float, longest_side: int) -> bytes:
    """Cut the largest middle part that is `shape` times as wide as it is tall, as a JPEG."""
    kept = min(picture.width, picture.height * shape) / min(1, shape)
    image = _opened(picture, longest_side * max(picture.width, picture.height) / kept)
    width = min(image.width, image.height * shape, longest_side * min(1, shape))
    return _jpeg(ImageOps.fit(image, (math.ceil(width), math.ceil(width / shape))))


def bent(picture: Picture, size: tuple[int, int], sources: Sequence[Sequence[Point]]) -> bytes:
    """Warp a picture into a JPEG of `size`.

    `sources` is a grid over the result, in rows. Each of its points is the place in `picture` to
    show there, as fractions of the width and height.
    """
    source = _opened(picture, 2 * max(size))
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
@lru_cache(maxsize=2)
def _opened(picture: Picture, longest_side: float) -> Image.Image:
    image = picture.pixels(min(math.ceil(longest_side), _LONGEST_SIDE)).convert("RGBA")
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image)
    return flat


def _jpeg(image: Image.Image) -> bytes:
    output = BytesIO()
    image.save(output, "JPEG", quality=90)
    return output.getvalue()
