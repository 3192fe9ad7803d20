"""A game's cover: the landscape behind its scene, and the line with players and playing time."""

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from generator.artwork.own_art import backed, background_art
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Theme
from generator.drawing.colours import WHITE, mix
from generator.drawing.geometry import Box, Point, polar
from generator.drawing.paths import ellipse, polygon, polyline, rounded
from generator.drawing.scene import Circle, Group, Paint, Path, Rect, Shape

_BANDS = 7


class Cover(NamedTuple):
    """A game's cover. `scene` draws its picture in a box of any shape."""

    scene: Callable[[Box], Sequence[Shape]]
    players: range
    minutes: tuple[int, int]

    def picture(self, box: Box, job: PrintJob) -> list[Shape]:
        """Draw the pack's own picture or, if it has none, the game's."""
        if art := background_art(job.theme, "cover"):
            return [backed(art, box, WHITE, job.theme)]
        edge = Rect(box, Paint(stroke=job.theme.on_white.colours.ink, width=0.3))
        return [Group(self.scene(box), clip=[rounded(box)]), edge]

    def at_a_glance(self, job: PrintJob) -> str:
        """Say how many can play, and for how long."""
        say, (least, most) = job.say, self.minutes
        return say("cover.facts", players=say.from_to(self.players), least=least, most=most)


def minutes_for(usual: tuple[int, int], share: float) -> tuple[int, int]:
    """Scale a playing time to a game that is some share of the usual length."""
    least, most = (max(5, 5 * round(minutes * share / 5)) for minutes in usual)
    return least, max(most, least + 5)


def vista(box: Box, horizon: float, theme: Theme) -> list[Shape]:
    """Draw the sky, mountains and a plain, which meet at the height `horizon`."""
    colours, unit = theme.colours, scale_of(box)
    sky = box._replace(height=horizon - box.y)
    shapes = [] if theme.low_ink else list(_sky(sky, unit, theme))
    ranges = ((27, colours.upland, 0.45), (17, colours.highland, 0.15))
    for seed, (height, colour, haze) in enumerate(ranges):
        shapes += _range(box, horizon, height * unit, mix(colour, colours.paper, haze), theme, seed)
    plain = Box(box.x, horizon, box.width, box.bottom - horizon)
    return [*shapes, *_plain(plain, unit, theme)]


def scale_of(box: Box) -> float:
    """Return the scale of a cover's scene, which is 1 in a box of 187 by 80 mm."""
    return math.sqrt(box.width * box.height / (187 * 80))


def _sky(box: Box, unit: float, theme: Theme) -> Iterator[Shape]:
    colours, is_earth = theme.colours, theme.style.world == "earth"
    high = colours.sea if is_earth or theme.is_dark else mix(colours.sea, colours.shore, 0.3)
    low = (
        mix(colours.paper, colours.accent, 0.3)
        if theme.is_dark
        else mix(colours.paper, colours.gold, 0.22)
    )
    for band in range(_BANDS):
        top = box.y + box.height * (band / _BANDS) ** 0.85
        yield Rect(
            Box(box.x, top, box.width, box.bottom - top), Paint(mix(high, low, band / (_BANDS - 1)))
        )
    chance, sun = Random(1), (box.x + box.width * 0.74, box.bottom - 27 * unit)
    if theme.is_dark:
        spots = (
            (box.x + chance.random() * box.width, box.y + chance.random() ** 2 * box.height)
            for _ in range(70)
        )
        yield Path([ellipse(at, 0.12 + 0.25 * chance.random()) for at in spots], Paint(colours.ink))
    elif theme.style.terrain == "engraved":
        heights = (box.y + box.height * (n / 34) ** 1.7 * 0.75 for n in range(34))
        lines = [polyline([(box.x, y), (box.right, y)]) for y in heights]
        yield Path(lines, Paint(stroke=mix(high, colours.shore, 0.35), width=0.12))
    rays = [
        polygon(
            [
                polar(sun, 13 * unit, angle - 2),
                polar(sun, reach * unit, angle),
                polar(sun, 13 * unit, angle + 2),
            ]
        )
        for angle, reach in ((15 * n, 30 if n % 2 else 21) for n in range(24))
    ]
    yield Path(rays, Paint(mix(colours.gold, low, 0.35)))
    yield Circle(sun, 11 * unit, Paint(mix(colours.gold, colours.accent, 0.12)))
    if not is_earth:
        for share, drop, radius in ((0.13, 0.2, 3.4), (0.24, 0.12, 1.7)):
            at = box.x + box.width * share, box.y + box.height * drop
            yield Circle(at, radius * unit, Paint(colours.ice, colours.sepia, 0.15))


def _range(
    box: Box, foot: float, height: float, colour: str, theme: Theme, seed: int
) -> Iterator[Shape]:
    """Draw peaks from left to right, each lit from the right."""
    chance, x, colours = Random(seed + 5), box.x - height, theme.colours
    edge = Paint(colour, mix(colour, colours.sepia, 0.55), 0.15, round=True)
    while x < box.right + height:
        tall = height * chance.uniform(0.5, 1)
        half, tip = tall * chance.uniform(1.1, 1.6), (x, foot - tall)
        left, ridge, right = (_slope(tip, (x + half * way, foot), chance) for way in (-1, -0.15, 1))
        yield Path([polygon([*left[::-1], *right])], edge)
        if not theme.low_ink:
            yield Path([polygon([*left[::-1], *ridge])], Paint(mix(colour, colours.sepia, 0.2)))
        if theme.style.terrain == "engraved" and not theme.low_ink:
            hatching = [
                polyline([(a, b), (a - (foot - b) * 0.35, b + (foot - b) * 0.45)])
                for share in range(1, 14)
                for a, b in [(x - half * 0.17 * share / 14 - 0.4, foot - tall * (1 - share / 14))]
            ]
            yield Path(hatching, Paint(stroke=mix(colour, colours.sepia, 0.55), width=0.13))
        x += half * chance.uniform(0.9, 1.3)


def _slope(top: Point, foot: Point, chance: Random) -> list[Point]:
    jog = (foot[1] - top[1]) * 0.07
    inner = [
        (
            top[0] + (foot[0] - top[0]) * (n / 5) ** 1.15 + chance.uniform(-jog, jog),
            top[1] + (foot[1] - top[1]) * n / 5,
        )
        for n in range(1, 5)
    ]
    return [top, *inner, foot]


def _plain(box: Box, unit: float, theme: Theme) -> Iterator[Shape]:
    colours, chance = theme.colours, Random(2)
    yield Rect(box, Paint(colours.land))
    for row in range(1, 4):
        y, phase = box.y + box.height * (row / 4) ** 1.3, chance.uniform(0, 6)
        crest = [
            (
                box.x + box.width * n / 40,
                y + math.sin(phase + n * (0.3 - row * 0.05)) * row * 0.8 * unit,
            )
            for n in range(41)
        ]
        fill = mix(
            colours.land,
            colours.highland if theme.style.world != "earth" else colours.shore,
            0.09 * row,
        )
        ground = polygon([*crest, (box.right, box.bottom), (box.x, box.bottom)])
        yield Path([ground], Paint(colours.land if theme.low_ink else fill))
        yield Path([polyline(crest)], Paint(stroke=mix(fill, colours.sepia, 0.35), width=0.13))
