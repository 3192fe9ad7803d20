"""Several values of one switch on the same deals, each compared with the pack's own value."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generator.engine.shared_chance import Lot
from generator.playtest.comparison import BETTER, CHANGED, WORSE, Comparison
from generator.playtest.measures import Measure, Side, Target
from generator.playtest.paired_games import PairedTrials, measures_of
from generator.playtest.report import Report
from generator.playtest.statistics import Estimate
from generator.playtest.tally import Tally
from generator.source.json_types import JsonObject
from generator.source.names import first_few, listed
from generator.source.wordings import joined

MOST_VALUES = 8
SIGNS = {BETTER: "▲", WORSE: "▼", CHANGED: "•"}
_MOST_NAMED = 4


@dataclass(frozen=True)
class SweptTrials:
    """Pairs that share their first trial. Their tally has each pair's keys after its number."""

    pairs: Sequence[PairedTrials]

    def tally(self, numbers: range) -> Tally:
        """Play the games of these numbers once under each value, and count them."""
        totals: list[Tally] = [Counter() for _ in self.pairs]
        for number in numbers:
            deal = range(number, number + 1)
            own = self.pairs[0].old.tally(deal)
            for pair, total in zip(self.pairs, totals, strict=True):
                pair.add(total, own, pair.new.tally(deal))
        every: Tally = Counter({("games",): len(numbers) * (len(self.pairs) + 1)})
        for index, total in enumerate(totals):
            every.update({(index, *key): count for key, count in total.items()})
        return every


def on_one_deal(pairs: Sequence[tuple[Side, Side]]) -> list[Side]:
    """Set up the pack's own value and then each other, given how each pair would be set up alone.

    A switch may add to a pile or take from it, so each pair has lined up the piles in its own way.
    """
    sides = [pairs[0][0], *(other for _, other in pairs)]
    lots: list[dict[str, Sequence[Lot]]] = [{} for _ in sides]
    for pile, first in sides[0].deal.lots.items():
        own = [lot for lot in first if lot]
        piles: list[list[Lot]] = [[*own]]
        for old, new in pairs:
            lined_up = list(zip(old.deal.lots[pile], new.deal.lots[pile], strict=True))
            became = dict(lined_up)
            piles.append(
                [*(became[lot] for lot in own), *(now for was, now in lined_up if not was)]
            )
        longest = max(map(len, piles))
        for each, things in zip(lots, piles, strict=True):
            each[pile] = [*things, *[None] * (longest - len(things))]
    return [
        side._replace(deal=side.deal._replace(lots=each))
        for side, each in zip(sides, lots, strict=True)
    ]


class SweptFigure(NamedTuple):
    """One figure under each value. The pack's own value has no verdict."""

    measure: str
    percent: bool
    target: Target | None
    values: list[float | None]
    verdicts: list[str | None]

    @property
    def cells(self) -> list[tuple[str, str]]:
        """Each value as a table has it, with its verdict if that is more than chance."""
        form = ".1%" if self.percent else ".1f"
        return [
            ("–" if value is None else format(value, form), verdict if verdict in SIGNS else "")
            for value, verdict in zip(self.values, self.verdicts, strict=True)
        ]

    def to_json(self) -> JsonObject:
        return self._asdict() | {"target": self.target and list(self.target)}


class Curve(NamedTuple):
    """One panel of the chart: a figure under each value, with its interval."""

    figure: SweptFigure
    estimates: list[Estimate | None]


