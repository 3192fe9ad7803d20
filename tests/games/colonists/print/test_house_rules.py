"""Nothing that is printed contradicts a switch or a wild card."""

import json
import shutil
from itertools import cycle

import pytest

import generator
from generator.wording.written_booklets import as_template
from tests.support import printed
from tests.support.booklets import booklet_of
from tests.support.colonies import bundled_colony, colony_pack
from tests.support.examples import ROOT

ALL = {
    "hand_limit": 7,
    "starting_hand": 3,
    "tiles_touching": 1,
    "finish_round": True,
    "bank_trade": 3,
}


def colony(**rules):
    return bundled_colony() | {"rules": rules}


def with_wilds(pack):
    return pack | {"cards": [*pack["cards"], {"shows": ["wild"], "count": 2}]}


def untrue(pack):
    problems = [each for each in generator.validate(pack).problems if each.severity == "error"]
    assert {each.rule for each in problems} <= {"template.untrue"}
    return problems


def words_in(path):
    return " ".join(" ".join(map(printed.text_of, printed.pages(path))).split())


def test_the_booklet_states_each_rule_and_not_the_one_that_it_replaces(write):
    usual, text = (booklet_of(write(pack))[0] for pack in (colony(), with_wilds(colony(**ALL))))
    for old in ("divided among", "deal one", "a card each", "dealt one", "he first to", "| Limit"):
        assert old in usual and old not in text
    for new in (
        "**The hand limit** is 7 cards",
        "a hand starts with 3 cards.†",
        "it must touch 1, where the designer asks for three.†",
        "reaching 13 makes the round the last",
        "The bank takes exactly 3 cards",
        "chosen when it is paid.†",
    ):
        assert new in text and new not in usual


@pytest.mark.long
@pytest.mark.parametrize(
    ("language", "wild", "last"),
    [
        ("en", "4 WILD", "Last round"),
        ("de", "4 JOKER", "Letzte Runde"),
        ("fr", "4 JOKER", "Dernier tour"),
    ],
)
def test_a_kit_with_every_house_rule_prints_in_each_language(
    gen, write, tmp_path, language, wild, last
):
    pack = write(with_wilds(colony(**ALL)) | {"language": language})
    run = gen(
        "kit", pack, "--only", "rules,aids,cards", "--out", "out", "--format", "pdf", "--json"
    )
    assert (run.status, run.json["problems"]) == (0, [])
    assert words_in(tmp_path / "out/cards.pdf").count(wild) == 2
    assert last in words_in(tmp_path / "out/aids.pdf")


@pytest.mark.long
def test_an_element_that_is_called_wild_is_not_printed_as_one(gen, write, tmp_path):
    pack = colony_pack({"wild": 2, "air/fire": 2}) | {"language": "de"}
    pack["elements"].append("wild")
    assert gen("cards", write(pack), "--out", "out", "--format", "pdf").status == 0
    assert words_in(tmp_path / "out/cards.pdf").count("4 WILD") == 2
    assert "Joker" not in booklet_of(write(pack), "de")[0]


CHANGES = [
    ({}, {"hand_limit": 6}),
    ({"hand_limit": 8}, {"hand_limit": 6}),
    ({"hand_limit": 8}, {}),
    ({}, {"starting_hand": 3}),
    ({}, {"starting_hand": 0}),
    ({"starting_hand": 2}, {"starting_hand": 3}),
    ({}, {"finish_round": True}),
    ({"finish_round": True}, {}),
    ({"grid": "brick"}, {"grid": "brick", "tiles_touching": 3}),
    ({}, {"tiles_touching": 1}),
    ({}, {"tiles_touching": 2}),
    ({"bank_trade": 3}, {"bank_trade": 2}),
    ({"bank_trade": 3}, {}),
]


@pytest.mark.long
@pytest.mark.parametrize(
    ("before", "after", "language"),
    [(*change, code) for change, code in zip(CHANGES, cycle(("en", "de", "fr")))],
)
def test_just_the_lines_that_a_switch_makes_stale_are_named(write, before, after, language):
    written, true = (booklet_of(write(colony(**rules)), language)[0] for rules in (before, after))
    stale = {
        number
        for number, line in enumerate(as_template(written).splitlines(), 1)
        if line not in true.splitlines() and any(map(str.isalnum, line))
    }
    write(written, "pack/templates/rules/colonists.md")
    found = untrue(write(colony(**after), "pack/game.yaml").parent)
    assert stale and {each.line for each in found} == stale


@pytest.mark.long
@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("hand_limit: 6", "deck divided among"),
        ("starting_hand: 2", "deal one"),
        ("finish_round: true", "wins at once"),
        ("tiles_touching: 2", "at least 3 tiles"),
    ],
)
def test_a_released_pack_s_own_booklet_is_refused_under_a_new_switch(tmp_path, rule, said):
    pack = shutil.copytree(ROOT / "tests/released/format-1/colonists/own-words", tmp_path / "pack")
    keys = pack / "game.yaml"
    keys.write_text(keys.read_text().replace("target: 13", f"target: 13\n  {rule}"))
    assert any(said in each.message for each in untrue(pack))


@pytest.mark.long
def test_a_virtual_table_has_the_wild_cards_and_the_house_rules(gen, write, tmp_path):
    assert gen("export", "tts", write(with_wilds(colony(**ALL))), "--out", "out").status == 0
    (save,) = (
        each for each in (tmp_path / "out").rglob("*.json") if "ObjectStates" in each.read_text()
    )
    table = json.loads(save.read_text())
    (deck,) = (each for each in table["ObjectStates"] if "DeckIDs" in each)
    assert len(deck["DeckIDs"]) == 42
    assert "Each player is dealt 3 cards." in save.read_text()
