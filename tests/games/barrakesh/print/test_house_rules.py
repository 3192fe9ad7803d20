"""What is printed follows the house rules, and a pack's own booklet may not contradict them."""

import json
import re
import shutil
from random import Random

import pytest

import generator
from generator.games.barrakesh.print.booklet import example_holding
from generator.packs.loading import open_pack
from tests.support.booklets import booklet_of
from tests.support.economies import sweep
from tests.support.examples import ROOT, TRIAL_MAP, load, ring
from tests.support.printed import pages, text_of
from tests.support.railways import random_mix

OLD_BOOKLET = ROOT / "tests/released/format-1/barrakesh/own-words/templates/rules/barrakesh.md"
# A switch and its value, what the booklet then says, and what it must no longer say.
CASES = [
    ("hand_limit", 5, "`hand.limit`.*`hand.discard`", "There is no hand limit"),
    ("starting_hand", 4, "a hand of 4 cards.*`setup.hands`", "ands start empty"),
    ("cards_a_turn", 2, "Take 2 cards.*`draw.count`", "raw a card"),
    ("goals_dealt", 2, "deal 2 to each.*dealt 2 goals", "3 goals"),
    ("goals_dealt", 1, "keep them all.*dealt one goal", "3 goals|1 goals"),
    ("goals_kept", 2, "Keep at least 2", "at least one"),
    ("goals_kept", 3, "keep them all", "at least one"),
    ("goals_kept", 0, "Keep any or none", "at least one"),
    ("goals_drawn", 1, "Draw one slip", "keep both|1 slips|1 goals"),
    ("goals_drawn", 3, "Draw 3 slips.*The others go back", "keep both|or the last one"),
    ("jokers", 0, "52 playing cards", "two jokers|or joker|Joker"),
    ("jokers", 1, "53 playing cards: four suits and one joker", "two jokers"),
    ("jokers", 4, "56 playing cards: four suits and 4 jokers", "two jokers"),
]


@pytest.mark.parametrize(("switch", "value", "said", "unsaid"), sweep(CASES))
def test_the_booklet_follows_a_switch(write, switch, value, said, unsaid):
    text, _ = booklet_of(write(ring(rules={switch: value})))
    assert re.search(said, text, re.DOTALL) and not re.search(unsaid, text)


@pytest.mark.parametrize("language", sweep(["en", "de", "fr"]))
@pytest.mark.parametrize(("switch", "value"), sweep([case[:2] for case in CASES]))
def test_an_older_booklet_that_contradicts_a_switch_is_refused(write, switch, value, language):
    pack = write(ring(rules={switch: value}), "pack/game.yaml").parent
    true, _ = booklet_of(pack, language)
    own = write(booklet_of(write(ring()), language)[0], "pack/templates/rules/barrakesh.md")
    assert "template.untrue" in [problem.rule for problem in generator.validate(pack).problems]
    if language == "en" and switch != "goals_dealt":
        shutil.copy(OLD_BOOKLET, own)
        assert "template.untrue" in [problem.rule for problem in generator.validate(pack).problems]
    own.write_text(true, "utf-8")
    assert generator.validate(pack).valid


@pytest.mark.parametrize("seed", sweep(range(45)))
def test_the_referee_plays_the_examples_of_any_mix_in_any_language(write, seed):
    pack = write(random_mix(load(TRIAL_MAP), Random(seed)))
    text, problems = booklet_of(pack, ("en", "de", "fr")[seed % 3])
    assert "rules-turn-claim.svg" in text
    assert [each for each in problems if each.rule.startswith("language.")] == []
    content = open_pack(pack).content
    assert len(set(example_holding(content).goals)) >= content.rules.goals_kept


@pytest.mark.long
@pytest.mark.parametrize(("limit", "jokers"), [("none", 8), (12, 8), (13, 0)])
@pytest.mark.parametrize("cards_a_turn", [1, 10])
def test_the_example_can_need_nearly_a_whole_suit(write, limit, jokers, cards_a_turn):
    rules = {"hand_limit": limit, "jokers": jokers, "cards_a_turn": cards_a_turn}
    pack = ring(rules=rules | {"points_per_pip": 50})
    pack["routes"][0]["cost"] = cost = {"none": 195, 12: 150, 13: 115}[limit]
    assert f"are worth {cost}, which pays the {cost}" in booklet_of(write(pack))[0]


def test_the_aids_and_the_score_sheet_follow(write, tmp_path):
    rules = {"cards_a_turn": 2, "goals_drawn": 1, "jokers": 0, "longest_route_bonus": 10}
    generator.build("aids", write(ring(rules=rules)), out=tmp_path, formats=["pdf"])
    summary, sheet = (" ".join(text_of(page).split()) for page in pages(tmp_path / "aids.pdf"))
    assert all(each in summary for each in ("Draw 2 cards", "Draw a goal", "Add 10", "Jack Queen"))
    assert "+ 10 longest route" in sheet


@pytest.mark.long
@pytest.mark.parametrize(("jokers", "needed"), [(0, "without jokers"), (5, "with 5 jokers")])
def test_the_deck_its_box_and_the_virtual_table_have_the_jokers(
    gen, write, tmp_path, jokers, needed
):
    write(ring(rules={"jokers": jokers}))
    assert gen("kit", "pack.yaml", "--only", "cards,box", "--out", "kit").status == 0
    guide = " ".join(text_of(pages(tmp_path / "kit/kit.pdf")[0]).split())
    assert needed in guide and f"{52 + jokers} cards" in guide
    assert gen("export", "tts", "pack.yaml", "--out", "table").status == 0
    (save,) = (
        path for path in (tmp_path / "table").glob("*.json") if "ObjectStates" in path.read_text()
    )
    decks = [
        each.get("ContainedObjects", ()) for each in json.loads(save.read_text())["ObjectStates"]
    ]
    names = [card["Nickname"] for card in max(decks, key=len)]
    assert (len(names), names.count("JOKER")) == (52 + jokers, jokers)
