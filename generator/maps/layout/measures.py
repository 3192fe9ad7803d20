"""Finding the faults of a finished plan, such as overlaps and crowding, from its exact geometry."""

import math
from collections.abc import Iterator

import numpy as np
import shapely

from generator.drawing.geometry import Box
from generator.maps.layout.arrays import Floats, cross, short_way_round
from generator.maps.layout.plan import Curve, Fault, LayoutInput, MapItem, Plan, grouped
from generator.maps.layout.tracks import length

# Two lines tangle if they come within _TANGLE millimetres, further than _JUNCTION from any city.
_TANGLE, _JUNCTION = 3.0, 12.0
# A line may be this many times as long as the straight way, plus so many millimetres.
_DETOUR, _DETOUR_SLACK = 1.35, 10.0
# The most millimetres between the squares of a double.
_PARTED = 8.0
# The most degrees that a route may be from its true direction.
_TURNED = 60.0
# Output files round their coordinates, so each limit is met with this margin.
_ROUNDING = 0.05

# Margins for the width of strokes: round a box, and added to that beside a line.
_BOX_MARGIN = 0.3
_LINE_MARGIN = 0.75
_JOIN_MARGIN = 0.5

WINDOW = 100.0
"""Crowding is the share that squares cover of any square window with this side."""
_WINDOWS_AT_ONCE = 100
# Squares start to push apart when crowding is this far below its limit.
_CAUTION = 0.035
_PUSH, _HARDEST = 40.0, 3.0


def measured(layout_input: LayoutInput, plan: Plan) -> Plan:
    """Return the plan with its faults and its crowding."""
    lines, chords = line_shapes(plan), _chords(layout_input, plan)
    centres = np.array([box.centre for box in plan.squares])
    halves = np.array([box.width / 2 for box in plan.squares])
    windows = _fullest_windows(centres, halves, layout_input.most_crowding)
    faults = (
        *_collisions(layout_input, plan, lines),
        *_tangles(layout_input, plan, lines, chords),
        *_detours(lines, chords),
        *_parted(layout_input, plan),
        *_turned(layout_input, chords),
        *(
            _crowded(plan, cover, Box.around((x, y), WINDOW, WINDOW))
            for cover, (x, y) in windows
            if cover > layout_input.most_crowding
        ),
    )
    return plan._replace(faults=faults, crowding=windows[0][0])


def _chords(layout_input: LayoutInput, plan: Plan) -> list[complex]:
    cities, width = [complex(*city) for city in plan.cities], layout_input.area.width
    return [cities[link.b] + link.laps * width - cities[link.a] for link in layout_input.links]


def _tangles(
    layout_input: LayoutInput,
    plan: Plan,
    lines: list[shapely.MultiLineString],
    chords: list[complex],
) -> Iterator[Fault]:
    links = layout_input.links
    # Only the discs that a line touches are cut from it, which keeps the time linear.
    discs = shapely.buffer(shapely.points(plan.cities), _JUNCTION - _ROUNDING, quad_segs=12)
    open_lines = np.array(lines, dtype=object)
    for line, disc in shapely.STRtree(discs).query(open_lines, "intersects").T:
        open_lines[line] = open_lines[line].difference(discs[disc])
    pairs = shapely.STRtree(lines).query(open_lines, "dwithin", _TANGLE + _ROUNDING)
    distinct = sorted({(min(pair), max(pair)) for pair in pairs.T.tolist()})
    first, second = np.array(distinct, dtype=np.intp).reshape(-1, 2).T
    chord = np.array(chords)
    middles = np.array([complex(*plan.cities[link.a]) for link in links]) + chord / 2
    apart = middles[second] - middles[first]
    if any(link.laps for link in links):
        apart = short_way_round(apart, layout_input.area.width)
    needless = ~cross(apart, chord[first], chord[second])
    for one, other in zip(first[needless].tolist(), second[needless].tolist(), strict=True):
        if {links[one].a, links[one].b} != {links[other].a, links[other].b}:
            yield Fault("tangle", (MapItem("line", one), MapItem("line", other)))


