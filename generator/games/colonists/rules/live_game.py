"""The order of decisions in a turn: the roll, forced discards, owed cards, and then actions.

Everyone who is owed cards is asked before the turn goes on, so nobody is hurried out of them (C5).
If every card is in a hand, they are asked once some have been spent.
"""

from collections.abc import Iterable
from random import Random

from generator.engine.live_game import LiveGame, chance_refusal
from generator.games.colonists.rules import offers
from generator.games.colonists.rules.moves import (
    ANSWERING,
    DISCARDING,
    OWED,
    Accept,
    BankTrade,
    Choice,
    Decline,
    Discard,
    Discover,
    Draw,
    End,
    Move,
    MovePawn,
    Offer,
    PendingOffer,
    Roll,
    Trade,
)
from generator.games.colonists.rules.play import apply_move
from generator.games.colonists.rules.state import State
from generator.games.colonists.rules.view import View

_TURN_CAP = 1000
# A ready-made Trade is no choice, since its partner has had no say.
_NOT_MOVES = (Offer, Accept, Decline, Trade)


class Live(LiveGame[State, Move, View, Choice]):
    """A game of Martian Colonists that is being played."""

    _pending: PendingOffer

    def __init__(self, state: State, moves: list[Move], chance: Random) -> None:
        super().__init__(state, moves, chance, PendingOffer())
        self.turns, self.turn_cap = state.turns_played, _TURN_CAP
        self._unasked = self._owed_seats()
        """Who has yet to be asked about the cards that they are owed, the last first."""
        self._ask_next()

    @property
    def turns_begun(self) -> int:
        return self.state.rolls

    @property
    def mid_move(self) -> bool:
        return self._pending.offer is not None

    @property
    def hears_interjections(self) -> bool:
        return self._pending.is_open_to_offers

    @property
    def to_move(self) -> int:
        waiting, turn = self.state.hands.must_discard, self.state.turn
        return waiting[0] if waiting and turn not in waiting else turn

    def view(self, seat: int | None) -> View:
        return View(self.state, self._pending, seat)

    def make(self, move: Move) -> Move:
        made = apply_move(self.state, move, self.chance)
        self.moves.append(made)
        kind = type(made)
        if kind is Roll:
            self._unasked = self._owed_seats()
        elif kind is End:
            self.turns += 1
            self._pending.offers_made, self._pending.interjected = 0, ()
            self._unasked.clear()
        elif kind is Draw and made.player in self._unasked:
            hands = self.state.hands
            if not (hands.may_run_out and hands.owed[made.player] and not hands.pile):
                self._unasked.remove(made.player)
        self._ask_next()
        return made

    def interject(self, choice: Choice) -> None:
        if type(choice) is not Offer:
            return super().interject(choice)
        offers.check_offer(self.state, choice)
        offers.check_interjection(self.state, self._pending, choice)
        self._pending.interjected += (choice.player,)
        return self._pass_on(choice, choice.player)

    def _take(self, choice: Choice) -> Move | None:
        pending = self._pending
        if pending.offer:
            return self._answer(pending.offer, choice)
        if type(choice) is Draw:
            if choice.cards.count(None) < len(choice.cards):
                raise chance_refusal()
        elif pending.kind == OWED and type(choice) is not Discard:
            self._go_without(choice)
            return None
        elif type(choice) is End or type(choice) is MovePawn or type(choice) is Discard:
            return self.make(choice)
        elif type(choice) is Roll:
            if choice.dice is not None:
                raise chance_refusal()
        elif isinstance(choice, _NOT_MOVES):
            self._offer(choice)
            return None
        elif type(choice) is Discover:
            if choice.number is not None:
                raise chance_refusal()
        elif type(choice) is BankTrade and choice.card is not None:
            raise chance_refusal()
        return self.make(choice)

    def _go_without(self, choice: Choice) -> None:
        if type(choice) is not Decline:
            raise self._wrong_kind()
        self._unasked.pop()
        self._ask_next()

    def _offer(self, choice: Choice) -> None:
        if type(choice) is not Offer:
            raise self._wrong_kind()
        offers.check_offer(self.state, choice)
        self._pending.offers_made += 1
        self._pass_on(choice, choice.player)

    def _answer(self, offer: Offer, choice: Choice) -> Move | None:
        if type(choice) is Decline:
            self._pass_on(offer, choice.player)
            return None
        if type(choice) is not Accept:
            raise self._wrong_kind()
        made = self.make(offers.agreed_trade(self.state, offer, choice))
        self._pending.offer = None
        return made

    def _pass_on(self, offer: Offer, after: int) -> None:
        """Put an offer to the next player, or drop it if there is none."""
        pending = self._pending
        seat = offers.next_asked(offer, after, len(self.state.names))
        if seat is None:
            pending.offer = None
            self._ask_next()
        else:
            pending.seat, pending.kind, pending.offer = seat, ANSWERING, offer

    def _ask_next(self) -> None:
        pending, state = self._pending, self.state
        if state.ending:
            pending.seat = None
        elif waiting := state.hands.must_discard:
            pending.seat, pending.kind = waiting[0], DISCARDING
        elif self._unasked and (not state.hands.may_run_out or state.hands.pile):
            pending.seat, pending.kind = self._unasked[-1], OWED
        else:
            pending.seat, pending.kind = state.turn, state.phase

    def _owed_seats(self) -> list[int]:
        hands = self.state.hands
        seats = [seat for seat, owed in enumerate(hands.owed) if owed][::-1]
        if hands.may_run_out:
            # The last cards must not always go to the first seat.
            seats.sort(key=lambda seat: seat >= self.state.turn)
        return seats

    def _constants(self) -> Iterable[object]:
        return (self.state.content,)
