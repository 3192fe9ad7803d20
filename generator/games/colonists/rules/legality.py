"""What the rules allow. Making a move, listing moves, judging a position and the bots ask here.

Each function returns the name of the first rule that would be broken, or None. `refusals` puts
that name in words. Whether cards pay is stated by `Price`, and the limits on a hand by `Hands`.
"""

from generator.games.colonists.rules.colony import Colony, Settlement, Tower
from generator.games.colonists.rules.land import Land, Spot
from generator.games.colonists.rules.moves import (
    ACTING,
    DOMING,
    ROLLING,
    SETTLING,
    BankTrade,
    Build,
    Discard,
    Discover,
    Dome,
    Draw,
    End,
    MovePawn,
    Roll,
    Settle,
    Trade,
    Upgrade,
)
from generator.games.colonists.rules.state import State

_OUT_OF_TURN = {Draw, Discard, Trade}
# For each phase: the kinds of move that it allows, and the rule that any other breaks.
_PHASES: dict[str, tuple[set[type], str]] = {
    SETTLING: ({Settle}, "setup.order"),
    DOMING: ({Dome}, "setup.order"),
    ROLLING: ({Roll, Trade}, "turn.roll"),
    ACTING: (
        {Draw, End, MovePawn, Discard, Build, Upgrade, Dome, Discover, Trade, BankTrade},
        "turn.once",
    ),
}


def timing_fault(state: State, seat: int, kind: type) -> str | None:
    """C2, C5, C6 and C13: check that this player may make this kind of move now."""
    if state.ending:
        return "end.over"
    if (waiting := state.hands.must_discard) and not (kind is Discard and seat in waiting):
        return "dice.discard"
    if seat != state.turn and kind not in _OUT_OF_TURN:
        return "turn.order"
    kinds, rule = _PHASES[state.phase]
    return None if kind in kinds else rule


def settling_fault(state: State, spot: Spot) -> str | None:
    """C2: a first tower goes on an empty tile."""
    if spot not in state.land.tiles:
        return "tile.gap"
    return "setup.empty-tile" if state.land.buildings[spot] else None


def second_step_fault(state: State) -> str | None:
    """C8: the pawn moves once in a turn."""
    return "pawn.once" if state.pawn_moved else None


def step_fault(land: Land, own: Settlement, spot: Spot) -> str | None:
    """C8: the pawn moves to an adjoining place."""
    return None if own.pawn and spot in land.around(own.pawn) else "pawn.step"


def pawn_room_fault(land: Land, spot: Spot) -> str | None:
    """C4: a pawn needs a tile with room."""
    if spot in land.room_for_pawn:
        return None
    return "tile.room" if spot in land.tiles else "tile.gap"


def site_fault(state: State, seat: int, spot: Spot) -> str | None:
    """C10: a building goes on a tile with room that adjoins one with the player's building."""
    if spot in state.land.room_for_building:
        return None if spot in state.reach[seat] else "build.reach"
    if spot not in state.land.tiles:
        return "tile.gap"
    return "tile.room" if spot in state.reach[seat] else "build.reach"


def dome_fault(state: State, own: Settlement) -> str | None:
    """C10: one dome may be bought in a turn, while the player has any left."""
    if state.dome_bought:
        return "dome.once"
    return None if own.domes_left > 0 else "pieces.domes"


def pool_fault(colony: Colony, colour: str) -> str | None:
    """C10: a tower needs a large pyramid from the pool."""
    return None if colony.pool.get(colour, 0) > 0 else "pieces.large"


def cap_fault(own: Settlement) -> str | None:
    """C10: a tower needs one of the player's small pyramids."""
    return None if own.small_caps_left > 0 else "pieces.small"


def upgrade_fault(state: State, own: Settlement, tower: Tower) -> str | None:
    """C11: a basic tower takes a medium cap, but not in the turn that it was built."""
    if tower.upgraded:
        return "upgrade.tower"
    if tower.built == state.turns_played:
        return "upgrade.new"
    return None if own.medium_caps_left > 0 else "pieces.medium"


def bag_fault(state: State, number: int | None = None) -> str | None:
    """C12: a new tile comes from the bag. With no `number`, any will do."""
    in_bag = bool(state.bag) if number is None else number in state.bag
    return None if in_bag else "discover.bag"


def laying_fault(state: State, own: Settlement, spot: Spot) -> str | None:
    """C12: a new tile goes in an empty place by one of the player's towers, touching enough."""
    land = state.land
    if spot in land.tiles:
        return "discover.place"
    near = land.around(spot)
    for tower in own.towers:
        if tower.at in near:
            return None if land.touches(spot) >= state.touches_needed else "discover.touch"
    return "discover.reach"
