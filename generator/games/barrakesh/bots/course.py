"""How a game went from turn to turn: who claimed when, who led, and whose way was blocked."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from generator.engine.verdicts import PlayerScore
from generator.games.barrakesh.bots.routing import exits_of
from generator.games.barrakesh.rules.content import Content, Goal, Route, SquareSet
from generator.games.barrakesh.rules.moves import Claim, DrawGoals, Move
from generator.games.barrakesh.rules.network import Network, cheapest_paths
from generator.games.barrakesh.rules.state import State
from generator.playtest.feel import Course, FeelWords

WORDS = FeelWords(
    "claimed",
    "goals blocked",
    "The share of kept goals to which rivals close every cheapest way before they are completed.",
)


class Timeline(NamedTuple):
    """The moves that can change a score, each with its turn, counted from 0."""

    turns: int
    moves: list[tuple[int, Claim | DrawGoals]]


def timeline(moves: Sequence[Move]) -> Timeline:
    """Count the turns. One may have several moves, and lasts until another player moves."""
    turn = mover = -1
    scoring: list[tuple[int, Claim | DrawGoals]] = []
    for move in moves:
        if move.player != mover:
            turn, mover = turn + 1, move.player
        if type(move) is Claim or type(move) is DrawGoals:
            scoring.append((turn, move))
    return Timeline(turn + 1, scoring)


def course_of(state: State, played: Timeline, final: Sequence[PlayerScore]) -> Course:
    """Follow each score as the referee would give it if the game ended there.

    Scoring every round afresh would take longer than playing. But the `final` scores say which
    goals and loops were ever completed, so it is enough to find the claim that completed each.
    """
    content, players = state.content, len(final)
    ways = _ways_of(content)
    completes: dict[Route, list[Goal]] = {}
    bonuses: dict[Route, int] = {}
    for seat, score in enumerate(final):
        own, outcomes = state.claims[seat], score.parts["goals"]
        if done := [goal for n, goal in enumerate(state.goals[seat]) if outcomes[n]["completed"]]:
            for route, goal in _completions([*own], done):
                completes.setdefault(route, []).append(goal)
        if score.parts["bonus"]:
            bonuses[_closing_square([*own])] = score.parts["bonus"]

    dealt = [kept for kept, _ in state.setup.goals]
    scores = [-sum([goal.points for goal in kept]) for kept in dealt]
    standings = {0: scores.copy()}
    held = {goal: seat for seat, kept in enumerate(dealt) for goal in kept}
    planned = held.copy()
    """The goals that are not yet completed, and had a cheapest way open when they were kept."""
    joined: set[Goal] = set()
    plans, blocked, busy = len(planned), 0, []
    taken, owned = 0, [0] * players
    for turn, move in played.moves:
        seat = move.player
        if type(move) is Claim:
            route = move.route
            busy.append(turn)
            taken |= (square := 1 << route.index)
            owned[seat] |= square
            scores[seat] += move.pyramids.pips
            if route in bonuses:
                scores[seat] += bonuses[route]
            if route in completes:
                for goal in completes[route]:
                    joined.add(goal)
                    if goal in held:
                        scores[seat] += 2 * goal.points
                    if planned.pop(goal, None) is not None:
                        blocked += 1 if ways[goal].are_closed(taken ^ owned[seat]) else 0
        elif type(move) is DrawGoals:
            for goal in filter(None, move.keep):
                held[goal] = seat
                scores[seat] += goal.points if goal in joined else -goal.points
                if goal not in joined and not ways[goal].are_closed(taken ^ owned[seat]):
                    planned[goal] = seat
                    plans += 1
        standings[turn // players] = scores.copy()
    for goal, seat in planned.items():
        if ways[goal].are_closed(taken ^ owned[seat]):
            blocked += 1
    # A house rule may score something more, which only the referee can follow.
    if scores != [each.score for each in final]:
        standings = _scored_afresh(state, played)
    return Course(played.turns, busy, standings, plans, blocked)


def _scored_afresh(state: State, played: Timeline) -> dict[int, list[int]]:
    """Have the referee score the table after each round that changed it."""
    table, players = State(state.content, state.names, state.setup), len(state.names)
    standings = {0: [each.score for each in table.scores()]}
    for number, moves in groupby(played.moves, lambda each: each[0] // players):
        for _, move in moves:
            if isinstance(move, Claim):
                table.cover(move.player, move.route, move.pyramids)
            else:
                table.goals[move.player] += filter(None, move.keep)
        standings[number] = [each.score for each in table.scores()]
    return standings


def _completions(claimed: Sequence[Route], goals: list[Goal]) -> Iterator[tuple[Route, Goal]]:
    """Find the square, of one player's in the order of their claims, that first joins each goal."""
    groups: dict[str, set[str]] = {}
    for route in claimed:
        group = {route.a, route.b, *groups.get(route.a, ()), *groups.get(route.b, ())}
        for city in group:
            groups[city] = group
        for goal in goals.copy():
            if goal.a in group and goal.b in group:
                goals.remove(goal)
                yield route, goal
        if not goals:
            return


def _closing_square(claimed: list[Route]) -> Route:
    """Find the square that first made a loop of one player's, which have one."""
    while Network(claimed[:-1]).cheapest_loop():
        claimed.pop()
    return claimed[-1]


class _CheapestWays:
    """Every way between a goal's cities that takes the fewest pips on the empty map."""

    def __init__(self, content: Content, goal: Goal) -> None:
        exits = exits_of(content)
        arrivals = cheapest_paths(
            goal.a, lambda city: [(to, r, r.pips) for to, r, *_ in exits[city]], end=goal.b
        )
        pips = {city: arrival[0] for city, arrival in arrivals.items()}
        self._goal = goal
        self._steps: list[tuple[str, str, SquareSet]] = []
        """Back from the goal's second city, so that all the steps to a city come before any on."""
        on_a_way = {goal.b}
        for city in sorted(pips, key=pips.__getitem__, reverse=True):
            for before, route, *_ in exits[city] if city in on_a_way else ():
                if pips.get(before) == pips[city] - route.pips:
                    on_a_way.add(before)
                    self._steps.append((city, before, 1 << route.index))
        self._squares = sum(square for _, _, square in self._steps)
        self._on_every_way = sum(square for _, _, square in self._steps if self._search(square))

    def are_closed(self, rivals: SquareSet) -> bool:
        """Say whether each of them has one of these squares."""
        rivals &= self._squares
        if not rivals:
            return False
        if rivals & self._on_every_way:
            return True
        return self._search(rivals)

    def _search(self, rivals: SquareSet) -> bool:
        reached = {self._goal.b}
        for city, before, square in self._steps:
            if city in reached and not rivals & square:
                reached.add(before)
        return self._goal.a not in reached


class _Ways(dict[Goal, _CheapestWays]):
    """Finds a goal's ways when it is first kept, since a large map's goals are many."""

    def __init__(self, content: Content) -> None:
        self._content = content

    def __missing__(self, goal: Goal) -> _CheapestWays:
        return self.setdefault(goal, _CheapestWays(self._content, goal))


_ways_of = lru_cache(maxsize=16)(_Ways)
