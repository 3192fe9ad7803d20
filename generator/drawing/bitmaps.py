"""The pixels of a document's illustrations, each made for the largest size that it prints at."""

import math
import warnings
from collections.abc import Callable, Iterable
from typing import TypeVar

from generator.drawing.geometry import INCH
from generator.drawing.scene import Bitmap, Illustration, Page, largest_scales

_Given = TypeVar("_Given")
_Made = TypeVar("_Made")
# Each may hold a whole photograph.
_AT_ONCE = 4


def bitmaps_for(pages: Iterable[Page], least_dpi: float = 0) -> dict[Illustration, Bitmap]:
    """Make every illustration on some pages, at its own resolution or else `least_dpi`."""
    scales = largest_scales(pages)

    def bitmap(picture: Illustration) -> Bitmap:
        inches = max(picture.box.width, picture.box.height) * scales[picture] / INCH
        return picture.draw(max(1, math.ceil(round(inches * max(picture.dpi, least_dpi), 2))))

    return for_each_picture(bitmap, scales)


def for_each_picture(
    work: Callable[[_Given], _Made], pictures: Iterable[_Given]
) -> dict[_Given, _Made]:
    """Work on several pictures at once, which Pillow and resvg allow."""
    from concurrent.futures import ThreadPoolExecutor

    each = list(dict.fromkeys(pictures))
    # Threads that silence Pillow's warnings may restore the filters in the wrong order.
    with warnings.catch_warnings(), ThreadPoolExecutor(_AT_ONCE) as pool:
        return dict(zip(each, pool.map(work, each), strict=True))
