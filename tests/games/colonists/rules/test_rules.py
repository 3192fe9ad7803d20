"""Each rule and switch. One card pays for any building here, and two for a tile."""

from random import Random

import pytest

import generator
from generator.games.colonists.rules.land import Land, starting_tiles, tiles_from
from generator.packs.loading import open_pack
from tests.support.colonies import AIR_FIRE, OPENING, ColonyGame, colony_pack, colony_record
from tests.support.examples import rules_of
from tests.support.scripted import stream


@pytest.fixture
def colony(write):
    def make(pack=None, opening=OPENING, **record):
        return ColonyGame(write(pack or colony_pack()), opening, **record)

    return make


@pytest.mark.parametrize(
    ("card", "worth"),
    [
        ("fire", {"fire": 4}),
        ("Water / AIR", {"air": 2, "water": 2}),
        ("air/earth/ether/fire", dict.fromkeys(["air", "earth", "ether", "fire"], 1)),
    ],
)
def test_c1_each_quarter_is_one_resource(card, worth):
    assert {e: amount for e, amount in generator.pay([card]).worth.items() if amount} == worth


def test_c1_the_default_deck():
    cards = open_pack("colonists").content.cards
    assert [sum(k.count for k in cards if len(k.shows) == n) for n in (1, 2, 4)] == [10, 20, 10]


def test_c1_discards_return_only_when_the_pile_is_empty(colony):
    game = colony(colony_pack(cards={AIR_FIRE: 5, "water": 1}))
    game.earn()
    game.play(draw=["water"])
    game.play(dome=[1, 0], pay=["water"])
    for _ in range(3):
        game.earn()
        assert game.refusal(draw=["water"]) == "draw.deck"
        game.play(draw=[AIR_FIRE])
        game.play(dome=game.moves("dome")[0]["dome"], pay=[AIR_FIRE])
    game.earn()
    game.play(draw=["water"])
    assert (game.seen["deck"], game.seen["discards"]) == (3, [])


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ({"tiles": [[0, 1, 2, 3], [2, 3, 4, 5]]}, "setup.tiles"),
        ({"tiles": [[0, 1, 2, 3, 4], [2, 3, 4, 5], [5, 0, 1]]}, "setup.tiles"),
        ({"tiles": [[0, 1, 2, 3, "."], [2, 3, 4, 5, "."], [4, 5, 0, 1, "."]]}, "setup.tiles"),
        ({"tiles": [[0, 0, 0, 0], [0, 3, 4, 5], [4, 5, 2, 1]]}, "pieces.tiles"),
        ({"setup": {"hands": {"red": [], "blue": [AIR_FIRE]}}}, "setup.hands"),
        ({"colours": ["red", "green"]}, "setup.colours"),
        ({"target": 16}, "target.unreachable"),
    ],
)
def test_c2_the_table(write, change, rule):
    ruling = generator.check(stream(colony_record() | change), write(colony_pack()))
    assert (rules_of(ruling), ruling.move) == ([rule], 0)


def test_c2_towers_go_in_turn_order_and_free_domes_in_reverse(colony):
    game = colony(opening=[])
    assert game.refusal(roll="?") == "setup.order"
    assert game.refusal(player="red", trade="blue", give=[AIR_FIRE]) == "setup.order"
    assert game.refusal(settle=[0, 0], colour="white") == "pieces.large"
    game.play(settle=[0, 0], colour="green")
    assert game.refusal(settle=[0, 0], colour="red") == "setup.empty-tile"
    assert game.refusal(settle=[9, 9], colour="red") == "tile.gap"
    game.play(settle=[3, 2], colour="green")
    assert game.refusal(player="red", dome=[1, 1]) == "turn.order"
    assert game.refusal(dome=[3, 2]) == game.refusal(dome=[1, 1]) == "build.reach"
    assert game.refusal(dome=[2, 2], pay=[AIR_FIRE]) == "setup.free-dome"
    game.play(dome=[2, 2])
    game.play(dome=[1, 1])
    assert (game.match.turn, game.seen["phase"]) == ("red", "roll")


