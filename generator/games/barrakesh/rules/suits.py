"""The four suits, and the O square that takes any one of them."""

from generator.source import scalars

SUITS = ("clubs", "diamonds", "hearts", "spades")
ANY = "any"
LETTERS = {"clubs": "C", "diamonds": "D", "hearts": "H", "spades": "S", ANY: "O"}
_SIGNS = {"clubs": "♣♧", "diamonds": "♦♢", "hearts": "♥♡", "spades": "♠♤", ANY: "○◯"}

SPELLINGS = {
    spelling: suit
    for suit, letter in LETTERS.items()
    for spelling in (suit, suit.removesuffix("s"), letter.lower(), *_SIGNS[suit])
}

read_suit = scalars.one_of(SPELLINGS, shown=(*SUITS, ANY))
