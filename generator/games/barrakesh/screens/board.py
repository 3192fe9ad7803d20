"""The board, laid out once for every view that shows it, even if the map has no routes yet."""

import math
import threading
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from generator.artwork.print_job import PrintJob
from generator.drawing.geometry import between
from generator.drawing.scene import Page
from generator.games.barrakesh.print.board import board_page
from generator.games.barrakesh.print.board_layout import BoardLayout, lay_out_board
from generator.games.barrakesh.rules.content import City, Content, Route, span_and_laps
from generator.games.barrakesh.rules.suits import ANY
from generator.maps.layout.arrange import arrange
from generator.maps.layout.plan import Plan

# Cached, since most edits leave the layout's input unchanged, and undo returns to an earlier one.
remembered_search = lru_cache(maxsize=16)(arrange)
# From the only city to each stand-in. It sets the scale at which the second city is placed.
_REGION_STEP, _PLANET_STEP = 3.0, 40.0
_EMPTY_SHEETS, _PICTURE_SHEETS = (2, 1), (2, 2)


class MapBoard:
    """The board of one version of a pack. Its parts are slow, so each is made when wanted."""

    def __init__(self, content: Content, job: PrintJob) -> None:
        self.content, self.job = content, job
        self._layout: BoardLayout | None = None
        self._page: Page | None = None
        self._making = threading.RLock()

    @property
    def layout(self) -> BoardLayout:
        # Whoever finds it ready must not wait for a page that another thread is drawing.
        if self._layout is None:
            with self._making:
                self._layout = self._layout or lay_out_board(
                    self.content, self.job, remembered_search
                )
        return self._layout

    @property
    def page(self) -> Page:
        with self._making:
            self._page = self._page or board_page(self.content, self.layout, self.job)
            return self._page


_latest: MapBoard | None = None


def board_of(content: Content, job: PrintJob) -> MapBoard:
    """Return the board of this reading of a pack: the same one to each view that asks."""
    global _latest
    if (
        _latest is None
        or _latest.content is not content
        or _latest.job.kept_layout != job.kept_layout
    ):
        _latest = MapBoard(content, job)
    return _latest


def padded(content: Content) -> Content:
    """Append dummy cities and a route, since the layout needs at least two and one."""
    if content.routes:
        return content
    cities = content.cities
    if not content.geographic and (picture := content.map.background) and picture.corners:
        # A picture keeps one size while its cities are being put on it.
        content = replace(content, map=content.map.model_copy(update={"sheets": _PICTURE_SHEETS}))
        for share in (0.1, 0.9)[len(cities) :]:
            cities += (City(f"·{share}", between(*picture.corners, share)),)
    elif len(cities) < 2:
        options = {"sheets": content.map.sheets or _EMPTY_SHEETS, "turn": content.map.turn or 0}
        content = replace(content, map=content.map.model_copy(update=options))
        first, second = cities[0].at if cities else (0, 0)
        step = _PLANET_STEP if content.map.wraps else _REGION_STEP
        first = max(step - 90, min(90 - step, first)) if content.geographic else first
        down = -1 if content.geographic else 1
        for way in (-1, 1):
            at = (first + way * step, second + way * step * 1.6**-down)
            spot = None if content.map.wraps else (0.5 + 0.4 * way, 0.5 + 0.4 * way * down)
            cities += (City("·" * (2 + way) + " ", at, spot=spot),)
    a, b = min(combinations(cities, 2), key=lambda pair: math.dist(pair[0].at, pair[1].at))
    span, laps = span_and_laps(a.at[1], b.at[1], None) if content.map.wraps else (0, 0)
    return replace(
        content, cities=cities, routes=(Route(0, a.name, b.name, 1, ANY, 1, span, laps),)
    )


def lay_out_without_routes(content: Content, job: PrintJob) -> BoardLayout:
    """Lay out the padded map, and take the padding out again."""
    layout, count = lay_out_board(padded(content), job, remembered_search), len(content.cities)
    plan = layout.plan
    return replace(
        layout,
        input=layout.input._replace(stations=layout.input.stations[:count], links=(), bearings=()),
        plan=Plan(plan.cities[:count], plan.names[:count], (), ()),
        skylines=layout.skylines[:count],
        earlier=None,
    )
