"""The objects of a Tabletop Simulator save."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.drawing.geometry import INCH, Box, Point
from generator.source.json_types import JsonObject

MOST_CARDS = (10, 7)
MOST_PIXELS = 4096
# A custom board's picture is taken to reach this many local units from its middle to its top.
_BOARD_REACH = 8.0


class FaceSheet(NamedTuple):
    """One picture of many cards."""

    url: str
    columns: int
    rows: int
    names: Sequence[str]


def _transform(x: float, z: float, scale: float = 1, face_down: bool = False) -> dict[str, float]:
    position = {"posX": round(x, 3), "posY": 1.5, "posZ": round(z, 3)}
    rotation = {"rotX": 0, "rotY": 180, "rotZ": 180 if face_down else 0}
    return position | rotation | {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}


def deck(
    name: str, sheets: Sequence[FaceSheet], back_url: str, piece: Box, first_key: int, at: Point
) -> JsonObject:
    """Make a deck. Backs hide the cards in hand, so every slot of a sheet is free for a face."""
    custom = {
        str(key): {
            "FaceURL": sheet.url,
            "BackURL": back_url,
            "NumWidth": sheet.columns,
            "NumHeight": sheet.rows,
            "BackIsHidden": True,
            "UniqueBack": False,
        }
        for key, sheet in enumerate(sheets, first_key)
    }
    common = {
        "Transform": _transform(*at, face_down=True),
        "SidewaysCard": piece.width > piece.height,
    }
    cards = [
        {
            "Name": "Card",
            "Nickname": face,
            "CardID": key * 100 + slot,
            "CustomDeck": {str(key): custom[str(key)]},
            **common,
        }
        for key, sheet in enumerate(sheets, first_key)
        for slot, face in enumerate(sheet.names)
    ]
    ids = [card["CardID"] for card in cards]
    return {
        "Name": "DeckCustom",
        "Nickname": name,
        "DeckIDs": ids,
        "CustomDeck": custom,
        "ContainedObjects": cards,
        **common,
    }


def board(name: str, url: str, box: Box, spots: Sequence[Point]) -> JsonObject:
    """Make a board with a snap point at each spot. Local x runs left, and a unit is an inch."""
    unit = 2 * _BOARD_REACH / box.height
    points = [
        {
            "Position": {
                "x": round((box.centre[0] - x) * unit, 4),
                "y": 0.6,
                "z": round((y - box.centre[1]) * unit, 4),
            }
        }
        for x, y in spots
    ]
    return {
        "Name": "Custom_Board",
        "Nickname": name,
        "Transform": _transform(0, 0, 1 / unit / INCH) | {"posY": 1},
        "Locked": True,
        "CustomImage": {
            "ImageURL": url,
            "ImageSecondaryURL": "",
            "ImageScalar": 1,
            "WidthScale": round(box.width / box.height, 6),
        },
        "AttachedSnapPoints": points,
    }


def saved_game(title: str, objects: Sequence[JsonObject]) -> JsonObject:
    """Put objects on a table, as the contents of a save file."""
    numbered = [{"GUID": f"{number:06x}", **each} for number, each in enumerate(objects, 1)]
    return {
        "SaveName": title,
        "GameMode": title,
        "Table": "Table_RPG",
        "Sky": "Sky_Museum",
        "ObjectStates": numbered,
    }
