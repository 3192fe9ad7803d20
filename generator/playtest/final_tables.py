"""What a playtest learns from the table as a game left it, when nobody wrote down the moves."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Generic

from generator.engine.content import ContentT, GameContent
from generator.engine.rules import SomePosition
from generator.engine.verdicts import PlayerScore, PositionT, ScoredPosition, leaders
from generator.playtest.findings import Findings
from generator.playtest.tally import WHOLE_WIN, Tally
from generator.source.json_types import JsonObject


class FinalTables(Generic[ContentT, PositionT]):
    """What to count in a game's final positions. It holds no state of its own."""

    def ending(self, content: ContentT, scored: ScoredPosition[PositionT], /) -> str | None:
        """Name the ending that a legal position shows, or None if the game could go on."""
        return None

    def holdings(self, position: PositionT, /) -> Sequence[Collection[str]]:
        """Name the things that each player has, by which two files are known for one game."""
        return ()

    def observe(
        self,
        position: PositionT,
        scores: Sequence[PlayerScore],
        shares: Sequence[int],
        tally: Tally,
        /,
    ) -> None:
        """Count the game's own things on one table. `shares` are each player's of WHOLE_WIN."""

    def observe_setup(self, facts: JsonObject, tally: Tally, /) -> None:
        """Count how a game was set up, from the facts of a verdict or the `table` of a ruling."""

    def findings(
        self, content: ContentT, players: int, tally: Tally, of_moves: Findings, /
    ) -> Findings:
        """Draw conclusions from what `observe` counted. They replace their like `of_moves`."""
        return Findings()


SomeFinalTables = FinalTables[GameContent, SomePosition]


def count_table(
    tables: SomeFinalTables,
    position: SomePosition,
    scores: Sequence[PlayerScore],
    ending: str,
    order: Sequence[int],
    tally: Tally,
) -> None:
    """Add a game whose winner is known. `order` has the player in each seat, if that is known."""
    winners = leaders(scores)
    shares = [WHOLE_WIN // len(winners) if each.name in winners else 0 for each in scores]
    tally.update([("games",), ("finished",), ("ending", ending)])
    if all(each.score == each.highest for each in scores):
        *_, second, best = sorted(each.score for each in scores)
        tally["margin", best - second] += 1
    if order:
        tally["seated",] += 1
    for seat, player in enumerate(order):
        tally["seat", seat] += shares[player]
    tables.observe(position, scores, shares, tally)


def without(
    findings: Findings, facts: Collection[str], charts: Collection[str], kinds: Collection[str]
) -> Findings:
    """Leave out some facts by their keys, charts by their titles, and kinds of hypothesis."""
    return replace(
        findings,
        facts={key: fact for key, fact in findings.facts.items() if key not in facts},
        charts=[chart for chart in findings.charts if chart.title not in charts],
        hypotheses=[each for each in findings.hypotheses if each.kind not in kinds],
    )
