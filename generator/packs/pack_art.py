"""A pack's own pictures: finding their files, reading them, and warning of coarse ones."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from generator.source import files
from generator.source.files import NamedFile
from generator.source.names import Names, first_few, quoted
from generator.source.problems import BadValueError, InputError, Problem
from generator.source.values import LocatedMap, given, section

if TYPE_CHECKING:
    from generator.artwork.component import Component
    from generator.drawing.image_files.art import Art

_LEAST_DPI = 150
_MOST_SHOWN = 14


@dataclass(frozen=True)
class PackArt:
    """Each picture's file, by the slot that it fills."""

    named: Mapping[str, NamedFile]

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(dict.fromkeys(path for path, _ in self.named.values()))

    @cached_property
    def by_slot(self) -> "dict[str, Art]":
        """Slots that share a picture share one Art, so it is stored once. Raises InputError."""
        if not self.named:
            return {}
        from generator.drawing.bitmaps import for_each_picture

        read = for_each_picture(_read, self.files)
        first: dict[bytes, Art] = {}
        found, problems = {}, []
        for slot, (path, place) in self.named.items():
            if isinstance(result := read[path], BadValueError):
                problems.append(
                    place.error(result.rule, f"the picture {quoted(path.name)} {result}")
                )
            else:
                found[slot] = first.setdefault(*result)
        if problems:
            raise InputError(*problems)
        return found

    def notes(self) -> list[Problem]:
        """Warn of whatever in a picture is not drawn as it was made."""
        return [
            place.warning("art.changed", f"in {quoted(path.name)}, {note}")
            for art, (path, place) in self._sources().items()
            for note in art.notes
        ]

    def too_coarse(self, components: "list[Component]") -> list[Problem]:
        """Warn of each picture that these components enlarge until its pixels show."""
        if not any(art.pixels for art in self.by_slot.values()):
            return []
        from generator.artwork.sharpness import dots_an_inch

        problems, sources = [], self._sources()
        for art, dpi in dots_an_inch(sources, components).items():
            if art.pixels and round(dpi) < _LEAST_DPI:
                path, place = sources[art]
                width, height = (round(side * 2 * _LEAST_DPI / dpi) for side in art.pixels)
                message = (
                    f"{quoted(path.name)} would print at {dpi:.0f} dpi, and under {_LEAST_DPI} it "
                    f"looks blurred; use an SVG, or about {width} × {height} pixels"
                )
                problems.append(place.warning("art.resolution", message))
        return problems

    def _sources(self) -> "dict[Art, NamedFile]":
        return {art: self.named[slot] for slot, art in reversed(self.by_slot.items())}


def _read(path: Path) -> "tuple[bytes, Art] | BadValueError":
    from generator.drawing.image_files.reading import read_art_file

    try:
        return read_art_file(path)
    except BadValueError as fault:
        return fault


def find_art(
    root: LocatedMap, folder: Path, slots: Mapping[str, str], problems: list[Problem]
) -> PackArt:
    """Find each picture's file and slot. `slots` are by every way that a pack may write them."""
    table, known = section(root, "art"), Names(slots)
    named: dict[str, NamedFile] = {}
    for key, (written, place) in table.written.items():
        # A value that is not text is reported with the pack's other keys.
        if not (name := given(table, key)):
            continue
        if not (spelling := known.find(key)):
            hint = known.hint(key, f"use {first_few(list(slots), _MOST_SHOWN)}")
            problems.append(
                place.error(
                    "key.unknown", f"there is no place for a picture of {quoted(written)}; {hint}"
                )
            )
        elif (slot := slots[spelling]) in named:
            first = named[slot].place.seen_from(place)
            problems.append(place.error("key.repeated", f"this already has a picture, at {first}"))
        else:
            try:
                place = table.places[key]
                named[slot] = NamedFile(files.file_in_pack(folder, name, place), place)
            except InputError as error:
                problems += error.problems
    return PackArt(named)
