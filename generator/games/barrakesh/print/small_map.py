"""The board in small, for slips and the booklet. It needs the spread, but not the layout."""

from collections.abc import Iterator, Sequence

from generator.artwork.ground_marks import toned
from generator.artwork.print_job import PrintJob
from generator.drawing.colours import mix
from generator.drawing.geometry import Box, Point, placed
from generator.drawing.likeness import INCIDENTAL
from generator.drawing.paths import ellipse, polygon, polyline, rounded
from generator.drawing.scene import Group, Paint, Path, Rect, Shape, Stroke, Symbol, Use
from generator.games.barrakesh.print import landforms
from generator.games.barrakesh.print.board_map import BoardMap
from generator.games.barrakesh.rules.content import Content, Route
from generator.games.barrakesh.rules.scenery import COVERS, LOOKS_LIKE, OUTLINED, Feature

# Outlines are drawn in steps of this many millimetres of the small map.
_STEP = 0.9


class SmallMap:
    """The ground and the railways as one symbol, with the place of each city on it.

    It has the board's shape, and is as large as fits in `room`.
    """

    def __init__(self, content: Content, board: BoardMap, room: Box, job: PrintJob) -> None:
        self._content, self._board = content, board
        self._theme = job.theme.for_ground(job.theme.colours.land)
        self._is_barren = landforms.is_barren(content.terrain, job.theme, content.map.is_mars)
        projection, colours = board.projection, job.theme.colours
        area = projection.area
        scale = min(room.width / area.width, room.height / area.height)
        (x, y), (across, down) = room.centre, area.centre
        self._view = placed(x - across * scale, y - down * scale, scale)
        self.box = self._view.box(area)
        self.places: dict[str, Point] = {
            city.name: self._view.apply(at)
            for city, at in zip(content.cities, projection.cities, strict=True)
        }
        open_sea = colours.shallows if job.theme.style.terrain == "engraved" else colours.sea
        fill = open_sea if landforms.is_at_sea(content.terrain) else colours.land
        shapes: list[Shape] = [Rect(self.box, Paint(fill))]
        if job.background and not job.theme.low_ink:
            from generator.games.barrakesh.print.board_background import backdrop

            shapes += backdrop(content, job.background, projection, self._view)
        shapes += [*self._terrain(), *self._railways()]
        edge = Rect(self.box, Paint(stroke=colours.ink, width=0.1 if job.theme.low_ink else 0.25))
        self.symbol = Symbol([Group(shapes, clip=[rounded(self.box)]), edge], self.box)

    @property
    def drawn(self) -> Shape:
        """It only helps to find places, so a piece is not printed again for a change in it."""
        return Group([Use(self.symbol)], tags=INCIDENTAL)

    def _terrain(self) -> Iterator[Shape]:
        colours, projection, view = self._theme.colours, self._board.projection, self._view
        relief, step = mix(colours.highland, colours.accent, 0.35), _STEP / view.a
        # A lit shore would outshine the railways.
        lit = self._theme.style.terrain == "contours"
        coast = mix(colours.shore, colours.sea, 0.5) if lit else colours.shore
        home: list[Stroke] = []
        for feature in self._board.terrain:
            if feature.kind in OUTLINED:
                shore = coast if feature.kind in ("shallows", "land", "ice") else None
                if strokes := self._outlines(feature):
                    yield Path(strokes, Paint(self._colour(feature.kind), shore, 0.1, round=True))
                    home += strokes if feature.kind == "land" else []
            elif feature.kind == "canyon":
                lines = landforms.courses(feature, projection, 0, step)
                paint = Paint(stroke=relief, width=0.35, round=True)
                yield Path([polyline(map(view.apply, line)) for line in lines], paint)
            elif feature.kind == "volcano":
                spots = landforms.spots(feature, projection)
                yield Path([ellipse(view.apply(at), r * view.a) for at, r in spots], Paint(relief))
        if not self._theme.low_ink:
            overlays = [
                Path(strokes, Paint(self._colour(kind)))
                for kind in ("mountains", *COVERS)
                for feature in self._board.terrain
                if feature.kind == kind and (strokes := self._outlines(feature, 3))
            ]
            yield from [Group(overlays, clip=home)] if overlays else []

    def _outlines(self, feature: Feature, coarseness: float = 1) -> list[Stroke]:
        projection, step = self._board.projection, coarseness * _STEP / self._view.a
        rings = landforms.outlines(feature, projection, step)
        rings += landforms.holes(feature, projection, step)
        shown = (ring for ring in rings if Box.holding(ring).meets(projection.area))
        return [polygon(map(self._view.apply, ring)) for ring in shown]

    def _colour(self, kind: str) -> str:
        """Give an area's colour. Where things grow, height is only a shadow on the land."""
        theme = self._theme
        shadow = {"hills": 0.0, "mountains": 0.1}.get(LOOKS_LIKE.get(kind, kind))
        if shadow is None or self._is_barren or theme.low_ink:
            return theme.colours.ground(kind)
        return toned(theme.colours.land, shadow)

    def lines(self, route: Route) -> list[list[Point]]:
        """Return a route as straight lines: two if it crosses the map's edge."""
        (ax, ay), (bx, by) = start, end = self.places[route.a], self.places[route.b]
        if shift := self._board.links[route.index].laps * self.box.width:
            return [[start, (bx + shift, by)], [(ax - shift, ay), end]]
        return [[start, end]]

    def highlight(self, strokes: Sequence[Stroke]) -> Shape:
        """Draw strokes boldly over the map, in ink, since a red line would be Red's."""
        paint = Paint(stroke=self._theme.colours.ink, width=0.9)
        return Group([Path(strokes, paint)], clip=[rounded(self.box)])

    def _railways(self) -> list[Shape]:
        colours = self._theme.colours
        lines = [line for route in self._content.routes for line in self.lines(route)]
        ink = mix(colours.sepia, colours.land, 0.5 if self._theme.low_ink else 0.15)
        dots = [ellipse(place, min(0.5, 8 * self._view.a)) for place in self.places.values()]
        return [
            Path([polyline(line) for line in lines], Paint(stroke=ink, width=0.17)),
            Path(dots, Paint(colours.card, ink, 0.2)),
        ]
