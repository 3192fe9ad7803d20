"""A game's messages, translated and with a pack's own words in place of the game's."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from generator.source.deferred import deferred_pattern
from generator.source.names import fold_name
from generator.wording.english import NAME, THING, CatalogueEntry, English
from generator.wording.language import Language
from generator.wording.letter_case import upper, with_capital
from generator.wording.prose import PLACEHOLDER, with_prose

TRANSLATOR = CatalogueEntry("translator", "translator-credits")
"""Where gettext catalogues say who translated them."""
_LEAD = deferred_pattern(r"\*\*(.*?)\*\* ?(.*)", re.DOTALL)
# Spelling misleads about these: "an hour", but "a unicorn".
_TAKES_AN = deferred_pattern(
    r"(?!uni|eu|ewe|one\b|u[rst][aeiou])[aeiouæøåäöé]|hour|hon[eo]|heir", re.I
)
_TAKES_AN_SPELT = deferred_pattern("[AEFHILMNORSX]")


class Phrasebook:
    """A game's text in one language, with a pack's own words.

    `own` has those as the pack wrote them. `names` are the pack's names that it may rename,
    and `kept` its other names, which stay whole wherever its own booklet has them.
    """

    def __init__(
        self,
        english: English,
        language: Language,
        own: Mapping[str, str],
        names: Iterable[str] = (),
        kept: Iterable[str] = (),
    ) -> None:
        self.language, self.english = language, english
        self._given, self.names, self.kept = own, tuple(names), tuple(kept)
        self._own = {fold_name(key): words for key, words in own.items()}
        self._known_names = {fold_name(name): name for name in english.names}
        renamable = {*self._known_names, *map(fold_name, self.names)}
        taken = {*english.thing_words, *english.texts, *renamable}
        self._not_names = {*english.texts, *(set(english.thing_words) - renamable)}
        things = {
            form: self._own[word]
            for word in english.thing_words
            if word in self._own
            for form in _forms_of(word, language)
        }
        phrases = {key: words for key, words in own.items() if fold_name(key) not in taken}
        whole = {name: name for name in self.kept if " " in name and (things or phrases)}
        self._rename = _Renamer(whole | things | phrases, language)
        long_names = {fold_name(name): name for name in (*self.kept, *self.names) if " " in name}
        words = {key: new for key, new in self._own.items() if key not in english.texts}
        self._rename_on_screen = _Renamer(long_names | words if words else {}, Language())

    def __call__(self, key: str, /, **values: object) -> str:
        """Return a message with its values filled in. `n` chooses between plural forms."""
        return self._filled(self._template(key, values), values)

    def with_lead(self, key: str, /, **values: object) -> tuple[str, str]:
        """Return the bold words that a message starts with, and the rest."""
        template = self._template(key, values)
        lead, rest = found.groups() if (found := _LEAD.match(template)) else ("", template)
        return self._filled(lead, values), self._filled(rest, values)

    def text(self, key: str, variant: str = "", /, **values: object) -> str:
        """Return a text that a pack may replace or, if it has not, any `variant` of ours."""
        varied = f"{key}.{variant}"
        return self._own.get(key) or self(
            varied if varied in self.english.messages else key, **values
        )

    def story(self, world: str) -> str:
        """Return the game's story, or the pack's own followed by how the game is won."""
        told = self.text("story", world=world)
        if "story" not in self._own or not self.english.winning:
            return told
        winning = self._rename(self.language.text_of(self.english.line(self.english.winning)))
        return told if winning in told else f"{told} {winning}"

    def name(self, name: str) -> str:
        """Return one of the pack's names as it is printed."""
        folded = fold_name(name)
        if folded in self._own and folded not in self._not_names:
            return self._own[folded]
        entry = CatalogueEntry(NAME, self._known_names.get(folded, name))
        return self.language.text_of(entry) if self.language.has(entry) else name

    @property
    def translator(self) -> str:
        return self.language.text_of(TRANSLATOR) if self.language.has(TRANSLATOR) else ""

    def counted(self, number: int, noun: str) -> str:
        """Put a number before a noun that has a message "count.NOUN"."""
        return self(f"count.{noun}", n=number)

    def in_words(self, number: int) -> str:
        """Spell out a number up to ten."""
        return self(key) if (key := f"number.{number}") in self.english.messages else str(number)

    def times(self, multiple: int, what: str) -> str:
        """Name a multiple of something, as in "twice the cost"."""
        key = f"times.{multiple}" if multiple in (1, 2) else "times.more"
        return self(key, number=self.in_words(multiple), what=what)

    def listed(self, items: Iterable[object], joiner: str = "and") -> str:
        """Join items as prose does, with "and" or "or"."""
        *others, last = [str(item) for item in items] or [self.in_words(0)]
        return self(f"list.{joiner}", others=", ".join(others), last=last) if others else last

    def from_to(self, numbers: range, spell: Callable[[int], str] = str) -> str:
        """Name a range, or its one number."""
        first, last = spell(numbers[0]), spell(numbers[-1])
        return first if len(numbers) == 1 else self("range", first=first, last=last)

    def for_renamed(self, text: str) -> "Phrasebook":
        """Drop the pack's words that `text` already has, so that none is put in twice."""
        own = {
            key: words
            for key, words in self._given.items()
            if not re.search(pattern_of(words), text.replace("\\", ""), re.IGNORECASE)
        }
        return Phrasebook(self.english, self.language, own, self.names, self.kept)

    def translated(self, template: str) -> str:
        """Translate the prose of a booklet's template."""
        if not self.language.catalogues:
            return template
        return with_prose(template, lambda text: self.language.text_of(self.english.line(text)))

    def renamed(self, text: str, escape: Callable[[str], str]) -> str:
        """Put the pack's words in some text of a booklet."""
        return self._rename(text, escape)

    def on_screen(self, text: str) -> str:
        """Put the pack's words for things and names in the studio's text, which is English."""
        return self._rename_on_screen(text)

    def _template(self, key: str, values: Mapping[str, object]) -> str:
        number = values.get("n")
        messages, instead = self.english.messages, self.english.instead
        entry = messages[key]
        if key in instead and not (self.language.is_english or self.language.lists(entry)):
            older = instead[key]
            return self._template(older, values) if older in messages else older
        return self.language.text_of(entry, number if isinstance(number, int) else 1)

    def _filled(self, template: str, values: Mapping[str, object]) -> str:
        def parts() -> Iterator[str]:
            # Values are never renamed, and new words never read as placeholders.
            for index, part in enumerate(PLACEHOLDER.split(template)):
                yield str(values[part]) if index % 2 else self._rename(part)

        return "".join(parts())


