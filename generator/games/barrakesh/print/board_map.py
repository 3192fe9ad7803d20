"""Choosing a board's size and spreading a pack's map over it. Slips need no more of the layout."""

from __future__ import annotations

import math
import statistics
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TYPE_CHECKING, NamedTuple

from generator.artwork.print_job import PrintJob
from generator.drawing.geometry import Box, Point
from generator.games.barrakesh.options import SHEETS
from generator.games.barrakesh.print import board_panels
from generator.games.barrakesh.print.picture_board import PictureBoard, picture_corners
from generator.games.barrakesh.print.squares import square_side
from generator.games.barrakesh.print.terrain_detail import printable_terrain
from generator.games.barrakesh.rules.content import Content
from generator.games.barrakesh.rules.scenery import LABEL, Feature
from generator.maps.layout.plan import Link, TrueMap
from generator.maps.layout.projection import Projection, planet, quiet_meridian, region, rim
from generator.press.tiling import PANEL, Tiling
from generator.source import limits
from generator.source.problems import NOWHERE, Problem
from generator.source.wordings import Worded, joined

if TYPE_CHECKING:
    from generator.games.barrakesh.print.kept_board import KeptBoard
    from generator.maps.layout.mounting import Mounting
    from generator.maps.layout.panel_spots import PanelWish

# A planet is not spread if it is even already: no two cities are nearer than _EVEN_SHARE of the
# median route, that route is at least _EVEN_LENGTH millimetres, and the pack moves no city by more
# than _EVEN_SHIFT of it.
_EVEN_SHARE, _EVEN_LENGTH, _EVEN_SHIFT = 0.45, 50.0, 0.25
# A coast is left to run off the board if it reaches further from the cities than this many times
# their extent: for land that has cities, and for other land.
_FARTHEST_HOME, _FARTHEST_NEIGHBOUR = 1.0, 0.5
_PANEL_STRIP = board_panels.CARTOUCHE[1] + 6

Sheets = tuple[int, int]

BORDER = 7.0
USUAL_SHEETS = 2
_SQUARES_A_SHEET = 12
# To give its cities room, a picture may take this many times its fair number of sheets.
_MOST_FOR_A_PICTURE = 2.5
# No board holds more squares than this share of it.
_FULLEST = 0.36
# A planet's ideal width over height, the ratio by which a board may differ from that, and the share
# of it that squares should cover.
_PLANET_SHAPE, _PLANET_LEEWAY, _PLANET_COVER = 1.6, 1.45, 0.13


class BoardMap(NamedTuple):
    """A board's size, and where the spread puts its land and its cities."""

    tiling: Tiling
    projection: Projection
    links: tuple[Link, ...]
    terrain: tuple[Feature, ...]
    """The pack's, with no more detail than this board can show."""
    kept: KeptBoard | None = None
    why_afresh: str | None = None
    """Why the edition's layout is not kept, though there is one."""
    mounting: Mounting | None = None
    """Where the panels are, if the pack's picture is the board."""


def spread_map(content: Content, job: PrintJob) -> BoardMap:
    """Spread the map over its edition's board if that will do, or else over a new one."""
    if job.kept_layout is None:
        return _spread_afresh(content, job)
    # Their models are slow to make, and most packs have no edition.
    from generator.games.barrakesh.print.kept_board import KeptBoard
    from generator.games.barrakesh.print.layout_file import read_layout

    kept = KeptBoard(read_layout(job), content, job, BORDER)
    if reason := kept.why_not():
        return _spread_afresh(content, job)._replace(why_afresh=reason)
    links, terrain = _true_map(content, kept.plain).links, _terrain(content, kept.spread)
    return BoardMap(kept.tiling, kept.spread, links, terrain, kept, mounting=kept.mounting)


def _terrain(content: Content, projection: Projection) -> tuple[Feature, ...]:
    """Give the terrain that the board shows. A picture has its own, so only names go over it."""
    if projection.picture:
        return tuple(feature for feature in content.terrain if feature.kind == LABEL)
    return printable_terrain(content.terrain, projection)


def picture_board(content: Content, job: PrintJob) -> PictureBoard:
    """Put the cities on the picture, for a map that has `picture_corners`."""
    return PictureBoard(content, job, _true_map(content, region((), False)).links, BORDER)


def picture_tilings(content: Content, job: PrintJob) -> list[Tiling]:
    """List the boards that a picture may have."""
    most = round(_MOST_FOR_A_PICTURE * sheets_allowed(content))
    return _tilings_for(content, job.options[SHEETS] or content.map.sheets, most)


