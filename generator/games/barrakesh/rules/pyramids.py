"""Stacks of pyramids, and which squares a stash can cover (B6)."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from generator.source.names import listed

SIZES = ("small", "medium", "large")


class Pyramids(NamedTuple):
    """So many of each size: a stack, or what is left of a stash."""

    small: int = 0
    medium: int = 0
    large: int = 0

    @property
    def pips(self) -> int:
        return self.small + 2 * self.medium + 3 * self.large

    def holds(self, other: "Pyramids") -> bool:
        """Say whether these include the `other` pyramids."""
        return self[0] >= other[0] and self[1] >= other[1] and self[2] >= other[2]

    @lru_cache(maxsize=8192)  # noqa: B019 (Bots weigh the same few stacks again and again.)
    def without(self, other: "Pyramids") -> "Pyramids":
        """Return what is left once the `other` pyramids are taken out."""
        return Pyramids(self[0] - other[0], self[1] - other[1], self[2] - other[2])

    def pips_bottom_up(self) -> list[int]:
        """List each pyramid's pips as they are stacked, with the smaller on top."""
        return [pips for pips in (3, 2, 1) for _ in range(self[pips - 1])]

    def bottom_up(self) -> list[str]:
        """List each pyramid's size as they are stacked."""
        return [SIZES[pips - 1] for pips in self.pips_bottom_up()]

    def __str__(self) -> str:
        return _in_words(self)


@lru_cache(maxsize=1024)
def _in_words(stack: Pyramids) -> str:
    """Name the pyramids once, since every score of a playtest names those that are left."""
    return listed(f"{count} {size}" for size, count in zip(SIZES, stack, strict=True) if count)


@cache
def full_stash(trios: int) -> Pyramids:
    """Return what a player starts with: so many of each size."""
    return Pyramids(trios, trios, trios)


def covers(stack: Pyramids, pips: int, exact: bool) -> bool:
    """B6: say whether the pips are exact or, if that is not required, enough with none to spare."""
    smallest = 1 if stack.small else 2 if stack.medium else 3
    return 0 <= stack.pips - pips < (1 if exact else smallest)


@lru_cache(maxsize=16384)
def stacks(pips: int, stash: Pyramids, exact: bool) -> tuple[Pyramids, ...]:
    """List every stack out of `stash` that covers a square, those with large pyramids first."""
    return tuple(_each_stack(pips, stash, exact))


def _each_stack(pips: int, stash: Pyramids, exact: bool) -> Iterator[Pyramids]:
    for large in range(min(stash.large, (pips + 2) // 3), -1, -1):
        for medium in range(min(stash.medium, max(0, pips - 3 * large + 1) // 2), -1, -1):
            stack = Pyramids(max(0, pips - 3 * large - 2 * medium), medium, large)
            if stack.small > stash.small:
                break
            if covers(stack, pips, exact):
                yield stack


@lru_cache(maxsize=16384)
def coverable(sizes: frozenset[int], stash: Pyramids, exact: bool) -> frozenset[int]:
    """Return those of the `sizes` of square, in pips, that some stack out of `stash` covers."""
    return frozenset(pips for pips in sizes if next(_each_stack(pips, stash, exact), None))


class _Spending:
    """Every way to have spent pyramids from a stash, after each of some squares.

    Each way is one bit of a number, so that a stack moves them all in one shift.
    """

    def __init__(self, stash: Pyramids, squares: Iterable[int], exact: bool) -> None:
        # The radix leaves room for an overdraft, which the mask then drops.
        self.radix = 2 * max(stash) + 1
        row = (2 << stash.small) - 1
        layer = sum(row << self.bit((0, medium, 0)) for medium in range(stash.medium + 1))
        mask = sum(layer << self.bit((0, 0, large)) for large in range(stash.large + 1))
        self.after = [1]
        for pips in squares:
            spent = 0
            for stack in stacks(pips, stash, exact):
                spent |= self.after[-1] << self.bit(stack)
            self.after.append(spent & mask)

    def bit(self, spent: tuple[int, int, int]) -> int:
        return spent[0] + self.radix * (spent[1] + self.radix * spent[2])

    def totals(self) -> Iterator[Pyramids]:
        for one in re.finditer("1", f"{self.after[-1]:b}"[::-1]):
            rest, small = divmod(one.start(), self.radix)
            yield Pyramids(small, rest % self.radix, rest // self.radix)


def stacking(squares: list[int], used: Pyramids, exact: bool) -> list[Pyramids]:
    """Find stacks for squares of these pips that use just `used`; failing that, any that cover."""
    possible = min(used) >= 0 and sum(squares) <= used.pips
    ways = _Spending(used, squares, exact) if possible else None
    if not (ways and ways.after[-1] >> ways.bit(used) & 1):
        return [stacks(pips, Pyramids(1, 1, pips), True)[0] for pips in squares]
    chosen: list[Pyramids] = []
    for pips, before in zip(squares[::-1], ways.after[-2::-1], strict=True):
        options = stacks(pips, used, exact)
        chosen.append(next(s for s in options if before >> ways.bit(used.without(s)) & 1))
        used = used.without(chosen[-1])
    return chosen[::-1]


def possible_leftovers(squares: Iterable[int], stash: Pyramids, exact: bool) -> list[Pyramids]:
    """List what a stash can have left after covering squares of these pips, most pips first."""
    left = map(stash.without, _Spending(stash, squares, exact).totals())
    return sorted(left, key=lambda pyramids: -pyramids.pips)
