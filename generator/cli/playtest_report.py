"""A playtest's report in the terminal."""

import textwrap
from collections.abc import Sequence

import click

from generator.cli.reporting import show_list, show_problems, show_table
from generator.playtest.comparison import Comparison
from generator.playtest.summary import Summary
from generator.source.names import counted
from generator.source.problems import Problem

# A longer chart shows only its two ends in the terminal.
_MOST_ROWS = 10


def _figure(value: float, percent: bool = True) -> str:
    return f"{value:.1%}" if percent else f"{value:.1f}"


def show_report(
    title: str, report: Summary, comparison: Comparison | None, problems: Sequence[Problem]
) -> None:
    """Print the figures, any comparison, the advice, and any problems."""
    games = counted(report.games, "game")
    click.secho(f"{title}: {games} of {report.players} players", bold=True)
    click.echo(
        f"  {report.rounds.mean:.1f} rounds a game, won by {report.margin.mean:.1f} points; "
        f"{report.moves:,} moves in {report.seconds:.1f} s. Ranges are 95% intervals."
    )
    show_charts(report)
    if comparison:
        click.secho(f"\nAgainst {comparison.label}", bold=True)
        lines = [
            (
                row.measure,
                _figure(row.first, row.percent),
                _figure(row.second, row.percent),
                "within chance" if row.within_chance else "more than chance",
            )
            for row in comparison.differences
        ]
        show_table([("", "this", "that", ""), *lines], flush_right=(1, 2))
        click.echo(
            textwrap.fill(comparison.note(), 100, initial_indent="  ", subsequent_indent="  ")
        )
    # These come last, where they are still on the screen when the command ends.
    show_list(report.notes_heading, report.notes())
    show_list("Advice", report.advice())
    show_problems(problems, err=True)


def show_charts(report: Summary) -> None:
    """Print each chart as a table."""
    for chart in (chart for chart in report.charts() if chart.rows):
        rows = [
            (
                label,
                _figure(value, chart.percent),
                "" if low is None else f"{low:.0%} to {high:.0%}",
            )
            for label, value, low, high in chart.rows
        ]
        click.secho(f"\n{chart.title}", bold=True)
        show_table(
            rows if len(rows) <= _MOST_ROWS else [*rows[:4], ("...", "", ""), *rows[-4:]],
            flush_right=(1,),
        )
