"""Several values of one switch, on the same deals."""

import base64
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import generator
from generator.engine.options import NO_OPTIONS
from generator.engine.shared_chance import SharedDeal, lots_of
from generator.playtest.measures import Side
from generator.playtest.sweep import on_one_deal


def swept(game, games=2, **options):
    return generator.simulate(game, games=games, **{"jobs": 1} | options).to_json()


def timeless(report):
    judged = ("seconds", "advice", "faults", "notes", "too_few", "games_needed")
    return {key: value for key, value in report.items() if key not in judged}


def test_each_value_plays_the_games_of_its_own_comparison():
    report = swept("barrakesh", rules={"face_up": [5, 1]})
    values = {each["value"]: each["report"] for each in report["sweep"]["values"]}
    assert ([*values], report["sweep"]["own"]) == (["1", "3", "5"], "3")
    assert timeless(values["3"]).items() <= report.items()
    for column, value in ((0, "1"), (2, "5")):
        alone = swept("barrakesh", rules={"face_up": value})["compare"]
        assert timeless(values[value]) == timeless(alone["report"])
        rows = {row["measure"]: row["values"] for row in report["sweep"]["figures"]}
        for row in alone["whole_game"]:
            assert (rows[row["measure"]][1], rows[row["measure"]][column]) == (
                row["before"],
                row["after"],
            )


def test_there_is_one_table_and_one_chart(gen):
    run = gen("playtest", "colonists", "--rule", "target=6,3", "--games", 24, "--out", "o")
    rows = {line[:30].strip(): line[30:].split() for line in run.out.splitlines()}
    assert rows["target"] == ["3", "6", "13"]
    short, sign, longer, _, own = rows["rounds a game"]
    assert float(short) < float(longer) < float(own) and sign == "•"
    assert '"target=3" plays differently from "target=13"' in run.out
    page = Path("o/playtest.html").read_text("utf-8")
    assert page.count('class="swept"') == page.count('class="curves"') == 1
    panels = dict(map(reversed, re.findall(r'base64,([^"]+)" alt="([^:"]+):', page)))
    svg = ElementTree.fromstring(base64.b64decode(panels["rounds a game"]))
    heights = [float(dot.get("cy")) for dot in svg.findall("{*}circle")]
    assert len(heights) == 3 and heights == sorted(heights, reverse=True)
    assert {"idle turns", "ends by target"} < panels.keys()


def test_values_may_be_words_and_other_rulings_hold_for_them_all(gen):
    rules = "--rule", "grid=Brick", "--rule", "grid=square", "--rule", "target=3"
    sweep = gen("playtest", "colonists", *rules, "--games", 2, "--json").json["sweep"]
    assert [each["value"] for each in sweep["values"]] == ["brick", "square"]
    assert (sweep["own"], sweep["fixed"]) == ("square", ["target=3"])
    assert all(each["report"]["rounds"]["mean"] < 5 for each in sweep["values"])
    assert sweep["answer"] == 'These games cannot tell "grid=brick" from "grid=square".'


def test_the_values_share_the_risk_of_a_false_finding():
    one, four = (
        generator.simulate("colonists", games=1, jobs=1, rules={"target": values})
        for values in (3, range(3, 7))
    )
    assert four.sweep.comparisons[0].figures.risk <= one.comparison.figures.risk / 3
    assert four.report.games_needed > one.report.games_needed


def test_piles_of_different_sizes_are_lined_up_for_every_value():
    def pair(other):
        lots = lots_of("jjab", other, {card: card for card in "abj"})
        return [Side(NO_OPTIONS, SharedDeal({"cards": each})) for each in lots]

    sides = on_one_deal([pair("ab"), pair("abjjjj")])
    own, fewer, more = (side.deal.lots["cards"] for side in sides)
    assert ["".join(lot[0] if lot else "-" for lot in each) for each in (own, fewer, more)] == [
        "abjj--",
        "ab----",
        "abjjjj",
    ]


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        (["--rule", "trios=3,4", "--rule", "face_up=1,2"], 2, "one switch at a time"),
        (["--rule", "trios=3,4", "--compare", "barrakesh"], 2, "on one pack"),
        (["--rule", "trios=1,2,3,4,5,6,7,8,9"], 2, "from 1 to 8 values"),
        (["--rule", "anchor=paid,Paid"], 2, "paid twice"),
        (["--rule", "trios=3,"], 1, "has nothing"),
        (["--rule", "trios=3,many"], 1, "many"),
        (["--rule", "trio=3,4"], 1, 'did you mean "trios"'),
    ],
)
def test_sweeps_that_cannot_be(gen, options, status, words):
    run = gen("playtest", "--games", 1, *options, "--json")
    (problem,) = run.json["problems"]
    assert run.status == status and words in problem["message"]


@pytest.mark.long
def test_a_sweep_finds_what_is_better_and_worse_whatever_the_jobs():
    options = {"games": 160, "colours": 5, "rules": {"target": [10, 15]}}
    done = []
    sweep = swept("colonists", **options, jobs=2, progress=done.append)["sweep"]
    quick, _, long = sweep["values"]
    assert [each["measure"] for each in quick["better"]] == ["ends by target"]
    assert "ends by target" in [each["measure"] for each in long["worse"]]
    assert (quick["worse"], long["better"], sum(done)) == ([], [], 480)
    assert sweep["figures"] == swept("colonists", **options)["sweep"]["figures"]


@pytest.mark.parametrize(
    ("rule", "doubt"),
    [("starting_hand=1,12", "hand.few-seats"), ("tiles_touching=4", "touching.never")],
)
def test_what_validate_would_say_of_a_value_is_said(gen, rule, doubt):
    assert len(gen("playtest", "colonists", "--rule", rule, "--games", 2).said(doubt)) == 1