@pytest.mark.parametrize("brick", [False, True])
@pytest.mark.parametrize("piecepacks", [1, 2, 3])
def test_c2_numbers_are_well_spread(piecepacks, brick):
    tiles = tiles_from(starting_tiles(piecepacks, brick, Random(piecepacks)))
    assert sorted(tiles.values()) == sorted([*range(6)] * 2 * piecepacks)
    around = Land(tiles, brick).around
    assert all(tiles.get(near) != tiles[spot] for spot in tiles for near in around(spot))


@pytest.mark.parametrize(
    ("grid", "spot", "steps"),
    [
        ("square", [1, 1], [[0, 0], [0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1], [2, 2]]),
        ("brick", [1, 1], [[0, 1], [1, 0], [1, 2], [2, 0], [2, 1], [2, 2]]),
        ("brick", [1, 0], [[0, 0], [0, 1], [1, 1], [2, 0]]),
    ],
)
def test_c3_adjoining_and_switch_grid(colony, grid, spot, steps):
    opening = [{"settle": spot, "colour": "red"}, OPENING[1], OPENING[2], {"dome": [0, 1]}]
    game = colony(colony_pack(grid=grid), opening)
    game.roll()
    assert sorted(move["pawn"] for move in game.moves("pawn")) == steps


def test_c4_room(colony):
    game = colony()
    game.afford(3)
    game.play(tower=[1, 1], colour="blue", pay=[AIR_FIRE])
    game.play(tower=[1, 1], colour="blue", pay=[AIR_FIRE])
    assert game.refusal(tower=[1, 1], colour="blue", pay=[AIR_FIRE]) == "tile.room"
    game.play(pawn=[1, 1])
    game.play(end=True)
    game.roll()
    game.play(pawn=[2, 1])
    game.next_own_turn()
    assert game.refusal(pawn=[1, 1]) == "tile.room"
    assert "3 buildings and 1 pawn" in game.message


def test_c5_towers_pay_on_anyones_roll_and_what_is_owed_lapses(colony):
    game = colony()
    assert game.refusal(end=True) == "turn.roll"
    assert game.refusal(roll={"red": 0, "blue": 1}) == "turn.dice"
    game.roll(red=0, blue=1)
    assert (game.owed, game.refusal(roll="?")) == ([1, 1], "turn.once")
    assert game.refusal(draw=[AIR_FIRE, AIR_FIRE]) == "draw.owed"
    game.play(player="blue", draw=[AIR_FIRE])
    game.play(upgrade=[0, 0], colour="red", pay=[AIR_FIRE])
    assert game.owed == [1, 0]
    game.play(end=True)
    game.roll(red=0)
    assert game.owed == [2, 0]


@pytest.mark.parametrize("dice_event", [True, False])
def test_c6_matching_dice_and_switch_dice_event(colony, dice_event):
    game = colony(colony_pack(dice_event=dice_event))
    game.roll(red=5, blue=5, green=5)
    assert (game.owed, game.moves("discard")) == ([0, 0], [])
    game.play(trade="blue", get=[AIR_FIRE])
    game.play(end=True)
    game.roll(red=4, blue=4, green=5, yellow=5)
    assert game.owed == [0, int(dice_event)]
    if dice_event:
        assert (
            game.refusal(draw=[AIR_FIRE])
            == game.refusal(trade="red", get=[AIR_FIRE])
            == "dice.discard"
        )
        assert game.refusal(player="red", discard=[AIR_FIRE, AIR_FIRE]) == "dice.discard"
        assert game.match.moves() == [{"player": "red", "discard": [AIR_FIRE]}]
        game.play(player="red", discard=[AIR_FIRE])
    assert game.refusal(player="red", discard=[AIR_FIRE]) == "hand.discard"


def test_c6_half_rounds_up_and_two_colours_get_a_warning(colony):
    game = colony(colours=["red", "blue", "green", "yellow", "black"])
    game.play(trade="blue", get=[AIR_FIRE])
    game.play(roll={"red": 4, "blue": 4, "green": 5, "yellow": 5, "black": 3})
    assert game.owed == [0, 0]
    ruling = generator.check(stream(colony_record(colours=["red", "blue"])), game.pack)
    assert (ruling.legal, rules_of(ruling, "warning")) == (True, ["dice.always-match"])


