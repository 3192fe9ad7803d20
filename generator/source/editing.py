"""Changing values in a file's text, so that its comments, order and spelling survive."""

import re
from collections.abc import Mapping

from generator.source.problems import Place

_SCALAR = re.compile(r""""[^"\n]*"|'[^'\n]*'|[^,\]}#\s]+""")


def spliced(text: str, changes: Mapping[Place, str]) -> str:
    """`text` with the one-word scalar at each place replaced."""
    lines = text.split("\n")
    for (_, line, column), value in sorted(changes.items(), reverse=True):
        assert line is not None and column is not None
        row = lines[line - 1]
        lines[line - 1] = row[: column - 1] + _SCALAR.sub(value, row[column - 1 :], count=1)
    return "\n".join(lines)


def without_line(text: str, place: Place) -> str:
    lines = text.split("\n")
    return "\n".join(line for number, line in enumerate(lines, 1) if number != place.line)
