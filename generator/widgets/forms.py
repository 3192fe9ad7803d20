"""The rows and cells of the Design view's tables."""

from collections.abc import Iterable, Iterator, Sequence

from generator.source import values
from generator.source.json_types import JsonObject
from generator.source.problems import NOWHERE, InputError, Place
from generator.source.spans import PathStep
from generator.widgets.screens import EditedPack, problem_json


def row(
    pack: EditedPack, path: Sequence[PathStep], cells: Iterable[str], removable: bool = True
) -> JsonObject:
    """Make a row for the entry at `path`, with the problems that lie in it."""
    entry, place = values.follow(pack.root, path)
    holder, _ = values.follow(pack.root, path[:-1])
    key = [values.key_place(holder, str(path[-1]))] if isinstance(holder, values.LocatedMap) else []
    places = dict.fromkeys([*key, place, *_places_in(entry)])
    return {
        "path": list(path),
        "cells": list(cells),
        "locked": pack.is_locked(*path),
        "removable": removable,
        "problems": [problem_json(each) for at in places for each in pack.problems_at.get(at, ())],
    }


def _places_in(value: object) -> Iterator[Place]:
    if isinstance(value, values.LocatedMap):
        for key, item in value.items():
            yield from (value.written[key][1], value.places[key], *_places_in(item))
    elif isinstance(value, values.LocatedList):
        for item, place in zip(value, value.places, strict=True):
            yield from (place, *_places_in(item))


def refusal(message: str) -> InputError:
    """Make the error for an edit that will not be made."""
    return InputError(NOWHERE.error("edit.refused", message))


def cell(entry: object, *path: PathStep) -> str:
    """Return a value as it is written, or nothing."""
    for step in path:
        if isinstance(entry, dict):
            entry = entry.get(step)
        elif isinstance(entry, list) and isinstance(step, int) and 0 <= step < len(entry):
            entry = entry[step]
        else:
            return ""
    return entry if isinstance(entry, str) else ""


def typed(text: str) -> str | float | None:
    """Read what was typed in a cell, so that a number is written as one. A blank removes it."""
    text = text.strip()
    for kind in (int, float):
        try:
            if str(kind(text)) == text and text not in ("nan", "inf", "-inf"):
                return kind(text)
        except ValueError:
            continue
    return {"true": True, "false": False}.get(text, text or None)
