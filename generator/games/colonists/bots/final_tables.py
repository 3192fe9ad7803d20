"""What a final position shows about a colony: what was built, but not when or with which cards."""

from collections.abc import Collection, Sequence
from typing import cast

from generator.engine.verdicts import PlayerScore, ScoredPosition
from generator.games.colonists.bots import findings
from generator.games.colonists.rules.colony import Colony
from generator.games.colonists.rules.content import Content
from generator.games.colonists.rules.land import Spot
from generator.playtest.final_tables import FinalTables, without
from generator.playtest.findings import Chart, Findings
from generator.playtest.tally import WHOLE_WIN, Tally
from generator.source.json_types import JsonObject

_PIECES = ("basic towers", "upgraded towers", "domes")
_OF_MOVES = ("cards_each", "win_rate", "low", "high")


class ColonyTables(FinalTables[Content, Colony]):
    """Counts towers by colour, domes and tiles."""

    def ending(self, _content: Content, scored: ScoredPosition[Colony]) -> str | None:
        return cast(str | None, scored.facts["ending"])

    def holdings(self, colony: Colony) -> Sequence[Collection[str]]:
        # A record's places keep their first numbers, and a position's count from its top left.
        (left, top), _ = colony.land.rows()

        def place(spot: Spot) -> str:
            return f"{spot[0] - left} {spot[1] - top} {colony.land.tiles[spot]}"

        return [
            [
                *(f"dome {place(spot)}" for spot in own.domes),
                *(f"{t.colour} {t.upgraded} {place(t.at)}" for t in own.towers),
            ]
            for own in colony.settlements
        ]

    def observe(
        self, colony: Colony, _scores: Sequence[PlayerScore], shares: Sequence[int], tally: Tally
    ) -> None:
        findings.observe_colours(colony, tally)
        tally["tiles",] += len(colony.land.tiles)
        for own, share in zip(colony.settlements, shares, strict=True):
            tally.update(("towers", tower.colour) for tower in own.towers)
            for kind, count in zip(
                _PIECES, (own.basics, own.upgrades, len(own.domes)), strict=True
            ):
                tally["pieces", kind] += count
                tally["winner's pieces", kind] += count * share

    def observe_setup(self, facts: JsonObject, tally: Tally) -> None:
        tally["target", cast(int, facts["target"])] += 1

    def findings(
        self, content: Content, players: int, tally: Tally, of_moves: Findings
    ) -> Findings:
        found = findings.findings(content, players, tally)
        of_cards = [chart.title for chart in found.charts[1:]]
        found = without(found, found.facts.keys() - {"towers"}, of_cards, ["dice"])
        found.unused = [each for each in found.unused if each.kind in ("colours", "towers")]
        recorded = {row["colour"]: row for row in _towers(of_moves)}
        for row in _towers(found):
            row.update({key: recorded.get(row["colour"], {}).get(key) for key in _OF_MOVES})
        games = tally["finished",]
        towers = {
            colour: tally["towers", colour] / tally["in play", colour]
            for colour in content.towers
            if tally["in play", colour]
        }
        anyone = {kind: tally["pieces", kind] / games / players for kind in _PIECES}
        winner = {kind: tally["winner's pieces", kind] / games / WHOLE_WIN for kind in _PIECES}
        found.facts["built"] = {
            "towers": [{"colour": c, "towers_a_game": round(n, 3)} for c, n in towers.items()],
            "by_a_player": {k.replace(" ", "_"): round(n, 3) for k, n in anyone.items()},
            "by_the_winner": {k.replace(" ", "_"): round(n, 3) for k, n in winner.items()},
            "tiles_a_game": round(tally["tiles",] / games, 3),
        }
        pieces = [
            *((f"a player's {kind}", count) for kind, count in anyone.items()),
            *((f"the winner's {kind}", count) for kind, count in winner.items()),
        ]
        found.charts += [
            Chart(
                "Towers of each colour",
                [(colour, count, None, None) for colour, count in towers.items()],
                False,
                remark="In a game that has the colour, for all players.",
            ),
            Chart(
                "Buildings at the end",
                [(label, count, None, None) for label, count in pieces],
                False,
                remark=f"On average, on {tally['tiles',] / games:.1f} tiles.",
            ),
        ]
        return found


def _towers(found: Findings) -> list[JsonObject]:
    return cast(list[JsonObject], found.facts["towers"])
