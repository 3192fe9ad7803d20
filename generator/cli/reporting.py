"""Showing problems and results, as text or as JSON."""

import json
import re
import shlex
from collections.abc import Iterable, Sequence
from typing import Any

import click

from generator.source.problems import Problem

INVALID = 1
_COLOURS = {"error": "red", "warning": "yellow"}


def show_json(report: dict[str, Any]) -> None:
    click.echo(json.dumps(report, indent=2))


def show_problems(problems: Iterable[Problem], err: bool = False) -> None:
    for problem in problems:
        label = f"{problem.severity}:"
        coloured = click.style(label, fg=_COLOURS[problem.severity], bold=True)
        click.echo(str(problem).replace(label, coloured, 1), err=err)


def show_table(rows: Sequence[Sequence[object]], right: Iterable[int] = ()) -> None:
    """Indented columns, those numbered in `right` flush right."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (
            cell.rjust(width) if index in right else cell.ljust(width)
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        click.echo(("  " + "  ".join(padded)).rstrip())


def shell_word(word: str) -> str:
    """For a command to copy. Double quotes, where they are enough, work on Windows too."""
    if re.fullmatch(r"[\w ,:./-]+", word):
        return f'"{word}"' if " " in word else word
    return shlex.quote(word)


def fail(problems: Sequence[Problem], as_json: bool) -> int:
    if as_json:
        show_json({"problems": [problem.to_json() for problem in problems]})
    else:
        show_problems(problems, err=True)
    return INVALID
