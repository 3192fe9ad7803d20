"""YAML or JSON text to located values.

The reader works from the parser's events. They keep repeated keys, leave `no` and `010` as
text, and let the limits be counted before anything large is built.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from generator.source import limits
from generator.source.names import fold, quoted
from generator.source.problems import InputError, Place, Problem
from generator.source.values import Mapping, Null, Sequence
from generator.source.yaml_hints import lost_colour, syntax_problem

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TAG_PREFIX = "tag:yaml.org,2002:"
_CORE_TAGS = {
    "!",
    *(_TAG_PREFIX + t for t in ("str", "int", "float", "bool", "null", "seq", "map", "merge")),
}
_NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\u(d[89ab]\w\w)\\u(d[c-f]\w\w)", re.IGNORECASE | re.ASCII)


@dataclass
class Document:
    """A file's values, with the faults that did not stop it from being read."""

    root: Mapping
    problems: list[Problem]
    size: int = 0


@dataclass(slots=True)
class _Anchored:
    value: Any
    size: int
    height: int


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end is yet to come. A mapping's items alternate key and value."""

    items: Sequence
    is_mapping: bool
    anchor: str | None
    size_before: int
    height: int = 1


def read_yaml(text: str, name: str, values_so_far: int = 0) -> Document:
    """Read one document of `key: value` pairs. An empty file gives an empty mapping."""
    text = _as_typed(text)
    if text.lstrip().startswith("{"):
        text = _SURROGATE_PAIR.sub(_as_one_escape, text)
    reader = _Reader(text, name, values_so_far)
    try:
        documents = reader.read()
    except yaml.YAMLError as error:
        raise InputError(syntax_problem(error, text, name)) from None
    found = [d for d in zip(documents, documents.places, strict=True) if not isinstance(d[0], Null)]
    if len(found) > 1:
        message = 'a second document starts here; remove the "---" before it'
        raise InputError(found[1][1].error("yaml.documents", message))
    root, place = found[0] if found else (Mapping(Place(name, 1, 1)), Place(name, 1, 1))
    if not isinstance(root, Mapping):
        message = 'the file must hold "key: value" lines, with a space after each colon'
        raise InputError(place.error("value.type", message))
    return Document(root, reader.problems, reader.size)


def events_in_place(text: str) -> Iterator[Any]:
    """The parser's events for whatever `read_yaml` accepts, each at its own line and column."""
    masked = _SURROGATE_PAIR.sub(lambda pair: "x" * len(pair[0]), _as_typed(text))
    yield from yaml.parse(masked, _Loader)


def _as_typed(text: str) -> str:
    """Undo what pasting from a web page or a chat adds, keeping every line and column."""
    if text.lstrip().startswith("```"):
        text = _CODE_FENCE.sub("", text)
    return text.replace("\u00a0", " ")


def _as_one_escape(pair: re.Match[str]) -> str:
    """JSON writes a rare character as two escapes, which YAML parsers refuse."""
    try:
        return f"\\U{ord(bytes.fromhex(pair[1] + pair[2]).decode('utf-16-be')):08x}"
    except ValueError:
        return pair[0]


