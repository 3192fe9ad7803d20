"""Drafting a map on the user's own picture."""

import pytest
import shapely
from PIL import ExifTags, Image

import generator
from generator.drawing.geometry import Box
from generator.drawing.image_files.backgrounds import read_background
from generator.maps.painted_water import water_in
from tests.support import printed
from tests.support.drafts import ITALIAN_TOWNS, values_of
from tests.support.measures import missed
from tests.support.pictures import (
    DOT,
    LAKE,
    SIZE,
    TOWNS,
    colours_under_towns,
    furthest_from_its_pixel,
    island,
    rows,
)

BAY = (1000, 400, 1260, 1000)


def sideways(path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    island().rotate(90, expand=True).save(path, exif=exif, quality=95)


def cut_out(path):
    picture = island().convert("RGBA")
    picture.paste((0, 0, 0, 0), (0, 0, SIZE[0], 50))
    picture.save(path, lossless=True)


def drawn(path):
    dots = "".join(f'<circle cx="{x}" cy="{y}" r="12" fill="#f0f"/>' for x, y in TOWNS.values())
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1500 1000">{dots}</svg>')


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "paint", "towns"),
    [
        ("My map #2.PNG", lambda path: island().save(path), rows()),
        ("phone.jpg", sideways, rows(heading="")),
        ("clear.webp", cut_out, rows(heading="Town,Pixels right,Pixels under\n")),
        ("drawn.svg", drawn, rows({n: (x / 1500, y / 1000) for n, (x, y) in TOWNS.items()})),
    ],
    ids=["png", "sideways", "transparent", "svg"],
)
def test_a_picture_and_its_towns_make_a_board(write, tmp_path, name, paint, towns):
    paint(tmp_path / name)
    sources = [tmp_path / name, write(towns, "towns.csv")]
    made = generator.new_pack(tmp_path / "isle", sources=sources, tune=False)
    assert not made.problems and not (tmp_path / "isle" / "terrain.geojson").exists()
    generator.build("board", tmp_path / "isle", out=tmp_path / "out", formats=["svg"])
    board = printed.Board(tmp_path / "out" / "board.svg")
    assert furthest_from_its_pixel(board) < 0.1
    assert colours_under_towns(board) == [pytest.approx(DOT, abs=25)] * len(TOWNS)
    assert missed(board, values_of(tmp_path / "isle")).keys() <= {"panels"}


@pytest.mark.long
@pytest.mark.parametrize("shrunk", [1, 100])
def test_a_folders_one_picture_is_the_board_if_the_towns_are_its_pixels(write, tmp_path, shrunk):
    write(rows({n: (x // shrunk, y // shrunk) for n, (x, y) in TOWNS.items()}), "in/towns.csv")
    island().save(tmp_path / "in" / "isle.png")
    generator.new_pack(tmp_path / "isle", sources=tmp_path / "in", tune=False)
    assert ("background" in values_of(tmp_path / "isle")["map"]) == (shrunk == 1)


@pytest.mark.long
def test_routes_keep_off_a_bay_that_can_be_told_and_the_draft_says_so(write, tmp_path):
    def draft(name, water):
        picture = island(sea=water)
        picture.paste(water, BAY)
        picture.save(tmp_path / "isle.png")
        sources = [tmp_path / "isle.png", write(rows(), "towns.csv")]
        made = generator.new_pack(tmp_path / name, sources=sources, tune=False)
        pairs = {tuple(route["between"]) for route in values_of(tmp_path / name)["routes"]}
        lines = [shapely.LineString([TOWNS[end] for end in pair]) for pair in pairs]
        return sum(shapely.intersects(shapely.box(*BAY), lines)), str(made.notes)

    (over_blue, told), (over_brown, untold) = draft("a", "steelblue"), draft("b", "sienna")
    assert over_blue < over_brown
    assert "is taken for water" in told and "No water can be told" in untold


@pytest.mark.parametrize(
    ("sea", "land", "is_told"),
    [
        ("#10204a", "#3c6b35", True),
        ("#b4c8c0", "#e8d4a8", True),
        ("#d2e6f0", "white", True),
        ("#2f5a34", "#e8d4a8", False),
        ("#f0f4fa", "#909090", False),
        ("#10204a", "#5070a0", False),
    ],
)
def test_only_blue_that_the_towns_keep_out_of_is_water(tmp_path, sea, land, is_told):
    island(sea, land).save(tmp_path / "isle.png", compress_level=1)
    picture = read_background((tmp_path / "isle.png").read_bytes())
    water = water_in(picture, Box(0, 0, *SIZE), [*TOWNS.values()])
    assert bool(water) == is_told
    if water:
        lake = water.intersection(shapely.box(100, 100, 1400, 900))
        assert lake.bounds == pytest.approx(LAKE, abs=10)


@pytest.mark.parametrize(
    ("towns", "said"),
    [
        (rows(TOWNS | {"Far": (1700, 20)}), "Far, at 1700, 20, is off the picture"),
        (rows(ITALIAN_TOWNS, "name,lat,lon\n"), "the towns are in degrees"),
        (rows() + "Lost,,\n", "there is no place for Lost"),
        (rows({n: (x // 15, y // 10) for n, (x, y) in TOWNS.items()}), "in one small part"),
        (rows(TOWNS | {"Elm": ("1.300", 220)}), "Elm has 1.300, whose point could mark thousands"),
        (None, "no town has a place on this picture"),
    ],
    ids=["outside", "degrees", "unplaced", "percent", "thousands", "none"],
)
def test_towns_that_are_not_on_the_picture_are_refused(write, tmp_path, towns, said):
    Image.new("1", SIZE).save(tmp_path / "isle.png")
    sources = [tmp_path / "isle.png", *([write(towns, "towns.csv")] if towns else [])]
    with pytest.raises(generator.InputError, match=said) as refusal:
        generator.new_pack(tmp_path / "isle", sources=sources, tune=False)
    assert "1500 × 1000 pixels" in str(refusal.value) and not (tmp_path / "isle").exists()
