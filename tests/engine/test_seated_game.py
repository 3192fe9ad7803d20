"""A seated game takes one seat's choice at a time, and is nothing but its seed and its choices."""

import json
from random import Random

import pytest

import generator
from generator.api.seated_games import deal_game, restore_game
from generator.engine.saved_game import save_game
from generator.games.barrakesh.rules import live_game
from generator.packs.loading import open_pack
from tests.support.colonies import bundled_colony
from tests.support.deciding import GAMES, KINDS, NAMES, PACKS, each_step, some_choice
from tests.support.examples import ring
from tests.support.scripted import stream

either_game = pytest.mark.parametrize("name", GAMES)


def snapshot(game):
    """Gather all that could differ, down to the order of the piles and the chance to come."""
    live = game.live
    pile = live.state.pile if hasattr(live.state, "pile") else live.state.hands.pile
    views = [game.rules.view_json(game.view(seat)) for seat in range(len(game.names))]
    hidden = [*pile.deck], [*getattr(live.state, "supply", ())], live.chance.getstate()
    return game.decision, views, hidden, [*live.moves], game.steps


def bots_only(name, seed=1):
    styles = list(deal_game(PACKS[name], NAMES[:2]).styles)[:3]
    return deal_game(PACKS[name], NAMES[:3], dict(zip(NAMES, styles, strict=False)), seed)


@either_game
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_whole_game_gives_a_record_with_the_same_result(name, players):
    for game in each_step(PACKS[name], players, players):
        asked = [seat for seat in (*range(players), None) if any(game.view(seat).choices())]
        assert asked == ([game.decision.seat] if game.decision else [])
    ruling, view = generator.check(stream(game.record({})), PACKS[name]), game.view(None)
    assert (ruling.problems, ruling.ending, ruling.players) == ((), view.ending, view.scores())
    assert ruling.over


@either_game
def test_every_listed_choice_is_legal_and_can_be_written(name):
    chance, kinds = Random(0), set()
    for game in each_step(PACKS[name], seed=3):
        if decision := game.decision:
            kinds.add(decision.kind)
            choice = chance.choice(list(game.view(decision.seat).choices()))
            assert game.refusal(decision.seat, choice) is None
            written = game.rules.write_choice(choice, game.live.state)
            read = game.read_choice(decision.seat, json.loads(json.dumps(written)))
            assert type(read) is type(choice)
            assert game.rules.write_choice(read, game.live.state) == written
    assert kinds == KINDS[name]


@pytest.mark.long
@either_game
def test_the_wrong_seat_a_hint_and_a_trial_change_nothing(name):
    for game in each_step(PACKS[name], seed=3):
        if not game.decision:
            break
        before, seat = snapshot(game), game.decision.seat
        choice, other = game.hint(seat), (seat + 1) % 3
        game.refusal(seat, choice)
        for sender, player in ((other, other), (other, seat), (seat, other)):
            with pytest.raises(generator.IllegalMoveError) as refused:
                game.decide(sender, choice._replace(player=player))
            assert refused.value.rule == "turn.order"
        assert snapshot(game) == before
    assert game.refusal(seat, choice).rule == "end.over"


@either_game
def test_a_game_is_restored_exactly_at_every_step(name):
    kinds = set()
    for game in each_step(PACKS[name], seed=3):
        kind = game.decision and game.decision.kind
        if game.steps < 60 or kind not in kinds or game.steps % 25 == 0:
            kinds.add(kind)
            saved = json.loads(json.dumps(save_game(game)))
            restored = restore_game(PACKS[name], saved)
            assert (snapshot(restored), save_game(restored)) == (snapshot(game), saved)
    assert kinds == {*KINDS[name], None}


@either_game
def test_undo_goes_back_to_before_each_of_a_seat_s_choices(name):
    game, chance, before = deal_game(PACKS[name], NAMES[:3], seed=3), Random(3), []
    while game.steps < 80:
        if game.decision.seat == 1:
            before.append(snapshot(game))
        game.decide(game.decision.seat, some_choice(game, chance))
    while before:
        game.undo(1)
        assert snapshot(game) == before.pop()
    assert not game.can_undo(1)
    with pytest.raises(generator.IllegalMoveError, match="nothing to take back"):
        game.undo(1)


