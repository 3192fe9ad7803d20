"""The command that says what has changed in a pack."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli import options
from generator.cli.reporting import show_json, show_list, show_problems, show_table
from generator.cli.waiting import waiting
from generator.source.names import counted

if TYPE_CHECKING:
    from generator.api.differences import Diff
    from generator.engine.differences import Difference


@click.command("diff")
@options.pack
@click.argument("name", required=False)
@options.content
@click.option(
    "--since",
    metavar="NAME",
    shell_complete=options.complete_packs,
    help="An edition, or another pack.  [default: the latest edition]",
)
@click.option(
    "--picture",
    metavar="FILE",
    type=click.Path(path_type=Path, readable=False),
    help="Also draw the changes, as .pdf, .svg or .png.",
)
@options.as_json
def diff(
    pack: str | None,
    name: str | None,
    content: str | None,
    since: str | None,
    picture: Path | None,
    as_json: bool,
) -> None:
    """Say what has changed in a pack since the edition NAME, and what follows from that."""
    from generator.api import differences

    pack, name = options.pack_and_edition(pack, name, content)
    if name is not None and since is not None:
        raise click.UsageError("name the edition once, with or without --since")
    with waiting("Comparing"):
        result = differences.diff(options.one_pack(pack, content), name or since)
        written, problems = differences.save_picture(result, picture) if picture else ((), ())
    if as_json:
        found = [problem.to_json() for problem in problems]
        show_json(result.to_json() | {"problems": found, "files": [*map(str, written)]})
        return
    _show_changes(result)
    show_problems(problems, err=True)
    for path in written:
        click.echo(f"\nwrote {path}")


def _show_changes(result: "Diff") -> None:
    before, after = result.labels
    if not result.changes:
        click.echo(f'Nothing has changed since "{before}".')
        return
    count = counted(len(result.changes), "change")
    click.secho(f'{result.pack.title}: {count} from "{before}" to "{after}"', bold=True)
    _show("In play", [each for each in result.changes if each.affects_play])
    _show("In print only", [each for each in result.changes if not each.affects_play])
    show_list("What follows", [*map(str, result.consequences)])


def _show(heading: str, changes: Sequence["Difference"]) -> None:
    from generator.engine.differences import brief

    if changes:
        click.secho(f"\n{heading}", bold=True)
        show_table([(each.kind, brief(each.name), each.told) for each in changes])
