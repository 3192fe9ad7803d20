"""A bot that chooses at random in steps: the kind of move, then the place, then the payment."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

from generator.games.colonists.content import Card, Price
from generator.games.colonists.moves import Build, Discover, Dome, End, Move, Settle, Upgrade, Walk
from generator.games.piles import pick
from generator.playtest.colonists.view import View

T = TypeVar("T")


class Offer(NamedTuple):
    """A card, for any card that shows an element."""

    card: Card
    element: str


class RandomBot:
    """The other bots override its choices. All of them draw whatever they are owed."""

    def __init__(self, view: View, chance: Random) -> None:
        self.view, self.chance = view, chance

    def any_of(self, options: Sequence[T]) -> T:
        return options[int(self.chance.random() * len(options))]

    def settle(self) -> Settle:
        view = self.view
        return Settle(
            view.seat, self.any_of(view.empty_tiles()), self.any_of(view.buildable_colours())
        )

    def free_dome(self) -> Dome:
        return Dome(self.view.seat, self.any_of(self.view.sites()))

    def card_to_lose(self) -> Card:
        return self.any_of(self.view.hand)

    def answer(self, offer: Offer) -> Card | None:
        """The card that it gives for an offer, if it takes it."""
        return None

    def act(self) -> Move | Offer:
        view, throw = self.view, self.chance.random
        seat, content = view.seat, view.content
        resources = content.resources(view.hand)
        kinds = [0, 1, 2, 3, 4, 5] if resources else [0, 1]
        while kind := kinds.pop(int(throw() * len(kinds))):
            if kind == 1:
                if steps := view.steps():
                    return Walk(seat, self.any_of(steps))
            elif kind == 2:
                colours = [
                    c for c in view.buildable_colours() if content.towers[c].met_by(resources)
                ]
                if colours and (sites := view.sites()):
                    colour = self.any_of(colours)
                    return Build(
                        seat, self.any_of(sites), colour, self._pay(content.towers[colour])
                    )
            elif kind == 3:
                if towers := [
                    t for t in view.upgradable() if content.towers[t.colour].met_by(resources)
                ]:
                    tower = self.any_of(towers)
                    return Upgrade(
                        seat, tower.at, tower.colour, self._pay(content.towers[tower.colour])
                    )
            elif kind == 4:
                if (
                    view.may_buy_dome()
                    and (pay := self._pay(content.dome))
                    and (sites := view.sites())
                ):
                    return Dome(seat, self.any_of(sites), pay)
            elif (
                content.territory.met_by(resources)
                and (spots := view.frontier())
                and (pay := self._pay(content.territory))
            ):
                return Discover(seat, self.any_of(spots), None, pay)
        return End(seat)

    def _pay(self, price: Price) -> tuple[Card, ...]:
        """Cards at random until they are enough, or none if that takes too many."""
        spare, gives = self.view.hand.copy(), self.view.content.gives
        pay: list[Card] = []
        total = 0
        while spare and len(pay) != price.max_cards:
            pay.append(pick(spare, self.chance))
            total += gives[pay[-1]]
            if price.met_by(total):
                return tuple(pay)
        return ()
