"""Checks on a move that raise IllegalMoveError, with a sentence that says why."""

from collections.abc import Sequence

from generator.engine.move_errors import IllegalMoveError
from generator.games.barrakesh.rules import cards
from generator.games.barrakesh.rules.cards import BIT, JOKER, NAMES, Card, Hand
from generator.games.barrakesh.rules.content import Goal, Route
from generator.games.barrakesh.rules.legality import square_fault
from generator.games.barrakesh.rules.moves import Claim
from generator.games.barrakesh.rules.pyramids import SIZES, Pyramids, covers
from generator.games.barrakesh.rules.state import State
from generator.games.barrakesh.rules.suits import ANY, SUITS
from generator.games.barrakesh.rules.switches import Rules
from generator.source.names import counted, listed


def check_square(state: State, player: int, route: Route) -> None:
    """Refuse a square that is taken, or that its twin bars."""
    if not (rule := square_fault(state, player, route)):
        return
    name = state.names[player]
    if rule == "claim.taken":
        holder = next(n for n, own in zip(state.names, state.claims, strict=True) if route in own)
        raise IllegalMoveError(rule, f"{name} claims {route.name}, which {holder} holds")
    message = f"{name} holds the other square of {_where(route)}, and may not hold both"
    raise IllegalMoveError(rule, message)


def check_payment(name: str, hand: Hand, claim: Claim, held: bool) -> Hand:
    """Refuse cards that are not held, or do not pay (B5). Gives the cards paid, as a hand."""
    route, paid, shown = claim.route, 0, set()
    for card in claim.pay:
        if not cards.holds(hand - paid, card):
            holding = " ".join(cards.names_of(cards.cards_in(hand))) or "no cards"
            again = " once too often" if claim.pay.count(card) > 1 else ""
            raise IllegalMoveError(
                "claim.hand", f"{name} pays {NAMES[card]}{again}, but holds {holding}"
            )
        paid += BIT[card]
        if card != JOKER:
            shown.add(cards.suit_of(card))
    allowed = cards.suits_for(route.suit)
    if len(shown) > 1 or not shown.issubset(allowed):
        wanted = "any one suit" if route.suit == ANY else route.suit
        used = listed(SUITS[suit] for suit in sorted(shown))
        raise IllegalMoveError(
            "claim.suit", f"{name} pays in {used} for {_where(route)}, which takes {wanted}"
        )
    for suit in shown or allowed:
        if cards.payment_worth(hand, paid, suit, held) >= route.cost:
            return paid
    value, suit = max((cards.payment_worth(hand, paid, s, held), s) for s in shown or allowed)
    why = cards.explain_worth(claim.pay, cards.anchor_for(hand, paid, suit, held))
    payment = f"{value} in {SUITS[suit]} ({why})" if claim.pay else "nothing"
    raise IllegalMoveError(
        "claim.cost", f"{name} pays {payment} for {_where(route)}, which costs {route.cost}"
    )


def check_cover(name: str, stash: Pyramids, claim: Claim, rules: Rules) -> None:
    """Refuse a stack that the stash lacks, or that does not cover the square (B6)."""
    route, stack = claim.route, claim.pyramids
    if not stash.holds(stack):
        size = next(index for index in range(len(SIZES)) if stack[index] > stash[index])
        message = f"{name} plays {stack[size]} {SIZES[size]}, but has {stash[size] or 'none'} left"
        raise IllegalMoveError("cover.stash", message)
    if not covers(stack, route.pips, rules.exact_cover):
        too_many = stack.pips > route.pips and not rules.exact_cover
        spare = ", and could leave a pyramid off" if too_many else ""
        message = (
            f"{name} covers {_where(route)} with {counted(stack.pips, 'pip')} ({stack}), "
            f"but a cost of {route.cost} takes {route.pips}, "
            f"one for each {rules.points_per_pip} points or part{spare}"
        )
        raise IllegalMoveError("cover.pips", message)


def check_refill(
    state: State, turn_up: Sequence[Card] | None, taken: int, spent: Sequence[Card] = ()
) -> None:
    """Refuse cards that could not have refilled the row. None leaves them to chance."""
    if turn_up is None or not (turn_up or taken or spent):
        return
    due = state.refill_size(taken, len(spent))
    if len(turn_up) != due:
        message = (
            f'the row is refilled with {counted(due, "card")} after this move, but "turn_up" '
            f"lists {len(turn_up)}"
        )
        raise IllegalMoveError("draw.refill", message)
    if (card := state.pile.first_missing(turn_up, spent)) is not None:
        where = "listed once too often" if turn_up.count(card) > 1 else _whereabouts(state, card)
        raise IllegalMoveError("draw.deck", f"{NAMES[card]} is turned up, but it is {where}")


def check_in_deck(state: State, player: int, card: Card) -> None:
    """Refuse a drawn card that is somewhere else."""
    if state.pile.first_missing([card]) is not None:
        message = f"{state.names[player]} draws {NAMES[card]}, which is {_whereabouts(state, card)}"
        raise IllegalMoveError("draw.deck", message)


def check_goal_count(state: State, player: int, drawn: int) -> None:
    """Refuse a draw of more or fewer goals than are due."""
    name, due = state.names[player], state.goals_due
    if not due:
        raise IllegalMoveError("goals.empty", f"{name} draws goals, but none is left")
    if drawn != due:
        message = f"{name} keeps and returns {counted(drawn, 'goal')} in all, but draws {due}"
        raise IllegalMoveError("goals.count", message)


def check_kept(name: str, kept: Sequence[Goal], offered: Sequence[Goal]) -> None:
    """Refuse to keep a goal that was not drawn, without saying where it is, or one twice."""
    for goal in kept:
        if goal not in offered:
            raise IllegalMoveError("goals.taken", f"{name} keeps a goal that was not drawn")
        if kept.count(goal) > 1:
            raise IllegalMoveError("goals.taken", f"{name} keeps {goal.name} twice")


def check_in_supply(state: State, player: int, goals: Sequence[Goal]) -> None:
    """Refuse drawn goals that someone holds, or that are listed twice."""
    for index, goal in enumerate(goals):
        if goal in goals[:index] or goal not in state.supply:
            holders = (n for n, own in zip(state.names, state.goals, strict=True) if goal in own)
            why = next((f", which {holder} holds" for holder in holders), " twice")
            raise IllegalMoveError("goals.taken", f"{state.names[player]} draws {goal.name}{why}")


def _whereabouts(state: State, card: Card) -> str:
    hands = zip(state.names, map(cards.cards_in, state.hands), strict=True)
    places = [f"in {name}'s hand" for name, hand in hands if card in hand]
    if card in state.row:
        places.append("face up")
    if card in state.pile.discards:
        places.append("in the discards")
    return f"{listed(places)}, not in the deck"


def _where(route: Route) -> str:
    return f"{route.a} - {route.b}"