def test_c7_hand_limit(colony):
    game = colony(colony_pack(cards={AIR_FIRE: 5}))
    game.afford(2)
    game.earn()
    assert (game.seen["hand_limit"], game.refusal(draw=[AIR_FIRE])) == (2, "hand.limit")
    assert game.refusal(discard=[AIR_FIRE, AIR_FIRE]) == "hand.discard"
    assert game.refusal(trade="blue", get=[AIR_FIRE]) == "hand.limit"
    game.play(discard=[AIR_FIRE])
    assert game.refusal(discard=[AIR_FIRE]) == "hand.discard"
    game.play(end=True)


def test_c8_the_pawn_moves_once_and_the_rest_as_often_as_is_paid_for(colony):
    game = colony()
    game.afford(3)
    assert game.refusal(pawn=[2, 0]) == game.refusal(pawn=[0, 0]) == "pawn.step"
    assert game.refusal(player="blue", pawn=[3, 1]) == "turn.order"
    game.play(tower=[1, 0], colour="red", pay=[AIR_FIRE])
    game.play(pawn=[1, 0])
    game.play(tower=[2, 0], colour="red", pay=[AIR_FIRE])
    assert game.refusal(pawn=[2, 0]) == "pawn.once"


def test_c9_paying(colony):
    game = colony(colony_pack(cards={AIR_FIRE: 30, "water": 9}))
    game.afford(3)
    game.earn()
    game.play(draw=["water"])
    assert game.refusal(tower=[1, 0], colour="red", pay=["water"]) == "pay.cost"
    assert "pays 4 water (water) for the red tower, which costs 2 fire and 2 air" in game.message
    assert game.refusal(dome=[1, 0], pay=[AIR_FIRE] * 3) == "pay.cards"
    assert game.refusal(dome=[1, 0]) == "pay.cost"
    assert game.refusal(dome=[1, 0], pay=["water"] * 2) == "cards.hand"
    game.play(tower=[1, 0], colour="red", pay=[AIR_FIRE, AIR_FIRE, AIR_FIRE, "water"])
    assert game.seen["players"][0]["hand"] == []


def test_c9_the_published_costs():
    costs = {
        "red": "fire/air",
        "blue": "water/air",
        "green": "earth/water",
        "yellow": "fire/water",
        "black": "earth/ether",
        "light blue": "water/ether",
        "orange": "fire/earth",
        "purple": "ether/fire",
        "clear": "air/ether",
        "white": "earth/air",
    }
    for colour, card in costs.items():
        assert [buy["building"] for buy in generator.pay([card]).buys] == [
            "dome",
            f"{colour} tower",
        ]
    assert generator.pay(["air/fire", "air/water"], buying="territory").buys


def test_c10_build(colony):
    game = colony()
    game.afford(8)
    assert game.refusal(tower=[3, 0], colour="red", pay=[AIR_FIRE]) == "build.reach"
    game.play(dome=[2, 0], pay=[AIR_FIRE])
    assert game.refusal(dome=[1, 0], pay=[AIR_FIRE]) == "dome.once"
    for spot in ([3, 0], [3, 0], [1, 0], [1, 0]):
        game.play(tower=spot, colour="blue", pay=[AIR_FIRE])
    assert game.refusal(tower=[0, 1], colour="blue", pay=[AIR_FIRE]) == "pieces.large"
    assert game.refusal(tower=[0, 1], colour="green", pay=[AIR_FIRE]) == "pieces.small"
    assert game.match.ruling().players[0].score == 5


def test_c10_six_domes(colony):
    game = colony()
    for _ in range(5):
        game.afford(2)
        game.play(**game.moves("dome")[0])
        game.next_own_turn()
    assert game.refusal(dome=[0, 2], pay=[AIR_FIRE]) == "pieces.domes"


