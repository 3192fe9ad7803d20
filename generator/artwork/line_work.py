"""Redrawing a coloured scene as lit lines on a dark ground."""

from collections.abc import Sequence
from dataclasses import replace

from generator.drawing.colours import lightness, mix
from generator.drawing.scene import Circle, Group, Paint, Path, Rect, Shape


def in_lines(shapes: Sequence[Shape], ground: str, ink: str) -> list[Shape]:
    """Return the shapes outlined in `ink`, and only faintly filled with it."""

    def repainted(paint: Paint) -> Paint:
        if paint.fill is None:
            return replace(paint, stroke=mix(ground, ink, min(0.8, 0.3 + paint.width * 0.6)))
        fill = mix(ground, ink, 0.04 + 0.24 * (1 - lightness(paint.fill)))
        return Paint(fill, mix(ground, ink, 0.6), 0.15, round=True)

    redrawn: list[Shape] = []
    for shape in shapes:
        if isinstance(shape, Group):
            redrawn.append(replace(shape, shapes=in_lines(shape.shapes, ground, ink)))
        elif isinstance(shape, Path | Rect | Circle):
            redrawn.append(replace(shape, paint=repainted(shape.paint)))
    return redrawn
