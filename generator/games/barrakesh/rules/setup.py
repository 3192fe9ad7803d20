"""B1: the deal."""

from collections.abc import Sequence
from operator import attrgetter
from random import Random

from generator.engine.move_errors import IllegalMoveError
from generator.engine.piles import Pile, deal_from
from generator.engine.players import PlayerName, wrong_count
from generator.games.barrakesh.rules.cards import NAMES
from generator.games.barrakesh.rules.content import (
    PLAYERS,
    Content,
    Goal,
)
from generator.games.barrakesh.rules.legality import keeps_enough_goals
from generator.games.barrakesh.rules.moves import Setup
from generator.games.barrakesh.rules.state import GOAL_PILE, State
from generator.games.barrakesh.rules.switches import Switches
from generator.source.names import counted
from generator.source.problems import NOWHERE, Place


def check_player_count(content: Content, count: int, place: Place = NOWHERE) -> None:
    """Raise IllegalMoveError unless the game and the map can seat so many."""
    for problem in wrong_count(count, PLAYERS, place):
        raise IllegalMoveError(problem.rule, problem.message, place)
    if len(content.goals) < content.rules.goals_to_deal(count):
        message = f"the map has {len(content.goals)} goals, too few to deal to {count} players"
        raise IllegalMoveError("setup.goals", message, place)


def start(
    content: Content, names: Sequence[str], setup: Setup, places: Sequence[Place] = ()
) -> State:
    """Check a setup and return the state after it.

    `places` are those of the row, then of each player's goals, and then of each player's hand.
    """
    rules, seats = content.rules, len(names)
    row_place, *own_places = places or [NOWHERE] * (1 + 2 * seats)
    if len(setup.face_up) != rules.face_up:
        message = f"the row has {counted(rules.face_up, 'card')}, not {len(setup.face_up)}"
        raise IllegalMoveError("setup.face-up", message, row_place)
    if (card := Pile(rules.deck).first_missing(setup.face_up)) is not None:
        message = f"{NAMES[card]} is face up more often than the deck has it"
        raise IllegalMoveError("setup.face-up", message, row_place)
    shown = setup.face_up
    for name, hand, place in zip(names, setup.hands, own_places[seats:], strict=True):
        if len(hand) != rules.starting_hand:
            message = f"{name} is dealt {counted(rules.starting_hand, 'card')}, not {len(hand)}"
            raise IllegalMoveError("setup.hands", message, place)
        shown += hand
        if hand and (card := Pile(rules.deck).first_missing(shown)) is not None:
            message = f"{name} is dealt {NAMES[card]}, but the deck has none left"
            raise IllegalMoveError("setup.hands", message, place)
    dealt: dict[Goal, str] = {}
    for name, (kept, back), place in zip(names, setup.goals, own_places[:seats], strict=True):
        if len(kept) + len(back) != rules.goals_dealt:
            due = counted(rules.goals_dealt, "goal")
            message = f"{name} is dealt {due}, not {len(kept)} + {len(back)}"
            raise IllegalMoveError("setup.goals", message, place)
        _check_enough(name, kept, rules, place)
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
    """Turn up the row, and deal the goals and the hands. Nobody has returned a goal yet."""
    check_player_count(content, len(names))
    rules = content.rules
    pile, supply = Pile(rules.deck), list(content.goals)
    face_up = tuple(pile.draw_many(rules.face_up, chance))
    goals = [
        (tuple([deal_from(GOAL_PILE, supply, chance) for _ in range(rules.goals_dealt)]), ())
        for _ in names
    ]
    hands = [tuple(pile.draw_many(rules.starting_hand, chance)) for _ in names]
    return State(content, names, Setup(face_up, tuple(goals), tuple(hands)))


def keep_dealt(state: State, seat: int, kept: tuple[Goal, ...], back: tuple[Goal, ...]) -> None:
    """Have a player return some of the goals that they were dealt, before the first turn."""
    _check_enough(state.names[seat], kept, state.rules, NOWHERE)
    goals = state.setup.goals
    state.setup = state.setup._replace(goals=(*goals[:seat], (kept, back), *goals[seat + 1 :]))
    state.goals[seat][:] = kept
    # The supply's order decides later draws, so it must be the one that a record would give.
    state.supply[:] = sorted((*state.supply, *back), key=attrgetter("index"))


def _check_enough(name: str, kept: Sequence[Goal], rules: Switches, place: Place) -> None:
    if not keeps_enough_goals(kept, rules):
        least = "one goal" if rules.goals_kept == 1 else f"{rules.goals_kept} goals"
        sentence = "{player} must keep at least {least}"
        raise IllegalMoveError("setup.keep", sentence, place, player=PlayerName(name), least=least)
