"""The search for a clean layout. It is bounded by steps, so one input always gives one plan."""

from dataclasses import replace
from random import Random

from generator.drawing.geometry import Box
from generator.layout.audit import collisions
from generator.layout.jumps import rechoose_lines, rechoose_names
from generator.layout.model import CITY, NAME, SQUARE, TAB, LayoutModel, LayoutState, Positions
from generator.layout.plan import Cubic, LayoutInput, Plan, point_on, split
from generator.layout.relax import relax

_REPAIRS = 16
# Repairs stop early on a map with more collisions than this for each line, divided by the rounds
# so far: it needs a larger board.
_REPAIRABLE = 0.6
_URGING = 1.5
_BOX_KINDS = {"city": CITY, "name": NAME, "square": SQUARE}
# A map with more points of line than this gets fewer rounds, to keep its time in step.
_USUAL_SAMPLES = 4000


def rough_plan(layout_input: LayoutInput) -> Plan:
    """Make a plan at once, with only the names placed."""
    model = LayoutModel(layout_input)
    state = model.start()
    rechoose_names(model, state, range(len(layout_input.stations)))
    return _plan(model, state)


def arrange(layout_input: LayoutInput) -> Plan:
    """Search for a plan in which nothing collides, and return the best that is found."""
    model = LayoutModel(layout_input)
    state = model.start()
    cities, links = range(len(layout_input.stations)), range(len(layout_input.links))
    effort = min(1.0, _USUAL_SAMPLES / len(model.sample_link))

    rechoose_names(model, state, cities)
    relax(model, state, 50, stride=2.0, swell=(0.4, 0.9))
    for _ in range(3 if effort > 0.3 else 1):
        rechoose_lines(model, state, links)
        rechoose_names(model, state, cities)
        relax(model, state, 36, stride=1.3)
    rechoose_names(model, state, cities)
    relax(model, state, 36, stride=0.6)
    best = plan = _plan(model, state)

    chance = Random(0)
    for round_number in range(round(_REPAIRS * effort)):
        hopeless = len(best.collisions) > len(links) * _REPAIRABLE / (1 + round_number)
        if not plan.collisions or hopeless:
            break
        _repair(model, state, plan, chance)
        plan = _plan(model, state)
        if len(plan.collisions) < len(best.collisions):
            best = plan
    return best


def _repair(model: LayoutModel, state: LayoutState, plan: Plan, chance: Random) -> None:
    """Make what collides more urgent, choose afresh round it, and let everything settle."""
    things = {thing for collision in plan.collisions for thing in collision}
    for urgency in (state.box_urgency, state.line_urgency):
        urgency[:] = 1 + (urgency - 1) * 0.95
    for kind, number in things:
        if kind == "line":
            state.line_urgency[number] += _URGING
        elif kind == "tab":
            state.box_urgency[model.rows[TAB]][model.crossers == number] += _URGING
        elif kind in _BOX_KINDS:
            state.box_urgency[model.rows[_BOX_KINDS[kind]].start + number] += _URGING
    links = model.input.links
    lines = {thing.number for thing in things if thing.kind in ("line", "square", "tab")}
    cities = {thing.number for thing in things if thing.kind in ("city", "name")}
    cities |= {end for line in lines for end in (links[line].a, links[line].b)}
    around = [i for i, link in enumerate(links) if link.a in cities or link.b in cities]
    rechoose_lines(model, state, sorted(lines), chance)
    rechoose_names(model, state, sorted(cities), chance)
    relax(model, state, 12, stride=2.5)
    rechoose_lines(model, state, sorted(around, key=lambda _: chance.random()))
    rechoose_names(model, state, sorted(cities))
    relax(model, state, 36, stride=1.2)


def _plan(model: LayoutModel, state: LayoutState) -> Plan:
    positions = Positions(model, state)
    sizes = (2 * model.halves).tolist()
    centres = positions.centres.round(2).tolist()
    boxes = [Box.around(centre, *size) for centre, size in zip(centres, sizes, strict=True)]
    lines = []
    for link, (start, end, first, second) in zip(model.input.links, positions.parts, strict=True):
        points = start, (2 * start + end) / 3 + first, (start + 2 * end) / 3 + second, end
        a, b, c, d = ((round(float(x), 2), round(float(y), 2)) for x, y in points)
        lines.append(_cut_at_edge((a, b, c, d), link.laps, model.input.area))
    plan = Plan(
        cities=tuple((x, y) for x, y in centres[: len(state.cities)]),
        names=tuple(boxes[model.rows[NAME]]),
        squares=tuple(boxes[model.rows[SQUARE]]),
        lines=tuple(lines),
    )
    return replace(plan, collisions=collisions(model.input, plan))


def _cut_at_edge(curve: Cubic, laps: int, area: Box) -> tuple[Cubic, ...]:
    if not laps:
        return (curve,)
    edge = area.right if laps > 0 else area.x
    low, high = 0.0, 1.0
    for _ in range(30):
        middle = (low + high) / 2
        low, high = (
            (middle, high) if (point_on(curve, middle)[0] - edge) * laps < 0 else (low, middle)
        )
    leaving, returning = split(curve, low)
    a, b, c, d = ((x - laps * area.width, y) for x, y in returning)
    return leaving, (a, b, c, d)
