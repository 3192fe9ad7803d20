"""Text to runs in their places, from which both back ends draw."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.drawing.fonts import Run
from generator.drawing.geometry import PT
from generator.drawing.scene import Text, TextStyle
from generator.drawing.scripts import (
    is_complex,
    levels_of,
    needs_shaping,
    starts_at_right,
    visual_order,
)

SHARE_BEFORE = {"left": 0, "centre": 0.5, "right": 1}
"""How much of a line lies to the left of the point that it is aligned on."""


class PlacedRun(NamedTuple):
    """A run, with its left edge and width in millimetres. `spacing` follows every letter."""

    run: Run
    style: TextStyle
    x: float
    width: float
    spacing: float


class SetLine(NamedTuple):
    """A line's runs in the order that they are read, and their indexes from left to right."""

    runs: list[PlacedRun]
    order: list[int]
    y: float
    right_to_left: bool


def set_lines(shape: Text) -> Iterator[SetLine]:
    """Shape, order and align each line that has anything in it."""
    if plain := _plain_line(shape):
        yield plain
        return
    right_to_left = shape.right_to_left
    after = "".join(words for words, _ in shape.then)
    if right_to_left is None:
        right_to_left = starts_at_right(shape.text + after, shape.style.font.language)
    for row, line in enumerate(shape.text.split("\n")):
        levels = levels_of(line + after, right_to_left)
        runs: list[PlacedRun] = []
        for words, style in ((line, shape.style), *shape.then):
            own, levels = levels[: len(words)], levels[len(words) :]
            em = style.size * PT
            spacing = 0 if is_complex(words) else style.spacing * em
            runs += (
                PlacedRun(run, style, 0, run.advance * em + spacing * run.letters, spacing)
                for run in style.font.runs(words, own)
                if run.text
            )
        if not runs:
            continue
        order = visual_order([placed.run.level for placed in runs])
        width = sum(placed.width for placed in runs) - runs[order[-1]].spacing
        x = shape.at[0] - SHARE_BEFORE[shape.align] * width
        for index in order:
            runs[index] = runs[index]._replace(x=x)
            x += runs[index].width
        yield SetLine(runs, order, shape.at[1] + row * shape.style.line_height, right_to_left)


def _plain_line(shape: Text) -> SetLine | None:
    """Set the usual text, one line with nothing to reorder, quickly."""
    if shape.right_to_left or (shape.then and shape.align != "left"):
        return None
    runs, (x, y) = [], shape.at
    for words, style in ((shape.text, shape.style), *shape.then):
        if "\n" in words or needs_shaping(words):
            return None
        if shape.align != "left":
            x -= SHARE_BEFORE[shape.align] * style.width(words)
        em = style.size * PT
        for run in style.font.runs(words):
            if run.text:
                width = run.advance * em + style.spacing * em * run.letters
                runs.append(PlacedRun(run, style, x, width, style.spacing * em))
                x += width
    return SetLine(runs, [*range(len(runs))], y, False) if runs else None
