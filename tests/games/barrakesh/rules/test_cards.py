"""What cards are worth, and the ways to pay with them."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import generator
from generator.games.barrakesh.rules import cards

NUMBERS = {"A": 1, **{str(n): n for n in range(2, 11)}}
MULTIPLES = {"J": 1, "Q": 2, "K": 3, "JOKE": 1}
SHORT_DECK = range(26, cards.JOKER)


def value(pay, hand, letters, held):
    """B4, written out plainly."""
    best = 0
    for letter in letters:
        if all(card == "JOKER" or card[-1] == letter for card in pay):
            numbers = [NUMBERS.get(c[:-1], 0) for c in (hand if held else pay) if c[-1] == letter]
            anchor = max(numbers, default=0)
            best = max(best, sum(NUMBERS.get(c[:-1]) or MULTIPLES[c[:-1]] * anchor for c in pay))
    return best


@given(
    st.sets(st.integers(0, len(SHORT_DECK) - 1), max_size=7),
    st.integers(0, 4),
    st.sampled_from(["hearts", "any"]),
    st.integers(1, 30),
    st.booleans(),
)
def test_payments_are_just_those_with_no_card_to_spare(picks, jokers, square, cost, held):
    hand = [SHORT_DECK[index] for index in sorted(picks)] + [cards.JOKER] * jokers
    names = cards.names_of(hand)

    def enough(pay):
        return value(pay, names, "H" if square == "hearts" else "CDHS", held) >= cost

    expected = {
        pay
        for size in range(1, len(names) + 1)
        for pay in combinations(names, size)
        if enough(pay) and not any(map(enough, combinations(pay, size - 1)))
    }
    found = cards.payments(cards.hand_of(hand), square, cost, held)
    assert sorted(tuple(cards.names_of(pay)) for _, pay in found) == sorted(expected)


@pytest.mark.parametrize("written", ["10H", "10h", " 10 H ", "10♥", "10♥️", "TH", "10 of hearts"])
def test_card_spellings(written):
    assert generator.pay([written]).to_json()["hand"] == ["10H"]


@pytest.mark.parametrize(
    ("hand", "rule"),
    [
        ("11H", "card.unknown"),
        ("7O", "card.unknown"),
        ("7C 7c", "card.repeated"),
        ("JOKER,joker,Joker", "card.repeated"),
    ],
)
def test_a_hand_that_cannot_be(hand, rule):
    with pytest.raises(generator.InputError) as error:
        generator.pay(hand)
    assert [problem.rule for problem in error.value.problems] == [rule]


def test_the_cheapest_cards_for_a_square():
    (buy,) = generator.pay(["QD", "6D", "3D"], buying="Nilosyrtis - Valkis").buys
    assert (buy["pay"], buy["value"], buy["why"]) == (["3D", "QD"], 15, "3D, QD = 2 x 6")


def test_a_hoard_buys_every_square_without_waste():
    buys = generator.pay(cards.names_of(range(50))).buys
    assert len(buys) >= 40
    assert all(buy["value"] == buy["cost"] for buy in buys)
