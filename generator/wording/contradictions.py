"""Finding where a pack's own booklet says what is not true of the pack.

The game's booklet is filled from the pack, with every branch in it. Each of its sentences is paired
with at most one of the pack's own, so a house rule that stands beside ours is never judged.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import pairwise, product

from generator.source.names import printable
from generator.source.problems import Place, Problem
from generator.wording.phrasebook import Phrasebook
from generator.wording.prose import with_prose
from generator.wording.sandbox import traced
from generator.wording.sentences import SLOT, Sentence, SentenceReader, Slot
from generator.wording.untranslated import lower_case_words
from generator.wording.written_booklets import read_booklet, was_written_by_gen

_IF = re.compile(r"\{% (if|elif|else|endif) ?(.*?) ?%\}")
# How alike two sentences must be to pair, and to state the same ruling.
_ALIKE, _SAME_RULING = 0.5, 0.8
_FEWEST_WORDS, _LEAST_CONTEXT, _REACH, _LONGEST_SHOWN = 5, 3, 6, 300
# As many as differ between "may hold" and "can't hold".
_WORDS_TO_DENY = 3
_NEGATION = re.compile("no|not|never|cannot|t|nobody|nicht|nie|niemals|kein.*|ne|n|pas|jamais")


def contradictions(
    own: str, place: Place, facts: Mapping[str, object], say: Phrasebook, asides: Collection[str]
) -> list[Problem]:
    """List the false sentences that a booklet has in the language of `say` and its `facts`.

    `asides` are the conditions in the game's booklet whose branches are all true of any pack.
    """
    assert say.english.booklet is not None
    ours = _worded_like(own, read_booklet(say.english.booklet), say)
    conditions = _conditions(ours, asides)
    reader = SentenceReader(say)

    def sentences(template: str) -> list[Sentence]:
        return reader.read(traced(template, facts, say, place))

    def without_tags(keeping_rulings: bool) -> str:
        return "\n".join(
            "{# #}" if _IF.fullmatch(line) and not (keeping_rulings and n in conditions) else line
            for n, line in enumerate(ours.splitlines(), 1)
        )

    true_lines = {sentence.line for sentence in sentences(without_tags(True))}
    every = sentences(without_tags(False))
    # Branches often share a sentence, and only the true copy may be paired.
    true = {(conditions.get(s.line), s.words) for s in every if s.line in true_lines}
    every = [
        s for s in every if s.line in true_lines or (conditions.get(s.line), s.words) not in true
    ]
    comparison = _Comparison(sentences(own), every, true_lines, conditions, reader)
    faults = [
        *comparison.false_sentences(),
        *(comparison.omissions() if was_written_by_gen(own) else ()),
    ]
    return [place._replace(line=line).error("template.untrue", fault) for line, fault in faults]


def _worded_like(own: str, template: str, say: Phrasebook) -> str:
    """Translate the game's booklet, with each line in the wording that is nearest to `own`."""
    pairs = set(pairwise(lower_case_words(own)))

    def share_used(text: str) -> float:
        wanted = set(pairwise(lower_case_words(text)))
        return len(wanted & pairs) / max(1, len(wanted))

    def nearest(text: str) -> str:
        wordings = [forms[0] for forms in say.language.translations(say.english.line(text))]
        if say.language.is_english or not wordings:
            wordings += [text, *say.english.wordings(text)]
        return max(wordings, key=share_used)

    return with_prose(template, nearest)


def _conditions(template: str, asides: Collection[str]) -> dict[int, tuple[int, str]]:
    """Give, for each line and tag of a ruling's `if`, where that opens and what it asks."""
    found, opened = {}, []
    for number, line in enumerate(template.splitlines(), 1):
        tag = _IF.fullmatch(line)
        if tag and tag[1] == "if":
            opened.append((number, tag[2]))
        rulings = [each for each in opened[-1 if tag else 0 :] if each[1] not in asides]
        if rulings:
            found[number] = rulings[-1]
        if tag and tag[1] == "endif":
            opened.pop()
    return found


