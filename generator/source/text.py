"""Text from a file's bytes however they were saved, and changed text back to such bytes."""

import codecs
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from generator.source.deferred import deferred_pattern
from generator.source.names import quoted
from generator.source.problems import InputError, Place, Problem

_WESTERN = "cp1252"
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = tuple(f"cp{number}" for number in range(1250, 1258))
_LATIN = (_WESTERN, "cp1250", "cp1254", "cp1257")
# By less confidence than this, chardet prefers "Tromsų" to "Tromsø".
_CLEAR_LEAD = 0.05
# No word has a sign, a capital or another script within it, as "Wroc³aw" and "£ódŸ" have,
# nor is one all accents, as "Ìîñêâà" is.
_GARBLED = deferred_pattern(
    r"[£¥¯³¹¼¾][a-zà-ÿ]|[a-zà-ÿ][À-ÖØ-ÞŠŒŽŸ¹¾ƒ‚„†‡ˆ‰‹¢¤]|Ã[¡-¿]|[À-ÿ]{3}"
    r"|[A-Za-z][“”‘•˜›¡º¿÷ˆ\u0370-\u06ff\u2200-\u25ff][a-z]"
)
# chardet knows Icelandic well, so where it prefers another reading of these letters it is right.
_ICELANDIC = deferred_pattern("[ðþý]")
_WORD = re.compile(rb"[^\t\n\r -@\[-`{-~]+")
_NO_BREAK_SPACE = b"\xa0"
_ZIP = b"PK\x03\x04"
_CODE_FENCE = deferred_pattern(r"^```\w* *$", re.MULTILINE)
_ENDED_LINE = deferred_pattern(r"(?<![^\r\n])([^\r\n]*)(\r\n|\r|\n)")
_BYTE_ORDERS = {
    codecs.BOM_UTF32_LE: "utf_32_le",
    codecs.BOM_UTF32_BE: "utf_32_be",
    codecs.BOM_UTF16_LE: "utf_16_le",
    codecs.BOM_UTF16_BE: "utf_16_be",
    codecs.BOM_UTF8: "utf_8",
}


class DecodedText(NamedTuple):
    """A file's text, with plain newlines, and a warning if its code page is only a guess."""

    text: str
    hints: list[Problem]


def decode(data: bytes, name: str) -> str:
    """Return a file's text. Raises InputError if it is not text."""
    return decode_fully(data, name).text


def decode_fully(data: bytes, name: str) -> DecodedText:
    """Return a file's text, with a warning if its encoding is only a guess."""
    encoding, *rivals = _encodings_of(data, name)
    text, *others = (_with_newlines(data.decode(each, "replace")) for each in (encoding, *rivals))
    words = (other for other in others if other != text and not _GARBLED.search(other))
    doubts = [next(at for at, c in enumerate(text) if c != other[at]) for other in words]
    if encoding in _CODE_PAGES and (found := _GARBLED.search(text)):
        doubts.append(found.start() + 1)
    return DecodedText(text, [_guess(text, min(doubts), name)] if doubts else [])


def _with_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _encodings_of(data: bytes, name: str) -> list[str]:
    """Name the codec that reads a file, and then the others that might."""
    if data.startswith(_ZIP):
        message = "this is a workbook, a document or a zip file, not text; save it as plain text"
        raise InputError(Place(name, 1).error("file.encoding", message))
    if data and data.isascii() and b"\0" not in data:
        return ["ascii"]
    import chardet

    # Keys and numbers would drown the few words that show a code page. UTF-16 has zeros.
    words = () if b"\0" in data else _WORD.findall(data)
    telling = (word for word in words if not word.replace(_NO_BREAK_SPACE, b"").isascii())
    ranked = chardet.detect_all(
        b"".join(word + b" " for word in telling) or data,
        ignore_threshold=True,
        max_bytes=len(data) + 1,
        compat_names=False,
        include_encodings=(*_UNICODE, *_CODE_PAGES),
        no_match_encoding=None,
        empty_input_encoding="utf-8",
    )
    best = ranked[0]["encoding"] or ""
    if not _is_text(data, best):
        raise InputError(_not_text(data, name))
    if best not in _CODE_PAGES:
        return [best]
    least = ranked[0]["confidence"] - _CLEAR_LEAD
    is_close = any(each["encoding"] == _WESTERN and each["confidence"] > least for each in ranked)
    has_one_letter = sum(byte > 0x7F for byte in set(data)) == 1
    # A real word of another script is always garbled as Windows-1252; "à" is not.
    if (is_close or has_one_letter or best not in _LATIN) and _is_text(data, _WESTERN):
        western = data.decode(_WESTERN)
        is_rival_sure = best in _LATIN and _ICELANDIC.search(western)
        best = best if is_rival_sure or _GARBLED.search(western) else _WESTERN
    rivals = _LATIN if best in _LATIN else ()
    return [best, *(each for each in rivals if each != best and _is_text(data, each))]


