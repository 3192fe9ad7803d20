"""Reading and writing gettext catalogues."""

import gettext
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from babel.core import UnknownLocaleError
from babel.messages import Catalog
from babel.messages.plurals import get_plural
from babel.messages.pofile import write_po

from generator.source import files, limits
from generator.source.bundled import MAKER
from generator.source.names import listed, quoted
from generator.source.problems import InputError, Place, Problem
from generator.wording.english import BOOKLET, NAME, THING, CatalogueEntry
from generator.wording.keys import ENGLISH_CODE
from generator.wording.language import Catalogue, Language, Translation
from generator.wording.phrasebook import TRANSLATOR
from generator.wording.po_files import PoEntry, read_entries
from generator.wording.prose import PLACEHOLDER, tidy_prose

_MOST_KB, _LONGEST_ENTRY = 1000, 2000
_HEADER_FIELD = re.compile(r"^([\w-]+): *(.*)", re.MULTILINE)
_PLURAL_COUNT = re.compile(r"nplurals *= *(\d\d?)\b")
_PLURAL_FORMULA = re.compile(r"\bplural *=([^;]*)")
_COUNTS_TRIED = range(1000)
_NOTES = {
    THING: "A pack may rename this. Give every form of it that your sentences use, with commas.",
    NAME: "A pack's name for something.",
    TRANSLATOR.context: "A sentence that says who made this translation. It is printed in the kit.",
}


def read_catalogue(path: Path) -> Catalogue:
    """Read a .po file. An entry that is empty or marked as fuzzy has no forms, as in gettext."""
    return _catalogue(files.read_bytes(path), Place(str(path)))


@lru_cache(maxsize=8)
def _catalogue(data: bytes, file: Place) -> Catalogue:
    if len(data) > _MOST_KB * 1000:
        raise limits.refusal(file, "catalogue", _MOST_KB, "kB a catalogue", "remove old entries")
    written: dict[tuple[str, str], PoEntry] = {}
    for each in read_entries(data, file):
        written.setdefault((each.context, each.text), each)
    header = written.pop(("", ""), None)
    rule = _plural_rule(header.forms[0] if header else "", file)
    # Spanish and French have a form that only millions take, and that a translator may pass over.
    used = sorted(set(map(rule, _COUNTS_TRIED)))
    by_name, problems = defaultdict(list), []
    for each in written.values():
        entry = CatalogueEntry(each.context, each.text, each.plural)
        place = file._replace(line=each.line)
        forms = ["\n".join(map(tidy_prose, form.splitlines())).strip() for form in each.forms]
        if entry.context.startswith(BOOKLET):
            forms = [tidy_prose(form) for form in forms]
        if entry.plural:
            forms = _by_index(forms, used)
        if not (fault := _why_unused(each, forms, len(used))):
            problems += _faults(entry, forms, place)
        by_name[entry.name].append(Translation(entry, () if fault else tuple(forms), place, fault))
    if problems:
        raise InputError(*problems)
    return Catalogue(dict(by_name), lambda number: rule(_like_count(number)))


def _by_index(forms: list[str], used: list[int]) -> list[str]:
    """Put each plural form where the rule looks for it, if there is one for each that is `used`."""
    filled = [form for form in forms if form]
    found = dict(zip(used, filled, strict=True) if len(filled) == len(used) else enumerate(forms))
    if not all(map(found.get, used)):
        return [*filled, ""]
    return [found.get(index) or found[used[-1]] for index in range(max(len(forms), used[-1] + 1))]


def _like_count(number: int) -> int:
    """Return a count that was tried, and that takes the same form as `number`."""
    size = abs(number)
    return size if size in _COUNTS_TRIED else 100 + size % 100


def _why_unused(entry: PoEntry, forms: list[str], wanted: int) -> str:
    if not any(forms):
        return "empty"
    if entry.is_fuzzy:
        return "marked as fuzzy"
    if not all(forms):
        return f'short of the {wanted} forms that "Plural-Forms" asks for'
    return ""


def _plural_rule(header: str, place: Place) -> Callable[[int], int]:
    """Read the header's rule for plurals or, if it has none, take that of its language."""
    fields = {key.lower(): value for key, value in _HEADER_FIELD.findall(header)}
    stated = fields.get("plural-forms") or _plural_forms(fields.get("language", ""))[1]
    count, formula = _PLURAL_COUNT.search(stated), _PLURAL_FORMULA.search(stated)
    with suppress(ValueError, ZeroDivisionError):
        if count and formula:
            rule: Callable[[int], int] = gettext.c2py(formula[1])
            if all(0 <= rule(number) < int(count[1]) for number in _COUNTS_TRIED):
                return rule
    message = 'its "Plural-Forms" does not give a form for every number; copy gettext\'s own'
    raise InputError(place.error("language.syntax", message))


def _faults(entry: CatalogueEntry, forms: list[str], place: Place) -> list[Problem]:
    """Check that a translation has the English's placeholders, and nothing else in braces."""
    known = entry.placeholders
    wanted = listed(f"{{{name}}}" for name in sorted(known))
    for form in forms:
        if len(form) > _LONGEST_ENTRY:
            refused = limits.refusal(place, "catalogue", _LONGEST_ENTRY, "characters", "shorten it")
            return list(refused.problems)
        used = set(PLACEHOLDER.findall(form))
        # A singular may spell out its number.
        if not known - {"n"} <= used <= known or re.search("[{}]", PLACEHOLDER.sub("", form)):
            fault = f"the translation {quoted(form)} must have {wanted} in braces, and no other"
            return [place.error("language.placeholder", fault)]
    return []


def _plural_forms(code: str) -> tuple[int, str]:
    """Return how many plural forms a language has and its rule or, if unknown, those of English."""
    try:
        plural = get_plural(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        plural = get_plural(ENGLISH_CODE)
    return plural.num_plurals, plural.plural_forms


def header_text(code: str) -> str:
    """Write the head of a catalogue. Babel's own has the date in it, and addresses of nobody's."""
    fields = (
        f"Project-Id-Version: {MAKER}",
        f"Language: {code.replace('-', '_')}",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=UTF-8",
        "Content-Transfer-Encoding: 8bit",
        f"Plural-Forms: {_plural_forms(code)[1]}",
    )
    return 'msgid ""\nmsgstr ""\n' + "".join(f'"{field}\\n"\n' for field in fields)


def entries_text(code: str, entries: Iterable[CatalogueEntry], start: Language) -> str:
    """Write entries for a translator, each with any translation that `start` has."""
    catalog, (count, rule) = Catalog(), _plural_forms(code)
    catalog.mime_headers = [("Plural-Forms", rule)]
    for entry in entries:
        forms = next(iter(start.translations(entry)), ("",) * count)
        message = catalog.add(
            (entry.text, entry.plural) if entry.plural else entry.text,
            forms if entry.plural else forms[0],
            auto_comments=[_NOTES[entry.context]] if entry.context in _NOTES else [],
            context=entry.context,
        )
        message.flags = {"python-brace-format"} if PLACEHOLDER.search(entry.text) else set()
    output = BytesIO()
    write_po(output, catalog, width=100, omit_header=True)
    return output.getvalue().decode().rstrip() + "\n"
