"""The cover of the booklet and the box: towers and domes on a plain."""

from functools import partial

from generator.artwork.boxes import box_component
from generator.artwork.component import Component
from generator.artwork.covers import Cover, minutes_for, scale_of, vista
from generator.artwork.print_job import PrintJob
from generator.artwork.pyramids import side_view
from generator.artwork.theme import PlayerColour, Theme
from generator.drawing.colours import mix
from generator.drawing.geometry import Box
from generator.drawing.paths import ellipse
from generator.drawing.scene import Paint, Path, Shape
from generator.games.colonists.print.element_styles import ElementStyles, kit_of, kit_seats
from generator.games.colonists.print.emblems import dome, pawn
from generator.games.colonists.rules.content import Content
from generator.games.colonists.rules.switches import Switches

# Our estimate, from the bots' seven rounds of four players at two minutes a turn.
_MINUTES = (45, 75)
# From the back to the front: how far across and how near each thing is, its kind and its colours.
_SETTLEMENT = (
    (0.09, 0.16, "tower", 2, 1),
    (0.6, 0.14, "dome", 3, 3),
    (0.68, 0.2, "tower", 4, 3),
    (0.44, 0.24, "tower", 1, 2),
    (0.18, 0.3, "dome", 1, 1),
    (0.88, 0.6, "tower", 3, 1),
    (0.76, 0.74, "dome", 1, 1),
    (0.28, 0.8, "upgraded", 0, 3),
    (0.44, 0.86, "dome", 0, 0),
    (0.57, 0.88, "pawn", 0, 0),
    (0.12, 0.88, "pawn", 2, 2),
)


def cover(content: Content, job: PrintJob) -> Cover:
    """Make the cover. A higher target makes a longer game."""
    towers = ElementStyles(content, job.theme).towers
    colours = [towers[name] for name in kit_of(content, job).colours]
    minutes = minutes_for(_MINUTES, content.rules.target / Switches().target)
    scene = partial(_scene, colours=colours, theme=job.theme)
    return Cover(scene, kit_seats(content, job), minutes)


def story(job: PrintJob) -> str:
    """Say what the game is about."""
    return job.say.story(job.say.text("world"))


def box(content: Content, job: PrintJob) -> Component:
    """Make a tuck box for the resource cards, and a label."""
    return box_component(len(content.deck), cover(content, job), story(job), job)


def _scene(box: Box, colours: list[PlayerColour], theme: Theme) -> list[Shape]:
    horizon = box.y + box.height * 0.58
    shapes, unit = vista(box, horizon, theme), min(scale_of(box), box.width / 130)
    shadow = Paint(
        theme.tint(theme.colours.sepia, 0.3)
        if theme.low_ink
        else mix(theme.colours.land, theme.colours.sepia, 0.3)
    )
    for across, near, kind, *numbers in _SETTLEMENT:
        x, y = box.x + box.width * across, horizon + (box.bottom - horizon) * near
        size = unit * (0.25 + 0.7 * near)
        own, cap = (theme.tint(colours[number % len(colours)].colour, 1) for number in numbers)
        reach = {"dome": 13, "pawn": 6}.get(kind, 17) * size
        shapes.append(Path([ellipse((x - reach / 4, y), reach, reach / 8)], shadow))
        if kind == "dome":
            shapes += dome((x, y - 4.2 * size), 24 * size, own, theme.colours.ink, theme)
        elif kind == "pawn":
            shapes.append(pawn((x, y - 8.5 * size), 17 * size, PlayerColour(own, "")))
        else:
            shapes += side_view((x, y), [(3, own), (2 if kind == "upgraded" else 1, cap)], size)
    return shapes
