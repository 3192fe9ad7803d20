"""A pack being edited: its files in memory, with undo, until they are saved."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.packs.added_assets import add_asset
from generator.packs.finding import is_bundled, name_of
from generator.packs.loading import PackReading, check_pack
from generator.source import files
from generator.source.editing import Edit, edited, is_shared
from generator.source.file_kinds import (
    SPREADSHEET_SUFFIXES,
    YAML_SUFFIXES,
    is_spreadsheet,
    visible_files,
)
from generator.source.problems import NOWHERE, InputError, Place, faults_at
from generator.source.saving import save
from generator.source.spans import PathStep, TextSpan, spans_of
from generator.source.text import decode, rewritten
from generator.source.values import LocatedMap

_MOST_UNDONE = 200

Texts = dict[Path, bytes]


class Conflict(NamedTuple):
    """An entry that was changed both here and on disk."""

    path: tuple[PathStep, ...]
    description: str


class EditSession:
    """`reading` is the pack as it stands, and `version` counts every change."""

    def __init__(self, path: Path, state_folder: Path | None = None) -> None:
        self.path = path
        self.read_only = is_bundled(path)
        self.version = 0
        self.recovered = False
        self.notice: str | None = None
        self.unreadable: tuple[Path, ...] = ()
        self.conflicts: Sequence[Conflict] = ()
        self._done: list[tuple[str, Texts]] = []
        self._undone: list[tuple[str, Texts]] = []
        self._on_disk = self._read_disk()
        self._show(self._on_disk)

    @property
    def unsaved(self) -> bool:
        return self._texts != self._on_disk

    @property
    def undo_label(self) -> str | None:
        return self._done[-1][0] if self._done else None

    @property
    def redo_label(self) -> str | None:
        return self._undone[-1][0] if self._undone else None

    def follow_disk(self) -> None:
        """Notice a text editor's work."""
        if not self.unsaved and (now := self._read_disk()) != self._on_disk:
            self._on_disk, self._done, self._undone = now, [], []
            self._show(now)

    def change(
        self,
        edits: Sequence[Edit],
        label: str,
        *,
        check: Callable[[PackReading], None] | None = None,
        needs_every_file: bool = False,
    ) -> None:
        """Make all of the edits as one step, or none."""
        texts = dict(self._texts)
        for edit in edits:
            if reason := self.why_locked(*edit.path):
                raise InputError(NOWHERE.error("edit.locked", reason))
            path = self._file_with(edit.path[0])
            with faults_at(Place(str(path))):
                texts[path] = rewritten(texts[path], str(path), partial(edited, edit=edit))
        if check:
            check(check_pack(self.path, texts))
        self._take_step(texts, label)

    def add_file(self, name: str, data: bytes) -> str:
        """Write a picture or the like into the pack's folder at once, and return its name there.

        It never replaces another file, so the name may differ. Undo leaves it where it is.
        """
        if self.read_only:
            raise InputError(NOWHERE.error("edit.locked", str(self.why_locked())))
        return add_asset(self.path if self.path.is_dir() else self.path.parent, name, data)

    def undo(self) -> str | None:
        """Take back the last step, and return its label."""
        return self._step(self._done, self._undone)

    def redo(self) -> str | None:
        """Make again the step that was last undone, and return its label."""
        return self._step(self._undone, self._done)

    def resolve(self, keep_mine: bool) -> None:
        """Settle the conflicts."""

    def discard(self) -> None:
        """Go back to the files on disk, as a step that can be undone."""
        self._take_step(self._on_disk, "Discard changes")

    def save(self) -> None:
        """Write the changed files. Raises InputError if one has changed on disk meanwhile."""
        if self._read_disk() != self._on_disk:
            raise InputError(NOWHERE.error("edit.conflict", "the files have changed on disk"))
        save((p.resolve(), data) for p, data in self._texts.items() if data != self._on_disk[p])
        self._on_disk = self._texts
        self.version += 1

    def write_snapshot(self, folder: Path) -> Path:
        """Write the pack as it stands under an empty folder, and return the path to open."""
        home = self.path if self.path.is_dir() else self.path.parent
        assets = self.outline.assets.files if self.outline.assets else ()
        found = {path: files.read_bytes(path) for path in assets} | self._texts
        target = folder / name_of(self.path)
        save((target / path.relative_to(home), data) for path, data in found.items())
        return target if self.path.is_dir() else target / self.path.name

    def adopt(self, result: Path, label: str, since: int) -> None:
        """Take a pack that was made from a snapshot, as one step."""
        raise InputError(NOWHERE.error("edit.adopt", "a draft cannot be taken in yet"))

    def why_locked(self, *path: PathStep) -> str | None:
        """Say in a sentence why an entry cannot be changed, if it cannot."""
        if self.read_only:
            return "A bundled pack is read-only. Make a copy to edit."
        file = self._file_with(path[0] if path else "game")
        if is_spreadsheet(file):
            return f"This is kept in {file.name}, so change it there."
        if file not in self._spans:
            self._spans[file] = spans_of(decode(self._texts[file], str(file)))
        if is_shared(self._spans[file], path):
            return "This uses a YAML anchor or alias, so change it in a text editor."
        return None

    def _take_step(self, texts: Texts, label: str) -> None:
        if texts != self._texts:
            self._done, self._undone = [*self._done[-_MOST_UNDONE:], (label, self._texts)], []
            self._show(texts)

    def _step(self, source: list[tuple[str, Texts]], target: list[tuple[str, Texts]]) -> str | None:
        if not source:
            return None
        label, texts = source.pop()
        target.append((label, self._texts))
        self._show(texts)
        return label

    def _show(self, texts: Texts) -> None:
        self._texts = texts
        self._spans: dict[Path, TextSpan] = {}
        self.version += 1
        self.reading: PackReading = check_pack(self.path, texts)
        self.outline = self.reading
        self.root = self.reading.root or LocatedMap(NOWHERE)

    def _file_with(self, key: PathStep) -> Path:
        key = key if key in self.root else "game"
        if key not in self.root:
            raise InputError(
                NOWHERE.error("edit.missing", f'mend the pack first: it has no "{key}"')
            )
        return Path(str(self.root.places[str(key)].file))

    def _content_files(self) -> list[Path]:
        if not self.path.is_dir():
            return [self.path]
        try:
            return visible_files(self.path, (*YAML_SUFFIXES, *SPREADSHEET_SUFFIXES))
        except InputError:
            return []

    def _read_disk(self) -> Texts:
        texts = {}
        for path in self._content_files():
            try:
                if self.path.is_dir():
                    files.file_in_pack(self.path, path.name, NOWHERE)
                texts[path] = files.read_bytes(path)
            except InputError:
                continue  # Validation reads it for itself, and reports why it cannot.
        return texts
