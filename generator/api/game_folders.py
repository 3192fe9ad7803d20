"""Listing the games in a folder that a playtest is to report on."""

import os
import stat
from itertools import islice
from pathlib import Path

from generator.source import limits
from generator.source.file_kinds import FILE_IN_FOLDER, YAML_SUFFIXES
from generator.source.files import unreadable
from generator.source.names import listed
from generator.source.problems import InputError, Place, Problem


def list_games(folder: Path) -> tuple[list[Path], list[Problem]]:
    """Return the files that may be games, and why each other is not. Raises InputError."""
    others: list[Problem] = []
    files, size = [], 0
    for entry in _entries(folder):
        # Play keeps each game in a folder, with its pack.
        path = entry / FILE_IN_FOLDER if os.path.isfile(entry / FILE_IN_FOLDER) else entry  # noqa: PTH113 (Path's can raise)
        try:
            status = path.stat()
        except OSError as error:
            others += unreadable(path, error).problems
            continue
        if reason := _why_no_record(path, status.st_mode):
            others.append(Place(str(path)).warning("file.kind", reason))
        else:
            files.append(path)
            # No more than this is read of a file, however large.
            size += min(status.st_size, limits.FILE_BYTES)
    if size > limits.RECORDS_MB * 1024 * 1024:
        unit, remedy = "MB of records", "move some to another folder"
        raise limits.refusal(Place(str(folder)), "records", limits.RECORDS_MB, unit, remedy)
    return files, others


def _entries(folder: Path) -> list[Path]:
    place = Place(str(folder))
    try:
        with os.scandir(folder) as entries:
            names = sorted(entry.name for entry in islice(entries, limits.RECORD_FILES + 1))
    except FileNotFoundError:
        message = "there is no such folder; check the path"
        raise InputError(place.error("file.missing", message)) from None
    except NotADirectoryError:
        message = "this is not a folder; name the folder that the records are in"
        raise InputError(place.error("file.kind", message)) from None
    except OSError as error:
        raise unreadable(folder, error) from None
    if len(names) > limits.RECORD_FILES:
        unit, remedy = "files in a folder of records", "move some to another folder"
        raise limits.refusal(place, "records", limits.RECORD_FILES, unit, remedy)
    if not names:
        message = "this folder is empty; put in it a record or the final position of each game"
        raise InputError(place.error("records.none", message))
    return [folder / name for name in names]


def _why_no_record(path: Path, mode: int) -> str | None:
    if stat.S_ISDIR(mode):
        return "a folder within the folder is not searched"
    if not stat.S_ISREG(mode):
        return "this is not a plain file"
    if path.suffix.lower() not in YAML_SUFFIXES:
        return f"a record's name ends in {listed(YAML_SUFFIXES, 'or')}"
    return None
