"""What can be put on the land: where each thing may go, what it costs, and the move for it."""

from dataclasses import dataclass

from generator.games.colonists.rules.cards import cheapest_payment
from generator.games.colonists.rules.content import Card, Price
from generator.games.colonists.rules.land import Spot
from generator.games.colonists.rules.moves import (
    ACTING,
    DOMING,
    SETTLING,
    Build,
    Discover,
    Dome,
    MovePawn,
    Placing,
    Settle,
    Upgrade,
)
from generator.games.colonists.rules.view import View


@dataclass(frozen=True)
class Ware:
    """A kind of move, with the colour of its tower. A first tower counts as a Build."""

    kind: type[Placing]
    colour: str = ""


def ware_of(move: Placing) -> Ware:
    """Return what a move puts down."""
    colour = move.colour if isinstance(move, Settle | Build | Upgrade) else ""
    return Ware(Build if isinstance(move, Settle) else type(move), colour)


def price_of(view: View, ware: Ware) -> Price | None:
    """Return what a ware costs once the setup is over, unless it is free."""
    content = view.content
    if ware.colour:
        return content.towers[ware.colour]
    return (
        content.dome if ware.kind is Dome else content.territory if ware.kind is Discover else None
    )


def payment_for(view: View, ware: Ware) -> tuple[Card, ...] | None:
    """Choose the cheapest cards that pay for a ware now, if the hand has them."""
    price = price_of(view, ware)
    if price is None or view.phase != ACTING:
        return ()
    return cheapest_payment(view.hand, price, view.content)


def places_by_ware(view: View) -> dict[Ware, list[Spot]]:
    """Say where the seat may put each ware now, given the cards. Those that score come first."""
    places: dict[Ware, list[Spot]] = {}
    if view.kind in (SETTLING, ACTING):
        sites = view.sites() if view.kind == ACTING else view.empty_tiles()
        places = {Ware(Build, colour): sites for colour in view.buildable_colours()}
    if view.kind == ACTING:
        for tower in view.upgradable():
            places.setdefault(Ware(Upgrade, tower.colour), []).append(tower.at)
        places |= {Ware(Discover): view.frontier(), Ware(MovePawn): view.pawn_steps()}
    if view.kind in (DOMING, ACTING) and view.may_buy_dome():
        places[Ware(Dome)] = view.sites()
    return {ware: spots for ware, spots in places.items() if spots}


def affordable(view: View) -> dict[Ware, list[Spot]]:
    """Say where the seat may put each ware that it can pay for."""
    places = places_by_ware(view)
    return {ware: places[ware] for ware in places if payment_for(view, ware) is not None}


def move_for(view: View, ware: Ware, at: Spot, pay: tuple[Card, ...]) -> Placing:
    """Make the move that puts a ware on a place, legal or not."""
    player, kind, colour = view.seat, ware.kind, ware.colour
    assert player is not None
    if kind is Build:
        is_first = view.phase == SETTLING
        return Settle(player, at, colour) if is_first else Build(player, at, colour, pay)
    if kind is Upgrade:
        return Upgrade(player, at, colour, pay)
    if kind is Discover:
        return Discover(player, at, None, pay)
    return Dome(player, at, pay) if kind is Dome else MovePawn(player, at)


def deed_of(view: View, ware: Ware) -> str:
    """Say what putting a ware down is, to follow "you can"."""
    if ware.kind is Build:
        return f"{'settle with' if view.phase == SETTLING else 'build'} the {ware.colour} tower"
    deeds = {
        Upgrade: f"upgrade the {ware.colour} tower",
        Dome: "place the free dome" if view.phase == DOMING else "build a dome",
        Discover: "discover a tile",
        MovePawn: "move the pawn",
    }
    return deeds[ware.kind]
