"""The command that measures a printer, and remembers it."""

import os
import sys
from pathlib import Path
from typing import Any

import click

from generator.cli import options
from generator.cli import print_options as offered
from generator.cli.reporting import show_json


def settings_path() -> Path:
    return Path(
        os.environ.get("GEN_SETTINGS") or Path(click.get_app_dir("pyramid-press"), "settings.yaml")
    )


@click.command()
@offered.paper
@offered.duplex
@click.option(
    "--back-offset",
    metavar="X,Y",
    callback=offered.read_offset,
    help="The two numbers read from the sheet, to remember.",
)
@options.content
@options.out_folder(default="output")
@options.as_json
def calibrate(
    paper: str | None,
    duplex: str | None,
    back_offset: tuple[float, float] | None,
    content: str | None,
    out: Path,
    as_json: bool,
) -> None:
    """Write a sheet that measures your printer, or remember what it showed."""
    from generator.api import calibrating
    from generator.api.building import calibration_sheet
    from generator.api.ordering import check_offset, make_order
    from generator.api.packs import load_pack

    wanted = calibrating.with_settings(
        options.given({"paper": paper, "duplex": duplex}), settings_path()
    )
    if duplex == "fold":
        raise click.UsageError("a folded sheet is printed on one side, so it has no back offset")
    pack = load_pack(content)
    wanted.pop("back_offset", None)
    order = make_order(pack, **wanted)
    written = [] if back_offset else [calibration_sheet(order, out)]
    if written and not as_json:
        click.echo(f"wrote {written[0]}\nPrint it on both sides of one sheet, and do as it says.")
        if sys.stdin.isatty() and sys.stdout.isatty():
            question = "X,Y to remember (or Enter for later)"
            back_offset = click.prompt(
                question, default="", show_default=False, value_proc=_typed_offset
            )
    if back_offset:
        check_offset(back_offset)
        written.append(calibrating.remember(settings_path(), order.paper.name, duplex, back_offset))
        if not as_json:
            click.echo(
                f"Backs on {order.paper.title} will now move by {back_offset[0]:g}, "
                f"{back_offset[1]:g} mm.\nwrote {written[-1]}"
            )
            sides = f", with --duplex {duplex}" if duplex else ""
            click.echo(
                f"From now on gen prints on {order.paper.title}{sides}, unless told otherwise."
            )
    if as_json:
        show_json({"files": [str(path) for path in written], "problems": []})


def _typed_offset(text: str) -> Any:
    return offered.read_offset(None, None, text.strip() or None)
