"""A pack's unfinished games, in Play and in Score. Finding them writes nothing."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from generator.api.stored_games import StoredGame, StoredTable, play_folder, score_folder
from generator.api.table_job import score_screen_of
from generator.games.registry import GAMES
from generator.packs.loading import Pack
from generator.source.names import listed
from generator.source.saving import write_stamp
from generator.studio.play.tables import Tables
from generator.studio.score.games import KeptGames
from generator.studio.score.room import Scoring
from generator.studio.store import GameStore
from generator.studio.workspace import Workspace

# Score may name a winner while pieces are still being entered, so that alone ends no game.
_STILL_SCORING_SECONDS = 12 * 60 * 60


class Unfinished(NamedTuple):
    """A game to go back to. `view` is "play" or "score"."""

    view: str
    id: str
    players: str
    changed: float
    """In seconds since 1970."""
    title: str = ""

    @property
    def address(self) -> str:
        return f"{self.view}?game={self.id}"

    @property
    def may_be_over(self) -> bool:
        """It is over if it has a winner, which only its pack can say."""
        return self.view == "score" and time.time() - self.changed > _STILL_SCORING_SECONDS


def unfinished_in(state_folder: Path, game: str | None) -> list[Unfinished]:
    """List the games of a pack for `game`, the last changed first, with any that `may_be_over`."""
    found = [*_being_played(state_folder), *(_being_scored(state_folder, game) if game else ())]
    return sorted(found, key=lambda each: -each.changed)


def won_in(state_folder: Path, pack: Pack) -> set[str]:
    """Give the ids of the games in which Score names a winner."""
    screen = score_screen_of(pack)
    scoring = Scoring(pack, screen, KeptGames(score_folder(state_folder, pack.game), screen))
    return {game.id for game in scoring.games.all() if scoring.of(game).scoreboard(game).is_over}


def game_in_hand(workspace: Workspace) -> Unfinished | None:
    """Return the open pack's unfinished game that was last begun or changed."""
    folder, pack = workspace.state_folder, workspace.edits.reading.pack
    won: set[str] | None = None
    for game in unfinished_in(folder, pack.game if pack else None):
        if pack is None or not game.may_be_over:
            return game
        won = won_in(folder, pack) if won is None else won
        if game.id not in won:
            return game
    return None


def keeps_game(state_folder: Path, view: str, game_id: str) -> bool:
    """Say whether a pack has a game with this id, finished or not."""
    if view == "play":
        stores = [_play_store(state_folder).path_of]
    else:
        stores = [_score_store(state_folder, game.name).path_of for game in GAMES]
    return game_id.isalnum() and any(write_stamp(path_of(game_id)) for path_of in stores)


# Each store is a new one, since one that holds games may write as it catches up with the disk.
def _play_store(state_folder: Path) -> GameStore[StoredTable]:
    return Tables(play_folder(state_folder), is_shared=False).store


def _score_store(state_folder: Path, game: str) -> GameStore[StoredGame]:
    return GameStore(score_folder(state_folder, game), StoredGame.model_validate_json)


def _being_played(state_folder: Path) -> Iterator[Unfinished]:
    store = _play_store(state_folder)
    store.look()
    for file in store.files:
        if not file.game.is_over:
            players = listed(seat.player.name for seat in file.game.seats)
            yield Unfinished("play", file.id, players, file.changed_at / 1e9)


def _being_scored(state_folder: Path, game: str) -> Iterator[Unfinished]:
    store = _score_store(state_folder, game)
    store.look()
    for file in store.files:
        stored = file.game
        # Merely looking at Score makes its first game.
        if stored.history or stored.sheet.entries or len(store.files) > 1:
            players = listed(player.name for player in stored.sheet.players)
            yield Unfinished("score", file.id, players, file.changed_at / 1e9, stored.title)
