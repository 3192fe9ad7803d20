"""A diff names every edit in the game's terms, and nothing that is only written otherwise."""

from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

import generator
from generator.packs.identity import fingerprint_of
from tests.support.art import svg
from tests.support.economies import sweep
from tests.support.examples import ROOT, ring
from tests.support.versions import bundled_values, renamed

DOUBLE = ("Ash", "Birch", 8, "clubs")
DECK = {"name": "Events", "cards": [{"title": "Storm", "text": "Wait"}, {"text": "Go", "count": 2}]}
LAYOUT = {"boxes": {"all": {"x": 2, "y": 2, "width": 40, "height": 20, "text": "text"}}}


@pytest.fixture
def between(write):
    """Compare two packs, each given as its values and any other files by their names."""

    def compare(old, new, old_files=None, new_files=None):
        for name, values, files in (("old", old, old_files), ("new", new, new_files)):
            for file, content in {"pack.yaml": values, **(files or {})}.items():
                folder = write(content, f"{name}/{file}").parents[len(Path(file).parts) - 1]
        return generator.diff(folder, folder.with_name("old"))

    return compare


def told(diff):
    return [*map(str, diff.changes)]


def test_how_a_map_is_written_is_no_change(between):
    old, new = ring(DOUBLE), ring(DOUBLE, theme="Atlas", language="EN", rules={"trios": 5})
    old["routes"][1] |= {"along": 0.3, "bend": 0.2}
    new["cities"][3]["lon"] = "80W"
    new["cities"].reverse()
    new["goals"].reverse()
    del new["routes"]
    table = (
        "from,to,cost,suit,along,bend\nbirch,ASH,8,C,,\nAsh,Dogwood,15,♣,,\nCedar,Dogwood,14,H,,\n"
        "Cedar,Birch,21,spades,0.7,-0.2\nAsh,Birch,13,D,,\n"
    )
    assert told(between(old, new, None, {"routes.csv": table})) == []


def test_how_a_deck_is_written_is_no_change(between):
    old, new = bundled_values("colonists"), bundled_values("colonists")
    old["cards"][0]["text"] = "Breathe"
    new["cards"][:1] = [{"shows": ["AIR"], "count": 1, "text": "Breathe"} for _ in range(2)]
    new["cards"].reverse()
    new["cards"][0]["shows"].reverse()
    assert told(between(old, new)) == []


def test_a_renamed_thing_is_one_change(between):
    picture = {"a.svg": svg('<circle r="9"/>')}
    old = ring(art={"Birch": "a.svg"})
    new = renamed(old, "Birch", "Beech")
    assert told(between(old, new, picture, picture)) == ["city Beech: renamed from Birch"]
    new["cities"][1]["lat"] = 20
    assert [each.how for each in between(old, new).changes] == ["renamed", "changed"]


def test_every_element_may_be_renamed_at_once(between):
    old = new = bundled_values("colonists") | {"colours": {"air": "#123456"}}
    names = dict(zip(old["elements"], ["wood", "wool", "ore", "clay", "corn"], strict=True))
    for was, now in (*names.items(), ("red", "pink")):
        new = renamed(new, was, now)
    diff = between(old, new)
    assert {each.before: each.after for each in diff.changes} == names | {"red": "pink"}
    assert (len(diff.changes), diff.consequences) == (6, ())


def test_the_halves_of_a_double_are_matched_by_what_they_share(between):
    old, new = ring(DOUBLE), ring(DOUBLE)
    new["routes"].reverse()
    new["routes"][0]["cost"] = 13
    (change,) = between(old, new).changes
    assert str(change) == "square Ash - Birch (clubs): cost: 8 → 13"
    assert (change.old_path, change.path, change.involves) == (
        ("routes", 4),
        ("routes", 0),
        ("Ash", "Birch"),
    )
    del new["routes"][-1]
    new["routes"][0]["cost"] = 8
    assert told(between(old, new)) == ["square Ash - Birch: removed: 13 in diamonds"]


def test_a_route_that_goes_round_the_other_way_has_changed(between):
    moved, turned = ring(), ring()
    moved["cities"][0]["lon"] = 350
    assert [each.aspect for each in between(ring(), moved).changes] == ["place"]
    turned["routes"][0]["heading"] = "west"
    diff = between(ring(), turned)
    assert told(diff) == ["square Ash - Birch: heading: 90° east → 270° west"]
    assert [*map(str, diff.consequences)] == ["No loop goes round the planet any more."]


