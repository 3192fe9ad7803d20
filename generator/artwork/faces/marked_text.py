"""A pack's text on a piece: its **bold**, *italic* and :signs:, shrunk to fit a box."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from generator.artwork.ornaments import capitals
from generator.artwork.pyramids import SIZE_NAMES
from generator.artwork.theme import FontRole, Theme
from generator.drawing.geometry import PT, Box, Point, placed
from generator.drawing.line_breaks import unbroken_parts
from generator.drawing.paths import ellipse, polygon
from generator.drawing.scene import Align, Paint, Path, Shape, Symbol, Text, TextStyle, Use
from generator.drawing.scripts import starts_at_right
from generator.drawing.text_lines import SHARE_BEFORE
from generator.drawing.typesetting import SMALLEST
from generator.engine.faces import FaceFields
from generator.source.names import Names, first_few, fold_name, quoted
from generator.source.problems import BadValueError, InputError

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

DrawSign = Callable[[Point, float], Sequence[Shape]]
"""Draws a sign about a centre, at a height."""

_SIGN = re.compile(r"(?<!\\):([^\s:\\](?:[^:\n]{0,58}[^\s:\\])?):")
_LIKE_A_SIGN = re.compile(r"(?<![\w\\]):([^\W\d_]{2,60}):(?!\w)")
# Each sign in a text is swapped for a character from here on, which no pack's text has.
_FIRST_STAND_IN = 0xD800
_STAND_IN = re.compile("([\ud800-\udfff])")
_COUNTED_SIGN = re.compile("([0-9]) (?=[\ud800-\udfff])")
_SIGN_EMS, _SIGN_ROOM = 1.0, 1.2
_LEADING, _CAPITALS_SPACING = 1.2, 0.06
_SHARE_ABOVE = {"top": 0, "middle": 0.5, "bottom": 1}


class Signs:
    """A game's signs by name. Each is drawn once, when it is first used."""

    def __init__(self, drawings: Mapping[str, DrawSign]) -> None:
        self._drawings = {fold_name(name): draw for name, draw in drawings.items()}
        self._names, self._symbols = list(self._drawings), dict[str, Symbol]()

    def swapped(self, text: str) -> str:
        """Put a stand-in for each sign in some text. Raises BadValueError for a misspelt one."""
        start = 0
        while found := _SIGN.search(text, start):
            start = found.start() + 1
            if (name := fold_name(found[1])) in self._drawings:
                stand_in = chr(_FIRST_STAND_IN + self._names.index(name))
                text = text[: found.start()] + stand_in + text[found.end() :]
        if unknown := _LIKE_A_SIGN.search(text):
            known = first_few(self._names, 12)
            hint = Names(self._names).hint(unknown[1], f"the signs are {known}")
            message = f"has {quoted(unknown[0])}, which is no sign; {hint}"
            raise BadValueError("sign.unknown", message)
        return text

    def drawn(self, stand_in: str, centre: Point, height: float) -> Shape:
        """Draw the sign that a character stands for."""
        name, usual = self._names[ord(stand_in) - _FIRST_STAND_IN], 4
        if name not in self._symbols:
            shapes = self._drawings[name]((0, 0), usual)
            self._symbols[name] = Symbol(shapes, Box.around((0, 0), 2 * usual, 2 * usual))
        return Use(self._symbols[name], placed(*centre, height / usual))


def with_sign_renamed(text: str, old: str, new: str) -> str:
    """Write a sign's new name wherever some text has its old one."""
    start = 0
    while found := _SIGN.search(text, start):
        start = found.start() + 1
        if fold_name(found[1]) == fold_name(old):
            text, start = text[:start] + new + text[found.end() - 1 :], start + len(new) + 1
    return text


