"""Whether the table, and not their cards, keeps a player from a tower. Playtests count it."""

from generator.games.colonists.rules.state import State


def is_blocked(state: State, seat: int) -> bool:
    """Say whether a player has the cards and a cap for some tower, but can build none.

    Then the pool has no large pyramid of those colours, or no tile in their reach has room.
    """
    pool, hand = state.colony.pool, state.hands.held[seat]
    if not hand:
        return False
    has_room = not state.land.room_for_building.isdisjoint(state.reach[seat])
    # This is asked at every turn, and nearly always ends here.
    if has_room and 0 not in pool.values():
        return False
    can_pay, resources = False, state.content.resources(hand)
    for colour, left in pool.items():
        if state.content.towers[colour].met_by(resources):
            if has_room and left:
                return False
            can_pay = True
    return can_pay and state.colony.settlements[seat].small_caps_left > 0
