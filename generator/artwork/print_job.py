"""The settings that a component is made with: theme, printer, language and options."""

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import JsonValue

from generator.artwork.face_layouts import Layout, OwnDeck
from generator.artwork.theme import Theme
from generator.engine.options import NO_OPTIONS, Options
from generator.press.marks import FooterLabel
from generator.press.papers import Paper
from generator.press.sheets import PrinterSetup
from generator.press.stocks import Grid, Stock, stock_grid
from generator.source.problems import NOWHERE, Place, Problem
from generator.wording.phrasebook import Phrasebook

if TYPE_CHECKING:
    from generator.drawing.image_files.rasters import Picture
    from generator.source.second_core import SlowStep


@dataclass(frozen=True)
class PrintJob:
    """Everything that a component needs besides its game's content."""

    title: str
    theme: Theme
    printer: PrinterSetup
    stocks: Mapping[str, Stock]
    say: Phrasebook
    options: Options = NO_OPTIONS
    background: "Picture | None" = None
    """The pack's picture for behind the map."""
    theme_name: str | None = None
    """The theme's name, if the caller chose one."""
    author: str | None = None
    booklet: Path | None = None
    """The template of the rules: the pack's own, or else the game's."""
    problems: tuple[Problem, ...] = ()
    """Warnings about the words and the looks."""
    phrasebooks: Callable[[], Iterable[Phrasebook]] = tuple
    """Loads every language, since a pack's own booklet may be written in any."""
    decks: Sequence[OwnDeck] = ()
    layouts: Mapping[str, Layout] = field(default_factory=dict)
    """For the game's own pieces, by the key of the pack that names each."""
    dedication: str | None = None
    dedication_place: Place = NOWHERE
    edition: str | None = None
    """The name to print on faces: an edition's, or DRAFT. None if the pack has no editions."""
    kept_layout: JsonValue = None
    """What the game kept with that edition or else the latest, unless the job starts afresh."""
    kept_layout_place: Place = NOWHERE
    slow_step: "SlowStep" = operator.call
    """Makes a call whose result is plain data, or takes that from a second core's head start."""

    @property
    def language_problems(self) -> list[Problem]:
        """The warnings of words that are not printed in the job's language."""
        return [problem for problem in self.problems if "language" in problem.rule]

    @property
    def paper(self) -> Paper:
        return self.printer.paper

    @property
    def on_white(self) -> "PrintJob":
        """The job for whatever is set straight on the printer's paper, or is written on."""
        return replace(self, theme=self.theme.on_white)

    def grid(self, stock: str) -> Grid:
        """Say where pieces of the named stock go on this job's paper."""
        return stock_grid(self.stocks[stock], self.paper)

    def footer_label(self, component: str) -> FooterLabel:
        """Make the label for the foot of a component's sheets."""
        return FooterLabel(self.title, component, self.theme.fonts["text"], self.say)
