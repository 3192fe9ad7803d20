"""What `gen pay` says of a hand, in terms that fit any game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from generator.games.piles import Pile
from generator.source.names import counted, listed
from generator.source.problems import NOWHERE, BadValueError, InputError, Problem
from generator.source.scalars import Reader, attempt

_PAYMENTS_SHOWN = 4

Table = list[tuple[str, ...]]
"""A heading, then rows."""


@dataclass(frozen=True)
class Appraisal:
    """`worth` is by suit or element. `buys` has the cheapest payment for all that it can buy."""

    worth: dict[str, int]
    buys: tuple[dict[str, Any], ...]
    problems: tuple[Problem, ...] = ()
    _facts: dict[str, Any] = field(default_factory=dict, repr=False)
    _tables: tuple[Table, ...] = field(default=(), repr=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "worth": self.worth,
            **self._facts,
            "buys": list(self.buys),
            "problems": [problem.to_json() for problem in self.problems],
        }


def some_payments(payments: Sequence[str]) -> str:
    """The first few, and how many more there are."""
    ways = list(payments[:_PAYMENTS_SHOWN])
    if more := len(payments) - len(ways):
        ways.append(counted(more, "other way"))
    return f"pay {listed(ways, 'or')}"


def read_hand(
    words: Sequence[str],
    read: Reader[int],
    deck: Sequence[int],
    names_of: Callable[[list[int]], list[str]],
) -> list[int]:
    """Cards may also come several to a word, as in "QD,6D" or "QD 6D"."""
    held, problems = [], []
    for word in words:
        for part in [word] if attempt(read, word) is not None else word.replace(",", " ").split():
            try:
                held.append(read(part))
            except BadValueError as fault:
                problems.append(fault.at(NOWHERE))
    if (extra := Pile(deck).first_missing(held)) is not None:
        message = f"{names_of([extra])[0]} is listed more often than the deck has it"
        problems.append(NOWHERE.error("card.repeated", message))
    if problems:
        raise InputError(*problems)
    return held
