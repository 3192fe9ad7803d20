"""What the page needs from a game. All that it shows is worked out and drawn here, in Python."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic, NamedTuple, Protocol, TypeVar

from generator.drawing.geometry import Box
from generator.drawing.scene import Page
from generator.engine.verdicts import PositionT
from generator.source.editing import Edit
from generator.source.json_types import Json, JsonObject
from generator.source.problems import Place, Problem
from generator.source.spans import PathStep
from generator.source.values import LocatedMap

_PositionT = TypeVar("_PositionT", contravariant=True)


class ClickablePicture(NamedTuple):
    """A picture with buttons over it. It lies on top of the board, if the game has one."""

    page: Page
    hotspots: list[JsonObject]
    collisions: Sequence[str] = ()


class BoardScreen(Protocol):
    """A board that both views show."""

    def scene(self, provisional: bool) -> ClickablePicture:
        """Draw it, with something to drag on each part. A `provisional` one must come at once."""


class ScoreScreen(Protocol[_PositionT]):
    """Scoring by clicking. `written` is a position as its file has it, which the page keeps."""

    def new_position(self) -> Json:
        """Write the position that the page starts with."""

    def opened(self, root: LocatedMap, position: _PositionT) -> Json:
        """Write a position that could be scored, in the form that `changed` works on."""

    def changed(self, written: Json, position: _PositionT, action: Json) -> Json:
        """Write the position after a click. `position` may be changed on the way."""

    def table(self, position: _PositionT, highlight: str | None) -> ClickablePicture:
        """Draw what stands on the table. `highlight` names something to light up."""

    def controls(self, written: Json, position: _PositionT) -> JsonObject:
        """Return the players' colours, and the tools and settings to offer."""

    def reworded(self, problem: Problem) -> Problem:
        """Take out of a problem any advice that helps only someone who is editing a file."""


class EditedPack(Protocol):
    """A pack as it stands in an edit session, errors and all."""

    @property
    def root(self) -> LocatedMap: ...

    @property
    def problems_at(self) -> Mapping[Place, list[Problem]]: ...

    def is_locked(self, *path: PathStep) -> bool:
        """Say whether the entry at `path` can be changed only outside the studio."""

    def spreadsheet_with(self, key: PathStep) -> Path | None:
        """Return the spreadsheet that holds a list, if one does."""


class DesignScreen(Protocol):
    """Editing a pack by typing and dragging."""

    def forms(self, pack: EditedPack) -> list[JsonObject]:
        """Lay out the pack as tables to type in."""

    def edits(self, pack: EditedPack, request: Json) -> list[Edit]:
        """Turn something that was done on the page into changes to the pack's files."""


@dataclass(frozen=True)
class Screens(Generic[PositionT]):
    """One game's part of the studio, for one version of a pack."""

    score: ScoreScreen[PositionT]
    design: DesignScreen
    board: BoardScreen | None = None


def hotspot(box: Box, label: str, **action: object) -> JsonObject:
    """Make a button to lie over a picture. The page sends `action` back when it is clicked."""
    return {"box": [round(value, 2) for value in box], "label": label, "action": action}


def problem_json(problem: Problem) -> JsonObject:
    """Describe a problem for the page."""
    return {"severity": problem.severity, "message": problem.message, "text": str(problem)}


def without_remedy(problem: Problem) -> Problem:
    """Cut a problem's message short of its advice, which follows the last semicolon."""
    return replace(problem, message=problem.message.rpartition(";")[0])
