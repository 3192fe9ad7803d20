"""A button for each thing that can be put on the land, with its cost and how many are left."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from generator.games.colonists.rules.moves import Build, Discover, Dome, MovePawn, Upgrade
from generator.games.colonists.rules.view import View
from generator.games.colonists.screens.play_art import PlayArt
from generator.games.colonists.screens.play_wares import Ware, affordable, price_of
from generator.widgets.elements import Button, box, set_class, set_prop, text
from generator.widgets.keyed_list import KeyedList
from generator.widgets.score_sheet import name_for_colour

_NAMES = {Upgrade: "Upgrade", Dome: "Dome", Discover: "Discover", MovePawn: "Pawn"}


class _Stock(NamedTuple):
    left: int | None
    lacking: frozenset[str]
    """The elements of its cost that the hand is short of."""
    is_lit: bool
    is_chosen: bool


class Shop:
    """It stays on show out of turn, so that a player can plan, and judge an offer."""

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
        held = view.content.amounts(view.content.resources(view.hand))

        def stock(ware: Ware) -> _Stock:
            cost = view.content.towers[ware.colour].amounts if ware.colour else {}
            lacking = frozenset(element for element in cost if held[element] < cost[element])
            return _Stock(left[ware], lacking, ware in lit, ware == (chosen and _shown_as(chosen)))

        self.wares.show({ware: stock(ware) for ware in left})

    def _make_ware(self, ware: Ware) -> Callable[[_Stock], None]:
        price, chips = price_of(self._view, ware), {}
        name = name_for_colour(ware.colour) if ware.colour else self._art.renamed(_NAMES[ware.kind])
        with Button("", partial(self._on_tap, ware), "ware") as button:
            self._art.piece(ware.kind, ware.colour, self._owner)
            text(name, "name", "span")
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
        button.props["aria-label"] = self._art.renamed(f"{name} tower") if ware.colour else name
        set_prop(button, "title", price and f"The {price.name} costs {price}")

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
