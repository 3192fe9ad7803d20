"""A verdict worked from the sentence of each house rule, and the mixes that cannot be played."""

from types import SimpleNamespace

import pytest

import generator
from generator import Match
from generator.engine.options import NO_OPTIONS
from generator.engine.piles import Pile
from generator.engine.shared_chance import SharedChance
from generator.games.barrakesh.bots.comparing import sides
from generator.games.barrakesh.rules.cards import JOKER
from tests.support.examples import RING, ring, rules_of
from tests.support.railways import GOALS, RailwayGame, record
from tests.support.scripted import stream


@pytest.fixture
def table(write):
    def make(*more, hands=None, **rules):
        setup = {"keep": 1, "hands": hands and [hand.split() for hand in hands]}
        return RailwayGame(write(ring(*more, rules=rules)), **setup)

    return make


@pytest.fixture
def verdict(write):
    def score(red, blue, *more, goals=(["Ash - Birch"], ["Ash - Cedar"]), **rules):
        players = [
            {"name": name, "routes": routes, "goals": kept}
            for name, routes, kept in zip(GOALS, (red, blue), goals, strict=True)
        ]
        position = stream({"game": "barrakesh", "players": players})
        return generator.score(position, write(ring(*more, rules=rules)))

    return score


def hand(game, seat=0):
    return " ".join(game.seen["players"][seat]["hand"])


def kinds(game):
    return {list(move)[1] for move in game.match.moves()}


def test_each_player_starts_with_2_cards(table):
    game = table(starting_hand=2, hands=["6D KD", "2C JOKER"])
    assert (hand(game), hand(game, 1), game.seen["deck"]) == ("6D KD", "2C JOKER", 54 - 3 - 4)
    assert game.refusal(draw="2C") == "draw.deck"
    assert game.claim("Ash - Birch", "KD", "L")
    dealt = Match.deal(["Red", "Blue"], game.pack, seed=1).view("Red")
    assert len(dealt["hand"]) == 2 and dealt["decision"]["kind"] == "dealt goals"


@pytest.mark.parametrize(
    ("size", "hands"),
    [(1, None), (0, [["2C"], ["3C"]]), (1, [["2C"], []]), (1, [["2C"]] * 2), (1, [["AC"], ["2C"]])],
)
def test_hands_that_could_not_be_dealt(write, size, hands):
    pack = write(ring(rules={"starting_hand": size}))
    ruling = generator.check(stream(record(hands=hands)), pack)
    assert (rules_of(ruling), ruling.move, ruling.fault) == (["setup.hands"], 0, "illegal")


def test_a_player_who_draws_takes_3_cards_from_anywhere(table):
    game = table(cards_a_turn=3)
    game.play(take="AC", turn_up=["KD"])
    game.play(take="KD", turn_up=["2C"])
    assert game.match.turn == "Red" and kinds(game) == {"take", "draw"}
    assert game.refusal(goals={"keep": ["?", "?"]}) == "draw.count"
    assert game.refusal(player="Blue", draw="9S") == "draw.count"
    assert game.message == "Red has drawn 2 of 3 cards, and must draw another first"
    resumed = Match.resume(stream(game.match.record()), game.pack)
    assert resumed.decision["task"] == "draw another card"
    game.play(draw="6D")
    assert (hand(game), game.match.turn) == ("AC 6D KD", "Blue")


def test_a_draw_stops_early_only_when_no_card_is_left(table):
    game = table(cards_a_turn=10)
    game.draw_all(row=True)
    assert [len(player["hand"]) for player in game.seen["players"]] == [30, 24]
    assert game.match.turn == "Red" and "claim" in kinds(game)


def test_after_drawing_discard_down_to_2_cards(table):
    game = table(hand_limit=2, starting_hand=2, cards_a_turn=2, hands=["2C 3C", "4C 5C"])
    assert game.refusal(discard="2C") == "hand.discard"
    game.play(draw="6D")
    assert game.refusal(discard="2C") == "draw.count"
    game.play(draw="KD")
    assert [move["discard"] for move in game.match.moves()] == ["2C", "3C", "6D", "KD"]
    assert game.refused_claim("Ash - Birch", "KD", "L") == "hand.limit"
    assert game.refusal(draw="7D") == game.refusal(player="Blue", draw="7D") == "hand.limit"
    assert game.refusal(discard="4C") == "hand.discard"
    game.play(discard="2C")
    game.play(discard="KD")
    assert (hand(game), game.seen["discards"], game.match.turn) == ("3C 6D", ["2C", "KD"], "Blue")


