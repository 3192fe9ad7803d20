"""The deck and the costs, as the referee and the printer use them.

A bundle of resources is one integer, with a field for each element, so that adding up a hand and
testing it against a cost take one operation each. Wild resources have a field after the elements'.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations

from generator.engine.faces import FaceFields
from generator.games.colonists.rules.numbers import PLAYERS
from generator.games.colonists.rules.switches import Switches
from generator.source import scalars
from generator.source.json_types import JsonObject
from generator.source.names import Names, fold_name, listed, quoted
from generator.source.problems import BadValueError

Bundle = int
Card = int
"""An index into `Content.cards`."""

WILD = "wild"
"""What a card shows in place of an element, unless the pack has an element of this name."""

# The largest deck has 20,000 of an element, which leaves each field's top bit free.
_FIELD = 16
_MOST = (1 << _FIELD - 1) - 1


def bundle(amounts: Iterable[tuple[int, int]]) -> Bundle:
    """Pack pairs of an element's index and an amount into a bundle."""
    return sum(min(amount, _MOST) << _FIELD * element for element, amount in amounts)


def amount_in(resources: Bundle, element: int) -> int:
    """Return how much of one element a bundle has."""
    return resources >> _FIELD * element & _MOST


@dataclass(frozen=True, slots=True)
class CardKind:
    """The cards that show the same elements."""

    shows: tuple[str, ...]
    count: int
    gives: Bundle
    faces: tuple[tuple[FaceFields, int], ...] = ()
    """The pack's own text and pictures, each with how many of these cards have it."""
    wild: int = 0
    """How many of its quarters are wild."""

    @property
    def name(self) -> str:
        return "/".join(self.shows)

    @property
    def copies(self) -> list[tuple[FaceFields | None, int]]:
        """Each different face that these cards have, with its number. The plain one is None."""
        plain = self.count - sum(count for _, count in self.faces)
        return [*self.faces, *([(None, plain)] if plain else [])]


@dataclass(frozen=True, slots=True, eq=False)
class Price:
    """What one building costs. It has one option or, in any one element, an option for each."""

    name: str
    options: tuple[Bundle, ...]
    guards: int
    """The top bit of every field. Taking a cost from a field that is short clears it."""
    amounts: Mapping[str, int]
    """By element; for a price in any one element, under the key "any"."""
    max_cards: int | None = None
    _total: Bundle = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_total", sum(self.options))

    def met_by(self, resources: Bundle) -> bool:
        """Say whether these resources are enough."""
        guards = self.guards
        enough_of = (resources | guards) - self._total & guards
        # A tower needs enough of every element, and a price with `max_cards` enough of any one.
        if enough_of and (enough_of == guards or self.max_cards):
            return True
        return resources > guards and self._met_with_wilds(resources)

    def _met_with_wilds(self, resources: Bundle) -> bool:
        """C9: each wild resource makes up for any one that is lacking."""
        elements = range(self.guards.bit_length() // _FIELD)
        return any(
            sum(max(0, amount_in(cost, e) - amount_in(resources, e)) for e in elements)
            <= amount_in(resources, len(elements))
            for cost in self.options
        )

    def allows(self, cards: int) -> bool:
        """C9: say whether a payment may have so many cards."""
        return self.max_cards is None or cards <= self.max_cards

    def __str__(self) -> str:
        if self.max_cards is None:
            return listed(f"{amount} {element}" for element, amount in self.amounts.items())
        return f"{self.amounts['any']} of any one element"


def guard_bits(elements: int) -> int:
    """Return the top bit of every field, in a bundle of so many elements."""
    return sum(1 << _FIELD * (element + 1) - 1 for element in range(elements))


@dataclass(frozen=True, eq=False)
class Content:
    """A valid deck and its costs, with their switches."""

    title: str
    rules: Switches
    elements: tuple[str, ...]
    cards: tuple[CardKind, ...]
    dome: Price
    territory: Price
    towers: Mapping[str, Price]
    colours: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return tuple(card for card, kind in enumerate(self.cards) for _ in range(kind.count))

    @cached_property
    def gives(self) -> tuple[Bundle, ...]:
        return tuple(kind.gives for kind in self.cards)

    @cached_property
    def card_showing(self) -> dict[frozenset[str], Card]:
        return {frozenset(kind.shows): card for card, kind in enumerate(self.cards)}

    @cached_property
    def has_wilds(self) -> bool:
        return any(kind.wild for kind in self.cards)

    @cached_property
    def resource_names(self) -> tuple[str, ...]:
        """All that a card may show, in the order of a bundle's fields."""
        return (*self.elements, WILD) if self.has_wilds else self.elements

    @cached_property
    def element_names(self) -> Names:
        return Names(self.resource_names)

    @cached_property
    def colour_names(self) -> Names:
        return Names(self.towers)

    @property
    def prices(self) -> tuple[Price, ...]:
        return (self.dome, self.territory, *self.towers.values())

    @property
    def player_counts(self) -> range:
        """The numbers of players that there are colours and cards for."""
        seats = [n for n in PLAYERS if self.rules.can_deal(n, len(self.deck))]
        return range(PLAYERS.start, min(max(seats, default=0), len(self.towers)) + 1)

    @property
    def fits_aquarius(self) -> bool:
        """The deck is that of Aquarius: two each of every one, two and four of its elements."""
        elements = ("air", "earth", "ether", "fire", "water")
        aquarius = {
            frozenset(shown): 2 for size in (1, 2, 4) for shown in combinations(elements, size)
        }
        return {
            frozenset(map(fold_name, kind.shows)): kind.count for kind in self.cards
        } == aquarius

    def facts_of_play(self) -> JsonObject:
        """Give the switches, the deck and the costs."""

        def cost(price: Price) -> JsonObject:
            amounts = {fold_name(name): amount for name, amount in price.amounts.items() if amount}
            return {"amounts": amounts, "max_cards": price.max_cards}

        return {
            "rules": self.rules.model_dump(exclude_defaults=True),
            "cards": sorted((sorted(map(fold_name, c.shows)), c.count) for c in self.cards),
            "dome": cost(self.dome),
            "territory": cost(self.territory),
            "towers": {fold_name(colour): cost(price) for colour, price in self.towers.items()},
            # The cards alone would not tell these from cards of an element called "wild".
            **({"wild": True} if self.has_wilds else {}),
        }

    def hand_limit(self, players: int) -> int:
        """C7: give the most cards that each of so many players may hold."""
        return self.rules.limit_for(players, len(self.deck))

    def resources(self, cards: Iterable[Card]) -> Bundle:
        """Add up what cards give."""
        total, gives = 0, self.gives
        for card in cards:
            total += gives[card]
        return total

    def amounts(self, resources: Bundle) -> dict[str, int]:
        """Unpack a bundle, by element, with the wild resources last if the deck has any."""
        return {name: amount_in(resources, n) for n, name in enumerate(self.resource_names)}

    def wild_in(self, resources: Bundle) -> int:
        """Count the wild resources in a bundle."""
        return amount_in(resources, len(self.elements))

    def names_of(self, cards: Iterable[Card]) -> list[str]:
        """Write cards as a record does."""
        return [self.cards[card].name for card in cards]


def read_colour(value: object, content: Content) -> str:
    """Read one of the pack's colours of tower. Raises BadValueError."""
    written = scalars.text(value, "a colour")
    if colour := content.colour_names.find(written):
        return colour
    message = (
        f"there is no colour {quoted(written)} in this game; {content.colour_names.hint(written)}"
    )
    raise BadValueError("colour.unknown", message)
