"""Laying out a board from an edition's layout, so that only what an edit forces is moved."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from generator.artwork.print_job import PrintJob
from generator.drawing.geometry import Box
from generator.games.barrakesh.print import board_input
from generator.games.barrakesh.print.board_map import BoardMap
from generator.games.barrakesh.print.kept_board import KeptBoard
from generator.games.barrakesh.rules.content import Content
from generator.maps.layout.arrange import badness
from generator.maps.layout.carrying_over import EarlierPlan
from generator.maps.layout.measures import measured, on_join
from generator.maps.layout.plan import LayoutInput, Link, MapItem, Plan, Station, TrackShape
from generator.maps.layout.projection import Projection, rim
from generator.maps.layout.repair import FARTHEST_NUDGE, Repaired, repair
from generator.maps.layout.warp import Warp


class RepairedBoard(NamedTuple):
    """A board's plan, before its cities have grown, and the edition's that it came from."""

    input: LayoutInput
    repaired: Repaired
    projection: Projection
    earlier: EarlierPlan


def repair_board(
    content: Content, job: PrintJob, spread: BoardMap, kept: KeptBoard
) -> RepairedBoard:
    """Place what has been edited since an edition, and keep the rest where it was."""
    layout_input = board_input.layout_input(content, job, spread, kept.homes)
    earlier, panels = _earlier_plan(kept, layout_input), _Panels(content, job, spread, kept)
    layout_input = layout_input._replace(panels=panels.kept(layout_input, earlier))
    repaired = repair(layout_input, earlier)
    if repaired.new_faults:
        layout_input, repaired = panels.giving_way(layout_input, earlier, repaired)
    return RepairedBoard(layout_input, repaired, _ground(content, kept, repaired.plan), earlier)


def _earlier_plan(kept: KeptBoard, now: LayoutInput) -> EarlierPlan:
    file, tiling = kept.file, kept.tiling
    numbers = {name: number for number, name in enumerate(file.cities)}
    cities, routes = file.cities.values(), file.routes
    links = tuple(
        Link(numbers[a], numbers[b], r.side, r.laps, r.signpost, r.along, r.bend)
        for r in routes
        for a, b in [r.between]
    )
    plain = kept.plain.with_cities([city.at for city in cities])
    layout_input = LayoutInput(
        now.area,
        tuple(
            Station(
                c.centre, c.least_radius, c.name[2:], bool(c.pin or c.spot or kept.mounting), c.side
            )
            for c in cities
        ),
        links,
        board_input.bearings(plain._replace(cities=tuple(c.on_slips for c in cities)), links),
        () if file.frame.poster else tiling.joins_x,
        () if file.frame.poster else tiling.joins_y,
        (Box(*file.cartouche.box), Box(*file.key.box)),
        most_crowding=file.frame.crowding / 100,
        water=now.water,
        board=now.board,
    )
    plan = Plan(
        tuple(city.centre for city in cities),
        tuple(Box(*city.name) for city in cities),
        tuple(Box.around(route.square, route.side, route.side) for route in routes),
        tuple(route.line for route in routes),
        shapes=tuple(TrackShape(*route.shape) for route in routes),
    )
    city_numbers = tuple(None if name is None else numbers[name] for name in kept.names)
    return EarlierPlan(layout_input, plan, city_numbers, tuple(kept.routes(now.links)))


def _ground(content: Content, kept: KeptBoard, plan: Plan) -> Projection:
    """Leave the land as it was, unless a city has been taken far from its own ground."""
    ground = kept.ground
    if ground.picture:
        return ground
    starts = ground.carry(ground.plain_cities)
    ends = [
        centre
        if not (was and was.centre == centre and was.at == city.at)
        and math.dist(start, centre) > FARTHEST_NUDGE + 1
        else start
        for city, was, start, centre in zip(
            content.cities, kept.cities, starts, plan.cities, strict=True
        )
    ]
    edge = rim(ground.area, [*starts, *ends])
    warp = Warp([*starts, *edge], [*ends, *edge])
    return (ground._replace(first_cities=None) if warp else ground).bent(warp, plan.cities)


class _Panels:
    """The cartouche and the key, which stay where they were if they can."""

    def __init__(self, content: Content, job: PrintJob, spread: BoardMap, kept: KeptBoard) -> None:
        self._spread, self._wishes = spread, board_input.wishes(content, job, spread)
        self._pins = content.map.cartouche, content.map.key
        self._kept = kept.file.cartouche, kept.file.key

    def kept(self, layout_input: LayoutInput, earlier: EarlierPlan) -> tuple[Box, ...]:
        """Give each its old place, unless it has a new pin or no longer fits there."""
        boxes, homeless, area = [], [], layout_input.area
        for number, (wish, pin, was) in enumerate(
            zip(self._wishes, self._pins, self._kept, strict=True)
        ):
            box = Box(*was.box)
            if box[2:] != wish.size:
                low = box.centre[1] > area.centre[1]
                box = Box(box.x, box.bottom - wish.size[1] if low else box.y, *wish.size)
            boxes.append(box)
            if pin:
                if pin != was.pin or box != was.box:
                    homeless.append(number)
            elif on_join(layout_input, box) and not on_join(earlier.input, Box(*was.box)):
                homeless.append(number)
            elif box.height > was.box[3]:
                alone = measured(earlier.input._replace(panels=(box,)), earlier.plan)
                if any(MapItem("panel") in fault.items for fault in alone.faults):
                    homeless.append(number)
        if not homeless:
            return tuple(boxes)
        return self._placed(layout_input, boxes, homeless, earlier.input, earlier.plan)

    def giving_way(
        self, layout_input: LayoutInput, earlier: EarlierPlan, repaired: Repaired
    ) -> tuple[LayoutInput, Repaired]:
        """Move a panel that is in the way, if that leaves fewer faults."""
        items = {item for fault in repaired.new_faults for item in fault.items}
        in_way = [n for n, pin in enumerate(self._pins) if not pin and ("panel", n) in items]
        if not in_way:
            return layout_input, repaired
        staying = tuple(box for n, box in enumerate(layout_input.panels) if n not in in_way)
        plan = repair(layout_input._replace(panels=staying), earlier).plan
        panels = self._placed(layout_input, layout_input.panels, in_way, layout_input, plan)
        other = layout_input._replace(panels=panels)
        choices = (layout_input, repaired), (other, repair(other, earlier))
        return min(choices, key=lambda choice: badness(choice[1].new_faults))

    def _placed(
        self,
        layout_input: LayoutInput,
        boxes: Sequence[Box],
        homeless: Sequence[int],
        planned: LayoutInput,
        plan: Plan,
    ) -> tuple[Box, ...]:
        """Find new places for some of the panels, clear of a plan."""
        wishes = [
            wish if n in homeless else wish._replace(near=boxes[n].centre, pinned=True)
            for n, wish in enumerate(self._wishes)
        ]
        taken = board_input.taken(planned, plan)
        found = board_input.panels_among(wishes, self._spread, layout_input, taken).boxes
        return tuple(found[n] if n in homeless else box for n, box in enumerate(boxes))
