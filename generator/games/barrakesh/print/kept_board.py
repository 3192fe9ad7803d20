"""A map beside an edition's layout: which things are the same, and whether the frame holds."""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from itertools import permutations

from generator.artwork.print_job import PrintJob
from generator.drawing.geometry import Box, Point, Transform
from generator.games.barrakesh.options import SHEETS
from generator.games.barrakesh.print import board_panels
from generator.games.barrakesh.print.layout_file import FrameKeys, KeptCity, LayoutFile, damaged
from generator.games.barrakesh.print.picture_board import apart, picture_corners
from generator.games.barrakesh.rules.content import City, Content, Route
from generator.maps.layout.plan import Link
from generator.maps.layout.projection import Projection
from generator.press.tiling import Tiling
from generator.source.names import fold_name
from generator.source.wordings import Worded, joined

# A map is another map if fewer than these shares of its cities and routes are as they were.
_SAME_CITIES, _SAME_ROUTES = 0.5, 0.34
# A picture has the same shape if it would be within this many millimetres of the same height.
_SAME_SHAPE = 0.4


def frame_keys(content: Content) -> FrameKeys:
    """Gather the values that decide the whole frame."""
    keys = content.map.model_dump(include={"sheets", "turn", "edge", "wraps", "spread"})
    return FrameKeys(**keys, geographic=content.geographic)


