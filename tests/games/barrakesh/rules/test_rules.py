"""Each rule and switch, on a small map."""

import pytest

import generator
from tests.support.examples import ring, rules_of
from tests.support.railways import GOALS, RailwayGame, record
from tests.support.scripted import stream

PASS = {"pass": True}


@pytest.fixture
def table(write):
    def make(red="", blue="", more=(), rules=None, **setup):
        return RailwayGame(write(ring(*more, rules=rules)), red, blue, **setup)

    return make


def kinds(table):
    return {list(move)[1] for move in table.match.moves()}


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        (lambda r: r["setup"]["face_up"].pop(), "setup.face-up"),
        (lambda r: r["setup"].update(face_up=["AC", "AC", "2C"]), "setup.face-up"),
        (lambda r: r["setup"]["goals"]["Red"]["keep"].pop(), "setup.goals"),
        (lambda r: r["setup"]["goals"].update(Red={"return": GOALS["Red"]}), "setup.keep"),
        (lambda r: r["setup"]["goals"]["Blue"].update({"return": GOALS["Red"][1:]}), "goals.taken"),
        (lambda r: r["players"].pop(), "setup.players"),
        (lambda r: r["players"].append("Green"), "setup.goals"),
    ],
)
def test_b1_setup(write, change, rule):
    written = record(keep=1)
    change(written)
    ruling = generator.check(stream(written), write(ring()))
    assert (rules_of(ruling), ruling.move, ruling.fault) == ([rule], 0, "illegal")


def test_b1_hands_start_empty_and_returned_goals_go_back(table):
    seen = table(keep=1, face_up=["JOKER", "JOKER", "2C"]).seen
    assert (seen["deck"], seen["goals_left"], seen["players"][0]["hand"]) == (51, 4, [])


def test_switch_face_up(table):
    game = table(rules={"face_up": 1}, face_up=["AC"])
    assert game.play(take="AC", turn_up=["2C"]) and game.seen["face_up"] == ["2C"]


def test_b2_one_action_a_turn_in_order(table):
    game = table()
    assert game.refusal(player="Blue", draw="2C") == "turn.order"
    game.play(draw="2C")
    assert game.refusal(player="Red", draw="3C") == "turn.order"


def test_b2_a_pass_needs_every_action_to_be_impossible(table):
    game = table()
    assert game.refusal(**PASS) == "turn.pass"
    game.draw_all(row=True)
    assert game.refusal(**PASS) == "turn.pass"
    assert "can claim" in game.message


def test_b3_a_face_up_card_is_replaced_at_once(table):
    game = table()
    assert game.refusal(take="2C", turn_up=["3C"]) == "draw.face-up"
    assert game.refusal(take="AC", turn_up=[]) == "draw.refill"
    assert game.refusal(take="AC", turn_up=["2C", "3C"]) == "draw.refill"
    assert game.refusal(take="AC", turn_up=["AC"]) == "draw.deck"
    assert game.refusal(draw="2C", turn_up=["3C"]) == "draw.refill"
    game.play(take="AD", turn_up=["2C"])
    assert (game.seen["face_up"], game.seen["deck"]) == (["AC", "AH", "2C"], 50)


def test_b3_discards_wait_until_the_deck_is_empty_and_return_once(table):
    game = table("9D 4D")
    game.claim("Ash - Birch", "9D 4D", "large")
    assert game.refusal(draw="9D") == "draw.deck"
    assert "in the discards" in game.message
    game.draw_all()
    assert game.seen["discards"] == ["9D", "4D"]
    game.play(draw="9D")
    assert (game.seen["deck"], game.seen["discards"]) == (1, [])
    assert game.refusal(draw="9D") == "draw.deck"
    game.play(take="AC", turn_up=["4D"])
    assert game.refusal(draw="4D") == "draw.empty"
    assert "draw" not in kinds(game)


def test_b3_a_short_row_is_refilled_as_soon_as_there_are_discards(table):
    game = table("9D 4D 10S", "10H 5H 6H")
    game.draw_all(row=True)
    assert (game.seen["face_up"], game.match.turn, kinds(game)) == ([], "Red", {"claim"})
    assert game.refused_claim("Ash - Birch", "9D 4D", "large", turn_up=[]) == "draw.refill"
    assert game.refused_claim("Ash - Birch", "9D 4D", "large", turn_up=["9D", "9D"]) == "draw.deck"
    game.claim("Ash - Birch", "9D 4D", "large", turn_up=["4D", "9D"])
    game.claim("Cedar - Dogwood", "10H 5H 6H", "large", turn_up=["5H"])
    assert (game.seen["face_up"], game.seen["deck"]) == (["4D", "9D", "5H"], 2)


