"""Where the parts of a goal slip go, for a map of any shape, with or without text and a picture."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.drawing.geometry import Box, Point

INSET, SEAL_RADIUS = 3.4, 8.0
_SMALL_SEAL, _STUB, _GAP, _LINE = 6.0, 17.0, 1.6, 3.5
_NEARLY_SQUARE = 1.15


class TicketLayout(NamedTuple):
    """Where the parts of a ticket go."""

    chart: Box
    heading: Box
    seal: Point
    terms: Box
    engine: Point | None
    """The foot of the locomotive."""
    seal_radius: float = SEAL_RADIUS
    picture: Box | None = None
    note: Box | None = None
    """For the goal's own text."""


def plain_layout(piece: Box, shape: float, is_planet: bool) -> tuple[TicketLayout, Box]:
    """Choose the layout that shows a map of this shape largest, and give the face that it is for.

    That is the piece, or the piece stood on end. A planet takes the wide layout.
    """
    on_end = Box.around(piece.centre, piece.height, piece.width)
    layouts = [
        (_wide_layout(piece.grown(-INSET)), piece),
        (_square_layout(piece.grown(-INSET), shape), piece),
        (_tall_layout(on_end.grown(-INSET)), on_end),
    ]
    return max(
        layouts[: 1 if is_planet else None],
        key=lambda each: min(each[0].chart.width / shape, each[0].chart.height),
    )


def roomy_layouts(
    face: Box, shape: float, picture: float | None, has_note: bool
) -> Iterator[TicketLayout]:
    """List layouts for a picture of these proportions, with ever more room for a note."""
    border = face.grown(-INSET)
    if face.height > face.width:
        arrange, most_lines = _picture_above_map, 9
    elif shape < _NEARLY_SQUARE:
        arrange, most_lines = _map_at_side, 5
    else:
        arrange, most_lines = _map_in_row, 4
    for lines in range(1, most_lines + 1) if has_note else [0]:
        yield arrange(border, shape, picture, lines and 0.8 + lines * _LINE)


def _wide_layout(border: Box) -> TicketLayout:
    """Put the names across the top, the map below them, and the points at its side."""
    inner = border.grown(-3.2, -2.8)
    heading = Box(inner.x, border.y + 1.4, inner.width, border.height - 31.6)
    top = heading.bottom + 0.4
    chart = Box(inner.x, top, inner.width * 0.7, inner.bottom - top - 0.2)
    stub = Box(chart.right + 1.6, top, inner.right - chart.right - 0.8, chart.height)
    x, y = stub.centre[0], top + SEAL_RADIUS
    terms = Box(stub.x, y + SEAL_RADIUS + 0.5, stub.width, 6)
    return TicketLayout(chart, heading, (x, y), terms, (x + 1, stub.bottom - 0.2))


def _square_layout(border: Box, shape: float) -> TicketLayout:
    """Give the map the ticket's whole height, with the names and the points at its side."""
    inner = border.grown(-3.2, -2.8)
    chart = inner._replace(width=min(inner.height * shape, inner.width - 36))
    stub = Box(chart.right + 2, inner.y - 0.8, inner.right - chart.right - 1.5, inner.height + 0.8)
    y = stub.bottom - SEAL_RADIUS
    terms = Box(stub.x + 2 * SEAL_RADIUS + 0.5, y - 7, stub.width - 2 * SEAL_RADIUS - 0.5, 6)
    heading = stub._replace(height=stub.height - 2 * SEAL_RADIUS - 0.5)
    return TicketLayout(
        chart, heading, (stub.x + SEAL_RADIUS, y), terms, (terms.centre[0] + 1, y + 6)
    )


