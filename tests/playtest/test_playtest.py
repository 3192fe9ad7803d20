"""Playtests and tuning: the bots, the figures and the reports."""

import copy
import re
import sys
from pathlib import Path
from random import Random

import pytest

import generator
from generator.games.barrakesh.bots.planners import STYLES, Planner
from generator.games.barrakesh.rules import cards, setup
from generator.games.barrakesh.rules.live_game import Live
from generator.games.colonists.rules import live_game as colonists
from generator.packs.loading import open_pack
from generator.playtest import statistics
from generator.playtest.runner import worker_count
from tests.support.economies import sweep
from tests.support.examples import RING, TRIAL_MAP, load, ring
from tests.support.scripted import stream

GAMES = ["barrakesh", "colonists"]


def figures(pack, **options):
    report = generator.simulate(pack, **{"jobs": 1} | options).to_json()
    del report["seconds"]
    return report


@pytest.mark.parametrize("pack", GAMES)
def test_the_result_depends_on_the_seed_alone(pack):
    first = figures(pack, games=45, seed=3)
    assert first == figures(pack, games=45, seed=3, jobs=2)
    assert first["moves"] != figures(pack, games=45, seed=4)["moves"]
    assert sum(first["endings"].values()) == first["games"] == 45
    assert sum(seat["win_rate"] for seat in first["seats"]) == pytest.approx(1)
    assert all(seat["low"] <= seat["win_rate"] <= seat["high"] for seat in first["seats"])


@pytest.mark.parametrize(("pack", "planner"), [("barrakesh", "spender"), ("colonists", "builder")])
def test_a_planner_beats_three_random_bots(pack, planner):
    styles = figures(pack, games=100, bots=[planner, "random", "random", "random"])["styles"]
    assert next(s for s in styles if s["name"] == planner)["win_rate"] >= 0.9


def test_the_circler_circles_most():
    rates = {
        s: figures("barrakesh", games=60, players=2, bots=s)["circled"]["rate"] for s in STYLES
    }
    assert rates["circler"] > 0.1 > max(rates["chaser"], rates["spender"])


@pytest.mark.parametrize(
    ("pack", "rules"),
    [
        (TRIAL_MAP, {"anchor": "paid", "both_doubles": False}),
        (TRIAL_MAP, {"exact_cover": False, "trios": 3, "face_up": 1}),
        (TRIAL_MAP.parent.parent / "colonists" / "pack.yaml", {"grid": "brick", "target": 8}),
    ],
)
@pytest.mark.parametrize("bots", [(), "random"])
def test_the_referee_accepts_saved_games_and_they_add_up_to_the_report(write, pack, rules, bots):
    path = write(load(pack) | {"rules": rules})
    result = generator.simulate(path, games=6, players=3, bots=bots, jobs=1)
    rulings = [generator.check(stream(result.record(n)), path) for n in range(1, 7)]
    report = result.to_json()
    assert all(ruling.legal for ruling in rulings)
    assert sum(ruling.moves_made for ruling in rulings) == report["moves"]
    wins = sum(1 / len(r.winners) for r in rulings if r.players[0].name in r.winners)
    assert report["seats"][0]["win_rate"] == pytest.approx(wins / report["finished"])


@pytest.mark.parametrize("style", STYLES)
def test_a_barrakesh_planner_cannot_see_other_hands_or_goals(style):
    content = open_pack().content
    state = setup.deal(content, ["A", "B"], Random(1))
    for card in state.pile.deck[:12]:
        state.pile.take([card])
        state.hands[card % 2] += cards.BIT[card]
    shared = (content, content.rules, *content.routes, *content.goals)
    other = copy.deepcopy(state, {id(thing): thing for thing in shared})
    other.goals[1][:], other.supply[:3] = other.supply[:3], other.goals[1][:]
    other.hands[1] = cards.hand_of(other.pile.deck[:6])
    moves = [
        Planner(STYLES[style], content, 0, Random(0)).choose(Live(s, [], Random(0)).view(0))
        for s in (state, other)
    ]
    assert moves[0] == moves[1]


def test_colonists_planners_trade_and_a_game_at_the_turn_cap_is_counted_apart(monkeypatch):
    assert figures("colonists", games=30)["trades_a_game"] > 0
    monkeypatch.setattr(colonists, "_TURN_CAP", 3)
    report = figures("colonists", games=5)
    assert (report["endings"], report["finished"]) == ({"turn cap": 5}, 0)
    assert "cut off" in report["advice"][0]


