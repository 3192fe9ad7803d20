"""The schemas, judged by another library against real files."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

import generator
from generator.games.registry import games_by_name
from tests.support.examples import EXAMPLES, RING, ROOT, load

BLANKS = [game.blank_pack for game in games_by_name().values()]
FILES = [
    path
    for home in (ROOT / "content", *BLANKS, ROOT / "tests/released/format-1", EXAMPLES)
    for path in sorted(home.rglob("*.yaml"))
    if path.stem != "verdicts"
]


@pytest.fixture
def checker(gen):
    def make(*arguments):
        schema = json.loads(gen("schema", *arguments).out)
        Draft7Validator.check_schema(schema)
        return Draft7Validator(schema)

    return make


def described(schema):
    if isinstance(schema, list):
        for item in schema:
            yield from described(item)
    elif isinstance(schema, dict):
        for key, value in schema.get("properties", {}).items():
            yield key, value.get("description")
        for keyword, value in schema.items():
            yield from described(list(value.values()) if keyword == "properties" else value)


def test_every_sound_file_fits_the_one_schema_and_that_of_its_kind(checker):
    checkers = {kind: checker(kind) for kind in ("pack", "position", "record")}
    anything = checker()
    assert len(FILES) > 30
    for path in FILES:
        data = load(path)
        kind = "record" if "setup" in data else "position" if "players" in data else "pack"
        assert anything.is_valid(data), path
        assert [k for k, each in checkers.items() if each.is_valid(data)] == [kind], path


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("cost: 13", 'cost: "13"'),
        ("cost: 13", "cost: 13.0"),
        ("diamonds", "♦"),
        ("diamonds", "Diamonds"),
        ("lat: -10", "lat: 10.5° S"),
        ("lat: -10", "lat: −10, pin: , label: "),
        ("Ash", "1812"),
        ("Ash", "No"),
        ("title: Ring", "title: Ring\nrules:\nmap: {wraps: yes}\ncolours: {any: '#c1440e'}"),
        ("game: barrakesh", "game: Barrakesh Express"),
    ],
)
def test_what_gen_accepts_an_editor_does_not_underline(checker, write, old, new):
    text = RING.replace(old, new)
    assert generator.validate(write(text)).valid
    assert list(checker().iter_errors(yaml.safe_load(text))) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("cost: 13", "cots: 13"),
        ("cost: 13", "cost: 0"),
        ("cost: 13", "cost: 1.5"),
        ("cost: 13", "cost: dear"),
        (", suit: diamonds", ""),
        ("diamonds", "cups"),
        ("lat: -10", "lat: -91"),
        ("[Ash, Birch]", "[Ash]"),
        ("format: 1", "format: 2"),
        ("game: barrakesh", "game: colonists"),
        ("game: barrakesh", "game: chess"),
    ],
)
def test_what_gen_refuses_an_editor_underlines(checker, write, old, new):
    text = RING.replace(old, new)
    assert not generator.validate(write(text)).valid
    assert not checker().is_valid(yaml.safe_load(text))


def test_a_misspelt_key_in_a_move_is_underlined(checker):
    record = load(EXAMPLES / "barrakesh" / "two-players.yaml")
    record["moves"][0]["turnup"] = []
    assert not checker().is_valid(record)


@pytest.mark.parametrize("game", ["barrakesh", "colonists"])
def test_every_key_is_explained_and_every_explanation_is_used(gen, game):
    notes = load(games_by_name()[game].key_notes)
    for part, kinds in (("pack", ["pack"]), ("play", ["position", "record"])):
        schemas = [gen("schema", k, "--content", game, "--json").json["schema"] for k in kinds]
        keys = list(described(schemas))
        assert [key for key, note in keys if not note] == []
        assert notes[part].keys() <= dict(keys).keys()


@pytest.mark.parametrize("game", ["barrakesh", "colonists"])
def test_new_points_every_file_at_a_schema_that_fits_it(gen, game):
    gen("new", "first", "--content", game)
    gen("new", "second", "--content", "first")
    paths = list(Path("second").glob("*.yaml"))
    assert len(paths) > 2
    for path in paths:
        (name,) = re.findall(
            r"^# yaml-language-server: \$schema=(.+)", path.read_text("utf-8"), re.M
        )
        assert Draft7Validator(json.loads((path.parent / name).read_bytes())).is_valid(load(path))


def test_a_schema_saved_in_the_folder_and_named_by_a_json_pack_is_passed_over(gen, write):
    write(gen("schema").out, "map/schema.json")
    write(json.dumps({"$schema": "./schema.json", **yaml.safe_load(RING)}), "map/pack.json")
    assert gen("validate", "map").status == 0
