"""How far a map's playtests are from the targets."""

from collections.abc import Iterator, Sequence

from generator.games.barrakesh.bots.advice import GOALS, SQUARES
from generator.games.barrakesh.bots.figures import (
    COMPLETION,
    RAREST_CLAIM,
    MapFigures,
    claim_rates,
)
from generator.games.barrakesh.rules.content import PLAYERS, Content
from generator.games.barrakesh.rules.network import Network
from generator.games.barrakesh.rules.state import LAST_PYRAMID
from generator.games.barrakesh.rules.suits import SUITS
from generator.playtest.evidence import Evidence, Hypothesis
from generator.playtest.report import STYLE_LEEWAY, STYLES, Report
from generator.playtest.statistics import RISK
from generator.playtest.summary import ENDINGS, OWN_ENDINGS, SEAT_LEEWAY, SEATS
from generator.playtest.tuning import Balance
from generator.source.names import first_few

MOST_CHECKS = 4
"""How often a draft may look at a table's figures, and play on."""
_LABELS = {
    "last_pyramid": "end by a last pyramid",
    "seat_gap": "worst seat, from fair",
    "best_style": "best style, of its share",
    "rarest_square": "least claimed square",
    "hardest_goal": "hardest goal completed",
    "easiest_goal": "easiest goal completed",
    "suit_gap": "worst suit, from even",
}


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
    # No planner keeps a goal that a whole stash cannot join, so it has no figures.
    network = Network(content.routes)
    paths = (network.cheapest(goal.a, goal.b) for goal in content.goals)
    total += sum(path.pips > content.rules.stash_pips for path in paths if path)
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


def balance_of(content: Content, reports: Sequence[Report]) -> Balance:
    """Gather the measures for every number of players."""
    by_players = {report.players: measures(content, report) for report in reports}
    return Balance(round(imbalance(content, reports), 3), by_players, _LABELS)


def missed_targets(content: Content, reports: Sequence[Report]) -> tuple[list[str], list[str]]:
    """Name each target that the reports prove to be missed, and each that luck may have missed."""
    missed, doubtful = [], []
    for report in reports:
        kinds = [ENDINGS, SEATS, STYLES, GOALS, *([SQUARES] if report is reports[-1] else [])]
        hypotheses = [each for each in report.hypotheses() if each.kind in kinds]
        # Each table, and each look at it, is another chance to be misled.
        evidence = Evidence(hypotheses, report.games, RISK / len(reports) / MOST_CHECKS)
        table = f"with {report.players} players"
        missed += [f"{table}, {miss}" for miss in _misses(content, report, evidence.proved)]
        seen = [each for each in evidence.unsettled if each.is_seen]
        doubtful += [
            f"{report.games:,} games are too few to tell if this is luck: {table}, {miss}."
            for miss in _misses(content, report, seen)
        ]
    return missed, doubtful


def _misses(content: Content, report: Report, faults: Sequence[Hypothesis]) -> Iterator[str]:
    found, kinds = measures(content, report), {each.kind for each in faults}
    if any(each.kind == ENDINGS and each.edge == OWN_ENDINGS for each in faults):
        ended = found["last_pyramid"]
        yield f"{ended:.1%} of games end by a last pyramid; the target is {OWN_ENDINGS:.0%}"
    if SEATS in kinds:
        shares = (each.hits / each.trials for each in faults if each.kind == SEATS)
        gap = max(abs(share - report.fair_share) for share in shares)
        yield f"a seat is {gap:.1%} from its fair share of wins; the target is {SEAT_LEEWAY:.0%}"
    if STYLES in kinds:
        style = found["best_style"]
        yield f"one style wins {style:.2f} times its share; the target is {STYLE_LEEWAY}"
    low, high = COMPLETION
    if odd := [f"{g.subject} ({g.hits / g.trials:.1%})" for g in faults if g.kind == GOALS]:
        yield f"{low:.0%} to {high:.0%} should complete each goal, but not so {first_few(odd, 6)}"
    if rare := [each.subject for each in faults if each.kind == SQUARES]:
        yield f"under {RAREST_CLAIM:.0%} of games see a claim of {first_few(rare, 6)}"


def is_in_doubt(content: Content, report: Report) -> bool:
    """Say whether a target is missed by so little that more games might show it to be met."""
    figures, fair = MapFigures(content, report.players, report.tally), report.fair_share
    judged = [(wins, fair - SEAT_LEEWAY, fair + SEAT_LEEWAY) for wins in report.seats]
    judged += [(result.completed, *COMPLETION) for result in figures.kept_goals.values()]
    if report.players == PLAYERS[-1]:
        judged += [(claimed, RAREST_CLAIM, 1) for claimed in figures.claimed.values()]
    return any(
        not low <= each.value <= high and each.high >= low and each.low <= high
        for each, low, high in judged
    )
