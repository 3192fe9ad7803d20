"""Splicing an edit into a file's text."""

import pytest

from generator.source.editing import END, Edit, NewKey, all_edited, edited
from generator.source.problems import BadValueError

BLOCK = """\
# top
cities:
- name: Zürich  # first
  lat: 45S
  pin:

# between
- {Name: B,  lat: 2}  # second
goals: []
"""


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (Edit(("cities", 0, "name"), "No"), "Zürich", '"No"'),
        (Edit(("cities", 0, "pin"), True), "pin:", "pin: true"),
        (Edit(("cities", 0, "lon"), 7), "pin:\n", "pin:\n  lon: 7\n"),
        (Edit(("cities", 1, "name"), "C"), "Name: B", "Name: C"),
        (Edit(("cities", 1, "lon"), 7), "lat: 2}", "lat: 2, lon: 7}"),
        (Edit(("cities", 1, "lat")), ",  lat: 2", ""),
        (Edit(("cities", 1, "name")), "Name: B,  ", ""),
        (Edit(("cities", 0, "lat")), "  lat: 45S\n", ""),
        (Edit(("cities", 0)), "- name: Zürich  # first\n  lat: 45S\n  pin:\n", ""),
        (Edit(("cities", END), {"name": "C"}), "# second\n", "# second\n- {name: C}\n"),
        (Edit(("goals", END), {"points": 1}), " []", "\n  - {points: 1}"),
    ],
)
def test_an_edit_changes_nothing_else(edit, old, new):
    assert edited(BLOCK, edit) == BLOCK.replace(old, new)


def test_json_stays_json():
    assert edited('{"a": [{"b": 1}]}', Edit(("a", 0, "c"), "x")) == '{"a": [{"b": 1, "c": "x"}]}'


@pytest.mark.parametrize(
    "text",
    [
        "```yaml\na:\n  b: 1\n```\n",
        "a:\u00a0{c:\u00a02, b: 1}\n",
        "# pasted\u2028# twice\x85\na:\n  b: 1\nc: 2\n",
        '{"c": "\\ud83d\\ude82", "a": {"b": 1}}',
        "a: {c: \U0001f682, b: 1}",
    ],
)
def test_whatever_can_be_read_can_be_edited(text):
    assert edited(text, Edit(("a", "b"), 7)) == text.replace(" 1", " 7")


ONE, TWO = {"a": 1}, {"a": 2}


@pytest.mark.parametrize(
    ("before", "edit", "after"),
    [
        ("", Edit(("rules", "trios"), 4), "rules:\n  trios: 4\n"),
        ("# note\n", Edit(("r", END), ONE), "# note\nr:\n  - {a: 1}\n"),
        ("t: x", Edit(("rules", "trios"), 4), "t: x\n\nrules:\n  trios: 4"),
        ("r:  # none\nt: x\n", Edit(("r", END), ONE), "r:  # none\n  - {a: 1}\nt: x\n"),
        ("r: null\n", Edit(("r", END), ONE), "r:\n  - {a: 1}\n"),
        ("r: []\n  # Short\n", Edit(("r", END), ONE), "r:\n  # Short\n  - {a: 1}\n"),
        ("r: [{a: 1}] # c\n", Edit(("r", END), TWO), "r: # c\n  - {a: 1}\n  - {a: 2}\n"),
        ("r: [\n {a: 1} # c\n]", Edit(("r", END), TWO), "r: [\n {a: 1}, # c\n {a: 2}\n]"),
        ('{\n "r": []\n}', Edit(("r", END), ONE), '{\n "r": [\n   {"a": 1}\n ]\n}'),
        ("e: [a]\n", Edit(("e", END), "b"), "e: [a, b]\n"),
        ("art: {}\n", Edit(("art", "a"), "b"), "art:\n  a: b\n"),
        ("t: x\nm:\n  a: 1\n", Edit(("by",), "me"), "t: x\nby: me\nm:\n  a: 1\n"),
        ("art:\n  Old: a # c\n", Edit(("art", "old"), NewKey("No")), 'art:\n  "No": a # c\n'),
        ("t: x\n\nart:\n  a: b\n", Edit(("art", "a")), "t: x\n"),
        ("map:\n  a: b\n  # c: d\nt: x\n", Edit(("map", "a")), "  # c: d\nt: x\n"),
        ("r: # c\n  # d\n  - {a: 1}\n", Edit(("r", 0)), "r: [] # c\n  # d\n"),
        ("s: |\n  long\n\nt: x\n", Edit(("s",), "short"), "s: short\n\nt: x\n"),
        ("e:\n- a\n- b\nt: x\n", Edit(("e",), ["c"]), "e: [c]\nt: x\n"),
        ("m: !!map\n  a: 1\n", Edit(("m",), 7), "m: 7 \n"),
        ("t: 'x'\n", Edit(("t",), "x"), "t: 'x'\n"),
        ("t: x\n", Edit(("art", "a")), "t: x\n"),
    ],
)
def test_an_edit_is_laid_out_as_a_person_would(before, edit, after):
    assert edited(before, edit) == after


@pytest.mark.parametrize(
    ("edit", "rule"),
    [
        (Edit(("cities", 2)), "edit.missing"),
        (Edit(("cities", 2, "name"), "C"), "edit.missing"),
        (Edit(("art", "a"), NewKey("b")), "edit.missing"),
        (Edit(("cities", 0, "name"), NewKey("LAT")), "key.repeated"),
        (Edit(("cities", 0, "name", END), "C"), "edit.kind"),
    ],
)
def test_an_edit_that_leads_nowhere_is_refused(edit, rule):
    with pytest.raises(BadValueError) as refusal:
        edited(BLOCK, edit)
    assert refusal.value.rule == rule


def test_each_path_is_into_what_the_edits_before_it_left():
    text = "r:\n" + "".join(f"  - {{a: {number}}}\n" for number in range(5))
    edits = [Edit(("r", 1)), Edit(("r", 1)), Edit(("r", 1, "a"), 7), Edit(("r", 1, "a"), 3)]
    assert all_edited(text, edits) == "r:\n  - {a: 0}\n  - {a: 3}\n  - {a: 4}\n"
