"""What one player can see. Bots get nothing else."""

from collections.abc import Mapping, Sequence

from generator.games.barrakesh.rules.cards import Card, Hand
from generator.games.barrakesh.rules.content import Goal, Route
from generator.games.barrakesh.rules.legality import can_draw_blind, claimable, square_fault
from generator.games.barrakesh.rules.pyramids import Pyramids
from generator.games.barrakesh.rules.state import State


class View:
    """One seat's hand and goals, and the open table."""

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
        return can_draw_blind(self._state)

    @property
    def goals_left(self) -> int:
        return len(self._state.supply)

    def claimable(self) -> list[Route]:
        """List the squares that this seat can claim now."""
        return claimable(self._state, self.seat)

    def is_open(self, route: Route) -> bool:
        """Say whether this seat could claim a square, given the cards and the pyramids."""
        return not square_fault(self._state, self.seat, route)
