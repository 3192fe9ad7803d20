"""Where the studio keeps a pack's games and edits, and finding that again once the pack moves.

A state folder is named for the path at which its pack was first opened, and is never renamed, so
games go on through a move. A note in it says which pack it belongs to now.
"""

import os
import shutil
import time
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple

import click

from generator.packs.finding import is_bundled
from generator.packs.sightings import Search, Sighting, sight
from generator.source.problems import InputError
from generator.source.saving import save

_NOTE = "pack.json"


class Note(Sighting):
    """A pack as the studio last saw it."""

    opened: float = 0
    """In seconds since 1970."""
    is_given_up: bool = False
    """Nobody is looking for the pack any more. It still has its things if it turns up."""


class Claim(NamedTuple):
    """The folder that holds a pack's things, which may not exist yet."""

    folder: Path
    is_in_doubt: bool = False
    """They may be those of a twin, perhaps on a drive that is unplugged. So it gets a copy."""


class StateFolders:
    """The folders under `state` as they are at one moment. Only `take` changes any."""

    def __init__(self, state: Path) -> None:
        self._state, self.search = state, Search()
        found = {file.parent: note for file in state.glob(f"*/{_NOTE}") if (note := _read(file))}
        self.notes = dict(sorted(found.items(), key=lambda each: -each[1].opened))
        """By folder, the last opened first."""

    def claim_of(self, pack: Path) -> Claim:
        """Find a pack's things."""
        # A bundled pack is the same one wherever the program is installed.
        if is_bundled(pack):
            return Claim(self._state / _key(pack.name))
        now = sight(pack)
        if claim := self._renamed(now) or self._at_its_path(now):
            return claim
        first = self._state / _key(now.path)
        if os.path.lexists(first) and first not in self.notes:
            return Claim(first)  # The first release wrote no note.
        return self._carried(now) or Claim(self._unused(now.path))

    def take(self, pack: Path) -> Path:
        """Return the folder of a pack that is being opened, and note that it is that pack's."""
        folder, is_in_doubt = self.claim_of(pack)
        if is_in_doubt:
            former, folder = folder, self._unused(str(pack.resolve()))
            with suppress(OSError):
                shutil.copytree(former, folder)
                for file in folder.glob(f"*-{former.name}*.json"):
                    file.rename(file.with_name(file.name.replace(former.name, folder.name)))
                give_up(former)
        if not is_bundled(pack) and os.path.lexists(pack):
            hand_over(folder, pack)
        return folder

    def _renamed(self, now: Sighting) -> Claim | None:
        for folder, note in self.notes.items():
            # A hard link has the inode too, while the pack stays where it was.
            if note.is_renamed_as(now) and (
                note.path == now.path or not note.is_renamed_as(sight(Path(note.path)))
            ):
                return Claim(folder)
        return None

    def _at_its_path(self, now: Sighting) -> Claim | None:
        for folder, note in self.notes.items():
            if note.path == now.path:
                is_back = note.shares_a_file(now) or note.is_carried_as(now)
                is_same = is_back if note.is_given_up else note.has_stayed_as(now)
                return Claim(folder) if is_same and not self.search.new_place(note) else None
        return None

    def _carried(self, now: Sighting) -> Claim | None:
        for folder, note in self.notes.items():
            is_lost = note.is_carried_as(now) and not os.path.lexists(note.path)
            if is_lost and not note.is_given_up and not self.search.new_place(note):
                return Claim(folder, is_in_doubt=True)
        return None

    def _unused(self, path: str) -> Path:
        folders = (self._state / _key(path + "\0" * tries) for tries in count())
        return next(folder for folder in folders if not os.path.lexists(folder))


def studio_data() -> Path:
    """Return the folder that holds every pack's state folder."""
    own = os.environ.get("GEN_STUDIO_DATA")
    return Path(own) if own else Path(click.get_app_dir("pyramid-press"), "studio")


def hand_over(folder: Path, pack: Path) -> None:
    """Make a folder this pack's, ahead of any other that it has."""
    _write(folder, Note(**dict(sight(pack)), opened=time.time()))


def note_sighting(folder: Path, now: Sighting) -> None:
    """Bring the note on an open pack up to date."""
    note = _read(folder / _NOTE)
    if note != (newer := Note(**dict(now), opened=note.opened if note else time.time())):
        _write(folder, newer)


def give_up(folder: Path) -> None:
    """Stop looking for a folder's pack."""
    if note := _read(folder / _NOTE):
        _write(folder, note.model_copy(update={"is_given_up": True}))


def _key(identity: str) -> str:
    return sha256(identity.encode(errors="replace")).hexdigest()[:16]


def _read(file: Path) -> Note | None:
    try:
        note = Note.model_validate_json(file.read_bytes())
        return note if note.opened else note.model_copy(update={"opened": file.stat().st_mtime})
    except (OSError, ValueError):
        return None


def _write(folder: Path, note: Note) -> None:
    # Without the note, only a later move would lose the way to the folder.
    with suppress(OSError, ValueError, InputError):
        save([(folder / _NOTE, note.model_dump_json().encode())])
