"""The open pack, which every page of the studio follows."""

import asyncio
import copy
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import cast

from nicegui import Event
from watchfiles import awatch

from generator.api.table_job import SomeScoreScreen, score_screen_of
from generator.packs.editing.edit_session import EditSession
from generator.packs.finding import is_bundled
from generator.packs.loading import Pack
from generator.packs.sightings import Search, Sighting, sight
from generator.packs.state_folders import StateFolders, note_sighting
from generator.studio.background import Job, ResultT

UsualPrinter = Callable[[str | None], Mapping[str, str]]
"""Gives the printer settings that `gen calibrate` saved, for a paper if one is chosen."""
# Some network drives send no notice of a change, so the files are also polled this often.
_LOOK_MS = 2000
# A folder that is back as it was within this time has only been replaced, as by a checkout.
_MOMENT_SECONDS = 5


class Workspace:
    """Use it only from the server's event loop. Call `announce` after changing `edits`."""

    _seen: Sighting
    """The open pack when it was last found in its place."""
    _seen_at: float
    _last_look: Sighting
    """Whatever was in that place at the last look."""

    def __init__(
        self,
        pack: Path,
        output: Path,
        state: Path,
        shared: bool,
        usual_printer: UsualPrinter = lambda _paper: {},
    ) -> None:
        self.output, self.shared, self.state = output, shared, state
        self.usual_printer = usual_printer
        self._jobs: dict[type, object] = {}
        self.changed: Event[[]] = Event()
        """The pack has changed, or another has been opened."""
        self._scoring: tuple[Pack, SomeScoreScreen] | None = None
        self._moved = asyncio.Event()
        self._announced = 0
        self.pinned: dict[Path, Workspace] = {}
        """By state folder, a workspace for each pack that has been open, which stays on that pack.

        Play and Score use these, so that a game goes on when another pack is opened.
        """
        self._main = self
        self._take(pack, StateFolders(state).take(pack))

    @property
    def is_open(self) -> bool:
        """False for a pinned workspace, while the studio has another pack open."""
        return self.state_folder == self._main.state_folder

    @property
    def is_busy(self) -> bool:
        """A job is running, which opening another pack would stop."""
        return any(self.job(kind).progress for kind in self._jobs)

    def open(self, pack: Path) -> None:
        """Switch to another pack. The unsaved changes of this one are kept for its next opening."""
        self._switch(pack, StateFolders(self.state).take(pack))

    def announce(self) -> None:
        """Tell every page, if the pack has changed since they were last told."""
        if self._announced != self.edits.version:
            self._announced = self.edits.version
            self._tell_pages()

    def job(self, kind: type[ResultT]) -> Job[ResultT]:
        """Return the job that gives this kind of result. Opening another pack clears it."""
        return cast(Job[ResultT], self._jobs.setdefault(kind, Job()))

    def valid_pack(self) -> Pack:
        """Return the pack as it stands, saved or not. Raises InputError while it has errors."""
        return self.edits.reading.require_pack()

    def score_screen(self) -> SomeScoreScreen:
        """Return the game's Score view of the valid pack. Raises InputError."""
        pack = self.valid_pack()
        if self._scoring is None or self._scoring[0] is not pack:
            self._scoring = pack, score_screen_of(pack)
        return self._scoring[1]

    async def watch(self) -> None:
        """Follow what other programs do to the pack's files, for as long as the studio runs."""
        while True:
            self._moved.clear()
            path = self.edits.path
            # The folder may be gone for a moment, as when a checkout replaces it.
            with suppress(OSError):
                async for _ in awatch(
                    path if path.is_dir() else path.parent,
                    recursive=path.is_dir(),
                    debounce=400,
                    stop_event=self._moved,
                    rust_timeout=_LOOK_MS,
                    yield_on_timeout=True,
                ):
                    self._follow_disk()
            await asyncio.sleep(_LOOK_MS / 2000)
            self._follow_disk()

    def _follow_disk(self) -> None:
        if self._follow_move():
            self.edits.follow_disk()
            self.announce()

    def _follow_move(self) -> bool:
        """Go where the pack has gone. Say whether what is at its path may be taken for it."""
        path, seen = self.edits.path, self._seen
        if is_bundled(path):
            return True
        try:
            now = sight(path)
        except OSError:  # The working folder has gone too.
            return True
        is_steady, self._last_look = now == self._last_look, now
        if not is_steady and now.inode != seen.inode and (moved := Search().new_place(seen)):
            self._switch(moved, self.state_folder)
            note_sighting(self.state_folder, self._seen)
            return False
        if not now.times:
            return True
        is_put_back = now.digest == seen.digest and time.time() - self._seen_at < _MOMENT_SECONDS
        if is_put_back or seen.has_stayed_as(now):
            self._seen, self._seen_at = now, time.time()
            note_sighting(self.state_folder, now)
            return True
        # It is another pack, unless it is still being put back.
        if is_steady:
            self.open(path)
        return False

    def _switch(self, pack: Path, state_folder: Path) -> None:
        edits = self.edits
        self._take(pack, state_folder)
        if self.edits is not edits:
            self._moved.set()
            for kind in list(self._jobs):
                self.job(kind).forget()
        self._tell_pages()

    def _take(self, pack: Path, state_folder: Path) -> None:
        pinned = self.pinned.get(state_folder)
        if pinned and pinned.edits.path.resolve() == pack.resolve():
            edits = pinned.edits
            edits.follow_disk()
        else:
            # A shared studio uses the saved pack, and must not touch Design's unsaved changes.
            edits = EditSession(pack, None if self.shared else state_folder)
        self.edits: EditSession = edits
        self.state_folder: Path = state_folder
        """For this pack's games and unsaved changes. It may not exist yet."""
        self._seen = self._last_look = sight(pack)
        self._seen_at = time.time()
        self._announced = edits.version
        if pinned is None:
            pinned = self.pinned[state_folder] = copy.copy(self)
            pinned.changed = Event()
        pinned.edits = edits

    def _tell_pages(self) -> None:
        for workspace in (self, *self.pinned.values()):
            workspace.changed.emit()
