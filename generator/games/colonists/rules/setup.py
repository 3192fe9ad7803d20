"""C2: the tiles and the deal."""

from collections.abc import Mapping, Sequence
from itertools import chain
from random import Random

from generator.engine.move_errors import IllegalMoveError
from generator.engine.piles import Pile
from generator.engine.shared_chance import chance_for
from generator.games.colonists.rules.content import Content
from generator.games.colonists.rules.kit import Kit, kit_errors
from generator.games.colonists.rules.land import (
    laid_of_each_number,
    starting_tiles,
    surplus_tiles,
    tiles_from,
)
from generator.games.colonists.rules.moves import Setup
from generator.games.colonists.rules.numbers import NUMBERS
from generator.games.colonists.rules.state import State
from generator.source.names import counted, in_words
from generator.source.problems import NOWHERE, Place


def start(
    content: Content, names: Sequence[str], setup: Setup, places: Mapping[str, Place]
) -> State:
    """Check a setup and return the state after it. `places` has the players', tiles' and hands'."""
    for problem in kit_errors(names, setup.colours, setup.piecepacks, NOWHERE):
        raise IllegalMoveError(problem.rule, problem.message, places.get("players", NOWHERE))
    half, place = (
        len(NUMBERS) * laid_of_each_number(setup.piecepacks),
        places.get("tiles", NOWHERE),
    )
    tiles = tiles_from(setup.tiles)
    if len(tiles) != half or {len(row) for row in setup.tiles} != {half / len(setup.tiles)}:
        message = (
            f"the game starts with {half} tiles in a full rectangle, "
            f"and these {len(tiles)} are not that"
        )
        raise IllegalMoveError("setup.tiles", message, place)
    if surplus := surplus_tiles(tiles, setup.piecepacks):
        raise IllegalMoveError(surplus.rule, surplus.message, place)
    place = places.get("hands", NOWHERE)
    _check_deck(content, len(names), place)
    for name, hand in zip(names, setup.hands, strict=True):
        if len(hand) != (size := content.rules.starting_hand):
            held = counted(len(hand), "card")
            message = f"{name} starts with {held}, but is dealt {in_words(size)}"
            raise IllegalMoveError("setup.hands", message, place)
    if (card := Pile(content.deck).first_missing([*chain(*setup.hands)])) is not None:
        message = f"{content.cards[card].name} is dealt more often than the deck has it"
        raise IllegalMoveError("setup.hands", message, place)
    return State(content, names, setup)


def _check_deck(content: Content, players: int, place: Place) -> None:
    if not content.rules.can_deal(players, len(content.deck)):
        each = in_words(max(1, content.rules.starting_hand))
        message = f"the deck has too few cards to deal {each} each to {players} players"
        raise IllegalMoveError("setup.hands", message, place)


def deal(content: Content, kit: Kit, chance: Random) -> State:
    """Lay out the tiles and deal the cards at random."""
    players = len(kit.players)
    _check_deck(content, players, NOWHERE)
    pile = Pile(content.deck)
    tiles = starting_tiles(kit.piecepacks, content.rules.brick, chance_for("tiles", chance))
    # Dealt round the table, a larger hand starts with the same cards as a smaller one would.
    dealt = pile.draw_many(players * content.rules.starting_hand, chance)
    hands = tuple(tuple(dealt[seat::players]) for seat in range(players))
    setup = Setup(kit.colours, kit.piecepacks, content.rules.target, tiles, hands)
    return start(content, kit.players, setup, {})
