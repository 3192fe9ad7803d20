"""The moves, and the choices that lead to them. A field that is None is for chance to decide."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import ClassVar, NamedTuple

from generator.engine.live_game import PendingDecision, of_its_own_kind
from generator.games.barrakesh.rules.cards import Card
from generator.games.barrakesh.rules.content import Goal, Route
from generator.games.barrakesh.rules.pyramids import Pyramids

KEEP_DEALT, TURN, KEEP_DRAWN = "dealt goals", "turn", "drawn goals"
NEXT_CARD, DISCARD = "next card", "discard"


@of_its_own_kind
class Take(NamedTuple):
    """Take a face-up card. In every move, `turn_up` is what then refills the row."""

    player: int
    card: Card
    turn_up: tuple[Card, ...] | None = None


@of_its_own_kind
class Draw(NamedTuple):
    """Draw the top card of the deck."""

    player: int
    card: Card | None = None
    turn_up: tuple[Card, ...] | None = ()


@of_its_own_kind
class Discard(NamedTuple):
    """Give up a card, from a hand that drawing has taken past the limit."""

    player: int
    card: Card
    turn_up: tuple[Card, ...] | None = None


@of_its_own_kind
class Claim(NamedTuple):
    """Pay for a square, and cover it."""

    player: int
    route: Route
    pay: tuple[Card, ...]
    pyramids: Pyramids
    turn_up: tuple[Card, ...] | None = None


@of_its_own_kind
class DrawGoals(NamedTuple):
    """A player sees the goals before choosing; `State.goals_on_top` shows them."""

    player: int
    keep: tuple[Goal | None, ...]
    back: tuple[Goal | None, ...]
    turn_up: tuple[Card, ...] | None = ()


@of_its_own_kind
class Pass(NamedTuple):
    """Do nothing, for want of anything to do."""

    player: int
    turn_up: tuple[Card, ...] | None = ()


Move = Take | Draw | Discard | Claim | DrawGoals | Pass


def turns_of(moves: Iterable[Move]) -> list[list[Move]]:
    """Group moves into turns. Each card that is drawn or discarded is a move of its own."""
    return [list(turn) for _, turn in groupby(moves, lambda move: move.player)]


class Setup(NamedTuple):
    """What the deal brought."""

    face_up: tuple[Card, ...]
    goals: tuple[tuple[tuple[Goal, ...], tuple[Goal, ...]], ...]
    """For each player, the goals kept and those returned."""
    hands: tuple[tuple[Card, ...], ...]


@of_its_own_kind
class LookAtGoals(NamedTuple):
    """Spend the turn on drawing goals. Which to keep is the next decision."""

    player: int


@of_its_own_kind
class Keep(NamedTuple):
    """Keep these of the goals that were dealt or drawn, and return the rest."""

    player: int
    goals: tuple[Goal, ...]


Choice = Take | Draw | Discard | Claim | Pass | LookAtGoals | Keep


class PendingGoals(PendingDecision):
    """The decision in hand, with any goals that it is about."""

    TASKS: ClassVar[Mapping[str, str]] = {
        KEEP_DEALT: "choose which goals to keep",
        TURN: "take a turn",
        NEXT_CARD: "draw another card",
        DISCARD: "discard a card",
        KEEP_DRAWN: "choose which goals to keep",
    }

    offered: tuple[Goal, ...] = ()
    """Only the seat that is asked may see these."""
