"""The report on games that were played on one version of a pack, which are usually few."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from generator.playtest.final_tables import without
from generator.playtest.findings import Chart, Findings
from generator.playtest.recorded_games import RecordedGames
from generator.playtest.statistics import Distribution, distribution
from generator.playtest.summary import Summary
from generator.playtest.tally import Tally, counts_by_number
from generator.source.json_types import JsonObject
from generator.source.names import counted, first_few, printable
from generator.source.wordings import Worded, joined

_MOST_NAMED = 6


class RecordsReport(Summary):
    """What the games showed, and how far they can be trusted.

    Every game has a final table, but only a record has moves. The two are counted apart, so that
    each figure is of just the games that can show it.
    """

    def __init__(self, records: RecordedGames, seconds: float) -> None:
        self.counted, self.left_out = records.counted, records.left_out
        self._sources = records.sources
        content, players = records.content, self.counted[0].players
        tables, moves = (
            _total(game.table_tally for game in self.counted),
            _total(game.moves_tally for game in self.counted),
        )
        super().__init__(records.bots, content, players, tables, seconds, tables["seated",])
        self.moves, self.with_moves = moves["moves",], moves["finished",]
        self.rounds = distribution(counts_by_number(moves, "rounds"))
        self.with_margin = sum(self.margin.histogram.values())
        self.with_bots = [game for game in self.counted if game.bots]
        of_moves = records.bots.findings(content, players, moves)
        self.findings = self._merged(
            records.tables.findings(content, players, tables, of_moves), of_moves
        )

    def to_json(self) -> JsonObject:
        known = dict.fromkeys(("rounds", "moves"), self.with_moves)
        known |= {"margin": self.with_margin, "seats": self.seated}
        records = [
            {"file": str(game.file), "kind": game.kind, "bots": list(game.bots)}
            for game in self.counted
        ]
        return {
            **super().to_json(),
            **{key: None for key, games in known.items() if not games},
            "games_with_moves": self.with_moves,
            "games_with_seats": self.seated,
            "games_with_margin": self.with_margin,
            "games_with_bots": len(self.with_bots),
            "records": [*records],
        }

    def headline(self) -> str:
        """Give the length and the margin of a game in a sentence, as far as they are known."""
        rounds = f"{self.rounds.mean:.1f} rounds a game" + self._if_fewer(self.with_moves)
        margin = f"won by {self.margin.mean:.1f} points" + self._if_fewer(self.with_margin)
        known = [*([rounds] if self.with_moves else []), *([margin] if self.with_margin else [])]
        text = ", ".join(known) or "no margin is known"
        return f"{text[0].upper()}{text[1:]}."

    @property
    def feel_heading(self) -> str:
        return _of_games(super().feel_heading, self.with_moves)

    def spreads(self) -> list[tuple[str, Distribution]]:
        return [
            (_of_games(title, games), spread)
            for title, spread in super().spreads()
            if (games := sum(spread.histogram.values()))
        ]

    def charts(self) -> list[Chart]:
        seats, endings, *own = super().charts()
        return [*_titled([seats], self.seated), *_titled([endings], self.games), *own]

    def notes(self) -> list[str]:
        """Say what the figures rest on: how many games, of which kinds, and who played."""
        notes = super().notes()
        if positions := self.games - self.with_moves:
            notes.append(
                f"{self._share(positions)} only a final position, which shows nothing of the "
                "rounds or of what was paid."
            )
        if unseated := self.games - self.seated:
            notes.append(
                joined(
                    f"{self._share(unseated)} an unknown order of turns, and so no wins by seat. ",
                    Worded(
                        'A position gives the order with a line such as "turn_order: [Red, Blue]".',
                        "Score can note the order.",
                    ),
                )
            )
        if unsettled := self.games - self.with_margin:
            notes.append(f"{self._share(unsettled)} a winner but an open score, and so no margin.")
        if self.left_out:
            notes.append(f"Left out: {len(self.left_out)} of {self._sources}.")
        if self.with_bots:
            names = first_few([printable(game.name) for game in self.with_bots], _MOST_NAMED)
            notes.append(
                f"Bots played in {len(self.with_bots)} of {counted(self.games, 'game')} ({names}), "
                "so the figures are not only about people."
            )
        return [*notes, *self.findings.caveats]

    def _merged(self, of_tables: Findings, of_moves: Findings) -> Findings:
        """Add to what all the games show whatever only their moves can."""
        titles = [chart.title for chart in of_tables.charts]
        more = without(of_moves, of_tables.facts, titles, {h.kind for h in of_tables.hypotheses})
        if not self.with_moves:
            more = Findings(dict.fromkeys(more.facts))
        return replace(
            of_tables,
            facts=of_tables.facts | more.facts,
            charts=_titled(of_tables.charts, self.games) + _titled(more.charts, self.with_moves),
            hypotheses=[*of_tables.hypotheses, *more.hypotheses],
            remedies={**more.remedies, **of_tables.remedies},
            feel=of_moves.feel,
            # What no record used may have been used in a game that left only its position.
            unused=of_moves.unused if self.with_moves == self.games else of_tables.unused,
        )

    def _if_fewer(self, games: int) -> str:
        return "" if games == self.games else f" (in {counted(games, 'game')})"

    def _share(self, games: int) -> str:
        if games == self.games:
            return "The game has" if games == 1 else "Each game has"
        return f"{games} of {self.games} games {'has' if games == 1 else 'have'}"

    def _why_a_seat_wins(self) -> str:
        return "Turn order may be the cause, or who sits there: change seats between games."


def _total(tallies: Iterable[Tally]) -> Tally:
    total: Tally = Counter()
    for tally in tallies:
        total.update(tally)
    return total


def _of_games(title: str, games: int) -> str:
    return f"{title} ({counted(games, 'game')})"


def _titled(charts: Iterable[Chart], games: int) -> list[Chart]:
    return [chart._replace(title=_of_games(chart.title, games)) for chart in charts if games]
