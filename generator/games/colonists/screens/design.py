"""The cards and costs as tables, and the edits that typing in them makes."""

from generator.games.colonists.rules.content import Content
from generator.games.colonists.rules.numbers import QUARTERS
from generator.source.editing import END, Edit
from generator.source.json_types import Json, JsonObject
from generator.source.names import fold_name
from generator.source.values import section
from generator.widgets.forms import cell, refusal, row, typed
from generator.widgets.screens import EditedPack

_ANY_ELEMENT = ("any", "max_cards")


class DeckDesign:
    """The Design view of a deck and its costs."""

    def __init__(self, content: Content) -> None:
        self.content = content

    def forms(self, pack: EditedPack) -> list[JsonObject]:
        root, elements = pack.root, self.content.elements
        buildings = section(root, "buildings")
        towers = section(buildings, "towers")
        cards = [
            row(
                pack,
                ("cards", index),
                (
                    "/".join(cell(entry, "shows", n) for n in range(QUARTERS)).strip("/"),
                    cell(entry, "count"),
                ),
            )
            for index, entry in enumerate(
                root["cards"] if isinstance(root.get("cards"), list) else ()
            )
        ]
        ground = [
            row(
                pack,
                ("buildings", name),
                (name, *(cell(buildings, name, key) for key in _ANY_ELEMENT)),
                False,
            )
            for name in ("dome", "territory")
            if name in buildings
        ]
        costs = [
            row(
                pack,
                ("buildings", "towers", key),
                (written, *(cell(towers, key, fold_name(e)) for e in elements)),
            )
            for key, (written, _) in towers.written.items()
        ]
        return [
            {"title": "Cards", "key": "cards", "columns": ["shows", "count"], "rows": cards},
            {
                "title": "Domes and territory",
                "columns": ["building", *_ANY_ELEMENT],
                "rows": ground,
                "named": True,
            },
            {
                "title": "Towers",
                "key": "towers",
                "columns": ["colour", *elements],
                "rows": costs,
                "named": True,
            },
        ]

    def edits(self, pack: EditedPack, request: Json) -> list[Edit]:
        elements = self.content.elements
        if request["do"] == "add":
            first, *rest = request["cells"]
            if request["key"] == "cards":
                return [
                    Edit(("cards", END), {"shows": _shows(first), "count": typed(rest[0]) or 1})
                ]
            if fold_name(first) in ("", *section(section(pack.root, "buildings"), "towers")):
                raise refusal("a new tower needs a colour that no other tower has")
            cost = {
                element: typed(text)
                for element, text in zip(elements, rest, strict=True)
                if text.strip()
            }
            return [Edit(("buildings", "towers", first.strip()), cost)]
        path = tuple(request["path"])
        if request["do"] == "remove":
            return [Edit(path)]
        column, text = request["column"], request["text"]
        if path[0] == "cards":
            return [
                Edit((*path, "count"), typed(text))
                if column
                else Edit((*path, "shows"), _shows(text))
            ]
        return [
            Edit((*path, (elements if "towers" in path else _ANY_ELEMENT)[column - 1]), typed(text))
        ]


def _shows(text: str) -> list[str]:
    return [word.strip() for word in text.split("/")]
