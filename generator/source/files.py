"""Bytes from a file or a stream, and the errors for files that cannot be used."""

import errno
import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from generator.source import limits
from generator.source.problems import InputError, Place


def read_bytes(path: Path) -> bytes:
    """Read a whole file, within the limit. Raises InputError."""
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path))
    except FileNotFoundError:
        message = "there is no such file; check the path"
        raise InputError(Place(str(path)).error("file.missing", message)) from None
    except OSError as error:
        # Windows reports opening a folder as a lack of permission.
        is_folder = os.path.isdir(path)  # noqa: PTH112 (Path.is_dir can itself raise)
        raise unreadable(path, IsADirectoryError() if is_folder else error) from None


def unreadable(name: Path | str, error: OSError) -> InputError:
    """Make the error for a file that cannot be read."""
    reason = "it is a folder" if isinstance(error, IsADirectoryError) else error.strerror or error
    return InputError(Place(str(name)).error("file.unreadable", f"cannot be read: {reason}"))


def unwritable(name: str, error: OSError) -> InputError:
    """Make the error for a file that cannot be written, with the likeliest remedy."""
    reason, remedy = error.strerror, "choose another place"
    if isinstance(error, FileExistsError | NotADirectoryError):
        reason = "a file has the name of its folder"
    elif error.errno == errno.ENOSPC:
        remedy = f"the disk is full, so free some space or {remedy}"
    elif isinstance(error, PermissionError) and os.name == "nt":
        remedy = f"close it if another program has it open, or {remedy}"
    return InputError(
        Place(name).error("file.unwritable", f"cannot be written: {reason}; {remedy}")
    )


def read_stream(stream: BinaryIO, name: str) -> bytes:
    """Read a whole stream, within the limit. Raises InputError."""
    try:
        data = stream.read(limits.file_mb(name) * 2**20 + 1)
    except OSError as error:
        raise unreadable(name, error) from None
    limits.check_size(name, len(data))
    return data


class NamedFile(NamedTuple):
    """A file, and where the pack names it."""

    path: Path
    place: Place


def file_in_pack(folder: Path, name: str, named_at: Place) -> Path:
    """Return the pack's own file `name`. A pack may not reach out of its folder, even by a link."""
    # Every command imports this module as it starts, and few need pydantic.
    from generator.source.editions import SHARED_FOLDER, edition_at, editions_folder

    path = folder / name
    try:
        if (edition := edition_at(folder)) and (shared := edition.shared_file(name)):
            path, folder = shared, editions_folder(folder) / SHARED_FOLDER
        if not path.resolve().is_relative_to(folder.resolve()):
            message = f'"{name}" is outside the pack\'s folder; copy it in and name the copy'
            raise InputError(named_at.error("file.outside", message))
        is_file = stat.S_ISREG(path.stat().st_mode)
    except PermissionError as error:
        raise unreadable(path, error) from None
    except (OSError, RuntimeError, ValueError):
        is_file = False
    if not is_file:
        message = f'the pack\'s folder has no file "{name}"; check its name'
        raise InputError(named_at.error("file.missing", message))
    return path


def relative_path(path: Path, start: Path) -> str:
    """Write the path from a folder to a file, or the file's own path if there is none."""
    with suppress(ValueError):  # No path leads from one of Windows' drives to another.
        path = Path(os.path.relpath(path, os.path.realpath(start)))
    return path.as_posix()
