"""Whether the table, and not their cards, keeps a player from a tower. Playtests count it."""

from generator.games.colonists.rules.state import State


def is_blocked(state: State, seat: int) -> bool:
    """Say whether a player has the cards and a cap for some tower, but can build none.

    Then the pool has no large pyramid of those colours, or no tile in their reach has room.
    """
    pool = state.colony.pool
    has_room = not state.land.room_for_building.isdisjoint(state.reach[seat])
    # This is asked at every turn, and nearly always ends here.
    if has_room and all(pool.values()):
        return False
    hand = state.hands.held[seat]
    if not hand or state.colony.settlements[seat].small_caps_left <= 0:
        return False
    resources, towers = state.content.resources(hand), state.content.towers
    can_pay = False
    for colour, left in pool.items():
        if towers[colour].met_by(resources):
            if left and has_room:
                return False
            can_pay = True
    return can_pay
