"""How two versions of a deck and its costs differ, and what follows for paying."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import partial

from generator.engine.differences import (
    Consequence,
    Difference,
    Differences,
    Shown,
    Subject,
    ThingPath,
    Version,
    identity_of,
    matched_names,
    players_allowed,
    rule_differences,
    told,
)
from generator.engine.players import USUAL_PLAYERS
from generator.games.colonists.rules.cards import fewest_in_deck
from generator.games.colonists.rules.content import WILD, CardKind, Content, Price
from generator.source.names import counted, listed

ELEMENT, CARD, TOWER, BUILDING = "element", "card", "tower", "building"


def tower_path(colour: str) -> ThingPath:
    """Say where a tower's cost is in a pack."""
    return "buildings", "towers", colour


def differences(old: Version[Content], new: Version[Content]) -> Differences:
    """Compare two decks and their costs."""
    decks = _Decks(old, new)
    before, after = old.content, new.content
    changes = [
        *decks.towers(),
        *_buildings(before, after),
        *decks.cards(),
        *decks.elements(),
        *rule_differences(before.rules, after.rules),
    ]
    consequences = [
        *decks.supply_and_demand(),
        *decks.wilds(),
        *decks.fewest_cards(),
        *_hand_limit(before, after),
        *_touching(before, after),
        *players_allowed(before.player_counts, after.player_counts),
    ]
    renamed = {was: now for was, now in (decks.names | decks.colours).items() if was != now}
    return Differences(changes, consequences, renamed, decks.kept())


class _Decks:
    """Two packs, with each element, tower and kind of card matched to what it became."""

    def __init__(self, old: Version[Content], new: Version[Content]) -> None:
        self._versions = old, new
        self._old, self._new = before, after = old.content, new.content
        self.names = matched_names(
            before.elements, after.elements, partial(_uses, before), partial(_uses, after)
        )
        self.colours = matched_names(
            [*before.towers],
            [*after.towers],
            lambda colour, _: _traits(before, colour, self._cost(before.towers[colour])),
            lambda colour, _: _traits(after, colour, after.towers[colour].amounts),
        )
        self._cards = {
            card: after.card_showing[shows]
            for card, kind in enumerate(before.cards)
            if (shows := frozenset(self._renamed(kind))) in after.card_showing
            and kind.wild == after.cards[after.card_showing[shows]].wild
        }

    def kept(self) -> dict[ThingPath, ThingPath]:
        return {
            **{("cards", was): ("cards", now) for was, now in self._cards.items()},
            **{tower_path(was): tower_path(now) for was, now in self.colours.items()},
            **{("buildings", name): ("buildings", name) for name in ("dome", "territory")},
        }

    def elements(self) -> Iterator[Difference]:
        old, new = self._old.elements, self._new.elements
        for number, was in enumerate(old):
            if (now := self.names.get(was)) is None:
                yield Subject(ELEMENT, was, ("elements", number)).removed()
            else:
                paths = ("elements", number), ("elements", new.index(now))
                yield from Subject(ELEMENT, now, *paths).renamed(was)
        for number, now in enumerate(new):
            if now not in self.names.values():
                yield Subject(ELEMENT, now, path=("elements", number)).added()
        # Every card shows its elements in this order.
        order = Subject(ELEMENT, "", ("elements",), ("elements",))
        yield from order.changed(*_orders(old, new, self.names), "order")

    def towers(self) -> Iterator[Difference]:
        old, new = self._old.towers, self._new.towers
        for was, price in old.items():
            if (now := self.colours.get(was)) is None:
                yield Subject(TOWER, was, tower_path(was)).removed(price, affects_play=True)
                continue
            cost, amounts = self._cost(price), new[now].amounts
            tower = Subject(TOWER, now, tower_path(was), tower_path(now), tuple(amounts))
            yield from tower.renamed(was)
            before = listed(f"{amount} {element}" for element, amount in cost.items())
            aspect = "cost" if cost != amounts else "cost's order"
            yield from tower.changed(before, str(new[now]), aspect, affects_play=cost != amounts)
        for now, price in new.items():
            if now not in self.colours.values():
                tower = Subject(TOWER, now, None, tower_path(now), tuple(price.amounts))
                yield tower.added(price, affects_play=True)
        # A kit takes its colours from the top of the list.
        order = Subject(TOWER, "", ("buildings", "towers"), ("buildings", "towers"))
        yield from order.changed(*_orders([*old], [*new], self.colours), "order", affects_play=True)

    def cards(self) -> Iterator[Difference]:
        old, new = self._versions
        for number, was in enumerate(self._old.cards):
            if (index := self._cards.get(number)) is None:
                shows = self._renamed(was)
                card = Subject(CARD, "/".join(shows), ("cards", number), None, shows)
                yield card.removed(counted(was.count, "card"), affects_play=True)
                continue
            now = self._new.cards[index]
            card = Subject(CARD, now.name, ("cards", number), ("cards", index), now.shows)
            yield from card.changed(was.count, now.count, "count", affects_play=True)
            yield from card.changed(_faces(was, old), _faces(now, new), "text and art")
        kept = set(self._cards.values())
        for index, now in enumerate(self._new.cards):
            if index not in kept:
                card = Subject(CARD, now.name, None, ("cards", index), now.shows)
                yield card.added(counted(now.count, "card"), affects_play=True)

    def supply_and_demand(self) -> Iterator[Consequence]:
        for kind, sentence, amounts in (
            ("supply", "The deck has {after} {name}, where it had {before}.", _supply),
            ("demand", "The towers cost {after} {name} in all, where they cost {before}.", _demand),
        ):
            old = {self.names.get(name): amount for name, amount in amounts(self._old).items()}
            for number, (name, after) in enumerate(amounts(self._new).items()):
                if (before := old.get(name, 0)) != after:
                    text = sentence.format(name=name, before=before or "none", after=after or "no")
                    yield Consequence(kind, name, before, after, text, ("elements", number))

    def wilds(self) -> Iterator[Consequence]:
        before, after = (deck.wild_in(deck.resources(deck.deck)) for deck in (self._old, self._new))
        if before != after:
            text = f"The deck has {after or 'no'} wild resources, where it had {before or 'none'}."
            yield Consequence("supply", WILD, before, after, text)

    def fewest_cards(self) -> Iterator[Consequence]:
        old, new = self._old, self._new
        prices = [
            (old.dome, new.dome, ("buildings", "dome")),
            (old.territory, new.territory, ("buildings", "territory")),
            *((old.towers[a], new.towers[b], tower_path(b)) for a, b in self.colours.items()),
        ]
        for was, now, path in prices:
            before, after = fewest_in_deck(was, old), fewest_in_deck(now, new)
            if before and after and before != after:
                text = f"The {now.name} takes at least {counted(after, 'card')}, not {before}."
                yield Consequence("fewest cards", now.name, before, after, text, path)

    def _renamed(self, kind: CardKind) -> tuple[str, ...]:
        return tuple(self.names.get(element, element) for element in kind.shows)

    def _cost(self, old: Price) -> dict[str, int]:
        return {self.names.get(element, element): n for element, n in old.amounts.items()}


