"""Barrakesh Express in the studio: squares to click, and a map to drag."""

import math
from functools import cached_property
from typing import Any

from generator.api.drafting import Draft
from generator.components.barrakesh import board
from generator.components.barrakesh.picture import overlay
from generator.components.barrakesh.survey import CITY_RADIUS, Survey, sketch, survey
from generator.components.component import Order
from generator.components.pyramids import liveries
from generator.drawing.geometry import Box
from generator.games.barrakesh.columns import ROUTES, TABLES
from generator.games.barrakesh.content import PLAYERS, Content, Route
from generator.games.barrakesh.network import Network
from generator.games.barrakesh.notation import square_name
from generator.games.barrakesh.schema import SIDES
from generator.games.barrakesh.scoring import Holding
from generator.games.verdicts import Verdict
from generator.source.editing import END, Edit
from generator.source.names import fold
from generator.source.values import Mapping, entries
from generator.studio.desk import Json, Scene, cell, hotspot, row, typed

_NAMES = ("Red", "Blue", "Green", "Yellow", "Black")


class BarrakeshDesk:
    def __init__(self, content: Content, order: Order, earlier: object = None) -> None:
        self.content, self.order = content, order
        self._earlier: Survey | None = vars(earlier).get("_survey") if earlier else None

    @cached_property
    def _survey(self) -> Survey:
        return survey(self.content, self.order)

    def board(self, provisional: bool) -> Scene:
        content = self.content
        found = (
            sketch(content, self.order, self._earlier)
            if provisional and "_survey" not in vars(self)
            else self._survey
        )
        plan, side = found.plan, 2 * CITY_RADIUS + 2
        spots = [
            hotspot(box, route.name, drag="square", path=["routes", route.index])
            for route, box in zip(content.routes, plan.squares, strict=True)
        ]
        for index, city in enumerate(content.cities):
            spots.append(
                hotspot(
                    plan.names[index], f"The name {city.name}", drag="name", path=["cities", index]
                )
            )
            spots.append(
                hotspot(
                    Box.around(plan.cities[index], side, side),
                    city.name,
                    drag="city",
                    path=["cities", index],
                )
            )
        page = board.board_page(content, found, self.order)
        return Scene(page, spots, [problem.message for problem in board.collisions(content, found)])

    # Scoring

    def new_position(self) -> Json:
        return {
            "game": "barrakesh",
            "players": [{"name": name, "routes": [], "goals": []} for name in _NAMES[:2]],
        }

    def opened(self, root: Mapping, verdict: Verdict) -> Json:
        players = [
            {
                "name": holding.name,
                "routes": [square_name(route, self.content) for route in holding.routes],
                "goals": [goal.name for goal in holding.goals],
                **(
                    {"unplayed": {size: typed(n) for size, n in entry["unplayed"].items()}}
                    if isinstance(entry.get("unplayed"), Mapping)
                    else {}
                ),
            }
            for holding, entry in zip(verdict._layout, entries(root, "players"), strict=True)
        ]
        return {"game": "barrakesh", "players": players}

    def changed(self, position: Json, action: Json) -> Json:
        players, seat = position["players"], action.get("seat", 0)
        match action["do"]:
            case "square":
                self._toggle_square(
                    players, seat, self.content.routes[action["index"]], action.get("holder")
                )
            case "goal":
                name = self.content.goals[action["index"]].name
                had = name in players[seat]["goals"]
                for player in players:
                    player["goals"] = [goal for goal in player["goals"] if goal != name]
                players[seat]["goals"] += [name] * (not had)
            case "add player" if len(players) < PLAYERS.stop - 1:
                taken = [fold(player["name"]) for player in players]
                players.append(
                    {
                        "name": next(n for n in _NAMES if fold(n) not in taken),
                        "routes": [],
                        "goals": [],
                    }
                )
            case "remove player" if len(players) > PLAYERS.start:
                del players[seat]
            case "rename":
                players[seat]["name"] = action["name"]
        return position

    def _toggle_square(
        self, players: list[Json], seat: int, route: Route, holder: int | None
    ) -> None:
        name = square_name(route, self.content)
        if holder is not None:
            players[holder]["routes"].remove(name)
            players[holder].pop("unplayed", None)
        if holder != seat:
            players[seat]["routes"].append(name)
            players[seat].pop("unplayed", None)

    def table(self, verdict: Verdict, lit: str | None) -> Scene:
        holdings: list[Holding] = verdict._layout or []
        holders = {route: seat for seat, holding in enumerate(holdings) for route in holding.routes}
        glowing: list[Route] = []
        for holding in holdings:
            network = Network(holding.routes)
            journeys = [
                network.cheapest(goal.a, goal.b) for goal in holding.goals if goal.name == lit
            ]
            glowing += (
                route
                for found in (journeys if lit else [network.cheapest_loop()])
                if found
                for route in found.routes
            )
        marked = [
            city for goal in self.content.goals if goal.name == lit for city in (goal.a, goal.b)
        ]
        spots = [
            hotspot(
                box,
                route.name
                + (f", held by {holdings[holders[route]].name}" if route in holders else ""),
                do="square",
                index=route.index,
                holder=holders.get(route),
            )
            for route, box in zip(self.content.routes, self._survey.plan.squares, strict=True)
        ]
        return Scene(
            overlay(self.content, self._survey, holdings, glowing, marked, self.order.theme), spots
        )

    def controls(self, position: Json, verdict: Verdict) -> Json:
        names = [player.name for player in verdict.players]
        holders = {
            goal: seat
            for seat, holding in enumerate(verdict._layout or [])
            for goal in holding.goals
        }
        return {
            "colours": [livery.colour for livery in liveries(names, self.order.theme)],
            "goals": [
                {"name": goal.name, "points": goal.points, "holder": holders.get(goal)}
                for goal in self.content.goals
            ],
            "hint": "Choose a player, then click their squares and tick their goals.",
            "room": len(names) < PLAYERS.stop - 1,
        }

    # Designing

    def _columns(self) -> dict[str, dict[str, tuple[str | int, ...]]]:
        unused = ("x", "y") if self.content.geographic else ("lat", "lon")
        return {
            form.key: {name: form.path(name) for name in form.columns if name not in unused}
            for form in TABLES
        }

    def forms(self, draft: Draft) -> list[Json]:
        return [
            {
                "title": key.capitalize(),
                "key": key,
                "spreadsheet": (file := draft.table_with(key)) and file.name,
                "columns": list(columns),
                "rows": [
                    row(draft, (key, index), (cell(entry, *path) for path in columns.values()))
                    for index, entry in enumerate(draft.root[key])
                ],
            }
            for key, columns in self._columns().items()
            if isinstance(draft.root.get(key), list)
        ]

    def edits(self, draft: Draft, request: Json) -> list[Edit]:
        if request["do"] == "add":
            columns = self._columns()[request["key"]]
            values = {
                name: typed(text) for name, text in zip(columns, request["cells"], strict=True)
            }
            ends = (
                {"between": [values.pop(end) or "" for end in ROUTES.nested]}
                if "from" in values
                else {}
            )
            return [
                Edit(
                    (request["key"], END), ends | {k: v for k, v in values.items() if v is not None}
                )
            ]
        key, index = request["path"]
        if request["do"] == "drag":
            return [
                Edit((key, index, name), value)
                for name, value in self._dropped(
                    request["drag"], index, request["x"], request["y"]
                ).items()
            ]
        name = cell(draft.root[key][index], "name")
        uses = [
            (other, number, "between", end)
            for other in ("routes", "goals")
            for number, entry in enumerate(draft.root.get(other, ()))
            for end in (0, 1)
            if name and fold(cell(entry, "between", end)) == fold(name)
        ]
        if request["do"] == "remove":
            return [
                *(Edit(entry) for entry in dict.fromkeys(use[:2] for use in reversed(uses))),
                Edit((key, index)),
            ]
        path, value = list(self._columns()[key].values())[request["column"]], typed(request["text"])
        if path[0] in ("name", "between"):
            value = request["text"].strip()
        return [
            Edit((key, index, *path), value),
            *(Edit(use, value) for use in uses if path == ("name",)),
        ]

    def _dropped(self, kind: str, index: int, x: float, y: float) -> dict[str, Any]:
        """The keys that put a thing where it was let go."""
        found = self._survey
        area, cities = found.brief.area, found.plan.cities
        x, y = min(max(x, area.x), area.right - 0.2), min(max(y, area.y), area.bottom)
        if kind == "city":
            return dict(
                zip(
                    list(self._columns()["cities"])[1:3],
                    found.projection.place((x, y)),
                    strict=True,
                )
            )
        if kind == "name":
            eighths = math.atan2(cities[index][1] - y, x - cities[index][0]) / math.tau * len(SIDES)
            return {"label": SIDES[round(eighths) % len(SIDES)]}
        link = found.brief.links[index]
        (ax, ay), (bx, by) = cities[link.a], cities[link.b]
        dx, dy = bx + link.laps * area.width - ax, by - ay
        x = min((x, x + link.laps * area.width), key=lambda each: abs(each - ax - dx / 2))
        squared = dx * dx + dy * dy or 1
        along = min(0.9, max(0.1, ((x - ax) * dx + (y - ay) * dy) / squared))
        bend = ((x - ax) * dy - (y - ay) * dx) / squared / (4 * along * (1 - along))
        return {"along": round(along, 2), "bend": round(min(1, max(-1, bend)), 2)}
