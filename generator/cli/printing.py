"""The commands that write things to print."""

from typing import TYPE_CHECKING, Any

import click

from generator.cli import options
from generator.cli import print_options as offered
from generator.cli.calibrating import calibrate, settings_path
from generator.cli.reporting import show_json, show_problems

if TYPE_CHECKING:
    from generator.api.building import Output

# Past this many, files are counted and not listed.
_MOST_LISTED = 14


def show_output(output: "Output", as_json: bool) -> None:
    if as_json:
        show_json(output.to_json())
        return
    show_problems(output.problems, err=True)
    shown = (
        output.files
        if len(output.files) <= _MOST_LISTED
        else [f for f in output.files if f.suffix in (".pdf", ".json", ".md")]
    )
    for path in shown:
        click.echo(f"wrote {path}")
    if others := [path for path in output.files if path not in shown]:
        click.echo(f"wrote {len(others)} pictures in {others[0].parent}")
    if output.files and output.files[-1].name == "kit.pdf":
        click.echo(f"Print {output.files[-1]} at 100%; its first page says how to assemble it.")


def _command(name: str, summary: str, *own_options: offered.Option) -> click.Command:
    def run(pack: str | None, content: str | None, as_json: bool, **choices: Any) -> None:
        from generator.api.building import build
        from generator.api.calibrating import with_settings

        wanted = with_settings(options.given(choices), settings_path())
        show_output(build(name, options.one_pack(pack, content), **wanted), as_json)

    every = (*offered.PACK, *offered.PRINTER, *offered.TABLE, *own_options, options.as_json)
    return click.command(name, help=summary)(options.with_options(run, *every))


@click.group()
def export() -> None:
    """Write files for a print shop or for Tabletop Simulator."""


def _export(kind: str, summary: str, *own_options: offered.Option) -> None:
    def run(pack: str | None, content: str | None, as_json: bool, **choices: Any) -> None:
        from generator.api import exporting

        show_output(
            exporting.export(kind, options.one_pack(pack, content), **options.given(choices)),
            as_json,
        )

    every = (
        *offered.PACK,
        offered.out,
        *offered.LOOK,
        *offered.TABLE,
        offered.tile_size,
        *own_options,
        options.as_json,
    )
    export.command(kind, help=summary)(options.with_options(run, *every))


_export("png", "One picture for each face, at 300 dpi with an eighth of an inch of bleed.")
_export(
    "tts",
    "A Tabletop Simulator save, with its pictures.",
    click.option("--base-url", metavar="URL", help="Where the pictures will be hosted."),
)

COMMANDS = (
    calibrate,
    export,
    _command(
        "kit",
        "Write every part of a game, and kit.pdf with them all.",
        *offered.SELECTION,
        *offered.BOARD,
        offered.tile_size,
        offered.folded,
        offered.own,
    ),
    _command("board", "Write the board, or a starting layout of tiles.", *offered.BOARD),
    _command("goals", "Write the goal slips."),
    _command("backs", "Write the backs of the goal slips or resource cards."),
    _command("cards", "Write the playing cards or resource cards."),
    _command("tiles", "Write the tiles and their backs.", offered.tile_size, offered.own),
    _command(
        "pieces", "Write stand-ins for pyramids and other pieces.", offered.folded, offered.own
    ),
    _command("aids", "Write a reminder card for each player."),
    _command("rules", "Write the rules booklet."),
)
