"""Options, such as how many will play. Each is declared once, for Python and the command line."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from typing import Generic, NamedTuple, Self, TypeVar, cast

from generator.engine.arguments import WHOLE_NUMBER, ArgumentKind, is_list_of, require_argument
from generator.source.names import Names, listed, quoted
from generator.source.problems import NOWHERE, InputError

T = TypeVar("T", covariant=True)


class Option(NamedTuple, Generic[T]):
    """`name` is the keyword in Python; with dashes for underscores, it is the flag."""

    name: str
    kind: ArgumentKind
    default: T
    help: str
    from_text: Callable[[str], T] | None = None
    """Reads the flag's value, or raises ValueError to say how to write it. A switch has none."""
    metavar: str | None = None
    other_flags: tuple[str, ...] = ()
    check: "Callable[[Options], None] | None" = None
    """Raises InputError if the value that was given will not do."""


class Options:
    """The values that a caller gave. `options[PLAYERS]` has the type that PLAYERS declares."""

    def __init__(self, given: Mapping[str, object], known: Iterable[Option[object]]) -> None:
        """Check `given`. Like a function, this raises TypeError for a name that is not known."""
        by_name = {option.name: option for option in known}
        if unknown := given.keys() - by_name.keys():
            raise TypeError(f"there is no option {listed(sorted(unknown))}")
        self.names = tuple(by_name)
        self.given = {name: value for name, value in given.items() if value is not None}
        for name in self.given:
            require_argument(name, self.given[name], by_name[name].kind)
            if check := by_name[name].check:
                check(self)

    def __getitem__(self, option: Option[T]) -> T:
        return cast(T, self.given.get(option.name, option.default))

    def replacing(self, option: Option[T], value: object) -> Self:
        """Copy these options, with another value for one."""
        changed = copy(self)
        changed.given = self.given | {option.name: value}
        return changed


NO_OPTIONS = Options({}, ())


def bad_option(option: str, message: str) -> InputError:
    """Make the error for a wrong option, which a command reports as a wrong command line."""
    return InputError(NOWHERE.error(f"option.{option}", message))


def read_choice(option: str, chosen: str, choices: Iterable[str]) -> str:
    """Return the one of `choices` that was typed, however it was spelt, or raise InputError."""
    if (found := Names(choices).find(str(chosen))) is None:
        message = f"there is no {option} {quoted(str(chosen))}; use {listed(choices, 'or')}"
        raise bad_option(option, message)
    return found


def read_whole_number(text: str) -> int:
    """Read a flag's value as a whole number."""
    try:
        return int(text)
    except ValueError:
        raise ValueError(f"{quoted(text)} is not a whole number") from None


def read_pattern(pattern: str, text: str, example: str) -> re.Match[str]:
    """Match a flag's value in lower case, or raise ValueError with an example of it."""
    if found := re.fullmatch(pattern, text.strip().lower().replace("−", "-")):
        return found
    raise ValueError(f"write it like {example}")


def words_in(text: str) -> list[str]:
    """Split a flag's value at its commas."""
    return [word.strip() for word in text.split(",") if word.strip()]


def _read_colours(text: str) -> list[str] | int:
    return int(text) if re.fullmatch(r"[0-9]{1,4}", text.strip()) else words_in(text)


DECIMAL = r"([+-]?(?:\d{1,4}\.?\d*|\.\d+))"
"""For `read_pattern`."""


def _is_colours(value: object) -> bool:
    return WHOLE_NUMBER.test(value) or is_list_of(value, str)


PLAYER_COUNT = Option[int | None](
    "players", WHOLE_NUMBER, None, "How many will play.  [default: 4]", read_whole_number, "INTEGER"
)
COLOURS = Option[Sequence[str] | int | None](
    "colours",
    ArgumentKind("a list of colours, or how many", _is_colours),
    None,
    "The colours in play, the players' first, or how many.",
    _read_colours,
    "LIST|N",
    other_flags=("--colors",),
)
