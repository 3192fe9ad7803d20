"""Reading the games that Play and Score keep, for a playtest. Nothing of theirs is written to."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from generator.api.played_games import of_moves, of_position
from generator.api.seated_games import restore_game
from generator.api.stored_games import (
    StoredGame,
    StoredTable,
    play_folder,
    read_scored_game,
    score_folder,
)
from generator.api.table_job import score_screen_of
from generator.engine.rules import played_document
from generator.packs.choosing import PackChooser
from generator.packs.identity import home_of, pack_keys
from generator.packs.loading import Pack, open_as_dealt
from generator.packs.state_folders import StateFolders
from generator.packs.versions import UNSTATED
from generator.playtest.recorded_games import RecordedGame
from generator.source.file_kinds import FILE_IN_FOLDER
from generator.source.names import listed
from generator.source.problems import InputError, Place
from generator.source.values import located_map

_screen_of = lru_cache(maxsize=8)(score_screen_of)


def kept_files(pack: Pack, studio_data: Path) -> list[Path]:
    """List the files of the games that the studio keeps for a pack."""
    folder = StateFolders(studio_data).claim_of(home_of(pack)).folder
    played = play_folder(folder).glob(f"*/{FILE_IN_FOLDER}")
    return sorted([*played, *score_folder(folder, pack.game).glob("*.json")])


class PlayedTable:
    """A game of Play's, with the copy of the pack that it was dealt from. Raises InputError."""

    def __init__(self, file: Path, text: str) -> None:
        try:
            self._file, self._stored = file, StoredTable.model_validate_json(text)
        except ValueError:
            raise _damaged(file) from None
        if not (copy := file.parent / self._stored.pack).exists():
            message = "a game of Play's needs the pack that lies beside it; copy its whole folder"
            raise _left_out(file, "file.missing", message)
        self.pack = open_as_dealt(copy)
        players = listed(seat.player.name for seat in self._stored.seats)
        self.name = f"{players} in Play ({file.parent.name})"

    def replay(self) -> RecordedGame:
        """Make its choices again. Raises InputError."""
        stored, pack = self._stored, self.pack
        if not stored.is_over:
            raise _left_out(self._file, "records.unfinished", "the game is unfinished")
        try:
            game = restore_game(pack, stored.game)
        except InputError as error:
            first = error.problems[0]
            raise _left_out(self._file, first.rule, first.message) from None
        return replace(
            of_moves(pack, game.live, self._file, stored.record(game, pack)), name=self.name
        )


class ScoredTable:
    """A game of Score's. Raises InputError."""

    def __init__(self, file: Path, text: str) -> None:
        try:
            stored = StoredGame.model_validate_json(text)
        except ValueError:
            raise _damaged(file) from None
        self._file, self._data, self._fingerprint = file, text.encode(), stored.fingerprint
        self.name = f"{stored.title} in Score"
        self.is_empty = stored.sheet.is_empty

    def judge(self, home: Pack, chooser: PackChooser) -> tuple[Pack, RecordedGame]:
        """Count it by the version of the pack that it was entered on. Raises InputError."""
        file = self._file
        if self._fingerprint:
            pack = chooser.played_as(home, self._fingerprint)
        elif len(chooser.versions(home)) == 1:
            pack = home
        else:
            message = "this game does not say which edition it was played on; choose one in Score"
            raise _left_out(file, UNSTATED, message)
        if pack is None:
            message = "this game is of another pack, or of a draft that was not kept as an edition"
            raise _left_out(file, "pack.changed", message)
        screen = _screen_of(pack)
        try:
            stored = read_scored_game(screen, self._data)
        except ValueError:
            raise _damaged(file) from None
        for note in screen.scoreboard(stored.sheet).notes:
            if note.strays or note.kind == "error":
                raise _left_out(file, "records.illegal", note.words)
        written = stored.position(screen)
        root, text = (
            located_map(written, Place(str(file))),
            played_document(written, pack_keys(pack)),
        )
        try:
            return pack, replace(of_position(pack, root, file, text), name=self.name)
        except InputError as error:
            first = error.problems[0]
            raise _left_out(file, first.rule, first.refusal.told()) from None


def _damaged(file: Path) -> InputError:
    return _left_out(file, "saved.damaged", "this game is damaged, or is from a later release")


def _left_out(file: Path, rule: str, message: str) -> InputError:
    return InputError(Place(str(file)).error(rule, message))
