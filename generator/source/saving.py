"""Writing files so that a run which fails leaves the earlier ones as they were."""

import errno
import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from generator.source.files import unwritable
from generator.source.problems import InputError, Place

_SERIALS = count()


def output_folder(name: str, out: str | os.PathLike[str] | None) -> Path:
    """Return the folder that was asked for, or else the usual one for this name."""
    return Path("output", name) if out is None else Path(out)


def save(files: Iterable[tuple[Path, bytes]]) -> tuple[Path, ...]:
    """Write each file beside its target, and rename them only once all are written."""
    temporaries: dict[Path, Path] = {}
    new_folders: list[Path] = []
    target = Path()
    try:
        for target, data in files:
            new_folders += [folder for folder in reversed(target.parents) if not folder.exists()]
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.is_dir():
                raise OSError(errno.EISDIR, "a folder has that name")
            # Short, so that any name which the target may have will do.
            temporary = target.with_name(f".gen-{os.getpid()}-{next(_SERIALS)}.part")
            temporaries.setdefault(target, temporary).write_bytes(data)
        for target, temporary in temporaries.items():
            temporary.replace(target)
        new_folders.clear()
    except OSError as error:
        raise unwritable(str(target), error) from None
    finally:
        for temporary in temporaries.values():
            with suppress(OSError):
                temporary.unlink(missing_ok=True)
        for folder in reversed(new_folders):
            with suppress(OSError):
                folder.rmdir()
    return tuple(temporaries)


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


def remove_surplus_sheets(written: Sequence[Path]) -> None:
    """Delete an earlier, longer run's last sheets, which would pass for part of this one."""
    lasts = {}
    for path in written:
        if numbered := re.fullmatch(r"(.+)-(\d+)", path.stem):
            lasts[numbered[1], path.suffix] = path, int(numbered[2])
    for (name, _), (path, number) in lasts.items():
        with suppress(OSError):
            while True:
                number += 1
                path.with_stem(f"{name}-{number:02}").unlink()
