"""Bots that plan: the builder spends on towers first, and the expander keeps room to grow."""

from functools import lru_cache
from random import Random

from generator.games.colonists.bots.random_bot import Offer, RandomBot
from generator.games.colonists.bots.view import View
from generator.games.colonists.rules.cards import cheapest_payment
from generator.games.colonists.rules.content import Card, Content, Price, amount_in
from generator.games.colonists.rules.land import Spot
from generator.games.colonists.rules.moves import Build, Discover, Dome, End, Move, Settle, Upgrade

STYLES = {"builder": 1, "expander": 4}
"""With fewer free sites than this, a style buys a dome or a tile with its spare cards."""


@lru_cache(maxsize=50_000)
def _cheapest(hand: tuple[Card, ...], price: Price, content: Content) -> tuple[Card, ...]:
    return cheapest_payment(hand, price, content) or ()


@lru_cache(maxsize=50_000)
def _lacking(resources: int, price: Price, content: Content) -> tuple[int, str]:
    """Count the resources that a tower still needs, and name the element that it needs most."""
    order = content.elements.index
    gaps = [
        (max(0, amount - amount_in(resources, order(e))), e) for e, amount in price.amounts.items()
    ]
    return sum([gap for gap, _ in gaps]), max(gaps)[1]


class Planner(RandomBot):
    """Saves and trades for its next tower, and buys room when it has less than `room_wanted`."""

    def __init__(self, view: View, chance: Random, room_wanted: int) -> None:
        super().__init__(view, chance)
        self._room_wanted = room_wanted
        self._offered_in = -1

    def settle(self) -> Settle:
        """Settle where there is most room, with the colour that has most pyramids left."""
        view = self.view
        spot = max(view.empty_tiles(), key=lambda at: (self._elbow_room(at), self.chance.random()))
        return Settle(
            view.seat,
            spot,
            max(view.buildable_colours(), key=lambda c: (view.pool[c], self.chance.random())),
        )

    def free_dome(self) -> Dome:
        """Place the free dome where there is room round it."""
        return Dome(self.view.seat, self._roomiest(self.view.sites()))

    def card_to_lose(self) -> Card:
        """Choose the card that its next tower needs least."""
        view, aims = self.view, self._aims()
        resources, gives = view.content.resources(view.hand), view.content.gives
        return min(
            dict.fromkeys(view.hand), key=lambda card: self._distance(resources - gives[card], aims)
        )

    def answer(self, offer: Offer) -> Card | None:
        """Trade if that brings its own next tower nearer."""
        view, content = self.view, self.view.content
        if not (
            cards := [card for card in view.hand if offer.element in content.cards[card].shows]
        ):
            return None
        resources, aims = content.resources(view.hand), self._aims()
        distance, card = min(
            [
                (self._distance(resources + content.gives[offer.card] - content.gives[c], aims), c)
                for c in cards
            ]
        )
        return card if distance < self._distance(resources, aims) else None

    def act(self) -> Move | Offer:
        """Buy a tower if it can, or else make room, or else offer a trade, or else end the turn."""
        view, content = self.view, self.view.content
        if not view.hand:
            return End(view.seat)
        hand, resources = tuple(sorted(view.hand)), content.resources(view.hand)
        sites, colours, towers = view.sites(), view.buildable_colours(), content.towers
        # Large pyramids run out and caps do not, so a new tower comes before an upgrade.
        options = [(c, None) for c in colours if sites] + [
            (t.colour, t.at) for t in view.upgradable()
        ]
        buys = [
            (
                len(pay := _cheapest(hand, towers[colour], content)),
                at is not None,
                self.chance.random(),
                colour,
                at,
                pay,
            )
            for colour, at in options
            if towers[colour].met_by(resources)
        ]
        if buys:
            *_, colour, at, pay = min(buys)
            return (
                Upgrade(view.seat, at, colour, pay)
                if at
                else Build(view.seat, self._roomiest(sites), colour, pay)
            )
        if colours and len(sites) < self._room_wanted and (move := self._make_room(hand, sites)):
            return move
        if options and self._offered_in != view.turns_played:
            self._offered_in = view.turns_played
            price = min(
                (towers[colour] for colour, _ in options),
                key=lambda p: _lacking(resources, p, content),
            )
            spare = [
                card for card in hand if price.amounts.keys().isdisjoint(content.cards[card].shows)
            ]
            if spare:
                return Offer(self.any_of(spare), _lacking(resources, price, content)[1])
        return End(view.seat)

    def _make_room(self, hand: tuple[Card, ...], sites: list[Spot]) -> Move | None:
        view, content = self.view, self.view.content
        if (spots := view.frontier()) and (pay := _cheapest(hand, content.territory, content)):
            return Discover(view.seat, self._roomiest(spots), None, pay)
        # A dome takes up a site, so it is worth it only where it opens others.
        openings = [at for at in sites if self._elbow_room(at) > len(sites) + 1]
        if openings and view.may_buy_dome() and (pay := _cheapest(hand, content.dome, content)):
            return Dome(view.seat, self._roomiest(openings), pay)
        return None

    def _aims(self) -> list[Price]:
        view = self.view
        colours = [*view.buildable_colours(), *(tower.colour for tower in view.upgradable())]
        return [view.content.towers[colour] for colour in dict.fromkeys(colours)]

    def _distance(self, resources: int, aims: list[Price]) -> int:
        return min([_lacking(resources, price, self.view.content)[0] for price in aims], default=0)

    def _elbow_room(self, spot: Spot) -> int:
        land = self.view.land
        return len(land.room_for_building.intersection(land.around(spot)))

    def _roomiest(self, spots: list[Spot]) -> Spot:
        """Pick the better of two places, which is nearly as good as the best and much quicker."""
        return max(self.any_of(spots), self.any_of(spots), key=self._elbow_room)
