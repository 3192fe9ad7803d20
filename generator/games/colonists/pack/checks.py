"""Checks of a whole pack: errors that make it unplayable, and warnings about doubtful design."""

import math
from collections.abc import Iterator

from generator.engine.players import USUAL_PLAYERS
from generator.games.colonists.pack.partial import PartialPack
from generator.games.colonists.rules.cards import fewest_in_deck
from generator.games.colonists.rules.content import Price
from generator.games.colonists.rules.kit import kit_warnings
from generator.games.colonists.rules.numbers import (
    MOST_TOUCHED_AT_FIRST,
    NEIGHBOURS,
    PLAYERS,
    QUARTERS,
)
from generator.games.colonists.rules.switches import Switches
from generator.source.names import Names, counted, quoted
from generator.source.problems import Place, Problem
from generator.source.values import LocatedMap, key_place, section


def errors(partial: PartialPack) -> Iterator[Problem]:
    """Report everything that makes a pack unplayable, but for single bad values."""
    yield from partial.problems
    yield from _recolouring(partial)
    buildings = section(partial.root, "buildings")
    if isinstance(towers := buildings.get("towers"), LocatedMap) and len(towers) < PLAYERS.start:
        message = "each player needs a colour of tower, so list two or more"
        yield key_place(buildings, "towers").error("towers.too-few", message)
    rules = partial.rules
    if rules.touches_needed > (most := NEIGHBOURS[rules.grid]):
        message = f"a new tile must touch {rules.touches_needed}, but only {most} adjoin a brick"
        yield _rule_place(partial, "tiles_touching").error(
            "touching.impossible", message, f"use {MOST_TOUCHED_AT_FIRST} or fewer"
        )
    if not partial.whole_deck:
        return
    if partial.deck_size < PLAYERS.start:
        message = f"the deck has {counted(partial.deck_size, 'card')}, but each player needs one"
        yield key_place(partial.root, "cards").error("cards.too-few", message)
    else:
        yield from _hand_errors(partial, rules)
    for price, place in partial.places.items():
        if shortfall := _shortfall(partial, price):
            rule = "tower.unpayable" if price.max_cards is None else f"{price.name}.unpayable"
            message = (
                f"the {price.name} costs {price}, but {shortfall}; lower the cost or add cards"
            )
            yield place.error(rule, message)


def _rule_place(partial: PartialPack, name: str) -> Place:
    return key_place(section(partial.root, "rules"), name)


def _hand_errors(partial: PartialPack, rules: Switches) -> Iterator[Problem]:
    """Report switches that ask more of a hand than it can hold at the smallest table."""
    deck, dealt = partial.deck_size, rules.starting_hand
    limit = rules.limit_for(PLAYERS.start, deck)
    if not rules.can_deal(PLAYERS.start, deck):
        why = (
            f"{deck} cards are too few even for {PLAYERS.start} players"
            if dealt * PLAYERS.start > deck
            else f"the hand limit is {limit}"
        )
        message = f"each player is dealt {dealt} cards, but {why}; deal fewer"
        yield _rule_place(partial, "starting_hand").error("hand.deal", message)
    if rules.bank_trade and rules.bank_trade > (most := min(limit, deck)):
        message = (
            f"the bank asks {rules.bank_trade} cards, but no hand holds over {most}; ask fewer"
        )
        yield _rule_place(partial, "bank_trade").error("bank.beyond-hand", message)
    payable = [price for price in partial.towers.values() if not _shortfall(partial, price)]
    if rules.hand_limit and payable and not any(_fits(partial, p, limit) for p in payable):
        message = f"no tower can be paid for with {counted(limit, 'card')}; raise the limit"
        yield _rule_place(partial, "hand_limit").error("hand.too-small", message)


