"""The report on recorded games, which are usually few."""

import math
from collections import Counter
from pathlib import Path

from generator.engine.content import ContentT
from generator.engine.referee import MoveT, StateT
from generator.playtest.recorded_games import RecordedGames
from generator.playtest.statistics import FEWEST_TRIALS, STRICT, trials_needed
from generator.playtest.summary import SEAT_LEEWAY, Summary
from generator.playtest.tally import Tally
from generator.source.json_types import JsonObject
from generator.source.names import counted, first_few, printable

_MOST_NAMED = 6


class RecordsReport(Summary):
    """What the games in a folder showed, and how far they can be trusted."""

    def __init__(self, records: RecordedGames[ContentT, StateT, MoveT], seconds: float) -> None:
        tally: Tally = Counter()
        for game in records.counted:
            tally.update(game.tally)
        super().__init__(records.spec, records.content, records.counted[0].players, tally, seconds)
        self.counted, self.left_out = records.counted, records.left_out
        self.with_bots = [game for game in self.counted if game.bots]
        self.games_needed = trials_needed(self.fair_share, SEAT_LEEWAY)
        self.too_few = self.games < self.games_needed

    def to_json(self) -> JsonObject:
        return super().to_json() | {
            "too_few": self.too_few,
            "games_needed": self.games_needed,
            "games_with_bots": len(self.with_bots),
            "notes": self.notes(),
            "records": [{"file": str(g.file), "bots": list(g.bots)} for g in self.counted],
            "left_out": [problem.to_json() for problem in self.left_out],
        }

    def notes(self) -> list[str]:
        """Say what the figures rest on: how many games, which files, and who played."""
        notes = [self._on_sample()]
        if self.left_out:
            files = len(self.counted) + len(self.left_out)
            notes.append(f"Left out: {len(self.left_out)} of the folder's {files} files.")
        if self.with_bots:
            names = first_few([printable(game.file.name) for game in self.with_bots], _MOST_NAMED)
            notes.append(
                f"Bots played in {len(self.with_bots)} of {counted(self.games, 'game')} ({names}), "
                "so the figures are not only about people."
            )
        return [*notes, *self.findings.caveats]

    def reasons_left_out(self) -> list[tuple[str, list[str]]]:
        """Give each reason for leaving files out, with the names of those files."""
        reasons: dict[str, list[str]] = {}
        for problem in self.left_out:
            name = Path(problem.file or "").name + (f":{problem.line}" if problem.line else "")
            reasons.setdefault(printable(problem.message), []).append(printable(name))
        return list(reasons.items())

    def advice(self) -> list[str]:
        if self.games < FEWEST_TRIALS:
            return [f"Change nothing on the strength of {counted(self.games, 'game')}."]
        advice = [
            *self._on_own_ending(STRICT),
            *self._on_seats(STRICT),
            *self.findings.sure_advice(),
        ]
        if self.too_few:
            advice.append(
                f"Nothing {'else ' if advice else ''}stands out from chance, "
                f"but {self.games} games can show only a large fault."
            )
        return advice or ["Nothing stands out from chance."]

    def _why_a_seat_wins(self) -> str:
        return "Turn order may be the cause, or who sits there: change seats between games."

    def _on_sample(self) -> str:
        games = f"{counted(self.games, 'game')} {'is' if self.games == 1 else 'are'}"
        leeway = _points(SEAT_LEEWAY)
        if not self.too_few:
            return (
                f"{games} enough to know a fair seat's wins to within {leeway} percentage points."
            )
        doubt = max(max(wins.high - wins.value, wins.value - wins.low) for wins in self.seats)
        rough = trials_needed(self.fair_share, 2 * SEAT_LEEWAY)
        sooner = f"; about {rough} would bring it to {2 * leeway}" if self.games < rough else ""
        return (
            f"{games} too few to tell how well balanced the game is: a seat's share of the wins "
            f"may be out by {_points(doubt)} percentage points. It takes about {self.games_needed} "
            f"games of {self.players} players to bring that down to {leeway}{sooner}."
        )


def _points(share: float) -> int:
    return math.ceil(round(share * 100, 2))
