"""Finding the prose in a booklet's template, so that a translator sees no Markdown or Jinja."""

import re
from collections.abc import Callable, Iterator

from generator.source.deferred import deferred_pattern
from generator.source.names import tidy

PLACEHOLDER = deferred_pattern(r"\{([\w.]+)\}")
_VALUE = deferred_pattern(r"\{\{ *([\w.]+) *\}\}")
_FIGURE = deferred_pattern(r"(!\[)(.*)(\]\(\S+\) *)")
# A heading's or an item's mark, the prose, and the names of the rules that it states.
_LINE = deferred_pattern(r"( *(?:#+ |[-*+] |\d+[.)] )?)(.*)")
_RULE_NAME = deferred_pattern(r"`[\w.-]+`")
_CELL = deferred_pattern(r"(?<=\| )[^|]+(?= \|)")
_LOGIC = deferred_pattern(r"\{[{%#]|[}%#]\}")
_MARKS = deferred_pattern("<!--|-->")
_COMMENT = deferred_pattern(r"\{#.*?(?:#\}|\Z)|(?<!\\)<!--[^<]*?-->", re.DOTALL)
_TAG = deferred_pattern(r"\{[{%].*?(?:[}%]\}|\Z)", re.DOTALL)
# A string in a tag is printed, unless it is compared, is a key, or is a filter's choice.
_STRING = deferred_pattern(r"""((?:[=!]= ?|\w\[|counted\(|listed\()?)("[^"]*"|'[^']*')""")
NO_BREAK_SPACES = "\u00a0\u2007\u202f"
_NO_BREAK = deferred_pattern(f"([{NO_BREAK_SPACES}]+)")


def tidy_prose(text: str) -> str:
    """Tidy text as a name is tidied, but keep the no-break spaces within it."""
    parts = _NO_BREAK.split(text.strip())
    return "".join(part if index % 2 else tidy(part) for index, part in enumerate(parts))


def with_prose(template: str, change: Callable[[str], str]) -> str:
    """Pass each line, table cell and caption through `change`, with its values as {name}.

    One that has no words, or has more of Jinja than plain values, is left as it is.
    """

    def changed(text: str) -> str:
        has_words = any(map(str.isalpha, rest := _VALUE.sub("", text)))
        if not has_words or _LOGIC.search(rest):
            return text
        plain = _VALUE.sub(r"{\1}", text)
        new = change(plain)
        return text if new == plain else PLACEHOLDER.sub(r"{{ \1 }}", new)

    def line(text: str) -> str:
        if text.startswith("|"):
            return _CELL.sub(lambda cell: changed(cell[0]), text)
        if figure := _FIGURE.fullmatch(text):
            return figure[1] + changed(figure[2]) + figure[3]
        parts = _LINE.fullmatch(text)
        assert parts is not None
        words = parts[2].split(" ")
        end = len(words)
        while end and _RULE_NAME.fullmatch(words[end - 1]):
            end -= 1
        return parts[1] + " ".join(filter(None, (changed(" ".join(words[:end])), *words[end:])))

    return "\n".join(map(line, template.splitlines())) + "\n"


def prose_in(template: str) -> Iterator[tuple[int, str]]:
    """Give what `with_prose` would offer to change, outside comments, with its line's number."""
    found: list[str] = []

    def note(text: str) -> str:
        found.append(text)
        return text

    shown = _TAG.sub(_line_breaks, _COMMENT.sub(_line_breaks, template)).splitlines()
    for number, (line, words) in enumerate(zip(template.splitlines(), shown, strict=False), 1):
        with_prose(line if words.strip() else "", note)
        yield from ((number, text) for text in found)
        found.clear()


def unconditional(template: str) -> str:
    """Blank the lines that are within an `if`, whose tags have lines of their own."""
    lines, depth = [], 0
    for line in template.splitlines():
        depth += len(re.findall(r"\{% if ", line))
        lines.append("" if depth else line)
        depth -= len(re.findall(r"\{% endif ", line))
    return "\n".join(lines)


def words_among_logic(template: str) -> Iterator[tuple[int, str]]:
    """Give the words that are printed but cannot be translated, with their line's number."""

    def strings(tag: re.Match[str]) -> str:
        printed = (text[1:-1] for use, text in _STRING.findall(tag[0]) if not use)
        return " ".join(printed).replace("\n", " ") + _line_breaks(tag)

    rest = with_prose(template, lambda text: " ".join(_MARKS.findall(text)) or " ")
    for number, line in enumerate(
        _TAG.sub(strings, _COMMENT.sub(_line_breaks, rest)).split("\n"), 1
    ):
        if words := re.findall(r"[^\W\d_]{2,}", re.sub(r"\]\(\S{1,999}\)|`[\w.-]+`", "", line)):
            yield number, " ".join(words)


def _line_breaks(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")
