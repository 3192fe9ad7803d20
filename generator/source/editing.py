"""Changing values in a file's text, so that its comments, order and spelling survive."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from generator.source.problems import BadValueError
from generator.source.spans import PathStep, TextSpan, spans_of
from generator.source.yaml_writer import yaml_flow

END = -1
"""As the last step of a path, a new entry at the end of a list."""


class Edit(NamedTuple):
    """Put `value` at `path`, or with None remove what is there."""

    path: Sequence[PathStep]
    value: object = None


def is_shared(root: TextSpan, path: Sequence[PathStep]) -> bool:
    """Say whether the entry that holds `path` has an anchor or an alias, or lies under one."""
    span, depth = root, 0
    for step in path:
        if (child := span.child(step)) is None:
            break
        span, depth = child, depth + 1
        if span.anchored or (span.shared and (isinstance(step, int) or depth == len(path))):
            return True
    return span.is_mapping and span.position("<<") is not None


def edited(text: str, edit: Edit) -> str:
    """Return the text with one edit spliced in. Raises BadValueError if it cannot be."""
    root, (*steps, last) = spans_of(text), edit.path
    if is_shared(root, edit.path):
        message = "this entry uses a YAML anchor or alias, so change it in a text editor"
        raise BadValueError("edit.shared", message)
    parent: TextSpan | None = root
    for step in steps:
        parent = parent and parent.child(step)
    if parent is None or not (parent.children or parent.flow):
        raise BadValueError("edit.missing", "that entry is no longer there")
    index = parent.position(last)
    if edit.value is None:
        return text if index is None else _without(text, parent, index)
    as_json = root.flow
    value = json.dumps(edit.value, ensure_ascii=False) if as_json else yaml_flow(edit.value)
    if index is not None:
        old = parent.children[index]
        space = " " if old.start == old.end else ""
        return text[: old.start] + space + value + text[old.end :]
    key = json.dumps(last, ensure_ascii=False) if as_json else yaml_flow(str(last))
    return _with_another(text, parent, f"{key}: {value}" if parent.is_mapping else value)


def _line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def _line_end(text: str, offset: int) -> int:
    return end if (end := text.find("\n", offset)) >= 0 else len(text)


def _with_another(text: str, parent: TextSpan, entry: str) -> str:
    if parent.flow:
        at, comma = (parent.children[-1].end, ", ") if parent.children else (parent.end - 1, "")
        return text[:at] + comma + entry + text[at:]
    first = (
        parent.children[0].start
        if parent.is_mapping
        else text.rindex("-", 0, parent.children[0].start)
    )
    lead = " " * (first - _line_start(text, first)) + ("" if parent.is_mapping else "- ")
    at = _line_end(text, parent.end)
    return f"{text[:at]}\n{lead}{entry}{text[at:]}"


def _without(text: str, parent: TextSpan, index: int) -> str:
    # In a mapping the key goes too, and it is the child before the value.
    first = index - 1 if parent.is_mapping else index
    start, end = parent.children[first].start, parent.children[index].end
    before, after = parent.children[:first], parent.children[index + 1 :]
    if not parent.is_mapping and not parent.flow:
        start = text.rindex("-", 0, start)
    if not before and not after:
        return (
            text[:start]
            + ("" if parent.flow else " {}" if parent.is_mapping else " []")
            + text[end:]
        )
    if parent.flow or text[_line_start(text, start) : start].strip():
        start, end = (before[-1].end, end) if before else (start, after[0].start)
        return text[:start] + text[end:]
    return text[: _line_start(text, start)] + text[_line_end(text, end) + 1 :]
