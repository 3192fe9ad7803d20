"""How a game feels, the games that stall, and what is never in play."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

import generator
from generator.games import registry
from generator.games.barrakesh.bots.random_bot import RandomBot
from generator.games.barrakesh.rules.moves import KEEP_DRAWN, Keep
from generator.games.colonists.rules import live_game as colonists
from generator.playtest.feel import Course, FeelWords, count_course, feelings
from generator.playtest.statistics import mean_of, rate
from generator.playtest.tally import WHOLE_WIN
from generator.source.limits import ListLimit
from tests.support.economies import sweep
from tests.support.examples import ring
from tests.support.recounts import recount, reported
from tests.support.scripted import stream
from tests.support.versions import bundled_values

WORDS = FeelWords("bought", "plans blocked", "")


def felt(*courses, shares=(WHOLE_WIN, 0)):
    tally = Counter({("finished",): len(courses)})
    for course in courses:
        count_course(course, shares, tally)
    return {each.key: each for each in feelings(WORDS, len(shares), tally)}


def test_a_worked_game():
    # Six rounds. The second player leads, is caught, leads again at halfway, and is passed.
    standings = {0: [0, 1], 1: [1, 1], 2: [1, 3], 5: [4, 3]}
    feel = felt(Course(11, [1, 2, 5, 5, 10], standings, plans=4, blocked=1))
    assert {key: each.value for key, each in feel.items()} == {
        "idle_turns": 7 / 11,
        "longest_idle_run": 4,
        "lead_changes": 1,
        "halfway_leader_wins": 0,
        "blocked": 1 / 4,
    }
    assert feel["lead_changes"].interval == "" and feel["idle_turns"].high > 0.9


def test_a_game_that_is_level_at_halfway_has_no_halfway_leader():
    feel = felt(Course(8, [0, 3, 6], {0: [1, 0], 1: [1, 1], 3: [2, 1]}, 8, 0))
    assert "halfway_leader_wins" not in feel and feel["lead_changes"].value == 0


@pytest.mark.parametrize(
    ("game", "rules", "options"),
    sweep(
        [
            ("barrakesh", {}, {"players": 2, "bots": ["circler", "chaser"], "games": 5}),
            ("colonists", {}, {"games": 4, "colours": 5}),
            ("barrakesh", {}, {"games": 40}),
            ("barrakesh", {}, {"games": 40, "players": 2, "bots": "random"}),
            ("barrakesh", {"exact_cover": False, "both_doubles": False}, {"players": 3}),
            ("colonists", {"grid": "brick"}, {"bots": "random", "piecepacks": 1}),
            ("colonists", {"target": 9}, {"players": 2, "colours": 2}),
        ],
        quick=2,
    ),
)
def test_the_figures_are_those_of_a_slow_count_over_the_saved_games(write, game, rules, options):
    pack = write(bundled_values(game) | {"rules": rules})
    playtest = generator.simulate(pack, **{"games": 20, "seed": 2, "jobs": 1} | options)
    report = playtest.to_json()
    wanted = recount(map(playtest.record, range(1, report["games"] + 1)), pack)
    assert reported(report) == pytest.approx(wanted) and wanted["blocked"] > 0


@pytest.mark.long
@pytest.mark.parametrize("game", ["barrakesh", "colonists"])
def test_the_count_holds_under_any_mix_of_switches(write, game):
    chance, checked = Random(1), Counter()
    switches = generator.load_pack(game).content.rules.declared()
    while len(checked) < len(switches) or min(checked.values()) < 2:
        rules = {
            name: chance.choice(switch.words or range(2, 13))
            for name, switch in switches.items()
            if chance.random() < 0.4
        }
        pack = write(bundled_values(game) | {"rules": rules})
        if generator.validate(pack).valid:
            bots = chance.choice([(), "random"])
            playtest = generator.simulate(pack, games=3, players=2, bots=bots, jobs=1)
            if (report := playtest.to_json())["finished"]:
                wanted = recount(map(playtest.record, (1, 2, 3)), pack)
                assert reported(report) == pytest.approx(wanted), rules
                checked.update(rules.keys())


def test_an_interval_allows_for_turns_that_go_together():
    """Some games are dull throughout, so to take each turn for a trial would be far too sure."""
    chance, covered, covered_by_turns = Random(1), 0, 0
    for _ in range(200):
        busy = [range(chance.choice([4, 20, 36])) for _ in range(15)]
        idle = felt(*(Course(40, each, {}, 1, 0) for each in busy))["idle_turns"]
        covered += idle.low <= 0.5 <= idle.high
        _, low, high = rate(idle.value * 600, 600)
        covered_by_turns += low <= 0.5 <= high
    assert covered >= 186 and covered_by_turns < 120


def test_the_interval_of_a_mean_is_students():
    assert mean_of({1: 1, 2: 1, 3: 1, 4: 1, 5: 1}) == (3, 1.04, 4.96)
    assert mean_of({20: 1, 22: 1}) == (21, 8.29, 33.71)


@pytest.mark.parametrize("game", sweep(["colonists", "barrakesh"]))
def test_the_feel_is_in_every_report_and_comparison(gen, game):
    run, report = (gen("playtest", game, "--games", 3, *more) for more in ([], ["--json"]))
    idle, page = (
        report.json["feel"]["idle_turns"],
        Path(f"output/{game}/playtest.html").read_text("utf-8"),
    )
    for text in (run.out, page):
        assert f"{idle['rate']:.1%}" in text and f"{idle['low']:.1%} to {idle['high']:.1%}" in text
    compared = gen("playtest", game, "--games", 3, "--compare", game, "--json").json
    rows = {row["measure"]: row["after"] for row in compared["compare"]["whole_game"]}
    for key, value in reported(compared).items():
        if each := compared["feel"][key]:
            assert rows[each["measure"]] == pytest.approx(value, abs=0.005)


@pytest.fixture
def dear_towers(write, monkeypatch):
    """A pack whose towers cost more than a hand can hold."""
    monkeypatch.setattr(colonists, "_TURN_CAP", 120)
    values = bundled_values("colonists")
    values["buildings"]["towers"] = {c: {"fire": 28} for c in values["buildings"]["towers"]}
    return write(values)


def test_a_stalled_game_is_named_explained_and_saved_until_the_next_playtest(gen, dear_towers):
    run = gen("playtest", dear_towers, "--games", 2, "--bots", "builder", "--out", "o")
    for text in (run.out, Path("o/playtest.html").read_text("utf-8")):
        assert "Games 1 and 2 stalled" in text and "All 40 cards sat in four full hands." in text
        assert "could not pay with 10" in text and "cut off after round 30" in text
    ruling = generator.check("o/stalled-game-1.yaml")
    assert ruling.legal and not ruling.over
    dear_towers.write_text(dear_towers.read_text("utf-8").replace("fire: 28", "fire: 2"), "utf-8")
    assert (
        gen("playtest", dear_towers, "--games", 2, "--out", "o", "--json").json["stalled"] is None
    )
    assert not list(Path("o").glob("*.yaml"))


def test_only_the_first_stalled_games_are_remembered(dear_towers, monkeypatch):
    monkeypatch.setattr(colonists, "_TURN_CAP", 2)
    few, many = (generator.simulate(dear_towers, games=n, jobs=1) for n in (10, 90))
    assert len(few.report.tally) == len(many.report.tally)
    assert many.to_json()["stalled"]["games"] == [1, 2, 3, 4, 5]
    assert "4, 5 and 85 more stalled" in many.report.stall.lines()[0]


def test_a_game_too_long_for_a_record_is_saved_as_far_as_one_goes(dear_towers, monkeypatch):
    monkeypatch.setitem(registry._RECORD_LIMITS, "moves", ListLimit(90, "moves"))
    (text,) = generator.simulate(dear_towers, games=1, jobs=1).stalled_records().values()
    ruling = generator.check(stream(text), dear_towers)
    assert (ruling.legal, ruling.moves_made) == (True, 90) and "holds only these" in text


def test_a_game_that_stalls_under_a_ruling_is_checked_once_the_pack_has_it(gen, write, monkeypatch):
    monkeypatch.setattr(colonists, "_TURN_CAP", 20)
    values = bundled_values("colonists")
    pack = write(values | {"rules": {"target": 2}})
    run = gen("playtest", pack, "--games", 1, "--rule", "target=15", "--out", "o")
    (saved,) = Path("o").glob("*.yaml")
    assert 'A stalled game, in "target=15"' in run.out
    assert "these rules: target: 15" in saved.read_text("utf-8")
    write(values | {"rules": {"target": 15}})
    assert gen("check", saved).status == 0


def test_players_who_cannot_pay_and_keep_no_goal_stall_with_every_card_in_hand(write, monkeypatch):
    def keep_none_drawn(bot, view):
        return Keep(view.seat, ()) if view.kind == KEEP_DRAWN else choose(bot, view)

    choose, values = RandomBot.choose, ring() | {"rules": {"points_per_pip": 45}}
    monkeypatch.setattr(RandomBot, "choose", keep_none_drawn)
    for route in values["routes"]:
        route["cost"] = 135
    playtest = generator.simulate(write(values), games=1, bots="random", jobs=1)
    when, cards, *players, goals = playtest.to_json()["stalled"]["stuck"]
    assert when == "Nothing was claimed, and the game was cut off after round 240."
    assert cards.startswith("All 54 cards sat in hands") and "could not pay with" in players[0]
    assert goals.startswith("Red and Blue drew goals and kept none")
    (text,) = playtest.stalled_records().values()
    assert generator.check(stream(text), playtest.pack).legal


def test_the_squares_and_goals_that_no_record_has_were_never_in_play():
    playtest = generator.simulate(players=2, games=2, jobs=1)
    rulings = [generator.check(stream(playtest.record(n))).to_json() for n in (1, 2)]
    kept = {" - ".join(g["between"]) for r in rulings for p in r["players"] for g in p["goals"]}
    moves, content = playtest.record(1) + playtest.record(2), playtest.pack.content
    unused = playtest.to_json()["never_in_play"]
    assert unused["goals"] == [goal.name for goal in content.goals if goal.name not in kept]
    assert unused["squares"] == [r.name for r in content.routes if f"claim: {r.name}" not in moves]
    assert unused["goals"] and unused["squares"]


def test_the_colours_buildings_cards_and_decks_that_were_never_in_play(gen, write):
    values = bundled_values("colonists")
    values["elements"] = [*values["elements"], "<i>dust"]
    values["cards"].append({"shows": ["<i>dust"], "count": 1})
    values["decks"] = [{"name": "Storms", "cards": [{"title": "Calm"}]}]
    options = "--games", 6, "--players", 2, "--colours", 8, "--bots", "builder", "--out", "o"
    unused = gen("playtest", write(values), *options, "--json").json["never_in_play"]
    assert (unused["colours"], unused["decks"]) == (["clear", "white"], ["Storms"])
    assert "<i>dust" in unused["cards"] and "air/fire" not in unused["cards"]
    assert "territory" in unused["buildings"]
    page = Path("o/playtest.html").read_text("utf-8")
    assert "clear and white" in page and "&lt;i&gt;dust" in page and "<i>" not in page
