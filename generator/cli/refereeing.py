"""The commands that settle scores."""

import sys
from pathlib import Path
from typing import BinaryIO

import click

from generator.cli import options
from generator.cli.reporting import INVALID, show_json, show_problems, show_table
from generator.games.verdicts import Verdict
from generator.source.names import counted, listed


def _readable(name: str) -> Path | BinaryIO:
    return sys.stdin.buffer if name == "-" else Path(name)


@click.command()
@click.argument("position", required=False)
@options.content
@click.option(
    "--template",
    is_flag=True,
    help="Write a position to fill in: to POSITION if it is given, or else to the screen.",
)
@options.as_json
def score(position: str | None, content: str | None, template: bool, as_json: bool) -> int:
    """Score a finished game, line by line.

    POSITION is a file that says who holds what, or - for standard input.
    """
    from generator.api import judging

    if template:
        _write_template(judging.position_template(content), position, as_json)
        return 0
    if position is None:
        raise click.UsageError("name a POSITION file; --template writes one to fill in")
    verdict = judging.score(_readable(position), content)
    if as_json:
        show_json(verdict.to_json())
    else:
        _show_scores(verdict)
        show_problems(verdict.problems)
    return 0 if verdict.legal else INVALID


def _write_template(text: str, position: str | None, as_json: bool) -> None:
    from generator.api.saving import refuse_to_replace, save

    written: tuple[Path, ...] = ()
    if position not in (None, "-"):
        path = Path(str(position))
        refuse_to_replace(path)
        written = save([(path, text.encode())])
    if as_json:
        show_json({"template": text, "files": [str(path) for path in written], "problems": []})
    else:
        click.echo(f"wrote {written[0]}" if written else text.rstrip("\n").encode())


def _show_scores(verdict: Verdict) -> None:
    mark = " (provisional)" if verdict.provisional else ""
    for player in verdict.players:
        click.secho(f"{player.name}: {player.score}{mark}", bold=True)
        rows = [
            (f"{line.points:+}" if line.points else 0, line.label, line.reason)
            for line in player.lines
        ]
        show_table(rows, right=(0,))
        click.echo()
    if verdict.winners:
        best = next(p.score for p in verdict.players if p.name == verdict.winners[0])
        verb = "wins" if len(verdict.winners) == 1 else "share the win"
        click.echo(f"{listed(verdict.winners)} {verb} with {counted(best, 'point')}{mark}.")


COMMANDS = (score,)
