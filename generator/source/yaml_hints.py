"""The YAML parser's complaints, put in terms of what to change."""

import re

import yaml

from generator.source import limits
from generator.source.problems import Place, Problem

_COLOUR_AFTER_COLON = re.compile(r"^[^#]*: +(#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3}))(?:\s*$|[,} ])")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_SLASH_COMMENT = re.compile(r"^ *//", re.MULTILINE)
_NO_DASH = re.compile(r" +-?[{\[]")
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
