"""Keeping a pack as an edition, and the options that an edition was printed with."""

import json
from collections.abc import Mapping
from dataclasses import replace

from pydantic import JsonValue

from generator.api.print_jobs import looks_among, make_print_job, not_turned_off
from generator.artwork.options import AFRESH
from generator.engine.arguments import PATH, TEXT, require_argument
from generator.packs.editions import edition_files, new_edition_name
from generator.packs.finding import PathLike
from generator.packs.loading import Pack, PackLike, open_pack, open_to_print
from generator.source.editions import Edition, edition_at
from generator.source.names import quoted
from generator.source.output_list import read_output_list
from generator.source.problems import InputError, Place
from generator.source.saving import output_folder, save


def editions(pack: PackLike = None) -> tuple[Edition, ...]:
    """List a pack's editions, from the first to the latest. Raises InputError."""
    return tuple(open_pack(pack).assets.editions)


def keep_edition(
    pack: PackLike, name: str, *, out: PathLike | None = None, **options: object
) -> Edition:
    """Keep a pack, as it is on disk, as an edition. Raises InputError, having written nothing.

    `options` are those that it was printed with. Any that are not given are taken from what was
    last printed in `out`, or else from the latest edition.
    """
    require_argument("name", name, TEXT)
    require_argument("out", out, PATH, optional=True)
    loaded = open_to_print(pack.path if isinstance(pack, Pack) else pack)
    name, given = new_edition_name(loaded, name), looks_among(options)
    known = _printed_with(loaded, out)
    chosen = not_turned_off(known or {}, options) | given
    job = make_print_job(loaded, **chosen)
    if (name_job := replace(job, edition=name)).theme.fonts["small"].missing(name):
        message = f"no font can print {quoted(name)}; choose another name"
        raise InputError(Place(str(loaded.path)).error("font.glyph", message))
    components = loaded.definition.components
    # An edition never changes, so one that could not be printed would be of no use.
    for spec in components.specs:
        if spec.exported_as == "deck":
            spec.make(loaded.content, name_job)
    layout = json.loads(json.dumps(components.layout_to_keep(loaded.content, job)))
    kept = None if known is None and not given else chosen
    if kept:
        kept.pop(AFRESH.name, None)
    same = loaded.assets.edition
    if same and (same.layout(), same.record.options) == (layout, kept):
        message = f"nothing has changed since the edition {quoted(same.name)}"
        raise InputError(Place(str(same.path)).error("edition.same", message))
    save(edition_files(loaded, name, layout, kept))
    edition = edition_at(loaded.assets.editions_folder / name)
    assert edition is not None
    return edition


def _printed_with(pack: Pack, out: PathLike | None) -> Mapping[str, JsonValue] | None:
    """Find the options with which the pack, as it is now, was last printed."""
    folder = output_folder(pack.name, out)
    listed = (read_output_list(folder) or {}).items()
    own = {
        name: entry.options
        for name, entry in listed
        if entry.pack_digest == pack.assets.digest and entry.options is not None
    }
    if not own:
        return pack.assets.editions[-1].record.options if pack.assets.editions else None
    in_order = sorted(own, key=lambda name: (folder / name).stat().st_mtime_ns)
    return {key: value for name in in_order for key, value in own[name].items()}