def test_no_pool_is_larger_than_windows_allows(monkeypatch):
    monkeypatch.setattr("os.sched_getaffinity", lambda _process: range(128), raising=False)
    assert [worker_count(jobs, 20_000) for jobs in (None, 64, 61, 60)] == [61, 61, 61, 60]


def test_wilson_intervals_match_the_textbook():
    assert statistics.rate(50, 100) == pytest.approx((0.5, 0.4038, 0.5962))
    assert statistics.rate(0, 10) == pytest.approx((0, 0, 0.2775))


def test_the_page_needs_no_font_and_stays_small_whatever_the_scores(gen, write):
    pack = write(RING.replace("Birch", "\u90f4").replace("points: 6", "points: 200000"))
    assert gen("playtest", pack, "--games", 20, "--out", "o").status == 0
    page = Path("o/playtest.html").read_text("utf-8")
    assert ("\u90f4" in page, "data:image" in page, len(page) < 100_000) == (True, False, True)


@pytest.mark.long
def test_a_comparison_says_what_is_chance():
    def verdicts(**options):
        rows = generator.simulate("colonists", games=80, jobs=1, **options).to_json()["compare"][
            "differences"
        ]
        return {row["measure"]: row["within_chance"] for row in rows}

    assert all(verdicts(compare="colonists").values())
    assert verdicts(rules={"target": 6})["rounds a game"] is False
    higher = generator.simulate("colonists", games=3, jobs=1, rules={"target": 15}).to_json()
    assert "with 3 games each, luck can put two rates up to 100 points" in higher["compare"]["note"]
    assert len(higher["compare"]["report"]["towers"]) == len(higher["towers"]) == 6


def test_the_page_stands_alone_and_keeps_names_as_text(gen, write):
    run = gen(
        "playtest",
        write(RING.replace("Birch", "<i>B</i>")),
        "--games",
        10,
        "--save",
        2,
        "--out",
        "o",
    )
    page = Path("o/playtest.html").read_text("utf-8")
    assert "Wins by seat" in run.out and "&lt;i&gt;B" in page and "<i>" not in page
    assert re.findall(r'(?:src|href)="(.{10})', page) == ["data:image"]
    assert gen("check", "o/game-2.yaml", "--content", "pack.yaml").status == 0


@pytest.mark.parametrize(
    ("options", "status"),
    [
        (["--bots", "genius"], 2),
        (["--rule", "trios"], 2),
        (["--rule", "trios=x"], 1),
        (["--players", 5], 1),
        (["--compare", "colonists"], 1),
    ],
)
def test_options_that_cannot_be(gen, options, status):
    run = gen("playtest", "--games", 1, *options, "--json")
    assert (run.status, len(run.json["problems"])) == (status, 1)


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="watches /proc for the workers")
def test_tuning_writes_a_new_pack_with_its_comments_and_only_the_changes(gen, write):
    text = TRIAL_MAP.read_text("utf-8").replace("routes:", "routes:  # mine")
    write(text, "map/game.yaml")
    run = gen(
        "tune",
        "map",
        "--out",
        "new",
        "--games",
        10,
        "--rounds",
        3,
        "--keep",
        "Pelhul - Coros",
        "--jobs",
        1,
        "--json",
    )
    tuned = Path("new/game.yaml").read_text("utf-8")
    changed = [
        new for old, new in zip(text.splitlines(), tuned.splitlines(), strict=True) if old != new
    ]
    assert len(changed) == len(run.json["changes"]) > 0
    assert run.json["better"] is False
    assert "Pelhul, Coros" not in "".join(changed) and generator.validate("new").valid
    assert Path("map/game.yaml").read_text("utf-8") == text
    assert gen("tune", "map", "--out", "map").status == 1


@pytest.mark.parametrize("goals", sweep(["", "goals: []\n", "goals:\n"]))
def test_tuning_proposes_goals_for_a_map_without_any(gen, write, goals):
    write(TRIAL_MAP.read_text("utf-8").partition("goals:")[0] + goals)
    assert (
        gen("tune", "pack.yaml", "--out", "new", "--games", 2, "--rounds", 0, "--jobs", 1).status
        == 0
    )
    proposed = generator.validate("new").to_json()["goals"]
    assert len(proposed) == 18 and all(goal["points"] == goal["cheapest_pips"] for goal in proposed)
    assert len({city for goal in proposed for city in goal["between"]}) == 12


def test_a_map_too_small_for_four_is_played_by_as_many_as_it_seats(write):
    assert figures(write(ring()), games=2)["players"] == 2
