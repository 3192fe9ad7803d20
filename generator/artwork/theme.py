"""The colours, fonts and style that components are drawn in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from generator.drawing.colours import (
    AMPLE,
    LEAST,
    WHITE,
    contrast,
    is_dark,
    legible,
    lightness,
    mix,
)
from generator.drawing.fonts import Face, Font, read_face_name
from generator.drawing.image_files.art import Art
from generator.drawing.scene import LEADING, Paint, TextStyle
from generator.source.models import Colour, Entry, Model, Name, one_of
from generator.source.names import fold_name

FontRole = Literal["display", "bold", "italic", "text", "small"]

_PALE = 0.8
_FAINT = 1.5
_PIECE_INK = "#201a16"
_GROUNDS = ("paper", "card", "land", "upland", "highland", "shallows", "sea", "ice")
_GROWTH = {"forest": ("#3f8f58", 0.36), "scrub": ("#e3cf8a", 0.66), "moor": ("#ab9896", 0.47)}
_COLOURED_AS = {"sand": "desert", "snow": "ice", "downs": "land", "hills": "upland"}
_COLOURED_AS |= {"mountains": "highland", "peaks": "highland"}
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

    @property
    def abroad(self) -> str:
        """Land that is no part of the game."""
        return mix(mix(self.land, self.paper, 0.8), self.shore, 0.07)

    @property
    def desert(self) -> str:
        return mix(self.upland, self.paper, 0.45)

    def ground(self, kind: str) -> str:
        """Return the colour of a kind of terrain. What grows is a tint of `land`, in any theme."""
        if kind in _GROWTH:
            hue, share = _GROWTH[kind]
            return mix(self.land, hue, share * (0.4 if is_dark(self.land) else 1))
        colour: str = getattr(self, _COLOURED_AS.get(kind, kind))
        return colour


_Frames = Literal["engraved", "deco", "chart"]
_Terrain = Literal["engraved", "flat", "contours"]
_Track = Literal["chequered", "solid", "glowing"]
_Lines = Literal["rails", "plain"]
_Backs = Literal["rings", "sunbursts", "stars"]
_Train = Literal["streamliner", "steam", "monorail"]
_World = Literal["desert", "earth"]


class Style(Model):
    """The manner in which each kind of thing is drawn. Any choice goes with any other."""

    frames: Annotated[_Frames, one_of(_Frames)]
    terrain: Annotated[_Terrain, one_of(_Terrain)]
    track: Annotated[_Track, one_of(_Track)]
    backs: Annotated[_Backs, one_of(_Backs)]
    train: Annotated[_Train, one_of(_Train)]
    world: Annotated[_World, one_of(_World)]
    lines: Annotated[_Lines, one_of(_Lines)]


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
    style: Style
    based_on: Name | None = Field(None, alias="based on")

    def named_colours(self) -> dict[str, dict[str, str]]:
        """Return the sections that the base theme adds."""
        return {key: entries for key, entries in self if key not in ThemeFile.model_fields}


@cache
def theme_keys(sections: tuple[str, ...]) -> type[ThemeFile]:
    """Return the model of a theme that has these sections. Those it adds hold named colours."""
    added = dict.fromkeys(
        (key for key in sections if key not in ThemeFile.model_fields), dict[str, Entry[Colour]]
    )
    return type("ThemeFile", (ThemeFile,), {"__annotations__": added, "__module__": __name__})


class PlayerColour(NamedTuple):
    """A player's colour, with the letter that identifies it in a greyscale print."""

    colour: str
    letter: str

    @property
    def ink(self) -> str:
        """The colour for lettering on it."""
        pale = lightness(self.colour) > 0.55 or contrast(WHITE, self.colour) < 4
        return _PIECE_INK if pale else WHITE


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
    style: Style
    low_ink: bool = False
    art: Mapping[str, Art] = field(default_factory=dict)
    """The pack's own pictures, by slot."""

    @property
    def art_ground(self) -> str:
        """The colour to put behind a pack's cut-out picture."""
        return self.on_white.colours.card

    @property
    def is_dark(self) -> bool:
        return is_dark(self.colours.card)

    @cached_property
    def on_white(self) -> "Theme":
        """The theme for whatever is set straight on the printer's paper, or is written on."""
        colours = self.colours
        if not self.is_dark and not is_dark(colours.paper):
            return self._with_inks_for(WHITE, colours.card)
        ink = mix(min(colours.card, colours.paper, colours.ink, key=lightness), colours.sepia, 0.15)
        light = self._recoloured(paper=mix(WHITE, colours.gold, 0.1), card=WHITE, ink=ink)
        return replace(
            light._with_inks_for(light.colours.paper, least=AMPLE),
            named_colours={
                section: _legible_on_white(entries)
                for section, entries in self.named_colours.items()
            },
        )

    @cached_property
    def for_titles(self) -> "Theme":
        """The theme for title panels and borders, which deco frames print light on dark."""
        if self.style.frames != "deco" or self.low_ink or is_dark(self.colours.paper):
            return self
        colours = self.colours
        ground, ink = legible(colours.ink, WHITE, least=7), colours.paper
        swapped = self._recoloured(paper=ground, card=ground, ink=ink, sepia=ink)
        return swapped._recoloured(accent=colours.gold)._with_inks_for(ground)

    def for_ground(self, ground: str) -> "Theme":
        """Return the theme with inks that show on `ground`, whether that is light or dark."""
        if is_dark(ground) == self.is_dark:
            return self
        colours = self.colours
        swapped = self._recoloured(paper=colours.ink, card=colours.ink, ink=colours.card)
        return swapped._with_inks_for(ground)

    def _recoloured(self, **colours: str) -> "Theme":
        return replace(self, colours=self.colours.model_copy(update=colours))

    def _with_inks_for(self, *grounds: str, least: float = LEAST) -> "Theme":
        inks = {
            key: legible(getattr(self.colours, key), *grounds, least=least)
            for key in ("sepia", "accent", "shore")
        }
        return self._recoloured(ink=legible(self.colours.ink, *grounds, least=AMPLE), **inks)

    def text_style(
        self,
        role: FontRole,
        size: float,
        colour: str | None = None,
        spacing: float = 0,
        leading: float = LEADING,
    ) -> TextStyle:
        """Return the style for text in one of the theme's roles, by default in ink."""
        return TextStyle(self.fonts[role], size, colour or self.colours.ink, spacing, leading)

    def sign_paint(self, colour: str) -> Paint:
        """Return paint for a small shape on card, with an outline if it would be faint there."""
        pale = lightness(colour) > _PALE and not self.is_dark
        faint = pale or contrast(colour, self.colours.card) < _FAINT
        return Paint(colour, self.colours.ink if faint else None, 0.18, round=True)

    def tint(self, colour: str, share: float) -> str:
        """Return the colour of card tinted with `colour`, or white for low ink."""
        return WHITE if self.low_ink else mix(self.colours.card, colour, share)

    def panel_paint(self, colour: str, width: float = 0.25) -> tuple[Paint, str]:
        """Return paint for a panel of `colour`, and ink to letter it. Low ink only outlines it."""
        if self.low_ink:
            dark = mix(colour, self.colours.ink, 0.5) if lightness(colour) > _PALE else colour
            return Paint(WHITE, dark, width), self.colours.ink
        dark, light = sorted((self.colours.ink, self.colours.card), key=lightness)
        ink = dark if lightness(colour) > 0.55 else light
        if self.is_dark or contrast(ink, colour) < LEAST:
            ink = max(dark, light, key=lambda each: contrast(each, colour))
        return Paint(colour), legible(ink, colour)

    def faded(self) -> "Theme":
        """Return a paler theme, for things that should recede."""
        card = mix(self.colours.card, self.colours.land, 0.55)
        colours = self.colours.model_copy(
            update={"card": card, "ink": mix(self.colours.ink, card, 0.5)}
        )
        named = {
            section: {name: mix(colour, card, 0.62) for name, colour in entries.items()}
            for section, entries in self.named_colours.items()
        }
        return replace(self, colours=colours, named_colours=named)


def _legible_on_white(colours: Mapping[str, str]) -> dict[str, str]:
    return {name: legible(colour, WHITE) for name, colour in colours.items()}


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
    recoloured = {fold_name(name): colour for name, colour in recoloured.items()}
    named = {
        section: {name: recoloured.get(name, colour) for name, colour in entries.items()}
        for section, entries in file.named_colours().items()
    }
    pyramids = {
        name: PlayerColour(entry.colour, entry.letter[0]) for name, entry in file.pyramids.items()
    }
    theme = Theme(file.colours, named, pyramids, recoloured, fonts, file.style, low_ink)
    if not low_ink:
        return theme
    white = theme.on_white
    return replace(white, colours=white.colours.model_copy(update=dict.fromkeys(_GROUNDS, WHITE)))
