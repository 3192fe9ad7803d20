"""The splices that put a value into YAML or JSON, laid out like what is round it."""

import json
import re
from dataclasses import dataclass

from generator.source.spans import (
    Splice,
    TextSpan,
    after_colon,
    column,
    entry_start,
    line_end,
    starts_line,
)
from generator.source.values import is_entries
from generator.source.yaml_writer import yaml_flow

_INDENT = 2
_CLOSING_MARKS = re.compile(r"(\n(```|\.\.\.) *)?\s*\Z")


@dataclass(frozen=True)
class Adding:
    """Works out splices for one text, whose spans are `root`."""

    text: str
    root: TextSpan

    def in_place_of(self, parent: TextSpan, index: int, value: object) -> list[Splice]:
        """Put a value where the child at `index` is."""
        text, old = self.text, parent.children[index]
        if not parent.is_mapping:
            return [Splice(old.start, old.end, _gap_for(old) + self.one_line(value))]
        key = parent.children[index - 1]
        colon, indent = after_colon(text, key), column(text, key.start)
        if colon is None:
            return [Splice(key.end, key.end, ": " + self.one_line(value))]
        lines = self._lines(parent, value, indent)
        if old.is_block:
            # A tag on the key's line goes with the old value.
            below = Splice(min(old.start, line_end(text, colon)), line_end(text, old.end), lines)
            return [below] if lines else [Splice(colon, colon, " " + self.one_line(value)), below]
        if lines and not (old.is_mapping and old.children):
            at = self._past_comments(max(colon, old.end), indent)
            return [Splice(colon, max(colon, old.end)), Splice(at, at, lines)]
        if old.start == old.end:
            return [Splice(colon, colon, " " + self.one_line(value))]
        return [Splice(old.start, old.end, self._bracketed(parent, value, key))]

    def key(self, parent: TextSpan, name: str, value: object) -> list[Splice]:
        """Add a key to a mapping."""
        text, key = self.text, self.one_line(name)
        if parent.flow:
            last_key = parent.children[-2] if parent.children else parent
            return self._in_brackets(parent, f"{key}: {self._bracketed(parent, value, last_key)}")
        indent = column(text, parent.children[0].start) if parent.children else 0
        lines = self._lines(parent, value, indent)
        entry = f"{' ' * indent}{key}:{lines or ' ' + self.one_line(value)}"
        if not parent.children:
            closing = _CLOSING_MARKS.search(text)
            assert closing
            at = closing.start()
            return [Splice(at, at, ("\n" if at else "") + entry + ("" if closing[0] else "\n"))]
        if parent is not self.root:
            at = line_end(text, parent.end)
            return [Splice(at, at, f"\n{entry}")]
        # A single value joins those at the head of the file, and a section goes at its foot.
        last = parent.children[-1] if lines else _last_of_head(parent)
        at = self._past_comments(last.end, indent)
        return [Splice(at, at, f"\n\n{entry}" if lines else f"\n{entry}")]

    def item(self, holder: TextSpan, index: int, value: object) -> list[Splice]:
        """Add an item to the end of the list that is the child at `index` of `holder`."""
        text, parent = self.text, holder.children[index]
        if not parent.flow:
            indent, at = column(text, entry_start(text, parent, 0)), line_end(text, parent.end)
            return [Splice(at, at, self._entry(value, indent))]
        if "\n" in text[parent.start : parent.end]:
            return self._in_brackets(parent, self.one_line(value))
        if not parent.children:
            return self.in_place_of(holder, index, [value])
        indent = column(text, entry_start(text, holder, index))
        if not (line := self._lines(holder, [value], indent)):
            return self._in_brackets(parent, self.one_line(value))
        lead, at = f"\n{' ' * (indent + _INDENT)}- ", line_end(text, parent.end)
        others = "".join(lead + text[each.start : each.end] for each in parent.children)
        start = len(text[: parent.start].rstrip(" "))
        return [Splice(start, parent.end), Splice(at, at, others + line)]

    def one_line(self, value: object) -> str:
        """Write a value so that it reads back as it is, and so that JSON stays JSON."""
        return json.dumps(value, ensure_ascii=False) if self.root.flow else yaml_flow(value)

    def _lines(self, parent: TextSpan, value: object, indent: int) -> str:
        """Write a value in block style under its key, or return "" if it belongs on one line."""
        return "" if parent.flow else self._unfolded(value, indent + _INDENT, parent is self.root)

    def _unfolded(self, value: object, indent: int, at_top: bool) -> str:
        lead = "\n" + " " * indent
        if is_entries(value):
            return "".join(self._entry(entry, indent) for entry in value)
        if isinstance(value, dict) and (at_top or any(isinstance(v, dict) for v in value.values())):
            return "".join(
                f"{lead}{self.one_line(key)}:"
                + (self._unfolded(each, indent + _INDENT, False) or f" {self.one_line(each)}")
                for key, each in value.items()
            )
        return ""

    def _entry(self, value: object, indent: int) -> str:
        """Write an item of a list on a new line or, if it has entries of its own, on several."""
        lead, inner = "\n" + " " * indent, indent + 2
        if not (isinstance(value, dict) and any(map(is_entries, value.values()))):
            return f"{lead}- {self.one_line(value)}"
        return f"{lead}- " + f"{lead}  ".join(
            f"{self.one_line(key)}:"
            + (self._unfolded(each, inner + _INDENT, False) or f" {self.one_line(each)}")
            for key, each in value.items()
        )

    def _bracketed(self, parent: TextSpan, value: object, key: TextSpan) -> str:
        """Write a value on one line or, in JSON of several lines, with an entry on each."""
        if not (parent.flow and is_entries(value) and starts_line(self.text, key.start)):
            return self.one_line(value)
        lead = "\n" + " " * column(self.text, key.start)
        return f"[{','.join(lead + ' ' * _INDENT + self.one_line(each) for each in value)}{lead}]"

    def _in_brackets(self, parent: TextSpan, entry: str) -> list[Splice]:
        text = self.text
        if not parent.children:
            at, closing = len(text[: parent.end - 1].rstrip()), parent.end - 1
            if starts_line(text, closing):
                return [Splice(at, at, f"\n{' ' * (column(text, closing) + _INDENT)}{entry}")]
            return [Splice(closing, closing, entry)]
        last, end = entry_start(text, parent, len(parent.children) - 1), parent.children[-1].end
        if not starts_line(text, last):
            return [Splice(end, end, f", {entry}")]
        line, at = "\n" + text[last - column(text, last) : last] + entry, line_end(text, end)
        if at >= parent.end:
            return [Splice(end, end, f",{line}")]
        # The comment at the end of the line stays with its entry.
        if text[end:at].lstrip().startswith(","):
            return [Splice(at, at, f"{line},")]
        return [Splice(end, end, ","), Splice(at, at, line)]

    def _past_comments(self, offset: int, indent: int) -> int:
        """Return the end of a line, or of the comments that are indented under it."""
        comments = re.compile(rf".*(\n {{{indent + 1},}}#.*)*").match(self.text, offset)
        assert comments
        return comments.end()


def _gap_for(old: TextSpan) -> str:
    return " " if old.start == old.end else ""


def _last_of_head(root: TextSpan) -> TextSpan:
    """Return the last of the single values with which a file starts, or else its last value."""
    values = root.children[1::2]
    first_section = next((i for i, each in enumerate(values) if not each.is_scalar), 0)
    return values[first_section - 1]
