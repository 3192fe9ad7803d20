"""The options of the commands that write things to print."""

import re
from collections.abc import Callable
from typing import Any

import click

from generator.cli import completion, options

Option = Callable[[Any], Any]

_NUMBER = r"([+-]?(?:\d{1,4}\.?\d*|\.\d+))"


def _parsed(pattern: str, example: str, convert: Callable[..., Any]) -> Callable[..., Any]:
    def callback(_context: click.Context, _option: click.Parameter, text: str | None) -> Any:
        if text is None:
            return None
        if found := re.fullmatch(pattern, text.strip().lower().replace("−", "-")):
            return convert(*found.groups())
        raise click.BadParameter(f"write it like {example}")

    return callback


def _length(number: str, unit: str | None) -> float:
    """A bare number is whichever of inches and millimetres makes sense for a tile."""
    in_inches = unit in ("in", '"') or (unit is None and float(number) < 10)
    return float(number) * (25.4 if in_inches else 10 if unit == "cm" else 1)


def _colours(context: click.Context, option: click.Parameter, text: str | None) -> Any:
    if text is None or re.fullmatch(r"[0-9]{1,4}", text.strip()):
        return text and int(text)
    return options.comma_list(context, option, (text,))


def _owned(context: click.Context, option: click.Parameter, entries: tuple[str, ...]) -> Any:
    owned: dict[str, list[str]] = {}
    for entry in entries:
        kind, _, names = entry.partition(":")
        if not names:
            raise click.BadParameter("write it like stash:red,blue")
        owned.setdefault(kind.strip().lower(), []).extend(
            options.comma_list(context, option, (names,))
        )
    return owned


read_offset = _parsed(rf"{_NUMBER}\s*,\s*{_NUMBER}", "1.5,-0.5", lambda x, y: (float(x), float(y)))

PACK: tuple[Option, ...] = (options.pack, options.content)
out = options.out_folder("Where the files go.  [default: output/<pack>/]")
paper = click.option(
    "--paper",
    metavar="NAME",
    envvar="GEN_PAPER",
    shell_complete=completion.papers,
    help="letter, a4, legal, tabloid, a3, or one that the pack brings.  [default: letter]",
)
duplex = click.option(
    "--duplex",
    type=click.Choice(("long", "short", "manual", "fold", "none"), case_sensitive=False),
    envvar="GEN_DUPLEX",
    help="How backs get behind their fronts; long and short are the edge flipped on.",
)
back_offset = click.option(
    "--back-offset",
    metavar="X,Y",
    callback=read_offset,
    envvar="GEN_BACK_OFFSET",
    help="Move backs right and down by so many millimetres.",
)
LOOK: tuple[Option, ...] = (
    click.option(
        "--ink",
        type=click.Choice(("full", "low"), case_sensitive=False),
        envvar="GEN_INK",
        help="low drops the backgrounds.",
    ),
    click.option("--theme", metavar="NAME", help="A bundled theme, or one that the pack brings."),
)
PRINTER: tuple[Option, ...] = (
    out,
    paper,
    click.option(
        "--format",
        "formats",
        type=click.Choice(("pdf", "svg", "png", "md"), case_sensitive=False),
        multiple=True,
        default=("pdf", "svg"),
        help="Repeat it for several. Only the rules have md.  [default: pdf and svg]",
    ),
    click.option(
        "--dpi", type=int, envvar="GEN_DPI", help="The resolution of PNG files.  [default: 300]"
    ),
    duplex,
    back_offset,
    *LOOK,
)
players = click.option("--players", type=int, help="How many will play.  [default: 4]")
colours = click.option(
    "--colours",
    "--colors",
    "colours",
    metavar="LIST|N",
    callback=_colours,
    help="The colours in play, the players' first, or how many.",
)
piecepacks = click.option(
    "--piecepacks",
    type=int,
    help="Colonists: sets of 24 tiles.  [default: 2, or 3 for five players or more]",
)
TABLE: tuple[Option, ...] = (players, colours, piecepacks)
BOARD: tuple[Option, ...] = (
    click.option(
        "--sheets",
        metavar="COLSxROWS",
        callback=_parsed(
            r"([1-9]\d{0,5})\s*[x×]\s*([1-9]\d{0,5})", "3x2", lambda *sides: tuple(map(int, sides))
        ),
        help="Barrakesh: the board's size in Letter or A4 sheets.  [default: the fewest that do]",
    ),
    click.option("--poster", is_flag=True, help="Barrakesh: put the board on one large page."),
    click.option("--seed", type=int, help="Colonists: which starting layout.  [default: 0]"),
)
tile_size = click.option(
    "--tile-size",
    metavar="SIZE",
    callback=_parsed(rf'{_NUMBER}\s*(mm|cm|in|")?', "2in or 51mm", _length),
    help="Colonists: 2in matches a real piecepack.  [default: 2.5in]",
)
folded = click.option(
    "--folded", is_flag=True, help="Pyramids to fold and glue, not flat counters."
)
own = click.option(
    "--own",
    metavar="KIND:LIST",
    multiple=True,
    callback=_owned,
    help="Leave out what you have: stash:red,blue, suit:red, die:red or piecepacks:1. Repeatable.",
)
SELECTION: tuple[Option, ...] = tuple(
    click.option(name, metavar="LIST", multiple=True, callback=options.comma_list, help=text)
    for name, text in (
        ("--only", "Just these components."),
        ("--skip", "All but these components."),
    )
)
