"""What one player can see. Bots get nothing else."""

from collections.abc import Mapping, Sequence

from generator.games.barrakesh.cards import Card, Hand
from generator.games.barrakesh.content import Goal, Route
from generator.games.barrakesh.pyramids import Pyramids
from generator.games.barrakesh.state import State


class View:
    __slots__ = ("_state", "claims", "free", "goals", "row", "seat", "stashes")

    def __init__(self, state: State, seat: int) -> None:
        self._state, self.seat = state, seat
        self.row: Sequence[Card] = state.row
        self.free: Mapping[Route, None] = state.free
        self.claims: Sequence[Mapping[Route, Pyramids]] = state.claims
        self.stashes: Sequence[Pyramids] = state.stashes
        self.goals: Sequence[Goal] = state.goals[seat]

    @property
    def hand(self) -> Hand:
        return self._state.hands[self.seat]

    @property
    def can_draw_blind(self) -> bool:
        return bool(self._state.pile)

    @property
    def goals_left(self) -> int:
        return len(self._state.supply)

    def claimable(self) -> list[Route]:
        return self._state.claimable(self.seat)

    def barred(self, route: Route) -> bool:
        return self._state.barred(self.seat, route)
