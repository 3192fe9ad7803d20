"""A three-way merge of a pack's files: by their entries, and by their lines where that agrees."""

from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from generator.packs.part_files import edited_file, is_readable, values_in
from generator.source.merging import changes, same_entries
from generator.source.problems import BadValueError, InputError
from generator.source.text import decode, encode_like
from generator.source.values import PathStep

Texts = dict[Path, bytes]


class Conflict(NamedTuple):
    """An entry that was changed both here and on disk. An empty path stands for a whole file."""

    path: tuple[PathStep, ...]
    description: str


def merged_texts(
    base: Texts, mine: Texts, theirs: Texts, *, keep_mine: bool
) -> tuple[Texts, dict[Path, list[Conflict]]]:
    """Make my changes to `base` in their files, which can all be read, and list the conflicts."""
    texts, conflicts = {}, {}
    for file in sorted(base | mine | theirs):
        data, found = _merged(file, base.get(file), mine.get(file), theirs.get(file), keep_mine)
        if data is not None:
            texts[file] = data
        if found:
            conflicts[file] = found
    return texts, conflicts


def _merged(
    file: Path, base: bytes | None, mine: bytes | None, theirs: bytes | None, keep_mine: bool
) -> tuple[bytes | None, list[Conflict]]:
    if mine in (base, theirs):
        return theirs, []
    if theirs == base:
        return mine, []
    # An editor may empty or remove a file for a moment as it saves.
    if not theirs:
        fate = "changed here, but is now missing or empty on disk"
    elif mine is None:
        fate = "removed here, but changed on disk"
    else:
        with suppress(BadValueError, InputError):
            return _merged_entries(file, base, mine, theirs, keep_mine)
        fate = "changed both here and on disk, in ways that cannot be combined"
    return mine if keep_mine else theirs, [Conflict((), f"{file.name} was {fate}.")]


def _merged_entries(
    file: Path, base: bytes | None, mine: bytes, theirs: bytes, keep_mine: bool
) -> tuple[bytes, list[Conflict]]:
    was = values_in(file, base) if base else None
    found = list(changes(was, values_in(file, mine), values_in(file, theirs)))
    conflicts = [
        Conflict(change.path, change.describe("here", f"in {file.name}"))
        for change in found
        if change.clashes
    ]
    edits = [edit for change in found if keep_mine or not change.clashes for edit in change.edits]
    by_edits = edited_file(file, theirs, edits)
    values = values_in(file, by_edits)
    # Edits carry only values. Lines also bring an entry back to its place, with its comment.
    lines = _merged_lines(*(decode(data or b"", file.name) for data in (base, mine, theirs)))
    if lines is not None:
        by_lines = encode_like(lines, theirs)
        if is_readable(file, by_lines) and same_entries(values_in(file, by_lines), values):
            return by_lines, conflicts
    return by_edits, conflicts


class _Hunk(NamedTuple):
    start: int
    end: int
    lines: tuple[str, ...]


def _merged_lines(base: str, mine: str, theirs: str) -> str | None:
    """Return the text with both sides' changes, or None if they overlap.

    Unlike diff3, this lets changes lie on neighbouring lines. So the result needs checking.
    """
    lines = base.split("\n")
    hunks = dict.fromkeys([*_hunks(lines, theirs), *_hunks(lines, mine)])
    merged: list[str] = []
    done = 0
    for hunk in sorted(hunks, key=lambda hunk: (hunk.start, hunk.end)):
        if hunk.start < done:
            return None
        merged += [*lines[done : hunk.start], *hunk.lines]
        done = hunk.end
    return "\n".join([*merged, *lines[done:]])


def _hunks(base: list[str], text: str) -> list[_Hunk]:
    lines = text.split("\n")
    return [
        _Hunk(start, end, tuple(lines[first:last]))
        for tag, start, end, first, last in SequenceMatcher(None, base, lines, False).get_opcodes()
        if tag != "equal"
    ]
