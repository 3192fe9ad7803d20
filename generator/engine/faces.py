"""What a pack puts on a piece's face, and the keys of its own decks. None of it is played."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator

from generator.source import scalars, value_schemas
from generator.source.models import Colour, Model, Name, Text
from generator.source.names import fold_name, tidy
from generator.source.problems import BadValueError, Place
from generator.source.values import LocatedMap, Null

TITLE, TEXT, ART, COUNT = "title", "text", "art", "count"
CARD_STOCK, TOKEN_STOCK = "card", "token"
MOST_DECKS, MOST_CARDS, _MOST_CHARACTERS = 50, 5_000, 2_000

_LONGEST_HINT = 60
_MILLIMETRES = r"([\d.,]+) ?(?:mm)?"
_read_side = scalars.number(15, 400)


@value_schemas.accepts(value_schemas.TEXT)
def read_paragraphs(value: object) -> str:
    """Read text for a face, with its line breaks."""
    if not isinstance(value, str):
        raise scalars.wrong_type("some text", value)
    if len(value) > _MOST_CHARACTERS:
        message = f"is over the limit of {_MOST_CHARACTERS:,} characters; shorten it"
        raise BadValueError("limit.text", message)
    return "\n".join(scalars.printable(tidy(line)) for line in value.splitlines()).strip()


Paragraphs = Annotated[str, BeforeValidator(read_paragraphs)]


@dataclass(frozen=True, eq=False)
class FaceFields:
    """The fields of one piece that are not blank. `name` is what messages call the piece."""

    name: str
    values: Mapping[str, str]
    places: Mapping[str, Place]
    place: Place

    def __getitem__(self, field: str) -> str:
        return self.values.get(field, "")

    def named_with(self, fields: Iterable[str]) -> str:
        """Add the start of some fields to the piece's name, to tell it from others of that name."""
        words = " ".join(", ".join(filter(None, map(self.__getitem__, fields))).split())
        words = words.replace("*", "")
        if len(words) > _LONGEST_HINT:
            words = words[:_LONGEST_HINT].rstrip() + "…"
        return f"{self.name}: {words}" if words else self.name

    def place_of(self, field: str) -> Place:
        """Say where a field is written, or else where the piece is."""
        return self.places.get(field, self.place)


def text_and_art(entry: LocatedMap, name: str) -> FaceFields | None:
    """Read what a pack adds to one of the game's own pieces, passing over any fault."""
    written = (key for key in (TEXT, ART) if not isinstance(entry.get(key, Null()), Null))
    values = {k: text for k in written if (text := scalars.try_read(read_paragraphs, entry[k]))}
    return FaceFields(name, values, entry.places, entry.place) if values else None


def unmarked(text: str) -> str:
    """Escape a name, so that nothing in it is taken for a mark or a sign."""
    return re.sub(r"[*_:\\]", r"\\\g<0>", text)


def picture_slot(file: str) -> str:
    """Name the slot of a picture that a piece or a layout names by its file."""
    return f"file {file}"


class PieceSize(NamedTuple):
    """A size in millimetres."""

    width: float
    height: float
    is_round: bool = False


@value_schemas.accepts({"type": ["string", "array", "object"]})
def read_size(value: object) -> PieceSize:
    """Read "44 x 67", "25 round", [44, 67], {width: 44, height: 67} or {diameter: 25}."""
    if isinstance(value, str):
        written = fold_name(value)
        if found := re.fullmatch(rf"{_MILLIMETRES} ?[x×] ?{_MILLIMETRES}", written):
            value = [found[1], found[2]]
        elif found := re.fullmatch(rf"{_MILLIMETRES} round|round {_MILLIMETRES}", written):
            value = {"diameter": found[1] or found[2]}
    if isinstance(value, dict) and value.keys() == {"diameter"}:
        diameter = _read_side(value["diameter"])
        return PieceSize(diameter, diameter, is_round=True)
    if isinstance(value, dict) and value.keys() == {"width", "height"}:
        value = [value["width"], value["height"]]
    if isinstance(value, list) and len(value) == 2:
        return PieceSize(_read_side(value[0]), _read_side(value[1]))
    raise scalars.wrong_type('millimetres, such as "44 x 67" or "25 round"', value)


@value_schemas.accepts({"type": ["string", "array", "object"]})
def read_stock(value: object) -> str | PieceSize:
    """Read the name of a stock, or a size."""
    if not isinstance(value, str) or any(map(str.isdigit, value)):
        return read_size(value)
    name = fold_name(scalars.name(value))
    return TOKEN_STOCK if name in ("round token", "round") else name


@value_schemas.accepts(
    {
        "type": ["array", "string"],
        "items": {
            "type": "object",
            "properties": {
                **dict.fromkeys((TITLE, TEXT, ART), value_schemas.TEXT),
                COUNT: value_schemas.numeric("integer", 0, MOST_CARDS),
            },
        },
    }
)
def _cards(value: object) -> object:
    """Leave the cards to be read with their layout, which says what fields they may have."""
    if not isinstance(value, list | str) or isinstance(value, Null):
        raise scalars.wrong_type("a list of cards, or the name of a spreadsheet", value)
    return value


class DeckEntry(Model):
    """One of `decks`."""

    name: Name
    cards: Annotated[object, BeforeValidator(_cards)]
    sheet: Text | None = None
    stock: Annotated[str | PieceSize, BeforeValidator(read_stock)] | None = None
    layout: Text | None = None
    colour: Colour | None = None
    back: Text | None = None


class LaidOutPieces(NamedTuple):
    """One of a game's own kinds of piece, for which a pack may name a layout under `key`."""

    key: str
    texts: tuple[str, ...]
    pictures: tuple[str, ...]
    """These and `texts` are the fields that the layout's boxes may show."""
    shapes: tuple[str, ...]
    """Those that the game draws for it, beyond the plain ones."""
