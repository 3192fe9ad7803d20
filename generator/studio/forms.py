"""The rows and cells of the Design view's tables."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from generator.api.drafting import Draft
from generator.source import values
from generator.source.problems import NOWHERE, InputError, Place
from generator.source.spans import Step
from generator.studio.desk import Json, shown


def row(draft: Draft, path: Sequence[Step], cells: Iterable[str], removable: bool = True) -> Json:
    """With the problems that lie in its entry."""
    entry, place = values.follow(draft.root, path)
    holder, _ = values.follow(draft.root, path[:-1])
    key = [values.key_place(holder, str(path[-1]))] if isinstance(holder, values.Mapping) else []
    places = dict.fromkeys([*key, place, *_places_in(entry)])
    return {
        "path": list(path),
        "cells": list(cells),
        "locked": draft.is_locked(*path),
        "removable": removable,
        "problems": [shown(each) for at in places for each in draft.problems_at.get(at, ())],
    }


def _places_in(value: object) -> Iterator[Place]:
    if isinstance(value, values.Mapping):
        for key, item in value.items():
            yield from (value.written[key][1], value.places[key], *_places_in(item))
    elif isinstance(value, values.Sequence):
        for item, place in zip(value, value.places, strict=True):
            yield from (place, *_places_in(item))


def refusal(message: str) -> InputError:
    return InputError(NOWHERE.error("edit.refused", message))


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
