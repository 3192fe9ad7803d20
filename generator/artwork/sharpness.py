"""The resolution at which a pack's pictures print, from the sizes that they are drawn at."""

from collections.abc import Iterable

from generator.artwork.component import Component
from generator.drawing.geometry import INCH
from generator.drawing.image_files.art import LONGEST_SIDE, Art
from generator.drawing.scene import largest_scales


def dots_an_inch(pictures: Iterable[Art], components: Iterable[Component]) -> dict[Art, float]:
    """Give the resolution of each picture that has one, where it is drawn largest."""
    pages = (page for part in components for sheet in part.sheets for page in sheet if page)
    scales = largest_scales(pages)
    return {
        art: max(art.pixels) / (LONGEST_SIDE * scales[art.picture] / INCH)
        for art in pictures
        if art.pixels and art.picture in scales
    }
