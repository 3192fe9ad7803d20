"""Reading a pack's folder of files as one document."""

import pytest

import generator
from tests.support.examples import RING, ring, rules_of

HEAD, CITIES, REST = RING.partition("cities:")


def test_a_folder_is_read_as_one_pack_and_passes_over_positions(write):
    write(HEAD, "map/game.yaml")
    write("game: barrakesh\nplayers: []", "map/tuesday.yaml")
    assert generator.validate(write(CITIES + REST, "map/Rest.YML").parent).valid


def test_a_key_in_two_files_names_both(write):
    write(RING, "map/a.yaml")
    result = generator.validate(write("\ntitle: Other", "map/b.yaml").parent)
    (problem,) = [p for p in result.problems if p.severity == "error"]
    assert (problem.rule, problem.file[-6:], problem.line) == ("key.repeated", "b.yaml", 2)
    assert "a.yaml:3" in problem.message


def test_a_broken_file_does_not_hide_the_faults_of_others_or_add_false_ones(write):
    first, _, goals = RING.replace("cost: 13", "cost: 0").partition("goals:")
    write(first, "map/game.yaml")
    result = generator.validate(write(f"goals: [{goals}", "map/goals.yaml").parent)
    assert rules_of(result) == ["value.range", "yaml.syntax"]


def test_a_file_over_the_limit(write):
    (problem,) = generator.validate(write(RING + "#" * 10 * 2**20)).problems
    assert "limit of 10 MB" in problem.message


@pytest.mark.parametrize(("key", "limit"), [("cities", 500), ("routes", 2000), ("goals", 5000)])
def test_lists_over_their_limit(write, key, limit):
    (problem,) = generator.validate(write(ring(**{key: [0] * (limit + 1)}))).problems
    assert f"limit of {limit:,} {key}" in problem.message


def test_a_pack_cannot_reach_outside_its_folder(write):
    elsewhere = write("title: x", "elsewhere.yaml")
    pack = write(ring(font="../elsewhere.yaml"), "map/pack.yaml")
    (pack.parent / "link.yaml").symlink_to(elsewhere)
    assert rules_of(generator.validate(pack.parent)) == ["file.outside"] * 2


def test_records_in_a_folder_are_passed_over_however_long(write):
    write(generator.Match.deal(["Red", "Blue"]).record(), "map/saved.yaml")
    write("players: []\nmoves: [" + "0, " * 50_001 + "]", "map/endless.yaml")
    assert generator.validate(generator.load_pack(write(RING, "map/game.yaml").parent)).valid
