"""The booklets say what the referee does."""

import re

import pytest

import generator
from tests.support import printed
from tests.support.colonies import colony_pack
from tests.support.examples import ROOT, ring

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
