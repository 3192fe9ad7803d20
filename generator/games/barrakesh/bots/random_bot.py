"""A bot that chooses at random in steps: the kind of move, then the square, then the payment."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from math import floor
from random import Random

from generator.engine.live_game import move_of
from generator.engine.piles import pick
from generator.games.barrakesh.rules import cards
from generator.games.barrakesh.rules.cards import BIT, payment_worth
from generator.games.barrakesh.rules.content import Content, Goal, Route
from generator.games.barrakesh.rules.moves import (
    TURN,
    Choice,
    Claim,
    Draw,
    Keep,
    LookAtGoals,
    Pass,
    Take,
)
from generator.games.barrakesh.rules.pyramids import stacks
from generator.games.barrakesh.rules.view import View

_ORDERS = [*permutations((Take, Draw, LookAtGoals, Claim))]


@cache
def _takes(seat: int) -> list[Take]:
    """Make the move that takes each card once, since making a move costs more than choosing it."""
    return [Take(seat, card) for card in range(len(cards.NAMES))]


class RandomBot:
    """The bot that the planners are measured against."""

    def __init__(self, content: Content, seat: int, chance: Random) -> None:
        self._seat, self._chance, self._throw = seat, chance, chance.random
        self._draw, self._look, self._takes = Draw(seat), LookAtGoals(seat), _takes(seat)
        self._held, self._exact = content.rules.anchor_held, content.rules.exact_cover
        self._long_turns, self._fewest_kept = content.rules.has_long_turns, content.rules.goals_kept

    def choose(self, view: View) -> Choice:
        """Try the kinds of move in a random order, and make the first that is possible."""
        if offered := view.offered:
            return self._keep(view, offered)
        if self._long_turns and view.kind != TURN:
            return pick(list(view.choices()), self._chance)
        throw, row = self._throw, view.row
        for kind in _ORDERS[floor(throw() * len(_ORDERS))]:
            if kind is Take:
                if row:
                    return self._takes[row[floor(throw() * len(row))]]
            elif kind is Draw:
                if view.can_draw_blind:
                    return self._draw
            elif kind is LookAtGoals:
                if view.goals_left:
                    return self._look
            elif routes := view.claimable():
                return self._claim(view, routes[floor(throw() * len(routes))])
        return Pass(self._seat)

    def _keep(self, view: View, offered: tuple[Goal, ...]) -> Keep:
        """Keep each goal on the toss of a coin, and at the deal as many more as it must."""
        kept = tuple([goal for goal in offered if self._throw() < 0.5])
        if len(kept) < self._fewest_kept and not view.may_keep(kept):
            kept = (*kept, *[goal for goal in offered if goal not in kept])[: self._fewest_kept]
        return move_of(Keep, (self._seat, kept))

    def _claim(self, view: View, route: Route) -> Claim:
        hand, throw = view.hand, self._throw
        suits: Sequence[int] = cards.suits_for(route.suit)
        if len(suits) > 1:
            worths = cards.suit_worths(hand)
            suits = [suit for suit in suits if worths[suit] >= route.cost]
        suit = suits[floor(throw() * len(suits))]
        spare = cards.cards_of_suit(hand, suit)
        pay, paid = [], 0
        # All of the suit is known to be enough.
        while not paid or (spare and payment_worth(hand, paid, suit, self._held) < route.cost):
            pay.append(card := spare.pop(floor(throw() * len(spare))))
            paid += BIT[card]
        covers = stacks(route.pips, view.stashes[self._seat], self._exact)
        stack = covers[floor(throw() * len(covers))]
        return move_of(Claim, (self._seat, route, tuple(pay), stack, None))