def _fits(partial: PartialPack, price: Price, cards: int) -> bool:
    """Say whether so many cards may pay a price. If that would take long to tell, they may."""
    if price.max_cards is not None:
        most = max((partial.best_cards(e, cards) for e in partial.elements), default=0)
        return most >= price.amounts["any"]
    if any(partial.best_cards(e, cards) < amount for e, amount in price.amounts.items()):
        return False
    if not partial.rules.hand_limit or cards >= sum(price.amounts.values()):
        return True
    fewest = fewest_in_deck(price, partial.preview)
    return (fewest or math.ceil(sum(price.amounts.values()) / QUARTERS)) <= cards


def _shortfall(partial: PartialPack, price: Price) -> str | None:
    if price.max_cards is not None:
        most = max((partial.best_cards(e, price.max_cards) for e in partial.elements), default=0)
        limit = counted(price.max_cards, "card")
        return f"the most from {limit} is {most}" if most < price.amounts["any"] else None
    for element, amount in price.amounts.items():
        if (most := partial.best_cards(element, partial.deck_size)) < amount:
            return (
                f"the whole deck has {most} {element}{', with the wilds' if partial.wild else ''}"
            )
    # Each wild resource was counted above for every element.
    lacking = sum(
        max(0, amount + partial.wild - partial.best_cards(element, partial.deck_size))
        for element, amount in price.amounts.items()
    )
    if lacking > partial.wild:
        return f"the whole deck is {lacking - partial.wild} short, even with the wilds"
    return None


def _recolouring(partial: PartialPack) -> Iterator[Problem]:
    known = Names([*partial.elements, *partial.towers])
    for written, place in section(partial.root, "colours").written.values():
        if partial.elements and not known.find(written):
            message = f"no element or tower is called {quoted(written)}; {known.hint(written)}"
            yield place.error("key.unknown", message)


def warnings(partial: PartialPack) -> Iterator[Problem]:
    """Report everything that is doubtful in a deck and its costs."""
    rules, colours = partial.rules, len(partial.towers)
    target, event = rules.target, rules.dice_event
    if MOST_TOUCHED_AT_FIRST < rules.touches_needed <= NEIGHBOURS[rules.grid]:
        message = (
            f"no place beside the starting tiles touches more than {MOST_TOUCHED_AT_FIRST}, "
            "so no tile can ever be discovered"
        )
        yield _rule_place(partial, "tiles_touching").warning("touching.never", message)
    if colours >= PLAYERS.start:
        place = key_place(section(partial.root, "buildings"), "towers")
        yield from kit_warnings(min(USUAL_PLAYERS, colours), colours, target, event, place)
    if not partial.whole_deck:
        return
    for element, place in partial.elements.items():
        if not any(element in shows for shows in partial.cards):
            yield place.warning("element.unused", f"no card shows {element}; add one, or remove it")
    if rules.can_deal(PLAYERS.start, partial.deck_size):
        yield from _full_table_warnings(
            partial, rules, min(PLAYERS[-1], max(colours, PLAYERS.start))
        )


def _full_table_warnings(partial: PartialPack, rules: Switches, seats: int) -> Iterator[Problem]:
    deck = partial.deck_size
    most = max(n for n in PLAYERS if rules.can_deal(n, deck))
    if rules.starting_hand > 1 and most < seats:
        message = f"{deck} cards deal {rules.starting_hand} each to only {most} players"
        yield _rule_place(partial, "starting_hand").warning("hand.few-seats", message)
        seats = most
    limit = rules.limit_for(seats, deck)
    holding = f"{seats} players may hold {counted(limit, 'card')} each, too few to"
    if limit < (rules.bank_trade or 0) <= rules.limit_for(PLAYERS.start, deck):
        message = f"{holding} trade with the bank"
        yield _rule_place(partial, "bank_trade").warning("bank.beyond-hand", message)
    others = partial.any_element.values() if rules.hand_limit else ()
    for price in (*partial.towers.values(), *others):
        if not _shortfall(partial, price) and not _fits(partial, price, limit):
            remedy = "raise the limit" if rules.hand_limit else "add cards"
            message = f"{holding} pay for the {price.name}; lower its cost or {remedy}"
            kind = "tower" if price.max_cards is None else price.name
            yield partial.places[price].warning(f"{kind}.beyond-hand", message)
