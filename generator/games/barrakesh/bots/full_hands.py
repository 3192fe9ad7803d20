"""Drawing and discarding at a hand limit, where a card must be better than one that is held."""

from collections.abc import Iterable

from generator.games.barrakesh.rules import cards
from generator.games.barrakesh.rules.cards import BIT, Card, Hand
from generator.games.barrakesh.rules.content import Route
from generator.games.barrakesh.rules.suits import SUITS

# The anchor that a face card can expect, while the hand has room for one.
_LIKELY_ANCHOR = 4
# What a point counts for by itself, where a square that can be paid for counts for 1.
_POINT = 0.002
# A face-up card must add more than this, or an unseen one is the better chance.
_WORTH_TAKING = 0.05


class FullHand:
    """Judges hands of at most `limit` cards by how near they are to paying for `wanted` squares."""

    def __init__(self, wanted: Iterable[Route], limit: int) -> None:
        self._limit = limit
        self._costs: list[set[int]] = [set() for _ in SUITS]
        for route in wanted:
            for suit in cards.suits_for(route.suit):
                self._costs[suit].add(route.cost)

    def worst_card(self, hand: Hand) -> Card:
        """Choose the card that would be missed least."""
        return max(cards.cards_in(hand), key=lambda card: self._promise(hand - BIT[card]))

    def card_worth_taking(self, hand: Hand, row: Iterable[Card]) -> Card | None:
        """Choose the face-up card that would leave the best hand, if any would add enough."""
        best, most = None, self._promise(self._within_limit(hand)) + _WORTH_TAKING
        for card in row:
            if (promise := self._promise(self._within_limit(hand + BIT[card]))) > most:
                best, most = card, promise
        return best

    def _within_limit(self, hand: Hand) -> Hand:
        while cards.size_of(hand) > self._limit:
            hand -= BIT[self.worst_card(hand)]
        return hand

    def _promise(self, hand: Hand) -> float:
        jokers, nearness, points = cards.jokers_in(hand), [], 0
        for suit, costs in enumerate(self._costs):
            own = cards.in_suit(hand, suit)
            has_room = own and own.bit_count() + jokers < self._limit
            anchor = cards.anchor_in(own) or (_LIKELY_ANCHOR if has_room else 0)
            points += (worth := cards.worth(own, jokers, anchor))
            nearness.append(min(1, worth / min(costs)) if costs else 0)
        # The nearest suit counts for most, or a small hand would stay spread over them all.
        ranked = enumerate(sorted(nearness, reverse=True))
        return sum(near / 3**rank for rank, near in ranked) + _POINT * points
