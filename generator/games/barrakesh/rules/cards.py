"""The playing cards, what they are worth (B4), and the ways to pay with them (B5).

A card is a number: thirteen to a suit, ace first, and then the joker. A hand is the sum of its
cards' `BIT`s, so that one suit of it is an index into the tables here.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from generator.games.barrakesh.rules.suits import ANY, LETTERS, SPELLINGS, SUITS
from generator.source import scalars
from generator.source.names import fold_name
from generator.source.problems import BadValueError

Card = int
Hand = int

SUIT_SIZE = 13
_HIGHEST_NUMBER = 10
JOKER = SUIT_SIZE * len(SUITS)
BIT = tuple(1 << card for card in range(JOKER + 1))
ONE_SUIT = (1 << SUIT_SIZE) - 1
# A negative mask keeps every higher bit, and so any number of jokers.
_WITH_JOKERS = [ONE_SUIT << SUIT_SIZE * suit | -BIT[JOKER] for suit in range(len(SUITS))]
_NUMBER_CARDS = (1 << _HIGHEST_NUMBER) - 1

_RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
NAMES = (*(rank + LETTERS[suit] for suit in SUITS for rank in _RANKS), "JOKER")
_RANK_SPELLINGS = {rank.lower(): index for index, rank in enumerate(_RANKS)}
_RANK_SPELLINGS |= {"ace": 0, "t": 9, "jack": 10, "queen": 11, "king": 12}
_WRITTEN = re.compile(r"(10|ace|jack|queen|king|.) ?(?:of )?(.+)")
_BY_NAME = {name: card for card, name in enumerate(NAMES)}

_PAYING = {ANY: range(len(SUITS))} | {suit: range(n, n + 1) for n, suit in enumerate(SUITS)}

MULTIPLES = {"J": 1, "Q": 2, "K": 3}
"""B4: how many times its anchor each face card is worth. A joker is a jack."""
_MULTIPLE_OF_CARD = (*(MULTIPLES.get(rank, 0) for _ in SUITS for rank in _RANKS), MULTIPLES["J"])


def _sums_by_holding(values: Iterable[int]) -> list[int]:
    """Add up `values` for every choice of them. The choice is the index, a bit for each."""
    sums = [0]
    for value in values:
        sums += [total + value for total in sums]
    return sums


_SUM_OF_NUMBERS = _sums_by_holding(range(1, _HIGHEST_NUMBER + 1))
_SUM_OF_MULTIPLES = _sums_by_holding(MULTIPLES[rank] for rank in _RANKS[_HIGHEST_NUMBER:])


def suit_of(card: Card) -> int:
    """Return an index into `SUITS`, for any card but the joker."""
    return card // SUIT_SIZE


def anchor_in(cards: int) -> int:
    """Return the highest number card among these of one suit, or 0."""
    return (cards & _NUMBER_CARDS).bit_length()


def worth(cards: int, jokers: int, anchor: int) -> int:
    """Add up what cards of one suit and some jokers are worth on an anchor."""
    multiple = _SUM_OF_MULTIPLES[cards >> _HIGHEST_NUMBER] + jokers * _MULTIPLE_OF_CARD[JOKER]
    return _SUM_OF_NUMBERS[cards & _NUMBER_CARDS] + anchor * multiple


def most_paid(jokers: int, most_cards: int | None = None) -> int:
    """Add up the best that a hand of so many cards can pay. One of them is its anchor, the ten."""
    others = [card for card in range(SUIT_SIZE) if card != _HIGHEST_NUMBER - 1]
    worths = [card_worth(card, _HIGHEST_NUMBER) for card in (*others, *[JOKER] * jokers)]
    return sum([_HIGHEST_NUMBER, *sorted(worths, reverse=True)][:most_cards])


def hand_of(cards: Iterable[Card]) -> Hand:
    """Pack cards into a hand."""
    return sum([BIT[card] for card in cards])


def in_suit(hand: Hand, suit: int) -> int:
    """Return a hand's cards of one suit, as thirteen bits."""
    return hand >> SUIT_SIZE * suit & ONE_SUIT


def jokers_in(hand: Hand) -> int:
    """Count a hand's jokers."""
    return hand >> JOKER


