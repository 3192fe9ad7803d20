"""A rule is stated once: change it there, and the referee, the bots and the print all follow."""

import copy
from itertools import product
from random import Random

import pytest

import generator
from generator.engine.options import NO_OPTIONS
from generator.games.barrakesh.rules import cards
from generator.games.colonists.print import booklet
from generator.games.colonists.rules import colony
from generator.games.colonists.rules.moves import Build, Discover, Dome, MovePawn, Settle, Upgrade
from generator.packs.loading import open_pack
from tests.support.colonies import AIR_FIRE, OPENING, ColonyGame, colony_pack
from tests.support.examples import rules_of
from tests.support.scripted import stream


def test_the_limit_on_domes_binds_moves_their_list_and_positions_alike(write, monkeypatch):
    game = ColonyGame(write(colony_pack()), OPENING)
    game.afford(1)
    two_domes = {
        "name": "red",
        "domes": [[0, 0], [0, 0]],
        "towers": [{"at": [1, 0], "colour": "red"}],
    }
    position = {"game": "colonists", "colours": ["red", "blue"], "piecepacks": 1, "tiles": [[0, 1]]}
    position["players"] = [two_domes, {"name": "blue"}]
    assert game.moves("dome")
    assert rules_of(generator.score(stream(position))) == []
    monkeypatch.setattr(colony, "DOMES", 1)
    assert game.moves("dome") == []
    assert game.refusal(dome=[1, 0], pay=[AIR_FIRE]) == "pieces.domes"
    assert rules_of(generator.score(stream(position))) == ["pieces.domes"]


def booklet_text(game, folder):
    generator.build("rules", game, out=folder, formats=["md"])
    return " ".join((folder / "rules.md").read_text("utf-8").split())


def test_the_booklet_takes_the_cards_multiples_from_the_rules(tmp_path, monkeypatch):
    monkeypatch.setitem(cards.MULTIPLES, "K", 5)
    text = booklet_text("barrakesh", tmp_path)
    assert "| King | five times the anchor |" in text
    assert "| King | 5 × anchor |" in text


def test_the_booklet_takes_a_tiles_room_from_the_rules(tmp_path, monkeypatch):
    monkeypatch.setattr(booklet, "THINGS_PER_TILE", 6)
    monkeypatch.setattr(booklet, "MOST_OF_A_KIND", 5)
    room = "six things: at most five buildings, and at most five pawns"
    text = booklet_text("colonists", tmp_path).replace(" (towers or domes)", "")
    assert text.count(room) == 2


def placings_near(state):
    """List every move that puts something on or beside the land, paying with one card."""
    seat, pay = state.turn, tuple(state.hands.held[state.turn][:1])
    for at in product(range(-1, 7), range(-1, 5)):
        yield from (MovePawn(seat, at), Dome(seat, at), Dome(seat, at, pay))
        yield Discover(seat, at, None, pay)
        for colour in ("red", "white"):
            yield from (
                Settle(seat, at, colour),
                Build(seat, at, colour, pay),
                Upgrade(seat, at, colour, pay),
            )


@pytest.mark.parametrize("grid", ["square", "brick"])
def test_a_colonists_move_is_listed_just_if_it_is_accepted(write, grid):
    written = colony_pack(grid=grid, target=15)
    written["buildings"]["territory"]["any"] = 2
    pack, chance = open_pack(write(written)), Random(1)
    referee, kinds_seen = pack.definition.referee(), set()
    state = referee.deal(pack.content, ["red", "blue"], chance, NO_OPTIONS)
    for step in range(240):
        listed = list(referee.legal_moves(state))
        trial = copy.deepcopy(state, {id(state.content): state.content})
        for move in placings_near(state) if step < 4 or step % 5 == 0 else ():
            # Moves of different kinds are equal as tuples.
            is_listed = any(type(each) is type(move) and each == move for each in listed)
            try:
                referee.apply(trial, move, chance)
            except generator.IllegalMoveError:
                assert not is_listed, move
            else:
                assert is_listed, move
                kinds_seen.add(type(move))
                trial = copy.deepcopy(state, {id(state.content): state.content})
        by_kind = {type(move): move for move in chance.sample(listed, len(listed))}
        referee.apply(state, chance.choice(list(by_kind.values())), chance)
    assert kinds_seen == {Settle, Dome, MovePawn, Build, Upgrade, Discover}
