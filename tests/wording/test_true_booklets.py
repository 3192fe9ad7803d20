"""A pack's own booklet says what its pack says, or is not printed."""

import re
import shutil
import textwrap
from functools import cache
from itertools import cycle

import pytest

import generator
from generator.source.bundled import TEMPLATES
from generator.studio.play.dealt_pack import DealtPack
from generator.wording.written_booklets import HOUSE_RULE_MARK
from tests.support.booklets import booklet_of
from tests.support.colonies import bundled_colony
from tests.support.examples import FAULTS, ring, rules_of

LANES = {"route": "sea lane", "routes": "sea lanes", "anchor": "key card", "anchors": "key cards"}
PLOTS = {"tower": "watch tower", "towers": "watch towers", "tile": "plot", "tiles": "plots"}
HOUSE_RULES = """
## House rules

With two players, turn 4 cards face up in a row beside the deck. Deal 5 goals each, and keep two.
In this edition one player may not hold both jokers. For a long game, the first to 20 points wins.
Start with 40 if it is your birthday. If half the dice match, shout.

| Players | 2 | 3 |
| --- | --- | --- |
| Limit | 99 | 98 |

"""


def railway(**rules):
    return ring(("Ash", "Birch", 9, "hearts"), rules=rules)


def colony(**rules):
    return bundled_colony() | {"rules": rules}


def dearer():
    pack = colony()
    pack["buildings"]["towers"]["red"] = {"fire": 7}
    return pack


@pytest.fixture
def own(write):
    """Save a pack with this booklet, and give its folder."""

    def pack(keys, booklet):
        write(booklet, f"pack/templates/rules/{keys['game']}.md")
        return write(keys, "pack/game.yaml").parent

    return pack


@cache
def template(game):
    return (TEMPLATES / "rules" / f"{game}.md").read_text("utf-8")


def untrue(pack):
    """Give the message for each line that validating finds at fault."""
    found = {}
    for problem in generator.validate(pack).problems:
        if problem.severity == "error" and problem.line:
            assert problem.rule == "template.untrue"
            found[problem.line] = found.get(problem.line, "") + problem.message
    return found


def test_one_command_starts_a_booklet_that_follows_the_pack_and_replaces_none(gen, write):
    pack = write(railway(), "pack/game.yaml").parent
    path = pack / "templates/rules/barrakesh.md"
    assert gen("booklet", "pack").status == 0
    path.write_text(mine := path.read_text("utf-8") + "\nBe kind.\n", "utf-8")
    write(railway(face_up=7), "pack/game.yaml")
    assert re.search("turn 7 cards face up.*Be kind", booklet_of(pack)[0], re.DOTALL)
    assert gen("booklet", "pack").said("file.exists") and path.read_text("utf-8") == mine
    assert gen("booklet", "barrakesh").status == 2


def test_stale_numbers_stop_the_print_and_each_line_is_named(gen, fault, tmp_path):
    fault("frozen-booklet")
    run = gen("rules", "pack")
    said = "\n".join(run.said("template.untrue"))
    assert run.status == 1 and not (tmp_path / "output").exists()
    for line, stale, true in [
        (17, "turn 3 ", "turn 5 "),
        (12, "30", "24"),
        (127, "Add 5", "Add 12"),
    ]:
        assert re.search(f"md:{line}: .*this says .*{stale}.*the pack says .*{true}", said)
    assert gen("validate", "pack").said("template.untrue") == run.said("template.untrue")


CHANGES = {
    "anchor": (railway(), railway(anchor="paid")),
    "anchor back": (railway(anchor="paid"), railway()),
    "cover": (railway(), railway(exact_cover=False)),
    "doubles": (railway(), railway(both_doubles=False)),
    "pips": (railway(), railway(points_per_pip=4)),
    "one card": (railway(), railway(face_up=1)),
    "no bonus": (railway(), railway(circumnavigation_bonus=0)),
    "renamed": (railway() | {"words": LANES}, railway(anchor="paid", trios=4) | {"words": LANES}),
    "brick": (colony(), colony(grid="brick")),
    "square": (colony(grid="brick"), colony()),
    "dice": (colony(), colony(dice_event=False)),
    "target": (colony() | {"words": PLOTS}, colony(target=12) | {"words": PLOTS}),
    "cost": (colony(), dearer()),
    "deck": (colony(), colony() | {"cards": colony()["cards"][:-2]}),
}


@pytest.mark.parametrize(
    ("change", "language"),
    [
        pytest.param(change, code, marks=[] if change == "renamed" else [pytest.mark.long])
        for change, code in zip(CHANGES, cycle(("en", "de", "fr")))
    ],
)
def test_just_the_lines_that_a_change_makes_stale_are_named(own, write, change, language):
    before, after = CHANGES[change]
    written, true = (booklet_of(write(keys), language)[0] for keys in (before, after))
    lines = written.replace("\n## ", HOUSE_RULES + "## ", 1).splitlines()
    if language != "en":
        del lines[-1]
    stale = {
        number
        for number, line in enumerate(lines, 1)
        if line not in (true + HOUSE_RULES).splitlines() and f"![{line[1:-1]}]" not in written
        if not line.endswith(HOUSE_RULE_MARK)
    }
    assert stale and untrue(own(after, "\n".join(lines))).keys() == stale


