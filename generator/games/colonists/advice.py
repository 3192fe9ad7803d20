"""Warnings: what is playable in a colony, or at one table, but doubtful."""

from collections.abc import Iterator

from generator.games.colonists import schema
from generator.games.colonists.content import LARGES_A_COLOUR, PLAYERS
from generator.games.colonists.draft import Draft
from generator.games.seating import USUAL_PLAYERS
from generator.source import scalars
from generator.source.names import counted
from generator.source.problems import Place, Problem
from generator.source.scalars import attempt
from generator.source.values import key_place, section

# Not every player gets near the target. With larges for this share of them, most games reach it.
_CONTENDERS = 0.75


def larges_wanted(players: int, target: int) -> int:
    towers = max(-(-target // 2), target - schema.CAPS)
    return round(_CONTENDERS * players * towers)


def for_dice(colours: int, dice_event: bool, place: Place) -> Iterator[Problem]:
    if colours == 2 and dice_event:
        message = (
            "with two colours, half the dice match on every roll; "
            'add a colour, or set "dice_event: false"'
        )
        yield place.warning("dice.always-match", message)


def for_table(
    players: int, colours: int, target: int, dice_event: bool, place: Place
) -> Iterator[Problem]:
    yield from for_dice(colours, dice_event, place)
    if colours * LARGES_A_COLOUR < larges_wanted(players, target):
        message = (
            f"{colours} colours give {colours * LARGES_A_COLOUR} large pyramids, which {players} "
            f"players may use up before anyone has {target} points; "
            "add a colour or lower the target"
        )
        yield place.warning("target.few-pyramids", message)


def warnings(draft: Draft) -> Iterator[Problem]:
    written, defaults = section(draft.root, "rules"), schema.Rules()
    target = attempt(schema.read_target, written.get("target")) or defaults.target
    event = attempt(scalars.flag, written.get("dice_event")) is not False
    colours = len(draft.towers)
    if colours >= PLAYERS.start:
        place = key_place(section(draft.root, "buildings"), "towers")
        yield from for_table(min(USUAL_PLAYERS, colours), colours, target, event, place)
    if not draft.whole_deck:
        return
    for element, place in draft.elements.items():
        if not draft.best_cards(element, 1):
            yield place.warning("element.unused", f"no card shows {element}; add one, or remove it")
    seats = min(PLAYERS.stop - 1, max(colours, PLAYERS.start))
    limit = draft.deck_size // seats
    for price in draft.towers.values():
        hoards = {
            e: (draft.best_cards(e, limit), draft.best_cards(e, draft.deck_size))
            for e in price.amounts
        }
        if any(hoards[e][0] < amount <= hoards[e][1] for e, amount in price.amounts.items()):
            message = (
                f"{seats} players may hold {counted(limit, 'card')} each, too few to pay for the "
                f"{price.name}; lower its cost or add cards"
            )
            yield draft.places[price].warning("tower.beyond-hand", message)
