"""Random games lose no piece, and their records and positions agree with them."""

import copy
from collections import Counter
from itertools import islice
from random import Random

import pytest

import generator
from generator.api.seated_games import deal_game
from generator.games.barrakesh.rules import cards
from generator.games.barrakesh.rules.moves import turns_of
from generator.games.barrakesh.rules.pyramids import full_stash
from tests.support.deciding import match_at
from tests.support.economies import sweep
from tests.support.examples import TRIAL_MAP, load
from tests.support.railways import random_mix
from tests.support.scripted import stream

SWITCHES = [
    {},
    {"anchor": "paid", "face_up": 5},
    {"exact_cover": False, "trios": 3},
    {"both_doubles": False, "points_per_pip": 4},
]


def assert_conserved(state):
    held = [card for hand in state.hands for card in cards.cards_in(hand)]
    assert sorted(held + state.row + state.pile.deck + state.pile.discards) == list(
        state.rules.deck
    )
    for seat, hand in enumerate(state.hands):
        is_drawing = state.unfinished and seat == state.turn
        assert is_drawing or len(cards.cards_in(hand)) <= (state.rules.hand_limit or len(held))
    assert len(state.row) == state.rules.face_up or not state.pile
    for stash, claims in zip(state.stashes, state.claims, strict=True):
        assert min(stash) >= 0
        assert tuple(map(sum, zip(stash, *claims.values(), strict=True))) == full_stash(
            state.rules.trios
        )
    goals = [goal for own in (*state.goals, state.supply) for goal in own]
    routes = [route for own in (*state.claims, state.free) for route in own]
    assert Counter(goals + routes) == Counter(state.content.goals + state.content.routes)


def copy_of(state):
    shared = (state.content, state.rules, *state.content.routes, *state.content.goals)
    return copy.deepcopy(state, {id(thing): thing for thing in shared})


@pytest.mark.parametrize("seed", sweep(range(24), quick=8))
def test_random_games(write, seed):
    chance = Random(seed)
    pack = generator.load_pack(write(load(TRIAL_MAP) | {"rules": SWITCHES[seed % 4]}))
    names = ["No", "1812", "Zoë: #1", "O'Neil"][: 2 + seed % 3]
    match = generator.Match.deal(names, pack, seed=seed, keep=lambda _, goals: goals[:1])
    state = match._game.live.state
    hoarding = seed % 5 == 0
    while not match.over:
        moves = match.moves()
        if chance.random() < 0.05 and len(moves) < 300:
            for move in moves:
                match_at(pack, copy_of(state)).play(move)
        by_action = {list(move)[1]: move for move in chance.sample(moves, min(200, len(moves)))}
        by_action |= {list(move)[1]: move for move in moves if "claim" not in move}
        if hoarding and (state.row or state.pile):
            by_action.pop("claim", None)
        match.play(chance.choice(list(by_action.values())))
        assert_conserved(state)
    assert_agrees_with_its_record(match, pack)


@pytest.mark.parametrize("seed", sweep(range(120), quick=3))
def test_random_mixes_of_switches(write, seed):
    """Bots of every style and players who try anything take turns at each seat."""
    chance = Random(seed)
    pack = generator.load_pack(write(random_mix(load(TRIAL_MAP), chance)))
    names = ["A", "B", "C", "D"][: chance.choice(pack.content.player_counts)]
    game = deal_game(pack, names, seed=seed)
    while decision := game.decision:
        assert not game.live.at_turn_cap
        if chance.random() < 0.2:
            choices = list(islice(game.view(decision.seat).choices(), 200))
            choice = chance.choice(choices)
        else:
            choice = game.hint(decision.seat, chance.choice(list(game.styles)))
        written = game.rules.write_choice(choice, game.live.state)
        game.decide(decision.seat, game.read_choice(decision.seat, written))
        assert_conserved(game.live.state)
    assert len(game.history(None)) == game.steps
    assert game.live.turns == len(turns_of(game.live.moves)) and game.live.turns % len(names) == 0
    assert_agrees_with_its_record(generator.Match(pack, game, None), pack)


@pytest.mark.parametrize("seed", sweep(range(40)))
def test_bots_finish_every_game_of_a_random_mix(write, seed):
    chance = Random(f"bots {seed}")
    pack = generator.load_pack(write(random_mix(load(TRIAL_MAP), chance)))
    for players in pack.content.player_counts:
        game = deal_game(pack, ["A", "B", "C", "D"][:players], seed=seed)
        assert game.play_out(chance.choices(list(game.styles), k=players)).state.ending


def assert_agrees_with_its_record(match, pack):
    ruling = generator.check(stream(match.record()), pack)
    assert ruling == match.ruling()
    assert generator.Match.resume(stream(match.record()), pack).record() == match.record()
    players = [
        {k: v for k, v in player.items() if k != "hand"} for player in ruling.table["players"]
    ]
    verdict = generator.score(stream({"game": "barrakesh", "players": players}), pack)
    assert (verdict.problems, verdict.players, verdict.winners) == (
        (),
        ruling.players,
        ruling.winners,
    )
