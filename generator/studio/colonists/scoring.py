"""Tiles to lay and pieces to place."""

from generator.components.colonists.dress import Dress
from generator.components.colonists.land import LandView
from generator.components.component import Order
from generator.drawing.scene import Page, Paint, Rect, Shape
from generator.games.colonists.colony import Colony
from generator.games.colonists.content import NUMBERS, PLAYERS, Content
from generator.games.colonists.kit import kit_for
from generator.games.colonists.land import Land, Spot, spelt, tiles_from
from generator.games.colonists.position import PositionFile
from generator.games.verdicts import Verdict
from generator.source.models import require
from generator.source.names import fold
from generator.source.values import Mapping
from generator.studio.desk import Json, Scene, hotspot
from generator.studio.forms import typed

_PITCH = 50.0


class Scorer:
    def __init__(self, content: Content, order: Order) -> None:
        self.content, self.order = content, order
        self._dress, self._brick = Dress(content, order.theme), content.rules.brick

    def new_position(self) -> Json:
        kit = kit_for(self.content, 2)
        return {
            "game": "colonists",
            "colours": list(self.content.towers),
            "piecepacks": kit.piecepacks,
            "target": self.content.rules.target,
            "tiles": [[0]],
            "players": [{"name": name, "domes": [], "towers": []} for name in kit.players],
        }

    def opened(self, root: Mapping, verdict: Verdict) -> Json:
        written = require(PositionFile, root)
        position = written.model_dump(mode="json", exclude={"format"}, exclude_none=True)
        position["tiles"] = [["." if n is None else n for n in line] for line in written.tiles]
        position["colours"] = [self.content.colour_names.find(colour) for colour in written.colours]
        return position

    def changed(self, position: Json, action: Json) -> Json:
        players, seat = position["players"], action.get("seat", 0)
        match action["do"]:
            case "place":
                self._use_tool(position, players[seat], action["tool"], action["at"])
            case "add player":
                taken = [fold(player["name"]) for player in players]
                players += [
                    {"name": c, "domes": [], "towers": []}
                    for c in self.content.towers
                    if fold(c) not in taken
                ][:1]
            case "remove player" if len(players) > PLAYERS.start:
                del players[seat]
            case "rename":
                players[seat]["name"] = action["name"]
            case "set" if action["key"] in ("piecepacks", "target"):
                position[action["key"]] = typed(action["text"])
            case "set":
                words = filter(None, map(str.strip, action["text"].split(",")))
                position["colours"] = [self.content.colour_names.find(w) or w for w in words]
        return position

    def _use_tool(self, position: Json, player: Json, tool: str, at: list[int]) -> None:
        tiles = tiles_from([None if n == "." else n for n in line] for line in position["tiles"])
        kind, _, detail = tool.partition(":")
        spot = at[0], at[1]
        if kind == "tile":
            tiles[spot] = int(detail)
        elif kind == "tower":
            player["towers"].append({"at": at, "colour": detail, "upgraded": False})
        elif kind == "upgrade":
            for tower in [t for t in player["towers"] if t["at"] == at and not t["upgraded"]][:1]:
                tower["upgraded"] = True
        elif kind == "dome":
            player["domes"].append(at)
        elif kind == "pawn":
            player["pawn"] = at
        elif not _take_off(position["players"], player, at) and len(tiles) > 1:
            tiles.pop(spot, None)
        # A position's places count from its top left, which a new tile may move.
        (left, top), position["tiles"] = Land(tiles, self._brick).rows()
        for each in position["players"]:
            for place in (
                *each["domes"],
                *(tower["at"] for tower in each["towers"]),
                *filter(None, [each.get("pawn")]),
            ):
                place[:] = place[0] - left, place[1] - top

    def table(self, verdict: Verdict, lit: str | None) -> Scene:
        colony: Colony | None = verdict._layout
        tiles = colony.land.tiles if colony else {}
        land = Land(tiles, self._brick)
        near: set[Spot] = {*tiles, *(other for spot in tiles for other in land.around(spot))} or {
            (0, 0)
        }
        places = sorted(near, key=lambda spot: spot[::-1])
        view = LandView(tiles, self._brick, _PITCH, places)
        dashed = Paint(stroke=self.order.theme.colours.gold, width=0.4, dash=(2, 2))
        shapes: list[Shape] = [
            Rect(view.cell(spot).grown(-2), dashed, 2) for spot in places if spot not in tiles
        ]
        shapes += [
            *view.tiles(self.order.theme),
            *(view.pieces(colony, self._dress) if colony else ()),
        ]
        spots = [
            hotspot(
                view.cell(spot),
                spelt(spot) + (f", tile {tiles[spot]}" if spot in tiles else ", no tile"),
                do="place",
                at=list(spot),
            )
            for spot in places
        ]
        return Scene(Page(view.box.width, view.box.height, shapes), spots)

    def controls(self, position: Json, verdict: Verdict) -> Json:
        towers = self._dress.towers
        tools = {
            "Lay a tile": [{"tool": f"tile:{n}", "label": str(n)} for n in NUMBERS],
            "Build a tower": [
                {"tool": f"tower:{c}", "label": c, "colour": towers[c].colour}
                for c in position.get("colours", ())
            ],
            "Or": [{"tool": tool, "label": tool} for tool in ("upgrade", "dome", "pawn", "remove")],
        }
        settings = {
            "colours": ", ".join(position.get("colours", ())),
            "piecepacks": position.get("piecepacks"),
            "target": position.get("target", self.content.rules.target),
        }
        return {
            "colours": [towers[player.name].colour for player in verdict.players],
            "tools": tools,
            "settings": settings,
            "names": list(towers),
            "hint": "Choose a player and a tool, then click a place.",
            "spare": len(verdict.players) > PLAYERS.start,
            "room": len(verdict.players) < self.content.table_sizes[-1],
        }


def _take_off(players: list[Json], first: Json, at: list[int]) -> bool:
    """Remove one piece from a place, the chosen player's if they have one there."""
    for player in (first, *players):
        for pieces, found in (
            (player["towers"], [t for t in player["towers"] if t["at"] == at]),
            (player["domes"], [at] * (at in player["domes"])),
        ):
            if found:
                pieces.remove(found[-1])
                return True
        if player.get("pawn") == at:
            del player["pawn"]
            return True
    return False
