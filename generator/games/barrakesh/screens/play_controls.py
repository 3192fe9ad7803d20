"""What a player of Barrakesh Express has before them: the cards to draw, their hand and goals."""

from collections.abc import Callable
from functools import partial

from generator.engine.voice import proper
from generator.games.barrakesh.records.telling import SIGNS, tell_card, tell_ends, tell_square
from generator.games.barrakesh.rules import cards
from generator.games.barrakesh.rules.cards import Card
from generator.games.barrakesh.rules.content import Route
from generator.games.barrakesh.rules.legality import cards_over_limit
from generator.games.barrakesh.rules.moves import (
    DISCARD,
    KEEP_DEALT,
    NEXT_CARD,
    TURN,
    Choice,
    Claim,
    Discard,
    Draw,
    Keep,
    LookAtGoals,
    Pass,
    Take,
)
from generator.games.barrakesh.rules.pyramids import SIZES
from generator.games.barrakesh.rules.suits import SUITS
from generator.games.barrakesh.rules.view import View
from generator.games.barrakesh.screens.play_panels import (
    ClaimPanel,
    GoalSlips,
    suggested_claim,
    way_for,
)
from generator.games.barrakesh.screens.play_picture import PlayArt, PlayPicture
from generator.source.names import counted, listed
from generator.widgets.controls.canvas import SceneToDraw, Tap
from generator.widgets.controls.card_buttons import CardButton
from generator.widgets.controls.elements import Button, box, set_colour, set_prop, text
from generator.widgets.controls.keyed_list import KeyedList
from generator.widgets.controls.messages import as_sentence, refusal, toast
from generator.widgets.controls.questions import Answer
from generator.widgets.play_screen import PlaySeat
from generator.widgets.score_screen import Marks

_Copy = tuple[Card, int]
"""A card, and which it is of those alike: there may be several jokers."""