@pytest.mark.long
@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        (railway(circumnavigation_bonus=0), railway(), "Add 5 if you can travel"),
        (colony(dice_event=False), colony(), "Matching dice"),
    ],
    ids=["bonus", "dice"],
)
def test_a_rule_that_was_switched_on_later_is_missed(own, write, before, after, said):
    found = untrue(own(after, booklet_of(write(before))[0]))
    assert any("missing" in message and said in message for message in found.values())


@pytest.mark.long
def test_reworded_and_wrapped_lines_are_checked_and_mended_ones_pass(own, write):
    text = booklet_of(write(railway()))[0]
    for old, new in [
        (
            "Shuffle the cards, and turn 3 cards face up in a row",
            "Mix well and lay 3 cards face up",
        ),
        ("The other cards depend", "Court cards depend"),
        ("One player may hold both.", "One player may never hold both."),
        ("One player may hold both squares of a double.", "Nobody holds the two squares."),
        (line := re.search("- Start with 30.*", text)[0], "\n  ".join(textwrap.wrap(line, 12))),
    ]:
        text = text.replace(old, new)
    assert untrue(own(railway(both_doubles=False), text)) == {}
    said = " ".join(untrue(own(railway(face_up=4, trios=4, anchor="paid"), text)).values())
    assert all(
        words in said for words in ("Mix well", "Court cards", '"Start with 30, and subtract')
    )


@pytest.mark.parametrize(
    ("keys", "value", "typed", "said"),
    [
        (railway(), "turn {{ face_up }}", "turn four cards", "turn 3 cards"),
        pytest.param(railway(), "= rules.stash_pips", "= 24", "has 30", marks=pytest.mark.long),
        pytest.param(colony(), "{{ domes }}", "8", "6 domes", marks=pytest.mark.long),
        pytest.param(railway(), "if held", "if not held", "your hand", marks=pytest.mark.long),
    ],
    ids=["face up", "set", "domes", "if"],
)
def test_a_number_typed_over_a_value_is_caught(own, keys, value, typed, said):
    found = untrue(own(keys, template(keys["game"]).replace(value, typed)))
    assert re.search(f'the pack says "[^"]*{said}', " ".join(found.values()))


def test_an_owner_s_own_sentences_are_never_contradictions(own):
    short = template("barrakesh").partition("\n---\n")[0].replace("{{ story }}", "It is 1885.")
    assert untrue(own(railway(), short + HOUSE_RULES)) == {}
    assert untrue(own(railway(), HOUSE_RULES)) == {}


@pytest.mark.long
def test_a_true_booklet_prints_the_same_without_its_comment_and_takes_later_words(own, write):
    keys = railway() | {"words": LANES}
    written = booklet_of(write(keys))[0]
    again = booklet_of(own(keys, written.rpartition("<!--")[0]))[0]
    assert again.split() == written.split()
    headed = written.replace("## Your goals", "# Mine\n\nBe kind.\n\n## Your goals")
    assert booklet_of(own(keys, headed))[0].split() == headed.split()
    keys["words"] = LANES | {"slip": "chit", "slips": "chits"}
    assert booklet_of(own(keys, written.rpartition("<!--")[0]))[0].split() == (
        booklet_of(write(keys))[0].split()
    )


@pytest.mark.long
def test_a_false_booklet_stops_no_game_and_is_not_quoted(tmp_path):
    pack = shutil.copytree(FAULTS / "frozen-booklet/pack", tmp_path / "pack")
    played = generator.simulate(pack, games=1, jobs=1).record(1)
    (record := tmp_path / "record.yaml").write_text(played, "utf-8")
    assert rules_of(generator.check(record, pack)) == []
    assert "starts with 5 cards" in DealtPack(pack).quotation("setup.face-up")


@pytest.mark.parametrize(
    "language", ["en", *(pytest.param(c, marks=pytest.mark.long) for c in ("de", "fr"))]
)
def test_two_tiles_to_touch_is_marked_as_our_ruling(write, language):
    text = booklet_of(write(colony(grid="brick")), language)[0]
    assert re.search(r"^- .* 2\b.*(three|drei|trois)\.†$", text, re.MULTILINE)


@pytest.mark.parametrize("denial", ["cannot", "can't", "may never"])
def test_a_ruling_that_is_turned_round_by_hand_is_caught(own, denial):
    text = template("barrakesh").replace(
        "One player may hold both.", f"One player {denial} hold both."
    )
    assert len(untrue(own(railway(), text))) == 1
