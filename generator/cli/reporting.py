"""Showing problems and results, as text or as JSON."""

import json
import re
import shlex
import sys
import textwrap
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace

import click

from generator.source.json_types import JsonObject
from generator.source.names import printable
from generator.source.problems import Problem

INVALID = 1
_COLOURS = {"error": "red", "warning": "yellow"}


def show_json(report: JsonObject) -> None:
    """Print a command's one JSON object."""
    click.echo(json.dumps(report, indent=2))


def show_problems(problems: Iterable[Problem], err: bool = False) -> None:
    """Print each problem on a line, with its severity in colour."""
    for problem in problems:
        label = f"{problem.severity}:"
        coloured = click.style(label, fg=_COLOURS[problem.severity], bold=True)
        shown = replace(problem, file=problem.file and printable(problem.file))
        click.echo(str(shown).replace(label, coloured, 1), err=err)


def show_table(rows: Sequence[Sequence[object]], flush_right: Container[int] = ()) -> None:
    """Print indented columns. A row stays on one line, whatever the terminal's width."""
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    # rich is slow for each cell, so a column is one tall cell. As Text, no name is read as markup.
    cells = [Text("\n".join(map(str, column)), no_wrap=True) for column in zip(*rows, strict=True)]
    columns = (Column(justify="right" if n in flush_right else "left") for n in range(len(cells)))
    table = Table(*columns, box=None, show_header=False, padding=(0, 0, 0, 2))
    table.add_row(*cells)
    for line in Console(width=sys.maxsize).render_lines(table, pad=False) if rows else ():
        click.echo("".join(segment.text for segment in line).rstrip())


def show_list(heading: str, lines: Sequence[str]) -> None:
    """Print sentences under a heading, if there are any."""
    if lines:
        click.secho(f"\n{heading}", bold=True)
    for line in lines:
        # A file's name is not to be broken at a hyphen.
        click.echo(
            textwrap.fill(
                line, 100, initial_indent="  - ", subsequent_indent="    ", break_on_hyphens=False
            )
        )


def shell_word(word: str) -> str:
    """Quote a word of a command to copy. Double quotes, where enough, work on Windows too."""
    if re.fullmatch(r"[\w ,:./-]+", word):
        return f'"{word}"' if " " in word else word
    return shlex.quote(word)


def fail(problems: Sequence[Problem], as_json: bool) -> int:
    """Report problems that stopped a command, and return its exit status."""
    if as_json:
        show_json({"problems": [problem.to_json() for problem in problems]})
    else:
        show_problems(problems, err=True)
    return INVALID
