"""Bots that plan: the builder saves every card for towers, and the expander spreads out."""

from functools import lru_cache

from generator.games.colonists.bots.random_bot import RandomBot
from generator.games.colonists.rules.cards import thrifty_payment
from generator.games.colonists.rules.content import Card, Content, Price, amount_in
from generator.games.colonists.rules.land import Spot
from generator.games.colonists.rules.moves import (
    Accept,
    BankTrade,
    Build,
    Choice,
    Decline,
    Discover,
    Dome,
    Offer,
    Settle,
    Upgrade,
)

# A first tower and its dome already reach about a dozen, so a small number would never be lacking.
_SITES_WANTED = 18

_Buy = tuple[str, Spot | None, tuple[Card, ...]]
"""A tower's colour, its place if it is to be upgraded, and the cards that pay."""


@lru_cache(maxsize=50_000)
def _cheapest(hand: tuple[Card, ...], price: Price, content: Content) -> tuple[Card, ...]:
    return thrifty_payment(hand, price, content) or ()


@lru_cache(maxsize=50_000)
def _lacking(resources: int, price: Price, content: Content) -> tuple[int, str]:
    """Count the resources that a tower still needs, and name the element that it needs most."""
    lacking, most = 0, (0, "")
    for element, amount in price.amounts.items():
        gap = max(0, amount - amount_in(resources, content.elements.index(element)))
        lacking, most = lacking + gap, max(most, (gap, element))
    if content.has_wilds:
        lacking = max(0, lacking - content.wild_in(resources))
    return lacking, most[1]


