"""From a tally to the figures, charts and advice that fit any game."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.engine.content import ContentT
from generator.engine.referee import MoveT, StateT
from generator.playtest.findings import Chart
from generator.playtest.spec import RANDOM, TURN_CAP
from generator.playtest.statistics import Rate, distribution, rate
from generator.playtest.tally import WHOLE_WIN, Tally, counts_by_name, counts_by_number
from generator.playtest.trials import Trial
from generator.source.json_types import JsonObject

OWN_ENDINGS = 0.95
"""The share of games that should end as the designer meant."""
SEAT_LEEWAY = 0.05
STYLE_LEEWAY = 1.5
_ENOUGH_GAMES = 200


class StyleResult(NamedTuple):
    """How one bot did, over all the seats that it took."""

    wins: Rate
    seats: int
    mean_score: float


class Report:
    """What a trial's games showed."""

    def __init__(
        self, trial: Trial[ContentT, StateT, MoveT], tally: Tally, seconds: float = 0
    ) -> None:
        self.tally, self.seconds = tally, seconds
        self.players, self.bots, self.seed = trial.players, trial.bots, trial.seed
        self.own_ending = trial.spec.own_ending
        self.games, self.finished, self.moves = tally["games",], tally["finished",], tally["moves",]
        self.endings = counts_by_name(tally, "ending")
        self.seats = [
            rate(tally["seat", seat] / WHOLE_WIN, self.finished) for seat in range(trial.players)
        ]
        self.styles = {
            name: StyleResult(
                rate(tally["won", name] / WHOLE_WIN, seats),
                seats,
                round(tally["scored", name] / seats, 2),
            )
            for name, seats in counts_by_name(tally, "sat").items()
        }
        self.rounds = distribution(counts_by_number(tally, "rounds"))
        self.margin = distribution(counts_by_number(tally, "margin"))
        self.findings = trial.spec.findings(trial.content, trial.players, tally)

    @property
    def fair_share(self) -> float:
        """Of the wins, for one seat."""
        return 1 / self.players

    def to_json(self) -> JsonObject:
        styles = [
            {
                "name": name,
                **each.wins.to_json(),
                "seats": each.seats,
                "mean_score": each.mean_score,
            }
            for name, each in self.styles.items()
        ]
        return {
            "players": self.players,
            "bots": list(self.bots),
            "seed": self.seed,
            "games": self.games,
            "finished": self.finished,
            "moves": self.moves,
            "endings": self.endings,
            "seats": [each.to_json() for each in self.seats],
            "styles": styles,
            "rounds": self.rounds.to_json(),
            "margin": self.margin.to_json(),
            **self.findings.facts,
            "seconds": self.seconds,
            "advice": self.advice(),
        }

    def charts(self) -> list[Chart]:
        """Return the charts that every game has, and then the game's own."""
        seats = [(f"seat {number}", *wins) for number, wins in enumerate(self.seats, 1)]
        styles = [(name, *each.wins) for name, each in self.styles.items()]
        endings = [(cause, *rate(count, self.games)) for cause, count in self.endings.items()]
        return [
            Chart(
                "Wins by seat",
                seats,
                mark=self.fair_share,
                meaning="The share of games that each seat wins. A tie is shared.",
            ),
            Chart(
                "Wins by style",
                styles,
                mark=self.fair_share,
                remark="Of the seats that each style took.",
                meaning="How often each bot wins when it plays. None should stand far out.",
            ),
            Chart("How games end", endings, meaning="The share of games that end in each way."),
            *self.findings.charts,
        ]

    def advice(self) -> list[str]:
        """Say in plain words what to change, or that nothing was found."""
        advice = [*self._on_endings(), *self._on_fairness(), *self.findings.advice]
        if self.games < _ENOUGH_GAMES:
            advice.append(
                f"{self.games} games can show only a large fault. Play a thousand before you "
                "change anything."
            )
        return advice or ["These bots find nothing to mend. People may: try it at a table."]

    def _on_endings(self) -> Iterator[str]:
        if capped := self.endings.get(TURN_CAP):
            yield (
                f"{capped} of {self.games} games were cut off at the turn cap, "
                "and are left out of the other figures. Look for a way in which play can stall."
            )
        if (ended := rate(self.endings.get(self.own_ending, 0), self.games)).high < OWN_ENDINGS:
            found = f'Only {ended.value:.0%} of games end by "{self.own_ending}".'
            yield found + self._remedy(self.own_ending)

    def _remedy(self, fault: str) -> str:
        return f" {remedy}." if (remedy := self.findings.remedies.get(fault)) else ""

    def _on_fairness(self) -> Iterator[str]:
        fair = self.fair_share
        for number, wins in enumerate(self.seats, 1):
            far_off = abs(wins.value - fair) > SEAT_LEEWAY
            if self.finished and far_off and not wins.low <= fair <= wins.high:
                yield (
                    f"Seat {number} wins {wins.value:.0%} of games, "
                    f"where {fair:.0%} is fair. Turn order is the cause: take turns in that seat."
                )
        for name, style in self.styles.items():
            if style.wins.low > fair * STYLE_LEEWAY and RANDOM not in self.styles:
                yield (
                    f"The {name} wins {style.wins.value / fair:.1f} times its share, "
                    f"so one way to play stands out.{self._remedy(name)}"
                )
