"""Sorting the sources of a draft into plain files and, at most, one pack to finish."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from generator.engine.options import bad_option
from generator.games.contract import SomeGame
from generator.games.registry import GAMES
from generator.packs.finding import (
    check_is_whole_pack,
    game_line,
    game_of,
    is_bundled,
    locate,
    read_source,
)
from generator.packs.loading import PackLike, open_pack
from generator.playtest.drafting import Source, StartingPack
from generator.source import documents, files, scalars
from generator.source.file_kinds import (
    MAP_DATA_SUFFIXES,
    OTHER_SPREADSHEET_SUFFIXES,
    PICTURE_SUFFIXES,
    SPREADSHEET_SUFFIXES,
    YAML_SUFFIXES,
    is_main_file,
    visible_files,
)
from generator.source.names import first_few, fold_name, quoted
from generator.source.problems import InputError, Place, Problem, errors_in
from generator.source.wordings import Worded, joined

_TEXT_SUFFIXES = (".txt", ".text", ".dat", ".md", ".tab", ".xml")
_READ_SUFFIXES = (*SPREADSHEET_SUFFIXES, *MAP_DATA_SUFFIXES, *YAML_SUFFIXES, *_TEXT_SUFFIXES)
_OTHER_MAP_SUFFIXES = (".gml", ".osm", ".pbf", ".topojson", ".fgb", ".mif")
# These surely hold data, so they are refused by name and not missed.
_UNREAD_SUFFIXES = (*OTHER_SPREADSHEET_SUFFIXES, *_OTHER_MAP_SUFFIXES)
# A folder's files that need no mention: notes, pictures, and the projects and metadata of QGIS.
_NO_DATA = re.compile(
    r"(?i)^(read ?me|licen[cs]e|copying|credits|notes?|to ?do|changelog|requirements)\b"
    r"|\.(png|jpe?g|gif|svg|webp|hei[cf]|avif|tiff?|pdf|qg[sz]|bak|\w{3,4}\.xml)$"
)
_SOURCE_SUFFIXES = (*_READ_SUFFIXES, *_UNREAD_SUFFIXES, ".zip")


@dataclass
class StartingPoints:
    """What a draft starts from: plain `files`, and perhaps a `pack` at `path` to finish."""

    game: SomeGame
    files: list[Source] = field(default_factory=list)
    """Each once, in an order that does not depend on how they were given."""
    path: Path | None = None
    pack: StartingPack | None = None
    problems: list[Problem] = field(default_factory=list)


def starting_points(pack: PackLike, named: Sequence[Source]) -> StartingPoints:
    """Sort the files and folders. A bundled `pack` only names the game; any other is a source."""
    start = StartingPoints(GAMES[0])
    if pack is not None:
        path = locate(pack) if isinstance(pack, str | Path) else open_pack(pack).path
        if is_bundled(path):
            start.game = open_pack(path).definition
        else:
            named = [Source(path), *named]
    found: list[Source] = []
    parts_of_pack: set[object] = set()
    for path, holds, _ in _once_each(named):
        is_folder = path.is_dir()
        inside = _sources_in(path) if is_folder else [path]
        if not inside:
            message = "this folder holds no pack, table, list or map data"
            raise InputError(
                Place(str(path)).error("source.empty", message), *_unread_beside(path, [])
            )
        if not any(map(_names_a_game, sorted(inside, key=lambda file: not is_main_file(file)))):
            if is_folder:
                start.problems += _unread_beside(path, inside)
                inside = list(_readable(inside, start.problems))
                pictures = visible_files(path, PICTURE_SUFFIXES)
                found += (Source(file, is_incidental=True) for file in pictures)
            found += (Source(file, holds) for file in inside)
        elif holds:
            raise bad_option(
                holds,
                Worded(
                    f'"{path}" is a pack; give it with --from, not --{holds}',
                    f'"{path.name}" is a pack; under Holds, choose “Work it out”',
                ),
            )
        else:
            parts_of_pack = set(map(_file_key, _start_from(start, path)))
    for source in _once_each(found):
        if (suffix := source.path.suffix.lower()) in _OTHER_MAP_SUFFIXES:
            message = joined(
                Worded("gen", "the studio"),
                f" reads no {suffix} files; save it as GeoJSON, KML or CSV",
            )
            raise InputError(Place(str(source.path)).error("file.kind", message))
        if _file_key(source.path) not in parts_of_pack:
            start.files.append(source)
        elif source.holds:
            message = f'"{source.path}" is read as a part of the pack; leave out --{source.holds}'
            raise bad_option(source.holds, message)
    return start


def _sources_in(folder: Path) -> list[Path]:
    return [
        file for file in visible_files(folder, _SOURCE_SUFFIXES) if not _NO_DATA.search(file.name)
    ]


def _once_each(sources: Iterable[Source]) -> list[Source]:
    """List each file once, with what any mention of it says that it holds."""
    merged: dict[object, Source] = {}
    for source in sorted(sources, key=lambda s: (s.is_incidental, s.path, s.holds or "")):
        first = merged.setdefault(key := _file_key(source.path), source)
        if first.holds and source.holds and first.holds != source.holds:
            message = f'"{first.path}" is given as both --{first.holds} and --{source.holds}'
            raise bad_option(source.holds, f"{message}; if it holds both, give it with --from")
        merged[key] = first._replace(holds=first.holds or source.holds)
    return sorted(merged.values(), key=lambda source: (source.path.name, source.path.absolute()))


def _file_key(path: Path) -> object:
    """Return what is equal for any two paths to one file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return path
    # Some network drives number no files.
    return (status.st_dev, status.st_ino) if status.st_ino else path.resolve()