def _detours(lines: list[shapely.MultiLineString], chords: list[complex]) -> Iterator[Fault]:
    for number, (line, chord) in enumerate(zip(lines, chords, strict=True)):
        if line.length + _ROUNDING > _DETOUR * abs(chord) + _DETOUR_SLACK:
            yield Fault("detour", (MapItem("line", number),), line.length / max(abs(chord), 1))


def _parted(layout_input: LayoutInput, plan: Plan) -> Iterator[Fault]:
    for group in grouped(layout_input.links):
        first, second = plan.squares[group[0]], plan.squares[group[-1]]
        reach = (first.width + second.width) / 2
        across, down = (abs(first.centre[axis] - second.centre[axis]) for axis in (0, 1))
        if (gap := math.hypot(max(0, across - reach), max(0, down - reach))) > _PARTED:
            yield Fault("parted", tuple(MapItem("square", number) for number in group), gap)


def _turned(layout_input: LayoutInput, chords: list[complex]) -> Iterator[Fault]:
    for number, (chord, bearing) in enumerate(zip(chords, layout_input.bearings, strict=True)):
        turn = abs(math.remainder(math.atan2(chord.imag, chord.real) - bearing, math.tau))
        if math.degrees(turn) > _TURNED:
            yield Fault("turned", (MapItem("line", number),), math.degrees(turn))


def _crowded(plan: Plan, cover: float, window: Box) -> Fault:
    """Make a crowding fault, naming the city nearest the window's centre and the squares in it."""
    city = min(range(len(plan.cities)), key=lambda n: math.dist(plan.cities[n], window.centre))
    squares = (MapItem("square", n) for n, box in enumerate(plan.squares) if box.meets(window))
    return Fault("crowding", (MapItem("city", city), *squares), cover)


