"""What one player may know. Bots and screens get nothing else."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy

from generator.engine.live_game import SeatView
from generator.engine.verdicts import PlayerScore
from generator.games.colonists.rules import legal_moves, offers
from generator.games.colonists.rules.colony import Colony, Tower
from generator.games.colonists.rules.content import Card
from generator.games.colonists.rules.land import Spot
from generator.games.colonists.rules.moves import (
    ACTING,
    OWED,
    ROLLING,
    Accept,
    Choice,
    Decline,
    Offer,
    PendingOffer,
    Placing,
)
from generator.games.colonists.rules.refusals import nowhere_refusal
from generator.games.colonists.rules.state import State
from generator.source.problems import Refusal


class View(SeatView[Choice]):
    """One seat's hand, the open table, and where that seat has room to do things.

    Forced discards go face down, so the discards are only counted. A spectator has no hand.
    """

    def __init__(self, state: State, pending: PendingOffer, seat: int | None) -> None:
        super().__init__(state, pending, seat)
        self._state, self._hands, self._pending = state, state.hands, pending
        self.content, self.land = state.content, state.land
        self.pool: Mapping[str, int] = state.colony.pool
        self.target, self.hand_limit = state.setup.target, state.hands.limit
        self.bank_trade = state.content.rules.bank_trade

    @property
    def hand(self) -> list[Card]:
        return [] if self.seat is None else self._hands.held[self.seat]

    @property
    def hand_sizes(self) -> list[int]:
        return [len(hand) for hand in self._hands.held]

    @property
    def owed(self) -> Sequence[int]:
        return self._hands.owed

    @property
    def must_discard(self) -> Sequence[int]:
        return self._hands.must_discard

    @property
    def phase(self) -> str:
        return self._state.phase

    @property
    def is_last_round(self) -> bool:
        """Whether the game ends with this round, as it may only with `finish_round`."""
        return self._state.last_round is not None

    @property
    def dice(self) -> Mapping[str, int]:
        """As they were last rolled, which is in this turn only if the phase is ACTING."""
        return self._state.dice

    @property
    def dice_matched(self) -> bool:
        """Whether that roll cost or won someone a card (C6)."""
        return self._state.dice_matched

    @property
    def deck_size(self) -> int:
        return len(self._hands.pile.deck)

    @property
    def discards_size(self) -> int:
        return len(self._hands.pile.discards)

    @property
    def bag_size(self) -> int:
        return len(self._state.bag)

    @property
    def offer(self) -> Offer | None:
        """The offer that awaits an answer, unless it is between two others."""
        offer = self._pending.offer
        return offer if offer and offers.hears(offer, self.seat) else None

    @property
    def offers_made(self) -> int:
        """In this turn."""
        return self._pending.offers_made

    @property
    def may_offer(self) -> bool:
        return self.kind in (ROLLING, ACTING)

    @property
    def may_interject(self) -> bool:
        """Whether this seat, out of turn, may make an offer to the player whose turn it is."""
        if self.seat is None or self.kind is not None:
            return False
        return offers.may_interject(self._state, self._pending, self.seat)

    def paid_towers(self) -> list[tuple[int, Tower]]:
        """List the towers that the last roll paid, each with its owner's seat."""
        state = self._state
        rolled_in = state.turns_played if state.phase == ACTING else state.turns_played - 1
        named = (each for die, n in state.dice.items() for each in state.towers_by_die[die][n])
        return [(seat, tower) for seat, tower in named if tower.built < rolled_in]

    def can_draw(self) -> int:
        """Count the cards that this seat is owed, has room for and can find."""
        return 0 if self.seat is None else self._hands.can_draw(self.seat)

    def can_discard(self) -> int:
        """Count the cards that this seat may discard in one move."""
        return 0 if self.seat is None else self._hands.can_discard(self.seat)

    def empty_tiles(self) -> list[Spot]:
        """List the tiles on which a first tower may go."""
        return legal_moves.empty_tiles(self._state)

    def sites(self) -> list[Spot]:
        """List the tiles on which this seat may put a tower or a dome."""
        return [] if self.seat is None else legal_moves.building_sites(self._state, self.seat)

    def pawn_steps(self) -> list[Spot]:
        """List the tiles to which this seat may move its pawn."""
        return [] if self.seat is None else legal_moves.pawn_steps(self._state, self.seat)

    def frontier(self) -> list[Spot]:
        """List the places where this seat may lay a new tile."""
        return [] if self.seat is None else legal_moves.frontier(self._state, self.seat)

    def buildable_colours(self) -> list[str]:
        """List the colours of tower that this seat has the pyramids for."""
        return [] if self.seat is None else legal_moves.buildable_colours(self._state, self.seat)

    def upgradable(self) -> list[Tower]:
        """List the towers that this seat may upgrade."""
        return [] if self.seat is None else legal_moves.upgradable(self._state, self.seat)

    def may_buy_dome(self) -> bool:
        """Say whether this seat may buy a dome, given the cards and a site."""
        return self.seat is not None and legal_moves.may_buy_dome(self._state, self.seat)

    def nowhere_for(self, kind: type[Placing]) -> Refusal | None:
        """Say why no place at all would do for a kind of move, if the land is why."""
        return None if self.seat is None else nowhere_refusal(self._state, self.seat, kind)

    def acceptances(self) -> list[Accept]:
        """List the ways to accept the offer that this seat must answer, if there is one."""
        offer, seat = self._pending.offer, self.seat
        if offer is None or seat is None or seat != self._pending.seat:
            return []
        return list(offers.acceptances(self._state, offer, seat))

    def could_accept(self, seat: int) -> bool:
        """Say whether the size of a hand, which everyone knows, allows the offer to be accepted."""
        if (offer := self.offer) is None:
            return False
        kept = self.hand_sizes[seat] - (1 if offer.showing else len(offer.get))
        return kept >= 0 and kept + len(offer.give) <= self.hand_limit

    def position(self) -> Colony:
        """Copy what stands on the table."""
        return deepcopy(self._state.colony)

    def scores(self) -> tuple[PlayerScore, ...]:
        """Score every player as things stand."""
        return self._state.scores()

    def choices(self) -> Iterator[Choice]:
        """Offers are too many to list; see `may_offer`."""
        if self.seat is None or self.kind is None:
            return
        if self._pending.offer:
            yield from self.acceptances()
            yield Decline(self.seat)
            return
        yield from legal_moves.card_moves(self._state, self.seat)
        if self.kind == OWED:
            yield Decline(self.seat)
        else:
            yield from legal_moves.turn_moves(self._state)
