"""What a hand is worth, and which squares it can buy."""

from collections.abc import Sequence
from functools import cache

from generator.engine.appraisals import HandValue, read_hand
from generator.engine.content import TextTable
from generator.games.barrakesh.records.notation import read_squares
from generator.games.barrakesh.rules import cards
from generator.games.barrakesh.rules.content import Content, Route
from generator.games.barrakesh.rules.suits import SUITS
from generator.source.json_types import JsonObject
from generator.source.problems import NOWHERE, faults_at


def value_hand(words: Sequence[str], content: Content, wanted: str | None) -> HandValue:
    """Value a hand in each suit, and find its cheapest payment for each square, or the `wanted`."""
    hand = cards.hand_of(read_hand(words, cards.read_card, content.rules.deck, cards.names_of))
    held = content.rules.anchor_held
    with faults_at(NOWHERE):
        routes = content.routes if wanted is None else read_squares(wanted, content)
    worths = dict(zip(SUITS, cards.suit_worths(hand), strict=True))
    reasons = {suit: _why(hand, index) for index, suit in enumerate(SUITS)}

    @cache
    def cheapest(square: str, cost: int) -> JsonObject | None:
        if found := cards.cheapest_payment(hand, square, cost, held):
            suit, pay = found
            paid = cards.hand_of(pay)
            return {
                "pay": cards.names_of(pay),
                "suit": SUITS[suit],
                "value": cards.payment_worth(hand, paid, suit, held),
                "why": cards.explain_worth(pay, cards.anchor_for(hand, paid, suit, held)),
            }
        return None

    buys: list[JsonObject] = []
    short: list[JsonObject] = []
    for route in sorted({route.name: route for route in routes}.values(), key=_dearest_first):
        square: JsonObject = {"square": route.name, "cost": route.cost, "pips": route.pips}
        if payment := cheapest(route.suit, route.cost):
            buys.append(square | payment)
        elif wanted is not None:
            means = cards.most_payable(hand)[route.suit]
            short.append(square | {"short_by": route.cost - means})
    by_suit = [
        ("suit", "worth", "why"),
        *((s, str(worths[s]), reasons[s]) for s in SUITS),
    ]
    rows = [(str(buy["square"]), f"pay {buy['value']}: {buy['why']}") for buy in buys]
    rows += [(str(each["square"]), f"no; {each['short_by']} short") for each in short]
    squares = [
        ("square", "cheapest cards"),
        *(rows or [("none", "no square costs so little")]),
    ]
    facts: JsonObject = {
        "hand": cards.names_of(cards.cards_in(hand)),
        "why": reasons,
        "cannot_buy": short,
    }
    return HandValue(worths, buys, facts, (TextTable(by_suit), TextTable(squares)))


def _dearest_first(route: Route) -> tuple[int, str]:
    return -route.cost, route.name


def _why(hand: cards.Hand, suit: int) -> str:
    own = [
        card
        for card in reversed(cards.cards_in(hand))
        if card == cards.JOKER or cards.suit_of(card) == suit
    ]
    return cards.explain_worth(own, cards.anchor_for(hand, hand, suit, True)) or "no cards"
