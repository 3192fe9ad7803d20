"""Two versions of a pack side by side: what each edit did, and whether the game is better."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple

from generator.engine.differences import Consequence, Difference, Differences
from generator.playtest.measures import Measure, Target
from generator.playtest.paired_games import PairedTrials, Row, sides_of
from generator.playtest.report import Report
from generator.playtest.statistics import RISK, SIGNS_FACTOR, chance_of_at_least, round_numbers
from generator.playtest.tally import Tally
from generator.source.json_types import JsonObject
from generator.source.names import counted

BETTER, WORSE, CHANGED, WITHIN_CHANCE = "better", "worse", "changed", "within chance"
_SMALL_GAP, _MOST_RIPPLES = 0.05, 5
_EDITED, _WHOLE_GAME, _ELSEWHERE = "edited", "whole game", "elsewhere"


class Figure(NamedTuple):
    """One figure, before and after. It is None on a side that has no such thing, or no trial."""

    subject: str
    """The thing that it is about, if any."""
    measure: str
    before: float | None
    after: float | None
    percent: bool
    target: Target | None
    verdict: str | None
    """None if there is nothing to compare it with, and it does not clearly miss a target."""

    @property
    def name(self) -> str:
        return f"{self.subject}, {self.measure}" if self.subject else self.measure

    @property
    def is_clear(self) -> bool:
        return self.verdict in (BETTER, WORSE, CHANGED)

    @property
    def shown(self) -> tuple[str, str]:
        """Its two values, as a table has them."""
        form = ".1%" if self.percent else ".1f"
        before, after = ("–" if v is None else format(v, form) for v in (self.before, self.after))
        return before, after

    def __str__(self) -> str:
        before, after = self.shown
        if self.before is None or self.after is None:
            values = (
                f"{after}, and it is new" if self.before is None else f"{before}, and it is gone"
            )
        else:
            values = f"{before} → {after}"
        return f"{self.name}: {values}" + (f" (target {self.target})" if self.target else "")

    def to_json(self) -> JsonObject:
        return self._asdict() | {"target": self.target and list(self.target)}


class EditedThing(NamedTuple):
    """Something whose edits affect play, with its own figures."""

    kind: str
    name: str
    changes: Sequence[Difference]
    figures: Sequence[Figure]

    @property
    def told(self) -> str:
        return "; ".join(each.told for each in self.changes)

    def to_json(self) -> JsonObject:
        return {
            "kind": self.kind,
            "name": self.name,
            "changes": [each.to_json() for each in self.changes],
            "figures": [each.to_json() for each in self.figures],
        }


class Figures(NamedTuple):
    """All that two versions are compared by."""

    edits: Sequence[EditedThing]
    whole_game: Sequence[Figure]
    elsewhere: Sequence[Figure]
    """Those of things that were not edited, where they have a target."""
    risk: float
    """What each figure of the whole game may risk of taking luck for a difference."""

    @property
    def every(self) -> list[Figure]:
        edited = (figure for thing in self.edits for figure in thing.figures)
        return [*edited, *self.whole_game, *self.elsewhere]

    def having(self, verdict: str) -> list[Figure]:
        """List those with one verdict."""
        return [each for each in self.every if each.verdict == verdict]


@dataclass(frozen=True)
class Comparison:
    """Two versions that played the same deals. Each pair of values has the older first."""

    labels: tuple[str, str]
    reports: tuple[Report, Report]
    own: int
    """Which of the two is the pack that was named, and not what it is compared with."""
    figures: Figures
    consequences: Sequence[Consequence]
    setup: Sequence[str]
    """How the games were set up otherwise than for one version alone."""

    @property
    def label(self) -> str:
        """The name of what the pack is compared with."""
        return self.labels[1 - self.own]

    def verdicts(self) -> list[tuple[str, list[str]]]:
        """List under a heading what got better, what got worse, what only changed, and the rest."""
        having = self.figures.having
        changed = self._changed()
        return [
            ("Better", [*map(str, having(BETTER))] or ["Nothing, beyond chance."]),
            ("Worse", [*map(str, having(WORSE))] or ["Nothing, beyond chance."]),
            *([("Changed, but neither better nor worse", changed)] if changed else []),
            ("Within chance", [*self._within_chance(), self.note()]),
        ]

    def answer(self) -> str:
        """Say in one sentence whether the newer version is better."""
        old, new = (f'"{label}"' for label in self.labels)
        better, worse = (len(self.figures.having(each)) for each in (BETTER, WORSE))
        if better and worse:
            return (
                f"{new} is better than {old} in {counted(better, 'figure')}, and worse in {worse}."
            )
        if better or worse:
            way, other = (BETTER, WORSE) if better else (WORSE, BETTER)
            count = counted(better or worse, "figure")
            return f"{new} is {way} than {old} in {count}, and clearly {other} in none."
        if self.figures.having(CHANGED):
            return f"{new} plays differently from {old}, but not clearly better or worse."
        return f"These games cannot tell {new} from {old}."

    def note(self) -> str:
        """Say how large a difference these games could have hidden."""
        errors = NormalDist().inv_cdf(1 - self.figures.risk / 2 / SIGNS_FACTOR)

        def hidden(games: int) -> float:
            # Chance moves a rate furthest when it is a half, and paired games have drifted apart.
            return min(1, errors * math.sqrt(0.5 / games) + 1 / games)

        games = self.reports[0].games
        played = "1 game" if games == 1 else f"{games:,} games"
        note = (
            f"Within chance does not mean equal: with {played} each, luck can put "
            f"two rates up to {math.ceil(100 * hidden(games))} points apart."
        )
        if hidden(games) > _SMALL_GAP:
            needed = next(each for each in round_numbers() if hidden(each) <= _SMALL_GAP)
            note += f" About {needed:,} games would bring that down to {100 * _SMALL_GAP:.0f}."
        return note

    def to_json(self) -> JsonObject:
        figures = self.figures
        rows = [
            {
                "measure": each.measure,
                "first": (each.before, each.after)[self.own] or 0,
                "second": (each.after, each.before)[self.own] or 0,
                "percent": each.percent,
                "within_chance": not each.is_clear,
            }
            for each in figures.whole_game
        ]
        return {
            "before": self.labels[0],
            "after": self.labels[1],
            "edits": [each.to_json() for each in figures.edits],
            "consequences": [each.to_json() for each in self.consequences],
            "whole_game": [each.to_json() for each in figures.whole_game],
            **{
                verdict: [each.to_json() for each in figures.having(verdict)]
                for verdict in (BETTER, WORSE, CHANGED)
            },
            "answer": self.answer(),
            "setup": list(self.setup),
            "label": self.label,
            "differences": rows,
            "note": self.note(),
            "report": self.reports[1 - self.own].to_json(),
        }

    def _changed(self) -> list[str]:
        """Tell what only changed. An edit ripples over a whole map, so name its largest ripples."""
        every, elsewhere = self.figures.having(CHANGED), self.figures.elsewhere
        ripples = [each for each in every if each in elsewhere]
        ripples.sort(key=lambda each: -abs((each.after or 0) - (each.before or 0)))
        named = [*(each for each in every if each not in ripples), *ripples[:_MOST_RIPPLES]]
        lines = [f"{each.name}: {' → '.join(each.shown)}" for each in named]
        if more := len(every) - len(named):
            lines.append(f"{counted(more, 'smaller change')} to what was not edited.")
        return lines

    def _within_chance(self) -> Iterable[str]:
        def unclear(figures: Iterable[Figure]) -> list[str]:
            return [each.measure for each in figures if each.verdict == WITHIN_CHANCE]

        for thing in self.figures.edits:
            if measures := unclear(thing.figures):
                yield f"{thing.figures[0].subject}: {'; '.join(measures)}."
        if measures := unclear(self.figures.whole_game):
            is_all = len(measures) == len(self.figures.whole_game)
            yield f"The whole game: {'every figure' if is_all else '; '.join(measures)}."
        if measures := unclear(self.figures.elsewhere):
            yield f"What was not edited: {len(measures)} of {len(self.figures.elsewhere)} figures."


def judged_figures(
    trials: PairedTrials, total: Tally, differences: Differences, risk: float = RISK
) -> Figures:
    """Judge each figure. If the versions play alike, the chance of any verdict is at most `risk`.

    That is shared between the edited things, the whole game and all the rest, and then within each,
    so that a map's many squares do not hide what an edit did.
    """
    sides = sides_of(total)
    edits: dict[object, list[Difference]] = {}
    for change in (change for change in differences.changes if change.affects_play):
        edits.setdefault((change.old_path, change.path), []).append(change)

    earlier = {now: was for was, now in differences.kept.items()}

    def paths(row: Row) -> object:
        old, new = (measure and measure.thing for measure in row)
        return old or (new and earlier.get(new)), new or (old and differences.kept.get(old))

    def family(row: Row) -> str | None:
        if row.measure.thing is None:
            is_seen = any(
                each and each.counts(side)[0] for each, side in zip(row, sides, strict=True)
            )
            return _WHOLE_GAME if is_seen or row.measure.hits[0] != "ending" else None
        if paths(row) in edits:
            return _EDITED
        return _ELSEWHERE if row.measure.target and all(row) else None

    families = [family(row) for row in trials.rows]
    sizes = Counter(filter(None, families))
    risks = {name: risk / len(sizes) / size for name, size in sizes.items()}
    found: dict[object, list[Figure]] = {}
    for number, (row, name) in enumerate(zip(trials.rows, families, strict=True)):
        if name:
            is_clear = all(row) and trials.chance_of_gap(number, total, sides) <= risks[name]
            figure = _figure(row, sides, is_clear, risks[name])
            found.setdefault(paths(row) if name == _EDITED else name, []).append(figure)
    things = [
        EditedThing(changes[0].kind, changes[0].name, changes, found.get(key, []))
        for key, changes in edits.items()
    ]
    return Figures(things, found[_WHOLE_GAME], found.get(_ELSEWHERE, []), risks[_WHOLE_GAME])


def _figure(row: Row, sides: Sequence[Tally], is_clear: bool, risk: float) -> Figure:
    before, after = (
        each.value(side) if each else None for each, side in zip(row, sides, strict=True)
    )
    measure, verdict = row.measure, None
    if row.old is None:
        verdict = WORSE if _clearly_misses(measure, sides[1], risk) else None
    elif row.new is None:
        verdict = BETTER if _clearly_misses(measure, sides[0], risk) else None
    elif before is not None and after is not None:
        verdict = _direction(before, after, measure.target) if is_clear else WITHIN_CHANCE
    subject, target = measure.subject, measure.target
    return Figure(subject, measure.name, before, after, measure.percent, target, verdict)


def _direction(before: float, after: float, target: Target | None) -> str:
    """Judge a real change. One within the target, or right across it, is no better and no worse."""
    was, now = (target.miss(before), target.miss(after)) if target else (0, 0)
    if was == now or was * now < 0:
        return CHANGED
    return BETTER if abs(now) < abs(was) else WORSE


def _clearly_misses(measure: Measure, tally: Tally, risk: float) -> bool:
    if not measure.target:
        return False
    (low, high), (hits, trials) = measure.target, measure.counts(tally)
    hits_and_edges = (hits / measure.unit, high), (trials - hits / measure.unit, 1 - low)
    return any(chance_of_at_least(n, trials, edge) <= risk / 2 for n, edge in hits_and_edges)
