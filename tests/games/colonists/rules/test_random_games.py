"""Random games lose no piece, and their records and positions agree with them."""

import copy
from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import generator
from generator.games.colonists.rules.cards import cheapest_payment, payments, selections
from generator.packs.loading import open_pack
from generator.source.yaml_writer import yaml_document
from tests.support.deciding import match_at
from tests.support.economies import sweep
from tests.support.examples import EXAMPLES, load
from tests.support.scripted import stream

CONTENT = open_pack("colonists").content
WILDS = [["wild"], ["fire", "wild"], ["air", "earth", "water", "wild"]]


def assert_conserved(state):
    hands, colony = state.hands, state.colony
    cards = [card for pile in (*hands.held, hands.pile.deck, hands.pile.discards) for card in pile]
    assert sorted(cards) == list(state.content.deck)
    assert max(map(len, hands.held)) <= hands.limit
    assert sorted([*state.land.tiles.values(), *state.bag]) == sorted(
        [*range(6)] * 4 * state.setup.piecepacks
    )
    built = Counter(tower.colour for own in colony.settlements for tower in own.towers)
    assert all(built[colour] + left == 5 and left >= 0 for colour, left in colony.pool.items())
    for own in colony.settlements:
        assert min(own.small_caps_left, own.medium_caps_left, own.domes_left) >= 0


def random_mix(seed):
    """Write a pack with any switches and wild cards that eight can play. Every fourth has none."""
    chance, pack = Random(f"mix {seed}"), load(EXAMPLES / "colonists" / "pack.yaml")
    rules = {
        "grid": ["square", "brick"][seed % 2],
        "dice_event": seed % 3 > 0,
        "target": 7 + seed % 7,
    }
    if seed % 4:
        limit = chance.choice([None, 2, 3, 6, 12, 40])
        rules |= {
            "hand_limit": limit or "share",
            "starting_hand": chance.randint(0, min(5, limit or 5)),
            "tiles_touching": chance.choice(["grid", 1, 2, 3, 4]),
            "finish_round": chance.random() < 0.5,
            "bank_trade": chance.choice(["none", 2, min(3, limit or 3)]),
        }
        pack["cards"] += [{"shows": s, "count": 2} for s in WILDS if chance.random() < 0.5]
    return pack | {"rules": rules}


@pytest.mark.parametrize("seed", sweep(range(1, 61), quick=4))
def test_bots_of_every_style_play_any_mix(write, seed):
    pack, chance = generator.load_pack(write(random_mix(seed))), Random(seed)
    names = list(CONTENT.towers)[: 2 + seed % 7]
    bots = {name: chance.choice(["builder", "expander", "random"]) for name in names}
    match = generator.Match.deal(names, pack, seed=seed, bots=bots)
    state = match._game.live.state
    while match._game.step():
        assert_conserved(state)
    ruling = generator.check(stream(match.record()), pack)
    assert (ruling.legal, ruling.table) == (True, match.ruling().table)
    if state.ending and state.content.rules.finish_round:
        assert state.turns_played % len(names) == 0


@pytest.mark.parametrize("seed", sweep(range(60), quick=6))
def test_random_games(write, seed):
    chance, pack = Random(seed), generator.load_pack(write(random_mix(seed)))
    names = chance.sample(list(CONTENT.towers), 2 + seed % 7)
    match = generator.Match.deal(names, pack, seed=seed, colours=len(names) + seed % 3)
    state = match._game.live.state
    for _ in range(1500):
        moves = match.moves()
        if match.over:
            break
        if chance.random() < 0.02:
            for move in chance.sample(moves, min(40, len(moves))):
                twin = copy.deepcopy(state, {id(state.content): state.content})
                match_at(pack, twin).play(move)
        by_action = {list(move)[1]: move for move in chance.sample(moves, len(moves))}
        keen = [by_action[action] for action in ("draw", "upgrade", "tower") if action in by_action]
        match.play(chance.choice(keen or list(by_action.values())))
        assert_conserved(state)

    ruling = generator.check(stream(match.record()), pack)
    assert (ruling.table, ruling.players) == (match.ruling().table, match.ruling().players)
    assert generator.Match.resume(stream(match.record()), pack).record() == match.record()

    def moved(spot):
        return [value - origin for value, origin in zip(spot, ruling.table["origin"], strict=True)]

    players = [
        {
            "name": player["name"],
            "pawn": moved(player["pawn"]),
            "domes": [moved(spot) for spot in player["domes"]],
            "towers": [tower | {"at": moved(tower["at"])} for tower in player["towers"]],
        }
        for player in ruling.table["players"]
    ]
    head = {
        "game": "colonists",
        "colours": list(state.setup.colours),
        "piecepacks": state.setup.piecepacks,
    }
    verdict = generator.score(
        stream(head | {"tiles": ruling.table["tiles"], "players": players}), pack
    )
    assert verdict.problems == ()
    # A position does not say whether its last round is finished.
    assert verdict.winners == ruling.winners or (ruling.table["last_round"] and not match.over)
    assert verdict.to_json()["players"] == ruling.to_json()["players"]


