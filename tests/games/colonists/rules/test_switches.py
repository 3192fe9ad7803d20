"""A worked verdict for each house rule, and for wild cards. One card pays for a tower here."""

from collections import Counter

import pytest
import yaml

import generator
from generator.packs.loading import open_pack
from tests.support.colonies import (
    AIR_FIRE,
    COLOURS,
    OPENING,
    ColonyGame,
    colony_pack,
    colony_record,
)
from tests.support.examples import rules_of
from tests.support.scripted import stream

WILD = "wild"


@pytest.fixture
def colony(write):
    """Start a game in which red and blue are dealt these hands."""

    def make(red=(AIR_FIRE,), blue=None, cards=None, **rules):
        hands = {"red": list(red), "blue": list(red if blue is None else blue)}
        pack = colony_pack(cards, starting_hand=len(red), dice_event=False, **rules)
        return ColonyGame(write(pack), OPENING, setup={"hands": hands})

    return make


def held(game, seat=0):
    return game.seen["players"][seat]["hand"]


def hint(game, style="builder"):
    seated = game.match._game
    return seated.rules.write_choice(seated.hint(seated.decision.seat, style), seated.live.state)


@pytest.mark.parametrize("size", [0, 3])
def test_each_player_is_dealt_the_starting_hand(write, size):
    pack = write(colony_pack(starting_hand=size))
    table = generator.Match.deal(["red", "blue", "green"], pack, seed=1).ruling().table
    assert [len(player["hand"]) for player in table["players"]] == [size] * 3
    assert table["deck"] == 40 - 3 * size
    assert rules_of(generator.check(stream(colony_record()), pack)) == ["setup.hands"]


def test_a_table_that_the_deck_cannot_deal_is_refused(gen, write):
    pack = write(colony_pack(starting_hand=11))
    assert open_pack(pack).content.player_counts == range(2, 4)
    run = gen("playtest", pack, "--players", "4", "--games", "1", "--jobs", "1")
    assert run.status != 0 and "deal 11 each to 4 players" in run.said("setup.hands")[0]


def test_a_hand_holds_no_more_than_the_limit(colony):
    game = colony([AIR_FIRE] * 2, hand_limit=2)
    game.earn()
    assert game.refusal(draw=[AIR_FIRE]) == "hand.limit"
    assert game.refusal(trade="blue", get=[AIR_FIRE]) == "hand.limit"
    game.play(discard=[AIR_FIRE])
    game.play(draw=[AIR_FIRE])
    assert (len(held(game)), game.seen["hand_limit"]) == (2, 2)


def test_with_every_card_in_a_hand_an_owed_one_waits_for_a_purchase(colony):
    game = colony([AIR_FIRE] * 2, cards={AIR_FIRE: 4}, hand_limit=4)
    game.roll(blue=1)
    assert game.owed == [0, 1] and game.moves("draw") == []
    assert game.refusal(player="blue", draw=[AIR_FIRE]) == "draw.empty"
    assert hint(game)["player"] == "red"
    game.play(dome=[1, 0], pay=[AIR_FIRE])
    assert hint(game) == {"player": "blue", "draw": ["?"]}
    game.play(player="blue", draw=["?"])
    assert len(held(game, 1)) == 3


def test_the_last_card_is_offered_first_to_the_player_who_rolled(colony):
    game = colony(cards={AIR_FIRE: 3}, hand_limit=3)
    game.roll()
    game.play(end=True)
    game.roll(red=0, blue=1)
    assert game.owed == [1, 1] and hint(game) == {"player": "blue", "draw": ["?"]}


