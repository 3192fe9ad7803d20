"""The games that Play and Score keep on disk. Use it only from the server's event loop.

Two rules keep a game from being lost:

- A file that cannot be read is reported and left as it is. It is tried again at the next `look`,
  since it may be of a later format, or only locked for a moment.
- Another studio may share the folder, so a game catches up with its file before it is changed. If
  it cannot, it is written under a new id and both versions survive.
"""

import logging
import secrets
import shutil
import time
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from nicegui import Event

from generator.source.file_kinds import FILE_IN_FOLDER
from generator.source.problems import InputError
from generator.source.saving import save, write_stamp
from generator.widgets.controls.messages import refusal
from generator.widgets.score_sheet import Kept

MOST_GAMES = 20
_GameT = TypeVar("_GameT", bound=Kept)
_log = logging.getLogger(__name__)


class GameStore(Generic[_GameT]):
    """The games in one folder: each is `ID.json` or, if it `has_folders`, `ID/game.json`.

    `parse` makes a game from a file's bytes, or raises ValueError.
    """

    def __init__(
        self, folder: Path, parse: Callable[[bytes], _GameT], has_folders: bool = False
    ) -> None:
        self.folder, self.parse, self.has_folders = folder, parse, has_folders
        self.changed: Event[[]] = Event()
        """A game has changed, come or gone."""
        self.files: list[GameFile[_GameT]] = []
        self.unreadable: list[str] = []
        """The ids of the games that could not be read at the last `look`."""

    def path_of(self, game_id: str) -> Path:
        """Return the path of a game's file."""
        if self.has_folders:
            return self.folder / game_id / FILE_IN_FOLDER
        return self.folder / f"{game_id}.json"

    def find(self, game_id: str) -> "GameFile[_GameT] | None":
        """Return the game with this id, if it could be read."""
        return next((file for file in self.files if file.id == game_id), None)

    def look(self) -> None:
        """Take in whatever other programs have done to the folder."""
        self.files = [file for file in self.files if not file.has_lost_folder]
        for file in list(self.files):
            file.catch_up()
        self.unreadable = []
        for game_id in sorted(self._ids_on_disk() - {file.id for file in self.files}):
            path = self.path_of(game_id)
            stamp = write_stamp(path)
            try:
                self.files.append(GameFile(self, game_id, self.parse(path.read_bytes()), stamp))
            except (OSError, ValueError):
                self.unreadable.append(game_id)

    def require_room(self) -> None:
        """Raise InputError if there is no room for another game."""
        if len(self.files) >= MOST_GAMES:
            raise refusal(f"the studio keeps up to {MOST_GAMES} games; remove one first")

    def add(self, file: "GameFile[_GameT]") -> None:
        """List and write a game that is new, or that was removed."""
        self.files.append(file)
        file.write(file.game)

    def remove(self, game_id: str) -> None:
        """Delete a game, whether or not it can be read. Raises InputError."""
        # The id may come from a browser, so it is made into a path only if it is listed.
        if game_id in self._ids_on_disk():
            try:
                if self.has_folders:
                    shutil.rmtree(self.folder / game_id)
                else:
                    self.path_of(game_id).unlink()
            except OSError as error:
                raise refusal(f"the game cannot be removed: {error.strerror}") from None
        self.files = [file for file in self.files if file.id != game_id]
        self.unreadable = [each for each in self.unreadable if each != game_id]
        self.changed.emit()

    def _ids_on_disk(self) -> set[str]:
        if self.has_folders:
            return {path.name for path in self.folder.glob("*/")}
        return {path.stem for path in self.folder.glob("*.json")}


class GameFile(Generic[_GameT]):
    """One game, and the file that it is written to, whole, at each change."""

    def __init__(
        self,
        store: GameStore[_GameT],
        game_id: str,
        game: _GameT,
        stamp: tuple[int, int] | None = None,
    ) -> None:
        self._store, self.id, self.game, self._stamp = store, game_id, game, stamp
        self.is_written = True
        """False while the disk refuses it. The game goes on, but would not outlast the studio."""
        self._was_changed_here = False
        self.changed_at = stamp[1] if stamp else 0
        """In nanoseconds since 1970."""

    @property
    def path(self) -> Path:
        return self._store.path_of(self.id)

    @property
    def has_lost_folder(self) -> bool:
        """Its own folder has been deleted, with files that it cannot be opened without."""
        return self._store.has_folders and not self.path.parent.exists()

    def catch_up(self) -> None:
        """Replace `game` with what another studio has written, unless that would lose changes."""
        if not self.is_written or not self._is_changed_elsewhere():
            return
        stamp = write_stamp(self.path)
        try:
            self.game, self._stamp = self._store.parse(self.path.read_bytes()), stamp
        except OSError:
            pass  # It may only be locked for a moment.
        except ValueError:
            # A game that was merely listed here may be far behind, and its copy would mislead.
            if self._was_changed_here:
                self.write(self.game)
        else:
            self.changed_at = time.time_ns()
            self._store.changed.emit()

    def write(self, game: _GameT) -> None:
        """Keep a new version of the game, and announce it."""
        self.game, was_written, self.is_written = game, self.is_written, False
        self.changed_at, self._was_changed_here = time.time_ns(), True
        try:
            if not self.has_lost_folder:
                if self._is_changed_elsewhere():
                    self._move_to_new_id()
                save([(self.path, game.model_dump_json().encode())])
                self._stamp, self.is_written = write_stamp(self.path), True
        except (InputError, OSError) as error:
            if was_written:
                _log.warning("%s", error)
        self._store.changed.emit()

    def _is_changed_elsewhere(self) -> bool:
        return write_stamp(self.path) not in (None, self._stamp)

    def _move_to_new_id(self) -> None:
        new_id = new_game_id()
        if self._store.has_folders:
            old, new = self.path.parent, self._store.folder / new_id
            try:
                shutil.copytree(
                    old, new, ignore=lambda at, _: [FILE_IN_FOLDER] if Path(at) == old else []
                )
            except OSError:
                shutil.rmtree(new, ignore_errors=True)
                raise
        self.id, self._stamp = new_id, None


def new_game_id() -> str:
    """Make an id. It is random, so that an old address never leads to a stranger's game."""
    return secrets.token_hex(4)
