"""A player's goal slips: those on offer, and those that they hold."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from generator.games.barrakesh.bots.routing import Router, exits_of, pips
from generator.games.barrakesh.records.telling import tell_ends
from generator.games.barrakesh.rules.choices import Keep
from generator.games.barrakesh.rules.content import Goal, Route
from generator.games.barrakesh.rules.view import View
from generator.games.barrakesh.screens.play_art import PlayArt
from generator.source.names import counted
from generator.widgets.card_buttons import CardButton
from generator.widgets.elements import Button, box, set_class, text
from generator.widgets.keyed_list import KeyedList
from generator.widgets.play_screen import PlaySeat
from generator.widgets.swatches import set_colour

# A goal's line on the map has the colour of its slip's edge.
_COLOURS = ("#1763d6", "#c2188f", "#00806b", "#6a35c9", "#b35a00", "#333333")


class _Slip(NamedTuple):
    colour: str
    way: str
    is_picked: bool
    is_joined: bool


def way_for(view: View, goal: Goal) -> list[Route] | None:
    """List the free squares that would join a goal in the fewest pips, if the stash has as many."""
    assert view.seat is not None
    free = {route for route in view.free if view.is_open(route)}
    router = Router(exits_of(view.content), free, view.claims[view.seat])
    return router.joining(goal, view.stashes[view.seat].pips)


class GoalSlips:
    """On offer, a tap keeps a slip or gives it back. Once held, a tap shows its way."""

    def __init__(self, seat: PlaySeat, art: PlayArt, is_offer: bool) -> None:
        self._seat, self._art, self._is_offer = seat, art, is_offer
        self.picked: set[Goal] = set()
        self._slips: dict[Goal, _Slip] = {}
        with box("stack goals") as self._box:
            if not is_offer:
                text("Your goals", tag="h3")
            self._list = KeyedList[Goal, _Slip](self._make_slip, "slips")
            if is_offer:
                self._keep = Button("", self._keep_picked, "primary", once=True)

    def show(self, view: View) -> None:
        """Bring them up to date."""
        held = [goal for goal in view.goals if goal not in view.offered]
        goals, first = (view.offered, len(held)) if self._is_offer else (held, 0)
        self._slips = {}
        for number, goal in enumerate(goals, first):
            way = way_for(view, goal)
            words = "Out of reach" if way is None else f"{counted(pips(way), 'pip')} to go"
            colour = _COLOURS[number % len(_COLOURS)]
            self._slips[goal] = _Slip(
                colour, "Joined" if way == [] else words, goal in self.picked, way == []
            )
        self._list.show(self._slips)
        self._box.visible = bool(goals)
        if self._is_offer:
            self._keep.set_label(
                f"Keep {counted(len(self.picked), 'goal')}" if self.picked else "Keep none"
            )
            set_class(self._keep, "primary", bool(self.picked))

    def lines(self) -> Iterator[tuple[Goal, str, str]]:
        """Give each goal that is not yet joined, with the look and the colour of its line."""
        for goal, slip in self._slips.items():
            if not slip.is_joined:
                yield goal, "goal picked" if slip.is_picked else "goal", slip.colour

    def _keep_picked(self) -> None:
        kept = tuple(goal for goal in self._slips if goal in self.picked)
        self._seat.decide(Keep(self._seat.require_asked(), kept))

    def _pick(self, goal: Goal) -> None:
        self.picked = (self.picked if self._is_offer else self.picked & {goal}) ^ {goal}
        self._seat.show()

    def _make_slip(self, goal: Goal) -> Callable[[_Slip], None]:
        with CardButton(partial(self._pick, goal), "slip") as button, box("words", "span"):
            text(tell_ends(goal), tag="span")
            text(counted(goal.points, "point"), tag="strong")
            way = text(tag="small")
        name = f"The goal {tell_ends(goal)}, worth {goal.points}"
        button.show(self._art.slip(goal), name)

        def show(slip: _Slip) -> None:
            way.text = slip.way
            button.set_pressed(slip.is_picked)
            set_class(button, "joined", slip.is_joined)
            set_colour(button, slip.colour)

        return show
