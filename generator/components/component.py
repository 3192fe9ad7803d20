"""What a component is asked for, and what it gives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from generator.components.theme import Theme
from generator.drawing.scene import Page
from generator.press.marks import Imprint
from generator.press.papers import Paper
from generator.source.problems import Problem


@dataclass(frozen=True)
class Order:
    title: str
    theme: Theme
    paper: Paper
    sheets: tuple[int, int] | None = None
    """Columns and rows of the board, if the choice is not left to the layout."""
    poster: bool = False

    def imprint(self, component: str) -> Imprint:
        return Imprint(self.title, component, self.theme.fonts["text"])


@dataclass(frozen=True)
class Component:
    title: str
    pages: Sequence[Page]
    stock: str
    """What to print it on."""
    instructions: str
    whole: Page | None = None
    """The assembled thing, where the pages are only parts of it."""
    problems: Sequence[Problem] = ()
    facts: Mapping[str, Any] = field(default_factory=dict)
    """Further keys for the JSON report."""
