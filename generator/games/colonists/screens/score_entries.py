"""Tiles, pieces and the kit as a score sheet keeps them. A place never changes its numbers."""

import re
from dataclasses import dataclass
from itertools import count
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from generator.games.colonists.records.notation import read_number
from generator.games.colonists.rules.colony import Colony, Tower
from generator.games.colonists.rules.kit import Kit, usual_piecepacks
from generator.games.colonists.rules.land import Land, Spot
from generator.games.colonists.rules.numbers import HIGHEST_SCORE, PIECEPACKS
from generator.widgets.score_sheet import SETTING, Entry, Kept, ScoreSheet

KIT_KEY = f"{SETTING}kit"
FARTHEST = 30
"""In places from the first, along either axis."""
_TILE_KEY = re.compile(r"tile:(-?\d+),(-?\d+)")


def is_on_the_table(spot: Spot) -> bool:
    """Say whether a place is near enough to be drawn."""
    return max(map(abs, spot)) <= FARTHEST


class Piece(Kept):
    """The value of a piece's entry. `colour` is that of a tower's large pyramid."""

    kind: Literal["tower", "dome", "pawn"]
    at: tuple[int, int]
    colour: str = ""
    upgraded: bool = False


class KitChoices(Kept):
    """The value of the kit's entry. What is None follows the printed kit."""

    colours: tuple[str, ...] | None = None
    piecepacks: Annotated[int, Field(ge=PIECEPACKS.start, le=PIECEPACKS[-1])] | None = None
    target: Annotated[int, Field(ge=1, le=HIGHEST_SCORE)] | None = None


class Placed(NamedTuple):
    """A piece on the sheet."""

    key: str
    owner: int
    piece: Piece


class TableKit(NamedTuple):
    """What a game is played with."""

    colours: tuple[str, ...]
    piecepacks: int
    target: int


@dataclass(frozen=True)
class PrintedKit:
    """What a table has until its players say otherwise."""

    kit: Kit
    target: int

    def at(self, sheet: ScoreSheet) -> TableKit:
        """Return a table's kit. A player's own colour is always in play."""
        chosen = kit_choices(sheet)
        colours = self.kit.colours if chosen.colours is None else chosen.colours
        usual = max(self.kit.piecepacks, usual_piecepacks(len(sheet.players)))
        return TableKit(
            tuple(dict.fromkeys((*colours, *(player.colour for player in sheet.players)))),
            chosen.piecepacks or usual,
            chosen.target or self.target,
        )


def kit_choices(sheet: ScoreSheet) -> KitChoices:
    """Return what the players have said of the kit."""
    entry = sheet.entries.get(KIT_KEY)
    return KitChoices.model_validate(entry.value) if entry else KitChoices()


def tile_key(spot: Spot) -> str:
    """Return the key of a place's hotspot, and of the entry for its tile."""
    return f"tile:{spot[0]},{spot[1]}"


def spot_of(key: str) -> Spot | None:
    """Return the place, if this is the key of one."""
    found = _TILE_KEY.fullmatch(key)
    return (int(found[1]), int(found[2])) if found else None


def piece_key(sheet: ScoreSheet, owner: int, piece: Piece) -> str:
    """Find a key for a new piece. A player's pawn has only one."""
    if piece.kind == "pawn":
        return f"pawn:{owner}"
    keys = (f"piece:{owner}:{piece.at[0]},{piece.at[1]}:{n}" for n in count())
    return next(key for key in keys if key not in sheet.entries)


def tiles_on(sheet: ScoreSheet) -> dict[Spot, int]:
    """Return each tile's number, by place."""
    return {
        spot: read_number(str(entry.value))
        for key, entry in sheet.entries.items()
        if (spot := spot_of(key))
    }


def pieces_on(sheet: ScoreSheet) -> list[Placed]:
    """List the pieces, in the order that they were entered."""
    return [
        Placed(key, entry.owner, Piece.model_validate(entry.value))
        for key, entry in sheet.entries.items()
        if entry.owner is not None
    ]


def colony_on(sheet: ScoreSheet, colours: tuple[str, ...], brick: bool) -> Colony:
    """Set a sheet's tiles and pieces out, legal or not."""
    names = [player.colour for player in sheet.players]
    colony = Colony(Land(tiles_on(sheet), brick), names, colours)
    owners = dict(zip((player.id for player in sheet.players), colony.settlements, strict=True))
    for _, owner, piece in pieces_on(sheet):
        if piece.kind == "tower":
            colony.add_tower(owners[owner], Tower(piece.at, piece.colour, piece.upgraded))
        elif piece.kind == "dome":
            colony.add_dome(owners[owner], piece.at)
        else:
            colony.move_pawn(owners[owner], piece.at)
    return colony


def check_entry(key: str, entry: Entry) -> None:
    """Raise ValueError if an entry is not one of this game's."""
    if key == KIT_KEY and entry.owner is None:
        KitChoices.model_validate(entry.value)
        return
    if entry.owner is not None:
        spot = None if spot_of(key) or key == KIT_KEY else Piece.model_validate(entry.value).at
    else:
        spot = spot_of(key)
        read_number(str(entry.value))
    if spot is None or not is_on_the_table(spot):
        raise ValueError("it has no place on the table")
