"""A game in progress: who must decide what, and what each seat may know. It never waits."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from random import Random
from typing import ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from generator.engine.content import ContentT
from generator.engine.move_errors import IllegalMoveError
from generator.engine.players import PlayerName
from generator.engine.verdicts import PlayerScore


class GameState(Protocol):
    """A game in progress."""

    @property
    def names(self) -> Sequence[str]:
        """The players, in turn order."""

    @property
    def turn(self) -> int:
        """The seat whose turn it is, counted from 0."""

    @property
    def ending(self) -> str | None:
        """How the game ended, or None while it goes on."""

    def scores(self) -> tuple[PlayerScore, ...]:
        """Score every player as things stand."""


StateT = TypeVar("StateT", bound=GameState)
MoveT = TypeVar("MoveT")


class Decision(NamedTuple):
    """What the game is waiting for. Everyone may know this."""

    seat: int
    kind: str
    task: str
    """Completes "Red must ..."."""


class PendingDecision:
    """The decision that is awaited. A game changes it in place, and adds what is on offer."""

    TASKS: ClassVar[Mapping[str, str]]
    """The task of each kind of decision."""

    seat: int | None = None
    """None once the game is over."""
    kind = ""

    def decision(self) -> Decision | None:
        """Say who must decide what, unless the game is over."""
        return None if self.seat is None else Decision(self.seat, self.kind, self.TASKS[self.kind])


class Choice(Protocol):
    """An answer to a decision: a move with its chance left open, or a step towards one."""

    @property
    def player(self) -> int:
        """The seat that makes it."""


ChoiceT = TypeVar("ChoiceT", bound=Choice)
ChoiceT_co = TypeVar("ChoiceT_co", bound=Choice, covariant=True)


TupleT = TypeVar("TupleT", bound=tuple[object, ...])


def of_its_own_kind(kind: type[TupleT]) -> type[TupleT]:
    """Make a named tuple, such as a move, unequal to any other kind that has the same values.

    Moves are tuples since bots make millions of them, and a frozen dataclass is slow to make.
    """

    def is_equal(one: TupleT, other: object) -> bool:
        return type(other) is type(one) and tuple.__eq__(one, other)

    # Set after the class is made, these leave it its hash.
    for name, method in (("__eq__", is_equal), ("__ne__", object.__ne__)):
        setattr(kind, name, method)
    return kind


move_of = tuple.__new__
"""Given a kind of move and a tuple of all its fields, makes it in a third of the usual time."""


class SeatView(ABC, Generic[ChoiceT_co]):
    """All that one seat may know or, with no seat, a spectator. It follows the game as it goes."""

    def __init__(self, state: GameState, pending: PendingDecision, seat: int | None) -> None:
        self._open, self._asked = state, pending
        self.seat = seat
        self.names = state.names

    @property
    def decision(self) -> Decision | None:
        return self._asked.decision()

    @property
    def kind(self) -> str | None:
        """The kind of decision that this seat must make, if it is the one asked."""
        asked = self._asked
        return asked.kind if asked.seat == self.seat is not None else None

    @property
    def turn(self) -> int:
        """The seat whose turn it is, which need not be the one asked."""
        return self._open.turn

    @property
    def ending(self) -> str | None:
        return self._open.ending

    @abstractmethod
    def choices(self) -> Iterable[ChoiceT_co]:
        """List what this seat may choose now: something if it is asked, and otherwise nothing."""


ViewT = TypeVar("ViewT", bound=SeatView[Choice])
ViewT_contra = TypeVar("ViewT_contra", bound=SeatView[Choice], contravariant=True)


class Bot(Protocol[ViewT_contra, ChoiceT_co]):
    """What sits in a seat in place of a person. It can start at any point of a game."""

    def choose(self, view: ViewT_contra) -> ChoiceT_co:
        """Answer the decision that its seat must make."""


class BotStyle(NamedTuple, Generic[ContentT, ViewT, ChoiceT]):
    """A kind of bot: a sentence on how it plays, and how to make one for a seat."""

    description: str
    make: Callable[[ContentT, int, Random], Bot[ViewT, ChoiceT]]


class LiveGame(ABC, Generic[StateT, MoveT, ViewT, ChoiceT]):
    """A state, the moves that led to it, and the decision that comes next."""

    turns: int
    """How many have been played."""
    turn_cap: int
    """Bots that play alone are stopped after so many, since they may stall for ever."""

    def __init__(
        self, state: StateT, moves: list[MoveT], chance: Random, pending: PendingDecision
    ) -> None:
        self.state, self.moves, self.chance = state, moves, chance
        self._pending = pending

    @property
    def decision(self) -> Decision | None:
        return self._pending.decision()

    @property
    def turns_begun(self) -> int:
        """`turns`, and any turn in the middle of which the game stands or ended."""
        return self.turns

    @property
    def at_turn_cap(self) -> bool:
        return self.turns >= self.turn_cap and not self.state.ending

    @property
    def mid_move(self) -> bool:
        """Whether a move or the deal has been begun, and needs an answer to finish it."""
        return False

    @property
    def hears_interjections(self) -> bool:
        """Whether the decision in hand is one that a seat which is not asked may interrupt."""
        return False

    @property
    def to_move(self) -> int:
        """The seat whose turn it is or, if that has no legal move, one that it waits for."""
        return self.state.turn

    @abstractmethod
    def view(self, seat: int | None) -> ViewT:
        """Return what a seat may know, or a spectator."""

    @abstractmethod
    def make(self, move: MoveT) -> MoveT:
        """Make any legal move as a record would, asking nobody, and give it back in full."""

    @abstractmethod
    def _take(self, choice: ChoiceT) -> MoveT | None:
        """Do as `decide` does, for a choice that comes from the seat asked."""

    def _constants(self) -> Iterable[object]:
        """List the content that a copy of the game must share with it."""
        return ()

    def require_asked(self, seat: int) -> Decision:
        """Return the decision in hand, or raise IllegalMoveError unless it is this seat's."""
        decision, names = self.decision, self.state.names
        if decision is None:
            raise IllegalMoveError("end.over", f"the game is over ({self.state.ending})")
        if seat != decision.seat:
            raise IllegalMoveError(
                "turn.order",
                "{player} must wait for {asked} to {task}",
                player=PlayerName(names[seat]),
                asked=PlayerName(names[decision.seat]),
                task=decision.task,
            )
        return decision

    def decide(self, seat: int, choice: ChoiceT) -> MoveT | None:
        """Take a seat's choice, and give the move that it completes, if any.

        A MoveError changes nothing, and tells nothing that the seat may not know.
        """
        self.require_asked(seat)
        self.require_asked(choice.player)
        return self._take(choice)

    def interject(self, choice: ChoiceT) -> None:
        """Take a choice from a seat that is not asked, if the game has such, or raise a MoveError.

        It completes no move, but may put a decision before the one in hand.
        """
        self.require_asked(choice.player)
        raise self._wrong_kind()

    def ahead(self, seat: int) -> Self | None:
        """Copy the game as it will be when a seat is asked, if it may as well choose now.

        That is so only where nothing that is chosen before can bear on its choice.
        """
        return None

    def copy(self) -> Self:
        """Make a game that would go on just as this one would."""
        chance = Random()
        chance.setstate(self.chance.getstate())
        copied: dict[int, object] = {id(thing): thing for thing in self._constants()}
        return deepcopy(self, copied | {id(self.moves): [*self.moves], id(self.chance): chance})

    def play_out(self, bots: Sequence[Bot[ViewT, ChoiceT]]) -> None:
        """Have a bot in each seat decide, until the game ends or reaches its turn cap."""
        seats = [(bot.choose, self.view(seat)) for seat, bot in enumerate(bots)]
        pending, take, cap = self._pending, self._take, self.turn_cap
        while (seat := pending.seat) is not None and self.turns < cap:
            choose, view = seats[seat]
            take(choose(view))

    def _wrong_kind(self) -> IllegalMoveError:
        """Make the refusal of a choice that does not answer the decision in hand."""
        decision = self.decision
        assert decision is not None
        name, sentence = PlayerName(self.state.names[decision.seat]), "{player} must {task} now"
        return IllegalMoveError("choice.kind", sentence, player=name, task=decision.task)


def chance_refusal() -> IllegalMoveError:
    """Make the refusal of a choice that says what chance is to bring."""
    return IllegalMoveError("choice.chance", 'a player cannot choose what chance brings; write "?"')


def interjection_refusal(
    sentence: str, player: PlayerName, to_move: PlayerName
) -> IllegalMoveError:
    """Make the refusal of a choice out of turn. The limit is the table's, and in no booklet."""
    return IllegalMoveError("choice.interjection", sentence, player=player, to_move=to_move)
