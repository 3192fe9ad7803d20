"""The splices that take a value out of YAML or JSON. Only the comment on its own line goes too."""

import re

from generator.source.spans import (
    Splice,
    TextSpan,
    after_colon,
    entry_start,
    line_end,
    line_start,
    starts_line,
)

_UP_TO_COMMA = re.compile(r"(?:\s|#.*)*+,")
_UP_TO_NEXT = re.compile(r"\s*,\s*+(?!#)")
_REST_OF_LINE = re.compile(r"[ \t]*,?[ \t]*(#.*)?\n")


def without(text: str, parent: TextSpan, index: int) -> list[Splice]:
    """Take out the child at `index`, with its key or its dash."""
    start, end = entry_start(text, parent, index), parent.children[index].end
    if parent.flow:
        return _out_of_brackets(text, parent, index)
    if starts_line(text, start):
        return [_whole_lines(text, start, end)]
    # It shares its line with a dash, which the next key takes over.
    following = entry_start(text, parent, index + (2 if parent.is_mapping else 1))
    if text[line_end(text, end) : following].strip():
        return [Splice(start - 1, line_end(text, end))]
    return [Splice(start, following)]


def emptied(text: str, holder: TextSpan, index: int) -> list[Splice]:
    """Take the only entry out of the child at `index`, and leave a pair of brackets."""
    parent = holder.children[index]
    brackets, only = "{}" if parent.is_mapping else "[]", len(parent.children) - 1
    if parent.flow and "#" in text[parent.start : parent.end]:
        return without(text, parent, only)
    colon = after_colon(text, holder.children[index - 1]) if holder.is_mapping else None
    if parent.flow or colon is None:
        return [Splice(parent.start, parent.end, brackets)]
    return [Splice(colon, colon, f" {brackets}"), *without(text, parent, only)]


def without_section(text: str, root: TextSpan, index: int) -> list[Splice]:
    """Take out a mapping at the top of a file with its only key, but not the comments in it."""
    key, section = root.children[index - 1 : index + 1]
    if section.flow:
        return without(text, root, index)
    (entry,) = without(text, section, 1)
    start, end = line_start(text, key.start), line_end(text, key.end)
    if (comment := text.find("#", key.end, end)) >= 0:
        return [Splice(key.start, comment), entry]
    if entry.start > end + 1:
        return [Splice(start, end + 1), entry]
    set_apart = text.endswith("\n\n", 0, start) and not text[entry.end : entry.end + 1].strip("\n")
    return [_whole_lines(text, start - 1 if set_apart else start, section.end)]


def _whole_lines(text: str, start: int, end: int) -> Splice:
    start, end = line_start(text, start), line_end(text, end)
    # A last line with no line break gives up the one before it.
    return Splice(start, end + 1) if end < len(text) else Splice(max(0, start - 1), end)


def _out_of_brackets(text: str, parent: TextSpan, index: int) -> list[Splice]:
    start, end = entry_start(text, parent, index), parent.children[index].end
    before = parent.children[: index - 1 if parent.is_mapping else index]
    comma_after = _UP_TO_COMMA.match(text, end)
    comma_before = _UP_TO_COMMA.match(text, before[-1].end) if before else None
    comma = comma_after or comma_before
    commas = [Splice(comma.end() - 1, comma.end())] if comma else []
    if starts_line(text, start) and (rest := _REST_OF_LINE.match(text, end)):
        lines = Splice(line_start(text, start), rest.end())
        return [lines, *(each for each in commas if not lines.start <= each.start < lines.end)]
    if before and "#" not in text[before[-1].end : start]:
        return [Splice(before[-1].end, end)]
    if gap := _UP_TO_NEXT.match(text, end):
        return [Splice(start, gap.end())]
    return [Splice(start, end), *commas]
