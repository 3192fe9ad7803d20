"""The printed cards and slips, for the screen."""

from functools import cache

from generator.artwork.print_job import PrintJob
from generator.games.barrakesh.print.cards import cards
from generator.games.barrakesh.print.emblems import suit_colour
from generator.games.barrakesh.print.slips import goals
from generator.games.barrakesh.rules.cards import JOKER, Card, suit_of
from generator.games.barrakesh.rules.content import Content, Goal
from generator.games.barrakesh.rules.suits import ANY, SUITS
from generator.widgets.card_buttons import side_svg


class PlayArt:
    """Each face is rendered when it is first shown."""

    def __init__(self, content: Content, job: PrintJob) -> None:
        deck, slips = cards(content, job).deck, goals(content, job).deck
        assert deck is not None and slips is not None
        self._deck, self._slips, self._theme = deck, slips, job.theme.on_white
        self._slip_of = dict(zip(content.goals, slips.fronts, strict=True))
        self.card_back, self.slip_back = (side_svg(each.back, each.box) for each in (deck, slips))
        self.card, self.slip = cache(self._card), cache(self._slip)

    def colour_of(self, card: Card) -> str:
        """Return the colour of a card's suit, to be read on white."""
        return suit_colour(ANY if card == JOKER else SUITS[suit_of(card)], self._theme)

    def _card(self, card: Card) -> bytes:
        return side_svg(self._deck.fronts[card], self._deck.box)

    def _slip(self, goal: Goal) -> bytes:
        return side_svg(self._slip_of[goal], self._slips.box)
