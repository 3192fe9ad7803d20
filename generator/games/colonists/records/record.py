"""Records: the setup and each move, read and written."""

from functools import partial
from typing import Annotated

from generator.engine.content import FORMAT
from generator.engine.move_reading import (
    UNKNOWN,
    LivePlay,
    MoveKeys,
    action_of,
    left_to_chance,
    list_of,
    move_schema,
    must_be_true,
    seat_reader,
    value_of,
)
from generator.engine.played_keys import PlayedHead
from generator.engine.players import keys_for, require_distinct
from generator.games.colonists.records.notation import (
    Piecepacks,
    Row,
    read_card,
    read_number,
    read_spot,
)
from generator.games.colonists.rules import setup
from generator.games.colonists.rules.content import Card, Content, read_colour
from generator.games.colonists.rules.kit import dice_warnings
from generator.games.colonists.rules.moves import (
    BankTrade,
    Build,
    Discard,
    Discover,
    Dome,
    Draw,
    End,
    Move,
    MovePawn,
    Roll,
    Settle,
    Setup,
    Trade,
    Upgrade,
)
from generator.games.colonists.rules.state import State
from generator.games.colonists.rules.switches import Target
from generator.source import scalars
from generator.source.json_types import JsonObject
from generator.source.models import Entry, Model, Name, require
from generator.source.problems import Problem
from generator.source.values import LocatedMap, place_of

MOVE_KEYS = {
    "settle": MoveKeys(("colour",)),
    "dome": MoveKeys(allows=("pay",)),
    "roll": MoveKeys(),
    "draw": MoveKeys(),
    "discard": MoveKeys(),
    "trade": MoveKeys(allows=("give", "get")),
    "bank": MoveKeys(("get",)),
    "pawn": MoveKeys(),
    "tower": MoveKeys(("colour", "pay")),
    "upgrade": MoveKeys(("colour", "pay")),
    "discover": MoveKeys(("number", "pay")),
    "end": MoveKeys(),
}
ACTION_KEYS = {
    Settle: "settle",
    Dome: "dome",
    MovePawn: "pawn",
    Build: "tower",
    Upgrade: "upgrade",
    Discover: "discover",
    Roll: "roll",
    Draw: "draw",
    Discard: "discard",
    Trade: "trade",
    BankTrade: "bank",
    End: "end",
}


class _SetupEntry(Model):
    hands: dict[str, object]


class RecordFile(PlayedHead):
    """The keys of a record."""

    players: tuple[Name, ...]
    colours: tuple[Name, ...]
    piecepacks: Piecepacks
    target: Target | None = None
    tiles: tuple[Entry[Row], ...]
    setup: _SetupEntry
    moves: tuple[Annotated[object, move_schema(MOVE_KEYS)], ...] = ()


def read_setup(root: LocatedMap, content: Content) -> State:
    """Return the state after a record's setup. Raises InputError or a MoveError."""
    written = require(RecordFile, root)
    colours = list_of(partial(read_colour, content=content))
    names = value_of(root, "players", colours)
    require_distinct(names, root["players"].places)
    dealt, cards = root["setup"]["hands"], list_of(partial(read_card, content=content))
    hands = tuple(value_of(dealt, key, cards) for key in keys_for(names, dealt, "hands"))
    # A gap shortens its row, which the setup then refuses.
    tiles = [[number for number in row if number is not None] for row in written.tiles]
    if any(None in row for row in written.tiles):
        tiles.append([])
    target = written.target or content.rules.target
    opening = Setup(value_of(root, "colours", colours), written.piecepacks, target, tiles, hands)
    return setup.start(content, names, opening, root.places | {"hands": dealt.place})


def _read_dice(value: object, content: Content) -> dict[str, int]:
    if not isinstance(value, LocatedMap):
        raise scalars.wrong_type("each die's number, as {red: 3, blue: 0}", value)
    return {read_colour(colour, content): read_number(number) for colour, number in value.items()}


def _read_one(value: object, content: Content) -> Card:
    """Read a card, which may stand in a list as those of any other trade do."""
    return read_card(value[0] if isinstance(value, list) and len(value) == 1 else value, content)


