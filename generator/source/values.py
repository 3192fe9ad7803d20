"""Dictionaries and lists that know where they were written. Every scalar in them is text."""

from collections.abc import Iterable
from typing import Any

from generator.source.names import fold
from generator.source.problems import Place


class Null(str):
    """An unquoted `null`, `~` or blank: left out where that is allowed, or else text."""

    __slots__ = ()


class Mapping(dict[str, Any]):
    """Keys are folded (see `names.fold`); `written` has each one's spelling and place."""

    __slots__ = ("place", "places", "written")

    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: dict[str, Place] = {}
        self.written: dict[str, tuple[str, Place]] = {}

    def put(self, key: str, value: Any, place: Place) -> None:
        self[key], self.places[key], self.written[key] = value, place, (key, place)

    def adopt(self, other: "Mapping", key: str) -> None:
        self[key] = other[key]
        self.places[key] = other.places[key]
        self.written[key] = other.written[key]


class Sequence(list[Any]):
    __slots__ = ("place", "places")

    def __init__(
        self, place: Place, items: Iterable[Any] = (), places: list[Place] | None = None
    ) -> None:
        super().__init__(items)
        self.place, self.places = place, places or []


def follow(root: Mapping | Sequence, path: Iterable[str | int]) -> tuple[Any, Place]:
    """The value at `path` and its place, or the last one on the way that exists."""
    value: Any = root
    place = root.place
    for step in path:
        in_mapping = isinstance(value, Mapping) and step in value
        in_list = isinstance(value, Sequence) and step in range(len(value))
        if not (in_mapping or in_list):
            break
        value, place = value[step], value.places[step]
    return value, place


def place_of(root: Mapping | Sequence, *path: str | int) -> Place:
    return follow(root, path)[1]


def key_place(mapping: Mapping, key: str) -> Place:
    return mapping.written[key][1] if key in mapping else mapping.place


def entries(mapping: Mapping, key: str) -> list[Mapping]:
    """The mappings listed under `key`, passing over whatever is malformed."""
    listed = mapping.get(key)
    if not isinstance(listed, Sequence):
        return []
    return [entry for entry in listed if isinstance(entry, Mapping)]


def section(mapping: Mapping, key: str) -> Mapping:
    """The mapping under `key`, or an empty one."""
    value = mapping.get(key)
    return value if isinstance(value, Mapping) else Mapping(mapping.place)


def located(data: object, place: Place) -> Any:
    """Python's own dictionaries, lists and scalars, as if they had been read from a file."""
    if isinstance(data, dict):
        mapping = Mapping(place)
        for written, value in data.items():
            key = fold(str(written))
            mapping[key], mapping.places[key] = located(value, place), place
            mapping.written[key] = str(written), place
        return mapping
    if isinstance(data, list | tuple):
        return Sequence(place, (located(value, place) for value in data), [place] * len(data))
    return Null() if data is None else str(data)


def overlaid(base: Mapping, top: Mapping) -> Mapping:
    """`base` with the values of `top` in place of its own, at any depth."""
    merged = Mapping(base.place)
    for key in base | top:
        merged.adopt(top if key in top else base, key)
        if isinstance(base.get(key), Mapping) and isinstance(top.get(key), Mapping):
            merged[key] = overlaid(base[key], top[key])
    return merged