def test_a_discard_refills_a_short_row_and_needs_a_limit(table):
    assert table().refusal(discard="2C") == "hand.discard"
    game = table(hand_limit=26)
    game.draw_all()
    game.play(take="AC")
    game.play(take="AD")
    assert game.play(discard="AD")["turn_up"] == ["AD"]
    assert game.seen["face_up"] == ["AH", "AD"] and game.match.turn == "Blue"


@pytest.mark.parametrize(("limit", "ending"), [(9, "blocked"), ("none", None)])
def test_with_a_limit_a_barred_twin_does_not_keep_the_game_going(write, limit, ending):
    pack = ring(rules={"hand_limit": limit, "both_doubles": False, "trios": 1, "starting_hand": 2})
    costs = [("Ash", "Birch", 15), ("Ash", "Birch", 14), ("Birch", "Cedar", 21)]
    pack["routes"] = [
        {"between": [a, b], "cost": cost, "suit": "any"}
        for a, b, cost in [*costs, ("Cedar", "Dogwood", 30)]
    ]
    game = RailwayGame(write(pack), hands=[["10C", "KC"], ["10D", "KD"]])
    game.claim("Ash - Birch 15", "KC", "L")
    game.claim("Birch - Cedar", "KD", "L M")
    assert game.match.ruling().ending == ending


def test_goals_dealt_kept_and_drawn(write):
    pack = write(ring(rules={"goals_dealt": 2, "goals_kept": 2, "goals_drawn": 1}))
    written = record()
    assert rules_of(generator.check(stream(written), pack)) == ["setup.goals"]
    written["setup"]["goals"] = {name: {"keep": own[:2]} for name, own in GOALS.items()}
    written["moves"] = [{"player": "Red", "goals": {"keep": GOALS["Red"][2:]}}]
    assert generator.check(stream(written), pack).table["goals_left"] == 1
    written["moves"][0]["goals"]["return"] = GOALS["Blue"][2:]
    assert rules_of(generator.check(stream(written), pack)) == ["goals.count"]
    written["setup"]["goals"]["Red"] = {"keep": GOALS["Red"][:1], "return": GOALS["Red"][1:2]}
    (problem,) = generator.check(stream(written), pack).problems
    assert problem.message.endswith("Red must keep at least 2 goals")
    assert len(Match.deal(["A", "B", "C"], pack).view("A")["choices"]) == 1


def test_a_position_has_the_goals_that_must_be_kept(verdict):
    assert rules_of(verdict([], [], goals_kept=2)) == ["setup.keep"] * 2
    assert verdict([], [], goals=([], []), goals_kept=0).winners == ("Red", "Blue")


def test_the_deck_has_4_jokers_or_none(table):
    game = table(jokers=4, starting_hand=5, hands=["4D JOKER JOKER JOKER JOKER", "2C 3C 4C 5C 6C"])
    assert game.seen["deck"] == 56 - 3 - 10 and game.refusal(draw="JOKER") == "draw.deck"
    assert generator.pay(hand(game), game.pack).worth["diamonds"] == 4 + 4 * 4
    assert game.claim("Ash - Birch", "JOKER JOKER JOKER JOKER", "L")
    game = table(jokers=0)
    assert game.seen["deck"] == 49 and game.refusal(draw="JOKER") == "draw.deck"
    assert "not in this game's deck" in game.message
    with pytest.raises(generator.InputError):
        generator.pay("JOKER", game.pack)


