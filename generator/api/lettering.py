"""A pack's own font, and whether every word in the pack can be printed."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from generator.source import files
from generator.source.problems import BadValueError, InputError, Place, Problem, Severity
from generator.source.values import Mapping, Null, place_of

if TYPE_CHECKING:
    from generator.drawing.fonts import Face


@dataclass(frozen=True)
class Lettering:
    words: list[tuple[str, Place]]
    font: Path | None
    font_place: Place

    @cached_property
    def face(self) -> "Face | None":
        if self.font is None:
            return None
        from generator.drawing.fonts import Face

        try:
            return Face(files.read_bytes(self.font))
        except BadValueError as fault:
            raise InputError(self.font_place.error(fault.rule, f'"font" {fault}')) from None

    def problems(self, severity: Severity) -> list[Problem]:
        """A name that no font has can still be refereed, so how grave it is depends on the job."""
        unusual = [(text, place) for text, place in self.words if not text.isascii()]
        if not unusual and self.font is None:
            return []
        from generator.components.theme import load_theme
        from generator.drawing.fonts import missing_glyphs

        try:
            fonts = load_theme({}, self.face).fonts.values()
        except InputError as error:
            return list(error.problems)
        return [
            replace(missing_glyphs(missing, text).at(place), severity=severity)
            for text, place in unusual
            if (missing := max((font.missing(text) for font in fonts), key=len))
        ]


def read(
    root: Mapping, folder: Path, words: list[tuple[str, Place]], problems: list[Problem]
) -> Lettering:
    font, place = None, place_of(root, "font")
    written = root.get("font", Null())
    if isinstance(written, str) and not isinstance(written, Null) and written.strip():
        try:
            font = files.inside(folder, written.strip(), place)
        except InputError as error:
            problems += error.problems
    return Lettering(words, font, place)
