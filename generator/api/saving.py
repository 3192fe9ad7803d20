"""Writing files so that a run which fails leaves the earlier ones as they were."""

import errno
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from generator.source.problems import InputError, Place


def output_folder(name: str, out: str | os.PathLike[str] | None) -> Path:
    return Path("output", name) if out is None else Path(out)


def save(files: Iterable[tuple[Path, bytes]]) -> tuple[Path, ...]:
    """Write each file beside its target, and rename them only once all are written."""
    drafts: dict[Path, Path] = {}
    target = Path()
    try:
        for target, data in files:
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.is_dir():
                raise OSError(errno.EISDIR, "a folder has that name")
            drafts[target] = target.with_name(f".{target.name}.{os.getpid()}.part")
            drafts[target].write_bytes(data)
        for target, draft in drafts.items():
            draft.replace(target)
    except OSError as error:
        in_the_way = isinstance(error, FileExistsError | NotADirectoryError)
        reason = "a file has the name of its folder" if in_the_way else error.strerror
        message = f"cannot be written: {reason}; choose another place"
        raise InputError(Place(str(target)).error("file.unwritable", message)) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink(missing_ok=True)
    return tuple(drafts)


def refuse_to_replace(path: Path) -> None:
    """For files that people go on to edit. An empty folder is no loss."""
    with suppress(OSError):
        if path.is_dir() and not any(path.iterdir()):
            return
    if os.path.lexists(path):
        message = "this already exists, and is left as it is; choose another name"
        raise InputError(Place(str(path)).error("file.exists", message))
