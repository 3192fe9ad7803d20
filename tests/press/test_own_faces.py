"""A pack's own text and pictures on goal slips and resource cards."""

import shutil

import numpy as np
import pytest
import yaml
from PIL import Image

import generator
from generator.games.barrakesh.bots import search
from generator.source.bundled import CONTENT
from tests.support.art import saved
from tests.support.economies import sweep
from tests.support.examples import load, ring
from tests.support.maps import region_map
from tests.support.printed import letters, pages, pieces, pixels, text_in

GREEN, LAND = (0, 200, 0), (0xF2, 0xDC, 0xB3)
PHOTO = saved(Image.new("RGB", (1200, 900), GREEN))
SHORT = "Where we met."
LONG = "We missed the last train and walked home, " * 4 + "as always."


def faces(pack, part, size, **options):
    """Give each piece's text, its pixels and the smallest size of its letters."""
    out = pack.with_name("out")
    generator.build(part, pack, out=out, formats=["pdf"], **options)
    for page in pages(out / f"{part}.pdf"):
        picture, smallest = pixels(page), min(points for _, points, _ in letters(page))
        for x, y in pieces(page, *size):
            cut = picture[
                round(y * 4) : round((y + size[1]) * 4), round(x * 4) : round((x + size[0]) * 4)
            ]
            yield (
                "".join(text_in(page, x + 2, y + 2, size[0] - 4, size[1] - 4).split()),
                cut,
                smallest,
            )


def area(picture, colour):
    """Count the square millimetres of a colour."""
    return (np.abs(picture - colour).max(axis=2) < 10).sum() / 16


def shaped(width, height):
    pack = region_map()
    for city, (x, y) in zip(pack["cities"], ((0, 0), (1, 0), (1, 1), (0, 1)), strict=True):
        city.pop("lat", None), city.pop("lon", None)
        city.update(x=200 + x * width, y=200 + y * height)
    pack["map"] = {"wraps": False, "turn": 0, "sheets": {1: "2x2", 0: "1x2"}[width >= height]}
    return pack


@pytest.mark.parametrize("paper", sweep(["letter", "a4"]))
@pytest.mark.parametrize(
    "pack", [ring(), shaped(500, 500), shaped(300, 900)], ids=["wide", "square", "tall"]
)
def test_a_slip_has_its_text_its_picture_and_still_its_map(write, pack, paper):
    write(PHOTO, "photo.png")
    own = [
        {"text": SHORT},
        {"text": LONG},
        {"art": "photo.png"},
        {"text": SHORT, "art": "photo.png"},
        {"text": LONG, "art": "photo.png"},
        {},
    ]
    goals = [goal | more for goal, more in zip(pack["goals"], own, strict=True)]
    size = (88.9, 50.8) if paper == "letter" else (85, 54)
    slips = faces(write(pack | {"goals": goals}), "goals", size, paper=paper)
    for goal, (text, picture, smallest) in zip(goals, slips, strict=False):
        assert goal.get("text", "").replace(" ", "") in text and smallest >= 7
        assert all(city.replace(" ", "") in text for city in goal["between"])
        assert (area(picture, GREEN) > 200) == ("art" in goal)
        assert area(picture, LAND) > 80


def test_a_city_s_own_picture_is_on_its_slips_and_no_others(write):
    write(PHOTO, "photo.png")
    pack = ring(art={"Ash": "photo.png"})
    pack["goals"][0] |= {"art": write(saved(Image.new("RGB", (900, 900))), "black.png").name}
    slips = [*faces(write(pack), "goals", (88.9, 50.8))]
    shown = [area(picture, GREEN) > 20 for _, picture, _ in slips[:6]]
    assert shown == ["Ash" in goal["between"] for goal in pack["goals"]]


def test_a_goal_s_text_that_does_not_fit_names_the_goal(write):
    pack = ring()
    pack["goals"][1]["text"] = LONG * 3
    (problem,) = (p for p in generator.validate(write(pack)).problems if p.severity == "error")
    assert problem.rule == "text.too-long" and '"Birch - Cedar"' in problem.message


def test_goals_are_laid_out_with_the_map_as_a_box(write):
    boxes = {
        "map": {"shape": "map", "x": 50, "y": 5, "width": 30, "height": 20},
        "to": {"text": "to", "x": 5, "y": 5, "width": 40, "height": 10},
        "points": {"text": "points", "x": 5, "y": 30, "width": 40, "height": 10},
    }
    write({"boxes": boxes}, "slip.yaml")
    pack = ring(slip_layout="slip.yaml")
    pack = yaml.safe_load(yaml.safe_dump(pack).replace("Dogwood", "'*Dogwood*'"))
    text, picture, _ = [*faces(write(pack), "goals", (88.9, 50.8))][5]
    assert (
        text == "*Dogwood*6" and area(picture[20:100, 200:320], LAND) == area(picture, LAND) > 300
    )
    pack["goals"][0]["text"] = SHORT
    assert "field.unknown" in [p.rule for p in generator.validate(write(pack)).problems]


def test_tables_carry_a_goal_s_text_and_art_there_and_back(write, tmp_path):
    write(PHOTO, "photo.png")
    pack = ring()
    pack["goals"][0] |= {"text": 'One, "two"\n\nthree', "art": "photo.png"}
    wanted = [picture for _, picture, _ in faces(write(pack), "goals", (88.9, 50.8))]
    for kind in ("csv", "xlsx"):
        generator.new_pack(copy := tmp_path / kind / "pack", write(pack), tables=kind)
        found = [picture for _, picture, _ in faces(copy, "goals", (88.9, 50.8))]
        assert all(np.array_equal(*pair) for pair in zip(found, wanted, strict=True))


@pytest.mark.long
def test_resource_cards_take_text_and_art_from_a_table(write, tmp_path):
    pack = shutil.copytree(CONTENT / "colonists", tmp_path / "pack")
    before = generator.simulate(pack, games=1, jobs=1).to_json()["pack"]["fingerprint"]
    rows = [
        f"{'/'.join(card['shows'])},{card['count']},,"
        for card in load(pack / "cards.yaml")["cards"]
    ]
    own = [
        "Air,1,Pay :fire: now.,",
        "air,1,,photo.png",
        f'"air, earth, ether, fire",2,"{LONG}",photo.png',
    ]
    (pack / "cards.yaml").unlink()
    write("\n".join(["Elements,Qty,text,art", *own, *rows[1:15], *rows[16:]]), "pack/cards.csv")
    write(PHOTO, "pack/photo.png")
    assert generator.validate(pack, strict=True).valid
    assert generator.simulate(pack, games=1, jobs=1).to_json()["pack"]["fingerprint"] == before
    cards = [*faces(pack, "cards", (88.9, 63.5))]
    assert [area(picture, GREEN) > 500 for _, picture, _ in cards] == [False, True, True, True] + [
        False
    ] * 36
    assert "now." in cards[0][0] and all("4AIR" in text for text, _, _ in cards[:2])
    assert all(part in cards[2][0] for part in ("asalways.", "1AIR", "1EARTH", "1ETHER", "1FIRE"))
    assert min(smallest for *_, smallest in cards) >= 7


def test_tuning_leaves_a_goal_with_text_between_its_cities(write, monkeypatch):
    pack, held = ring(), []
    pack["goals"][4]["text"] = SHORT
    loaded = generator.load_pack(write(pack))
    monkeypatch.setattr(search, "search", lambda *arguments: held.append(arguments[3]))
    loaded.definition.tuner().search(loaded.content, None, 1, [], None)
    assert (held[0].ends, held[0].points) == ({4}, set())