def _readable(inside: list[Path], problems: list[Problem]) -> Iterator[Path]:
    """Give those of a folder's files that are to be read, and warn of the others."""
    copies = {
        file.stem: file
        for file in inside
        if file.suffix.lower() in (*SPREADSHEET_SUFFIXES, *MAP_DATA_SUFFIXES)
    }
    for file in inside:
        suffix, why = file.suffix.lower(), None
        if suffix in _UNREAD_SUFFIXES and file.stem in copies:
            why = f'"{copies[file.stem].name}" is taken for a copy of it'
        elif suffix == ".zip" and len(inside) > 1:
            why = "it may only hold the files beside it; to use it, name it in place of its folder"
        if why:
            problems.append(
                Place(str(file)).warning("source.skipped", f"this is not read, since {why}")
            )
        else:
            yield file


def _unread_beside(folder: Path, sources: list[Path]) -> list[Problem]:
    """Name a folder's other files, but for pictures and those that belong to one of its sources."""
    stems = {file.stem for file in sources}
    others = [
        quoted(file.name)
        for file in visible_files(folder)
        if file.name.partition(".")[0] not in stems
        and file.stem not in stems
        and not _NO_DATA.search(file.name)
    ]
    message = f"not read, unless named with --from: {first_few(others, 5)}"
    return [Place(str(folder)).warning("source.skipped", message)] if others else []


def _names_a_game(file: Path) -> bool:
    """Say whether a file heads a pack, even a faulty one. Its reader reports any fault."""
    if file.suffix.lower() not in YAML_SUFFIXES:
        return False
    data = b""
    try:
        data = files.read_bytes(file)
        # Most files are told without parsing them, once any encoding's marks and zeros are gone.
        plain = data.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n").lower()
        if b"game" not in plain or plain.startswith(b"["):
            return False
        root = documents.read_data(data, str(file)).root
    except InputError:
        root = documents.read_data(game_line(data), str(file)).root
    if "game" not in root:
        return False
    # Other programs' files have a "game" too.
    has_our_format = scalars.try_read(scalars.whole_number(1), root.get("format")) is not None
    spellings = [spelling for game in GAMES for spelling in game.spellings]
    return has_our_format or bool(
        get_close_matches(fold_name(str(root["game"])), spellings, 1, 0.85)
    )


def _start_from(start: StartingPoints, path: Path) -> list[Path]:
    """Take a pack as the one to finish, and list the files that it is read from."""
    if start.path:
        message = f'this is a second pack, beside "{start.path}"; give one, and any other files'
        raise InputError(Place(str(path)).error("source.packs", message))
    source = read_source(path)
    root, problems = source.document.root, source.document.problems
    if errors_in(problems):
        raise InputError(*errors_in(problems))
    check_is_whole_pack(root, path)
    start.game, start.path = game_of(root), path
    start.pack = StartingPack(root, source.folder, source.is_folder)
    start.problems += [*problems, *source.document.hints]
    return source.files
