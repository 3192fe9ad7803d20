"""The fonts that a pack brings. Nothing is loaded until something is drawn or validated."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from generator.source import files, values
from generator.source.problems import BadValueError, InputError, Place, Problem

if TYPE_CHECKING:
    from generator.drawing.fonts import Face

_ROLES = ("display", "bold", "italic", "text", "small")


@dataclass(frozen=True)
class PackFonts:
    """Each font file, in order of preference, and where the pack names it."""

    named: tuple[tuple[Path, Place], ...]

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(path for path, _ in self.named)

    @cached_property
    def by_role(self) -> Mapping[str, tuple["Face", ...]]:
        """The faces for each of a theme's roles. Raises InputError."""
        from generator.drawing.fonts import Face

        faces = []
        for path, place in self.named:
            try:
                faces.append(Face(files.read_bytes(path)))
            except BadValueError as fault:
                raise InputError(place.error(fault.rule, f'"font" {fault}')) from None
        return dict.fromkeys(_ROLES, tuple(faces))


def find_fonts(root: values.LocatedMap, folder: Path, problems: list[Problem]) -> PackFonts:
    """Find the files that `font` names, adding to `problems` for any that is not there."""
    written = root.get("font")
    if isinstance(written, values.LocatedList):
        names = list(zip(written, written.places, strict=True))
    else:
        names = [(written, root.places["font"])] if type(written) is str else []
    found: dict[Path, Place] = {}
    for name, place in names:
        # Anything else is reported with the pack's other keys.
        if isinstance(name, str) and name.strip():
            try:
                found.setdefault(files.file_in_pack(folder, name.strip(), place), place)
            except InputError as error:
                problems += error.problems
    return PackFonts(tuple(found.items()))
