"""What each reader of values accepts, in the terms of JSON Schema.

Editors type YAML's values, and we read them all as text. So a schema is the usual type, or else
text of a form that the reader may accept; `gen validate` has the last word.
"""

import inspect
import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

JsonSchema = dict[str, Any]
F = TypeVar("F", bound=Callable[..., object])

TEXT: JsonSchema = {"type": ["string", "number", "boolean", "null"]}
_NUMERAL = r"[+−–-]? ?[0-9.,]*[0-9][0-9.,]*([eE][+-]?[0-9]+)?"
_MINUTES_AND_SECONDS = "([ °º˚:][0-9 .,:°º˚'′ʹ´’\"″ʺ”“]*)?"


def accepts(schema: JsonSchema) -> Callable[[F], F]:
    """Mark a reader with the schema of what it accepts."""

    def mark(reader: F) -> F:
        # pydantic would otherwise work out the signature again for each key that has this reader.
        vars(reader).update(json_schema=schema, __signature__=inspect.signature(reader))
        return reader

    return mark


def schema_of_reader(reader: Callable[..., object]) -> JsonSchema | None:
    """Return what `accepts` marked a reader with, if anything."""
    return getattr(reader, "json_schema", None)


def numeric(kind: str, low: float, high: float, sides: str = "") -> JsonSchema:
    """Make the schema of a number. `sides` are the letters that may stand for a sign, as in 45S."""
    side = f"([{sides}{sides.upper()}][A-Za-z]*)?"
    written = f"{side} ?{_NUMERAL}{_MINUTES_AND_SECONDS}{side}" if sides else _NUMERAL
    # The other keywords apply each to its own type, which gives editors one plain complaint.
    return {
        "type": [kind, "string"],
        "minimum": low,
        "maximum": high,
        "pattern": f"^ *{written} *$",
    }


def choice(offered: Iterable[str], spellings: Iterable[str]) -> JsonSchema:
    """Make the schema of a word. Editors suggest those `offered`, and allow all the `spellings`."""
    typed = [{"true": True, "false": False}.get(word, word) for word in offered]
    any_case = "|".join("".join(map(_either_case, word)) for word in spellings)
    return {"anyOf": [{"enum": typed}, {"type": "string", "pattern": f"^ *({any_case}) *$"}]}


def _either_case(character: str) -> str:
    if character.isalpha():
        return f"[{character}{character.upper()}]"
    # JavaScript refuses the needless escapes that re.escape writes.
    return re.sub(r"[][\\^$.*+?(){}|]", r"\\\g<0>", character)
