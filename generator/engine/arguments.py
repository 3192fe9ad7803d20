"""Checking the type of a caller's argument, so that a wrong one gets an error that names it."""

import io
import os
import reprlib
from collections.abc import Callable, Collection, Iterable
from functools import partial
from numbers import Integral, Real
from typing import NamedTuple

from generator.source.problems import NOWHERE, InputError


class ArgumentError(InputError, TypeError):
    """An argument is not of the kind that it should be."""


class ArgumentKind(NamedTuple):
    """`wanted` completes "NAME needs ...", for a value that fails the `test`.

    An option's test cannot be a lambda, since a pack that is pickled takes its options along.
    """

    wanted: str
    test: Callable[[object], bool]


def require_argument(name: str, value: object, kind: ArgumentKind, optional: bool = False) -> None:
    """Raise ArgumentError unless a value is of this kind or, if it is `optional`, None."""
    if not (kind.test(value) or (optional and value is None)):
        given = "a file opened as text" if isinstance(value, io.TextIOBase) else reprlib.repr(value)
        rule = "option." + name.replace("_", "-")
        raise ArgumentError(NOWHERE.error(rule, f"{name} needs {kind.wanted}, not {given}"))


def words_of(name: str, value: object, optional: bool = False) -> list[str]:
    """Return an argument that is one word, or any number of them, as a list."""
    if optional and value is None:
        return []
    words = (
        list(value)
        if isinstance(value, Iterable) and not isinstance(value, str | bytes)
        else [value]
    )
    require_argument(
        name, value, ArgumentKind("a name or a list of names", lambda _: is_list_of(words, str))
    )
    return [str(word) for word in words]


def is_list_of(value: object, kind: type | tuple[type, ...], length: int | None = None) -> bool:
    """Say whether a value is a list, or the like, of items of a type. Text is no list."""
    if not isinstance(value, Collection) or isinstance(value, str | bytes):
        return False
    return length in (None, len(value)) and all(isinstance(item, kind) for item in value)


def _is_of(kinds: tuple[type, ...], value: object) -> bool:
    return isinstance(value, kinds)


def _is_switch(value: object) -> bool:
    return value in (True, False)


def of_type(wanted: str, *kinds: type) -> ArgumentKind:
    """Make the kind of argument that is any of these types."""
    return ArgumentKind(wanted, partial(_is_of, kinds))


TEXT = of_type("text", str)
NUMBER = of_type("a number", Real)
WHOLE_NUMBER = of_type("a whole number", Integral)
PATH = of_type("a path", str, os.PathLike)
SEED_VALUE = of_type("a number or text", int, float, str, bytes)
SWITCH = ArgumentKind("True or False", _is_switch)
FUNCTION = ArgumentKind("a function", callable)
