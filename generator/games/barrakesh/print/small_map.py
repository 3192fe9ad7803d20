"""The map on a goal slip. It is drawn from plain coordinates, so slips need no layout."""

from collections.abc import Sequence

from generator.artwork.theme import Theme
from generator.drawing.colours import mix
from generator.drawing.geometry import Box, Point
from generator.drawing.paths import ellipse, polygon, polyline, rounded
from generator.drawing.scene import Group, Paint, Path, Rect, Shape, Stroke, Symbol
from generator.games.barrakesh.print import landforms
from generator.games.barrakesh.print.projecting import project
from generator.games.barrakesh.rules.content import Content, Route
from generator.games.barrakesh.rules.scenery import AREAS

# Room at the map's sides for the mark on a city.
_MARGIN = 3.0


class SmallMap:
    """The ground and the railways as one symbol, with the place of each city on it."""

    def __init__(self, content: Content, box: Box, theme: Theme) -> None:
        self._content, self._theme = content, theme
        self._projection = project(content, box, _MARGIN)
        self.places: dict[str, Point] = {
            city.name: self._projection.point(city.at) for city in content.cities
        }
        picture = Group([*self._ground(), *self._railways()], clip=[rounded(box)])
        edge = Rect(box, Paint(stroke=theme.colours.ink, width=0.1 if theme.low_ink else 0.25))
        self.symbol = Symbol([picture, edge], box)

    def _ground(self) -> list[Shape]:
        colours, projection = self._theme.colours, self._projection
        shapes: list[Shape] = [Rect(projection.area, Paint(colours.land))]
        relief = mix(colours.highland, colours.accent, 0.35)
        for feature in self._content.terrain:
            if feature.kind in AREAS:
                rings = landforms.outlines(feature, projection, 0.9, roughness=0.3)
                shore = colours.shore if feature.kind in ("shallows", "land", "ice") else None
                paint = Paint(getattr(colours, feature.kind), shore, 0.1, round=True)
                shapes.append(Path([polygon(ring) for ring in rings], paint))
            elif feature.kind == "canyon":
                lines = landforms.courses(feature, projection, 0)
                paint = Paint(stroke=relief, width=0.35, round=True)
                shapes.append(Path([polyline(line) for line in lines], paint))
            elif feature.kind == "volcano":
                discs = [ellipse(*spot) for spot in landforms.spots(feature, projection)]
                shapes.append(Path(discs, Paint(relief)))
        return shapes

    def lines(self, route: Route) -> list[list[Point]]:
        """Return a route as straight lines: two if it crosses the map's edge."""
        start, end = self.places[route.a], self.places[route.b]
        if self._projection.wraps:
            end = start[0] + route.span * self._projection.scale[0], end[1]
        return landforms.copies([start, end], self._projection)

    def highlight(self, strokes: Sequence[Stroke]) -> Shape:
        """Draw strokes boldly over the map."""
        paint = Paint(stroke=self._theme.colours.accent, width=0.9)
        return Group([Path(strokes, paint)], clip=[rounded(self._projection.area)])

    def _railways(self) -> list[Shape]:
        colours = self._theme.colours
        lines = [line for route in self._content.routes for line in self.lines(route)]
        ink = mix(colours.sepia, colours.land, 0.5 if self._theme.low_ink else 0.15)
        dots = [ellipse(place, 0.5) for place in self.places.values()]
        return [
            Path([polyline(line) for line in lines], Paint(stroke=ink, width=0.17)),
            Path(dots, Paint(colours.card, ink, 0.2)),
        ]
