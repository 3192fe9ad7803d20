"""Giving each thing an id that it keeps while the pack is edited, here or in a text editor."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import count

from generator.source.values import LocatedMap
from generator.widgets.design_screen import Design, Thing
from generator.widgets.forms import value_at

_numbers = count(1)


def identified(root: LocatedMap, things: Sequence[Thing], before: Design | None) -> Design:
    """Make a version in which each thing has the id that it had `before`, or else a new one."""
    kept: dict[Thing, str] = {}
    for path in dict.fromkeys(thing.path[:-1] for thing in things) if before else ():
        assert before is not None
        kept.update(
            _matched(
                before, before.in_list(*path), root, [t for t in things if t.path[:-1] == path]
            )
        )
    return Design(root, {kept.get(thing) or f"t{next(_numbers)}": thing for thing in things})


def _matched(
    before: Design, old: dict[str, Thing], root: LocatedMap, new: list[Thing]
) -> Iterator[tuple[Thing, str]]:
    keys = list(old)
    was = [(thing.name, repr(value_at(before.root, *thing.path))) for thing in old.values()]
    now = [(thing.name, repr(value_at(root, *thing.path))) for thing in new]
    for _, a, a_end, b, b_end in SequenceMatcher(None, was, now, autojunk=False).get_opcodes():
        if a_end - a == b_end - b:
            yield from zip(new[b:b_end], keys[a:a_end], strict=True)
            continue
        # Where entries have also come or gone, only a name shows which is which.
        named = {old[key].name: key for key in keys[a:a_end]}
        yield from ((thing, named.pop(thing.name)) for thing in new[b:b_end] if thing.name in named)
