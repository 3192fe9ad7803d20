"""Reading records, and naming their first bad move."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import generator
from generator.source.yaml_writer import yaml_document
from tests.support.examples import TRIAL_MAP, ring
from tests.support.railways import record
from tests.support.scripted import stream

OPENING = yaml_document(record({"player": "Red", "draw": "KD"}))


@pytest.mark.parametrize(
    ("move", "fault", "rule"),
    [
        ("draw", "malformed", "move.form"),
        ("{player: Blue}", "malformed", "move.actions"),
        ("{player: Blue, draw: 2C, take: AC}", "malformed", "move.actions"),
        ("{player: Blue, darw: 2C}", "malformed", "key.unknown"),
        ("{player: Blue, draw: 2C, pay: [2C]}", "malformed", "key.unknown"),
        ("{player: Blue, draw: 2C, draw: 3C}", "malformed", "key.repeated"),
        ("{draw: 2C}", "malformed", "key.missing"),
        ("{player: Bleu, draw: 2C}", "malformed", "player.unknown"),
        ("{player: Blue, draw: 14C}", "malformed", "card.unknown"),
        ('{player: Blue, draw: "?"}', "malformed", "card.unknown"),
        ("{player: Blue, pass: false}", "malformed", "value.type"),
        ("{player: Blue, goals: [Ash - Birch]}", "malformed", "goals.form"),
        ("{player: Blue, claim: Ash - Birch 13D, pay: [KD]}", "malformed", "key.missing"),
        ("{player: Blue, claim: Ash - Elm, pay: [], pyramids: []}", "malformed", "city.unknown"),
        (
            "{player: Blue, claim: Ash - Birch, pay: [], pyramids: []}",
            "ambiguous",
            "square.ambiguous",
        ),
        ("{player: Blue, draw: KD}", "illegal", "draw.deck"),
    ],
)
def test_malformed_ambiguous_and_illegal_are_told_apart(write, move, fault, rule):
    text = OPENING + f"  - {move}\n  - {{nonsense: 1, nonsense: 2}}\n"
    ruling = generator.check(stream(text), write(ring(("Ash", "Birch", 4, "clubs"))))
    (problem,) = ruling.problems
    assert (ruling.move, ruling.fault, problem.rule) == (2, fault, rule)
    assert str(problem).startswith(f"<stream>:{OPENING.count(chr(10)) + 1}: {fault} move 2: ")
    assert (ruling.turn, ruling.table["players"][0]["hand"]) == ("Blue", ["KD"])


@pytest.mark.parametrize(
    "pyramids", ["[Medium, SMALL]", "[m, s]", "[2, 1]", "{small: 1, medium: 1}"]
)
def test_spellings_in_a_move(write, pyramids):
    text = OPENING + "  - {Player: blue, Draw: 2♣}\n  - {player: RED, draw: 7d}\n"
    text += "  - {player: Blue, take: ac, turn_up: 3c}\n"
    text += f"  - {{player: Red, claim: [birch, ash], pay: KD, pyramids: {pyramids}, turn_up: }}\n"
    ruling = generator.check(stream(text), write(ring()))
    assert ruling.table["players"][0]["unplayed"] == {"small": 4, "medium": 4, "large": 5}


def test_a_record_over_the_limit(write):
    text = OPENING + "  - x\n" * 50_000
    assert (
        "limit of 50,000 moves" in generator.check(stream(text), write(ring())).problems[0].message
    )


WORDS = st.sampled_from(
    ["Red", "?", "4H", "Coris - Hultor", "Coris - Pelhul", "small", "", "true", None]
)
KEYS = st.sampled_from(
    ["take", "draw", "claim", "pay", "pyramids", "goals", "keep", "pass", "turn_up"]
)
VALUES = st.recursive(
    WORDS, lambda v: st.lists(v, max_size=2) | st.dictionaries(KEYS, v, max_size=2), max_leaves=4
)
PACK = generator.load_pack(TRIAL_MAP)


@given(st.dictionaries(KEYS, VALUES, max_size=3))
def test_any_move_is_made_or_refused_without_harm(move):
    match = generator.Match.deal(["Red", "Blue"], PACK, seed=1)
    try:
        match.play({"player": "Red", **move})
    except generator.MoveError:
        assert match.ruling().moves_made == 0
    assert generator.check(stream(match.record()), PACK) == match.ruling()


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ({"goals": {"keep": ["?", "?"], "bogus": ["?"]}}, "goals.form"),
        ({"goals": {"keep": "??"}}, "notation.cities"),
        ({"goals": {"keep": ["?", "?"]}, "turn_up": ["2C"]}, "draw.refill"),
    ],
)
def test_goals_left_to_chance_are_checked_like_any_others(move, rule):
    with pytest.raises(generator.MoveError) as refused:
        generator.Match.deal(["Red", "Blue"], seed=1).play({"player": "Red", **move})
    assert refused.value.rule == rule
