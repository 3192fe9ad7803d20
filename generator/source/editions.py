"""Where a pack's editions lie, and the record that makes a folder one.

editions/NAME/             the pack's own files as they were, which read as any pack does
editions/NAME/as-printed/  edition.json, the record; and layout.json, where things were put
editions/files/HASH/       each picture and font, once for all editions
"""

import hashlib
import json
import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue

from generator.source import limits
from generator.source.problems import InputError, Place

EDITIONS_FOLDER, SHARED_FOLDER = "editions", "files"
RECORD, LAYOUT = Path("as-printed", "edition.json"), Path("as-printed", "layout.json")
DRAFT = "draft"
MOST_EDITIONS = 500
_HASH_DIGITS = 16


def _inside(name: str) -> str:
    if Path(name).anchor or ".." in Path(name).parts:
        raise ValueError("it leads out of the edition")
    return name


_Hashes = dict[
    Annotated[str, AfterValidator(_inside)], Annotated[str, Field(pattern="^[0-9a-f]+$")]
]


class EditionRecord(BaseModel):
    """What edition.json holds."""

    model_config = ConfigDict(frozen=True, strict=True, defer_build=True)

    format: Literal[1] = 1
    name: str
    number: int
    """Its place among the pack's editions, from 1."""
    kept: str
    """The date."""
    fingerprint: str
    digest: str
    """Of the pack's values and assets, by which a pack is known to be unchanged since."""
    options: dict[str, JsonValue] | None
    """Those that it was printed with, if they are known."""
    files: _Hashes
    shared: _Hashes
    """Each file's hash by its name: for those in its own folder, and those that editions share."""


@dataclass(frozen=True, eq=False)
class Edition:
    """A version of a pack that was kept. `path` is its folder, which can be used as a pack."""

    path: Path
    record: EditionRecord

    @property
    def name(self) -> str:
        return self.record.name

    @property
    def kept(self) -> str:
        return self.record.kept

    @property
    def fingerprint(self) -> str:
        return self.record.fingerprint

    def __repr__(self) -> str:
        return f"Edition(name={self.name!r}, kept={self.kept!r})"

    def shared_file(self, name: str) -> Path | None:
        """Return where one of its pictures or fonts is, by the name that the pack has for it."""
        name = Path(os.path.normpath(name)).as_posix()
        digest = self.record.shared.get(name)
        return editions_folder(self.path) / SHARED_FOLDER / digest / name if digest else None

    def layout(self) -> JsonValue:
        """Read where its game put things, if it keeps that. Raises InputError."""
        return _read_json(self.path / LAYOUT) if LAYOUT.as_posix() in self.record.files else None


def hash_of(data: bytes) -> str:
    """Hash a file, whichever line endings git has given it."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:_HASH_DIGITS]


def is_edition(folder: Path) -> bool:
    """Say whether a folder is an edition."""
    return os.path.isfile(folder / RECORD)  # noqa: PTH113 (Path's can raise)


def edition_at(folder: Path) -> Edition | None:
    """Return the edition that a folder is, if it is one. Raises InputError if that is damaged."""
    if not is_edition(folder):
        return None
    status = (folder / RECORD).stat()
    return Edition(
        folder, _record((folder / RECORD).absolute(), status.st_mtime_ns, status.st_size)
    )


def editions_folder(pack: Path) -> Path:
    """Return the folder of a pack's editions. For an edition, that is the one which it is in."""
    if not is_edition(pack):
        return pack / EDITIONS_FOLDER
    return pack.parent if pack.name not in ("", "..") else pack / ".."


def editions_in(folder: Path) -> list[Edition]:
    """List the editions in such a folder, from the first to the latest. Raises InputError."""
    if not os.path.isdir(folder):  # noqa: PTH112 (Path's can raise)
        return []
    found = filter(None, map(edition_at, sorted(folder.iterdir())))
    return sorted(found, key=lambda each: (each.record.number, each.kept))


def name_in_pack(folder: Path, file: Path) -> Path | None:
    """Give the name by which a pack knows one of its files, if that is a path inside it."""
    shared = editions_folder(folder) / SHARED_FOLDER
    if is_edition(folder) and file.is_relative_to(shared):
        return Path(*file.relative_to(shared).parts[1:])
    name = file.relative_to(folder) if file.is_relative_to(folder) else None
    return None if name is None or ".." in name.parts else name


@lru_cache(maxsize=MOST_EDITIONS)
def _record(file: Path, _written: int, _size: int) -> EditionRecord:
    values = _read_json(file)
    try:
        return EditionRecord.model_validate(values)
    except ValueError:
        version = values.get("format") if isinstance(values, dict) else None
        if isinstance(version, int) and version > 1:
            message = f"this edition is in format {version}; upgrade the program"
            raise InputError(Place(str(file)).error("pack.format", message)) from None
        raise _damaged(file) from None


def _read_json(file: Path) -> JsonValue:
    try:
        with file.open("rb") as stream:
            values: JsonValue = json.loads(stream.read(limits.FILE_BYTES))
    except (OSError, ValueError, RecursionError):
        raise _damaged(file) from None
    return values


def _damaged(file: Path) -> InputError:
    message = "this part of an edition cannot be read; put it back, or remove the edition's folder"
    return InputError(Place(str(file)).error("edition.damaged", message))
