"""The board: terrain, railways, cities and names, put together and cut into sheets."""

import math
from collections.abc import Iterator
from dataclasses import replace

from generator.artwork.assembly_page import sheet_guide
from generator.artwork.component import PAPER, Component
from generator.artwork.frames import cornered
from generator.artwork.options import POSTER
from generator.artwork.own_art import medallion
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Theme
from generator.drawing.paths import rounded
from generator.drawing.scene import Group, Page, Paint, Path, Shape, Symbol, Use, tagged
from generator.drawing.typesetting import centred
from generator.games.barrakesh.options import SHEETS
from generator.games.barrakesh.print import board_border, board_panels
from generator.games.barrakesh.print.board_background import backdrop
from generator.games.barrakesh.print.board_input import name_text
from generator.games.barrakesh.print.board_layout import BoardLayout, lay_out_board
from generator.games.barrakesh.print.board_map import USUAL_SHEETS, Sheets, roomier
from generator.games.barrakesh.print.board_mount import mount
from generator.games.barrakesh.print.board_report import board_facts, board_warnings
from generator.games.barrakesh.print.city_marks import city_mark
from generator.games.barrakesh.print.emblems import (
    city_art,
    plate_paint,
    suit_colour,
)
from generator.games.barrakesh.print.ferries import open_water, route_lines
from generator.games.barrakesh.print.graticule import Graticule
from generator.games.barrakesh.print.ground import strokes_round
from generator.games.barrakesh.print.picture_ground import picture_ground
from generator.games.barrakesh.print.squares import couplings, route_square
from generator.games.barrakesh.print.terrain import terrain
from generator.games.barrakesh.print.terrain_names import terrain_names
from generator.games.barrakesh.rules.content import Content
from generator.games.barrakesh.rules.scenery import USUAL_CROWDING
from generator.press.tiling import parts_on, poster, tiled
from generator.source.wordings import Worded, joined
from generator.wording.phrasebook import Phrasebook


def board(content: Content, job: PrintJob) -> Component:
    """Lay out the map, and cut it into sheets or put it on a poster."""
    layout, say, title = lay_out_board(content, job), job.say, job.say("board.title")
    whole, footer_label = board_page(content, layout, job), job.footer_label(title)
    guide, areas = None, [layout.tiling.box]
    if job.options[POSTER]:
        pages = [poster(whole, footer_label)]
        instructions = say("board.poster")
    else:
        pages = tiled(whole, layout.tiling, job.paper, footer_label)
        areas = [part.box for part in parts_on(job.paper, layout.tiling)[1]]
        instructions = _joining(len(pages), say)
        if content.map.crowding > USUAL_CROWDING and not job.options[SHEETS]:
            instructions = joined(instructions, _more_room(roomier(content, layout.tiling), say))
        if len(pages) > USUAL_SHEETS:
            guide = sheet_guide(whole, parts_on(job.paper, layout.tiling)[1], instructions, job)
    spots = [box.centre for box in layout.plan.squares]
    return Component(
        title,
        pages,
        PAPER,
        instructions,
        assembled=whole,
        guide=guide,
        spots=spots,
        sheet_areas=areas,
        landmarks=[
            *zip((f"{r.a} - {r.b}" for r in content.routes), layout.plan.squares, strict=True),
            *zip((city.name for city in content.cities), layout.plan.names, strict=True),
        ],
        problems=board_warnings(content, layout, job.options[SHEETS]),
        facts=board_facts(content, layout),
    )


def groundwork(content: Content, job: PrintJob) -> None:
    """Take the slow steps of `board`, in its order: find a place for everything."""
    layout = lay_out_board(content, job)
    terrain_names(layout.ground, layout, job)


def _joining(sheets: int, say: Phrasebook) -> str:
    return say({1: "board.one-sheet", 2: "board.two-sheets"}.get(sheets, "board.many-sheets"))


