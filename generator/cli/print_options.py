"""The flags that every command which prints has, whatever the game."""

import click

from generator.artwork.options import BACK_OFFSET, read_offset
from generator.cli import options

PACK: tuple[options.Decorator, ...] = (options.pack, options.content)
out = options.out_folder("Where the files go.  [default: output/<pack>/]")
paper = click.option(
    "--paper",
    metavar="NAME",
    envvar="GEN_PAPER",
    shell_complete=options.complete_papers,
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
    callback=options.parsed_with(read_offset),
    envvar="GEN_BACK_OFFSET",
    help=BACK_OFFSET.help,
)
LOOK: tuple[options.Decorator, ...] = (
    click.option(
        "--ink",
        type=click.Choice(("full", "low"), case_sensitive=False),
        envvar="GEN_INK",
        help="low drops the backgrounds.",
    ),
    click.option("--theme", metavar="NAME", help="A bundled theme, or one that the pack brings."),
    click.option(
        "--language",
        metavar="CODE",
        help="What to print in: en, de, fr, or one that the pack brings.  [default: the pack's]",
    ),
)
PRINTER: tuple[options.Decorator, ...] = (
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
    click.option(
        "--outlines", is_flag=True, help="Draw the text of SVG files as paths, which need no font."
    ),
    duplex,
    back_offset,
    click.option(
        "--marks",
        type=click.Choice(("corners", "lines", "none"), case_sensitive=False),
        help="Guides to cut by: short marks, or lines along every cut.  [default: corners]",
    ),
    *LOOK,
)
SELECTION: tuple[options.Decorator, ...] = tuple(
    click.option(name, metavar="LIST", multiple=True, callback=options.comma_list, help=text)
    for name, text in (
        ("--only", "Just these components."),
        ("--skip", "All but these components."),
    )
)
REPRINT: tuple[options.Decorator, ...] = (
    click.option(
        "--since",
        metavar="EDITION",
        shell_complete=options.complete_packs,
        help="Write changes.pdf, with only what differs from this edition or other pack.",
    ),
    click.option(
        "--pick",
        metavar="NAME",
        multiple=True,
        help="Write picked.pdf, with only the piece of this name. Repeatable.",
    ),
)