def picture_maps(content: Content, job: PrintJob) -> Iterator[BoardMap]:
    """Put the picture on ever more sheets, from the fewest that may do."""
    board = picture_board(content, job)
    for sheets in board.worth_trying(picture_tilings(content, job), sheets_allowed(content)):
        tiling, projection, mounting = board.on(sheets)
        links, terrain = _true_map(content, projection).links, _terrain(content, projection)
        yield BoardMap(tiling, projection, links, terrain, mounting=mounting)


def _spread_afresh(content: Content, job: PrintJob) -> BoardMap:
    """Choose the board, unless the job or the pack does, and spread the map over it."""
    if picture_corners(content, job.background):
        return next(picture_maps(content, job))
    tilings = _tilings_for(content, job.options[SHEETS] or content.map.sheets)
    # Where every city is held, the map has no shape of its own by which to turn the sheets.
    if all(city.spot for city in content.cities) and content.map.sheets:
        tilings = tilings[:1]
    return _planet(content, tilings[0]) if content.map.wraps else _region(content, tilings)


def afresh_warnings(spread: BoardMap) -> list[Problem]:
    """Warn that the board is not its edition's, unless that was asked for."""
    if not spread.why_afresh:
        return []
    message = joined(
        "the board is laid out afresh, and all of it must be printed again: ", spread.why_afresh
    )
    return [NOWHERE.warning("board.afresh", message)]


def panel_wishes(content: Content, projection: Projection) -> list[PanelWish]:
    """Say where the cartouche and then the key would like to be."""
    from generator.maps.layout.panel_spots import PanelWish

    area = projection.area
    # A planet has its name on its western half.
    half = (
        max(area.centre[0], area.x + 2 * board_panels.CARTOUCHE[0])
        if projection.wraps
        else math.inf
    )
    wishes = (
        (PanelWish(board_panels.CARTOUCHE, area.corners[0], left_of=half), content.map.cartouche),
        (PanelWish(board_panels.KEY, area.corners[2]), content.map.key),
    )
    return [
        wish._replace(near=projection.point(pin), pinned=True) if pin else wish
        for wish, pin in wishes
    ]


def _true_map(content: Content, plain: Projection) -> TrueMap:
    places = tuple(plain.plain(city.at) for city in content.cities)
    numbers = {city.name: number for number, city in enumerate(content.cities)}
    links = []
    for route in content.routes:
        a, b, laps = numbers[route.a], numbers[route.b], 0
        if plain.wraps:
            laps = round(route.span / 360 - (places[b][0] - places[a][0]) / plain.area.width)
        side = square_side(route, content.rules)
        links.append(Link(a, b, side, laps, along=route.along, bend=route.bend))
    pinned = tuple(city.pin for city in content.cities)
    spots = tuple(city.spot for city in content.cities)
    return TrueMap(places, tuple(links), pinned, spots, faithfulness=1 - content.map.spread)


def _planet(content: Content, tiling: Tiling) -> BoardMap:
    edge = content.map.edge
    if edge is None:
        lons = {city.name: city.at[1] for city in content.cities}
        edge = quiet_meridian([*lons.values()], [(lons[r.a], r.span) for r in content.routes])
    plain = planet(_map_area(tiling), edge).with_cities([city.at for city in content.cities])
    true_map = _true_map(content, plain)
    terrain = printable_terrain(content.terrain, plain)
    if _is_even(true_map, plain.area):
        return BoardMap(tiling, _with_spots(plain, true_map), true_map.links, terrain)
    # Imported late, as numpy would add a quarter to the time of an even planet's slips.
    from generator.maps.layout.framing import frame_planet

    framing = frame_planet(true_map, plain.area)
    return BoardMap(tiling, plain.bent(framing.warp, framing.cities), true_map.links, terrain)


def _is_even(true_map: TrueMap, area: Box) -> bool:
    places = true_map.places
    usual = statistics.median(
        math.dist(places[link.a], (places[link.b][0] + link.laps * area.width, places[link.b][1]))
        for link in true_map.links
    )
    nearest = min(math.dist(*pair) for pair in combinations(places, 2))
    shift = max(map(math.dist, places, _held(true_map, area)))
    return usual >= _EVEN_LENGTH and nearest >= usual * _EVEN_SHARE and shift <= usual * _EVEN_SHIFT


def _held(true_map: TrueMap, area: Box) -> tuple[Point, ...]:
    """Give each city's spot on the board, or else its true place."""
    return tuple(
        (area.x + spot[0] * area.width, area.y + spot[1] * area.height) if spot else place
        for place, spot in zip(true_map.places, true_map.spots, strict=True)
    )


