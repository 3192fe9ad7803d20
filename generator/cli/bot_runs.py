"""What the commands that have bots play share: two flags and a progress bar."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

seed = click.option(
    "--seed", type=int, default=0, show_default=True, help="The result depends on this alone."
)

jobs = click.option(
    "--jobs", type=click.IntRange(1), help="Processes to use.  [default: one for each core]"
)


@contextmanager
def progress_bar(total: int | None) -> Iterator[Callable[[int], None] | None]:
    """Show a bar on a terminal. Gives the function that advances it, or None if there is none."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    # No thread refreshes it, since worker processes may be forked while it shows.
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=Console(stderr=True), transient=True, auto_refresh=False
    ) as bar:
        task = bar.add_task("Playing", total=total)
        yield lambda games: bar.update(task, advance=games, refresh=True)
