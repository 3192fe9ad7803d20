"""Laying out a board: giving `maps.layout` a pack's cities, routes, names and panels."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import shapely

from generator.artwork.options import POSTER
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Theme
from generator.drawing.geometry import Box
from generator.drawing.scene import TextStyle
from generator.drawing.typesetting import extent, fitted
from generator.games.barrakesh.options import SHEETS
from generator.games.barrakesh.pack.keys import LABEL_SIDES
from generator.games.barrakesh.print import board_border, board_panels, landforms
from generator.games.barrakesh.print.board_map import BoardMap, panel_wishes, spread_map
from generator.games.barrakesh.print.city_marks import skylines
from generator.games.barrakesh.print.emblems import city_art, city_radius, plate_paint
from generator.games.barrakesh.rules.content import Content
from generator.games.barrakesh.rules.scenery import Feature
from generator.maps.layout.arrange import arrange
from generator.maps.layout.city_growth import grow_cities
from generator.maps.layout.measures import line_shapes, measured, occupied_boxes
from generator.maps.layout.panel_spots import Panels, PanelWish, expected_boxes, place_panels
from generator.maps.layout.plan import LayoutInput, Plan, Station
from generator.maps.layout.projection import Projection, rim
from generator.maps.layout.warp import Warp
from generator.press.tiling import Tiling

_PANEL_CLEARANCE = 2.2
# The search compares every landmark with its neighbours, so a longer list is sampled.
_MOST_LANDMARKS = 300


@dataclass(frozen=True)
class BoardLayout:
    """A board's size, its projection, and where everything on it goes."""

    tiling: Tiling
    projection: Projection
    input: LayoutInput
    plan: Plan
    terrain: tuple[Feature, ...]


def name_text(name: str, theme: Theme) -> tuple[str, TextStyle]:
    """Return a city's name as it is wrapped and set on its plate."""
    style = theme.text_style("bold", 10.5, plate_paint(theme)[1], 0.02)
    return fitted(name, style, 34 if len(name) < 32 else 44, 13.5)


def lay_out_board(
    content: Content, job: PrintJob, search: Callable[[LayoutInput], Plan] = arrange
) -> BoardLayout:
    """Work out the board's size, and where its terrain, cities, lines and panels go."""
    spread = spread_map(content, job.options[SHEETS])
    layout_input, panels = _layout_input(content, job, spread)
    # Panels take what space the map leaves. Only if it leaves none does it make way for them.
    wishes, plan = _wishes(content, job, spread), None
    if panels.clear:
        pinned = tuple(box for box, wish in zip(panels.boxes, wishes, strict=True) if wish.pinned)
        unhindered = replace(layout_input, panels=pinned)
        found = search(unhindered)
        panels = _place_panels(wishes, spread, layout_input, list(_taken(layout_input, found)))
        if panels.clear:
            layout_input = replace(layout_input, panels=panels.boxes)
            plan = measured(layout_input, found)
    plan = plan or search(layout_input)
    # Cities move a little while lines are placed, so the terrain is warped again to follow them.
    edge = rim(layout_input.area, [*spread.projection.cities, *plan.cities])
    nudge = Warp([*spread.projection.cities, *edge], [*plan.cities, *edge])
    projection = spread.projection.bent(nudge, plan.cities)
    # A pack's picture keeps the size that it was made for.
    wished = [
        0 if city_art(city.name, job.theme) else city.radius
        for city in skylines(content, job.theme)
    ]
    layout_input, plan = grow_cities(layout_input, plan, wished)
    return BoardLayout(spread.tiling, projection, layout_input, plan, spread.terrain)


