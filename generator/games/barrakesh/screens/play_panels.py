"""The panels in which a player prepares a move: paying for a square, and choosing goals."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from generator.engine.voice import proper
from generator.games.barrakesh.bots.routing import Router, exits_of, pips
from generator.games.barrakesh.bots.stash_planning import free_sizes, outlook
from generator.games.barrakesh.records.telling import tell_ends, tell_square
from generator.games.barrakesh.rules import cards
from generator.games.barrakesh.rules.content import Goal, Route
from generator.games.barrakesh.rules.moves import Claim, Keep
from generator.games.barrakesh.rules.pyramids import Pyramids, stacks
from generator.games.barrakesh.rules.refusals import hand_refusal, stash_refusal, suit_refusal
from generator.games.barrakesh.rules.suits import SUITS
from generator.games.barrakesh.rules.view import View
from generator.games.barrakesh.screens.play_picture import PlayArt
from generator.source.names import counted
from generator.widgets.controls.card_buttons import CardButton
from generator.widgets.controls.elements import Button, box, set_class, set_colour, text
from generator.widgets.controls.keyed_list import KeyedList
from generator.widgets.play_screen import PlaySeat

# A goal's line on the map has the colour of its slip's edge.
_COLOURS = ("#1763d6", "#c2188f", "#00806b", "#6a35c9", "#b35a00", "#333333")


def suggested_claim(seat: PlaySeat, view: View, route: Route) -> Claim:
    """Choose the cheapest cards, and the stack that leaves the most use in the rest.

    Raises InputError with the reason why the square cannot be claimed.
    """
    player, rules = seat.require_asked(), view.content.rules
    if not view.is_open(route):
        seat.require_legal(Claim(player, route, (), Pyramids()))
    stash = view.stashes[player]
    if not (covers := stacks(route.pips, stash, rules.exact_cover)):
        raise seat.refused(stash_refusal(stash, route))
    payment = cards.cheapest_payment(view.hand, route.suit, route.cost, rules.anchor_held)
    if payment is None:
        raise seat.refused(hand_refusal(view.hand, route))
    others = free_sizes(view.free.keys() - {route})
    stack = max(
        covers, key=lambda each: outlook(stash.without(each), (), others, rules.exact_cover)
    )
    return Claim(player, route, payment[1], stack)


def _stack_marks(stack: Pyramids) -> None:
    """Show pyramids side by side, each with its pips."""
    for size in stack.pips_bottom_up():
        text(str(size), f"pip pips-{size}", "span")


class ClaimPanel:
    """Shows the `claim` that is being prepared, with its cards and pyramids to change."""

    def __init__(self, seat: PlaySeat) -> None:
        self._seat = seat
        self.claim: Claim | None = None
        with box("panel claiming") as self.panel:
            with box("bar"):
                with box("words grow"):
                    self._name, self._paying = text(tag="strong"), text(tag="small")
                Button("Cancel", self._put_down, "bare quiet", "close")
            with box("bar"):
                self._stacks = KeyedList[Pyramids, bool](self._make_stack, "stacks grow")
                Button("Claim", self._make_claim, "primary", once=True)
        self._stacks.props.update({"role": "group", "aria-label": "Pyramids to cover it with"})

    def show(self, view: View) -> None:
        claim, rules = self.claim, view.content.rules
        self.panel.visible = claim is not None
        if claim is None:
            return
        paid, route = cards.hand_of(claim.pay), claim.route
        shown = {cards.suit_of(card) for card in claim.pay if card != cards.JOKER}
        worth, suit = max(
            (cards.payment_worth(view.hand, paid, suit, rules.anchor_held), suit)
            for suit in shown or cards.suits_for(route.suit)
        )
        self._name.text = tell_square(route)
        self._paying.text = self._seat.voice(
            f"The raised cards pay {worth} in {SUITS[suit]}. Tap any to change them."
        )
        set_class(self._paying, "short", worth < route.cost)
        covers = stacks(route.pips, view.stashes[claim.player], rules.exact_cover)
        self._stacks.show({stack: stack == claim.pyramids for stack in covers})

    def pay_with(self, card: cards.Card, is_paid: bool) -> None:
        """Put one card into the payment, or take it out."""
        assert self.claim is not None
        pay, route = list(self.claim.pay), self.claim.route
        if not is_paid:
            pay.remove(card)
        elif card == cards.JOKER:
            pay.append(card)
        elif (suit := cards.suit_of(card)) in cards.suits_for(route.suit):
            # On a square of any suit, a card of another suit starts the payment again.
            pay = [*(c for c in pay if c == cards.JOKER or cards.suit_of(c) == suit), card]
        else:
            raise self._seat.refused(suit_refusal(route))
        self.claim = self.claim._replace(pay=tuple(pay))
        self._seat.show()

    def _put_down(self) -> None:
        self.claim = None
        self._seat.show()

    def _make_claim(self) -> None:
        if self.claim:
            self._seat.decide(self.claim)

    def _cover_with(self, stack: Pyramids) -> None:
        self.claim = self.claim and self.claim._replace(pyramids=stack)
        self._seat.show()

    def _make_stack(self, stack: Pyramids) -> Callable[[bool], None]:
        with Button("", partial(self._cover_with, stack), "stack-choice") as button:
            _stack_marks(stack)
        button.props.update({"aria-label": str(stack), "title": str(stack)})
        return button.set_pressed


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
        self._tapped: Goal | None = None
        self._slips: dict[Goal, _Slip] = {}
        with box("stack goals") as self._box:
            if not is_offer:
                text(seat.voice("Your goals"), tag="h3")
            self._list = KeyedList[Goal, _Slip](self._make_slip, "slips")
            if is_offer:
                self._keep = Button("", self._keep_picked, "primary settling", once=True)

    @property
    def last_picked(self) -> Goal | None:
        """The goal that was tapped last, while it is picked."""
        return self._tapped if self._tapped in self.picked else None

    def show(self, view: View) -> None:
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
            may_keep = view.may_keep([*self.picked])
            label = f"Keep {counted(len(self.picked), 'goal')}" if self.picked else "Keep none"
            if not may_keep:
                lacking = view.content.rules.goals_kept - len(self.picked)
                label = f"Tap {'a goal' if lacking == 1 else f'{lacking} goals'} to keep"
            self._keep.set_label(self._seat.voice(label))
            self._keep.set_enabled(may_keep)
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
        self._tapped = goal
        self._seat.show()

    def _make_slip(self, goal: Goal) -> Callable[[_Slip], None]:
        with CardButton(partial(self._pick, goal), "slip") as button, box("words", "span"):
            text(tell_ends(goal), tag="span")
            text(counted(goal.points, "point"), tag="strong")
            way = text(tag="small")
        name = self._seat.voice(f"The goal {proper(tell_ends(goal))}, worth {goal.points}")
        button.show(self._art.slip(goal), name)

        def show(slip: _Slip) -> None:
            way.text = slip.way
            button.set_pressed(slip.is_picked)
            set_class(button, "joined", slip.is_joined)
            set_colour(button, slip.colour)

        return show
