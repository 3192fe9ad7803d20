"""Records: the setup and each move, read and written."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Annotated, Any, TypeVar

from generator.games import seating
from generator.games.barrakesh import setup
from generator.games.barrakesh.cards import NAMES, Card, names_of, read_card
from generator.games.barrakesh.content import Content, Goal
from generator.games.barrakesh.moves import Claim, Draw, DrawGoals, Move, Pass, Setup, Take
from generator.games.barrakesh.notation import read_goal, read_square, square_name
from generator.games.barrakesh.pyramids import SIZES, Pyramids
from generator.games.barrakesh.state import State
from generator.games.move_forms import (
    Form,
    action_of,
    many,
    move_schema,
    must_be_true,
    seat,
    undecided,
    value_of,
)
from generator.games.packs import FORMAT, Format
from generator.games.referee import UNKNOWN, IllegalMoveError, Keeper
from generator.source import scalars
from generator.source.models import Model, Name, Text, require
from generator.source.problems import BadValueError
from generator.source.values import Mapping, Null, place_of

T = TypeVar("T")

_REFILL = ("turn_up",)
FORMS = {
    "take": Form(allows=_REFILL),
    "draw": Form(allows=_REFILL),
    "claim": Form(("pay", "pyramids"), _REFILL),
    "goals": Form(allows=_REFILL),
    "pass": Form(allows=_REFILL),
}
_read_cards = many(read_card)
_read_sizes = many(
    scalars.one_of(
        {s: i for i, size in enumerate(SIZES) for s in (size, size[0], str(i + 1))}, SIZES
    )
)


class _SetupEntry(Model):
    face_up: Any
    goals: dict[str, Any]


class RecordFile(Model):
    format: Format = 1
    game: Text
    players: tuple[Name, ...]
    setup: _SetupEntry
    moves: tuple[Annotated[Any, move_schema(FORMS)], ...] = ()


def start(root: Mapping, content: Content) -> State:
    names = require(RecordFile, root).players
    seating.require_distinct(names, root["players"].places)
    setup.check_table(content, len(names), place_of(root, "players"))
    written = root["setup"]
    face_up = value_of(written, "face_up", _read_cards)
    dealt = written["goals"]
    keys = seating.keys_for(names, dealt, "goals")
    goals = [value_of(dealt, key, partial(_read_choice, content=content)) for key in keys]
    places = [written.places["face_up"], *(dealt.places[key] for key in keys)]
    return setup.start(content, names, Setup(face_up, tuple(goals)), places)


def deal(
    content: Content, names: Sequence[str], chance: Random, keep: Keeper | None = None
) -> State:
    def choose(player: int, goals: list[Goal]) -> Sequence[Goal]:
        return _kept(names[player], goals, keep) if keep else goals

    return setup.deal(content, names, chance, choose)


def _kept(name: str, goals: list[Goal], keep: Keeper) -> tuple[Goal, ...]:
    chosen = set(keep(name, [goal.name for goal in goals]))
    if not chosen <= {goal.name for goal in goals}:
        raise IllegalMoveError("goals.taken", f"{name} keeps a goal that was not drawn")
    return tuple(goal for goal in goals if goal.name in chosen)


def _both_lists(value: object, reader: scalars.Reader[T]) -> tuple[tuple[T, ...], tuple[T, ...]]:
    if not isinstance(value, Mapping) or not value.keys() <= {"keep", "return"}:
        raise BadValueError("goals.form", "goals are written {keep: [A - B], return: [C - D]}")
    return many(reader)(value.get("keep", Null())), many(reader)(value.get("return", Null()))


def _read_choice(value: object, content: Content) -> tuple[tuple[Goal, ...], tuple[Goal, ...]]:
    return _both_lists(value, partial(read_goal, content=content))


def _undecided_choice(value: object) -> tuple[int, int] | None:
    """How many are kept and returned, if all are left to chance."""
    keep, back = _both_lists(value, lambda goal: goal)
    return (len(keep), len(back)) if undecided([*keep, *back]) else None


def _read_stack(value: object) -> Pyramids:
    if isinstance(value, Mapping) and value.keys() <= set(SIZES):
        return Pyramids(**{size: scalars.whole(0)(count) for size, count in value.items()})
    sizes = _read_sizes(value)
    return Pyramids(*(sizes.count(index) for index in range(len(SIZES))))


def read_move(written: object, state: State, chance: Random | None, keep: Keeper | None) -> Move:
    """With `chance`, a move may leave what it decides as "?", or leave `turn_up` out."""
    action, move = action_of(written, FORMS)
    player = value_of(move, "player", seat(state.names))
    open_row = chance is not None and undecided(move.get("turn_up", UNKNOWN))
    turn_up = None if open_row else value_of(move, "turn_up", _read_cards)
    if action == "take":
        return Take(player, value_of(move, "take", read_card), turn_up)
    if action == "draw":
        blind = chance is not None and undecided(move["draw"])
        return Draw(player, None if blind else value_of(move, "draw", read_card), turn_up)
    if action == "claim":
        alike = value_of(move, "claim", partial(read_square, content=state.content))
        route = next((half for half in alike if half in state.free), alike[0])
        pay, stack = value_of(move, "pay", _read_cards), value_of(move, "pyramids", _read_stack)
        return Claim(player, route, pay, stack, turn_up)
    if action == "pass":
        value_of(move, "pass", must_be_true)
        return Pass(player, turn_up)
    if chance and (counts := value_of(move, "goals", _undecided_choice)):
        if keep and state.supply and player == state.turn and not state.ending:
            notes = state.goals_on_top(chance)
            kept = _kept(state.names[player], notes, keep)
            back = tuple(goal for goal in notes if goal not in kept)
            return DrawGoals(player, kept, back, turn_up)
        return DrawGoals(player, (None,) * counts[0], (None,) * counts[1], turn_up)
    return DrawGoals(
        player, *value_of(move, "goals", partial(_read_choice, content=state.content)), turn_up
    )


def _choice(kept: Sequence[Goal | None], back: Sequence[Goal | None]) -> dict[str, list[str]]:
    return {
        key: [goal.name if goal else UNKNOWN for goal in goals]
        for key, goals in (("keep", kept), ("return", back))
    }


def opening(state: State) -> dict[str, Any]:
    goals = {
        name: _choice(*dealt) for name, dealt in zip(state.names, state.setup.goals, strict=True)
    }
    return {
        "format": FORMAT,
        "game": "barrakesh",
        "players": list(state.names),
        "setup": {"face_up": names_of(state.setup.face_up), "goals": goals},
    }


def write_move(move: Move, state: State) -> dict[str, Any]:
    """A move with parts left to chance must be the next one in `state`."""
    written: dict[str, Any] = {"player": state.names[move.player]}
    taken, spent = 0, 0
    match move:
        case Take():
            written["take"], taken = NAMES[move.card], 1
        case Draw():
            written["draw"] = _name(move.card)
        case Claim():
            written["claim"] = square_name(move.route, state.content)
            written["pay"], spent = names_of(move.pay), len(move.pay)
            written["pyramids"] = move.pyramids.bottom_up()
        case DrawGoals():
            written["goals"] = _choice(move.keep, move.back)
        case Pass():
            written["pass"] = True
    turn_up = [None] * state.refill_size(taken, spent) if move.turn_up is None else move.turn_up
    if turn_up:
        written["turn_up"] = [_name(card) for card in turn_up]
    return written


def _name(card: Card | None) -> str:
    return UNKNOWN if card is None else NAMES[card]
