"""Where each value starts and ends in a file's text, for editing it in place."""

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import yaml

from generator.source.names import fold_name
from generator.source.yaml_reader import events_in_place

if TYPE_CHECKING:
    from yaml import _yaml

PathStep = str | int
# The parser counts all of these as lines.
_LINE_BREAK = re.compile(r"[\n\x85\u2028\u2029]")


@dataclass
class TextSpan:
    """The stretch of text that one value takes up."""

    start: int
    end: int
    flow: bool = False
    is_mapping: bool = False
    shared: bool = False
    """It has an anchor or an alias in it, so a change here could be a change elsewhere."""
    anchored: bool = False
    text: str = ""
    children: list["TextSpan"] = field(default_factory=list)
    """A mapping's alternate key and value."""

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
            span.text = getattr(event, "value", "")
            stack[-1].children.append(span)
            stack[-1].shared |= anchored
            if isinstance(event, yaml.CollectionStartEvent):
                span.flow, span.is_mapping = (
                    bool(event.flow_style),
                    isinstance(event, yaml.MappingStartEvent),
                )
                stack.append(span)
    return stack[0].children[0] if stack[0].children else stack[0]
