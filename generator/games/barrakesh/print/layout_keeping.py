"""Writing down a board's layout for an edition to keep."""

import shapely
from pydantic import JsonValue

from generator.artwork.options import POSTER
from generator.artwork.print_job import PrintJob
from generator.games.barrakesh.print.board_layout import BoardLayout, lay_out_board
from generator.games.barrakesh.print.emblems import city_radius
from generator.games.barrakesh.print.ground import Ground
from generator.games.barrakesh.print.kept_board import frame_keys
from generator.games.barrakesh.print.layout_file import (
    FORMAT,
    KeptCity,
    KeptFrame,
    KeptPanel,
    KeptPicture,
    KeptRoute,
    KeptWarp,
    LayoutFile,
)
from generator.games.barrakesh.print.picture_board import picture_corners
from generator.games.barrakesh.print.terrain_names import ground_digest, terrain_names
from generator.games.barrakesh.rules.content import Content, Route


def layout_to_keep(content: Content, job: PrintJob) -> JsonValue:
    """Lay out the board as the job would print it, and give that as JSON."""
    layout = lay_out_board(content, job)
    tiling, projection, spread = layout.tiling, layout.projection, layout.spread.projection
    names = terrain_names(Ground(layout.terrain, projection), layout, job)
    file = LayoutFile(
        format=FORMAT,
        keys=frame_keys(content),
        frame=KeptFrame(
            columns=tiling.columns,
            rows=tiling.rows,
            upright=tiling.upright,
            poster=job.options[POSTER],
            flat=projection.flat,
            west=projection.west,
            crowding=content.map.crowding,
            cramped=layout.is_cramped,
            picture=_picture(content, layout, job),
        ),
        cities={city.name: _city(content, n, layout, job) for n, city in enumerate(content.cities)},
        routes=tuple(_route(route, layout) for route in content.routes),
        cartouche=KeptPanel(pin=content.map.cartouche, box=layout.input.panels[0]),
        key=KeptPanel(pin=content.map.key, box=layout.input.panels[1]),
        terrain=ground_digest(layout),
        labels=names.labels,
        rose=names.rose,
        clearings=tuple(
            room.exterior.coords[:4] for room in shapely.get_parts(names.clearings.first)
        ),
        board_drawn_round=projection.drawn_round,
        slips_drawn_round=spread.drawn_round,
        warps=tuple(
            KeptWarp(spread=warp in spread.warps, starts=warp.starts, ends=warp.ends)
            for warp in projection.warps
        ),
    )
    return file.model_dump(mode="json", exclude_defaults=True)


def _picture(content: Content, layout: BoardLayout, job: PrintJob) -> KeptPicture | None:
    corners, box = picture_corners(content, job.background), layout.projection.picture
    if not (corners and box and (mounting := layout.spread.mounting)):
        return None
    area, mount, _, edges = mounting
    return KeptPicture(corners=corners, box=box, area=area, mount=mount, edges=edges)


def _city(content: Content, number: int, layout: BoardLayout, job: PrintJob) -> KeptCity:
    city, station = content.cities[number], layout.input.stations[number]
    return KeptCity(
        at=city.at,
        pin=city.pin,
        spot=city.spot,
        side=station.side,
        on_slips=layout.spread.projection.cities[number],
        centre=layout.plan.cities[number],
        least_radius=city_radius(city.name, job.theme),
        radius=station.radius,
        name=layout.plan.names[number],
        skyline=layout.skylines[number],
    )


def _route(route: Route, layout: BoardLayout) -> KeptRoute:
    link, plan = layout.input.links[route.index], layout.plan
    x, y = plan.squares[route.index].centre
    return KeptRoute(
        between=(route.a, route.b),
        cost=route.cost,
        suit=route.suit,
        along=route.along,
        bend=route.bend,
        laps=link.laps,
        signpost=link.tab,
        backwards=route.index in layout.drawn_backwards,
        square=(round(x, 2), round(y, 2)),
        side=link.size,
        shape=plan.shapes[route.index],
        line=plan.lines[route.index],
    )
