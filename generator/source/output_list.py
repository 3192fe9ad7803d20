"""The hidden list, in each folder of output, of the files that were written there."""

import hashlib
import json
import os
import stat
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, JsonValue

from generator.source.files import read_bytes
from generator.source.problems import InputError

LIST_NAME = ".gen-output.json"
_LOCK_TRIES, _LOCK_PAUSE = 600, 0.05


class ListedFile(BaseModel):
    """What the list records of one file."""

    model_config = ConfigDict(frozen=True, strict=True, defer_build=True)

    sha256: str
    pack: str | None
    """A bundled pack's name, or a path from this folder. None for a file that is of no pack."""
    pack_digest: str | None
    part: str
    kind: str
    """A run writes all of a part's files of one kind, so any other of them is surplus."""
    made_for: dict[str, str] | None
    """The options that parts must share to fit together. None for what is no part of a game."""
    options: dict[str, JsonValue] | None = None
    """Those that it was printed with, for an edition to remember."""


class _ListFile(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)

    format: Literal[1]
    files: dict[str, ListedFile]


def read_output_list(folder: Path) -> dict[str, ListedFile] | None:
    """Return the entries of the files that are still in a folder, or None for a damaged list."""
    path = folder / LIST_NAME
    if not os.path.lexists(path):
        return {}
    try:
        if not _is_plain_file(path):
            return None
        entries = _ListFile.model_validate(json.loads(read_bytes(path))).files
        # Names come from the folder itself, so that no list can lead out of it.
        present = {each.name for each in folder.iterdir()} - {LIST_NAME}
    except (InputError, OSError, ValueError, RecursionError):
        return None
    return {name: entry for name, entry in entries.items() if name in present}


def output_list_bytes(entries: Mapping[str, ListedFile]) -> bytes:
    """Write a list, with a line for each file."""
    lines = (f"{json.dumps(n)}: {json.dumps(entries[n].model_dump())}" for n in sorted(entries))
    return ('{"format": 1, "files": {\n' + ",\n".join(lines) + "\n}}\n").encode()


def sha256_of(path: Path) -> str | None:
    """Return a file's hash. A link, a pipe or a file that cannot be read has none."""
    with suppress(OSError):
        if _is_plain_file(path):
            with path.open("rb") as stream:
                return hashlib.file_digest(stream, "sha256").hexdigest()
    return None


def _is_plain_file(path: Path) -> bool:
    return stat.S_ISREG(path.lstat().st_mode)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Lock a folder's list against other threads and processes, leaving no lock file.

    Where the system has no locks, the run goes on. At worst the list loses an entry, and that file
    is then treated as the user's.
    """
    with ExitStack() as held:
        if sys.platform == "win32":
            # Windows deletes this file when it is closed, even if the process is killed.
            flags = os.O_CREAT | os.O_EXCL | os.O_TEMPORARY
            for _ in range(_LOCK_TRIES):
                with suppress(OSError):
                    held.callback(os.close, os.open(folder / ".gen-output.lock", flags))
                    break
                time.sleep(_LOCK_PAUSE)
        else:
            import fcntl

            with suppress(OSError):
                held.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
                fcntl.flock(descriptor, fcntl.LOCK_EX)
                # A process that was forked meanwhile shares the lock, so closing is not enough.
                held.callback(fcntl.flock, descriptor, fcntl.LOCK_UN)
        yield
