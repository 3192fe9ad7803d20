"""The picture on a number card: a train with a wagon for each pip, on a bridge, in a landscape.

Each suit has its own landscape, on Mars and on Earth.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

from generator.artwork import chart_ornaments, deco_ornaments, flat_relief
from generator.artwork.contour_relief import in_lines
from generator.artwork.frames import cornered
from generator.artwork.theme import Theme
from generator.drawing.colours import WHITE, mix
from generator.drawing.geometry import Box, Point, placed
from generator.drawing.paths import ellipse, polygon, polyline, rounded, smooth
from generator.drawing.scene import Circle, Group, Paint, Path, Rect, Shape, Stroke, Symbol, Use
from generator.games.barrakesh.print.buildings import Finish, drawn, silhouette
from generator.games.barrakesh.print.emblems import suit_colour
from generator.games.barrakesh.print.skylines import architectures
from generator.games.barrakesh.print.trains import train
from generator.games.barrakesh.rules.suits import SUITS


def has_railway(theme: Theme) -> bool:
    """Say whether rails belong on the cards. A pack's emblem may well be a ship or a dragon."""
    return "emblem" not in theme.art


def railway_scene(rank: int, suit: str, box: Box, theme: Theme) -> Shape:
    """Draw the picture in its frame. The longer the train, the further off and higher up it is."""
    chance, colour = Random(f"{rank} {suit}"), suit_colour(suit, theme)
    rail = box.bottom - box.height * (0.23 + 0.01 * rank)
    above, below = box._replace(height=rail - box.y), box._replace(y=rail, height=box.bottom - rail)
    shapes = (
        []
        if theme.low_ink
        else [*_backdrop(suit, above, theme, chance), *_water(below, theme, chance)]
    )
    if has_railway(theme):
        shapes += _bridge(rank + 2 * SUITS.index(suit), below, theme)
    if not theme.low_ink:
        ground = mix(theme.colours.paper if theme.is_dark else theme.colours.ink, colour, 0.55)
        shapes.append(Path([_swell(box, 1.3, chance, 5)], Paint(ground)))
    room = Box(box.x + 2, box.y + 2, box.width - 4, rail - box.y - 2)
    shapes.append(train(room, rank, colour, theme))
    outline = [cornered(box, 1.8, theme)]
    line = mix(colour, WHITE, 0.5) if theme.low_ink else colour
    edge = Path(outline, Paint(stroke=line, width=0.15 if theme.low_ink else 0.35))
    return Use(Symbol([Group(shapes, clip=outline), edge], box.grown(0.5)))


def _backdrop(suit: str, box: Box, theme: Theme, chance: Random) -> Iterator[Shape]:
    """Draw the sky and the country: engraved, in flat colour or in lit lines, as the terrain is."""
    colours, manner, on_mars = theme.colours, theme.style.terrain, theme.style.world == "desert"
    sky = mix(colours.card, colours.gold if on_mars else colours.shallows, 0.24 if on_mars else 0.8)
    if theme.is_dark:
        sky = mix(colours.paper, colours.gold, 0.12)
    sun = box.x + box.width * chance.uniform(0.15, 0.85), box.y + box.height * 0.33
    yield Rect(box, Paint(sky))
    if manner == "contours":
        yield chart_ornaments.starry(box, colours.sepia, chance.randrange(1000))
    elif manner == "flat":
        rays = deco_ornaments.rays((sun[0], box.bottom), box.width, 22)
        yield Path(rays, Paint(mix(sky, colours.card, 0.5)))
    else:
        heights = [box.y + 0.55 * n for n in range(int(box.height / 0.55))]
        ruling = [polyline([(box.x, y), (box.right, y)]) for y in heights]
        yield Path(ruling, Paint(stroke=mix(sky, colours.highland, 0.6), width=0.12))
    if on_mars:
        moon = Paint(colours.ink) if theme.is_dark else Paint(colours.card, colours.sepia, 0.1)
        yield Circle((sun[0], sun[1] - 0.8), 1.7, moon)
        yield Circle((sun[0] + chance.choice((-4.5, 4.5)), sun[1] - 2.2), 0.8, moon)
    else:
        yield Circle(sun, 3.1, Paint(colours.gold))
    land = _country(suit, box._replace(y=box.y + 1.4, height=box.height - 1.2), sky, theme, chance)
    if manner == "contours":
        land = in_lines(land, sky, suit_colour(suit, theme))
    yield from land


