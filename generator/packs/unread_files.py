"""The files in a pack's folder that look meant for it, but are not read."""

import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from generator.games.contract import SomeGame
from generator.source import documents, notes, scalars
from generator.source.bundled import BASE_THEME, TEMPLATES_FOLDER
from generator.source.deferred import deferred_pattern
from generator.source.documents import PackSource
from generator.source.file_kinds import (
    DELIMITED_SUFFIXES,
    DOCUMENT_SUFFIXES,
    LAYOUT,
    MAP_DATA_SUFFIXES,
    OTHER_SPREADSHEET_SUFFIXES,
    OUTPUT,
    PACK_PART,
    SPREADSHEET_SUFFIXES,
    YAML_SUFFIXES,
    is_backup,
    is_main_file,
    kind_in_a_pack,
    telling_key,
    visible_files,
)
from generator.source.names import drafting_hint, fold_name, listed, resembled_in
from generator.source.problems import UNREAD_FILE, UNUSED_THEME, InputError, Place, Problem
from generator.source.saving import is_among
from generator.source.values import LocatedMap, key_place
from generator.source.wordings import Worded, joined
from generator.wording.keys import read_code

_MISPLACED_FOLDERS = ("template", "themes", "theme", "languages", "locale")
_LIKELY_FOLDERS = ("data", "tables", "sheets", "csv")
_TEXT_ENDING = deferred_pattern(
    r"|\.(txt|text|tab|toml|yam|ymal|yalm|cvs|jsonc|json5)|.*[.,](ya?ml|json)( .*|\.\d+|\.txt)?"
)
_TEMPLATE_ENDING = deferred_pattern(r"\.(ya?ml|po|md)(\.txt)?$", re.IGNORECASE)
_MOST_TEMPLATES_NAMED = 100


def unread_parts(source: PackSource, game: SomeGame, used: Collection[Path]) -> Iterator[Problem]:
    """Report each file that has values for the pack, but is not read. `used` are its assets."""
    keys = list(game.pack_format().file_keys.model_fields)
    lacking = [key for key in keys if key not in source.document.root]
    if not source.is_folder:
        if is_main_file(source.files[0]):
            beside = (source.folder / f"{key}.yaml" for key in lacking)
            yield from (_beside(file) for file in beside if os.path.isfile(file))  # noqa: PTH113 (Path's can raise)
        return
    for file, root in source.passed_over.items():
        if kind_in_a_pack(root) != LAYOUT:
            yield from _mistaken_yaml(file, root, game, source)
        elif file not in used and not is_backup(file):
            yield _unused(file, f'to use it, name it as a layout, as in "layout: {file.name}"')
    read = {*source.accounted_for, *used}
    for file in source.listed():
        if file not in read and file.suffix.lower() not in YAML_SUFFIXES and not is_backup(file):
            yield from _misnamed(file, source) or _pointed_out(file, game, lacking)
    yield from _in_subfolders(source.folder, lacking)


def _unread(file: Path, remedy: str) -> Problem:
    message = f'this file is not read; {remedy}, or name it "{file.name}.bak" to do without it'
    return Place(str(file)).error(UNREAD_FILE, message)


def _unused(file: Path, remedy: str) -> Problem:
    return Place(str(file)).warning(UNREAD_FILE, joined("this file is not read; ", remedy))


def _beside(path: Path) -> Problem:
    """Make the error for a part that is missed since the main file was named, not the folder."""
    message = (
        f'this is not read with a single file; name the pack by its folder, "{path.parent}", or '
        'call that file something other than "game" or "pack" to use it alone'
    )
    return Place(str(path)).error(UNREAD_FILE, message)


def _mistaken_yaml(
    file: Path, root: LocatedMap, game: SomeGame, source: PackSource
) -> Iterator[Problem]:
    """Report a file that was taken for a played game or a report, but has what the pack lacks."""
    telling, keys = telling_key(root), source.keys
    assert telling is not None
    own = notes.nested_keys(root, keys)
    if not notes.is_named_as_note(file):
        own += (key for key in keys.plain if key in root)
    own = [key for key in own if key not in source.document.root]
    taken_for = "output of gen" if kind_in_a_pack(root) == OUTPUT else "a game that was played"
    if kind_in_a_pack(root) == OUTPUT:
        # What the program writes is JSON, and a report names a pack's lists too.
        own = [] if _is_report(file, root[telling]) else own
    elif own and ("setup" in root or isinstance(root[telling], list)):
        of_play = {
            *game.rules().position_keys.model_fields,
            *game.rules().record_keys.model_fields,
        }
        own = [key for key in own if key not in of_play]
    if own and not is_backup(file):
        lost = listed(f'"{key}"' for key in own)
        message = (
            f'this file is taken for {taken_for} because it has "{telling}", so the pack goes '
            f'without {lost}; remove "{telling}" to have it read, or {lost} if it is no part'
        )
        yield key_place(root, telling).error(UNREAD_FILE, message)


def _is_report(file: Path, problems: object) -> bool:
    if not isinstance(problems, list) or not all(isinstance(each, dict) for each in problems):
        return False
    return bool(problems) or file.suffix.lower() == ".json"


