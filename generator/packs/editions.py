"""A pack's editions: finding one by its name, and the files that keep a new one."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from datetime import date
from pathlib import Path

from pydantic import JsonValue

from generator.engine.options import bad_option
from generator.games.registry import games_by_name
from generator.packs.credits import credits_of
from generator.packs.finding import is_bundled
from generator.packs.identity import fingerprint_of
from generator.packs.loading import Pack, PackLike, open_pack
from generator.source import files, limits
from generator.source.editions import (
    DRAFT,
    LAYOUT,
    MOST_EDITIONS,
    RECORD,
    SHARED_FOLDER,
    Edition,
    EditionRecord,
    hash_of,
    is_edition,
    name_in_pack,
)
from generator.source.names import Names, first_few, fold_name, quoted, tidy
from generator.source.problems import NOWHERE, InputError, Place
from generator.source.wordings import Worded, joined

_LONGEST_NAME = 20
_NAME = re.compile(r"\w([\w .,'()+-]*[\w)+])?")
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?")


def label_of(pack: Pack) -> str:
    """Say what to call a pack beside another version: by its edition, "draft", or its name."""
    return pack.assets.edition_name or pack.name


def open_version(pack: Pack, named: PackLike = None) -> Pack:
    """Open an edition of a pack by its name, another pack by its path, or else the latest edition.

    An edition's name comes before a path. Raises InputError.
    """
    editions = {each.name: each for each in pack.assets.editions}
    if named is None:
        if not editions:
            message: str = joined(
                "this pack has no edition yet",
                Worded('; keep one with "gen edition", or name another pack', "; keep one first"),
            )
            raise InputError(Place(str(pack.path)).error("edition.none", message))
        named = pack.assets.editions[-1].path
    elif isinstance(named, str) and (name := Names(editions).find(named)):
        named = editions[name].path
    elif isinstance(named, str) and editions and fold_name(named) == DRAFT:
        named = pack.assets.editions_folder.parent
    elif isinstance(named, str) and editions and not _may_be_a_pack(named):
        hint = Names(editions).hint(named, f"the editions are {first_few([*editions], 12)}")
        message = f"no edition or pack is called {quoted(named)}; {hint}"
        raise InputError(NOWHERE.error("edition.unknown", message))
    other = open_pack(named)
    if other.game != pack.game:
        raise InputError(NOWHERE.error("game.mismatch", "the two packs are for different games"))
    return other


def _may_be_a_pack(name: str) -> bool:
    return os.path.lexists(name) or name.lower() in games_by_name()


def new_edition_name(pack: Pack, written: str) -> str:
    """Check that a pack can keep an edition of this name, and tidy it. Raises InputError."""
    if is_bundled(pack.path) or is_edition(pack.path) or not pack.path.is_dir():
        message: str = joined(
            "editions are kept in a folder of your own",
            Worded(f'; "gen new FOLDER --content {pack.path}" makes one', "; make a copy first"),
        )
        raise bad_option("content", message)
    name, editions = tidy(written), pack.assets.editions
    if len(name) > _LONGEST_NAME or not _NAME.fullmatch(name):
        wanted = f"up to {_LONGEST_NAME} letters, digits, spaces, dots and dashes"
        raise bad_option("edition", f'an edition\'s name has {wanted}, as in "2" or "May night"')
    if fold_name(name) in (DRAFT, SHARED_FOLDER, *games_by_name()) or _DEVICE.fullmatch(
        name.lower()
    ):
        raise bad_option("edition", f"an edition cannot be called {quoted(name)}; choose another")
    folder = pack.assets.editions_folder / name
    if Names(each.name for each in editions).find(name) or os.path.lexists(folder):
        message = (
            f"there is already an edition {quoted(name)}, and it never changes; choose another name"
        )
        raise InputError(Place(str(folder)).error("edition.exists", message))
    if len(editions) >= MOST_EDITIONS:
        raise limits.refusal(
            Place(str(folder)), "editions", MOST_EDITIONS, "editions", "remove some"
        )
    return name


def edition_files(
    pack: Pack, name: str, layout: JsonValue, options: Mapping[str, JsonValue] | None
) -> Iterator[tuple[Path, bytes]]:
    """Give the files that keep a pack as an edition, with its record last. Raises InputError."""
    assets, own, shared = pack.assets, dict[str, str](), dict[str, str]()
    folder = _within(pack, assets.editions_folder / name)
    if pack.path.is_absolute():
        # Only by a relative path to the pack can a file that it names by a whole one be told.
        nearby = open_pack(Path(files.relative_path(pack.path.resolve(), Path())))
        for file in nearby.files:
            _name_for(file, nearby)
    large = {*assets.art.files, *assets.fonts.files, assets.picture_file}
    more = credits_of(pack.path) | ({} if layout is None else {LAYOUT: _readable(layout)})
    for file in dict.fromkeys(pack.files):
        inner, data = _name_for(file, pack), files.read_bytes(file)
        if file not in large:
            more[inner] = data
            continue
        shared[inner.as_posix()] = digest = hash_of(data)
        target = _within(pack, assets.editions_folder / SHARED_FOLDER / digest / inner)
        if not target.is_file() or hash_of(files.read_bytes(target)) != digest:
            yield target, data
    for inner, data in sorted(more.items()):
        own[inner.as_posix()] = hash_of(data)
        yield folder / inner, data
    record = EditionRecord(
        name=name,
        number=1 + max((each.record.number for each in assets.editions), default=0),
        kept=date.today().isoformat(),
        fingerprint=fingerprint_of(pack),
        digest=assets.edition_digest,
        options=None if options is None else dict(options),
        files=own,
        shared=shared,
    )
    yield folder / RECORD, _readable(record.model_dump())


def _name_for(file: Path, pack: Pack) -> Path:
    if (name := name_in_pack(pack.path, file)) is None:
        message = "an edition could not follow this path; name the file from the pack's folder"
        raise InputError(Place(str(file)).error("file.outside", message))
    return name


def _within(pack: Pack, target: Path) -> Path:
    if not Path(os.path.realpath(target)).is_relative_to(pack.path.resolve()):
        message = "a link leads from here out of the pack's folder; put a folder in its place"
        raise InputError(Place(str(target)).error("file.outside", message))
    return target


def editions_played_as(pack: Pack, fingerprint: str) -> list[Edition]:
    """List the pack's editions that have a fingerprint, the latest first."""
    return [each for each in reversed(pack.assets.editions) if each.fingerprint == fingerprint]


def _readable(values: JsonValue) -> bytes:
    """Write JSON with a line for each entry of the first two levels, for git."""

    def written(value: JsonValue, depth: int) -> str:
        if depth == 2 or not value or not isinstance(value, dict | list):
            return json.dumps(value, ensure_ascii=False)
        if isinstance(value, list):
            ends, lines = "[]", [written(each, depth + 1) for each in value]
        else:
            ends = "{}"
            lines = [
                f"{written(key, 2)}: {written(each, depth + 1)}" for key, each in value.items()
            ]
        indent = "\n" + "  " * depth
        return f"{ends[0]}{indent}  {f',{indent}  '.join(lines)}{indent}{ends[1]}"

    return (written(values, 0) + "\n").encode()
