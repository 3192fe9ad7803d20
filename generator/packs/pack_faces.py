"""A pack's own decks and layouts, and the text and pictures that it puts on any piece."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from generator.artwork.face_layouts import Layout, OwnDeck
from generator.engine.content import TextTable
from generator.engine.faces import FaceFields, picture_slot
from generator.source import documents, files, limits
from generator.source.files import NamedFile
from generator.source.problems import InputError, Place, ProblemList

_MOST_PICTURES = 2_000


@dataclass
class PackFaces:
    """All that is needed to print a pack's own faces. Its `problems` stop only printing."""

    folder: Path
    unsaved: documents.Unsaved = field(default_factory=dict)
    decks: list[OwnDeck] = field(default_factory=list)
    layouts: dict[str, Layout] = field(default_factory=dict)
    """For the game's own pieces, by the key that names each."""
    pictures: dict[str, NamedFile] = field(default_factory=dict)
    """By slot."""
    files: list[Path] = field(default_factory=list)
    lettering: list[tuple[str, Place]] = field(default_factory=list)
    problems: ProblemList = field(default_factory=ProblemList)

    def __bool__(self) -> bool:
        return bool(self.decks or self.layouts or self.pictures or self.lettering)

    def summary(self) -> list[TextTable]:
        """List the decks, if there are any, as `gen validate` shows them."""
        rows = [(deck.name, deck.size, len(deck.cards)) for deck in self.decks]
        return [TextTable([("own deck", "cards", "different"), *rows], (1, 2))] if rows else []

    def add_fields(self, fields: FaceFields, texts: Collection[str], arts: Collection[str]) -> None:
        """Note the words and find the pictures that a piece shows."""
        for key, value in fields.values.items():
            if key in texts:
                self.lettering += ((line, fields.place_of(key)) for line in value.split("\n"))
            if key in arts:
                self.add_picture(value, fields.place_of(key))

    def add_picture(self, name: str, place: Place) -> None:
        """Find a picture's file, unless it is known already."""
        if picture_slot(name) in self.pictures:
            return
        if len(self.pictures) == _MOST_PICTURES:
            raise limits.refusal(place, "art", _MOST_PICTURES, "pictures on pieces", "use fewer")
        try:
            path = files.file_in_pack(self.folder, name, place)
            self.pictures[picture_slot(name)] = NamedFile(path, place)
        except InputError as error:
            self.problems += error.problems
