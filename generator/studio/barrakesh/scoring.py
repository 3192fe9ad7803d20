"""Squares to click and goals to tick."""

from generator.components.barrakesh.picture import overlay
from generator.components.pyramids import liveries
from generator.games.barrakesh.content import PLAYERS, Route
from generator.games.barrakesh.network import Network
from generator.games.barrakesh.notation import square_name
from generator.games.barrakesh.scoring import Holding
from generator.games.verdicts import Verdict
from generator.source.names import fold
from generator.source.values import Mapping, entries
from generator.studio.barrakesh.board import Board
from generator.studio.desk import Json, Scene, hotspot
from generator.studio.forms import typed

_NAMES = ("Red", "Blue", "Green", "Yellow", "Black")


class Scorer:
    def __init__(self, board: Board) -> None:
        self._board, self.content = board, board.content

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
            for route, box in zip(self.content.routes, self._board.survey.plan.squares, strict=True)
        ]
        return Scene(
            overlay(
                self.content, self._board.survey, holdings, glowing, marked, self._board.order.theme
            ),
            spots,
        )

    def controls(self, position: Json, verdict: Verdict) -> Json:
        names = [player.name for player in verdict.players]
        holders = {
            goal: seat
            for seat, holding in enumerate(verdict._layout or [])
            for goal in holding.goals
        }
        return {
            "colours": [livery.colour for livery in liveries(names, self._board.order.theme)],
            "goals": [
                {"name": goal.name, "points": goal.points, "holder": holders.get(goal)}
                for goal in self.content.goals
            ],
            "hint": "Choose a player, then click their squares and tick their goals.",
            "spare": len(names) > PLAYERS.start,
            "room": len(names) < PLAYERS.stop - 1,
        }
