"""What one player may know. Bots and screens get nothing else."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from generator.engine.live_game import SeatView
from generator.engine.verdicts import PlayerScore
from generator.games.barrakesh.rules.cards import Card, Hand, size_of
from generator.games.barrakesh.rules.content import Goal, Route
from generator.games.barrakesh.rules.legal_moves import legal_moves
from generator.games.barrakesh.rules.legality import (
    can_draw_blind,
    claimable,
    keeps_enough_goals,
    square_fault,
)
from generator.games.barrakesh.rules.moves import (
    KEEP_DRAWN,
    Choice,
    Claim,
    DrawGoals,
    Keep,
    LookAtGoals,
    Move,
    PendingGoals,
)
from generator.games.barrakesh.rules.pyramids import Pyramids
from generator.games.barrakesh.rules.scoring import Holdings, scores
from generator.games.barrakesh.rules.state import State


class View(SeatView[Choice]):
    """One seat's hand and goals, and the open table. A spectator has no hand and no goals."""

    def __init__(
        self, state: State, pending: PendingGoals, moves: Sequence[Move], seat: int | None
    ) -> None:
        super().__init__(state, pending, seat)
        self._state, self._pending, self._moves = state, pending, moves
        self.content = state.content
        self.row: Sequence[Card] = state.row
        self.free: Mapping[Route, None] = state.free
        self.claims: Sequence[Mapping[Route, Pyramids]] = state.claims
        self.stashes: Sequence[Pyramids] = state.stashes
        self.goals: Sequence[Goal] = () if seat is None else state.goals[seat]
        """Until the seat has chosen among those dealt, all of them."""

    @property
    def hand(self) -> Hand:
        return 0 if self.seat is None else self._state.hands[self.seat]

    @property
    def offered(self) -> tuple[Goal, ...]:
        """The goals among which this seat must choose now, if any."""
        return self._pending.offered if self._pending.seat == self.seat else ()

    @property
    def hand_sizes(self) -> list[int]:
        return [size_of(hand) for hand in self._state.hands]

    @property
    def goal_counts(self) -> list[int]:
        return [len(goals) for goals in self._state.goals]

    @property
    def deck_size(self) -> int:
        return len(self._state.pile.deck)

    @property
    def discards(self) -> Sequence[Card]:
        """Every one of them was paid or discarded in the open."""
        return self._state.pile.discards

    @property
    def can_draw_blind(self) -> bool:
        return can_draw_blind(self._state)

    @property
    def goals_left(self) -> int:
        """In the supply, where those that are drawn count until they are kept."""
        return len(self._state.supply)

    @property
    def last_round(self) -> bool:
        return self._state.last_pyramid_placed

    @property
    def cards_drawn(self) -> int:
        """So far in this turn, if it is not finished."""
        return self._state.cards_drawn

    def moves_since_claim(self) -> int:
        """Count the moves since anyone last claimed a square."""
        ages = (age for age, move in enumerate(reversed(self._moves)) if type(move) is Claim)
        return next(ages, len(self._moves))

    def goal_draws(self) -> int:
        """Count the turns that this seat has spent on drawing goals."""
        return sum(type(move) is DrawGoals and move.player == self.seat for move in self._moves)

    def claimable(self) -> list[Route]:
        """List the squares that this seat can pay for and cover, now or when its turn comes."""
        return [] if self.seat is None else claimable(self._state, self.seat)

    def is_open(self, route: Route) -> bool:
        """Say whether this seat could claim a square, given the cards and the pyramids."""
        return self.seat is not None and not square_fault(self._state, self.seat, route)

    def may_keep(self, goals: Sequence[Goal]) -> bool:
        """Say whether these are enough to keep, of the goals that are offered."""
        return self.kind == KEEP_DRAWN or keeps_enough_goals(goals, self.content.rules)

    def position(self) -> Holdings:
        """Copy what each player has, without the others' goals until the game is over."""
        return [
            holding if seat == self.seat or self.ending else holding._replace(goals=[])
            for seat, holding in enumerate(self._state.holdings())
        ]

    def scores(self) -> tuple[PlayerScore, ...]:
        """Score `position`, and so only the goals that this seat may know."""
        return scores(self.position(), self.content)

    def choices(self) -> Iterator[Choice]:
        if self.seat is None or self.kind is None:
            return
        if self.offered:
            for count in range(len(self.offered), -1, -1):
                for kept in filter(self.may_keep, combinations(self.offered, count)):
                    yield Keep(self.seat, kept)
            return
        for move in legal_moves(self._state):
            if not isinstance(move, DrawGoals):
                yield move
            elif not move.back:
                yield LookAtGoals(self.seat)
