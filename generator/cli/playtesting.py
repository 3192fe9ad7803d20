"""The command that reports on a pack's balance."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from generator.cli import bot_runs, options, print_options
from generator.cli.reporting import show_json, show_problems
from generator.cli.waiting import waiting
from generator.engine.options import PLAYER_COUNT
from generator.games.registry import setup_options
from generator.source.names import listed

if TYPE_CHECKING:
    from generator.api.playtest_results import Playtest
    from generator.api.recorded_playtests import RecordedPlaytest

_WITH_RECORDS = ("pack", "content", "records", "kept", "players", "out", "as_json")
_PAGE = "playtest.html"


def _rulings(
    _context: click.Context, _option: click.Parameter, texts: tuple[str, ...]
) -> dict[str, str]:
    if not all("=" in text for text in texts):
        raise click.BadParameter('write it as KEY=VALUE, with a key from under "rules" in a pack')
    rulings: dict[str, str] = {}
    for key, value in (text.split("=", 1) for text in texts):
        rulings[key] = f"{rulings[key]},{value}" if key in rulings else value
    return rulings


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
        metavar="NAME",
        shell_complete=options.complete_packs,
        help="Play the same deals on this edition or other pack, and compare them.",
    ),
    click.option(
        "--rule",
        "rules",
        metavar="KEY=VALUE",
        multiple=True,
        callback=_rulings,
        help="Play the same deals with this ruling, and compare them. KEY=A,B,C sweeps values.",
    ),
    click.option(
        "--save",
        metavar="N",
        type=click.IntRange(1),
        multiple=True,
        help="Write game N as a record.",
    ),
    click.option(
        "--records",
        metavar="DIR",
        type=options.any_path,
        help="Report on the records and final positions in this folder. No bots play.",
    ),
    click.option(
        "--kept",
        is_flag=True,
        help="Report on the pack's games in the studio's Score and Play, and any of --records.",
    ),
    print_options.out,
    options.as_json,
)


def _playtest(
    pack: str | None,
    content: str | None,
    records: str | None,
    kept: bool,
    save: tuple[int, ...],
    out: Path | None,
    as_json: bool,
    **flags: Any,
) -> None:
    """Report on a pack's balance, from games that bots play or that people recorded.

    The report is also written as playtest.html, with a record of any game that stalled, unless
    --json is given without --out.
    """
    from generator.api.output_folders import OutputFile, save_output
    from generator.cli.playtest_report import show_comparison, show_report, show_sweep
    from generator.source.saving import output_folder

    named = options.one_pack(pack, content)
    if records is None and not kept:
        result = _of_bots(named, save, flags)
        owner = result.pack
        if result.comparison and not as_json:
            show_comparison(owner.title, result.comparison)
        elif result.sweep and not as_json:
            show_sweep(owner.title, result.sweep)
        elif not as_json:
            show_report(owner.title, result.report)
        if not as_json:
            show_problems(result.problems, err=True)
    else:
        played = _of_records(records, named if kept else pack or content, kept, flags["players"])
        result, owner = played, played.home
        if not as_json:
            from generator.cli.records_report import show_records

            show_records(played)
    folder = output_folder(owner.name, out)
    made = {f"game-{n}.yaml": result.record(n, folder).encode() for n in dict.fromkeys(save)}
    files = [OutputFile(name, data, name) for name, data in made.items()]
    if out or not as_json:
        # As parts of the page, an earlier playtest's stalled games go when that page does.
        stalled = result.stalled_records(folder)
        files += [OutputFile(name, text.encode(), _PAGE) for name, text in stalled.items()]
        with waiting("Drawing the report"):
            files.append(OutputFile(_PAGE, result.page(), _PAGE))
    written, beside = save_output(folder, files, owner, result.inputs)
    if as_json:
        problems = [problem.to_json() for problem in (*result.problems, *beside)]
        show_json(result.to_json() | {"problems": problems, "files": [*map(str, written)]})
    else:
        show_problems(beside, err=True)
        click.echo("".join(f"\nwrote {path}" for path in written))


def _of_bots(pack: str | None, save: tuple[int, ...], flags: dict[str, Any]) -> "Playtest":
    from generator.api.playtesting import simulate, versions_played

    if max(save, default=0) > flags["games"]:
        raise click.BadParameter("that is more than --games", param_hint="--save")
    packs = versions_played(pack, flags["compare"], flags["rules"])
    with bot_runs.progress_bar(flags["games"] * packs) as progress:
        return simulate(pack, progress=progress, **flags)


def _of_records(
    folder: str | None, pack: str | None, kept: bool, players: int | None
) -> "RecordedPlaytest":
    from generator.api.recorded_playtests import playtest_records

    context = click.get_current_context()
    idle = [
        flag.opts[0]
        for flag in context.command.params
        if flag.name not in _WITH_RECORDS
        and context.get_parameter_source(flag.name or "") is ParameterSource.COMMANDLINE
    ]
    if idle:
        asked = "--kept" if folder is None else "--records"
        raise click.UsageError(
            f"{asked} reports on games that were already played, so leave out {listed(idle)}"
        )
    if folder == "":
        raise click.BadParameter("name a folder", param_hint="--records")
    with bot_runs.stages_bar() as progress:
        return playtest_records(folder, pack, kept=kept, players=players, progress=progress)
