"""What a component is asked for, and what it gives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator.components.theme import Theme
from generator.drawing.geometry import Box, Point
from generator.drawing.pictures import Picture
from generator.drawing.scene import Page
from generator.press.imposition import Piece, Side, impose
from generator.press.marks import Imprint
from generator.press.papers import Paper
from generator.press.sheets import Printer, Sheet
from generator.press.stocks import Grid, Stock, stock_grid
from generator.source.problems import Problem

PAPER, CARD = "plain paper", "card"
CUTTING = "Cut from mark to mark, once any backs are printed."


@dataclass(frozen=True)
class Choices:
    """What to make. None leaves it to the game."""

    sheets: tuple[int, int] | None = None
    poster: bool = False
    players: int | None = None
    colours: Sequence[str] | int | None = None
    piecepacks: int | None = None
    seed: int = 0
    tile_size: float | None = None
    folded: bool = False
    own: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Not to be printed: colours under "stash", "suit" and "die"; a count under "piecepacks"."""


@dataclass(frozen=True)
class Order:
    title: str
    theme: Theme
    printer: Printer
    stocks: Mapping[str, Stock]
    choices: Choices = field(default_factory=Choices)
    picture: Picture | None = None
    """The pack's background."""

    @property
    def paper(self) -> Paper:
        return self.printer.paper

    def grid(self, stock: str) -> Grid:
        return stock_grid(self.stocks[stock], self.paper)

    def imprint(self, component: str) -> Imprint:
        return Imprint(self.title, component, self.theme.fonts["text"])


class Deck(NamedTuple):
    """Pieces of one size with one back, as exports want them."""

    box: Box
    fronts: Sequence[Side]
    back: Side


@dataclass(frozen=True)
class Component:
    title: str
    sheets: Sequence[Sheet]
    stock: str
    instructions: str
    optional: str = ""
    """When it need not be printed."""
    whole: Page | None = None
    """The assembled thing, where the sheets are only parts of it."""
    guide: Sheet | None = None
    """A sheet about the others, which is not part of the game."""
    deck: Deck | None = None
    spots: Sequence[Point] = ()
    """Where pieces stand on `whole`."""
    markdown: Callable[[], Mapping[str, bytes]] | None = None
    """Makes its text and figures as files, by name."""
    problems: Sequence[Problem] = ()
    facts: Mapping[str, Any] = field(default_factory=dict)
    """Further keys for the JSON report."""


def deck_sheets(deck: Deck, grid: Grid, order: Order, title: str) -> list[Sheet]:
    """Fronts, with their backs only if the printer has a way to put them together."""
    back = deck.back if order.printer.duplex else None
    return impose(
        [Piece(front, back) for front in deck.fronts], grid, order.imprint(title), order.printer
    )


def backs_of(deck: Deck, grid: Grid, order: Order, what: str) -> Component:
    """The backs alone, for feeding the printed fronts in again."""
    duplex = None if order.printer.duplex == "fold" else order.printer.duplex
    printer = Printer(order.paper, duplex, order.printer.back_offset)
    sheets = impose(
        [Piece(front, deck.back) for front in deck.fronts], grid, order.imprint("Backs"), printer
    )
    instructions = (
        f"Before cutting, turn each sheet of {what} over like the page of a book, feed it in "
        "again, and print its back. The pattern runs across the cuts, so a print that is 2 mm out "
        "marks nothing."
    )
    backs = [Sheet(sheet.back) for sheet in sheets if sheet.back]
    if duplex == "manual":
        backs.reverse()
    return Component("Backs", backs, CARD, instructions, "if your card does not show through")
