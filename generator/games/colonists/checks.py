"""Errors that make a colony unplayable, beyond those of single values."""

from collections.abc import Iterator

from generator.games.colonists.content import PLAYERS, Price
from generator.games.colonists.draft import Draft
from generator.source.names import Names, counted, quoted
from generator.source.problems import Problem
from generator.source.values import Mapping, key_place, section


def errors(draft: Draft) -> Iterator[Problem]:
    yield from draft.problems
    yield from _recolouring(draft)
    buildings = section(draft.root, "buildings")
    if isinstance(towers := buildings.get("towers"), Mapping) and len(towers) < PLAYERS.start:
        message = "each player needs a colour of tower, so list two or more"
        yield key_place(buildings, "towers").error("towers.too-few", message)
    if not draft.whole_deck:
        return
    if draft.deck_size < PLAYERS.start:
        message = f"the deck has {counted(draft.deck_size, 'card')}, but each player is dealt one"
        yield key_place(draft.root, "cards").error("cards.too-few", message)
    for price, place in draft.places.items():
        if shortfall := _shortfall(draft, price):
            rule = "tower.unpayable" if price.max_cards is None else f"{price.name}.unpayable"
            message = (
                f"the {price.name} costs {price}, but {shortfall}; lower the cost or add cards"
            )
            yield place.error(rule, message)


def _shortfall(draft: Draft, price: Price) -> str | None:
    if price.max_cards is not None:
        most = max((draft.best_cards(e, price.max_cards) for e in draft.elements), default=0)
        limit = counted(price.max_cards, "card")
        return f"the most from {limit} is {most}" if most < price.amounts["any"] else None
    for element, amount in price.amounts.items():
        if (most := draft.best_cards(element, draft.deck_size)) < amount:
            return f"the whole deck has {most} {element}"
    return None


def _recolouring(draft: Draft) -> Iterator[Problem]:
    known = Names([*draft.elements, *draft.towers])
    for written, place in section(draft.root, "colours").written.values():
        if draft.elements and not known.find(written):
            message = f"no element or tower is called {quoted(written)}; {known.hint(written)}"
            yield place.error("key.unknown", message)
