"""The commands for people who edit packs."""

from pathlib import Path

import click

from generator.cli import options
from generator.cli.reporting import INVALID, shell_word, show_json, show_problems, show_table
from generator.source.names import counted
from generator.source.problems import errors_in


@click.command()
@click.argument("pack", required=False)
@options.content
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@options.as_json
def validate(pack: str | None, content: str | None, strict: bool, as_json: bool) -> int:
    """List every problem in a pack, with its file and line."""
    from generator.api import packs

    result = packs.validate(options.one_pack(pack, content), strict=strict)
    if as_json:
        show_json(result.to_json())
        return 0 if result.valid else INVALID
    if result.pack:
        click.secho(result.pack.title, bold=True)
        show_table([[line] for line in result._summary])
        if goals := result.to_json().get("goals"):
            rows = [(" - ".join(g["between"]), g["points"], g["cheapest_pips"]) for g in goals]
            click.echo()
            show_table([("goal", "points", "cheapest pips"), *rows], right=(1, 2))
        click.echo()
    show_problems(result.problems)
    errors = len(errors_in(result.problems))
    tally = f"{counted(errors, 'error')}, {counted(len(result.problems) - errors, 'warning')}"
    click.echo(f"{'Valid' if result.valid else 'Not valid'}: {tally}.")
    return 0 if result.valid else INVALID


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
@options.content
@click.option("--blank", is_flag=True, help="Start from the smallest pack that is valid.")
@options.as_json
def new(folder: Path, content: str | None, blank: bool, as_json: bool) -> None:
    """Copy a pack, with its comments, to a new folder for you to edit."""
    from generator.api.starting import new_pack

    written = new_pack(folder, content, blank)
    if as_json:
        show_json({"files": [str(path) for path in written], "problems": []})
        return
    for path in written:
        click.echo(f"wrote {path}")
    name = shell_word(folder.as_posix())
    click.echo(f"Edit them, check with: gen validate {name}\nThen print: gen kit --content {name}")


COMMANDS = (validate, new)
