"""A seat's view as JSON, and what has happened as that seat may know it."""

from generator.engine.match_spec import Event, Told
from generator.games.colonists.records.choices import write_offer
from generator.games.colonists.records.describing import pieces_json
from generator.games.colonists.records.telling import tell_cards, tell_deed, tell_move, tell_player
from generator.games.colonists.rules.choices import OWED, Choice, Offer
from generator.games.colonists.rules.moves import ACTING, Discard, Draw, Move, Trade
from generator.games.colonists.rules.offers import hears
from generator.games.colonists.rules.state import State
from generator.games.colonists.rules.view import View
from generator.source.json_types import JsonObject
from generator.source.names import counted


def view_json(view: View) -> JsonObject:
    """Write the open table and the seat's own hand."""
    (origin, rows), sizes = view.land.rows(), view.hand_sizes
    return {
        "hand": view.content.names_of(sorted(view.hand)),
        "offer": view.offer and write_offer(view.offer, view.names, view.content),
        "may_offer": view.may_offer,
        "phase": view.phase,
        "target": view.target,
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
                **pieces_json(own),
                "score": own.points,
            }
            for seat, own in enumerate(view.position().settlements)
        ],
    }


def tell_event(event: Event[Move, Choice], state: State, viewer: int | None) -> Told[Move]:
    """Tell an event. Until the end, only those who handle cards know which they were.

    Payments are made in the open, and so is an offer to the whole table.
    """
    choice, move, over = event.choice, event.move, state.ending is not None
    seat, knows = choice.player, over or viewer == choice.player
    if isinstance(choice, Offer):
        deed = _offering(choice, state, over or hears(choice, viewer))
    elif move is None:
        deed = "goes without the cards owed" if event.kind == OWED else "declines"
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
        return Told(seat, tell_move(move, state), move)
    return Told(seat, tell_deed(state.names[seat], deed), move)


def _offering(offer: Offer, state: State, heard: bool) -> str:
    whom = "anyone" if offer.to is None else tell_player(state.names[offer.to])
    if not heard:
        return f"offers {whom} a trade"
    get = f"any card with {offer.showing}" if offer.showing else tell_cards(offer.get, state)
    return f"offers {tell_cards(offer.give, state)} to {whom}, for {get}"


def _some(cards: int) -> str:
    return counted(cards, "card") if cards else "nothing"
