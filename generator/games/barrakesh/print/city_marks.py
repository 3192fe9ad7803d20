"""The cities of a board: each a little scene of its own in a roundel, grandest at a chief city."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from generator.artwork.chart_ornaments import sparkle
from generator.artwork.theme import Theme
from generator.drawing.colours import WHITE, channels, mix
from generator.drawing.geometry import Point, Transform, placed, polar
from generator.drawing.paths import ellipse, from_svg_path, polygon, polyline, transformed
from generator.drawing.scene import Circle, Group, Line, Paint, Path, Shape, Tags
from generator.games.barrakesh.print.buildings import Finish, drawn, silhouette
from generator.games.barrakesh.print.skylines import Architecture, Skyline, landmark_of

# A smaller roundel has no room for a chief city's rim.
_LEAST_ORNATE = 5.0
# A scene is drawn in a circle of radius 100, with the ground this far below its middle.
_GROUND = 56
_PEN = 0.12
# Walls and sky are at least this far apart in red, green and blue.
_UNLIKE = 0.24
# Noon, morning, evening, a pale day, dawn, a green sea light and dusk.
_SKIES = ("#7fc3e6", "#fbd677", "#f4a582", "#cfe9ee", "#f6c5c0", "#8fd3c4", "#a9b4e4")
_MARTIAN_SKIES = ("#b9492e", "#e8b060", "#7fada2", "#dd8558", "#8479a6", "#e3b0a0", "#a65a5c")
_LEAF, _GRASS = "#4c9150", "#7e9c4a"
_CLOUD = from_svg_path("M-24 0 C-24 -9 -16 -11 -11 -9 C-9 -21 9 -21 11 -10 C18 -12 24 -7 24 0 Z")


class _CityColours(NamedTuple):
    rim: str
    trim: str
    sky: str
    sun: str
    ground: str
    near: Finish
    far: Finish


def city_mark(
    skyline: Skyline, centre: Point, radius: float, theme: Theme, tags: Tags = ()
) -> list[Shape]:
    """Draw a city. All of it lies within the first shape, a circle that has the `tags`."""
    style, chance = skyline.architecture(theme), Random(skyline.seed)
    inks = _city_colours(skyline, style, theme)
    grandeur = min(skyline.grandeur, 2 if radius >= _LEAST_ORNATE else 1)
    rim = radius * 0.1 + 0.55 if grandeur == 2 else 0.45 + radius * 0.05
    if theme.low_ink:
        rim = 0.45 if grandeur == 2 else 0.25
    inner, pen = radius - rim, _PEN * 100 / (radius - rim)
    scene = [] if theme.low_ink else list(_sky(style, grandeur, inks, theme, chance))
    for building, place, is_near in _town(skyline, grandeur, theme, chance):
        if is_near or not theme.low_ink:
            scene += drawn(building, place, inks.near if is_near else inks.far, pen)
    scene += _foreground(skyline, grandeur, inks, theme, pen)
    # Half of the scenes are mirrored, and a landmark that comes again faces the other way.
    scale, facing = inner / 100, (-1) ** (skyline.place + skyline.turn)
    return [
        Circle(centre, radius, Paint(inks.rim), tags),
        *([] if theme.low_ink else _trim(centre, radius, inner, grandeur, inks, theme)),
        Circle(centre, inner, Paint(inks.sky)),
        Group(scene, Transform(facing * scale, 0, 0, scale, *centre), clip=[ellipse((0, 0), 100)]),
    ]


def _is_martian(style: Architecture) -> bool:
    return style.name in ("desert", "martian")


def _city_colours(skyline: Skyline, style: Architecture, theme: Theme) -> _CityColours:
    """Choose a city's colours. Each time that a landmark comes again it has new paint and sky."""
    colours = theme.colours
    ink, card, accent, gold = colours.ink, colours.card, colours.accent, colours.gold
    paints = style.paints[(skyline.place + skyline.turn) % len(style.paints)]
    wall, roof = (f"#{each}" for each in paints.split())
    skies = _MARTIAN_SKIES if _is_martian(style) else _SKIES
    first = (skyline.place + 3 * skyline.turn) % len(skies)
    in_turn = (*skies[first:], *skies[:first])
    sky = next(each for each in in_turn if math.dist(channels(each), channels(wall)) > _UNLIKE)
    if theme.low_ink:
        line = mix(ink, WHITE, 0.5)
        plain = Finish(WHITE, mix(roof, WHITE, 0.7), line, line=line, leaf=mix(_LEAF, WHITE, 0.75))
        return _CityColours(ink, WHITE, WHITE, WHITE, WHITE, plain, plain)
    if theme.style.track == "glowing":
        dark, lit = colours.paper, colours.shore
        sky = mix(dark, sky, 0.4)
        near = Finish(dark, mix(dark, roof, 0.7), accent, line=ink, leaf=mix(dark, lit, 0.3))
        far = silhouette(mix(sky, lit, 0.3))
        return _CityColours(dark, accent, sky, mix(sky, ink, 0.85), dark, near, far)
    dark, leaf = (card if theme.is_dark else ink), _LEAF
    pale = ink if theme.is_dark else card
    if theme.style.track == "chequered" and not _is_martian(style):
        # An atlas is tinted more faintly than a poster is printed.
        sky, roof, leaf = (mix(each, colours.upland, 0.25) for each in (sky, roof, leaf))
    shade = mix(wall, dark, 0.17), mix(roof, dark, 0.25)
    near = Finish(wall, roof, dark, shade, dark, gold, pale, leaf)
    ground = f"#{style.grounds[skyline.place % len(style.grounds)]}" if style.grounds else _GRASS
    far = silhouette(mix(sky, dark, 0.26))
    return _CityColours(dark, pale, sky, mix(sky, pale, 0.75), ground, near, far)