def _water(box: Box, theme: Theme, chance: Random) -> list[Shape]:
    """Draw the river or canal under the bridge."""
    colours, ripples = theme.colours, []
    for _ in range(30):
        x, y = box.x + chance.random() * box.width, box.y + 0.6 * chance.randrange(2, 11)
        ripples.append(polyline([(x - 1.2, y), (x + 1.2, y)]))
    water = mix(
        colours.sea, colours.shore if theme.style.terrain == "engraved" else colours.shallows, 0.35
    )
    return [
        Rect(box, Paint(water)),
        Path(ripples, Paint(stroke=mix(water, colours.ice, 0.65), width=0.14, round=True)),
    ]


def _bridge(number: int, box: Box, theme: Theme) -> list[Shape]:
    colours, (masonry, ironwork) = theme.colours, _BRIDGES[number % len(_BRIDGES)](box.grown(1, 0))
    if theme.low_ink:
        pen = Paint(stroke=mix(colours.sepia, WHITE, 0.55), width=0.12)
        return [Path([*masonry, *ironwork], pen)]
    if theme.style.terrain == "contours":
        stone, iron = Paint(colours.paper, colours.shore, 0.15), colours.shore
    elif theme.style.terrain == "flat":
        stone, iron = Paint(mix(colours.accent, colours.ink, 0.15)), colours.ink
    else:
        stone, iron = Paint(colours.paper, colours.ink, 0.15), colours.ink
    return [Path(ironwork, Paint(stroke=iron, width=0.2, round=True)), Path(masonry, stone)]


def _country(suit: str, box: Box, sky: str, theme: Theme, chance: Random) -> list[Shape]:
    """Draw a suit's country, which stands on the foot of `box` and may reach its top."""
    scene = _Countryside(box, sky, theme, chance)
    on_mars = theme.style.world == "desert"
    kinds = {
        "clubs": scene.mesas if on_mars else scene.woods,
        "diamonds": scene.pyramids if on_mars else scene.downs,
        "hearts": scene.city,
        "spades": scene.volcanoes if on_mars else scene.alps,
    }
    return list(kinds[suit]())


def _swell(box: Box, height: float, chance: Random, waves: int = 4) -> Stroke:
    """Outline rolling ground, up to `height` above the foot of a box."""
    phase = chance.randrange(2)
    crest = [
        (
            box.x + box.width * n / waves,
            box.bottom - height * (chance.uniform(0.3, 0.55) + 0.45 * ((n + phase) % 2)),
        )
        for n in range(waves + 1)
    ]
    start, steps, _ = smooth(crest)
    return Stroke(start, [*steps, (box.right, box.bottom), (box.x, box.bottom)], closed=True)


