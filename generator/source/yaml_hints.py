"""The YAML parser's complaints, and the text that it quietly drops, in terms of what to change."""

import re
from collections.abc import Iterator

import yaml

from generator.source import limits
from generator.source.deferred import deferred_pattern
from generator.source.names import fold_name, quoted
from generator.source.problems import Place, Problem
from generator.source.scalars import describe_value
from generator.source.yaml_tokens import CLOSE, OPEN_LIST, OPEN_MAPPING, Tokens

_COLOUR_AFTER_COLON = deferred_pattern(
    r"^[^#]*: +(#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3}))(?:\s*$|[,} ])"
)
_UNPRINTABLE = deferred_pattern("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_SLASH_COMMENT = deferred_pattern(r"^ *//", re.MULTILINE)
_MARKED_TEXT = deferred_pattern(r"""\w: +(\*|(?![ "'])[^"']*?(?<!\w):\w[\w ]*:)""")
_NO_DASH = deferred_pattern(r" +-?[{\[]")
# What follows a "#" that is more likely part of a name than a comment: "#2", "# 2" or "#Metro".
NUMBER_SIGN = deferred_pattern(r" (#\d.*|# \d+ *|#[A-Z][a-z]* *)$", re.MULTILINE)
_LONGEST_LINE = 2_000
_NAME_KEYS = (
    "name",
    "title",
    "caption",
    "credit",
    "text",
    "words",
    "author",
    "player",
    "players",
    "between",
)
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
    if _MARKED_TEXT.search(lines[min(shown.line, last)][:_LONGEST_LINE]):
        remedy = 'put quotes round text that has a sign or starts with "*", as in "Pay :fire: now"'
    elif "flow" not in complaint and _NO_DASH.match(lines[min(shown.line, last)]):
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
    """Report each name that YAML cut short, by taking a "#" or an "&" in it for syntax."""
    text = text.replace("\t#", " #")
    if not (tokens.scalar_anchors or re.search(r" #(?<=\S #)( ?\d|[A-Z])", text)):
        return
    lines = text.split("\n")
    for index, name in _names_in(tokens):
        place, anchor = tokens.places[index], tokens.scalar_anchors.get(index)
        if anchor and index not in tokens.anchored:
            meant = f"&{anchor} {name}".strip()
            message = f'"&" starts an anchor, so {_read_as(name, meant)}; or remove "&{anchor}"'
            yield place.error("yaml.anchor", message)
        elif place.line and place.column and place.line <= len(lines):
            line, start = lines[place.line - 1], place.column - 1
            comment = NUMBER_SIGN.match(line, start + len(name))
            if comment and line.startswith(name, start):
                meant = f"{name} {comment[1]}".strip()
                message = (
                    f'"#" starts a comment, so {_read_as(name, meant)}; '
                    'if it is a comment, put two spaces before the "#"'
                )
                yield place.error("yaml.comment", message)


def _names_in(tokens: Tokens) -> Iterator[tuple[int, str]]:
    """Give each scalar that is the value of a key for names, or in its list, with its index."""
    # For each open mapping, the key that awaits its value; for each list, the key that holds it.
    open_keys: list[tuple[bool, str | None]] = [(False, "")]
    for index, item in enumerate(tokens.items):
        if item is CLOSE:
            open_keys.pop()
            continue
        is_mapping, key = open_keys[-1]
        if is_mapping:
            open_keys[-1] = True, fold_name(str(item)) if key is None else None
        if item is OPEN_MAPPING or item is OPEN_LIST:
            open_keys.append((True, None) if item is OPEN_MAPPING else (False, key))
        elif key in _NAME_KEYS and isinstance(item, str):
            yield index, item


def _read_as(name: str, meant: str) -> str:
    return f"this is read as {describe_value(name)}; write {quoted(meant)}, with the quotes"
