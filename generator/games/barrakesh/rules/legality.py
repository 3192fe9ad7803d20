"""What the rules allow. Making a move, listing moves, judging a position and the bots ask here.

Whether cards pay is stated in `cards`, and whether a stack covers in `pyramids`.
"""

from collections.abc import Collection, Container

from generator.games.barrakesh.rules import cards
from generator.games.barrakesh.rules.content import Content, Route
from generator.games.barrakesh.rules.state import BLOCKED, LAST_PYRAMID, State


def keeps_enough_goals(kept: Collection[object]) -> bool:
    """B1: everyone keeps at least one of the goals that they are dealt."""
    return len(kept) >= 1


def barred_by_twin(route: Route, held: Container[Route | None], content: Content) -> bool:
    """B7: a pack may forbid one player to hold both squares of a doubled route."""
    return not content.rules.both_doubles and content.twin(route) in held


def square_fault(state: State, player: int, route: Route) -> str | None:
    """B5 and B7: name the rule that keeps a square from a player, whatever they could pay."""
    if route not in state.free:
        return "claim.taken"
    if barred_by_twin(route, state.claims[player], state.content):
        return "claim.both-doubles"
    return None


def claimable(state: State, player: int) -> list[Route]:
    """List the squares that the player may claim, and can both pay for and cover."""
    if not (hand := state.hands[player]):
        return []
    means, sizes = cards.most_payable(hand), state.coverable_sizes(player)
    routes = [
        route for route in state.free if route.cost <= means[route.suit] and route.pips in sizes
    ]
    # Bots ask this at every move, and with both doubles allowed no free square has a fault.
    if state.rules.both_doubles:
        return routes
    return [route for route in routes if not square_fault(state, player, route)]


def can_draw_blind(state: State) -> bool:
    """B3: the deck has a card, or the discards can make a new one."""
    return bool(state.pile.deck or state.pile.discards)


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
    seats = range(len(state.names))
    if state.passes_this_round == len(seats):
        return BLOCKED
    if not state.squares_changed:
        return None
    if state.last_pyramid_placed:
        return LAST_PYRAMID
    for seat in seats:
        sizes = state.coverable_sizes(seat)
        for route in state.free:
            if route.pips in sizes:
                return None
    return BLOCKED
