"""The command that makes a pack."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli import bot_runs, options
from generator.cli.reporting import shell_word, show_json, show_problems, show_table
from generator.games.registry import source_kinds

if TYPE_CHECKING:
    from generator.playtest.drafting import PackDraft


def _source_flags(function: options.Command) -> options.Command:
    """Add a flag for each thing that a game lets a file be said to hold."""
    flags = (
        click.option(f"--{name}", metavar="FILE", multiple=True, type=options.any_path, help=text)
        for name, text in source_kinds().values()
    )
    return options.with_options(function, *flags)


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--region",
    metavar="PLACE",
    multiple=True,
    help="Draft a map of a country or several, a state, a county, a continent, world, or a box "
    "such as 45N,5E,48N,11E.",
)
@click.option("--around", metavar="TOWN", help="Draft a map of a town's surroundings.")
@click.option(
    "--within",
    metavar="DISTANCE",
    help="How far those reach, such as 60km or 40mi.  [default: to suit the town]",
)
@click.option(
    "--from",
    "sources",
    metavar="FILE",
    multiple=True,
    type=options.any_path,
    help="Draft a map from towns, routes or tickets (a table, a map file or plain names), "
    "or finish a pack. Repeat it for each file, or give their folder.",
)
@_source_flags
@click.option("--cities", type=int, help="How many a draft picks.  [default: 25]")
@click.option(
    "--no-tune", is_flag=True, help="Write a draft without playing games, to check it quickly."
)
@bot_runs.seed
@bot_runs.jobs
@options.content
@click.option("--blank", is_flag=True, help="Start from the smallest pack that is valid.")
@click.option(
    "--tables",
    type=click.Choice(("csv", "xlsx"), case_sensitive=False),
    help="Write the pack's long lists as spreadsheets. Not every game has such lists.",
)
@options.as_json
def new(folder: Path, content: str | None, no_tune: bool, as_json: bool, **flags: Any) -> None:
    """Make a pack for you to edit: a commented copy of one, or a whole new map.

    With --region, --around or --from, whatever is missing is drafted and then tuned by bots.
    """
    from generator.api.new_packs import draft_of, new_pack

    flags["tune"] = not no_tune
    if any(flags[name] for name in ("region", "around", "sources", *source_kinds())):
        with bot_runs.stages_bar() as progress:
            made = new_pack(folder, content, progress=progress, **flags)
    else:
        made = new_pack(folder, content, **flags)
    if as_json:
        show_json(made.to_json())
        return
    if draft := draft_of(made):
        _show_draft(draft)
    show_problems(made.problems, err=True)
    name = shell_word(folder.as_posix())
    if not draft:
        for path in made.files:
            click.echo(f"wrote {path}")
        click.echo(
            f"Edit them, check with: gen validate {name}\nThen print: gen kit --content {name}"
        )
        return
    shown = sorted(path.relative_to(folder).as_posix() for path in made.files)
    click.echo(f"wrote {folder}: {', '.join(each for each in shown if each[0] != '.')}")
    if no_tune:
        click.echo(f"Not tuned. Draft it again without --no-tune, or run: gen tune {name}")
    click.echo(f"Print it: gen kit {name}\nOr edit it, and check with: gen validate {name}")


def _show_draft(draft: "PackDraft") -> None:
    click.secho(draft.summary, bold=True)
    for note in draft.notes:
        click.echo(f"  {note}")
    if draft.balance:
        click.secho("\nBalance, on seeds that tuning did not use", bold=True)
        tables = draft.balance.measures
        rows = [("", *(f"{players} players" for players in tables))]
        rows.append(("games", *(str(draft.games[players]) for players in tables)))
        for key, label in draft.balance.labels.items():
            rows.append((label, *(f"{each[key]:.0%}" for each in tables.values())))
        show_table(rows, flush_right=range(1, len(rows[0])))
    click.echo()
