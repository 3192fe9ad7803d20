"""The small marks that a map strews on its ground: peaks, groves, tufts and dunes."""

from collections.abc import Iterator
from random import Random

from generator.artwork.flat_relief import fir
from generator.artwork.theme import Palette, Theme
from generator.drawing.colours import channels, is_dark, mix
from generator.drawing.geometry import Box, Point, polar
from generator.drawing.paths import ellipse, polygon, polyline, smooth
from generator.drawing.scene import Group, Paint, Path, Shape, Stroke, Symbol

_LEAF, _NEEDLE, _STONE = "#2f7d45", "#1f6650", "#b8b0a0"
# Where the trees of a grove stand, from the back.
_GROVE = ((0.2, 0.6), (-1.7, 1.5), (1.8, 1.9), (-0.1, 2.8))


def toned(colour: str, shadow: float) -> str:
    """Return a colour of the ground in shadow or, below zero, in sunlight."""
    if shadow < 0:
        return mix(colour, "#fffbd8", -shadow)
    # Blue would turn sand green.
    red, green, blue = channels(colour)
    is_sandy = red > green and red > blue + 0.15
    return mix(colour, "#6e3c3c" if is_sandy else "#1c4670", shadow)


def paled(colour: str, colours: Palette, share: float = 1) -> str:
    """Return what a colour of the ground becomes abroad."""
    return mix(colour, colours.abroad, 0.72 * share)


def ground_mark(mark: str, cover: str, abroad: bool, theme: Theme, chance: Random) -> Symbol:
    """Draw one mark round the origin, in colours that suit the `cover` under it."""
    colours, is_flat = theme.colours, theme.style.terrain == "flat"
    ground = colours.ground(cover)

    def shown(colour: str) -> str:
        return paled(colour, colours, 0.8) if abroad else colour

    ink = shown(mix(ground, colours.sepia, 0.45))
    shapes: list[Shape]
    if mark == "peak":
        rock = colours.ground("moor") if cover == "snow" else ground
        rock = mix(rock, mix(colours.upland, _STONE, 0.7), 0.32 if is_flat else 0.1)
        faces = (
            shown(toned(rock, -0.3)),
            shown(toned(rock, 0.44) if is_flat else mix(rock, colours.sepia, 0.5)),
        )
        snow = (
            (colours.ice, shown(mix(colours.ice, colours.shore, 0.36))) if cover == "snow" else None
        )
        shapes = _peak(faces, snow, shown(mix(rock, colours.sepia, 0.6)), chance)
    elif mark == "tufts":
        feet = [(chance.uniform(-2, -0.6), chance.uniform(-1, 2)), (1.5, chance.uniform(-1, 2))]
        blades = [blade for foot in feet for blade in _tuft(foot)]
        shapes = [Path(blades, Paint(stroke=ink, width=0.15, round=True))]
    elif mark == "dunes":
        lee = shown(mix(ground, colours.highland, 0.7)) if is_flat else ink
        shapes = [Path(list(_dunes(chance)), Paint(lee))]
    else:
        hue = (_NEEDLE if mark == "firs" else _LEAF) if is_flat else colours.shore
        leaf = shown(mix(ground, hue, 0.22 if is_dark(ground) else 0.62))
        draw = {"firs": fir, "broadleaves": _broadleaf, "palms": _palm, "thorns": _thorn}[mark]
        thicket = _GROVE[: chance.randint(3, 4)]
        trunks = {"palms": _GROVE[1:3], "thorns": _GROVE[3:]}.get(mark, thicket)
        shapes = [
            shape
            for x, y in trunks
            for shape in draw((x + chance.uniform(-0.4, 0.4), y), chance.uniform(2.9, 3.7), leaf)
        ]
    return Symbol(shapes, Box.around((0, 0), 18, 18))