def test_b3_there_is_no_hand_limit(table):
    game = table()
    game.draw_all(row=True)
    assert [len(player["hand"]) for player in game.seen["players"]] == [27, 27]


@pytest.mark.parametrize(
    ("hand", "suit", "worth"),
    [
        ("JC 7C", "clubs", 14),
        ("QD 6D 3D", "diamonds", 21),
        ("KH AH", "hearts", 4),
        ("KH QH JH 9S", "hearts", 0),
        ("JOKER 8S 2H", "spades", 16),
        ("JOKER 8S 2H", "hearts", 4),
        ("AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS JOKER JOKER", "spades", 135),
    ],
)
def test_b4_card_values(hand, suit, worth):
    assert generator.pay(hand.split()).worth[suit] == worth


def test_b4_the_anchor_need_not_be_spent(table):
    game = table("QD 7D")
    game.claim("Ash - Birch", "QD", "large")
    assert game.seen["players"][0]["hand"] == ["7D"]


def test_switch_anchor_paid(table):
    game = table("QD 7D 4D 2D", rules={"anchor": "paid"})
    assert game.refused_claim("Ash - Birch", "QD", "large") == "claim.cost"
    assert game.refused_claim("Ash - Birch", "QD 4D", "large") == "claim.cost"
    assert (
        game.message == "Red pays 12 in diamonds (QD = 2 x 4, 4D) for Ash - Birch, which costs 13"
    )
    game.claim("Ash - Birch", "QD 4D 2D", "large")


def test_b4_jokers_alone_on_an_o_square_take_the_suit_that_serves(table):
    game = table("JOKER JOKER 2C 9H", more=[("Ash", "Birch", 18, "any")])
    assert game.refused_claim("Ash - Birch 18O", "JOKER JOKER 2C", "large small") == "claim.cost"
    assert game.refused_claim("Ash - Birch 13D", "JOKER JOKER", "large") == "claim.cost"
    game.claim("Ash - Birch 18O", "JOKER JOKER", "large small")


def test_b5_claim(table):
    game = table("10D 9D 8D 10C 9C JOKER", "KD 7D", more=[("Birch", "Cedar", 15, "any")])
    assert game.refused_claim("Ash - Birch", "10C 9C", "large") == "claim.suit"
    assert game.refused_claim("Birch - Cedar 15O", "10C 9D", "large") == "claim.suit"
    assert game.refused_claim("Ash - Birch", "10D", "large") == "claim.cost"
    assert game.refused_claim("Ash - Birch", "", "large") == "claim.cost"
    assert game.refused_claim("Ash - Birch", "10D 7D", "large") == "claim.hand"
    assert game.refused_claim("Ash - Birch", "10D 10D", "large") == "claim.hand"
    assert game.refused_claim("Ash - Birch", "JOKER JOKER", "large") == "claim.hand"
    game.claim("Ash - Birch", "10D 9D 8D", "large")
    assert game.seen["discards"] == ["10D", "9D", "8D"]
    assert game.refused_claim("Ash - Birch", "KD", "large") == "claim.taken"


@pytest.mark.parametrize("stack", ["large", "medium small", "small small small"])
def test_b6_thirteen_takes_three_pips(table, stack):
    game = table("KD 7D")
    game.claim("Ash - Birch", "KD", stack)
    assert game.match.ruling().players[0].parts["unplayed_pips"] == 27


def test_b6_twenty_one_takes_exactly_five(table):
    game = table("KS 7S")
    assert game.refused_claim("Birch - Cedar", "KS", "medium medium") == "cover.pips"
    assert game.refused_claim("Birch - Cedar", "KS", "large large") == "cover.pips"
    game.claim("Birch - Cedar", "KS", "small medium medium")


def test_switch_exact_cover_false_allows_no_spare_pyramid(table):
    game = table("KS 7S", rules={"exact_cover": False})
    assert game.refused_claim("Birch - Cedar", "KS", "large medium small") == "cover.pips"
    game.claim("Birch - Cedar", "KS", "large large")


