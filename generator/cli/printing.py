"""The commands that write things to print, and the one that calibrates a printer."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.artwork.options import CARD_THICKNESS, OWN, read_offset
from generator.cli import options, print_options
from generator.cli.libraries import load_reportlab
from generator.cli.reporting import show_json, show_problems
from generator.cli.waiting import waiting
from generator.engine.options import DECIMAL, read_pattern
from generator.games.registry import GAMES, component_options, export_options
from generator.source.names import counted, listed

if TYPE_CHECKING:
    from generator.api.building import Output


# Past this many, files are counted and not listed.
_MOST_LISTED = 14
_MILLIMETRES_IN = {"mm": 1, "in": 25.4, '"': 25.4, "px": 25.4 / 300}


def _show_output(output: "Output", as_json: bool) -> None:
    """Say what was written, and show any warnings about it."""
    if as_json:
        show_json(output.to_json())
        return
    show_problems(output.problems, err=True)
    shown = (
        output.files
        if len(output.files) <= _MOST_LISTED
        else [f for f in output.files if f.suffix in (".pdf", ".json", ".md", ".csv")]
    )
    for path in shown:
        click.echo(f"wrote {path}")
    if others := [path for path in output.files if path not in shown]:
        what = "pictures and models" if any(f.suffix == ".obj" for f in others) else "pictures"
        click.echo(f"wrote {len(others)} {what} in {others[0].parent}")
    if changes := output.to_json()["components"].get("changes"):
        what = listed(part["title"] for part in changes["parts"])
        sheets = counted(changes["sheets"], "sheet")
        click.echo(
            f"To change: {what}. That takes {sheets}; the first page says what goes where."
            if changes["parts"]
            else "No piece has changed, so there is nothing to print."
        )
    if output.files and output.files[-1].name == "kit.pdf":
        click.echo(f"Print {output.files[-1]} at 100%; its first page says how to assemble it.")


def print_commands() -> dict[str, Callable[[], click.Command]]:
    """Give what makes `kit`, `export`, `calibrate` and each component's command, by name."""
    parts: dict[str, dict[str, None]] = {}
    for spec in (spec for game in GAMES for spec in game.components.specs):
        parts.setdefault(spec.name, {})[spec.summary] = None
    return {
        "kit": _kit_command,
        **{name: partial(_part_command, name, what) for name, what in parts.items()},
        "export": _export_group,
        "calibrate": lambda: calibrate,
    }


def _kit_command() -> click.Command:
    flags = [
        *print_options.SELECTION,
        *print_options.REPRINT,
        *map(options.flag_for, component_options()),
    ]
    return _print_command("kit", "Write every part of a game, and kit.pdf with them all.", flags)


def _part_command(name: str, summaries: Iterable[str]) -> click.Command:
    flags = map(options.flag_for, component_options(name))
    return _print_command(name, f"Write {listed(summaries, 'or')}.", flags)


def _print_command(
    name: str, summary: str, own_flags: Iterable[options.Decorator]
) -> click.Command:
    def run(pack: str | None, content: str | None, as_json: bool, **flags: object) -> None:
        load_reportlab()
        from generator.api.building import build
        from generator.cli.settings import settings_path, with_settings

        wanted = with_settings(options.given(flags), settings_path())
        with waiting("Reading the pack"):
            output = build(name, options.one_pack(pack, content), **wanted)
        _show_output(output, as_json)

    every = (*print_options.PACK, *print_options.PRINTER, *own_flags, options.as_json)
    return click.command(name, help=summary)(options.with_options(run, *every))


def _read_bleed(text: str) -> float:
    """Read millimetres. A bare number under 1 is in inches."""
    found = read_pattern(rf'{DECIMAL}(?:/([1-9]\d?))?\s*(mm|in|"|px)?', text, "3mm, 1/8in or 36px")
    size = float(found[1]) / int(found[2] or 1)
    return size * _MILLIMETRES_IN[found[3] or ("in" if size < 1 else "mm")]


