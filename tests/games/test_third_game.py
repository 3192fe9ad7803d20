"""A game that shared code has never heard of works once it is in the list."""

from pathlib import Path

import jsonschema
import pytest
import yaml

import generator
from generator.games.contract import as_some_game
from generator.games.registry import GAMES
from tests.games.heap.game import HEAP
from tests.support import printed
from tests.support.scripted import stream

RECORD = """\
game: heap
players: [Ann, Bo]
setup: {extra: 0}
moves:
  - {player: Ann, take: 3}
  - {player: Bo, take: 3}
  - {player: Ann, take: 2}
"""


@pytest.fixture(autouse=True)
def listed():
    GAMES.append(as_some_game(HEAP))
    yield
    GAMES.pop()


def test_it_is_unknown_until_it_is_listed(gen):
    entry = GAMES.pop()
    unlisted = gen("validate", HEAP.bundled_pack, "--json"), gen("mat")
    GAMES.append(entry)
    assert [problem["rule"] for problem in unlisted[0].json["problems"]] == ["game.unknown"]
    assert unlisted[1].status == 2


def test_its_packs_are_validated_and_copied(gen, write):
    assert gen("validate", "heap", "--json").json == {"valid": True, "problems": []}
    assert gen("new", "mine", "--content", "heap").status == 0
    pack = Path("mine/pack.yaml")
    pack.write_text(pack.read_text("utf-8").replace("pyramids: 10", "pyramids: many"), "utf-8")
    (problem,) = gen("validate", "mine", "--json").json["problems"]
    assert (problem["rule"], problem["line"]) == ("value.type", 5)


def test_its_keys_are_in_the_schema(gen):
    schema, pack = (
        gen("schema", "--json").json["schema"],
        yaml.safe_load(HEAP.bundled_pack.read_bytes()),
    )
    jsonschema.validate(pack, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(pack | {"pyramids": 0}, schema)


def test_it_prints_a_kit_and_gets_a_command_and_a_flag_of_its_own(gen):
    assert gen("kit", "heap", "--out", "kit", "--paper", "a4").status == 0
    opening, mat = map(printed.text_of, printed.pages(Path("kit/kit.pdf")))
    assert "you also need some pyramids" in opening
    assert "Pile up 10 pyramids here" in mat
    assert gen("mat", "heap", "--extra", 3, "--out", "mat").status == 0
    assert "Pile up 13" in printed.text_of(printed.pages(Path("mat/mat.pdf"))[0])


def test_it_is_refereed(gen):
    moves = gen("moves", "-", "--json", stdin=RECORD.encode()).json["moves"]
    assert moves == [{"player": "Bo", "take": 1}, {"player": "Bo", "take": 2}]
    won = generator.check(stream(RECORD + "  - {player: Bo, take: 2}"))
    assert (won.ending, won.winners, won.table) == ("last taken", ("Bo",), {"left": 0})
    greedy = gen("check", "-", stdin=(RECORD + "  - {player: Bo, take: 3}").encode())
    assert greedy.status == 1
    assert ":8: illegal move 4: Bo cannot take that now [take.count]" in greedy.out
    assert gen("score", "--template", "end.yaml", "--content", "heap").status == 0
    assert "Bo wins with 1 point." in gen("score", "end.yaml").out


def test_it_is_played_move_by_move():
    match = generator.Match.deal(["Ann", "Bo"], "heap", extra=1)
    while not match.over:
        match.play(match.moves()[0])
    ruling = generator.check(stream(match.record()))
    assert (ruling.moves_made, ruling.winners) == (11, ("Ann",))


def test_it_is_playtested_on_several_cores(gen):
    options = ("--players", 2, "--games", 60, "--jobs", 2, "--json")
    report = gen("playtest", "heap", *options, "--save", 1, "--out", "o").json
    assert ([seat["win_rate"] for seat in report["seats"]], report["taken"]) == ([1, 0], 600)
    assert "Seat 1 wins 100% of games" in Path("o/playtest.html").read_text("utf-8")
    assert generator.check("o/game-1.yaml").winners == ("Ann",)
    # Twelve is a multiple of four, so now the second player always wins.
    assert gen("playtest", "heap", *options, "--extra", 2).json["seats"][1]["win_rate"] == 1
    assert gen("playtest", "heap", "--games", 1, "--json").json["players"] == 3


def test_two_of_its_packs_are_compared(gen):
    gen("new", "mine", "--content", "heap")
    pack = Path("mine/pack.yaml")
    pack.write_text(pack.read_text("utf-8").replace("pyramids: 10", "pyramids: 12"), "utf-8")
    assert "pyramids: 10 → 12" in gen("diff", "mine", "heap").out
    options = ("--compare", "heap", "--players", 2, "--games", 40, "--jobs", 2, "--json")
    changed = gen("playtest", "mine", *options).json["compare"]["changed"]
    assert [changed[0][key] for key in ("measure", "before", "after")] == ["seat 1 wins", 1, 0]


@pytest.mark.parametrize("command", [["pay", "7C", "--content"], ["tune"]])
def test_a_part_that_it_lacks_is_a_plain_error(gen, command):
    (problem,) = gen(*command, "heap", "--json").json["problems"]
    assert (problem["rule"], problem["message"][:11]) == ("game.mismatch", "Heap has no")


def test_the_other_games_go_on_as_they_were(gen):
    assert gen("pay", "QD", "6D", "3D", "--json").json["worth"]["diamonds"] == 21
    assert gen("pay", "QD", "XX", "--json").json["problems"][0]["rule"] == "card.unknown"