class MapPlayControls:
    """The PlayControls of a map."""

    def __init__(self, seat: PlaySeat, art: PlayArt, picture: PlayPicture) -> None:
        self._seat, self._art, self._picture = seat, art, picture
        self._is_discarding = False
        self._offered, self._claiming = GoalSlips(seat, art, True), ClaimPanel(seat)
        with box("supply settling") as self._supply:
            self._row = KeyedList[_Copy, bool](self._make_face_up, "keyed-row")
            self._deck = CardButton(lambda: seat.decide(Draw(seat.require_asked())), "pile")
            self._slips = CardButton(self._draw_goals, "pile wide")
        self._pass = Button(
            "Pass", lambda: seat.decide(Pass(seat.require_asked())), "primary settling", once=True
        )
        with box("stack hand") as self._own:
            with box("worths"):
                self._worths = [text(classes="worth", tag="span") for _ in SUITS]
                with box("stash", "span") as self._stash:
                    self._left = []
                    for size in range(len(SIZES)):
                        text(str(size + 1), f"pip pips-{size + 1}", "span")
                        self._left.append(text(tag="small"))
            self._hand = KeyedList[_Copy, tuple[bool, bool]](self._make_held, "cards")
        self._hand.props.update({"role": "group", "aria-label": "Your hand"})
        self._held = GoalSlips(seat, art, False)

    def reset(self) -> None:
        self._claiming.claim, self._offered.picked = None, set()

    def show(self, view: View) -> None:
        claim, is_turn = self._claiming.claim, view.kind == TURN
        say, may_draw = self._seat.voice, is_turn or view.kind == NEXT_CARD
        self._is_discarding = view.kind == DISCARD
        self._offered.show(view)
        self._claiming.show(view)
        self._held.show(view)
        self._supply.visible = not (claim or view.offered)
        self._row.show(dict.fromkeys(_copies(list(view.row)), may_draw))
        self._deck.show(self._art.card_back, "Draw from the deck", f"Deck {view.deck_size}")
        self._deck.set_lit(may_draw and view.can_draw_blind)
        self._slips.show(self._art.slip_back, say("Draw goals"), say(f"Goals {view.goals_left}"))
        self._slips.set_lit(is_turn and view.goals_left > 0)
        self._pass.visible = is_turn and isinstance(next(view.choices()), Pass)
        self._own.visible = view.seat is not None and (view.kind != KEEP_DEALT or view.hand > 0)
        paid = _copies(list(claim.pay) if claim else [])
        held = _copies(cards.cards_in(view.hand))
        self._hand.show({copy: (copy in paid, self._is_discarding) for copy in held})
        for number, worth in enumerate(cards.suit_worths(view.hand)):
            shown = self._worths[number]
            shown.text = f"{SIGNS[SUITS[number]]} {worth}"
            set_prop(shown, "title", say(f"Your {SUITS[number]} are worth {worth}"))
            set_colour(shown, self._art.colour_of(number * cards.SUIT_SIZE))
        if view.seat is not None:
            stash = view.stashes[view.seat]
            for shown, count in zip(self._left, stash, strict=True):
                shown.text = f"×{count}"
            set_prop(self._stash, "title", f"Pyramids left: {stash if any(stash) else 'none'}")
            for each in (self._stash, self._claiming.panel):
                set_colour(each, self._seat.colour_of(self._seat.players[view.seat]))

    def prompt(self, view: View) -> str:
        if view.kind is None:
            return ""
        rules = view.content.rules
        if view.kind == NEXT_CARD:
            return f"Take card {view.cards_drawn + 1} of {rules.cards_a_turn}."
        if view.kind == DISCARD:
            over = counted(cards_over_limit(view.hand, rules), "card")
            return f"The hand limit is {rules.hand_limit}. Tap {over} in your hand to discard."
        if view.offered:
            fewest = rules.goals_kept if view.kind == KEEP_DEALT else 0
            least = {0: "any, or none", 1: "at least one"}.get(fewest, f"at least {fewest}")
            return f"Tap the goals to keep: {least}. One that you do not join counts against you."
        if self._claiming.claim:
            return "Check the cards and pyramids, then claim."
        turn = "Your last turn" if view.last_round else "Your turn"
        claim = ", claim a lit square" if view.claimable() else ""
        some = "a card" if rules.cards_a_turn == 1 else f"{rules.cards_a_turn} cards"
        return f"{turn}: take {some}{claim}, or draw goals."

    def focus(self, view: View) -> Marks:
        if claim := self._claiming.claim:
            return self._picture.marks([claim.route])
        if goal := self._offered.last_picked or self._held.last_picked:
            # The squares round its cities bring those into view too.
            ends = [route for route in view.content.routes if goal.ends & {route.a, route.b}]
            return self._picture.marks([*ends, *(way_for(view, goal) or ())])
        return self._picture.marks(view.claimable() if view.kind == TURN else ())

    def picture(self, view: View, lit: Marks) -> SceneToDraw:
        looks: dict[Route, str] = {}
        if not view.ending:
            for goal in (*self._held.picked, *self._offered.picked):
                looks |= dict.fromkeys(way_for(view, goal) or (), "way")
        for route in view.claimable() if view.kind == TURN else ():
            looks[route] = f"{looks.get(route, '')} open"
        if claim := self._claiming.claim:
            looks[claim.route] = "chosen"
        colours = [self._seat.colour_of(player) for player in self._seat.players]
        lines = [] if view.ending else [*self._held.lines(), *self._offered.lines()]
        return self._picture.of(view, colours, lit, looks, lines)

    def tap(self, view: View, tap: Tap) -> None:
        route, self._claiming.claim = self._picture.square_at(tap), None
        try:
            if route and view.offered:
                raise refusal(self._seat.voice("first choose which goals to keep"))
            if route and view.decision and view.kind in (NEXT_CARD, DISCARD):
                raise refusal(f"first {view.decision.task}")
            self._claiming.claim = suggested_claim(self._seat, view, route) if route else None
        finally:
            self._seat.show()

    def suggest(self, view: View, choice: Choice) -> str:
        match choice:
            case Claim():
                self._claiming.claim, deed = choice, f"claim {proper(tell_square(choice.route))}"
            case Keep():
                self._offered.picked = set(choice.goals)
                deed = f"keep {proper(listed(map(tell_ends, choice.goals)))}"
            case Take():
                deed = f"take {tell_card(choice.card)}"
            case Discard():
                deed = f"discard {tell_card(choice.card)}"
            case _:
                deed = {Draw: "draw from the deck", LookAtGoals: "draw goals", Pass: "pass"}[
                    type(choice)
                ]
        return f"A bot would {deed}."

    async def _draw_goals(self) -> None:
        self._seat.require_legal(choice := LookAtGoals(self._seat.require_asked()))
        detail = "It takes your turn. You keep any that you like, or none."
        if (
            await self._seat.ask(self._seat.voice("Draw goals?"), [Answer("Draw them")], detail)
            is not None
        ):
            self._seat.decide(choice)

    def _card(self, card: Card, on_click: Callable[[], object], name: str) -> CardButton:
        button = CardButton(on_click)
        button.show(self._art.card(card), name, "★" if card == cards.JOKER else tell_card(card))
        set_colour(button, self._art.colour_of(card))
        return button

    def _make_face_up(self, copy: _Copy) -> Callable[[bool], None]:
        seat, card = self._seat, copy[0]
        return self._card(
            card, lambda: seat.decide(Take(seat.require_asked(), card)), f"Take {tell_card(card)}"
        ).set_lit

    def _make_held(self, copy: _Copy) -> Callable[[tuple[bool, bool]], None]:
        button = self._card(copy[0], partial(self._use, copy), tell_card(copy[0]))

        def show(look: tuple[bool, bool]) -> None:
            is_paid, may_be_discarded = look
            button.set_pressed(is_paid)
            button.set_lit(may_be_discarded)

        return show

    def _use(self, copy: _Copy) -> None:
        """Discard a card from the hand, or pay with it, or else say what it is worth."""
        if self._is_discarding:
            self._seat.decide(Discard(self._seat.require_asked(), copy[0]))
        elif (claim := self._claiming.claim) is None:
            words = f"{_worth_of(copy[0])} To pay with it, first choose a square on the board."
            toast(self._seat.voice(words))
            self._seat.show()
        else:
            self._claiming.pay_with(copy[0], copy not in _copies(list(claim.pay)))


def _worth_of(card: Card) -> str:
    name = as_sentence(f"{tell_card(card)} is worth").removesuffix(".")
    if not (times := cards.multiple_of(card)):
        return f"{name} {cards.card_worth(card, 0)}."
    suit = "the suit that is paid" if card == cards.JOKER else SUITS[cards.suit_of(card)]
    return f"{name} {times} × its anchor: your highest number card in {suit}."


def _copies(some: list[Card]) -> list[_Copy]:
    return [(card, some[:place].count(card)) for place, card in enumerate(some)]
