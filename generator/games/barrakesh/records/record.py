"""Records: the setup and each move, read and written."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Annotated, TypeVar

from generator.engine.arguments import words_of
from generator.engine.content import FORMAT
from generator.engine.move_errors import IllegalMoveError
from generator.engine.move_reading import (
    UNKNOWN,
    KeepFunction,
    LivePlay,
    MoveKeys,
    action_of,
    left_to_chance,
    list_of,
    move_schema,
    must_be_true,
    seat_reader,
    value_of,
)
from generator.engine.played_keys import PlayedHead
from generator.engine.players import keys_for, require_distinct
from generator.games.barrakesh.records.notation import (
    goal_name,
    read_goal,
    read_square,
    square_name,
)
from generator.games.barrakesh.rules import setup
from generator.games.barrakesh.rules.cards import NAMES, Card, names_of, read_card
from generator.games.barrakesh.rules.content import Content, Goal
from generator.games.barrakesh.rules.moves import (
    Claim,
    Discard,
    Draw,
    DrawGoals,
    Move,
    Pass,
    Setup,
    Take,
)
from generator.games.barrakesh.rules.pyramids import SIZES, Pyramids
from generator.games.barrakesh.rules.refusals import check_refill
from generator.games.barrakesh.rules.state import State
from generator.source import scalars
from generator.source.json_types import JsonObject
from generator.source.models import Model, Name, require
from generator.source.problems import BadValueError, Place
from generator.source.values import LocatedMap, Null, place_of

T = TypeVar("T")

_REFILL = ("turn_up",)
MOVE_KEYS = {
    "take": MoveKeys(allows=_REFILL),
    "draw": MoveKeys(allows=_REFILL),
    "discard": MoveKeys(allows=_REFILL),
    "claim": MoveKeys(("pay", "pyramids"), _REFILL),
    "goals": MoveKeys(allows=_REFILL),
    "pass": MoveKeys(allows=_REFILL),
}
_read_cards = list_of(read_card)
_read_sizes = list_of(
    scalars.one_of(
        {s: i for i, size in enumerate(SIZES) for s in (size, size[0], str(i + 1))}, SIZES
    )
)


class _SetupEntry(Model):
    face_up: object
    goals: dict[str, object]
    hands: dict[str, object] | None = None


class RecordFile(PlayedHead):
    """The keys of a record."""

    players: tuple[Name, ...]
    setup: _SetupEntry
    moves: tuple[Annotated[object, move_schema(MOVE_KEYS)], ...] = ()


def read_setup(root: LocatedMap, content: Content) -> State:
    """Return the state after a record's setup. Raises InputError or a MoveError."""
    names = require(RecordFile, root).players
    require_distinct(names, root["players"].places)
    setup.check_player_count(content, len(names), place_of(root, "players"))
    written = root["setup"]
    face_up = value_of(written, "face_up", _read_cards)
    dealt = written["goals"]
    keys = keys_for(names, dealt, "goals")
    goals = [value_of(dealt, key, partial(_read_choice, content=content)) for key in keys]
    places = [written.places["face_up"], *(dealt.places[key] for key in keys)]
    hands, hand_places = zip(*_read_hands(written, names), strict=True)
    return setup.start(content, names, Setup(face_up, tuple(goals), hands), [*places, *hand_places])


def _read_hands(written: LocatedMap, names: Sequence[str]) -> list[tuple[tuple[Card, ...], Place]]:
    """Read each player's hand, with its place. Without "hands", all are empty."""
    if not isinstance(hands := written.get("hands"), LocatedMap):
        return [((), written.place)] * len(names)
    keys = keys_for(names, hands, "hands")
    return [(value_of(hands, key, _read_cards), hands.places[key]) for key in keys]


def kept_by(
    keep: KeepFunction, name: str, goals: Sequence[Goal], content: Content
) -> tuple[Goal, ...]:
    """Ask a caller's function which of these goals a player keeps."""
    by_name = {goal_name(goal, content): goal for goal in goals}
    chosen = set(words_of("keep", keep(name, list(by_name))))
    if not chosen <= by_name.keys():
        raise IllegalMoveError("goals.taken", f"{name} keeps a goal that was not drawn")
    return tuple(goal for written, goal in by_name.items() if written in chosen)


def _draw_and_choose(
    state: State, turn_up: tuple[Card, ...] | None, chance: Random, keep: KeepFunction
) -> DrawGoals:
    """Show the player to move their goals, but only once nothing else could refuse the move."""
    check_refill(state, turn_up, 0)
    supply = state.supply.copy()
    drawn = state.goals_on_top(chance)
    try:
        kept = kept_by(keep, state.names[state.turn], drawn, state.content)
    except BaseException:
        # Picking reorders the supply, which would change the next draw.
        state.supply[:] = supply
        raise
    return DrawGoals(state.turn, kept, tuple(goal for goal in drawn if goal not in kept), turn_up)


