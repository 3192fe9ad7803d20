"""Chance that brings two versions of a pack the same cards and dice, however play differs.

One stream of numbers would not: a bot that stops to break a tie would shift every later draw, and
another order of the deck would give the same number another meaning.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import zip_longest
from random import Random
from typing import NamedTuple, TypeVar, cast

T = TypeVar("T")
Lot = tuple[Hashable, int] | None
"""A thing and which copy of it, counted from 0; or None, where only the other version has one."""

_BITS = 64
# Knuth's linear congruential generator, since seeding a Random for each draw is slow.
_MULTIPLIER, _INCREMENT = 6364136223846793005, 1442695040888963407


class SharedDeal(NamedTuple):
    """How one version's things stand for the other's."""

    lots: Mapping[str, Sequence[Lot]] = {}
    """For each pile, all that it may hold. What stands at one index in both versions is alike."""
    purposes: Mapping[str, str] = {}
    """The other version's name for a purpose, such as the die of a renamed colour."""


class SharedChance(Random):
    """Has a stream for each purpose. Its own numbers are left to the bots."""

    def __init__(self, seed: str, deal: SharedDeal) -> None:
        super().__init__(seed)
        self._seed, self._deal = seed, deal
        self._streams: dict[str, Random] = {}

    def stream(self, purpose: str) -> Random:
        """Return the numbers that are kept for one purpose."""
        if purpose not in self._streams:
            shared = self._deal.purposes.get(purpose, purpose)
            self._streams[purpose] = Random(f"{self._seed}/{shared}")
        return self._streams[purpose]

    def draw(self, pile: str, items: list[T]) -> T:
        """Take one of `items`, each as likely as any other.

        Both versions try the same lots in turn, until one is still in their pile. So they draw
        alike unless one comes first upon something that the other lacks.
        """
        stream = self.stream(pile)
        if (lots := self._deal.lots.get(pile)) is None:
            return items.pop(int(stream.random() * len(items)))
        if not items:
            raise IndexError("the pile is empty")
        number = stream.getrandbits(_BITS)
        while True:
            if lot := lots[number * len(lots) >> _BITS]:
                thing = cast(T, lot[0])
                if lot[1] < items.count(thing):
                    items.remove(thing)
                    return thing
            number = (number * _MULTIPLIER + _INCREMENT) % (1 << _BITS)


def chance_for(purpose: str, chance: Random) -> Random:
    """Return the numbers to use for a purpose. Outside a comparison, all have the same."""
    return chance.stream(purpose) if type(chance) is SharedChance else chance


def lots_of(
    old: Iterable[Hashable], new: Iterable[Hashable], became: Mapping[Hashable, Hashable]
) -> tuple[list[Lot], list[Lot]]:
    """Line up two versions of a pile. What was added takes the place of what was removed."""
    before, after = _copies(old), dict.fromkeys(_copies(new))
    pairs: list[tuple[Lot, Lot]] = []
    gone = []
    for thing, copy in before:
        if thing in became and (now := (became[thing], copy)) in after:
            pairs.append(((thing, copy), now))
            del after[now]
        else:
            gone.append((thing, copy))
    pairs += zip_longest(gone, after)
    return [was for was, _ in pairs], [now for _, now in pairs]


def _copies(things: Iterable[Hashable]) -> list[tuple[Hashable, int]]:
    return [(thing, copy) for thing, count in Counter(things).items() for copy in range(count)]