class _Countryside:
    def __init__(self, box: Box, sky: str, theme: Theme, chance: Random) -> None:
        self.box, self.sky, self.theme, self.chance = box, sky, theme, chance
        colours = self.colours = theme.colours
        self.rock = mix(colours.highland, colours.accent, 0.12)
        self.line = colours.sepia if theme.style.terrain == "engraved" else None
        self.shadow = mix(self.rock, colours.paper if theme.is_dark else colours.accent, 0.4)

    def _spots(self, count: int) -> list[float]:
        """Spread places unevenly across the box, in any order."""
        shares = [(n + self.chance.uniform(0.25, 0.75)) / count for n in range(count)]
        self.chance.shuffle(shares)
        return [self.box.x + self.box.width * share for share in shares]

    def _at(self, x: float, height: float) -> Point:
        return x, self.box.bottom - self.box.height * height

    def _far(self, colour: str, height: float = 0.6, waves: int = 4) -> Shape:
        ground = _swell(self.box, self.box.height * height, self.chance, waves)
        return Path([ground], Paint(mix(self.sky, colour, 0.55)))

    def _solid(self, lit: list[Point], shaded: list[Point]) -> Iterator[Shape]:
        yield Path([polygon(lit)], Paint(self.rock))
        yield Path([polygon(shaded)], Paint(self.shadow))
        if self.line:
            yield Path([polygon(lit)], Paint(stroke=self.line, width=0.1))

    def mesas(self) -> Iterator[Shape]:
        yield self._far(self.rock)
        for n, x in enumerate(self._spots(4)):
            half, top = (5.5, 1.1, 3, 0.8)[n], self.chance.uniform(0.68, 0.95)
            side = [(half + 6, 0), (half + 0.9, top - 0.3), (half + 0.5, top - 0.05), (half, top)]
            right = [self._at(x + out, up) for out, up in side]
            left = [self._at(x - out, up) for out, up in reversed(side)]
            cleft = [
                (half * 0.3, top),
                (half * 0.5, top - 0.28),
                (half * 0.1, top - 0.4),
                (half, 0),
            ]
            yield from self._solid(
                [*right, *left], [*right, *(self._at(x + out, up) for out, up in cleft)]
            )

    def pyramids(self) -> Iterator[Shape]:
        yield self._far(self.colours.highland, waves=5)
        for x, top in zip(self._spots(3), (0.72, 0.84, 1), strict=True):
            half, tip = self.box.height * top * 0.85, self._at(x, top)
            corner = self._at(x + half, 0)
            yield from self._solid(
                [self._at(x - half, 0), tip, corner], [self._at(x + half * 0.3, 0), tip, corner]
            )

    def volcanoes(self) -> Iterator[Shape]:
        yield self._far(self.rock, 0.5, 6)
        for x, top, reach in zip(self._spots(2), (0.72, 0.95), (13, 24), strict=True):
            flank = [(0.13 + 0.87 * (n / 6) ** 1.45, top * (1 - n / 6)) for n in range(7)]
            right, left, cleft = (
                [self._at(x + way * reach * out, up) for out, up in flank] for way in (1, -1, 0.3)
            )
            yield from self._solid([*right, *left[::-1]], [*right, *cleft[::-1]])
            frost = [
                self._at(x + reach * 0.065 * n, top * (0.76 if n % 2 else 0.86))
                for n in range(2, -3, -1)
            ]
            cap = [*right[:2], *frost, *left[1::-1]]
            yield Path([polygon(cap)], Paint(self.colours.ice, self.line, 0.1))

    def city(self) -> Iterator[Shape]:
        colours, kinds = self.colours, architectures()[self.theme.style.world]
        on_mars, height = self.theme.style.world == "desert", self.box.height
        yield self._far(self.rock if on_mars else colours.land, 0.5)
        haze = mix(self.sky, self.rock if on_mars else colours.sea, 0.85)
        wall = mix(colours.card, colours.upland, 0.15)
        near = Finish(
            wall, self.rock, self.shadow, (mix(wall, self.rock, 0.45), self.shadow), self.line
        )
        for buildings, size, finish in (
            (self.chance.choices(kinds.towers, k=9), 0.95, silhouette(haze)),
            (self.chance.sample(kinds.landmarks, 4), 1, near),
            (self.chance.choices(kinds.houses, k=5), 1.1, near),
        ):
            for building, x in zip(buildings, self._spots(len(buildings)), strict=True):
                scale = height / 104 * size * self.chance.uniform(0.85, 1)
                yield from drawn(building, placed(x, self.box.bottom, scale), finish, 0.1)

    def woods(self) -> Iterator[Shape]:
        colours = self.colours
        yield self._far(colours.sea, 0.9, 3)
        for count, foot, size, depth in ((11, 0.34, 0.6, 0.16), (7, 0.02, 0.62, 0.45)):
            green = mix(colours.land, colours.shore, depth)
            for x in self._spots(count):
                height = self.box.height * size * self.chance.uniform(0.75, 1.1)
                yield from flat_relief.fir(self._at(x, foot), height, green)
            ground = _swell(self.box, self.box.height * (foot + 0.2), self.chance, 2)
            yield Path([ground], Paint(colours.land))

    def downs(self) -> Iterator[Shape]:
        colours, height = self.colours, self.box.height
        yield self._far(colours.sea, 0.85, 3)
        farm = Finish(colours.card, colours.accent, colours.sepia)
        yield Path([_swell(self.box, height * 0.72, self.chance, 3)], Paint(colours.land))
        for n, x in enumerate(self._spots(7)):
            foot = self._at(x, self.chance.uniform(0.3, 0.42))
            yield Path(
                [ellipse((x, foot[1] + 5.6), 11, 6)],
                Paint(mix(colours.upland, colours.gold, n % 3 / 3)),
            )
            if n % 3:
                yield from flat_relief.round_tree(foot, 4.2, mix(colours.land, colours.shore, 0.3))
            else:
                house = self.chance.choice(architectures()["earth"].houses[:2])
                yield from drawn(house, placed(*foot, 0.11), farm, 0.1)

    def alps(self) -> Iterator[Shape]:
        colours = self.colours
        rock = mix(colours.shallows, colours.shore, 0.35)
        for x, top in zip(self._spots(5), (1, 0.92, 0.8, 0.7, 0.62), strict=True):
            yield from flat_relief.peak(self._at(x, 0), self.box.height * top, rock, colours)


