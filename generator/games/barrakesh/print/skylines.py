"""Choosing each city's skyline: the architecture of its part of the world, and a landmark."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from generator.artwork.theme import Theme
from generator.games.barrakesh.rules.content import City, Content
from generator.source.documents import read_template

# A landmark's number is its turn * _TURN + its style's number * _STYLE + its place in that style.
_STYLE, _TURN = 100, 10_000
# So many at the head of each list are left for the chief cities, while there are others.
_GRAND = 4
_EARTH_DATA = ("GeoNames", "GSHHG")


class Architecture(NamedTuple):
    """What one part of the world builds: a city has one landmark, with the rest round it."""

    name: str
    landmarks: list[str]
    towers: list[str]
    houses: list[str]
    trees: list[str]
    paints: list[str]
    grounds: list[str]
    anchors: list[str]


class Skyline(NamedTuple):
    """What decides a city's picture. Editions keep it."""

    seed: str
    """The name that the city had when it was first drawn."""
    grandeur: int
    """One of those in `city_sizes`."""
    landmark: int
    """Numbers under 100 are of the theme's `world`, and the others name a style too."""

    @property
    def turn(self) -> int:
        """How many cities of its board took the same landmark before it."""
        return self.landmark // _TURN

    @property
    def place(self) -> int:
        """Where its landmark is in the list of its style."""
        return self.landmark % _STYLE

    def architecture(self, theme: Theme) -> Architecture:
        """Return the style that it is built in."""
        styles, number = [*architectures().values()], self.landmark % _TURN // _STYLE
        return styles[number] if 0 < number < len(styles) else architectures()[theme.style.world]


@cache
def architectures() -> dict[str, Architecture]:
    """Read the styles, in the order of their numbers."""
    return {
        name: Architecture(
            name,
            *(style[key].split(", ") if key in style else [] for key in Architecture._fields[1:]),
        )
        for name, style in read_template("skylines/architecture.yaml").items()
    }


def _on_globe(lat: float, lon: float) -> tuple[float, float, float]:
    lat, lon = math.radians(lat), math.radians(lon)
    return math.cos(lat) * math.cos(lon), math.cos(lat) * math.sin(lon), math.sin(lat)


@cache
def _anchors() -> list[tuple[tuple[float, float, float], str]]:
    return [
        (_on_globe(*map(float, anchor.split())), style.name)
        for style in architectures().values()
        for anchor in style.anchors
    ]


def style_at(lat: float, lon: float) -> str:
    """Name the architecture of a place on Earth."""
    here = _on_globe(lat, lon)
    return min(_anchors(), key=lambda anchor: math.dist(anchor[0], here))[1]


def style_of(city: City, content: Content, theme: Theme) -> str:
    """Name a city's architecture. A drafted map is of the Earth, whatever its theme's world."""
    options = content.map
    if options.architecture:
        return options.architecture
    if options.is_mars:
        return "martian"
    if not content.geographic:
        return "storybook"
    if theme.style.world == "earth" or any(name in (options.credit or "") for name in _EARTH_DATA):
        return style_at(*city.at)
    return "martian"


def skylines(
    content: Content, theme: Theme, grandeurs: Sequence[int], kept: Mapping[str, Skyline]
) -> tuple[Skyline, ...]:
    """Choose a skyline for each city, by its name. No landmark is repeated while one is unused.

    One that is `kept` stays, unless the city is now to be built in another style.
    """
    styles = {city.name: style_of(city, content, theme) for city in content.cities}
    chosen = {
        name: was
        for name, was in kept.items()
        if was.architecture(theme).name == styles[name]
        or (was.landmark < _STYLE and not content.map.architecture)
    }
    built = {name: landmark_of(skyline, theme) for name, skyline in chosen.items()}
    turns = {(built[name], skyline.turn) for name, skyline in chosen.items()}
    grandest_first = sorted(
        zip(grandeurs, content.cities, strict=True),
        key=lambda each: (-each[0], not each[1].chief, -(each[1].population or 0), each[1].name),
    )
    for grandeur, name in ((grandeur, city.name) for grandeur, city in grandest_first):
        if name in chosen:
            continue
        landmarks, used = architectures()[styles[name]].landmarks, Counter(built.values())
        beside = {built.get(route.beyond(name)) for route in content.routes_at.get(name, ())}
        liked = Random(name).sample(range(len(landmarks)), len(landmarks))
        if grandeur > 1:
            liked.sort()
        place = min(
            liked,
            key=lambda n: (used[landmarks[n]], landmarks[n] in beside, n < _GRAND and grandeur < 2),
        )
        built[name] = landmarks[place]
        turn = next(n for n in range(len(styles)) if (built[name], n) not in turns)
        turns.add((built[name], turn))
        number = turn * _TURN + [*architectures()].index(styles[name]) * _STYLE + place
        chosen[name] = Skyline(name, grandeur, number)
    return tuple(chosen[name] for name in styles)


def landmark_of(skyline: Skyline, theme: Theme) -> str:
    """Name the building in the middle of a skyline."""
    landmarks = skyline.architecture(theme).landmarks
    return landmarks[skyline.place % len(landmarks)]


def any_skyline(city: str, content: Content, theme: Theme) -> Skyline:
    """Make up a small skyline in a city's style, for a figure that needs no layout."""
    number, found = next(each for each in enumerate(content.cities) if each[1].name == city)
    style = [*architectures()].index(style_of(found, content, theme))
    return Skyline(city, 0, style * _STYLE + number % _STYLE)
