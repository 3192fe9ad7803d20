"""A bot that chooses at random in steps: the kind of move, then the place, then the payment."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import TypeVar

from generator.engine.piles import pick
from generator.games.colonists.rules.content import Bundle, Card, Price
from generator.games.colonists.rules.moves import (
    ACTING,
    DISCARDING,
    DOMING,
    OWED,
    ROLLING,
    SETTLING,
    BankTrade,
    Build,
    Choice,
    Decline,
    Discard,
    Discover,
    Dome,
    Draw,
    End,
    MovePawn,
    Offer,
    Roll,
    Settle,
    Upgrade,
)
from generator.games.colonists.rules.view import View

T = TypeVar("T")


_MoveMakers = tuple[Callable[["RandomBot", Bundle], Choice | None], ...]


@lru_cache(maxsize=256)
def _blind_draw(seat: int, cards: int) -> Draw:
    return Draw(seat, (None,) * cards)


class RandomBot:
    """The other bots override its choices. All of them draw whatever they are owed."""

    view: View
    """The one that it was last given."""

    def __init__(self, seat: int, chance: Random) -> None:
        self.seat, self.chance = seat, chance
        self._roll, self._end = Roll(seat), End(seat)

    def choose(self, view: View) -> Choice:
        """Answer whichever decision it is asked."""
        self.view, kind = view, view.kind
        if kind == ACTING:
            return self.act()
        if kind == OWED and not view.can_discard():
            return _blind_draw(self.seat, view.can_draw())
        if kind == ROLLING:
            return self._roll
        if kind in (OWED, DISCARDING):
            return Discard(self.seat, (self.card_to_lose(),))
        if kind == SETTLING:
            return self.settle()
        if kind == DOMING:
            return self.free_dome()
        assert view.offer is not None
        return self.answer(view.offer)

    def any_of(self, options: Sequence[T]) -> T:
        """Pick one at random."""
        return options[int(self.chance.random() * len(options))]

    def settle(self) -> Settle:
        """Choose the tile and the colour of its first tower."""
        view = self.view
        return Settle(
            self.seat, self.any_of(view.empty_tiles()), self.any_of(view.buildable_colours())
        )

    def free_dome(self) -> Dome:
        """Choose where its free dome goes."""
        return Dome(self.seat, self.any_of(self.view.sites()))

    def card_to_lose(self) -> Card:
        """Choose a card to discard."""
        return self.any_of(self.view.hand)

    def answer(self, offer: Offer) -> Choice:
        """Refuse every offer."""
        return Decline(self.seat)

    def act(self) -> Choice:
        """Try the kinds of move in a random order, and make the first that is possible."""
        hand, throw = self.view.hand, self.chance.random
        resources = self.view.content.resources(hand) if hand else 0
        kinds = list(self._EVERY_KIND if resources else self._FREE_KINDS)
        if resources and self.view.bank_trade:
            kinds.append(RandomBot._trade_with_bank)
        while True:
            if move := kinds.pop(int(throw() * len(kinds)))(self, resources):
                return move

    def _end_turn(self, _resources: Bundle) -> End:
        return self._end

    def _move_pawn(self, _resources: Bundle) -> MovePawn | None:
        steps = self.view.pawn_steps()
        return MovePawn(self.seat, self.any_of(steps)) if steps else None

    def _build(self, resources: Bundle) -> Build | None:
        view, prices = self.view, self.view.content.towers
        colours = [
            colour for colour in view.buildable_colours() if prices[colour].met_by(resources)
        ]
        if not colours or not (sites := view.sites()):
            return None
        colour = self.any_of(colours)
        return Build(self.seat, self.any_of(sites), colour, self._pay(prices[colour]))

    def _upgrade(self, resources: Bundle) -> Upgrade | None:
        view, prices = self.view, self.view.content.towers
        towers = [tower for tower in view.upgradable() if prices[tower.colour].met_by(resources)]
        if not towers:
            return None
        tower = self.any_of(towers)
        return Upgrade(self.seat, tower.at, tower.colour, self._pay(prices[tower.colour]))

    def _buy_dome(self, _resources: Bundle) -> Dome | None:
        view = self.view
        if (
            view.may_buy_dome()
            and (pay := self._pay(view.content.dome))
            and (sites := view.sites())
        ):
            return Dome(self.seat, self.any_of(sites), pay)
        return None

    def _discover(self, resources: Bundle) -> Discover | None:
        view, price = self.view, self.view.content.territory
        if price.met_by(resources) and (spots := view.frontier()) and (pay := self._pay(price)):
            return Discover(self.seat, self.any_of(spots), None, pay)
        return None

    def _trade_with_bank(self, _resources: Bundle) -> BankTrade | None:
        spare, price = self.view.hand.copy(), self.view.bank_trade or 0
        if len(spare) < price:
            return None
        return BankTrade(self.seat, tuple(pick(spare, self.chance) for _ in range(price)))

    _FREE_KINDS: "_MoveMakers" = (_end_turn, _move_pawn)
    _EVERY_KIND: "_MoveMakers" = (*_FREE_KINDS, _build, _upgrade, _buy_dome, _discover)

    def _pay(self, price: Price) -> tuple[Card, ...]:
        """Pick cards at random until they are enough, or none if that takes too many."""
        spare, gives = self.view.hand.copy(), self.view.content.gives
        pay: list[Card] = []
        total = 0
        for _ in range(min(len(spare), price.max_cards or len(spare))):
            pay.append(pick(spare, self.chance))
            total += gives[pay[-1]]
            if price.met_by(total):
                return tuple(pay)
        return ()