def test_what_follows_for_a_map(between):
    new = ring()
    new["routes"][0]["cost"] = 45
    found = {each.name: each for each in between(ring(), new).consequences}
    assert {name: (each.before, each.after) for name, each in found.items()} == {
        "Ash - Birch": (3, 9),
        "Birch - Dogwood": (6, 8),
        "the way round the planet": (14, 20),
        "all squares": (14, 20),
    }
    assert "too low" in found["Ash - Birch"].text
    assert "about right" in found["Birch - Dogwood"].text
    old, new = bundled_values("barrakesh"), bundled_values("barrakesh")
    del new["goals"][10:]
    assert [*map(str, between(old, new).consequences)] == ["Up to 3 can play, where 4 could."]


def test_what_follows_for_a_deck(between):
    old, new = bundled_values("colonists"), bundled_values("colonists")
    new["cards"][0]["count"] = 6
    new["buildings"]["towers"]["red"]["fire"] = 6
    assert [each[:4] for each in between(old, new).consequences] == [
        ("supply", "air", 32, 48),
        ("demand", "fire", 8, 12),
        ("fewest cards", "red tower", 1, 2),
        ("deck", "cards in the deck", 40, 44),
        ("hand limit", "4 players", 10, 11),
    ]


def test_a_picture_is_known_by_what_it_shows(between):
    old, new = ring(art={"emblem": "a.svg"}), ring(art={"emblem": "b.svg"})
    old["goals"][0]["art"], new["goals"][0]["art"] = "a.svg", "b.svg"
    small, large = svg('<circle r="9"/>'), svg('<circle r="19"/>')
    assert told(between(old, new, {"a.svg": small}, {"b.svg": small})) == []
    assert told(between(old, old, {}, {"a.svg": large})) == [
        "goal Ash - Birch: art: a.svg → a.svg (altered)",
        "art emblem: a.svg → a.svg (altered)",
    ]


def test_own_decks_are_compared_card_by_card(between):
    old = ring(decks=[DECK])
    new = deepcopy(old)
    new["decks"][0] |= {"name": "News", "colour": "#112233"}
    new["decks"][0]["cards"].reverse()
    new["decks"][0]["cards"][0]["count"] = 3
    new["decks"][0]["cards"][1]["title"] = "Gale"
    new["decks"][0]["cards"].append({"title": "Sun"})
    assert told(between(old, new)) == [
        "deck News: renamed from Events",
        "deck News: colour: none → #112233",
        "own card News 1 (News): count: 2 → 3",
        "own card Gale (News): title: Storm → Gale",
        "own card Sun (News): added: 1 card",
    ]


def test_a_deck_that_changes_its_place_changes_colour_unless_it_has_its_own(between):
    other = {"name": "Luck", "cards": [{"title": "Boon"}], "colour": "#123456"}
    (change,) = between(ring(decks=[DECK, other]), ring(decks=[other, DECK])).changes
    assert (change.name, change.aspect) == ("Events", "colour by its place in the list")


@pytest.mark.parametrize("broken", [{"cards": "gone.csv"}, {"layout": "crad"}, {"stok": "tile"}])
def test_a_deck_that_cannot_be_read_is_an_error_and_not_a_removal(between, broken):
    with pytest.raises(generator.InputError, match=r"gone\.csv|crad|stok"):
        between(ring(decks=[DECK]), ring(decks=[DECK | broken]))


def test_templates_are_compared_by_their_values_and_lines(between):
    booklet = (ROOT / "templates/rules/barrakesh.md").read_text("utf-8")
    values = ring(
        theme="own", decks=[{"name": "A", "cards": [{"text": "x"}], "layout": "own/a.yaml"}]
    )
    theme, rules = "templates/themes/own.yaml", "templates/rules/barrakesh.md"
    old = {theme: 'colours: {ink: "#111111"}', "own/a.yaml": LAYOUT}
    same = old | {theme: '# Mine\ncolours:\n  ink: "#111111"', rules: booklet.replace("\n", "\r\n")}
    assert told(between(values, values, old, same)) == []
    new = {
        theme: 'colours: {ink: "#222222"}',
        rules: booklet + "No singing.\n",
        "own/a.yaml": {"boxes": {"all": LAYOUT["boxes"]["all"] | {"x": 3}}},
    }
    assert told(between(values, values, old, new)) == [
        "layout A: box all x: 2 → 3",
        "template own.yaml: colours ink: #111111 → #222222",
        f"booklet: line {booklet.count(chr(10)) + 1}: none → No singing.",
    ]


