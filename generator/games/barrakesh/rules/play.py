"""Making a move (B2 to B9). Each is checked in full before anything changes."""

from collections.abc import Callable
from random import Random

from generator.engine.live_game import move_of
from generator.engine.move_errors import IllegalMoveError
from generator.engine.piles import require_chance
from generator.engine.players import PlayerName
from generator.games.barrakesh.rules.cards import BIT, Card
from generator.games.barrakesh.rules.legality import (
    can_draw_blind,
    ending_after_round,
    reasons_not_to_pass,
    rest_of_turn,
)
from generator.games.barrakesh.rules.moves import Claim, Discard, Draw, DrawGoals, Move, Pass, Take
from generator.games.barrakesh.rules.refusals import (
    check_cover,
    check_discard,
    check_goal_count,
    check_in_deck,
    check_in_supply,
    check_payment,
    check_refill,
    check_rest_of_turn,
    check_square,
    face_up_refusal,
)
from generator.games.barrakesh.rules.state import State
from generator.source.names import listed


def apply_move(state: State, move: Move, chance: Random | None = None) -> Move:
    """Make a move and give it back with what `chance` brought, or raise IllegalMoveError."""
    if state.ending:
        raise IllegalMoveError("end.over", f"the game is over ({state.ending})")
    if move.player != state.turn:
        check_rest_of_turn(state, move)
        raise IllegalMoveError(
            "turn.order",
            "{player} moves, but it is {to_move}'s turn",
            on_screen="{player} cannot move, since it is {to_move}'s turn",
            player=PlayerName(state.names[move.player]),
            to_move=PlayerName(state.names[state.turn]),
        )
    if state.has_long_turns:
        check_rest_of_turn(state, move)
        made = _ACTIONS[type(move)](state, move, chance)
        if _goes_on(state, made):
            return made
    else:
        made = _ACTIONS[type(move)](state, move, chance)
    state.turn += 1
    if state.turn == len(state.names):
        state.ending = ending_after_round(state)
        state.turn = state.passes_this_round = 0
        state.squares_changed = False
    return made


def _goes_on(state: State, made: Move) -> bool:
    """Note what a move leaves of its turn, and say whether it leaves anything."""
    if isinstance(made, Take | Draw):
        state.cards_drawn += 1
    state.unfinished = rest_of_turn(state) if state.cards_drawn else None
    if not state.unfinished:
        state.cards_drawn = 0
    return state.unfinished is not None


def _take(state: State, move: Take, chance: Random | None) -> Take:
    player, card, turn_up = move
    if card not in state.row:
        raise face_up_refusal(state, player, card)
    if turn_up is not None:
        check_refill(state, turn_up, 1)
    state.row.remove(card)
    state.hands[player] += BIT[card]
    return move_of(Take, (player, card, _refill(state, turn_up, chance)))


def _draw(state: State, move: Draw, chance: Random | None) -> Draw:
    player, card, turn_up = move
    if not (state.pile.deck or can_draw_blind(state)):
        message = f"{state.names[player]} draws, but the deck and the discards are both empty"
        raise IllegalMoveError("draw.empty", message)
    if turn_up:
        check_refill(state, turn_up, 0)
    if card is None:
        card = state.pile.draw(chance or require_chance(chance))
    else:
        check_in_deck(state, player, card)
        state.pile.take([card])
    state.hands[player] += BIT[card]
    return move_of(Draw, (player, card, ()))


def _discard(state: State, move: Discard, chance: Random | None) -> Discard:
    player, card, turn_up = move
    check_discard(state, player, card)
    check_refill(state, turn_up, 0, [card])
    state.hands[player] -= BIT[card]
    state.pile.discards.append(card)
    return Discard(player, card, _refill(state, turn_up, chance))


def _claim(state: State, move: Claim, chance: Random | None) -> Claim:
    player, route, pay, stack, turn_up = move
    name = state.names[player]
    check_square(state, player, route)
    paid = check_payment(name, state.hands[player], move, state.anchor_held)
    check_cover(name, state.stashes[player], move, state.rules)
    if turn_up is not None:
        check_refill(state, turn_up, 0, pay)
    state.hands[player] -= paid
    state.pile.discards += pay
    state.cover(player, route, stack)
    return move_of(Claim, (player, route, pay, stack, _refill(state, turn_up, chance)))


def _draw_goals(state: State, move: DrawGoals, chance: Random | None) -> DrawGoals:
    player, keep, back, turn_up = move
    check_goal_count(state, player, len(keep) + len(back))
    goals = [goal for goal in keep + back if goal]
    check_in_supply(state, player, goals)
    if turn_up:
        check_refill(state, turn_up, 0)
    if len(goals) < len(keep) + len(back):
        goals = state.goals_on_top(require_chance(chance))
    kept = goals[: len(keep)]
    for goal in kept:
        state.supply.remove(goal)
    state.goals[player] += kept
    return move_of(DrawGoals, (player, tuple(kept), tuple(goals[len(kept) :]), ()))


def _pass(state: State, move: Pass, _chance: Random | None) -> Pass:
    if actions := reasons_not_to_pass(state, move.player):
        raise IllegalMoveError(
            "turn.pass",
            "{player} passes, but can {actions}",
            on_screen="{player} cannot pass while able to {actions}",
            player=PlayerName(state.names[move.player]),
            actions=listed(actions, "or"),
        )
    check_refill(state, move.turn_up, 0)
    state.passes_this_round += 1
    return Pass(move.player)


def _refill(
    state: State, turn_up: tuple[Card, ...] | None, chance: Random | None
) -> tuple[Card, ...]:
    if turn_up is None:
        turn_up, pile, row = (), state.pile, state.row
        while len(row) < state.row_size and (pile.deck or pile.discards):
            row.append(card := pile.draw(chance or require_chance(chance)))
            turn_up += (card,)
    else:
        state.pile.take(turn_up)
        state.row += turn_up
    return turn_up


_ACTIONS: dict[type, Callable[..., Move]] = {
    Take: _take,
    Draw: _draw,
    Discard: _discard,
    Claim: _claim,
    DrawGoals: _draw_goals,
    Pass: _pass,
}
