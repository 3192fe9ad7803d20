"""The booklets say what the referee does."""

import re

import pytest

import generator
from generator.games.barrakesh.print.booklet import example_holding
from generator.packs.loading import open_pack
from tests.support import printed
from tests.support.colonies import colony_pack
from tests.support.economies import sweep
from tests.support.examples import FAULTS, ROOT, TRIAL_MAP, load, ring, rules_of

RAISED = re.compile(
    r'(?:IllegalMoveError|Refusal)\(\s*"([\w.-]+)"|\("((?:setup|turn|pieces)\.[\w-]+)"'
)
NAMED = re.compile(r'"([a-z]+\.[a-z-]+)"')
# A booklet names these when a pack has their house rule.
HOUSE_ONLY = {"barrakesh": {"setup.hands", "draw.count", "hand.limit", "hand.discard"}}
NOT_FOR_PLAYERS = "†", "gen check", "100%", "50 mm"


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
    (sheet,) = printed.pages(kits(game, "reference", formats=["pdf"]) / "reference.pdf")
    reference = printed.text_of(sheet)
    assert {rule for rule in rules if rule not in reference} == HOUSE_ONLY.get(game, set())
    assert [each for each in (*rules, *NOT_FOR_PLAYERS) if each in " ".join(pages)] == []
    assert designer in pages[0] and re.search(r"\d+ to \d+ minutes", pages[0])
    assert "The game on one page" in pages[-1] and len(pages) <= 5


def halves(page):
    """Give the text of the upper and the lower half of a sheet, less its footer."""
    width, height = printed.size_of(page)
    return [printed.text_in(page, 0, y, width, height / 2 - 11) for y in (0, height / 2)]


@pytest.mark.parametrize(
    ("duplex", "paper"), sweep([("long", "a4"), ("short", "letter"), ("long", "a3")])
)
def test_a_folded_booklet_reads_in_order(tmp_path, duplex, paper):
    options = {"booklet": True, "duplex": duplex, "paper": paper}
    generator.build("rules", "colonists", out=tmp_path, formats=["pdf"], **options)
    sides = [halves(page) for page in printed.pages(tmp_path / "rules.pdf")]
    opening, closing = [], []
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        # What is behind the lower half is the lower half, unless the sheet turns head over heels.
        back = back[::-1] if duplex == "short" else back
        opening, closing = [*opening, front[1], back[1]], [back[0], front[0], *closing]
    cover, *rest = opening + closing
    assert "The rules of the game" in cover
    assert [text.split()[-1] for text in rest] == [str(n + 2) for n in range(len(rest))]
    assert "Territory: 4 of one element" in rest[-1] and "end.target" not in "".join(rest)


def test_the_example_turns_use_the_packs_own_numbers(booklet):
    assert re.search(r"has 2 points\. It will earn", booklet(colony_pack()))
    cheap, dear = (booklet(ring(rules={"trios": trios})) for trios in (4, 5))
    left = [int(re.search(r"leaves (\d+) pips", words)[1]) for words in (cheap, dear)]
    assert left[1] - left[0] == 6


@pytest.mark.parametrize(
    "rules",
    [{"face_up": 1}, {"face_up": 20}, {"anchor": "paid"}, {"trios": 1}, {"points_per_pip": 30}],
    ids=str,
)
def test_the_example_turns_can_be_played_under_any_switch(booklet, rules):
    assert "THREE TURNS" in booklet(ring(rules=rules))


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
    assert "set out for 2 players" in booklet(load(FAULTS / "booklet/two-colours.yaml"))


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
