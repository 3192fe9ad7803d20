"""The figures and charts of any game's report, whoever played."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from generator.engine.content import GameContent
from generator.playtest.bots import TURN_CAP, SomeBots
from generator.playtest.evidence import Evidence, Hypothesis
from generator.playtest.feel import feel_json
from generator.playtest.findings import Chart, Unused
from generator.playtest.statistics import RISK, Distribution, distribution, rate
from generator.playtest.tally import WHOLE_WIN, Tally, counts_by_name, counts_by_number
from generator.source.json_types import JsonObject
from generator.source.names import first_few, listed
from generator.source.wordings import joined

OWN_ENDINGS = 0.95
"""The share of games that should end as the designer meant."""
SEAT_LEEWAY = 0.05
ENDINGS, SEATS = "endings", "seats"
MOST_STALLED = 0.01
# Faults of these sizes are clear, so games that would not show them are too few.
_CLEAR_OWN_ENDINGS, _CLEAR_STALLED, _CLEAR_SEAT_GAP = 0.85, 0.05, 0.15
_MOST_NAMED, _MOST_UNUSED = 6, 12


class Stall(NamedTuple):
    """The games that were cut off at the turn cap, and what was stuck in the first."""

    total: int
    numbers: list[int]
    """Of the first few, counted from 1."""
    stuck: list[str]

    def lines(self) -> list[str]:
        """Name the games, and tell of the first."""
        first, more = self.numbers[0], self.total - len(self.numbers)
        if self.total == 1:
            return [f"Game {first} stalled.", *self.stuck]
        games = listed([*self.numbers, *([f"{more:,} more"] if more else [])])
        return [f"Games {games} stalled. This is how game {first} stood.", *self.stuck]

    def to_json(self) -> JsonObject:
        return {"game": self.numbers[0], "games": [*self.numbers], "stuck": [*self.stuck]}


class Summary(ABC):
    """What some games showed, all for one number of players."""

    _all_is_well = "Nothing stands out from chance, and no target is missed."
    _uneven = 0
    """How many games came after the last whole rotation of the players round the seats."""
    _risk = RISK

    def __init__(
        self,
        bots: SomeBots,
        content: GameContent,
        players: int,
        tally: Tally,
        seconds: float,
        seated: int | None = None,
    ) -> None:
        """`seated` counts the games whose order of turns is known. By default all are."""
        self.tally, self.seconds, self.players = tally, seconds, players
        self.own_ending = bots.own_ending
        self.games, self.finished, self.moves = tally["games",], tally["finished",], tally["moves",]
        self.endings = counts_by_name(tally, "ending")
        self.wins = [tally["seat", seat] / WHOLE_WIN for seat in range(players)]
        self.seated = self.finished if seated is None else seated
        self._knows_seats = seated != 0
        self.seats = [rate(wins, self.seated) for wins in self.wins]
        self.rounds = distribution(counts_by_number(tally, "rounds"))
        self.margin = distribution(counts_by_number(tally, "margin"))
        self.findings = bots.findings(content, players, tally)

    @property
    def fair_share(self) -> float:
        """Of the wins, for one seat."""
        return 1 / self.players

    @cached_property
    def evidence(self) -> Evidence:
        """What the games prove, and what they leave open."""
        return Evidence(self.hypotheses(), self.games, self._risk)

    @cached_property
    def stall(self) -> Stall | None:
        """The games that stalled, if any did."""
        return None

    @property
    def feel_heading(self) -> str:
        return "How it feels"

    def unused(self) -> list[Unused]:
        """List each kind of thing that could have gone unused, with those that did."""
        return [*self.findings.unused]

    def never_in_play(self) -> list[str]:
        """Name the pack's things that none of the finished games brought into play."""
        kinds = self.unused()
        lines = [f"{k.label}: {first_few(k.names, _MOST_UNUSED)}." for k in kinds if k.names]
        return lines or (["Nothing: all of it came into play."] if kinds else [])

    @property
    def games_needed(self) -> int:
        """To show a clear fault of any kind."""
        return max(self.evidence.games_needed.values())

    @property
    def too_few(self) -> bool:
        """Whether a clear fault could well have passed for luck."""
        return self.games < self.games_needed

    @property
    def notes_heading(self) -> str:
        """What goes above the `notes`."""
        return "Too few games to tell" if self.too_few else "The games"

    def hypotheses(self) -> list[Hypothesis]:
        """List every fault that the report looks for."""
        seats = self._on_seats() if self._knows_seats else ()
        return [*self._on_endings(), *seats, *self.findings.hypotheses]

    def faults(self) -> list[str]:
        """Name each fault that is proved, and what to change. Those alike share a sentence."""
        subjects: dict[tuple[str, str], list[str]] = {}
        for each in self.evidence.proved:
            subjects.setdefault((each.lead, each.advice), []).append(each.subject)
        proved = [
            joined(f"{lead} {first_few(names, _MOST_NAMED)}", advice) if lead else advice
            for (lead, advice), names in subjects.items()
        ]
        return [*proved, *self.findings.certain_faults]

    def advice(self) -> list[str]:
        """Say in plain words what to change, and whether anything more may be hidden by luck."""
        faults = self.faults()
        nothing = f"Nothing {'else ' if faults else ''}stands out from chance"
        if self.too_few:
            return [
                *faults,
                f"{nothing}, but {self._games_are()} too few to tell. "
                f"About {self.games_needed:,} would do.",
            ]
        if unsettled := list(dict.fromkeys(each.subject for each in self.evidence.unsettled)):
            return [
                *faults,
                f"{nothing}, but only more games can tell about "
                f"{first_few(unsettled, _MOST_NAMED)}. "
                f"Playing {4 * self.games:,} would halve the doubt.",
            ]
        return faults or [self._all_is_well]

    def notes(self) -> list[str]:
        """Say what the figures rest on."""
        example = f"such as a seat that wins {self.fair_share + _CLEAR_SEAT_GAP:.0%} of games"
        needed = self.evidence.games_needed
        short = [
            f"{needed[kind]:,} for {kind}"
            for kind in sorted(needed, key=needed.__getitem__, reverse=True)
            if self.games < needed[kind]
        ]
        notes = [
            f"{self._games_are()} too few to tell a clear fault from luck. "
            f"It takes about {listed(short)}."
            if short
            else f"{self._games_are()} enough to show a clear fault, {example}. "
            "A smaller one can still pass for luck."
        ]
        if capped := self.endings.get(TURN_CAP):
            notes.append(
                f"Cut off at the turn cap, and left out of the other figures: {capped:,} of them."
            )
        return notes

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
            "feel": feel_json(self.findings.feel),
            "never_in_play": {each.kind: [*each.names] for each in self.unused()},
            "stalled": self.stall.to_json() if self.stall else None,
            "seconds": self.seconds,
            "advice": [*map(str, self.advice())],
            "faults": self.faults(),
            "too_few": self.too_few,
            "games_needed": self.games_needed,
            "notes": self.notes(),
        }

    def spreads(self) -> list[tuple[str, Distribution]]:
        """Return what is shown as a histogram, each under its title."""
        feel = [
            (f"{f.name.capitalize()} in a game", f.spread) for f in self.findings.feel if f.spread
        ]
        return [
            ("Rounds in a game", self.rounds),
            ("Winning margin, in points", self.margin),
            *feel,
        ]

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

    def _games_are(self) -> str:
        return "1 game is" if self.games == 1 else f"{self.games:,} games are"

    def _on_endings(self) -> Iterator[Hypothesis]:
        games, own = self.games, self.own_ending
        capped, ended = self.endings.get(TURN_CAP, 0), self.endings.get(own, 0)
        advice = (
            f"{capped} of {games} games were cut off at the turn cap. "
            "Look for a way in which play can stall."
        )
        subject = "games that stall"
        yield Hypothesis(ENDINGS, subject, capped, games, MOST_STALLED, _CLEAR_STALLED, advice)
        few = f"Only {ended / games:.0%} of games end" if ended else "No game ends"
        advice = joined(f'{few} by "{own}".', self._remedy(own))
        subject = f'games that end by "{own}"'
        yield Hypothesis(ENDINGS, subject, ended, games, OWN_ENDINGS, _CLEAR_OWN_ENDINGS, advice)

    def _on_seats(self) -> Iterator[Hypothesis]:
        fair = self.fair_share
        for number, (won, wins) in enumerate(zip(self.wins, self.seats, strict=True), 1):
            advice = (
                f"Seat {number} wins {wins.value:.0%} of games, "
                f"where {fair:.0%} is fair. {self._why_a_seat_wins()}"
            )
            for side in (1, -1):
                edge, clear = fair + side * SEAT_LEEWAY, fair + side * _CLEAR_SEAT_GAP
                yield Hypothesis(
                    SEATS,
                    f"seat {number}",
                    won,
                    self.seated,
                    edge,
                    clear,
                    advice,
                    uneven=self._uneven,
                    even=fair,
                )

    @abstractmethod
    def _why_a_seat_wins(self) -> str:
        """Give the cause of a seat that wins too often or too seldom, and the cure."""

    def _remedy(self, fault: str) -> str:
        return joined(" ", remedy, ".") if (remedy := self.findings.remedies.get(fault)) else ""
