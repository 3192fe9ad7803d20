"""Text from a file's bytes however they were saved, and changed text back to such bytes."""

import codecs
import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

import charset_normalizer

from generator.source.names import quoted
from generator.source.problems import InputError, Place, Problem

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_SEPARATORS = ' \t\r\n:,;"'
# Every Windows code page has these signs at the same bytes; inside a word, they are DOS letters.
_DEPENDS_ON_CODE_PAGE = re.compile(r"[^\0-\x7f°–—‘’“”\xa0]|[A-Za-z][‘“”][a-z]")
_ZIP = b"PK\x03\x04"
_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_ENDED_LINE = re.compile(r"(?<![^\r\n])([^\r\n]*)(\r\n|\r|\n)")
_BYTE_ORDERS = {
    codecs.BOM_UTF32_LE: "utf_32_le",
    codecs.BOM_UTF32_BE: "utf_32_be",
    codecs.BOM_UTF16_LE: "utf_16_le",
    codecs.BOM_UTF16_BE: "utf_16_be",
    codecs.BOM_UTF8: "utf_8",
}


class DecodedText(NamedTuple):
    """A file's text, with plain newlines."""

    text: str
    is_unicode: bool
    """Otherwise it was taken for Windows-1252, though it could be in any other code page."""


def decode_fully(data: bytes, name: str) -> DecodedText:
    """Return a file's text, and how sure that is. Raises InputError if it is not text."""
    reading = _reading_of(data, name)
    return DecodedText(
        str(reading).replace("\r\n", "\n").replace("\r", "\n"), reading.encoding != "cp1252"
    )


def decode(data: bytes, name: str) -> str:
    """Return a file's text alone."""
    return decode_fully(data, name).text


def codepage_hint(values: Iterable[tuple[str, Place]]) -> list[Problem]:
    """Show the first value of a file that was not Unicode whose letters depend on that guess."""
    for text, place in values:
        if _DEPENDS_ON_CODE_PAGE.search(text):
            message = (
                "this file is not Unicode, so it was read as Windows-1252, which gives "
                f"{quoted(text)}; if that is wrong, save the file as UTF-8"
            )
            return [place.warning("file.codepage", message)]
    return []


def _reading_of(data: bytes, name: str) -> charset_normalizer.CharsetMatch:
    if data.startswith(_ZIP):
        message = "this is a workbook, a document or a zip file, not text; save it as plain text"
        raise InputError(Place(name, 1).error("file.encoding", message))
    # With no threshold, a file full of signs or degrees is not refused as noise.
    matches = charset_normalizer.from_bytes(
        data, steps=1, threshold=math.inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    )
    # The library's own ranking is for prose, and takes "a: Köln" in Windows-1252 for UTF-16.
    readings = [reading for match in matches for reading in (match, *match.submatch)]
    best = max(readings, key=_likeness_to_data, default=None)
    if best is None or _is_garbled(best):
        line = data.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1
        message = "this is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8"
        raise InputError(Place(name, line).error("file.encoding", message))
    return best


def _likeness_to_data(reading: charset_normalizer.CharsetMatch) -> tuple[float, bool]:
    """Rank a reading as YAML or CSV. A wrong one has zero bytes, or dilutes the separators."""
    text = str(reading)
    separators = sum(map(text.count, _SEPARATORS))
    return (separators - text.count("\0")) / max(1, len(text)), reading.encoding == "utf_8"


def _is_garbled(reading: charset_normalizer.CharsetMatch) -> bool:
    """Say whether even the best reading belies the file's byte-order mark, or is only noise."""
    if reading.encoding in ("utf_16_le", "utf_16_be"):
        return not any(separator in str(reading) for separator in _SEPARATORS)
    return reading.encoding == "cp1252" and str(reading).startswith(("ï»¿", "ÿþ", "þÿ"))


def without_code_fence(text: str) -> str:
    """Remove the Markdown fence that copying from a chat brings. Lines keep their numbers."""
    return _CODE_FENCE.sub("", text) if text.lstrip().startswith("```") else text


def rewritten(data: bytes, name: str, change: Callable[[str], str]) -> bytes:
    """Return a file's bytes with `change` applied to its text."""
    return encode_like(change(decode(data, name)), data)


def encode_like(text: str, original: bytes) -> bytes:
    """Encode `text` as `original` was, line endings too; or as UTF-8 if it needs that."""
    reading = _reading_of(original, "")
    text, encoding = _with_line_ends(text, str(reading)), reading.encoding
    # The codecs that write a byte-order mark would choose the order for themselves.
    for mark, ordered in _BYTE_ORDERS.items():
        if original.startswith(mark):
            return mark + text.encode(ordered)
    try:
        return text.encode(encoding)
    except UnicodeEncodeError:
        return text.encode()


def _with_line_ends(text: str, original: str) -> str:
    """End each line as it was ended before, and a new one as most are."""
    if "\r" not in original:
        return text
    ended = _ENDED_LINE.findall(original)
    usual = Counter(end for _, end in ended).most_common(1)[0][0]
    ends: defaultdict[str, list[str]] = defaultdict(list)
    for line, end in reversed(ended):
        ends[line].append(end)
    *lines, last = text.split("\n")
    return "".join(line + (ends[line].pop() if ends[line] else usual) for line in lines) + last
