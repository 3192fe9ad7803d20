"""Warnings: what is playable in a pack, but doubtful design."""

from collections.abc import Iterator

from generator.engine.seating import USUAL_PLAYERS
from generator.games.colonists.pack.partial import PartialPack
from generator.games.colonists.rules.kit import kit_warnings
from generator.games.colonists.rules.numbers import PLAYERS
from generator.games.colonists.rules.switches import Rules, read_target
from generator.source import scalars
from generator.source.names import counted
from generator.source.problems import Problem
from generator.source.scalars import try_read
from generator.source.values import key_place, section


def warnings(partial: PartialPack) -> Iterator[Problem]:
    """Report everything that is doubtful in a deck and its costs."""
    written, defaults = section(partial.root, "rules"), Rules()
    target = try_read(read_target, written.get("target")) or defaults.target
    event = try_read(scalars.flag, written.get("dice_event")) is not False
    colours = len(partial.towers)
    if colours >= PLAYERS.start:
        place = key_place(section(partial.root, "buildings"), "towers")
        yield from kit_warnings(min(USUAL_PLAYERS, colours), colours, target, event, place)
    if not partial.whole_deck:
        return
    for element, place in partial.elements.items():
        if not partial.best_cards(element, 1):
            yield place.warning("element.unused", f"no card shows {element}; add one, or remove it")
    seats = min(PLAYERS[-1], max(colours, PLAYERS.start))
    limit = partial.deck_size // seats
    for price in partial.towers.values():
        hoards = {
            e: (partial.best_cards(e, limit), partial.best_cards(e, partial.deck_size))
            for e in price.amounts
        }
        if any(hoards[e][0] < amount <= hoards[e][1] for e, amount in price.amounts.items()):
            message = (
                f"{seats} players may hold {counted(limit, 'card')} each, too few to pay for the "
                f"{price.name}; lower its cost or add cards"
            )
            yield partial.places[price].warning("tower.beyond-hand", message)
