"""An SVG file's bytes to a tree of elements. Nothing here can open a file or the network."""

import gzip
import re
import zlib
from collections import Counter
from io import BytesIO
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from generator.drawing.image_files import notes
from generator.drawing.image_files.limits import (
    MOST_NESTING,
    MOST_SVG_BYTES,
    Tally,
    over_limit,
    unreadable,
)
from generator.source.problems import InputError
from generator.source.text import decode

_NOT_A_PICTURE = "is not a PNG, JPEG, WebP, HEIC, AVIF or SVG picture"
_ENTITY = re.compile(r"&(?!(?:amp|lt|gt|quot|apos);)([^#&;\s]+);")


def parsed(data: bytes, tally: Tally) -> Element:
    """Read SVG or SVGZ. A tag or an attribute that belongs to an editor has a colon.

    Raises BadValueError.
    """
    text = _text(data).lstrip()
    if not text.startswith("<") or not re.search(r"[<:]svg\b", text):
        raise unreadable(_NOT_A_PICTURE)
    builder = _Builder(text, tally)
    parser = expat.ParserCreate()
    parser.buffer_text = parser.specified_attributes = True
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler = builder.tree.data
    parser.EntityDeclHandler = builder.entity
    parser.AttlistDeclHandler = lambda *_: tally.spend("elements", 50)
    parser.ProcessingInstructionHandler = builder.instruction
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        why = expat.ErrorString(error.code)
        raise unreadable(f"is not well-formed SVG: {why}, on line {error.lineno}") from None
    return builder.tree.close()


def _text(data: bytes) -> str:
    if data.startswith(b"\x1f\x8b"):
        try:
            data = gzip.GzipFile(fileobj=BytesIO(data)).read(MOST_SVG_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise unreadable("is not a whole SVGZ picture") from None
    if len(data) > MOST_SVG_BYTES:
        raise over_limit(f"{MOST_SVG_BYTES:,} bytes of SVG")
    try:
        return decode(data, "")
    except InputError:
        raise unreadable(_NOT_A_PICTURE) from None


class _Builder:
    """Takes expat's events. Namespaces go by prefix, as SVG copied from a page declares none."""

    def __init__(self, text: str, tally: Tally) -> None:
        self.tally = tally
        self.uses = Counter(_ENTITY.findall(text) if "<!ENTITY" in text else ())
        self.tree = TreeBuilder()
        self.depth = 0
        self.prefix = ""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.tally.spend("elements")
        if self.depth >= MOST_NESTING:
            raise over_limit(f"{MOST_NESTING} levels of nesting")
        if not self.depth:
            if tag.rpartition(":")[2] != "svg":
                raise unreadable(_NOT_A_PICTURE)
            self.prefix = tag.removesuffix("svg")
        self.depth += 1
        for name in list(attributes):
            if name.endswith(":href"):
                attributes.setdefault("href", attributes.pop(name))
        self.tree.start(self._own(tag), attributes)

    def end(self, tag: str) -> None:
        self.depth -= 1
        self.tree.end(self._own(tag))

    def _own(self, tag: str) -> str:
        return tag.removeprefix(self.prefix).removeprefix("svg:")

    def entity(self, name: str, _is_parameter: bool, value: str | None, *_: str | None) -> None:
        """Count what an entity will expand to, before it does."""
        if value is None:
            self.tally.note(notes.OUTSIDE)
        elif _ENTITY.search(value):
            raise over_limit("one level of entities")
        else:
            self.tally.spend("characters from entities", len(value) * max(1, self.uses[name]))

    def instruction(self, target: str, _data: str) -> None:
        if target == "xml-stylesheet":
            self.tally.note(notes.OUTSIDE)
