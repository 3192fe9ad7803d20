"""The moves. A value that is None is for chance to decide."""

from typing import NamedTuple

from generator.games.colonists.rules.content import Card
from generator.games.colonists.rules.land import Spot

# The phases, named for what comes next.
SETTLING, DOMING, ROLLING, ACTING = "settle", "free dome", "roll", "actions"


class Settle(NamedTuple):
    player: int
    at: Spot
    colour: str


class Dome(NamedTuple):
    player: int
    at: Spot
    pay: tuple[Card, ...] = ()


class Roll(NamedTuple):
    player: int
    dice: dict[str, int] | None = None


class Draw(NamedTuple):
    player: int
    cards: tuple[Card | None, ...]


class Discard(NamedTuple):
    player: int
    cards: tuple[Card, ...]


class Trade(NamedTuple):
    player: int
    partner: int
    give: tuple[Card, ...]
    get: tuple[Card, ...]


class MovePawn(NamedTuple):
    player: int
    at: Spot


class Build(NamedTuple):
    player: int
    at: Spot
    colour: str
    pay: tuple[Card, ...]


class Upgrade(NamedTuple):
    player: int
    at: Spot
    colour: str
    pay: tuple[Card, ...]


class Discover(NamedTuple):
    """A `number` that is left to chance is drawn once the place is fixed."""

    player: int
    at: Spot
    number: int | None
    pay: tuple[Card, ...]


class End(NamedTuple):
    player: int


Placing = Settle | Dome | MovePawn | Build | Upgrade | Discover
"""The moves that name a place."""
Move = Placing | Roll | Draw | Discard | Trade | End


class Setup(NamedTuple):
    colours: tuple[str, ...]
    piecepacks: int
    target: int
    tiles: list[list[int]]
    hands: tuple[tuple[Card, ...], ...]
