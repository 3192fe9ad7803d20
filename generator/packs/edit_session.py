"""A pack being edited: its files in memory, with undo, until they are saved."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from generator.packs.finding import is_bundled
from generator.packs.loading import LoadedPack, check_pack
from generator.source import files
from generator.source.editing import Edit, edited, is_shared
from generator.source.file_kinds import (
    SPREADSHEET_SUFFIXES,
    YAML_SUFFIXES,
    is_spreadsheet,
    visible_files,
)
from generator.source.problems import NOWHERE, InputError, Place, Problem, faults_at
from generator.source.saving import save
from generator.source.spans import PathStep, TextSpan, spans_of
from generator.source.text import decode, rewritten
from generator.source.values import LocatedMap

_MOST_UNDONE = 200

Texts = dict[Path, bytes]


class EditSession:
    """`pack` is the last version that had no errors, and `version` counts every change."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.read_only = is_bundled(path)
        self.pack: LoadedPack | None = None
        self.version = self.good_version = 0
        self.reload()

    @property
    def unsaved(self) -> bool:
        return self._texts != self._on_disk

    def reload(self) -> None:
        """Take the files as they are on disk, and forget any changes."""
        self._stamp = self._stamps()
        self._on_disk = self._read_disk()
        self.undone: list[Texts] = []
        self.history: list[Texts] = []
        self.conflict = False
        self._adopt(self._on_disk)

    def follow_disk(self) -> None:
        """Notice a text editor's work. It is not allowed to wipe out unsaved changes."""
        if (stamp := self._stamps()) != self._stamp:
            self._stamp = stamp
            if self.unsaved:
                self.conflict = self._read_disk() != self._on_disk
            else:
                self.reload()

    def change(self, edits: Sequence[Edit]) -> None:
        """Make all of the edits as one step, or none."""
        if self.read_only:
            raise InputError(
                NOWHERE.error("edit.bundled", "a bundled pack is read-only; copy it first")
            )
        texts = dict(self._texts)
        for edit in edits:
            path = self._file_with(edit.path[0])
            if is_spreadsheet(path):
                message = f"this would change the {edit.path[0]}, so make it in the spreadsheet"
                raise InputError(Place(str(path)).error("edit.table", message))
            with faults_at(Place(str(path))):
                texts[path] = rewritten(texts[path], str(path), partial(edited, edit=edit))
        if texts != self._texts:
            self.history = [*self.history[-_MOST_UNDONE:], self._texts]
            self.undone = []
            self._adopt(texts)

    def step(self, back: bool) -> None:
        """Undo one change or, if not `back`, redo one."""
        source, target = (self.history, self.undone) if back else (self.undone, self.history)
        if source:
            target.append(self._texts)
            self._adopt(source.pop())

    def save(self) -> None:
        """Write the changed files. Raises InputError if one has changed on disk meanwhile."""
        changed = {path: data for path, data in self._texts.items() if data != self._on_disk[path]}
        now = self._read_disk()
        for path in changed:
            if now.get(path) != self._on_disk[path]:
                self.conflict = True
                message = "this has changed on disk since it was read, so nothing was saved"
                raise InputError(Place(str(path)).error("edit.conflict", message))
        save((path.resolve(), data) for path, data in changed.items())
        self._on_disk, self._stamp, self.conflict = now | changed, self._stamps(), False
        if self._on_disk != self._texts:
            self.reload()

    def is_locked(self, *path: PathStep) -> bool:
        """Say whether an entry is bundled, in a spreadsheet, or shared by a YAML alias."""
        if self.read_only or self.spreadsheet_with(path[0]):
            return True
        file = self._file_with(path[0])
        if file not in self._spans:
            self._spans[file] = spans_of(decode(self._texts[file], str(file)))
        return is_shared(self._spans[file], path)

    def spreadsheet_with(self, key: PathStep) -> Path | None:
        """Return the spreadsheet that holds a list, if one does. It is never written to."""
        return file if is_spreadsheet(file := self._file_with(key)) else None

    def _adopt(self, texts: Texts) -> None:
        self._texts = texts
        self._spans: dict[Path, TextSpan] = {}
        self.version += 1
        self.reading = check_pack(self.path, texts)
        if self.reading.pack:
            self.pack, self.good_version = self.reading.pack, self.version
        self.problems_at: dict[Place, list[Problem]] = {}
        for problem in self.reading.problems:
            self.problems_at.setdefault(problem.place, []).append(problem)
        self.root = self.reading.root or LocatedMap(NOWHERE)

    def _file_with(self, key: PathStep) -> Path:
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

    def _stamps(self) -> list[tuple[Path, int, int]]:
        stamps = []
        for path in sorted({*self._content_files(), *(self.pack.files if self.pack else ())}):
            with suppress(OSError):
                stamps.append((path, (status := path.stat()).st_mtime_ns, status.st_size))
        return stamps
