"""The things that can be put on the land: their places, costs and moves, and their buttons."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from generator.games.colonists.rules.cards import thrifty_payment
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
from generator.games.colonists.screens.play_picture import PlayArt
from generator.widgets.controls.elements import Button, box, set_class, set_prop, text
from generator.widgets.controls.keyed_list import KeyedList
from generator.widgets.score_sheet import name_for_colour

_NAMES = {Upgrade: "Upgrade", Dome: "Dome", Discover: "Discover", MovePawn: "Pawn"}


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
    """Choose the cards that pay for a ware now, if the hand has them, keeping wilds if it can."""
    price = price_of(view, ware)
    if price is None or view.phase != ACTING:
        return ()
    return thrifty_payment(view.hand, price, view.content)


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


class _Stock(NamedTuple):
    left: int | None
    lacking: frozenset[str]
    """The elements of its cost that the hand is short of."""
    is_lit: bool
    is_chosen: bool


class Shop:
    """A button for each ware. It shows out of turn too, to help in planning and trading."""

    def __init__(self, art: PlayArt, on_tap: Callable[[Ware], object]) -> None:
        self._art, self._on_tap = art, on_tap
        self.wares = KeyedList[Ware, _Stock](self._make_ware, "wares")
        self.wares.props.update({"role": "group", "aria-label": "What to build"})

    def show(self, view: View, chosen: Ware | None) -> None:
        """Bring it up to date, for a seat."""
        assert view.seat is not None
        self._view, own = view, view.position().settlements[view.seat]
        self._owner = own.name
        left: dict[Ware, int | None] = {Ware(Build, colour): n for colour, n in view.pool.items()}
        left |= {Ware(Upgrade): own.medium_caps_left, Ware(Dome): own.domes_left}
        left |= {Ware(Discover): view.bag_size, Ware(MovePawn): None}
        lit = set(map(_shown_as, affordable(view)))
        resources = view.content.resources(view.hand)
        held = view.content.amounts(resources)

        def stock(ware: Ware) -> _Stock:
            cost = view.content.towers[ware.colour].amounts if ware.colour else {}
            lacking = frozenset(element for element in cost if held[element] < cost[element])
            if lacking and view.content.towers[ware.colour].met_by(resources):
                lacking = frozenset()
            return _Stock(left[ware], lacking, ware in lit, ware == (chosen and _shown_as(chosen)))

        self.wares.show({ware: stock(ware) for ware in left})

    def _make_ware(self, ware: Ware) -> Callable[[_Stock], None]:
        price, chips = price_of(self._view, ware), {}
        say, name = (
            self._art.renamed,
            name_for_colour(ware.colour) if ware.colour else _NAMES[ware.kind],
        )
        with Button("", partial(self._on_tap, ware), "ware") as button:
            self._art.piece(ware.kind, ware.colour, self._owner)
            text(say(name), "name", "span")
            left = text(classes="left", tag="small")
            with box("cost", "span"):
                if price and ware.colour:
                    for element, amount in price.amounts.items():
                        with box("amount", "span") as chips[element]:
                            self._art.sign(element)
                            text(str(amount), tag="b")
                else:
                    unpriced = "pay again" if ware.kind is Upgrade else "free"
                    text(f"{price.amounts['any']} alike" if price else unpriced, tag="small")
        button.props["aria-label"] = say(f"{name} tower" if ware.colour else name)
        set_prop(button, "title", price and say(f"The {price.name} costs {price}"))

        def show(stock: _Stock) -> None:
            left.text = "" if stock.left is None else f"×{stock.left}"
            set_prop(left, "title", f"{stock.left} left")
            button.set_pressed(stock.is_chosen)
            set_class(button, "lit", stock.is_lit)
            set_class(button, "gone", stock.left == 0)
            for element, chip in chips.items():
                set_class(chip, "short", element in stock.lacking)

        return show


def _shown_as(ware: Ware) -> Ware:
    """Upgrades of every colour share a button."""
    return Ware(Upgrade) if ware.kind is Upgrade else ware