def pyramid_signs(theme: Theme) -> dict[str, DrawSign]:
    """Make a sign for each size of pyramid, with its pips."""

    def pyramid(pips: int, centre: Point, height: float) -> list[Shape]:
        (x, y), tall = centre, height * (0.62 + 0.16 * pips)
        foot, half, colours = y + height * 0.42, tall * 0.5, theme.on_white.colours
        outline = [polygon([(x - half, foot), (x, foot - tall), (x + half, foot)])]
        spots = [
            (x + (n - (pips - 1) / 2) * height * 0.24, foot - height * 0.15) for n in range(pips)
        ]
        return [
            Path(outline, Paint(theme.tint(colours.gold, 1), theme.colours.ink, 0.2, round=True)),
            Path([ellipse(at, height * 0.085) for at in spots], Paint(colours.ink)),
        ]

    return {name: partial(pyramid, pips) for pips, name in enumerate(SIZE_NAMES, 1)}


class _Span(NamedTuple):
    text: str
    role: FontRole | None
    """None for a sign."""


_Part = tuple[str, FontRole | None]
"""A span as a plain tuple, which is much quicker to make."""


class _Word(NamedTuple):
    """Its widths, without and with the space after it, are for a size of one point."""

    spans: tuple[_Span, ...]
    width: float
    advance: float


_Line = list[_Word]


class MarkedText:
    """Some text, measured once so that any box and size can be tried. Raises BadValueError."""

    def __init__(
        self, text: str, theme: Theme, signs: Signs, role: FontRole, in_capitals: bool = False
    ) -> None:
        self._theme, self._signs, self._role = theme, signs, role
        self._spacing = _CAPITALS_SPACING if in_capitals else 0
        text = signs.swapped(text) if ":" in text else text
        self._from_right = starts_at_right(_STAND_IN.sub("", text), theme.fonts[role].language)
        paragraphs = [[*_spans(line, role)] for line in text.split("\n")]
        if in_capitals:
            paragraphs = [
                [_Span(capitals(s.text, theme, s.role), s.role) if s.role else s for s in spans]
                for spans in paragraphs
            ]
        self._paragraphs = [
            [_measured(word, theme, self._spacing) for word in _words(spans)]
            for spans in paragraphs
        ]
        self._wrapped: dict[float, list[_Line]] = {}
        self._widest = max((word.width for each in self._paragraphs for word in each), default=0)

    def height(self, width: float, size: float) -> float | None:
        """Measure it when it is wrapped to a width, unless a word is wider than that."""
        if self._widest * size > width:
            return None
        return _height(self._lines(width / size), size)

    def size_in(self, box: Box, size: float, smallest: float = SMALLEST) -> float | None:
        """Find the largest size from `size` down at which it fits a box."""
        while True:
            height = self.height(box.width, size)
            if height is not None and height <= box.height + 1e-6:
                return size
            if size <= smallest:
                return None
            size = max(smallest, round(size * 0.95, 1))

    def shapes(
        self, box: Box, size: float, colour: str, align: Align = "centre", valign: str = "middle"
    ) -> Iterator[Shape]:
        """Set it in a box, at a size that fits."""
        lines, em = self._lines(box.width / size), size * PT
        caps = self._style(self._role, size, colour).cap_height
        spare = box.height - _height(lines, size)
        y = box.y + spare * _SHARE_ABOVE[valign] + (1.1 * em + caps) / 2
        for line in lines:
            if line:
                room = box.width - (sum(w.advance for w in line[:-1]) + line[-1].width) * size
                x = box.x + room * SHARE_BEFORE[align]
                yield from self._set(line, (x, y), size, colour, caps)
            y += em * _LEADING * (1 if line else 0.5)

    def _set(self, line: _Line, at: Point, size: float, ink: str, caps: float) -> Iterator[Shape]:
        spans = [span for word in line for span in word.spans]
        spans[-1] = spans[-1]._replace(text=spans[-1].text.rstrip(" "))
        parts = [[*same] for _, same in groupby(spans, lambda span: span.role is None)]
        (x, y), em = at, size * PT
        for part in reversed(parts) if self._from_right else parts:
            if part[0].role is None:
                for sign in reversed(part) if self._from_right else part:
                    centre = x + em * _SIGN_ROOM / 2, y - caps / 2
                    yield self._signs.drawn(sign.text, centre, em * _SIGN_EMS)
                    x += em * _SIGN_ROOM
                continue
            (text, style), *rest = (
                ("".join(span.text for span in same), self._style(role or self._role, size, ink))
                for role, same in groupby(part, lambda span: span.role)
            )
            yield Text(text, (x, y), style, then=tuple(rest), right_to_left=self._from_right)
            x += (
                sum(_advance(span, self._theme, self._spacing) for span in part) * size
                if len(parts) > 1
                else 0
            )

    def _style(self, role: FontRole, size: float, colour: str) -> TextStyle:
        return self._theme.text_style(role, size, colour, self._spacing)

    def _lines(self, width: float) -> list[_Line]:
        if width in self._wrapped:
            return self._wrapped[width]
        lines = self._wrapped[width] = list[_Line]()
        for words in self._paragraphs:
            lines.append([])
            x = 0.0
            for word in words:
                if lines[-1] and x + word.width > width + 1e-9:
                    lines.append([])
                    x = 0
                lines[-1].append(word)
                x += word.advance
        return lines


