"""The packs that the studio knows of. Listing them writes nothing, and reads little of each."""

import logging
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from generator.games.registry import GAMES, games_by_name
from generator.packs.editing.kept_edits import has_kept_edits
from generator.packs.finding import is_bundled
from generator.packs.loading import check_pack
from generator.packs.sightings import sight
from generator.packs.state_folders import StateFolders
from generator.packs.surroundings import HeadFile, heads_in
from generator.source import documents, values
from generator.source.editions import is_edition
from generator.source.file_kinds import visible_files
from generator.source.problems import InputError, errors_in
from generator.source.saving import write_stamp
from generator.studio.home.unfinished import (
    Unfinished,
    keeps_game,
    unfinished_in,
    won_in,
)
from generator.studio.workspace import Workspace

_MOST_REMEMBERED = 1024
_log = logging.getLogger(__name__)


@dataclass(eq=False)
class Shelved:
    """A pack, as far as its first file tells. `used` is in seconds since 1970."""

    path: Path
    state_folder: Path
    title: str
    used: float = 0
    game: str | None = None
    is_missing: bool = False
    has_edits: bool = False
    games: list[Unfinished] = field(default_factory=list)

    @property
    def is_bundled(self) -> bool:
        return is_bundled(self.path)

    @property
    def game_title(self) -> str:
        return games_by_name()[self.game].title if self.game else ""


class Checked(NamedTuple):
    """What only reading a whole pack can tell."""

    errors: int
    over: frozenset[str] = frozenset()
    """The ids of those of its listed games that are over."""


def shelf(state: Path, output: Path) -> list[Shelved]:
    """List the bundled packs, those that have been opened and those in `output`, newest first."""
    folders = StateFolders(state)
    places = {
        folder: folders.search.new_place(note) or Path(note.path)
        for folder, note in folders.notes.items()
    }
    paths = [*(game.bundled_pack for game in GAMES), *places.values(), *_packs_in(output)]
    packs: list[Shelved] = []
    for path in dict.fromkeys(Path(os.path.realpath(each)) for each in paths):
        with suppress(OSError):
            if os.path.lexists(path):
                packs.append(_shelved(path, folders))
    claimed = {pack.state_folder for pack in packs}
    packs += (
        Shelved(Path(note.path), folder, Path(note.path).name, note.opened, is_missing=True)
        for folder, note in folders.notes.items()
        if folder not in claimed and not note.is_given_up
        if not os.path.lexists(note.path) or has_kept_edits(folder) or any(folder.glob("*/"))
    )
    return sorted(packs, key=lambda pack: (pack.is_missing, -pack.used))


def check(pack: Shelved) -> Checked:
    """Read the whole of a pack as it is saved. This is slow, so call it in a thread."""
    doubtful = tuple(game for game in pack.games if game.may_be_over)
    try:
        # Adding a picture that was missing changes the folder's time.
        version = sight(pack.path).digest, _last_written(pack.path)
        return _checked(pack.path, pack.state_folder, version, doubtful)
    except Exception:
        _log.exception("%s could not be checked", pack.path)
        return Checked(errors=1)


def pack_asked_for(workspace: Workspace, view: str, key: str | None, game: str | None) -> Path:
    """Return the state folder of the pack that an address means, by its key or by its game."""
    own = workspace.state_folder
    if workspace.shared or not (key or game) or (game and keeps_game(own, view, game)):
        return own
    for folder in (*workspace.pinned, *workspace.state.glob("*/")):
        if keeps_game(folder, view, game) if game else folder.name == key:
            return folder
    return own


@lru_cache(maxsize=_MOST_REMEMBERED)
def _checked(
    path: Path, state_folder: Path, _version: object, doubtful: tuple[Unfinished, ...]
) -> Checked:
    reading = check_pack(path)
    if reading.pack is None:
        return Checked(len(errors_in(reading.problems)))
    won = won_in(state_folder, reading.pack) if doubtful else set()
    return Checked(0, frozenset(game.id for game in doubtful if game.id in won))


def _shelved(path: Path, folders: StateFolders) -> Shelved:
    folder = folders.claim_of(path).folder
    pack = Shelved(path, folder, path.name, has_edits=has_kept_edits(folder))
    if head := _head_of(path):
        pack.game = head.game
        pack.title = _title_in(head.file, write_stamp(head.file)) or path.name
    if is_edition(path):
        pack.title += f", edition {path.name}"
    pack.games = unfinished_in(folder, pack.game)
    note = folders.notes.get(folder)
    first = note.opened if note else 0 if pack.is_bundled else _last_written(path)
    pack.used = max([first, *(game.changed for game in pack.games)])
    return pack


def _last_written(path: Path) -> float:
    stamp = write_stamp(path)
    return stamp[1] / 1e9 if stamp else 0


def _heads(folder: Path) -> list[HeadFile]:
    try:
        return _heads_at(folder, tuple((file, write_stamp(file)) for file in visible_files(folder)))
    except InputError:
        return []


@lru_cache(maxsize=_MOST_REMEMBERED)
def _heads_at(folder: Path, _version: object) -> list[HeadFile]:
    return heads_in(folder)


@lru_cache(maxsize=_MOST_REMEMBERED)
def _title_in(file: Path, _version: object) -> str | None:
    try:
        return values.given(documents.read_file(file).root, "title")
    except InputError:
        return None


def _head_of(path: Path) -> HeadFile | None:
    if path.is_dir():
        return min(_heads(path), key=lambda head: not head.owns_folder, default=None)
    return next((head for head in _heads(path.parent) if head.file == path), None)


def _packs_in(output: Path) -> Iterator[Path]:
    with suppress(OSError):
        output = output.resolve()
        yield from (head.file for head in _heads(output) if not head.owns_folder)
        for folder in sorted(output.glob("[!.]*/")):
            heads = _heads(folder)
            if any(head.owns_folder for head in heads):
                yield folder
            else:
                yield from (head.file for head in heads)