@given(st.lists(st.integers(0, 19), max_size=7), st.sampled_from(CONTENT.prices))
def test_payments_are_just_those_with_no_card_to_spare(hand, price):
    def enough(pay):
        held = Counter()
        for card in pay:
            shows = CONTENT.cards[card].shows
            held.update(dict.fromkeys(shows, 4 // len(shows)))
        if price.max_cards:
            return (
                len(pay) <= price.max_cards
                and max(held.values(), default=0) >= price.amounts["any"]
            )
        return all(held[element] >= amount for element, amount in price.amounts.items())

    expected = {
        pay
        for size in range(1, len(hand) + 1)
        for pay in combinations(sorted(hand), size)
        if enough(pay) and not any(map(enough, combinations(pay, size - 1)))
    }
    assert sorted(payments(hand, price, CONTENT)) == sorted(expected)
    fewest = min(expected, key=lambda pay: (len(pay), pay), default=None)
    assert cheapest_payment(hand, price, CONTENT) == fewest


@pytest.fixture(scope="module")
def with_wilds(tmp_path_factory):
    pack, path = load(EXAMPLES / "colonists" / "pack.yaml"), tmp_path_factory.mktemp("p") / "p.yaml"
    pack["cards"] = [*({"shows": shows, "count": 2} for shows in WILDS), *pack["cards"]]
    pack["buildings"]["towers"]["red"] = {"fire": 5, "air": 3, "ether": 1}
    path.write_text(yaml_document(pack), "utf-8")
    return open_pack(path).content


@given(st.lists(st.integers(0, 22), max_size=6))
def test_a_hand_is_enough_for_just_the_prices_that_it_has_a_payment_for(with_wilds, hand):
    for price in with_wilds.prices:
        cards = hand[: price.max_cards]
        paid = cheapest_payment(cards, price, with_wilds)
        assert price.met_by(with_wilds.resources(cards)) == bool(paid), price.name


@given(st.lists(st.integers(0, 2) | st.integers(0, 22), max_size=6), st.integers(0, 4))
def test_payments_with_wilds_are_just_those_with_no_card_to_spare(with_wilds, hand, number):
    price = with_wilds.prices[number]

    def held(pay):
        shown = (with_wilds.cards[card].shows for card in pay)
        return Counter(element for shows in shown for element in shows * (4 // len(shows)))

    def enough(pay):
        costs = [price.amounts]
        if price.max_cards:
            costs = [{element: price.amounts["any"]} for element in with_wilds.elements]
        lacking = min((Counter(cost) - held(pay)).total() for cost in costs)
        return price.allows(len(pay)) and lacking <= held(pay)["wild"]

    expected = {
        pay
        for size in range(1, len(hand) + 1)
        for pay in combinations(sorted(hand), size)
        if enough(pay) and not any(map(enough, combinations(pay, size - 1)))
    }
    assert sorted(payments(hand, price, with_wilds)) == sorted(expected)
    fewest = [pay for pay in expected if len(pay) == min(map(len, expected))]
    cheapest = cheapest_payment(hand, price, with_wilds)
    assert cheapest in (fewest or [None])
    if any(not held(pay)["wild"] for pay in fewest):
        assert not held(cheapest)["wild"]


@given(st.lists(st.integers(0, 5), max_size=7), st.integers(2, 5))
def test_the_bank_is_offered_each_set_of_cards_once(hand, size):
    assert sorted(selections(hand, size)) == sorted(set(combinations(sorted(hand), size)))
