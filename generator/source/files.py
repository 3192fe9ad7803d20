"""Bytes from a file or a stream, and text from those bytes however they were saved."""

import codecs
import errno
import os
import re
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from generator.source import limits
from generator.source.problems import InputError, Place

# UTF-32 comes first: its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ZIP = b"PK\x03\x04"
_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)


def read_bytes(path: Path) -> bytes:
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
    reason = "it is a folder" if isinstance(error, IsADirectoryError) else error.strerror or error
    return InputError(Place(str(name)).error("file.unreadable", f"cannot be read: {reason}"))


def unwritable(name: str, error: OSError) -> InputError:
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
    try:
        data = stream.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise unreadable(name, error) from None
    if len(data) > limits.FILE_BYTES:
        raise limits.refusal(Place(name), "file", limits.FILE_MB, "MB a file", "make it smaller")
    return data


def inside(folder: Path, name: str, named_at: Place) -> Path:
    """The pack's own file `name`. A pack may not reach out of its folder, even by a link."""
    path = folder / name
    try:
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


def decode(data: bytes, name: str) -> str:
    """Text with plain newlines."""
    if data.startswith(_ZIP):
        message = "this is a workbook, a document or a zip file, not text; save it as plain text"
        raise InputError(Place(name, 1).error("file.encoding", message))
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
    message = "this is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8"
    raise InputError(Place(name, line).error("file.encoding", message))


def unfenced(text: str) -> str:
    """Without the Markdown fence that copying from a chat brings. Lines keep their numbers."""
    return _CODE_FENCE.sub("", text) if text.lstrip().startswith("```") else text


def rewritten(data: bytes, name: str, change: Callable[[str], str]) -> bytes:
    return encode_like(change(decode(data, name)), data)


def encode_like(text: str, original: bytes) -> bytes:
    """`text` with the encoding and line endings of `original`, or as UTF-8 if it needs that."""
    for encoding in _likely_encodings(original):
        with suppress(UnicodeError):
            ending = "\r\n" if "\r\n" in original.decode(encoding) else "\n"
            return text.replace("\n", ending).encode(encoding)
    return text.encode()


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    head = data[:400]
    if head.count(0) > len(head) // 4:
        return ("utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be",)
    return ("utf-8", "cp1252")
