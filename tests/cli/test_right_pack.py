"""A verdict is by the pack that the game was played with, or there is none."""

import shutil
from pathlib import Path

import pytest
import yaml

import generator
from generator.packs.identity import fingerprint_of
from tests.support.editing import retype
from tests.support.examples import load, ring, rules_of
from tests.support.maps import mars_copy
from tests.support.scripted import stream

# On Mars, Blue wins this with 12.
FLIP = """\
game: barrakesh
players:
  - name: Red
    routes: [Helium - Eridania, Eridania - Electris, Electris - Thyle]
    goals: [Helium - Thyle]
  - name: Blue
    routes: [Varnal - Tempe, Tempe - Deuteronomy 16H]
    goals: [Varnal - Deuteronomy]
"""
BY_MARS, BY_THE_MAP = (["Blue"], [8, 12]), (["Red"], [10, 9])


@pytest.fixture
def own_map(gen):
    """Make the pack "map": Mars, with two goals worth otherwise."""
    mars_copy("map")
    retype(Path("map/goals.yaml"), "[Helium, Thyle], points: 4", "[Helium, Thyle], points: 6")
    retype(
        Path("map/goals.yaml"),
        "[Varnal, Deuteronomy], points: 6",
        "[Varnal, Deuteronomy], points: 3",
    )
    return fingerprint_of(generator.load_pack("map"))


@pytest.fixture
def outcome(gen):
    """Score a file, and give the winners and the scores or else the error's rule."""

    def score(*arguments, **more):
        run = gen("score", *arguments, "--json", **more)
        if not run.json["players"]:
            assert (run.status, run.json["winners"], run.json["pack"]) == (1, [], None)
            return run.json["problems"][0]["rule"]
        return run.json["winners"], [player["score"] for player in run.json["players"]]

    return score


@pytest.mark.parametrize("file", ["map/flip.yaml", "map/games/flip.yaml", "map/a/b/flip.json"])
def test_a_game_is_judged_by_the_pack_that_it_lies_in(gen, write, own_map, outcome, file):
    write(FLIP, file)
    assert outcome(file) == outcome(file, "--content", "map") == BY_THE_MAP
    assert generator.score(Path(file).absolute()).winners == ("Red",)
    said = {"title": "Barrakesh Express", "path": "map", "fingerprint": own_map}
    assert gen("score", file, "--json").json["pack"] == said
    assert gen("score", file).out.startswith(
        f"Judged by Barrakesh Express (map, fingerprint {own_map}).\n"
    )


def test_another_pack_gives_a_verdict_only_to_one_who_insists(gen, write, own_map, outcome):
    write(FLIP, "map/games/flip.yaml")
    assert outcome("map/games/flip.yaml", "--content", "barrakesh") == "pack.mismatch"
    assert outcome("map/games/flip.yaml", "--content", "barrakesh", "--force") == BY_MARS
    forced = generator.score("map/games/flip.yaml", "barrakesh", force=True)
    assert (forced.legal, rules_of(forced, "warning")) == (True, ["pack.mismatch"])
    shutil.copytree("map", "the same")
    assert outcome("map/games/flip.yaml", "--content", "the same") == BY_THE_MAP


def test_a_file_that_names_no_pack_and_lies_in_none_opens_with_any(write, own_map, outcome):
    write(FLIP, "flip.yaml")
    assert (outcome("flip.yaml"), outcome("flip.yaml", "--content", "map")) == (BY_MARS, BY_THE_MAP)


@pytest.mark.parametrize(
    ("file", "name", "result"),
    [
        ("flip.yaml", "map", BY_THE_MAP),
        ("games/flip.yaml", "../map", BY_THE_MAP),
        ("games/flip.yaml", "..\\map\\", BY_THE_MAP),
        ("games/friday/flip.yaml", "map", BY_THE_MAP),
        ("map/flip.yaml", "Barrakesh", BY_MARS),
        ("flip.yaml", "lost", "pack.missing"),
        ("map/flip.yaml", "lost", "pack.missing"),
        ("flip.yaml", "x" * 5000, "pack.missing"),
        ("flip.yaml", "a\0b", "value.character"),
    ],
)
def test_the_pack_that_a_file_names_comes_first(write, own_map, outcome, file, name, result):
    write(yaml.safe_load(FLIP) | {"pack": name}, file)
    assert outcome(file) == result


