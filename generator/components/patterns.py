"""Patterns for the backs of things, which must look alike either way up and across a cut."""

from collections.abc import Sequence

from generator.components.ornaments import diamond
from generator.drawing.colours import mix
from generator.drawing.geometry import Box, placed
from generator.drawing.paths import ellipse, rounded
from generator.drawing.scene import Group, Paint, Path, Shape
from generator.press.imposition import BLEED

_CELL = 6.4


def lattice(box: Box, ground: str, thread: str) -> list[Shape]:
    """Interlocking rings over `box` and its bleed. Whole cells fit it, so neighbours match."""
    columns, rows = round(box.width / _CELL), round(box.height / _CELL)
    across, down = box.width / columns, box.height / rows
    nodes = [
        (box.x + column * across, box.y + row * down)
        for column in range(-1, columns + 2)
        for row in range(-1, rows + 2)
    ]
    middles = [(x + across / 2, y + down / 2) for x, y in nodes]
    shapes: list[Shape] = [
        Path([diamond(at, across * 0.2, down * 0.2) for at in nodes], Paint(thread)),
        Path([diamond(at, across * 0.09, down * 0.09) for at in nodes], Paint(ground)),
        Path(
            [ellipse(at, across * 0.5, down * 0.5) for at in middles],
            Paint(stroke=mix(ground, thread, 0.45), width=0.14),
        ),
        Path(
            [ellipse(at, across * 0.707, down * 0.707) for at in nodes],
            Paint(stroke=thread, width=0.2),
        ),
    ]
    return [Group(shapes, clip=[rounded(box.grown(BLEED))])]


def two_way(shapes: Sequence[Shape], box: Box) -> list[Shape]:
    """`shapes`, and the same turned half round about the middle of `box`."""
    return [*shapes, Group(shapes, placed(box.x + box.right, box.y + box.bottom, angle=180))]
