"""Judging and scoring positions."""

import pytest

import generator
from tests.support.colonies import colony_pack, colony_record
from tests.support.examples import rules_of
from tests.support.scripted import stream


def towers(*spots, colour="green", upgraded=False):
    return [{"at": list(spot), "colour": colour, "upgraded": upgraded} for spot in spots]


def position(red=None, blue=None, **keys):
    players = [
        {"name": "red", "pawn": [0, 0], "towers": towers((0, 0), colour="red"), **(red or {})},
        {"name": "blue", "pawn": [3, 2], "towers": towers((3, 2), colour="blue"), **(blue or {})},
    ]
    written = colony_record(players=players, **keys)
    del written["setup"]
    return stream(written)


WEST = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2)]
EAST = [(3 - x, y) for x, y in WEST]


@pytest.mark.parametrize(
    ("options", "rule"),
    [
        ({"red": {"domes": [[1, 1]] * 3 + [[1, 0]] * 3 + [[0, 1]]}}, "pieces.domes"),
        ({"red": {"towers": towers(*WEST[:3]) + towers(*WEST[3:], colour="red")}}, "pieces.small"),
        (
            {
                "red": {
                    "towers": towers(*WEST[:5], upgraded=True)
                    + towers(WEST[5], colour="red", upgraded=True)
                }
            },
            "pieces.medium",
        ),
        (
            {"red": {"towers": towers(*WEST[:3])}, "blue": {"towers": towers(*EAST[:3])}},
            "pieces.large",
        ),
        ({"red": {"towers": towers((0, 0), colour="white")}}, "pieces.large"),
        ({"tiles": [[0, 0, 0, 0], [0, 3, 4, 5], [4, 5, 2, 1]]}, "pieces.tiles"),
        ({"red": {"domes": [[1, 1]] * 4}}, "tile.room"),
        ({"red": {"domes": [[0, 0]] * 2}, "blue": {"pawn": [0, 0]}}, "tile.room"),
        ({"red": {"pawn": [4, 0]}}, "tile.gap"),
        ({"red": {"domes": [[2, 0]]}}, "build.reach"),
        ({"target": 1}, "end.target"),
        ({"colours": ["red", "green"], "blue": {"towers": towers((3, 2))}}, "setup.colours"),
    ],
)
def test_an_illegal_position_gets_provisional_scores(options, rule):
    verdict = generator.score(position(**options))
    assert (rules_of(verdict), verdict.provisional) == ([rule], True)


def test_there_is_no_winner_until_an_ending():
    upgraded = {"towers": towers((0, 0), upgraded=True)}
    assert generator.score(position(upgraded)).winners == ()
    assert generator.score(position(upgraded, target=2)).winners == ("red",)
    red, blue = (
        towers(*side[:5], colour=c, upgraded=True) for side, c in ((WEST, "red"), (EAST, "blue"))
    )
    spent = position({"towers": red}, {"towers": blue}, colours=["red", "blue"])
    assert generator.score(spent).winners == ("red", "blue")


def test_bricks_change_what_is_connected(write):
    corner = {"domes": [[1, 1]]}
    assert generator.score(position(corner), write(colony_pack())).legal
    assert rules_of(generator.score(position(corner), write(colony_pack(grid="brick")))) == [
        "build.reach"
    ]


def test_a_null_tile_is_not_taken_for_a_gap():
    (problem,) = generator.score(position(tiles=[[None, 1]])).problems
    assert 'write 0 for a null tile and "." for a gap' in problem.message


def test_the_template_is_a_legal_position(gen):
    template = gen("score", "--template", "--content", "colonists").out
    assert gen("score", "-", "--json", stdin=template.encode()).json["legal"]
