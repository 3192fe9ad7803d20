"""Choosing a board's size, and having its map laid out."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.artwork.options import POSTER
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Theme
from generator.drawing.geometry import Box
from generator.drawing.scene import TextStyle
from generator.drawing.typesetting import extent, fitted
from generator.games.barrakesh.options import SHEETS
from generator.games.barrakesh.pack.keys import LABEL_SIDES
from generator.games.barrakesh.print import frame, landforms, panels
from generator.games.barrakesh.print.projecting import project
from generator.games.barrakesh.print.squares import square_side
from generator.games.barrakesh.rules.content import Content
from generator.layout.arrange import arrange, rough_plan
from generator.layout.plan import LayoutInput, Link, Plan, Station
from generator.layout.projection import Projection, extent_of
from generator.layout.spaces import emptiest_spot
from generator.press.tiling import PANEL, Tiling
from generator.source import limits
from generator.source.problems import NOWHERE

CITY_RADIUS = 3.3
_REGION_MARGIN = 22.0
# The share of a map that squares, cities, names and panels can take and still be laid out.
_FULLEST = 0.47
_PLANET_SHAPE = 1.6
_MOST_SIZES_TRIED = 4
# On a board that nudges a city by more than this share of its width, the map is hard to know.
_FARTHEST_NUDGE = 0.075
# But cities that nearly coincide must part by about this many millimetres on any board.
_FAIR_NUDGE = 45.0


@dataclass(frozen=True)
class BoardLayout:
    """A board's size, its projection, and where everything on it goes."""

    tiling: Tiling
    projection: Projection
    input: LayoutInput
    plan: Plan

    @property
    def nudge(self) -> float:
        pairs = zip(self.input.stations, self.plan.cities, strict=True)
        return max(math.dist(station.home, at) for station, at in pairs)


def name_text(name: str, theme: Theme) -> tuple[str, TextStyle]:
    """Return a city's name as it is wrapped and set on its plate."""
    style = theme.text_style("bold", 10.5, theme.panel_paint(theme.colours.ink)[1], 0.02)
    return fitted(name, style, 34 if len(name) < 32 else 44, 13.5)


def lay_out_board(content: Content, job: PrintJob) -> BoardLayout:
    """Lay out the map on the first size of board where it is clean, or else the least crowded."""
    tried: list[BoardLayout] = []
    for tiling in _sizes(content, job):
        projection, layout_input = _layout_input(content, job, tiling)
        found = BoardLayout(tiling, projection, layout_input, arrange(layout_input))
        in_place = found.nudge <= max(_FAIR_NUDGE, _FARTHEST_NUDGE * max(layout_input.area[2:]))
        if not found.plan.collisions and (in_place or tried):
            return found
        tried.append(found)
    return min(tried, key=lambda found: len(found.plan.collisions))


def rough_layout(content: Content, job: PrintJob, earlier: BoardLayout | None) -> BoardLayout:
    """Make a rough layout at once, on the same size of board as an `earlier` one."""
    tiling = earlier.tiling if earlier else _sizes(content, job)[0]
    projection, layout_input = _layout_input(content, job, tiling)
    return BoardLayout(tiling, projection, layout_input, rough_plan(layout_input))


def _name_size(name: str, theme: Theme) -> tuple[float, float]:
    width, height = extent(*name_text(name, theme))
    return width + 3.6, height + 1.1


def _sizes(content: Content, job: PrintJob) -> list[Tiling]:
    shape = _PLANET_SHAPE
    if not content.map.wraps:
        window, squeeze = extent_of([city.at for city in content.cities], content.geographic)
        shape = min(3, max(1 / 3, window.width * squeeze / window.height))

    def misfit(tiling: Tiling) -> float:
        return abs(math.log(tiling.box.width / tiling.box.height / shape))

    if sheets := job.options[SHEETS]:
        _check_limit(math.prod(sheets), "ask for fewer with --sheets")
        return [min((Tiling(*sheets, upright) for upright in (True, False)), key=misfit)]
    taken = _area_taken(content, job.theme)
    _check_limit(taken / _FULLEST / math.prod(PANEL), "use fewer routes")
    sizes: list[Tiling] = []
    for tiling in sorted(_tilings(), key=lambda tiling: (tiling.count, misfit(tiling))):
        area = tiling.box.grown(-frame.BORDER)
        roomy = area.width * area.height * _FULLEST >= taken
        larger = tiling.count >= (sizes[-1].count * 1.3 if sizes else 2)
        if roomy and larger and misfit(tiling) < (0.36 if content.map.wraps else 0.46):
            sizes.append(tiling)
    # A large map is slow to lay out, so it gets fewer tries, a size apart.
    tries = sizes[:_MOST_SIZES_TRIED] if len(content.routes) <= 250 else sizes[1:2] or sizes
    return tries or [min((t for t in _tilings() if t.count >= 96), key=misfit)]


