"""Writing files so that a run lands whole or not at all, and harms nothing that it read."""

import errno
import os
import re
import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Self

from generator.source.files import unwritable
from generator.source.problems import InputError, Place

_SERIALS = count()
_TEMPORARY = re.compile(r"\.gen-(\d{1,9})-\d+\.part")
_DAY = 24 * 60 * 60


def output_folder(name: str, out: str | os.PathLike[str] | None) -> Path:
    """Return the folder that was asked for, or else the usual one for this name."""
    return Path("output", name) if out is None else Path(out)


def save(files: Iterable[tuple[Path, bytes]], sync: bool = True) -> tuple[Path, ...]:
    """Write all of the files or none of them, over whatever is there. Raises InputError.

    With `sync` they outlast a power cut, which a temporary folder has no need of.
    """
    with Transaction(sync=sync) as transaction:
        for target, data in files:
            transaction.write(target, data)
        return transaction.commit()


class Transaction:
    """Changes to files that land together at `commit`, or not at all.

    Each file is written beside its target, and renamed only once all are written. In its `with`
    block, an OSError becomes an InputError that names the file.
    """

    def __init__(self, inputs: Collection[Path] = (), sync: bool = False) -> None:
        self._inputs, self._sync = inputs, sync
        self._temporaries: dict[Path, Path] = {}
        self._backups: dict[Path, Path] = {}
        self._moves: dict[Path, Path] = {}
        self._removals: list[Path] = []
        self._new_folders: list[Path] = []
        self._at, self._landed = Path(), False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        for leftover in (*self._temporaries.values(), *self._backups.values()):
            with suppress(OSError):
                leftover.unlink(missing_ok=True)
        for folder in () if self._landed else reversed(self._new_folders):
            with suppress(OSError):
                folder.rmdir()
        if isinstance(error, OSError):
            raise unwritable(str(self._at), error) from None

    def write(self, target: Path, data: bytes) -> None:
        """Stage a file. Raises InputError if it would replace one of the inputs."""
        _refuse_input(target, self._inputs)
        self._make_folder_for(target)
        if target.is_dir() and target not in self._moves:
            raise OSError(errno.EISDIR, "a folder has that name")
        self._temporaries.setdefault(target, _temporary_beside(target)).write_bytes(data)
        if self._sync:
            _sync_file(self._temporaries[target])

    def move(self, path: Path, new_path: Path) -> None:
        """Stage a move to a free name, which is made before any file is written."""
        self._make_folder_for(new_path)
        self._moves[path] = new_path

    def remove(self, path: Path) -> None:
        """Stage a deletion, unless the file is one of the inputs."""
        if not is_among(path, self._inputs):
            self._removals.append(path)

    def commit(self) -> tuple[Path, ...]:
        """Make the changes, and list the files written. On a failure or Ctrl-C, undo them all."""
        for path in self._each([*self._removals, *self._temporaries]):
            if path not in self._moves and os.path.lexists(path):
                _keep_copy(path, self._backups.setdefault(path, _temporary_beside(path)))
        try:
            for path in self._each(self._moves):
                path.rename(self._moves[path])
            for path in self._each(self._removals):
                path.unlink(missing_ok=True)
            for path in self._each(self._temporaries):
                self._temporaries[path].replace(path)
            self._landed = True
        finally:
            if not self._landed:
                self._undo()
        folders = {path.parent for path in self._temporaries}
        if self._sync:
            for folder in folders | {new.parent for new in self._new_folders}:
                _sync_folder(folder)
        for folder in folders:
            _sweep(folder)
        return tuple(self._temporaries)

    def _each(self, paths: Iterable[Path]) -> Iterator[Path]:
        """Yield each path, and remember it so that an error can name it."""
        for path in paths:
            self._at = path
            yield path

    def _make_folder_for(self, path: Path) -> None:
        self._at = path
        self._new_folders += [folder for folder in reversed(path.parents) if not folder.exists()]
        path.parent.mkdir(parents=True, exist_ok=True)

    def _undo(self) -> None:
        """Put back the old files. A backup that cannot go back is forgotten, and so not deleted."""
        landed = [path for path, temporary in self._temporaries.items() if not temporary.exists()]
        for path in (*landed, *(path for path in self._removals if not os.path.lexists(path))):
            with suppress(OSError):
                if path in self._backups:
                    self._backups.pop(path).replace(path)
                else:
                    path.unlink()
        for path, new_path in self._moves.items():
            with suppress(OSError):
                new_path.replace(path)


def _sync_file(file: Path) -> None:
    try:
        with file.open("r+b") as stream:
            os.fsync(stream.fileno())
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # Some file systems have no sync.
            raise


def _sync_folder(folder: Path) -> None:
    """Make the renames in a folder last. Windows cannot open one, and has no need to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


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
        import shutil

        shutil.copy2(target, backup, follow_symlinks=False)


def _sweep(folder: Path) -> None:
    """Delete the temporary files that killed runs left behind."""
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
    """Raise InputError if the path exists, unless it is an empty folder."""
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