class _Comparison:
    """Pairs the pack's sentences with ours, and finds those that disagree."""

    def __init__(
        self,
        own: Sequence[Sentence],
        ours: Sequence[Sentence],
        true_lines: Collection[int],
        conditions: Mapping[int, tuple[int, str]],
        reader: SentenceReader,
    ) -> None:
        self._own, self._ours, self._true_lines = own, ours, true_lines
        self._conditions, self._reader = conditions, reader
        self._pairs: dict[int, int] = {}
        """For each of our sentences that the pack's booklet has, where it has it."""
        self._pair_long_sentences()
        self._pair_neighbours()

    def _pair_long_sentences(self) -> None:
        """Pair those that have the same words, wherever they stand, and the true ones first."""
        by_words = defaultdict(list)
        for index, sentence in enumerate(self._own):
            by_words[sentence.words].append(index)
        for number, ours in sorted(enumerate(self._ours), key=lambda n: not self._is_true(n[1])):
            if len(ours.words) >= _FEWEST_WORDS and (same := by_words[ours.words]):
                agreeing = (index for index in same if _items(self._own[index]) == _items(ours))
                self._pairs[number] = next(agreeing, same[0])
                same.remove(self._pairs[number])

    def _pair_neighbours(self) -> None:
        """Pair short and reworded sentences by where they stand, in the sections that are ours."""
        taken = set(self._pairs.values())
        sections = {self._own[index].heading for index in taken}

        def fit(number: int, index: int) -> tuple[float, bool]:
            if number in self._pairs or index in taken:
                return 0, False
            ours, own = self._ours[number], self._own[index]
            is_our_heading = own.heading == index and own.words == ours.words
            is_ours = own.heading in sections or is_our_heading
            return _likeness(ours, own) if is_ours else 0, self._is_true(ours)

        for least in (1, _SAME_RULING, _ALIKE):
            waiting = list(self._pairs.items())
            for number, index in waiting:
                for step in (1, -1):
                    near = product(
                        _beside(number, step, self._ours), _beside(index, step, self._own)
                    )
                    best = max(near, key=lambda pair: fit(*pair), default=None)
                    if best and fit(*best)[0] >= least:
                        self._pairs[best[0]] = best[1]
                        taken.add(best[1])
                        sections.add(self._own[best[1]].heading)
                        waiting.append(best)

    def _is_true(self, sentence: Sentence) -> bool:
        return sentence.line in self._true_lines

    def false_sentences(self) -> Iterator[tuple[int, str]]:
        """Give the line of each false sentence, with what it says and what the pack says."""
        for number, index in self._pairs.items():
            ours, own = self._ours[number], self._own[index]
            if self._is_true(ours):
                is_denied = ours.line in self._conditions and _denies(own, ours)
                truth = [ours] if is_denied or self._differs(ours, own) else None
            elif any(each.words == ours.words for each in self._ours if self._is_true(each)):
                truth = None
            else:
                block = self._conditions[ours.line]
                instead = {
                    n: each
                    for n, each in enumerate(self._ours)
                    if self._is_true(each) and self._conditions.get(each.line) == block
                }
                is_false = own.words == ours.words or (
                    self._pairs.keys().isdisjoint(instead) and _states(own, ours, instead.values())
                )
                truth = list(instead.values()) if is_false else None
            if truth:
                yield own.line, f"this says {_shown(own)}, but the pack says {_shown(*truth)}"
            elif truth is not None:
                yield own.line, f"this says {_shown(own)}, but the pack has no such rule"

    def _differs(self, ours: Sentence, own: Sentence) -> bool:
        """Say whether a sentence has something else in the place of one of the pack's values."""
        wanted, given = Counter(_items(ours)), Counter(_items(own))
        filled = {n: slot for n, slot in ours.slots.items() if slot.is_filled}
        # A name that the pack no longer has is a word that we never print.
        reader = self._reader
        lacking = {item for slot in filled.values() for item in slot.items} - set(given)
        strange = set(own.words) - {*ours.words, *reader.joiners} - reader.vocabulary
        if lacking & reader.names and strange and set(ours.words) - {SLOT} <= set(own.words):
            return True
        # A reworded sentence may give the true values in any order, some of them, or more.
        if ours.words != own.words and (wanted <= given or given <= wanted):
            return False
        blocks = SequenceMatcher(None, ours.words, own.words, autojunk=False).get_matching_blocks()
        is_row = ours.text.startswith("|")
        return any(
            not _agree(slot, own.slots[own_start + n - start], is_row)
            for start, own_start, size in blocks
            if size >= min(_LEAST_CONTEXT, len(ours.words))
            for n, slot in filled.items()
            if start <= n < start + size
        )

    def omissions(self) -> Iterator[tuple[int, str]]:
        """Find each ruling that is missing wherever it belongs, with nothing in its place."""
        blocks: dict[str, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
        for number, sentence in enumerate(self._ours):
            if sentence.line in self._conditions:
                opening, condition = self._conditions[sentence.line]
                blocks[condition][opening].append(number)
        for places in blocks.values():
            gaps = []
            for numbers in places.values():
                before = max((n for n in self._pairs if n < numbers[0]), default=None)
                after = min((n for n in self._pairs if n > numbers[-1]), default=None)
                truth = [self._ours[n] for n in numbers if self._is_true(self._ours[n])]
                if truth and before and after and self._pairs[after] - self._pairs[before] == 1:
                    gaps.append((self._own[self._pairs[before]].line, truth))
            is_stated = any(
                n in self._pairs and self._is_true(self._ours[n])
                for each in places.values()
                for n in each
            )
            # One gap may be a line that its owner did not want.
            if len(gaps) > 1 and not is_stated:
                for line, truth in gaps:
                    yield line, f"a rule is missing after this line: the pack says {_shown(*truth)}"


def _beside(index: int, step: int, sentences: Sequence[Sentence]) -> list[int]:
    return [n for n in range(index + step, index + _REACH * step, step) if 0 <= n < len(sentences)]


def _likeness(ours: Sentence, own: Sentence) -> float:
    # One so long cannot be alike, and would be slow to compare.
    if len(own.words) > 3 * len(ours.words):
        return 0
    return SequenceMatcher(None, ours.words, own.words, autojunk=False).ratio()


def _items(sentence: Sentence) -> list[int | str]:
    return [item for slot in sentence.slots.values() for item in slot.items]


def _agree(ours: Slot, own: Slot, is_row: bool) -> bool:
    """Say whether two slots have the same values. It is no fault to leave some out."""
    if len(own.numbers) == len(own.items):
        # A table may be for a kit of fewer players, or more.
        starts_alike = all(a == b for a, b in zip(ours.numbers, own.numbers, strict=False))
        return (is_row and starts_alike) or ours.numbers in ([], own.numbers)
    names = [item for item in ours.items if isinstance(item, str)]
    if not own.numbers:
        return not names or set(names) == set(own.items)
    return _amounts(ours) == _amounts(own) if names else ours.numbers == own.numbers


def _amounts(slot: Slot) -> set[frozenset[int | str]]:
    """Give each number with its name, as in "2 fire and 4 air", in any order."""
    return {frozenset(slot.items[n : n + 2]) for n in range(0, len(slot.items), 2)}


def _states(own: Sentence, false: Sentence, truth: Iterable[Sentence]) -> bool:
    """Say whether a sentence keeps the sense of a false one, and was not mended by hand."""
    has, had = set(own.words), set(false.words)
    if _likeness(false, own) < _SAME_RULING or any(map(_NEGATION.fullmatch, has ^ had)):
        return False
    near = [set(each.words) for each in truth if _likeness(each, false) >= _ALIKE]
    return all(had - true <= has and not has & (true - had) for true in near)


def _denies(own: Sentence, ours: Sentence) -> bool:
    """Say whether a sentence is ours with a "not" put in or taken out, and little else changed."""
    has, had = (any(map(_NEGATION.fullmatch, each.words)) for each in (own, ours))
    return has != had and len(set(own.words) ^ set(ours.words)) <= _WORDS_TO_DENY


def _shown(*sentences: Sentence) -> str:
    text = " ".join(sentence.text for sentence in sentences)
    return f'"{printable(text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "...")}"'
