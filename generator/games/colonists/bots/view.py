"""What one player can see. Bots get nothing else."""

from functools import partial

from generator.games.colonists.rules import legal_moves
from generator.games.colonists.rules.content import Card
from generator.games.colonists.rules.state import State


class View:
    """One seat's hand, the open table, and the lists of what that seat may do."""

    def __init__(self, state: State, seat: int) -> None:
        self._state, self._hands, self.seat = state, state.hands, seat
        self.content, self.land = state.content, state.land
        self.pool = state.colony.pool
        self.sites = partial(legal_moves.building_sites, state, seat)
        self.pawn_steps = partial(legal_moves.pawn_steps, state, seat)
        self.frontier = partial(legal_moves.frontier, state, seat)
        self.buildable_colours = partial(legal_moves.buildable_colours, state, seat)
        self.upgradable = partial(legal_moves.upgradable, state, seat)
        self.may_buy_dome = partial(legal_moves.may_buy_dome, state, seat)
        self.empty_tiles = partial(legal_moves.empty_tiles, state)

    @property
    def hand(self) -> list[Card]:
        return self._hands.held[self.seat]

    @property
    def turns_played(self) -> int:
        return self._state.turns_played
