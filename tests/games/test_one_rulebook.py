"""A rule is stated once: change it there, and the referee, the bots and the print all follow."""

import copy
import json
import re
import shutil
import subprocess
import sys
from itertools import product
from random import Random

import pytest

import generator
from generator.engine.options import NO_OPTIONS
from generator.games.colonists.rules import colony
from generator.games.colonists.rules.moves import Build, Discover, Dome, MovePawn, Settle, Upgrade
from generator.games.colonists.rules.play import apply_move
from generator.packs.loading import open_pack
from tests.support import printed
from tests.support.colonies import AIR_FIRE, OPENING, ColonyGame, colony_pack
from tests.support.examples import ROOT, rules_of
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


class ChangedProgram:
    """A copy of the program, with constants rewritten where one game's rules state them.

    Patching a module would miss the others, which have already imported the value by name.
    """

    def __init__(self, folder, game, **constants):
        self._folder, self._game = folder, game
        for part in ("generator", "content", "templates"):
            shutil.copytree(ROOT / part, folder / part)
        rules = list((folder / "generator/games" / game / "rules").rglob("*.py"))
        for name, value in constants.items():
            statement = re.compile(rf"^{name}(: .*)? = .*$", re.MULTILINE)
            (path,) = (path for path in rules if statement.search(path.read_text("utf-8")))
            path.write_text(statement.sub(f"{name} = {value!r}", path.read_text("utf-8")), "utf-8")

    def run(self, *arguments):
        """Run a command that must succeed, and return its JSON."""
        command = [sys.executable, "-m", "generator", *map(str, arguments), "--json"]
        done = subprocess.run(command, cwd=self._folder, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout)

    def text_of(self, component):
        """Print a component, and return its words."""
        self.run(component, self._game, "--out", "out", "--format", "pdf")
        pages = printed.pages(self._folder / "out" / f"{component}.pdf")
        return " ".join(" ".join(map(printed.text_of, pages)).split())


@pytest.mark.long
def test_barrakeshs_referee_booklet_and_aids_follow_a_changed_rule(tmp_path):
    changed = ChangedProgram(tmp_path, "barrakesh", MULTIPLES={"J": 1, "Q": 2, "K": 5})
    assert changed.run("pay", "KD", "6D", "--content", "barrakesh")["worth"]["diamonds"] == 36
    booklet = changed.text_of("rules")
    assert "King five times the anchor" in booklet and "King 5 × anchor" in booklet
    assert "Jack Joker Queen King × anchor 1 1 2 5" in changed.text_of("aids")


@pytest.mark.long
def test_colonists_referee_booklet_and_aids_follow_a_changed_rule(tmp_path, write):
    crowded = {"name": "red", "pawn": [0, 0], "domes": [[0, 0]] * 5 + [[1, 0]] * 2}
    crowded["towers"] = [{"at": [1, 0], "colour": "red"}]
    position = {"game": "colonists", "colours": ["red", "blue"], "piecepacks": 1, "tiles": [[0, 1]]}
    position["players"] = [crowded, {"name": "blue"}]
    assert set(rules_of(generator.score(stream(position)))) == {"tile.room", "pieces.domes"}

    changed = ChangedProgram(tmp_path, "colonists", THINGS_PER_TILE=6, MOST_OF_A_KIND=5, DOMES=7)
    problems = changed.run("score", write(position, "position.yaml"))["problems"]
    assert [each for each in problems if each["severity"] == "error"] == []
    room = "six things: at most five buildings, and at most five pawns"
    booklet = changed.text_of("rules").replace(" (towers or domes)", "")
    assert booklet.count(room) == 2 and "7 domes" in booklet
    assert room in changed.text_of("aids")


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
    referee, kinds_seen = pack.definition.rules(), set()
    state = referee.deal(pack.content, ["red", "blue"], NO_OPTIONS, chance).state
    for step in range(240):
        if state.ending:
            break
        listed = list(referee.legal_moves(state))
        trial = copy.deepcopy(state, {id(state.content): state.content})
        for move in placings_near(state) if step < 4 or step % 5 == 0 else ():
            # Moves of different kinds are equal as tuples.
            is_listed = any(type(each) is type(move) and each == move for each in listed)
            try:
                apply_move(trial, move, chance)
            except generator.IllegalMoveError:
                assert not is_listed, move
            else:
                assert is_listed, move
                kinds_seen.add(type(move))
                trial = copy.deepcopy(state, {id(state.content): state.content})
        by_kind = {type(move): move for move in chance.sample(listed, len(listed))}
        apply_move(state, chance.choice(list(by_kind.values())), chance)
    assert kinds_seen == {Settle, Dome, MovePawn, Build, Upgrade, Discover}
