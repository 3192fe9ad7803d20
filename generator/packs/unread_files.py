"""The files in a pack's folder that look meant for it, but are not read."""

import difflib
import os
import re
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path

from generator.games.contract import SomeGame
from generator.source import scalars
from generator.source.bundled import BASE_THEME, TEMPLATES_FOLDER
from generator.source.documents import PackSource
from generator.source.file_kinds import (
    DELIMITED_SUFFIXES,
    DOCUMENT_SUFFIXES,
    MAP_DATA_SUFFIXES,
    OTHER_SPREADSHEET_SUFFIXES,
    OUTPUT,
    SPREADSHEET_SUFFIXES,
    YAML_SUFFIXES,
    is_main_file,
    kind_in_a_pack,
    telling_key,
    visible_files,
)
from generator.source.names import drafting_hint, fold_name, listed, resembled_in
from generator.source.problems import UNREAD_FILE, UNREAD_SPREADSHEET, UNUSED_THEME, Place, Problem
from generator.source.saving import is_among
from generator.source.values import LocatedMap, key_place
from generator.wording.keys import read_code

_SHARED_KEYS = {"format", "game"}
_MISPLACED_FOLDERS = ("template", "themes", "theme", "languages", "locale")
_LIKELY_FOLDERS = ("data", "tables", "sheets", "csv")
_BURIED_ENDING = re.compile(
    r"(\.(ya?ml|json|csv|tsv)[ .].*|,(ya?ml|csv)|\.(yam|ymal))$", re.IGNORECASE
)
_BACKUP = re.compile(r"(\.(bak|old|orig|swp|tmp|zip|gz|pdf|png|svg)|~)$", re.IGNORECASE)
_COPY_MARK = re.compile(r"^copy of |^.* - (?!copy)|( - | )copy$| ?\(\d+\)$| \d+$")
_MOST_TEMPLATES_NAMED = 100


def unread_files(source: PackSource, game: SomeGame, used: Collection[Path]) -> Iterator[Problem]:
    """Name each such file, with how to have it read. `used` are the pack's assets."""
    keys = list(game.pack_format().file_keys.model_fields)
    if not source.is_folder:
        yield from _beside_a_lone_file(source, keys)
        return
    for file, root in source.passed_over.items():
        yield from _mistaken_yaml(file, root, game, keys)
    read = {*source.files, *source.passed_over, *source.accounted_for, *used}
    for file in source.listed():
        if file not in read and file.suffix.lower() not in YAML_SUFFIXES:
            yield from _other_file(file, game, keys)
    yield from _in_subfolders(source.folder, keys)
    yield from _unused_templates(source, game, used)


def _unread(file: Path, remedy: str, rule: str = UNREAD_FILE) -> Problem:
    return Place(str(file)).warning(rule, f"this file is not read; {remedy}")


def _beside_a_lone_file(source: PackSource, keys: list[str]) -> Iterator[Problem]:
    """Warn of the other parts, if a folder's main file has been named in place of the folder."""
    if not is_main_file(source.files[0]):
        return
    remedy = f'name the pack by its folder, "{source.folder}", and not by one file'
    for key in keys:
        file = source.folder / f"{key}.yaml"
        if key not in source.document.root and os.path.isfile(file):  # noqa: PTH113 (Path's can raise)
            yield _unread(file, remedy)
    if os.path.isdir(templates := source.folder / TEMPLATES_FOLDER):  # noqa: PTH112
        yield Place(str(templates)).warning(UNREAD_FILE, f"this folder is not read; {remedy}")


def _mistaken_yaml(
    file: Path, root: LocatedMap, game: SomeGame, keys: list[str]
) -> Iterator[Problem]:
    """Warn of a file that was taken for a played game or a report, but has a pack's keys."""
    telling = telling_key(root)
    assert telling is not None
    own = [key for key in keys if key in root and key not in _SHARED_KEYS]
    if kind_in_a_pack(root) == OUTPUT:
        # What the program writes is JSON, and a report names a pack's lists too.
        mistaken, taken_for = bool(own) and not _is_report(file, root[telling]), "output of gen"
    else:
        looks_played = "setup" in root or isinstance(root[telling], list)
        if own and looks_played:
            of_play = {
                *game.position_judge().file_keys.model_fields,
                *game.referee().file_keys.model_fields,
            }
            own = [key for key in own if key not in of_play]
        mistaken, taken_for = bool(own) or not looks_played, "a game that was played"
    if mistaken:
        lost = listed(f'"{key}"' for key in own) if own else "all of it"
        message = (
            f'this file is taken for {taken_for} because it has "{telling}", so the pack goes '
            f'without {lost}; remove "{telling}" to have it read'
        )
        yield key_place(root, telling).warning(UNREAD_FILE, message)


def _is_report(file: Path, problems: object) -> bool:
    if not isinstance(problems, list) or not all(isinstance(each, dict) for each in problems):
        return False
    return bool(problems) or file.suffix.lower() == ".json"


