"""Records: the setup and each move, read and written."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Annotated, Any

from generator.games import seating
from generator.games.colonists import setup
from generator.games.colonists.content import Content
from generator.games.colonists.kit import Kit, kit_for
from generator.games.colonists.moves import (
    Build,
    Discard,
    Discover,
    Dome,
    Draw,
    End,
    Move,
    Roll,
    Settle,
    Setup,
    Trade,
    Upgrade,
    Walk,
)
from generator.games.colonists.notation import (
    Piecepacks,
    Row,
    read_card,
    read_colour,
    read_number,
    read_spot,
)
from generator.games.colonists.schema import Target
from generator.games.colonists.state import State
from generator.games.move_forms import (
    Form,
    action_of,
    many,
    move_schema,
    must_be_true,
    seat,
    undecided,
    value_of,
)
from generator.games.packs import FORMAT, Format
from generator.games.referee import UNKNOWN, Keeper, MalformedMoveError
from generator.source import scalars
from generator.source.models import Model, Name, Text, require
from generator.source.problems import BadValueError
from generator.source.values import Mapping

FORMS = {
    "settle": Form(("colour",)),
    "dome": Form(allows=("pay",)),
    "roll": Form(),
    "draw": Form(),
    "discard": Form(),
    "trade": Form(allows=("give", "get")),
    "pawn": Form(),
    "tower": Form(("colour", "pay")),
    "upgrade": Form(("colour", "pay")),
    "discover": Form(("number", "pay")),
    "end": Form(),
}
_ACTION_KEYS = {
    Settle: "settle",
    Dome: "dome",
    Walk: "pawn",
    Build: "tower",
    Upgrade: "upgrade",
    Discover: "discover",
}


class _SetupEntry(Model):
    hands: dict[str, Any]


class RecordFile(Model):
    format: Format = 1
    game: Text
    players: tuple[Name, ...]
    colours: tuple[Name, ...]
    piecepacks: Piecepacks
    target: Target | None = None
    tiles: tuple[Row, ...]
    setup: _SetupEntry
    moves: tuple[Annotated[Any, move_schema(FORMS)], ...] = ()


def start(root: Mapping, content: Content) -> State:
    written = require(RecordFile, root)
    colours = many(partial(read_colour, content=content))
    names = value_of(root, "players", colours)
    seating.require_distinct(names, root["players"].places)
    dealt, cards = root["setup"]["hands"], many(partial(read_card, content=content))
    hands = tuple(value_of(dealt, key, cards) for key in seating.keys_for(names, dealt, "hands"))
    # A gap shortens its row, which the setup then refuses.
    tiles = [[number for number in row if number is not None] for row in written.tiles]
    if any(None in row for row in written.tiles):
        tiles.append([])
    target = written.target or content.rules.target
    opening = Setup(value_of(root, "colours", colours), written.piecepacks, target, tiles, hands)
    return setup.start(content, names, opening, root.places | {"hands": dealt.place})


def deal(
    content: Content,
    names: Sequence[str],
    chance: Random,
    _keep: Keeper | None = None,
    colours: Sequence[str] | int | None = None,
    piecepacks: int | None = None,
) -> State:
    """The players' colours are in play, with those named or else as many more as a kit has."""
    try:
        players = tuple(read_colour(name, content) for name in names)
    except BadValueError as fault:
        raise MalformedMoveError(fault.rule, str(fault)) from None
    usual = kit_for(content, len(names), colours, piecepacks)
    in_play = usual.colours
    if colours is None or isinstance(colours, int):
        in_play = tuple(dict.fromkeys((*players, *content.towers)))[: len(in_play)]
    return setup.deal(content, Kit(players, in_play, usual.piecepacks), chance)


def _read_dice(value: object, content: Content) -> dict[str, int]:
    if not isinstance(value, Mapping):
        raise scalars.wrong_type("each die's number, as {red: 3, blue: 0}", value)
    return {read_colour(colour, content): read_number(number) for colour, number in value.items()}


def read_move(written: object, state: State, chance: Random | None, _keep: Keeper | None) -> Move:
    """With `chance`, a move may leave what it decides as "?"."""
    action, move = action_of(written, FORMS)
    content, player = state.content, value_of(move, "player", seat(state.names))
    blind = chance is not None and undecided(move.get("number", move[action]))

    def cards(key: str) -> tuple[int, ...]:
        return value_of(move, key, many(partial(read_card, content=content)))

    match action:
        case "roll":
            return Roll(
                player,
                None if blind else value_of(move, action, partial(_read_dice, content=content)),
            )
        case "draw":
            return Draw(
                player, value_of(move, action, many(lambda _: None)) if blind else cards(action)
            )
        case "discard":
            return Discard(player, cards(action))
        case "trade":
            return Trade(
                player, value_of(move, action, seat(state.names)), cards("give"), cards("get")
            )
        case "end":
            value_of(move, action, must_be_true)
            return End(player)
    at = value_of(move, action, read_spot)
    match action:
        case "pawn":
            return Walk(player, at)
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


def opening(state: State) -> dict[str, Any]:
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


def write_move(move: Move, state: State) -> dict[str, Any]:
    names_of = state.content.names_of
    written: dict[str, Any] = {"player": state.names[move.player]}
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
        case End():
            return written | {"end": True}
    written[_ACTION_KEYS[type(move)]] = list(move.at)
    if isinstance(move, Settle | Build | Upgrade):
        written["colour"] = move.colour
    if isinstance(move, Discover):
        written["number"] = UNKNOWN if move.number is None else move.number
    if not isinstance(move, Settle | Walk) and move.pay:
        written["pay"] = names_of(move.pay)
    return written
