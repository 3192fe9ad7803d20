"""A pack's PNG, JPEG, WebP, HEIC and AVIF pictures: decoded safely, at the size that is wanted."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from io import BytesIO

from PIL import ExifTags, Image, ImageOps

from generator.drawing.image_files.limits import MOST_PIXELS, unreadable
from generator.source.problems import BadValueError

PREVIEW_SIDE = 192
_FORMATS = ("PNG", "JPEG", "WEBP", "AVIF")
_SIDEWAYS = (5, 6, 7, 8)
"""The EXIF orientations that swap width and height."""


@dataclass(frozen=True, eq=False)
class Picture:
    """A picture that holds none of its pixels, since a pack may have hundreds."""

    load: Callable[[], bytes]
    width: int
    height: int
    """Those of the original, in pixels, when it is upright."""
    is_photograph: bool
    """Whether it is in one of the formats that cameras write."""
    is_animated: bool

    def pixels(self, longest_side: float) -> Image.Image:
        """Decode it as upright sRGB, in RGB or RGBA, no larger than this. Raises BadValueError."""
        share = min(1, longest_side / max(self.width, self.height))
        with _opened(self.load()) as image:
            width, height = (max(1, round(side * share)) for side in image.size)
            # A JPEG is far quicker to decode at a half, a quarter or an eighth of its size.
            image.draft(None, (width, height))
            profile = image.info.get("icc_profile")
            small = _blendable(image).resize((width, height), Image.Resampling.LANCZOS, None, 3)
            return _screen_colours(_upright(small, _orientation(image)), profile)


def is_raster(data: bytes) -> bool:
    """Say whether a file starts as one of these formats does."""
    return data.startswith((b"\x89PNG", b"\xff\xd8", b"RIFF")) or data[4:8] == b"ftyp"


def unchecked_picture(data: bytes, load: Callable[[], bytes] | None = None) -> Picture:
    """Read only a picture's heading. With `load` to fetch them again, its bytes are not kept."""
    with _opened(data) as image:
        width, height = image.size[::-1] if _orientation(image) in _SIDEWAYS else image.size
        is_photograph = image.format not in ("PNG", "WEBP")
        # A camera's further frames are previews and depth maps.
        is_animated = not is_photograph and getattr(image, "is_animated", False)
    return Picture(load or partial(bytes, data), width, height, is_photograph, is_animated)


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    formats: tuple[str, ...] = _FORMATS
    if data[4:8] == b"ftyp":
        from pi_heif import register_heif_opener

        register_heif_opener()
        formats += ("HEIF",)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=formats)
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError:
        raise BadValueError(
            "limit.picture", f"is over the limit of {MOST_PIXELS:,} pixels; make it smaller"
        ) from None
    except (OSError, ValueError, SyntaxError, RuntimeError, EOFError):
        raise unreadable("is not a whole PNG, JPEG, WebP, HEIC or AVIF picture") from None


def _orientation(image: Image.Image) -> int:
    written = image.getexif().get(ExifTags.Base.Orientation, 1)
    return int(written) if written in range(1, 9) else 1


def _upright(image: Image.Image, orientation: int) -> Image.Image:
    """Turn a picture, and drop its metadata, as odd tags make Pillow fail."""
    image.info = {}
    image.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(image, in_place=True)
    return image


def _blendable(image: Image.Image) -> Image.Image:
    """Return a picture as RGB, RGBA or CMYK, whose pixels can be averaged."""
    image = _eight_bits(image)
    mode = "CMYK" if image.mode == "CMYK" else "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _screen_colours(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Convert to sRGB by the picture's own colour profile, if it has a sound one."""
    if profile:
        from PIL import ImageCms

        mode, screen = "RGBA" if image.mode == "RGBA" else "RGB", ImageCms.createProfile("sRGB")
        with suppress(ImageCms.PyCMSError):
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), screen, outputMode=mode) or image
            )
    if image.mode == "CMYK":
        from generator.drawing.png import as_inked

        return as_inked(image)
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
