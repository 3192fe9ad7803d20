"""The games that Score keeps for one pack, each with a history of changes to undo."""

import time
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

from generator.api.stored_games import StoredGame, read_scored_game
from generator.api.table_job import SomeScoreScreen
from generator.studio.roster import typed_name
from generator.studio.score.seats import Claims
from generator.studio.store import GameFile, GameStore, new_game_id
from generator.widgets.controls.messages import refusal
from generator.widgets.score_sheet import SETTING, Outcome, ScoreAction, ScoreSheet
from generator.widgets.sheet_history import (
    Author,
    SheetChange,
    difference,
    flipped,
    in_the_way,
)

MOST_ENTRIES = 500
MOST_CHANGES = 200
"""How many of its changes a game remembers, to undo."""


class KeptGames:
    """The games in one folder."""

    def __init__(self, folder: Path, screen: SomeScoreScreen) -> None:
        self.store = GameStore(folder, partial(read_scored_game, screen))
        self.screen = screen
        self.fingerprint: str | None = None
        """That of the pack as it is now."""
        self.edition_screens: dict[str | None, SomeScoreScreen] = {}
        """By fingerprint, those of the editions that games are being scored by."""
        self._games: dict[GameFile[StoredGame], KeptGame] = {}
        self.store.look()

    @property
    def damaged(self) -> list[Path]:
        """The files that could not be read."""
        return [self.store.path_of(game_id) for game_id in self.store.unreadable]

    def __contains__(self, game: "KeptGame") -> bool:
        return game.file in self.store.files

    def all(self) -> list["KeptGame"]:
        """List the games, oldest first."""
        return sorted(map(self._game_in, self.store.files), key=lambda game: game.stored.started)

    def in_hand(self) -> "KeptGame | None":
        """Return the game that was last started or changed."""
        return max(reversed(self.all()), key=lambda game: game.file.changed_at, default=None)

    def find(self, game_id: str) -> "KeptGame | None":
        """Return the game with this id."""
        file = self.store.find(game_id)
        return self._game_in(file) if file else None

    def start(
        self,
        sheet: ScoreSheet,
        title: str = "",
        fingerprint: str | None = None,
        turn_order: tuple[int, ...] = (),
    ) -> "KeptGame":
        """Start a game beside the others. Raises InputError if there are too many."""
        require_room(sheet)
        titles = {game.title for game in self.all()}
        title = title or next(name for n in count(1) if (name := f"Game {n}") not in titles)
        stored = StoredGame(
            title=title,
            started=time.time(),
            sheet=sheet,
            fingerprint=fingerprint or self.fingerprint,
            turn_order=turn_order,
        )
        game = KeptGame(self, GameFile(self.store, new_game_id(), stored))
        self.restore(game)
        return game

    def remove(self, game: "KeptGame") -> None:
        """Take a game off the list, and delete its file. Whoever still has it can `restore` it."""
        if game in self:
            self.store.remove(game.id)
            self._games.pop(game.file, None)

    def restore(self, game: "KeptGame") -> None:
        """Put a game on the list. Raises InputError if there are too many."""
        if game not in self:
            self.store.require_room()
            self._games[game.file] = game
            self.store.add(game.file)

    def _game_in(self, file: GameFile[StoredGame]) -> "KeptGame":
        return self._games.setdefault(file, KeptGame(self, file))