def _export_group() -> click.Group:
    bleed = click.option(
        "--bleed",
        metavar="SIZE",
        callback=options.parsed_with(_read_bleed),
        help="How far the art runs past each cut: 3mm, 0.12in or 36px.  [default: 1/8in]",
    )
    base_url = click.option("--base-url", metavar="URL", help="Where the pictures will be hosted.")
    urls = click.option(
        "--urls",
        metavar="FILE",
        type=options.any_path,
        help="A list of each file and its address, such as urls.csv filled in.",
    )
    shop = bleed, options.flag_for(CARD_THICKNESS), options.flag_for(OWN)
    commands = [
        _export_command("png", "A print shop's order: each face at 300 dpi, and a list.", *shop),
        _export_command("pdf", "A print shop's order: one piece a page, and a list.", *shop),
        _export_command("tts", "A Tabletop Simulator save, with its pictures.", base_url, urls),
    ]
    return click.Group(
        "export", commands, help="Write files for a print shop or for Tabletop Simulator."
    )


def _export_command(kind: str, summary: str, *own_flags: options.Decorator) -> click.Command:
    def run(
        pack: str | None,
        content: str | None,
        out: Path | None,
        as_json: bool,
        base_url: str | None = None,
        urls: str | None = None,
        bleed: float | None = None,
        **flags: object,
    ) -> None:
        from generator.api.export.exporting import export

        chosen, wanted = options.one_pack(pack, content), options.given(flags)
        with waiting("Drawing the pieces"):
            output = export(
                kind, chosen, out=out, base_url=base_url, urls=urls, bleed=bleed, **wanted
            )
        _show_output(output, as_json)

    every = (
        *print_options.PACK,
        print_options.out,
        *print_options.LOOK,
        *map(options.flag_for, export_options()),
        *own_flags,
        options.as_json,
    )
    return click.command(kind, help=summary)(options.with_options(run, *every))


@click.command()
@print_options.paper
@print_options.duplex
@click.option(
    "--back-offset",
    metavar="X,Y",
    callback=options.parsed_with(read_offset),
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
    from generator.api.building import calibration_sheet
    from generator.api.print_jobs import check_offset, make_print_job
    from generator.cli import settings
    from generator.packs.loading import open_pack

    wanted = settings.with_settings(
        options.given({"paper": paper, "duplex": duplex}), settings.settings_path()
    )
    if duplex == "fold":
        raise click.UsageError("a folded sheet is printed on one side, so it has no back offset")
    pack = open_pack(content)
    wanted.pop("back_offset", None)
    job = make_print_job(pack, **wanted)
    sheet, beside = ((), ()) if back_offset else calibration_sheet(job, out, pack.files)
    written, problems = [*sheet], [*job.language_problems, *beside] if sheet else []
    if written and not as_json:
        show_problems(problems, err=True)
        click.echo(f"wrote {written[0]}\nPrint it on both sides of one sheet, and do as it says.")
        if sys.stdin.isatty() and sys.stdout.isatty():
            question = "X,Y to remember (or Enter for later)"
            back_offset = click.prompt(
                question, default="", show_default=False, value_proc=_typed_offset
            )
    if back_offset:
        check_offset(back_offset)
        written.append(
            settings.remember(settings.settings_path(), job.paper.name, duplex, back_offset)
        )
        if not as_json:
            click.echo(
                f"Backs on {job.paper.title} will now move by {back_offset[0]:g}, "
                f"{back_offset[1]:g} mm.\nwrote {written[-1]}"
            )
            sides = f", with --duplex {duplex}" if duplex else ""
            click.echo(
                f"From now on gen prints on {job.paper.title}{sides}, unless told otherwise."
            )
    if as_json:
        found = [problem.to_json() for problem in problems]
        show_json({"files": [str(path) for path in written], "problems": found})


def _typed_offset(text: str) -> tuple[float, float] | None:
    try:
        return read_offset(text) if text.strip() else None
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
