"""The cover of the booklet and the box: a train on a viaduct, among pyramids."""

from collections.abc import Iterator
from functools import partial

from generator.artwork.boxes import box_component
from generator.artwork.component import Component
from generator.artwork.covers import Cover, minutes_for, scale_of, vista
from generator.artwork.print_job import PrintJob
from generator.artwork.pyramids import side_view
from generator.artwork.theme import Theme
from generator.drawing.colours import mix
from generator.drawing.geometry import Box, polar
from generator.drawing.paths import polygon, polyline, rounded
from generator.drawing.scene import Circle, Paint, Path, Rect, Shape
from generator.games.barrakesh.print.emblems import suit_sign
from generator.games.barrakesh.print.trains import locomotive
from generator.games.barrakesh.rules.content import Content
from generator.games.barrakesh.rules.suits import SUITS
from generator.games.barrakesh.rules.switches import Switches

# The designer's figure.
_MINUTES = (30, 60)


def cover(content: Content, job: PrintJob) -> Cover:
    """Make the cover. A larger stash makes a longer game."""
    minutes = minutes_for(_MINUTES, content.rules.trios / Switches().trios)
    return Cover(partial(_scene, theme=job.theme), content.player_counts, minutes)


def story(content: Content, job: PrintJob) -> str:
    """Say what the game is about, and how it is won."""
    return job.say.story(world(content, job))


def world(content: Content, job: PrintJob) -> str:
    """Return what the game's world is called."""
    return job.say.text("world", "mars" if content.map.is_mars else "")


def box(content: Content, job: PrintJob) -> Component:
    """Make a tuck box for the playing cards, and a label."""
    return box_component(len(content.rules.deck), cover(content, job), story(content, job), job)


def _scene(box: Box, theme: Theme) -> list[Shape]:
    unit = scale_of(box)
    rail = box.y + box.height * 0.66
    shapes = vista(box, rail - 2 * unit, theme)
    shapes += _viaduct(Box(box.x, rail, box.width, min(21 * unit, box.bottom - rail)), unit, theme)
    shapes += _train(box, rail, min(unit, box.width / 135), theme)
    colours = [theme.tint(each.colour, 1) for each in theme.pyramids.values()]
    for share, pips, colour in (
        (0.07, (3, 1), 0),
        (0.17, (2,), 1),
        (0.84, (1,), 3),
        (0.93, (3, 2), 2),
    ):
        foot = box.x + box.width * share, box.bottom - (2.5 + len(pips) % 2) * unit
        size = 0.48 * min(unit, box.width / 140)
        shapes += side_view(foot, [(each, colours[colour % len(colours)]) for each in pips], size)
    return shapes


def _viaduct(box: Box, unit: float, theme: Theme) -> Iterator[Shape]:
    colours, span = theme.colours, 17 * unit
    stone = theme.tint(mix(colours.highland, colours.sepia, 0.35), 0.85)
    radius, spring = span * 0.36, box.y + 4.2 * unit + span * 0.36
    edge = [(box.right + span, box.bottom), (box.right + span, box.y), (box.x - span, box.y)]
    joints = []
    for number in range(-1, int(box.width / span) + 2):
        x = box.x + (number + 0.5) * span
        arch = [polar((x, spring), radius, 180 + 15 * n) for n in range(13)]
        edge += [(x - radius * 0.9, box.bottom), *arch, (x + radius * 0.9, box.bottom)]
        joints += [
            polyline(
                [polar((x, spring), radius + reach * unit, 180 + 15 * n) for reach in (0, 1.8)]
            )
            for n in range(13)
        ]
    line = mix(colours.sepia, colours.ink, 0.3)
    yield Path(
        [polygon([*edge[:3], (box.x - span, box.bottom), *edge[3:]])],
        Paint(stone, line, 0.18, round=True),
    )
    yield Path(joints, Paint(stroke=line, width=0.13))
    yield Rect(box._replace(height=1.4 * unit), Paint(theme.tint(colours.sepia, 1), line, 0.18))


def _train(box: Box, rail: float, unit: float, theme: Theme) -> Iterator[Shape]:
    """Draw an engine and a wagon for each suit, as many as there is room for."""
    colours, x = theme.colours, box.x + box.width * 0.5 + 30 * unit
    ink = colours.ink
    yield locomotive((x, rail), 46 * unit, ink, colours.paper, theme)
    for number, suit in enumerate(SUITS):
        body = Box(x - (45.5 + 22.5 * number) * unit, rail - 12.2 * unit, 21 * unit, 9.8 * unit)
        yield Path(
            [polyline([(body.x, body.bottom), (body.right + 2 * unit, body.bottom)])],
            Paint(stroke=ink, width=0.7 * unit),
        )
        yield Rect(body, Paint(colours.card, ink, 0.45 * unit), 1.2 * unit)
        yield Path(
            [
                rounded(
                    Box(
                        body.x - 0.4 * unit,
                        body.y - 0.6 * unit,
                        body.width + 0.8 * unit,
                        1.5 * unit,
                    ),
                    0.7 * unit,
                )
            ],
            Paint(ink),
        )
        yield suit_sign(suit, (body.centre[0], body.centre[1] + 0.4 * unit), 6.2 * unit, theme)
        for share in (0.13, 0.3, 0.7, 0.87):
            yield Circle((body.x + body.width * share, rail - 1.5 * unit), 1.5 * unit, Paint(ink))
