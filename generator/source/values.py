"""Dictionaries and lists that know where they were written. Every scalar in them is text."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeGuard

from generator.source.names import fold_name
from generator.source.problems import Place

PathStep = str | int


class Null(str):
    """An unquoted `null`, `~` or blank. It counts as missing if it may be, or else as text."""

    __slots__ = ()


class LocatedMap(dict[str, Any]):
    """Keys are folded (see `names.fold_name`); `written` has each one's spelling and place."""

    __slots__ = ("place", "places", "written")

    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: dict[str, Place] = {}
        self.written: dict[str, tuple[str, Place]] = {}

    def put(self, key: str, value: object, place: Place) -> None:
        """Set a key that has no place of its own, giving it its value's."""
        self[key], self.places[key], self.written[key] = value, place, (key, place)

    def adopt(self, other: "LocatedMap", key: str) -> None:
        """Take a key from another mapping, with its value and its places."""
        self[key] = other[key]
        self.places[key] = other.places[key]
        self.written[key] = other.written[key]


class LocatedList(list[Any]):
    """A list that knows its own place, and each item's."""

    __slots__ = ("place", "places")

    def __init__(
        self, place: Place, items: Iterable[object] = (), places: list[Place] | None = None
    ) -> None:
        super().__init__(items)
        self.place, self.places = place, places or []


def follow(root: LocatedMap | LocatedList, path: Iterable[str | int]) -> tuple[object, Place]:
    """Return the value at `path` and its place, or the last one on the way that exists."""
    value: object = root
    place = root.place
    for step in path:
        match value, step:
            case LocatedMap() as mapping, str() as key if key in mapping:
                value, place = mapping[key], mapping.places[key]
            case LocatedList() as items, int() as index if 0 <= index < len(items):
                value, place = items[index], items.places[index]
            case _:
                break
    return value, place


def place_of(root: LocatedMap | LocatedList, *path: str | int) -> Place:
    """Return the place of the value at `path`, or of the last one on the way that exists."""
    return follow(root, path)[1]


def key_place(mapping: LocatedMap, key: str) -> Place:
    """Return where a key is written or, if it is missing, where its mapping is."""
    return mapping.written[key][1] if key in mapping else mapping.place


def entries(mapping: LocatedMap, key: str) -> list[LocatedMap]:
    """Return the mappings listed under `key`, passing over whatever is malformed."""
    listed = mapping.get(key)
    if not isinstance(listed, LocatedList):
        return []
    return [entry for entry in listed if isinstance(entry, LocatedMap)]


def is_entries(value: object) -> TypeGuard[list[object]]:
    """Say whether a value is a list of entries, such as cities, and not of plain values."""
    return isinstance(value, list) and any(isinstance(each, dict) for each in value)


def given(mapping: LocatedMap, key: str) -> str | None:
    """Return a key's text, unless it is left out, blank or not text."""
    written = mapping.get(key)
    return written.strip() or None if type(written) is str else None


def section(mapping: LocatedMap, key: str) -> LocatedMap:
    """Return the mapping under `key`, or an empty one."""
    value = mapping.get(key)
    return value if isinstance(value, LocatedMap) else LocatedMap(mapping.place)


def located(data: object, place: Place) -> LocatedMap | LocatedList | str:
    """Turn Python's own dictionaries, lists and scalars into values that were read at `place`."""
    if isinstance(data, dict):
        return located_map(data, place)
    if isinstance(data, list | tuple):
        return LocatedList(place, (located(value, place) for value in data), [place] * len(data))
    return Null() if data is None else str(data)


def located_map(data: Mapping[str, object], place: Place) -> LocatedMap:
    """Do as `located` does, for a dictionary."""
    mapping = LocatedMap(place)
    for written, value in data.items():
        key = fold_name(str(written))
        mapping[key], mapping.places[key] = located(value, place), place
        mapping.written[key] = str(written), place
    return mapping


def overlaid(base: LocatedMap, top: LocatedMap) -> LocatedMap:
    """Return `base` with the values of `top` in place of its own, at any depth."""
    merged = LocatedMap(base.place)
    for key in base | top:
        merged.adopt(top if key in top else base, key)
        if isinstance(base.get(key), LocatedMap) and isinstance(top.get(key), LocatedMap):
            merged[key] = overlaid(base[key], top[key])
    return merged


def texts_in(value: object) -> Iterator[tuple[str, Place]]:
    """Give every key and scalar inside a value, with its place."""
    if isinstance(value, LocatedMap):
        for key, item in value.items():
            yield value.written[key]
            yield from [(item, value.places[key])] if isinstance(item, str) else texts_in(item)
    elif isinstance(value, LocatedList):
        for item, place in zip(value, value.places, strict=True):
            yield from [(item, place)] if isinstance(item, str) else texts_in(item)
