"""A playtest's report in the terminal."""

import textwrap
from collections.abc import Sequence

import click

from generator.cli.reporting import show_list, show_table
from generator.engine.differences import brief
from generator.playtest.comparison import Comparison, Figure
from generator.playtest.summary import Summary
from generator.playtest.sweep import SIGNS, Sweep
from generator.source.names import counted

# A longer chart shows only its two ends in the terminal.
_MOST_ROWS = 10


def _figure(value: float, percent: bool = True) -> str:
    return f"{value:.1%}" if percent else f"{value:.1f}"


def show_report(title: str, report: Summary) -> None:
    """Print the figures and the advice."""
    games = counted(report.games, "game")
    click.secho(f"{title}: {games} of {report.players} players", bold=True)
    click.echo(
        f"  {report.rounds.mean:.1f} rounds a game, won by {report.margin.mean:.1f} points; "
        f"{report.moves:,} moves in {report.seconds:.1f} s. Ranges are 95% intervals."
    )
    show_charts(report)
    # These come last, where they are still on the screen when the command ends.
    show_list(report.notes_heading, report.notes())
    show_list("Advice", report.advice())


def show_charts(report: Summary) -> None:
    """Print each chart as a table, and then the feel, any stall, and what was never in play."""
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
    if feel := report.findings.feel:
        click.secho(f"\n{report.feel_heading}", bold=True)
        show_table([(each.name, each.shown, each.interval) for each in feel], flush_right=(1,))
    _show_stall(report)
    show_list("Never in play", report.never_in_play())


def _show_stall(report: Summary, label: str = "") -> None:
    if report.stall:
        show_list(
            f'A stalled game, in "{label}"' if label else "A stalled game", report.stall.lines()
        )


def show_sweep(title: str, sweep: Sweep) -> None:
    """Print the figures under each value, the advice on each, and the verdicts."""
    click.secho(f"{title}: {sweep.heading}", bold=True)
    for line in sweep.setup():
        click.echo(f"  {line}")
    rows = [
        (each.measure, *(f"{value} {SIGNS.get(verdict, ' ')}" for value, verdict in each.cells))
        for each in sweep.figures
    ]
    click.secho("\nThe whole game", bold=True)
    # The table would trim the space that stands for no sign, and so shift the figure.
    widths = [
        max(len(value) + 2, *(len(row[n]) for row in rows))
        for n, value in enumerate(sweep.values, 1)
    ]
    heading = (sweep.switch, *(f"{value}  " for value in sweep.values))
    show_table([(name, *map(str.rjust, cells, widths)) for name, *cells in (heading, *rows)])
    click.echo(textwrap.fill(sweep.key, 100, initial_indent="  ", subsequent_indent="  "))
    for label, report in zip(sweep.labels, sweep.reports, strict=True):
        _show_stall(report, label)
    for label, lines in sweep.verdicts():
        show_list(f"With {label}", lines)
    show_list("Within chance", [sweep.note()])
    click.secho("\n" + "\n".join(sweep.answers()), bold=True)


def show_comparison(title: str, comparison: Comparison) -> None:
    """Print what was edited, the figures before and after, the advice on each, and the verdicts."""
    (before, after), report, figures = comparison.labels, comparison.reports[0], comparison.figures
    click.secho(f'{title}: from "{before}" to "{after}"', bold=True)
    games = "game" if report.games == 1 else f"{report.games:,} games"
    click.echo(f"  Each played the same {games}, of {report.players} players.")
    for line in comparison.setup:
        click.echo(f"  {line}")
    click.secho("\nWhat was edited", bold=True)
    if not figures.edits:
        click.echo("  Nothing that affects play.")
    for number, thing in enumerate(figures.edits):
        name = f"{thing.kind} {brief(thing.name)}".strip()
        if number:
            click.echo()
        click.echo(f"  {click.style(name, bold=True)}, {thing.told}")
        _show_figures(thing.figures, comparison)
    show_list("What follows", [*map(str, comparison.consequences)])
    click.secho("\nThe whole game", bold=True)
    _show_figures(figures.whole_game, comparison)
    for label, each in zip(comparison.labels, comparison.reports, strict=True):
        _show_stall(each, label)
        show_list(f'Advice on "{label}"', [*each.advice(), *each.cautions()])
    for heading, lines in comparison.verdicts():
        show_list(heading, lines)
    click.secho(f"\n{comparison.answer()}", bold=True)


def _show_figures(figures: Sequence[Figure], comparison: Comparison) -> None:
    if figures:
        width = max(len(each.measure) for each in comparison.figures.every)
        rows = [(f"  {each.measure:{width}}", *each.shown, each.verdict or "") for each in figures]
        heading = ("", *(f"{label:>6}" for label in comparison.labels), "")
        show_table([heading, *rows], flush_right=(1, 2))
