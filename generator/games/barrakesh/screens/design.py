"""A map as tables, and the edits that typing and dragging make."""

import math

from generator.games.barrakesh.pack.columns import ROUTES, SPREADSHEET_LISTS
from generator.games.barrakesh.pack.keys import LABEL_SIDES
from generator.games.barrakesh.screens.board import MapBoard
from generator.source.editing import END, Edit
from generator.source.json_types import Json, JsonObject
from generator.source.names import fold_name
from generator.source.values import LocatedMap
from generator.widgets.forms import cell, refusal, row, typed
from generator.widgets.screens import EditedPack


class MapDesign:
    """The Design view of a map."""

    def __init__(self, board: MapBoard) -> None:
        self._board, self.content = board, board.content

    def _columns(self) -> dict[str, dict[str, tuple[str | int, ...]]]:
        unused = ("x", "y") if self.content.geographic else ("lat", "lon")
        return {
            form.key: {name: form.path(name) for name in form.columns if name not in unused}
            for form in SPREADSHEET_LISTS
        }

    def forms(self, pack: EditedPack) -> list[JsonObject]:
        return [
            {
                "title": key.capitalize(),
                "key": key,
                "spreadsheet": (file := pack.spreadsheet_with(key)) and file.name,
                "columns": list(columns),
                "rows": [
                    row(pack, (key, index), (cell(entry, *path) for path in columns.values()))
                    for index, entry in enumerate(pack.root[key])
                ],
            }
            for key, columns in self._columns().items()
            if isinstance(pack.root.get(key), list)
        ]

    def edits(self, pack: EditedPack, request: Json) -> list[Edit]:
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
        names = [fold_name(cell(entry, "name")) for entry in pack.root.get("cities", ())]
        # Where two cities share a name, its routes stay with the one that keeps it.
        alone = key == "cities" and names[index] and names.count(names[index]) == 1
        uses = _mentions(pack.root, names[index]) if alone else []
        if request["do"] == "remove":
            return [
                *(Edit(entry) for entry in dict.fromkeys(use[:2] for use in reversed(uses))),
                Edit((key, index)),
            ]
        path, text = list(self._columns()[key].values())[request["column"]], request["text"].strip()
        value = text if path[0] in ("name", "between") else typed(text)
        if path == ("name",) and fold_name(text) in ("", *names[:index], *names[index + 1 :]):
            raise refusal("a city needs a name that no other city has")
        return [
            Edit((key, index, *path), value),
            *(Edit(use, value) for use in uses if path == ("name",)),
        ]

    def _dropped(self, kind: str, index: int, x: float, y: float) -> JsonObject:
        """Work out the keys that put a thing where it was let go."""
        found = self._board.layout
        area, cities = found.input.area, found.plan.cities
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
            eighths = (
                math.atan2(cities[index][1] - y, x - cities[index][0]) / math.tau * len(LABEL_SIDES)
            )
            return {"label": LABEL_SIDES[round(eighths) % len(LABEL_SIDES)]}
        link = found.input.links[index]
        (ax, ay), (bx, by) = cities[link.a], cities[link.b]
        dx, dy = bx + link.laps * area.width - ax, by - ay
        x = min((x, x + link.laps * area.width), key=lambda each: abs(each - ax - dx / 2))
        squared = dx * dx + dy * dy or 1
        along = min(0.9, max(0.1, ((x - ax) * dx + (y - ay) * dy) / squared))
        bend = ((x - ax) * dy - (y - ay) * dx) / squared / (4 * along * (1 - along))
        return {"along": round(along, 2), "bend": round(min(1, max(-1, bend)), 2)}


def _mentions(root: LocatedMap, city: str) -> list[tuple[str, int, str, int]]:
    return [
        (key, number, "between", end)
        for key in ("routes", "goals")
        for number, entry in enumerate(root.get(key, ()))
        for end in (0, 1)
        if fold_name(cell(entry, "between", end)) == city
    ]
