"""Giving `maps.layout` a pack's cities, routes, names and panels."""

import math
from collections.abc import Iterable, Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from generator.artwork.options import POSTER
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Theme
from generator.drawing.geometry import Box, Point
from generator.drawing.scene import TextStyle
from generator.drawing.typesetting import extent, fitted
from generator.games.barrakesh.pack.keys import LABEL_SIDES
from generator.games.barrakesh.print import board_border, board_panels, landforms
from generator.games.barrakesh.print.board_map import BoardMap, panel_wishes
from generator.games.barrakesh.print.city_sizes import CHIEF, grandeurs
from generator.games.barrakesh.print.emblems import city_radius, plate_paint
from generator.games.barrakesh.rules.content import Content
from generator.maps.layout.measures import line_shapes, occupied_boxes
from generator.maps.layout.panel_spots import Panels, PanelWish, pinned_box, place_panels
from generator.maps.layout.plan import LayoutInput, Link, Plan, Station
from generator.maps.layout.projection import Projection
from generator.maps.painted_water import water_in

_PANEL_CLEARANCE = 2.2
# The search compares every landmark with its neighbours, so a longer list is sampled.
_MOST_LANDMARKS = 300


def name_text(name: str, grandeur: int, theme: Theme) -> tuple[str, TextStyle]:
    """Return a city's name as it is wrapped and set on its plate."""
    scale = 1.35 if grandeur == CHIEF else 1
    style = theme.text_style("bold", 10.5 * scale, plate_paint(theme)[1], 0.02)
    return fitted(name, style, (34 if len(name) < 32 else 44) * scale, 13.5 * scale)


def layout_input(
    content: Content, job: PrintJob, spread: BoardMap, homes: Sequence[Point]
) -> LayoutInput:
    """Describe everything that is to be placed but the panels, with the cities at `homes`."""
    theme, projection = job.theme, spread.projection
    stations = tuple(
        Station(
            home,
            city_radius(city.name, theme),
            _name_size(city.name, grandeur, theme),
            bool(city.pin or city.spot or projection.picture),
            LABEL_SIDES.index(city.label) if city.label else None,
        )
        for city, home, grandeur in zip(
            content.cities, homes, grandeurs(content, spread.kept), strict=True
        )
    )
    links = tuple(
        link._replace(tab=max(board_border.signpost_length(city, job) for city in route.ends))
        if link.laps
        else link
        for route, link in zip(content.routes, spread.links, strict=True)
    )
    landmarks = list(_landmarks(spread))
    tiling, is_cut = spread.tiling, not job.options[POSTER]
    return LayoutInput(
        projection.area,
        stations,
        links,
        bearings(projection, links),
        tiling.joins_x if is_cut else (),
        tiling.joins_y if is_cut else (),
        landmarks=tuple(landmarks[:: 1 + len(landmarks) // _MOST_LANDMARKS]),
        most_crowding=content.map.crowding / 100,
        water=water_on(projection, job),
        board=tiling.box if projection.picture else None,
    )


def water_on(projection: Projection, job: PrintJob) -> BaseGeometry | None:
    """Outline the water of a picture that is the board, if that can be told."""
    if not (projection.picture and job.background):
        return None
    return water_in(job.background, projection.picture, projection.cities)


def _name_size(name: str, grandeur: int, theme: Theme) -> tuple[float, float]:
    width, height = extent(*name_text(name, grandeur, theme))
    return width + 3.6, height + 1.1


def bearings(projection: Projection, links: Sequence[Link]) -> tuple[float, ...]:
    """Give each route's direction on the plain map. Cities in one spot have only the board's."""
    plain, found = projection.plain_cities, []
    for link in links:
        places = projection.cities if plain[link.a] == plain[link.b] else plain
        (ax, ay), (bx, by) = places[link.a], places[link.b]
        found.append(math.atan2(by - ay, bx + link.laps * projection.area.width - ax))
    return tuple(found)


def wishes(content: Content, job: PrintJob, spread: BoardMap) -> list[PanelWish]:
    """Say how large the cartouche and the key are, and where they would like to be."""
    cartouche, key = panel_wishes(content, spread.projection)
    return [cartouche._replace(size=board_panels.cartouche_size(job)), key]


def panels_among(
    wishes: list[PanelWish], spread: BoardMap, layout_input: LayoutInput, taken: Iterable[Box]
) -> Panels:
    """Place the panels clear of what is `taken` and, if they can be, of the scenery."""
    projection, joins = spread.projection, (layout_input.joins_x, layout_input.joins_y)
    coasts = [
        Box.around(point, 8, 8)
        for feature in spread.terrain
        if feature.kind == "land"
        for point in projection.follow(projection.chain(feature.points), 6)
    ]
    scenery = [*layout_input.landmarks, *coasts]
    return place_panels(wishes, projection.area, joins, taken, scenery)


def mounted_panels(content: Content, job: PrintJob, spread: BoardMap) -> tuple[Box, ...]:
    """Give a picture's panels their places on its mount, but for any that the pack pins."""
    assert spread.mounting
    on_mount, area = iter(spread.mounting.panels), spread.projection.area
    return tuple(
        pinned_box(wish, area) if wish.pinned else next(on_mount)
        for wish in wishes(content, job, spread)
    )


def taken(layout_input: LayoutInput, plan: Plan) -> Iterator[Box]:
    """Cover all of a plan that a panel must keep off."""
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
