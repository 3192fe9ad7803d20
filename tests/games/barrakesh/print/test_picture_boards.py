"""A pack's own picture is the board."""

import re

import numpy as np
import pytest
import shapely
import yaml
from PIL import Image

import generator
from tests.support import printed
from tests.support.drafts import values_of
from tests.support.examples import FAULTS
from tests.support.measures import missed
from tests.support.pictures import (
    LAKE,
    SIZE,
    TOWNS,
    furthest_from_its_pixel,
    island,
    picture_on,
)

RING = ["Ash", "Birch", "Hazel", "Larch", "Rowan", "Pine", "Oak", "Fir"]


@pytest.fixture
def isle(tmp_path):
    """A small pack on a picture. Straight from Hazel to Larch is over the lake."""
    island().save(tmp_path / "isle.png")
    pairs = [[a, b] for a, b in zip(RING, [*RING[1:], RING[0]], strict=True)]
    return {
        "format": 1,
        "game": "barrakesh",
        "title": "Isle",
        "map": {"wraps": False, "background": "isle.png"},
        "rules": {"trios": 2},
        "cities": [{"name": name, "x": TOWNS[name][0], "y": TOWNS[name][1]} for name in RING],
        "routes": [{"between": pair, "cost": 9, "suit": "any"} for pair in pairs],
        "goals": [{"between": pair, "points": 2} for pair in pairs],
    }


def of_the_board(output):
    return [problem for problem in output.problems if problem.rule.startswith("board.")]


def places(pack):
    return {city["name"]: (city["x"], city["y"]) for city in pack["cities"]}


def line_over_the_lake(board):
    _, (left, top, width, _) = picture_on(board)
    (west, north), (east, south) = np.reshape(LAKE, (2, 2)) * width / SIZE[0] + (left, top)
    disc = shapely.Point((west + east) / 2, (north + south) / 2).buffer(1)
    lake = shapely.affinity.scale(disc, (east - west) / 2, (south - north) / 2)
    return sum(line.intersection(lake).length for line in board.lines.values())


@pytest.mark.long
def test_the_picture_is_whole_and_framed_with_each_town_on_its_dot(draw):
    pack = values_of(FAULTS / "picture-board")
    board, output = draw(FAULTS / "picture-board", formats=["svg"])
    assert not of_the_board(output) and missed(board, pack) == {}
    assert furthest_from_its_pixel(board, places(pack), (3000, 2100)) < 0.1
    picture, (left, top, width, height) = picture_on(board)
    original = Image.open(FAULTS / "picture-board" / "world.png").resize(picture.size)
    assert np.abs(np.asarray(picture, int) - np.asarray(original)).mean() < 2
    assert (left, top, board.width - left - width) == pytest.approx((7, 7, 7), abs=0.05)
    assert 45 < board.height - top - height < 65


def test_a_file_alone_has_towns_on_its_pixels_and_lines_round_its_lake(draw, isle):
    board, output = draw(isle, formats=["svg"])
    assert not of_the_board(output) and missed(board, isle) == {}
    assert furthest_from_its_pixel(board, places(isle)) < 0.1
    assert line_over_the_lake(board) == 0


def test_a_background_only_fills_the_frame_if_the_towns_are_in_some_other_unit(draw, isle):
    for city in isle["cities"]:
        city |= {"x": city["x"] / 4, "y": city["y"] / 4}
    board, _ = draw(isle, formats=["svg"])
    _, (_, _, width, height) = picture_on(board)
    assert (width, height) == pytest.approx((board.width - 14, board.height - 14), abs=0.1)


@pytest.mark.long
def test_a_lake_that_is_not_blue_is_not_guessed(draw, isle, tmp_path):
    island(sea=(120, 90, 50)).save(tmp_path / "isle.png")
    assert line_over_the_lake(draw(isle, formats=["svg"])[0]) > 20


@pytest.mark.long
def test_corners_in_any_unit_leave_the_picture_as_it_is(draw, isle):
    towns = places(isle)
    isle["map"] |= {"background": {"file": "isle.png", "corners": [[0, 100], [100, 0]]}, "turn": 30}
    for city in isle["cities"]:
        city |= {"x": city["x"] / 15, "y": 100 - city["y"] / 10}
    isle["cities"][0] |= {"across": 0.5, "down": 0.5}
    board, _ = draw(isle, formats=["svg"])
    assert furthest_from_its_pixel(board, towns) < 0.1 and line_over_the_lake(board) == 0


