"""A three-way merge of values: "mine" and "theirs" are compared with a base, entry by entry.

An entry is one item of a list of mappings at the top, or one key of a mapping. One that both sides
changed is merged key by key.
"""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from typing import NamedTuple

from generator.source.editing import END, Edit
from generator.source.names import listed, quoted
from generator.source.problems import NOWHERE
from generator.source.values import LocatedMap, Null, PathStep, is_entries

ValuePath = tuple[PathStep, ...]


def comparable(value: object) -> Hashable:
    """Give a value without its places or the order of its keys, and None if it is empty."""
    if isinstance(value, dict):
        pairs = ((key, comparable(each)) for key, each in value.items())
        return frozenset(pair for pair in pairs if pair[1] is not None) or None
    if isinstance(value, list):
        return tuple(map(comparable, value)) or None
    return None if value is None or isinstance(value, Null) else str(value)


def naming_key(entry: LocatedMap) -> str | None:
    """Return the key that tells an entry from others: its name, its first list or its first key."""
    lists = (key for key, value in entry.items() if isinstance(value, list))
    return "name" if "name" in entry else next(lists, next(iter(entry), None))


def matched(old: Sequence[object], new: Sequence[object], *, moves: bool) -> dict[int, int]:
    """Give the new index of each old entry that is still there, changed or not.

    With `moves`, an entry is followed to anywhere in the list.
    """
    before, after = [*map(comparable, old)], [*map(comparable, new)]
    pairs: dict[int, int] = {}
    gaps = []
    for tag, i, i_end, j, j_end in SequenceMatcher(None, before, after, False).get_opcodes():
        if tag == "equal":
            pairs.update(zip(range(i, i_end), range(j, j_end), strict=True))
        else:
            gaps.append((range(i, i_end), range(j, j_end)))
    names, new_names = [*map(_name, old)], [*map(_name, new)]

    def pair_off(olds: range, news: range, likeness: Callable[[int, int], int]) -> None:
        taken = set(pairs.values())
        free = [j for j in news if j not in taken]
        scored = [(-likeness(i, j), i, j) for i in olds if i not in pairs for j in free]
        for _, i, j in sorted(each for each in scored if each[0]):
            if i not in pairs and j not in taken:
                pairs[i] = j
                taken.add(j)

    def shared_values(i: int, j: int) -> int:
        one, other = before[i], after[j]
        if isinstance(one, frozenset) and isinstance(other, frozenset):
            return len(one & other)
        return 1 if one == other else 0

    for olds, news in [(range(len(old)), range(len(new)))] if moves else gaps:
        pair_off(olds, news, lambda i, j: shared_values(i, j) if names[i] == new_names[j] else 0)
    for olds, news in gaps:
        pair_off(olds, news, shared_values)
    return pairs


def _name(entry: object) -> Hashable:
    return comparable(
        entry.get(naming_key(entry) or "") if isinstance(entry, LocatedMap) else entry
    )


class ChangedEntry(NamedTuple):
    """My change to one entry, as edits to their values. Apply these in the order given."""

    edits: list[Edit]
    path: ValuePath
    """Where the entry is among my values, or its list if I removed it."""
    mine: object
    theirs: object
    clashes: bool
    """They changed the same value in another way."""
    keys: Sequence[str] = ()
    """Which of the entry's keys the change is to, unless it is to the whole."""

    def describe(self, here: str, there: str) -> str:
        """Say in a sentence how the two sides differ. `here` and `there` name mine and theirs."""
        entry, mine, theirs = self.mine or self.theirs, self.mine, self.theirs
        name = " ".join(step for step in self.path[1:] if isinstance(step, str))
        if name or not isinstance(entry, LocatedMap):
            subject = f"{quoted(name)} in {self.path[0]}" if name else f"The {self.path[0]}"
        else:
            noun = re.sub("s$", "", re.sub("ies$", "y", str(self.path[0])))
            subject = f"The {noun} {_shown(entry.get(naming_key(entry) or ''))}"
        if mine is None or theirs is None:
            changed, removed = (there, here) if mine is None else (here, there)
            return f"{subject} was changed {changed}, but removed {removed}."
        if isinstance(mine, LocatedMap) and isinstance(theirs, LocatedMap):
            keys = self.keys or _differing(mine, theirs)
            ours, others = (
                listed(f"{key} {_shown(side[key])}" if key in side else f"no {key}" for key in keys)
                for side in (mine, theirs)
            )
            return f"{subject} has {ours} {here}, but {others} {there}."
        return f"{subject} is {_shown(mine)} {here}, but {_shown(theirs)} {there}."


def changes(
    base: object, mine: object, theirs: object, path: ValuePath = ()
) -> Iterator[ChangedEntry]:
    """List what I changed from `base` and they have not changed in the same way."""
    if _same(base, mine) or _same(mine, theirs):
        return
    sides = [side for side in (base, mine, theirs) if comparable(side) is not None]
    untouched = _same(base, theirs)
    if path and untouched and None in (mine, theirs):
        yield ChangedEntry(_edits(path, theirs, mine), path, mine, theirs, clashes=False)
    elif all(isinstance(side, dict) for side in sides) and (
        len(path) < 2 or any(map(_nests, sides))
    ):
        was, ours, others = (
            side if isinstance(side, LocatedMap) else LocatedMap(NOWHERE)
            for side in (base, mine, theirs)
        )
        for key, (written, _) in (ours.written | was.written).items():
            yield from changes(was.get(key), ours.get(key), others.get(key), (*path, written))
    elif len(path) == 1 and all(map(is_entries, sides)):
        lists = (side if isinstance(side, list) else [] for side in (base, mine, theirs))
        yield from _list_changes(path, *lists)
    else:
        yield from _entry_changes(path, path, base, mine, theirs)


