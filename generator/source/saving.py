"""Writing files so that a run lands whole or not at all, and harms nothing that it read."""

import errno
import os
import re
import shutil
import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from generator.source.files import unwritable
from generator.source.own_output import may_be_replaced
from generator.source.problems import InputError, Place


def output_folder(name: str, out: str | os.PathLike[str] | None) -> Path:
    """Return the folder that was asked for, or else the usual one for this name."""
    return Path("output", name) if out is None else Path(out)


_SERIALS = count()
_TEMPORARY = re.compile(r"\.gen-(\d{1,9})-\d+\.part")
_DAY = 24 * 60 * 60


def save(files: Iterable[tuple[Path, bytes]], inputs: Collection[Path] = ()) -> tuple[Path, ...]:
    """Write all of the files or none of them, and never over one of the `inputs`.

    Each is written beside its target, and they are renamed only once all are written. If a
    rename fails or is interrupted, those before it are undone. Raises InputError.
    """
    temporaries: dict[Path, Path] = {}
    backups: dict[Path, Path] = {}
    new_folders: list[Path] = []
    renamed: list[Path] = []
    target, landed = Path(), False
    try:
        for target, data in files:
            _refuse_input(target, inputs)
            new_folders += [folder for folder in reversed(target.parents) if not folder.exists()]
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.is_dir():
                raise OSError(errno.EISDIR, "a folder has that name")
            temporaries.setdefault(target, _temporary_beside(target)).write_bytes(data)
        for target in filter(os.path.lexists, temporaries):
            _keep_copy(target, backups.setdefault(target, _temporary_beside(target)))
        for target, temporary in temporaries.items():
            renamed.append(target)
            temporary.replace(target)
        landed = True
    except OSError as error:
        raise unwritable(str(target), error) from None
    finally:
        if not landed:
            _undo([each for each in renamed if not temporaries[each].exists()], backups)
        for leftover in (*temporaries.values(), *backups.values()):
            with suppress(OSError):
                leftover.unlink(missing_ok=True)
        for folder in () if landed else reversed(new_folders):
            with suppress(OSError):
                folder.rmdir()
    for folder in dict.fromkeys(path.parent for path in temporaries):
        _sweep(folder)
    return tuple(temporaries)


def save_output(files: Iterable[tuple[Path, bytes]], inputs: Collection[Path]) -> tuple[Path, ...]:
    """Do as `save` does, for files whose names we chose: only earlier output is written over."""

    def checked() -> Iterator[tuple[Path, bytes]]:
        for target, data in files:
            _check_output(target, data, inputs)
            yield target, data

    return save(checked())


def _check_output(target: Path, data: bytes, inputs: Collection[Path]) -> None:
    """Raise InputError if `target` is an input, or anyone's file but ours."""
    _refuse_input(target, inputs)
    if not may_be_replaced(target, data):
        message = (
            "this is in the way, and has no mark of being gen's, so nothing was written; "
            "move it, or choose another folder with --out"
        )
        raise InputError(Place(str(target)).error("file.exists", message))


def is_among(path: Path, files: Iterable[Path]) -> bool:
    """Say whether a path is one of these files, by whatever name or link."""
    for file in files:
        with suppress(OSError, ValueError):
            if path.samefile(file):
                return True
    return False


def _refuse_input(target: Path, inputs: Collection[Path]) -> None:
    if is_among(target, inputs):
        message = (
            "this is one of the files being read, so nothing was written; choose another place"
        )
        raise InputError(Place(str(target)).error("file.input", message))


def _temporary_beside(target: Path) -> Path:
    # Short, so that any name which the target may have will do.
    return target.with_name(f".gen-{os.getpid()}-{next(_SERIALS)}.part")


def _keep_copy(target: Path, backup: Path) -> None:
    """Keep the old file under a second name. It stays in place, in case the run is killed."""
    try:
        os.link(target, backup, follow_symlinks=False)
    except (OSError, NotImplementedError):  # A memory stick has no links.
        shutil.copy2(target, backup, follow_symlinks=False)


def _undo(renamed: Iterable[Path], backups: dict[Path, Path]) -> None:
    """Put back the old files. One that cannot go back leaves `backups`, and so is not deleted."""
    for target in renamed:
        with suppress(OSError):
            if target in backups:
                backups.pop(target).replace(target)
            else:
                target.unlink()


def _sweep(folder: Path) -> None:
    """Delete the temporary files of runs that were killed outright."""
    with suppress(OSError):
        for path in folder.glob(".gen-*.part"):
            if (found := _TEMPORARY.fullmatch(path.name)) and _is_abandoned(path, int(found[1])):
                path.unlink()


def _is_abandoned(temporary: Path, process: int) -> bool:
    if os.name != "posix":  # On Windows, signal 0 is Ctrl-C.
        return time.time() - temporary.stat().st_ctime > _DAY
    try:
        os.kill(process, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False


def require_writable(folder: Path) -> None:
    """Raise InputError before a long job whose result could not be saved at its end."""
    nearest = next(each for each in (folder, *folder.absolute().parents) if os.path.lexists(each))
    if not nearest.is_dir():
        raise unwritable(str(folder), NotADirectoryError())
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise unwritable(str(folder), OSError(errno.EACCES, os.strerror(errno.EACCES)))


def refuse_to_replace(path: Path) -> None:
    """Raise InputError if something that people may have edited is there. Empty folders pass."""
    with suppress(OSError):
        if path.is_dir() and not any(path.iterdir()):
            return
    if os.path.lexists(path):
        message = "this already exists, and is left as it is; choose another name"
        raise InputError(Place(str(path)).error("file.exists", message))


def write_stamp(file: Path) -> tuple[int, int] | None:
    """Give something that changes whenever a file is saved, or None if it is not there."""
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns
