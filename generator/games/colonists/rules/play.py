"""Making a move. Each is checked in full before anything changes."""

from collections.abc import Callable
from functools import lru_cache
from math import floor
from random import Random

from generator.engine.live_game import move_of
from generator.engine.move_errors import IllegalMoveError
from generator.engine.piles import require_chance
from generator.engine.shared_chance import SharedChance, chance_for
from generator.games.colonists.rules.blocking import is_blocked
from generator.games.colonists.rules.colony import OUT_OF_PIECES, TARGET, Settlement, Tower
from generator.games.colonists.rules.land import Spot
from generator.games.colonists.rules.legal_moves import building_sites
from generator.games.colonists.rules.legality import (
    bag_fault,
    cap_fault,
    dome_fault,
    laying_fault,
    pawn_room_fault,
    pool_fault,
    second_step_fault,
    settling_fault,
    site_fault,
    step_fault,
    timing_fault,
    upgrade_fault,
)
from generator.games.colonists.rules.moves import (
    ACTING,
    DOMING,
    ROLLING,
    BankTrade,
    Build,
    Discard,
    Discover,
    Dome,
    Draw,
    End,
    Move,
    MovePawn,
    Roll,
    Settle,
    Trade,
    Upgrade,
)
from generator.games.colonists.rules.numbers import BASIC_CARDS, NUMBERS, UPGRADED_CARDS
from generator.games.colonists.rules.refusals import placing_refusal, timing_refusal
from generator.games.colonists.rules.state import State
from generator.source.names import listed


def apply_move(state: State, move: Move, chance: Random | None = None) -> Move:
    """Make a move and give it back with what `chance` brought, or raise IllegalMoveError."""
    kind = type(move)
    if rule := timing_fault(state, move.player, kind):
        raise timing_refusal(rule, state, move.player)
    # A third of all moves are draws.
    if type(move) is Draw:
        return state.hands.draw(move, chance)
    return _ACTIONS[kind](state, move, chance)


def _settle(state: State, move: Settle, _chance: Random | None) -> Settle:
    if rule := settling_fault(state, move.at) or pool_fault(state.colony, move.colour):
        raise placing_refusal(rule, state, move)
    _raise_tower(state, move.player, Tower(move.at, move.colour))
    state.colony.move_pawn(state.colony.settlements[move.player], move.at)
    if state.turn + 1 < len(state.names):
        state.turn += 1
    else:
        _offer_free_dome(state, state.turn)
    return move


def _offer_free_dome(state: State, seat: int) -> None:
    """C2: go back round the table from `seat`. A player who is hemmed in goes without."""
    while seat >= 0 and not building_sites(state, seat):
        seat -= 1
    state.turn, state.phase = (seat, DOMING) if seat >= 0 else (0, ROLLING)


@lru_cache(maxsize=256)
def die_of(colour: str) -> str:
    """Name the chance that one colour's die has."""
    return "die " + colour


def _roll(state: State, move: Roll, chance: Random | None) -> Roll:
    dice, colours = move.dice, state.setup.colours
    if dice is None:
        thrown, faces = chance or require_chance(chance), len(NUMBERS)
        if type(thrown) is SharedChance:
            dice = {c: floor(thrown.stream(die_of(c)).random() * faces) for c in colours}
        else:
            dice, throw = {}, thrown.random
            for colour in colours:
                dice[colour] = floor(throw() * faces)
    elif dice.keys() != set(colours):
        message = f"the roll has {listed(dice)}, but the dice are {listed(colours)}"
        raise IllegalMoveError("turn.dice", message)
    owed, towers_by_die = state.hands.owed, state.towers_by_die
    for colour in colours:
        for seat, tower in towers_by_die[colour][dice[colour]]:
            owed[seat] += UPGRADED_CARDS if tower.upgraded else BASIC_CARDS
    state.dice_matched = (
        _half_match(*sorted(dice.values()))
        and state.content.rules.dice_event
        and state.hands.apply_matching_dice()
    )
    if state.dice_matched:
        state.matching_rolls += 1
    state.dice, state.phase = dice, ACTING
    return move_of(Roll, (move.player, dice))


@lru_cache(maxsize=4096)
def _half_match(*numbers: int) -> bool:
    """C6: say whether half of the dice, or more, show one number."""
    return 2 * max(map(numbers.count, numbers)) >= len(numbers)


def _move_pawn(state: State, move: MovePawn, _chance: Random | None) -> MovePawn:
    own, land = state.colony.settlements[move.player], state.land
    if (
        rule := second_step_fault(state)
        or step_fault(land, own, move.at)
        or pawn_room_fault(land, move.at)
    ):
        raise placing_refusal(rule, state, move)
    state.colony.move_pawn(own, move.at)
    state.pawn_moved = True
    return move


def _dome(state: State, move: Dome, _chance: Random | None) -> Dome:
    own, free = state.colony.settlements[move.player], state.phase == DOMING
    if free and move.pay:
        raise placing_refusal("setup.free-dome", state, move)
    if rule := dome_fault(state, own) or site_fault(state, move.player, move.at):
        raise placing_refusal(rule, state, move)
    if not free:
        state.hands.pay(move.player, move.pay, state.content.dome)
        state.dome_bought = True
    state.colony.add_dome(own, move.at)
    _extend_reach(state, move.player, move.at)
    if free:
        _offer_free_dome(state, state.turn - 1)
    return move


def _build(state: State, move: Build, _chance: Random | None) -> Build:
    seat, spot, colour, pay = move
    own = state.colony.settlements[seat]
    if rule := pool_fault(state.colony, colour) or cap_fault(own) or site_fault(state, seat, spot):
        raise placing_refusal(rule, state, move)
    state.hands.pay(seat, pay, state.content.towers[colour])
    _raise_tower(state, seat, Tower(spot, colour, built=state.turns_played))
    return move


def _raise_tower(state: State, seat: int, tower: Tower) -> None:
    own = state.colony.settlements[seat]
    state.colony.add_tower(own, tower)
    state.towers_by_die[tower.colour][state.land.tiles[tower.at]].append((seat, tower))
    _extend_reach(state, seat, tower.at)
    _end_if_won(state, own)


def _extend_reach(state: State, seat: int, building: Spot) -> None:
    reach = state.reach[seat]
    for spot in state.land.around(building):
        reach[spot] = None


def _end_if_won(state: State, own: Settlement) -> None:
    if own.has_reached(state.setup.target):
        _end_game(state, TARGET)


def _end_game(state: State, ending: str) -> None:
    """C14: end the game at once or, with `finish_round`, once the last seat has had its turn."""
    if state.content.rules.finish_round:
        state.last_round = state.last_round or ending
    else:
        state.ending = ending


def _upgrade(state: State, move: Upgrade, _chance: Random | None) -> Upgrade:
    seat, spot, colour, pay = move
    own = state.colony.settlements[seat]
    named = [tower for tower in own.towers if tower.at == spot and tower.colour == colour]
    # Of several alike, the oldest that is still basic is meant.
    tower = min(named, key=lambda tower: tower.upgraded, default=None)
    if tower is None:
        raise placing_refusal("upgrade.tower", state, move)
    if rule := upgrade_fault(state, own, tower):
        raise placing_refusal(rule, state, move)
    state.hands.pay(seat, pay, state.content.towers[colour])
    own.upgrade(tower)
    _end_if_won(state, own)
    return move


def _discover(state: State, move: Discover, chance: Random | None) -> Discover:
    seat, spot, number, pay = move
    if rule := bag_fault(state, number) or laying_fault(
        state, state.colony.settlements[seat], spot
    ):
        raise placing_refusal(rule, state, move)
    state.hands.pay(seat, pay, state.content.territory)
    if number is None:
        drawn = chance_for("bag", require_chance(chance)).random()
        number = state.bag[int(drawn * len(state.bag))]
    state.bag.remove(number)
    state.land.lay(spot, number)
    return move_of(Discover, (seat, spot, number, pay))


def _end_turn(state: State, move: End, _chance: Random | None) -> End:
    if is_blocked(state, move.player):
        state.blocked_turns += 1
    state.hands.owed = [0] * len(state.names)
    state.turn = (state.turn + 1) % len(state.names)
    state.turns_played += 1
    state.phase = ROLLING
    state.pawn_moved = state.dome_bought = False
    if state.colony.out_of_pieces():
        _end_game(state, OUT_OF_PIECES)
    if state.last_round and state.turn == 0:
        state.ending = state.last_round
    return move


_ACTIONS: dict[type, Callable[..., Move]] = {
    Settle: _settle,
    Dome: _dome,
    Roll: _roll,
    Discard: lambda state, move, _chance: state.hands.discard(move),
    Trade: lambda state, move, _chance: state.hands.trade(move),
    BankTrade: lambda state, move, chance: state.hands.trade_with_bank(move, chance),
    MovePawn: _move_pawn,
    Build: _build,
    Upgrade: _upgrade,
    Discover: _discover,
    End: _end_turn,
}