def _with_spots(plain: Projection, true_map: TrueMap) -> Projection:
    """Bend an even planet just enough for its spots, so that one drag leaves the rest alone."""
    if not any(true_map.spots):
        return plain
    from generator.maps.layout.warp import Warp

    held = _held(true_map, plain.area)
    edge = rim(plain.area, [*true_map.places, *held])
    return plain.bent(Warp([*true_map.places, *edge], [*held, *edge]), held)


def _region(content: Content, tilings: Sequence[Tiling]) -> BoardMap:
    from generator.maps.layout.framing import BoardChoice, RegionSpread
    from generator.maps.layout.panel_spots import expected_boxes, place_panels

    places = [city.at for city in content.cities]
    unsized = region(places, content.geographic)
    true_map = _true_map(content, unsized)
    spread = RegionSpread(true_map._replace(shore=_shore(content, unsized, true_map.places)))
    choices = [BoardChoice(_map_area(tiling), tiling.count) for tiling in tilings]
    # If the map leaves no empty space for the panels, it is fitted below a strip for them.
    for strip in (0, _PANEL_STRIP):
        choice, turn = spread.best_board(choices, content.map.turn, strip)
        tiling = tilings[choice]
        area, joins = _map_area(tiling), (tiling.joins_x, tiling.joins_y)
        framing = spread.fitted(area, turn, strip)
        plain = unsized._replace(area=area, flat=unsized.flat.then(framing.plain))
        projection = plain.with_cities(places).bent(framing.warp, framing.cities)
        taken = expected_boxes(framing.cities, true_map.links, area)
        if place_panels(panel_wishes(content, projection), area, joins, taken).clear:
            break
    return BoardMap(
        tiling, projection, true_map.links, printable_terrain(content.terrain, projection)
    )


def _shore(content: Content, plain: Projection, cities: Sequence[Point]) -> tuple[Point, ...]:
    """List the points of every coast that the frame should take in."""
    extent, shore = Box.holding(cities), []
    for feature in content.terrain:
        if feature.kind == "land" and feature.framed:
            outline = plain.chain(feature.points)
            land = Box.holding(outline)
            reach = _FARTHEST_HOME if any(map(land.holds, cities)) else _FARTHEST_NEIGHBOUR
            if all(map(extent.grown(reach * max(extent[2:])).holds, land.corners)):
                shore += outline
    return tuple(shore)


def _map_area(tiling: Tiling) -> Box:
    """Return the part of a board within its border."""
    return tiling.box.grown(-BORDER)


def sheets_allowed(content: Content) -> int:
    """Count the sheets that a map may fairly take: one for every twelve squares, and one more."""
    return math.ceil(len(content.routes) / _SQUARES_A_SHEET) + 1


def _tilings_for(content: Content, sheets: Sheets | None, most: int = 0) -> list[Tiling]:
    """List the boards to choose from. A planet's shape is known, so its best comes first."""
    covered = sum(square_side(route, content.rules) ** 2 for route in content.routes)
    if sheets:
        _check_limit(
            math.prod(sheets), Worded("ask for fewer with --sheets", "ask for fewer under Sheets")
        )
        sizes = [sheets]
    else:
        _check_limit(covered / _FULLEST / math.prod(PANEL), "use fewer routes")
        most = min(most or sheets_allowed(content), limits.BOARD_SHEETS)
        sizes = [
            (columns, rows)
            for columns in range(1, most + 1)
            for rows in range(1, most // columns + 1)
            if columns * rows >= USUAL_SHEETS
        ]

    def as_planet(tiling: Tiling) -> tuple[float, ...]:
        area = _map_area(tiling)
        misfit = abs(math.log(area.width / area.height / _PLANET_SHAPE))
        shortfall = max(0, covered / _PLANET_COVER / math.prod(PANEL) - tiling.count)
        return max(misfit, math.log(_PLANET_LEEWAY)), shortfall, tiling.count, misfit

    tilings = [Tiling(*size, upright) for size in sizes for upright in (True, False)]
    return sorted(tilings, key=as_planet) if content.map.wraps else tilings


def roomier(content: Content, tiling: Tiling) -> Sheets | None:
    """Suggest a larger board, if there can be one."""
    if content.map.wraps and (usual := _tilings_for(content, None)[0]).count > tiling.count:
        return usual.columns, usual.rows
    columns, rows = tiling.columns, tiling.rows
    larger = (columns + 1, rows) if columns <= rows else (columns, rows + 1)
    return larger if math.prod(larger) <= limits.BOARD_SHEETS else None


def _check_limit(sheets: float, remedy: str) -> None:
    if sheets > limits.BOARD_SHEETS:
        raise limits.refusal(NOWHERE, "sheets", limits.BOARD_SHEETS, "sheets a board", remedy)
