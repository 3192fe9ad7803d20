"""A pack's assets: its fonts, pictures and templates, and whether its words can be printed.

Drawing is slow to import and the referee never needs it, so nothing is loaded until it is used.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import JsonValue

from generator.engine.content import ContentReading, GameContent
from generator.games.contract import SomeGame
from generator.packs.pack_art import PackArt, find_art
from generator.packs.pack_faces import PackFaces
from generator.packs.pack_fonts import PackFonts, find_fonts
from generator.packs.pack_words import LANGUAGES_FOLDER, RULES_FOLDER, PackWords, find_words
from generator.source import files
from generator.source.bundled import TEMPLATES_FOLDER
from generator.source.editions import (
    DRAFT,
    Edition,
    edition_at,
    editions_folder,
    editions_in,
    hash_of,
    name_in_pack,
)
from generator.source.names import fold_name
from generator.source.output_list import sha256_of
from generator.source.problems import NOWHERE, BadValueError, InputError, Place, Problem, Severity
from generator.source.values import LocatedMap, given, section
from generator.wording.keys import ENGLISH_CODE

if TYPE_CHECKING:
    from generator.artwork.theme import Theme
    from generator.drawing.image_files.rasters import Picture
    from generator.packs.print_templates import PrintTemplates


@dataclass(frozen=True)
class PackAssets:
    """What a pack brings besides its content, and the `lettering` that must be printable."""

    folder: Path
    template_files: tuple[Path, ...]
    lettering: list[tuple[str, Place]]
    words: PackWords
    fonts: PackFonts
    art: PackArt
    faces: PackFaces
    picture_file: Path | None
    data_files: tuple[Path, ...]
    theme_name: str | None
    places: Mapping[str, Place]
    values_digest: str
    recoloured: Mapping[str, str]
    """The pack's own colours, which are written at `colour_places`."""
    colour_places: Mapping[str, Place]
    editions_folder: Path
    """Where its editions are or would be. A copy of it that a job works on keeps the original's."""
    has_editions: bool
    """A lone file has none, since those beside it are another's."""
    style: Mapping[str, str]
    """What its content asks of a theme's `style`."""

    @cached_property
    def picture(self) -> "Picture | None":
        if self.picture_file is None:
            return None
        from generator.drawing.image_files.backgrounds import read_background

        try:
            return read_background(files.read_bytes(self.picture_file))
        except BadValueError as fault:
            raise InputError(
                Place(str(self.picture_file)).error(fault.rule, f"the background {fault}")
            ) from None

    @property
    def files(self) -> tuple[Path, ...]:
        return (
            *self.template_files,
            *self.fonts.files,
            *self.art.files,
            *self.faces.files,
            *self.data_files,
            *filter(None, [self.picture_file]),
        )

    @cached_property
    def digest(self) -> str:
        """A hash of the pack's values and assets, which a comment or a move does not change."""
        assets = [sha256_of(file.resolve()) for file in self.files]
        return sha256(json.dumps([self.values_digest, assets]).encode()).hexdigest()[:16]

    @cached_property
    def edition_digest(self) -> str:
        """As `digest`, but for line endings. Editions hold it, so never change how it is made."""
        names = {file: name_in_pack(self.folder, file) or file for file in self.files}
        assets = sorted((n.as_posix(), hash_of(files.read_bytes(f))) for f, n in names.items())
        return hash_of(json.dumps([self.values_digest, assets]).encode())

    @cached_property
    def editions(self) -> list[Edition]:
        """From the first to the latest. Raises InputError."""
        return editions_in(self.editions_folder) if self.has_editions else []

    @cached_property
    def edition(self) -> Edition | None:
        """The edition that this is, or the latest from which it does not differ."""
        same = (e for e in reversed(self.editions) if e.record.digest == self.edition_digest)
        return edition_at(self.folder) or next(same, None)

    @property
    def starting_edition(self) -> Edition | None:
        """The one whose layout it starts from: that which it is, or else the latest."""
        return self.edition or next(reversed(self.editions), None)

    def kept_layout(self) -> JsonValue:
        """Read the layout to start from. Raises InputError."""
        return self.starting_edition.layout() if self.starting_edition else None

    @property
    def edition_name(self) -> str | None:
        """What is printed on its pieces. A pack with no editions has no mark."""
        return self.edition.name if self.edition else DRAFT if self.editions else None

    def without_faces(self) -> "PackAssets":
        """Leave out the pack's own decks and what it puts on pieces, which no game needs."""
        faces, on_faces = self.faces, set(self.faces.lettering)
        pictures = {
            slot: file for slot, file in self.art.named.items() if slot not in faces.pictures
        }
        return replace(
            self,
            faces=PackFaces(faces.folder),
            art=PackArt(pictures) if faces.pictures else self.art,
            lettering=[each for each in self.lettering if each not in on_faces],
        )

    def print_templates(self, theme: str | None = None) -> "PrintTemplates":
        """Load the papers, the stocks and the pack's theme, or the one named."""
        from generator.packs.print_templates import load_print_templates

        place = NOWHERE if theme else self.places.get("theme", NOWHERE)
        return load_print_templates(
            self.folder if self.template_files else None, theme or self.theme_name, place
        )

    def theme(
        self,
        templates: "PrintTemplates",
        low_ink: bool = False,
        language: str = "en",
    ) -> "Theme":
        """Make the theme, with the pack's own fonts, colours and art."""
        from generator.artwork.theme import make_theme

        theme = make_theme(templates.theme, self.recoloured, self.fonts.by_role, low_ink, language)
        asked = {key: each for key, each in self.style.items() if key not in templates.own_style}
        return replace(theme, art=self.art.by_slot, style=theme.style.model_copy(update=asked))

    def problems(self) -> list[Problem]:
        """Check every asset. A name that no font has can be refereed, so here it is a warning."""
        problems: list[Problem] = []
        try:
            if self.words.written or self.words.files or self.words.language != ENGLISH_CODE:
                problems += self.words.phrasebook()[1]
        except InputError as error:
            problems += error.problems
        has_looks = self.files or self.theme_name or self.recoloured
        if not has_looks and all(text.isascii() for text, _ in self.lettering):
            return problems
        try:
            _ = self.picture
            problems += self.art.notes()
            templates = self.print_templates()
            problems += self.low_contrast(templates)
            return problems + self.unprintable(self.theme(templates), "warning")
        except InputError as error:
            return [*problems, *error.problems]

    def low_contrast(self, templates: "PrintTemplates") -> list[Problem]:
        """Warn of the user's colours, in the theme or the pack, that meet and are too close."""
        from generator.artwork.theme_contrast import pack_warnings, theme_warnings

        return [
            *theme_warnings(templates.theme, templates.own_colours),
            *pack_warnings(templates.theme, self.recoloured, self.colour_places),
        ]

    def unprintable(self, theme: "Theme", severity: Severity) -> list[Problem]:
        """Report each of the pack's words that has a character which no font has."""
        from generator.drawing.fonts import missing_glyphs

        return [
            replace(missing_glyphs(missing, text).at(place), severity=severity)
            for text, place in self.lettering
            if not text.isascii()
            and (missing := max((f.missing(text) for f in theme.fonts.values()), key=len))
        ]