def test_switch_points_per_pip(table):
    game = table("KS 7S", rules={"points_per_pip": 10})
    assert game.refused_claim("Birch - Cedar", "KS", "large medium") == "cover.pips"
    game.claim("Birch - Cedar", "KS", "large")


def test_switch_trios(table):
    game = table("KD 7D", rules={"trios": 2})
    assert game.refused_claim("Ash - Birch", "KD", "small small small") == "cover.stash"
    assert game.match.ruling().players[0].parts["base"] == 12


@pytest.mark.parametrize("cost", [13, 12], ids=["identical", "different"])
@pytest.mark.parametrize("both", [True, False], ids=["both_doubles", "not both_doubles"])
def test_b7_doubles_and_switch_both_doubles(table, cost, both):
    more = [("Birch", "Ash", cost, "D")]
    game = table("KD QD 7D", "10D 9D 8D", more, {"both_doubles": both})
    assert len({move.get("claim") for move in game.match.moves()} - {None}) == 1 + (cost != 13)
    game.claim("Ash - Birch 13D", "KD", "large")
    game.play(draw="2C")
    second = f"Ash - Birch {cost}D"
    if both:
        game.claim(second, "QD", "large")
        assert game.refused_claim(second, "10D 9D", "large") == "claim.taken"
    else:
        assert game.refused_claim(second, "QD", "large") == "claim.both-doubles"
        assert "claim" not in kinds(game)
        game.play(draw="3C")
        game.claim(second, "10D 9D", "large")


def test_b8_goals_down_to_one_and_none(table):
    game = table(keep=2)
    first, second = GOALS["Red"][2], GOALS["Blue"][2]
    assert game.refusal(goals={"keep": [first]}) == "goals.count"
    assert game.refusal(goals={"keep": [first, first]}) == "goals.taken"
    assert game.refusal(goals={"keep": [first], "return": [GOALS["Blue"][0]]}) == "goals.taken"
    game.play(goals={"keep": [], "return": [first, second]})
    game.play(goals={"keep": [first], "return": [second]})
    assert game.refusal(goals={"keep": ["?", "?"]}) == "goals.count"
    assert game.play(goals={"keep": ["?"]})["goals"] == {"keep": [second], "return": []}
    assert game.refusal(goals={"keep": []}) == "goals.empty"
    assert "goals" not in kinds(game)


def test_b9_the_round_is_finished_after_the_first_players_last_pyramid(table):
    game = table("KD 7D KH 7H", rules={"trios": 1}, keep=2)
    game.claim("Ash - Birch", "KD", "large")
    game.play(draw="2C")
    game.claim("Cedar - Dogwood", "KH", "medium small")
    assert (game.match.over, game.match.ruling().winners) == (False, ())
    game.play(goals={"keep": [GOALS["Red"][2]], "return": [GOALS["Blue"][2]]})
    ruling = game.match.ruling()
    # The goal that Blue drew in the last round counts against them.
    assert (ruling.ending, [p.score for p in ruling.players]) == ("last pyramid", [4, -12])
    assert (game.refusal(draw="3C"), game.match.moves()) == ("end.over", [])


def test_b9_the_last_players_last_pyramid_ends_the_game_at_once(table):
    game = table("", "KD 7D KH 7H", rules={"trios": 1})
    game.play(draw="2C")
    game.claim("Ash - Birch", "KD", "large")
    game.play(draw="3C")
    game.claim("Cedar - Dogwood", "KH", "medium small")
    assert game.match.ruling().ending == "last pyramid"


def test_b9_blocked_when_no_pyramids_fit_a_free_square_and_b10_ties_are_shared(table):
    game = table("KS 7S", "KH 7H", [("Birch", "Cedar", 21, "H")], {"trios": 1}, keep=1)
    game.claim("Birch - Cedar 21S", "KS", "large medium")
    assert not game.match.over
    game.claim("Birch - Cedar 21H", "KH", "large medium")
    ruling = game.match.ruling()
    assert (ruling.ending, ruling.winners) == ("blocked", ("Red", "Blue"))


def test_b9_blocked_when_everyone_passes(write):
    pack = ring()
    for route in pack["routes"]:
        route["cost"] = 135
    game = RailwayGame(write(pack))
    game.draw_all(row=True)
    assert game.match.moves() == [{"player": "Red", "pass": True}]
    game.play(**PASS)
    assert not game.match.over
    game.play(**PASS)
    assert game.match.ruling().ending == "blocked"
