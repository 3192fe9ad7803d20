"""Files for print shops and for Tabletop Simulator."""

import os
from collections.abc import Mapping
from pathlib import Path

from generator.api.building import Output
from generator.api.export import shop_orders
from generator.api.export.addresses import (
    AddressList,
    is_address,
    is_filled_in,
    unversioned_name,
    versioned_name,
)
from generator.api.output_folders import OutputFile, save_output
from generator.api.print_jobs import left_in_english, make_print_job, warnings_for
from generator.api.stale_parts import looks
from generator.artwork.component import Component
from generator.artwork.table_things import with_own_decks
from generator.drawing.geometry import INCH
from generator.drawing.png import render_pngs
from generator.engine.arguments import NUMBER, PATH, TEXT, ArgumentKind, require_argument
from generator.engine.options import bad_option, read_choice
from generator.games.contract import OWN_DECKS
from generator.packs.finding import PathLike
from generator.packs.loading import Pack, PackLike, open_to_print
from generator.press.imposition import BLEED
from generator.press.tabletop.arranging import TableSetup
from generator.press.tabletop.saves import assets_in, save_file, saved_game
from generator.press.tabletop.things import Asset
from generator.source.problems import NOWHERE, Problem
from generator.source.saving import output_folder
from generator.source.spreadsheets.delimited import write_rows

_WIDEST_BLEED = INCH
_NAMES = "the names of the pieces in this export"
_URLS = ArgumentKind(
    "a path, or an address for each file's name",
    lambda value: (
        isinstance(value, str | os.PathLike)
        or (isinstance(value, Mapping) and all(map(TEXT.test, (*value, *value.values()))))
    ),
)
_DPI, _MOST_PIXELS = 300, 4096
_BLANK_LIST = "urls.csv"


def export(
    kind: str,
    pack: PackLike = None,
    *,
    out: PathLike | None = None,
    base_url: str | None = None,
    urls: PathLike | Mapping[str, str] | None = None,
    bleed: float | None = None,
    **options: object,
) -> Output:
    """Write files for a print shop ("png" or "pdf") or a virtual table ("tts").

    A shop's have `bleed` millimetres all round, or an eighth of an inch. A table finds its files
    at `urls`, or else under `base_url`. Raises InputError, having written nothing.
    """
    require_argument("kind", kind, TEXT)
    kind = read_choice("export", kind, ("png", "pdf", "tts"))
    require_argument("out", out, PATH, optional=True)
    require_argument("base_url", base_url, TEXT, optional=True)
    require_argument("urls", urls, _URLS, optional=True)
    require_argument("bleed", bleed, NUMBER._replace(wanted="millimetres"), optional=True)
    if base_url is not None and not is_address(base_url):
        raise bad_option("base-url", "give an address such as https://example.org/my-game/")
    if bleed is not None and not 0 <= bleed <= _WIDEST_BLEED:
        raise bad_option("bleed", f"a bleed is from 0 to {_WIDEST_BLEED:g} mm; 36px is 3.048 mm")
    loaded, options = open_to_print(pack), options | {"poster": True}
    folder = output_folder(loaded.name, None) / kind if out is None else Path(out)
    if kind == "tts":
        return _table(loaded, folder, base_url, urls, options)
    return _order(loaded, folder, kind, BLEED if bleed is None else float(bleed), options)


def _order(
    pack: Pack, folder: Path, kind: str, bleed: float, options: Mapping[str, object]
) -> Output:
    job = make_print_job(pack, **options)
    specs, parts, order = [], [], {}
    for spec in pack.definition.components.specs:
        if spec.role not in ("backs", None):
            part = spec.make(pack.content, job)
            if items := list(shop_orders.items_of(spec.name, part, spec.exported_as, bleed)):
                specs.append(spec)
                parts.append(part)
                order[spec.name] = items
    if not order:
        message = f"{pack.definition.title} has no pieces for a print shop to make"
        return Output((), (NOWHERE.warning("output.empty", message),))
    files = shop_orders.as_pngs(order) if kind == "png" else shop_orders.as_pdfs(order, job)
    fit = looks(pack, job)
    written, beside = save_output(
        folder, (OutputFile(name, data, "order", kind, fit) for name, data in files), pack
    )
    problems = [
        *warnings_for(pack, job, specs, parts),
        *(shop_orders.too_large(order) if kind == "png" else ()),
        *left_in_english(job, _NAMES),
        *beside,
    ]
    return Output(written, tuple(problems))


def _table(
    pack: Pack,
    folder: Path,
    base_url: str | None,
    urls: PathLike | Mapping[str, str] | None,
    options: Mapping[str, object],
) -> Output:
    # Nothing that the players own is of use on a virtual table.
    job = make_print_job(pack, **{**options, "own": None})
    specs = {spec.name: spec for spec in pack.definition.components.specs}
    listed = None if urls is None else AddressList(urls)
    parts: dict[str, Component] = {}

    def part(name: str) -> Component:
        if name not in parts:
            parts[name] = specs[name].make(pack.content, job)
        return parts[name]

    setup = pack.definition.components.table_setup(pack.content, job, part)
    if job.decks:
        others = list(parts.values())
        setup = with_own_decks(setup, part(OWN_DECKS), others)
    files, doubts = _table_files(pack.title, setup, folder, base_url, listed)
    fit = looks(pack, job)
    # A game that was saved in play goes on using the files that are named for their contents.
    # Each is thus a part by itself, which is never surplus or stale.
    named = (
        OutputFile(name, data, "table", "tts", fit)
        if name == unversioned_name(name)
        else OutputFile(name, data, name)
        for name, data in files.items()
    )
    written, beside = save_output(
        folder, named, pack, [listed.path] if listed and listed.path else []
    )
    problems = warnings_for(pack, job, [specs[name] for name in parts], parts.values())
    return Output(written, (*problems, *doubts, *left_in_english(job, _NAMES), *beside))


def _table_files(
    title: str, setup: TableSetup, folder: Path, base_url: str | None, listed: AddressList | None
) -> tuple[dict[str, bytes], list[Problem]]:
    """Make a save and its files, by name, with any warnings about the list of addresses."""
    save = saved_game(title, setup)
    files, names = {}, {}
    for asset in assets_in(save):
        data = _contents(asset)
        names[asset.name] = versioned_name(asset.name, data)
        files[names[asset.name]] = data
    wanted = sorted(names.values())
    prefix = (base_url or folder.absolute().as_uri()).rstrip("/") + "/"
    found, doubts = listed.find(wanted, all_needed=not base_url) if listed else ({}, [])
    # A list that someone has filled in is theirs.
    if wanted and not listed and not is_filled_in(folder / _BLANK_LIST):
        files[_BLANK_LIST] = write_rows([("file", "url"), *((name, "") for name in wanted)])
    addresses = {plain: found.get(name, prefix + name) for plain, name in names.items()}
    return files | {"table.json": save_file(save, addresses)}, doubts


def _contents(asset: Asset) -> bytes:
    if isinstance(page := asset.source, bytes):
        return page
    dpi = min(_DPI, int(_MOST_PIXELS * INCH / max(page.width, page.height)))
    (picture,) = render_pngs([page], dpi)
    return picture
