"""The moves, and the choices that lead to them. A value that is None is for chance to decide."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from generator.engine.live_game import PendingDecision, of_its_own_kind
from generator.games.colonists.rules.content import Card
from generator.games.colonists.rules.land import Spot

# The phases, named for what comes next.
SETTLING, DOMING, ROLLING, ACTING = "settle", "free dome", "roll", "actions"
# Each phase is a kind of decision too, for the player whose turn it is.
DISCARDING, OWED, ANSWERING = "discard", "owed", "offer"


@of_its_own_kind
class Settle(NamedTuple):
    """Place a first tower and the pawn."""

    player: int
    at: Spot
    colour: str


@of_its_own_kind
class Dome(NamedTuple):
    """Build a dome. The one in the setup is free."""

    player: int
    at: Spot
    pay: tuple[Card, ...] = ()


@of_its_own_kind
class Roll(NamedTuple):
    """Roll every die."""

    player: int
    dice: dict[str, int] | None = None


@of_its_own_kind
class Draw(NamedTuple):
    """Draw cards that are owed."""

    player: int
    cards: tuple[Card | None, ...]


@of_its_own_kind
class Discard(NamedTuple):
    """Discard for the matching dice, or to make room."""

    player: int
    cards: tuple[Card, ...]


@of_its_own_kind
class Trade(NamedTuple):
    """Give cards to a partner, and get others."""

    player: int
    partner: int
    give: tuple[Card, ...]
    get: tuple[Card, ...]


@of_its_own_kind
class BankTrade(NamedTuple):
    """Pay cards for a new one from the pile."""

    player: int
    pay: tuple[Card, ...]
    card: Card | None = None


@of_its_own_kind
class MovePawn(NamedTuple):
    """Move the pawn to an adjoining tile."""

    player: int
    at: Spot


@of_its_own_kind
class Build(NamedTuple):
    """Build a tower."""

    player: int
    at: Spot
    colour: str
    pay: tuple[Card, ...]


@of_its_own_kind
class Upgrade(NamedTuple):
    """Put a medium cap on a tower."""

    player: int
    at: Spot
    colour: str
    pay: tuple[Card, ...]


@of_its_own_kind
class Discover(NamedTuple):
    """A `number` that is left to chance is drawn once the place is fixed."""

    player: int
    at: Spot
    number: int | None
    pay: tuple[Card, ...]


@of_its_own_kind
class End(NamedTuple):
    """End the turn."""

    player: int


Placing = Settle | Dome | MovePawn | Build | Upgrade | Discover
"""The moves that name a place."""
Move = Placing | Roll | Draw | Discard | Trade | BankTrade | End


class Setup(NamedTuple):
    """The kit, the starting tiles and the cards that were dealt."""

    colours: tuple[str, ...]
    piecepacks: int
    target: int
    tiles: list[list[int]]
    hands: tuple[tuple[Card, ...], ...]


@of_its_own_kind
class Offer(NamedTuple):
    """Offer cards for others: to one player or, with no `to`, to each in turn."""

    player: int
    give: tuple[Card, ...]
    get: tuple[Card, ...] = ()
    showing: str | None = None
    """In place of `get`: any one card that shows this element."""
    to: int | None = None


@of_its_own_kind
class Accept(NamedTuple):
    """Take up an offer. `card` is the one given, if the offer leaves that open."""

    player: int
    card: Card | None = None


@of_its_own_kind
class Decline(NamedTuple):
    """Refuse an offer, or go without the cards that are owed."""

    player: int


Choice = Placing | Roll | Draw | Discard | BankTrade | End | Offer | Accept | Decline


class PendingOffer(PendingDecision):
    """The decision in hand, with any offer that it is about."""

    TASKS: ClassVar[Mapping[str, str]] = {
        SETTLING: "settle a tower and a pawn",
        DOMING: "place a free dome",
        ROLLING: "roll the dice",
        DISCARDING: "discard a card",
        OWED: "draw the cards that are owed",
        ACTING: "act or end the turn",
        ANSWERING: "answer an offer",
    }

    offer: Offer | None = None
    offers_made = 0
    """In this turn, by the player whose turn it is."""
    interjected: tuple[int, ...] = ()
    """Who made each of the other offers in this turn."""

    @property
    def is_open_to_offers(self) -> bool:
        """The game waits only for the player whose turn it is, who may trade."""
        return self.kind in (ROLLING, ACTING)
