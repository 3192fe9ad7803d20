"""As much of a deck and its costs as can be made out from a pack, whatever faults it has."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property

from generator.engine.faces import text_and_art
from generator.games.colonists.pack.limits import LIST_LIMITS, MOST_TOWERS
from generator.games.colonists.rules.content import (
    WILD,
    CardKind,
    Content,
    Price,
    amount_in,
    bundle,
    guard_bits,
)
from generator.games.colonists.rules.numbers import QUARTERS
from generator.games.colonists.rules.switches import Switches
from generator.source import limits, scalars
from generator.source.models import readable
from generator.source.names import Names, fold_name, quoted
from generator.source.problems import BadValueError, Place, ProblemList
from generator.source.scalars import try_read
from generator.source.values import LocatedList, LocatedMap, entries, section

_count = scalars.whole_number(1)


@dataclass
class PartialPack:
    """The elements, cards and prices that could be read, with where each was written."""

    root: LocatedMap
    problems: ProblemList = field(default_factory=ProblemList)
    elements: dict[str, Place] = field(default_factory=dict)
    cards: dict[frozenset[str], CardKind] = field(default_factory=dict)
    any_element: dict[str, Price] = field(default_factory=dict)
    """The dome and the territory."""
    towers: dict[str, Price] = field(default_factory=dict)
    places: dict[Price, Place] = field(default_factory=dict)
    whole_deck: bool = True
    """Every card could be read."""

    # These are asked for only once every card has been added.

    @cached_property
    def rules(self) -> Switches:
        return readable(Switches, section(self.root, "rules"))

    @cached_property
    def preview(self) -> Content:
        """What could be read, as content that can be drawn."""
        unpriced = Price("", (), 0, {})
        return Content(
            title="",
            rules=self.rules,
            elements=tuple(self.elements),
            cards=tuple(self.cards.values()),
            dome=self.any_element.get("dome", unpriced),
            territory=self.any_element.get("territory", unpriced),
            towers=self.towers,
        )

    @cached_property
    def deck_size(self) -> int:
        return sum(kind.count for kind in self.cards.values())

    @cached_property
    def _supply(self) -> Counter[tuple[str, int]]:
        """How many cards give so much of an element."""
        supply: Counter[tuple[str, int]] = Counter()
        for kind in self.cards.values():
            for element in self.elements if kind.wild else kind.shows:
                own = QUARTERS // len(kind.shows) if element in kind.shows else 0
                supply[element, own + kind.wild] += kind.count
        return supply

    @cached_property
    def wild(self) -> int:
        """The wild resources in the deck."""
        return sum(kind.wild * kind.count for kind in self.cards.values())

    def best_cards(self, element: str, count: int) -> int:
        """Return the most of an element that so many cards of the deck can give, wilds and all."""
        total = 0
        for each in range(QUARTERS, 0, -1):
            taken = min(self._supply[element, each], count)
            total, count = total + each * taken, count - taken
        return total


def read_partial(root: LocatedMap) -> PartialPack:
    """Read what can be read, noting faults between entries on the way."""
    partial = PartialPack(root)
    listed = root.get("elements")
    if not isinstance(listed, LocatedList):
        partial.whole_deck = False
        return partial
    for value, place in zip(listed, listed.places, strict=True):
        _add_element(partial, try_read(scalars.text, value), place)
    names = Names(partial.elements)
    cards = entries(root, "cards")
    partial.whole_deck = isinstance(root.get("cards"), LocatedList) and len(cards) == len(
        root["cards"]
    )
    for entry in cards:
        _add_card(partial, entry, names)
    if partial.deck_size > (most := LIST_LIMITS["cards"].most):
        remedy = f"the counts add up to {partial.deck_size:,}"
        raise limits.refusal(root.places["cards"], "cards", most, "cards", remedy)
    buildings = section(root, "buildings")
    for name in ("dome", "territory"):
        _add_any_element(partial, name, section(buildings, name))
    towers = section(buildings, "towers")
    if len(towers) > MOST_TOWERS:
        raise limits.refusal(towers.place, "towers", MOST_TOWERS, "towers", "use fewer")
    for key in towers:
        _add_tower(partial, towers, key, names)
    return partial


def _add_element(partial: PartialPack, name: str | None, place: Place) -> None:
    if name is None:
        return
    if fold_name(name) in map(fold_name, partial.elements):
        message = f"{quoted(name)} is already an element; remove one of the two"
        partial.problems.append(place.error("element.repeated", message))
        return
    if "/" in fold_name(name) or fold_name(name) == "?":
        message = f'{quoted(name)} cannot be an element, since records use "/" and "?"; rename it'
        partial.problems.append(place.error("element.name", message))
    partial.elements[name] = place


def _element(
    partial: PartialPack, written: str, place: Place, names: Names, advice: str = ""
) -> str | None:
    """Read an element. A misspelt one is taken as meant, so that it causes no further fault."""
    if found := names.find(written):
        return found
    message = f"no element is called {quoted(written)}; {names.hint(written)}"
    partial.problems.append(place.error("element.unknown", message + advice))
    return names.guess(written)


def _add_card(partial: PartialPack, entry: LocatedMap, names: Names) -> None:
    shows, count = entry.get("shows"), try_read(_count, entry.get("count"))
    found: list[str | None] = []
    order = list(partial.elements) if names.find(WILD) else [*partial.elements, WILD]
    if isinstance(shows, LocatedList):
        if len(shows) not in (1, 2, QUARTERS):
            message = f"a card shows one, two or four elements, but this lists {len(shows)}"
            partial.problems.append(shows.place.error("card.shape", message))
        for value, place in list(zip(shows, shows.places, strict=True))[: 2 * QUARTERS]:
            written = try_read(scalars.text, value)
            if written and fold_name(written) == WILD:
                element: str | None = names.find(WILD) or WILD
            else:
                advice = "" if names.guess(written or "") else f', or "{WILD}" for any of them'
                element = _element(partial, written, place, names, advice) if written else None
            if element and element in found:
                message = f"this card lists {element} twice; list each element once"
                partial.problems.append(place.error("element.repeated", message))
            found.append(element)
    shown = [element for element in order if element in found]
    if count is None or len(shown) != len(found) or len(shown) not in (1, 2, QUARTERS):
        partial.whole_deck = False
        return
    gives = bundle((order.index(e), QUARTERS // len(shown)) for e in shown)
    kind = CardKind(tuple(shown), count, gives, wild=amount_in(gives, len(partial.elements)))
    face = text_and_art(entry, kind.name)
    kind = replace(kind, faces=((face, count),) if face else ())
    if earlier := partial.cards.get(frozenset(shown)):
        if not face and earlier.count > sum(copies for _, copies in earlier.faces):
            message = (
                f"{kind.name} is listed already, so the two counts are added; make them one entry"
            )
            partial.problems.append(entry.place.warning("card.repeated", message))
        kind = replace(kind, count=count + earlier.count, faces=earlier.faces + kind.faces)
    partial.cards[frozenset(shown)] = kind


def _add_any_element(partial: PartialPack, name: str, entry: LocatedMap) -> None:
    amount, most = (try_read(_count, entry.get(key)) for key in ("any", "max_cards"))
    if amount and most:
        options = tuple(bundle([(element, amount)]) for element in range(len(partial.elements)))
        price = Price(name, options, guard_bits(len(partial.elements)), {"any": amount}, most)
        partial.any_element[name], partial.places[price] = price, entry.place


def _add_tower(partial: PartialPack, towers: LocatedMap, key: str, names: Names) -> None:
    written, place = towers.written[key]
    try:
        colour = scalars.name(written)
    except BadValueError as fault:
        partial.problems.append(place.error(fault.rule, f"a tower's colour {fault}"))
        return
    if towers[key] == {}:
        message = f'the {colour} tower costs nothing; give it a cost, such as "{{fire: 2, air: 2}}"'
        partial.problems.append(place.error("tower.free", message))
    cost, amounts = section(towers, key), {}
    for part, (spelling, part_place) in cost.written.items():
        element, amount = (
            _element(partial, spelling, part_place, names),
            try_read(_count, cost[part]),
        )
        if element and amount:
            amounts[element] = amount
    order = list(partial.elements)
    needs = bundle((order.index(element), amount) for element, amount in amounts.items())
    price = Price(f"{colour} tower", (needs,), guard_bits(len(order)), amounts)
    partial.towers[colour], partial.places[price] = price, place
