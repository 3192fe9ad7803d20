"""The colours and fonts that components are drawn in."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from generator.drawing.colours import lightness, mix
from generator.drawing.fonts import Face, Font
from generator.drawing.scene import Paint, Type
from generator.source import bundled
from generator.source.models import Colour, Model, Text, require

_PALE = 0.8

Role = Literal["display", "bold", "italic", "text"]


class Palette(Model):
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


class _ThemeFile(Model):
    colours: Palette
    suits: dict[str, Colour]
    pyramids: dict[str, Colour]
    fonts: dict[str, tuple[Text, ...]]


@dataclass(frozen=True, eq=False)
class Theme:
    colours: Palette
    suits: Mapping[str, str]
    pyramids: Mapping[str, str]
    fonts: Mapping[str, Font]

    def type(self, role: Role, size: float, colour: str | None = None, spacing: float = 0) -> Type:
        return Type(self.fonts[role], size, colour or self.colours.ink, spacing)

    def solid(self, colour: str) -> Paint:
        """For a small shape on card, which needs an outline if a pack has made it pale."""
        return Paint(
            colour, self.colours.ink if lightness(colour) > _PALE else None, 0.18, round=True
        )

    def faded(self) -> "Theme":
        """For what should step back."""
        card = mix(self.colours.card, self.colours.land, 0.55)
        colours = self.colours.model_copy(
            update={"card": card, "ink": mix(self.colours.ink, card, 0.5)}
        )
        suits = {suit: mix(colour, card, 0.62) for suit, colour in self.suits.items()}
        return replace(self, colours=colours, suits=suits)


def load_theme(recoloured: Mapping[str, str], own_face: Face | None = None) -> Theme:
    """The atlas theme, with a pack's own colours and font in front of it."""
    file = require(_ThemeFile, bundled.template("themes/atlas.yaml"))
    own = (own_face,) if own_face else ()
    fonts = {role: Font((*own, *names)) for role, names in file.fonts.items()}
    return Theme(file.colours, {**file.suits, **recoloured}, file.pyramids, fonts)
