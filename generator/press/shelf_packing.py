"""Small pieces of many sizes, packed in rows that can be cut into strips."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.drawing.geometry import placed
from generator.drawing.scene import Group, Shape
from generator.press.marks import FooterLabel
from generator.press.papers import Paper
from generator.press.sheets import Sheet, whole_sheet

# Outlines stand a little proud of their pieces.
_INSET = 0.3


class ShelfItem(NamedTuple):
    """It shows its own outline to cut along."""

    width: float
    height: float
    shapes: Sequence[Shape]


def pack_on_shelves(
    items: Sequence[ShelfItem], paper: Paper, footer_label: FooterLabel
) -> list[Sheet]:
    """Pack items in rows, tallest first. A row with room left takes whatever next fits."""
    room = paper.safe.grown(-_INSET)
    rows: list[list[ShelfItem]] = []
    used: list[float] = []
    for item in sorted(items, key=lambda item: -item.height):
        row = next(
            (
                n
                for n in range(max(0, len(rows) - 4), len(rows))
                if used[n] + item.width <= room.width
            ),
            None,
        )
        if row is None:
            rows.append([item])
            used.append(item.width)
        else:
            rows[row].append(item)
            used[row] += item.width
    pages: list[list[Shape]] = []
    left, y = room.centre[0] - max(used, default=0) / 2, room.bottom
    for shelf in rows:
        if y + shelf[0].height > room.bottom:
            pages.append([])
            y = room.y
        x = left
        for item in shelf:
            pages[-1].append(Group(item.shapes, placed(x, y)))
            x += item.width
        y += shelf[0].height
    return [
        whole_sheet(shapes, paper, footer_label, footer_label.sheet_title(n, len(pages)))
        for n, shapes in enumerate(pages, 1)
    ]
