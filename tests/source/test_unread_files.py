"""A part of a pack that is not read stops the run; notes and backups stop nothing."""

import pytest

import generator
from generator.packs.loading import open_pack
from generator.source.problems import errors_in
from tests.support.colonies import colony_pack
from tests.support.examples import EXAMPLES, RING
from tests.support.spreadsheets import CSV, HEAD, ROWS, meaning, workbook

UNREAD = ("file.unread", "table.unread", "theme.unused")
RULES = "rules: {trios: 3}\n"
OTHER_GOALS = "goals:\n  - {between: [Ash, Birch], points: 9}\n"


def short(value):
    return value[:24] if isinstance(value, str) else ""


def test_each_file_is_named_with_how_to_have_it_read(gen, fault):
    fault("passed-over")
    house, routes, rules = gen("validate", ".").said(*UNREAD)
    assert house.startswith("house.yaml:2:1") and 'without "rules"; remove "players"' in house
    assert routes.startswith("routes (1).csv") and 'name it "routes.csv"' in routes
    assert rules.startswith("rules.yaml.txt") and 'called "rules.yaml"' in rules


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("routes.csv.txt", CSV["routes"], 'called "routes.csv"'),
        ("rules.txt", RULES, 'end its name in ".yaml"'),
        ("rules.txt", "trios: 3", 'end its name in ".yaml"'),
        ("rules.ymal", RULES, 'end its name in ".yaml"'),
        ("rules (1).txt", RULES, 'end its name in ".yaml"'),
        ("house.yaml.txt", RULES, 'called "house.yaml"'),
        ("house.yaml.1", RULES, 'end its name in ".yaml"'),
        ("rules/rules.yaml", RULES, "move it up"),
        ("rules", RULES, 'end its name in ".yaml"'),
        ("rules.yaml.rtf", RULES, "plain text"),
        ("rules (old).yaml", RULES, 'name it "rules.yaml"'),
        ("house.yaml", RULES + "moves: 3\n", 'remove "moves"'),
        ("house.yaml", RULES + "problems: none so far\n", 'remove "problems"'),
        ("templates/paper.yaml", "{}", "papers.yaml, stocks.yaml, themes/NAME.yaml"),
        ("templates/themes/night.yml", "{}", "themes/NAME.yaml"),
        ("templates/rules/rules.md", "# Mine", "rules/barrakesh.md"),
        ("templates/languages/Italian.po", "", "as in it.po"),
        ("themes/night.yaml", "{}", 'in a folder called "templates"'),
        ("house.yaml", "rule: {trios: 3}", 'did you mean "rules"?'),
        ("house.yaml", "my_way: {trios: 3}", 'no key "my_way"'),
        ("rules/house.yaml", RULES, "subfolders are not searched"),
        ("rules.jsonc", '{"rules": {"trios": 3}}', 'end its name in ".yaml"'),
        ("house.yaml", "trios: 3", 'no key "trios"'),
        ("house.yaml", RULES + "why: fun\nwho: Jo\nwhen: now", 'no key "why"'),
        ("house.yaml", "rules: {trios: 3", "not valid YAML"),
        ("looks.yaml", "theem: night", 'did you mean "theme"?'),
        ("rules.yaml", "Three trios each.", '"key: value"'),
        ("notes.yaml", "rules: {trio: 3}", 'did you mean "trios"?'),
        ("more.yaml", OTHER_GOALS, "already given"),
    ],
    ids=short,
)
def test_a_part_that_would_be_lost_is_an_error(gen, write, name, content, words):
    write(RING)
    file = write(content, name)
    found = [each for each in errors_in(generator.validate(".").problems) if words in each.message]
    assert name.split("/")[0] in str(found[0])
    if name.startswith("themes"):
        file.parent.rename("themes (old)")
    else:
        file.rename(f"{name}.bak")
    assert generator.validate(".").valid


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("export.csv", CSV["routes"], 'name it "routes.csv"'),
        ("routes.csv", "from,to,length\nAsh,Birch,2\n", "lacks that list's columns"),
        ("map.xlsx", b"PK\3\4 damaged", "this file is not read"),
        ("map.xlsx", workbook({"routes (2)": ROWS["routes"]}), 'name it "routes"'),
        ("map.xlsx", workbook({"Sheet1": ROWS["cities"]}), 'name it "cities"'),
        ("shopping.yaml", "card: 20\nglue: 1\n", "taken for a note"),
        ("it.po", "", "move it to templates/languages"),
        ("coast.geojson", "{}", 'name it under "terrain"'),
        ("templates/themes/night.yaml", "{}", 'choose it with "theme: night"'),
    ],
    ids=short,
)
def test_what_may_be_meant_for_the_pack_gets_one_warning(gen, write, name, content, words):
    write(RING)
    write(content, name)
    run = gen("validate", ".")
    (line,) = run.said(*UNREAD)
    assert (run.status, line.startswith(name.split("/")[0]), words in line) == (0, True, True)


