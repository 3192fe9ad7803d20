"""Putting a picture or a terrain file into a pack's folder, without replacing anything."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath

from generator.source import files, limits
from generator.source.file_kinds import SPREADSHEET_SUFFIXES, YAML_SUFFIXES
from generator.source.names import quoted
from generator.source.problems import NOWHERE, InputError
from generator.source.saving import save

# Windows allows none of these in a name, and packs are passed from one system to another.
_NOT_IN_NAMES = re.compile(r'[<>:"|?*\\\0-\x1f]')


def add_asset(folder: Path, name: str, data: bytes) -> str:
    """Write a file under `name`, or with a number if another has that, and return the name."""
    free = name_for_asset(folder, name, data)
    if not os.path.lexists(folder / free):
        save([(folder / free, data)])
    return free


def name_for_asset(folder: Path, name: str, data: bytes) -> str:
    """Choose a name that is free, or whose file has these very bytes. Raises InputError."""
    wanted = PurePosixPath(_NOT_IN_NAMES.sub("-", name))
    if not wanted.name or not (folder / wanted).resolve().is_relative_to(folder.resolve()):
        message = f"{quoted(name)} is not a name inside the pack's folder; rename the file"
        raise InputError(NOWHERE.error("file.outside", message))
    if len(wanted.parts) == 1 and wanted.suffix.lower() in (*YAML_SUFFIXES, *SPREADSHEET_SUFFIXES):
        message = f"{quoted(name)} would be read as a part of the pack; choose another file"
        raise InputError(NOWHERE.error("file.kind", message))
    limits.check_size(name, len(data))
    free, numbers = wanted, count(2)
    while os.path.lexists(folder / free):
        with suppress(InputError):
            if files.read_bytes(files.file_in_pack(folder, str(free), NOWHERE)) == data:
                return str(free)
        free = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
    return str(free)
