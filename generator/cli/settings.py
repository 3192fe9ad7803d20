"""The settings file, which remembers a printer. The library never reads it."""

import os
from pathlib import Path
from typing import Annotated, Any

import click
from pydantic import BeforeValidator

from generator.source import documents, scalars
from generator.source.files import read_bytes
from generator.source.models import Model, Name, require
from generator.source.names import fold_name
from generator.source.problems import InputError, Place, faults_at
from generator.source.saving import save
from generator.source.text import rewritten

_Millimetres = Annotated[float, BeforeValidator(scalars.number(-10, 10))]
_HEADING = "# Written by gen calibrate. Options and GEN_ variables come before these.\n"


class Settings(Model):
    """The keys of the settings file."""

    paper: Name | None = None
    duplex: (
        Annotated[str, BeforeValidator(scalars.word("long", "short", "manual", "fold", "none"))]
        | None
    ) = None
    ink: Annotated[str, BeforeValidator(scalars.word("full", "low"))] | None = None
    back_offsets: dict[str, tuple[_Millimetres, _Millimetres]] | None = None
    """By paper, since a printer feeds each size differently."""


def read_settings(path: Path) -> Settings:
    """Read the file, which need not exist. Raises InputError."""
    if not path.exists():
        return Settings()
    document = documents.read_file(path)
    if document.problems:
        raise InputError(*document.problems)
    return require(Settings, document.root)


def with_settings(options: dict[str, object], path: Path) -> dict[str, Any]:
    """Return `options`, with the remembered value for each that is not given."""
    if not path.exists():
        return options
    settings = read_settings(path)
    merged: dict[str, Any] = (
        settings.model_dump(exclude_none=True, exclude={"back_offsets"}) | options
    )
    if offset := (settings.back_offsets or {}).get(fold_name(merged.get("paper", "letter"))):
        merged.setdefault("back_offset", offset)
    return merged


def printer_fields(paper: str | None) -> dict[str, str]:
    """Give what a command would take for the printer, on this paper or the usual one, as text."""
    names = ("paper", "duplex", "ink", "back_offset")
    given = {name: os.environ.get(f"GEN_{name.upper()}") for name in names}
    given["paper"] = paper or given["paper"]
    found = with_settings({name: text for name, text in given.items() if text}, settings_path())
    return {
        name: value.lower() if isinstance(value, str) else "{:g},{:g}".format(*value)
        for name, value in found.items()
    }


def remember(path: Path, paper: str, duplex: str | None, offset: tuple[float, float]) -> Path:
    """Save a paper, its back offset and any duplex mode, keeping the rest of the file."""
    from generator.source.editing import Edit, all_edited
    from generator.source.yaml_writer import yaml_document

    read_settings(path)
    chosen = {"paper": paper, **({"duplex": duplex} if duplex else {})}
    if not path.exists():
        text = _HEADING + yaml_document({**chosen, "back_offsets": {paper: offset}})
        return save([(path, text.encode())])[0]
    edits = [Edit([key], value) for key, value in chosen.items()]
    edits.append(Edit(["back_offsets", paper], list(offset)))
    with faults_at(Place(str(path))):
        data = rewritten(read_bytes(path), str(path), lambda text: all_edited(text, edits))
    return save([(path, data)])[0]


def settings_path() -> Path:
    """Return where the settings are kept."""
    return Path(
        os.environ.get("GEN_SETTINGS") or Path(click.get_app_dir("pyramid-press"), "settings.yaml")
    )