def test_a_named_pack_is_not_overruled_in_silence(write, own_map, outcome):
    write(FLIP + "pack: map\n", "flip.yaml")
    assert outcome("flip.yaml", "--content", "barrakesh") == "pack.mismatch"
    assert outcome("flip.yaml", "--content", "./map/") == BY_THE_MAP
    text = (FLIP + "pack: map\n").encode()
    assert outcome("-", stdin=text) == outcome("-", "--content", "map", stdin=text) == BY_THE_MAP
    assert outcome("-", "--content", "barrakesh", stdin=text) == "pack.mismatch"


def test_a_fingerprint_follows_a_pack_that_moves_and_notices_an_edit(write, own_map, outcome):
    for file in ("flip.yaml", "map/flip.yaml"):
        write(FLIP + f"pack: map\nfingerprint: {own_map}\n", file)
    Path("map").rename("new name")
    assert outcome("new name/flip.yaml") == BY_THE_MAP
    assert outcome("flip.yaml") == "pack.missing"
    assert outcome("flip.yaml", "--content", "new name") == BY_THE_MAP
    mars_copy("map")
    assert outcome("flip.yaml") == outcome("flip.yaml", "--content", "map") == "pack.changed"
    assert outcome("flip.yaml", "--force") == BY_MARS


@pytest.mark.parametrize("head", ["game.yaml", "pack.yml", "my notes.yaml"])
def test_a_pack_is_found_however_its_files_are_named_or_saved(write, own_map, outcome, head):
    text = Path("map/game.yaml").read_text("utf-8")
    Path("map/game.yaml").unlink()
    write(text.encode("utf-16"), f"map/{head}")
    assert outcome(write(FLIP, "map/games/flip.yaml")) == BY_THE_MAP


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("game: barrakesh", "game: barakesh"),
        ("title:", "title: ["),
        ("format: 1", ""),
        ("game: barrakesh", ""),
    ],
)
def test_a_faulty_pack_is_not_passed_over_for_the_bundled_one(gen, write, own_map, old, new):
    retype(Path("map/game.yaml"), old, new)
    report = gen("score", write(FLIP, "map/games/flip.yaml"), "--json").json
    assert (report["players"], Path(report["problems"][0]["file"]).parent) == ([], Path("map"))


def test_a_pack_of_the_other_game_has_no_say(gen, write, outcome):
    gen("new", "settlers", "--content", "colonists")
    assert outcome(write(FLIP, "settlers/flip.yaml")) == BY_MARS


def test_a_pack_in_one_file_judges_what_lies_beside_it(write, own_map, outcome):
    whole = {key: value for file in Path("map").iterdir() for key, value in load(file).items()}
    write(whole, "table/mine.yaml"), write(FLIP, "table/flip.yaml")
    assert outcome("table/flip.yaml") == outcome(write(FLIP, "table/games/a.yaml")) == BY_THE_MAP
    assert outcome("table/flip.yaml", "--content", "barrakesh") == BY_MARS
    write(ring(), "table/ring.yaml")
    assert outcome("table/flip.yaml") == "pack.ambiguous"
    assert outcome(write(FLIP + "pack: mine.yaml\n", "table/flip.yaml")) == BY_THE_MAP


def test_commands_run_in_a_packs_folder_use_that_pack(gen, own_map, monkeypatch, outcome):
    monkeypatch.chdir("map")
    assert gen("validate", "--json").json["goals"][0]["points"] == 6
    assert gen("pay", "QD", "6D", "--json").json["pack"]["fingerprint"] == own_map
    assert outcome("-", stdin=FLIP.encode()) == BY_THE_MAP


@pytest.mark.parametrize("game", ["barrakesh", "colonists"])
def test_every_file_that_is_written_names_its_pack(gen, monkeypatch, tmp_path, game):
    gen("new", "packs/my map", "--content", game)
    pack = generator.load_pack("packs/my map")
    gen("playtest", pack.path, "--games", 1, "--save", 1, "--out", "far/away", "--json")
    gen("score", "--template", "far/position.yaml", "--content", pack.path)
    gen("score", "--template", "packs/my map/games/position.yaml")
    Path("dealt.yaml").write_text(generator.Match.deal(["red", "blue"], pack).record(), "utf-8")
    written = {
        "far/away/game-1.yaml": ("check", "../../packs/my map"),
        "far/position.yaml": ("score", "../packs/my map"),
        "packs/my map/games/position.yaml": ("score", "my map"),
        "dealt.yaml": ("moves", "packs/my map"),
    }
    monkeypatch.chdir(tmp_path.parent)
    for name, (command, reference) in written.items():
        keys = load(file := tmp_path / name)
        assert (keys["pack"], keys["fingerprint"]) == (reference, fingerprint_of(pack))
        assert Path(gen(command, file, "--json").json["pack"]["path"]).samefile(
            tmp_path / pack.path
        )


