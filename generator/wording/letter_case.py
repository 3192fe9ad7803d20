"""Capital letters as each language writes them, where Unicode's general rule is wrong."""

import re
import unicodedata

from generator.source.deferred import deferred_pattern

# These have a dotted and a dotless i, each with its own capital.
_TURKIC = ("tr", "az", "crh", "gag")
_TURKIC_WORD = deferred_pattern(r"\b\w*[ıİğĞ]\w*")
_GREEK_WORD = deferred_pattern("[\u0370-\u03ff][\u0300-\u03ff]*")
_GREEK_ACCENTS = deferred_pattern("[\u0300\u0301\u0313\u0314\u0342]")
# An accent on the first of these pairs says that they are sounded apart. In capitals, dots do.
_SOUNDED_APART = deferred_pattern("(?i)([αεου]\u0301ι|[αεοη]\u0301υ)(?![\u0300-\u036f])")
_EITHER_OR = ("η\u0301", "Η\u0301")
# Irish keeps in lower case what its grammar puts before a name, as in "na hÉireann".
_IRISH_PREFIX = deferred_pattern(r"\b(bh|[bdghmnt])(?=[A-ZÁÉÍÓÚ])")


def upper(text: str, language: str) -> str:
    """Put text in capitals. Greek, and any word that only Turkish could be, need no `language`."""
    base = language.partition("-")[0]
    if base in _TURKIC:
        text = text.replace("i", "İ")
    if not text.isascii():
        text = _TURKIC_WORD.sub(lambda word: word[0].replace("i", "İ"), text)
        if _GREEK_WORD.search(parts := unicodedata.normalize("NFD", text)):
            text = unicodedata.normalize("NFC", _GREEK_WORD.sub(_without_accents, parts))
    if base == "ga":
        pieces = _IRISH_PREFIX.split(text)
        return "".join(each if index % 2 else each.upper() for index, each in enumerate(pieces))
    return text.upper()


def with_capital(text: str, language: str) -> str:
    """Start text with a capital, which keeps any accent, and leave the rest as it is."""
    base = language.partition("-")[0]
    if text.startswith("i") and (base in _TURKIC or _TURKIC_WORD.match(text)):
        return "İ" + text[1:]
    if text.startswith("ij") and base == "nl":
        return "IJ" + text[2:]
    return text[:1].title() + text[1:]


def titled(text: str, language: str) -> str:
    """Start each word with a capital, and put the rest in lower case."""
    return re.sub(r"[^\W\d_]+", lambda word: with_capital(word[0], language), lower(text, language))


def lower(text: str, language: str) -> str:
    """Put text in lower case."""
    if language.partition("-")[0] in _TURKIC:
        text = text.replace("I", "ı")
    return text.replace("İ", "i").lower()


def _without_accents(word: re.Match[str]) -> str:
    if word[0] in _EITHER_OR:
        return word[0]
    return _GREEK_ACCENTS.sub("", _SOUNDED_APART.sub("\\1\u0308", word[0])).upper()
