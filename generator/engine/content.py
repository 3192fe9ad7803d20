"""What every game's pack has, and what comes of reading one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Generic, NamedTuple, Protocol, TypeVar

from pydantic import BeforeValidator

from generator.engine.faces import DeckEntry, FaceFields, LaidOutPieces
from generator.engine.switches import HouseRules
from generator.source import scalars, value_schemas
from generator.source.json_types import JsonObject
from generator.source.models import Entry, Model, Name, Text, at_most
from generator.source.problems import BadValueError, Place, Problem
from generator.source.spreadsheets.columns import ListColumns
from generator.source.values import LocatedMap
from generator.wording.keys import Dedication, LanguageCode, Words

FORMAT = 1
MOST_FONTS, _MOST_PICTURES = 12, 600
FINGERPRINT_DIGITS = 12


class TextTable(NamedTuple):
    """The rows, with any heading as the first."""

    rows: Sequence[Sequence[object]]
    flush_right: tuple[int, ...] = ()
    """The columns, counted from 0, that hold numbers."""


@value_schemas.accepts(value_schemas.numeric("integer", 1, FORMAT))
def _format(value: object) -> int:
    version = scalars.whole_number(1)(value)
    if version > FORMAT:
        message = f"is {version}, but this release reads format {FORMAT}; upgrade the program"
        raise BadValueError("pack.format", message)
    return version


Format = Annotated[int, BeforeValidator(_format)]


@value_schemas.accepts(
    {
        "type": [*value_schemas.TEXT["type"], "array"],
        "items": value_schemas.TEXT,
        "maxItems": MOST_FONTS,
    }
)
def _font_files(value: object) -> tuple[str, ...]:
    names = value if isinstance(value, list) else [value]
    if len(names) > MOST_FONTS:
        message = f"is over the limit of {MOST_FONTS} files; leave some out"
        raise BadValueError("limit.font", message)
    return tuple(scalars.text(name, "a file's name, or a list of them") for name in names)


DeckEntries = tuple[Entry[DeckEntry], ...]


class PackHead(Model):
    """The keys of every pack. A game's own model adds to them."""

    format: Format
    game: Text
    title: Name
    font: Annotated[tuple[str, ...], BeforeValidator(_font_files)] | None = None
    theme: Name | None = None
    author: Name | None = None
    dedication: Dedication | None = None
    language: LanguageCode | None = None
    words: Words | None = None
    art: (
        Annotated[dict[str, Entry[Text]], at_most(_MOST_PICTURES, "pictures", "limit.art")] | None
    ) = None
    decks: DeckEntries = ()


class GameContent(Protocol):
    """A valid pack's content, as its game uses it."""

    @property
    def title(self) -> str: ...

    @property
    def colours(self) -> Mapping[str, str]:
        """The pack's own colours for things in the theme, by name."""

    def facts_of_play(self) -> JsonObject:
        """Give all that can change a verdict, and nothing else, in a form that no order affects.

        Leave out a switch that has its default, so that a new one changes no pack's fingerprint.
        """


ContentT = TypeVar("ContentT", bound=GameContent)


@dataclass(eq=False, repr=False)
class ContentReading(Generic[ContentT]):
    """A pack's content, which is None if it has errors, and what was learnt on the way."""

    content: ContentT | None
    problems: list[Problem]
    facts: JsonObject = field(default_factory=dict)
    """Further keys for the JSON report."""
    summary: list[TextTable] = field(default_factory=list)
    """What `gen validate` shows of a valid pack."""
    lettering: list[tuple[str, Place]] = field(default_factory=list)
    """The pack's own words that get printed, so that fonts can be checked against them."""
    occasions: Sequence[str] = ()
    """The starts of the keys of seldom printed messages that this pack needs."""
    renamable: list[str] = field(default_factory=list)
    """The pack's names that its `words` may have printed otherwise."""
    art_slots: dict[str, str] = field(default_factory=dict)
    """What its own things may have a picture as, by each way to write that under `art`."""
    picture: tuple[str, Place] | None = None
    """The name of a picture file that the pack asks for."""
    style: dict[str, str] = field(default_factory=dict)
    """Keys of a theme's `style` that suit it. They give way only to a theme of its own."""
    files: list[Path] = field(default_factory=list)
    """Any that the game has read for itself."""
    faces: list[FaceFields] = field(default_factory=list)
    """The text and pictures that it puts on the game's own pieces."""


class PackFolder(NamedTuple):
    """Where the files that a pack names are. One that is a lone file does not `own` its folder."""

    path: Path
    is_own: bool


class PackFormat(NamedTuple, Generic[ContentT]):
    """How a game's packs are read."""

    file_keys: type[PackHead]
    read: Callable[[LocatedMap, PackFolder], ContentReading[ContentT]]
    spreadsheet_lists: tuple[ListColumns, ...] = ()
    """The lists that a pack may keep in spreadsheets."""
    art_slots: Mapping[str, str] = {}
    """What any pack may give a picture for, by each way to write that under `art`."""
    laid_out: tuple[LaidOutPieces, ...] = ()
    switches: type[HouseRules] = HouseRules
    """What its key `rules` takes."""

    @property
    def art_slots_with_cover(self) -> dict[str, str]:
        """Every game's kit has a cover."""
        return {"cover": "cover", **self.art_slots}