def _tilings() -> Iterator[Tiling]:
    for columns in range(1, limits.BOARD_SHEETS + 1):
        for rows in range(1, limits.BOARD_SHEETS // columns + 1):
            yield from (Tiling(columns, rows, upright) for upright in (True, False))


def _check_limit(sheets: float, remedy: str) -> None:
    if sheets > limits.BOARD_SHEETS:
        raise limits.refusal(NOWHERE, "sheets", limits.BOARD_SHEETS, "sheets a board", remedy)


def _area_taken(content: Content, theme: Theme) -> float:
    squares = sum(square_side(route, content.rules) ** 2 for route in content.routes)
    names = sum(math.prod(_name_size(city.name, theme)) for city in content.cities)
    cities = len(content.cities) * (2 * CITY_RADIUS) ** 2
    return squares + names + cities + math.prod(panels.CARTOUCHE) + math.prod(panels.KEY)


def _layout_input(
    content: Content, job: PrintJob, tiling: Tiling
) -> tuple[Projection, LayoutInput]:
    theme, area = job.theme, tiling.box.grown(-frame.BORDER)
    projection = project(content, area, _REGION_MARGIN)
    stations = tuple(
        Station(
            projection.point(city.at),
            CITY_RADIUS,
            _name_size(city.name, theme),
            city.pin,
            LABEL_SIDES.index(city.label) if city.label else None,
        )
        for city in content.cities
    )
    numbers = {city.name: number for number, city in enumerate(content.cities)}
    links = []
    for route in content.routes:
        a, b = numbers[route.a], numbers[route.b]
        drawn = (stations[b].home[0] - stations[a].home[0]) / area.width
        laps = round(route.span / 360 - drawn) if content.map.wraps else 0
        tab = max(frame.signpost_length(city, theme) for city in route.ends) if laps else 0
        side = square_side(route, content.rules)
        links.append(Link(a, b, side, laps, tab, route.along, route.bend))
    layout_input = LayoutInput(
        area, stations, tuple(links), landmarks=tuple(_landmarks(content, projection))
    )
    if not job.options[POSTER]:
        layout_input = replace(layout_input, joins_x=tiling.joins_x, joins_y=tiling.joins_y)
    return projection, _with_panels(layout_input, content, projection, tiling)


def _with_panels(
    layout_input: LayoutInput, content: Content, projection: Projection, tiling: Tiling
) -> LayoutInput:
    """Place the cartouche on a sheet at the left, and the key wherever there is room."""
    area = layout_input.area
    wishes = (
        (panels.CARTOUCHE, content.map.cartouche, tiling.panel[0], (area.x, area.y)),
        (panels.KEY, content.map.key, tiling.box.width, (area.right, area.bottom)),
    )
    for size, pin, reach, corner in wishes:
        if pin:
            room = area.grown(-size[0] / 2 - 1, -size[1] / 2 - 1)
            x, y = projection.point(pin)
            centre = min(max(x, room.x), room.right), min(max(y, room.y), room.bottom)
            box = Box.around(centre, *size)
        else:
            box = emptiest_spot(layout_input, size, tiling.box._replace(width=reach), corner)
        layout_input = replace(layout_input, panels=(*layout_input.panels, box))
    return layout_input


def _landmarks(content: Content, projection: Projection) -> Iterator[Box]:
    """Find large volcanoes, basins and canyons, which squares and names should leave in view."""
    for feature in content.terrain:
        if feature.kind == "volcano":
            for centre, radius in landforms.spots(feature, projection):
                if 4 < radius < projection.area.height / 10:
                    yield Box.around(centre, radius * 1.2, radius * 1.2)
        elif feature.kind == "sea":
            basin = Box.holding(projection.chain(feature.points))
            if basin.width < projection.area.width / 4:
                yield Box.around(basin.centre, basin.width * 0.55, basin.height * 0.45)
        elif feature.kind == "canyon":
            yield from (Box.around(projection.point(at), 2, 2) for at in feature.points[::2])
