"""What the page needs from a game. All that it shows is worked out and drawn here, in Python."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from generator.api.drafting import Draft
from generator.drawing.geometry import Box
from generator.drawing.scene import Page
from generator.games.verdicts import Verdict
from generator.source.editing import Edit
from generator.source.problems import Problem
from generator.source.values import Mapping

Json = dict[str, Any]


class Scene(NamedTuple):
    """A picture with buttons over it. It lies on top of the board, if the game has one."""

    page: Page
    hotspots: list[Json]
    collisions: Sequence[str] = ()


class Board(Protocol):
    def scene(self, provisional: bool) -> Scene: ...


class Scorer(Protocol):
    def new_position(self) -> Json: ...

    def opened(self, root: Mapping, verdict: Verdict) -> Json:
        """A position that could be scored, in the form that `changed` works on."""

    def changed(self, position: Json, action: Json) -> Json: ...

    def table(self, verdict: Verdict, lit: str | None) -> Scene:
        """`lit` names a goal whose path is to be shown."""

    def controls(self, position: Json, verdict: Verdict) -> Json:
        """The players' colours, and the tools, goals and settings to offer."""


class Designer(Protocol):
    def forms(self, draft: Draft) -> list[Json]:
        """The pack as tables."""

    def edits(self, draft: Draft, request: Json) -> list[Edit]: ...


class Desk(NamedTuple):
    """One game's part of the studio, for one version of a pack."""

    scorer: Scorer
    designer: Designer
    board: Board | None = None


def hotspot(box: Box, label: str, **action: Any) -> Json:
    return {"box": [round(value, 2) for value in box], "label": label, "action": action}


def shown(problem: Problem) -> Json:
    return {"severity": problem.severity, "message": problem.message, "text": str(problem)}