class Builder(RandomBot):
    """Saves and trades for its next tower, and buys room only when it has none."""

    def settle(self) -> Settle:
        """Settle where there is most room, with the colour that has most pyramids left."""
        view = self.view
        spot = max(view.empty_tiles(), key=lambda at: (self._elbow_room(at), self.chance.random()))
        return Settle(
            self.seat,
            spot,
            max(view.buildable_colours(), key=lambda c: (view.pool[c], self.chance.random())),
        )

    def free_dome(self) -> Dome:
        """Place the free dome where there is room round it."""
        return Dome(self.seat, self._roomiest(self.view.sites()))

    def card_to_lose(self) -> Card:
        """Choose the card that its next tower needs least."""
        view, aims = self.view, self._aims()
        resources, gives = view.content.resources(view.hand), view.content.gives
        cards = list(dict.fromkeys(view.hand))
        if view.content.has_wilds:
            cards.sort(key=lambda card: view.content.cards[card].wild)
        return min(cards, key=lambda card: self._distance(resources - gives[card], aims))

    def answer(self, offer: Offer) -> Choice:
        """Trade if that brings its own next tower nearer, or gains cards and leaves it as near."""
        view, content = self.view, self.view.content
        # After its last turn, a trade could help only a rival.
        if not (answers := view.acceptances()) or (view.is_last_round and self.seat < view.turn):
            return Decline(self.seat)
        resources, aims = content.resources(view.hand), self._aims()
        with_offer = resources + content.resources(offer.give)

        def distance_after(answer: Accept) -> int:
            given = offer.get if answer.card is None else (answer.card,)
            return self._distance(with_offer - content.resources(given), aims)

        best = min(answers, key=distance_after)
        nearer = self._distance(resources, aims) - distance_after(best)
        gains = len(offer.give) > (1 if offer.showing else len(offer.get))
        return best if nearer > 0 or (nearer == 0 and gains) else Decline(self.seat)

    def act(self) -> Choice:
        """Buy a tower if it can, or else make room, or else trade, or else end the turn."""
        view, content = self.view, self.view.content
        if not view.hand:
            return self._end
        hand, resources = tuple(sorted(view.hand)), content.resources(view.hand)
        sites, colours, towers = view.sites(), view.buildable_colours(), content.towers
        options = [(c, None) for c in colours if sites] + [
            (t.colour, t.at) for t in view.upgradable()
        ]
        buys = [
            (colour, at, _cheapest(hand, towers[colour], content))
            for colour, at in options
            if towers[colour].met_by(resources)
        ]
        if buys:
            if content.has_wilds:
                # Wild cards go last, since they will fit whatever is left.
                plain = [buy for buy in buys if not content.wild_in(content.resources(buy[2]))]
                buys = plain or buys
            colour, at, pay = min(buys, key=self._rank)
            return (
                Upgrade(self.seat, at, colour, pay)
                if at
                else Build(self.seat, self._roomiest(sites), colour, pay)
            )
        if colours and not sites and (move := self._make_room(hand, sites)):
            return move
        if not options:
            return self._end
        price = min(
            (towers[colour] for colour, _ in options), key=lambda p: _lacking(resources, p, content)
        )
        spare = [
            card
            for card in hand
            if price.amounts.keys().isdisjoint((kind := content.cards[card]).shows)
            and not kind.wild
        ]
        if spare and not view.offers_made:
            element = _lacking(resources, price, content)[1]
            return Offer(self.seat, (self.any_of(spare),), showing=element)
        return self._with_leftovers(hand, sites) or self._end

    def _rank(self, buy: _Buy) -> tuple[float, ...]:
        """Put the cheapest first. Large pyramids run out, so a new tower breaks a tie."""
        _, upgrade_at, pay = buy
        return len(pay), upgrade_at is not None, self.chance.random()

    def _with_leftovers(self, hand: tuple[Card, ...], sites: list[Spot]) -> Choice | None:
        """Pay the bank with cards that its next tower does not need, if there are enough."""
        view = self.view
        if not (price := view.bank_trade) or len(hand) < price:
            return None
        spare = self._spare(hand)
        if len(spare) >= price:
            return BankTrade(self.seat, tuple(spare[:price]))
        return None

    def _spare(self, hand: tuple[Card, ...]) -> list[Card]:
        """List cards, none of them wild, without all of which its next tower is as near."""
        content, aims = self.view.content, self._aims()
        resources, spare = content.resources(hand), []
        distance = self._distance(resources, aims)
        for card in hand:
            without = resources - content.gives[card]
            if not content.cards[card].wild and self._distance(without, aims) == distance:
                resources = without
                spare.append(card)
        return spare

    def _make_room(self, cards: tuple[Card, ...], sites: list[Spot]) -> Discover | Dome | None:
        view, content = self.view, self.view.content
        if (pay := _cheapest(cards, content.territory, content)) and (spots := view.frontier()):
            return Discover(self.seat, self._roomiest(spots), None, pay)
        if view.may_buy_dome() and (pay := _cheapest(cards, content.dome, content)):
            # A dome takes up a site, so it is worth it only where it opens others.
            near, free = view.land.around, view.land.room_for_building.difference(sites)
            opened = {at: len(free.intersection(near(at)) & view.land.tiles.keys()) for at in sites}
            if max(opened.values(), default=0) > 1:
                return Dome(self.seat, max(opened, key=opened.__getitem__), pay)
        return None

    def _aims(self) -> list[Price]:
        view = self.view
        colours = [*view.buildable_colours(), *(tower.colour for tower in view.upgradable())]
        return [view.content.towers[colour] for colour in dict.fromkeys(colours)]

    def _distance(self, resources: int, aims: list[Price]) -> int:
        content = self.view.content
        return min([_lacking(resources, price, content)[0] for price in aims], default=0)

    def _elbow_room(self, spot: Spot) -> int:
        land = self.view.land
        return len(land.room_for_building.intersection(land.around(spot)))

    def _roomiest(self, spots: list[Spot]) -> Spot:
        """Pick the better of two places, which is nearly as good as the best and much quicker."""
        return max(self.any_of(spots), self.any_of(spots), key=self._elbow_room)


class Expander(Builder):
    """Builds before it upgrades, and spends what no tower takes on tiles and domes."""

    def _rank(self, buy: _Buy) -> tuple[float, ...]:
        """Put any new tower before an upgrade, whatever it costs."""
        _, upgrade_at, pay = buy
        return upgrade_at is not None, len(pay), self.chance.random()

    def _with_leftovers(self, hand: tuple[Card, ...], sites: list[Spot]) -> Choice | None:
        """Buy room with any cards but wild ones, while there is a use for it."""
        view = self.view
        if len(sites) < _SITES_WANTED and not view.is_last_round and view.buildable_colours():
            plain = tuple(card for card in hand if not view.content.cards[card].wild)
            if move := self._make_room(plain, sites):
                return move
        return super()._with_leftovers(hand, sites)
