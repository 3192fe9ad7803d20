"""Having bots tune a drafted map, and then check it on other seeds.

Most of a draft's faults are goals that are too hard with four players or too easy with two. So it
starts with some to spare, replaces those that fail, and at the end drops the least sure.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from random import Random

from generator.games.barrakesh.bots.balance import MOST_CHECKS, is_in_doubt, measures
from generator.games.barrakesh.bots.figures import COMPLETION, RAREST_CLAIM, MapFigures
from generator.games.barrakesh.bots.goal_choice import left_out, with_goal_replaced, with_goals_at
from generator.games.barrakesh.bots.search import Adjustment, FixedEntries
from generator.games.barrakesh.rules.content import PLAYERS, Content, Ends, Goal
from generator.games.barrakesh.rules.network import Network
from generator.playtest.drafting import DraftRequest
from generator.playtest.report import Report
from generator.playtest.summary import OWN_ENDINGS

SPARE_GOALS = 5

_ROUNDS, _GAMES_FOR_TWO, _GAMES_FOR_FOUR = 7, 280, 140
# Tuning ends early once every goal is so many standard errors inside its targets.
_FEWEST_ROUNDS, _SURE = 3, 1.8
_CHECK_GAMES = 300
# A map with more squares than this plays fewer games, since they are slower.
_USUAL_SQUARES = 60
# A goal is replaced unless it is this far inside the targets.
_MARGINS = 0.06, 0.03
# A goal's points move by one if keeping it changes the chance of winning by this much.
_TELLING_EFFECT = 0.07
# Shares of a whole draft, for its progress.
_STARTS, _CHECK_STARTS, _CHECK_GOES_ON, _CHECK_STEP = 0.2, 0.68, 0.78, 0.04


class _GoalRecords:
    """How each pair of cities has done as a goal, over every round."""

    def __init__(self) -> None:
        self._counts: Counter[tuple[Ends, int, str]] = Counter()
        self.tried: set[Ends] = set()

    def add(self, content: Content, reports: Sequence[Report]) -> None:
        for report in reports:
            for goal, result in MapFigures(content, report.players, report.tally).goals.items():
                self.tried.add(goal.ends)
                for key, share in (
                    ("kept", 1),
                    ("done", result.completed.value),
                    ("gain", result.effect),
                ):
                    self._counts[goal.ends, report.players, key] += round(result.kept * share)

    def completed(self, goal: Goal, players: int) -> tuple[float, float]:
        """Return the share that complete it, and the standard error of that."""
        kept = self._counts[goal.ends, players, "kept"] + 4
        share = (self._counts[goal.ends, players, "done"] + 2.6) / kept
        return share, math.sqrt(share * (1 - share) / kept)

    def margin(self, goal: Goal, players: int) -> float:
        """Count the standard errors by which it is inside the target that this table strains."""
        share, error = self.completed(goal, players)
        return (COMPLETION[1] - share if players == PLAYERS[0] else share - COMPLETION[0]) / error

    def safety(self, goal: Goal) -> float:
        """Count the standard errors by which it is inside the nearer target."""
        return min(self.margin(goal, PLAYERS[0]), self.margin(goal, PLAYERS[-1]))

    def effect(self, goal: Goal) -> float:
        gain, kept = (
            sum(self._counts[goal.ends, n, key] for n in PLAYERS) for key in ("gain", "kept")
        )
        return gain / (kept + 100)


def balanced(content: Content, held: FixedEntries, request: DraftRequest[Content]) -> Content:
    """Return a better-balanced map, without its spare goals. What is `held` is left as it is."""
    assert request.playtest
    content = with_goals_at(content, held.cities, held.ends)
    first, records, chance = content, _GoalRecords(), Random(f"tuning {request.seed}")
    all_held = len(held.ends) == len(content.goals) and len(held.costs) == len(held.suits) == len(
        content.routes
    )
    tables = {PLAYERS[0]: _GAMES_FOR_TWO, content.player_counts[-1]: _GAMES_FOR_FOUR}
    unsure, is_settled = [*tables], False
    for number in range(0 if all_held else _ROUNDS):
        request.progress(
            "Bots are tuning it", _STARTS + (_CHECK_STARTS - _STARTS) * number / _ROUNDS
        )
        started = [
            request.playtest(content, f"round {number}", n, _games(content, tables[n]))
            for n in unsure
        ]
        reports = [report() for report in started]
        records.add(content, reports)
        is_settled = is_settled or (number + 1 >= _FEWEST_ROUNDS and _are_sound(content, reports))
        if not is_settled and number < _ROUNDS - 2:
            content = Adjustment(first, content, held, reports, chance).for_a_draft()
        if is_settled and not _unsure_tables(content, held, records, tables):
            break
        if number < _ROUNDS - 1:
            content = _with_better_goals(content, held, records)
        # With the routes left alone, a table that has shown its goals to be safe need not play on.
        if is_settled:
            unsure = _unsure_tables(content, held, records, tables)
    return _with_surest_goals(_with_best_tried(content, held, records), held, records)


def _with_best_tried(content: Content, held: FixedEntries, records: _GoalRecords) -> Content:
    """Where a city that needs a goal has only a doubtful one, go back to a safer that it had."""
    goals = list(content.goals)
    for number, goal in enumerate(goals):
        if goal.index in held.ends or records.safety(goal) >= _SURE:
            continue
        others = goals[:number] + goals[number + 1 :]
        if needing := left_out(others, held.cities) & goal.ends:
            pairs = sorted(map(sorted, records.tried - {other.ends for other in others}))
            earlier = [replace(goal, a=a, b=b) for a, b in pairs if needing <= {a, b}]
            goals[number] = max([goal, *earlier], key=records.safety)
    return replace(content, goals=tuple(goals))


def _with_surest_goals(content: Content, held: FixedEntries, records: _GoalRecords) -> Content:
    free, spare = _free_and_spare(content, held)
    return _finished(content, held, records, sorted(free, key=records.safety), spare)


def _are_sound(content: Content, reports: Sequence[Report]) -> bool:
    """Say whether the routes are so far inside their targets that they need no more adjusting."""
    found = [measures(content, report) for report in reports]
    return found[-1]["rarest_square"] >= 2 * RAREST_CLAIM and all(
        each["last_pyramid"] >= OWN_ENDINGS for each in found
    )


def _unsure_tables(
    content: Content, held: FixedEntries, records: _GoalRecords, tables: Iterable[int]
) -> list[int]:
    """List the numbers of players with which a goal that would be kept might miss its target."""
    goals = _with_surest_goals(content, held, records).goals
    return [n for n in tables if any(records.margin(goal, n) < _SURE for goal in goals)]


def untuned(content: Content, held: FixedEntries) -> Content:
    """Return the map without its spare goals, which are taken evenly from short to long."""
    content = with_goals_at(content, held.cities, held.ends)
    free, spare = _free_and_spare(content, held)
    free.sort(key=lambda goal: goal.points)
    evenly = [free[len(free) * (2 * n + 1) // (2 * spare)] for n in range(spare)]
    return _finished(content, held, _GoalRecords(), [*evenly, *free], spare)


def _free_and_spare(content: Content, held: FixedEntries) -> tuple[list[Goal], int]:
    """List the goals that were not given, and count how many of them are to be dropped."""
    free = [goal for goal in content.goals if goal.index not in held.ends]
    unneeded = len(content.goals) - content.rules.goals_to_deal(PLAYERS[-1])
    return free, max(0, min(SPARE_GOALS, len(free), unneeded))


def _games(content: Content, games: int) -> int:
    return max(60, round(games * min(1, _USUAL_SQUARES / len(content.routes)) ** 0.7 / 20) * 20)


def _with_better_goals(content: Content, held: FixedEntries, records: _GoalRecords) -> Content:
    network, low, high = (
        Network(content.routes),
        COMPLETION[0] + _MARGINS[0],
        COMPLETION[1] - _MARGINS[1],
    )
    for goal in [goal for goal in content.goals if goal.index not in held.ends]:
        hard, easy = (records.completed(goal, PLAYERS[n])[0] for n in (-1, 0))
        path = network.cheapest(goal.a, goal.b)
        if path and (hard < low or easy > high):
            step = -1 - 10 * (low - hard) if hard < low else 1.5 + 20 * (easy - high)
            content = with_goal_replaced(
                content, goal, path.pips + step, records.tried, held.cities
            )
    return with_goals_at(content, held.cities, held.ends, records.tried)


def _finished(
    content: Content, held: FixedEntries, records: _GoalRecords, worst_first: list[Goal], spare: int
) -> Content:
    """Drop the spare goals, and make each free one worth its path, or a point more or less."""
    network = Network(content.routes)

    def valued(goal: Goal) -> Goal:
        path, effect = network.cheapest(goal.a, goal.b), records.effect(goal)
        if path is None or goal.index in held.points:
            return goal
        step = int(effect < -_TELLING_EFFECT) - int(effect > _TELLING_EFFECT)
        return replace(goal, points=max(1, path.pips + step))

    goals, lacking = list(content.goals), left_out(content.goals, held.cities)
    for worst in worst_first:
        others = [goal for goal in goals if goal is not worst]
        if len(others) >= len(content.goals) - spare and left_out(others, held.cities) == lacking:
            goals = others
    goals = [valued(goal) for goal in goals]
    goals[len(held.ends) :] = sorted(goals[len(held.ends) :], key=lambda goal: goal.points)
    return replace(content, goals=tuple(replace(goal, index=n) for n, goal in enumerate(goals)))


def start_checks(content: Content, request: DraftRequest[Content]) -> Callable[[], list[Report]]:
    """Start every table on new seeds. The function plays on while chance could explain a miss."""
    playtest, games = request.playtest, _games(content, _CHECK_GAMES)
    if playtest is None:
        return list
    request.progress("Checking on new seeds", _CHECK_STARTS)
    started = {n: playtest(content, "check", n, games) for n in content.player_counts}

    def finish() -> list[Report]:
        reports: dict[int, Report] = {}
        waiting = started
        for runs in range(1, MOST_CHECKS + 1):
            request.progress("Checking on new seeds", _CHECK_GOES_ON + _CHECK_STEP * runs)
            reports |= {players: report() for players, report in waiting.items()}
            unsure = [n for n in waiting if runs < MOST_CHECKS and is_in_doubt(content, reports[n])]
            if not unsure:
                break
            waiting = {n: playtest(content, "check", n, games * (runs + 1)) for n in unsure}
        return [*reports.values()]

    return finish
