"""Paying with resource cards (C9)."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from generator.engine.move_errors import IllegalMoveError
from generator.engine.players import PlayerName
from generator.games.colonists.rules.content import WILD, Bundle, Card, Content, Price, amount_in
from generator.source import limits
from generator.source.names import counted, listed
from generator.source.problems import NOWHERE, InputError, Refusal

_MOST_PAYMENTS = _MOST_REMAINDERS = 5_000


def hand_without(
    hand: list[Card], cards: Sequence[Card], content: Content, player: PlayerName, verb: str
) -> list[Card]:
    """Return what is left of a hand, or refuse cards that are not in it."""
    left = hand.copy()
    try:
        for card in cards:
            left.remove(card)
    except ValueError:
        raise IllegalMoveError(
            "cards.hand",
            "{player} {verb} {cards}, but holds {hand}",
            on_screen="{player} cannot part with {cards} while holding {hand}",
            player=player,
            verb=verb,
            cards=", ".join(content.names_of(cards)),
            hand=", ".join(content.names_of(hand)) or "no cards",
        ) from None
    return left


def check_payment(player: PlayerName, pay: Sequence[Card], price: Price, content: Content) -> None:
    """Refuse a payment of too many cards, or too few resources."""
    if not price.allows(len(pay)):
        raise IllegalMoveError(
            "pay.cards",
            "{player} pays {cards}, but a {thing} takes at most {most}",
            on_screen="the {thing} cannot be paid for with {cards}; the most is {most}",
            player=player,
            cards=counted(len(pay), "card"),
            thing=price.name,
            most=price.max_cards,
        )
    if not price.met_by(content.resources(pay)):
        raise IllegalMoveError(
            "pay.cost",
            "{player} pays {worth} for the {thing}, which costs {price}",
            on_screen="the {thing} costs {price}, and the cards chosen give {worth}"
            if pay
            else "the {thing} costs {price}, and no card is chosen to pay for it",
            player=player,
            worth=explain_worth(pay, content),
            thing=price.name,
            price=price,
        )


def hand_refusal(hand: Sequence[Card], price: Price, content: Content) -> Refusal:
    """Tell a player why no cards of theirs pay a price."""
    resources = content.resources(hand)
    if price.max_cards is None:
        held = content.amounts(resources)
        has = [f"{held[element]} {element}" for element in price.amounts]
        has += [f"{wild} {WILD}"] if (wild := content.wild_in(resources)) else []
        sentence = "the {thing} costs {price}; you have {has}"
        return Refusal("pay.cost", sentence, thing=price.name, price=price, has=has)
    return Refusal(
        "pay.cards" if price.met_by(resources) else "pay.cost",
        "the {thing} costs {price} in at most {most}; your cards do not give that",
        thing=price.name,
        price=price,
        most=counted(price.max_cards, "card"),
    )


def explain_worth(cards: Sequence[Card], content: Content) -> str:
    """Say what cards give, as "2 air and 2 fire (air/fire)"."""
    amounts = content.amounts(content.resources(cards))
    worth = listed(f"{amount} {element}" for element, amount in amounts.items() if amount)
    return f"{worth} ({', '.join(content.names_of(cards))})" if cards else "nothing"


def payments(hand: Sequence[Card], price: Price, content: Content) -> Iterator[tuple[Card, ...]]:
    """List every payment with no card to spare. Raises InputError if there are too many to try."""
    gives, seen = content.gives, set()
    for cost in price.options:
        for tried, pay in enumerate(_enough(sorted(Counter(hand).items()), cost, price, content)):
            if tried == _MOST_PAYMENTS:
                raise _too_many_ways(price.name, '"gen pay" finds the cheapest, and any move')
            total = content.resources(pay)
            if pay not in seen and not any(price.met_by(total - gives[card]) for card in set(pay)):
                seen.add(pay)
                yield pay


def selections(hand: Sequence[Card], size: int) -> list[tuple[Card, ...]]:
    """List each different set of so many cards. Raises InputError if there are too many."""
    found: list[tuple[Card, ...]] = [()]
    left = len(hand)
    for card, count in sorted(Counter(hand).items()):
        left -= count
        found = [
            (*taken, *[card] * copies)
            for taken in found
            for copies in range(min(count, size - len(taken)), -1, -1)
            if len(taken) + copies + left >= size
        ]
        if len(found) > _MOST_PAYMENTS:
            raise _too_many_ways("new card", "any move")
    return found if hand else []


def _too_many_ways(thing: str, remedy: str) -> InputError:
    unit = f"ways to pay for a {thing}, so the moves are not listed"
    remedy += " can still be made or checked"
    return limits.refusal(NOWHERE, "payments", _MOST_PAYMENTS, unit, remedy)


def _enough(
    held: list[tuple[Card, int]], cost: Bundle, price: Price, content: Content
) -> Iterator[tuple[Card, ...]]:
    """List payments for one cost in which each card, as it is added, gives something still owed."""
    elements, whole, slack = _debt(cost, content)
    useful = [
        (card, count, gives)
        for card, count in held
        if any(gives := [amount_in(content.gives[card], element) for element in elements])
    ]
    beyond = [[0] * len(elements)]
    for _, count, gives in reversed(useful):
        beyond.append([total + count * each for total, each in zip(beyond[-1], gives, strict=True)])
    beyond.reverse()
    pending: list[tuple[int, list[int], tuple[Card, ...]]] = [(0, whole, ())]
    while pending:
        index, owed, taken = pending.pop()
        if sum(due for due in owed if due > 0) <= slack:
            yield taken
        elif sum(max(0, d - there) for d, there in zip(owed, beyond[index], strict=True)) <= slack:
            card, count, gives = useful[index]
            pending.append((index + 1, owed, taken))
            for _ in range(count):
                helps = any(due > 0 and each for due, each in zip(owed, gives, strict=True))
                if not helps or not price.allows(len(taken) + 1):
                    break
                owed, taken = [d - e for d, e in zip(owed, gives, strict=True)], (*taken, card)
                pending.append((index + 1, owed, taken))


def cheapest_payment(
    hand: Sequence[Card], price: Price, content: Content
) -> tuple[Card, ...] | None:
    """Find the payment with fewest cards, since each is four resources, and then fewest wilds."""
    if not price.met_by(content.resources(hand)):
        return None
    in_order = sorted(hand)
    found = (_fewest(in_order, cost, content) for cost in price.options)
    pay = _least(filter(None, found), content)
    return pay if pay and price.allows(len(pay)) else None


def thrifty_payment(
    hand: Sequence[Card], price: Price, content: Content
) -> tuple[Card, ...] | None:
    """Find the cheapest payment that keeps every wild card or, failing that, the cheapest."""
    plain = [card for card in hand if not content.cards[card].wild] if content.has_wilds else ()
    return (plain and cheapest_payment(plain, price, content)) or cheapest_payment(
        hand, price, content
    )


def fewest_in_deck(price: Price, content: Content) -> int | None:
    """Count the fewest cards of the whole deck that pay, unless that would take long."""
    if math.prod(amount + 1 for amount in price.amounts.values()) > _MOST_REMAINDERS:
        return None
    # No payment needs more copies of a card than its dearest element or, with wilds, its total.
    most = sum(price.amounts.values()) if content.has_wilds else max(price.amounts.values())
    hand = [card for card, kind in enumerate(content.cards) for _ in range(min(kind.count, most))]
    return len(cheapest_payment(hand, price, content) or ())


def _debt(cost: Bundle, content: Content) -> tuple[list[int], list[int], int]:
    """Give the fields that count towards a cost, what each owes, and how much may be left owing.

    The wild field owes the whole cost again, and that much may be left. So each wild resource
    that is paid lets one of an element go unpaid.
    """
    elements = [index for index in range(len(content.elements)) if amount_in(cost, index)]
    owed = [amount_in(cost, element) for element in elements]
    if not content.has_wilds:
        return elements, owed, 0
    return [*elements, len(content.elements)], [*owed, sum(owed)], sum(owed)


def _least(pays: Iterable[tuple[Card, ...]], content: Content) -> tuple[Card, ...] | None:
    def expense(pay: tuple[Card, ...]) -> tuple[int, int, tuple[Card, ...]]:
        return len(pay), content.wild_in(content.resources(pay)), pay

    return min(pays, key=expense if content.has_wilds else _expense, default=None)


def _expense(pay: tuple[Card, ...]) -> tuple[int, tuple[Card, ...]]:
    return len(pay), pay


def _fewest(hand: list[Card], cost: Bundle, content: Content) -> tuple[Card, ...] | None:
    """Keep only the best way to each remainder, since listing every payment can take hours."""
    elements, whole, slack = _debt(cost, content)
    ways: dict[tuple[int, ...], tuple[Card, ...]] = {tuple(whole): ()}
    for card in hand:
        gives = [amount_in(content.gives[card], element) for element in elements]
        for owed, taken in list(ways.items()) if any(gives) else ():
            left = tuple([d - each if d > each else 0 for d, each in zip(owed, gives, strict=True)])
            if left not in ways or _expense((*taken, card)) < _expense(ways[left]):
                ways[left] = (*taken, card)
    if slack:
        return _least((taken for owed, taken in ways.items() if sum(owed) <= slack), content)
    return ways.get((0,) * len(elements))
