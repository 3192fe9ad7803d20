"""The moves. A value that is None is for chance to decide."""

from typing import NamedTuple

from generator.games.colonists.rules.content import Card
from generator.games.colonists.rules.land import Spot

# The phases, named for what comes next.
SETTLING, DOMING, ROLLING, ACTING = "settle", "free dome", "roll", "actions"


class Settle(NamedTuple):
    """Place a first tower and the pawn."""

    player: int
    at: Spot
    colour: str


class Dome(NamedTuple):
    """Build a dome. The one in the setup is free."""

    player: int
    at: Spot
    pay: tuple[Card, ...] = ()


class Roll(NamedTuple):
    """Roll every die."""

    player: int
    dice: dict[str, int] | None = None


class Draw(NamedTuple):
    """Draw cards that are owed."""

    player: int
    cards: tuple[Card | None, ...]


class Discard(NamedTuple):
    """Discard for the matching dice, or to make room."""

    player: int
    cards: tuple[Card, ...]


class Trade(NamedTuple):
    """Give cards to a partner, and get others."""

    player: int
    partner: int
    give: tuple[Card, ...]
    get: tuple[Card, ...]


class MovePawn(NamedTuple):
    """Move the pawn to an adjoining tile."""

    player: int
    at: Spot


class Build(NamedTuple):
    """Build a tower."""

    player: int
    at: Spot
    colour: str
    pay: tuple[Card, ...]


class Upgrade(NamedTuple):
    """Put a medium cap on a tower."""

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
    """End the turn."""

    player: int


Placing = Settle | Dome | MovePawn | Build | Upgrade | Discover
"""The moves that name a place."""
Move = Placing | Roll | Draw | Discard | Trade | End


class Setup(NamedTuple):
    """The kit, the starting tiles and the cards that were dealt."""

    colours: tuple[str, ...]
    piecepacks: int
    target: int
    tiles: list[list[int]]
    hands: tuple[tuple[Card, ...], ...]