@pytest.mark.parametrize("jokers", [0, 8])
def test_decks_with_other_jokers_are_dealt_alike_in_a_comparison(write, jokers):
    packs = [generator.load_pack(write(ring(rules={"jokers": n}))).content for n in (2, jokers)]
    unchanged = SimpleNamespace(kept={})
    dealt = [
        Pile(pack.rules.deck).draw_many(len(pack.rules.deck), SharedChance("seed", side.deal))
        for pack, side in zip(packs, sides(*packs, unchanged, 2, NO_OPTIONS), strict=True)
    ]
    assert [each.count(JOKER) for each in dealt] == [2, jokers]
    assert len(set(dealt[0][:10]) & set(dealt[1][:10])) >= 7


def longest(verdict):
    parts = [player.to_json()["longest_route"] for player in verdict.players]
    return [(part["pips"], part["bonus"]) for part in parts]


def test_the_longest_route_is_worth_10_points_and_is_measured_in_pips(verdict):
    held = ["Birch - Cedar"], ["Ash - Cedar", "Ash - Dogwood"], ("Ash", "Cedar", 5, "any", "east")
    result = verdict(*held, longest_route_bonus=10)
    assert longest(result) == [(5, 10), (1 + 3, 0)]
    assert [player.score for player in result.players] == [5 - 3 + 10, 4 + 6]
    assert "longest_route" not in verdict(*held).players[0].to_json()


@pytest.mark.parametrize(
    ("red", "blue", "expected"),
    [
        (["Ash - Birch 13D"], ["Cedar - Dogwood"], [(3, 7), (3, 7)]),
        ([], [], [(0, 0), (0, 0)]),
        (["Ash - Birch 13D", "Cedar - Dogwood"], ["Birch - Cedar"], [(3, 0), (5, 7)]),
        (["Ash - Birch 13D", "Ash - Birch 1C", "Birch - Cedar"], [], [(3 + 1 + 5, 7), (0, 0)]),
        (["Ash - Birch 13D", "Birch - Cedar", "Birch - Dogwood"], [], [(3 + 5, 7), (0, 0)]),
    ],
    ids=["tie", "no squares", "a gap", "a double, and a city twice", "a fork"],
)
def test_rulings_on_the_longest_route(verdict, red, blue, expected):
    more = ("Ash", "Birch", 1, "clubs"), ("Birch", "Dogwood", 1, "clubs", "east")
    assert longest(verdict(red, blue, *more, longest_route_bonus=7)) == expected


def test_more_squares_than_pyramids_are_not_measured(verdict):
    red = ["Ash - Birch", "Birch - Cedar", "Cedar - Dogwood", "Dogwood - Ash"]
    result = verdict(red, [], trios=1, longest_route_bonus=7)
    assert result.provisional and result.players[0].to_json()["longest_route"] is None


@pytest.mark.parametrize(
    ("rules", "cost", "rule", "key", "said"),
    [
        ("goals_kept: 4", 9, "rules.goals-kept", "goals_kept", "cannot keep 4"),
        ("goals_dealt: 2, goals_kept: 3", 9, "rules.goals-kept", "goals_kept", "dealt 2"),
        ("goals_dealt: x, goals_kept: 4", 9, "value.type", "goals_dealt", "whole number"),
        ("goals_dealt: 4", 9, "goals.too-few", "goals_dealt", "are dealt 8"),
        ("face_up: 7, starting_hand: 12", 9, "rules.deck", "starting_hand", "55 cards"),
        ("face_up: 53, jokers: 0", 9, "rules.deck", "face_up", "the deck has 52"),
        ("hand_limit: 4, starting_hand: 5", 9, "rules.hand-limit", "starting_hand", "limit of 4"),
        ("hand_limit: 2", 41, "rules.hand-limit", "hand_limit", "raise the limit to 3"),
        ("jokers: 0", 116, "route.unpayable", "cost: 116", "115 or less"),
    ],
)
def test_a_mix_that_cannot_be_played_is_refused_at_its_line(write, rules, cost, rule, key, said):
    lines = [f"  {each}" for each in rules.split(", ")]
    text = RING.replace("cost: 13", f"cost: {cost}") + "\n".join(["rules:", *lines, ""])
    (problem,) = (p for p in generator.validate(write(text)).problems if p.severity == "error")
    assert problem.rule == rule and said in problem.message
    assert key in text.splitlines()[problem.line - 1]
