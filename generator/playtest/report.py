"""From a tally to figures, charts and advice that fit any game."""

from typing import Any

from generator.playtest.arena import RANDOM, TURN_CAP, WHOLE, Chart, Findings, Tally
from generator.playtest.runner import Trial
from generator.playtest.statistics import distribution, means_differ, rate, rates_differ, under

OWN_ENDINGS = 0.95
SEAT_LEEWAY = 0.05
STYLE_LEEWAY = 1.5
_ENOUGH_GAMES = 200


def summarise(trial: Trial, tally: Tally) -> Findings:
    games, finished, fair = tally["games",], tally["finished",], 1 / trial.players
    seats = [rate(tally["seat", seat] / WHOLE, finished) for seat in range(trial.players)]
    styles = {
        name: rate(tally["won", name] / WHOLE, sat) for name, sat in under(tally, "sat").items()
    }
    endings = under(tally, "ending")
    own = trial.arena.findings(trial.content, trial.players, tally)
    facts = {
        "players": trial.players,
        "bots": list(trial.bots),
        "seed": trial.seed,
        "games": games,
        "finished": finished,
        "moves": tally["moves",],
        "endings": endings,
        "seats": [each.to_json() for each in seats],
        "styles": [
            {
                "name": name,
                **each.to_json(),
                "seats": tally["sat", name],
                "mean_score": round(tally["scored", name] / tally["sat", name], 2),
            }
            for name, each in styles.items()
        ],
        "rounds": distribution(under(tally, "rounds")),
        "margin": distribution(under(tally, "margin")),
    }
    charts = [
        Chart("Wins by seat", [(f"seat {n}", *each) for n, each in enumerate(seats, 1)], mark=fair),
        Chart(
            "Wins by style",
            [(name, *each) for name, each in styles.items()],
            mark=fair,
            remark="Of the seats that each style took.",
        ),
        Chart("How games end", [(cause, *rate(count, games)) for cause, count in endings.items()]),
    ]

    advice = []
    if capped := endings.get(TURN_CAP):
        advice.append(
            f"{capped} of {games} games were cut off at the turn cap, "
            "and are left out of the other figures. Look for a way in which play can stall."
        )
    if (ended := rate(endings.get(trial.arena.own_ending, 0), games)).high < OWN_ENDINGS:
        advice.append(f'Only {ended.value:.0%} of games end by "{trial.arena.own_ending}".')
    for number, each in enumerate(seats, 1):
        if finished and abs(each.value - fair) > SEAT_LEEWAY and not each.low <= fair <= each.high:
            advice.append(
                f"Seat {number} wins {each.value:.0%} of games, "
                f"where {fair:.0%} is fair. Take turns in that seat."
            )
    for name, each in styles.items():
        if each.low > fair * STYLE_LEEWAY and RANDOM not in styles:
            advice.append(
                f"The {name} wins {each.value / fair:.1f} times its share, "
                "so one way to play stands out."
            )
    advice += own.advice
    if games < _ENOUGH_GAMES:
        advice.append(
            f"{games} games can show only a large fault. Play a thousand before you change "
            "anything."
        )
    advice = advice or ["These bots find nothing to mend. People may: try it at a table."]
    return Findings(facts | own.facts, charts + own.charts, advice)


def differences(first: dict[str, Any], second: dict[str, Any]) -> list[dict[str, Any]]:
    """Two reports' figures side by side. One row in twenty will differ by chance alone."""
    rows = []

    def add(measure: str, a: float, b: float, real: bool, percent: bool = True) -> None:
        rows.append(
            {
                "measure": measure,
                "first": a,
                "second": b,
                "percent": percent,
                "within_chance": not real,
            }
        )

    for cause in sorted(first["endings"].keys() | second["endings"].keys()):
        a, b = (report["endings"].get(cause, 0) / report["games"] for report in (first, second))
        add(f"ends by {cause}", a, b, rates_differ(a, first["games"], b, second["games"]))
    for number, (one, other) in enumerate(zip(first["seats"], second["seats"], strict=True), 1):
        a, b = one["win_rate"], other["win_rate"]
        add(f"seat {number} wins", a, b, rates_differ(a, first["finished"], b, second["finished"]))
    for one, other in zip(first["styles"], second["styles"], strict=False):
        a, b = one["win_rate"], other["win_rate"]
        if one["name"] == other["name"]:
            add(f"{one['name']} wins", a, b, rates_differ(a, one["seats"], b, other["seats"]))
    for key, measure in (("rounds", "rounds a game"), ("margin", "winning margin")):
        add(
            measure,
            first[key]["mean"],
            second[key]["mean"],
            means_differ(first[key], second[key]),
            False,
        )
    for key, one in first.items():
        if isinstance(one, dict) and "measure" in one:
            a, b = one["rate"], second[key]["rate"]
            add(one["measure"], a, b, rates_differ(a, one["of"], b, second[key]["of"]))
    return rows