@dataclass(frozen=True)
class Sweep:
    """What each value of a switch did. Each sequence is in the order of the `values`."""

    switch: str
    values: Sequence[str]
    reports: Sequence[Report]
    comparisons: Sequence[Comparison | None]
    """With the pack's own value, which has None."""
    fixed: Sequence[str]
    """Any other rulings, which hold under every value."""

    @property
    def own(self) -> int:
        return self.comparisons.index(None)

    @property
    def labels(self) -> list[str]:
        return [f"{self.switch}={value}" for value in self.values]

    @property
    def heading(self) -> str:
        return f"{self.switch} at {listed(self.values)}"

    @property
    def key(self) -> str:
        """What the table's signs mean."""
        return (
            f"Beside the pack's own value ({self.values[self.own]}), {SIGNS[BETTER]} is better, "
            f"{SIGNS[WORSE]} is worse and {SIGNS[CHANGED]} is only different. "
            "A figure with no sign is within chance of it."
        )

    @cached_property
    def figures(self) -> list[SweptFigure]:
        """The rows of the table."""
        verdicts = [
            {figure.measure: figure.verdict for figure in each.figures.whole_game} if each else {}
            for each in self.comparisons
        ]
        rows = []
        for name, measures in self._measures.items():
            if any(name in each for each in verdicts):
                first = next(filter(None, measures))
                values = [
                    measure.value(report.tally) if measure else None
                    for measure, report in zip(measures, self.reports, strict=True)
                ]
                found = [each.get(name) for each in verdicts]
                rows.append(SweptFigure(name, first.percent, first.target, values, found))
        return rows

    def curves(self) -> list[Curve]:
        """Give the chart: how the games end, how long and how close they are, and their feel."""
        ending = ("ending", self.reports[0].own_ending)
        feel = {each.name for report in self.reports for each in report.findings.feel}
        curves = []
        for figure in self.figures:
            measures = self._measures[figure.measure]
            hits = next(filter(None, measures)).hits
            if hits in (ending, ("rounds",), ("margin",)) or figure.measure in feel:
                estimates = [
                    measure.estimate(report.tally) if measure else None
                    for measure, report in zip(measures, self.reports, strict=True)
                ]
                curves.append(Curve(figure, estimates))
        return curves

    def setup(self) -> list[str]:
        """Say what was played."""
        report = self.reports[0]
        games = "game" if report.games == 1 else f"{report.games:,} games"
        held = f", with {listed(self.fixed)}" if self.fixed else ""
        notes = (note for each in self._compared for note in each.setup)
        played = f"Bots played the same {games} of {report.players} players under each value{held}."
        return [played, *dict.fromkeys(notes), *report.cautions()]

    def verdicts(self) -> list[tuple[str, list[str]]]:
        """List under each value what got better or worse, and the advice on it."""
        found = []
        for label, report, compared in zip(
            self.labels, self.reports, self.comparisons, strict=True
        ):
            lines = [
                f"{verdict.capitalize()}: {first_few([*map(str, figures)], _MOST_NAMED)}."
                for verdict in (BETTER, WORSE)
                if compared and (figures := compared.figures.having(verdict))
            ]
            heading = label if compared else f"{label}, the pack's own"
            # That the games are too few is said once, in the note.
            advice = report.faults() if report.too_few else report.advice()
            lines += [joined("Advice: ", each) for each in advice or ["No fault is proved."]]
            found.append((heading, lines))
        return found

    def note(self) -> str:
        """Say what the games cannot show."""
        note = self._compared[0].note()
        if any(report.too_few for report in self.reports):
            needed = max(report.games_needed for report in self.reports)
            note += f" A clear fault could pass for luck too, in fewer than about {needed:,}."
        if len(self.values) > 2:
            note += " Each value is tested against the pack's own, and not against the others."
        return note

    def answers(self) -> list[str]:
        """Say of each value, in a sentence, whether it is better than the pack's own."""
        return [each.answer() for each in self._compared]

    def to_json(self) -> JsonObject:
        def judged(compared: Comparison | None) -> JsonObject:
            return {
                verdict: [f.to_json() for f in compared.figures.having(verdict)] if compared else []
                for verdict in SIGNS
            }

        return {
            "switch": self.switch,
            "own": self.values[self.own],
            "fixed": [*self.fixed],
            "values": [
                {"value": value, **judged(compared), "report": report.to_json()}
                for value, compared, report in zip(
                    self.values, self.comparisons, self.reports, strict=True
                )
            ],
            "figures": [each.to_json() for each in self.figures],
            "answer": " ".join(self.answers()),
            "note": self.note(),
        }

    @property
    def _compared(self) -> list[Comparison]:
        return [each for each in self.comparisons if each]

    @cached_property
    def _measures(self) -> dict[str, list[Measure | None]]:
        """Those of the whole game by their names, as each value has them."""
        each = [
            {measure.name: measure for measure in measures_of(report.trial) if not measure.thing}
            for report in self.reports
        ]
        return {name: [own.get(name) for own in each] for named in each for name in named}
