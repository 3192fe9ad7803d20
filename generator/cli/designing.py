"""The commands for people who edit packs."""

from pathlib import Path

import click

from generator.cli import options
from generator.cli.reporting import INVALID, show_json, show_problems, show_table
from generator.cli.waiting import waiting
from generator.source.names import counted
from generator.source.problems import errors_in


@click.command()
@options.pack
@options.content
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@options.as_json
def validate(pack: str | None, content: str | None, strict: bool, as_json: bool) -> int:
    """List every problem in a pack, with its file and line."""
    from generator.api import validating
    from generator.packs.loading import open_pack

    with waiting("Checking the pack"):
        result = validating.validate(options.one_pack(pack, content), strict=strict)
    if as_json:
        show_json(result.to_json())
        return 0 if result.valid else INVALID
    if result.pack:
        click.secho(result.pack.title, bold=True)
        for table in open_pack(result.pack).summary:
            show_table(*table)
            click.echo()
    show_problems(result.problems)
    errors = len(errors_in(result.problems))
    tally = f"{counted(errors, 'error')}, {counted(len(result.problems) - errors, 'warning')}"
    click.echo(f"{'Valid' if result.valid else 'Not valid'}: {tally}.")
    return 0 if result.valid else INVALID


@click.command()
@click.argument("language")
@options.pack
@options.content
@click.option(
    "--out",
    metavar="FILE",
    type=click.Path(path_type=Path, readable=False),
    help="The catalogue to write.  [default: templates/languages/LANGUAGE.po in the pack]",
)
@options.as_json
def translate(
    language: str, pack: str | None, content: str | None, out: Path | None, as_json: bool
) -> None:
    """Start a catalogue of all that a pack prints, for a language such as it or pt-BR.

    If there is one already, add only what it lacks.
    """
    from generator.packs.loading import open_pack
    from generator.packs.starter_texts import start_catalogue

    path, added = start_catalogue(open_pack(options.one_pack(pack, content)), language, out)
    if as_json:
        show_json({"files": [str(path)], "added": added, "problems": []})
        return
    click.echo(f"{path} has {counted(added, 'new entry', 'new entries')}")
    click.echo(f"Fill it in with Poedit or a text editor, then print with --language {language}")


@click.command()
@options.pack
@options.content
@options.as_json
def booklet(pack: str | None, content: str | None, as_json: bool) -> None:
    """Give a pack its own copy of the rules booklet's text, to edit.

    Its numbers and rulings follow the pack. "gen rules" prints it.
    """
    from generator.packs.loading import open_pack
    from generator.packs.starter_texts import start_booklet

    path = start_booklet(open_pack(options.one_pack(pack, content)))
    if as_json:
        show_json({"files": [str(path)], "problems": []})
    else:
        click.echo(
            f'wrote {path}\nEdit it, keeping what is in braces, then print it with "gen rules"'
        )


@click.command()
@click.argument("name")
@options.pack
@options.content
@options.as_json
def layout(name: str, pack: str | None, content: str | None, as_json: bool) -> None:
    """Give a pack a copy of one of our layouts, such as card or token, to edit."""
    from generator.packs.loading import open_pack
    from generator.packs.starter_texts import start_layout

    path = start_layout(open_pack(options.one_pack(pack, content)), name)
    if as_json:
        show_json({"files": [str(path)], "problems": []})
    else:
        click.echo(f"wrote {path}\nEdit it. Its first lines say how to have the pack use it.")


@click.command()
@click.argument(
    "kind", required=False, type=click.Choice(("pack", "position", "record"), case_sensitive=False)
)
@options.pack_option("Only for the game of this pack.  [default: every game]")
@options.as_json
def schema(kind: str | None, content: str | None, as_json: bool) -> None:
    """Print JSON Schema, which lets an editor complete and check keys.

    It fits every kind of file unless you name one. "gen new" puts one in each pack that it makes.
    """
    from generator.games.registry import GAMES
    from generator.packs import schemas
    from generator.packs.finding import game_of, locate, read_source

    games = GAMES
    if content is not None:
        games = [game_of(read_source(locate(content)).document.root)]
    found = schemas.schema(kind, games)
    if as_json:
        show_json({"schema": found, "problems": []})
    else:
        click.echo(schemas.schema_text(found), nl=False)


COMMANDS = (validate, translate, booklet, layout, schema)