def _misnamed(file: Path, source: PackSource) -> list[Problem]:
    """Report a part whose ending is wrong: by its name, as in "rules.yaml.txt", or by its keys."""
    inner, keys = Path(file.stem), source.keys
    is_hidden_ending = file.suffix.lower() in DOCUMENT_SUFFIXES and inner.suffix.lower() in (
        *YAML_SUFFIXES,
        *DELIMITED_SUFFIXES,
    )
    as_text = f'save it as plain text called "{inner}" to use it'
    if is_hidden_ending and fold_name(inner.stem) in (*keys.all, "pack"):
        return [_unread(file, as_text)]
    ending = file.name.lower()[len(re.split(r"[.,]", file.name)[0]) :]
    if notes.is_named_as_note(file) or is_backup(inner) or not _TEXT_ENDING.fullmatch(ending):
        return []
    if is_hidden_ending or ending not in ("", ".txt") or resembled_in(file.stem, keys.all):
        with suppress(InputError):
            root = documents.read_data(source.read(file), str(file)).root
            is_switches = root and root.keys() <= {*keys.switches}
            gives = ["rules"] if is_switches else notes.nested_keys(root, keys)
            gives += root.keys() if root.keys() <= {*keys.plain} else ()
            if kind_in_a_pack(root) == PACK_PART and {*gives} - source.document.root.keys():
                return [_unread(file, as_text if is_hidden_ending else 'end its name in ".yaml"')]
    return []


def _pointed_out(file: Path, game: SomeGame, lacking: list[str]) -> Iterator[Problem]:
    """Warn of a file of another kind that may hold something which the pack lacks."""
    suffix = file.suffix.lower()
    tables = [each.key for each in game.pack_format().spreadsheet_lists]
    lacks_a_list = any(key in lacking for key in tables)
    if suffix in (*SPREADSHEET_SUFFIXES, *OTHER_SPREADSHEET_SUFFIXES):
        if lacks_a_list:
            yield _unused(file, "save it as .xlsx or .csv")
        elif not tables and fold_name(file.stem) in game.pack_format().file_keys.model_fields:
            yield _unused(file, f"a pack for {game.title} is all YAML")
    elif suffix == ".geojson" and "terrain" in lacking:
        yield _unused(file, 'if it is land, name it under "terrain"')
    elif suffix in MAP_DATA_SUFFIXES and lacks_a_list:
        yield _unused(file, drafting_hint(str(file)))
    elif lacks_a_list and resembled_in(file.stem, tables) in lacking:
        yield _unused(file, 'if it is part of the pack, end its name in ".yaml" or ".csv"')


def _in_subfolders(folder: Path, lacking: list[str]) -> Iterator[Problem]:
    """Report what the pack lacks in a subfolder that seems made for it, and is no pack itself."""
    for inside in (folder / name for name in (*_LIKELY_FOLDERS, *lacking)):
        if not os.path.isdir(inside):  # noqa: PTH112 (Path's can raise)
            continue
        files = visible_files(inside, (*YAML_SUFFIXES, *SPREADSHEET_SUFFIXES))
        if not any(map(is_main_file, files)):
            remedy = "subfolders are not searched, so move it up beside the others"
            yield from (
                _unread(file, remedy)
                for file in files
                if fold_name(file.stem) in lacking or _is_under_its_key(file, lacking)
            )


def _is_under_its_key(file: Path, lacking: list[str]) -> bool:
    """Say whether a file such as "rules/house.yaml" gives the key that its folder is named for."""
    with suppress(InputError):
        return file.parent.name in lacking and file.parent.name in documents.read_file(file).root
    return False


def unread_templates(
    source: PackSource, game: SomeGame, used: Collection[Path]
) -> Iterator[Problem]:
    """Report templates that are misplaced or not chosen, which bear only on what is printed."""
    home = source.folder / TEMPLATES_FOLDER
    if not source.is_folder:
        if is_main_file(source.files[0]) and os.path.isdir(home):  # noqa: PTH112
            yield _beside(home)
        return
    kinds = ["papers.yaml", "stocks.yaml", "themes/NAME.yaml", "languages/CODE.po"]
    kinds += [f"rules/{game.booklet.name}"] if game.booklet else []
    known = f"a pack's {TEMPLATES_FOLDER} are {listed(kinds)}"
    for folder in sorted(source.folder.iterdir()):
        misplaced = folder.name.lower() in (TEMPLATES_FOLDER, *_MISPLACED_FOLDERS) and not is_among(
            folder, [home]
        )
        if misplaced and any(any(folder.glob(each)) for each in ("**/*.y*ml", "**/*.po")):
            message = (
                f'this folder is not read; {known}, in a folder called "{TEMPLATES_FOLDER}"; '
                f'move its files there, or name it "{folder.name} (old)" to do without them'
            )
            yield Place(str(folder)).error(UNREAD_FILE, message)
    # In a pack that chooses no language, a stray catalogue changes nothing by default.
    language = fold_name(str(source.document.root.get("language")))
    for file in source.listed([".po"]):
        is_wanted = fold_name(file.stem) == language and not any(f.name == file.name for f in used)
        yield (_unread if is_wanted else _unused)(file, f"move it to {TEMPLATES_FOLDER}/languages")
    chosen = fold_name(str(source.document.root.get("theme") or BASE_THEME))
    for inside, _, _ in islice(os.walk(home), _MOST_TEMPLATES_NAMED):
        for file in visible_files(Path(inside))[:_MOST_TEMPLATES_NAMED]:
            if is_backup(file) or notes.is_named_as_note(file):
                continue
            if file not in used:
                if _TEMPLATE_ENDING.search(file.name):
                    is_spare = file.parent.name == "rules" and any(
                        f.parent == file.parent for f in used
                    )
                    yield (_unused if is_spare else _unread)(
                        file, f"{known}, so make it one of those"
                    )
            elif file.suffix == ".po" and not scalars.try_read(read_code, file.stem):
                yield _unread(file, "name a catalogue by its language's code, as in it.po")
            elif file.parent.name == "themes" and fold_name(file.stem) != chosen:
                remedy = Worded(
                    f'choose it with "theme: {file.stem}", or with --theme',
                    "choose it as the Theme, under Pack",
                )
                message = joined("the pack does not use this theme; ", remedy)
                yield Place(str(file)).warning(UNUSED_THEME, message)
