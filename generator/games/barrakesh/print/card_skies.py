"""The sky behind the picture on a face card."""

from generator.artwork import chart_ornaments, deco_ornaments
from generator.artwork.frames import cornered
from generator.artwork.theme import Theme
from generator.drawing.geometry import Box, polar
from generator.drawing.paths import ellipse, polygon
from generator.drawing.scene import Circle, Group, Paint, Path, Rect, Shape


def sky_behind(sky: Box, colour: str, theme: Theme) -> Shape:
    """Draw a sunrise, or for chart frames the stars, on a card of this colour."""
    colours, foot = theme.colours, (sky.centre[0], sky.bottom)
    shapes: list[Shape]
    if theme.style.frames == "chart":
        orbits = [ellipse(foot, radius) for radius in range(9, 44, 6)]
        shapes = [
            *(
                Circle(foot, radius, Paint(theme.tint(colour, share)))
                for radius, share in ((27, 0.1), (21, 0.16), (15, 0.24))
            ),
            Path(orbits, Paint(stroke=theme.tint(colour, 0.45), width=0.14)),
            chart_ornaments.starry(sky, colours.sepia, 0),
        ]
    elif theme.style.frames == "deco":
        shapes = [
            Rect(sky, Paint(theme.tint(colours.shallows, 0.9))),
            Path(deco_ornaments.rays(foot, 60, 18), Paint(theme.tint(colours.shallows, 0.35))),
            Circle(foot, 15, Paint(theme.tint(colours.gold, 0.9))),
            *(
                Path([ellipse((x, sky.bottom + 5), 19, 11)], Paint(theme.tint(colours.land, 1)))
                for x in (sky.x, sky.right)
            ),
        ]
    else:
        rays = [
            polygon([foot, polar(foot, 60, angle), polar(foot, 60, angle + 6)])
            for angle in range(183, 360, 12)
        ]
        shapes = [Path(rays, Paint(theme.tint(colours.gold, 0.45)))]
    return Group(shapes, clip=[cornered(sky, 2.4, theme)])
