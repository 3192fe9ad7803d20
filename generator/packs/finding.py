"""Finding a pack, its game and its files."""

import os
import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import get_args

from generator.engine.content import PackHead
from generator.games.contract import SomeGame
from generator.games.registry import GAMES, games_by_name, list_limits
from generator.source import documents, scalars
from generator.source.editions import is_edition
from generator.source.file_kinds import (
    MAP_DATA_SUFFIXES,
    OTHER_SPREADSHEET_SUFFIXES,
    SPREADSHEET_SUFFIXES,
    is_played_game,
)
from generator.source.names import Names, drafting_hint, listed
from generator.source.notes import PackKeys
from generator.source.problems import BadValueError, InputError, Place
from generator.source.spreadsheets import finding
from generator.source.text import decode
from generator.source.values import LocatedMap
from generator.source.wordings import Worded, joined

PathLike = str | os.PathLike[str]

_GAME_LINE = re.compile(r"""^(?:game|[ \t{]*"game") *: *["']?(\w[\w -]*)""", re.MULTILINE)


def locate(pack: PathLike | None) -> Path:
    """Return a pack's path. A path that holds a pack comes before a bundled one of that name."""
    if pack is None:
        return GAMES[0].bundled_pack
    path, games = Path(pack), games_by_name()
    if isinstance(pack, str) and pack.lower() in games and not documents.holds_pack(path):
        return games[pack.lower()].bundled_pack
    if not os.fspath(pack) or not os.path.lexists(path):
        hint = Names(games).hint(str(pack), f"give a path, or {listed(games, 'or')}")
        message = f"there is no such pack; {hint}"
        raise InputError(Place(os.fspath(pack) or None).error("file.missing", message))
    return path


def read_source(
    path: Path,
    unsaved: documents.Unsaved | None = None,
    supplied: Collection[str] = (),
) -> documents.PackSource:
    """Read a pack's values as they are written, in YAML and in spreadsheets."""
    suffixes = (*SPREADSHEET_SUFFIXES, *OTHER_SPREADSHEET_SUFFIXES, *MAP_DATA_SUFFIXES)
    if path.suffix.lower() in suffixes and path.is_file():
        if documents.holds_pack(path.parent) and path.suffix.lower() not in MAP_DATA_SUFFIXES:
            raise _only_a_part(Place(str(path)), path)
        message = joined("this is only part of a pack; ", drafting_hint(str(path)))
        raise InputError(Place(str(path)).error("file.kind", message))
    source = documents.read_pack(path, unsaved or {}, list_limits(), _keys_of)
    try:
        lists = game_of(source.document.root).pack_format().spreadsheet_lists
    except InputError:
        return source
    if "decks" in source.document.root:
        from generator.packs.deck_tables import add_deck_tables

        add_deck_tables(source)
    search = finding.TableSearch(source, lists)
    search.add_lists()
    documents.fill_gaps(source)
    search.report_the_rest(supplied)
    return source


def _keys_of(root: LocatedMap) -> PackKeys | None:
    """Sort the keys of the game that a file names, if it names one."""
    try:
        fields = game_of(root).pack_format().file_keys.model_fields
    except InputError:
        return None
    plain = [key for key in PackHead.model_fields if key not in ("words", "art", "decks")]
    rules = (field.annotation for key, field in fields.items() if key == "rules")
    models = (model for each in rules for model in (each, *get_args(each)))
    switches = [key for model in models for key in getattr(model, "model_fields", ())]
    nested = [key for key in fields if key not in plain]
    return PackKeys(plain, nested, switches)


def check_is_whole_pack(root: LocatedMap, path: Path) -> None:
    """Refuse a played game, or one file out of a pack's folder, that was given as a pack."""
    if is_played_game(root):
        message = joined(
            "this is a game that was played, not a pack; ",
            Worded('give it to "gen score" or "gen check"', "open it in Score"),
        )
        raise InputError(root.place.error("file.kind", message))
    if not (root and path.is_file()):
        return
    if "game" not in root:
        rest = ["game"]
    else:
        fields = game_of(root).pack_format().file_keys.model_fields
        rest = [key for key, each in fields.items() if each.is_required() and key not in root]
    if any(path.with_name(f"{key}.yaml").is_file() for key in rest):
        raise _only_a_part(root.place, path)


def _only_a_part(place: Place, path: Path) -> InputError:
    message = f'this is only part of a pack; name its folder, "{path.parent}"'
    return InputError(place.error("file.kind", message))


def name_of(path: Path) -> str:
    """Return what a pack's folder of output is called."""
    path = Path(os.path.normpath(path.absolute()))
    if is_edition(path):
        return f"{name_of(path.parent.parent)}-{path.name}"
    name = path.name if path.is_dir() else path.parent.name if path.stem == "pack" else path.stem
    return name.strip(". ") or "pack"


def game_of(root: LocatedMap) -> SomeGame:
    """Return the game that a pack, position or record says that it is for."""
    if "game" not in root:
        options = listed((f'"game: {game.name}"' for game in GAMES), "or")
        raise InputError(root.place.error("key.missing", f'"game" is missing; add {options}'))
    spellings = {spelling: game for game in GAMES for spelling in game.spellings}
    try:
        return scalars.one_of(spellings, shown=tuple(games_by_name()))(root["game"])
    except BadValueError as fault:
        raise InputError(root.places["game"].error("game.unknown", f'"game" {fault}')) from None


def game_line(data: bytes) -> bytes:
    """Find what names the game in a file that cannot be parsed, and return that alone as YAML."""
    with suppress(InputError):
        if found := _GAME_LINE.search(decode(data, "")):
            return f"game: {found[1]}".encode()
    return b""


def is_read_only(path: Path) -> bool:
    """Say whether a pack must stay as it is, as a bundled one and an edition must."""
    return is_bundled(path) or is_edition(path)


def is_bundled(path: Path) -> bool:
    """Say whether a path lies in one of the packs that ship with the program."""
    homes = (home for game in GAMES for home in (game.bundled_pack, game.blank_pack))
    return any(path.resolve().is_relative_to(home.resolve()) for home in homes)