class KeptGame:
    """One game, which everyone on its page shares. Each change is stored and announced."""

    def __init__(self, games: KeptGames, file: GameFile[StoredGame]) -> None:
        self._games, self.file = games, file
        self.claims = Claims()

    @property
    def id(self) -> str:
        return self.file.id

    @property
    def stored(self) -> StoredGame:
        return self.file.game

    @property
    def title(self) -> str:
        return self.stored.title

    @property
    def sheet(self) -> ScoreSheet:
        return self.stored.sheet

    @property
    def history(self) -> tuple[SheetChange, ...]:
        return self.stored.history

    @property
    def fingerprint(self) -> str | None:
        """That of the pack when the game was entered. While it is empty, that of the pack now."""
        follows_pack = self.sheet.is_empty and not self.stored.is_version_chosen
        return (None if follows_pack else self.stored.fingerprint) or self._games.fingerprint

    @property
    def unused_id(self) -> int:
        """An id for a new player, which differs from that of any whom Undo could bring back."""
        remembered = (each for change in self.history for each in change.after.players)
        return 1 + max([*remembered, *(player.id for player in self.sheet.players)])

    def act(self, action: ScoreAction, author: Author) -> Outcome | None:
        """Apply an action, and record it unless it changes nothing. Raises InputError."""
        self._prepare()
        outcome = action.apply(self.sheet)
        if outcome is None or outcome.sheet == self.sheet:
            return None
        require_room(outcome.sheet)
        before, after = difference(self.sheet, outcome.sheet)
        serial = self.history[-1].serial + 1 if self.history else 1
        change = SheetChange(
            serial=serial, words=outcome.words, author=author, before=before, after=after
        )
        history = (*self.history, change)[-MOST_CHANGES:]
        # A table that is cleared is for another game, which someone else may begin.
        was_cleared = outcome.sheet.is_empty and not self.sheet.is_empty
        order = () if was_cleared else self.stored.turn_order
        self._keep(
            sheet=outcome.sheet, history=history, fingerprint=self.fingerprint, turn_order=order
        )
        return outcome

    def find_change(self, serial: int) -> SheetChange | None:
        """Return a change, unless it is too old to be remembered."""
        return next((change for change in self.history if change.serial == serial), None)

    def next_to_undo(self, tab: str) -> SheetChange | None:
        """Return this tab's latest change that stands or, with none, anyone's."""
        done = [change for change in reversed(self.history) if not change.is_undone]
        return next((each for each in done if each.author.tab == tab), next(iter(done), None))

    def sheet_if_flipped(self, change: SheetChange, player_counts: range) -> ScoreSheet:
        """Work out a change's undoing or redoing. Raises InputError, naming what is in the way."""
        screen = self._games.edition_screens.get(self.fingerprint, self._games.screen)
        result = flipped(self.sheet, change, player_counts, screen.loose_entries)
        if isinstance(result, ScoreSheet):
            require_room(result)
            return result
        other = in_the_way(self.sheet, self.history, change, result)
        if other is None:
            why = "the table has changed since"
        elif other.is_undone:
            why = f"another has been undone: {other.words}. Redo that first, under Changes"
        else:
            which = "a later change" if other.serial > change.serial else "another change"
            why = f"{which} is in the way: {other.signed_words}. Undo that first, under Changes"
        deed = "redone" if change.is_undone else "undone"
        raise refusal(f"“{change.words}” cannot be {deed}, as {why}")

    def set_undone(self, serial: int, undone: bool, player_counts: range) -> None:
        """Undo or redo one change, leaving all others as they are. Raises InputError."""
        self._prepare()
        if (change := self.find_change(serial)) is None:
            raise refusal(f"only the last {MOST_CHANGES} changes can be undone")
        if change.is_undone == undone:
            return
        sheet = self.sheet_if_flipped(change, player_counts)
        marked = change.model_copy(update={"is_undone": undone})
        self._keep(sheet=sheet, history=tuple(marked if c is change else c for c in self.history))

    def rename(self, title: str) -> None:
        """Give it another title. Raises InputError."""
        self._prepare()
        self._keep(title=typed_name(title))

    def take_turn(self, player: int) -> None:
        """Put a player next in the order of turns, or else take it back from them on."""
        self._prepare()
        ids = [each.id for each in self.sheet.players]
        order = [each for each in self.stored.turn_order if each in ids]
        if player in order:
            order = order[: min(order.index(player), len(ids) - 2)]
        else:
            order.append(self.sheet.player(player).id)
            rest = [each for each in ids if each not in order]
            order += rest if len(rest) == 1 else []
        self._keep(turn_order=tuple(order))

    def score_by(self, fingerprint: str | None = None) -> None:
        """Score it by an edition from now on, or else by the pack as it is. Raises InputError."""
        self._prepare()
        now = self._games.fingerprint
        is_chosen = fingerprint not in (None, now)
        self._keep(fingerprint=fingerprint or now, is_version_chosen=is_chosen)

    def _keep(self, **changes: object) -> None:
        self.file.write(self.stored.model_copy(update=changes))

    def _prepare(self) -> None:
        if self not in self._games:
            raise refusal("this game has been removed")
        self.file.catch_up()


@dataclass(frozen=True)
class ClearTable:
    """Start again with the same players and settings."""

    def apply(self, sheet: ScoreSheet) -> Outcome | None:
        gone = dict.fromkeys(key for key in sheet.entries if not key.startswith(SETTING))
        return Outcome(sheet.with_entries(gone), "The table was cleared", is_loss=True)


@dataclass(frozen=True)
class Forget:
    """Drop entries that the pack no longer has a place for."""

    keys: tuple[str, ...]

    def apply(self, sheet: ScoreSheet) -> Outcome | None:
        words = "What the pack no longer has was forgotten"
        return Outcome(sheet.with_entries(dict.fromkeys(self.keys)), words, is_loss=True)


def require_room(sheet: ScoreSheet) -> None:
    """Raise InputError if a sheet holds more than a game may."""
    if len(sheet.entries) > MOST_ENTRIES:
        raise refusal(f"a table holds up to {MOST_ENTRIES} things")
