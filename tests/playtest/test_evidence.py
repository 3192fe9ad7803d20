"""Advice is not luck: fair packs get none, and planted faults are found."""

import math
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import generator
from generator.games.barrakesh.bots.balance import missed_targets
from generator.packs.loading import open_pack
from generator.playtest import statistics
from generator.playtest.evidence import Evidence, Hypothesis
from generator.playtest.recorded_games import RecordedGames
from generator.playtest.records_report import RecordsReport
from generator.playtest.report import Report
from generator.playtest.runner import Runner
from generator.playtest.tally import WHOLE, WHOLE_WIN
from generator.playtest.trials import plan_trial
from tests.games.heap.game import HEAP
from tests.games.heap.rules import Content

GAMES = ["barrakesh", "colonists"]
SIZES = [1, 10, 30, 300, 20_000]
EVEN = [0.25] * 4


@cache
def trial_of(game):
    pack = open_pack(game)
    return plan_trial(pack.definition.rules(), pack.definition.bots(), pack.content, 4)


def invented(game, games, chance, seats=EVEN, edge=False):
    """Make up a tally of four players, whose true figures are well within or on their targets."""
    trial, tally = trial_of(game), Counter({("games",): games, ("finished",): games})

    def count(kind, names, shares, unit=1):
        for name, times in zip(names, chance.multinomial(games, shares), strict=True):
            if times:
                tally[kind, name] += int(times) * unit

    own = 0.95 if edge else 0.99
    count("ending", [trial.bots.own_ending, "another way"], [own, 1 - own])
    count("seat", range(4), seats, WHOLE_WIN)
    count("rounds", range(6, 10), EVEN)
    count("margin", range(4), EVEN)
    first, *others = trial.styles
    best = (1.5 if edge else 1) / len(trial.styles)
    count("won", trial.styles, [best] + [(1 - best) / len(others)] * len(others), WHOLE_WIN)
    tally.update(
        {("sat", name): math.ceil(4 * games / len(trial.styles)) for name in (first, *others)}
    )
    if game == "colonists":
        count("percent matching", [0, 100], [0.5, 0.5] if edge else [0.8, 0.2])
        colours = list(trial.content.towers)[:5]
        count("share of points", colours, [0.12] * 4 + [0.52] if edge else [0.2] * 5, WHOLE)
        for colour in colours:
            tally["in play", colour], tally["even share", colour] = games, games * WHOLE // 5
        return tally
    count("circled", [0, 4], [0.99, 0.01] if edge else [0.9, 0.1])
    count("share paid", range(4), [0.3, 0.3, 0.3, 0.1] if edge else EVEN, WHOLE)
    for route in trial.content.routes:
        tally["claimed", route.index] = chance.binomial(games, 0.05 if edge else 0.5)
    for goal in trial.content.goals:
        kept = tally["kept", goal.index] = chance.binomial(games, 0.4)
        done = (0.35, 0.9)[goal.index % 2] if edge else 0.6
        tally["completed", goal.index] = chance.binomial(kept, done)
        tally["kept and won", goal.index] = WHOLE_WIN * chance.binomial(
            kept, 0.375 if edge else 0.25
        )
    return tally


def of_bots(game, tally):
    return Report(trial_of(game), tally)


def of_records(game, tally):
    trial, tables = trial_of(game), open_pack(game).definition.final_tables()
    seated = tally + Counter({("seated",): tally["games",]})
    played = SimpleNamespace(
        file="game.yaml", kind="record", moves_tally=tally, table_tally=seated, players=4, bots=()
    )
    records = RecordedGames(trial.bots, tables, trial.content, [played], [], "the games")
    return RecordsReport(records, 0)


@pytest.mark.parametrize(
    "sizes", [SIZES * 20, *(pytest.param([each] * 400, marks=pytest.mark.long) for each in SIZES)]
)
@pytest.mark.parametrize("report_of", [of_bots, of_records])
@pytest.mark.parametrize("game", GAMES)
def test_a_pack_with_every_figure_just_on_its_target_is_seldom_blamed(game, report_of, sizes):
    chance = np.random.default_rng(1)
    tallies = (invented(game, games, chance, edge=True) for games in sizes)
    assert sum(bool(report_of(game, each).faults()) for each in tallies) <= len(sizes) / 20


