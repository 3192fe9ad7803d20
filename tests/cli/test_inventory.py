"""Matching someone's own pieces to a game of Martian Colonists."""

import shlex
from pathlib import Path

import pytest

from tests.support import printed

EXAMPLES = [
    (
        "--stashes red,yellow,green,blue --piecepack basic",
        3,
        "small and medium pyramids in green",
    ),
    (
        "--stashes xeno --piecepack mesomorph --piecepack seasons",
        4,
        "small and medium pyramids in clear",
    ),
    ("--stashes all --piecepacks mesomorph,seasons,cards", 8, "whole stash in grey"),
]


@pytest.mark.parametrize(("arguments", "players", "aside"), EXAMPLES)
def test_the_designers_examples(gen, arguments, players, aside):
    report = gen("inventory", *arguments.split(), "--json").json
    assert report["players"] == players
    assert f"the {aside}" in report["set_aside"]


def test_a_spare_die_stands_in_and_a_missing_one_is_named(gen):
    first, _, third = (
        gen("inventory", *e[0].split(), "--aquarius", "--json").json for e in EXAMPLES
    )
    assert (first["stand_in_dice"], first["missing"]) == ({"green": "black"}, [])
    assert third["missing"] == ["a die for yellow and clear"]


@pytest.mark.long
def test_the_command_prints_just_what_is_missing(gen):
    out = gen("inventory", "--stashes", "xeno", "--piecepack", "seasons", "--players", "5").out
    assert gen(*shlex.split(out.splitlines()[-1])[1:], "--out", "o").status == 0
    svg = Path("o/pieces-01.svg").read_text("utf-8")
    assert ('class="counter"' in svg, 'class="dome"' in svg, svg.count('class="sticker"')) == (
        False,
        True,
        6,
    )
    fronts = [p for p in printed.pages(Path("o/tiles.pdf")) if "back" not in printed.text_of(p)]
    assert sum(len(printed.pieces(page, 50.8, 50.8)) for page in fronts) == 24


def test_owning_nothing(gen):
    run = gen("inventory")
    assert "do not seat two" in run.out
    assert (
        '--players 4 --colours "red,blue,green,yellow,black,light blue" --piecepacks 2' in run.out
    )
    assert 'did you mean "green"' in gen("inventory", "--stashes", "grene").err


def test_an_owner_of_the_second_aquarius_is_told_what_to_set_aside(gen):
    said = " ".join(gen("inventory", "--stashes", "rainbow", "--aquarius").out.split())
    assert all(words in said for words in ("second edition", "15 diagonal", "wild card", '"space"'))
    assert "second edition" not in gen("inventory", "--stashes", "rainbow").out
