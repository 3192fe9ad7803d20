"""Keeping a stash usable: whether what is left of it can still be played to the last pyramid."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from generator.games.barrakesh.rules.content import Route
from generator.games.barrakesh.rules.pyramids import Pyramids, stacks

SHORT, STRANDED, TIGHT, SAFE = range(4)
"""The plan cannot be covered; pyramids would be left; they fit scarce squares; or common ones."""

_COMMON = 3
# With so many of every size, the end is too far off to be worth searching for.
_PLENTY = 6
FreeSizes = tuple[tuple[int, int], ...]
"""Sizes of free square in pips, each with how many there are, up to `_COMMON`."""


def free_sizes(routes: Iterable[Route]) -> FreeSizes:
    """Count free squares by size."""
    counts = Counter([route.pips for route in routes])
    return tuple([(size, min(_COMMON, count)) for size, count in sorted(counts.items())])


@lru_cache(maxsize=100_000)
def outlook(stash: Pyramids, planned: tuple[int, ...], sizes_free: FreeSizes, exact: bool) -> int:
    """Judge how well `stash` can cover squares of the `planned` pips, and then be used up."""
    if not any(stash) and not planned:
        return SAFE
    if not planned and min(stash) >= _PLENTY:
        return SAFE
    best = SHORT if planned else STRANDED
    if planned:
        for stack in stacks(planned[0], stash, exact):
            best = max(best, outlook(stash.without(stack), planned[1:], sizes_free, exact))
            if best == SAFE:
                break
        return best
    for index, (size, count) in enumerate(sizes_free):
        common = count == _COMMON
        rest = sizes_free if common else _with_one_fewer(sizes_free, index)
        for stack in stacks(size, stash, exact) if common or best < TIGHT else ():
            best = max(
                best, min(outlook(stash.without(stack), (), rest, exact), SAFE if common else TIGHT)
            )
            if best == SAFE:
                return best
    return best


def _with_one_fewer(sizes_free: FreeSizes, index: int) -> FreeSizes:
    size, count = sizes_free[index]
    left = ((size, count - 1),) if count > 1 else ()
    return sizes_free[:index] + left + sizes_free[index + 1 :]
