"""The search for a plan without faults: relaxation, then rounds of local repair.

It is bounded by steps and not by time, so one input always gives one plan.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random

import numpy as np

from generator.drawing.geometry import Box
from generator.maps.layout import tracks
from generator.maps.layout.jumps import retry_names, retry_tracks
from generator.maps.layout.measures import measured
from generator.maps.layout.model import CITY, NAME, SQUARE, TAB, LayoutModel, LayoutState, Positions
from generator.maps.layout.plan import (
    Cubic,
    Curve,
    EdgeCrossing,
    Fault,
    LayoutInput,
    Plan,
    TrackShape,
    backwards,
    point_on,
    split,
)
from generator.maps.layout.relax import relax
from generator.maps.layout.tracks import length

_REPAIRS = 24
# Repairs are given up once the faults for each line exceed this, divided by the rounds so far. Such
# a map needs a larger board.
_REPAIRABLE = 1.2
_PRIORITY_STEP = 1.5
# Every fourth round, the cities near a fault are moved at random by up to this many millimetres, to
# escape a local minimum.
_JOLT = 9.0
# A map whose lines have more sample points than this gets fewer rounds, to bound the time.
_USUAL_SAMPLES = 5000

# The step in `t` for estimating a slope.
_INSTANT = 1e-5


def arrange(layout_input: LayoutInput) -> Plan:
    """Search for a plan without faults, and return the best that is found."""
    model = LayoutModel(layout_input)
    state = model.start()
    cities, tracks = range(len(layout_input.stations)), range(len(model.a))
    effort = effort_for(model)

    retry_names(model, state, cities)
    relax(model, state, 48, stride=2.0, swell=(0.4, 0.95))
    for _ in range(2 if effort > 0.3 else 1):
        retry_tracks(model, state, tracks)
        retry_names(model, state, cities)
        relax(model, state, 36, stride=1.3)
    retry_names(model, state, cities)
    relax(model, state, 24, stride=0.6)
    best = plan = measured(layout_input, plan_of(model, state))

    chance = Random(0)
    for round_number in range(round(_REPAIRS * effort)):
        hopeless = len(best.faults) > len(layout_input.links) * _REPAIRABLE / (1 + round_number)
        if not plan.faults or hopeless:
            break
        _repair(model, state, plan, chance, _JOLT * (round_number % 4 == 3))
        plan = measured(layout_input, plan_of(model, state))
        best = min(best, plan, key=lambda each: badness(each.faults))
    return best


def effort_for(model: LayoutModel) -> float:
    """Return the share of the usual rounds that a map gets."""
    return min(1.0, _USUAL_SAMPLES / len(model.sample_t))


def badness(faults: Iterable[Fault]) -> float:
    """Count faults. A crowded window counts for less than one."""
    return sum(fault.amount if fault.kind == "crowding" else 1 for fault in faults)


def raise_priorities(
    model: LayoutModel, state: LayoutState, faults: Iterable[Fault]
) -> tuple[set[int], set[int]]:
    """Raise the priority of each thing at fault, and return their tracks and their cities."""
    for priority in (state.box_priority, state.line_priority):
        priority[:] = 1 + (priority - 1) * 0.95
    tracks, cities = set(), set()
    for kind, number in sorted({item for fault in faults for item in fault.items}):
        if kind in ("city", "name"):
            cities.add(number)
            state.box_priority[model.rows[CITY if kind == "city" else NAME]][number] += (
                _PRIORITY_STEP
            )
        elif kind in ("line", "square", "tab"):
            lane = model.link_lane[number]
            tracks.add(track := int(model.lane_track[lane]))
            if kind == "line":
                state.line_priority[track] += _PRIORITY_STEP
            elif kind == "tab":
                state.box_priority[model.rows[TAB]][model.crossers == track] += _PRIORITY_STEP
            else:
                state.box_priority[model.rows[SQUARE]][lane] += _PRIORITY_STEP
    return tracks, cities


def _repair(
    model: LayoutModel, state: LayoutState, plan: Plan, chance: Random, jolt: float
) -> None:
    """Raise the priority of each thing at fault, try other shapes near it, and relax again."""
    tracks, cities = raise_priorities(model, state, plan.faults)
    ends = list(zip(model.a.tolist(), model.b.tolist(), strict=True))
    cities |= {end for track in tracks for end in ends[track]}
    for city in sorted(cities):
        state.cities[city] += [chance.uniform(-jolt, jolt) * model.free[city] for _ in "xy"]
    around = [track for track, (a, b) in enumerate(ends) if a in cities or b in cities]
    retry_tracks(model, state, sorted(tracks), chance)
    retry_names(model, state, sorted(cities), chance)
    relax(model, state, 12, stride=2.5)
    retry_tracks(model, state, sorted(around, key=lambda _: chance.random()))
    retry_names(model, state, sorted(cities))
    relax(model, state, 36, stride=1.2)


def plan_of(model: LayoutModel, state: LayoutState) -> Plan:
    """Convert the arrays to boxes and curves, in the order of the input."""
    centres = Positions(model, state).centres.round(2).tolist()
    sizes = (2 * model.halves).tolist()
    boxes = [Box.around(centre, *size) for centre, size in zip(centres, sizes, strict=True)]
    squares, curves = boxes[model.rows[SQUARE]], _lane_curves(model, state)
    lines, shapes = [], []
    bows, along, beside = (v.round(6).tolist() for v in (state.bows, state.along, state.beside))
    for link, lane in zip(model.input.links, model.link_lane, strict=True):
        curve, track = curves[lane], model.lane_track[lane]
        shape = TrackShape(tuple(bows[track]), along[track], tuple(beside[track]))
        if link.a != model.a[track]:
            curve = _shifted(backwards(curve), link.laps * model.input.area.width)
            shape = shape.reversed()
        lines.append(_cut_at_edge(curve, link.laps, model.input.area))
        shapes.append(shape)
    return Plan(
        cities=tuple((x, y) for x, y in centres[: len(state.cities)]),
        names=tuple(boxes[model.rows[NAME]]),
        squares=tuple(squares[lane] for lane in model.link_lane),
        lines=tuple(lines),
        edge_crossings=edge_crossings(model, lines),
        shapes=tuple(shapes),
    )


def edge_crossings(
    model: LayoutModel, lines: Sequence[tuple[Curve, ...]]
) -> tuple[EdgeCrossing, ...]:
    """Find where each track that leaves the map does so."""
    crossings = []
    for track in model.crossers.tolist():
        links = tuple(sorted(model.lane_link[model.lanes_of(track)].tolist()))
        heights = [lines[link][1][0][0][1] for link in links]
        crossings.append(EdgeCrossing(links, sum(heights) / len(heights)))
    return tuple(crossings)


def _lane_curves(model: LayoutModel, state: LayoutState) -> list[Curve]:
    """Fit a cubic to each stretch of each lane, between the points where its shape changes."""
    track = model.lane_track
    spans, along = length(model.middles(state).chords)[track], state.along[track]
    changes = np.stack(
        [*tracks.rail_stations(spans), along, *tracks.loop_stations(spans, along, model.reach)], 1
    )
    stretches = [
        (lane, *stretch)
        for lane, own in enumerate(changes.round(4).tolist())
        for stretch in pairwise(sorted({0, 1, *(own if model.rail[lane] else ())}))
    ]
    lanes = np.array([lane for lane, _, _ in stretches], dtype=np.intp)
    starts, ends = np.array(stretches)[:, 1:].T
    tick = (ends - starts) * _INSTANT
    a, after, before, d = (
        model.lane_points(state, lanes, t)[0] for t in (starts, starts + tick, ends - tick, ends)
    )
    controls = [a, a + (after - a) / _INSTANT / 3, d + (before - d) / _INSTANT / 3, d]
    curves: list[list[Cubic]] = [[] for _ in track]
    for lane, points in zip(lanes, np.stack(controls, axis=1).round(2).tolist(), strict=True):
        first, second, third, fourth = ((x, y) for x, y in points)
        curves[lane].append((first, second, third, fourth))
    return [tuple(curve) for curve in curves]


def _shifted(curve: Curve, by: float) -> Curve:
    return tuple(
        ((a[0] + by, a[1]), (b[0] + by, b[1]), (c[0] + by, c[1]), (d[0] + by, d[1]))
        for a, b, c, d in curve
    )


def _cut_at_edge(curve: Curve, laps: int, area: Box) -> tuple[Curve, ...]:
    """Split a curve where it leaves the map, and move the rest to the opposite side."""
    if not laps:
        return (curve,)
    edge = area.right if laps > 0 else area.x
    index = next((n for n, cubic in enumerate(curve) if (cubic[3][0] - edge) * laps >= 0), -1)
    index %= len(curve)
    low, high = 0.0, 1.0
    for _ in range(30):
        middle = (low + high) / 2
        short = (point_on(curve[index], middle)[0] - edge) * laps < 0
        low, high = (middle, high) if short else (low, middle)
    leaving, returning = split(curve[index], low)
    back = _shifted((returning, *curve[index + 1 :]), -laps * area.width)
    return (*curve[:index], leaving), back
