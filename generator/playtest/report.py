"""The report on games between bots, which also compares their styles."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from generator.playtest.bots import RANDOM, TURN_CAP
from generator.playtest.evidence import Hypothesis
from generator.playtest.findings import Chart, Unused
from generator.playtest.statistics import RISK, Rate, rate
from generator.playtest.summary import Stall, Summary
from generator.playtest.tally import STALLED, WHOLE_WIN, Tally, counts_by_name, counts_by_number
from generator.playtest.trials import Trial
from generator.source.json_types import JsonObject
from generator.source.names import listed
from generator.source.wordings import joined

STYLE_LEEWAY = 1.5
STYLES = "styles"
_CLEAR_STYLE = 1.9


class StyleResult(NamedTuple):
    """How one bot did, over all the seats that it took."""

    wins: Rate
    seats: int
    mean_score: float


class Report(Summary):
    """What a trial's games showed."""

    _all_is_well = "These bots find nothing to mend. People may: try it at a table."

    def __init__(
        self,
        trial: Trial,
        tally: Tally,
        seconds: float = 0,
        own_decks: Sequence[str] = (),
        risk: float = RISK,
    ) -> None:
        """`risk` is that of naming a fault that is not there."""
        super().__init__(trial.bots, trial.content, trial.players, tally, seconds)
        self.bots, self.seed, self._own_decks = trial.styles, trial.seed, own_decks
        self.trial, self._risk = trial, risk
        self._uneven = self.games % trial.rotation
        self.styles = {
            name: StyleResult(
                rate(tally["won", name] / WHOLE_WIN, seats),
                seats,
                round(tally["scored", name] / seats, 2),
            )
            for name, seats in counts_by_name(tally, "sat").items()
        }

    @cached_property
    def stall(self) -> Stall | None:
        if not (numbers := [*counts_by_number(self.tally, STALLED)]):
            return None
        game = self.trial.play(numbers[0])
        stuck = [*self.trial.bots.stuck(game.state, game.moves)]
        return Stall(self.endings[TURN_CAP], [number + 1 for number in numbers], stuck)

    def unused(self) -> list[Unused]:
        decks = [Unused("decks", "The pack's own decks", self._own_decks)]
        return [*super().unused(), *(decks if self._own_decks else ())]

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
        return {"bots": list(self.bots), "seed": self.seed, "styles": styles, **super().to_json()}

    def charts(self) -> list[Chart]:
        seats, *others = super().charts()
        styles = Chart(
            "Wins by style",
            [(name, *each.wins) for name, each in self.styles.items()],
            mark=self.fair_share,
            remark="Of the seats that each style took.",
            meaning="How often each bot wins when it plays. None should stand far out.",
        )
        return [seats, styles, *others]

    def hypotheses(self) -> list[Hypothesis]:
        # A random bot plays badly and stalls the game on any pack, but is fair to every seat.
        if RANDOM in self.bots:
            return list(self._on_seats())
        return [*super().hypotheses(), *self._on_styles()]

    def notes(self) -> list[str]:
        return [*super().notes(), *self.cautions()]

    def cautions(self) -> list[str]:
        """Say what the bots' games leave out."""
        notes = []
        if RANDOM in self.bots:
            notes.append("A random bot played, so only the seats are judged.")
        if self._own_decks:
            notes.append(
                "The bots do not play a pack's own decks, so these games were without "
                f"{listed(self._own_decks)}."
            )
        return notes

    def _why_a_seat_wins(self) -> str:
        return (
            "The bots took turns in every seat, so the cause is the seat and not who sat there: "
            "change seats between games."
        )

    def _on_styles(self) -> Iterator[Hypothesis]:
        for name, style in self.styles.items():
            # A game is one trial, however many of its seats the style took.
            fair = style.seats * self.fair_share / self.finished
            # With two thirds of the seats, it could win every game and not stand out.
            if max(fair, self.bots.count(name) / len(self.bots)) * STYLE_LEEWAY < 1:
                yield Hypothesis(
                    STYLES,
                    f"the {name}",
                    self.tally["won", name] / WHOLE_WIN,
                    self.finished,
                    fair * STYLE_LEEWAY,
                    fair * _CLEAR_STYLE,
                    joined(
                        f"The {name} wins {style.wins.value / self.fair_share:.1f} times its "
                        "share, so one way to play stands out.",
                        self._remedy(name),
                    ),
                    uneven=self._uneven,
                )
