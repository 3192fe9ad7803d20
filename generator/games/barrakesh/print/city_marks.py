"""The cities of a board: each a skyline of its own in a roundel, grander at a junction."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from generator.artwork.chart_ornaments import sparkle
from generator.artwork.theme import Theme
from generator.drawing.colours import WHITE, mix
from generator.drawing.geometry import Point, Transform, placed, polar
from generator.drawing.paths import ellipse, polygon, polyline
from generator.drawing.scene import Circle, Group, Line, Paint, Path, Shape, Tags
from generator.games.barrakesh.print.buildings import (
    ARCHITECTURE,
    Building,
    Finish,
    drawn,
    silhouette,
)
from generator.games.barrakesh.rules.content import Content

# A town, and a junction, has more lines than these shares of the cities.
_BUSIER_THAN = (0.25, 0.75)
_RADII = (5.7, 6.6, 7.8)
# A smaller roundel has no room for a junction's rim.
_LEAST_ORNATE = 5.0
# A scene is drawn in a circle of radius 100, with the ground this far below its middle.
_GROUND = 52
_PEN = 0.13


class Skyline(NamedTuple):
    """What decides a city's picture."""

    seed: str
    """The name that the city had when it was first drawn."""
    grandeur: int
    """0 for a halt, 1 for a town and 2 for a junction."""
    landmark: int
    """Its number among the theme's. Editions keep it, so add new landmarks at the end."""

    @property
    def radius(self) -> float:
        """The size of its roundel, where the board has room."""
        return _RADII[self.grandeur]


class _CityColours(NamedTuple):
    rim: str
    trim: str
    sky: str
    sun: str
    ground: str
    near: Finish
    far: Finish


def skylines(content: Content, theme: Theme, kept: Mapping[str, Skyline]) -> tuple[Skyline, ...]:
    """Choose a skyline by name for each city that is not `kept`. Neighbours' landmarks differ."""
    landmarks = ARCHITECTURE[theme.style.world].landmarks
    neighbours: dict[str, set[str]] = {city.name: set() for city in content.cities}
    lines = Counter(city for route in content.routes for city in route.ends)
    for route in content.routes:
        neighbours[route.a].add(route.b)
        neighbours[route.b].add(route.a)
    chosen = {name: skyline.landmark for name, skyline in kept.items()}
    for name in sorted(neighbours.keys() - kept.keys()):
        liked = Random(name).sample(range(len(landmarks)), len(landmarks))
        beside, used = {chosen.get(each) for each in neighbours[name]}, Counter(chosen.values())
        chosen[name] = min(liked, key=lambda each: (each in beside, used[each]))
    return tuple(
        kept.get(name) or Skyline(name, _grandeur(name, lines), chosen[name]) for name in neighbours
    )


def any_skyline(number: int) -> Skyline:
    """Make up a skyline, for a figure's city that is on no map."""
    return Skyline(str(number), 0, number)


def _landmark(skyline: Skyline, theme: Theme) -> Building:
    landmarks = ARCHITECTURE[theme.style.world].landmarks
    return landmarks[skyline.landmark % len(landmarks)]


def _grandeur(city: str, lines: Counter[str]) -> int:
    """Rank a city by the share of all cities that fewer lines serve."""
    quieter = sum(count < lines[city] for count in lines.values())
    return sum(quieter > share * len(lines) for share in _BUSIER_THAN)


def city_mark(
    skyline: Skyline, centre: Point, radius: float, theme: Theme, tags: Tags = ()
) -> list[Shape]:
    """Draw a city. All of it lies within the first shape, a circle that has the `tags`."""
    inks, chance = _city_colours(theme), Random(skyline.seed)
    grandeur = skyline.grandeur if radius >= _LEAST_ORNATE else min(skyline.grandeur, 1)
    rim = 0.35 if theme.low_ink else 1.15 if grandeur == 2 else 0.25 + radius * 0.08
    inner, pen = radius - rim, _PEN * 100 / (radius - rim)
    if theme.low_ink:
        trim, scene = [], drawn(_landmark(skyline, theme), placed(0, _GROUND, 1.3), inks.near, pen)
    else:
        trim = _trim(centre, radius, inner, grandeur, inks, theme)
        scene = list(_sky(inks, theme, chance))
        for building, place, is_near in _town(skyline, grandeur, theme, chance):
            scene += drawn(building, place, inks.near if is_near else inks.far, pen)
    scene += _foreground(inks, theme, pen)
    return [
        Circle(centre, radius, Paint(inks.rim), tags),
        *trim,
        Circle(centre, inner, Paint(inks.sky)),
        Group(scene, placed(*centre, inner / 100), clip=[ellipse((0, 0), 100)]),
    ]


