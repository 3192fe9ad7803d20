"""The board in Score, as three layers, so that a tap redraws only the claims."""

import threading
from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache

from generator.artwork.pyramids import player_colours
from generator.drawing.scene import Circle, Page, Paint, Path, Rect, Shape
from generator.drawing.svg import render_svgs
from generator.games.barrakesh.print.board import stations
from generator.games.barrakesh.print.position_image import claims
from generator.games.barrakesh.print.track import strokes_of
from generator.games.barrakesh.records.telling import tell_square
from generator.games.barrakesh.rules.content import Content, Goal, Route
from generator.games.barrakesh.rules.network import Network
from generator.games.barrakesh.rules.scoring import Holdings, winning_routes
from generator.games.barrakesh.screens.board import MapBoard
from generator.games.barrakesh.screens.score_entries import MapKeys
from generator.widgets.controls.canvas import CanvasImage, CanvasLine, CanvasScene, Hotspot
from generator.widgets.controls.pictures import inline_url, picture_url
from generator.widgets.score_screen import Scoreboard

_GLOW = "#ffe24a"


class MapPicture:
    """Draws for any number of pages, from any thread."""

    def __init__(self, board: MapBoard, keys: MapKeys) -> None:
        self._board, self._keys = board, keys
        self._drawing = threading.Lock()
        # Most pages want the same one.
        self._claims_url = lru_cache(maxsize=8)(self._draw_claims)

    def scene(
        self, scoreboard: Scoreboard[Holdings], colours: Sequence[str], lit: Collection[str]
    ) -> CanvasScene:
        """Draw what is held, with the way of each goal that is `lit`, or else of any bonus."""
        content, layout = self._board.content, self._board.layout
        goals = tuple(goal for goal in content.goals if self._keys.key_of[goal] in lit)
        with self._drawing:
            ground, cities = map(picture_url, self._still_layers)
            urls = ground, self._claims_url(scoreboard, tuple(colours), goals), cities
        holders = {route: own.name for own in scoreboard.position for route in own.routes}
        hotspots = [
            Hotspot(
                self._keys.key_of[route],
                box,
                tell_square(route) + (f", held by {holders[route]}" if route in holders else ""),
            )
            for route, box in zip(content.routes, layout.plan.squares, strict=True)
        ]
        centres = dict(zip((city.name for city in content.cities), layout.plan.cities, strict=True))
        gaps = [
            CanvasLine(centres[goal.a], centres[goal.b], "dashed")
            for goal in goals
            if not glowing_routes(scoreboard.position, [goal], content)
        ]
        box = layout.tiling.box
        return CanvasScene(box, [CanvasImage(url, box) for url in urls], hotspots, gaps)

    @cached_property
    def _still_layers(self) -> tuple[bytes, bytes]:
        board, page = self._board, self._board.page
        cities = Page(
            page.width, page.height, stations(board.content, board.layout, board.job.theme)
        )
        return render_svgs([page], "")[0], render_svgs([cities], "", clear=True)[0]

    def _draw_claims(
        self, scoreboard: Scoreboard[Holdings], colours: tuple[str, ...], goals: tuple[Goal, ...]
    ) -> str:
        layout, theme, holdings = self._board.layout, self._board.job.theme, scoreboard.position
        plan, ends = layout.plan, {city for goal in goals for city in goal.ends}
        shapes: list[Shape] = []
        for route in glowing_routes(holdings, goals, self._board.content):
            shapes.append(Path(strokes_of(plan.lines[route.index]), Paint(stroke=_GLOW, width=9)))
            shapes.append(Rect(plan.squares[route.index].grown(3), Paint(_GLOW), 3))
        for city, station, centre in zip(
            self._board.content.cities, layout.input.stations, plan.cities, strict=True
        ):
            if city.name in ends:
                shapes.append(Circle(centre, station.radius + 6, Paint(_GLOW, theme.colours.ink)))
        lettered = player_colours([own.name for own in holdings], theme)
        chosen = [each._replace(colour=c) for each, c in zip(lettered, colours, strict=True)]
        lines, squares = claims(layout, holdings, chosen, theme)
        box = layout.tiling.box
        return inline_url(Page(box.width, box.height, [*shapes, *lines, *squares]))


def glowing_routes(holdings: Holdings, goals: Collection[Goal], content: Content) -> list[Route]:
    """List the squares by which these goals are joined or, with none, those that earn a bonus."""
    glowing = [] if goals else [r for way in winning_routes(holdings, content) for r in way.routes]
    for own in holdings:
        network = Network(sorted(own.routes, key=lambda route: route.index))
        journeys = [network.cheapest(goal.a, goal.b) for goal in own.goals if goal in goals]
        for journey in journeys if goals else [network.cheapest_loop()]:
            glowing += journey.routes if journey else ()
    return glowing
