"""The commands that score, check, list moves and value a hand."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.support import printed
from tests.support.examples import EXAMPLES, TRIAL_MAP

RECORD = EXAMPLES / "barrakesh" / "two-players.yaml"
POSITION = EXAMPLES / "barrakesh" / "position.yaml"
MAP = ("--content", TRIAL_MAP)


def opening(moves):
    return "".join(RECORD.read_text("utf-8").splitlines(keepends=True)[: 8 + moves])


def test_check_scores_a_finished_game(gen):
    run = gen("check", RECORD, *MAP)
    assert (run.status, run.out.splitlines()[-1]) == (0, "Red wins with 52 points.")
    assert "over (last pyramid)" in run.out


def test_check_shows_the_table_of_an_unfinished_game(gen, write):
    run = gen("check", write(opening(3), "game.yaml"), *MAP)
    assert "it is Blue's turn" in run.out
    assert "Red's hand 5D 4H" in " ".join(run.out.split())
    report = gen("check", "game.yaml", *MAP, "--json").json
    assert (report["over"], report["ending"], report["winners"]) == (False, None, [])


def test_check_names_the_line_the_rule_and_the_arithmetic(gen, write):
    write(opening(30).replace("pay: [6C, QC]", "pay: [QC]"), "game.yaml")
    run = gen("check", "game.yaml", *MAP)
    assert run.status == 1
    assert run.out.splitlines()[-1] == (
        "game.yaml:38: illegal move 30: Blue pays 12 in clubs (QC = 2 x 6) for Silpel - Coros, "
        "which costs 15 [claim.cost]"
    )
    assert gen("moves", "game.yaml", *MAP, "--json").json["move"] == 30


def test_moves_are_in_the_records_form(gen):
    moves = gen("moves", "-", *MAP, "--json", stdin=opening(2).encode()).json["moves"]
    assert {"player": "Red", "take": "7D", "turn_up": ["?"]} in moves
    assert {"player": "Red", "draw": "?"} in moves
    assert {"player": "Red", "goals": {"keep": ["?"], "return": ["?"]}} in moves
    assert [move for move in moves if "claim" in move] == [
        {"player": "Red", "claim": square, "pay": ["4H"], "pyramids": ["small"]}
        for square in ("Coris - Pelhul 4O", "Fallom - Quagor 4H")
    ]
    assert "pay 4H; cover with S" in gen("moves", "-", *MAP, stdin=opening(2).encode()).out


def test_pay(gen):
    assert "diamonds 21 QD = 2 x 6, 6D, 3D" in " ".join(gen("pay", "QD", "6D", "3D").out.split())
    report = gen("pay", "6D", *MAP, "--for", "Hultor - Coris", "--json").json
    assert [buy["square"] for buy in report["buys"]] == ["Coris - Hultor 4D"]
    assert report["cannot_buy"][0]["short_by"] == 23


def test_the_wrong_kind_of_file_is_sent_to_the_right_command(gen):
    assert '"gen score"' in gen("check", POSITION, *MAP).out
    assert '"gen check"' in gen("score", RECORD, *MAP).out


@pytest.mark.parametrize(
    ("command", "file", "held"), [("score", POSITION, 10), ("check", RECORD, 11)]
)
def test_a_picture_shows_who_holds_what_and_the_scores(gen, command, file, held):
    report = gen(command, file, *MAP, "--picture", "table.svg", "--json").json
    root = ElementTree.parse("table.svg").getroot()
    assert len(root.findall("{*}rect[@data-player='Red']")) == held
    scores = {e.get("data-player"): e.text for e in root.findall("{*}text[@class='score']")}
    assert scores == {p["name"]: str(p["score"]).replace("-", "−") for p in report["players"]}


def test_pictures_in_other_formats(gen):
    assert gen("score", POSITION, *MAP, "--picture", "a.pdf").status == 0
    assert "Blue wins" in printed.text_of(printed.pages(Path("a.pdf"))[0])
    assert gen("score", POSITION, *MAP, "--picture", "a.PNG").status == 0
    assert Image.open("a.PNG").width > 2000
    assert gen("score", POSITION, *MAP, "--picture", "a.gif").status == 2
