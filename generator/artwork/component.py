"""A printed part of a game, and laying out its decks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from generator.artwork.print_job import PrintJob
from generator.drawing.geometry import Box, Point
from generator.drawing.scene import Page
from generator.press.imposition import Cutout, Side, impose
from generator.press.sheets import PrinterSetup, Sheet
from generator.press.stocks import Grid
from generator.source.problems import InputError, Problem, ProblemList

T = TypeVar("T")
PAPER, CARD = "paper", "card"


class Deck(NamedTuple):
    """Pieces of one size with one back, as exports want them."""

    box: Box
    fronts: Sequence[Side]
    back: Side
    own_name: str = ""
    """The name of a deck that the pack adds to the game."""
    is_round: bool = False


class LoosePiece(NamedTuple):
    """A piece that is in no deck, as a print shop is asked for it."""

    name: str
    """Plain letters, digits and dashes, so that it can name a file."""
    box: Box
    front: Side
    back: Side | None = None
    quantity: int = 1


@dataclass(frozen=True)
class Component:
    """The sheets of one part, with what the kit's first page and the exports need to know of it."""

    title: str
    sheets: Sequence[Sheet]
    stock: str
    instructions: str
    skip_if: str = ""
    """A sentence for the kit's first page, on when this part need not be printed."""
    assembled: Page | None = None
    """The assembled thing, where the sheets are only parts of it."""
    guide: Sheet | None = None
    """A sheet about the others, which is not part of the game."""
    decks: Sequence[Deck] = ()
    loose_pieces: Sequence[LoosePiece] = ()
    spots: Sequence[Point] = ()
    """Where pieces stand on `assembled`."""
    sheet_areas: Sequence[Box] = ()
    """What each sheet carries of `assembled`, for a board that can be patched."""
    landmarks: Sequence[tuple[str, Box]] = ()
    """Things on such a board, by name. A patch covers each whole, and is said to go over it."""
    substance: object = None
    """What it says of the content, apart from examples. With None, everything counts."""
    by_piece: bool = False
    """Its `loose_pieces` are all of it, and each can be printed again by itself."""
    markdown: Callable[[], Mapping[str, bytes]] | None = None
    """Makes its text and figures as files, by name."""
    extra: "Component | None" = None
    """Its last sheets, if a game can do without them. A kit has them among its extras."""
    annex: "Callable[[], Component] | None" = None
    """Makes a part from the same text that is printed only when it is asked for."""
    problems: Sequence[Problem] = ()
    facts: Mapping[str, object] = field(default_factory=dict)
    """Further keys for the JSON report."""
    why_empty: str = ""
    """What to tell someone who asks for only this part, if it has no sheets."""

    def named_decks(self, name: str) -> list[tuple[str, Deck]]:
        """Give each deck the start of its files' names. `name` is that of the component."""
        return [(f"deck-{n}" if d.own_name else name, d) for n, d in enumerate(self.decks, 1)]


def each_face(draw: Callable[[T], Side], things: Iterable[T]) -> list[Side]:
    """Draw some faces. Raises InputError with the faults of them all."""
    sides, problems = [], ProblemList()
    for thing in things:
        try:
            sides.append(draw(thing))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*dict.fromkeys(problems))
    return sides


def deck_sheets(deck: Deck, grid: Grid, job: PrintJob, title: str) -> list[Sheet]:
    """Lay out the fronts, with their backs only if the printer has a way to put them together."""
    back = deck.back if job.printer.duplex else None
    pieces = [Cutout(front, back) for front in deck.fronts]
    return impose(pieces, grid, job.footer_label(title), job.printer)


def backs_apart(part: Component, job: PrintJob) -> tuple[Component, Component]:
    """Split a part into its fronts and its backs, for a printer that prints on one side."""
    backs = [sheet.back for sheet in part.sheets if sheet.back]
    fronts = replace(part, sheets=[Sheet(sheet.front) for sheet in part.sheets])
    return fronts, _backs(backs, [deck.back for deck in part.decks], job)


def _backs(pages: Sequence[Page], designs: Sequence[Side], job: PrintJob) -> Component:
    say, is_pattern = job.say, all(design.is_pattern for design in designs)
    how = say("backs.instructions" if is_pattern else "backs.instructions.picture")
    return Component(say("backs.title"), [*map(Sheet, pages)], CARD, how, say("backs.skip"))


def backs_of(deck: Deck, grid: Grid, job: PrintJob) -> Component:
    """Make a component of the backs alone, for feeding the printed fronts in again."""
    title = job.say("backs.title")
    duplex = None if job.printer.duplex == "fold" else job.printer.duplex
    printer = PrinterSetup(job.paper, duplex, job.printer.back_offset)
    sheets = impose(
        [Cutout(front, deck.back) for front in deck.fronts], grid, job.footer_label(title), printer
    )
    backs = [sheet.back for sheet in sheets if sheet.back]
    return _backs(backs[::-1] if duplex == "manual" else backs, [deck.back], job)
