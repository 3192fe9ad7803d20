"""How far a map's playtests are from the targets."""

from collections.abc import Sequence

from generator.games.barrakesh.bots.findings import (
    COMPLETION,
    RAREST_CLAIM,
    MapFigures,
    claim_rates,
)
from generator.games.barrakesh.rules.content import Content
from generator.games.barrakesh.rules.state import LAST_PYRAMID
from generator.games.barrakesh.rules.suits import SUITS
from generator.playtest.report import OWN_ENDINGS, SEAT_LEEWAY, STYLE_LEEWAY, Report


def measures(content: Content, report: Report) -> dict[str, float]:
    """Return the figures by which a map is judged, for one number of players."""
    figures, fair = MapFigures(content, report.players, report.tally), report.fair_share
    completed = [result.completed.value for result in figures.kept_goals.values()] or [0]
    return {
        "last_pyramid": last_pyramid_share(report),
        "seat_gap": max(abs(wins.value - fair) for wins in report.seats),
        "best_style": max((style.wins.value for style in report.styles.values()), default=0) / fair,
        "rarest_square": min(claimed.value for claimed in figures.claimed.values()),
        "hardest_goal": min(completed),
        "easiest_goal": max(completed),
        "suit_gap": max(abs(share - 1 / len(SUITS)) for share in figures.demand.values()),
    }


def last_pyramid_share(report: Report) -> float:
    """Return the share of games that end as the designer meant."""
    return report.endings.get(LAST_PYRAMID, 0) / report.games


def imbalance(content: Content, reports: Sequence[Report]) -> float:
    """Add up how far the reports miss the targets, with a little for goals that decide games."""
    claims = claim_rates(content, reports[-1].tally).values()
    total = sum(max(0, RAREST_CLAIM - claimed.value) * 4 for claimed in claims)
    for report in reports:
        found = measures(content, report)
        total += max(0, OWN_ENDINGS - found["last_pyramid"]) * 3 + found["suit_gap"]
        total += max(0, found["seat_gap"] - SEAT_LEEWAY) + max(
            0, found["best_style"] - STYLE_LEEWAY
        )
        for result in MapFigures(content, report.players, report.tally).kept_goals.values():
            completed = result.completed.value
            total += max(0, COMPLETION[0] - completed, completed - COMPLETION[1])
            total += abs(result.effect) / len(content.goals)
    return float(total)