@pytest.mark.parametrize(
    ("grid", "touching", "places"),
    [
        ("square", "grid", []),
        ("square", 2, [[-1, 0], [0, -1]]),
        ("square", 1, [[-1, -1], [-1, 0], [0, -1]]),
        ("brick", "grid", [[0, -1]]),
        ("brick", 3, []),
        ("brick", 1, [[-1, -1], [-1, 0], [0, -1]]),
    ],
)
def test_a_new_tile_must_touch_so_many_in_either_grid(write, grid, touching, places):
    """Red's tower is in the corner. These places are beside those that touch three."""
    pack = colony_pack({"fire": 40}, grid=grid, tiles_touching=touching)
    pack["buildings"]["towers"] = {colour: {"fire": 4} for colour in COLOURS}
    opening = [*OPENING[:3], {"dome": [1, 0]}]
    game = ColonyGame(write(pack), opening, setup={"hands": {"red": ["fire"], "blue": ["fire"]}})
    game.roll()
    touching_three = [[-1, 1], [1, -1]] if grid == "square" else [[-1, 1]]
    assert sorted(move["discover"] for move in game.moves("discover")) == sorted(
        places + touching_three
    )
    if touching != 1:
        assert game.refusal(discover=[-1, -1], number=0, pay=["fire"]) == "discover.touch"


@pytest.mark.parametrize(("towers", "winners"), [(0, ["red"]), (1, ["red", "blue"]), (2, ["blue"])])
def test_the_last_round_is_finished_and_the_highest_score_wins(colony, towers, winners):
    game = colony([AIR_FIRE] * 2, finish_round=True, target=2)
    game.roll()
    game.play(tower=[1, 0], colour="green", pay=[AIR_FIRE])
    game.play(end=True)
    assert game.seen["last_round"] and not game.match.over
    game.roll()
    for _ in range(towers):
        game.play(tower=[3, 1], colour="green", pay=[AIR_FIRE])
    assert not game.match.over
    game.play(end=True)
    ruling = generator.check(stream(game.match.record()), game.pack)
    assert (ruling.ending, list(ruling.winners)) == ("target", winners)


def test_two_may_stand_at_the_target_only_if_the_round_is_finished(write):
    position = {"game": "colonists", "colours": COLOURS, "piecepacks": 1, "tiles": [[0, 1]]}
    position["players"] = [
        {"name": name, "towers": [{"at": [x, 0], "colour": name, "upgraded": bool(x)}]}
        for x, name in enumerate(COLOURS[:2])
    ]
    at_once, finished = (
        generator.score(stream(position), write(colony_pack(target=1, finish_round=finish)))
        for finish in (False, True)
    )
    assert rules_of(at_once) == ["end.target"]
    assert (rules_of(finished), list(finished.winners)) == ([], ["blue"])


def test_the_bank_gives_one_card_for_so_many(colony):
    game = colony(
        ["water", "water", "air"], [AIR_FIRE] * 3, {"water": 2, "air": 2, AIR_FIRE: 4}, bank_trade=2
    )
    assert game.refusal(bank=["water", "air"], get="air") == "turn.roll"
    game.roll()
    assert sorted(sorted(move["bank"]) for move in game.moves("bank")) == [
        ["air", "water"],
        ["water"] * 2,
    ]
    assert game.refusal(player="blue", bank=[AIR_FIRE] * 2, get="air") == "turn.order"
    assert game.refusal(bank=["water"], get="air") == "bank.cards"
    assert game.refusal(bank=["water", "water", "air"], get="air") == "bank.cards"
    assert game.refusal(bank=["air", "air"], get="air") == "cards.hand"
    assert game.refusal(bank=["water", "water"], get="water") == "draw.deck"
    game.play(bank=["water", "water"], get="air")
    assert (held(game), game.seen["discards"]) == (["air", "air"], ["water", "water"])
    assert game.play(bank=["air", "air"], get="?")["get"] == AIR_FIRE


def test_with_an_empty_pile_the_bank_shuffles_in_what_it_was_paid(colony):
    game = colony(["water"] * 2, [AIR_FIRE] * 2, {"water": 2, AIR_FIRE: 2}, bank_trade=2)
    game.roll()
    game.play(bank=["water"] * 2, get=["water"])
    assert (held(game), game.seen["deck"]) == (["water"], 1)


def test_there_is_no_bank_unless_the_pack_has_one(colony):
    game = colony([AIR_FIRE] * 2)
    game.roll()
    assert game.moves("bank") == [] and game.refusal(bank=[AIR_FIRE] * 2, get="?") == "bank.none"


