"""Telling whether two drawings would print alike, without rendering them."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b

from generator.drawing.fonts import Font
from generator.drawing.scene import (
    Circle,
    Group,
    Illustration,
    Image,
    Line,
    Path,
    Rect,
    Shape,
    Symbol,
    Text,
    Use,
    tagged,
)

INCIDENTAL = tagged("incidental")
"""The tags of a group that may differ without its piece having to be printed again."""


class Likeness:
    """Digests shapes to a hundredth of a millimetre. Each symbol is walked once."""

    def __init__(self) -> None:
        self._symbols: dict[Symbol, bytes] = {}

    def __call__(self, shapes: Iterable[Shape], *more: object) -> bytes:
        plain = [*map(self._plain, essential(shapes)), *map(self._plain, more)]
        return blake2b(repr(plain).encode(), digest_size=16).digest()

    def _plain(self, value: object) -> object:
        match value:
            case float() | int():
                return round(value * 100)
            case str() | bytes() | None:
                return value
            case Symbol():
                if value not in self._symbols:
                    self._symbols[value] = self(value.shapes)
                return self._symbols[value]
            case Group(shapes, transform, clip):
                return self(
                    shapes, transform and [each * 100 for each in transform[:4]], transform, clip
                )
            case Use(symbol, transform):
                return self(
                    (), symbol, transform and [each * 100 for each in transform[:4]], transform
                )
            case Illustration():
                return value.digest
            case Font():
                return [each if isinstance(each, str) else each.name for each in value.choices]
            case Path() | Rect() | Circle() | Line() | Text() | Image():
                own = (each for name, each in value._asdict().items() if name != "tags")
                return type(value).__name__, [*map(self._plain, own)]
        assert isinstance(value, Sequence), value
        return [*map(self._plain, value)]


def essential(shapes: Iterable[Shape]) -> list[Shape]:
    """Leave out the incidental groups among some shapes."""
    return [each for each in shapes if not (isinstance(each, Group) and each.tags == INCIDENTAL)]
