"""Giving each thing an id that it keeps while the pack is edited, here or in a text editor."""

from collections.abc import Iterable, Sequence
from itertools import count

from generator.source.entry_matching import matched
from generator.source.values import LocatedMap, located_map
from generator.widgets.design_screen import Design, Thing
from generator.widgets.forms import value_at

_numbers = count(1)


def identified(root: LocatedMap, things: Sequence[Thing], before: Design | None) -> Design:
    """Make a version in which each thing has the id that it had `before`, or else a new one."""
    before, kept = before or Design(root, {}), dict[Thing, str]()
    for path in {thing.path[:-1] for thing in things}:
        old, new = before.in_list(*path), [thing for thing in things if thing.path[:-1] == path]
        pairs = matched(_entries(before.root, old.values()), _entries(root, new), moves=True)
        kept |= {new[pairs[n]]: key for n, key in enumerate(old) if n in pairs}
    return Design(root, {kept.get(thing) or f"t{next(_numbers)}": thing for thing in things})


def _entries(root: LocatedMap, things: Iterable[Thing]) -> list[LocatedMap]:
    """Give each thing's values and name. Those that are only a name get something to share."""
    values = ((value_at(root, *thing.path), thing.name) for thing in things)
    return [
        located_map(
            {**(value if isinstance(value, dict) else {"bare": 1}), "name": name}, root.place
        )
        for value, name in values
    ]
