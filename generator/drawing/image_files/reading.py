"""A picture's bytes to Art, by what they hold and not by the file's name."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from hashlib import sha256
from pathlib import Path

from PIL import Image

from generator.drawing.image_files import notes
from generator.drawing.image_files.art import Art, box_for
from generator.drawing.image_files.limits import LONGEST_SHAPE, unreadable
from generator.drawing.image_files.pixels import edge_colour, is_opaque, outline_colours, stored
from generator.drawing.image_files.rasters import PREVIEW_SIDE, is_raster, unchecked_picture
from generator.drawing.scene import Bitmap, Illustration
from generator.source import files
from generator.source.problems import NOWHERE, BadValueError, InputError, Place

_PHOTOGRAPH_DPI, _DRAWING_DPI = 300, 600
_MOST_STORED_PIXELS = 25_000_000
# More than a pack has, or else each reading would push out what the next one needs first.
_FILES_KEPT = 4096


def read_art(data: bytes) -> Art:
    """Read a PNG, JPEG, WebP, HEIC, AVIF or SVG picture.

    Raises BadValueError, with a message that completes "the picture ...".
    """
    return _art(data, None, NOWHERE)


def read_art_file(path: Path) -> tuple[bytes, Art]:
    """Return a file's hash and its picture, which is read again only to print or if it changes.

    Raises BadValueError as `read_art` does, or InputError.
    """
    try:
        status = path.stat()
    except OSError as error:
        raise files.unreadable(path, error) from None
    return _file(
        path.absolute(), status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    )


@lru_cache(maxsize=_FILES_KEPT)
def _file(path: Path, *_version: int) -> tuple[bytes, Art]:
    art = _art(files.read_bytes(path), partial(files.read_bytes, path), Place(str(path)))
    return art.picture.digest, art


def _art(data: bytes, load: Callable[[], bytes] | None, place: Place) -> Art:
    art = _read(data, load, place)
    return replace(art, picture=replace(art.picture, digest=sha256(data).digest()))


def _read(data: bytes, load: Callable[[], bytes] | None, place: Place) -> Art:
    if is_raster(data):
        picture = unchecked_picture(data, load)
        size = picture.width, picture.height
        said = [notes.ANIMATION] if picture.is_animated else []
        return _described(picture.pixels, size, size, picture.is_photograph, said, place)

    from generator.drawing.image_files.vectors import read_drawing

    drawing = read_drawing(data)
    return _described(
        drawing.pixels, drawing.view[2:], drawing.resolution, False, drawing.notes, place
    )


def _described(
    pixels: Callable[[float], Image.Image],
    size: tuple[float, float],
    resolution: tuple[int, int] | None,
    is_photograph: bool,
    said: Sequence[str],
    place: Place,
) -> Art:
    if max(size) > LONGEST_SHAPE * min(size):
        raise BadValueError(
            "limit.picture", f"is over the limit of {LONGEST_SHAPE:,} times as long as it is wide"
        )
    preview = pixels(PREVIEW_SIDE).convert("RGBA")
    if not preview.getbbox():
        raise unreadable("; ".join(["has nothing that can be drawn", *said]))
    longest = math.sqrt(_MOST_STORED_PIXELS * max(size) / min(size))
    # Not a closure, since a pack is pickled for jobs in other processes.
    draw = partial(_bitmap, pixels, is_photograph, longest, place)
    box, opaque = box_for(*size), is_opaque(preview)
    picture = Illustration(draw, box, _PHOTOGRAPH_DPI if is_photograph else _DRAWING_DPI)
    outline = () if opaque else outline_colours(preview)
    return Art(picture, resolution, opaque, edge_colour(preview), outline, tuple(said))


# A kit puts one picture in several files, and the studio draws it again after each edit.
@lru_cache(maxsize=1024)
def _bitmap(
    pixels: Callable[[float], Image.Image],
    is_photograph: bool,
    longest: float,
    place: Place,
    side: int,
) -> Bitmap:
    try:
        return stored(pixels(min(side, longest)), is_photograph)
    except BadValueError as fault:
        raise InputError(place.error(fault.rule, f"the picture {fault}")) from None
