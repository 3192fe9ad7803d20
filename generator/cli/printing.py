"""The commands that write things to print."""

import re
from pathlib import Path
from typing import Any

import click

from generator.cli import options
from generator.cli.reporting import show_json, show_problems

_PAPERS = ("letter", "a4", "legal", "tabloid", "a3")


def _grid(_context: click.Context, _option: click.Parameter, text: str | None) -> Any:
    if text is None:
        return None
    if found := re.fullmatch(r"([1-9]\d{0,5})\s*[x×]\s*([1-9]\d{0,5})", text.strip().lower()):
        return int(found[1]), int(found[2])
    raise click.BadParameter("write the columns and rows, such as 3x2")


_COMMON = (
    click.argument("pack", required=False),
    options.content,
    click.option(
        "--out",
        metavar="DIR",
        type=click.Path(path_type=Path, readable=False),
        help="Where the files go.  [default: output/<pack>/]",
    ),
    click.option(
        "--paper",
        type=click.Choice(_PAPERS, case_sensitive=False),
        default="letter",
        envvar="GEN_PAPER",
        show_default=True,
        show_envvar=True,
        help="The size of paper.",
    ),
    click.option(
        "--format",
        "formats",
        type=click.Choice(("pdf", "svg", "png"), case_sensitive=False),
        multiple=True,
        default=("pdf", "svg"),
        help="What to write; repeat it for several.  [default: pdf and svg]",
    ),
)
_BOARD = (
    click.option(
        "--sheets",
        metavar="COLSxROWS",
        callback=_grid,
        help="The board's size in Letter or A4 sheets.  [default: the fewest that hold the map]",
    ),
    click.option("--poster", is_flag=True, help="Put the board on one large page."),
)


def _command(name: str, summary: str, *own_options: Any) -> click.Command:
    def run(pack: str | None, content: str | None, as_json: bool, **choices: Any) -> None:
        from generator.api.building import build

        output = build(name, options.one_pack(pack, content), **choices)
        if as_json:
            show_json(output.to_json())
            return
        show_problems(output.problems, err=True)
        for path in output.files:
            click.echo(f"wrote {path}")
        if output.files[-1].name == "kit.pdf":
            click.echo(f"Print {output.files[-1]} at 100%; its first page says how to assemble it.")

    decorated: Any = run
    for option in reversed((*_COMMON, *own_options, options.as_json)):
        decorated = option(decorated)
    return click.command(name, help=summary)(decorated)


COMMANDS = (
    _command("kit", "Write every part of a game, and kit.pdf with them all.", *_BOARD),
    _command("board", "Write the board.", *_BOARD),
    _command("goals", "Write the goal slips."),
    _command("backs", "Write the backs of the goal slips."),
)