def test_a_bot_banks_what_it_cannot_use_and_only_it_sees_the_new_card(colony):
    game = colony(["water", "water", "air"], cards={"water": 4, "air": 2, "fire": 9}, bank_trade=2)
    game.roll()
    seated = game.match._game
    seated.seat_bot(0, "builder")
    seated.seat_bot(1, "random")
    while not (seated.log and "bank" in seated.log[-1].choice):
        assert seated.live.turns == 0 and seated.step()
    told = [seated.history(seat)[-1] for seat in (0, 1, None)]
    assert "Red pays the bank water and water for fire." in told[0]
    for line in told[1:]:
        assert (
            "Red pays the bank water and water for a new card." in line and line.move.card is None
        )


def test_each_wild_quarter_is_any_one_resource(colony):
    cards = {WILD: 2, "water/wild": 2, "fire": 2, "air": 2}
    game = colony([WILD, "water/wild", "fire"], cards=cards)
    game.roll()
    ways = {tuple(move["pay"]) for move in game.moves("tower")}
    assert ways == {(WILD,), ("water/wild", "fire")}
    assert game.refusal(tower=[1, 0], colour="red", pay=["water/wild"]) == "pay.cost"
    assert "2 water and 2 wild" in game.message
    game.play(tower=[1, 0], colour="red", pay=["Wild"])
    game.play(discover=[1, -1], number=0, pay=["wild/water"])
    assert held(game) == ["fire"]


@pytest.mark.parametrize("style", ["builder", "expander"])
def test_a_bot_keeps_a_wild_card_for_last(colony, style):
    game = colony([WILD, "air", "fire"], cards={WILD: 4, "fire": 4, "air": 4}, hand_limit=3)
    game.earn()
    assert hint(game, style)["discard"] != [WILD]
    game.next_own_turn()
    assert sorted(hint(game, style)["pay"]) == ["air", "fire"]


def test_pay_counts_wilds_and_spends_them_only_to_save_a_card(write):
    pack = write(colony_pack({WILD: 2, AIR_FIRE: 2, "water": 2}))
    value = generator.pay([WILD, AIR_FIRE], pack).to_json()
    assert value["worth"] == {"air": 2, "fire": 2, "water": 0, WILD: 4}
    pays = {each["building"]: each["pay"] for each in value["buys"]}
    assert (pays["red tower"], pays["territory"]) == ([AIR_FIRE], [WILD])


def test_an_element_that_is_called_wild_is_only_an_element(gen, write):
    wilds = colony_pack({WILD: 4, AIR_FIRE: 4})
    old = write(wilds | {"elements": [*wilds["elements"], "Wild"]}, "old.yaml")
    new = write(wilds, "new.yaml")
    bought = [
        {b["building"] for b in generator.pay([WILD], p).to_json()["buys"]} for p in (old, new)
    ]
    assert bought[0] == {"dome", "territory"} and "red tower" in bought[1]
    assert open_pack(old).content.facts_of_play() != open_pack(new).content.facts_of_play()
    assert "The deck has 16 wild resources, where it had none." in gen("diff", new, old).out


def test_a_spreadsheet_may_list_wild_cards(write):
    keys = {key: value for key, value in colony_pack().items() if key != "cards"}
    write("shows,count\nair/fire,30\nWild,2\nwild/water,1\n", "pack/cards.csv")
    content = open_pack(write(keys, "pack/game.yaml").parent).content
    assert [(kind.name, kind.wild) for kind in content.cards[1:]] == [(WILD, 4), ("water/wild", 2)]


def test_the_expander_buys_room_that_the_builder_does_not():
    bought = Counter()
    for style in ("builder", "expander"):
        report = generator.simulate("colonists", games=8, bots=style, jobs=1, seed=1)
        for game in range(1, 4):
            moves = yaml.safe_load(report.record(game))["moves"]
            bought[style] += sum("pay" in m and ("dome" in m or "discover" in m) for m in moves)
    assert bought["builder"] == 0 and bought["expander"] >= 12
