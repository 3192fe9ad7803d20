"""A printed piece in the Design view: drawing it whatever its faults, and its text and picture."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.artwork.faces.marked_text import with_sign_renamed
from generator.artwork.theme import Theme
from generator.drawing.geometry import Box
from generator.engine.faces import ART, TEXT, FaceFields, picture_slot
from generator.press.imposition import Side
from generator.source.editing import Edit
from generator.source.problems import InputError, Problem
from generator.source.values import LocatedMap, PathStep
from generator.widgets.forms import Form, Setting

PICTURE_HELP = "Choose one, or drop it here or on the piece."


class Piece(NamedTuple):
    """One face. `draw` is given the pack's own `fields` for it, and may raise InputError."""

    box: Box
    fields: FaceFields | None
    draw: Callable[[FaceFields | None], Side]
    pictures: Sequence[str] = (ART,)
    """The fields that name files."""
    is_round: bool = False
    is_borrowed: bool = False
    """It is another thing's piece, on which this one appears."""

    def drawn(self, theme: Theme) -> tuple[Side | None, list[Problem]]:
        """Draw it without any field that is at fault, and list the faults."""
        fields, problems = self.fields, list[Problem]()
        # A picture that is missing is among the pack's problems already.
        faulty = {k for k in self.pictures if fields and picture_slot(fields[k]) not in theme.art}
        while True:
            if fields:
                values = {key: value for key, value in fields.values.items() if key not in faulty}
                fields = replace(fields, values=values)
            try:
                return self.draw(fields), problems
            except InputError as error:
                problems += error.problems
                places = {problem.place for problem in error.problems}
            faulty = (
                {k for k in fields.values if fields.places.get(k) in places} if fields else set()
            )
            if not faulty:
                return None, problems


def text_help(signs: Iterable[str]) -> str:
    """Say what a piece's text may hold."""
    return f"It may have **bold**, *italic* and these signs: {' '.join(f':{s}:' for s in signs)}"


def text_and_picture(form: Form, signs: Iterable[str]) -> list[Setting]:
    """Make the settings for what a pack adds to one of the game's own pieces."""
    return [
        form.field(TEXT, "Text", text_help(signs), "paragraphs"),
        form.field(ART, "Picture", PICTURE_HELP, "picture"),
    ]


def sign_edits(root: LocatedMap, old: str, new: str) -> list[Edit]:
    """Rename a sign in all the text that holds it."""
    return [
        Edit(path, renamed)
        for path, text in _texts(root, ())
        if ":" in text and (renamed := with_sign_renamed(text, old, new)) != text
    ]


def _texts(value: object, path: tuple[PathStep, ...]) -> Iterator[tuple[tuple[PathStep, ...], str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, dict | list):
        for step, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(each, (*path, step))