def test_a_record_that_may_go_anywhere_tells_nothing_of_the_folders_above(gen, monkeypatch):
    pack = generator.load_pack(mars_copy(Path("private/map").absolute()))
    monkeypatch.chdir(Path("elsewhere").mkdir() or "elsewhere")
    assert yaml.safe_load(generator.Match.deal(["A", "B"], pack).record())["pack"] == "map"


def test_a_match_goes_on_only_by_its_own_pack(own_map):
    record = generator.Match.deal(["Red", "Blue"], "map").record()
    assert generator.Match.resume(stream(record)).ruling().pack["fingerprint"] == own_map
    with pytest.raises(generator.InputError, match=r"pack\.mismatch"):
        generator.Match.resume(stream(record), "barrakesh")
    assert generator.Match.resume(stream(record), "barrakesh", force=True).turn == "Red"


@pytest.mark.long
def test_records_of_another_version_are_left_out_though_they_are_legal(gen):
    mars_copy("map")
    gen("playtest", "map", "--games", 1, "--save", 1, "--out", "old", "--json")
    retype(Path("map/goals.yaml"), "[Helium, Thyle], points: 4", "[Helium, Thyle], points: 5")
    gen("playtest", "map", "--games", 3, "--save", 2, "--save", 3, "--out", "games", "--json")
    gen("playtest", "--games", 1, "--seed", 9, "--save", 1, "--out", "mars", "--json")
    shutil.copy("old/game-1.yaml", "games/old.yaml"), shutil.copy("mars/game-1.yaml", "games")
    for named in (["map"], []):
        report = gen("playtest", *named, "--records", "games", "--json").json
        left_out = {Path(each["file"]).name: each["rule"] for each in report["left_out"]}
        assert (report["games"], report["pack"]["path"]) == (2, "map")
        assert (left_out["old.yaml"], left_out["game-1.yaml"]) == ("pack.changed", "pack.mismatch")


def test_a_link_leads_to_the_pack_that_its_file_lies_in(write, own_map, outcome):
    write(FLIP, "map/games/flip.yaml")
    Path("games").symlink_to("map/games"), Path("latest.yaml").symlink_to("map/games/flip.yaml")
    assert outcome("games/flip.yaml") == outcome("latest.yaml") == BY_THE_MAP


def test_a_file_of_no_pack_is_judged_by_the_one_that_we_are_in(
    write, own_map, outcome, monkeypatch
):
    write(FLIP, "flip.yaml")
    monkeypatch.chdir("map")
    assert outcome("../flip.yaml") == BY_THE_MAP


def test_the_first_editions_template_names_its_pack_in_a_comment(write, own_map, outcome):
    write(f'# Then run: gen score FILE --content "map"\r\n{FLIP}', "flip.yaml")
    assert outcome("flip.yaml") == BY_THE_MAP
    Path("map").rename("moved")
    assert outcome("flip.yaml") == "pack.missing"
    assert outcome("flip.yaml", "--content", "moved") == BY_THE_MAP


def test_a_pack_that_is_named_after_its_game_is_not_the_bundled_one(gen, write, own_map, outcome):
    Path("map").rename("barrakesh")
    gen("score", "--template", "template.yaml", "--content", "./barrakesh")
    write(f"{FLIP}pack: {load(Path('template.yaml'))['pack']}\n", "flip.yaml")
    assert outcome("flip.yaml") == outcome("flip.yaml", "--content", "./barrakesh") == BY_THE_MAP


@pytest.mark.parametrize(
    "text", ["format: 1\ngame: barrakesh\n", f"format: 1\n# title: x\n{FLIP}["]
)
def test_a_game_that_is_half_typed_is_not_taken_for_a_pack(write, outcome, text):
    write(text, "saturday.yaml")
    assert outcome(write(FLIP, "friday.yaml")) == BY_MARS


def test_a_schema_or_a_list_of_other_games_is_not_taken_for_a_pack(gen, write, outcome):
    write(gen("schema").out, "any.json")
    write(
        {"shelf": [{"format": "box"}, {"a": 1, "game": "Go", "title": "Go", "format": 1}]},
        "shelf.yaml",
    )
    assert outcome(write(FLIP, "friday.yaml")) == BY_MARS


def test_a_position_that_breaks_a_rule_names_no_winner(gen, write):
    twice = FLIP.replace("[Varnal - Tempe,", "[Varnal - Tempe, Electris - Thyle,")
    run = gen("score", write(twice, "twice.yaml"), "--json")
    assert (run.json["provisional"], run.json["winners"]) == (True, [])
    assert " wins" not in gen("score", "twice.yaml").out
