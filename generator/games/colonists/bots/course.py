"""How a game went from turn to turn: who bought when, who led, and who was blocked."""

from collections.abc import Sequence
from typing import cast

from generator.games.colonists.rules.moves import Build, Discover, Dome, End, Move, Upgrade
from generator.games.colonists.rules.numbers import BASIC_POINTS, UPGRADED_POINTS
from generator.games.colonists.rules.state import State
from generator.playtest.feel import Course, FeelWords

WORDS = FeelWords(
    "bought",
    "turns blocked",
    "The share of turns that end with the cards and a cap for a tower, "
    "but no large pyramid or no room for it.",
)
Purchase = Build | Upgrade | Dome | Discover
Purchases = list[tuple[int, Purchase]]
"""Each with its turn, counted from 0."""

_MILESTONES = frozenset((End, Build, Upgrade, Dome, Discover))
_POINTS: dict[type, int] = {Build: BASIC_POINTS, Upgrade: UPGRADED_POINTS - BASIC_POINTS}


def purchases_in(moves: Sequence[Move]) -> Purchases:
    """List what was paid for, which the setup's domes were not."""
    turn, found = 0, Purchases()
    for move in moves:
        if type(move) in _MILESTONES:
            if type(move) is End:
                turn += 1
            elif (bought := cast(Purchase, move)).pay:
                found.append((turn, bought))
    return found


def course_of(state: State, purchases: Purchases) -> Course:
    """Follow the scores from the first towers, which leave everyone level."""
    players = len(state.names)
    scores = [BASIC_POINTS] * players
    standings = {0: scores.copy()}
    for turn, move in purchases:
        if type(move) in _POINTS:
            scores[move.player] += _POINTS[type(move)]
            standings[turn // players] = scores.copy()
    busy = [turn for turn, _ in purchases]
    return Course(state.rolls, busy, standings, state.rolls, state.blocked_turns)
