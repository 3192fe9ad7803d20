"""Whole games played by a separate implementation of the rules."""

import pytest

import generator
from tests.support.examples import EXAMPLES, load
from tests.support.scripted import stream


def cases(kind):
    return [
        pytest.param(folder, case, id=f"{folder.name}: {case.get('why') or case['file']}")
        for folder in sorted(EXAMPLES.iterdir())
        if (folder / "verdicts.yaml").exists()
        for case in load(folder / "verdicts.yaml")[kind]
    ]


def packs(folder):
    """The Colonists examples use the published costs, so they fit the bundled pack too."""
    return [folder / "pack.yaml", *[None] * (folder.name == "colonists")]


@pytest.mark.parametrize(("folder", "case"), cases("legal"))
def test_legal(folder, case):
    for pack in packs(folder):
        judge = generator.check if "ending" in case else generator.score
        report = judge(folder / case["file"], pack).to_json()
        assert report["problems"] == []
        assert report.get("ending") == case.get("ending", {"colonists": "target"}.get(folder.name))
        assert {player["name"]: player["score"] for player in report["players"]} == case["scores"]


RULES = {
    "card not in the deck": "draw.deck",
    "mixed suits": "claim.suit",
    "pass with a move at hand": "turn.pass",
    "out of turn": "turn.order",
    "too few pips": "cover.pips",
    "too many pips": "cover.pips",
    "underpaid": "claim.cost pay.cost",
    "move after the end": "end.over",
    "skipping the forced discard": "dice.discard",
    "ending a turn before the roll": "turn.roll",
    "drawing more than is owed": "draw.owed",
    "discarding at will": "hand.discard",
    "drawing what is not owed": "draw.owed",
    "out of reach": "build.reach",
    "a second pawn move": "pawn.once",
    "a full tile": "tile.room",
    "touching too few tiles": "discover.touch",
    "settling a taken tile": "setup.empty-tile",
    "upgrading a new tower": "upgrade.new",
    "over the hand limit": "hand.limit",
    "a trade past the hand limit": "hand.limit",
    "too many cards for a dome": "pay.cards",
    "no small cap left": "pieces.small",
    "one dome too many": "dome.once",
}


@pytest.mark.parametrize(("folder", "case"), cases("illegal"))
def test_illegal(folder, case):
    record = load(folder / case["record"])
    record["moves"][case["after"] :] = [case["move"]]
    for pack in packs(folder):
        ruling = generator.check(stream(record), pack)
        assert (ruling.move, ruling.fault) == (case["after"] + 1, "illegal")
        assert ruling.problems[0].rule in RULES[case["why"]].split()