def _more_room(sheets: Sheets | None, say: Phrasebook) -> str:
    """Say how to get a larger board than the crowded one that a pack has settled for."""
    if not sheets:
        return ""
    size, number = f"{sheets[0]}x{sheets[1]}", say.in_words(math.prod(sheets))
    return Worded(
        " " + say("board.more-room", number=number, option=f"--sheets {size}"),
        " " + say("board.more-room", number=number, option=f"Sheets {size}"),
    )


def board_page(content: Content, layout: BoardLayout, job: PrintJob) -> Page:
    """Draw the whole board on one page."""
    theme = job.theme
    lines = route_lines(enumerate(content.routes), layout, open_water(content, layout), theme)
    squares: list[Shape] = []
    for route, box in zip(content.routes, layout.plan.squares, strict=True):
        squares += route_square(box, route, theme)
    return board_with_routes(content, layout, job, lines, squares)


def board_with_routes(
    content: Content, layout: BoardLayout, job: PrintJob, lines: list[Shape], squares: list[Shape]
) -> Page:
    """Draw the board round `lines` and `squares`, which differ in a picture of a game."""
    theme = job.theme
    projection, plan, box = layout.projection, layout.plan, layout.tiling.box
    ground = layout.ground
    if not job.background:
        ground.require_land()
    graticule = Graticule(projection, any(not feature.ragged for feature in content.terrain))
    picture = [] if theme.low_ink else backdrop(content, job.background, projection)
    mounting = layout.spread.mounting
    names = terrain_names(ground, layout, job)
    # The graticule stops short of each name.
    on_land = theme.for_ground(theme.colours.land)
    grid = Group(graticule.lines(on_land), clip=[rounded(box), *strokes_round(names.clearings.now)])
    if mounting:
        scenery = picture_ground(picture, layout, job)
        content = replace(content, terrain=layout.terrain)
    else:
        scenery = [*terrain(ground, on_land, picture, names.clearings, content.map.is_mars), grid]
    shapes: list[Shape] = [
        Use(Symbol([Group(scenery, clip=[rounded(projection.area)])], box)),
        Path(strokes_round(ground.land), Paint(), tagged("land")),
        *names.shapes,
        *(mount(mounting.mount, layout.input.panels, theme) if mounting and mounting.mount else ()),
        *board_panels.cartouche(layout.input.panels[0], content, job),
        *board_panels.key(layout.input.panels[1], content, projection.turn, job),
        *lines,
        *board_border.border(
            graticule, layout.input, list(_signposts(content, layout, theme)), job
        ),
        *couplings(plan, layout.input.links, theme),
        *squares,
    ]
    return Page(
        box.width, box.height, [*shapes, *stations(content, layout, theme)], job.say("board.title")
    )


def _signposts(
    content: Content, layout: BoardLayout, theme: Theme
) -> Iterator[board_border.Signpost]:
    """Label both sides where a route leaves the map. A pair shares its signposts."""
    for links, y in layout.plan.edge_crossings:
        route, suits = content.routes[links[0]], {content.routes[link].suit for link in links}
        colour = suit_colour(route.suit, theme) if len(suits) == 1 else theme.colours.ink
        leaving, returning = layout.plan.lines[links[0]]
        yield board_border.Signpost((leaving[-1][3][0], y), route.b, colour)
        yield board_border.Signpost((returning[0][0][0], y), route.a, colour)


def stations(content: Content, layout: BoardLayout, theme: Theme) -> list[Shape]:
    """Draw every city and its name."""
    shapes: list[Shape] = []
    plan = layout.plan
    for city, skyline, station, centre, plate in zip(
        content.cities, layout.skylines, layout.input.stations, plan.cities, plan.names, strict=True
    ):
        words, style = name_text(city.name, skyline.grandeur, theme)
        x, y = plate.centre
        radius, tags = station.radius, tagged("city", city=city.name)
        if art := city_art(city.name, theme):
            shapes += medallion(art, centre, radius, theme.colours.ink, theme, tags)
        else:
            shapes += city_mark(skyline, centre, radius, theme, tags)
        shapes += [
            Path([cornered(plate, 0.9, theme)], plate_paint(theme)[0]),
            centred(words, (x, y - 0.1), style, tags=tagged("city-name", city=city.name)),
        ]
    return shapes
