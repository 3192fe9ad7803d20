"""What the page needs from a game. All that it shows is worked out and drawn here, in Python."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from generator.api.drafting import Draft
from generator.drawing.geometry import Box
from generator.drawing.scene import Page
from generator.games.verdicts import Verdict
from generator.source.editing import Edit
from generator.source.problems import Problem
from generator.source.spans import Step
from generator.source.values import Mapping, follow

Json = dict[str, Any]


class Scene(NamedTuple):
    """A picture with buttons over it. It lies on top of the board, if the game has one."""

    page: Page
    hotspots: list[Json]
    collisions: Sequence[str] = ()


class Desk(Protocol):
    """One game's part of the studio, for one version of a pack."""

    def board(self, provisional: bool) -> Scene | None: ...

    def new_position(self) -> Json: ...

    def opened(self, root: Mapping, verdict: Verdict) -> Json:
        """A position that could be scored, in the form that `changed` works on."""

    def changed(self, position: Json, action: Json) -> Json: ...

    def table(self, verdict: Verdict, lit: str | None) -> Scene:
        """`lit` names a goal whose path is to be shown."""

    def controls(self, position: Json, verdict: Verdict) -> Json:
        """The players' colours, and the tools, goals and settings to offer."""

    def forms(self, draft: Draft) -> list[Json]:
        """The pack as tables."""

    def edits(self, draft: Draft, request: Json) -> list[Edit]: ...


def hotspot(box: Box, label: str, **action: Any) -> Json:
    return {"box": [round(value, 2) for value in box], "label": label, "action": action}


def row(draft: Draft, path: Sequence[Step], cells: Iterable[str], removable: bool = True) -> Json:
    """A row of a table, with the problems that lie on its lines."""
    entry, place = follow(draft.root, path)
    places = (
        [place, *getattr(entry, "places", {}).values()] if isinstance(entry, Mapping) else [place]
    )
    lines = {each.line for each in places}
    problems = [
        p
        for p in draft.validation.problems
        if p.line in lines and (p.file, p.sheet) == (place.file, place.sheet)
    ]
    return {
        "path": list(path),
        "cells": list(cells),
        "locked": draft.is_locked(*path),
        "removable": removable,
        "problems": [shown(problem) for problem in problems],
    }


def shown(problem: Problem) -> Json:
    return {"severity": problem.severity, "message": problem.message, "text": str(problem)}


def cell(entry: object, *path: Step) -> str:
    """A value as it is written, or nothing."""
    for step in path:
        holds = (
            step in entry
            if isinstance(entry, dict)
            else isinstance(entry, list) and step in range(len(entry))
        )
        entry = entry[step] if holds else ""  # type: ignore[index]
    return entry if isinstance(entry, str) else ""


def typed(text: str) -> Any:
    """What was typed in a cell, so that a number is written as one. A blank removes the value."""
    text = text.strip()
    for kind in (int, float):
        try:
            if str(kind(text)) == text and text not in ("nan", "inf", "-inf"):
                return kind(text)
        except ValueError:
            continue
    return {"true": True, "false": False, "": None}.get(text, text)
