"""Keeping a stash usable: whether what is left of it can still be played to the last pyramid."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from generator.games.barrakesh.rules.content import Route
from generator.games.barrakesh.rules.pyramids import Pyramids, stacks

SHORT, STRANDED, TIGHT, SAFE = range(4)
"""The plan cannot be covered; pyramids would be left; they fit scarce squares; or common ones."""

_COMMON = 3
# With more pips than this, the end is too far off to be worth searching for.
_MOST_SEARCHED = 35
FreeSizes = tuple[tuple[int, int], ...]
"""Sizes of free square in pips, each with how many there are, up to `_COMMON`."""


def free_sizes(free: Iterable[Route], planned: Iterable[Route] = ()) -> FreeSizes:
    """Count by size the free squares, but for those of them that are planned."""
    sizes = [route.pips for route in free]
    for route in planned:
        sizes.remove(route.pips)
    return tuple([(size, min(_COMMON, sizes.count(size))) for size in sorted({*sizes})])


@lru_cache(maxsize=100_000)
def outlook(stash: Pyramids, planned: tuple[int, ...], sizes_free: FreeSizes, exact: bool) -> int:
    """Judge how well `stash` can cover squares of the `planned` pips, and then be used up."""
    spare = stash.pips - sum(planned)
    if spare < 0:
        return SHORT
    if stash.pips > _MOST_SEARCHED or not (any(stash) or planned):
        return SAFE
    # The search ends as soon as it does as well as the pips alone could.
    ceiling = _best_for_pips(spare, sizes_free) if exact else SAFE
    best = SHORT if planned else STRANDED
    for after, cap in _next_outlooks(stash, planned, sizes_free, exact) if best < ceiling else ():
        if best < cap:
            best = max(best, min(outlook(*after, exact), cap))
        if best == ceiling:
            break
    return best


def _next_outlooks(
    stash: Pyramids, planned: tuple[int, ...], sizes_free: FreeSizes, exact: bool
) -> Iterator[tuple[tuple[Pyramids, tuple[int, ...], FreeSizes], int]]:
    """List how things would stand after covering one more square, and the best that allows."""
    if planned:
        for stack in stacks(planned[0], stash, exact):
            yield (stash.without(stack), planned[1:], sizes_free), SAFE
        return
    for index, (size, count) in enumerate(sizes_free):
        rest, cap = (
            (sizes_free, SAFE) if count == _COMMON else (_with_one_fewer(sizes_free, index), TIGHT)
        )
        for stack in stacks(size, stash, exact):
            yield (stash.without(stack), (), rest), cap


def _best_for_pips(pips: int, sizes_free: FreeSizes) -> int:
    """Judge so many pips as if any pyramids would do."""
    of_common, of_any = _totals(sizes_free)
    if of_common >> pips & 1:
        return SAFE
    return TIGHT if of_any >> pips & 1 else STRANDED


@lru_cache(maxsize=4096)
def _totals(sizes_free: FreeSizes) -> tuple[int, int]:
    """Return a bit for each total of pips that common squares can make, and that any can."""
    of_common = of_any = 1
    for size, count in sizes_free:
        for _ in range(_MOST_SEARCHED // size if count == _COMMON else count):
            of_any |= of_any << size
            if count == _COMMON:
                of_common |= of_common << size
    return of_common, of_any


def _with_one_fewer(sizes_free: FreeSizes, index: int) -> FreeSizes:
    size, count = sizes_free[index]
    left = ((size, count - 1),) if count > 1 else ()
    return sizes_free[:index] + left + sizes_free[index + 1 :]
