"""What `gen pay` says of a hand, in terms that fit any game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from generator.engine.piles import Pile
from generator.engine.text_tables import TextTable
from generator.source.json_types import JsonObject
from generator.source.names import counted, listed
from generator.source.problems import NOWHERE, BadValueError, InputError
from generator.source.scalars import Reader, attempt

_PAYMENTS_SHOWN = 4


@dataclass(frozen=True)
class HandValue:
    """What a game says of a hand. `buys` has the cheapest payment for all that it can buy."""

    worth: dict[str, int]
    buys: Sequence[JsonObject]
    facts: JsonObject
    """Further keys for the JSON report."""
    tables: Sequence[TextTable]


class HandError(InputError):
    """A hand cannot be read. The fewer its `unknown_cards`, the likelier that this is its game."""

    unknown_cards = 0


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
    unknown_cards = len(problems)
    if (extra := Pile(deck).first_missing(held)) is not None:
        message = f"{names_of([extra])[0]} is listed more often than the deck has it"
        problems.append(NOWHERE.error("card.repeated", message))
    if problems:
        error = HandError(*problems)
        error.unknown_cards = unknown_cards
        raise error
    return held
