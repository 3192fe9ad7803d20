"""B5 and B6: whether cards pay for a square, and whether pyramids cover it."""

from generator.games.barrakesh import cards
from generator.games.barrakesh.cards import BIT, JOKER, NAMES, Hand
from generator.games.barrakesh.content import Route
from generator.games.barrakesh.moves import Claim
from generator.games.barrakesh.pyramids import SIZES, Pyramids, covers
from generator.games.barrakesh.schema import Rules
from generator.games.barrakesh.suits import ANY, SUITS
from generator.games.referee import IllegalMoveError
from generator.source.names import counted, listed


def check_payment(name: str, hand: Hand, claim: Claim, held: bool) -> Hand:
    """The cards paid, as a hand."""
    route, paid = claim.route, 0
    for card in claim.pay:
        if not (hand - paid) >> card & (3 if card == JOKER else 1):
            holding = " ".join(cards.names_of(cards.cards_in(hand))) or "no cards"
            again = " once too often" if claim.pay.count(card) > 1 else ""
            raise IllegalMoveError(
                "claim.hand", f"{name} pays {NAMES[card]}{again}, but holds {holding}"
            )
        paid += BIT[card]
    shown = {cards.suit_of(card) for card in claim.pay if card != JOKER}
    allowed = cards.suits_for(route.suit)
    if len(shown) > 1 or not shown.issubset(allowed):
        wanted = "any one suit" if route.suit == ANY else route.suit
        used = listed(SUITS[suit] for suit in sorted(shown))
        raise IllegalMoveError(
            "claim.suit", f"{name} pays in {used} for {_where(route)}, which takes {wanted}"
        )
    value, suit = max(
        (cards.payment_worth(hand, paid, suit, held), suit) for suit in shown or allowed
    )
    if value < route.cost:
        why = cards.arithmetic(claim.pay, cards.anchor_for(hand, paid, suit, held))
        payment = f"{value} in {SUITS[suit]} ({why})" if claim.pay else "nothing"
        raise IllegalMoveError(
            "claim.cost", f"{name} pays {payment} for {_where(route)}, which costs {route.cost}"
        )
    return paid


def check_cover(name: str, stash: Pyramids, claim: Claim, rules: Rules) -> None:
    route, stack = claim.route, claim.pyramids
    if not stash.holds(stack):
        size = next(index for index in range(len(SIZES)) if stack[index] > stash[index])
        message = f"{name} plays {stack[size]} {SIZES[size]}, but has {stash[size] or 'none'} left"
        raise IllegalMoveError("cover.stash", message)
    if not covers(stack, route.pips, rules.exact_cover):
        spare = ", and could leave a pyramid off" * (
            stack.pips > route.pips and not rules.exact_cover
        )
        message = (
            f"{name} covers {_where(route)} with {counted(stack.pips, 'pip')} ({stack}), "
            f"but a cost of {route.cost} takes {route.pips}, "
            f"one for each {rules.points_per_pip} points or part{spare}"
        )
        raise IllegalMoveError("cover.pips", message)


def _where(route: Route) -> str:
    return f"{route.a} - {route.b}"
