"""Someone's picture, made safe and small enough to embed."""

import math
import warnings
from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from PIL import ExifTags, Image, ImageOps, ImageTransform

from generator.drawing.geometry import Point
from generator.source.problems import BadValueError

MOST_PIXELS = 50_000_000
LONGEST_SIDE = 4000
_BLEED = 12


class Picture(NamedTuple):
    """A picture that is ready to embed."""

    jpeg: bytes
    width: int
    height: int
    """Those of the original, in pixels."""


def read_picture(data: bytes) -> Picture:
    """Turn a PNG, JPEG or WebP file into a JPEG of a bounded size. Raises BadValueError."""
    image = decoded(data)
    width, height = image.size
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image)
    return Picture(_jpeg(flat), width, height)


def decoded(data: bytes) -> Image.Image:
    """Return a PNG, JPEG or WebP file's pixels, upright and as RGBA. Raises BadValueError."""
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            if opened.width * opened.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            return _eight_bits(_screen_colours(_upright(opened))).convert("RGBA")
    except Image.DecompressionBombError:
        raise BadValueError(
            "limit.picture", f"is over the limit of {MOST_PIXELS:,} pixels; make it smaller"
        ) from None
    except (OSError, ValueError, SyntaxError):
        raise BadValueError(
            "picture.unreadable", "is not a whole PNG, JPEG or WebP picture"
        ) from None


def _upright(image: Image.Image) -> Image.Image:
    """Turn a picture as its camera says. Pillow rewrites the other tags, and fails on odd ones."""
    exif = image.getexif()
    for tag in set(exif) - {ExifTags.Base.Orientation}:
        del exif[tag]
    ImageOps.exif_transpose(image, in_place=True)
    return image


def _screen_colours(image: Image.Image) -> Image.Image:
    """Convert to sRGB by the picture's own colour profile, if it has a sound one."""
    profile = image.info.get("icc_profile")
    if not profile or image.mode not in ("RGB", "RGBA", "CMYK") or "transparency" in image.info:
        return image
    from PIL import ImageCms

    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    try:
        screen = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, BytesIO(profile), screen, outputMode=mode) or image
    except ImageCms.PyCMSError:
        return image


def _eight_bits(image: Image.Image) -> Image.Image:
    """Scale 16-bit greys down. Pillow would clip them, and so turn nearly all of them white."""
    if not image.mode.startswith("I"):
        return image
    deep = image.convert("I")
    grey = deep.point(lambda value: value / 257 + 0.5).convert("L")
    if (clear := image.info.get("transparency")) is not None:
        grey.putalpha(deep.point([255 * (value != clear) for value in range(2**16)], "L"))
    grey.info.clear()
    return grey


def _jpeg(image: Image.Image) -> bytes:
    output = BytesIO()
    image.save(output, "JPEG", quality=90)
    return output.getvalue()


def _opened(picture: Picture, longest_side: float) -> Image.Image:
    image = Image.open(BytesIO(picture.jpeg))
    image.thumbnail((math.ceil(longest_side),) * 2)
    return image


def cropped(picture: Picture, shape: float, longest_side: int) -> bytes:
    """Cut the largest middle part that is `shape` times as wide as it is tall, as a JPEG."""
    image = _opened(picture, LONGEST_SIDE)
    width = min(image.width, image.height * shape, longest_side * min(1, shape))
    return _jpeg(ImageOps.fit(image, (math.ceil(width), math.ceil(width / shape))))


def bent(picture: Picture, size: tuple[int, int], sources: Sequence[Sequence[Point]]) -> bytes:
    """Make a JPEG of `size` from a grid of points across it, in rows.

    Each is the place in `picture` that shows there, as shares of its width and height.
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
