"""The last roll: each die in its colour, whom it paid, and whether the dice matched."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from generator.games.colonists.rules.moves import ACTING
from generator.games.colonists.rules.view import View
from generator.games.colonists.screens.play_art import PlayArt
from generator.source.names import listed
from generator.widgets.elements import box, set_class, set_prop, text
from generator.widgets.keyed_list import KeyedList
from generator.widgets.play_screen import PlaySeat
from generator.widgets.swatches import set_colour


class _Die(NamedTuple):
    number: int
    has_paid: bool
    is_matched: bool


class DiceRow:
    """A roll stays on show, faded, until the next, since a bot's turn is soon over."""

    def __init__(self, seat: PlaySeat, art: PlayArt) -> None:
        self._seat, self._art = seat, art
        with box("roll") as self.row:
            self._dice = KeyedList[tuple[str, int], _Die](self._make_die, "dice")
            with box("words grow"):
                self._paid, self._matched = text(tag="span"), text(tag="small")

    def show(self, view: View) -> None:
        """Bring it up to date."""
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
        self._matched.text = matched if view.dice_matched else ""
        set_class(self.row, "past", view.phase != ACTING)

    def _make_die(self, key: tuple[str, int]) -> Callable[[_Die], None]:
        colour, face = key[0], text(classes="die", tag="span")
        face.props["role"] = "img"
        set_colour(face, self._art.colours[colour])

        def show(die: _Die) -> None:
            face.text = str(die.number)
            for name in ("aria-label", "title"):
                set_prop(face, name, f"The {colour} die shows {die.number}")
            set_class(face, "paid", die.has_paid)
            set_class(face, "matched", die.is_matched)

        return show
