"""What a player of Martian Colonists has before them: the dice, their hand and what to build."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, ParamSpec

from generator.games.colonists.rules.content import Card
from generator.games.colonists.rules.moves import (
    ACTING,
    ANSWERING,
    DISCARDING,
    OWED,
    ROLLING,
    Accept,
    BankTrade,
    Choice,
    Decline,
    Discard,
    Draw,
    End,
    MovePawn,
    Offer,
    Placing,
    Upgrade,
)
from generator.games.colonists.rules.view import View
from generator.games.colonists.screens import play_steps
from generator.games.colonists.screens.play_hand import Copy, Hand
from generator.games.colonists.screens.play_picture import PlayArt, PlayPicture
from generator.games.colonists.screens.play_placing import Placement
from generator.games.colonists.screens.play_trading import OfferForm, OfferOnTable, is_unbidden
from generator.games.colonists.screens.play_wares import Shop, Ware, affordable
from generator.games.colonists.screens.score_entries import spot_of, tile_key
from generator.source.names import listed
from generator.widgets.controls.action_bar import Action, ActionBar
from generator.widgets.controls.canvas import SceneToDraw, Tap
from generator.widgets.controls.elements import box, set_class, set_colour, set_prop, text
from generator.widgets.controls.keyed_list import KeyedList
from generator.widgets.controls.messages import clear_toast, refusal, toast
from generator.widgets.play_screen import PlaySeat
from generator.widgets.score_screen import Marks
from generator.widgets.score_sheet import name_for_colour

_P = ParamSpec("_P")
# Their buttons come unasked, or where another has just been pressed.
_WEIGHTY = Accept, Decline, Draw, End


class ColonyPlayControls:
    """The PlayControls of a colony."""

    _view: View
    """The one last shown."""

    def __init__(self, seat: PlaySeat, art: PlayArt, picture: PlayPicture) -> None:
        self._seat, self._art, self._picture = seat, art, picture
        self._dice, self._offered = _DiceRow(seat, art), OfferOnTable(seat, art)
        self._hand = Hand(art, lambda copy: self._change(self._tap_card, copy))
        self._form = OfferForm(seat, art)
        self._shop = Shop(art, lambda ware: self._change(self._tap_ware, ware))
        self._placement = Placement(seat, self._hand)
        self._buttons = ActionBar("deciding")
        self._is_banking = False

    def reset(self) -> None:
        self._placement.put_down()
        self._is_banking = False
        self._hand.raise_only(())
        if self._form.draft:
            self._seat.hold_bots(False)
        self._form.draft = None

    def show(self, view: View) -> None:
        self._view, is_trading = view, self._form.draft is not None
        givable = set(view.hand) if self._is_banking else _givable(view)
        if view.offer and view.acceptances() and not view.offer.showing:
            self._hand.raise_only(view.offer.get)
        elif view.kind == ANSWERING and len(givable) == 1:
            self._hand.raise_only(givable)
        self._dice.row.visible = bool(view.dice) and not is_trading and not view.offer
        self._dice.show(view)
        self._offered.show(view)
        self._hand.show(view, givable)
        self._form.show(view)
        self._shop.wares.visible = view.seat is not None
        if view.seat is not None:
            self._shop.show(view, self._placement.ware)
        self._show_buttons(view)

    def prompt(self, view: View) -> str:
        return step.prompt if (step := self._step(view)) else ""

    def focus(self, view: View) -> Marks:
        at = self._placement.at
        return tuple(map(tile_key, [at] if at else self._placement.looks(view)))

    def picture(self, view: View, lit: Marks) -> SceneToDraw:
        looks = {} if self._form.draft or self._is_banking else self._placement.looks(view)
        return self._picture.of(view, self._seat.players, looks)

    def tap(self, view: View, tap: Tap) -> None:
        self._change(self._tap_place, tap.key or "")

    def suggest(self, view: View, choice: Choice) -> str:
        self._is_banking = isinstance(choice, BankTrade)
        if isinstance(choice, Placing):
            self._placement.take_up(choice)
        elif isinstance(choice, BankTrade):
            self._placement.put_down()
            self._form.draft = None
            self._hand.raise_only(choice.pay)
        elif isinstance(choice, Offer):
            self._form.draft = choice
            self._hand.raise_only(choice.give)
        elif isinstance(choice, Discard):
            self._hand.raise_only(choice.cards)
        elif isinstance(choice, Accept) and choice.card is not None:
            self._hand.raise_only([choice.card])
        return f"A bot would {play_steps.advice(view, choice)}."

    def _step(self, view: View) -> play_steps.Step | None:
        player, raised = view.seat, self._hand.raised
        if player is None or (view.kind is None and not self._form.draft):
            return None
        if view.kind == DISCARDING:
            return play_steps.forced_discard(player, raised)
        if view.kind == OWED:
            return play_steps.making_room(view, player, raised)
        if view.kind == ANSWERING:
            return play_steps.answering(view, player, raised)
        if draft := self._form.draft:
            return play_steps.offering(view, draft._replace(give=raised))
        if self._is_banking:
            return play_steps.banking(view, player, raised)
        if ware := self._placement.ware:
            return play_steps.placing(view, ware, self._placement.move(view), raised)
        return play_steps.empty_handed(view, player)

    def _show_buttons(self, view: View) -> None:
        seat, actions = self._seat, []
        if self._form.draft or self._placement.ware or self._is_banking:
            actions.append(Action("Cancel", partial(self._change, self.reset)))
        elif view.may_offer or view.may_interject:
            actions.append(Action("Trade", partial(self._change, self._begin_offer)))
            if view.kind == ACTING and view.bank_trade:
                actions.append(Action("Bank", partial(self._change, self._begin_banking)))
        if view.kind == ANSWERING and view.offer and is_unbidden(view, view.offer):
            actions.append(Action("Always decline", self._close_to_offers, is_weighty=True))
        elif view.kind == ROLLING and seat.is_declining:
            actions.append(Action("Hear offers", seat.stop_declining))
        for ware in self._other_upgrades(view):
            choose = partial(self._change, self._placement.choose_ware, view, ware)
            actions.append(Action(seat.voice(f"{name_for_colour(ware.colour)} instead"), choose))
        if step := self._step(view):
            for place, (label, choice) in enumerate(step.choices.items(), 1):
                act = partial(seat.decide if view.kind else seat.interject, choice)
                is_primary = step.is_ready and place == len(step.choices)
                actions.append(
                    Action(seat.voice(label), act, is_primary, isinstance(choice, _WEIGHTY))
                )
        self._buttons.offer(actions, view.offer if view.kind == ANSWERING else None)

    def _other_upgrades(self, view: View) -> list[Ware]:
        chosen, at = self._placement.ware, self._placement.at
        if chosen is None or chosen.kind is not Upgrade:
            return []
        there = (ware for ware, spots in affordable(view).items() if at in spots)
        return [ware for ware in there if ware.kind is Upgrade and ware != chosen]

    def _change(self, change: Callable[_P, None], *args: _P.args, **kwargs: _P.kwargs) -> None:
        """Change the selection. Update the page even after a refusal, which may mark a place."""
        clear_toast()
        try:
            change(*args, **kwargs)
        finally:
            self._seat.show()

    def _begin_offer(self) -> None:
        self.reset()
        view = self._view
        if view.seat is not None and view.may_interject:
            self._form.draft = Offer(view.seat, (), to=view.turn)
            self._seat.hold_bots(True)
        else:
            self._form.draft = Offer(self._seat.require_asked(), ())

    def _begin_banking(self) -> None:
        self._seat.require_asked()
        if (held := len(self._view.hand)) < (price := self._view.bank_trade or 0):
            raise refusal(f"a new card from the bank costs {price} cards, and you hold {held}")
        self.reset()
        self._is_banking = True

    def _close_to_offers(self) -> None:
        self._seat.decline_from_now(Decline(self._seat.require_asked()))
        toast("Such offers are now declined for you. You can hear them again before a roll.")

    def _tap_place(self, key: str) -> None:
        if at := spot_of(key):
            self._placement.choose_place(self._view, at)
            self._form.draft, self._is_banking = None, False
        elif not self._form.draft and self._placement.ware:
            self.reset()

    def _tap_ware(self, ware: Ware) -> None:
        self._placement.choose_ware(self._view, ware)
        self._form.draft, self._is_banking = None, False

    def _tap_card(self, copy: Copy) -> None:
        view, ware = self._view, self._placement.ware
        if self._form.draft:
            self._hand.toggle(copy)
            return
        self._seat.require_asked()
        if view.kind in (DISCARDING, OWED):
            self._hand.toggle(copy, view.can_discard())
        elif view.offer:
            if not view.offer.showing:
                raise refusal("this offer names its cards; accept it or decline")
            self._seat.require_legal(Accept(self._seat.require_asked(), copy[0]))
            self._hand.toggle(copy, 1)
        elif self._is_banking:
            self._hand.toggle(copy, view.bank_trade)
        elif ware and ware.kind is not MovePawn and view.kind == ACTING:
            self._hand.toggle(copy)
        else:
            raise refusal("cards are for paying and trading; first choose what to build, or Trade")


def _givable(view: View) -> set[Card]:
    """Return the cards that the player could discard or give now."""
    if view.kind in (DISCARDING, OWED):
        return set(view.hand) if view.can_discard() else set()
    return {way.card for way in view.acceptances() if way.card is not None}


class _Die(NamedTuple):
    number: int
    has_paid: bool
    is_matched: bool


class _DiceRow:
    """The last roll, and whom it paid. It stays, faded, since a bot's turn is soon over."""

    def __init__(self, seat: PlaySeat, art: PlayArt) -> None:
        self._seat, self._art = seat, art
        with box("roll") as self.row:
            self._dice = KeyedList[tuple[str, int], _Die](self._make_die, "dice")
            with box("words grow"):
                self._paid, self._matched = text(tag="span"), text(tag="small")

    def show(self, view: View) -> None:
        towers, numbers = view.paid_towers(), Counter(view.dice.values())
        paying, most = {tower.colour for _, tower in towers}, max(numbers.values(), default=0)
        roller = view.turn if view.phase == ACTING else (view.turn - 1) % len(view.names)
        # Keyed by who rolled, so that each roll makes new dice, which tumble.
        self._dice.show(
            {
                (colour, roller): _Die(
                    n, colour in paying, view.dice_matched and numbers[n] == most
                )
                for colour, n in view.dice.items()
            }
        )
        owners = [
            "you" if seat == view.seat else self._seat.players[seat].name
            for seat in sorted({seat for seat, _ in towers})
        ]
        self._paid.text = f"{self._art.renamed('Towers')} pay {listed(owners or ['nobody'])}."
        matched = "Matching dice: the largest hands lose a card, and the smallest gain one."
        self._matched.text = self._art.renamed(matched) if view.dice_matched else ""
        set_class(self.row, "past", view.phase != ACTING)

    def _make_die(self, key: tuple[str, int]) -> Callable[[_Die], None]:
        colour, face = key[0], text(classes="die", tag="span")
        face.props["role"] = "img"
        set_colour(face, self._art.colours[colour])

        def show(die: _Die) -> None:
            face.text = str(die.number)
            for name in ("aria-label", "title"):
                set_prop(face, name, self._art.renamed(f"The {colour} die shows {die.number}"))
            set_class(face, "paid", die.has_paid)
            set_class(face, "matched", die.is_matched)

        return show
