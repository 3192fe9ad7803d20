"""The commands that have bots play."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli import completion, options
from generator.cli import print_options as offered
from generator.cli.reporting import show_json, show_problems, show_table
from generator.source.problems import Problem

if TYPE_CHECKING:
    from generator.playtest.arena import Chart

# A longer chart shows only its two ends in the terminal.
_MOST_ROWS = 10
_MEASURES = {
    "last_pyramid": "end by a last pyramid",
    "seat_gap": "worst seat, from fair",
    "best_style": "best style, of its share",
    "rarest_square": "least claimed square",
    "hardest_goal": "hardest goal completed",
    "easiest_goal": "easiest goal completed",
    "suit_gap": "worst suit, from even",
}
_seed = click.option(
    "--seed", type=int, default=0, show_default=True, help="The result depends on this alone."
)
_jobs = click.option(
    "--jobs", type=click.IntRange(1), help="Processes to use.  [default: one for each core]"
)


@contextmanager
def _progress_bar(total: int | None) -> Iterator[Callable[[int], None] | None]:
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


def _rulings(
    _context: click.Context, _option: click.Parameter, texts: tuple[str, ...]
) -> dict[str, str]:
    if not all("=" in text for text in texts):
        raise click.BadParameter("write it like exact_cover=false")
    return dict(text.split("=", 1) for text in texts)


@click.command()
@options.pack
@options.content
@offered.players
@offered.colours
@offered.piecepacks
@click.option("--games", type=click.IntRange(1), default=1000, show_default=True)
@click.option(
    "--bots",
    metavar="LIST",
    multiple=True,
    callback=options.comma_list,
    help="Who plays; one name fills every seat.  [default: the planners]",
)
@_seed
@_jobs
@click.option(
    "--compare",
    metavar="OTHER",
    shell_complete=completion.packs,
    help="Set another pack beside this one.",
)
@click.option(
    "--rule",
    "rules",
    metavar="KEY=VALUE",
    multiple=True,
    callback=_rulings,
    help="Set another ruling beside this one.",
)
@click.option(
    "--save", metavar="N", type=click.IntRange(1), multiple=True, help="Write game N as a record."
)
@offered.out
@options.as_json
def playtest(
    pack: str | None,
    content: str | None,
    save: tuple[int, ...],
    out: Path | None,
    as_json: bool,
    **choices: Any,
) -> None:
    """Have bots play a pack, and report on its balance.

    The report is also written as playtest.html, unless --json is given without --out.
    """
    from generator.api import playtesting, saving

    if max(save, default=0) > choices["games"]:
        raise click.BadParameter("that is more than --games", param_hint="--save")
    twice = choices["compare"] is not None or bool(choices["rules"])
    with _progress_bar(choices["games"] * (1 + twice)) as progress:
        result = playtesting.simulate(options.one_pack(pack, content), progress=progress, **choices)
    report, folder = result.to_json(), saving.output_folder(result._pack.name, out)
    if not as_json:
        _show_report(result._pack.title, report, result._findings.charts)
    written = [
        *saving.save(
            (folder / f"game-{n}.yaml", result.record(n).encode()) for n in dict.fromkeys(save)
        )
    ]
    if out or not as_json:
        written.append(result.write_page(folder / "playtest.html"))
    if as_json:
        show_json(report | {"files": [str(path) for path in written]})
    else:
        click.echo("".join(f"\nwrote {path}" for path in written))


def _figure(value: float, percent: bool = True) -> str:
    return f"{value:.1%}" if percent else f"{value:.1f}"


def _show_report(title: str, report: dict[str, Any], charts: list["Chart"]) -> None:
    click.secho(f"{title}: {report['games']} games of {report['players']} players", bold=True)
    click.echo(
        f"  {report['rounds']['mean']:.1f} rounds a game, "
        f"won by {report['margin']['mean']:.1f} points; "
        f"{report['moves']:,} moves in {report['seconds']:.1f} s. Ranges are 95% intervals."
    )
    for chart in (chart for chart in charts if chart.rows):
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
            right=(1,),
        )
    if compared := report.get("compare"):
        click.secho(f"\nAgainst {compared['label']}", bold=True)
        lines = [
            (
                row["measure"],
                *(_figure(row[side], row["percent"]) for side in ("first", "second")),
                "within chance" if row["within_chance"] else "more than chance",
            )
            for row in compared["differences"]
        ]
        show_table([("", "this", "that", ""), *lines], right=(1, 2))
    click.secho("\nAdvice", bold=True)
    for line in report["advice"]:
        click.echo(click.wrap_text(line, 100, "  - ", "    "))


@click.command()
@options.pack
@options.content
@options.out_folder("The new pack's folder.  [default: output/<pack>-tuned/]")
@click.option(
    "--games",
    type=click.IntRange(1),
    default=120,
    show_default=True,
    help="In a round, for each number of players.",
)
@click.option("--rounds", type=click.IntRange(0), default=10, show_default=True)
@click.option(
    "--keep",
    metavar="SQUARE",
    multiple=True,
    help='A square to leave as it is, such as "A - B 13D".',
)
@_seed
@_jobs
@options.as_json
def tune(
    pack: str | None, content: str | None, out: Path | None, as_json: bool, **choices: Any
) -> None:
    """Search for a better-balanced Barrakesh map, and write it as a new pack.

    A map with no goals is given some.
    """
    from generator.api import packs, saving, tuning

    source = options.one_pack(pack, content)
    folder = out or saving.output_folder(packs.name_of(packs.locate(source)) + "-tuned", None)
    with _progress_bar(None) as progress:
        result = tuning.tune(source, folder, progress=progress, **choices)
    if as_json:
        show_json(result)
        return
    show_problems((Problem(**problem) for problem in result["problems"]), err=True)
    if result["proposed_goals"]:
        click.echo(f"Proposed {result['proposed_goals']} goals.")
    click.secho("Changes" if result["changes"] else "No change was found that helps.", bold=True)
    show_table(
        [
            (
                "route" if "route" in c else "goal",
                " - ".join(c.get("route") or c["goal"]),
                c["from"],
                "to",
                c["to"],
            )
            for c in result["changes"]
        ]
    )
    click.secho(
        f"\nBefore and after, in {result['games']} games each on seeds that the search did not use",
        bold=True,
    )
    pairs = list(zip(result["before"]["tables"], result["after"]["tables"], strict=True))
    rows = [
        (label, *(f"{old[key]:.0%} to {new[key]:.0%}" for old, new in pairs))
        for key, label in _MEASURES.items()
    ]
    show_table([("", *(f"{old['players']} players" for old, _ in pairs)), *rows], right=range(1, 4))
    before, after = result["before"]["imbalance"], result["after"]["imbalance"]
    verdict = (
        ""
        if after < before or not result["changes"]
        else " That is no better: keep the original, or try more --games."
    )
    click.echo(f"\nImbalance, where less is better: {before} to {after}.{verdict}\nwrote {folder}")


COMMANDS = (playtest, tune)
