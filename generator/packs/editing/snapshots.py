"""A pack written out for a job in the background, and that job's result turned into edits."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from generator.packs.credits import credits_folder, credits_of, entries_in, with_entries
from generator.packs.editing.added_assets import add_asset, name_for_asset
from generator.packs.editing.disk_watching import DiskWatch
from generator.packs.finding import name_of
from generator.packs.loading import PackReading, check_pack
from generator.source import files
from generator.source.editing import Edit
from generator.source.editions import name_in_pack
from generator.source.merging import changes
from generator.source.problems import NOWHERE, InputError, Problem, errors_in
from generator.source.saving import save
from generator.source.values import LocatedMap
from generator.source.wordings import on_page

_MOST_KEPT = 50


class _Snapshot(NamedTuple):
    root: LocatedMap | None
    assets: dict[str, bytes]
    """The digest of each, by its name."""
    credited: set[str]


class Snapshots:
    """Remembers the latest ones, by the version of the pack that each was taken from."""

    def __init__(self, disk: DiskWatch) -> None:
        self._disk = disk
        self._taken: dict[int, _Snapshot] = {}

    def write(
        self, folder: Path, parts: dict[Path, bytes], outline: PackReading, version: int
    ) -> Path:
        """Write the parts and the assets under a folder, and return the path to open."""
        assets, target = _assets_of(outline, parts), folder / name_of(self._disk.path)
        named = assets | {file.name: data for file, data in parts.items()}
        credits: dict[Path, bytes] = {}
        # No job needs them, so credits that cannot be read stop none.
        with suppress(InputError):
            credits = credits_of(self._disk.path)
        named |= {str(name): data for name, data in credits.items()}
        save(((target / name, data) for name, data in named.items()))
        digests = {name: sha256(data).digest() for name, data in assets.items()}
        self._taken[version] = _Snapshot(outline.root, digests, set(entries_in(credits)))
        self._taken = dict([*self._taken.items()][-_MOST_KEPT:])
        return target if self._disk.is_folder else target / self._disk.path.name

    @contextmanager
    def edits_from(
        self, result: Path, since: int, now: LocatedMap
    ) -> Iterator[tuple[list[Edit], PackReading]]:
        """Give the edits that do to `now` what a job did to its snapshot, and the job's pack.

        New assets are put in the pack's folder, and taken out again if the block fails. If it
        succeeds, any new credits are added to the pack's own.
        """
        if since not in self._taken:
            raise _refused("the pack has changed too often since it was started")
        before, made = self._taken[since], check_pack(result)
        errors = errors_in(made.problems)
        # What could not be read would seem to have been removed.
        if made.root is None or made.assets is None or any(map(_is_of_reading, errors)):
            raise InputError(*errors)
        added: list[Path] = []
        try:
            for name, data in _assets_of(made, {}).items():
                if before.assets.get(name) != sha256(data).digest():
                    path = self._disk.folder / name_for_asset(self._disk.folder, name, data)
                    added += [] if path.exists() else [path]
                    _rename(made.root, name, add_asset(self._disk.folder, name, data))
            found = list(changes(before.root, made.root, now))
            if clash := next((change for change in found if change.clashes), None):
                difference = clash.describe("in the result", "in your edits")
                raise _refused(f"it conflicts with a change made meanwhile. {difference[:-1]}")
            yield [edit for change in found for edit in change.edits], made
        except InputError:
            for path in added:
                path.unlink(missing_ok=True)
            raise
        self._add_credits([e for e in entries_in(credits_of(result)) if e not in before.credited])

    def _add_credits(self, entries: list[str]) -> None:
        if entries and (folder := credits_folder(self._disk.path)):
            longer = with_entries(credits_of(self._disk.path), entries)
            save((folder / name, data) for name, data in longer.items())


def refuse_new_errors(merged: PackReading, *sides: PackReading) -> None:
    """Raise InputError if a result and later edits together have an error that neither has."""
    known = {problem.rule for side in sides for problem in errors_in(side.problems)}
    if new := [problem for problem in errors_in(merged.problems) if problem.rule not in known]:
        raise _refused(f"it does not fit the changes made meanwhile ({on_page(new[0].wording)})")


def _refused(reason: str) -> InputError:
    message = f"the result was not taken in, because {reason}; run it again"
    return InputError(NOWHERE.error("edit.adopt", message))


def _is_of_reading(error: Problem) -> bool:
    return error.rule.startswith(("yaml.", "table.", "file."))


def _assets_of(reading: PackReading, unsaved: dict[Path, bytes]) -> dict[str, bytes]:
    """Read the assets by name. A layout or a deck's table may be among the `unsaved`."""
    if reading.assets is None:
        return {}
    folder = reading.assets.folder
    # One that is named by its full path is outside any copy, and the copy's reading says so.
    names = {file: name_in_pack(folder, file) for file in reading.assets.files}
    return {
        name.as_posix(): unsaved.get(file) or files.read_bytes(file)
        for file, name in names.items()
        if name
    }


def _rename(holder: object, old: str, new: str) -> None:
    if isinstance(holder, dict | list):
        for key, value in [*holder.items()] if isinstance(holder, dict) else [*enumerate(holder)]:
            if value == old:
                holder[key] = new
            _rename(value, old, new)
