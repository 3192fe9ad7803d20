"""A map as tables, and the edits that typing and dragging make."""

from generator.games.barrakesh.pack.columns import ROUTES, SPREADSHEET_LISTS
from generator.games.barrakesh.screens.board import MapBoard
from generator.games.barrakesh.screens.dragging import dropped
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
            # The last columns are optional, so a row may stop short of them.
            cells = [*request["cells"], *[""] * (len(columns) - len(request["cells"]))]
            values = {name: typed(text) for name, text in zip(columns, cells, strict=True)}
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
            at = request["x"], request["y"]
            return dropped(self.content, self._board.layout, request["drag"], index, at)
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
        # A city that is given new coordinates leaves the spot that it was dragged to.
        moved = key == "cities" and path[0] in ("lat", "lon", "x", "y")
        spot = [name for name in ("across", "down") if moved and name in pack.root[key][index]]
        return [
            Edit((key, index, *path), value),
            *(Edit((key, index, name)) for name in spot),
            *(Edit(use, value) for use in uses if path == ("name",)),
        ]


def _mentions(root: LocatedMap, city: str) -> list[tuple[str, int, str, int]]:
    return [
        (key, number, "between", end)
        for key in ("routes", "goals")
        for number, entry in enumerate(root.get(key, ()))
        for end in (0, 1)
        if fold_name(cell(entry, "between", end)) == city
    ]
