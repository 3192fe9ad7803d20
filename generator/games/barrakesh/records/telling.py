"""Moves, choices and the subjects of refusals, as a player would say them."""

from collections.abc import Iterable

from generator.engine.rules import HistoryLine, MadeChoice
from generator.engine.voice import PLAIN, Voice, proper
from generator.games.barrakesh.rules import cards
from generator.games.barrakesh.rules.content import Goal, Route
from generator.games.barrakesh.rules.moves import (
    Choice,
    Claim,
    Discard,
    Draw,
    DrawGoals,
    Keep,
    Move,
    Take,
)
from generator.games.barrakesh.rules.refusals import Between, Cards
from generator.games.barrakesh.rules.state import State
from generator.games.barrakesh.rules.suits import ANY, SUITS
from generator.source.names import counted, listed

SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_SIGNED_NAMES = [
    name if card == cards.JOKER else name[:-1] + SIGNS[SUITS[cards.suit_of(card)]]
    for card, name in enumerate(cards.NAMES)
]


def tell_ends(link: Route | Goal) -> str:
    """Name the two cities of a route or a goal."""
    return f"{link.a} – {link.b}"


def tell_price(route: Route) -> str:
    """Give a square's cost and suit, as "13♦"."""
    return f"{route.cost} in any suit" if route.suit == ANY else f"{route.cost}{SIGNS[route.suit]}"


def tell_square(route: Route) -> str:
    """Name a square by its cities and its price."""
    return f"{tell_ends(route)} ({tell_price(route)})"


def tell_move(move: Move, state: State, voice: Voice = PLAIN) -> str:
    """Put a move that has been made in a sentence or two."""
    match move:
        case Take():
            deed = f"takes {tell_cards([move.card])} from the face-up cards"
        case Draw():
            deed = (
                f"draws {'a card' if move.card is None else tell_cards([move.card])} from the deck"
            )
        case Discard():
            deed = f"discards {tell_cards([move.card])}"
        case Claim():
            stack = f"{move.pyramids} {'pyramid' if sum(move.pyramids) == 1 else 'pyramids'}"
            deed = (
                f"claims {proper(tell_square(move.route))}, paying {tell_cards(move.pay)}, "
                f"and covers it with {stack}"
            )
        case DrawGoals():
            drawn = counted(len(move.keep) + len(move.back), "goal")
            deed = f"draws {drawn} and keeps {listed(proper(tell_ends(g)) for g in move.keep if g)}"
        case _:
            deed = "passes"
    refill = f" Turned up: {tell_cards(move.turn_up)}." if move.turn_up else ""
    return voice(f"{voice.player(state.names[move.player])} {deed}.{refill}")


def tell_subject(subject: object) -> str:
    """Name a subject of a refusal as a player would."""
    match subject:
        case Cards():
            return subject.written(_SIGNED_NAMES)
        case Route():
            return tell_square(subject)
        case Between():
            return tell_ends(subject.route)
        case Goal():
            return tell_ends(subject)
    return str(subject)


def tell_card(card: cards.Card) -> str:
    """Name a card, as "Q♦"."""
    return "a joker" if card == cards.JOKER else _SIGNED_NAMES[card]


def tell_cards(some: Iterable[cards.Card]) -> str:
    """Name some cards, or "none"."""
    return listed(map(tell_card, some))


def tell_choice(
    made: MadeChoice[Move, Choice], state: State, viewer: int | None, voice: Voice
) -> HistoryLine[Move]:
    """Tell a choice. Cards drawn blind and goals are their owner's secret until the end."""
    choice, move = made.choice, made.move
    seat, name = choice.player, voice.player(state.names[choice.player])
    knows = viewer == seat or state.ending is not None
    if isinstance(choice, Keep):
        dealt = state.rules.goals_dealt
        seen = len(move.keep + move.back) if isinstance(move, DrawGoals) else dealt
        which = (
            f": {proper(listed(map(tell_ends, choice.goals)))}" if knows and choice.goals else ""
        )
        sentence = f"{name} keeps {len(choice.goals) or 'none'} of {counted(seen, 'goal')}{which}."
        return HistoryLine(seat, voice(sentence), move if knows else None)
    if move is None:
        return HistoryLine(seat, voice(f"{name} draws goals."), None)
    if isinstance(move, Draw) and not knows:
        move = Draw(seat)
    return HistoryLine(seat, tell_move(move, state, voice), move)
