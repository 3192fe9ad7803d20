"""A player's cards, any of which can be raised, and what they add up to."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from functools import partial

from generator.games.colonists.rules.content import Card
from generator.games.colonists.rules.view import View
from generator.games.colonists.screens.play_picture import PlayArt
from generator.source.names import counted
from generator.widgets.controls.elements import box, set_class, text
from generator.widgets.controls.keyed_list import KeyedList

Copy = tuple[Card, int]
"""A card, and which it is of those alike."""


def copies(cards: Iterable[Card]) -> list[Copy]:
    """Put cards in order, and tell apart those that are alike."""
    return [(card, n) for card, count in sorted(Counter(cards).items()) for n in range(count)]


class Hand:
    """The raised cards are those to pay, give or discard."""

    def __init__(self, art: PlayArt, on_tap: Callable[[Copy], object]) -> None:
        self._art, self._on_tap = art, on_tap
        self._raised: list[Copy] = []
        with box("stack hand") as self._box:
            with box("totals"):
                self._totals = {}
                for element in art.content.resource_names:
                    with box("amount", "span") as chip:
                        art.sign(element)
                        self._totals[element] = chip, text(tag="b")
                self._size = text(tag="small")
            self._cards = KeyedList[Copy, tuple[bool, bool]](self._make_card, "cards")
        self._cards.props.update({"role": "group", "aria-label": "Your hand"})

    @property
    def raised(self) -> tuple[Card, ...]:
        return tuple(sorted(card for card, _ in self._raised))

    def raise_only(self, cards: Iterable[Card]) -> None:
        """Raise these, and lower the rest."""
        self._raised = copies(cards)

    def toggle(self, copy: Copy, most: int | None = None) -> None:
        """Raise a card or lower it. Beyond the `most`, the first that was raised goes down."""
        if copy in self._raised:
            self._raised.remove(copy)
        else:
            self._raised = [*self._raised, copy][-most if most else None :]

    def show(self, view: View, lit: Collection[Card]) -> None:
        self._box.visible = view.seat is not None
        # A card may be taken by the dice while an offer is drawn up out of turn.
        self._raised = [copy for copy in self._raised if copy in copies(view.hand)]
        self._cards.show({c: (c in self._raised, c[0] in lit) for c in copies(view.hand)})
        self._size.text = f"{counted(len(view.hand), 'card')}, limit {view.hand_limit}"
        for element, amount in view.content.amounts(view.content.resources(view.hand)).items():
            chip, total = self._totals[element]
            total.text = str(amount)
            set_class(chip, "short", not amount)

    def _make_card(self, copy: Copy) -> Callable[[tuple[bool, bool]], None]:
        button = self._art.card(copy[0], partial(self._on_tap, copy))

        def show(state: tuple[bool, bool]) -> None:
            button.set_pressed(state[0])
            button.set_lit(state[1])

        return show
