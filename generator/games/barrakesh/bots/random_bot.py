"""A bot that chooses at random in steps: the kind of move, then the square, then the payment."""

from collections.abc import Sequence
from random import Random
from typing import Protocol

from generator.engine.piles import pick
from generator.games.barrakesh.bots.view import View
from generator.games.barrakesh.rules import cards
from generator.games.barrakesh.rules.content import Content, Goal, Route
from generator.games.barrakesh.rules.moves import Claim, Draw, Move, Pass, Take
from generator.games.barrakesh.rules.pyramids import stacks


class Bot(Protocol):
    """What chooses a seat's moves."""

    def keep(self, view: View | None, offered: list[Goal]) -> Sequence[Goal]:
        """Choose among drawn goals. At the deal there is no view yet, and one must be kept."""

    def move(self, view: View) -> Move | None:
        """Choose a move. None asks to draw goals, which are then shown to `keep`."""


class RandomBot:
    """The bot that the planners are measured against."""

    def __init__(self, content: Content, chance: Random) -> None:
        self._chance = chance
        self._held, self._exact = content.rules.anchor_held, content.rules.exact_cover

    def keep(self, view: View | None, offered: list[Goal]) -> Sequence[Goal]:
        """Keep each goal on the toss of a coin, and at the deal at least one."""
        kept = [goal for goal in offered if self._chance.random() < 0.5]
        return kept if kept or view else offered[:1]

    def move(self, view: View) -> Move | None:
        """Try the kinds of move in a random order, and make the first that is possible."""
        throw = self._chance.random
        kinds = ["take", "draw", "goals", "claim"]
        while kinds:
            kind = kinds.pop(int(throw() * len(kinds)))
            if kind == "take" and view.row:
                return Take(view.seat, view.row[int(throw() * len(view.row))])
            if kind == "draw" and view.can_draw_blind:
                return Draw(view.seat)
            if kind == "goals" and view.goals_left:
                return None
            if kind == "claim" and (routes := view.claimable()):
                return self._claim(view, routes[int(throw() * len(routes))])
        return Pass(view.seat)

    def _claim(self, view: View, route: Route) -> Claim:
        hand, chance = view.hand, self._chance
        worths = cards.suit_worths(hand)
        suit = pick([s for s in cards.suits_for(route.suit) if worths[s] >= route.cost], chance)
        spare = cards.cards_of_suit(hand, suit)
        pay, paid = [], 0
        while cards.payment_worth(hand, paid, suit, self._held) < route.cost:
            pay.append(pick(spare, chance))
            paid += cards.BIT[pay[-1]]
        covers = stacks(route.pips, view.stashes[view.seat], self._exact)
        return Claim(view.seat, route, tuple(pay), covers[int(chance.random() * len(covers))])
