"""Telling whether two drawings would print alike, without rendering them."""

from collections.abc import Iterable, Sequence
from dataclasses import fields, is_dataclass
from hashlib import blake2b

from generator.drawing.fonts import Font
from generator.drawing.scene import Group, Illustration, Shape, Symbol, Use, tagged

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
            case Sequence():
                return [*map(self._plain, value)]
        assert is_dataclass(value), value
        own = (getattr(value, each.name) for each in fields(value) if each.name != "tags")
        return type(value).__name__, [*map(self._plain, own)]


def essential(shapes: Iterable[Shape]) -> list[Shape]:
    """Leave out the incidental groups among some shapes."""
    return [each for each in shapes if not (isinstance(each, Group) and each.tags == INCIDENTAL)]
