"""Finding the prose in a booklet's template, so that a translator sees no Markdown or Jinja."""

import re
from collections.abc import Callable

PLACEHOLDER = re.compile(r"\{([\w.]+)\}")
_VALUE = re.compile(r"\{\{ *([\w.]+) *\}\}")
_FIGURE = re.compile(r"(!\[)(.*)(\]\(\S+\) *)")
# A heading's or an item's mark, the prose, and the names of the rules that it states.
_LINE = re.compile(r"( *(?:#+ |[-*+] |\d+[.)] )?)(.*)")
_RULE_NAME = re.compile(r"`[\w.-]+`")
_CELL = re.compile(r"(?<=\| )[^|]+(?= \|)")
_LOGIC = re.compile(r"\{[{%#]|[}%#]\}")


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


def prose_in(template: str) -> list[str]:
    """List what `with_prose` would offer to change."""
    found: list[str] = []

    def note(text: str) -> str:
        found.append(text)
        return text

    with_prose(template, note)
    return found
