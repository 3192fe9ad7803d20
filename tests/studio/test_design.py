"""The things, fields and changes of the Design view, on real packs and without a browser."""

import shutil
from copy import deepcopy
from random import Random

import pytest
from nicegui import background_tasks

import generator
from generator.games.barrakesh.rules.switches import Switches as MapRules
from generator.games.barrakesh.screens.design_edits import GOAL, ROUTE
from generator.games.colonists.rules.switches import Switches as DeckRules
from generator.packs.finding import locate
from generator.studio.design.editor import Editor
from generator.studio.design.settings_form import stray_settings
from generator.studio.workspace import Workspace
from generator.widgets.design_screen import folded
from generator.widgets.forms import value_at
from tests.support.designing import Designing
from tests.support.economies import sweep
from tests.support.maps import bundled_map, generated_map, region_map


@pytest.fixture
def copy_of(tmp_path):
    return lambda game: Designing(shutil.copytree(locate(game), tmp_path / game))


@pytest.mark.parametrize(("game", "rules"), [("barrakesh", MapRules), ("colonists", DeckRules)])
def test_every_rule_and_picture_has_a_field_and_every_field_a_word_of_help(copy_of, game, rules):
    studio = copy_of(game)
    root, screen = studio.design.root, studio.screen
    settings = [each for group in screen.pack_settings(root).values() for each in group]
    assert {s.path[1] for s in settings if s.path[0] == "rules"} == set(rules.model_fields)
    slots = studio.game.pack_format().art_slots_with_cover
    assert {s.path[1] for s in settings if s.path[0] == "art"} == set(slots.values())
    for thing in studio.design.things.values():
        settings += screen.settings_of(root, thing)
    assert [each.label for each in settings if not each.help] == []


def test_a_renamed_city_takes_its_routes_goals_and_picture_along(copy_of):
    studio = copy_of("barrakesh")
    (studio.edits.path / "b.svg").write_text('<svg viewBox="0 0 9 9"><circle r="4"/></svg>')
    studio.set("Barrakesh", "Picture", "b.svg")
    key, routes = studio.key("Barrakesh"), list(studio.design.in_list("routes"))
    studio.set("Barrakesh", "Name", "No")
    studio.edits.save()
    assert generator.validate(studio.edits.path).problems == ()
    assert (studio.key("No"), list(studio.design.in_list("routes"))) == (key, routes)
    assert dict(studio.design.root["art"]) == {"city no": "b.svg"}
    with pytest.raises(generator.InputError, match="another city has that name"):
        studio.set("No", "Name", "tarak")


def test_a_removed_city_says_what_went_with_it(copy_of):
    studio = copy_of("barrakesh")
    before = set(studio.design.things)
    change = studio.apply(studio.screen.removed(studio.design, studio.thing("Barrakesh")))
    assert "4 routes (Propontis - Barrakesh, " in change.said
    assert "1 goal (Barrakesh - Deuteronomy)" in change.said
    assert studio.errors == []
    assert set(studio.design.things) < before
    assert len(before) - len(studio.design.things) == 6