def _both_lists(value: object, reader: scalars.Reader[T]) -> tuple[tuple[T, ...], tuple[T, ...]]:
    if not isinstance(value, LocatedMap) or not value.keys() <= {"keep", "return"}:
        raise BadValueError("goals.form", "goals are written {keep: [A - B], return: [C - D]}")
    return list_of(reader)(value.get("keep", Null())), list_of(reader)(value.get("return", Null()))


def _read_choice(value: object, content: Content) -> tuple[tuple[Goal, ...], tuple[Goal, ...]]:
    return _both_lists(value, partial(read_goal, content=content))


def _undecided_choice(value: object) -> tuple[int, int] | None:
    """Count the goals kept and returned, if all are left to chance."""
    keep, back = _both_lists(value, lambda goal: goal)
    return (len(keep), len(back)) if left_to_chance([*keep, *back]) else None


def _read_stack(value: object) -> Pyramids:
    if isinstance(value, LocatedMap) and value.keys() <= set(SIZES):
        return Pyramids(**{size: scalars.whole_number(0)(count) for size, count in value.items()})
    sizes = _read_sizes(value)
    return Pyramids(*(sizes.count(index) for index in range(len(SIZES))))


def read_move(written: object, state: State, live: LivePlay | None) -> Move:
    """In live play, a move may leave what it decides as "?", or leave `turn_up` out."""
    return read_action(*action_of(written, MOVE_KEYS), state, live)


def read_action(action: str, move: LocatedMap, state: State, live: LivePlay | None) -> Move:
    """Read a move whose keys have been checked."""
    player = value_of(move, "player", seat_reader(state.names))
    open_row = live is not None and left_to_chance(move.get("turn_up", UNKNOWN))
    turn_up = None if open_row else value_of(move, "turn_up", _read_cards)
    if action == "take":
        return Take(player, value_of(move, "take", read_card), turn_up)
    if action == "draw":
        blind = live is not None and left_to_chance(move["draw"])
        return Draw(player, None if blind else value_of(move, "draw", read_card), turn_up)
    if action == "discard":
        return Discard(player, value_of(move, "discard", read_card), turn_up)
    if action == "claim":
        alike = value_of(move, "claim", partial(read_square, content=state.content))
        route = next((half for half in alike if half in state.free), alike[0])
        pay, stack = value_of(move, "pay", _read_cards), value_of(move, "pyramids", _read_stack)
        return Claim(player, route, pay, stack, turn_up)
    if action == "pass":
        value_of(move, "pass", must_be_true)
        return Pass(player, turn_up)
    if live and (counts := value_of(move, "goals", _undecided_choice)):
        may_draw = player == state.turn and not (state.ending or state.unfinished)
        if live.keep and state.supply and may_draw:
            return _draw_and_choose(state, turn_up, live.chance, live.keep)
        return DrawGoals(player, (None,) * counts[0], (None,) * counts[1], turn_up)
    return DrawGoals(
        player, *value_of(move, "goals", partial(_read_choice, content=state.content)), turn_up
    )


def _choice(
    kept: Sequence[Goal | None], back: Sequence[Goal | None], content: Content
) -> dict[str, list[str]]:
    return {
        key: [goal_name(goal, content) if goal else UNKNOWN for goal in goals]
        for key, goals in (("keep", kept), ("return", back))
    }


def write_setup(state: State) -> JsonObject:
    """Write a record's keys, all but its moves."""
    goals = {
        name: _choice(*dealt, state.content)
        for name, dealt in zip(state.names, state.setup.goals, strict=True)
    }
    dealt: JsonObject = {"face_up": names_of(state.setup.face_up), "goals": goals}
    if state.rules.starting_hand:
        dealt["hands"] = dict(zip(state.names, map(names_of, state.setup.hands), strict=True))
    return {
        "format": FORMAT,
        "game": "barrakesh",
        "players": list(state.names),
        "setup": dealt,
    }


def write_move(move: Move, state: State) -> JsonObject:
    """Write a move as a record does. One with parts left to chance must be next in `state`."""
    written: JsonObject = {"player": state.names[move.player]}
    taken, spent = 0, 0
    match move:
        case Take():
            written["take"], taken = NAMES[move.card], 1
        case Draw():
            written["draw"] = _name(move.card)
        case Discard():
            written["discard"], spent = NAMES[move.card], 1
        case Claim():
            written["claim"] = square_name(move.route, state.content)
            written["pay"], spent = names_of(move.pay), len(move.pay)
            written["pyramids"] = move.pyramids.bottom_up()
        case DrawGoals():
            written["goals"] = _choice(move.keep, move.back, state.content)
        case Pass():
            written["pass"] = True
    turn_up = [None] * state.refill_size(taken, spent) if move.turn_up is None else move.turn_up
    if turn_up:
        written["turn_up"] = [_name(card) for card in turn_up]
    return written


def _name(card: Card | None) -> str:
    return UNKNOWN if card is None else NAMES[card]
