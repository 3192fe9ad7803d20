"""For each decision: what a player is told, and the buttons that answer it."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.games.colonists.rules.content import Card
from generator.games.colonists.rules.moves import (
    DOMING,
    ROLLING,
    SETTLING,
    Accept,
    BankTrade,
    Choice,
    Decline,
    Discard,
    Draw,
    End,
    Offer,
    Placing,
    Roll,
    Upgrade,
)
from generator.games.colonists.rules.view import View
from generator.games.colonists.screens.play_trading import tell_terms
from generator.games.colonists.screens.play_wares import (
    Ware,
    affordable,
    deed_of,
    price_of,
    ware_of,
)
from generator.source.names import counted
from generator.widgets.controls.messages import as_sentence


class Step(NamedTuple):
    """Words for the banner, and choices by the label of their button."""

    prompt: str
    choices: Mapping[str, Choice]
    is_ready: bool = True
    """The last of the choices is the one to make."""


def forced_discard(player: int, raised: tuple[Card, ...]) -> Step:
    """Ask for the card that matching dice cost."""
    prompt = "The dice match, and no hand is larger than yours. Tap a card to discard."
    return Step(prompt, {"Discard": Discard(player, raised)} if raised else {})


def making_room(view: View, player: int, raised: tuple[Card, ...]) -> Step:
    """Ask whether to discard for owed cards that do not all fit."""
    room, owed = view.can_draw(), counted(view.owed[player], "card")
    prompt = (
        f"You are owed {owed}, but may hold only {view.hand_limit}. "
        f"Tap up to {view.can_discard()} to discard, or keep your hand."
    )
    if raised:
        return Step(prompt, {f"Discard {len(raised)} to make room": Discard(player, raised)})
    if room:
        return Step(prompt, {f"Draw only {room}": Draw(player, (None,) * room)}, False)
    return Step(prompt, {"Go without": Decline(player)}, False)


def answering(view: View, player: int, raised: tuple[Card, ...]) -> Step:
    """Ask for an answer to the offer."""
    offer, ways, decline = view.offer, view.acceptances(), {"Decline": Decline(player)}
    assert offer is not None
    if not ways:
        return Step("You cannot meet this offer. Nobody is told why you decline.", decline)
    if offer.showing and not raised:
        return Step("To accept this offer, tap a lit card to give.", decline, False)
    accept = Accept(player, raised[0] if offer.showing else None)
    prompt = "Will you give what is raised in your hand?" if raised else "Will you take this gift?"
    return Step(prompt, {**decline, "Accept": accept})


def offering(view: View, offer: Offer) -> Step:
    """Ask for the terms of an offer."""
    is_asking = bool(offer.get or offer.showing)
    if not offer.give and not is_asking:
        return Step("Tap the cards to give, and choose what you want for them.", {})
    prompt = f"Offer {tell_terms(offer, view.content)}?"
    label = "Offer" if is_asking else "Offer as a gift"
    return Step(prompt, {label: offer}, is_asking and bool(offer.give))


def banking(view: View, player: int, raised: tuple[Card, ...]) -> Step:
    """Ask for the cards to pay the bank."""
    if len(raised) != view.bank_trade:
        return Step(f"Tap {view.bank_trade} cards to pay the bank for a new one.", {})
    prompt = "Pay the raised cards for the top card of the pile?"
    return Step(prompt, {"Pay the bank": BankTrade(player, raised)})


def placing(view: View, ware: Ware, move: Placing | None, raised: tuple[Card, ...]) -> Step:
    """Ask for a ware's place, and then for a yes."""
    if move is None:
        deed = "upgrade its tower" if ware.kind is Upgrade else deed_of(view, ware)
        return Step(f"Tap a lit place to {deed}.", {})
    choices = {as_sentence(deed_of(view, ware)).removesuffix("."): move}
    if view.kind == SETTLING:
        die = f"the {ware.colour} die shows {view.land.tiles[move.at]}"
        return Step(f"It will earn a card whenever {die}. You may change the colour.", choices)
    if view.kind == DOMING or (price := price_of(view, ware)) is None:
        return Step("Confirm it, or tap another place.", choices)
    if price.allows(len(raised)) and price.met_by(view.content.resources(raised)):
        return Step(f"The raised cards pay {price}. Tap any card to change them.", choices)
    return Step(f"The raised cards will not do: it costs {price}.", choices, False)


def empty_handed(view: View, player: int) -> Step:
    """Say what can be done in a turn, when nothing has been picked up."""
    if view.kind == SETTLING:
        return Step("Tap a lit tile for your first tower and your pawn.", {})
    if view.kind == DOMING:
        return Step("Tap a lit tile for your free dome. You build next to your buildings.", {})
    if view.kind == ROLLING:
        return Step(
            f"Your {'last ' if view.is_last_round else ''}turn: roll the dice.",
            {"Roll": Roll(player)},
        )
    last = "This is your last turn. " if view.is_last_round else ""
    if any(ware.colour for ware in affordable(view)):
        prompt = f"{last}You can score: tap a bright tile, or choose something lit below."
        return Step(prompt, {"End turn": End(player)}, False)
    return Step(f"{last}Choose something lit, trade, or end your turn.", {"End turn": End(player)})


def advice(view: View, choice: Choice) -> str:
    """Say a bot's choice, to follow "a bot would"."""
    match choice:
        case Offer():
            return f"offer {tell_terms(choice, view.content)}"
        case Discard():
            return f"discard {', '.join(view.content.names_of(choice.cards))}"
        case BankTrade():
            return f"pay the bank {', '.join(view.content.names_of(choice.pay))} for a new card"
        case Draw():
            return f"draw {counted(len(choice.cards), 'card')}"
        case Accept():
            return "accept"
        case Decline():
            return "decline" if view.offer else "go without"
        case Roll():
            return "roll"
        case End():
            return "end the turn"
    return f"{deed_of(view, ware_of(choice))}, as marked"
