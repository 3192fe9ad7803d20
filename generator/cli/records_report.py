"""The report on games that were played, in the terminal: a part for each edition."""

import click

from generator.api.recorded_playtests import RecordedPlaytest
from generator.cli.playtest_report import show_charts
from generator.cli.reporting import show_list, show_problems, show_table
from generator.source.names import counted, printable


def show_records(result: RecordedPlaytest) -> None:
    """Print each edition's figures and advice, then all side by side, and what was left out."""
    # The leading edition comes last, where it is still on the screen when the command ends.
    for part in reversed(result.editions):
        report = part.report
        title = printable(", ".join(filter(None, (part.pack.title, part.name))))
        games = counted(report.games, "recorded game")
        gap = "" if part is result.editions[-1] else "\n\n"
        click.secho(f"{gap}{title}: {games} of {report.players} players", bold=True)
        click.echo(f"  {report.headline()} Ranges are 95% intervals.")
        show_charts(report)
        show_list(report.notes_heading, report.notes())
        show_list("Advice", report.advice())
    if len(result.editions) > 1:
        click.secho("\nEditions", bold=True)
        show_table(result.overview(), flush_right=(1, 2, 3, 4))
    reasons = result.reasons_left_out()
    show_list("Left out", [f"{', '.join(names)}: {reason}" for reason, names in reasons])
    shown = set(result.left_out)
    show_problems((each for each in result.problems if each not in shown), err=True)
