"""The names of a board's terrain, and its compass rose."""

from collections.abc import Iterator
from dataclasses import replace

from generator.artwork.ornaments import capitals, compass
from generator.artwork.theme import Theme
from generator.drawing.colours import mix
from generator.drawing.geometry import Box, placed
from generator.drawing.scene import Group, Shape
from generator.drawing.typesetting import SMALLEST, centred, extent
from generator.games.barrakesh.print import landforms
from generator.games.barrakesh.print.board_layout import BoardLayout
from generator.games.barrakesh.rules.content import Content
from generator.games.barrakesh.rules.scenery import LABEL, SPOTS
from generator.layout.spaces import FreeSpace

_COMPASS_RADIUS = 12.0


def _relief(content: Content, layout: BoardLayout) -> Iterator[Box]:
    """Find the ground that is too busy to letter over."""
    for feature in content.terrain:
        if feature.kind in SPOTS:
            for centre, radius in landforms.spots(feature, layout.projection):
                yield Box.around(centre, radius * 1.4, radius * 1.4)
        elif feature.kind in ("ridge", "canyon"):
            for course in landforms.courses(feature, layout.projection, 0):
                yield from (Box.around(point, 2, 2) for point in course[::2])


def lettering(content: Content, layout: BoardLayout, theme: Theme) -> Iterator[Shape]:
    """Draw the terrain's names, then a compass rose, in whatever room the game has left."""
    clearings, colours = (
        FreeSpace(layout.input, layout.plan, [*_relief(content, layout)]),
        theme.colours,
    )
    ink = mix(colours.sepia, colours.ink, 0.3)
    for label in content.terrain:
        if label.kind != LABEL or not label.name or not label.at:
            continue
        size = min(72, max(SMALLEST, label.size or 9))
        grand = size >= 10
        words = capitals(label.name, theme, "italic") if grand else label.name
        style = theme.text_style("italic", size, ink, 0.3 if grand else 0.06)
        settings = [(words, style), (words.replace(" ", "\n", 1), style)]
        settings.append(
            (settings[1][0], replace(style, size=max(SMALLEST, size * 0.8), spacing=0.08))
        )
        wanted = layout.projection.point(label.at)
        for roam, (text, setting) in ((r, s) for r in (6, 13) for s in settings):
            if at := clearings.claim(wanted, extent(text, setting), label.angle, roam):
                yield Group([centred(text, (0, 0), setting)], placed(*at, angle=label.angle))
                break
    area, side = layout.input.area, 2 * _COMPASS_RADIUS
    corners = area.grown(-34).corners if content.terrain else ()
    for corner in corners[1:] + corners[:1]:
        if at := clearings.claim(corner, (side, side), 0, 24):
            yield from compass(at, _COMPASS_RADIUS, ink, colours.card)
            break
