"""Which of a pack's files an edit belongs in, and why it may not be made there."""

import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from generator.packs.editing.disk_watching import DiskWatch
from generator.packs.editing.file_merging import Texts
from generator.packs.loading import PackReading
from generator.packs.part_files import CARDS, edited_file, is_part, values_in
from generator.source.editing import END, SHARED, Edit, is_shared
from generator.source.file_kinds import (
    LAYOUT,
    is_backup,
    is_main_file,
    is_spreadsheet,
    is_workbook,
    kind_in_a_pack,
)
from generator.source.names import fold_name, listed
from generator.source.notes import is_named_as_note
from generator.source.problems import NOWHERE, InputError, Place, errors_in, faults_at
from generator.source.spans import TextSpan, spans_of
from generator.source.text import decode
from generator.source.values import LocatedList, LocatedMap, PathStep, follow, is_entries

LAYOUTS = "layout files"
"""As the first step of a path, the pack's layouts by file name. A new one's value is its bytes."""


class EditHomes:
    """Sends each edit to the right file, for one version of a pack's `texts`.

    `outline` is the reading of those texts.
    """

    def __init__(
        self, disk: DiskWatch, texts: Texts, outline: PackReading, unreadable: Sequence[Path]
    ) -> None:
        self._disk, self._texts, self._outline = disk, texts, outline
        self._root, self._unreadable = outline.root or LocatedMap(NOWHERE), unreadable
        self.files = {key: Path(str(place.file)) for key, place in self._root.places.items()}
        """By each key at the top of the pack."""
        self.layouts = LocatedMap(NOWHERE)
        """The values of each layout that can be edited, by the name of its file."""
        for file, data in texts.items():
            if disk.is_folder and kind_in_a_pack(values := values_in(file, data)) == LAYOUT:
                self.layouts.put(key := fold_name(file.name), values, place := Place(str(file)))
                self.layouts.written[key] = file.name, place

    def why_locked(self, path: Sequence[PathStep]) -> str | None:
        """Say in a sentence why an entry cannot be changed, if it cannot."""
        key = fold_name(str(path[0])) if path else "game"
        file, within = self._named_home(path) or (self._home_of(key), path)
        if key == LAYOUTS and not self._disk.is_folder:
            return "Only a pack that is a folder can have its layouts edited here."
        # A key that seems to be missing may be in a file of which nothing is known.
        unknown = [each for each in self._unreadable if not self._was_read(each)]
        if blocking := [file] if file in self._unreadable else [] if key in self.files else unknown:
            return f"{_names(blocking)} cannot be read. Mend that first."
        if self._outline.root is None:
            return "The pack cannot be read. Mend its files first."
        if is_workbook(file):
            instead = f"as {key}.csv in its place" if within == path else "as CSV for the deck"
            return (
                f"This is kept in the workbook {file.name}, which the studio does not write. "
                f"Change it in a spreadsheet, or save the sheet {instead}."
            )
        if is_spreadsheet(file) and CARDS in within[:1] and not self._has_cards(file):
            return f"The studio cannot write {file.name}. Change it in a spreadsheet."
        if is_spreadsheet(file) or b"&" not in (data := self._texts.get(file, b"")):
            return None
        return f"This {SHARED}." if is_shared(_spans(data), within) else None

    def require_every_file(self) -> None:
        """Raise InputError if some entries cannot be read, since a rename would miss them."""
        lists = tuple(f'"{key}"' for key, value in self._root.items() if isinstance(value, list))
        hidden = [
            Path(str(error.file))
            for error in errors_in(self._outline.problems)
            if error.rule == "key.repeated" and error.message.lower().startswith(lists)
        ]
        if files := [*self._unreadable, *hidden]:
            message = (
                f"this change may reach into {_names(files)}, which cannot all be read; "
                "mend that first"
            )
            raise InputError(NOWHERE.error("edit.unreadable", message))

    def edited(self, edits: Sequence[Edit]) -> Texts:
        """Return the files with the edits made. Raises InputError if any cannot be."""
        homes: dict[str, Path] = {}
        by_file: dict[Path, list[Edit]] = {}
        texts = dict(self._texts)
        for edit in edits:
            if reason := self.why_locked(edit.path):
                raise InputError(NOWHERE.error("edit.locked", reason))
            if named := self._named_home(edit.path):
                file, within = named
                if within:
                    by_file.setdefault(file, []).append(Edit(within, edit.value))
                elif not isinstance(edit.value, bytes):
                    texts.pop(file, None)
                elif file in texts or os.path.lexists(file):
                    message = f"there is already a file called {file.name}; rename or remove it"
                    raise InputError(NOWHERE.error("edit.locked", message))
                else:
                    texts[file] = edit.value
                continue
            is_list = END in edit.path[1:2] or (len(edit.path) == 1 and is_entries(edit.value))
            key = fold_name(str(edit.path[0]))
            home = homes.setdefault(key, self._home_of(key, is_list))
            by_file.setdefault(home, []).append(edit)
        for file, own in by_file.items():
            with faults_at(Place(str(file))):
                texts[file] = edited_file(file, texts.get(file, b""), own)
            values_in(file, texts[file])  # This refuses a file that has grown past a limit.
        return texts

    def _named_home(self, path: Sequence[PathStep]) -> tuple[Path, Sequence[PathStep]] | None:
        """Find the layout or the deck's table that a path leads into, and the path within it."""
        if len(path) > 1 and path[0] == LAYOUTS:
            name, _ = self.layouts.written.get(fold_name(str(path[1])), (str(path[1]), None))
            return self._disk.folder / name, path[2:]
        if len(path) > 2 and (path[0], path[2]) == ("decks", CARDS):
            cards, _ = follow(self._root, path[:3])
            if isinstance(cards, LocatedList) and is_spreadsheet(
                file := Path(str(cards.place.file))
            ):
                return file, path[2:]
        return None

    def _has_cards(self, file: Path) -> bool:
        return file in self._texts and CARDS in values_in(file, self._texts[file])

    def _was_read(self, file: Path) -> bool:
        return file in self._texts and not is_workbook(file)

    def _home_of(self, key: str, is_list: bool = False) -> Path:
        """Find the file that has a key. A new key goes in a file of its name, or by its kind."""
        if key in self.files:
            return self.files[key]
        if not self._disk.is_folder:
            return self._disk.path
        parts = [
            file
            for file, data in self._texts.items()
            if not is_spreadsheet(file) and is_part(file, data)
            if not (is_backup(file) or is_named_as_note(file)) or file in self.files.values()
        ]
        if named := [file for file in parts if fold_name(file.stem) == key]:
            return named[0]
        lists = {k: file for k, file in self.files.items() if is_entries(self._root[k])}
        if is_list and lists:
            shared = [f for k, f in lists.items() if f in parts and fold_name(f.stem) != k]
            own = self._disk.folder / f"{key}.yaml"
            if shared or (key.isidentifier() and own not in self._texts):
                return [*shared, own][0]
        main = sorted(parts, key=lambda file: not is_main_file(file))
        return self.files.get("game") or [*main, self._disk.folder / "pack.yaml"][0]


def _names(files: Sequence[Path]) -> str:
    return listed(dict.fromkeys(file.name for file in files))


@lru_cache(maxsize=8)
def _spans(data: bytes) -> TextSpan:
    return spans_of(decode(data, ""))
