"""Keeping a pack as an edition, and the options that an edition was printed with."""

import json
from collections.abc import Collection, Mapping
from dataclasses import replace

from pydantic import JsonValue

from generator.api.print_jobs import looks_among, make_print_job, not_turned_off
from generator.artwork.options import AFRESH
from generator.engine.arguments import PATH, TEXT, require_argument
from generator.packs.editions import edition_files, new_edition_name
from generator.packs.finding import PathLike
from generator.packs.loading import Pack, PackLike, open_pack, open_to_print
from generator.source.bundled import BASE_THEME
from generator.source.editions import Edition, edition_at
from generator.source.names import listed, quoted
from generator.source.output_list import read_output_list
from generator.source.problems import InputError, Place
from generator.source.saving import output_folder, save
from generator.source.wordings import Worded, joined

_WHOLE_TABLE = ("kit.pdf", "changes.pdf")


def editions(pack: PackLike = None) -> tuple[Edition, ...]:
    """List a pack's editions, from the first to the latest. Raises InputError."""
    return tuple(open_pack(pack).assets.editions)


def keep_edition(
    pack: PackLike, name: str, *, out: PathLike | None = None, **options: object
) -> Edition:
    """Keep a pack, as it is on disk, as an edition. Raises InputError, having written nothing.

    `options` are those that it was printed with. Any that are not given are taken from the kit
    or the changes that were last printed in `out`, or else from the latest edition.
    """
    require_argument("name", name, TEXT)
    require_argument("out", out, PATH, optional=True)
    loaded = open_to_print(pack.path if isinstance(pack, Pack) else pack)
    name, given = new_edition_name(loaded, name), looks_among(options)
    known = _printed_with(loaded, out, [key for key in options if options[key] is not None])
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


def _printed_with(
    pack: Pack, out: PathLike | None, decided: Collection[str]
) -> Mapping[str, JsonValue] | None:
    """Find the options with which the pack, as it is now, was printed for the table.

    A part that disagrees with the whole may be a proof or may have replaced it, so that raises
    InputError, unless the option is among those `decided`.
    """
    folder = output_folder(pack.name, out)
    printed = {
        name: entry.options
        for name, entry in (read_output_list(folder) or {}).items()
        if entry.pack_digest == pack.assets.digest and entry.options is not None
    }
    names = sorted(printed, key=lambda name: (folder / name).stat().st_mtime_ns)
    latest = pack.assets.editions[-1] if pack.assets.editions else None
    if wholes := [name for name in names if name in _WHOLE_TABLE]:
        source, known = wholes[-1], printed[wholes[-1]]
        names = names[names.index(source) + 1 :]
    elif latest and latest.record.options is not None:
        source, known = f"the edition {quoted(latest.name)}", latest.record.options
    else:
        return {key: value for name in names for key, value in printed[name].items()} or None
    # To leave one of these out is a choice too. Any other may be nothing to a part.
    theme, language = pack.assets.theme_name or BASE_THEME, pack.assets.words.language
    usual: dict[str, JsonValue] = {"theme": theme, "language": language, "ink": "full"}
    whole = {**usual, **known}
    for name in names:
        own = {**usual, **printed[name]}
        if differing := [key for key in own if key not in decided and own[key] != whole.get(key)]:
            flags = listed([f"--{key.replace('_', '-')}" for key in differing])
            message = joined(
                f"this was printed otherwise than {source}, so what is on the table is not known",
                Worded(
                    f"; give {flags} as the table has it, or delete this file if it was a proof",
                    "; download the kit or its changes as the table has them, and try again",
                ),
            )
            raise InputError(Place(str(folder / name)).error("edition.options", message))
    return known
