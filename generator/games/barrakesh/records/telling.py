"""Moves, squares and goals as a player would say them."""

import re
from collections.abc import Iterable

from generator.games.barrakesh.rules import cards
from generator.games.barrakesh.rules.content import Goal, Route
from generator.games.barrakesh.rules.moves import Claim, Draw, DrawGoals, Move, Take
from generator.games.barrakesh.rules.state import State
from generator.games.barrakesh.rules.suits import ANY, LETTERS, SUITS
from generator.source.names import counted, listed

SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_SUIT_OF_LETTER = {LETTERS[suit]: suit for suit in SUITS}
_CARD_OR_PRICE = re.compile(rf"\b(\d+|[AJQK])([{''.join(_SUIT_OF_LETTER)}])\b")


def tell_ends(link: Route | Goal) -> str:
    """Name the two cities of a route or a goal."""
    return f"{link.a} – {link.b}"


def tell_price(route: Route) -> str:
    """Give a square's cost and suit, as "13♦"."""
    return f"{route.cost} in any suit" if route.suit == ANY else f"{route.cost}{SIGNS[route.suit]}"


def tell_square(route: Route) -> str:
    """Name a square by its cities and its price."""
    return f"{tell_ends(route)} ({tell_price(route)})"


def tell_move(move: Move, state: State) -> str:
    """Put a move that has been made in a sentence or two."""
    match move:
        case Take():
            deed = f"takes {_cards([move.card])} from the face-up cards"
        case Draw():
            deed = f"draws {'a card' if move.card is None else _cards([move.card])} from the deck"
        case Claim():
            stack = f"{move.pyramids} {'pyramid' if sum(move.pyramids) == 1 else 'pyramids'}"
            deed = (
                f"claims {tell_square(move.route)}, paying {_cards(move.pay)}, "
                f"and covers it with {stack}"
            )
        case DrawGoals():
            drawn = counted(len(move.keep) + len(move.back), "goal")
            deed = f"draws {drawn} and keeps {listed(tell_ends(g) for g in move.keep if g)}"
        case _:
            deed = "passes"
    refill = f" Turned up: {_cards(move.turn_up)}." if move.turn_up else ""
    return f"{state.names[move.player]} {deed}.{refill}"


def tell_cards_in(words: str) -> str:
    """Write the suits as signs, if `words` are cards as a record lists them."""
    named = {name: card for card, name in enumerate(cards.NAMES)}
    some = [named.get(word) for word in words.split()]
    return words if None in some else _cards(card for card in some if card is not None)


def tell_cards_within(message: str) -> str:
    """Write the suits as signs wherever the referee's message names a card or a price."""
    return _CARD_OR_PRICE.sub(lambda found: found[1] + SIGNS[_SUIT_OF_LETTER[found[2]]], message)


def tell_card(card: cards.Card) -> str:
    """Name a card, as "Q♦"."""
    if card == cards.JOKER:
        return "a joker"
    return cards.NAMES[card][:-1] + SIGNS[SUITS[cards.suit_of(card)]]


def _cards(some: Iterable[cards.Card]) -> str:
    return listed(map(tell_card, some))
