"""Splicing an edit into a file's text."""

import pytest

from generator.source.editing import END, Edit, edited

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
        (Edit(("goals", END), {"points": 1}), "[]", "[{points: 1}]"),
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