@lru_cache(maxsize=8192)
def _advance(span: _Span, theme: Theme, spacing: float) -> float:
    if span.role is None:
        return _SIGN_ROOM * PT
    return theme.fonts[span.role].width(span.text, 1, spacing) + spacing * PT


@lru_cache(maxsize=8192)
def _measured(parts: tuple[_Part, ...], theme: Theme, spacing: float) -> _Word:
    spans = tuple(_Span(*part) for part in parts)
    advance, (text, role) = sum(_advance(span, theme, spacing) for span in spans), spans[-1]
    space = _advance(_Span(" ", role), theme, spacing) if text.endswith(" ") else 0
    return _Word(spans, advance - space - spacing * PT, advance)


def _height(lines: Sequence[_Line], size: float) -> float:
    """Measure from above the accents to below the descenders. A blank line is half a line."""
    return (sum(1 if line else 0.5 for line in lines[1:]) * _LEADING + 1.1) * size * PT


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["emphasis", "escape"])


def _spans(line: str, role: FontRole) -> Iterator[_Span]:
    """Split a line at its marks and signs. Italic within italic is upright."""
    marked = [(line, role)]
    if re.search(r"[*_\\]", line):
        strong: FontRole = role if role == "display" else "bold"
        emphatic: FontRole = "text" if role == "italic" else "italic"
        marked, roles = [], [role]
        for token in _markdown().parseInline(line)[0].children or ():
            if token.nesting > 0:
                roles.append(strong if token.tag == "strong" else emphatic)
            elif token.nesting < 0:
                roles.pop()
            else:
                marked.append((token.content, roles[-1]))
    for text, own in marked:
        parts = enumerate(_STAND_IN.split(text))
        yield from (_Span(part, None if index % 2 else own) for index, part in parts if part)


def _words(spans: Sequence[_Span]) -> Iterator[tuple[_Part, ...]]:
    """Group spans into what may not be broken. A sign stays with the number before it."""
    whole = _COUNTED_SIGN.sub("\\1_", "".join(span.text for span in spans))
    waiting, text, role, start = iter(spans), "", None, 0
    for length in map(len, unbroken_parts(whole)):
        word = []
        while length:
            if start == len(text):
                (text, role), start = next(waiting), 0
            word.append((part := text[start : start + length], role))
            start, length = start + len(part), length - len(part)
        yield tuple(word)


def marked_field(
    fields: FaceFields,
    field: str,
    theme: Theme,
    signs: Signs,
    role: FontRole,
    in_capitals: bool = False,
) -> MarkedText:
    """Measure one field of a piece. Raises InputError."""
    try:
        return MarkedText(fields[field], theme, signs, role, in_capitals)
    except BadValueError as fault:
        message = f"the {field} of {quoted(fields.name)} {fault}"
        raise InputError(fields.place_of(field).error(fault.rule, message)) from None


def too_long(fields: FaceFields, field: str, remedy: str = "shorten it") -> InputError:
    """Make the error for a field that does not fit its piece."""
    message = (
        f"the {field} of {quoted(fields.name)} does not fit, even at {SMALLEST:g} points; {remedy}"
    )
    return InputError(fields.place_of(field).error("text.too-long", message))
