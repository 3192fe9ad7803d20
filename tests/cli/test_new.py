"""New packs, as YAML and as tables."""

import csv
import json
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

import generator
from generator.packs.loading import open_pack
from tests.support import printed
from tests.support.examples import RING, TRIAL_MAP, ring
from tests.support.spreadsheets import joined, meaning, workbook

KINDS = ["csv", "xlsx"]
AWKWARD = ["=1+1", '\'=Björk; "the, old"', "#N/A", "-007 _x0041_"]


def awkward_ring():
    text = RING
    for old, new in zip(("Ash", "Birch", "Cedar", "Dogwood"), AWKWARD, strict=True):
        text = text.replace(old, json.dumps(new))
    return text


@pytest.mark.parametrize("kind", KINDS)
def test_the_bundled_map_as_tables_is_the_same_map(gen, kind):
    assert gen("new", "map", "--tables", kind).status == 0
    assert meaning(generator.load_pack("map")) == meaning(generator.load_pack())
    assert sorted(path.name for path in Path("map").glob("*.yaml")) == ["game.yaml", "terrain.yaml"]
    assert "# Barrakesh Express, a game by" in Path("map/game.yaml").read_text("utf-8")
    assert generator.validate("map", strict=True).valid


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "source",
    [
        awkward_ring(),
        RING.replace("Ash", "Null").replace("lat: -10", "lat: 10S, label: west"),
        RING.replace("cost: 13", "cost: &c 13").replace("cost: 21", "cost: *c"),
        json.dumps(ring(map={"wraps": False})).replace('"lat"', '"y"').replace('"lon"', '"x"'),
    ],
)
def test_any_map_survives_being_made_into_tables(gen, write, kind, source):
    assert gen("new", "map", "--content", write(source), "--tables", kind).status == 0
    assert meaning(generator.load_pack("map")) == meaning(generator.load_pack("pack.yaml"))
    other = KINDS[kind == "csv"]
    assert gen("new", "again", "--content", "map", "--tables", other).status == 0
    assert meaning(generator.load_pack("again")) == meaning(generator.load_pack("pack.yaml"))


def test_no_name_becomes_a_formula(gen, write):
    for kind in KINDS:
        gen("new", kind, "--content", write(awkward_ring()), "--tables", kind)
    with Path("csv/cities.csv").open(encoding="utf-8-sig") as file:
        assert [row["name"] for row in csv.DictReader(file)] == ["'" + name for name in AWKWARD]
    assert Path("csv/cities.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    sheet = openpyxl.load_workbook("xlsx/tables.xlsx")["cities"]
    assert [cell.data_type for cell in sheet["A"]] == ["s"] * 5
    assert [cell.value for cell in sheet[2]] == ["=1+1", 0, 10]
    gen("goals", "csv", "--out", "o", "--format", "pdf")
    assert "=1+1" in printed.pages(Path("o/goals.pdf"))[0].get_textpage().get_text_range().split()


def test_colonists_keeps_its_cards_in_a_table(gen):
    assert gen("new", "colony", "--content", "colonists", "--tables", "csv").status == 0
    assert "air/earth,2" in Path("colony/cards.csv").read_text("utf-8").splitlines()
    assert gen("validate", "colony").out == gen("validate", "colonists").out


@pytest.mark.long
@pytest.mark.parametrize("kind", KINDS)
def test_tuning_changes_cells_and_keeps_the_notes(gen, write, kind):
    gen("new", "map", "--content", TRIAL_MAP, "--tables", kind)
    if kind == "xlsx":
        book = openpyxl.load_workbook("map/tables.xlsx")
        book["goals"]["D2"] = "mine"
        book.save("map/tables.xlsx")
    else:
        goals = Path("map/goals.csv").read_text("utf-8")
        write(goals.replace(",", ";").replace("\n", ";mine\r\n"), "map/goals.csv")
        write(Path("map/routes.csv").read_text("utf-8") + "Total,,459,\n", "map/routes.csv")
    search = ("--games", 10, "--rounds", 3)
    assert any("goal" in c for c in gen("tune", "map", *search, "--json").json["changes"])
    gen("tune", TRIAL_MAP, *search, "--out", "from-yaml")
    tuned = Path("output/map-tuned")
    assert meaning(generator.load_pack(tuned)) == meaning(generator.load_pack("from-yaml"))
    assert (tuned / ".schema.json").exists()
    if kind == "xlsx":
        assert openpyxl.load_workbook(tuned / "tables.xlsx")["goals"]["D2"].value == "mine"
    else:
        assert (tuned / "goals.csv").read_bytes().count(b";mine\r\n") == 15


@pytest.mark.parametrize("kind", KINDS)
def test_tuning_gives_goals_to_a_table_that_has_only_headings(gen, write, kind):
    write(TRIAL_MAP.read_text("utf-8").partition("goals:")[0], "map/game.yaml")
    rows = [["Goals to come"], ["points", "notes", "from", "to"]]
    write(joined(rows) if kind == "csv" else workbook({"goals": rows}), f"map/goals.{kind}")
    assert gen("tune", "map", "--games", 2, "--rounds", 0, "--out", "new").status == 0
    assert len(open_pack("new").content.goals) == 18
    assert sorted(path.name for path in Path("new").iterdir()) == ["game.yaml", f"goals.{kind}"]


def test_a_map_with_no_goals_is_tuned_whatever_else_lies_in_its_folder(gen, write):
    write(TRIAL_MAP.read_text("utf-8").partition("goals:")[0], "map/game.yaml")
    write(b"damaged", "map/budget.xlsx")
    assert gen("tune", "map", "--games", 2, "--rounds", 0, "--out", "new").status == 0
    assert len(open_pack("new").content.goals) == 18


def test_a_copy_that_is_written_afresh_says_so_and_keeps_blank_keys_blank(gen, write):
    source = RING.replace("cost: 13", "cost: &c 13") + "theme: null\nfont:\nrules: {trios: *c}\n"
    run = gen("new", "map", "--content", write(source), "--tables", "csv", "--json")
    assert "copy.afresh" in [problem["rule"] for problem in run.json["problems"]]
    assert open_pack("map").content.rules.trios == 13


def test_a_copy_writes_nothing_outside_its_own_folder(gen, write):
    Image.new("RGB", (8, 8)).save(write(b"", "in/map/sea.png"))
    write(ring(map={"background": "../map/sea.png"}), "in/map/game.yaml")
    run = gen("new", "out/copy", "--content", "in/map")
    assert (run.status, "file.outside" in run.err, Path("out").exists()) == (1, True, False)


def test_a_pack_in_a_file_of_any_name_is_copied_as_yaml(gen, write):
    gen("new", "map", "--content", write(RING, "ring.txt"))
    assert generator.validate("map").valid
