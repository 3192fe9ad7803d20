"""Reading YAML into values that know their place."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.source.documents import read_data
from generator.source.problems import InputError
from generator.source.values import place_of


def read(text):
    return read_data(text.encode() if isinstance(text, str) else text, "f.yaml")


def faults(text):
    try:
        return read(text).problems
    except InputError as error:
        return list(error.problems)


@pytest.mark.parametrize("word", ["No", "On", "Null", "1812", "010", "1:30", "0x1F", "2012-01-01"])
def test_plain_scalars_stay_text(word):
    assert read(f"name: {word}").root == {"name": word}


def test_values_know_their_line_and_column():
    root = read("a:\n  - {b: [x, y]}\n").root
    assert str(place_of(root, "a", 0, "b", 1)) == "f.yaml:2:13"


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_endings(encoding, newline):
    root = read(f"a: Zürich – €{newline}b: 2{newline}".encode(encoding)).root
    assert root == {"a": "Zürich – €", "b": "2"}
    assert place_of(root, "b").line == 2


def test_keys_ignore_case_and_stray_spaces():
    assert read('" Cost ": 3').root == {"cost": "3"}


def test_anchors_and_merge_keys():
    root = read("a: &a {x: 1, y: 2}\nb: &b {x: 5, z: 6}\nc: {y: 3, <<: [*a, *b]}\nd: *a").root
    assert root["c"] == {"x": "1", "y": "3", "z": "6"}
    assert root["d"] == root["a"]


def test_json_with_tabs_and_escaped_emoji():
    assert read('{\n\t"a":\t["\\ud83d\\ude00",1]\n}').root == {"a": ["😀", "1"]}


def test_text_pasted_from_a_web_page():
    root = read("```yaml\nａ:\u00a0\n\u00a0\u00a0b:\u00a01\n```\n").root
    assert (root, place_of(root, "a", "b").line) == ({"a": {"b": "1"}}, 3)


def test_core_tags_are_accepted():
    assert faults("a: !!str 12\nb: !!seq [!!int 3]") == []


@pytest.mark.parametrize(
    ("text", "rule", "line", "words"),
    [
        ("a: 1\nb: 2\nA: 3", "key.repeated", 3, "line 1"),
        ("a: 1\nb: !!python/name:os.system x", "yaml.tag", 2, "!!python"),
        ("a: !include other.yaml", "yaml.tag", 1, "!include"),
        ("a:\n  colour: #c1440e\n", "yaml.colour-comment", 2, '"#c1440e"'),
        ("a: {colour: #c1440e}\nb: 1\n", "yaml.colour-comment", 1, '"#c1440e"'),
        ("a: {colour: #c1440e}\n# more\n", "yaml.colour-comment", 1, '"#c1440e"'),
        ("a:\n\t- 1\n", "yaml.tab", 2, "spaces"),
        ("a:\n  b: 1\n\tc: 1\n", "yaml.tab", 3, "spaces"),
        ("a: 1\nb: [1, 2\nc: 3\n", "yaml.syntax", 2, '"]"'),
        ("a: &a [*a]", "yaml.alias", 1, "&a"),
        ("a: 1\n---\nb: 2", "yaml.documents", 3, "---"),
        ("a: 1\nb: \x07", "file.encoding", 2, "U+0007"),
        ("- 1", "value.type", 1, "key: value"),
        ("[a]: 1", "key.type", 1, "plain word"),
    ],
)
def test_faults_say_where_and_how(text, rule, line, words):
    (problem,) = faults(text)
    assert (problem.rule, problem.line) == (rule, line)
    assert words in problem.message


def test_nesting_up_to_the_limit_is_read():
    assert faults("a: " + "[" * 39 + "]" * 39) == []


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a: " + "[" * 40 + "]" * 40, "40"),
        ("a: " + "[" * 100_000, "40"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(45)), "40"),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)),
            "1,000,000",
        ),
    ],
    ids=["nesting", "unclosed nesting", "nesting by alias", "alias bomb"],
)
def test_limits(text, value):
    (problem,) = faults(text)
    assert f"limit of {value} " in problem.message


@given(st.text("ab:-[]{},&*!#|>'\"?<% \t\né\x85", max_size=40) | st.binary(max_size=40))
def test_any_input_gives_values_or_a_located_problem(text):
    assert all(problem.file == "f.yaml" and problem.line >= 1 for problem in faults(text))


def test_a_comment_in_json_is_named():
    with pytest.raises(InputError, match=r'f.yaml:2: error: a comment starts with "#"'):
        read('{\n  // who: Red\n  "a": 1\n}')
