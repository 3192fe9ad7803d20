"""How well a board reads: its measures as JSON, and a warning for each that it does not meet."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from generator.drawing.geometry import Box, Point
from generator.games.barrakesh.pack.coordinates import MAKE_IT_A_REGION
from generator.games.barrakesh.print.board_layout import BoardLayout
from generator.games.barrakesh.print.board_map import (
    Sheets,
    afresh_warnings,
    roomier,
    sheets_allowed,
)
from generator.games.barrakesh.print.picture_report import off_the_picture, too_close
from generator.games.barrakesh.rules.content import City, Content, Route
from generator.games.barrakesh.rules.scenery import is_one_region
from generator.maps.layout.carrying_over import EarlierPlan
from generator.maps.layout.measures import WINDOW
from generator.maps.layout.plan import Fault, MapItem, Plan
from generator.source.json_types import JsonObject
from generator.source.names import counted
from generator.source.problems import NOWHERE, Problem
from generator.source.wordings import Worded, joined, on_page

_MOST_NAMED = 50
_BUSY = 7
_FEWER = "use fewer routes"
_ASKED = Worded("--sheets", "Sheets")
_IN_THE_PACK = Worded('the pack\'s "sheets"', "the pack's Sheets")
_AFRESH = Worded("lay the board out anew with --afresh", "lay the board out afresh")


def board_facts(content: Content, layout: BoardLayout) -> JsonObject:
    """Give the board's size and every measure."""
    counts, tiling = Counter(fault.kind for fault in layout.plan.faults), layout.tiling
    facts: JsonObject = {
        "width_mm": tiling.box.width,
        "height_mm": tiling.box.height,
        "turn_degrees": layout.projection.turn,
        "panels": tiling.count,
        "panels_allowed": sheets_allowed(content),
        "collisions": counts["collision"],
        "tangles": counts["tangle"],
        "detours": counts["detour"],
        "parted_doubles": counts["parted"],
        "turned_routes": counts["turned"],
        "crowding": round(layout.plan.crowding, 3),
    }
    if layout.earlier:
        facts["since_edition"] = _changes(content, layout.plan, layout.earlier)
    return facts


def _changes(content: Content, plan: Plan, earlier: EarlierPlan) -> JsonObject:
    """Count the cities, names and squares that are where they were, and list the rest."""
    was, cities = earlier.plan, [city.name for city in content.cities]

    def centres(boxes: Sequence[Box]) -> list[Point]:
        return [box.centre for box in boxes]

    routes = [route.name for route in content.routes]
    kinds = (
        ("city", cities, earlier.cities, plan.cities, was.cities),
        ("name", cities, earlier.cities, centres(plan.names), centres(was.names)),
        ("square", routes, earlier.links, centres(plan.squares), centres(was.squares)),
    )
    kept, moved, added = 0, list[JsonObject](), list[JsonObject]()
    for kind, names, numbers, places, before in kinds:
        for name, number, place in zip(names, numbers, places, strict=True):
            if number is None:
                added.append({"kind": kind, "name": name})
            elif distance := round(math.dist(place, before[number]), 1):
                moved.append({"kind": kind, "name": name, "mm": distance})
            else:
                kept += 1
    return {"kept": kept, "moved": moved, "added": added}


def board_warnings(content: Content, layout: BoardLayout, asked: Sheets | None) -> list[Problem]:
    """Warn of a board that was made too large, and of its faults. `asked` is from `--sheets`."""
    return [
        *afresh_warnings(layout.spread),
        *_BoardWarnings(content, layout, asked).about_paper(),
        *_panels_off_the_map(content, layout),
        *off_the_picture(content, layout),
        *fault_warnings(content, layout, asked),
    ]


def _panels_off_the_map(content: Content, layout: BoardLayout) -> Iterator[Problem]:
    for key, place in (("cartouche", content.map.cartouche), ("key", content.map.key)):
        if place and not layout.tiling.box.holds(layout.projection.point(place)):
            message = f'"{key}" under "map" is off the board, so the panel is at the nearest edge'
            yield NOWHERE.warning("board.panel", message)


def fault_warnings(content: Content, layout: BoardLayout, asked: Sheets | None) -> list[Problem]:
    """Warn of each fault, up to a limit for each kind."""
    return [problem for problem, _ in warned_faults(content, layout, asked)]


def warned_faults(
    content: Content, layout: BoardLayout, asked: Sheets | None
) -> Iterator[tuple[Problem, Fault | None]]:
    """Give each of those warnings with its fault."""
    report, faults = _BoardWarnings(content, layout, asked), layout.plan.faults
    for kind, count in Counter(fault.kind for fault in faults).items():
        rule = f"board.{kind}"
        for fault in [fault for fault in faults if fault.kind == kind][:_MOST_NAMED]:
            yield NOWHERE.warning(rule, joined(f"{report.what(fault)}; ", report.why(fault))), fault
        if count > _MOST_NAMED:
            yield (
                NOWHERE.warning(rule, f"there are {count - _MOST_NAMED:,} more of this kind"),
                None,
            )


