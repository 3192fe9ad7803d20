"""What the rules allow. Making a move, listing moves, judging a position and the bots ask here.

Whether cards pay is stated in `cards`, and whether a stack covers in `pyramids`.
"""

from collections.abc import Collection, Container

from generator.games.barrakesh.rules import cards
from generator.games.barrakesh.rules.content import Content, Route, SquareSet
from generator.games.barrakesh.rules.moves import DISCARD, NEXT_CARD
from generator.games.barrakesh.rules.state import BLOCKED, LAST_PYRAMID, State
from generator.games.barrakesh.rules.switches import Switches


def keeps_enough_goals(kept: Collection[object], rules: Switches) -> bool:
    """B1: say whether a player keeps as many of the goals that they are dealt as they must."""
    return len(kept) >= rules.goals_kept


def barred_by_twin(route: Route, held: Container[Route | None], content: Content) -> bool:
    """B7: a pack may forbid one player to hold both squares of a doubled route."""
    return not content.rules.both_doubles and content.twin(route) in held


def square_fault(state: State, player: int, route: Route) -> str | None:
    """B5 and B7: name the rule that keeps a square from a player, whatever they could pay."""
    if route not in state.free:
        return "claim.taken"
    if not state.both_doubles and barred_by_twin(route, state.claims[player], state.content):
        return "claim.both-doubles"
    return None


def claimable(state: State, player: int) -> list[Route]:
    """List the squares that the player may claim, and can both pay for and cover."""
    squares = state.squares
    found = squares.paid_by(state.hands[player]) & state.coverable[player] & state.free_set
    # Bots ask this at every move, and with both doubles allowed no free square has a fault.
    return squares.listed(found) if state.both_doubles else _open_among(found, state, player)


def fitting(state: State, player: int) -> list[Route]:
    """List the squares that the player may claim and can cover, whatever they could pay."""
    return _open_among(state.coverable[player], state, player)


def _open_among(squares: SquareSet, state: State, player: int) -> list[Route]:
    return [r for r in state.squares.listed(squares) if not square_fault(state, player, r)]


def can_draw_blind(state: State) -> bool:
    """B3: the deck has a card, or the discards can make a new one."""
    return bool(state.pile.deck or state.pile.discards)


def cards_over_limit(hand: cards.Hand, rules: Switches) -> int:
    """B3: count the cards that must be discarded from a hand, once its owner has drawn."""
    return max(0, cards.size_of(hand) - rules.hand_limit) if rules.hand_limit else 0


def rest_of_turn(state: State) -> str | None:
    """B3: name what a player who has begun to draw must still do: draw on, and then discard."""
    may_draw = state.unfinished != DISCARD and state.cards_drawn < state.rules.cards_a_turn
    if may_draw and (state.row or can_draw_blind(state)):
        return NEXT_CARD
    return DISCARD if cards_over_limit(state.hands[state.turn], state.rules) else None


def reasons_not_to_pass(state: State, player: int) -> list[str]:
    """B2: name what the player can do. They may pass only if there is nothing."""
    actions = []
    if state.row or can_draw_blind(state):
        actions.append("draw a card")
    if state.goals_due:
        actions.append("draw goals")
    if routes := claimable(state, player):
        actions.append(f"claim {routes[0].name}")
    return actions


def ending_after_round(state: State) -> str | None:
    """B9: name the ending, if the round that has just finished was the last."""
    if state.passes_this_round == len(state.names):
        return BLOCKED
    if not state.squares_changed:
        return None
    if state.last_pyramid_placed:
        return LAST_PYRAMID
    for seat, squares in enumerate(state.coverable):
        # Under a hand limit there may always be a card to draw, so passes would never end it.
        if squares & state.free_set and (not state.rules.hand_limit or fitting(state, seat)):
            return None
    return BLOCKED