def read_move(written: object, state: State, live: LivePlay | None) -> Move:
    """In live play, a move may leave what it decides as "?"."""
    return read_action(*action_of(written, MOVE_KEYS), state, live)


def read_action(action: str, move: LocatedMap, state: State, live: LivePlay | None) -> Move:
    """Read a move whose keys have been checked."""
    content, player = state.content, value_of(move, "player", seat_reader(state.names))
    blind = live is not None and left_to_chance(move.get("number", move[action]))

    def cards(key: str) -> tuple[int, ...]:
        return value_of(move, key, list_of(partial(read_card, content=content)))

    match action:
        case "roll":
            return Roll(
                player,
                None if blind else value_of(move, action, partial(_read_dice, content=content)),
            )
        case "draw":
            return Draw(
                player, value_of(move, action, list_of(lambda _: None)) if blind else cards(action)
            )
        case "discard":
            return Discard(player, cards(action))
        case "trade":
            return Trade(
                player,
                value_of(move, action, seat_reader(state.names)),
                cards("give"),
                cards("get"),
            )
        case "bank":
            if live is not None and left_to_chance(move["get"]):
                return BankTrade(player, cards(action))
            return BankTrade(
                player, cards(action), value_of(move, "get", partial(_read_one, content=content))
            )
        case "end":
            value_of(move, action, must_be_true)
            return End(player)
    at = value_of(move, action, read_spot)
    match action:
        case "pawn":
            return MovePawn(player, at)
        case "dome":
            return Dome(player, at, cards("pay"))
        case "discover":
            return Discover(
                player, at, None if blind else value_of(move, "number", read_number), cards("pay")
            )
    colour = value_of(move, "colour", partial(read_colour, content=content))
    if action == "settle":
        return Settle(player, at, colour)
    return (Build if action == "tower" else Upgrade)(player, at, colour, cards("pay"))


def write_setup(state: State) -> JsonObject:
    """Write a record's keys, all but its moves."""
    colours, piecepacks, target, tiles, hands = state.setup
    dealt = {
        name: state.content.names_of(hand) for name, hand in zip(state.names, hands, strict=True)
    }
    return {
        "format": FORMAT,
        "game": "colonists",
        "players": list(state.names),
        "colours": list(colours),
        "piecepacks": piecepacks,
        "target": target,
        "tiles": tiles,
        "setup": {"hands": dealt},
    }


def write_move(move: Move, state: State) -> JsonObject:
    """Write a move as a record does, with "?" for whatever is left to chance."""
    names_of = state.content.names_of
    written: JsonObject = {"player": state.names[move.player]}
    match move:
        case Roll():
            unrolled = dict.fromkeys(state.setup.colours, UNKNOWN)
            return written | {"roll": dict(move.dice) if move.dice else unrolled}
        case Draw():
            return written | {
                "draw": [UNKNOWN if c is None else names_of([c])[0] for c in move.cards]
            }
        case Discard():
            return written | {"discard": names_of(move.cards)}
        case Trade():
            return written | {
                "trade": state.names[move.partner],
                "give": names_of(move.give),
                "get": names_of(move.get),
            }
        case BankTrade():
            card = UNKNOWN if move.card is None else names_of([move.card])[0]
            return written | {"bank": names_of(move.pay), "get": card}
        case End():
            return written | {"end": True}
    written[ACTION_KEYS[type(move)]] = list(move.at)
    if isinstance(move, Settle | Build | Upgrade):
        written["colour"] = move.colour
    if isinstance(move, Discover):
        written["number"] = UNKNOWN if move.number is None else move.number
    if not isinstance(move, Settle | MovePawn) and move.pay:
        written["pay"] = names_of(move.pay)
    return written


def setup_warnings(state: State, root: LocatedMap) -> list[Problem]:
    """Warn of a record whose dice would match on every roll."""
    event = state.content.rules.dice_event
    return list(dice_warnings(len(state.setup.colours), event, place_of(root, "colours")))
