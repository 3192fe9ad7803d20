"""The files for print shops and for Tabletop Simulator."""

import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.support import printed
from tests.support.examples import RING


def test_print_shop_faces_have_bleed(gen, write):
    files = gen("export", "png", write(RING), "--out", "o", "--json").json["files"]
    sizes = [(Path(file).name[:5], Image.open(file).size) for file in files]
    assert sizes == [("goals", (675, 1125))] * 7 + [("cards", (825, 1125))] * 55
    back = Image.open("o/goals-back.png")
    assert back.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert np.asarray(back)[:10].std() > 10


def test_a_table_has_decks_and_a_snap_point_on_every_square(gen):
    assert gen("export", "tts", "--out", "o", "--base-url", "https://example.org/a").status == 0
    board, goals, cards = json.loads(Path("o/table.json").read_text("utf-8"))["ObjectStates"]
    assert board["CustomImage"]["ImageURL"] == "https://example.org/a/board.png"
    gen("board", "--poster", "--format", "svg", "--out", "o")
    middles = [square.centroid for square in printed.Board(Path("o/board.svg")).squares.values()]
    points = [point["Position"] for point in board["AttachedSnapPoints"]]
    inches = board["Transform"]["scaleX"] * 25.4
    for middle, point in zip(middles, points, strict=True):
        assert (192.5 - point["x"] * inches, 127 + point["z"] * inches) == pytest.approx(
            (middle.x, middle.y), abs=0.05
        )
    assert (len(goals["DeckIDs"]), len(cards["DeckIDs"]), goals["SidewaysCard"]) == (18, 54, True)


def test_a_deck_of_more_than_seventy_takes_two_sheets(gen):
    gen("export", "tts", "colonists", "--players", 8, "--out", "o")
    tiles, cards = json.loads(Path("o/table.json").read_text("utf-8"))["ObjectStates"]
    assert tiles["DeckIDs"] == [*range(100, 170), 200, 201]
    assert cards["DeckIDs"] == [*range(300, 340)]
    for deck in (tiles, cards):
        assert [card["CardID"] for card in deck["ContainedObjects"]] == deck["DeckIDs"]
        for sheet in deck["CustomDeck"].values():
            assert sheet["FaceURL"].startswith("file://") and sheet["BackIsHidden"]
            assert 2 <= sheet["NumWidth"] <= 10 and 2 <= sheet["NumHeight"] <= 7
            assert max(Image.open(Path("o", sheet["FaceURL"].rpartition("/")[2])).size) <= 4096
