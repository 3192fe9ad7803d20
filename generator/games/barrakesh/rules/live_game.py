"""The order of decisions: each player's dealt goals, and then turns (B1, B2, B8)."""

from collections.abc import Iterable
from random import Random

from generator.engine.live_game import LiveGame, chance_refusal, move_of
from generator.games.barrakesh.rules import setup
from generator.games.barrakesh.rules.moves import (
    KEEP_DEALT,
    KEEP_DRAWN,
    TURN,
    Choice,
    Claim,
    Discard,
    Draw,
    DrawGoals,
    Keep,
    LookAtGoals,
    Move,
    Pass,
    PendingGoals,
    Take,
    turns_of,
)
from generator.games.barrakesh.rules.play import apply_move
from generator.games.barrakesh.rules.refusals import check_goal_count, check_kept
from generator.games.barrakesh.rules.state import State
from generator.games.barrakesh.rules.view import View

# A planner needs about one turn for each pip.
_TURNS_PER_PIP = 8
# With a hand of two cards it needs about three, and a random bot about ten.
_TURNS_PER_PIP_WITH_LIMIT = 32


class Live(LiveGame[State, Move, View, Choice]):
    """A game of Barrakesh Express that is being played."""

    _pending: PendingGoals

    def __init__(self, state: State, moves: list[Move], chance: Random) -> None:
        super().__init__(state, moves, chance, PendingGoals())
        self.turns = len(turns_of(moves)) - (1 if state.unfinished else 0)
        per_pip = _TURNS_PER_PIP_WITH_LIMIT if state.rules.hand_limit else _TURNS_PER_PIP
        self.turn_cap = per_pip * max(30, state.rules.stash_pips) * len(state.names)
        self._ask_for_turn()

    @classmethod
    def after_deal(cls, state: State, chance: Random) -> "Live":
        """Start by asking each player which goals to keep. Until then they hold them all."""
        live = cls(state, [], chance)
        live._ask_to_keep_dealt(0)
        return live

    @property
    def turns_begun(self) -> int:
        return self.turns + 1 if self.state.unfinished else self.turns

    @property
    def mid_move(self) -> bool:
        return bool(self._pending.offered)

    def view(self, seat: int | None) -> View:
        return View(self.state, self._pending, self.moves, seat)

    def ahead(self, seat: int) -> "Live | None":
        asked = self._pending.seat
        if self._pending.kind != KEEP_DEALT or asked is None or seat <= asked:
            return None
        twin = self.copy()
        twin._ask_to_keep_dealt(seat)
        return twin

    def make(self, move: Move) -> Move:
        state, pending = self.state, self._pending
        made = apply_move(state, move, self.chance)
        self.moves.append(made)
        if state.unfinished:
            self._ask_for_turn()
            return made
        self.turns += 1
        if pending.kind != TURN or state.ending:
            self._ask_for_turn()
        else:
            pending.seat = state.turn
        return made

    def _take(self, choice: Choice) -> Move | None:
        if self._pending.offered:
            if type(choice) is Keep:
                return self._keep(choice)
        elif type(choice) is Take or type(choice) is Claim:
            if choice.turn_up is not None:
                raise chance_refusal()
            return self.make(choice)
        elif type(choice) is Draw:
            if choice.card is not None or choice.turn_up:
                raise chance_refusal()
            return self.make(choice)
        elif type(choice) is LookAtGoals:
            if self.state.unfinished:
                raise self._wrong_kind()
            check_goal_count(self.state, choice.player, self.state.goals_due)
            self._pending.kind = KEEP_DRAWN
            self._pending.offered = tuple(self.state.goals_on_top(self.chance))
            return None
        elif type(choice) is Discard:
            if choice.turn_up is not None:
                raise chance_refusal()
            return self.make(choice)
        elif type(choice) is Pass:
            return self.make(choice)
        raise self._wrong_kind()

    def _keep(self, choice: Keep) -> Move | None:
        (seat, kept), offered = choice, self._pending.offered
        check_kept(self.state.names[seat], kept, offered)
        back = tuple([goal for goal in offered if goal not in kept])
        if self._pending.kind == KEEP_DRAWN:
            return self.make(move_of(DrawGoals, (seat, kept, back, ())))
        setup.keep_dealt(self.state, seat, kept, back)
        if seat + 1 < len(self.state.names):
            self._ask_to_keep_dealt(seat + 1)
        else:
            self._ask_for_turn()
        return None

    def _ask_to_keep_dealt(self, seat: int) -> None:
        pending = self._pending
        pending.seat, pending.kind = seat, KEEP_DEALT
        pending.offered = tuple(self.state.goals[seat])

    def _ask_for_turn(self) -> None:
        pending, state = self._pending, self.state
        pending.seat = None if state.ending else state.turn
        pending.kind, pending.offered = state.unfinished or TURN, ()

    def _constants(self) -> Iterable[object]:
        content = self.state.content
        return (content, content.rules, content.squares, *content.routes, *content.goals)
