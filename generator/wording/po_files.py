"""The text of a .po file to its entries, by the grammar of GNU gettext.

Babel's reader goes by lines, and so refuses or misreads files that gettext's own tools write.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.source.names import quoted
from generator.source.problems import InputError, Place
from generator.source.text import decode

_CHARSET = re.compile(rb'^\s*(?:msgstr\s*)?"[^\r\n]{0,999}?charset=([\w.:-]{1,40})', re.MULTILINE)
_NEWLINE, _CONTROL = re.compile("\r\n?"), re.compile("[\x80-\x9f]")
_TOKEN = re.compile(
    r"""(?P<comment>\#.*)
    | (?P<keyword>msgctxt|msgid_plural|msgid|msgstr(?:\s*\[\s*\d{1,2}\s*\])?|domain)(?![\w\[])
    | "(?P<string>(?:[^"\\\n]|\\[\s\S])*+)"
    | (?P<stray>\S.*)""",
    re.VERBOSE,
)
_ESCAPE = re.compile(r"((?:\\[0-7]{1,3}|\\x[0-9a-fA-F]{1,2})+)|\\([\s\S])")
_ESCAPED = dict(zip('abfnrtv"\\', '\a\b\f\n\r\t\v"\\', strict=True)) | {"\n": ""}


class PoEntry(NamedTuple):
    """One entry, with the line of its `msgid`. The header's has no `text` and no `context`."""

    context: str
    text: str
    plural: str | None
    forms: list[str]
    is_fuzzy: bool
    line: int


@dataclass
class _Field:
    """A keyword, and the strings that follow it."""

    keyword: str
    line: int
    is_fuzzy: bool
    strings: list[str] = field(default_factory=list)


def read_entries(data: bytes, file: Place) -> Iterator[PoEntry]:
    """Give each entry that is not obsolete. Raises InputError."""
    text, charset = _decoded(data, file)
    fields = [each for each in _fields(text, file) if each.keyword != "domain"][::-1]

    def take(keyword: str) -> str | None:
        if not fields or fields[-1].keyword != keyword:
            return None
        found = fields.pop()
        place = file._replace(line=found.line)
        if not found.strings:
            raise _syntax(place, f'"{keyword}" needs its text in quotation marks')
        return _unescaped(found.strings, charset, place)

    while fields:
        first, context = fields[-1], take("msgctxt")
        line = fields[-1].line if fields else first.line
        english, plural, forms = take("msgid"), take("msgid_plural"), list[str]()
        while (form := take(f"msgstr[{len(forms)}]" if plural else "msgstr")) is not None:
            forms.append(form)
        if english is None or not forms or (forms[1:] and not plural):
            wanted = '"msgstr[0]", "msgstr[1]" and so on' if plural else 'one "msgstr"'
            raise _syntax(file._replace(line=line), f'an entry needs "msgid", and then {wanted}')
        yield PoEntry(context or "", english, plural, forms, first.is_fuzzy, line)


def _decoded(data: bytes, file: Place) -> tuple[str, str]:
    """Read the text in the charset that it states, unless an editor has saved it in another."""
    stated = _CHARSET.search(data)
    with suppress(UnicodeError):
        if not data.isascii() and b"\0" not in data:
            return _NEWLINE.sub("\n", data.decode("utf-8-sig")), "utf-8"
    with suppress(LookupError, UnicodeError):
        if stated and not _CONTROL.search(text := data.decode(charset := stated[1].decode())):
            return _NEWLINE.sub("\n", text), charset
    return decode(data, str(file)), "utf-8"


def _fields(text: str, file: Place) -> list[_Field]:
    fields: list[_Field] = []
    line, start, is_fuzzy = 1, 0, False
    for token in _TOKEN.finditer(text):
        line, start = line + text.count("\n", start, token.start()), token.start()
        if comment := token["comment"]:
            # The flags before an obsolete entry are its own.
            if comment.startswith(("#,", "#!")):
                is_fuzzy = is_fuzzy or "fuzzy" in re.split(r"[\s,]+", comment[2:])
            elif comment.startswith("#~"):
                is_fuzzy = False
        elif keyword := token["keyword"]:
            fields.append(_Field("".join(keyword.split()), line, is_fuzzy))
            is_fuzzy = False
        elif token["string"] is not None and fields:
            fields[-1].strings.append(token["string"])
        elif token[0].startswith('"') and fields:
            raise _syntax(file._replace(line=line), "this line needs a quotation mark at its end")
        else:
            raise _syntax(file._replace(line=line), f"{quoted(token[0])} is no part of an entry")
    return fields


def _unescaped(strings: list[str], charset: str, place: Place) -> str:
    def meaning(escape: re.Match[str]) -> str:
        if escape[2]:
            return _ESCAPED[escape[2]]
        codes = escape[1].split("\\")[1:]
        return bytes(int(c[1:], 16) if c[0] == "x" else int(c, 8) for c in codes).decode(charset)

    try:
        return "".join(_ESCAPE.sub(meaning, each) for each in strings)
    except (KeyError, ValueError):
        raise _syntax(place, "this text has a backslash that means nothing; double it") from None


def _syntax(place: Place, fault: str) -> InputError:
    return InputError(place.error("language.syntax", fault, advice="msgfmt checks a catalogue"))