def _tall_layout(border: Box) -> TicketLayout:
    """On a ticket that stands on end, put the map between the names and the points."""
    inner = border.grown(-2.8, -2.8)
    heading = Box(inner.x - 0.6, border.y + 2.2, inner.width + 1.2, 13.5)
    y = inner.bottom - SEAL_RADIUS + 0.4
    chart = Box(inner.x, heading.bottom + 0.3, inner.width, y - SEAL_RADIUS - heading.bottom - 1.3)
    terms = Box(inner.x + 2 * SEAL_RADIUS + 2, y - 7, inner.width - 2 * SEAL_RADIUS - 2, 6)
    return TicketLayout(
        chart, heading, (inner.x + SEAL_RADIUS + 1, y), terms, (terms.centre[0] + 1, y + 6)
    )


def _map_in_row(border: Box, shape: float, picture: float | None, note: float) -> TicketLayout:
    """Put the names across the top and the note across the foot, with the rest in a row between."""
    inner = border.grown(-3.2, -2.6)
    heading = Box(inner.x, border.y + 1.4, inner.width, 9.6)
    row = Box(inner.x, heading.bottom, inner.width - _STUB, inner.bottom - heading.bottom - note)
    chart, frame = row, None
    if picture:
        wanted = row.height * min(1.6, max(0.75, picture))
        width = min(row.height * shape, row.width - _GAP - min(wanted, row.width * 0.44))
        wanted = min(wanted * 1.15, row.width - _GAP - width)
        spare = (row.width - _GAP - width - wanted) / 2
        frame = Box(row.x + spare, row.y, wanted, row.height)
        chart = Box(frame.right + _GAP, row.y, width, row.height)
    foot = Box(inner.x + 1, row.bottom + 0.7, inner.width - 2, note - 0.3)
    return _with_stub(chart, heading, row, frame, foot if note else None)


def _map_at_side(border: Box, shape: float, picture: float | None, note: float) -> TicketLayout:
    """Give the map the whole height, with the names, the picture and the note at its side."""
    inner = border.grown(-3.2, -2.8)
    chart = inner._replace(width=min(inner.height * shape, inner.width - 46))
    side = Box(chart.right + 2, inner.y - 0.8, inner.right - chart.right - 2, inner.height + 0.8)
    heading = side._replace(height=12 - note / 6)
    row = Box(side.x, heading.bottom + 0.5, side.width - _STUB, side.bottom - heading.bottom - 0.5)
    if not picture and note <= 2 * _LINE + 1:
        return _with_stub(chart, heading, row, None, row)
    row = row._replace(height=max(2 * _SMALL_SEAL, row.height - note))
    foot = Box(side.x, row.bottom + 0.6, side.width, side.bottom - row.bottom)
    return _with_stub(chart, heading, row, row if picture else None, foot if note else None)


def _picture_above_map(
    border: Box, shape: float, picture: float | None, note: float
) -> TicketLayout:
    """On a ticket that stands on end, go down from the names to a picture, the note and the map."""
    plain = _tall_layout(border)
    room = plain.chart
    if not picture and note < 4 * _LINE:
        foot = Box(room.x, room.bottom - note + 0.6, room.width, note - 0.3)
        return plain._replace(chart=room._replace(height=room.height - note), note=foot)
    frame = room._replace(height=min(room.width / picture, 30 - note * 0.5) if picture else 0)
    foot = Box(room.x, frame.bottom + 0.8, room.width, note - 0.3)
    top = frame.bottom + note + (1 if note else _GAP)
    row = Box(room.x, top, room.width - _STUB, border.bottom - 2.8 - top)
    return _with_stub(row, plain.heading, row, frame if picture else None, foot if note else None)


def _with_stub(
    chart: Box, heading: Box, row: Box, picture: Box | None, note: Box | None
) -> TicketLayout:
    """Put a small seal at the end of a row, with whatever else there is room for under it."""
    below = min(row.height - 2 * _SMALL_SEAL, 11)
    below = 0 if below < 6 else below if below == 11 else 6
    x, y = row.right + _STUB / 2 + 0.9, row.centre[1] - below / 2
    terms = Box(x - _STUB / 2, y + _SMALL_SEAL + 0.3, _STUB, min(6, below))
    engine = (x + 1, terms.bottom + 4) if below == 11 else None
    return TicketLayout(chart, heading, (x, y), terms, engine, _SMALL_SEAL, picture, note)
