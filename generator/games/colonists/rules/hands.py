"""The cards in play: what each player holds, is owed and must discard (C5 to C7, C13)."""

from collections.abc import Sequence
from random import Random

from generator.engine.live_game import move_of
from generator.engine.move_errors import IllegalMoveError
from generator.engine.piles import Pile, require_chance
from generator.engine.players import PlayerName
from generator.games.colonists.rules import cards
from generator.games.colonists.rules.content import Card, Content, Price
from generator.games.colonists.rules.moves import BankTrade, Discard, Draw, Trade
from generator.source.names import counted


class Hands:
    """Every hand and the pile. Each method checks a move in full before it changes anything."""

    def __init__(
        self, content: Content, names: Sequence[str], dealt: Sequence[Sequence[Card]]
    ) -> None:
        self.content = content
        self.names = [PlayerName(name) for name in names]
        self.limit = content.hand_limit(len(names))
        self.pile = Pile(content.deck)
        self.may_run_out = self.limit * len(names) > len(content.deck)
        """The limit is so high that a player with room may find every card in a hand."""
        self.held = [list(hand) for hand in dealt]
        self.owed = [0] * len(names)
        self.must_discard: list[int] = []
        for hand in dealt:
            self.pile.take(hand)

    def apply_matching_dice(self) -> bool:
        """C6: reward the smallest hands and tax the largest. Says whether any differed."""
        sizes = [*map(len, self.held)]
        fewest, most = min(sizes), max(sizes)
        if fewest == most:
            return False
        for seat, size in enumerate(sizes):
            if size == fewest:
                self.owed[seat] += 1
            elif size == most:
                self.must_discard.append(seat)
        return True

    def can_draw(self, seat: int) -> int:
        """C5 and C7: count the cards that a player is owed, has room for and can find."""
        owed, room = self.owed[seat], self.limit - len(self.held[seat])
        if self.may_run_out:
            room = min(room, len(self.pile))
        return owed if owed < room else room

    def can_discard(self, seat: int) -> int:
        """Count the cards that a player may discard in one move.

        C6: matching dice cost one. C7: otherwise, only enough to make room for those owed.
        """
        if self.must_discard:
            return 1 if seat in self.must_discard else 0
        size = len(self.held[seat])
        excess = size + self.owed[seat] - self.limit
        return min(size, excess) if excess > 0 else 0

    def draw(self, move: Draw, chance: Random | None) -> Draw:
        """Draw owed cards, and give the move back with what they were."""
        seat, drawn = move
        name, hand, count = self.names[seat], self.held[seat], len(drawn)
        if not 0 < count <= self.owed[seat]:
            raise IllegalMoveError(
                "draw.owed",
                "{player} draws {cards}, but is owed {owed}",
                on_screen="{player} is owed {owed}, and so cannot draw {cards}",
                player=name,
                cards=counted(count, "card"),
                owed=self.owed[seat] or "none",
            )
        if len(hand) + count > self.limit:
            raise IllegalMoveError(
                "hand.limit",
                "{player} holds {held} and draws {drawn}, but the limit is {limit}; discard first",
                on_screen="{player} cannot draw {drawn} more, since the limit is {limit}",
                player=name,
                held=len(hand),
                drawn=count,
                limit=self.limit,
            )
        if self.may_run_out and count > len(self.pile):
            raise IllegalMoveError(
                "draw.empty",
                "{player} draws {cards}, but the pile and the discards have {left}",
                on_screen="{player} cannot draw {cards}; the pile and the discards have {left}",
                player=name,
                cards=counted(count, "card"),
                left=len(self.pile) or "none",
            )
        if drawn[0] is None:
            known = self.pile.draw_many(count, chance or require_chance(chance))
        else:
            known = [card for card in drawn if card is not None]
            self._check_in_pile(seat, known)
            self.pile.take(known)
        hand += known
        self.owed[seat] -= count
        return move_of(Draw, (seat, tuple(known)))

    def _check_in_pile(self, seat: int, drawn: Sequence[Card], spent: Sequence[Card] = ()) -> None:
        if (card := self.pile.first_missing(drawn, spent)) is not None:
            raise IllegalMoveError(
                "draw.deck",
                "{player} draws {card}, but none is left in the pile; "
                "the discards are reshuffled only once it is empty",
                on_screen="{card} cannot be drawn, since none is left in the pile",
                player=self.names[seat],
                card=self.content.cards[card].name,
            )

    def trade_with_bank(self, move: BankTrade, chance: Random | None) -> BankTrade:
        """C13: discard the bank's price, and then draw a card."""
        seat, paid, card = move
        name, price = self.names[seat], self.content.rules.bank_trade
        if price is None:
            raise IllegalMoveError(
                "bank.none",
                "{player} trades with the bank, but this pack has no such rule",
                on_screen="there is no trade with the bank in this game",
                player=name,
            )
        left = cards.hand_without(self.held[seat], paid, self.content, name, "pays")
        if len(paid) != price:
            raise IllegalMoveError(
                "bank.cards",
                "{player} pays the bank {cards}, but a new one costs {price}",
                on_screen="a new card from the bank costs {price} cards, not {count}",
                player=name,
                cards=counted(len(paid), "card"),
                count=len(paid),
                price=price,
            )
        if card is not None:
            self._check_in_pile(seat, [card], paid)
        self.pile.discards += paid
        if card is None:
            card = self.pile.draw(require_chance(chance))
        else:
            self.pile.take([card])
        self.held[seat] = [*left, card]
        return BankTrade(seat, paid, card)

    def discard(self, move: Discard) -> Discard:
        """Discard for the matching dice, or to make room."""
        seat, discarded = move
        name, count = self.names[seat], len(discarded)
        allowed = 0 < count <= self.can_discard(seat)
        if not allowed and self.must_discard:
            sentence = "the matching dice cost {player} one card, in a move of its own, not {count}"
            raise IllegalMoveError("dice.discard", sentence, player=name, count=count)
        if not allowed:
            raise IllegalMoveError(
                "hand.discard",
                "{player} discards {cards}, but holding {held} and owed {owed} "
                "with a limit of {limit}, may discard {most}",
                on_screen="{player} cannot discard {cards}, and may discard {most}",
                player=name,
                cards=counted(count, "card"),
                held=len(self.held[seat]),
                owed=self.owed[seat],
                limit=self.limit,
                most=self.can_discard(seat) or "none",
            )
        self.held[seat] = cards.hand_without(
            self.held[seat], discarded, self.content, name, "discards"
        )
        self.pile.discards += discarded
        if self.must_discard:
            self.must_discard.remove(seat)
        return move

    def trade(self, move: Trade) -> Trade:
        """C13: exchange cards between two players."""
        seat, partner, give, get = move
        self.check_terms(seat, partner, len(give) + len(get))
        own = self.left_after_giving(seat, give, len(get))
        other = self.left_after_giving(partner, get, len(give))
        self.held[seat], self.held[partner] = [*own, *get], [*other, *give]
        return move

    def check_terms(self, seat: int, partner: int | None, traded: int) -> None:
        """C13: refuse a trade with oneself, or of no cards."""
        if seat == partner:
            sentence = "{player} needs someone else to trade with"
            raise IllegalMoveError("trade.partner", sentence, player=self.names[seat])
        if not traded:
            raise IllegalMoveError(
                "trade.empty",
                "no card changes hands in this trade",
                on_screen="a trade needs at least one card",
            )

    def left_after_giving(self, seat: int, given: Sequence[Card], taken: int) -> list[Card]:
        """Return what one side of a trade keeps, or refuse it if so many more would not fit."""
        name = self.names[seat]
        left = cards.hand_without(self.held[seat], given, self.content, name, "gives")
        if (size := len(left) + taken) > self.limit:
            sentence = "the trade leaves {player} {size} cards, but the limit is {limit}"
            raise IllegalMoveError(
                "hand.limit",
                sentence,
                player=name,
                size=size,
                limit=self.limit,
                on_screen="that trade would leave {player} {size} cards, but the limit is {limit}",
            )
        return left

    def pay(self, seat: int, paid: Sequence[Card], price: Price) -> None:
        """Check a payment and discard it. This is a purchase's last check, and its first change."""
        name = self.names[seat]
        left = cards.hand_without(self.held[seat], paid, self.content, name, "pays")
        cards.check_payment(name, paid, price, self.content)
        self.held[seat] = left
        self.pile.discards += paid
