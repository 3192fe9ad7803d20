"""How a game feels: its idle turns, its changes of lead, and how often a plan is blocked."""

from collections.abc import Mapping, Sequence
from operator import sub
from typing import NamedTuple

from generator.playtest.measures import Measure
from generator.playtest.statistics import Distribution, distribution
from generator.playtest.tally import WHOLE_WIN, Counts, Tally, count_share, counts_by_number
from generator.source.json_types import JsonObject

_KEYS = ("idle_turns", "longest_idle_run", "lead_changes", "halfway_leader_wins", "blocked")
_IDLE, _TURNS, _BLOCKED, _PLANS = "idle turns", "turns", "blocked", "plans"
_RUN, _CHANGES, _LED, _LED_AND_WON = "idle run", "lead changes", "led", "led and won"


class Course(NamedTuple):
    """How one finished game went. Turns and rounds are counted from 0."""

    turns: int
    busy_turns: Sequence[int]
    """Those on which something was bought or claimed, in order. One may come more than once."""
    standings: Mapping[int, Sequence[int]]
    """The scores after the first round, and after each later one that changed them, in order."""
    plans: int
    blocked: int
    """How many of the plans."""


class FeelWords(NamedTuple):
    """What a game calls the things in its Course."""

    bought: str
    """Completes "nothing is ..."."""
    blocked: str
    blocked_meaning: str


class Feeling(NamedTuple):
    """One figure of how the games felt, with its 95% interval if there are games enough for one."""

    key: str
    name: str
    meaning: str
    percent: bool
    value: float
    low: float | None
    high: float | None
    trials: int
    spread: Distribution | None

    @property
    def shown(self) -> str:
        return f"{self.value:.1%}" if self.percent else f"{self.value:.1f}"

    @property
    def interval(self) -> str:
        form = ".1%" if self.percent else ".1f"
        return "" if self.low is None else f"{self.low:{form}} to {self.high:{form}}"

    def to_json(self) -> JsonObject:
        figure = self.spread.to_json() if self.spread else {"rate": self.value}
        return {
            "measure": self.name,
            "of": self.trials,
            **figure,
            "low": self.low,
            "high": self.high,
        }


def count_course(course: Course, shares: Sequence[int], tally: Counts) -> None:
    """Add a game to `tally`. `shares` are each seat's of WHOLE_WIN."""
    turns, busy, standings, plans, blocked = course
    count_share(tally, _IDLE, _TURNS, turns - len(set(busy)), turns)
    count_share(tally, _BLOCKED, _PLANS, blocked, plans)
    tally[_RUN, max(map(sub, [*busy, turns], [-1, *busy])) - 1] += 1
    half = -(-turns // len(shares)) // 2
    leader = at_half = None
    changes = 0
    for number, scores in standings.items():
        best = max(scores)
        ahead = scores.index(best) if scores.count(best) == 1 else None
        if number < half:
            at_half = ahead
        # To draw level is not yet to take the lead.
        if ahead != leader and ahead is not None:
            if leader is not None:
                changes += 1
            leader = ahead
    tally[_CHANGES, changes] += 1
    if at_half is not None:
        tally[_LED,] += 1
        tally[_LED_AND_WON,] += shares[at_half]


def feel_measures(words: FeelWords) -> list[Measure]:
    """List the figures, in the order of their keys."""
    return [
        Measure("idle turns", (_IDLE,), (_TURNS,)),
        Measure("longest idle run", (_RUN,), percent=False, is_histogram=True),
        Measure("lead changes", (_CHANGES,), percent=False, is_histogram=True),
        Measure("halfway leader wins", (_LED_AND_WON,), (_LED,), WHOLE_WIN),
        Measure(words.blocked, (_BLOCKED,), (_PLANS,)),
    ]


def feel_json(feel: Sequence[Feeling]) -> JsonObject | None:
    """Give every figure by its key, with null for one that no game shows."""
    return {**dict.fromkeys(_KEYS), **{each.key: each.to_json() for each in feel}} if feel else None


def feelings(words: FeelWords, players: int, tally: Tally) -> list[Feeling]:
    """Work out each figure that the games in a tally can show."""
    if not tally[_TURNS,]:
        return []
    most = max(counts_by_number(tally, _RUN))
    meanings = (
        f"The share of turns on which nothing is {words.bought}.",
        f"The most idle turns in a row, round the table, in an average game. The worst had {most}.",
        "How often in a game a round ends with someone new in the lead.",
        f"In games that one player leads at halfway. Luck alone would give {1 / players:.0%}.",
        words.blocked_meaning,
    )
    found = []
    for key, measure, meaning in zip(_KEYS, feel_measures(words), meanings, strict=True):
        if estimate := measure.estimate(tally):
            kind, trials = str(measure.hits[0]), tally[measure.trials]
            spread = distribution(counts_by_number(tally, kind)) if measure.is_histogram else None
            found.append(
                Feeling(key, measure.name, meaning, measure.percent, *estimate, trials, spread)
            )
    return found
