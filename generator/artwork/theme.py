"""The colours and fonts that components are drawn in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator

from generator.drawing.art.picture import Art
from generator.drawing.colours import WHITE, lightness, mix
from generator.drawing.fonts import Face, Font, read_face_name
from generator.drawing.scene import Paint, TextStyle
from generator.source.models import Colour, Entry, Model, Name
from generator.source.names import fold_name

FontRole = Literal["display", "bold", "italic", "text", "small"]

_PALE = 0.8
_GROUNDS = ("paper", "card", "land", "upland", "highland", "shallows", "sea", "ice")
_Faces = tuple[Entry[Annotated[str, BeforeValidator(read_face_name)]], ...]


class Palette(Model):
    """The colours of paper, ink and ground that every theme has."""

    paper: Colour
    card: Colour
    ink: Colour
    sepia: Colour
    accent: Colour
    gold: Colour
    land: Colour
    upland: Colour
    highland: Colour
    shallows: Colour
    sea: Colour
    shore: Colour
    ice: Colour


class _PyramidEntry(Model):
    colour: Colour
    letter: Name


class _Fonts(Model):
    display: _Faces
    bold: _Faces
    italic: _Faces
    text: _Faces
    small: _Faces


class ThemeFile(Model):
    """The keys of every theme. The base theme adds a section for each set of named colours."""

    colours: Palette
    pyramids: dict[str, Entry[_PyramidEntry]]
    fonts: _Fonts


@cache
def theme_keys(sections: tuple[str, ...]) -> type[ThemeFile]:
    """Return the model of a theme that has these sections. Those it adds hold named colours."""
    added = dict.fromkeys(
        (key for key in sections if key not in ThemeFile.model_fields), dict[str, Entry[Colour]]
    )
    return type("ThemeFile", (ThemeFile,), {"__annotations__": added, "__module__": __name__})


class PlayerColour(NamedTuple):
    """A colour, with the letter by which it is known in grey."""

    colour: str
    letter: str

    @property
    def ink(self) -> str:
        """What shows on it."""
        return "#201a16" if lightness(self.colour) > 0.55 else WHITE


@dataclass(frozen=True, eq=False)
class Theme:
    """A theme file made ready for one pack and one choice of ink."""

    colours: Palette
    named_colours: Mapping[str, Mapping[str, str]]
    """By section of the theme and then by name, with the pack's own in place of the theme's."""
    pyramids: Mapping[str, PlayerColour]
    recoloured: Mapping[str, str]
    """The pack's own colours, by folded name."""
    fonts: Mapping[str, Font]
    low_ink: bool = False
    art: Mapping[str, Art] = field(default_factory=dict)
    """The pack's own pictures, by slot."""

    @property
    def art_ground(self) -> str:
        """The colour to put behind a pack's cut-out picture."""
        return max(self.colours.card, self.colours.ink, key=lightness)

    def text_style(
        self, role: FontRole, size: float, colour: str | None = None, spacing: float = 0
    ) -> TextStyle:
        """Return the style for text in one of the theme's roles, by default in ink."""
        return TextStyle(self.fonts[role], size, colour or self.colours.ink, spacing)

    def sign_paint(self, colour: str) -> Paint:
        """Return paint for a small shape on card, with an outline if a pack has made it pale."""
        return Paint(
            colour, self.colours.ink if lightness(colour) > _PALE else None, 0.18, round=True
        )

    def tint(self, colour: str, share: float) -> str:
        """Return the colour of card tinted with `colour`, or white for low ink."""
        return WHITE if self.low_ink else mix(self.colours.card, colour, share)

    def panel_paint(self, colour: str, width: float = 0.25) -> tuple[Paint, str]:
        """Return paint for a panel of `colour`, and ink to letter it. Low ink only outlines it."""
        if self.low_ink:
            dark = mix(colour, self.colours.ink, 0.5) if lightness(colour) > _PALE else colour
            return Paint(WHITE, dark, width), self.colours.ink
        return Paint(colour), self.colours.ink if lightness(colour) > 0.55 else self.colours.card

    def faded(self) -> "Theme":
        """Return a paler theme, for what should step back."""
        card = mix(self.colours.card, self.colours.land, 0.55)
        colours = self.colours.model_copy(
            update={"card": card, "ink": mix(self.colours.ink, card, 0.5)}
        )
        named = {
            section: {name: mix(colour, card, 0.62) for name, colour in entries.items()}
            for section, entries in self.named_colours.items()
        }
        return replace(self, colours=colours, named_colours=named)


def make_theme(
    file: ThemeFile,
    recoloured: Mapping[str, str],
    own_faces: Mapping[str, Sequence[Face]],
    low_ink: bool,
    language: str = "en",
) -> Theme:
    """Put a pack's own colours, and its faces for each role, in front of a theme file's."""
    fonts = {
        role: Font((*own_faces.get(role, ()), *names, "FiraSans-Regular"), language)
        for role, names in file.fonts
    }
    colours = file.colours
    if low_ink:
        colours = colours.model_copy(update=dict.fromkeys(_GROUNDS, WHITE))
    recoloured = {fold_name(name): colour for name, colour in recoloured.items()}
    named = {
        section: {name: recoloured.get(name, colour) for name, colour in entries.items()}
        for section, entries in file
        if section not in ThemeFile.model_fields
    }
    pyramids = {
        name: PlayerColour(entry.colour, entry.letter[0]) for name, entry in file.pyramids.items()
    }
    return Theme(colours, named, pyramids, recoloured, fonts, low_ink)