def _uses(content: Content, element: str, names: Mapping[str, str]) -> Iterator[Hashable]:
    """Give what an element is known by, whatever it is called."""
    yield content.elements.index(element)
    for kind in (kind for kind in content.cards if element in kind.shows):
        yield frozenset(names.get(other) for other in kind.shows), len(kind.shows)
    for number, price in enumerate(content.towers.values()):
        if element in price.amounts:
            yield "tower", number


def _traits(content: Content, colour: str, cost: Mapping[str, int]) -> list[Hashable]:
    """Give what a tower is known by. Its cost is enough, and its place in the list breaks a tie."""
    return [*[frozenset(cost.items())] * 3, [*content.towers].index(colour)]


def _orders(
    old: Sequence[str], new: Sequence[str], names: Mapping[str, str]
) -> tuple[list[str], list[str]]:
    """Put the things that both versions have in the order of each."""
    before = [names[name] for name in old if name in names]
    return before, [name for name in new if name in before]


def _buildings(old: Content, new: Content) -> Iterator[Difference]:
    for was, now in ((old.dome, new.dome), (old.territory, new.territory)):
        building = Subject(BUILDING, now.name, ("buildings", now.name), ("buildings", now.name))
        before, after = ({"cost": p.amounts["any"], "most cards": p.max_cards} for p in (was, now))
        yield from building.aspects(before, after, affects_play=True)


def _faces(kind: CardKind, version: Version[Content]) -> Shown | None:
    """Give the pack's own faces for a kind of card, however they are spread over its entries."""
    copies: Counter[Hashable] = Counter()
    texts: dict[Hashable, str | None] = {}
    for fields, count in kind.faces:
        face = version.face(fields)
        key: Hashable = frozenset((name, identity_of(each)) for name, each in face.items())
        copies[key] += count
        texts[key] = told([*face.values()])
    if len(copies) == 1 and copies.total() == kind.count:
        return Shown(str(texts[key]), key)
    text = "; ".join(f"{count} × {texts[key]}" for key, count in copies.items())
    return Shown(text, frozenset(copies.items())) if copies else None


def _supply(content: Content) -> dict[str, int]:
    amounts = content.amounts(content.resources(content.deck))
    return {name: amounts[name] for name in content.elements}


def _demand(content: Content) -> dict[str, int]:
    costs = [price.amounts for price in content.towers.values()]
    return {name: sum(cost.get(name, 0) for cost in costs) for name in content.elements}


def _touching(old: Content, new: Content) -> Iterator[Consequence]:
    before, after = old.rules.touches_needed, new.rules.touches_needed
    if before != after:
        text = f"A new tile must touch {counted(after, 'tile')}, not {before}."
        yield Consequence("tiles touching", "a new tile", before, after, text)


def _hand_limit(old: Content, new: Content) -> Iterator[Consequence]:
    if len(old.deck) != len(new.deck):
        text = f"The deck has {counted(len(new.deck), 'card')}, where it had {len(old.deck)}."
        yield Consequence("deck", "cards in the deck", len(old.deck), len(new.deck), text)
    tables = [n for n in new.player_counts if old.hand_limit(n) != new.hand_limit(n)]
    if tables:
        usual = min(tables, key=lambda players: abs(players - USUAL_PLAYERS))
        limits = (f"{old.hand_limit(n)} → {new.hand_limit(n)} for {n}" for n in tables)
        text = f"The hand limit changes: {listed(limits)} players."
        name = f"{usual} players"
        yield Consequence("hand limit", name, old.hand_limit(usual), new.hand_limit(usual), text)