def _peak(
    faces: tuple[str, str], snow: tuple[str, str] | None, edge: str, chance: Random
) -> list[Shape]:
    """Draw a mountain with a shoulder each side. Each pair of colours is lit and then shaded."""

    def jostled(*points: Point) -> list[Point]:
        return [(x + chance.uniform(-0.5, 0.5), y + chance.uniform(-0.4, 0.4)) for x, y in points]

    (top,) = jostled((0, -5.8))
    west = jostled((-1.5, -3.5), (-2.6, -1.9), (-3.7, -2.3), (-5.2, 0.2), (-7.2, 2))
    east = jostled((1.5, -4), (2.4, -2.3), (3.6, -2), (5, 0.3), (7.2, 2))
    spine = jostled((-0.3, -3.6), (0.8, -1.9), (-0.2, -0.1), (1.2, 1.5), (0.4, 3.3))
    foot = jostled((2.8, 2), (3.8, 3), (4.9, 1.8))
    spur = [west[2], west[1], *jostled((-1.7, 0.2), (-2.6, 2.4), (-2.8, 0.3))]
    rib = [east[2], *jostled((2.3, -0.3), (3.3, 1.3))]
    whole = [polygon([*west[::-1], top, *east, *foot[::-1], spine[-1], (-3.5, 2.6)])]
    shadows = [polygon([top, *spine, *foot, *east[::-1]]), polygon(spur)]

    def painted(lit: str, shaded: str) -> list[Shape]:
        return [
            Path(whole, Paint(lit)),
            Path(shadows, Paint(shaded)),
            Path([polygon(rib)], Paint(mix(shaded, lit, 0.45))),
        ]

    shapes = painted(*faces)
    if snow:
        line = jostled(*((x, -0.9 + 0.9 * (-1) ** n) for n, x in enumerate(range(-6, 7))))
        shapes.append(Group(painted(*snow), clip=[polygon([(-8, -8), *line, (8, -8)])]))
    skyline = polyline([*west[-2::-1], top, *east[:-1]])
    return [*shapes, Path([skyline], Paint(stroke=edge, width=0.16, round=True))]


def _broadleaf(foot: Point, height: float, leaf: str) -> list[Shape]:
    (x, y), size, shade = foot, height * 0.2, mix(leaf, "#10303a", 0.28)
    lobes = [(x + dx * size, y - dy * size) for dx, dy in ((-0.7, 1.8), (0.7, 1.8), (0, 2.8))]
    return [
        Path([polyline([foot, (x, y - size)])], Paint(stroke=shade, width=0.25)),
        *(Path([ellipse(at, size)], Paint(shade)) for at in lobes),
        *(Path([ellipse((a - 0.14, b - 0.14), size * 0.82)], Paint(leaf)) for a, b in lobes[::2]),
    ]


def _palm(foot: Point, height: float, leaf: str) -> list[Shape]:
    (x, y), shade = foot, mix(leaf, "#10303a", 0.22)
    top = x + height * 0.12, y - height * 0.8
    fronds = []
    for angle in (-195, -150, -108, -68, -28, 15):
        (a, b), (c, d) = polar(top, height * 0.24, angle), polar(top, height * 0.44, angle)
        fronds.append(Stroke(top, [(a, b - 0.5, a, b - 0.5, c, d + 0.3), (a, b, a, b, *top)], True))
    trunk = smooth([foot, (x, y - height * 0.4), top])
    return [
        Path([trunk], Paint(stroke=shade, width=0.24, round=True)),
        *(Path([frond], Paint(shade, shade, 0.08)) for frond in fronds),
    ]


def _thorn(foot: Point, height: float, leaf: str) -> list[Shape]:
    """Draw the low, spreading tree of dry country."""
    x, y = foot
    boughs = [polyline([foot, (x, y - 0.7), (x + dx, y - height * 0.5)]) for dx in (-0.7, 0.6)]
    return [
        Path(boughs, Paint(stroke=mix(leaf, "#10303a", 0.28), width=0.2, round=True)),
        Path([ellipse((x, y - height * 0.55), height * 0.44, height * 0.15)], Paint(leaf)),
        Path([ellipse((x - 0.2, y - height * 0.66), height * 0.26, height * 0.13)], Paint(leaf)),
    ]


def _tuft(foot: Point) -> Iterator[Stroke]:
    x, y = foot
    for n in (-2, -1, 0, 1, 2):
        yield polyline([(x + n * 0.2, y), polar((x + n * 0.2, y), 1 - 0.17 * abs(n), n * 17 - 90)])


def _dunes(chance: Random) -> Iterator[Stroke]:
    for x, y in ((-0.8, -0.6), (1.2, 1.4)):
        reach = chance.uniform(2, 3)
        crest = (x - 0.8, y, x - 0.6, y - 1.1, x + 0.2, y - 1.1)
        lee = (x + 1, y - 0.9, x + 1.2, y - 0.1, x + reach, y + 0.1)
        back = (x + 0.8, y + 0.2, x + 0.3, y - 0.2, x + 0.1, y - 0.85)
        yield Stroke(
            (x - reach, y),
            [crest, lee, back, (x - 0.5, y - 0.7, x - 0.8, y + 0.1, x - reach, y)],
            True,
        )
