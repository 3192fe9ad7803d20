"""Changing values in a file's text, so that its comments, order and spelling survive."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.source.names import quoted
from generator.source.problems import BadValueError
from generator.source.spans import Splice, TextSpan, spans_of
from generator.source.values import PathStep
from generator.source.yaml_adding import Adding
from generator.source.yaml_hints import NUMBER_SIGN
from generator.source.yaml_removing import emptied, without, without_section

END = -1
"""As the last step of a path, a new entry at the end of a list."""
SHARED = "uses a YAML anchor or alias, so change it in a text editor"


class NewKey(NamedTuple):
    """As an edit's value, another name for the key at its path."""

    name: str


class Edit(NamedTuple):
    """Put `value` at `path`, or with None remove what is there.

    Missing mappings and lists on the way are made. A mapping at the top goes with its last key.
    """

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
    return all_edited(text, [edit])


def all_edited(text: str, edits: Iterable[Edit]) -> str:
    """Make edits in turn. Each one's path refers to the result of those before it."""
    root: TextSpan | None = None
    # Parsing is the slow part, so splices wait for as long as they leave the other spans true.
    waiting: list[Splice] = []
    for edit in edits:
        if root is None or not _can_wait(root, edit, waiting):
            text, waiting = _spliced(text, waiting), []
            root = spans_of(text)
        can_wait = _can_wait(root, edit, waiting)
        waiting += _splices(text, root, edit)
        if not can_wait:
            root = None
        elif edit.value is None:
            _drop_entry(root, edit.path)
    return _spliced(text, waiting)


def gone() -> BadValueError:
    """Make the error for a path that leads nowhere."""
    return BadValueError("edit.missing", "that entry is no longer there")


def _spliced(text: str, splices: list[Splice]) -> str:
    # Splices at one spot keep the order that they were given in.
    for start, end, new in sorted(splices, key=lambda splice: splice[:2])[::-1]:
        # After one space, a comment such as "#2" would seem to be the rest of a new name.
        gap = " " if new.strip() and NUMBER_SIGN.match(text, end) else ""
        text = text[:start] + new + gap + text[end:]
    return text


def _spans_along(root: TextSpan, path: Sequence[PathStep]) -> list[TextSpan]:
    """List the root and the value at each step, for as far as they exist."""
    spans = [root]
    for step in path:
        if (child := spans[-1].child(step)) is None:
            break
        spans.append(child)
    return spans


def _can_wait(root: TextSpan, edit: Edit, waiting: list[Splice]) -> bool:
    """Say whether an edit swaps a scalar, or adds or drops an entry's lines, clear of others."""
    spans = _spans_along(root, edit.path)
    if len(spans) == len(edit.path) == 2 and edit.path[1] == END:
        return spans[1].is_block and edit.value is not None
    if len(spans) <= len(edit.path):
        return False
    parent, old = spans[-2:]
    if any(splice.start <= old.end and old.start <= splice.end for splice in waiting):
        return False
    if edit.value is None:
        is_list = len(spans) == 3 and parent.is_block and not parent.is_mapping
        return is_list and old is not parent.children[0] and old is not parent.children[-1]
    return old.is_scalar and not old.is_null and isinstance(edit.value, str | int | float)


def _drop_entry(root: TextSpan, path: Sequence[PathStep]) -> None:
    entries, index = _spans_along(root, path)[1].children, int(path[1])
    # The next entry's dash is looked for from the end of the one before it.
    entries[index - 1].end = entries[index].end
    del entries[index]


def _splices(text: str, root: TextSpan, edit: Edit) -> list[Splice]:
    if is_shared(root, edit.path):
        raise BadValueError("edit.shared", f"this entry {SHARED}")
    spans, adding = _spans_along(root, edit.path), Adding(text, root)
    found, rest = spans[-1], edit.path[len(spans) - 1 :]
    # Where each span but the root is among its parent's children.
    indexes = [span.position(step) or 0 for span, step in zip(spans[:-1], edit.path, strict=False)]
    if edit.value is None:
        if any(isinstance(step, int) for step in rest):
            raise gone()
        return [] if rest else _removal(text, spans, indexes)
    if isinstance(edit.value, NewKey):
        if rest or not spans[-2].is_mapping:
            raise gone()
        return _renaming(adding, spans[-2], indexes[-1], edit.value.name)
    value = _plain(edit.value)
    if not rest and _holds(found, value):
        return []
    if not rest or found.is_null:
        return adding.in_place_of(spans[-2], indexes[-1], _nested(rest, value))
    if found.is_scalar or found.is_mapping != isinstance(rest[0], str):
        wanted = "keys and values" if isinstance(rest[0], str) else "a list"
        step = edit.path[max(0, len(spans) - 2)]
        name = f"entry {step + 1}" if isinstance(step, int) else quoted(str(step))
        raise BadValueError("edit.kind", f"{name} does not hold {wanted}; mend it in a text editor")
    if not found.is_mapping:
        if rest[0] != END:
            raise gone()
        return adding.item(spans[-2], indexes[-1], _nested(rest[1:], value))
    if found.flow and not found.children and len(spans) == 2:
        return adding.in_place_of(root, indexes[-1], _nested(rest, value))
    return adding.key(found, str(rest[0]), _nested(rest[1:], value))


def _removal(text: str, spans: list[TextSpan], indexes: list[int]) -> list[Splice]:
    root, parent = spans[0], spans[-2]
    if parent is root or len(parent.children) > (2 if parent.is_mapping else 1):
        return without(text, parent, indexes[-1])
    if parent.is_mapping and len(spans) == 3:
        return without_section(text, root, indexes[0])
    return emptied(text, spans[-3], indexes[-2])


def _renaming(adding: Adding, parent: TextSpan, index: int, name: str) -> list[Splice]:
    if parent.position(name) not in (None, index):
        raise BadValueError("key.repeated", f"{quoted(name)} is already there; choose another name")
    key = parent.children[index - 1]
    return [] if key.text == name else [Splice(key.start, key.end, adding.one_line(name))]


def _nested(path: Sequence[PathStep], value: object) -> object:
    for step in reversed(path):
        if isinstance(step, int) and step != END:
            raise gone()
        value = [value] if step == END else {step: value}
    return value


def _plain(value: object) -> object:
    """Make lists of tuples, and leave out the keys that have no value."""
    if isinstance(value, dict):
        return {str(key): _plain(each) for key, each in value.items() if each is not None}
    return [_plain(each) for each in value] if isinstance(value, list | tuple) else value


def _holds(span: TextSpan, value: object) -> bool:
    """Say whether a value is already written there, in whatever quotes or layout."""
    if not isinstance(value, dict | list):
        written = str(value).lower() if isinstance(value, bool) else str(value)
        return span.is_scalar and not span.is_null and span.text == written
    items = [each for pair in value.items() for each in pair] if isinstance(value, dict) else value
    alike = not span.is_scalar and span.is_mapping == isinstance(value, dict)
    return alike and len(items) == len(span.children) and all(map(_holds, span.children, items))
