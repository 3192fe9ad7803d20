"""The errors and warnings of a deck and its costs."""

import re

import pytest

import generator
from tests.support.examples import EXAMPLES, rules_of

PACK = (EXAMPLES / "colonists" / "pack.yaml").read_text("utf-8")
NO_PAIRS = re.sub(r".*shows: \[\w+, \w+\].*\n", "", PACK)


def edited(old, new):
    assert old in PACK
    return PACK.replace(old, new, 1)


ERRORS = [
    (edited("[air], count", "[aer], count"), "element.unknown", 6, 'did you mean "air"'),
    (edited("red: {fire", "red: {fier"), "element.unknown", 30, 'did you mean "fire"'),
    (edited("water]", "water, AIR]"), "element.repeated", 4, "remove one"),
    (edited("[air, earth], count", "[air, air], count"), "element.repeated", 11, "once"),
    (edited("water]", "water, a/b]"), "element.name", 4, "rename"),
    (
        edited("[air, earth], count", "[air, earth, fire], count"),
        "card.shape",
        11,
        "one, two or four",
    ),
    (edited("count: 2", "count: 0"), "value.range", 6, "from 1"),
    (edited("count: 2", "count: 4999"), "limit.cards", 6, "limit of 5,000"),
    (
        edited("red: {fire: 2", "red: {fire: 33"),
        "tower.unpayable",
        30,
        "the whole deck has 32 fire",
    ),
    (edited("red: {fire: 2, air: 2}", "red: {}"), "tower.free", 30, "give it a cost"),
    (edited("blue:", "Red:"), "key.repeated", 31, "line 30"),
    (edited("any: 2", "any: 9"), "dome.unpayable", 27, "the most from 2 cards is 8"),
    (edited("any: 4", "any: 13"), "territory.unpayable", 28, "the most from 4 cards is 12"),
    (PACK.partition("    blue")[0], "towers.too-few", 29, "two or more"),
    (PACK + "rules: {target: 16}", "target.unreachable", 40, "only 15"),
    (PACK + "rules: {grid: hex}", "value.choice", 40, "square or brick"),
    (PACK + "rules: {starting_hand: 21}", "hand.deal", 40, "too few even for 2"),
    (PACK + "rules:\n  hand_limit: 2\n  starting_hand: 3", "hand.deal", 42, "limit is 2"),
    (PACK + "rules:\n  hand_limit: 3\n  bank_trade: 4", "bank.beyond-hand", 42, "over 3"),
    (PACK + "rules: {bank_trade: 1}", "bank.free", 40, "2 or more"),
    (PACK + "rules: {grid: brick, tiles_touching: 7}", "touching.impossible", 40, "only 6"),
    (NO_PAIRS + "rules: {hand_limit: 1}", "hand.too-small", 30, "raise the limit"),
    (edited("red: {fire: 2", "red: {wild: 2"), "element.unknown", 30, '"wild"'),
    (
        edited("red: {fire: 2, air: 2", "red: {fire: 38, air: 30").replace("[air], c", "[wild], c"),
        "tower.unpayable",
        30,
        "4 short, even with the wilds",
    ),
    (PACK + "colours: {fier: '#ff0000'}", "key.unknown", 40, 'did you mean "fire"'),
]


@pytest.mark.parametrize(("text", "rule", "line", "words"), ERRORS, ids=[e[1] for e in ERRORS])
def test_each_error_is_reported_once_with_its_line_and_remedy(write, text, rule, line, words):
    (problem,) = [p for p in generator.validate(write(text)).problems if p.severity == "error"]
    assert (problem.rule, problem.line) == (rule, line)
    assert words in problem.message


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (PACK, []),
        (PACK.partition("    black")[0], ["target.few-pyramids"]),
        (PACK.partition("    green")[0], ["dice.always-match", "target.few-pyramids"]),
        (edited("water]", "water, ice]"), ["element.unused"]),
        (edited("[earth], count", "[air], count"), ["card.repeated"]),
        (edited("red: {fire: 2", "red: {fire: 32"), ["tower.beyond-hand"]),
        (PACK + "rules: {starting_hand: 6}", ["hand.few-seats"]),
        (PACK + "rules: {bank_trade: 6}", ["bank.beyond-hand"]),
        (PACK + "rules: {tiles_touching: 4}", ["touching.never"]),
        (PACK + "rules: {hand_limit: 1, starting_hand: 0, grid: brick, tiles_touching: 3}", []),
    ],
)
def test_warnings(write, text, rules):
    result = generator.validate(write(text))
    assert (result.valid, rules_of(result, "warning")) == (True, rules)


def test_the_bundled_pack_has_no_problem_at_all():
    assert generator.validate("colonists").problems == ()