def read_assets(
    root: LocatedMap,
    path: Path,
    game: SomeGame,
    reading: ContentReading[GameContent],
    faces: PackFaces,
    problems: list[Problem],
) -> PackAssets:
    """Find a pack's assets. Only a folder has templates; those by a lone file are another's."""
    folder = path if path.is_dir() else path.parent
    fonts, theme = find_fonts(root, folder, problems), given(root, "theme")
    picture, templates = None, []
    try:
        if reading.picture:
            picture = files.file_in_pack(folder, *reading.picture)
        if path.is_dir():
            own = path / TEMPLATES_FOLDER
            kinds = ["papers.yaml", "stocks.yaml", "themes/*.yaml", f"{LANGUAGES_FOLDER}/*.po"]
            kinds += [f"{RULES_FOLDER}/{game.booklet.name}"] if game.booklet else []
            found = sorted(file for kind in kinds for file in own.glob(kind))
            templates = [
                files.file_in_pack(path, str(f.relative_to(path)), Place(str(f))) for f in found
            ]
    except InputError as error:
        problems += error.problems
    # The game's own slots come first, so a thing that shares a name with one needs its prefix.
    slots = game.pack_format().art_slots_with_cover
    slots |= {key: slot for key, slot in reading.art_slots.items() if fold_name(key) not in slots}
    art = PackArt({**find_art(root, folder, slots, problems).named, **faces.pictures})
    words = find_words(root, game, reading, templates)
    lettering = [*reading.lettering, *words.lettering(), *faces.lettering]
    if words.author:
        lettering.append((words.author, root.places["author"]))
    return PackAssets(
        folder,
        tuple(templates),
        lettering,
        words,
        fonts,
        art,
        faces,
        picture,
        tuple(reading.files),
        theme,
        root.places,
        sha256(json.dumps(root, sort_keys=True).encode()).hexdigest(),
        reading.content.colours if reading.content else {},
        section(root, "colours").places,
        editions_folder(folder),
        path.is_dir(),
        reading.style,
    )
