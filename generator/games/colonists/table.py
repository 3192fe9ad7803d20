"""A game in progress, told in words and as JSON."""

from copy import deepcopy
from typing import Any

from generator.games.colonists import advice, record
from generator.games.colonists.land import spelt
from generator.games.colonists.moves import ACTING
from generator.games.colonists.state import State
from generator.games.purchases import some_payments
from generator.games.referee import Scribe
from generator.source.names import counted, listed
from generator.source.problems import Problem
from generator.source.values import Mapping, place_of


def table(state: State) -> dict[str, Any]:
    hands, names_of = state.hands, state.content.names_of
    origin, rows = state.land.rows()
    return {
        "phase": state.phase,
        "target": state.setup.target,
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
                "pawn": own.pawn and list(own.pawn),
                "domes": [list(spot) for spot in own.domes],
                "towers": [
                    {"at": list(t.at), "colour": t.colour, "upgraded": t.upgraded}
                    for t in own.towers
                ],
            }
            for seat, own in enumerate(state.colony.settlements)
        ],
    }


def describe(state: State) -> list[tuple[str, str]]:
    seen = table(state)
    left, top = seen["origin"]
    lines = [
        ("next", state.phase),
        ("x", " ".join(f"{left + x:>3}" for x in range(len(seen["tiles"][0])))),
    ]
    for y, row in enumerate(seen["tiles"], top):
        shift = "  " * (state.land.brick and y % 2)
        lines.append((f"y = {y}", shift + " ".join(f"{cell:>3}" for cell in row)))
    lines += [
        ("bag", counted(seen["bag"], "tile")),
        (
            "large pyramids",
            ", ".join(f"{colour} {count}" for colour, count in seen["pool"].items()),
        ),
        ("deck", f"{counted(seen['deck'], 'card')}, and {len(seen['discards'])} discarded"),
    ]
    if seen["dice"]:
        lines.append(
            ("dice", ", ".join(f"{colour} {number}" for colour, number in seen["dice"].items()))
        )
    for player in seen["players"]:
        notes = (
            f"; owed {player['owed']}" * bool(player["owed"])
            + "; must discard" * player["must_discard"]
        )
        lines.append(
            (f"{player['name']}'s hand", (", ".join(player["hand"]) or "no cards") + notes)
        )
    return lines


def offer(state: State) -> list[tuple[str, str]]:
    gathered: dict[str, tuple[dict[str, None], dict[str, None]]] = {}
    for move in state.legal_moves():
        written = record.write_move(move, state)
        player, (action, value) = written["player"], list(written.items())[1]
        label = " ".join(filter(None, (f"{player}:", action, written.get("colour"))))
        options, pays = gathered.setdefault(label, ({}, {}))
        if action in ("draw", "discard"):
            options[str(len(value)) if action == "draw" else value[0]] = None
        elif isinstance(value, list):
            options[spelt((value[0], value[1]))] = None
        if "pay" in written:
            pays[" + ".join(written["pay"])] = None
    lines = []
    for label, (options, pays) in gathered.items():
        ways = sorted(pays, key=lambda pay: pay.count("+"))
        parts = [listed(options, "or")] * bool(options) + [some_payments(ways)] * bool(ways)
        lines.append((label, "; ".join(parts)))
    return lines


def doubts(state: State, root: Mapping) -> list[Problem]:
    setup, event = state.setup, state.content.rules.dice_event
    return list(advice.for_dice(len(setup.colours), event, place_of(root, "colours")))


SCRIBE = Scribe(
    start=record.start,
    deal=record.deal,
    opening=record.opening,
    read_move=record.read_move,
    write_move=record.write_move,
    table=table,
    describe=describe,
    offer=offer,
    layout=lambda state: deepcopy(state.colony),
    doubts=doubts,
)
