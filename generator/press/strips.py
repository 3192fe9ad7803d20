"""Small pieces in rows of one colour and blocks of one size, so that every cut is straight."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from generator.drawing.geometry import Box, placed
from generator.drawing.paths import polyline
from generator.drawing.scene import Group, Paint, Path, Rect, Shape, tagged
from generator.press.imposition import Side
from generator.press.marks import CORNERS, HAIRLINE, LINES, cut_marks, mark_paint

BLEED = 1.25
# Round a block: its bleed, and the marks beyond that.
_MARGIN = 3.5
_CORNER = 0.7


class Counter(NamedTuple):
    """A small piece. Those of a `group` share a background, so need no bleed between them."""

    group: str
    box: Box
    side: Side


class CounterBlock(NamedTuple):
    """Counters with their bleed and marks, drawn from the top left corner."""

    width: float
    height: float
    shapes: Sequence[Shape]


Row = list[Counter]


def blocks_of(counters: Sequence[Counter], room: Box, marks: str) -> list[CounterBlock]:
    """Make a block of each height of counter, or several if one would not fit in `room`."""
    by_height: dict[float, dict[str, Row]] = {}
    for counter in counters:
        by_height.setdefault(counter.box.height, {}).setdefault(counter.group, []).append(counter)
    blocks = []
    for height, groups in sorted(by_height.items(), reverse=True):
        rows = [row for each in groups.values() for row in _wrapped(each, room.width - 2 * _MARGIN)]
        most = int((room.height - 2 * _MARGIN + 2 * BLEED) / (height + 2 * BLEED))
        blocks += [_block(rows[start : start + most], marks) for start in range(0, len(rows), most)]
    return blocks


def _wrapped(counters: Row, width: float) -> Iterator[Row]:
    row: Row = []
    for counter in counters:
        if row and sum(each.box.width for each in (*row, counter)) > width:
            yield row
            row = []
        row.append(counter)
    yield row


def _block(rows: Sequence[Row], marks: str) -> CounterBlock:
    laid: list[tuple[Counter, Box]] = []
    bleeds: list[Shape] = []
    y = _MARGIN
    for number, row in enumerate(rows):
        y += 2 * BLEED if number and row[0].group != rows[number - 1][0].group else 0
        *lefts, right = accumulate((counter.box.width for counter in row), initial=_MARGIN)
        laid += ((each, each.box.moved(x, y)) for each, x in zip(row, lefts, strict=True))
        strip = Box(_MARGIN, y, right - _MARGIN, row[0].box.height)
        bleeds.append(Rect(strip.grown(BLEED), Paint(row[0].side.ground)))
        y = strip.bottom
    slots = [slot for _, slot in laid]
    whole = Box(0, 0, max(slot.right for slot in slots) + _MARGIN, y + _MARGIN)
    shapes = [*bleeds, *(Group(each.side.shapes, placed(*slot[:2])) for each, slot in laid)]
    if marks == CORNERS:
        shapes += (_corners(slot, each.side.ground) for each, slot in laid)
    paint = mark_paint(each.side.ground for each, _ in laid if each.side.ground)
    shapes += cut_marks(
        whole, slots, paint if marks == LINES else HAIRLINE, marks, BLEED + 0.3, crosses=False
    )
    return CounterBlock(whole.width, whole.height, shapes)


def _corners(slot: Box, ground: str | None) -> Shape:
    """Mark a counter's corners, to guide the scissors after its strip has been cut out."""
    (x, y), strokes = slot.centre, []
    for across, down in slot.corners:
        dx, dy = (_CORNER if a < b else -_CORNER for a, b in ((across, x), (down, y)))
        strokes.append(polyline([(across + dx, down), (across, down), (across, down + dy)]))
    return Path(strokes, mark_paint(filter(None, [ground])), tagged("cut-marks"))


def on_shelves(blocks: Sequence[CounterBlock], room: Box) -> list[list[Shape]]:
    """Put blocks on pages in rows, so that straight cuts separate them."""
    shelves: list[list[CounterBlock]] = []
    for block in sorted(blocks, key=lambda block: -block.height):
        fitting = (s for s in shelves if sum(each.width for each in s) + block.width <= room.width)
        if shelf := next(fitting, None):
            shelf.append(block)
        else:
            shelves.append([block])
    pages: list[list[Shape]] = []
    used: list[float] = []
    for shelf in shelves:
        height = shelf[0].height
        number = next((n for n, y in enumerate(used) if y + height <= room.height), len(pages))
        if number == len(pages):
            pages.append([])
            used.append(0)
        x = room.centre[0] - sum(block.width for block in shelf) / 2
        for block in shelf:
            pages[number].append(Group(block.shapes, placed(x, room.y + used[number])))
            x += block.width
        used[number] += height
    return pages
