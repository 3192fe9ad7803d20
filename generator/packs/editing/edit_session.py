"""A pack being edited: its files in memory, with undo, until they are saved."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from generator.packs.editing.added_assets import add_asset
from generator.packs.editing.disk_watching import DiskWatch
from generator.packs.editing.edit_homes import EditHomes
from generator.packs.editing.file_merging import Conflict, Texts, merged_texts
from generator.packs.editing.kept_edits import KeptEdits
from generator.packs.editing.snapshots import Snapshots, refuse_new_errors
from generator.packs.editing.working_copy import WorkingCopy
from generator.packs.finding import is_read_only
from generator.packs.loading import PackReading, check_pack
from generator.source.editing import Edit
from generator.source.editions import is_edition
from generator.source.problems import NOWHERE, InputError
from generator.source.values import LocatedMap, PathStep

_MOST_STEPS = 200
_BUNDLED = "A bundled pack is read-only. Make a copy to edit."
_EDITION = "An edition never changes. Open the pack itself to edit."


class _Step(NamedTuple):
    label: str
    before: Texts
    after: Texts


class _Reversal(NamedTuple):
    """An undone step. `left` are the entries that it spared, since they have changed on disk."""

    label: str
    texts: Texts
    left: list[Conflict]


class _History:
    """The steps to undo and redo. Each is undone by a merge, to keep later changes on disk."""

    def __init__(self) -> None:
        self.done: list[_Step] = []
        self.undone: list[_Step] = []

    def add(self, label: str, before: Texts, after: Texts, goes_on: bool = False) -> None:
        """Note a step, if it made a difference."""
        if goes_on and self.done and (self.done[-1].label, self.done[-1].after) == (label, before):
            before = self.done.pop().before
        if before != after:
            self.done, self.undone = [*self.done, _Step(label, before, after)][-_MOST_STEPS:], []

    def undo(self, now: Texts) -> _Reversal | None:
        """Take back the last step."""
        return _reverse(self.done, self.undone, now)

    def redo(self, now: Texts) -> _Reversal | None:
        """Take back the last undoing."""
        return _reverse(self.undone, self.done, now)


def _reverse(source: list[_Step], target: list[_Step], now: Texts) -> _Reversal | None:
    if not source:
        return None
    label, before, after = source.pop()
    texts, conflicts = merged_texts(after, before, now, keep_mine=False)
    target.append(_Step(label, now, texts))
    return _Reversal(label, texts, [each for found in conflicts.values() for each in found])


class EditSession:
    """One pack's unsaved edits, with undo and redo.

    `reading` is the pack as it stands. `outline`, whose values are `root`, is the same, except that
    each `unreadable` file is as it last parsed or is left out. `version` goes up whenever any of
    these changes.
    """

    def __init__(self, path: Path, state_folder: Path | None = None) -> None:
        self.path, self.read_only, self.version = path, is_read_only(path), 0
        self._disk, self._history = DiskWatch(path), _History()
        self._snapshots, self._notices = Snapshots(self._disk), list[str]()
        self._kept = None
        if state_folder and not self.read_only:
            self._kept = KeptEdits(state_folder, self._disk, self._notices)
        self._copy = WorkingCopy(path, self._kept.last_readable() if self._kept else {})
        self._copy.follow(self._disk.parts())
        if self._kept:
            self._kept.recover(self._copy)
        self.recovered = self.unsaved
        self._show()

    @property
    def unsaved(self) -> bool:
        return bool(self._copy.changed)

    @property
    def layouts(self) -> LocatedMap:
        """The values of each layout that can be edited, by the name of its file."""
        return self._homes.layouts

    @property
    def conflicts(self) -> Sequence[Conflict]:
        return self._copy.conflicts

    @property
    def notice(self) -> str | None:
        """What the user should be told, until their next step."""
        return " ".join(dict.fromkeys(self._notices)) or None

    @property
    def undo_label(self) -> str | None:
        return self._history.done[-1].label if self._history.done else None

    @property
    def redo_label(self) -> str | None:
        return self._history.undone[-1].label if self._history.undone else None

    def follow_disk(self) -> None:
        """Merge in a text editor's work, and notice any change to the assets."""
        found = self._disk.parts()
        if self._disk.assets_changed() or found != self._copy.found:
            self._copy.follow(found)
            self._show()
        if self._kept and self._kept.was_taken_over():
            self._notices.append("Another studio seems to have opened this pack, with these edits.")
            self._keep()

    def change(
        self,
        edits: Sequence[Edit],
        label: str,
        *,
        check: Callable[[PackReading], None] | None = None,
        needs_every_file: bool = False,
        goes_on: bool = False,
    ) -> None:
        """Make all of the edits as one step, or none. `check` may refuse the new `outline`.

        A change that `goes_on`, as typing does, joins the last step if that has the same label.
        """
        self._require_writable()
        if needs_every_file:
            self._homes.require_every_file()
        texts = self._homes.edited(edits)
        if texts == self._copy.texts:
            return
        reading = check_pack(self.path, self._copy.with_broken_files(texts))
        if check:
            check(
                check_pack(self.path, self._copy.with_last_readable(texts))
                if self.unreadable
                else reading
            )
        self._history.add(label, self._copy.texts, texts, goes_on)
        self._copy.put(texts)
        self._notices.clear()
        self._show(reading if self._copy.texts == texts else None)

    def add_file(self, name: str, data: bytes) -> str:
        """Write a picture or the like into the pack's folder at once, and return its name there.

        It never replaces another file, so the name may differ. Undo leaves it where it is.
        """
        self._require_writable()
        return add_asset(self._disk.folder, name, data)

    def undo(self) -> str | None:
        """Take back the last step, and return its label."""
        return self._reverse(self._history.undo(self._copy.texts))

    def redo(self) -> str | None:
        """Make again the step that was last undone, and return its label."""
        return self._reverse(self._history.redo(self._copy.texts))

    def resolve(self, keep_mine: bool) -> None:
        """Settle every conflict one way, as a step whose undoing settles them the other way."""
        if self.conflicts:
            label = "Keep my edits" if keep_mine else "Take the changes on disk"
            self._settle(label, self._copy.settled(not keep_mine), self._copy.settled(keep_mine))

    def discard(self) -> None:
        """Go back to the files on disk, as a step that can be undone."""
        self.follow_disk()
        if self.unsaved:
            self._settle("Discard changes", self._copy.settled(True), self._copy.on_disk)

    def save(self) -> None:
        """Merge in what is on disk, and write the changed files. Raises InputError."""
        self.follow_disk()
        self._copy.save()
        self._notices.clear()
        self._keep()

    def write_snapshot(self, folder: Path) -> Path:
        """Write the pack as it stands under an empty folder, and return the path to open."""
        broken = {file: self._copy.found[file] or b"" for file in self._copy.broken}
        return self._snapshots.write(folder, self._copy.texts | broken, self.outline, self.version)

    def adopt(self, result: Path, label: str, since: int) -> None:
        """Take in, as one step, the values that a job changed in the snapshot of version `since`.

        Raises InputError if they conflict with later edits, or make an error together with them.
        """
        self._require_writable()
        self.follow_disk()
        self._homes.require_every_file()
        with self._snapshots.edits_from(result, since, self.root) as (edits, made):
            self.change(edits, label, check=lambda new: refuse_new_errors(new, self.reading, made))

    def why_locked(self, *path: PathStep) -> str | None:
        """Say in a sentence why an entry cannot be changed, if it cannot."""
        if self.read_only:
            return _EDITION if is_edition(self.path) else _BUNDLED
        return self._homes.why_locked(path)

    def _require_writable(self) -> None:
        if self.read_only:
            raise InputError(NOWHERE.error("edit.locked", self.why_locked() or ""))

    def _reverse(self, reversal: _Reversal | None) -> str | None:
        if reversal is None:
            return None
        self._notices.clear()
        if reversal.left:
            self._notices.append("Whatever has since been changed on disk was left as it is there.")
        self._copy.put(reversal.texts)
        self._show()
        return reversal.label

    def _settle(self, label: str, instead_of: Texts, texts: Texts) -> None:
        self._history.add(label, instead_of, texts)
        self._copy.start_from_disk(texts)
        self._notices.clear()
        self._show()

    def _show(self, reading: PackReading | None = None) -> None:
        copy = self._copy
        self.reading = reading or check_pack(self.path, copy.with_broken_files(copy.texts))
        self.unreadable = copy.unreadable_in(self.reading)
        self.outline = (
            check_pack(self.path, copy.with_last_readable(copy.texts))
            if self.unreadable
            else self.reading
        )
        self.root = self.outline.root or LocatedMap(NOWHERE)
        self._homes = EditHomes(self._disk, copy.texts, self.outline, self.unreadable)
        self._disk.watch([self.reading, self.outline])
        self._keep()

    def _keep(self) -> None:
        self.version += 1
        if self._kept:
            self._kept.keep(self._copy, set(self._homes.files.values()))
