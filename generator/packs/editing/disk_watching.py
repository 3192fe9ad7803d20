"""Polling a pack's folder for changes."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from generator.packs.loading import PackReading
from generator.source import files
from generator.source.bundled import TEMPLATES_FOLDER
from generator.source.editions import RECORD, editions_folder
from generator.source.file_kinds import (
    SPREADSHEET_SUFFIXES,
    YAML_SUFFIXES,
    is_main_file,
    visible_files,
)
from generator.source.problems import NOWHERE, InputError
from generator.source.values import texts_in

Stamp = tuple[int, ...] | None


class DiskWatch:
    """Notices changes on disk: to parts by their bytes, and to assets by size and time."""

    def __init__(self, path: Path) -> None:
        self.path, self.is_folder = path, path.is_dir()
        self.folder = path if self.is_folder else path.parent
        self._stamps: dict[Path, Stamp] = {}
        self._names = self._other_names()

    def parts(self) -> dict[Path, bytes | None]:
        """Read the files that may give values. None stands for one that cannot be opened."""
        if self.is_folder:
            found = self._listed(*YAML_SUFFIXES, *SPREADSHEET_SUFFIXES)
        else:
            found = [self.path] if os.path.lexists(self.path) else []
            found += self._listed(*SPREADSHEET_SUFFIXES) if is_main_file(self.path) else []
        return {file: self._bytes_of(file) for file in found}

    def watch(self, readings: Iterable[PackReading]) -> None:
        """Watch the assets that these readings use or miss."""
        assets = {file for reading in readings for file in self._assets_of(reading)}
        # An older stamp stays, in case its file changed while it was being read.
        self._stamps = {
            file: self._stamps[file] if file in self._stamps else _stamp(file) for file in assets
        }

    def assets_changed(self) -> bool:
        """Say whether an asset has changed, or a file come or gone, since this was last asked."""
        before = self._stamps, self._names
        self._stamps = {file: _stamp(file) for file in self._stamps}
        self._names = self._other_names()
        return before != (self._stamps, self._names)

    def _assets_of(self, reading: PackReading) -> Iterator[Path]:
        yield from reading.assets.files if reading.assets else ()
        faults = {each.place for each in reading.problems if each.rule.startswith("file.")}
        if faults:
            named = (text for text, place in texts_in(reading.root) if place in faults)
            yield from (self.folder / name.strip() for name in named)

    def _other_names(self) -> set[Path]:
        """List what else is in the folder, which a reading may use or warn of, and its editions."""
        if not self.is_folder:
            return set()
        parts = (*YAML_SUFFIXES, *SPREADSHEET_SUFFIXES)
        names = {file for file in self._listed() if file.suffix.lower() not in parts}
        with suppress(OSError):
            for pattern in ("[!.]*", "*/[!.]*"):
                names.update((self.folder / TEMPLATES_FOLDER).glob(pattern))
            names.update(editions_folder(self.folder).glob(f"*/{RECORD.as_posix()}"))
        return names

    def _listed(self, *suffixes: str) -> list[Path]:
        try:
            return visible_files(self.folder, suffixes or None)
        except InputError:
            return []  # The reading reports it.

    def _bytes_of(self, file: Path) -> bytes | None:
        try:
            if file != self.path:
                files.file_in_pack(self.folder, file.name, NOWHERE)
            return files.read_bytes(file)
        except InputError:
            return None


def _stamp(file: Path) -> Stamp:
    try:
        status = file.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