def _forms_of(word: str, language: Language) -> list[str]:
    """List every form that one of a game's things takes in a language's sentences."""
    return [
        form.strip()
        for form in language.text_of(CatalogueEntry(THING, word)).split(",")
        if form.strip()
    ]


def pattern_of(phrase: str) -> str:
    """Return a pattern for a phrase as whole words, with any apostrophe and any emphasis."""
    escaped = r"\*{0,3}\s\*{0,3}".join(map(re.escape, phrase.split()))
    return r"(?<!\w)" + re.sub("['’]", "['’]", escaped) + r"(?!\w)"


class _Renamer:
    """Replaces whole words and phrases in any letter case, the longest first, in one pass."""

    def __init__(self, replacements: Mapping[str, str], language: Language) -> None:
        self._code = language.code
        self._new = {fold_name(old): new for old, new in replacements.items()}
        self._kept = {fold_name(old) for old, new in replacements.items() if old == new}
        phrases = "|".join(map(pattern_of, sorted(replacements, key=len, reverse=True)))
        # A phrase that starts with the article is tried before the article is set aside.
        article = r"(?:(?<!\w)(an?)( \**))??" if language.is_english else "()()"
        self._pattern = re.compile(f"{article}({phrases})", re.I) if replacements else None

    def __call__(self, text: str, escape: Callable[[str], str] = str) -> str:
        """Rename what is in `text`. Each new word goes through `escape`."""

        def replaced(found: re.Match[str]) -> str:
            article, space, old = found.groups("")
            bare = fold_name(old.replace("*", ""))
            new = self._new.get(bare, bare)
            if bare in self._kept:
                return found[0]
            if old[0].isupper():
                raised = upper if old.isupper() and len(old) > 1 else with_capital
                new = raised(new, self._code)
            if article:
                takes_an = _TAKES_AN_SPELT if new[:2].isupper() and not old.isupper() else _TAKES_AN
                article = article[0] + ("n" if takes_an.match(new) else "")
            return article + space + _with_emphasis(escape(new), old)

        return self._pattern.sub(replaced, text) if self._pattern else text


def _with_emphasis(new: str, old: str) -> str:
    """Carry over the marks within a phrase: before the last word, or after the first."""
    opening, closing = ("".join(re.findall(side, old)) for side in (r"(?<=\s)\*+", r"\*+(?=\s)"))
    words = new.split(" ")
    words[-1] = opening + words[-1]
    words[0] += closing
    return " ".join(words)