class _Reader:
    def __init__(self, text: str, name: str, size: int) -> None:
        self.text = text
        self.name = name
        self.size = size
        self.problems: list[Problem] = []
        self.anchors: dict[str, _Anchored] = {}
        self.lines: list[str] = []
        self.stack = [_Open(Sequence(Place(name)), False, None, 0)]

    def read(self) -> Sequence:
        next_event = _Loader(self.text).get_event
        while (event := next_event()) is not None:
            kind = type(event)
            if kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                self._close()
                continue
            mark = event.start_mark
            place = Place(self.name, mark.line + 1, mark.column + 1)
            if kind is yaml.ScalarEvent:
                self._scalar(event, place)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                self._open(event, place)
            elif kind is yaml.AliasEvent:
                self._alias(event.anchor, place)
            if self.size > limits.VALUES:
                unit = "values once aliases are expanded"
                raise limits.refusal(place, "values", limits.VALUES, unit, "use fewer")
        return self.stack[0].items

    def _add(self, value: Any, place: Place) -> None:
        items = self.stack[-1].items
        items.append(value)
        items.places.append(place)

    def _scalar(self, event: Any, place: Place) -> None:
        value = event.value
        if event.tag:
            self._check_tag(event.tag, place)
        if value in _NULLS and (event.implicit[0] or event.tag == _TAG_PREFIX + "null"):
            if not value:
                self._check_blank(place)
            value = Null(value)
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(value, 1, 0)
        self.size += 1
        self._add(value, place)

    def _check_blank(self, place: Place) -> None:
        self.lines = self.lines or self.text.split("\n")
        assert place.line is not None
        if place.line <= len(self.lines) and (
            problem := lost_colour(self.lines[place.line - 1], place)
        ):
            self.problems.append(problem)

    def _check_tag(self, tag: str, place: Place) -> None:
        if tag not in _CORE_TAGS:
            shown = quoted(tag.replace(_TAG_PREFIX, "!!"))
            message = f"the tag {shown} is not allowed; remove it, or put the text in quotes"
            self.problems.append(place.error("yaml.tag", message))

    def _open(self, event: Any, place: Place) -> None:
        if event.tag:
            self._check_tag(event.tag, place)
        self._check_depth(1, place)
        self.anchors.pop(event.anchor, None)
        is_mapping = type(event) is yaml.MappingStartEvent
        self.stack.append(_Open(Sequence(place), is_mapping, event.anchor, self.size))
        self.size += 1

    def _close(self) -> None:
        done = self.stack.pop()
        value = self._mapping(done.items) if done.is_mapping else done.items
        if done.anchor:
            self.anchors[done.anchor] = _Anchored(value, self.size - done.size_before, done.height)
        self._grow(done.height)
        self._add(value, value.place)

    def _alias(self, anchor: str, place: Place) -> None:
        target = self.anchors.get(anchor)
        if target is None:
            message = f'"*{anchor}" needs a finished "&{anchor}" earlier in this file'
            raise InputError(place.error("yaml.alias", message))
        self._check_depth(target.height, place)
        self.size += target.size
        self._grow(target.height)
        self._add(target.value, place)

    def _grow(self, height_of_child: int) -> None:
        parent = self.stack[-1]
        parent.height = max(parent.height, height_of_child + 1)

    def _check_depth(self, height: int, place: Place) -> None:
        if len(self.stack) - 1 + height > limits.NESTING:
            raise limits.too_deep(place)

    def _mapping(self, items: Sequence) -> Mapping:
        mapping = Mapping(items.place)
        merged = None
        for index in range(0, len(items), 2):
            written, place = items[index], items.places[index]
            if not isinstance(written, str):
                message = "a key must be a plain word, not a list or a mapping"
                self.problems.append(place.error("key.type", message))
            elif (key := fold(written)) in mapping:
                self.problems.append(repeated_key(written, place, mapping.written[key][1]))
            elif key == "<<" and merged:
                self.problems.append(repeated_key(written, place, merged[1]))
            elif key == "<<":
                merged = items[index + 1], place
            else:
                mapping[key] = items[index + 1]
                mapping.places[key] = items.places[index + 1]
                mapping.written[key] = written, place
        if merged:
            self._merge(mapping, *merged)
        return mapping

    def _merge(self, mapping: Mapping, sources: Any, place: Place) -> None:
        for source in sources if isinstance(sources, Sequence) else [sources]:
            if not isinstance(source, Mapping):
                message = '"<<" takes a mapping or a list of them, such as "<<: *name"'
                self.problems.append(place.error("yaml.merge", message))
                continue
            for key in source:
                if key not in mapping:
                    mapping.adopt(source, key)


def repeated_key(written: str, place: Place, first: Place) -> Problem:
    message = f"{quoted(written)} is already given at {first.seen_from(place)}; keep one of the two"
    return place.error("key.repeated", message)