def edits_of_a_map(values, chance):
    """List edits, each with the kind and a part of the name that a diff must give."""
    city, route, goal = (chance.choice(values[key]) for key in ("cities", "routes", "goals"))
    ends = chance.sample([each["name"] for each in values["cities"]], 2)
    square, slip = (" - ".join(each["between"]) for each in (route, goal))
    edits = [
        ("square", square, lambda: route.update(cost=route["cost"] + 1)),
        ("square", square, lambda: route.update(suit="any" if route["suit"] != "any" else "clubs")),
        ("square", square, lambda: route.update(bend=0.33)),
        ("square", square, lambda: values["routes"].remove(route)),
        (
            "square",
            ends[0],
            lambda: values["routes"].append({"between": ends, "cost": 9, "suit": "C"}),
        ),
        ("goal", slip, lambda: goal.update(points=goal["points"] + 1)),
        ("goal", slip, lambda: goal.update(text="Hurry")),
        ("goal", goal["between"][0], goal["between"].reverse),
        ("goal", slip, lambda: values["goals"].remove(goal)),
        ("goal", ends[0], lambda: values["goals"].append({"between": ends, "points": 9})),
        (
            "city",
            city["name"],
            lambda: city.update(lon=(city["lon"] + chance.randint(1, 359)) % 360),
        ),
        ("city", city["name"], lambda: city.update(label="south")),
        ("city", "Newtown", lambda: values.update(renamed(values, city["name"], "Newtown"))),
        ("city", "Far", lambda: values["cities"].append({"name": "Far", "lat": 1, "lon": 2})),
        ("rule", "face up", lambda: values["rules"].update(face_up=4)),
        ("rule", "planet", lambda: values["map"].update(wraps=False)),
        ("map", "", lambda: values["map"].update(name="Barsoom")),
        ("terrain", "crater", lambda: values["terrain"][0].update(size=9)),
        ("terrain", "", values["terrain"].reverse),
        ("colour", "clubs", lambda: values.update(colours={"clubs": "#004400"})),
    ]
    return [*edits, *edits_of_any_pack(values)]


def edits_of_a_deck(values, chance):
    towers, card = values["buildings"]["towers"], chance.choice(values["cards"])
    colour, element = chance.choice([*towers]), chance.choice(values["elements"])
    edits = [
        ("card", card["shows"][0], lambda: card.update(count=card["count"] + 1)),
        ("card", card["shows"][0], lambda: card.update(text="Use it")),
        ("card", card["shows"][0], lambda: values["cards"].remove(card)),
        ("tower", colour, lambda: towers[colour].update({element: 3})),
        ("tower", colour, lambda: towers.pop(colour)),
        ("tower", "", lambda: towers.update(red=towers.pop("red"))),
        ("tower", "grey", lambda: towers.update(grey={element: 4})),
        ("tower", "pink", lambda: values.update(renamed(values, colour, "pink"))),
        ("element", "void", lambda: values.update(renamed(values, element, "void"))),
        ("element", "", values["elements"].reverse),
        ("element", "ice", lambda: values["elements"].append("ice")),
        ("building", "dome", lambda: values["buildings"]["dome"].update(max_cards=3)),
        ("building", "territory", lambda: values["buildings"]["territory"].update(any=5)),
        ("rule", "grid", lambda: values["rules"].update(grid="brick")),
    ]
    return [*edits, *edits_of_any_pack(values)]


def edits_of_any_pack(values):
    looks = {"title": "T", "author": "A", "dedication": "D", "language": "de", "theme": "night"}
    return [
        *((key, "", lambda key=key: values.update({key: looks[key]})) for key in looks),
        ("word", "story", lambda: values.update(words={"story": "Once."})),
        ("deck", "Events", lambda: values.update(decks=[DECK])),
    ]


@pytest.mark.parametrize("seed", sweep(range(12)))
@pytest.mark.parametrize(
    ("game", "edits"), [("barrakesh", edits_of_a_map), ("colonists", edits_of_a_deck)]
)
def test_every_edit_is_named_and_nothing_else(write, game, edits, seed):
    values, chance, tried = bundled_values(game), Random(seed), 0
    if game == "barrakesh":
        values["terrain"] = [{"kind": k, "at": [0, 0], "size": 5} for k in ("crater", "volcano")]
    old = generator.load_pack(write(values, "old.yaml"))
    for number in range(len(edits(values, chance))):
        kind, name, edit = edits(edited := deepcopy(values), chance)[number]
        edit()
        for key in ("cities", "routes", "goals", "cards"):
            chance.shuffle(edited.get(key, []))
        try:
            new = generator.load_pack(write(edited, "new.yaml"))
        except generator.InputError:
            continue
        tried, changes = tried + 1, generator.diff(new, old).changes
        # A city that is moved far may turn its routes round.
        own = [each for each in changes if each.aspect != "heading"]
        assert [(each.kind, name in each.name) for each in own] == [(kind, True)]
        assert len(generator.diff(old, new).changes) == len(changes)
        if fingerprint_of(old) != fingerprint_of(new):
            assert any(each.affects_play or each.how == "renamed" for each in changes)
    assert tried > 18