def test_new_routes_and_goals_start_with_sound_values(copy_of):
    studio = copy_of("barrakesh")
    picture, ends = studio.draw(), (studio.key("Tarak"), studio.key("Propontis"))
    for _ in range(2):
        studio.apply(picture.joined(studio.design, ROUTE, *ends))
    first, second = studio.design.root["routes"][-2:]
    assert first["cost"] == second["cost"]
    assert 12 < int(first["cost"]) <= 30
    assert first["suit"] != second["suit"]
    studio.apply(picture.joined(studio.design, GOAL, *ends))
    assert int(studio.design.root["goals"][-1]["points"]) == -(-int(first["cost"]) // 5)
    assert studio.errors == []
    for tool, words in (ROUTE, "a double already"), (GOAL, "a goal already"):
        with pytest.raises(generator.InputError, match=words):
            picture.joined(studio.design, tool, *ends[::-1])


def test_a_city_dropped_on_another_is_joined_to_it_and_stays(copy_of):
    studio = copy_of("barrakesh")
    picture, cities = studio.draw(), deepcopy(list(map(dict, studio.design.root["cities"])))
    onto = studio.spots()[studio.key("Propontis")].box.centre
    studio.apply(picture.moved(studio.design, studio.key("Tarak"), onto))
    assert studio.design.root["routes"][-1]["between"] == ["Tarak", "Propontis"]
    assert studio.design.root["cities"] == cities


def test_things_keep_their_ids_when_a_text_editor_adds_and_changes_others(write):
    path = write(pack := region_map())
    studio = Designing(path)
    before = {thing.name: key for key, thing in studio.design.in_list("cities").items()}
    pack["cities"][0]["pin"] = True
    pack["cities"].insert(0, pack["cities"][1] | {"name": "Added"})
    write(pack)
    studio.follow()
    after = {thing.name: key for key, thing in studio.design.in_list("cities").items()}
    assert after.pop("Added") not in before.values()
    assert after == before


BLOCK_STYLE = """\
format: 1
game: barrakesh
rules:
  trios: 0
cities:
  - name: Aa
    lat: 95
    lon: 0
  - name: Bb
    lat: 0
routes:
  - between: [Aa, Bbb]
    cost: 5
    suit: clubs
    colour: red
"""


def test_each_error_is_traced_to_its_value(write):
    studio = Designing(write(BLOCK_STYLE))
    errors = [each for each in studio.findings() if each.problem.severity == "error"]
    things = studio.design.things
    assert {(each.path, each.thing and things[each.thing].name) for each in errors} == {
        (("title",), None),
        (("goals",), None),
        (("rules", "trios"), None),
        (("cities", 0, "lat"), "Aa"),
        (("cities", 1, "lon"), "Bb"),
        (("routes", 0, "between", 1), "Aa - Bbb"),
        (("routes", 0, "colour"), "Aa - Bbb"),
    }
    words = [each.words(studio.screen.lists) for each in errors]
    assert "There are no goals yet." in words
    assert [each for each in words if "gen new" in each] == []


def test_an_element_is_renamed_and_removed_everywhere(copy_of):
    studio = copy_of("colonists")
    studio.set("red", "Colour", "#aa0000")
    element = studio.design.things[studio.design.ids["elements", 3]]
    name, colour, _ = studio.screen.settings_of(studio.design.root, element)
    studio.apply(studio.screen.changed(studio.design, colour, "#e2571e"))
    studio.apply(studio.screen.changed(studio.design, name, "wood"))
    studio.set("red", "Name", "Ruby")
    content = studio.edits.reading.pack.content
    assert content.towers["Ruby"].amounts == {"wood": 2, "air": 2}
    assert content.colours == {"ruby": "#aa0000", "wood": "#e2571e"}
    element = studio.design.things[studio.design.ids["elements", 3]]
    change = studio.apply(studio.screen.removed(studio.design, element))
    assert change.said == "Removed wood, with 9 kinds of card and its part in the cost of 4 towers."
    content = studio.edits.reading.pack.content
    assert (len(content.cards), content.towers["Ruby"].amounts) == (11, {"air": 2})


def test_cards_towers_and_elements_are_added_without_an_error(copy_of):
    studio = copy_of("colonists")
    cards, towers, elements, _ = studio.screen.lists
    with pytest.raises(generator.InputError, match="every kind of card"):
        studio.screen.added(studio.design, cards)
    for things in (elements, cards, towers):
        change = studio.apply(studio.screen.added(studio.design, things))
        assert folded(change.select) in studio.design.ids
        assert studio.errors == []
    studio.set("new element", "Second element", "air")
    assert studio.edits.reading.pack.content.cards[-1].shows == ("air", "new element")


def test_a_card_is_made_wild_and_no_element_takes_that_name(copy_of):
    studio = copy_of("colonists")
    studio.set("air/earth", "Second element", "wild")
    content = studio.edits.reading.pack.content
    assert [(kind.name, kind.wild) for kind in content.cards if kind.wild] == [("air/wild", 2)]
    *_, element = studio.design.in_list("elements").values()
    name = studio.screen.settings_of(studio.design.root, element)[0]
    with pytest.raises(generator.InputError, match="wild cards have that name"):
        studio.screen.changed(studio.design, name, "Wild")


JUNK = [
    None,
    "",
    "x",
    "0",
    "-5",
    "1e999",
    400,
    True,
    [],
    [1],
    ["a", "a"],
    {},
    {"a": 1},
    "\U00010000",
]


def spoiled(value, chance):
    """Replace or remove one value, at any depth."""
    if not isinstance(value, dict | list) or not value or chance.random() < 0.12:
        return chance.choice(JUNK)
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if chance.random() < 0.15:
        del value[key]
    else:
        value[key] = spoiled(value[key], chance)
    return value


def deck():
    return {
        "format": 1,
        "game": "colonists",
        "title": "T",
        "elements": ["fish", "wood"],
        "cards": [{"shows": ["fish"], "count": 9}, {"shows": ["fish", "wood"], "count": 9}],
        "buildings": {
            "dome": {"any": 2, "max_cards": 2},
            "territory": {"any": 4, "max_cards": 4},
            "towers": {"red": {"fish": 2}, "blue": {"fish": 1, "wood": 2}},
        },
    }


@pytest.fixture
def editor_of(write, tmp_path, monkeypatch):
    """Open a pack as a page does, but draw nothing."""
    monkeypatch.setattr(background_tasks, "create", lambda work: work.close())
    return lambda pack: Editor(Workspace(write(pack), tmp_path, tmp_path / "kept", False))


@pytest.mark.parametrize(
    ("make", "path"),
    [
        (region_map, ("cities",)),
        (region_map, ("routes", 0, "between")),
        (region_map, ("cities", 0, "down")),
        (deck, ("cards", 0, "shows")),
        (deck, ("buildings", "dome")),
        (deck, ("game",)),
    ],
)
def test_a_faulty_value_with_no_field_is_refused_again_or_cleared(editor_of, make, path):
    pack = make()
    value_at(pack, *path[:-1])[path[-1]] = "junk"
    editor = editor_of(pack)
    (setting,) = (s for s in stray_settings(editor, editor.state.findings, []) if s.path == path)
    with pytest.raises(generator.InputError, match="more junk"):
        editor.set_value(setting, "more junk")
    editor.set_value(setting, "")
    assert value_at(editor.edits.root, *path) is None


def test_a_misspelt_game_is_mended_in_its_field(editor_of):
    editor = editor_of(region_map() | {"game": "barakesh"})
    (setting,) = stray_settings(editor, editor.state.findings, [])
    editor.set_value(setting, "barrakesh")
    assert editor.edits.reading.pack


def test_a_background_is_taken_out_with_its_corners(write):
    pack = region_map()
    pack["map"]["background"] = {"file": "land.png", "corners": [[60, -10], [40, 10]]}
    studio = Designing(write(pack))
    studio.set(None, "Background", "")
    assert (dict(studio.design.root["map"]), studio.errors) == ({"wraps": "false"}, [])


def test_an_entry_that_has_no_keys_is_named_by_its_number(write):
    studio = Designing(write(region_map() | {"cities": ["Alder"]}))
    with pytest.raises(generator.InputError, match="entry 1 does not hold keys"):
        studio.set("(no name)", "Latitude", "5")


@pytest.mark.parametrize("seed", sweep(range(24), quick=8))
def test_a_pack_with_any_errors_is_drawn_and_each_thing_has_its_form(write, seed):
    chance = Random(seed)
    pack = [region_map, lambda: generated_map(seed, 6), deck][seed % 3]()
    for _ in range(chance.randint(1, 6)):
        key = chance.choice([key for key in pack if key not in ("game", "format")])
        pack[key] = spoiled(deepcopy(pack[key]), chance)
    studio = Designing(write(pack))
    assert studio.draw().page.shapes
    assert {key.partition("/")[0] for key in studio.spots()} <= studio.design.things.keys()
    for thing in studio.design.things.values():
        assert studio.screen.settings_of(studio.design.root, thing)
        assert studio.screen.removed(studio.design, thing).said


@pytest.mark.long
def test_a_name_that_no_font_has_does_not_stop_the_picture(write):
    pack = bundled_map()
    pack["cities"].append({"name": "\U00010000 Town", "lat": 80, "lon": 20})
    studio = Designing(write(pack))
    studio.draw()
    assert studio.key("\U00010000 Town") in studio.spots()


def test_two_switches_that_must_agree_are_changed_one_after_the_other(editor_of):
    editor = editor_of(bundled_map())

    def type_in(label, text):
        settings = editor.screen.pack_settings(editor.state.design.root)["Rules"]
        editor.set_value(next(each for each in settings if each.label == label), text)
        return [each.rule for each in editor.edits.reading.problems if each.severity == "error"]

    assert type_in("Goals kept", "4") == ["rules.goals-kept"]
    assert type_in("Goals dealt", "4") == []
    with pytest.raises(generator.InputError, match="whole number"):
        type_in("Goals kept", "many")
