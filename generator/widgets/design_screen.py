"""What the Design view needs from a game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar, runtime_checkable

from generator.artwork.faces.marked_text import Signs
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Theme
from generator.drawing.geometry import Point
from generator.drawing.scene import Page
from generator.engine.content import GameContent, PackFolder
from generator.engine.differences import Difference
from generator.source.editing import Edit
from generator.source.names import fold_name
from generator.source.problems import Problem
from generator.source.values import LocatedMap, PathStep
from generator.widgets.controls.canvas import CanvasLine, Hotspot
from generator.widgets.forms import Setting
from generator.widgets.pieces import Piece

_ContentT = TypeVar("_ContentT")

ValuePath = tuple[PathStep, ...]


def folded(path: ValuePath) -> ValuePath:
    """Fold a path's keys, as the reader folds those of a pack."""
    return tuple(fold_name(step) if isinstance(step, str) else step for step in path)


class ThingList(NamedTuple):
    """One list of things, which has a tab."""

    path: ValuePath
    title: str
    noun: str
    """For one of them."""
    tool: str | None = None
    """The name of the tool that adds one. Without a tool, the screen's `added` does."""
    layout_key: str | None = None
    """The key under which a pack may name a layout for their pieces."""


class Thing(NamedTuple):
    """An entry that can be selected and edited."""

    path: ValuePath
    name: str
    detail: str = ""
    colour: str = ""
    """A name in the picture's `colours`."""
    within: ValuePath = ()
    """The thing that it is a part of, as a card is of its deck."""


@dataclass(frozen=True, eq=False)
class Design:
    """One version of a pack, errors and all. A thing keeps its id through every version."""

    root: LocatedMap
    things: Mapping[str, Thing]

    @cached_property
    def ids(self) -> dict[ValuePath, str]:
        return {thing.path: key for key, thing in self.things.items()}

    def in_list(self, *path: PathStep) -> dict[str, Thing]:
        """Return the things of one list, by id."""
        return {key: thing for key, thing in self.things.items() if thing.path[:-1] == path}

    def holder_of(self, path: ValuePath) -> str | None:
        """Return the id of the thing that is at a path, or holds what is."""
        return next(filter(None, (self.ids.get(path[:n]) for n in range(len(path), 0, -1))), None)


class PackChange(NamedTuple):
    """Edits that are made, and undone, as one."""

    label: str
    edits: Sequence[Edit]
    select: ValuePath | None = None
    """Where a thing will be that is then to be selected."""
    said: str = ""
    """A message for the page to show, with an Undo button."""
    reaches_everywhere: bool = False
    """It renames or removes something that any file may name, so all must be readable."""


class Tool(NamedTuple):
    """A way to add something on the picture: at a point or, with a `second_hint`, between two."""

    name: str
    icon: str
    hint: str
    second_hint: str = ""
    """Once the first has been picked."""


class Selection(NamedTuple):
    """What is selected on one page."""

    thing: str | None = None
    tool: Tool | None = None
    first: str | None = None
    """The thing that a tool has picked, to join to another."""


class DesignPicture(Protocol):
    """A drawing of one version. It stays in use for later ones until they have been drawn.

    A hotspot's key is its thing's id, or that and a "/" and the name of a part.
    """

    @property
    def page(self) -> Page: ...

    @property
    def colours(self) -> Mapping[str, str]: ...

    @property
    def problems(self) -> Sequence[tuple[Problem, str | None]]:
        """Those that only drawing finds, each with its thing's id."""

    def marks(self, design: Design, selection: Selection) -> tuple[list[Hotspot], list[CanvasLine]]:
        """Lay buttons over the picture, and sketch whatever it does not yet show."""

    def whereabouts(
        self, design: Design, change: Difference, old: GameContent
    ) -> list[tuple[Point, Point]] | None:
        """Give the stretches along which a changed thing with no hotspot lies, or lay.

        The list is empty if it has lost its place, and None if the picture has no such things.
        """


@runtime_checkable
class EditablePicture(DesignPicture, Protocol):
    """The picture of a game that has tools. Each method may refuse with InputError."""

    def placed(self, design: Design, at: Point) -> PackChange:
        """Add a thing at a point."""

    def joined(self, design: Design, tool: Tool, first: str, second: str) -> PackChange:
        """Add a thing between two others."""

    def moved(self, design: Design, key: str, at: Point) -> PackChange:
        """Put what a hotspot stands for at a point."""


class DesignScreen(Protocol[_ContentT]):
    """A game's things and settings. It must make sense of any pack, whatever its errors."""

    @property
    def stylesheet(self) -> Path:
        """The game's own CSS, which the page loads after the studio's."""

    @property
    def lists(self) -> Sequence[ThingList]: ...

    @property
    def tools(self) -> Sequence[Tool]: ...

    def things(self, root: LocatedMap) -> list[Thing]:
        """List the things of every list."""

    def settings_of(self, root: LocatedMap, thing: Thing) -> list[Setting]:
        """Make a thing's form."""

    def pack_settings(self, root: LocatedMap) -> dict[str, list[Setting]]:
        """Make the game's own parts of the form for the whole pack, by heading."""

    def related(self, design: Design, thing: Thing) -> list[str]:
        """List the ids of the things that name this one, or that it names."""

    def entries_for(self, root: LocatedMap, content: _ContentT, path: ValuePath) -> list[ValuePath]:
        """Find where the pack has what the game's differences know by a path."""

    def changed(self, design: Design, setting: Setting, text: str) -> PackChange:
        """Give a setting a new value. May refuse with InputError."""

    def added(self, design: Design, to: ThingList) -> PackChange:
        """Add a thing to a list that has no tool."""

    def removed(self, design: Design, thing: Thing) -> PackChange:
        """Remove a thing, and whatever cannot stand without it."""

    def sketch(self, root: LocatedMap, folder: PackFolder, theme: Theme) -> _ContentT:
        """Make content that can be drawn from a pack that has errors."""

    def sign_names(self, root: LocatedMap) -> list[str]:
        """List the signs that text may hold, for a field's help."""

    def signs(self, content: _ContentT, job: PrintJob) -> Signs:
        """Make the signs that text may hold."""

    def pieces(self, design: Design, content: _ContentT, job: PrintJob) -> dict[ValuePath, Piece]:
        """List the piece that shows each thing, by the thing's path. None is drawn until asked."""

    def picture(self, design: Design, content: _ContentT, job: PrintJob) -> DesignPicture:
        """Draw the pack's content, or its sketch. This may be slow, and is called in a thread."""


def printable(text: str, theme: Theme) -> str:
    """Put "?" for each character that a font lacks. The pack's problems say which those are."""
    missing = "" if text.isascii() else "".join(font.missing(text) for font in theme.fonts.values())
    return text.translate(dict.fromkeys(map(ord, missing), "?"))