@either_game
def test_bots_step_one_decision_at_a_time_and_go_on_alike_after_a_restart(name):
    game = bots_only(name)
    for steps in range(1, 31):
        assert game.step()
        assert game.steps == steps
    restored = restore_game(PACKS[name], save_game(game))
    for each in (game, restored):
        while each.step():
            pass
    assert game.view(None).ending
    assert restored.record({}) == game.record({})


@either_game
def test_a_bot_takes_over_a_seat_and_gives_it_back(name):
    game = bots_only(name)
    game.seat_bot(0, None)
    while game.steps < 40:
        if not game.step():
            assert (game.decision.seat, game.bot_is_next) == (0, False)
            game.decide(0, next(iter(game.view(0).choices())))
    game.seat_bot(0, next(iter(game.styles)).upper())
    while game.bot_is_next:
        game.step()
    assert game.view(None).ending


def test_bots_alone_stop_at_the_turn_cap_until_a_person_sits_down(monkeypatch):
    monkeypatch.setattr(live_game, "_TURNS_PER_PIP", 0.1)
    game = bots_only("barrakesh")
    while game.step():
        pass
    assert (game.cut_off, game.decision, len(game.live.moves)) == (True, None, 9)
    assert restore_game(PACKS["barrakesh"], save_game(game)).cut_off
    game.seat_bot(0, None)
    assert (game.cut_off, game.decision.seat) == (False, 0)


def test_games_with_no_seed_differ():
    assert deal_game(PACKS["barrakesh"], NAMES).record({}) != deal_game(
        PACKS["barrakesh"], NAMES
    ).record({})


@pytest.fixture(scope="module")
def saved():
    game = deal_game(
        PACKS["colonists"], NAMES[:2], {"red": "builder", "blue": "random"}, 1, {"colours": 5}
    )
    while game.steps < 30:
        game.step()
    return save_game(game)


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ({"version": 2}, "saved.version"),
        ({"game": "barrakesh"}, "game.mismatch"),
        ({"steps": [3]}, "saved.damaged"),
        ({"seed": None}, "saved.damaged"),
        ({"surprise": 1}, "saved.damaged"),
        ({"options": {"surprise": 1}}, "saved.damaged"),
        ({"options": {"colours": "many"}}, "option.colours"),
        ({"bots": {"red": "genius"}}, "option.bots"),
        ({"steps": []}, "saved.differs"),
        ({"seed": 2}, "saved.differs"),
        ({"options": {"piecepacks": 3}}, "saved.differs"),
        ({"players": ["red"] * 2}, "saved.differs"),
        ({"steps": [{"choice": {"end": True}, "made": None}]}, "saved.differs"),
    ],
)
def test_a_damaged_save_is_refused(saved, changes, rule):
    assert restore_game(PACKS["colonists"], saved).steps == 30
    with pytest.raises(generator.InputError) as refused:
        restore_game(PACKS["colonists"], saved | changes)
    assert refused.value.problems[0].rule == rule


@pytest.mark.parametrize("data", [None, [], {}, "version"])
def test_what_is_no_save_is_refused(data):
    with pytest.raises(generator.InputError, match="not a saved game"):
        restore_game(PACKS["colonists"], data)


def test_a_pack_that_scores_another_way_is_noticed(write):
    written = ring()
    saved = save_game(deal_game(open_pack(write(written)), NAMES[:2], seed=1))
    written["goals"] = [goal | {"points": goal["points"] + 1} for goal in written["goals"]]
    with pytest.raises(generator.InputError, match="from the last choice on"):
        restore_game(open_pack(write(written, "other.yaml")), saved)


def test_a_replay_in_which_chance_goes_another_way_is_noticed(saved, write):
    steps = json.loads(json.dumps(saved["steps"]))
    dice = steps[4]["made"]["roll"]
    dice["red"] = (dice["red"] + 1) % 6
    with pytest.raises(generator.InputError, match="from choice 5 on"):
        restore_game(PACKS["colonists"], saved | {"steps": steps})
    with pytest.raises(generator.InputError, match="from the deal on"):
        restore_game(open_pack(write(bundled_colony() | {"rules": {"target": 9}})), saved)
