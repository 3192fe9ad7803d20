"""A drafted pack names the data that it used, and its copies go on doing so."""

from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import generator
from generator.packs.credits import entry_for, with_entries
from generator.playtest.drafting import Credit
from tests.support.drafts import ITALIAN_TOWNS, values_of
from tests.support.examples import RING

FLAT = "name,x,y\n" + "".join(
    f"{name},{round(70 * lon)},{round(5000 - 100 * lat)}\n"
    for name, (lat, lon) in ITALIAN_TOWNS.items()
)
MINE = "# Thanks\r\n\r\nTo Zoë, for the pictures.\r\n".encode("cp1252")


def entries(folder, name="CREDITS.md"):
    lines = Path(folder, name).read_text("cp1252").splitlines()
    return [line for line in lines if line.startswith("- ")]


@pytest.mark.long
def test_a_real_map_gives_each_source_its_own_licence_and_a_link(gen, write, tmp_path):
    gen("new", "italy", "--no-tune", "--from", write("\n".join(ITALIAN_TOWNS), "mine/list.txt"))
    by_name = {entry[3:].partition("](https://")[0]: entry for entry in entries("italy")[:-1]}
    licences = {
        name: [each for each in ("CC BY 4.0", "LGPL", "MIT") if each in entry]
        for name, entry in by_name.items()
    }
    assert licences == {
        "GeoNames": ["CC BY 4.0"],
        "GSHHG": ["LGPL"],
        "Shaded Relief": ["MIT"],
        "NOAA's ETOPO1": ["MIT"],
        "NASA's Blue Marble": ["MIT"],
    }
    assert entries("italy")[-1] == "- `list.txt`: towns. It is under its author's terms."
    assert values_of("italy")["map"]["credit"] == "Data from GeoNames (CC BY 4.0) and GSHHG (LGPL)"
    assert generator.validate("italy", strict=True).valid


@pytest.mark.long
def test_a_packs_own_credits_are_added_to_with_only_what_was_used(gen, write):
    write("format: 1\ngame: barrakesh\ntitle: Isle\n", "isle/game.yaml")
    write(MINE, "isle/credits.md")
    write(FLAT, "places.csv")
    gen("new", "whole", "--no-tune", "--from", "isle", "--towns", "places.csv")
    assert [path.name for path in Path("whole").glob("*.md")] == ["credits.md"]
    written = Path("whole/credits.md").read_bytes()
    assert written.startswith(MINE) and Path("isle/credits.md").read_bytes() == MINE
    assert entries("whole", "credits.md") == [
        "- `places.csv`: towns. It is under its author's terms."
    ]
    assert "credit" not in values_of("whole")["map"]
    gen("new", "again", "--no-tune", "--from", "whole")
    assert Path("again/credits.md").read_bytes() == written


@pytest.mark.parametrize(
    "command",
    [
        "new copy --content ring",
        "new copy --content ring/pack.yaml --tables csv",
        pytest.param("tune ring --out copy --games 2 --rounds 1 --jobs 1", marks=pytest.mark.long),
    ],
)
def test_a_copy_keeps_them(gen, write, command):
    write(RING, "ring/pack.yaml")
    write(MINE, "ring/CREDITS.md")
    assert gen(*command.split()).status == 0
    assert Path("copy/CREDITS.md").read_bytes() == MINE


def test_an_entry_is_added_only_once():
    first = with_entries({}, ["- a", "- b"])
    assert with_entries(first, ["- b"]) == {}
    assert with_entries(first, ["- b", "- c"]) == with_entries({}, ["- a", "- b", "- c"])


@pytest.mark.parametrize("name", ["<b>*x*_[a](b).csv", "`a``b`.csv", "www.example.com"])
def test_a_files_name_is_only_text(name):
    (line,) = MarkdownIt().parseInline(entry_for(Credit(name, "towns", "Theirs."))[2:])
    assert [(each.type, each.content) for each in line.children] == [
        ("code_inline", name),
        ("text", ": towns. Theirs."),
    ]


def test_a_files_name_cannot_start_a_line_or_fail_to_be_written():
    assert entry_for(Credit("a\n# b\udce9", "towns", "")).encode().count(b"\n") == 0
