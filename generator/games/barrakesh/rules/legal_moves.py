"""Every move that may be made next."""

from collections.abc import Iterator

from generator.games.barrakesh.rules import cards
from generator.games.barrakesh.rules.content import Route
from generator.games.barrakesh.rules.legality import can_draw_blind, claimable, reasons_not_to_pass
from generator.games.barrakesh.rules.moves import (
    DISCARD,
    Claim,
    Discard,
    Draw,
    DrawGoals,
    Move,
    Pass,
    Take,
)
from generator.games.barrakesh.rules.pyramids import stacks
from generator.games.barrakesh.rules.state import State


def legal_moves(state: State) -> Iterator[Move]:
    """List the moves. Payments with no card to spare stand for all the others."""
    if state.ending:
        return
    player = state.turn
    if state.unfinished == DISCARD:
        held = dict.fromkeys(cards.cards_in(state.hands[player]))
        yield from (Discard(player, card) for card in held)
        return
    yield from (Take(player, card) for card in dict.fromkeys(state.row))
    if can_draw_blind(state):
        yield Draw(player)
    if state.unfinished:
        return
    for route in claimable(state, player):
        yield from _claims(state, player, route)
    if due := state.goals_due:
        for kept in range(due, -1, -1):
            yield DrawGoals(player, (None,) * kept, (None,) * (due - kept))
    if not reasons_not_to_pass(state, player):
        yield Pass(player)


def twin_stands_for(state: State, route: Route) -> bool:
    """Say whether this is the second of two free squares that nothing in play tells apart."""
    twin = state.content.twin(route)
    return twin in state.free and twin.index < route.index and twin.same_as(route)


def _claims(state: State, player: int, route: Route) -> Iterator[Claim]:
    if twin_stands_for(state, route):
        return
    covers = stacks(route.pips, state.stashes[player], state.rules.exact_cover)
    for _, pay in cards.payments(state.hands[player], route.suit, route.cost, state.anchor_held):
        yield from (Claim(player, route, pay, stack) for stack in covers)
