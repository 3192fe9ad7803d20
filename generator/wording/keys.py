"""Reading a pack's keys `language` and `words`. Every command imports this, so it stays light."""

import re
from typing import Annotated

from pydantic import BeforeValidator, ValidatorFunctionWrapHandler, WrapValidator

from generator.source import scalars, value_schemas
from generator.source.models import Entry, at_most
from generator.source.problems import BadValueError
from generator.wording.prose import tidy_prose

_DEDICATION_LENGTH, _DEDICATION_LINES = 200, 6
ENGLISH_CODE = "en"
_CODE = re.compile(r"([a-z]{2,3})((?:[-_][a-z0-9]{2,8}){0,2})", re.IGNORECASE)
_MOST_WORDS, _LONGEST = 300, 600


@value_schemas.accepts({"type": "string", "examples": [ENGLISH_CODE, "de", "fr"]})
def read_code(value: object) -> str:
    """Read a language's code, and give it as a PDF states it: "de", "pt-BR" or "zh-Hant"."""
    wanted = "a language's code, such as de, fr or pt-BR"
    if not (found := _CODE.fullmatch(scalars.text(value, wanted))):
        raise scalars.wrong_type(wanted, value)
    rest = re.split("[-_]", found[2])[1:]
    return "-".join([found[1].lower(), *(p.title() if len(p) == 4 else p.upper() for p in rest)])


@value_schemas.accepts(value_schemas.TEXT)
def read_wording(value: object) -> str:
    """Read what is to be printed in place of a word or a text."""
    found = scalars.text(value, "the words to print")
    if len(found) > _LONGEST:
        raise BadValueError(
            "limit.words", f"is over the limit of {_LONGEST} characters; shorten it"
        )
    return scalars.printable(found)


@value_schemas.accepts(value_schemas.TEXT)
def read_dedication(value: object) -> str:
    """Read an inscription, which keeps its line breaks but no blank line."""
    scalars.text(value, "a sentence or two")
    lines = [line for line in map(tidy_prose, str(value).splitlines()) if line]
    if sum(map(len, lines)) > _DEDICATION_LENGTH:
        message = f"is over the limit of {_DEDICATION_LENGTH} characters; shorten it"
        raise BadValueError("limit.dedication", message)
    if len(lines) > _DEDICATION_LINES:
        message = f"is over the limit of {_DEDICATION_LINES} lines; join some"
        raise BadValueError("limit.dedication", message)
    return "\n".join(map(scalars.printable, lines))


@value_schemas.accepts({"type": [*value_schemas.TEXT["type"], "object"]})
def _words_or_language(value: object, read_table: ValidatorFunctionWrapHandler) -> object:
    return read_table(value) if isinstance(value, dict) else read_wording(value)


LanguageCode = Annotated[str, BeforeValidator(read_code)]
Dedication = Annotated[str, BeforeValidator(read_dedication)]
_FEW_WORDS = at_most(_MOST_WORDS, "entries", "limit.words")
_Table = Annotated[dict[str, Entry[Annotated[str, BeforeValidator(read_wording)]]], _FEW_WORDS]
Words = Annotated[
    dict[str, Entry[Annotated[_Table, WrapValidator(_words_or_language)]]],
    _FEW_WORDS,
]
"""Each value is the words to print or, under a language's code, a table of them."""