def _city_colours(theme: Theme) -> _CityColours:
    colours = theme.colours
    ink, card, accent, gold = colours.ink, colours.card, colours.accent, colours.gold
    if theme.low_ink:
        plain = Finish(mix(accent, WHITE, 0.7), mix(accent, WHITE, 0.3), WHITE)
        return _CityColours(ink, WHITE, WHITE, WHITE, WHITE, plain, plain)
    if theme.style.track == "solid":
        near = Finish(card, accent, ink, (mix(card, ink, 0.22), mix(accent, ink, 0.3)))
        far = silhouette(mix(ink, colours.sea, 0.55), ink)
        return _CityColours(card, ink, ink, gold, mix(ink, colours.land, 0.6), near, far)
    if theme.style.track == "glowing":
        sky, lit = mix(colours.paper, gold, 0.22), colours.shore
        near = Finish(colours.paper, mix(colours.paper, lit, 0.4), accent, line=ink)
        far = silhouette(mix(sky, lit, 0.4), accent)
        return _CityColours(
            colours.paper, accent, sky, mix(sky, ink, 0.85), colours.paper, near, far
        )
    roof = mix(gold, card, 0.2)
    near = Finish(card, roof, ink, (mix(card, colours.sepia, 0.35), mix(roof, ink, 0.3)), ink)
    far = silhouette(mix(accent, ink, 0.62), roof)
    sky = mix(accent, colours.highland, 0.22)
    return _CityColours(ink, card, sky, mix(gold, card, 0.6), ink, near, far)


def _trim(
    centre: Point, radius: float, inner: float, grandeur: int, inks: _CityColours, theme: Theme
) -> list[Shape]:
    """Draw a ring on the rim, which at a junction is beaded or graduated."""
    if grandeur < 2:
        return [Circle(centre, inner + (0.45 if theme.is_dark else 0.24), Paint(inks.trim))]
    middle, angles = (radius + inner) / 2, range(0, 360, 12)
    if theme.style.track == "solid":
        return [
            Circle(centre, radius - 0.25, Paint(inks.trim)),
            Circle(centre, inner + 0.45, Paint(inks.sun)),
        ]
    if theme.style.track == "glowing":
        ticks = [polyline(polar(centre, r, a) for r in (inner, radius - 0.2)) for a in angles]
        return [
            Path(ticks, Paint(stroke=inks.trim, width=0.2)),
            Circle(centre, inner + 0.45, Paint(inks.trim)),
        ]
    beads = [ellipse(polar(centre, middle, angle), 0.3) for angle in angles]
    return [Path(beads, Paint(inks.sun))]


def _sky(inks: _CityColours, theme: Theme, chance: Random) -> Iterator[Shape]:
    """Draw the sun of Earth or the two moons of Mars, in a ruled, flat or starry sky."""
    side = chance.choice((-1, 1))
    if theme.style.track == "chequered":
        ruling = [polyline([(-100, y), (100, y)]) for y in range(-30, _GROUND, 9)]
        for n, line in enumerate(ruling):
            yield Path([line], Paint(stroke=mix(inks.sky, inks.sun, 0.6), width=1 + n * 0.8))
    elif theme.style.track == "glowing":
        stars = [sparkle(polar((0, 0), 82, -90 - side * a), 8) for a in (24, 62)]
        yield Path(stars, Paint(inks.sun))
    if theme.style.world == "earth":
        at = side * chance.uniform(34, 48), chance.uniform(-46, -26)
        yield Circle(at, chance.uniform(20, 28), Paint(inks.sun))
    else:
        angle = -90 + side * chance.uniform(32, 44)
        yield Circle(polar((0, 0), 74, angle), 13, Paint(inks.sun))
        yield Circle(polar((0, 0), 80, angle + side * 24), 6, Paint(inks.sun))


def _town(
    skyline: Skyline, grandeur: int, theme: Theme, chance: Random
) -> Iterator[tuple[Building, Transform, bool]]:
    """Place the buildings from back to front, and say which are near."""
    kinds, side = ARCHITECTURE[theme.style.world], chance.choice((-1, 1))
    towers, houses = chance.sample(kinds.towers, 4), chance.sample(kinds.houses, 3)
    lean = side * chance.uniform(6, 14) if grandeur < 2 else 0

    def row(
        buildings: Sequence[Building], spots: Sequence[float], size: float, is_near: bool
    ) -> Iterator[tuple[Building, Transform, bool]]:
        for building, x in zip(buildings, spots, strict=False):
            yield building, placed(side * x, _GROUND, size * chance.uniform(0.9, 1.1)), is_near

    yield from row(towers[2:], ((), (44,), (-34, 34))[grandeur], 1.2, False)
    yield from row(houses[2:] * 2, (-76, 78), 1.35, False)
    yield from row(towers, ((-50,), (-52,), (-60, 60))[grandeur], 0.8 + 0.13 * grandeur, True)
    yield _landmark(skyline, theme), placed(lean, _GROUND, 1.24 + 0.06 * grandeur), True
    yield from row(houses, ((62,), (62, -66), (-44, 46))[grandeur], 1.1 - 0.08 * grandeur, True)


def _foreground(inks: _CityColours, theme: Theme, pen: float) -> list[Shape]:
    """Draw the viaduct that a city stands on."""
    if theme.low_ink:
        return [Line((-100, _GROUND), (100, _GROUND), Paint(stroke=inks.near.roof, width=pen))]
    deck = polygon([(-100, _GROUND), (100, _GROUND), (100, 100), (-100, 100)])
    arches = [ellipse((x, 96), 11, 30) for x in (-45, -15, 15, 45)]
    return [
        Path([deck], Paint(inks.ground, inks.near.line, pen)),
        Path(arches, Paint(mix(inks.sky, inks.sun, 0.25))),
    ]
