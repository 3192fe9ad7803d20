"""The files in which Play and Score keep their games. Users have these, so each must still open."""

import json
from pathlib import Path
from typing import Annotated, Literal, cast

from pydantic import Field, StringConstraints

from generator.api.table_job import SomeScoreScreen
from generator.engine.seated_game import SeatedGame
from generator.packs.identity import fingerprint_of
from generator.packs.loading import Pack
from generator.playtest.recorded_games import BOTS_HEADING
from generator.source.json_types import JsonObject
from generator.widgets.score_sheet import Kept, Player, ScoreSheet
from generator.widgets.sheet_history import SheetChange, is_sound

Pace = Literal["slow", "steady", "quick"]


def play_folder(state_folder: Path) -> Path:
    """Return the folder of a pack's games in Play, where each is `ID/game.json`."""
    return state_folder / "play"


def score_folder(state_folder: Path, game: str) -> Path:
    """Return the folder of a pack's games in Score, where each is `ID.json`."""
    return state_folder / "games" / game


class StoredSeat(Kept):
    """A player, and the secret of the browser that has their seat."""

    player: Player
    holder: str | None = None
    had_bot: bool = False
    is_covered: bool = False
    """Its screen has been shared with another player, so its hand is shown only on request."""
    early: JsonObject | None = None
    """A choice that it has made before being asked. It is a secret until the game takes it."""
    declining: tuple[int, ...] = ()
    """The number of choices made when it began to decline offers, when it stopped, and so on."""


class StoredTable(Kept):
    """The contents of a file of Play's. The pack as it was dealt lies beside it."""

    format: Literal[1, 2] = 2
    """The pack of format 1 is converted when the game is opened."""
    started: float
    """In seconds since 1970."""
    pack: Annotated[str, StringConstraints(pattern=r"^[^/\\][^\\]*$")]
    """Its path within the game's folder."""
    edition: str | None = None
    """The edition that the pack was when it was dealt, which the copy does not know."""
    dealer: str
    seats: Annotated[tuple[StoredSeat, ...], Field(min_length=1)]
    notes: tuple[tuple[int, str], ...] = ()
    """A sentence for each change of seat, with the number of choices made before it."""
    pace: Pace = "steady"
    is_over: bool = False
    game: JsonObject

    @property
    def free_seats(self) -> int:
        """How many seats have neither a browser nor, at present, a bot."""
        names, bots = self.game.get("players"), self.game.get("bots")
        if not isinstance(names, list) or not isinstance(bots, dict):
            return 0  # Opening the game says that it is damaged.
        seats = zip(self.seats, names, strict=False)
        return sum(seat.holder is None and str(name) not in bots for seat, name in seats)

    def record(self, game: SeatedGame, dealt: Pack) -> str:
        """Write its game as `gen check` reads it, with everyone's secrets."""
        bots = [name for name, seat in zip(game.names, self.seats, strict=False) if seat.had_bot]
        # The game is played on a copy of the pack, whose path would mean nothing to anyone.
        edition: JsonObject = {"edition": self.edition} if self.edition else {}
        record = game.record({"pack": dealt.name, **edition, "fingerprint": fingerprint_of(dealt)})
        return (f"{BOTS_HEADING}{', '.join(bots)}\n" if bots else "") + record


class StoredGame(Kept):
    """The contents of a file of Score's."""

    format: Literal[1] = 1
    title: str
    started: float
    """In seconds since 1970."""
    sheet: ScoreSheet
    history: tuple[SheetChange, ...] = ()
    fingerprint: str | None = None
    """That of the pack when the game was entered, if it is known."""
    is_version_chosen: bool = False
    """Someone said which edition it was played on, so that holds even while the table is empty."""
    turn_order: tuple[int, ...] = ()
    """The ids of the players, from the one who went first, as far as anyone has said."""

    def position(self, screen: SomeScoreScreen) -> JsonObject:
        """Write it as a position's file has it, with the order of turns if all of that is known."""
        written, ids = screen.written(self.sheet), [player.id for player in self.sheet.players]
        if sorted(self.turn_order) != sorted(ids):
            return written
        players = cast(list[JsonObject], written["players"])
        return written | {"turn_order": [players[ids.index(i)]["name"] for i in self.turn_order]}


def read_scored_game(screen: SomeScoreScreen, data: bytes) -> StoredGame:
    """Read a game's file, bringing old keys up to date. Raises ValueError if it is damaged."""
    for old, new in screen.former_keys.items():
        data = data.replace(json.dumps(old).encode(), json.dumps(new).encode())
    game = StoredGame.model_validate_json(data)
    if not is_sound(game.sheet):
        raise ValueError("the entries and the players do not agree")
    parts = [part for change in game.history for part in (change.before, change.after)]
    for entries in (game.sheet.entries, *(part.entries for part in parts)):
        for key, entry in entries.items():
            if entry is not None:
                screen.check_entry(key, entry)
    return game
