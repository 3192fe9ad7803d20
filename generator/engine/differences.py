"""How two versions of a pack differ, in the game's own terms, and tools for finding that."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, Literal, NamedTuple, TypeVar

from generator.engine.content import ContentT
from generator.engine.faces import ART, FaceFields
from generator.engine.switches import HouseRules
from generator.source.json_types import JsonObject
from generator.source.names import fold_name, printable

ThingPath = tuple[str | int, ...]
"""The keys and indexes that lead to a thing in a pack, such as ("routes", 3)."""
How = Literal["added", "removed", "changed", "renamed"]
# A diff is a report and no part of a kit, so it is in English, also in its picture.
FOLLOWS, WAS = "What follows", "was"
RULE = "rule"
_LONGEST = 60
_T = TypeVar("_T")


class Shown(NamedTuple):
    """A value that is told by some `text`, but compared by its `identity`, as a picture is."""

    text: str
    identity: Hashable


@dataclass(frozen=True)
class Difference:
    """One thing that was added, removed or renamed, or one `aspect` of it that changed."""

    kind: str
    name: str
    """As the newer version has it, unless it was removed."""
    how: How
    aspect: str | None = None
    before: str | None = None
    after: str | None = None
    affects_play: bool = False
    old_path: ThingPath | None = None
    path: ThingPath | None = None
    """Where it is in each version. The one that lacks it has None."""
    involves: tuple[str, ...] = ()
    """Such as the cities at its ends, by their newer names."""

    @property
    def told(self) -> str:
        """What happened to it, as in "cost: 13 → 15"."""
        if self.how == "renamed":
            return f"renamed from {self.before}"
        if self.how != "changed":
            return ": ".join(filter(None, [self.how, self.before or self.after]))
        change = " → ".join(_from_where_they_part(self.before or "none", self.after or "none"))
        return f"{self.aspect}: {change}" if self.aspect else change

    def __str__(self) -> str:
        return f"{self.kind} {self.name}: {self.told}" if self.name else f"{self.kind}: {self.told}"

    def to_json(self) -> JsonObject:
        return {
            **{key: getattr(self, key) for key in ("kind", "name", "how", "aspect")},
            **{key: getattr(self, key) for key in ("before", "after", "affects_play")},
            "old_path": self.old_path and list(self.old_path),
            "path": self.path and list(self.path),
            "involves": list(self.involves),
        }


class Consequence(NamedTuple):
    """Something that follows from the edits, though nobody wrote it. None stands for no way."""

    kind: str
    name: str
    before: int | None
    after: int | None
    text: str
    path: ThingPath | None = None

    def __str__(self) -> str:
        return self.text

    def to_json(self) -> JsonObject:
        return self._asdict() | {"path": self.path and list(self.path)}


class Version(NamedTuple, Generic[ContentT]):
    """One side's content, with a hash of each picture on its pieces by the file's name."""

    content: ContentT
    pictures: Mapping[str, str]

    def picture(self, file: str | None) -> Shown | None:
        """Give a picture by what it shows, so that renaming its file is no change."""
        return Shown(file, self.pictures.get(file, file)) if file else None

    def face(self, fields: FaceFields | None) -> dict[str, object]:
        """Give what the pack puts on one of the game's pieces."""
        values = fields.values if fields else {}
        return {key: self.picture(each) if key == ART else each for key, each in values.items()}


@dataclass
class Differences:
    """All that differs between two versions."""

    changes: list[Difference] = field(default_factory=list)
    consequences: list[Consequence] = field(default_factory=list)
    renamed: dict[str, str] = field(default_factory=dict)
    """The newer name of each renamed thing, by its older."""
    kept: dict[ThingPath, ThingPath] = field(default_factory=dict)
    """Where each thing that is played with in both versions now is, by where it was."""


class Subject(NamedTuple):
    """A thing that is being compared."""

    kind: str
    name: str = ""
    old_path: ThingPath | None = None
    path: ThingPath | None = None
    involves: tuple[str, ...] = ()

    def added(self, value: object = None, *, affects_play: bool = False) -> Difference:
        """Say that only the newer version has it."""
        return replace(self._differs("added", None, None, value, affects_play), old_path=None)

    def removed(self, value: object = None, *, affects_play: bool = False) -> Difference:
        """Say that only the older version has it."""
        return replace(self._differs("removed", None, value, None, affects_play), path=None)

    def renamed(self, old_name: str) -> list[Difference]:
        """Say that it had another name, if it had."""
        same = old_name == self.name
        return [] if same else [self._differs("renamed", None, old_name, self.name, False)]

    def changed(
        self,
        before: object,
        after: object,
        aspect: str | None = None,
        *,
        affects_play: bool = False,
    ) -> list[Difference]:
        """Say that a value is not what it was, if it is not."""
        if identity_of(before) == identity_of(after):
            return []
        if told(before) == told(after):
            after = f"{told(after)} (altered)"
        return [self._differs("changed", aspect, before, after, affects_play)]

    def aspects(
        self, old: Mapping[str, object], new: Mapping[str, object], *, affects_play: bool = False
    ) -> Iterator[Difference]:
        """Compare its values, key by key."""
        for key in {**old, **new}:
            yield from self.changed(old.get(key), new.get(key), key, affects_play=affects_play)

    def _differs(
        self, how: How, aspect: str | None, before: object, after: object, affects_play: bool
    ) -> Difference:
        return Difference(
            self.kind, self.name, how, aspect, told(before), told(after), affects_play, *self[2:]
        )


