"""What one player can see. Bots get nothing else."""

from functools import partial

from generator.games.colonists import choices
from generator.games.colonists.content import Card
from generator.games.colonists.state import State


class View:
    def __init__(self, state: State, seat: int) -> None:
        self._state, self._hands, self.seat = state, state.hands, seat
        self.content, self.land = state.content, state.land
        self.pool = state.colony.pool
        self.sites = partial(state.sites, seat)
        self.steps = partial(choices.steps, state, seat)
        self.frontier = partial(choices.frontier, state, seat)
        self.buildable_colours = partial(choices.buildable_colours, state, seat)
        self.upgradable = partial(choices.upgradable, state, seat)
        self.may_buy_dome = partial(choices.may_buy_dome, state, seat)
        self.empty_tiles = partial(choices.empty_tiles, state)

    @property
    def hand(self) -> list[Card]:
        return self._hands.held[self.seat]

    @property
    def turns_played(self) -> int:
        return self._state.turns_played