@pytest.mark.parametrize("squares", [1, 2000])
def test_the_size_of_a_map_changes_neither_the_risk_nor_the_search_for_a_bad_seat(squares):
    def square(claims):
        return Hypothesis("squares", "a square", claims, 300, 0.05, 0.01, "")

    def evidence(first):
        seat = Hypothesis("seats", "seat 1", 115, 300, 0.3, 0.4, "")
        return Evidence([seat, square(first), *[square(15)] * (squares - 1)], 300)

    blamed = [claims for claims in range(10) if square(claims) in evidence(claims).proved]
    risk = sum(math.comb(300, n) * 0.05**n * 0.95 ** (300 - n) for n in blamed)
    assert 0 < risk * squares <= 0.025
    assert [each.subject for each in evidence(15).proved] == ["seat 1"]


def heap_report(pyramids, bots, games, seed=0):
    trial = plan_trial(
        HEAP.rules(), HEAP.bots(), Content("Heap", pyramids), 2, styles=bots, seed=seed
    )
    return Report(trial, Runner(None, 1, None).run(trial, games))


def test_a_real_game_that_is_a_coin_toss_gets_no_advice_until_it_is_fixed():
    # From two pyramids, a random first player takes both and wins, or takes one and loses.
    for games in (1, 10, 30, 100):
        reports = [heap_report(2, ["random"], games, seed) for seed in range(40)]
        assert sum(bool(report.faults()) for report in reports) <= 2
    assert heap_report(2, ["counter"], 30).faults()[0].startswith("Seat 1 wins 100% of games")


@pytest.mark.parametrize("report_of", [of_bots, of_records])
def test_a_clear_fault_is_found_in_as_many_games_as_are_said_to_be_enough(report_of):
    chance, content = np.random.default_rng(2), trial_of("barrakesh").content
    games = report_of("barrakesh", invented("barrakesh", 30, chance)).games_needed
    found = Counter()
    for _ in range(30):
        tally = invented("barrakesh", games, chance, seats=[0.2, 0.4, 0.2, 0.2])
        tally["claimed", 3] = chance.binomial(games, 0.01)
        tally["completed", 5] = chance.binomial(tally["kept", 5], 0.15)
        found.update(
            line.split(",")[0].split(" wins")[0] for line in report_of("barrakesh", tally).faults()
        )
    planted = [
        "Seat 2",
        f"Hardly anyone claims {content.routes[3].name}",
        f"Few complete {content.goals[5].name}",
    ]
    assert games < 1000 and min(found.pop(each) for each in planted) >= 24
    # What one seat gains the others lose, so it is no error to name them too.
    assert sum(times for fault, times in found.items() if not fault.startswith("Seat")) <= 1


@pytest.mark.parametrize("report_of", [of_bots, of_records])
@pytest.mark.parametrize("game", GAMES)
def test_all_is_well_only_when_the_games_could_have_shown_otherwise(game, report_of):
    chance = np.random.default_rng(3)
    for games in (1, 10, 30, 300):
        report = report_of(game, invented(game, games, chance)).to_json()
        assert report["too_few"] and games < report["games_needed"] <= 1000
        assert report["advice"][-1].endswith(f"to tell. About {report['games_needed']} would do.")
    tally = invented(game, 1000, chance)
    well = report_of(game, tally)
    assert (
        not well.too_few
        and "nothing" in well.advice()[0].lower()
        and "tell" not in well.advice()[0]
    )
    for seat, wins in enumerate([240, 310, 225, 225]):
        tally["seat", seat] = wins * WHOLE_WIN
    assert report_of(game, tally).advice()[0].startswith("Seat 2 wins 31%")
    tally["ending", trial_of(game).bots.own_ending] = 940
    assert "only more games can tell about games that end" in report_of(game, tally).advice()[1]


@pytest.mark.parametrize(("share", "least", "most"), [(0.27, 0, 5), (0.35, 99, 100)])
def test_the_usual_playtest_finds_a_seat_past_its_target_and_not_one_within_it(share, least, most):
    chance, seats = np.random.default_rng(9), [share, *[(1 - share) / 3] * 3]
    reports = (of_bots("colonists", invented("colonists", 1000, chance, seats)) for _ in range(100))
    assert least <= sum(bool(report.faults()) for report in reports) <= most


def test_a_goal_that_is_seldom_kept_is_not_passed_as_sound():
    tally = invented("barrakesh", 1000, np.random.default_rng(4))
    tally["kept", 0], tally["completed", 0], tally["kept and won", 0] = 4, 2, WHOLE_WIN
    name = trial_of("barrakesh").content.goals[0].name
    assert f"only more games can tell about {name}." in of_bots("barrakesh", tally).advice()[0]