class KeptBoard:
    """An edition's layout, matched with a map that may have been edited since."""

    def __init__(self, file: LayoutFile, content: Content, job: PrintJob, border: float) -> None:
        self.file, self._content, self._job = file, content, job
        frame = file.frame
        picture = frame.picture
        cuts = picture.edges if picture else None
        self.tiling = Tiling(frame.columns, frame.rows, frame.upright, cuts)
        area = Box(*picture.area) if picture else self.tiling.box.grown(-border)
        self.plain = Projection(area, Transform(*frame.flat), frame.west, file.keys.wraps)
        self.mounting = None
        if picture:
            from generator.maps.layout.mounting import Mounting

            self.plain = self.plain._replace(picture=Box(*picture.box))
            panels = tuple(Box(*each.box) for each in (file.cartouche, file.key) if not each.pin)
            mount = Box(*picture.mount) if picture.mount else None
            self.mounting = Mounting(area, mount, panels, picture.edges)
        self.names = _earlier_names(content.cities, file.cities)
        """The name that each city had in the edition, if it was there."""
        self.cities = [None if name is None else file.cities[name] for name in self.names]

    def why_not(self) -> str | None:
        """Say why the board must be laid out afresh, if it must."""
        content, was, now = self._content, self.file.keys, frame_keys(self._content)
        asked = self._job.options[SHEETS] or (now.sheets if now.sheets != was.sheets else None)
        if asked and tuple(asked) != (self.tiling.columns, self.tiling.rows):
            return f"the edition's has {self.tiling.columns}x{self.tiling.rows} sheets"
        if reason := self._picture_change():
            return reason
        changed = {
            "wraps": now.wraps != was.wraps,
            "spread": now.spread != was.spread,
            "turn": not now.wraps and now.turn not in (was.turn, self.plain.turn),
            "edge": now.wraps
            and now.edge != was.edge
            and (now.edge is None or now.edge % 360 != self.plain.west),
        }
        if not self.mounting and (key := next((key for key in changed if changed[key]), None)):
            return joined(Worded(f'"{key}" under "map"', "the map's frame"), " has changed")
        unmoved = sum(map(_is_unmoved, content.cities, self.cities))
        shared = sum(bool(self._between(route)) for route in content.routes)
        if (
            now.geographic != was.geographic
            or unmoved < _SAME_CITIES * max(len(content.cities), len(self.file.cities))
            or shared < _SAME_ROUTES * len(content.routes)
        ):
            return "little of the map is as it was"
        for city, before, home in zip(content.cities, self.cities, self.homes, strict=True):
            if not (self.plain.area.grown(0.5).holds(home) or (before and before.centre == home)):
                return f"{city.name} lies outside the edition's frame"
        return None

    def _picture_change(self) -> str | None:
        """Say what no longer fits the edition's board, if that is a picture."""
        file, options, now = self.file, self._content.map, self._job.background
        if not (was := file.frame.picture):
            return None
        if (
            not now
            or picture_corners(self._content, now) != was.corners
            or abs(was.box[2] * now.height / now.width - was.box[3]) > _SAME_SHAPE
        ):
            return "the picture's shape or its place on the map has changed"
        if (
            bool(options.cartouche) != bool(file.cartouche.pin)
            or bool(options.key) != bool(file.key.pin)
            or board_panels.cartouche_size(self._job) != file.cartouche.box[2:]
        ):
            return "the panels need another mount"
        return None

    @cached_property
    def spread(self) -> Projection:
        """The projection of the slips."""
        plain = self.plain.with_cities([city.at for city in self._content.cities])
        if self.mounting:
            return plain._replace(cities=tuple(apart(plain.cities)))
        bent = self._bent(plain, True)
        places = tuple(
            was.on_slips
            if was and _is_unmoved(city, was)
            else _within(plain.area, self._spot(city) or bent.point(city.at))
            for city, was in zip(self._content.cities, self.cities, strict=True)
        )
        return bent._replace(cities=places, first_cities=self.file.slips_drawn_round)

    @cached_property
    def ground(self) -> Projection:
        """The projection of the board's terrain."""
        return self._bent(self.spread, False)._replace(first_cities=self.file.board_drawn_round)

    @cached_property
    def homes(self) -> list[Point]:
        """Where each city goes, unless it has to make way."""
        if self.mounting:
            return list(self.spread.cities)
        homes, pins = [], self._new_pins()
        for city, was in zip(self._content.cities, self.cities, strict=True):
            unmoved = _is_unmoved(city, was) and city.name not in pins
            if was and (was.spot == city.spot if city.spot else unmoved):
                homes.append(was.centre)
            else:
                x, y = self._spot(city) or pins.get(city.name) or self.ground.point(city.at)
                homes.append((round(x, 2), round(y, 2)))
        # Two cities in one spot are parted by a hair, so that no route has zero length.
        for number, was in enumerate(self.cities):
            while (not was or homes[number] != was.centre) and homes.count(homes[number]) > 1:
                homes[number] = round(homes[number][0] + 0.01, 2), homes[number][1]
        return homes

    def routes(self, links: Sequence[Link]) -> list[int | None]:
        """Find each route among the edition's. The halves of a double are told by their prices."""
        found: list[int | None] = [None] * len(links)

        def likeness(route: Route, number: int | None) -> float:
            if number is None:
                return 0
            was, link = self.file.routes[number], links[route.index]
            if link.laps != (was.laps if was.between[0] == self.names[link.a] else -was.laps):
                return -math.inf
            return 4 + 2 * (was.suit == route.suit) + (was.cost == route.cost)

        for halves in self._content.routes_between.values():
            choices = permutations([*self._between(halves[0]), *[None] * len(halves)], len(halves))
            best = max(choices, key=lambda numbers: sum(map(likeness, halves, numbers)))
            for route, number in zip(halves, best, strict=True):
                found[route.index] = number
        return found

    @cached_property
    def _by_ends(self) -> dict[frozenset[str], list[int]]:
        """The numbers of the edition's routes, by the names that their cities have now."""
        now = dict(zip(self.names, (city.name for city in self._content.cities), strict=True))
        found: dict[frozenset[str], list[int]] = {}
        for number, route in enumerate(self.file.routes):
            if all(end in now for end in route.between):
                found.setdefault(frozenset(now[end] for end in route.between), []).append(number)
        return found

    def _between(self, route: Route) -> list[int]:
        return self._by_ends.get(route.ends, [])

    def _bent(self, projection: Projection, spread: bool) -> Projection:
        for warp in self.file.warps:
            if warp.spread == spread:
                # Imported late, since the slips of an even planet do without numpy.
                from generator.maps.layout.warp import Warp

                try:
                    projection = projection.bent(Warp(warp.starts, warp.ends), projection.cities)
                except ValueError:
                    raise damaged(self._job, "warps") from None
        return projection

    def _spot(self, city: City) -> Point | None:
        area = self.plain.area
        return city.spot and (
            area.x + city.spot[0] * area.width,
            area.y + city.spot[1] * area.height,
        )

    def _new_pins(self) -> dict[str, Point]:
        """Give the true places of cities that are newly pinned, or are pinned and have moved.

        A region has no true scale, so there they are true among the pinned cities.
        """
        pinned = [
            (city, was)
            for city, was in zip(self._content.cities, self.cities, strict=True)
            if city.pin and not city.spot
        ]
        held = [(city, was) for city, was in pinned if was and was.pin and _is_unmoved(city, was)]
        true = {
            city.name: self.plain.plain(city.at) for city, was in pinned if (city, was) not in held
        }
        if self.plain.wraps or not true:
            return true

        def places(cities: Sequence[tuple[City, KeptCity | None]]) -> list[list[complex]]:
            now = [w.centre if w and w.at == c.at else self.ground.point(c.at) for c, w in cities]
            plain = [self.plain.plain(city.at) for city, _ in cities]
            return [[complex(*point) for point in each] for each in (plain, now)]

        sizes = [
            sum(abs(place - sum(each) / len(each)) for place in each)
            for each in places(held if len(held) > 1 else pinned)
        ]
        scale = sizes[1] / sizes[0] if sizes[0] > 1e-9 else 1
        start, end = (sum(each) / len(each) for each in places(held or pinned))
        found = {name: end + (complex(*at) - start) * scale for name, at in true.items()}
        return {name: (at.real, at.imag) for name, at in found.items()}


def _is_unmoved(city: City, was: KeptCity | None) -> bool:
    return was is not None and was.at == city.at


def _within(area: Box, at: Point) -> Point:
    return min(max(at[0], area.x), area.right), min(max(at[1], area.y), area.bottom)


def _earlier_names(cities: Sequence[City], kept: dict[str, KeptCity]) -> list[str | None]:
    """Match cities by name and place, then by place (renamed), and then by name (moved)."""
    found: list[str | None] = [None] * len(cities)
    keys: tuple[Callable[[str, Point], Hashable], ...] = (
        lambda name, at: (name, at),
        lambda _, at: at,
        lambda name, _: fold_name(name),
    )
    for key in keys:
        taken = set(found)
        left = {key(name, city.at): name for name, city in kept.items() if name not in taken}
        for number, city in enumerate(cities):
            if found[number] is None:
                found[number] = left.pop(key(city.name, city.at), None)
    return found
