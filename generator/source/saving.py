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
    return Path("output", name) if out is None else Path(out)


def save(files: Iterable[tuple[Path, bytes]]) -> tuple[Path, ...]:
    """Write each file beside its target, and rename them only once all are written."""
    drafts: dict[Path, Path] = {}
    new_folders: list[Path] = []
    target = Path()
    try:
        for target, data in files:
            new_folders += [folder for folder in reversed(target.parents) if not folder.exists()]
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.is_dir():
                raise OSError(errno.EISDIR, "a folder has that name")
            # Short, so that any name which the target may have will do.
            draft = target.with_name(f".gen-{os.getpid()}-{next(_SERIALS)}.part")
            drafts.setdefault(target, draft).write_bytes(data)
        for target, draft in drafts.items():
            draft.replace(target)
        new_folders.clear()
    except OSError as error:
        raise unwritable(str(target), error) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink(missing_ok=True)
        for folder in reversed(new_folders):
            with suppress(OSError):
                folder.rmdir()
    return tuple(drafts)


def require_writable(folder: Path) -> None:
    """Before a long job, whose result would otherwise be lost at the end."""
    nearest = next(each for each in (folder, *folder.absolute().parents) if os.path.lexists(each))
    if not nearest.is_dir():
        raise unwritable(str(folder), NotADirectoryError())
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise unwritable(str(folder), OSError(errno.EACCES, os.strerror(errno.EACCES)))


def refuse_to_replace(path: Path) -> None:
    """For files that people go on to edit. An empty folder is no loss."""
    with suppress(OSError):
        if path.is_dir() and not any(path.iterdir()):
            return
    if os.path.lexists(path):
        message = "this already exists, and is left as it is; choose another name"
        raise InputError(Place(str(path)).error("file.exists", message))


def remove_surplus_sheets(written: Sequence[Path]) -> None:
    """An earlier, longer run's last sheets would be taken for part of this one."""
    lasts = {}
    for path in written:
        if numbered := re.fullmatch(r"(.+)-(\d+)", path.stem):
            lasts[numbered[1], path.suffix] = path, int(numbered[2])
    for (name, _), (path, number) in lasts.items():
        with suppress(OSError):
            while True:
                number += 1
                path.with_stem(f"{name}-{number:02}").unlink()