@pytest.mark.long
def test_panels_and_terrain_leave_the_picture_bare(draw, isle, tmp_path):
    isle["terrain"] = [{"kind": "land", "points": [[0, 0], [1500, 0], [1500, 1000], [0, 1000]]}]
    board, _ = draw(isle, formats=["svg"])
    picture, (left, top, width, height) = picture_on(board)
    seen = printed.svg_pixels(tmp_path / "out" / "board.svg", 1)
    game = [*board.lines.values(), *board.squares.values(), *board.cities.values()]
    covered = shapely.union_all([*game, *board.names.values()]).buffer(4)
    xs, ys = np.mgrid[left + 2 : left + width - 2 : 3, top + 2 : top + height - 2 : 3].astype(int)
    bare = ~shapely.contains_xy(covered, xs, ys)
    wanted = np.asarray(picture.resize((round(width), round(height))), int)
    differences = np.abs(seen[ys, xs, :3] - wanted[ys - 7, xs - 7]).max(axis=2)[bare]
    assert (differences > 60).mean() < 0.003


@pytest.mark.long
def test_towns_that_are_too_close_are_named_and_cost_no_more_paper(draw, isle):
    roomy, _ = draw(isle, formats=["svg"])
    isle["cities"].append({"name": "Twig", "x": 185, "y": 200})
    isle["routes"].append({"between": ["Ash", "Twig"], "cost": 3, "suit": "any"})
    board, output = draw(isle, formats=["svg"])
    assert furthest_from_its_pixel(board, places(isle)) < 0.1
    assert board.width < 1.1 * roomy.width and of_the_board(output)
    advice = r"Ash and Twig are too close on the picture; move them from 18 to \d+ apart"
    assert all(re.search(advice, problem.message) for problem in of_the_board(output))


@pytest.mark.long
def test_a_town_at_the_edge_fits_and_one_beyond_it_is_named(draw, isle):
    isle["cities"][0] |= {"x": 2, "y": 2}
    assert not of_the_board(draw(isle, formats=["svg"])[1])
    isle["cities"][0] |= {"x": -80}
    board, output = draw(isle, formats=["svg"])
    assert furthest_from_its_pixel(board, places(isle)) < 0.1
    assert ["does not reach Ash" in problem.message for problem in of_the_board(output)] == [True]


@pytest.mark.long
def test_low_ink_has_the_shores_alone(draw, isle, tmp_path):
    board, _ = draw(isle, formats=["svg"], ink="low")
    assert not board.root.findall(".//{*}image")
    seen = printed.svg_pixels(tmp_path / "out" / "board.svg", 4)
    # The coast is a twenty-fifth of the way across the picture.
    shore = round(4 * (7 + (board.width - 14) / 25))
    assert seen[len(seen) // 3, shore - 6 : shore + 6, :3].min() < 240 < seen.mean()


@pytest.mark.long
def test_an_edition_keeps_its_board_and_a_moved_town_is_on_its_new_pixel(isle, tmp_path):
    (folder := tmp_path / "isle").mkdir()
    (tmp_path / "isle.png").rename(folder / "isle.png")

    def board():
        (folder / "game.yaml").write_text(yaml.safe_dump(isle))
        output = generator.build("board", folder, out=tmp_path / "out", formats=["svg"])
        return printed.Board(tmp_path / "out" / "board.svg"), output

    first, _ = board()
    generator.keep_edition(folder, "one")
    assert board()[0].squares == first.squares
    isle["cities"][0] |= {"x": 120, "y": 130}
    moved, output = board()
    assert not of_the_board(output) and picture_on(moved)[1] == picture_on(first)[1]
    assert furthest_from_its_pixel(moved, places(isle)) < 0.1
    assert sum(moved.squares[key] == first.squares[key] for key in first.squares) == len(RING) - 2
    island().resize((1500, 1300)).save(folder / "isle.png")
    assert [problem.rule for problem in of_the_board(board()[1])] == ["board.afresh"]


@pytest.mark.long
@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_nothing_in_the_kit_is_of_mars(isle, write, tmp_path, language):
    generator.build("kit", write(isle), out=tmp_path / "out", language=language, formats=["pdf"])
    pages = printed.pages(tmp_path / "out" / "kit.pdf")
    words = " ".join(page.get_textpage().get_text_range() for page in pages)
    assert "Hazel" in words and not re.search(r"(?i)\bmars|marti[ae]n|plan[eè]t", words)


@pytest.mark.long
def test_the_cards_have_the_scenery_of_the_earth(isle, write, tmp_path):
    def cards(pack, name):
        generator.build(
            "cards", write(pack, f"{name}/game.yaml").parent, out=tmp_path, formats=["pdf"]
        )
        return np.asarray(printed.pages(tmp_path / "cards.pdf")[0].render(scale=0.5).to_pil())

    (tmp_path / "on").mkdir()
    (tmp_path / "isle.png").rename(tmp_path / "on" / "isle.png")
    (tmp_path / "off/templates/themes").mkdir(parents=True)
    (tmp_path / "off/templates/themes/green.yaml").write_text("style: {world: earth}")
    without = isle | {"map": {"wraps": False}, "theme": "green"}
    assert (cards(isle, "on") == cards(without, "off")).all()