def _trim(
    centre: Point, radius: float, inner: float, grandeur: int, inks: _CityColours, theme: Theme
) -> list[Shape]:
    """Draw a ring on the rim, which at a chief city is gilded and beaded, or graduated."""
    if grandeur < 2:
        return [Circle(centre, radius - 0.5, Paint(inks.trim))]
    if theme.style.track == "glowing":
        ticks = [
            polyline(polar(centre, r, angle) for r in (inner, radius - 0.2))
            for angle in range(0, 360, 12)
        ]
        return [
            Path(ticks, Paint(stroke=inks.trim, width=0.2)),
            Circle(centre, inner + 0.45, Paint(inks.trim)),
        ]
    middle = (radius + inner) / 2 - 0.12
    beads = [ellipse(polar(centre, middle, angle), radius / 45) for angle in range(0, 360, 15)]
    return [
        Circle(centre, radius - 0.45, Paint(theme.colours.gold)),
        Path(beads, Paint(inks.rim)),
        Circle(centre, inner + 0.2, Paint(inks.rim)),
    ]


def _sky(
    style: Architecture, grandeur: int, inks: _CityColours, theme: Theme, chance: Random
) -> Iterator[Shape]:
    """Draw a glow, ruling or stars, and then the two moons of Mars, or a sun or clouds."""
    side = chance.choice((-1, 1))
    if theme.style.track == "glowing":
        stars = [sparkle(polar((0, 0), 82, -90 - side * a), 8) for a in (24, 62)]
        yield Path(stars, Paint(inks.sun))
    elif grandeur == 2:
        for radius, share in ((130, 0.22), (104, 0.45), (78, 0.7)):
            yield Circle((0, _GROUND), radius, Paint(mix(inks.sky, inks.sun, share)))
    elif theme.style.track == "chequered":
        ruling = [polyline([(-100, y), (100, y)]) for y in range(-30, _GROUND, 9)]
        yield Path(ruling, Paint(stroke=mix(inks.sky, inks.sun, 0.25), width=3))
    if _is_martian(style):
        angle = -90 + side * chance.uniform(32, 44)
        yield Circle(polar((0, 0), 74, angle), 13, Paint(inks.sun))
        yield Circle(polar((0, 0), 80, angle + side * 24), 6, Paint(inks.sun))
    elif chance.random() < 0.5:
        at = side * chance.uniform(38, 52), chance.uniform(-48, -28)
        yield Circle(at, chance.uniform(18, 26), Paint(inks.sun))
    else:
        for way, size in ((side, 1.15), (-side, 0.8)):
            place = placed(way * chance.uniform(48, 62), chance.uniform(-50, -12), size)
            yield Path(transformed(_CLOUD, place), Paint(inks.sun))


def _town(
    skyline: Skyline, grandeur: int, theme: Theme, chance: Random
) -> Iterator[tuple[str, Transform, bool]]:
    """Place the buildings from back to front, and say which are near."""
    style = skyline.architecture(theme)
    towers, houses = chance.sample(style.towers, 2), chance.sample(style.houses, 2)
    trees = chance.choices(style.trees or style.towers, k=2)
    tall = 1.35 if style.trees else 0.75
    # Each is a building, its place, its size and whether it is near.
    behind = (
        [(houses[1], -74, 1.2, False), (trees[0], 68, tall, True)],
        [(towers[0], -58, 1.15, False), (houses[1], 76, 1.5, False), (trees[0], -74, tall, True)],
        [(towers[0], -68, 1.1, False), (towers[1], 70, 1.15, False)],
    )[grandeur]
    before = (
        [(trees[1], -68, tall * 0.7, True)],
        [(houses[0], 66, 0.95, True)],
        [(houses[0], -70, 0.85, True), (houses[1], 70, 0.8, True)],
    )[grandeur]
    middle = landmark_of(skyline, theme), 0 if grandeur == 2 else chance.uniform(-7, 1), 1.36, True
    for building, x, size, is_near in (*behind, middle, *before):
        if building != middle[0]:
            size *= chance.uniform(0.88, 1.12)
        yield building, placed(x, _GROUND, size), is_near


def _foreground(
    skyline: Skyline, grandeur: int, inks: _CityColours, theme: Theme, pen: float
) -> list[Shape]:
    """Draw what a city stands on: a viaduct, a green with a road, or fields."""
    if theme.low_ink:
        return [Line((-100, _GROUND), (100, _GROUND), Paint(stroke=inks.near.line, width=pen))]
    deck = [polygon([(-100, _GROUND), (100, _GROUND), (100, 100), (-100, 100)])]
    kind = 0 if grandeur == 2 else (skyline.place // 2 + skyline.turn) % 3
    if kind == 0:
        stone = (inks.near.shade or (inks.ground,))[0]
        arches = [ellipse((x, 96), 11, 30) for x in range(-60, 61, 30)]
        return [Path(deck, Paint(stone, inks.near.line, pen)), Path(arches, Paint(inks.far.wall))]
    spots = (-3,) if kind == 1 else (-52, -18, 16, 50)
    strips = [
        polygon([(x - 6, _GROUND), (x + 8, _GROUND), (2 * x + 26, 100), (2 * x - 8, 100)])
        for x in spots
    ]
    return [
        Path(deck, Paint(inks.ground)),
        Path(strips, Paint(mix(inks.ground, inks.sun, 0.7 if kind == 1 else 0.3))),
        Line((-100, _GROUND), (100, _GROUND), Paint(stroke=inks.near.line, width=pen)),
    ]