def test_a_tower_that_nobody_builds_is_found():
    tally = invented("colonists", 300, np.random.default_rng(5))
    colour = next(iter(trial_of("colonists").content.towers))
    tally["share of points", colour] = 0
    assert of_bots("colonists", tally).faults()[0].startswith(f"The {colour} tower gives few")


@pytest.mark.long
def test_three_hundred_games_of_colonists_do_not_blame_the_second_seat(gen):
    run = gen(
        "playtest",
        "colonists",
        "--colours",
        5,
        "--bots",
        "builder",
        "--games",
        300,
        "--jobs",
        1,
        "--out",
        "o",
    )
    assert "seat 2  30." in run.out
    for text in (" ".join(run.out.split()), Path("o/playtest.html").read_text("utf-8")):
        assert "Seat 2 wins" not in text
        assert "Too few games to tell" in text and "would do." in text


@pytest.mark.parametrize(("bots", "players"), list(product(range(1, 6), range(2, 7))))
def test_in_a_rotation_every_seat_has_the_same_bots_against_the_same_rivals(bots, players):
    trial = replace(trial_of("colonists"), styles=tuple("abcde"[:bots]), names=["a"] * players)
    for start in (0, 3 * trial.rotation):
        tables = [trial.lineup(start + number) for number in range(trial.rotation)]
        seen = [sorted((table[seat], sorted(table)) for table in tables) for seat in range(players)]
        assert all(each == seen[0] for each in seen)


def test_games_past_the_last_whole_rotation_cannot_tip_a_seat_into_blame():
    def faults(games):
        tally = Counter(
            {("games",): games, ("finished",): games, ("ending", "last pyramid"): games}
        )
        tally["seat", 0] = games * WHOLE_WIN
        return of_bots("barrakesh", tally).faults(), of_records("barrakesh", tally).faults()

    assert [bool(each) for each in (*faults(7), *faults(8))] == [False, True, True, True]


@pytest.mark.long
def test_a_strong_bot_is_not_taken_for_a_strong_seat():
    options = {"players": 3, "bots": ["builder", "random"], "colours": 5, "games": 600, "jobs": 1}
    report = generator.simulate("colonists", **options).to_json()
    assert all(abs(seat["win_rate"] - 1 / 3) < 0.07 for seat in report["seats"])
    assert "Seat" not in " ".join(report["faults"])


def test_a_draft_is_warned_only_of_a_miss_that_is_more_than_luck():
    content, tally = (
        trial_of("barrakesh").content,
        invented("barrakesh", 400, np.random.default_rng(8)),
    )
    for index, done in ((0, 50), (1, 20)):
        tally["kept", index], tally["completed", index] = 160, done
    (missed,), (doubtful,) = missed_targets(content, [of_bots("barrakesh", tally)])
    assert missed.endswith(f"but not so {content.goals[1].name} (12.5%)")
    assert "too few to tell" in doubtful and content.goals[0].name in doubtful


@pytest.mark.parametrize("outcomes", [{0: 0.7, 2: 0.3}, {0: 0.6, 1: 0.2, 2: 0.2}, {0: 0.4, 1: 0.6}])
def test_the_bound_holds_whether_or_not_wins_are_shared(outcomes):
    # In halves of a win, each with a mean of 0.3 wins.
    one, exact = [outcomes.get(halves, 0) for halves in range(3)], np.ones(1)
    for trials in range(1, 41):
        exact = np.convolve(exact, one)
        for halves in range(len(exact)):
            assert (
                exact[halves:].sum()
                <= statistics.chance_of_at_least(halves / 2, trials, 0.3) + 1e-12
            )


def test_the_exact_tests_match_the_textbook():
    assert statistics.chance_of_at_least(9, 10, 0.5) == pytest.approx(math.e * 11 / 1024)
    assert [statistics.chance_of_gains(each) for each in ([1, 2, 3], [3, 2, -1], [0, 0])] == [
        1 / 8,
        2 / 8,
        1,
    ]


def test_what_a_random_bot_fails_at_is_no_fault_of_the_map():
    tally = invented("barrakesh", 1000, np.random.default_rng(10))
    tally["completed", 0] = 0
    with_random = replace(trial_of("barrakesh"), styles=("chaser", "random"))
    assert (len(of_bots("barrakesh", tally).faults()), Report(with_random, tally).faults()) == (
        1,
        [],
    )


@pytest.mark.long
@pytest.mark.parametrize("players", range(2, 8))
def test_the_default_kit_lets_nearly_every_game_reach_the_target(players):
    report = generator.simulate("colonists", players=players, games=200, jobs=1).to_json()
    assert report["endings"]["target"] >= 0.95 * 200
