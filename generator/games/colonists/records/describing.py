"""A game in progress, told in words and as JSON."""

from collections.abc import Mapping

from generator.engine.appraisals import some_payments
from generator.engine.rules import LabelledLines
from generator.engine.voice import PLAIN, Voice
from generator.games.colonists.records import record
from generator.games.colonists.records.choices import write_offer
from generator.games.colonists.rules.colony import Settlement
from generator.games.colonists.rules.land import spot_name
from generator.games.colonists.rules.legal_moves import legal_moves
from generator.games.colonists.rules.moves import (
    ACTING,
    BankTrade,
    Build,
    Discard,
    Discover,
    Dome,
    Draw,
    Placing,
    Settle,
    Upgrade,
)
from generator.games.colonists.rules.state import State
from generator.games.colonists.rules.view import View
from generator.source.json_types import JsonObject
from generator.source.names import counted, listed


def table_json(state: State) -> JsonObject:
    """Describe the land, the supplies and each player, for the `table` of a ruling."""
    hands, names_of = state.hands, state.content.names_of
    origin, rows = state.land.rows()
    return {
        "phase": state.phase,
        "target": state.setup.target,
        "last_round": state.last_round is not None,
        "origin": list(origin),
        "tiles": rows,
        "bag": len(state.bag),
        "pool": dict(state.colony.pool),
        "dice": dict(state.dice) if state.phase == ACTING else {},
        "deck": len(hands.pile.deck),
        "discards": names_of(hands.pile.discards),
        "hand_limit": hands.limit,
        "players": [
            {
                "name": own.name,
                "hand": names_of(sorted(hands.held[seat])),
                "owed": hands.owed[seat],
                "must_discard": seat in hands.must_discard,
                **_pieces_json(own),
            }
            for seat, own in enumerate(state.colony.settlements)
        ],
    }


def _pieces_json(own: Settlement) -> JsonObject:
    """Say where one player's pieces stand."""
    return {
        "pawn": own.pawn and list(own.pawn),
        "domes": [list(spot) for spot in own.domes],
        "towers": [
            {"at": list(t.at), "colour": t.colour, "upgraded": t.upgraded} for t in own.towers
        ],
    }


def describe_table(state: State) -> LabelledLines:
    """Put the land, the supplies and the hands in words."""
    (left, top), rows = state.land.rows()
    lines = [("next", state.phase), ("x", " ".join(f"{left + x:>3}" for x in range(len(rows[0]))))]
    for y, row in enumerate(rows, top):
        shift = "  " if state.land.brick and y % 2 else ""
        lines.append((f"y = {y}", shift + " ".join(f"{cell:>3}" for cell in row)))
    return lines + tell_off_the_board(state)


def tell_off_the_board(state: State, voice: Voice = PLAIN) -> LabelledLines:
    """Put the supplies, the dice and the hands in words."""
    hands, pile = state.hands, state.hands.pile
    lines = [
        ("bag", counted(len(state.bag), "tile")),
        ("large pyramids", _by_colour(state.colony.pool)),
        ("deck", f"{counted(len(pile.deck), 'card')}, and {len(pile.discards)} discarded"),
    ]
    if state.last_round and not state.ending:
        lines.append(("last round", f"the game ends with {voice.player(state.names[-1])}'s turn"))
    if state.phase == ACTING:
        lines.append(("dice", _by_colour(state.dice)))
    for seat, name in enumerate(state.names):
        parts = [", ".join(state.content.names_of(sorted(hands.held[seat]))) or "no cards"]
        if hands.owed[seat]:
            parts.append(f"owed {hands.owed[seat]}")
        if seat in hands.must_discard:
            parts.append("must discard")
        lines.append((f"{voice.player(name)}'s hand", "; ".join(parts)))
    return [(voice(label), voice(words)) for label, words in lines]


def _by_colour(numbers: Mapping[str, int]) -> str:
    return ", ".join(f"{colour} {number}" for colour, number in numbers.items())


def describe_moves(state: State) -> LabelledLines:
    """Put the legal moves in words, gathering those that differ only in place or payment."""
    gathered: dict[str, tuple[dict[str, None], dict[str, None]]] = {}
    for move in legal_moves(state):
        player, action = state.names[move.player], record.ACTION_KEYS[type(move)]
        colour = f" {move.colour}" if isinstance(move, Settle | Build | Upgrade) else ""
        options, pays = gathered.setdefault(f"{player}: {action}{colour}", ({}, {}))
        if isinstance(move, Draw):
            options[str(len(move.cards))] = None
        elif isinstance(move, Discard):
            options[state.content.names_of(move.cards)[0]] = None
        elif isinstance(move, Placing):
            options[spot_name(move.at)] = None
        if isinstance(move, Dome | Build | Upgrade | Discover | BankTrade) and move.pay:
            pays[" + ".join(state.content.names_of(move.pay))] = None
    lines = []
    for label, (options, pays) in gathered.items():
        parts = [listed(options, "or")] if options else []
        if pays:
            parts.append(some_payments(sorted(pays, key=lambda pay: pay.count("+"))))
        lines.append((label, "; ".join(parts)))
    return lines


def view_json(view: View) -> JsonObject:
    """Write the open table and the seat's own hand."""
    (origin, rows), sizes = view.land.rows(), view.hand_sizes
    return {
        "hand": view.content.names_of(sorted(view.hand)),
        "offer": view.offer and write_offer(view.offer, view.names, view.content),
        "may_offer": view.may_offer,
        "phase": view.phase,
        "target": view.target,
        "last_round": view.is_last_round,
        "origin": list(origin),
        "tiles": rows,
        "bag": view.bag_size,
        "pool": dict(view.pool),
        "dice": dict(view.dice) if view.phase == ACTING else {},
        "deck": view.deck_size,
        "discards": view.discards_size,
        "hand_limit": view.hand_limit,
        "players": [
            {
                "name": own.name,
                "cards": sizes[seat],
                "owed": view.owed[seat],
                "must_discard": seat in view.must_discard,
                **_pieces_json(own),
                "score": own.points,
            }
            for seat, own in enumerate(view.position().settlements)
        ],
    }
