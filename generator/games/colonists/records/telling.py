"""Moves and choices as a player would say them. A place is told by its tile, and marked."""

from collections.abc import Sequence

from generator.engine.players import PlayerName
from generator.engine.rules import HistoryLine, MadeChoice
from generator.engine.voice import PLAIN, Voice
from generator.games.colonists.rules.content import Card
from generator.games.colonists.rules.land import NamedSpot
from generator.games.colonists.rules.moves import (
    OWED,
    BankTrade,
    Build,
    Choice,
    Discard,
    Discover,
    Dome,
    Draw,
    Move,
    MovePawn,
    Offer,
    Placing,
    Roll,
    Settle,
    Trade,
    Upgrade,
)
from generator.games.colonists.rules.offers import hears
from generator.games.colonists.rules.state import State
from generator.source.names import counted, listed


def tell_tile(number: int | None) -> str:
    """Name a tile by its number."""
    return "a place with no tile" if number is None else f"a {number} tile"


def tell_tower(colour: str) -> str:
    """Name a tower by the colour of its large pyramid."""
    return f"{'an' if colour[0].lower() in 'aeiou' else 'a'} {colour} tower"


def tell_move(move: Move, state: State, voice: Voice = PLAIN) -> str:
    """Put a move that has been made in a sentence."""
    match move:
        case Roll():
            dice = listed(f"{colour} {number}" for colour, number in (move.dice or {}).items())
            deed = f"rolls {dice}" if move.dice else "rolls the dice"
        case Draw():
            known = [card for card in move.cards if card is not None]
            which = f": {tell_cards(known, state)}" if known else ""
            deed = f"draws {counted(len(move.cards), 'card')}{which}"
        case Discard():
            deed = f"discards {tell_cards(move.cards, state)}"
        case Trade():
            give, get = tell_cards(move.give, state), tell_cards(move.get, state)
            deed = f"trades with {_called(move.partner, state, voice)}, giving {give} for {get}"
        case BankTrade():
            card = "a new card" if move.card is None else tell_cards([move.card], state)
            deed = f"pays the bank {tell_cards(move.pay, state)} for {card}"
        case Settle() | Dome() | MovePawn() | Build() | Upgrade() | Discover():
            deed = _placing(move, state)
        case _:
            deed = "ends the turn"
    return voice(f"{_called(move.player, state, voice)} {deed}.")


def tell_player(colour: str) -> str:
    """Give a player's colour a capital, which tells it from that of a tower or a card."""
    return colour[0].upper() + colour[1:]


def tell_subject(subject: object) -> str:
    """Name a subject of a refusal for someone who sees the place at fault marked."""
    if isinstance(subject, NamedSpot):
        return "the marked place" if subject.at_fault else "another tile"
    return tell_player(subject) if isinstance(subject, PlayerName) else str(subject)


def _called(seat: int, state: State, voice: Voice) -> str:
    return voice.player(state.names[seat], tell_player(state.names[seat]))


def _placing(move: Placing, state: State) -> str:
    tile = tell_tile(state.land.tiles.get(move.at))
    match move:
        case Settle():
            return f"settles on {tile}, with {tell_tower(move.colour)} and the pawn"
        case MovePawn():
            return f"moves the pawn to {tile}"
        case Dome():
            deed = f"builds a {'dome' if move.pay else 'free dome'} on {tile}"
        case Build():
            deed = f"builds {tell_tower(move.colour)} on {tile}"
        case Upgrade():
            deed = f"upgrades {tell_tower(move.colour)} on {tile}"
        case Discover():
            deed = f"discovers {tile}"
    return deed + (f", paying {tell_cards(move.pay, state)}" if move.pay else "")


def tell_cards(cards: Sequence[Card], state: State) -> str:
    """Name some cards, or "nothing"."""
    return listed(state.content.names_of(cards)) if cards else "nothing"


def tell_choice(
    made: MadeChoice[Move, Choice], state: State, viewer: int | None, voice: Voice
) -> HistoryLine[Move]:
    """Tell a choice. Until the end, only those who handle cards know which they were.

    Payments are made in the open, and so is an offer to the whole table.
    """
    choice, move, over = made.choice, made.move, state.ending is not None
    seat, knows = choice.player, over or viewer == choice.player
    if isinstance(choice, Offer):
        deed = _offering(choice, state, over or hears(choice, viewer), voice)
    elif move is None:
        deed = "goes without the cards owed" if made.kind == OWED else "declines"
    elif isinstance(move, Trade):
        if knows or viewer == move.player:
            give, get = tell_cards(move.get, state), tell_cards(move.give, state)
        else:
            give, get, move = _some(len(move.get)), _some(len(move.give)), None
        deed = f"accepts, giving {give} for {get}"
    elif isinstance(move, Discard) and not knows:
        deed, move = f"discards {_some(len(move.cards))}", None
    else:
        if isinstance(move, Draw) and not knows:
            move = Draw(seat, (None,) * len(move.cards))
        elif isinstance(move, BankTrade) and not knows:
            move = BankTrade(seat, move.pay)
        return HistoryLine(seat, tell_move(move, state, voice), move)
    return HistoryLine(seat, voice(f"{_called(seat, state, voice)} {deed}."), move)


def _offering(offer: Offer, state: State, heard: bool, voice: Voice) -> str:
    whom = "anyone" if offer.to is None else _called(offer.to, state, voice)
    if not heard:
        return f"offers {whom} a trade"
    get = f"any card with {offer.showing}" if offer.showing else tell_cards(offer.get, state)
    return f"offers {tell_cards(offer.give, state)} to {whom}, for {get}"


def _some(cards: int) -> str:
    return counted(cards, "card") if cards else "nothing"
