"""Squares to click and goals to tick."""

from generator.artwork.pyramids import player_colours
from generator.games.barrakesh.print.position_image import overlay
from generator.games.barrakesh.records.notation import goal_name, square_name
from generator.games.barrakesh.rules.content import PLAYERS, Route
from generator.games.barrakesh.rules.network import Network
from generator.games.barrakesh.rules.scoring import Holdings
from generator.games.barrakesh.screens.board import MapBoard
from generator.source.json_types import Json, JsonObject
from generator.source.names import fold_name
from generator.source.problems import Problem
from generator.source.values import LocatedMap, entries
from generator.widgets.forms import typed
from generator.widgets.screens import ClickablePicture, hotspot, without_remedy

_NAMES = ("Red", "Blue", "Green", "Yellow", "Black")


class MapScore:
    """The Score view of a map."""

    def __init__(self, board: MapBoard) -> None:
        self._board, self.content = board, board.content

    def new_position(self) -> Json:
        return {
            "game": "barrakesh",
            "players": [{"name": name, "routes": [], "goals": []} for name in _NAMES[:2]],
        }

    def opened(self, root: LocatedMap, holdings: Holdings) -> Json:
        players = [
            {
                "name": holding.name,
                "routes": [square_name(route, self.content) for route in holding.routes],
                "goals": [goal_name(goal, self.content) for goal in holding.goals],
                **(
                    {"unplayed": {size: typed(n) for size, n in entry["unplayed"].items()}}
                    if isinstance(entry.get("unplayed"), LocatedMap)
                    else {}
                ),
            }
            for holding, entry in zip(holdings, entries(root, "players"), strict=True)
        ]
        return {"game": "barrakesh", "players": players}

    def changed(self, written: Json, holdings: Holdings, action: Json) -> Json:
        players, seat = written["players"], action.get("seat", 0)
        match action["do"]:
            case "square":
                self._toggle_square(
                    players, seat, self.content.routes[action["index"]], action.get("holder")
                )
            case "goal":
                name = goal_name(self.content.goals[action["index"]], self.content)
                had = name in players[seat]["goals"]
                for player in players:
                    player["goals"] = [goal for goal in player["goals"] if goal != name]
                if not had:
                    players[seat]["goals"].append(name)
            case "add player" if len(players) < PLAYERS[-1]:
                taken = [fold_name(player["name"]) for player in players]
                players.append(
                    {
                        "name": next(n for n in _NAMES if fold_name(n) not in taken),
                        "routes": [],
                        "goals": [],
                    }
                )
            case "remove player" if len(players) > PLAYERS.start:
                del players[seat]
            case "rename":
                players[seat]["name"] = action["name"]
        return written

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

    def table(self, holdings: Holdings, highlight: str | None) -> ClickablePicture:
        holders = {route: seat for seat, holding in enumerate(holdings) for route in holding.routes}
        glowing: list[Route] = []
        for holding in holdings:
            network = Network(holding.routes)
            journeys = [
                network.cheapest(goal.a, goal.b) for goal in holding.goals if goal.name == highlight
            ]
            glowing += (
                route
                for found in (journeys if highlight else [network.cheapest_loop()])
                if found
                for route in found.routes
            )
        marked = [
            city
            for goal in self.content.goals
            if goal.name == highlight
            for city in (goal.a, goal.b)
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
            for route, box in zip(self.content.routes, self._board.layout.plan.squares, strict=True)
        ]
        return ClickablePicture(
            overlay(
                self.content, self._board.layout, holdings, glowing, marked, self._board.job.theme
            ),
            spots,
        )

    def reworded(self, problem: Problem) -> Problem:
        return without_remedy(problem) if problem.rule == "setup.keep" else problem

    def controls(self, written: Json, holdings: Holdings) -> JsonObject:
        names = [holding.name for holding in holdings]
        holders = {goal: seat for seat, holding in enumerate(holdings) for goal in holding.goals}
        return {
            "colours": [
                player_colour.colour
                for player_colour in player_colours(names, self._board.job.theme)
            ],
            "goals": [
                {"name": goal.name, "points": goal.points, "holder": holders.get(goal)}
                for goal in self.content.goals
            ],
            "hint": "Choose a player, then click their squares and tick their goals.",
            "spare": len(names) > PLAYERS.start,
            "room": len(names) < PLAYERS[-1],
        }
