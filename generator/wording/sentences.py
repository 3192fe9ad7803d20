"""Splitting a filled booklet into sentences, with their numbers and names set apart."""

import re
from typing import NamedTuple

from generator.wording.english import NAME
from generator.wording.phrasebook import Phrasebook
from generator.wording.sandbox import TRACE, VALUE_START
from generator.wording.untranslated import lower_case_words

SLOT = "#"
"""Stands among a sentence's words for a run of numbers and names."""
# Comments, the names of rules and figures, and the marks of lists.
_NOT_PROSE = re.compile(
    r"<!--[^<]*?-->|`[\w.-]+`|\]\([^)\s]{0,999}\)|^ *(?:[-*+]|\d+[.)]) ", re.MULTILINE
)
_BREAK = re.compile(r"\0+|(?<=[.!?])[*†]*\s|\n(?=[ ]*[\n#|>!])|(?<=\|)\n")
_HEADING = re.compile(r"^(#.*)\n", re.MULTILINE)
_MARKUP = re.compile(r"[*†\\]|^!\[|^#+")
_MOST_ROWS = 20
_WORD_OR_NUMBER = re.compile(r"(?<![\w−-])[−-]\d{1,9}|\d{1,9}|[^\W\d_]+")


class Slot(NamedTuple):
    """A run of numbers and names. It `is_filled` if any came from a value."""

    items: tuple[int | str, ...]
    is_filled: bool

    @property
    def numbers(self) -> list[int]:
        return [item for item in self.items if isinstance(item, int)]


class Sentence(NamedTuple):
    """A sentence, a heading or a table's row. `slots` are by their place among the `words`."""

    text: str
    line: int
    heading: int
    """Which of the booklet's sentences it stands under."""
    words: tuple[str, ...]
    slots: dict[int, Slot]


class SentenceReader:
    """Splits a `traced` booklet into sentences, and sets their numbers and names apart."""

    def __init__(self, say: Phrasebook) -> None:
        english = say.english
        entries = (entry for entry in english.entries() if entry.context != NAME)
        self.vocabulary = set(lower_case_words(" ".join(map(say.language.text_of, entries))))
        """The words that the game prints for any pack."""
        # A town may be called The Hague, and "the" is still no name.
        self.names = set(lower_case_words(" ".join((*map(say.name, say.names), *say.kept))))
        self.names -= self.vocabulary
        usual = set(lower_case_words(" ".join(map(say.name, english.names)))) - self.vocabulary
        self._items: dict[str, int | str] = {name: name for name in self.names | usual}
        self._items |= {say.in_words(number).casefold(): number for number in range(1, 11)}
        lists = say.listed("12"), say.listed("12", "or"), say.from_to(range(2))
        self.joiners = set(lower_case_words(" ".join(lists)))
        self._singulars = {
            plural: singular
            for key in english.messages
            if key.startswith("count.")
            for singular, plural in zip(
                *(lower_case_words(say(key, n=n)) for n in (1, 2)), strict=False
            )
        }

    def read(self, booklet: str) -> list[Sentence]:
        """List the sentences of a traced booklet."""
        text, lines, is_filled = _untraced(booklet)
        text = _HEADING.sub("\\1\0", _NOT_PROSE.sub(lambda found: "\0" * len(found[0]), text))
        found: list[Sentence] = []
        start, heading = 0, -1
        for end in _BREAK.finditer(text + "\0"):
            if tokens := list(_WORD_OR_NUMBER.finditer(text, start, end.start())):
                written = text[start : end.start()].strip()
                words, slots = self._parts(
                    [(t[0].casefold(), is_filled[t.start()]) for t in tokens]
                )
                if written.startswith("#"):
                    heading = len(found)
                elif written.startswith("|") and words == (SLOT,) and found:
                    # A row of nothing but numbers is known by the row above it.
                    above = found[-1].words[:_MOST_ROWS]
                    words, slots = (*above, SLOT), {len(above): slots[0]}
                shown = " ".join(_MARKUP.sub("", written).split())
                found.append(Sentence(shown, lines[tokens[0].start()], heading, words, slots))
            start = end.end()
        return found

    def _parts(self, found: list[tuple[str, bool]]) -> tuple[tuple[str, ...], dict[int, Slot]]:
        words: list[str] = []
        slots: dict[int, Slot] = {}
        for word, is_filled in found:
            item = int(word.replace("−", "-")) if word[-1].isdecimal() else self._items.get(word)
            if item is None:
                words.append(self._singulars.get(word, word))
                continue
            if words[-2:-1] == [SLOT] and words[-1] in self.joiners:
                words.pop()
            if words[-1:] != [SLOT]:
                words.append(SLOT)
            before = slots.get(len(words) - 1, Slot((), False))
            slots[len(words) - 1] = Slot((*before.items, item), before.is_filled or is_filled)
        return tuple(words), slots


def _untraced(booklet: str) -> tuple[str, list[int], list[bool]]:
    """Take out the marks, and give each character's line and whether it is in a value."""
    lines: list[int] = []
    is_filled: list[bool] = []
    line, in_value, start = 1, False, 0
    for mark in TRACE.finditer(booklet + VALUE_START):
        lines += [line] * (mark.start() - start)
        is_filled += [in_value] * (mark.start() - start)
        line, in_value, start = int(mark[1] or line), mark[0] == VALUE_START, mark.end()
    return TRACE.sub("", booklet), lines, is_filled
