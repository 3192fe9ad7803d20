"""Mixing colours, which are written "#rrggbb", and keeping ink legible on its ground."""

import colorsys
from functools import lru_cache

WHITE = "#ffffff"
BLACK = "#000000"
LEAST, AMPLE = 3.0, 4.5
"""WCAG's ratios for large text and for small. An ink under the first is raised to the second."""
_STEPS = 50


@lru_cache(maxsize=1024)
def channels(colour: str) -> tuple[float, float, float]:
    """Return red, green and blue, each from 0 to 1."""
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


@lru_cache(maxsize=1024)
def mix(base: str, other: str, share: float) -> str:
    """Return `base` with a share of `other` stirred in."""
    pairs = zip(channels(base), channels(other), strict=True)
    return "#" + bytes(round(255 * (a + (b - a) * share)) for a, b in pairs).hex()


def lightness(colour: str) -> float:
    """Return the grey that a colour prints as, from 0 for black to 1 for white."""
    red, green, blue = channels(colour)
    return 0.299 * red + 0.587 * green + 0.114 * blue


@lru_cache(maxsize=1024)
def _luminance(colour: str) -> float:
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(ink: str, *grounds: str) -> float:
    """Return an ink's lowest contrast ratio with any of the backgrounds, from 1 to 21."""
    own = _luminance(ink) + 0.05
    others = (_luminance(ground) + 0.05 for ground in grounds)
    return min(max(own / other, other / own) for other in others)


def is_dark(colour: str) -> bool:
    """Say whether white shows better on a colour than black does."""
    return contrast(WHITE, colour) > contrast(BLACK, colour)


def legible(ink: str, *grounds: str, least: float = LEAST) -> str:
    """Return `ink` if it shows on every ground, or else its nearest lighter or darker shade.

    Where no shade shows amply on all of them, return the one that shows best.
    """
    if contrast(ink, *grounds) >= least:
        return ink
    hue, light, saturation = colorsys.rgb_to_hls(*channels(ink))
    levels = sorted((n / _STEPS for n in range(_STEPS + 1)), key=lambda level: abs(level - light))
    shades = [
        "#" + bytes(round(255 * v) for v in colorsys.hls_to_rgb(hue, level, saturation)).hex()
        for level in levels
    ]
    return max(shades, key=lambda shade: min(contrast(shade, *grounds), max(least, AMPLE)))
