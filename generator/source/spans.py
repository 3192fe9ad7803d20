"""Where each value starts and ends in a file's text, for editing it in place."""

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

import yaml

from generator.source.names import fold_name
from generator.source.values import PathStep
from generator.source.yaml_reader import events_in_place

if TYPE_CHECKING:
    from yaml import _yaml

# The parser counts all of these as lines.
_LINE_BREAK = re.compile(r"[\n\x85\u2028\u2029]")
_NULLS = ("", "~", "null", "Null", "NULL")
_UP_TO_DASH = re.compile(r"(?:\s|#.*|[!&]\S*)*+-")
_UP_TO_COLON = re.compile(r"(?:\s|#.*)*+:")


class Splice(NamedTuple):
    """New text for a stretch of the old."""

    start: int
    end: int
    text: str = ""


@dataclass(slots=True)
class TextSpan:
    """The stretch of text that one value takes up."""

    start: int
    end: int
    flow: bool = False
    is_mapping: bool = False
    is_scalar: bool = False
    is_null: bool = False
    shared: bool = False
    """It has an anchor or an alias in it, so a change here could be a change elsewhere."""
    anchored: bool = False
    text: str = ""
    children: list["TextSpan"] = field(default_factory=list)
    """A mapping's alternate key and value."""

    @property
    def is_block(self) -> bool:
        return bool(self.children) and not self.flow

    def position(self, step: PathStep) -> int | None:
        """Return the index among `children` of the value at `step`."""
        if not self.is_mapping:
            return step if isinstance(step, int) and 0 <= step < len(self.children) else None
        keys = [fold_name(key.text) for key in self.children[::2]]
        return 2 * keys.index(fold_name(str(step))) + 1 if fold_name(str(step)) in keys else None

    def child(self, step: PathStep) -> "TextSpan | None":
        """Return the span of the value at `step`, if there is one."""
        index = self.position(step)
        return None if index is None else self.children[index]


def spans_of(text: str) -> TextSpan:
    """Find every value's span, in text that has been read without a fault."""
    line_starts = [0, *(found.end() for found in _LINE_BREAK.finditer(text)), len(text)]

    def offset(mark: "yaml.Mark | _yaml.Mark | None") -> int:
        assert mark is not None
        return min(len(text), line_starts[mark.line] + int(mark.column))

    stack = [TextSpan(0, 0)]
    for event in events_in_place(text):
        if isinstance(event, yaml.CollectionEndEvent):
            done = stack.pop()
            # A block's own end lies at the next thing, past any comments.
            done.end = offset(event.end_mark) if done.flow else done.children[-1].end
            stack[-1].shared |= done.shared
        elif isinstance(event, yaml.NodeEvent):
            anchored = event.anchor is not None
            span = TextSpan(
                offset(event.start_mark), offset(event.end_mark), shared=anchored, anchored=anchored
            )
            if isinstance(event, yaml.ScalarEvent):
                span.text, span.is_scalar = event.value, True
                span.is_null = event.value in _NULLS and event.implicit[0]
                if event.style in ("|", ">"):
                    span.end = span.start + len(text[span.start : span.end].rstrip())
            stack[-1].children.append(span)
            stack[-1].shared |= anchored
            if isinstance(event, yaml.CollectionStartEvent):
                span.flow, span.is_mapping = (
                    bool(event.flow_style),
                    isinstance(event, yaml.MappingStartEvent),
                )
                stack.append(span)
    nothing = TextSpan(len(text), len(text), is_mapping=True)
    return next((each for each in stack[0].children if not each.is_null), nothing)


def line_start(text: str, offset: int) -> int:
    """Return where the line that holds an offset starts."""
    return text.rfind("\n", 0, offset) + 1


def line_end(text: str, offset: int) -> int:
    """Return where the line that holds an offset ends, before its line break."""
    return end if (end := text.find("\n", offset)) >= 0 else len(text)


def column(text: str, offset: int) -> int:
    """Count the characters before an offset in its line."""
    return offset - line_start(text, offset)


def starts_line(text: str, offset: int) -> bool:
    """Say whether only blanks come before an offset in its line."""
    return not text[line_start(text, offset) : offset].strip()


def entry_start(text: str, parent: TextSpan, index: int) -> int:
    """Return where the child at `index` starts, with its key or its dash."""
    if parent.is_mapping:
        return parent.children[index - 1].start
    if parent.flow:
        return parent.children[index].start
    dash = _UP_TO_DASH.match(text, parent.children[index - 1].end if index else parent.start)
    assert dash
    return dash.end() - 1


def after_colon(text: str, key: TextSpan) -> int | None:
    """Return the offset past a key's colon. Inside brackets a key may have none."""
    colon = _UP_TO_COLON.match(text, key.end)
    return colon.end() if colon else None
