"""YAML text to a flat list of tokens, within the limits.

The parser's events keep repeated keys, and leave `no` and `010` as text. Building values from
them costs more than parsing, so the limits are counted here, before anything is built.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, NoReturn

import yaml

from generator.source import limits
from generator.source.names import fold_name, quoted
from generator.source.problems import (
    MOST_PROBLEMS,
    NOWHERE,
    InputError,
    Place,
    Problem,
    ProblemList,
)
from generator.source.values import Null

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TAG_PREFIX = "tag:yaml.org,2002:"
_CORE_TAGS = {
    "!",
    *(_TAG_PREFIX + t for t in ("str", "int", "float", "bool", "null", "seq", "map", "merge")),
}
_NULLS = {text: Null(text) for text in ("", "~", "null", "Null", "NULL")}

OPEN_LIST, OPEN_MAPPING, CLOSE = object(), object(), object()


class Alias(NamedTuple):
    """A token that stands for an earlier value."""

    target: int
    """The index of the token that has the anchor."""


@dataclass(eq=False, repr=False)
class Tokens:
    """Each item is a scalar's text, an Alias or one of the three marks; CLOSE has no place."""

    items: list[object] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    anchored: set[int] = field(default_factory=set)
    scalar_anchors: dict[int, str] = field(default_factory=dict)
    """By the index of its token. Those that an alias uses are also in `anchored`."""
    tagged: list[tuple[str, Place]] = field(default_factory=list)
    """Each tag that is not a core one."""
    size: int = 0
    """How many values there are, once aliases are expanded."""

    def problems(self) -> Iterator[Problem]:
        """Report each tag that is not allowed."""
        return (_foreign_tag(*each) for each in self.tagged)


class _Anchored(NamedTuple):
    token: int
    size: int
    height: int


def events(text: str) -> Iterator[Any]:
    """Give the parser's events one at a time."""
    return iter(_Loader(text).get_event, None)


def tokens_of(text: str, name: str, list_limits: limits.ListLimits, size: int) -> Tokens:
    """Flatten text to tokens. The loop makes no calls on its usual path, for a million values."""
    tokens = Tokens()
    items, places = tokens.items, tokens.places
    anchors: dict[str, _Anchored] = {}
    # For each open list or mapping: its token, its anchor, and the counts as it found them.
    stack: list[tuple[int, str | None, int, int]] = []
    deepest = 0
    entries: list[Place] = []
    for event in events(text):
        kind = type(event)
        if kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            index, anchor, size_before, deepest_before = stack.pop()
            if anchor:
                anchors[anchor] = _Anchored(index, size - size_before, deepest - len(stack))
            if deepest_before > deepest:
                deepest = deepest_before
            if len(stack) == 1:
                if items[index] is OPEN_LIST and type(key := items[index - 1]) is str:
                    limits.check_length(fold_name(key), entries, list_limits)
                entries = []
            items.append(CLOSE)
            places.append(NOWHERE)
            continue
        mark = event.start_mark
        place = tuple.__new__(Place, (name, mark.line + 1, mark.column + 1, None))
        if len(stack) == 2:
            entries.append(place)
        if kind is yaml.ScalarEvent:
            item = event.value
            if item in _NULLS and (event.implicit[0] or event.tag == _TAG_PREFIX + "null"):
                item = _NULLS[item]
            if event.anchor:
                anchors[event.anchor] = _Anchored(len(items), 1, 0)
                tokens.scalar_anchors[len(items)] = event.anchor
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            item = OPEN_MAPPING if kind is yaml.MappingStartEvent else OPEN_LIST
            anchors.pop(event.anchor, None)
            stack.append((len(items), event.anchor, size, deepest))
            deepest = len(stack)
        elif kind is yaml.AliasEvent:
            target = anchors.get(event.anchor) or _no_anchor(event.anchor, place)
            item, event.tag = Alias(target.token), None
            tokens.anchored.add(target.token)
            size, deepest = size + target.size - 1, max(deepest, len(stack) + target.height)
        else:
            continue
        size += 1
        if deepest > limits.NESTING:
            raise limits.too_deep(place)
        if size > limits.VALUES:
            raise limits.too_many_values(place, "values once aliases are expanded")
        if event.tag and event.tag not in _CORE_TAGS:
            tokens.tagged.append((event.tag, place))
            if len(tokens.tagged) > MOST_PROBLEMS:
                ProblemList(tokens.problems()).give_up()
        items.append(item)
        places.append(place)
    tokens.size = size
    return tokens


def _no_anchor(anchor: str, place: Place) -> NoReturn:
    message = f'"*{anchor}" needs a finished "&{anchor}" earlier in this file'
    raise InputError(place.error("yaml.alias", message))


def _foreign_tag(tag: str, place: Place) -> Problem:
    shown = quoted(tag.replace(_TAG_PREFIX, "!!"))
    message = f"the tag {shown} is not allowed; remove it, or put the text in quotes"
    return place.error("yaml.tag", message)
