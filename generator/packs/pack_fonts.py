"""A pack's own fonts: finding their files, and choosing a face for each of a theme's roles."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from generator.engine.content import MOST_FONTS
from generator.source import files
from generator.source.files import NamedFile
from generator.source.problems import BadValueError, InputError, Place, Problem
from generator.source.values import LocatedList, LocatedMap

if TYPE_CHECKING:
    from generator.drawing.faces import Face
    from generator.drawing.font_files import FontFile

# The weight that each of a theme's roles asks for, and whether it is italic.
_ROLES = {
    "display": (700, False),
    "bold": (700, False),
    "italic": (400, True),
    "text": (400, False),
    "small": (400, False),
}


@dataclass(frozen=True)
class PackFonts:
    """The font files, in order of preference."""

    named: tuple[NamedFile, ...]

    def __getstate__(self) -> dict[str, object]:
        """Leave out the loaded fonts, which cannot be sent to another process."""
        return {"named": self.named}

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(path for path, _ in self.named)

    @cached_property
    def by_role(self) -> Mapping[str, tuple["Face", ...]]:
        """The faces for each of a theme's roles. Raises InputError."""
        if not self.named:
            return {}
        fonts, problems = [], []
        for path, place in self.named:
            try:
                fonts += _fonts_in(files.read_bytes(path))
            except BadValueError as fault:
                problems.append(place.error(fault.rule, f'the font "{path.name}" {fault}'))
        if problems:
            raise InputError(*problems)
        return _faces_by_role(tuple(fonts))


# The studio reads a pack at each edit. Measured text holds on to its faces, so new ones each time
# would pile up copies of their files.
@lru_cache(maxsize=MOST_FONTS)
def _fonts_in(data: bytes) -> list["FontFile"]:
    from generator.drawing.font_files import read_fonts

    return read_fonts(data)


@lru_cache(maxsize=2)
def _faces_by_role(fonts: tuple["FontFile", ...]) -> dict[str, tuple["Face", ...]]:
    """Keep the families in the pack's order, and in each put first what is nearest to the role."""
    from generator.drawing.faces import BUNDLED_FAMILIES

    families = [font.style.family for font in fonts]
    offers = {
        role: [(number, font.nearest(*wanted)) for number, font in enumerate(fonts)]
        for role, wanted in _ROLES.items()
    }
    faces = {}
    taken = set()
    for number, style in sorted({offer for each in offers.values() for offer in each}):
        # A browser tells embedded fonts apart by nothing else.
        known_as = style.family.casefold(), style.weight, style.italic
        clashes = known_as in taken or known_as[0] in map(str.casefold, BUNDLED_FAMILIES)
        taken.add(known_as)
        faces[number, style] = fonts[number].face(style, renamed=clashes)
    by_role = {}
    for role, (weight, italic) in _ROLES.items():
        ranks = {
            (n, style): (
                families.index(style.family),
                style.italic != italic,
                abs(style.weight - weight),
            )
            for n, style in offers[role]
        }
        by_role[role] = tuple(faces[offer] for offer in sorted(ranks, key=ranks.__getitem__))
    return by_role


def find_fonts(root: LocatedMap, folder: Path, problems: list[Problem]) -> PackFonts:
    """Find the files that `font` names, adding to `problems` for any that is not there."""
    written = root.get("font")
    if isinstance(written, LocatedList):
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
    return PackFonts(tuple(NamedFile(*each) for each in found.items()))
