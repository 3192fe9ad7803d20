"""The filters that a booklet's template may use, and the count of the work that it does."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

import jinja2

from generator.wording.phrasebook import Phrasebook

LONGEST_VALUE = 2000
_MOST_STEPS, _LONGEST_RANGE = 200_000, 200
TOO_LONG = f"a value is longer than {LONGEST_VALUE:,} characters"


class _Markup(str):
    """Markdown that is not to be escaped."""

    __slots__ = ()


def escaped(value: object) -> str:
    """Escape a value, so that a pack's words are never read as Markdown."""
    if isinstance(value, _Markup):
        return value
    text = re.sub(r"([\\`*_\[\]<>|&~])", r"\\\1", _text(value))
    # These would start a heading, a list or a rule, if the value starts a line.
    return re.sub(r"^(\d*)([#+=-]|(?<=\d)[.)])(?=[ #=-]|$)", r"\1\\\2", text)


def _text(value: object) -> str:
    # Jinja reports an undefined name as it is turned into text.
    if not isinstance(value, str | int | float | jinja2.Undefined):
        raise TypeError("only text and numbers can be printed; for a list, use the filter listed")
    return str(value)


def short_range(*bounds: int) -> range:
    """Do as `range` does, within a limit."""
    if len(numbers := range(*bounds)) > _LONGEST_RANGE:
        raise OverflowError(f"a range has more than {_LONGEST_RANGE} numbers")
    return numbers


class TemplateFilters:
    """The filters for one filling of a template. Each raises OverflowError past a limit."""

    def __init__(self, say: Phrasebook) -> None:
        self._say, self._steps = say, 0

    def by_name(self) -> dict[str, Callable[..., object]]:
        """List the filters. `metered` is put on every loop, with the size of its body."""
        say = self._say
        texts: dict[str, Callable[..., str]] = {
            "counted": self._counted,
            "in_words": lambda number: say.in_words(int(number)),
            "times": lambda count, what: say.times(int(count), say.renamed(_text(what), str)),
            "listed": lambda items, joiner="and": _Markup(say.listed(self._each(items), joiner)),
            "cells": lambda items: _Markup(" | ".join(self._each(items))),
            "repeated": _repeated,
            "capitalize": lambda value: _text(value).capitalize(),
            "lower": lambda value: _text(value).lower(),
            "title": lambda value: _text(value).title(),
            "upper": lambda value: _text(value).upper(),
        }
        return {
            **{name: self._bounded(apply) for name, apply in texts.items()},
            "first": lambda items: self._all(items)[0],
            "last": lambda items: self._all(items)[-1],
            "length": len,
            "metered": self._metered,
        }

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise OverflowError(f"it takes more than {_MOST_STEPS:,} steps")

    def _metered(self, items: Iterable[object], size: int = 1) -> Iterator[object]:
        for item in items:
            self._spend(max(1, size))
            yield item

    def _all(self, items: Iterable[object]) -> Sequence[object]:
        return list(self._metered(items))

    def _each(self, items: Iterable[object]) -> list[str]:
        return [escaped(item) for item in self._metered(items)]

    def _bounded(self, apply: Callable[..., str]) -> Callable[..., str]:
        def bounded(*values: object) -> str:
            if len(text := apply(*values)) > LONGEST_VALUE:
                raise OverflowError(TOO_LONG)
            self._spend(len(text) // 10)
            return text

        return bounded

    def _counted(self, number: object, noun: object) -> str:
        try:
            return self._say(
                f"count.{_text(noun)}", n=number if isinstance(number, int) else _text(number)
            )
        except KeyError:
            raise ValueError(f'it cannot count "{noun}"; write the noun after the number') from None


def _repeated(text: object, count: int) -> str:
    if len(_text(text)) * count > LONGEST_VALUE:
        raise OverflowError(TOO_LONG)
    return _Markup(_text(text) * count)
