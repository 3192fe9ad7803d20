"""What can be done to a Colonists sheet. Whether the result is legal is for the referee."""

from dataclasses import dataclass

from generator.games.colonists.records.telling import tell_tile, tell_tower
from generator.games.colonists.rules.land import Spot
from generator.games.colonists.screens.score_entries import (
    KIT_KEY,
    KitChoices,
    Piece,
    Placed,
    kit_choices,
    piece_key,
    pieces_on,
    tile_key,
    tiles_on,
)
from generator.widgets.messages import refusal
from generator.widgets.score_sheet import Entry, Outcome, ScoreSheet


def tell_piece(piece: Piece) -> str:
    """Name a piece, as "an upgraded red tower"."""
    if piece.kind != "tower":
        return f"a {piece.kind}"
    return f"an upgraded {piece.colour} tower" if piece.upgraded else tell_tower(piece.colour)


@dataclass(frozen=True)
class LayTile:
    """Put a tile in a place, instead of any that is there. With no number, leave it empty."""

    at: Spot
    number: int | None

    def apply(self, sheet: ScoreSheet) -> Outcome | None:
        old = tiles_on(sheet).get(self.at)
        if old == self.number:
            return None
        if self.number is None:
            if any(placed.piece.at == self.at for placed in pieces_on(sheet)):
                raise refusal("take the pieces off that tile first")
            entry, words = None, f"{tell_tile(old)} was taken away"
        else:
            entry, words = Entry(value=self.number), f"{tell_tile(self.number)} was laid"
            words += "" if old is None else f" in place of a {old}"
        changed = sheet.with_entries({tile_key(self.at): entry})
        return Outcome(changed, words.capitalize(), is_loss=old is not None)


@dataclass(frozen=True)
class PlacePiece:
    """Stand one more of a player's pieces on a tile, or move their pawn there."""

    player: int
    piece: Piece

    def apply(self, sheet: ScoreSheet) -> Outcome | None:
        name, number = sheet.player(self.player).name, tiles_on(sheet).get(self.piece.at)
        if number is None:
            raise refusal("there is no tile there; lay one first")
        entry = Entry(owner=self.player, value=self.piece.as_json())
        changed = sheet.with_entries({piece_key(sheet, self.player, self.piece): entry})
        return Outcome(changed, f"{name} put {tell_piece(self.piece)} on {tell_tile(number)}")


@dataclass(frozen=True)
class ChangePiece:
    """Upgrade a tower or take a piece off, unless that has been done to it meanwhile."""

    placed: Placed
    upgrade: bool

    def apply(self, sheet: ScoreSheet) -> Outcome | None:
        if self.placed not in pieces_on(sheet):
            return None
        key, owner, piece = self.placed
        name, tile = sheet.player(owner).name, tell_tile(tiles_on(sheet).get(piece.at))
        if not self.upgrade:
            words = f"{name} lost {tell_piece(piece)} from {tile}"
            return Outcome(sheet.with_entries({key: None}), words, is_loss=True)
        entry = Entry(owner=owner, value=piece.model_copy(update={"upgraded": True}).as_json())
        words = f"{name} upgraded {tell_piece(piece)} on {tile}"
        return Outcome(sheet.with_entries({key: entry}), words)


@dataclass(frozen=True)
class ChangeKit:
    """Say something of the kit, leaving the rest as it is."""

    choices: KitChoices
    words: str

    def apply(self, sheet: ScoreSheet) -> Outcome | None:
        merged = kit_choices(sheet).model_copy(update=self.choices.model_dump(exclude_none=True))
        return Outcome(sheet.with_entries({KIT_KEY: Entry(value=merged.as_json())}), self.words)
