"""Colours are written "#rrggbb"."""

from functools import lru_cache

WHITE = "#ffffff"
BLACK = "#000000"


@lru_cache(maxsize=1024)
def channels(colour: str) -> tuple[float, float, float]:
    """Return red, green and blue, each from 0 to 1."""
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def mix(base: str, other: str, share: float) -> str:
    """Return `base` with a share of `other` stirred in."""
    pairs = zip(channels(base), channels(other), strict=True)
    return "#" + bytes(round(255 * (a + (b - a) * share)) for a, b in pairs).hex()


def lightness(colour: str) -> float:
    """Return the grey that a colour prints as, from 0 for black to 1 for white."""
    red, green, blue = channels(colour)
    return 0.299 * red + 0.587 * green + 0.114 * blue
