"""Which files a draft is handed, and what it is told of each."""

from itertools import permutations
from pathlib import Path

import pytest

import generator
from generator import InputError
from generator.packs.starting_points import starting_points
from generator.playtest.drafting import Source

HEAD = "format: 1\ngame: barrakesh\ntitle: Isle\n"


def handed(*sources):
    files = starting_points(None, sources).files
    return [(each.path.name, each.holds) for each in files]


def refusal(*sources):
    with pytest.raises(InputError) as caught:
        starting_points(None, sources)
    return caught.value.problems[0]


def test_a_file_is_read_once_and_by_its_flag_in_whatever_order(write, tmp_path):
    a, b, _ = (write("x", f"data/{name}.csv") for name in "abc")
    roundabout = tmp_path / "data/../data/a.csv"
    named = Source(a.parent), Source(a), Source(roundabout, "routes"), Source(b)
    for order in permutations(named):
        assert handed(*order) == [
            ("a.csv", "routes"),
            ("b.csv", None),
            ("c.csv", None),
        ]


def test_a_flag_may_name_a_folder(write):
    folder = write("x", "lines/a.csv").parent
    assert handed(Source(folder), Source(folder, "routes")) == [("a.csv", "routes")]


def test_one_file_under_two_flags_is_refused(gen, write):
    write("A,B\n", "a.csv")
    run = gen("new", "out", "--routes", "a.csv", "--goals", Path("a.csv").absolute())
    assert run.status == 2 and "given as both --goals and --routes" in run.err
    assert not Path("out").exists()


def test_a_folder_passes_on_all_that_is_data_and_no_side_file(write):
    data = [
        "a.csv",
        "b.TSV",
        "c.xlsx",
        "d.json",
        "e.yaml",
        "f.txt",
        "g.dat",
        "h.kml",
        "i.gpx",
        "j.xls",
        "k.ods",
        "l.shp",
    ]
    others = [
        "l.shx",
        "l.dbf",
        "l.prj",
        "l.cpg",
        "l.qmd",
        "l.qml",
        "map.qgz",
        "a.csvt",
        "~$c.xlsx",
        "README.md",
        "p.png",
    ]
    *_, last = (write("x", f"data/{name}") for name in (*data, *others))
    assert [name for name, _ in handed(Source(last.parent))] == [*data, "p.png"]
    passed = starting_points(None, [Source(last.parent)]).files
    assert [each.path.name for each in passed if each.is_incidental] == ["p.png"]


def test_a_file_that_was_saved_beside_itself_in_another_form_no_longer_stops_its_folder(write):
    *_, last = (write("x", f"data/{name}") for name in ("a.ods", "a.csv", "b.ods"))
    start = starting_points(None, [Source(last.parent)])
    assert [each.path.name for each in start.files] == ["a.csv", "b.ods"]
    assert [Path(each.file).name for each in start.problems] == ["a.ods"]


def test_other_map_data_and_archives_in_a_folder_are_not_missed(write):
    folder = write("x", "data/a.zip").parent
    assert handed(Source(folder)) == [("a.zip", None)]
    write("x", "data/towns.csv")
    start = starting_points(None, [Source(folder)])
    assert len(start.files) == 1 and [each.file for each in start.problems] == [
        str(folder / "a.zip")
    ]
    lines = write("x", "data/lines.gml")
    assert refusal(Source(folder)).file == str(lines)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", "- [Paris, Lille]\n- game\n"),
        ("a.json", '[\n {\n  "game": "barrakesh"\n }\n]'),
        ("a.json", '{"Paris": "game", "Paris": "Lyon"}'),
        ("a.json", '{"game": "Ticket to Ride", "cities": []}'),
        ("a.json", '{"game": {"name": "Rails"}, "format": "compact"}'),
        ("a.yaml", "game: Ticket to Ride\ncities: [Paris\n"),
        ("a.yaml", b"\xff\xfe\x00game"),
    ],
)
def test_another_programs_file_is_a_plain_source(write, name, text):
    assert handed(Source(write(text, name))) == [(name, None)]


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        (HEAD + "cities: [Paris\n", "yaml.syntax"),
        (HEAD + "title: Again\n", "key.repeated"),
        ("format: 1\ngame: chess\n", "game.unknown"),
        ("game: barakesh\n", "game.unknown"),
    ],
)
def test_a_faulty_pack_gets_its_own_error(write, text, rule):
    assert refusal(Source(write(text))).rule == rule


def test_a_part_of_the_pack_is_not_read_a_second_time(write):
    folder = write(HEAD, "isle/game.yaml").parent
    part = write("name,x,y\nAsh,0,0\n", "isle/cities.csv")
    assert handed(Source(folder), Source(part), Source(folder / "../isle")) == []
    assert "leave out --towns" in refusal(Source(folder), Source(part, "towns")).message
    assert "give it with --from" in refusal(Source(folder, "towns")).message


def test_a_keyword_must_be_a_kind_of_source_and_hold_paths(tmp_path):
    with pytest.raises(TypeError, match="no option tickets"):
        generator.new_pack(tmp_path / "out", tickets="a.csv")
    with pytest.raises(InputError, match="routes needs a path"):
        generator.new_pack(tmp_path / "out", routes=3)