def test_c11_upgrade_returns_the_small_pyramid_but_must_wait_a_turn(colony):
    game = colony()
    game.afford(9)
    for spot in ([1, 0], [1, 0], [0, 1], [0, 1]):
        game.play(tower=spot, colour="green", pay=[AIR_FIRE])
    assert game.refusal(upgrade=[1, 0], colour="green", pay=[AIR_FIRE]) == "upgrade.new"
    assert game.refusal(upgrade=[3, 2], colour="blue", pay=[AIR_FIRE]) == "upgrade.tower"
    game.play(upgrade=[0, 0], colour="red", pay=[AIR_FIRE])
    assert game.refusal(upgrade=[0, 0], colour="red", pay=[AIR_FIRE]) == "upgrade.tower"
    game.play(tower=[0, 0], colour="yellow", pay=[AIR_FIRE])
    game.next_own_turn()
    game.afford(5)
    for spot in ([1, 0], [1, 0], [0, 1], [0, 1]):
        game.play(upgrade=spot, colour="green", pay=[AIR_FIRE])
    assert game.refusal(upgrade=[0, 0], colour="yellow", pay=[AIR_FIRE]) == "pieces.medium"


def test_c12_discover(colony):
    game = colony()
    game.afford(6)
    two = [AIR_FIRE, AIR_FIRE]
    assert game.refusal(discover=[1, 0], number=0, pay=two) == "discover.place"
    assert game.refusal(discover=[2, -1], number=0, pay=two) == "discover.reach"
    assert game.refusal(discover=[0, -1], number=0, pay=two) == "discover.touch"
    assert game.refusal(discover=[1, -1], number=0, pay=[AIR_FIRE]) == "pay.cost"
    game.play(discover=[1, -1], number=0, pay=two)
    game.play(discover=[0, -1], number=0, pay=two)
    assert game.refusal(discover=[-1, 0], number=0, pay=two) == "discover.bag"
    assert (game.seen["bag"], game.seen["origin"], game.seen["tiles"][0]) == (
        10,
        [0, -1],
        [0, 0, ".", "."],
    )


def test_c12_with_bricks_two_tiles_are_enough_to_touch(colony):
    game = colony(colony_pack(grid="brick"), [*OPENING[:3], {"dome": [0, 1]}])
    game.afford(2)
    assert sorted(move["discover"] for move in game.moves("discover")) == [[-1, 1], [0, -1]]


def test_c13_trade(colony):
    game = colony()
    assert game.refusal(trade="blue") == "trade.empty"
    assert game.refusal(trade="red", give=[AIR_FIRE]) == "trade.partner"
    assert game.refusal(trade="blue", get=[AIR_FIRE, AIR_FIRE]) == "cards.hand"
    game.play(player="blue", trade="red", give=[AIR_FIRE])
    assert [len(player["hand"]) for player in game.seen["players"]] == [2, 0]


@pytest.mark.parametrize(
    "options", [{"target": 2}, {"pack": colony_pack(target=2)}], ids=["record", "pack"]
)
def test_c14_the_first_to_the_target_wins_at_once_and_switch_target(colony, options):
    game = colony(**options)
    game.roll()
    game.play(upgrade=[0, 0], colour="red", pay=[AIR_FIRE])
    ruling = game.match.ruling()
    assert (ruling.ending, ruling.winners, game.refusal(end=True)) == (
        "target",
        ("red",),
        "end.over",
    )


def test_c14_out_of_pieces_ends_with_the_turn_and_ties_are_shared(colony):
    game = colony(colony_pack(dice_event=False), colours=["red", "blue"])
    for colour, spots in (("red", ([1, 0], [0, 1])), ("blue", ([3, 1], [2, 1]))):
        game.afford(9)
        for spot in spots * 2:
            game.play(tower=spot, colour=colour, pay=[AIR_FIRE])
        game.next_own_turn()
        while upgrades := game.moves("upgrade"):
            game.play(**upgrades[0])
        assert not game.match.over
        game.play(end=True)
    ruling = game.match.ruling()
    assert (ruling.ending, ruling.winners) == ("out of pieces", ("red", "blue"))
