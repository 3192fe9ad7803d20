"""The objects that a save can hold, before they have places or their files have addresses."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.drawing.colours import WHITE, channels
from generator.drawing.geometry import INCH, Box, Point
from generator.drawing.scene import Page
from generator.press.exports import contact_sheet, face_page
from generator.press.imposition import Side
from generator.source.json_types import JsonObject

CARD = (2.5, 3.5)
"""Room for a card, which the game sizes for itself."""
PLAIN, FIGURINE, DIE = 0, 1, 2
"""What the game takes a model for. A figurine rights itself when it is picked up."""

_MOST_CARDS = (10, 7)
# A board's picture is stretched over a local square of this side, whatever its proportions.
_BOARD_SIDE = 16.75
_BOARD_TOP = 0.592
# A board has a frame, and by one account is drawn up to 1.4 times as large on this table.
_BOARD_ROOM = 1.4
_RANDOM_ORDER, _CIRCLE = 2, 4


@dataclass(frozen=True, eq=False)
class Asset:
    """A picture or a model. In a save it is a placeholder for the file's address."""

    name: str
    source: Page | bytes


class Thing(NamedTuple):
    """An object on the table, such as a board, a deck or a model."""

    state: JsonObject
    """All of it but its GUID, its transform and its contents."""
    size: Point
    """The room that it needs on the table."""
    scale: tuple[float, float, float] = (1, 1, 1)
    lift: float = 0
    """How far its origin is above the table."""
    face_down: bool = False
    contents: Sequence["Thing"] = ()


class SnapPoint(NamedTuple):
    """An empty place on the table, to which things snap: any, or only those with the `tag`."""

    size: Point
    tag: str = ""


def tint(colour: str) -> JsonObject:
    """Write a colour as a save does."""
    return {key: round(value, 4) for key, value in zip("rgb", channels(colour), strict=True)}


def position(x: float, y: float, z: float) -> JsonObject:
    """Write a snap point."""
    return {"Position": {"x": round(x, 4), "y": round(y, 4), "z": round(z, 4)}}


def board(file: str, title: str, page: Page, spots: Sequence[Point]) -> Thing:
    """Make a board with a snap point at each spot. Its local x runs to the left."""
    points = [
        position(
            (0.5 - x / page.width) * _BOARD_SIDE, _BOARD_TOP, (y / page.height - 0.5) * _BOARD_SIDE
        )
        for x, y in spots
    ]
    state: JsonObject = {
        "Name": "Custom_Board",
        "Nickname": title,
        "Locked": True,
        "CustomImage": {
            "ImageURL": Asset(f"{file}.png", page),
            "ImageSecondaryURL": "",
            "ImageScalar": 1,
            "WidthScale": round(page.width / page.height, 6),
        },
        "AttachedSnapPoints": points,
    }
    scale = page.height / INCH / _BOARD_SIDE
    room = page.width / INCH * _BOARD_ROOM, page.height / INCH * _BOARD_ROOM
    return Thing(state, room, (scale, 1, scale))


class FaceSheet(NamedTuple):
    """One picture of many cards."""

    picture: Asset
    columns: int
    rows: int
    faces: Sequence[Side]


def sheets_for(cards: int) -> int:
    """Count the pictures that so many cards take."""
    return math.ceil(cards / math.prod(_MOST_CARDS))


def face_sheets(file: str, piece: Box, fronts: Sequence[Side]) -> list[FaceSheet]:
    """Put the fronts of a deck on as few pictures as the game allows."""
    sheets, most = [], _MOST_CARDS[0] * _MOST_CARDS[1]
    for number, start in enumerate(range(0, len(fronts), most), 1):
        faces = fronts[start : start + most]
        page, columns, rows = contact_sheet(faces, piece, _MOST_CARDS)
        picture = Asset(f"{file}-{number:02}.png", page)
        sheets.append(FaceSheet(picture, columns, rows, faces))
    return sheets


def back_picture(file: str, piece: Box, back: Side) -> Asset:
    """Make the picture of a deck's back."""
    return Asset(f"{file}-back.png", face_page(back, piece, stood_up=True))


def deck(
    title: str,
    sheets: Sequence[FaceSheet],
    back: Asset,
    wide: bool,
    first_key: int,
    is_round: bool = False,
    scale: float = 1,
) -> Thing:
    """Make a deck. Backs hide the cards in hand, so every slot of a sheet is free for a face."""
    custom = {
        str(key): {
            "FaceURL": sheet.picture,
            "BackURL": back,
            "NumWidth": sheet.columns,
            "NumHeight": sheet.rows,
            "BackIsHidden": True,
            "UniqueBack": False,
            **({"Type": _CIRCLE} if is_round else {}),
        }
        for key, sheet in enumerate(sheets, first_key)
    }
    cards: list[JsonObject] = [
        {
            "Name": "Card",
            "Nickname": face.name,
            "CardID": key * 100 + slot,
            "CustomDeck": {str(key): custom[str(key)]},
            "SidewaysCard": wide,
            "Hands": True,
            "HideWhenFaceDown": True,
        }
        for key, sheet in enumerate(sheets, first_key)
        for slot, face in enumerate(sheet.faces)
    ]
    state: JsonObject = {
        "Name": "DeckCustom",
        "Nickname": title,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": custom,
        "SidewaysCard": wide,
    }
    size, scales = (CARD[0] * scale, CARD[1] * scale), (scale, 1, scale)
    contents = [Thing(card, size, scales, face_down=True) for card in cards]
    # The game has no deck of one card.
    if len(cards) == 1:
        return contents[0]._replace(state=cards[0] | {"Name": "CardCustom"}, lift=0.6)
    return Thing(state, size, scales, lift=0.6, face_down=True, contents=contents)


def bag(title: str, contents: Sequence[Thing], colour: str) -> Thing:
    """Make a bag that gives up its contents at random."""
    state: JsonObject = {
        "Name": "Bag",
        "Nickname": title,
        "ColorDiffuse": tint(colour),
        "Bag": {"Order": _RANDOM_ORDER},
    }
    return Thing(state, (3, 3), lift=0.2, contents=contents)


def model(
    title: str,
    mesh: Asset,
    kind: int,
    colour: str = WHITE,
    *,
    collider: Asset | None = None,
    picture: Asset | None = None,
) -> JsonObject:
    """Make the state of a plastic model. With no collider, it collides as a box."""
    return {
        "Name": "Custom_Model",
        "Nickname": title,
        "ColorDiffuse": tint(colour),
        "CustomMesh": {
            "MeshURL": mesh,
            "DiffuseURL": picture or "",
            "NormalURL": "",
            "ColliderURL": collider or "",
            "Convex": True,
            "MaterialIndex": 0,
            "TypeIndex": kind,
        },
    }