def _entry_changes(
    here: ValuePath, there: ValuePath, base: object, mine: object, theirs: object
) -> Iterator[ChangedEntry]:
    """Split my change to an entry into the keys that they left alone, and those that they did not.

    `here` and `there` are its paths among my values and theirs.
    """
    if not (
        isinstance(base, LocatedMap)
        and isinstance(mine, LocatedMap)
        and isinstance(theirs, LocatedMap)
        and not (_is_replaced(base, mine) or _is_replaced(base, theirs))
    ):
        yield ChangedEntry(_edits(there, theirs, mine), here, mine, theirs, not _same(base, theirs))
        return
    wanted = [key for key in _differing(mine, base) if key in _differing(mine, theirs)]
    for clashes in (False, True):
        if keys := [key for key in wanted if (key in _differing(theirs, base)) == clashes]:
            edits = [Edit((*there, key), writable(mine.get(key))) for key in keys]
            yield ChangedEntry(edits, here, mine, theirs, clashes, keys)


def _is_replaced(old: LocatedMap, new: LocatedMap) -> bool:
    """Say whether an entry that is known by a list, such as its two ends, has none of it left."""
    key = naming_key(old) or ""
    was, now = old.get(key), new.get(key)
    if not (isinstance(was, list) and isinstance(now, list)):
        return False
    return set(map(comparable, was)).isdisjoint(map(comparable, now))


def _differing(one: LocatedMap, other: LocatedMap) -> list[str]:
    return [key for key in one | other if not _same(one.get(key), other.get(key))]


def _list_changes(
    path: ValuePath, base: Sequence[object], mine: Sequence[object], theirs: Sequence[object]
) -> Iterator[ChangedEntry]:
    # Their order stands, so an entry that I moved counts as removed and added.
    in_mine, in_theirs = matched(base, mine, moves=False), matched(base, theirs, moves=True)
    removals, additions = {}, list[ChangedEntry]()
    for index, was in enumerate(base):
        at, there = in_mine.get(index), in_theirs.get(index)
        ours, other = None if at is None else mine[at], None if there is None else theirs[there]
        if _same(was, ours) or _same(ours, other):
            continue
        here = path if at is None else (*path, at)
        found = _entry_changes(here, (*path, END if there is None else there), was, ours, other)
        if there is None:
            additions += found
        elif at is None:
            removals[there] = next(found)
        else:
            yield from found
    their_new = {j: theirs[j] for j in sorted({*range(len(theirs))} - {*in_theirs.values()})}
    for at in sorted({*range(len(mine))} - {*in_mine.values()}):
        twins = [j for j, other in their_new.items() if _same(mine[at], other)]
        namesakes = [j for j, other in their_new.items() if _have_one_name(mine[at], other)]
        if twins:
            del their_new[twins[0]]
        elif namesakes:
            other = their_new.pop(namesakes[0])
            edits = _edits((*path, namesakes[0]), other, mine[at])
            yield ChangedEntry(edits, (*path, at), mine[at], other, clashes=True)
        else:
            edits = _edits((*path, END), None, mine[at])
            additions.append(ChangedEntry(edits, (*path, at), mine[at], None, clashes=False))
    yield from (removals[there] for there in sorted(removals, reverse=True))
    yield from additions


def same_entries(one: LocatedMap, other: LocatedMap) -> bool:
    """Say whether two documents have the same values, ignoring the order of entries."""

    def unordered(value: object) -> object:
        return Counter(map(comparable, value)) if is_entries(value) else comparable(value)

    return all(unordered(one.get(key)) == unordered(other.get(key)) for key in one | other)


def _same(one: object, other: object) -> bool:
    return comparable(one) == comparable(other)


def _nests(value: object) -> bool:
    return isinstance(value, dict) and any(isinstance(each, dict) for each in value.values())


def _have_one_name(one: object, other: object) -> bool:
    if not (isinstance(one, dict) and isinstance(other, dict)):
        return False
    return "name" in one and _same(one["name"], other.get("name"))


def _edits(path: ValuePath, old: object, new: object) -> list[Edit]:
    """Edit only the keys that differ, so that the others keep their spelling and comments."""
    if not (isinstance(old, LocatedMap) and isinstance(new, LocatedMap)):
        return [Edit(path, writable(new))]
    return [Edit((*path, key), writable(new.get(key))) for key in _differing(new, old)]


def writable(value: object) -> object:
    """Turn text that was read back into the numbers and flags that need no quotes."""
    if isinstance(value, LocatedMap):
        return {value.written[key][0]: writable(each) for key, each in value.items()}
    if isinstance(value, list):
        return [*map(writable, value)]
    if not isinstance(value, str) or isinstance(value, Null):
        return None
    for kind in (int, float):
        with suppress(ValueError):
            if re.fullmatch(r"-?[\d.]+", value) and str(kind(value)) == value:
                return kind(value)
    return {"true": True, "false": False}.get(value, value)


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_shown(each)}" for key, each in value.items())
    if isinstance(value, list):
        return " – ".join(map(_shown, value))
    return quoted(str(value))[1:-1] if value else "blank"
