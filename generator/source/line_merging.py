"""Two sets of changes to one text, made together where they touch no line in common."""

from difflib import SequenceMatcher
from typing import NamedTuple


class _Hunk(NamedTuple):
    start: int
    end: int
    lines: tuple[str, ...]


def merged_lines(base: str, mine: str, theirs: str) -> str | None:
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
