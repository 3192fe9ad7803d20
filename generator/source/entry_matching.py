"""Which entries of a changed list are which of the original's."""

from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher

from generator.source.values import LocatedMap, Null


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
