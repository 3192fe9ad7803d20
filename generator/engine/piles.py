"""A face-down pile and its discards."""

from collections.abc import Sequence
from math import floor
from random import Random
from typing import Generic, TypeVar

from generator.engine.shared_chance import SharedChance

T = TypeVar("T")
CARDS = "cards"


def pick(items: list[T], chance: Random) -> T:
    """Take one at random out of a list whose order means nothing."""
    index = floor(chance.random() * len(items))
    item, items[index] = items[index], items[-1]
    del items[-1]
    return item


def deal_from(pile: str, items: list[T], chance: Random) -> T:
    """Do as `pick` does, for a pile that both sides of a comparison are to draw from alike."""
    return chance.draw(pile, items) if type(chance) is SharedChance else pick(items, chance)


class Pile(Generic[T]):
    """The deck has no order: which card is on top is decided only when one is drawn."""

    __slots__ = ("deck", "discards")

    def __init__(self, cards: Sequence[T]) -> None:
        self.deck = list(cards)
        self.discards: list[T] = []

    def __len__(self) -> int:
        return len(self.deck) + len(self.discards)

    def first_missing(self, cards: Sequence[T], spent: Sequence[T] = ()) -> T | None:
        """Find the first of `cards` that could not be drawn in turn, once `spent` are discarded."""
        deck, discards = self.deck.copy(), [*self.discards, *spent]
        for card in cards:
            if not deck:
                deck, discards = discards, []
            if card not in deck:
                return card
            deck.remove(card)
        return None

    def take(self, cards: Sequence[T]) -> None:
        """Draw these very cards, which `first_missing` must have passed."""
        for card in cards:
            self._ready().remove(card)

    def draw(self, chance: Random) -> T:
        """Draw a card at random."""
        deck = self.deck or self._ready()
        if type(chance) is SharedChance:
            return chance.draw(CARDS, deck)
        # This is `pick`, spelt out since most moves draw a card and a call is most of its cost.
        index = floor(chance.random() * len(deck))
        card, deck[index] = deck[index], deck[-1]
        del deck[-1]
        return card

    def draw_many(self, count: int, chance: Random) -> list[T]:
        """Draw cards at random, one after another."""
        drawn: list[T] = []
        while len(drawn) < count:
            drawn.append(self.draw(chance))
        return drawn

    def _ready(self) -> list[T]:
        """Return the deck. Discards are reshuffled only when a card is needed and it is empty."""
        if not self.deck:
            self.deck, self.discards = self.discards, []
        return self.deck


def require_chance(chance: Random | None) -> Random:
    """Return the source of chance that a move with something left undecided must come with."""
    assert chance is not None, "a move that leaves something to chance needs a Random"
    return chance