class _BoardWarnings:
    def __init__(self, content: Content, layout: BoardLayout, asked: Sheets | None) -> None:
        self.content, self.layout = content, layout
        by_pack = content.map.sheets == (layout.tiling.columns, layout.tiling.rows)
        self.chooser = _ASKED if asked else _IN_THE_PACK if by_pack else ""
        self.is_region = content.map.wraps and is_one_region(
            [city.at[1] for city in content.cities]
        )
        self.larger = roomier(content, layout.tiling)

    def about_paper(self) -> Iterator[Problem]:
        tiling, allowed = self.layout.tiling, sheets_allowed(self.content)
        # A picture takes the sheets that it needs.
        if tiling.count > allowed and (self.chooser or not self.layout.projection.picture):
            message = joined(
                f"the board takes {tiling.count} sheets because ",
                self.chooser or "the edition",
                " asks for them, "
                f"where {allowed} should do for {counted(len(self.content.routes), 'square')}",
            )
            yield NOWHERE.warning("board.paper", message)

    def what(self, fault: Fault) -> str:
        first, last = self._named(fault.items[0]), self._named(fault.items[-1])
        match fault.kind:
            case "tangle":
                return f"{first} and {last} merge or cross for no reason"
            case "detour":
                return f"{first} is {fault.amount:.1f} times as long as the way between its cities"
            case "parted":
                return f"{first} is {fault.amount:.0f} mm from the other half of its double"
            case "turned":
                return f"{first} runs {fault.amount:.0f}° from its true direction"
            case "crowding":
                return (
                    f"squares cover {fault.amount:.1%} of {WINDOW:g} × "
                    f"{WINDOW:g} mm round {first}, where {self.content.map.crowding}% "
                    "is the most that reads well"
                )
        return f"{first} runs into {last}"

    def _named(self, item: MapItem) -> str:
        if item.kind in ("city", "name"):
            return f"the {item.kind} {self.content.cities[item.number].name}"
        if item.kind in ("square", "line", "tab"):
            kind = "signpost" if item.kind == "tab" else item.kind
            return f"the {kind} of {self.content.routes[item.number].name}"
        if item.kind == "panel":
            return ("the cartouche", "the key")[item.number]
        return "a join between sheets" if item.kind == "join" else "the map's edge"

    def why(self, fault: Fault) -> str:
        """Name the likeliest cause, and what to do about it."""
        content = self.content
        if self.is_region:
            return joined(
                "the cities are in one corner of a whole planet; if this is a region, ",
                MAKE_IT_A_REGION,
            )
        routes = [content.routes[n] for kind, n in fault.items if kind in ("square", "line", "tab")]
        names = [content.cities[n].name for kind, n in fault.items if kind in ("city", "name")]
        names += [name for route in routes for name in (route.a, route.b)]
        cities = [city for city in content.cities if city.name in names]
        size = "x".join(map(str, self.larger or ()))
        more = Worded(f"try --sheets {size}", f"set Sheets to {size}") if size else _FEWER
        if pin := next(self._pins(fault, routes, cities), None):
            room_helps = fault.kind in ("collision", "crowding")
            otherwise = joined(", or ", more) if room_helps else ""
            if self.layout.is_cramped:
                otherwise = joined(", or ", _AFRESH)
            return joined("the likeliest cause is ", pin, "; change it", otherwise)
        if self.layout.is_cramped:
            return joined("the edition's layout leaves no room for this; ", _AFRESH)
        if self.chooser and self.layout.tiling.count < sheets_allowed(content):
            return joined(
                self.chooser, f" makes the board small for {len(content.routes)} squares; ", more
            )
        if close := too_close(content, self.layout, fault):
            return close
        if any(item.kind == "panel" for item in fault.items):
            return joined(
                "the map leaves no room; ",
                Worded(
                    'place the panel with "cartouche" or "key" under "map"',
                    f"move a city, or {on_page(more)}",
                ),
            )
        busiest = max(names, key=lambda name: len(content.routes_at.get(name, ())), default=None)
        if busiest and (count := len(content.routes_at.get(busiest, ()))) >= _BUSY:
            return joined(f"{count} lines meet at {busiest}; remove one, or ", more)
        return joined("the routes are dense here; move a city, or ", more)

    def _pins(self, fault: Fault, routes: list[Route], cities: list[City]) -> Iterator[str]:
        for kind, number in fault.items:
            if kind == "panel" and getattr(self.content.map, key := ("cartouche", "key")[number]):
                yield f'"{key}" under "map"'
            if kind == "name" and self.content.cities[number].label:
                name = self.content.cities[number].name
                yield Worded(f'the "label" of {name}', f"the side chosen for the name {name}")
        for route in (*routes, *filter(None, map(self.content.twin, routes))):
            for key in ("bend", "along"):
                # A pinned square is no more crowded for it, and no more turned.
                if getattr(route, key) is not None and fault.kind not in ("crowding", "turned"):
                    yield joined("the ", Worded(f'"{key}"', key.capitalize()), f" of {route.name}")
        for city in () if self.layout.projection.picture else cities:
            if city.spot:
                yield Worded(
                    f'the "across" and "down" of {city.name}',
                    f"that {city.name} is held where it was put",
                )
            elif city.pin:
                yield Worded(f'the "pin" of {city.name}', f"that {city.name} keeps its true place")
