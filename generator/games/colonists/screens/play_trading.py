"""Trades: drawing up an offer, and showing one that awaits an answer."""

from collections.abc import Callable
from functools import partial

from generator.games.colonists.rules.content import Card, Content
from generator.games.colonists.rules.moves import Offer
from generator.games.colonists.rules.view import View
from generator.games.colonists.screens.play_hand import Copy, copies
from generator.games.colonists.screens.play_picture import PlayArt
from generator.source.names import listed
from generator.widgets.controls.elements import Button, box, text
from generator.widgets.controls.keyed_list import KeyedList
from generator.widgets.play_screen import PlaySeat


def tell_terms(offer: Offer, content: Content) -> str:
    """Say what an offer gives, and for what."""
    give, get = (listed(content.names_of(some) or ["nothing"]) for some in (offer.give, offer.get))
    return f"{give} for {f'any card with {offer.showing}' if offer.showing else get}"


def is_unbidden(view: View, offer: Offer) -> bool:
    """Say whether an offer is one that "Always decline" skips: to anyone, or out of turn."""
    return offer.to is None or offer.player != view.turn


class OfferForm:
    """Shows the `draft` of an offer, if there is one. What it gives is raised in the hand."""

    def __init__(self, seat: PlaySeat, art: PlayArt) -> None:
        self._seat, self._art = seat, art
        self.draft: Offer | None = None
        self._is_naming = False
        with box("panel trading") as self._panel:
            with box("terms"):
                text("To", tag="small")
                self._partners = KeyedList[int | None, bool](self._make_partner, "bar")
                text("For any card with", tag="small")
                with box("bar"):
                    self._elements = {e: self._make_element(e) for e in art.content.resource_names}
                text("Or for", tag="small")
                with box("bar"):
                    self._asked = KeyedList[Copy, None](self._make_asked, "keyed-row")
                    self._naming = Button("Certain cards", self._toggle_naming, icon="add")
            self._kinds = KeyedList[Card, None](self._make_kind, "cards kinds")
        self._asked.props.update({"role": "group", "aria-label": "Cards asked for"})
        self._kinds.props.update({"role": "group", "aria-label": "Cards to ask for"})

    def show(self, view: View) -> None:
        draft = self.draft
        self._panel.visible = draft is not None
        if draft is None:
            self._is_naming = False
            return
        others = [seat for seat in range(len(view.names)) if seat != draft.player]
        partners = (None, *others) if draft.player == view.turn else (view.turn,)
        self._partners.show({to: to == draft.to for to in partners})
        for element, button in self._elements.items():
            button.set_pressed(element == draft.showing)
        self._asked.show(dict.fromkeys(copies(draft.get)))
        self._naming.set_pressed(self._is_naming)
        self._kinds.visible = self._is_naming
        self._kinds.show(dict.fromkeys(view.content.deck if self._is_naming else ()))

    def _change(self, change: Callable[[Offer], Offer]) -> None:
        self.draft = self.draft and change(self.draft)
        self._seat.show()

    def _toggle_naming(self) -> None:
        self._is_naming = not self._is_naming
        self._seat.show()

    def _make_partner(self, to: int | None) -> Callable[[bool], None]:
        name = "Anyone" if to is None else self._seat.players[to].name
        return Button(name, partial(self._change, lambda draft: draft._replace(to=to))).set_pressed

    def _make_element(self, element: str) -> Button:
        def ask(draft: Offer) -> Offer:
            self._is_naming = False
            return draft._replace(get=(), showing=None if draft.showing == element else element)

        name = self._art.renamed(f"For any card with {element}")
        with Button(name, partial(self._change, ask), "bare") as button:
            self._art.sign(element)
        button.props["aria-label"] = name
        return button

    def _make_kind(self, card: Card) -> Callable[[None], None]:
        def ask(draft: Offer) -> Offer:
            self._is_naming = False
            return draft._replace(get=(*draft.get, card), showing=None)

        self._art.card(card, partial(self._change, ask))
        return lambda _: None

    def _make_asked(self, copy: Copy) -> Callable[[None], None]:
        def drop(draft: Offer) -> Offer:
            return draft._replace(get=tuple(each[0] for each in copies(draft.get) if each != copy))

        self._art.card(copy[0], partial(self._change, drop))
        return lambda _: None


class OfferOnTable:
    """The offer that awaits an answer, in cards, for anyone who may hear it."""

    def __init__(self, seat: PlaySeat, art: PlayArt) -> None:
        self._seat, self._art = seat, art
        self._shown: Offer | None = None
        self._panel = box("panel offered")
        self._panel.props.update({"role": "group", "aria-label": "The offer"})

    def show(self, view: View) -> None:
        offer = view.offer
        self._panel.visible = offer is not None
        if offer == self._shown:
            return
        self._shown = offer
        with self._panel.clear():
            if offer is None:
                return
            name = self._seat.players[offer.player].name
            text("You offer" if offer.player == view.seat else f"{name} offers", tag="span")
            self._cards(offer.give)
            if offer.showing:
                text("for any card with", tag="span")
                self._art.sign(offer.showing)
            else:
                text("for", tag="span")
                self._cards(offer.get)

    def _cards(self, cards: tuple[Card, ...]) -> None:
        for card in cards:
            self._art.card(card, lambda: None).props["tabindex"] = -1
        if not cards:
            text("nothing", tag="span")