def _is_text(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except (LookupError, UnicodeError):
        return False
    return encoding not in _CODE_PAGES or not data.startswith(tuple(_BYTE_ORDERS))


def _not_text(data: bytes, name: str) -> Problem:
    text = data.decode(errors="replace")
    found = re.search("[\1-\b\x0e-\x1f\ufffd]", text)
    message = "this is not text in Unicode or a known code page; save it as UTF-8"
    if found and found[0] != "\ufffd":
        message = f"there is a control character (U+{ord(found[0]):04X}) here; is this a text file?"
    line = text.count("\n", 0, found.start() if found else 0) + 1
    return Place(name, line).error("file.encoding", message)


def _guess(text: str, at: int, name: str) -> Problem:
    """Make the warning for a guessed code page, quoting a word that it may have got wrong."""
    start = max(text.rfind(mark, 0, at) for mark in ' \t\n,;["') + 1
    word = text[start : at + 1] + re.split(r'[\s,;\]}"]', text[at + 1 : at + 40])[0]
    message = (
        "this file is not Unicode, so its code page is a guess; it is read with "
        f"{quoted(word)}, and if that is wrong, save the file as UTF-8"
    )
    return Place(name, text.count("\n", 0, at) + 1).warning("file.codepage", message)


def encoding_of(data: bytes, name: str) -> str:
    """Name the codec that reads a file. Raises InputError if it is not text."""
    return _encodings_of(data, name)[0]


def is_unicode(data: bytes) -> bool:
    """Say whether a file is in a UTF encoding, and not plain ASCII. Raises InputError."""
    return bool(data) and _encodings_of(data, "")[0] not in ("ascii", *_CODE_PAGES)


def western_as_utf8(data: bytes) -> bytes:
    """Convert a file from Windows-1252, as format 1 of a kept game read it, unless Unicode."""
    try:
        data.decode()
    except UnicodeDecodeError:
        if b"\0" not in data:
            return data.decode(_WESTERN, "replace").encode("utf-8-sig")
    return data


def read_as_western(text: str) -> Iterator[str]:
    """Yield each way in which format 1 of a kept game may have garbled some text."""
    for code_page in () if text.isascii() else _CODE_PAGES:
        with suppress(UnicodeError):
            yield text.encode(code_page).decode(_WESTERN)


def without_code_fence(text: str) -> str:
    """Remove the Markdown fence that copying from a chat brings. Lines keep their numbers."""
    return _CODE_FENCE.sub("", text) if text.lstrip().startswith("```") else text


def rewritten(data: bytes, name: str, change: Callable[[str], str]) -> bytes:
    """Return a file's bytes with `change` applied to its text."""
    return encode_like(change(decode(data, name)), data)


def encode_like(text: str, original: bytes) -> bytes:
    """Encode `text` as `original` was, line endings too; or as UTF-8 if it needs that."""
    encoding = _encodings_of(original, "")[0]
    text = _with_line_ends(text, original.decode(encoding))
    # The codecs that write a byte-order mark would choose the order for themselves.
    for mark, ordered in _BYTE_ORDERS.items():
        if original.startswith(mark):
            return mark + text.encode(ordered)
    # An edit may take away the very letters that showed which code page it was.
    with suppress(UnicodeEncodeError, InputError):
        data = text.encode(encoding)
        if data.decode(_encodings_of(data, "")[0]) == text:
            return data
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