def _layout_input(content: Content, job: PrintJob, spread: BoardMap) -> tuple[LayoutInput, Panels]:
    theme, projection = job.theme, spread.projection
    stations = tuple(
        Station(
            home,
            city_radius(city.name, theme),
            _name_size(city.name, theme),
            city.pin or city.spot is not None,
            LABEL_SIDES.index(city.label) if city.label else None,
        )
        for city, home in zip(content.cities, spread.projection.cities, strict=True)
    )
    links = tuple(
        replace(link, tab=max(board_border.signpost_length(city, job) for city in route.ends))
        if link.laps
        else link
        for route, link in zip(content.routes, spread.links, strict=True)
    )
    landmarks = list(_landmarks(spread))
    layout_input = LayoutInput(
        projection.area,
        stations,
        links,
        tuple(_bearings(spread)),
        landmarks=tuple(landmarks[:: 1 + len(landmarks) // _MOST_LANDMARKS]),
        most_crowding=content.map.crowding / 100,
    )
    if not job.options[POSTER]:
        tiling = spread.tiling
        layout_input = replace(layout_input, joins_x=tiling.joins_x, joins_y=tiling.joins_y)
    expected = expected_boxes(spread.projection.cities, links, projection.area)
    panels = _place_panels(_wishes(content, job, spread), spread, layout_input, expected)
    return replace(layout_input, panels=panels.boxes), panels


def _name_size(name: str, theme: Theme) -> tuple[float, float]:
    width, height = extent(*name_text(name, theme))
    return width + 3.6, height + 1.1


def _bearings(spread: BoardMap) -> Iterator[float]:
    """Give each route's direction on the plain map. Cities in one spot have only the board's."""
    plain = spread.projection.plain_cities
    for link in spread.links:
        places = spread.projection.cities if plain[link.a] == plain[link.b] else plain
        (ax, ay), (bx, by) = places[link.a], places[link.b]
        yield math.atan2(by - ay, bx + link.laps * spread.projection.area.width - ax)


def _wishes(content: Content, job: PrintJob, spread: BoardMap) -> list[PanelWish]:
    cartouche, key = panel_wishes(content, spread.projection)
    return [cartouche._replace(size=board_panels.cartouche_size(job)), key]


def _place_panels(
    wishes: list[PanelWish], spread: BoardMap, layout_input: LayoutInput, taken: list[Box]
) -> Panels:
    projection, joins = spread.projection, (layout_input.joins_x, layout_input.joins_y)
    coasts = [
        Box.around(point, 8, 8)
        for feature in spread.terrain
        if feature.kind == "land"
        for point in projection.follow(projection.chain(feature.points), 6)
    ]
    scenery = [*layout_input.landmarks, *coasts]
    return place_panels(wishes, projection.area, joins, taken, scenery)


def _taken(layout_input: LayoutInput, plan: Plan) -> Iterator[Box]:
    for item, box in occupied_boxes(layout_input, plan).items():
        if item.kind != "panel":
            yield box.grown(_PANEL_CLEARANCE)
    side = 2 * _PANEL_CLEARANCE + 1
    for x, y in shapely.get_coordinates(shapely.segmentize(line_shapes(plan), 2)).tolist():
        yield Box.around((x, y), side, side)


def _landmarks(spread: BoardMap) -> Iterator[Box]:
    """Find large volcanoes, basins and canyons, which squares and names should leave in view."""
    projection = spread.projection
    bends = sum(len(feature.points) for feature in spread.terrain if feature.kind == "canyon")
    stride = 2 + bends // _MOST_LANDMARKS
    for feature in spread.terrain:
        if feature.kind == "volcano":
            for centre, radius in landforms.spots(feature, projection):
                if 4 < radius < projection.area.height / 10:
                    yield Box.around(centre, radius * 1.2, radius * 1.2)
        elif feature.kind == "sea":
            basin = Box.holding(projection.carry(projection.chain(feature.points)))
            if basin.width < projection.area.width / 4:
                yield Box.around(basin.centre, basin.width * 0.55, basin.height * 0.45)
        elif feature.kind == "canyon":
            yield from (Box.around(projection.point(at), 2, 2) for at in feature.points[::stride])