def size_of(hand: Hand) -> int:
    """Count a hand's cards."""
    return (hand % BIT[JOKER]).bit_count() + jokers_in(hand)


def holds(hand: Hand, card: Card) -> bool:
    """Say whether a hand has a card."""
    return hand >= BIT[JOKER] if card == JOKER else hand & BIT[card] != 0


def cards_in(hand: Hand) -> list[Card]:
    """Unpack a hand, in the order of the deck."""
    cards, others = [], hand % BIT[JOKER]
    while others:
        cards.append(card := (others & -others).bit_length() - 1)
        others -= BIT[card]
    return cards + [JOKER] * jokers_in(hand)


def cards_of_suit(hand: Hand, suit: int) -> list[Card]:
    """List a hand's cards of one suit, and its jokers."""
    return [*_unpacked(hand & _WITH_JOKERS[suit])]


_unpacked = lru_cache(maxsize=8192)(cards_in)


def suit_worths(hand: Hand) -> tuple[int, int, int, int]:
    """Return the most that a hand can pay in each suit. Paying it all spends the anchor too."""
    worths = _worth_of_all(hand >> JOKER)
    return (
        worths[hand & ONE_SUIT],
        worths[hand >> SUIT_SIZE & ONE_SUIT],
        worths[hand >> 2 * SUIT_SIZE & ONE_SUIT],
        worths[hand >> 3 * SUIT_SIZE & ONE_SUIT],
    )


def gain_from(card: Card, hand: Hand) -> int:
    """Return how much more a hand can pay in the suit of a card, but no joker, once it has it."""
    rank, worths = card % SUIT_SIZE, _worth_of_all(hand >> JOKER)
    own = hand >> card - rank & ONE_SUIT
    return worths[own | 1 << rank] - worths[own]


def most_payable(hand: Hand) -> dict[str, int]:
    """Return the dearest cost that a hand can pay, by the suit that a square shows."""
    clubs, diamonds, hearts, spades = worths = suit_worths(hand)
    return {
        "clubs": clubs,
        "diamonds": diamonds,
        "hearts": hearts,
        "spades": spades,
        ANY: max(worths),
    }


@cache
def _worth_of_all(jokers: int) -> list[int]:
    """Work out the worth of every holding in one suit, since bots ask many times a move."""
    return [worth(cards, jokers, anchor_in(cards)) for cards in range(ONE_SUIT + 1)]


def anchor_for(hand: Hand, paid: Hand, suit: int, held: bool) -> int:
    """Return a payment's anchor: from the whole hand if `held`, or else from the cards paid."""
    return anchor_in(in_suit(hand if held else paid, suit))


def payment_worth(hand: Hand, paid: Hand, suit: int, held: bool) -> int:
    """Add up what the cards `paid` out of a hand are worth in a suit."""
    cards = paid >> SUIT_SIZE * suit & ONE_SUIT
    if cards <= _NUMBER_CARDS and paid < BIT[JOKER]:
        return _SUM_OF_NUMBERS[cards]
    return worth(cards, paid >> JOKER, anchor_in(hand >> SUIT_SIZE * suit if held else cards))


def suits_for(square: str) -> range:
    """Return the suits that can pay for a square."""
    return _PAYING[square]


def multiple_of(card: Card) -> int:
    """Return how many times its anchor a card is worth, or 0 for a number card."""
    return _MULTIPLE_OF_CARD[card]


def card_worth(card: Card, anchor: int) -> int:
    """Return what one card is worth on an anchor."""
    return multiple_of(card) * anchor if multiple_of(card) else card % SUIT_SIZE + 1


def explain_worth(cards: Iterable[Card], anchor: int, names: Sequence[str] = NAMES) -> str:
    """Say why cards are worth what they are, as "QD = 2 x 6, 6D, 3D"."""

    def term(card: Card) -> str:
        if not multiple_of(card):
            return names[card]
        return f"{names[card]} = " + (
            f"{multiple_of(card)} x {anchor}" if anchor else "0, no anchor"
        )

    return ", ".join(map(term, cards))


