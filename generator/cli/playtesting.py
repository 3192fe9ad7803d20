"""The command that has bots play a pack."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli import bot_runs, completion, options, print_options
from generator.cli.reporting import show_json, show_problems, show_table
from generator.engine.options import PLAYER_COUNT
from generator.games.registry import setup_options

if TYPE_CHECKING:
    from generator.playtest.comparison import Comparison
    from generator.playtest.report import Report

# A longer chart shows only its two ends in the terminal.
_MOST_ROWS = 10


def _rulings(
    _context: click.Context, _option: click.Parameter, texts: tuple[str, ...]
) -> dict[str, str]:
    if not all("=" in text for text in texts):
        raise click.BadParameter('write it as KEY=VALUE, with a key from under "rules" in a pack')
    return dict(text.split("=", 1) for text in texts)


def playtest_command() -> click.Command:
    """Make `playtest`, with the flags that size any game."""
    sizes = map(options.flag_for, [PLAYER_COUNT, *setup_options()])
    every = (options.pack, options.content, *sizes, *_FLAGS)
    # A partial has its own list of flags, so that making the command twice does not double them.
    return click.command("playtest", help=_playtest.__doc__)(
        options.with_options(partial(_playtest), *every)
    )


_FLAGS: tuple[options.Decorator, ...] = (
    click.option("--games", type=click.IntRange(1), default=1000, show_default=True),
    click.option(
        "--bots",
        metavar="LIST",
        multiple=True,
        callback=options.comma_list,
        help="Who plays; one name fills every seat.  [default: the planners]",
    ),
    bot_runs.seed,
    bot_runs.jobs,
    click.option(
        "--compare",
        metavar="OTHER",
        shell_complete=completion.packs,
        help="Set another pack beside this one.",
    ),
    click.option(
        "--rule",
        "rules",
        metavar="KEY=VALUE",
        multiple=True,
        callback=_rulings,
        help="Set another ruling beside this one.",
    ),
    click.option(
        "--save",
        metavar="N",
        type=click.IntRange(1),
        multiple=True,
        help="Write game N as a record.",
    ),
    print_options.out,
    options.as_json,
)


def _playtest(
    pack: str | None,
    content: str | None,
    save: tuple[int, ...],
    out: Path | None,
    as_json: bool,
    **flags: Any,
) -> None:
    """Have bots play a pack, and report on its balance.

    The report is also written as playtest.html, unless --json is given without --out.
    """
    from generator.api import playtesting
    from generator.source import saving

    if max(save, default=0) > flags["games"]:
        raise click.BadParameter("that is more than --games", param_hint="--save")
    packs = 2 if flags["compare"] is not None or flags["rules"] else 1
    with bot_runs.progress_bar(flags["games"] * packs) as progress:
        result = playtesting.simulate(options.one_pack(pack, content), progress=progress, **flags)
    run = playtesting.run_of(result)
    folder = saving.output_folder(run.pack.name, out)
    if not as_json:
        _show_report(run.pack.title, run.report, run.comparison)
        show_problems(run.problems, err=True)
    files = [(folder / f"game-{n}.yaml", result.record(n).encode()) for n in dict.fromkeys(save)]
    if out or not as_json:
        files.append((folder / "playtest.html", run.page()))
    written = saving.save_output(files, run.inputs)
    if as_json:
        show_json(result.to_json() | {"files": [str(path) for path in written]})
    else:
        click.echo("".join(f"\nwrote {path}" for path in written))


def _figure(value: float, percent: bool = True) -> str:
    return f"{value:.1%}" if percent else f"{value:.1f}"


def _show_report(title: str, report: "Report", comparison: "Comparison | None") -> None:
    click.secho(f"{title}: {report.games} games of {report.players} players", bold=True)
    click.echo(
        f"  {report.rounds.mean:.1f} rounds a game, "
        f"won by {report.margin.mean:.1f} points; "
        f"{report.moves:,} moves in {report.seconds:.1f} s. Ranges are 95% intervals."
    )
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
    click.secho("\nAdvice", bold=True)
    for line in report.advice():
        click.echo(click.wrap_text(line, 100, "  - ", "    "))
