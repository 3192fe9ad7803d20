"""Stashes for players who own no pyramids."""

from generator.components.component import Component, Order
from generator.components.standins import pyramid, standins
from generator.games import seating
from generator.games.barrakesh.content import PLAYERS, Content
from generator.source.names import Names, fold, quoted
from generator.source.problems import NOWHERE, InputError


def player_count(order: Order) -> int:
    colours, players = order.choices.colours, order.choices.players
    if players is None:
        players = (
            PLAYERS.stop - 1
            if colours is None
            else colours
            if isinstance(colours, int)
            else len(colours)
        )
    seating.require_count(players, PLAYERS)
    return players


def pieces(content: Content, order: Order) -> Component:
    known, wanted = order.theme.pyramids, order.choices.colours
    colours = list(known) if wanted is None or isinstance(wanted, int) else [*map(fold, wanted)]
    for colour in colours:
        if colour not in known:
            message = f"there is no colour {quoted(colour)}; {Names(known).hint(colour)}"
            raise InputError(NOWHERE.error("colour.unknown", message))
    # One colour may be asked for alone, to replace a lost stash.
    count = 1 if len(colours) == 1 and order.choices.players is None else player_count(order)
    owned = [*map(fold, order.choices.own.get("stash", ()))]
    stashes = [
        colour for colour in [*dict.fromkeys([*colours, *known])][:count] if colour not in owned
    ]
    items = [
        each
        for pips in (3, 2, 1)
        for colour in stashes
        for each in [pyramid(pips, known[colour], order)] * content.rules.trios
    ]
    return standins(items, order, "", "if you own pyramids")