def payments(
    hand: Hand, square: str, cost: int, held: bool
) -> Iterator[tuple[int, tuple[Card, ...]]]:
    """List every payment with no card to spare, and the suit that it is made in."""
    seen, jokers = set(), jokers_in(hand)
    for suit in suits_for(square):
        if _worth_of_all(jokers)[own := in_suit(hand, suit)] < cost:
            continue
        for cards in _payments(own, jokers, suit, cost, held):
            # Jokers alone may serve in several suits, and may be one too many in the best of them.
            if cards[0] == JOKER:
                best = max(anchor_for(hand, 0, other, held) for other in suits_for(square))
                if cards in seen or worth(0, len(cards) - 1, best) >= cost:
                    continue
                seen.add(cards)
            elif square == ANY and held and cards[-1] == JOKER:
                best = max(anchor_for(hand, 0, other, held) for other in range(len(SUITS)))
                if worth(0, cards.count(JOKER), best) >= cost:
                    continue
            yield suit, cards


def cheapest_payment(
    hand: Hand, square: str, cost: int, held: bool
) -> tuple[int, tuple[Card, ...]] | None:
    """Find the payment of least worth; among equals, with fewest jokers and then cards."""

    def expense(option: tuple[int, tuple[Card, ...]]) -> tuple[int, ...]:
        suit, cards = option
        return payment_worth(hand, hand_of(cards), suit, held), cards.count(JOKER), len(cards)

    options = list(payments(hand, square, cost, held))
    return options[0] if len(options) == 1 else min(options, key=expense, default=None)


@lru_cache(maxsize=2048)
def _payments(
    own: int, jokers: int, suit: int, cost: int, held: bool
) -> tuple[tuple[Card, ...], ...]:
    hand = own << SUIT_SIZE * suit
    cards = cards_of_suit(hand + jokers * BIT[JOKER], suit)
    if held:
        return tuple(_just_enough(cards, anchor_in(own), cost))
    found = []
    for top in (card for card in cards if not multiple_of(card)):
        anchor = top % SUIT_SIZE + 1
        rest = [card for card in cards if card < top or multiple_of(card)]
        for others in _just_enough(rest, anchor, cost - anchor):
            if payment_worth(hand, hand_of(others), suit, held) < cost:
                found.append(tuple(sorted((top, *others))))
    return tuple(found)


def _just_enough(cards: list[Card], anchor: int, cost: int) -> list[tuple[Card, ...]]:
    """Take the dearest first and stop at the cost, which leaves no card to spare."""
    worths, found = _worths_on(anchor), []
    cards = sorted(cards, key=worths.__getitem__, reverse=True)

    def extend(start: int, owed: int, left: int, taken: tuple[Card, ...]) -> None:
        last = None
        for index, card in enumerate(cards[start:], start + 1):
            if left < owed:
                return
            left -= worths[card]
            if card == last:
                continue
            if worths[last := card] >= owed:
                found.append(tuple(sorted((*taken, card))))
            else:
                extend(index, owed - worths[card], left, (*taken, card))

    if cost <= 0:
        return [()]
    extend(0, cost, sum([worths[card] for card in cards]), ())
    return found


@cache
def _worths_on(anchor: int) -> list[int]:
    return [card_worth(card, anchor) for card in range(JOKER + 1)]


def read_card(value: object) -> Card:
    """Read a card, as 7C, 7♣ or "7 of clubs". Raises BadValueError."""
    if isinstance(value, str) and value in _BY_NAME:
        return _BY_NAME[value]
    written = fold_name(scalars.text(value, "a card, such as 7C"))
    if written == "joker":
        return JOKER
    parts = _WRITTEN.fullmatch(written)
    if parts and parts[1] in _RANK_SPELLINGS and SPELLINGS.get(parts[2], ANY) != ANY:
        return SUIT_SIZE * SUITS.index(SPELLINGS[parts[2]]) + _RANK_SPELLINGS[parts[1]]
    message = (
        f"{scalars.describe_value(value)} is not a card; write it like 7C, 10H, AS, KD or JOKER"
    )
    raise BadValueError("card.unknown", message)


def names_of(cards: Iterable[Card]) -> list[str]:
    """Write cards as a record does."""
    return [NAMES[card] for card in cards]