class _Bridge(NamedTuple):
    """What is solid in a bridge, and what is drawn as bars."""

    masonry: list[Stroke]
    ironwork: list[Stroke]


def _piers(box: Box, span: float) -> list[float]:
    count = max(2, round(box.width / span))
    return [box.x + box.width * n / count for n in range(count + 1)]


def _arcade(box: Box, span: float, rise: float) -> Stroke:
    """Outline a wall on arches, each of which rises by a share of its width."""
    steps: list[tuple[float, ...]] = []
    crown, half = box.y + 0.5 + span * 0.05, span * 0.09
    for left, right in pairwise(_piers(box, span)):
        a, b = left + half, right - half
        spring = min(box.bottom, crown + (b - a) * rise)
        middle, bulge, shoulder = (a + b) / 2, (b - a) * 0.276, spring - (spring - crown) * 0.552
        steps += [
            (a + half * 0.4, box.bottom),
            (a, spring),
            (a, shoulder, middle - bulge, crown, middle, crown),
            (middle + bulge, crown, b, shoulder, b, spring),
            (b - half * 0.4, box.bottom),
        ]
    ends = [(box.right, box.bottom), (box.right, box.y), (box.x, box.y)]
    return Stroke((box.x, box.bottom), [*steps, *ends], closed=True)


def _viaduct(box: Box) -> _Bridge:
    return _Bridge([_arcade(box, 5.2, 0.5)], [])


def _low_arches(box: Box) -> _Bridge:
    return _Bridge([_arcade(box, 12, 0.3)], [])


def _two_tiers(box: Box) -> _Bridge:
    upper = box._replace(height=2.3)
    lower = Box(box.x, upper.bottom, box.width, box.height - upper.height)
    return _Bridge([_arcade(upper, 2.4, 0.5), _arcade(lower, 7.2, 0.45)], [])


def _deck(box: Box) -> Stroke:
    return rounded(box._replace(height=0.55))


def _trestle(box: Box) -> _Bridge:
    bars, levels = [], [box.y + box.height * n / 3 for n in range(4)]
    for x in _piers(box, 7):
        rungs = [(0.8 + 0.35 * n, y) for n, y in enumerate(levels)]
        for way in (-1, 1):
            bars.append(polyline((x + way * half, y) for half, y in rungs))
            bars.append(polyline((x + way * (-1) ** n * h, y) for n, (h, y) in enumerate(rungs)))
    return _Bridge([_deck(box)], bars)


def _girder(box: Box) -> _Bridge:
    foot = box.y + 2.2
    zigzag = polyline((x, foot if n % 2 else box.y + 0.4) for n, x in enumerate(_piers(box, 1.3)))
    piers = [
        polygon([(x - 0.7, foot), (x + 0.7, foot), (x + 1.2, box.bottom), (x - 1.2, box.bottom)])
        for x in _piers(box, 12)
    ]
    return _Bridge([_deck(box), *piers], [zigzag, polyline([(box.x, foot), (box.right, foot)])])


def _iron_arch(box: Box) -> _Bridge:
    def rib(x: float, top: float) -> float:
        return box.y + top + (box.height - 1) * (2 * (x - box.centre[0]) / box.width) ** 2

    posts = _piers(box, 1.8)
    bars = [polyline((x, rib(x, top)) for x in posts) for top in (0.6, 1.8)]
    bars.append(polyline((x, rib(x, 1.8 if n % 2 else 0.6)) for n, x in enumerate(posts)))
    bars += (polyline([(x, box.y), (x, rib(x, 0.6))]) for x in posts[::2])
    return _Bridge([_deck(box)], bars)


_BRIDGES: tuple[Callable[[Box], _Bridge], ...] = (
    _viaduct,
    _trestle,
    _low_arches,
    _iron_arch,
    _two_tiers,
    _girder,
)
"""Each fills a box, with its rails along the top."""
