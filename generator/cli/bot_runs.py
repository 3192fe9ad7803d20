"""What the commands that have bots play share: two flags and a progress bar."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from rich.progress import Progress

seed = click.option(
    "--seed", type=int, default=0, show_default=True, help="The result depends on this alone."
)

jobs = click.option(
    "--jobs", type=click.IntRange(1), help="Processes to use.  [default: one for each core]"
)


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None] | None]:
    """Show a bar of games on a terminal. Gives the function that advances it, if there is one."""
    with _bar(total, counted=True) as bar:
        yield (
            None
            if bar is None
            else (lambda games: bar.update(bar.task_ids[0], advance=games, refresh=True))
        )


@contextmanager
def stages_bar() -> Iterator[Callable[[str, float], None] | None]:
    """Do the same for a job that names each stage, and the share of the whole that is done."""
    with _bar(1, counted=False) as bar:
        yield (
            None
            if bar is None
            else (
                lambda stage, share: bar.update(
                    bar.task_ids[0], description=stage, completed=share, refresh=True
                )
            )
        )


@contextmanager
def _bar(total: int, counted: bool) -> Iterator["Progress | None"]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn

    *usual, remaining = Progress.get_default_columns()
    columns = (
        (*usual, remaining, MofNCompleteColumn()) if counted else (*usual, TimeElapsedColumn())
    )
    # No thread refreshes it, since worker processes may be forked while it shows.
    with Progress(
        *columns, console=Console(stderr=True), transient=True, auto_refresh=False
    ) as bar:
        bar.add_task("Playing" if counted else "Starting", total=total)
        yield bar