def brief(text: str) -> str:
    """Put text on one line, and cut it short if it is long."""
    line = printable(" / ".join(text.splitlines()))
    return line if len(line) <= _LONGEST else line[: _LONGEST - 1] + "…"


def _from_where_they_part(before: str, after: str) -> tuple[str, str]:
    """Make two texts brief, without cutting off what differs."""
    parts = (n for n, (a, b) in enumerate(zip(before, after, strict=False)) if a != b)
    alike = next(parts, min(len(before), len(after)))
    if max(len(before), len(after)) <= _LONGEST or alike < _LONGEST // 2:
        return brief(before), brief(after)
    start = before.find(" ", alike - _LONGEST // 3, alike) + 1 or alike - _LONGEST // 3
    return brief("…" + before[start:]), brief("…" + after[start:])


def identity_of(value: object) -> object:
    """Give that by which a value is compared."""
    return value.identity if isinstance(value, Shown) else value


def told(value: object) -> str | None:
    """Write a value for people."""
    match value:
        case None:
            return None
        case Shown():
            return value.text
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.12g}"
        case tuple() | list():
            return ", ".join(told(each) or "none" for each in value)
    return str(value)


def flattened(values: Mapping[str, object], within: str = "") -> dict[str, object]:
    """Give nested values by the path of their keys."""
    flat: dict[str, object] = {}
    for key, value in values.items():
        name = f"{within} {key}".strip()
        flat |= flattened(value, name) if isinstance(value, Mapping) else {name: value}
    return flat


def rule_differences(old: HouseRules, new: HouseRules) -> Iterator[Difference]:
    """Compare a game's switches."""
    for key, value in new:
        rule = Subject(RULE, key.replace("_", " "), ("rules", key), ("rules", key))
        unset = new.declared()[key].unset
        before, after = (unset if each is None else each for each in (getattr(old, key), value))
        yield from rule.changed(before, after, affects_play=True)


def paired(
    old: Iterable[_T], new: Iterable[_T], *keys: Callable[[_T], Hashable]
) -> tuple[list[tuple[_T, _T]], list[_T], list[_T]]:
    """Pair things that agree in the first key, then the rest in the next, and so on.

    Also gives those that only the old has, and those that only the new has. None is no key.
    """
    pairs, gone, come = [], list(old), list(new)
    for key in keys:
        waiting: dict[Hashable, list[int]] = {}
        for number, thing in reversed(list(enumerate(gone))):
            waiting.setdefault(key(thing), []).append(number)
        taken, unpaired = set(), []
        for thing in come:
            if (own := key(thing)) is not None and waiting.get(own):
                taken.add(number := waiting[own].pop())
                pairs.append((gone[number], thing))
            else:
                unpaired.append(thing)
        gone, come = [thing for n, thing in enumerate(gone) if n not in taken], unpaired
    return pairs, gone, come


def matched_names(
    old: Sequence[str],
    new: Sequence[str],
    old_traits: Callable[[str, Mapping[str, str]], Iterable[Hashable]],
    new_traits: Callable[[str, Mapping[str, str]], Iterable[Hashable]],
    known: Mapping[str, str] | None = None,
) -> dict[str, str]:
    """Give the newer name of each older thing that is still there.

    One whose name is gone was renamed, if it shares half its traits with one whose name is new.
    Traits may name other things, so each side is given the newer names of those matched so far.
    """
    pairs, _, _ = paired(old, new, fold_name)
    names = {**(known or {}), **dict(pairs)}
    while True:
        same = {name: name for name in names.values()}
        gone = {name: Counter(old_traits(name, names)) for name in old if name not in names}
        come = {name: Counter(new_traits(name, same)) for name in new if name not in same}
        holders: dict[Hashable, list[str]] = {}
        for name, traits in come.items():
            for trait in traits:
                holders.setdefault(trait, []).append(name)
        likeness = {
            (was, now): _likeness(traits, come[now])
            for was, traits in gone.items()
            for now in dict.fromkeys(now for trait in traits for now in holders.get(trait, ()))
        }
        for was, now in sorted(likeness, key=likeness.__getitem__, reverse=True):
            if likeness[was, now] >= 0.5 and was not in names and now not in same:
                names[was] = same[now] = now
        if not gone.keys() & names.keys():
            return names


def _likeness(one: Counter[Hashable], other: Counter[Hashable]) -> float:
    """Give the share of all their traits that the other has too."""
    return 2 * (one & other).total() / (one.total() + other.total())


def players_allowed(old: range, new: range) -> Iterator[Consequence]:
    """Say if the most who can play has changed."""
    if (before := old[-1]) != (after := new[-1]):
        text = f"Up to {after} can play, where {before} could."
        yield Consequence("players", "most players", before, after, text)
