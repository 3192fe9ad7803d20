"""Stacks of pyramids, and which squares a stash can cover (B6)."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from generator.games.barrakesh.schema import Rules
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
        return self[0] >= other[0] and self[1] >= other[1] and self[2] >= other[2]

    def without(self, other: "Pyramids") -> "Pyramids":
        return Pyramids(self[0] - other[0], self[1] - other[1], self[2] - other[2])

    def pips_bottom_up(self) -> list[int]:
        """Each pyramid's pips as they are stacked, with the smaller on top."""
        return [pips for pips in (3, 2, 1) for _ in range(self[pips - 1])]

    def bottom_up(self) -> list[str]:
        return [SIZES[pips - 1] for pips in self.pips_bottom_up()]

    def __str__(self) -> str:
        return listed(f"{count} {size}" for size, count in zip(SIZES, self, strict=True) if count)


def full_stash(rules: Rules) -> Pyramids:
    return Pyramids(rules.trios, rules.trios, rules.trios)


def covers(stack: Pyramids, pips: int, exact: bool) -> bool:
    """The pips are exact; or, where that is not required, enough with no pyramid to spare."""
    smallest = 1 if stack.small else 2 if stack.medium else 3
    return 0 <= stack.pips - pips < (1 if exact else smallest)


@lru_cache(maxsize=16384)
def stacks(pips: int, stash: Pyramids, exact: bool) -> tuple[Pyramids, ...]:
    """Every stack out of `stash` that covers a square, those with large pyramids first."""
    found = []
    for large in range(min(stash.large, (pips + 2) // 3), -1, -1):
        for medium in range(min(stash.medium, max(0, pips - 3 * large + 1) // 2), -1, -1):
            stack = Pyramids(max(0, pips - 3 * large - 2 * medium), medium, large)
            if stack.small <= stash.small and covers(stack, pips, exact):
                found.append(stack)
    return tuple(found)


@lru_cache(maxsize=16384)
def coverable(stash: Pyramids, exact: bool) -> int:
    """A bit for each number of pips that `stash` can cover."""
    return sum(1 << pips for pips in range(1, stash.pips + 1) if stacks(pips, stash, exact))


def stacking(squares: list[int], used: Pyramids, exact: bool) -> list[Pyramids]:
    """Stacks for squares of these pips that use just `used`; if none do, any that cover them."""
    # Every way to reach each remainder is as good as another, so only one is kept.
    ways: dict[Pyramids, list[Pyramids]] = {used: []}
    for pips in squares:
        ways = {
            left.without(stack): [*way, stack]
            for left, way in ways.items()
            for stack in stacks(pips, left, exact)
        }
    return ways.get(Pyramids()) or [stacks(pips, Pyramids(1, 1, pips), True)[0] for pips in squares]


def possible_leftovers(squares: Iterable[int], rules: Rules) -> list[Pyramids]:
    """What one stash can have left after covering squares of these pips, most pips first."""
    stash = full_stash(rules)
    # Each way to have spent pyramids is one bit, so that a stack moves them all in one shift.
    # The radix leaves room for an overdraft, which the mask then drops.
    radix = 2 * rules.trios + 1
    counts = range(rules.trios + 1)

    def bit(small: int, medium: int, large: int) -> int:
        return small + radix * (medium + radix * large)

    row = (1 << len(counts)) - 1
    mask = sum(row << bit(0, medium, large) for medium in counts for large in counts)
    spent = 1
    for pips in squares:
        before, spent = spent, 0
        for stack in stacks(pips, stash, rules.exact_cover):
            spent |= before << bit(*stack)
        spent &= mask
    digits = f"{spent:b}"[::-1]
    left = [
        stash.without(Pyramids(place % radix, place // radix % radix, place // radix**2))
        for place, digit in enumerate(digits)
        if digit == "1"
    ]
    return sorted(left, key=lambda pyramids: -pyramids.pips)