def _other_file(file: Path, game: SomeGame, keys: list[str]) -> Iterator[Problem]:
    suffix, inner = file.suffix.lower(), Path(file.stem)
    lists = [each.key for each in game.pack_format().spreadsheet_lists]
    bare = _COPY_MARK.sub("", fold_name(file.stem))
    key = resembled_in(bare, [*keys, "pack"])
    if suffix in (*SPREADSHEET_SUFFIXES, *OTHER_SPREADSHEET_SUFFIXES):
        if lists:
            yield _unread(file, "save it as .xlsx or .csv", UNREAD_SPREADSHEET)
        elif key:
            yield _unread(file, f"a pack for {game.title} is all YAML", UNREAD_SPREADSHEET)
    elif suffix == ".po":
        yield _unread(file, f"move it to {TEMPLATES_FOLDER}/languages")
    elif suffix == ".geojson" and "terrain" in keys:
        yield _unread(
            file, f'if it is land, name it under "terrain"; if towns, {drafting_hint(str(file))}'
        )
    elif suffix in (".kml", ".kmz") and lists:
        yield _unread(
            file, f"a pack reads no {suffix} files, but you can {drafting_hint(str(file))}"
        )
    elif suffix in MAP_DATA_SUFFIXES:
        as_table = ", or as a CSV file" if lists else ""
        yield _unread(
            file, f"gen reads no {suffix} files, so write what it holds in YAML{as_table}"
        )
    elif suffix in DOCUMENT_SUFFIXES and inner.suffix.lower() in (
        *YAML_SUFFIXES,
        *DELIMITED_SUFFIXES,
    ):
        rule = UNREAD_SPREADSHEET if key in lists else UNREAD_FILE
        yield _unread(
            file, f'save it as plain text called "{inner}", without "{file.suffix}"', rule
        )
    elif _BURIED_ENDING.search(file.name) and not _BACKUP.search(file.name):
        yield _unread(file, 'if it is part of the pack, end its name in ".yaml" or ".csv"')
    elif key == bare and _may_be_text(suffix):
        endings, rule = (
            ('".yaml" or ".csv"', UNREAD_SPREADSHEET) if key in lists else ('".yaml"', UNREAD_FILE)
        )
        yield _unread(file, f"if it is part of the pack, end its name in {endings}", rule)


def _in_subfolders(folder: Path, keys: list[str]) -> Iterator[Problem]:
    """Warn of parts in a subfolder that seems made to hold them, and is no pack of its own."""
    for inside in (folder / name for name in (*_LIKELY_FOLDERS, *keys)):
        if not os.path.isdir(inside):  # noqa: PTH112 (Path's can raise)
            continue
        files = visible_files(inside, (*YAML_SUFFIXES, *SPREADSHEET_SUFFIXES))
        if not any(map(is_main_file, files)):
            remedy = "subfolders are not searched, so move it up beside the others"
            yield from (_unread(file, remedy) for file in files if fold_name(file.stem) in keys)


def _may_be_text(suffix: str) -> bool:
    """Say whether an ending is missing, is plain text's, or is a slip for one that we read."""
    slips = difflib.get_close_matches(suffix, (*YAML_SUFFIXES, *DELIMITED_SUFFIXES), 1, 0.76)
    return suffix in ("", ".txt", ".tab", ".toml") or bool(slips)


def _unused_templates(
    source: PackSource, game: SomeGame, used: Collection[Path]
) -> Iterator[Problem]:
    home = source.folder / TEMPLATES_FOLDER
    kinds = ["papers.yaml", "stocks.yaml", "themes/NAME.yaml", "languages/CODE.po"]
    kinds += [f"rules/{game.booklet.name}"] if game.booklet else []
    known = f"a pack's {TEMPLATES_FOLDER} are {listed(kinds)}"
    for folder in sorted(source.folder.iterdir()):
        misplaced = folder.name.lower() in (TEMPLATES_FOLDER, *_MISPLACED_FOLDERS) and not is_among(
            folder, [home]
        )
        if misplaced and any(any(folder.glob(each)) for each in ("**/*.y*ml", "**/*.po")):
            message = f'this folder is not read; {known}, in a folder called "{TEMPLATES_FOLDER}"'
            yield Place(str(folder)).warning(UNREAD_FILE, message)
    chosen = fold_name(str(source.document.root.get("theme") or BASE_THEME))
    for inside, _, _ in islice(os.walk(home), _MOST_TEMPLATES_NAMED):
        for file in visible_files(Path(inside))[:_MOST_TEMPLATES_NAMED]:
            if file not in used:
                # Poedit saves a compiled copy beside each catalogue.
                if not (file.suffix == ".mo" and file.with_suffix(".po") in used):
                    yield _unread(file, known)
            elif file.suffix == ".po" and not scalars.try_read(read_code, file.stem):
                yield _unread(file, "name a catalogue by its language's code, as in it.po")
            elif file.parent.name == "themes" and fold_name(file.stem) != chosen:
                remedy = f'choose it with "theme: {file.stem}", or with --theme'
                message = f"the pack does not use this theme; {remedy}"
                yield Place(str(file)).warning(UNUSED_THEME, message)
