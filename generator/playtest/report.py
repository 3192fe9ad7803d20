"""The report on games between bots, which also compares their styles."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.engine.content import ContentT
from generator.engine.match_spec import RANDOM
from generator.engine.referee import MoveT, StateT
from generator.playtest.findings import Chart
from generator.playtest.spec import TURN_CAP
from generator.playtest.statistics import USUAL, Rate, rate
from generator.playtest.summary import Summary
from generator.playtest.tally import WHOLE_WIN, Tally, counts_by_name
from generator.playtest.trials import Trial
from generator.source.json_types import JsonObject

STYLE_LEEWAY = 1.5
_ENOUGH_GAMES = 200


class StyleResult(NamedTuple):
    """How one bot did, over all the seats that it took."""

    wins: Rate
    seats: int
    mean_score: float


class Report(Summary):
    """What a trial's games showed."""

    def __init__(
        self, trial: Trial[ContentT, StateT, MoveT], tally: Tally, seconds: float = 0
    ) -> None:
        super().__init__(trial.spec, trial.content, trial.players, tally, seconds)
        self.bots, self.seed = trial.bots, trial.seed
        self.styles = {
            name: StyleResult(
                rate(tally["won", name] / WHOLE_WIN, seats),
                seats,
                round(tally["scored", name] / seats, 2),
            )
            for name, seats in counts_by_name(tally, "sat").items()
        }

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

    def advice(self) -> list[str]:
        advice = [
            *self._on_turn_cap(),
            *self._on_own_ending(USUAL),
            *self._on_seats(USUAL),
            *self._on_styles(),
            *self.findings.advice,
        ]
        if self.games < _ENOUGH_GAMES:
            advice.append(
                f"{self.games} games can show only a large fault. Play a thousand before you "
                "change anything."
            )
        return advice or ["These bots find nothing to mend. People may: try it at a table."]

    def _on_turn_cap(self) -> Iterator[str]:
        if capped := self.endings.get(TURN_CAP):
            yield (
                f"{capped} of {self.games} games were cut off at the turn cap, "
                "and are left out of the other figures. Look for a way in which play can stall."
            )

    def _why_a_seat_wins(self) -> str:
        return "Turn order is the cause: take turns in that seat."

    def _on_styles(self) -> Iterator[str]:
        fair = self.fair_share
        for name, style in self.styles.items():
            if style.wins.low > fair * STYLE_LEEWAY and RANDOM not in self.styles:
                yield (
                    f"The {name} wins {style.wins.value / fair:.1f} times its share, "
                    f"so one way to play stands out.{self._remedy(name)}"
                )
