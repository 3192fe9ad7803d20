"""The figures and charts of any game's report, whoever played."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from generator.engine.content import ContentT
from generator.engine.referee import MoveT, StateT
from generator.playtest.findings import Chart
from generator.playtest.spec import PlaytestSpec
from generator.playtest.statistics import distribution, rate
from generator.playtest.tally import WHOLE_WIN, Tally, counts_by_name, counts_by_number
from generator.source.json_types import JsonObject

OWN_ENDINGS = 0.95
"""The share of games that should end as the designer meant."""
SEAT_LEEWAY = 0.05


class Summary(ABC):
    """What some games showed, all for one number of players."""

    def __init__(
        self,
        spec: PlaytestSpec[ContentT, StateT, MoveT],
        content: ContentT,
        players: int,
        tally: Tally,
        seconds: float,
    ) -> None:
        self.tally, self.seconds, self.players = tally, seconds, players
        self.own_ending = spec.own_ending
        self.games, self.finished, self.moves = tally["games",], tally["finished",], tally["moves",]
        self.endings = counts_by_name(tally, "ending")
        self._wins = [tally["seat", seat] / WHOLE_WIN for seat in range(players)]
        self.seats = [rate(wins, self.finished) for wins in self._wins]
        self.rounds = distribution(counts_by_number(tally, "rounds"))
        self.margin = distribution(counts_by_number(tally, "margin"))
        self.findings = spec.findings(content, players, tally)

    @property
    def fair_share(self) -> float:
        """Of the wins, for one seat."""
        return 1 / self.players

    @abstractmethod
    def advice(self) -> list[str]:
        """Say in plain words what to change, or that nothing was found."""

    def to_json(self) -> JsonObject:
        return {
            "players": self.players,
            "games": self.games,
            "finished": self.finished,
            "moves": self.moves,
            "endings": self.endings,
            "seats": [each.to_json() for each in self.seats],
            "rounds": self.rounds.to_json(),
            "margin": self.margin.to_json(),
            **self.findings.facts,
            "seconds": self.seconds,
            "advice": self.advice(),
        }

    def charts(self) -> list[Chart]:
        """Return the charts that every game has, and then the game's own."""
        seats = [(f"seat {number}", *wins) for number, wins in enumerate(self.seats, 1)]
        endings = [(cause, *rate(count, self.games)) for cause, count in self.endings.items()]
        return [
            Chart(
                "Wins by seat",
                seats,
                mark=self.fair_share,
                meaning="The share of games that each seat wins. A tie is shared.",
            ),
            Chart("How games end", endings, meaning="The share of games that end in each way."),
            *self.findings.charts,
        ]

    def _on_own_ending(self, errors: float) -> Iterator[str]:
        ended = rate(self.endings.get(self.own_ending, 0), self.games, errors)
        if ended.high < OWN_ENDINGS:
            found = f'Only {ended.value:.0%} of games end by "{self.own_ending}".'
            yield found + self._remedy(self.own_ending)

    def _on_seats(self, errors: float) -> Iterator[str]:
        fair = self.fair_share
        for number, won in enumerate(self._wins, 1):
            wins = rate(won, self.finished, errors)
            if abs(wins.value - fair) > SEAT_LEEWAY and not wins.low <= fair <= wins.high:
                yield (
                    f"Seat {number} wins {wins.value:.0%} of games, "
                    f"where {fair:.0%} is fair. {self._why_a_seat_wins()}"
                )

    @abstractmethod
    def _why_a_seat_wins(self) -> str:
        """Give the cause of a seat that wins too often or too seldom, and the cure."""

    def _remedy(self, fault: str) -> str:
        return f" {remedy}." if (remedy := self.findings.remedies.get(fault)) else ""
