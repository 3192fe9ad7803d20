"""The booklets say what the referee does."""

import re

import pytest

import generator
from generator.games.barrakesh.print.example_score import example_holding
from generator.packs.loading import open_pack
from tests.support import printed
from tests.support.colonies import colony_pack
from tests.support.examples import FAULTS, ROOT, TRIAL_MAP, load, ring, rules_of

RAISED = re.compile(r'IllegalMoveError\(\s*"([\w.-]+)"|\("((?:setup|turn|pieces)\.[\w-]+)"')
NAMED = re.compile(r'"([a-z]+\.[a-z-]+)"')


@pytest.fixture
def booklet(tmp_path, write):
    def read(pack):
        generator.build("rules", write(pack), out=tmp_path, formats=["pdf", "md"])
        return " ".join(map(printed.text_of, printed.pages(tmp_path / "rules.pdf")))

    return read


@pytest.mark.parametrize(
    ("game", "designer"), [("barrakesh", "Matthew Rogers"), ("colonists", "Chris Johnson")]
)
def test_a_booklet_credits_the_designer_and_names_every_rule_that_the_referee_reports(
    kits, game, designer
):
    pages = [printed.text_of(page) for page in printed.pages(kits(game) / "rules.pdf")]
    folder = ROOT / "generator/games" / game
    source = "".join(path.read_text("utf-8") for path in folder.rglob("*.py"))
    rules = {name for pair in RAISED.findall(source) for name in pair if name}
    rules |= set(NAMED.findall((folder / "rules" / "legality.py").read_text("utf-8")))
    assert len(rules) > 15
    assert {rule for rule in rules if rule not in " ".join(pages)} == set()
    assert (len(pages), designer in pages[0], "The game on one page" in pages[-1]) == (
        3,
        True,
        True,
    )


@pytest.mark.parametrize("game", ["barrakesh", "colonists"])
def test_the_manual_has_todays_rules(tmp_path, game):
    generator.build("rules", game, out=tmp_path, formats=["md"])
    written = (ROOT / "docs" / "rules" / game / "rules.md").read_text("utf-8")
    assert written == (tmp_path / "rules.md").read_text("utf-8"), "run: make pictures"


def test_barrakesh_numbers_follow_the_pack(booklet):
    usual = booklet(ring())
    assert "this hand is worth 21" in usual and "takes 3 pips" in usual
    edited = booklet(
        ring(rules={"trios": 4, "points_per_pip": 4, "anchor": "paid", "circumnavigation_bonus": 8})
    )
    assert all(
        words in edited for words in ("a stash has 24", "takes 4 pips", "must be spent", "Add 8")
    )
    assert "round the planet" not in booklet(ring(map={"wraps": False}))


def test_colonists_numbers_follow_the_pack(booklet):
    pack = colony_pack(target=9, grid="brick", dice_event=False)
    pack["buildings"]["towers"]["red"] = {"fire": 7}
    words = booklet(pack)
    assert all(
        part in words
        for part in ("first to 9 points", "like bricks", "red: 7 fire", "at least 2 tiles")
    )
    assert "Matching dice" not in words


def test_a_name_stays_text_in_markdown(booklet, tmp_path):
    pack = ring()
    name = "<b>*A*|[x](y)"
    for entry in (*pack["routes"], *pack["goals"]):
        entry["between"] = [name if city == "Ash" else city for city in entry["between"]]
    pack["cities"][0]["name"] = name
    assert name in booklet(pack)
    assert r"\<b\>\*A\*\|\[x\](y)" in (tmp_path / "rules.md").read_text("utf-8")


def test_a_booklet_seats_only_as_many_as_the_pack_can(booklet):
    assert "for 2 players" in booklet(load(FAULTS / "booklet/pack.yaml"))
    assert "It takes 2 players" in booklet(load(FAULTS / "booklet/two-colours.yaml"))


def test_a_kit_seats_only_as_many_as_the_pack_can(tmp_path):
    pack = FAULTS / "booklet/pack.yaml"
    generator.build("kit", pack, out=tmp_path, only=["aids"], formats=["pdf"])
    assert "two people" in printed.text_of(printed.pages(tmp_path / "kit.pdf")[0])
    cards = " ".join(map(printed.text_of, printed.pages(tmp_path / "aids.pdf")))
    assert cards.count("ON YOUR TURN") == 2


@pytest.mark.parametrize("component", ["rules", "aids", "board"])
def test_a_loop_dearer_than_a_stash_is_not_offered(tmp_path, write, component):
    def text(pack):
        generator.build(component, write(pack), out=tmp_path, formats=["pdf"])
        return " ".join(map(printed.text_of, printed.pages(tmp_path / f"{component}.pdf"))).lower()

    pack = load(FAULTS / "booklet/loop.yaml")
    assert "round the planet" not in text(pack)
    assert "round the planet" in text(pack | {"rules": {}})


def test_doubled_routes_are_explained_only_where_there_are_some(booklet):
    assert "Doubled routes" not in booklet(ring())
    assert "Doubled routes" in booklet(ring(("Ash", "Birch", 9, "hearts")))


@pytest.mark.parametrize(
    "pack", ["barrakesh", TRIAL_MAP, FAULTS / "booklet/pack.yaml", FAULTS / "booklet/loop.yaml"]
)
def test_the_example_is_a_holding_that_the_referee_accepts_and_scores_alike(write, pack):
    content = open_pack(pack).content
    holding = example_holding(content)
    other = next(goal for goal in content.goals if goal not in holding.goals)
    you = {"name": "You", "routes": [route.name for route in holding.routes]}
    you |= {"goals": [goal.name for goal in holding.goals]}
    players = [you, {"name": "Bob", "goals": [other.name]}]
    position = write({"game": "barrakesh", "players": players}, "end.yaml")
    verdict = generator.score(position, pack)
    assert rules_of(verdict) == []
    (file, *_) = generator.build("rules", pack, out=position.parent, formats=["md"]).files
    assert f"| **Score** | **{verdict.players[0].score}** |" in file.read_text("utf-8")


@pytest.mark.parametrize(
    ("component", "shown"),
    [
        ("rules", {"goals.few-for-four", "routes.few-pips", "map.no-way-round"}),
        ("board", {"routes.few-pips", "routes.suit-demand", "map.no-way-round"}),
        ("goals", {"goals.few-for-four"}),
        ("cards", set()),
    ],
)
def test_printing_shows_the_warnings_that_bear_on_what_is_printed(tmp_path, component, shown):
    pack = FAULTS / "booklet/loop.yaml"
    output = generator.build(component, pack, out=tmp_path, formats=["pdf"])
    of_pack = set(rules_of(generator.validate(pack), "warning"))
    assert of_pack & set(rules_of(output, "warning")) == shown