@pytest.mark.long
def test_the_command_takes_the_latest_edition_or_the_one_named(gen, write, monkeypatch):
    values = bundled_values("colonists")
    write(values, "deck/pack.yaml")
    assert gen("diff", "deck", "--json").json["problems"][0]["rule"] == "edition.none"
    for target, name in ((13, "1"), (12, "2"), (11, None)):
        write(values | {"rules": {"target": target}}, "deck/pack.yaml")
        if name:
            generator.keep_edition("deck", name)
            assert gen("diff", "deck").out == f'Nothing has changed since "{name}".\n'
    assert "target  12 → 11" in gen("diff", "deck").out
    assert gen("diff", "deck", "1").out == gen("diff", "deck", "--since", "1").out
    assert gen("diff", "deck", "1", "--since", "2").status == 2
    monkeypatch.chdir("deck")
    report = gen("diff", "1", "--json").json
    assert (report["since"]["label"], report["pack"]["label"]) == ("1", "draft")
    assert [(c["path"], c["before"]) for c in report["changes"]] == [(["rules", "target"], "13")]


def leaves(values, path=()):
    pairs = values.items() if isinstance(values, dict) else enumerate(values)
    for key, value in pairs:
        is_leaf = not isinstance(value, dict | list)
        yield from [(values, key, (*path, key))] if is_leaf else leaves(value, (*path, key))


@pytest.mark.long
def test_no_value_of_a_pack_can_change_unreported(write):
    values = ring(author="A", dedication="D", words={"story": "S", "de": {"story": "G"}})
    values["rules"] = {"trios": 5, "exact_cover": True, "circumnavigation_bonus": 5}
    values["map"] = {"name": "N", "caption": "C", "credit": "K", "edge": 20, "crowding": 50}
    values["map"] |= {"cartouche": [1, 2], "key": [3, 4], "turn": 5, "spread": 0.5}
    values["map"]["architecture"] = "nordic"
    values["cities"][0] |= {"pin": False, "across": 0.2, "down": 0.4, "population": 900}
    values["cities"][0]["chief"] = False
    values["routes"][0] |= {"along": 0.4, "bend": 0.2}
    values["goals"][0]["text"] = "T"
    values["terrain"] = [
        {"kind": "sea", "points": [[0, 0], [9, 9], [0, 9]], "ragged": True, "framed": True},
        {"kind": "label", "name": "L", "at": [5, 5], "size": 3, "angle": 4},
    ]
    values["decks"] = [deepcopy(DECK) | {"stock": [50, 70]}]
    old, tried = generator.load_pack(write(values, "old.yaml")), 0
    for holder, key, path in leaves(values):
        was = holder[key]
        holder[key] = {str: f"{was}x", bool: not was}.get(type(was))
        if key == "architecture":
            holder[key] = "greek"
        if type(was) in (int, float):
            holder[key] = was + 1 if type(was) is int else was / 2
        with suppress(generator.InputError):
            assert generator.diff(write(values, "new.yaml"), old).changes, path
            tried += 1
        holder[key] = was
    assert tried > 55


@pytest.mark.long
def test_editions_that_differ_only_in_how_they_are_printed(write):
    folder = write(bundled_values("colonists"), "deck/pack.yaml").parent
    generator.keep_edition(folder, "1", paper="a4")
    generator.keep_edition(folder, "2", paper="letter")
    assert told(generator.diff(folder, "1")) == ["printing: paper: a4 → letter"]


def marks_in(file):
    found = (each.attrib for each in ElementTree.parse(file).iter())
    return [(each["data-how"], each["data-name"]) for each in found if "data-how" in each]


@pytest.mark.long
@pytest.mark.parametrize("theme", ["atlas", "night"])
def test_the_board_is_marked(between, tmp_path, theme):
    old = ring(("Ash", "Elm", 5, "any"), theme=theme)
    old["cities"].append({"name": "Elm", "lat": 50, "lon": 350})
    new = ring(DOUBLE, theme=theme)
    new["routes"][1]["cost"], new["goals"][4]["points"] = 7, 9
    file = between(old, new).write_picture(tmp_path / "changes.svg")
    assert marks_in(file) == [
        ("removed", "Elm"),
        ("changed", "Birch - Cedar"),
        ("added", "Ash - Birch"),
    ]
    words = " ".join(ElementTree.parse(file).getroot().itertext())
    assert all(each in words for each in ("was 21", "was 5 any", "goal 9, was 6"))


@pytest.mark.long
def test_the_costs_and_cards_are_marked(gen, write):
    values = bundled_values("colonists")
    values["buildings"]["towers"]["red"]["air"] = 3
    del values["cards"][5], values["buildings"]["towers"]["white"]
    assert gen("diff", write(values), "colonists", "--picture", "a.svg").status == 0
    assert marks_in("a.svg") == [("changed", "red"), ("removed", "white"), ("removed", "air/earth")]
    assert gen("diff", "pack.yaml", "colonists", "--picture", "a.gif").status == 1
