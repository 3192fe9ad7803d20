"""Someone's picture, made safe and small enough to embed."""

import warnings
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageOps

from generator.source.problems import BadValueError

_MOST_PIXELS = 50_000_000
_LONGEST_SIDE = 4000


class Picture(NamedTuple):
    """A picture that is ready to embed."""

    jpeg: bytes
    width: int
    height: int
    """Those of the original, in pixels."""


def read_picture(data: bytes) -> Picture:
    """Turn a PNG, JPEG or WebP file into a JPEG of a bounded size. Raises BadValueError."""
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
        if opened.width * opened.height > _MOST_PIXELS:
            raise Image.DecompressionBombError
        image = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise BadValueError(
            "limit.picture", f"is over the limit of {_MOST_PIXELS:,} pixels; make it smaller"
        ) from None
    except (OSError, ValueError, SyntaxError):
        raise BadValueError(
            "picture.unreadable", "is not a whole PNG, JPEG or WebP picture"
        ) from None
    width, height = image.size
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image)
    output = BytesIO()
    flat.save(output, "JPEG", quality=90)
    return Picture(output.getvalue(), width, height)