def _flattened(curve: Curve) -> np.ndarray:
    """Sample a curve as points."""
    t = np.linspace(0, 1, 32 if len(curve) < 3 else 10)[:, None, None]
    a, b, c, d = np.array(curve).swapaxes(0, 1)
    flat: np.ndarray = (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
    return flat.swapaxes(0, 1).reshape(-1, 2)


def line_shapes(plan: Plan) -> list[shapely.MultiLineString]:
    """Return each line as geometry."""
    return [shapely.MultiLineString([_flattened(part) for part in line]) for line in plan.lines]


def outline(box: Box) -> shapely.Polygon:
    """Return a box as geometry."""
    return shapely.box(box.x, box.y, box.right, box.bottom)


def occupied_boxes(layout_input: LayoutInput, plan: Plan) -> dict[MapItem, Box]:
    """Return the box of everything that takes up room on the map."""
    sizes = [2 * station.radius for station in layout_input.stations]
    return {
        **{
            MapItem("city", i): Box.around(at, sizes[i], sizes[i])
            for i, at in enumerate(plan.cities)
        },
        **{MapItem("name", i): box for i, box in enumerate(plan.names)},
        **{MapItem("square", i): box for i, box in enumerate(plan.squares)},
        **{MapItem("panel", i): box for i, box in enumerate(layout_input.panels)},
    }


def _collisions(
    layout_input: LayoutInput, plan: Plan, lines: list[shapely.MultiLineString]
) -> list[Fault]:
    """Find everything that overlaps something else, a join or the edge."""
    boxes = occupied_boxes(layout_input, plan)
    things = list(boxes)
    tree = shapely.STRtree([outline(box.grown(_BOX_MARGIN)) for box in boxes.values()])
    found = [
        _collision(things[first], things[second])
        for first, second in tree.query(tree.geometries).T.tolist()
        if first < second
    ]
    for line, box in tree.query(lines, "dwithin", _LINE_MARGIN).T.tolist():
        link = layout_input.links[line]
        own = (MapItem("square", line), MapItem("city", link.a), MapItem("city", link.b))
        if things[box] not in own:
            found.append(_collision(MapItem("line", line), things[box]))
    room = outline(layout_input.area.grown(0.05))
    found += [
        _collision(MapItem("line", index), MapItem("edge"))
        for index, line in enumerate(lines)
        if not room.covers(line)
    ]
    for thing, box in boxes.items():
        board = layout_input.board if thing.kind in ("city", "panel") else None
        if not (outline(board) if board else room).covers(outline(box)):
            found.append(_collision(thing, MapItem("edge")))
        elif on_join(layout_input, box):
            found.append(_collision(thing, MapItem("join")))
    return sorted([*found, *_signposts(layout_input, plan)])


def on_join(layout_input: LayoutInput, box: Box) -> bool:
    """Say whether a box lies across a join between sheets."""
    box = box.grown(_JOIN_MARGIN)
    return any(box.x < x < box.right for x in layout_input.joins_x) or any(
        box.y < y < box.bottom for y in layout_input.joins_y
    )


def _signposts(layout_input: LayoutInput, plan: Plan) -> Iterator[Fault]:
    tabs = {
        MapItem("tab", link): Box.around((layout_input.area.x, y), 1, layout_input.links[link].tab)
        for (link, *_), y in plan.edge_crossings
    }
    for thing, box in tabs.items():
        if box.y < layout_input.area.y or box.bottom > layout_input.area.bottom:
            yield _collision(thing, MapItem("edge"))
        if on_join(layout_input, box):
            yield _collision(thing, MapItem("join"))
        yield from (_collision(thing, t) for t, b in tabs.items() if thing < t and box.meets(b))


def _collision(first: MapItem, second: MapItem) -> Fault:
    return Fault("collision", (first, second))


def _overlaps(middles: Floats, centres: Floats, halves: Floats) -> Floats:
    reach = WINDOW / 2 + halves - np.abs(middles[:, None] - centres)
    overlaps: Floats = np.clip(reach, 0, 2 * halves)
    return overlaps


def _flush(centres: Floats, halves: Floats) -> Floats:
    """List the centres of windows with an edge on a square's edge. The fullest is among them."""
    return np.sort(np.concatenate([centres - halves + WINDOW / 2, centres + halves - WINDOW / 2]))


def _windows(centres: Floats, halves: Floats) -> Iterator[tuple[Floats, Floats, Floats]]:
    """Yield batches of windows: their centres' x and y, and the share of each that is covered."""
    every = _flush(centres[:, 0], halves)
    for xs in np.array_split(every, 1 + len(every) // _WINDOWS_AT_ONCE):
        across = _overlaps(xs, centres[:, 0], halves)
        near = across.any(axis=0)
        ys = _flush(centres[near, 1], halves[near])
        yield xs, ys, across[:, near] @ _overlaps(ys, centres[near, 1], halves[near]).T / WINDOW**2


def _fullest_windows(centres: Floats, halves: Floats, over: float) -> list[tuple[float, Floats]]:
    """List the cover and centre of the fullest window, then of any separate ones above `over`."""
    covers, middles = [], []
    for xs, ys, cover in _windows(centres, halves):
        columns, rows = np.nonzero((cover > over) | (cover == cover.max()))
        covers.append(cover[columns, rows].round(6))
        middles.append(np.stack([xs[columns], ys[rows]], axis=1))
    cover, middle = np.concatenate(covers), np.concatenate(middles)
    found: list[tuple[float, Floats]] = []
    while len(cover) and (cover.max() > over or not found):
        found.append((float(cover.max()), middle[cover.argmax()]))
        apart = np.abs(middle - found[-1][1]).max(axis=1) > WINDOW / 2
        cover, middle = cover[apart], middle[apart]
    return found


def crowding_push(centres: Floats, halves: Floats, most: float) -> Floats:
    """Return the push on each square, out of any window that is nearly too full."""
    push = np.zeros_like(centres)
    for cover, middle in _fullest_windows(centres, halves, most - _CAUTION):
        offsets = centres - middle
        inside = np.abs(offsets).max(axis=1) < WINDOW / 2 + halves
        strength = np.clip(_PUSH * (cover - most + _CAUTION), 0, _HARDEST)
        push += offsets * (strength * inside / np.maximum(length(offsets), WINDOW / 3))[:, None]
    return push
