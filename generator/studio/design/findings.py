"""The pack's problems, each traced to the value and the thing that it is about."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from generator.source.problems import Place, Problem
from generator.source.values import LocatedList, LocatedMap
from generator.widgets.design_screen import Design, ValuePath


class Finding(NamedTuple):
    """A problem, and where to mend it."""

    problem: Problem
    path: ValuePath = ()
    thing: str | None = None


def traced(
    problems: Sequence[Problem], design: Design, unreadable: Iterable[Path]
) -> list[Finding]:
    """Trace each problem. An older text, with other lines, stands in for an `unreadable` file."""
    lost = set(map(str, unreadable))
    paths = paths_of([each for each in problems if each.file not in lost], design.root)
    return [Finding(each, path := paths.get(each, ()), design.holder_of(path)) for each in problems]


def paths_of(problems: list[Problem], root: LocatedMap) -> dict[Problem, ValuePath]:
    """Find the path of each problem's place, or else of the first value on its line."""
    exact: dict[Place, ValuePath] = {}
    by_line: dict[Place, ValuePath] = {}
    for place, path in _places(root, (), set()) if problems else ():
        # A list written a line to an entry starts where its first entry does.
        if place not in exact or isinstance(path[-1], int):
            exact[place] = path
        by_line.setdefault(place._replace(column=None), path)
    return {
        each: exact.get(each.place) or by_line.get(each.place._replace(column=None), ())
        for each in problems
    }


def _places(value: object, path: ValuePath, seen: set[int]) -> Iterator[tuple[Place, ValuePath]]:
    """Give every place, outermost first. What an alias repeats is given once."""
    if id(value) in seen:
        return
    if isinstance(value, LocatedMap):
        seen.add(id(value))
        for key, item in value.items():
            yield value.written[key][1], (*path, key)
            yield value.places[key], (*path, key)
            yield from _places(item, (*path, key), seen)
    elif isinstance(value, LocatedList):
        seen.add(id(value))
        for index, (item, place) in enumerate(zip(value, value.places, strict=True)):
            yield place, (*path, index)
            yield from _places(item, (*path, index), seen)
