"""Measured text: wrapping it, shrinking it, and setting it in a box."""

from itertools import accumulate

from generator.drawing.geometry import PT, Box, Point
from generator.drawing.line_breaks import is_unspaced, may_part, unbroken_parts
from generator.drawing.scene import Align, Tags, Text, TextStyle
from generator.drawing.scripts import clusters, starts_at_right

SMALLEST = 7.0
"""No text on a piece is set below this many points."""


def wrapped(text: str, style: TextStyle, width: float) -> str:
    """Put newlines in `text` so that no line is wider than `width`. Long words are split."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for part in unbroken_parts(paragraph):
            word = part.rstrip(" ")
            if line and style.width(line + word) <= width:
                line += part
                continue
            if line:
                lines.append(line.rstrip(" "))
            while len(word) > 1 and style.width(word) > width:
                cut = _longest_start(word, style, width)
                if cut == len(word):
                    break
                lines.append(word[:cut])
                word, part = word[cut:], part[cut:]
            line = part if word else ""
        lines.append(line.rstrip(" "))
    return "\n".join(lines)


def evenly_wrapped(text: str, style: TextStyle, width: float) -> str:
    """Wrap text into as many lines as `wrapped` does, but each paragraph's of about one length."""
    paragraphs = []
    for paragraph in text.split("\n"):
        best, least, most = wrapped(paragraph, style, width), _widest_part(paragraph, style), width
        while "\n" in best and most - least > 0.5:
            tried = wrapped(paragraph, style, middle := (least + most) / 2)
            if tried.count("\n") <= best.count("\n"):
                best, most = tried, middle
            else:
                least = middle
        paragraphs.append(best)
    return "\n".join(paragraphs)


def _widest_part(text: str, style: TextStyle) -> float:
    parts = (part for line in text.split("\n") for part in unbroken_parts(line))
    return max((style.width(part.rstrip(" ")) for part in parts), default=0)


def _longest_start(word: str, style: TextStyle, width: float) -> int:
    """Find where to split a word. One cluster is left whole, however wide it is."""
    ends = list(accumulate(map(len, clusters(word))))
    tried = ends[1:-1]
    if is_unspaced(word):
        tried = [end for end in tried if may_part(word[end - 1], word[end])]
    fits = next((n for n in reversed(tried) if style.width(word[:n]) <= width), ends[0])
    hyphen = word.rfind("-", fits // 2, fits) + 1
    return hyphen if hyphen in ends else fits


def extent(text: str, style: TextStyle) -> tuple[float, float]:
    """Measure width and height, with room for accents above and descenders below."""
    lines = text.split("\n")
    height = (len(lines) - 1) * style.line_height + style.size * PT * 1.1
    return max(map(style.width, lines)), height


def fitted(text: str, style: TextStyle, width: float, height: float) -> tuple[str, TextStyle]:
    """Find the largest setting that fits, splitting a word only at the smallest size."""
    while True:
        smallest = style.size <= SMALLEST
        if smallest or _widest_part(text, style) <= width:
            broken = wrapped(text, style, width)
            if extent(broken, style)[1] <= height or (smallest and not style.spacing):
                return broken, style
        if smallest:
            style = style._replace(spacing=0)
        else:
            style = style._replace(size=max(SMALLEST, round(style.size * 0.94, 1)))


def centred(
    text: str, at: Point, style: TextStyle, align: Align = "centre", tags: Tags = ()
) -> Text:
    """Set text with its capitals centred on the height of `at`."""
    rise = text.count("\n") * style.line_height / 2
    return Text(text, (at[0], at[1] + style.cap_height / 2 - rise), style, align, tags)


def in_box(text: str, box: Box, style: TextStyle, align: Align = "centre") -> Text:
    """Set text shrunk or wrapped to fit `box`, and centred on its height."""
    text, style = fitted(text, style, box.width, box.height)
    x = {"left": box.x, "centre": box.centre[0], "right": box.right}[align]
    return centred(text, (x, box.centre[1]), style, align)


def paragraph(text: str, at: Point, width: float, style: TextStyle) -> tuple[Text, float]:
    """Wrap text with its top left at `at`. Also gives the height at which the next may start."""
    text = wrapped(text, style, width)
    y = at[1] + style.size * PT * 0.85
    if starts_at_right(text, style.font.language):
        shape = Text(text, (at[0] + width, y), style, "right")
    else:
        shape = Text(text, (at[0], y), style)
    return shape, at[1] + (text.count("\n") + 1) * style.line_height


def fits(text: str, box: Box, style: TextStyle) -> bool:
    """Say whether `in_box` can set text within the height of `box`."""
    return extent(*fitted(text, style, box.width, box.height))[1] <= box.height
