"""Tiles to lay and pieces to place."""

from generator.artwork.print_job import PrintJob
from generator.drawing.scene import Page, Paint, Rect, Shape
from generator.games.colonists.print.element_styles import ElementStyles
from generator.games.colonists.print.land_view import LandView
from generator.games.colonists.records.position import PositionFile, write_pieces
from generator.games.colonists.rules.colony import Colony, Settlement, Tower
from generator.games.colonists.rules.content import Content
from generator.games.colonists.rules.kit import kit_for
from generator.games.colonists.rules.land import Spot, spot_name
from generator.games.colonists.rules.numbers import NUMBERS, PLAYERS
from generator.source.json_types import Json, JsonObject
from generator.source.models import require
from generator.source.names import fold_name
from generator.source.problems import Problem
from generator.source.values import LocatedMap
from generator.widgets.forms import typed
from generator.widgets.screens import ClickablePicture, hotspot, without_remedy

_PITCH = 50.0


class ColonyScore:
    """The Score view. Clicks move pieces as the rules' own Colony does, and the referee judges."""

    def __init__(self, content: Content, job: PrintJob) -> None:
        self.content, self.job = content, job
        self._styles, self._brick = ElementStyles(content, job.theme), content.rules.brick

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

    def opened(self, root: LocatedMap, colony: Colony) -> Json:
        file = require(PositionFile, root)
        written = file.model_dump(mode="json", exclude={"format"}, exclude_none=True)
        written["tiles"] = [["." if n is None else n for n in line] for line in file.tiles]
        written["colours"] = [self.content.colour_names.find(colour) for colour in file.colours]
        return written

    def changed(self, written: Json, colony: Colony, action: Json) -> Json:
        players, seat = written["players"], action.get("seat", 0)
        match action["do"]:
            case "place":
                x, y = action["at"]
                self._use_tool(colony, colony.settlements[seat], action["tool"], (x, y))
                written |= write_pieces(colony)
            case "add player":
                taken = [fold_name(player["name"]) for player in players]
                players += [
                    {"name": c, "domes": [], "towers": []}
                    for c in self.content.towers
                    if fold_name(c) not in taken
                ][:1]
            case "remove player" if len(players) > PLAYERS.start:
                del players[seat]
            case "rename":
                players[seat]["name"] = action["name"]
            case "set" if action["key"] in ("piecepacks", "target"):
                written[action["key"]] = typed(action["text"])
            case "set":
                words = filter(None, map(str.strip, action["text"].split(",")))
                written["colours"] = [self.content.colour_names.find(w) or w for w in words]
        return written

    def _use_tool(self, colony: Colony, own: Settlement, tool: str, spot: Spot) -> None:
        """Do as the click asks, legal or not: the referee then says what is wrong."""
        kind, _, detail = tool.partition(":")
        if kind == "tile":
            colony.land.lay(spot, int(detail))
        elif kind == "tower":
            colony.add_tower(own, Tower(spot, detail))
        elif kind == "upgrade":
            if basic := [tower for tower in own.towers if tower.at == spot and not tower.upgraded]:
                own.upgrade(basic[0])
        elif kind == "dome":
            colony.add_dome(own, spot)
        elif kind == "pawn":
            colony.move_pawn(own, spot)
        else:
            took_a_piece = any(colony.take_off(each, spot) for each in (own, *colony.settlements))
            if not took_a_piece and len(colony.land.tiles) > 1:
                colony.land.tiles.pop(spot, None)

    def table(self, colony: Colony, highlight: str | None) -> ClickablePicture:
        land, tiles = colony.land, colony.land.tiles
        near: set[Spot] = {*tiles, *(other for spot in tiles for other in land.around(spot))} or {
            (0, 0)
        }
        places = sorted(near, key=lambda spot: spot[::-1])
        view = LandView(tiles, self._brick, _PITCH, places)
        dashed = Paint(stroke=self.job.theme.colours.gold, width=0.4, dash=(2, 2))
        shapes: list[Shape] = [
            Rect(view.cell(spot).grown(-2), dashed, 2) for spot in places if spot not in tiles
        ]
        shapes += [
            *view.tiles(self.job.theme),
            *view.pieces(colony, self._styles),
        ]
        spots = [
            hotspot(
                view.cell(spot),
                spot_name(spot) + (f", tile {tiles[spot]}" if spot in tiles else ", no tile"),
                do="place",
                at=list(spot),
            )
            for spot in places
        ]
        return ClickablePicture(Page(view.box.width, view.box.height, shapes), spots)

    def reworded(self, problem: Problem) -> Problem:
        return without_remedy(problem) if problem.rule == "setup.order" else problem

    def controls(self, written: Json, colony: Colony) -> JsonObject:
        towers = self._styles.towers
        tools = {
            "Lay a tile": [{"tool": f"tile:{n}", "label": str(n)} for n in NUMBERS],
            "Build a tower": [
                {"tool": f"tower:{c}", "label": c, "colour": towers[c].colour}
                for c in written.get("colours", ())
            ],
            "Or": [{"tool": tool, "label": tool} for tool in ("upgrade", "dome", "pawn", "remove")],
        }
        settings = {
            "colours": ", ".join(written.get("colours", ())),
            "piecepacks": written.get("piecepacks"),
            "target": written.get("target", self.content.rules.target),
        }
        return {
            "colours": [towers[player.name].colour for player in colony.settlements],
            "tools": tools,
            "settings": settings,
            "names": list(towers),
            "hint": "Choose a player and a tool, then click a place.",
            "spare": len(colony.settlements) > PLAYERS.start,
            "room": len(colony.settlements) < self.content.player_counts[-1],
        }
