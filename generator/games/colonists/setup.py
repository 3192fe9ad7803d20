"""C2: the tiles and the deal."""

from collections.abc import Mapping, Sequence
from random import Random

from generator.games.colonists.content import NUMBERS, TILES_A_NUMBER, Content
from generator.games.colonists.kit import Kit, table_errors
from generator.games.colonists.land import spread, surplus_number, tiles_from
from generator.games.colonists.moves import Setup
from generator.games.colonists.state import State
from generator.games.piles import Pile
from generator.games.referee import IllegalMoveError
from generator.source.names import counted
from generator.source.problems import NOWHERE, Place


def start(
    content: Content, names: Sequence[str], setup: Setup, places: Mapping[str, Place]
) -> State:
    """The state after a legal setup. `places` has those of the players, tiles and hands."""
    for problem in table_errors(names, setup.colours, setup.piecepacks, NOWHERE):
        raise IllegalMoveError(problem.rule, problem.message, places.get("players", NOWHERE))
    half, place = (
        len(NUMBERS) * TILES_A_NUMBER * setup.piecepacks // 2,
        places.get("tiles", NOWHERE),
    )
    tiles = tiles_from(setup.tiles)
    if len(tiles) != half or {len(row) for row in setup.tiles} != {half / len(setup.tiles)}:
        message = (
            f"the game starts with {half} tiles in a full rectangle, "
            f"and these {len(tiles)} are not that"
        )
        raise IllegalMoveError("setup.tiles", message, place)
    if surplus := surplus_number(tiles, setup.piecepacks):
        raise IllegalMoveError("pieces.tiles", surplus, place)
    place = places.get("hands", NOWHERE)
    for name, hand in zip(names, setup.hands, strict=True):
        if len(hand) != 1:
            message = f"{name} starts with {counted(len(hand), 'card')}, but is dealt one"
            raise IllegalMoveError("setup.hands", message, place)
    if (card := Pile(content.deck).first_missing([hand[0] for hand in setup.hands])) is not None:
        message = f"{content.cards[card].name} is dealt more often than the deck has it"
        raise IllegalMoveError("setup.hands", message, place)
    return State(content, names, setup)


def check_table(content: Content, players: int) -> None:
    if len(content.deck) < players:
        raise IllegalMoveError("setup.hands", "the deck has too few cards to deal one each")


def deal(content: Content, kit: Kit, chance: Random) -> State:
    check_table(content, len(kit.players))
    pile = Pile(content.deck)
    tiles = spread(kit.piecepacks, content.rules.brick, chance)
    hands = tuple((pile.draw(chance),) for _ in kit.players)
    setup = Setup(kit.colours, kit.piecepacks, content.rules.target, tiles, hands)
    return start(content, kit.players, setup, {})
