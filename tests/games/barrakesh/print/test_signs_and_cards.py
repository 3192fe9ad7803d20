"""The O sign and the number cards, as they print."""

from itertools import combinations, groupby

import numpy as np
import pytest
from PIL import Image, ImageDraw

import generator
from tests.support import printed
from tests.support.economies import sweep
from tests.support.examples import ring

THEMES = ["atlas", "poster", "night"]
COLOURS = {"clubs": "#00a000", "diamonds": "#ff8000", "hearts": "#e000e0", "spades": "#0000ff"}
PER_MM = 5


def near(picture, colour):
    return np.abs(picture - list(bytes.fromhex(colour[1:]))).sum(axis=2) < 40


def blots(mask, least):
    """Count the separate patches of at least so many pixels."""
    marks, count = Image.fromarray(mask.astype(np.uint8)).copy(), 0
    while len(left := np.argwhere(np.asarray(marks) == 1)):
        ImageDraw.floodfill(marks, (int(left[0][1]), int(left[0][0])), 0)
        count += len(left) - np.count_nonzero(marks) >= least
    return count


def in_millimetres(grey):
    """Average a picture, so that it matters less where an edge falls between pixels."""
    return grey.reshape(len(grey) // PER_MM, PER_MM, -1, PER_MM).mean(axis=(1, 3))


def number_cards(folder):
    """Give the rank and the upright picture of each number card."""
    cards = []
    for page in printed.pages(folder / "cards.pdf")[:7]:
        picture = printed.pixels(page, PER_MM)
        for x, y in printed.pieces(page, 88.9, 63.5):
            left, top = round(x * PER_MM), round(y * PER_MM)
            cards.append(np.rot90(picture[top : top + 318, left : left + 445]))
    return [(n % 13 + 1, card) for n, card in enumerate(cards[:52]) if n % 13 < 10]


@pytest.mark.long
def test_the_o_is_a_letter_on_a_plate_above_all_four_suits(draw, tmp_path):
    board, _ = draw(ring(("Ash", "Birch", 12, "any"), colours=COLOURS), formats=["svg"])
    square = next(box for (name, _), box in board.squares.items() if name.endswith("12O"))
    left, top, right, bottom = (round(edge * 8) for edge in square.buffer(-1).bounds)
    picture = printed.svg_pixels(tmp_path / "out" / "board.svg", 8)[top:bottom, left:right]
    signs = [np.argwhere(near(picture, colour)) for colour in COLOURS.values()]
    assert min(map(len, signs)) > 50 and np.ptp([each[:, 0].mean() for each in signs]) < 4
    (row, first), (_, last) = np.vstack(signs).min(axis=0), np.vstack(signs).max(axis=0)
    # Through the middle of the plate come its ground, the letter, its hole, the letter and ground.
    is_dark = picture[row - round((last - first) * 0.6), first:last].mean(axis=1) < 128
    assert [dark for dark, _ in groupby(is_dark)] == [True, False, True, False, True]


@pytest.mark.long
@pytest.mark.parametrize("theme", sweep(THEMES))
def test_number_cards_count_in_grey_either_way_up_and_each_has_its_own_picture(tmp_path, theme):
    generator.build("cards", out=tmp_path, theme=theme, formats=["pdf"], duplex="none")
    pictures = []
    for rank, card in number_cards(tmp_path):
        grey = card @ (0.299, 0.587, 0.114)
        marked = np.abs(grey - grey[8, 160]) > 70
        assert blots(marked[127:318, 58:260], 200) == rank
        for way_up in (marked, marked[::-1, ::-1]):
            # What a fanned hand shows: the rank, then the suit, with nothing touching them.
            assert way_up[22:62, 15:60].any() and blots(way_up[63:99, 15:60], 100) == 1
            assert not way_up[15:100, 63:66].any()
        top, bottom = (in_millimetres(end[25:120, 72:292]) for end in (grey, grey[::-1, ::-1]))
        assert np.abs(top - bottom).mean() < 10
        pictures.append(grey[25:120, 72:292])
    assert len(pictures) == 40
    assert min(np.abs(a - b).mean() for a, b in combinations(pictures, 2)) > 8


@pytest.mark.long
def test_a_train_has_a_wagon_for_each_pip_unless_the_pack_has_an_emblem(write, tmp_path):
    def wagons(pack):
        generator.build("cards", write(pack), out=tmp_path / "out", formats=["pdf"], duplex="none")
        page = printed.pages(tmp_path / "out" / "cards.pdf")[0]
        picture = printed.pixels(page, 16)
        for x, y in printed.pieces(page, 88.9, 63.5):
            card = np.rot90(picture[round(y * 16) :, round(x * 16) :][:1016, :1422])
            columns = near(card[100:340, 245:920], COLOURS["clubs"]).any(axis=0)
            yield blots(columns[None], 10)

    pack = ring(colours=COLOURS)
    assert list(wagons(pack)) == [1, 2, 3, 4, 5, 6, 7, 8]
    write(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>', "a.svg"
    )
    assert set(wagons(pack | {"art": {"emblem": "a.svg"}})) == {0}