INNOCENT = {
    "README.md": "# Ring",
    "notes.txt": "rules: try three trios",
    "notes.yaml": "title: My notes\ngoals: need more long ones\nrules: try three trios\n",
    "notes.yml": "Try a bridge: or two: or three",
    "todo.yaml": "- print it\n- cut it out\n",
    "to-do.yaml": "goals: [balance the map]\nplayers: ask Jo\n",
    "ideas.json": '{"cities": ["Elm", "Fir"], "theme": "trees"}',
    "package.json": '{"name": "ring", "version": "1.0.0", "author": "Jo"}',
    "settings.json": "// not even JSON",
    "cities.json": '[{"name": "Ash", "lat": 0, "lon": 10}]',
    "rules.txt": "House rules\n\nThe youngest starts: then go clockwise.",
    "rules.md": "# Rules\n",
    "cities.txt": "Ash\nBirch\n",
    "towns.kml": "<kml/>",
    "routes.ods": b"PK",
    "pack.yaml.bak": RING,
    "pack copy.yaml": RING + RULES,
    "goals copy.yaml": OTHER_GOALS,
    "goals_old.yaml": "goals: [",
    "goals (old).csv": "from,to,points\nAsh,Birch,9\n",
    "Copy of goals.csv": "from,to,points\nAsh,Birch,9\n",
    "budget.xlsx": workbook({"Goals": [["save", 20]], "Costs": [["card", 5]]}),
    "LICENSE": "Mine",
    "photo.jpg": b"x",
    "scores.csv": "who,score\nAnn,31\n",
    ".DS_Store": b"x",
    "~$map.xlsx": b"x",
    "rules.pdf": b"%PDF",
    "old/routes.csv": CSV["routes"],
    "data/cities.csv": "name\nAsh\n",
    "templates/README.md": "Mine",
    "friday.yaml": (EXAMPLES / "barrakesh/two-players.yaml").read_bytes(),
    "end.yaml": "game: barrakesh\nplayers:\n  - {name: Ann, goals: [Ash - Birch]}\n",
}


@pytest.mark.parametrize("in_tables", [False, True])
def test_other_peoples_things_are_left_in_peace(gen, write, in_tables):
    write(HEAD if in_tables else RING)
    for key in CSV if in_tables else ():
        write(CSV[key], f"{key}.csv")
    alone, before = gen("validate", "."), meaning(".")
    for name, content in INNOCENT.items():
        write(content, name)
    assert (gen("validate", "."), meaning(".")) == (alone, before)
    assert (alone.status, open_pack(".").content.rules.trios) == (0, 5)


def test_a_note_never_sets_a_rule_in_silence(gen, write):
    write(RING)
    write(RULES, "ideas.yaml")
    (line,) = gen("validate", ".").said("file.unread")
    assert 'error: this is named as a note or a backup, but no other file gives "rules"' in line


def test_a_spare_booklet_beside_the_real_one_stops_nothing(gen, write):
    write(RING), write("# Mine", "templates/rules/barrakesh.md")
    write("# Earlier", "templates/rules/barrakesh-v1.md")
    assert gen("validate", ".").status == 0


def test_a_saved_report_is_no_part_of_the_pack(gen, write):
    write(RING)
    write(report := gen("validate", ".", "--json").out, "report.json")
    assert gen("validate", ".", "--json").out == report


def test_a_second_sheet_beside_the_one_that_is_read(gen, write):
    write(HEAD)
    write(workbook(ROWS | {"routes (2)": ROWS["routes"], "Notes": [["to do"]]}), "map.xlsx")
    (line,) = gen("validate", ".").said(*UNREAD)
    assert "routes (2)" in line and "this sheet is not read" in line


def test_a_table_of_cards_that_differs_from_the_yaml_is_an_error(gen, write):
    write(colony_pack())
    write("shows,count\nair,2\n", "cards.csv")
    assert "differs from it" in gen("validate", ".").said(*UNREAD)[0]


def test_naming_the_main_file_in_place_of_its_folder(gen, write):
    write(RING, "map/game.yaml")
    write(RULES, "map/rules.yaml")
    (line,) = gen("validate", "map/game.yaml").said(*UNREAD)
    assert "rules.yaml" in line and "name the pack by its folder" in line


def test_a_file_that_is_only_pointed_out_does_not_fail_strict(gen, write, tmp_path):
    gen("new", "mars")
    write(CSV["routes"], "mars/routes (1).csv")
    result = generator.validate(tmp_path / "mars", strict=True)
    assert (result.valid, len(result.problems)) == (True, 1)
