"""A bot that chooses at random in steps: the kind of move, then the place, then the payment."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from generator.engine.piles import pick
from generator.games.colonists.bots.view import View
from generator.games.colonists.rules.content import Bundle, Card, Price
from generator.games.colonists.rules.moves import (
    Build,
    Discover,
    Dome,
    End,
    Move,
    MovePawn,
    Settle,
    Upgrade,
)

T = TypeVar("T")


_MoveMakers = tuple[Callable[["RandomBot", Bundle], Move | None], ...]


class Offer(NamedTuple):
    """A card, for any card that shows an element."""

    card: Card
    element: str


class RandomBot:
    """The other bots override its choices. All of them draw whatever they are owed."""

    def __init__(self, view: View, chance: Random) -> None:
        self.view, self.chance = view, chance

    def any_of(self, options: Sequence[T]) -> T:
        """Pick one at random."""
        return options[int(self.chance.random() * len(options))]

    def settle(self) -> Settle:
        """Choose the tile and the colour of its first tower."""
        view = self.view
        return Settle(
            view.seat, self.any_of(view.empty_tiles()), self.any_of(view.buildable_colours())
        )

    def free_dome(self) -> Dome:
        """Choose where its free dome goes."""
        return Dome(self.view.seat, self.any_of(self.view.sites()))

    def card_to_lose(self) -> Card:
        """Choose a card to discard."""
        return self.any_of(self.view.hand)

    def answer(self, offer: Offer) -> Card | None:
        """Return the card that it gives for an offer, or None to refuse."""
        return None

    def act(self) -> Move | Offer:
        """Try the kinds of move in a random order, and make the first that is possible."""
        hand, throw = self.view.hand, self.chance.random
        resources = self.view.content.resources(hand) if hand else 0
        kinds = list(self._EVERY_KIND if resources else self._FREE_KINDS)
        while True:
            if move := kinds.pop(int(throw() * len(kinds)))(self, resources):
                return move

    def _end_turn(self, _resources: Bundle) -> End:
        return End(self.view.seat)

    def _move_pawn(self, _resources: Bundle) -> MovePawn | None:
        steps = self.view.pawn_steps()
        return MovePawn(self.view.seat, self.any_of(steps)) if steps else None

    def _build(self, resources: Bundle) -> Build | None:
        view, prices = self.view, self.view.content.towers
        colours = [
            colour for colour in view.buildable_colours() if prices[colour].met_by(resources)
        ]
        if not colours or not (sites := view.sites()):
            return None
        colour = self.any_of(colours)
        return Build(view.seat, self.any_of(sites), colour, self._pay(prices[colour]))

    def _upgrade(self, resources: Bundle) -> Upgrade | None:
        view, prices = self.view, self.view.content.towers
        towers = [tower for tower in view.upgradable() if prices[tower.colour].met_by(resources)]
        if not towers:
            return None
        tower = self.any_of(towers)
        return Upgrade(view.seat, tower.at, tower.colour, self._pay(prices[tower.colour]))

    def _buy_dome(self, _resources: Bundle) -> Dome | None:
        view = self.view
        if (
            view.may_buy_dome()
            and (pay := self._pay(view.content.dome))
            and (sites := view.sites())
        ):
            return Dome(view.seat, self.any_of(sites), pay)
        return None

    def _discover(self, resources: Bundle) -> Discover | None:
        view, price = self.view, self.view.content.territory
        if price.met_by(resources) and (spots := view.frontier()) and (pay := self._pay(price)):
            return Discover(view.seat, self.any_of(spots), None, pay)
        return None

    _FREE_KINDS: "_MoveMakers" = (_end_turn, _move_pawn)
    _EVERY_KIND: "_MoveMakers" = (*_FREE_KINDS, _build, _upgrade, _buy_dome, _discover)

    def _pay(self, price: Price) -> tuple[Card, ...]:
        """Pick cards at random until they are enough, or none if that takes too many."""
        spare, gives = self.view.hand.copy(), self.view.content.gives
        pay: list[Card] = []
        total = 0
        while spare and price.allows(len(pay) + 1):
            pay.append(pick(spare, self.chance))
            total += gives[pay[-1]]
            if price.met_by(total):
                return tuple(pay)
        return ()
