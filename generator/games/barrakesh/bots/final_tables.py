"""What a final position shows about a map: its squares and goals, but not the cards paid."""

from collections.abc import Collection, Sequence

from generator.engine.verdicts import PlayerScore, ScoredPosition
from generator.games.barrakesh.bots import findings
from generator.games.barrakesh.rules.content import Content
from generator.games.barrakesh.rules.pyramids import (
    Pyramids,
    coverable,
    full_stash,
    possible_leftovers,
)
from generator.games.barrakesh.rules.scoring import Holding, Holdings
from generator.games.barrakesh.rules.state import BLOCKED, LAST_PYRAMID
from generator.playtest.final_tables import FinalTables, without
from generator.playtest.findings import Findings
from generator.playtest.tally import Tally


class MapTables(FinalTables[Content, Holdings]):
    """Counts squares and goals as the bots' games do."""

    def ending(self, content: Content, scored: ScoredPosition[Holdings]) -> str | None:
        """B9. Where a position leaves open which pyramids are left, any that would end it count."""
        holdings = scored.position or ()
        leftovers = [_leftovers(own, content) for own in holdings]
        if any(left.pips == 0 for possible in leftovers for left in possible):
            return LAST_PYRAMID
        held = {route for own in holdings for route in own.routes}
        free = frozenset(route.pips for route in content.routes if route not in held)
        exact = content.rules.exact_cover
        stuck = (any(not coverable(free, left, exact) for left in each) for each in leftovers)
        return BLOCKED if all(stuck) else None

    def holdings(self, position: Holdings) -> Sequence[Collection[str]]:
        return [[r.name for r in own.routes] + [g.name for g in own.goals] for own in position]

    def observe(
        self, position: Holdings, scores: Sequence[PlayerScore], shares: Sequence[int], tally: Tally
    ) -> None:
        findings.observe_goals([own.goals for own in position], scores, shares, tally)
        tally.update(("claimed", route.index) for own in position for route in own.routes)

    def findings(
        self, content: Content, players: int, tally: Tally, _of_moves: Findings
    ) -> Findings:
        found = findings.findings(content, players, tally)
        return without(found, ["suits"], ["Demand by suit"], ["suits"])


def _leftovers(own: Holding, content: Content) -> list[Pyramids]:
    if isinstance(own.unplayed, Pyramids):
        return [own.unplayed]
    stash, pips = full_stash(content.rules.trios), sorted(route.pips for route in own.routes)
    return possible_leftovers(pips, stash, content.rules.exact_cover)
