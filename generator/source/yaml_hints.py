"""The YAML parser's complaints, and the text that it quietly drops, in terms of what to change."""

import re
from collections.abc import Iterator

import yaml

from generator.source import limits
from generator.source.names import fold_name, quoted
from generator.source.problems import Place, Problem
from generator.source.scalars import describe_value
from generator.source.yaml_tokens import Tokens

_COLOUR_AFTER_COLON = re.compile(r"^[^#]*: +(#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3}))(?:\s*$|[,} ])")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_SLASH_COMMENT = re.compile(r"^ *//", re.MULTILINE)
_NO_DASH = re.compile(r" +-?[{\[]")
# What follows a "#" that is more likely part of a name than a comment: "#2", "# 2" or "#Metro".
_NUMBER_SIGN = re.compile(r" (#\d.*|# \d+ *|(#[^\s#].*))$")
_LONGEST_LINE = 2_000
_NAME_KEYS = ("name", "title", "caption", "player")
_REMEDIES = (
    ("flow sequence", 'a comma or the closing "]" is missing'),
    ("flow mapping", 'a comma or the closing "}" is missing'),
    ("quoted scalar", "check the closing quote and any backslash"),
    ("mapping values are not allowed", 'check the indentation, or quote text that holds ": "'),
    ("simple key", 'write "key: value", with a space after the colon'),
    ("cannot start any token", "put the text in quotes"),
)


def lost_colour(line: str, place: Place) -> Problem | None:
    """Report a line such as `colour: #c1440e`, which reads as no value and a comment."""
    found = _COLOUR_AFTER_COLON.match(line)
    if not found or not (len(found[1]) == 7 or any(c.isdigit() for c in found[1])):
        return None
    message = f'"#" starts a comment, so the colour is lost; put it in quotes: "{found[1]}"'
    return place.error("yaml.colour-comment", message)


def syntax_problem(error: yaml.YAMLError, text: str, name: str) -> Problem:
    """Turn the parser's error into a problem at the place where it can be mended."""
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return _unprintable(text, name)
    lines = text.split("\n")
    mark, opened = error.problem_mark, error.context_mark or error.problem_mark
    last = min(mark.line, len(lines) - 1)
    if re.match(r" *(- *)?\t", lines[last]):
        message = "a tab indents this line; YAML takes only spaces there"
        return Place(name, last + 1, 1).error("yaml.tab", message)
    if comment := _SLASH_COMMENT.search("\n".join(lines[: last + 1])):
        message = 'a comment starts with "#", not "//"; change it or remove it'
        return Place(name, text.count("\n", 0, comment.start()) + 1).error("yaml.syntax", message)
    complaint = f"{error.problem} {error.context or ''}".strip()
    if "maximum nesting" in complaint:
        return limits.too_deep(Place(name, last + 1)).problems[0]
    # An unclosed bracket or quote is noticed late, and mended where it opens.
    unclosed = "flow" in complaint or "quoted" in complaint or "simple key" in complaint
    shown = opened if unclosed else mark
    place = Place(name, min(shown.line, last) + 1, shown.column + 1)
    # A comment that swallows a closing bracket may be noticed only at the next value.
    for number in range(min(shown.line, last), -1, -1):
        if problem := lost_colour(lines[number], Place(name, number + 1)):
            return problem
        if "flow" in complaint and (
            problem := _hash_in_brackets(lines[number], Place(name, number + 1))
        ):
            return problem
        if number < shown.line and lines[number].partition("#")[0].strip():
            break
    remedy = next((r for sign, r in _REMEDIES if sign in complaint), "check the indentation")
    if "flow" not in complaint and _NO_DASH.match(lines[min(shown.line, last)]):
        remedy = 'start each entry of a list with a dash and a space, "- "'
    return place.error("yaml.syntax", f"this is not valid YAML ({complaint}); {remedy}")


def _unprintable(text: str, name: str) -> Problem:
    found = _UNPRINTABLE.search(text)
    start = found.start() if found else 0
    place = Place(name, text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start))
    message = f"there is a control character (U+{ord(text[start]):04X}) here; is this a text file?"
    return place.error("file.encoding", message)


def _hash_in_brackets(line: str, place: Place) -> Problem | None:
    """Report a line such as `{name: Pier #1, x: 0}`, whose comment takes its closing bracket."""
    before, sign, after = line[:_LONGEST_LINE].partition(" #")
    still_open = sum(map(before.count, "[{")) > sum(map(before.count, "]}"))
    if not (sign and still_open and re.search(r"[\]}]", after)):
        return None
    meant = (re.split(r"[\[{,:]", before)[-1] + sign + re.split(r"[\]},]", after)[0]).strip()
    fault = '"#" starts a comment, which takes the rest of this line'
    message = f"{fault}; put the text in quotes: {quoted(meant)}"
    return place._replace(column=len(before) + 2).error("yaml.syntax", message)


def lost_text(tokens: Tokens, text: str) -> Iterator[Problem]:
    """Warn of each value from which a "#" or an "&" seems to have taken something."""
    for index, anchor in tokens.scalar_anchors.items():
        if index not in tokens.anchored:
            meant = f"&{anchor} {tokens.items[index]}".strip()
            yield _read_as("yaml.anchor", "&", "an anchor", meant, tokens, index)
    text = text.replace("\t#", " #")
    if not re.search(r" #(?<=\S #)( ?\d|[^\s#])", text):
        return
    lines = text.split("\n")
    for index, (item, place) in enumerate(zip(tokens.items, tokens.places, strict=True)):
        if not (isinstance(item, str) and place.line and place.column and place.line <= len(lines)):
            continue
        end = place.column - 1 + len(item)
        line = lines[place.line - 1]
        if not line.startswith(" #", end) or not line.startswith(item, place.column - 1):
            continue
        key = tokens.items[index - 1]
        is_name = isinstance(key, str) and fold_name(key) in _NAME_KEYS
        comment = _NUMBER_SIGN.match(line, end)
        is_number = re.fullmatch(r"[-+]?[\d.,]+", item)
        if comment and (is_name or not (comment[2] or is_number)):
            meant = f"{item} {comment[1]}".strip()
            yield _read_as("yaml.comment", "#", "a comment", meant, tokens, index)


def _read_as(rule: str, sign: str, starts: str, meant: str, tokens: Tokens, index: int) -> Problem:
    message = (
        f'"{sign}" starts {starts}, so this is read as {describe_value(tokens.items[index])}; '
        f"if you mean {quoted(meant)}, put it in quotes"
    )
    return tokens.places[index].warning(rule, message)
