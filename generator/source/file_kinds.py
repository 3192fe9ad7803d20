"""What a file is: by its name, and for YAML or JSON by its keys. Every reader asks here."""

import os
import re
from collections.abc import Collection
from pathlib import Path

from generator.source.files import unreadable
from generator.source.limits import RASTER_SUFFIXES
from generator.source.values import LocatedMap

YAML_SUFFIXES = (".yaml", ".yml", ".json")
DELIMITED_SUFFIXES = (".csv", ".tsv")
WORKBOOK_SUFFIX = ".xlsx"
SPREADSHEET_SUFFIXES = (*DELIMITED_SUFFIXES, WORKBOOK_SUFFIX)
OTHER_SPREADSHEET_SUFFIXES = (
    ".xls",
    ".xlsm",
    ".xlsb",
    ".xltx",
    ".ods",
    ".fods",
    ".numbers",
    ".gsheet",
)
MAP_DATA_SUFFIXES = (".kml", ".kmz", ".gpx", ".geojson", ".shp", ".gpkg")
PICTURE_SUFFIXES = (*RASTER_SUFFIXES, ".svg", ".svgz")
# What an editor may add to the name of a text file as it saves it.
DOCUMENT_SUFFIXES = (".txt", ".text", ".rtf", ".doc", ".docx", ".odt")

PACK_PART, POSITION, RECORD, OUTPUT = "part of a pack", "position", "record", "output"
LAYOUT = "layout"
FILE_IN_FOLDER = "game.json"
"""The file of a game that the studio keeps in a folder of its own."""
PLAY_KEYS = ("setup", "moves", "players", "player")
_MAIN_FILE_STEMS = ("game", "pack")
_BACKUP = re.compile(
    r"^(copy of |(old|backup) (?=[a-z]+$))"
    r"|[ _.(-](old|copy|backup|bak|orig|original)[ _(-]*[\d-]*\)?$",
    re.IGNORECASE,
)
# Those of a report that --json printed, a save for Tabletop Simulator, and the printer's settings.
_OUTPUT_KEYS = ("problems", "objectstates", "back_offsets")


def kind_in_a_pack(root: LocatedMap) -> str:
    """Say whether a file in a pack's folder is a PACK_PART, POSITION, RECORD, OUTPUT or LAYOUT."""
    if isinstance(root.get("boxes"), dict) and "game" not in root:
        return LAYOUT
    if telling_key(root) in _OUTPUT_KEYS:
        return OUTPUT
    if telling_key(root) and not root.keys() >= {"format", "title"}:
        return kind_of_game(root) or RECORD
    return PACK_PART


def telling_key(root: LocatedMap) -> str | None:
    """Return the key, if any, that marks a file as something other than a part of a pack."""
    return next((key for key in (*_OUTPUT_KEYS, *PLAY_KEYS) if key in root), None)


def kind_of_game(root: LocatedMap) -> str | None:
    """Say whether a game that was played is a POSITION or a RECORD, if its keys show that."""
    if "setup" in root:
        return RECORD
    players = root.get("players")
    return (
        POSITION if isinstance(players, list) and players and isinstance(players[0], dict) else None
    )


def is_played_game(root: LocatedMap) -> bool:
    """Say whether a file that was given as a whole pack is really a position or a record."""
    return "players" in root and "title" not in root


def is_main_file(file: Path) -> bool:
    """Say whether, by its name, this is the main file of the folder that it is in."""
    return file.stem.lower() in _MAIN_FILE_STEMS


def is_backup(file: Path | str) -> bool:
    """Say whether a file or a sheet is named as "rules (old)" and "Copy of rules" are."""
    return bool(_BACKUP.search(file.stem if isinstance(file, Path) else file))


def is_spreadsheet(file: Path) -> bool:
    """Say whether a file is, by its name, of a kind that can hold a list."""
    return file.suffix.lower() in SPREADSHEET_SUFFIXES


def is_workbook(file: Path) -> bool:
    """Say whether a file is, by its name, a spreadsheet with sheets."""
    return file.suffix.lower() == WORKBOOK_SUFFIX


def visible_files(folder: Path, suffixes: Collection[str] | None = None) -> list[Path]:
    """List a folder's files, leaving out hidden ones and editors' working files."""
    try:
        return [
            path
            for path in sorted(folder.iterdir(), key=lambda path: path.name)
            if (suffixes is None or path.suffix.lower() in suffixes)
            and not path.name.startswith((".", "~", "#"))
            and not os.path.isdir(path)  # noqa: PTH112 (Path.is_dir can itself raise)
        ]
    except OSError as error:
        raise unreadable(folder, error) from None
