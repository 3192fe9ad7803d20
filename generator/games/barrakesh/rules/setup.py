"""B1: the deal."""

from collections.abc import Sequence
from random import Random

from generator.engine.move_errors import IllegalMoveError
from generator.engine.piles import Pile, deal_from
from generator.engine.players import PlayerName, wrong_count
from generator.games.barrakesh.rules.cards import DECK, NAMES
from generator.games.barrakesh.rules.content import (
    GOALS_DEALT,
    PLAYERS,
    Content,
    Goal,
    goals_to_deal,
)
from generator.games.barrakesh.rules.legality import keeps_enough_goals
from generator.games.barrakesh.rules.moves import Setup
from generator.games.barrakesh.rules.state import GOAL_PILE, State
from generator.source.names import counted
from generator.source.problems import NOWHERE, Place


def check_player_count(content: Content, count: int, place: Place = NOWHERE) -> None:
    """Raise IllegalMoveError unless the game and the map can seat so many."""
    for problem in wrong_count(count, PLAYERS, place):
        raise IllegalMoveError(problem.rule, problem.message, place)
    if len(content.goals) < goals_to_deal(count):
        message = f"the map has {len(content.goals)} goals, too few to deal to {count} players"
        raise IllegalMoveError("setup.goals", message, place)


def start(
    content: Content, names: Sequence[str], setup: Setup, places: Sequence[Place] = ()
) -> State:
    """Check a setup and return the state after it. `places` are the row's and each player's."""
    row_place, *goal_places = places or [NOWHERE] * (1 + len(names))
    if len(setup.face_up) != content.rules.face_up:
        message = f"the row has {counted(content.rules.face_up, 'card')}, not {len(setup.face_up)}"
        raise IllegalMoveError("setup.face-up", message, row_place)
    if (card := Pile(DECK).first_missing(setup.face_up)) is not None:
        message = f"{NAMES[card]} is face up more often than the deck has it"
        raise IllegalMoveError("setup.face-up", message, row_place)
    dealt: dict[Goal, str] = {}
    for name, (kept, back), place in zip(names, setup.goals, goal_places, strict=True):
        if len(kept) + len(back) != GOALS_DEALT:
            message = f"{name} is dealt {GOALS_DEALT} goals, not {len(kept)} + {len(back)}"
            raise IllegalMoveError("setup.goals", message, place)
        _check_enough(name, kept, place)
        for goal in (*kept, *back):
            if goal in dealt:
                message = (
                    f"{name} is dealt {goal.name}, which went to {dealt[goal]} already; "
                    "everyone is dealt before anyone returns a goal"
                )
                raise IllegalMoveError("goals.taken", message, place)
            dealt[goal] = name
    return State(content, names, setup)


def deal(content: Content, names: Sequence[str], chance: Random) -> State:
    """Turn up the row and deal the goals at random. Nobody has returned any yet."""
    check_player_count(content, len(names))
    pile, supply = Pile(DECK), list(content.goals)
    face_up = tuple(pile.draw(chance) for _ in range(content.rules.face_up))
    goals = [
        (tuple([deal_from(GOAL_PILE, supply, chance) for _ in range(GOALS_DEALT)]), ())
        for _ in names
    ]
    return State(content, names, Setup(face_up, tuple(goals)))


def keep_dealt(state: State, seat: int, kept: tuple[Goal, ...], back: tuple[Goal, ...]) -> None:
    """Have a player return some of the goals that they were dealt, before the first turn."""
    _check_enough(state.names[seat], kept, NOWHERE)
    goals = state.setup.goals
    state.setup = state.setup._replace(goals=(*goals[:seat], (kept, back), *goals[seat + 1 :]))
    state.goals[seat][:] = kept
    # The supply's order decides later draws, so it must be the one that a record would give.
    state.supply[:] = sorted((*state.supply, *back), key=lambda goal: goal.index)


def _check_enough(name: str, kept: Sequence[Goal], place: Place) -> None:
    if not keeps_enough_goals(kept):
        raise IllegalMoveError(
            "setup.keep", "{player} must keep at least one goal", place, player=PlayerName(name)
        )
