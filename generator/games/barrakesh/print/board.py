"""The board: terrain, railways, cities and lettering, put together and cut into sheets."""

from generator.artwork.component import PAPER, Component
from generator.artwork.options import POSTER
from generator.artwork.print_job import PrintJob
from generator.artwork.sheet_guide import sheet_guide
from generator.artwork.theme import Theme
from generator.drawing.paths import rounded
from generator.drawing.scene import Group, Page, Path, Shape, Stroke, Symbol, Use, tagged
from generator.drawing.typesetting import centred
from generator.games.barrakesh.options import SHEETS
from generator.games.barrakesh.print import frame, landforms, panels
from generator.games.barrakesh.print.board_layout import (
    CITY_RADIUS,
    BoardLayout,
    lay_out_board,
    name_text,
)
from generator.games.barrakesh.print.collisions import collisions
from generator.games.barrakesh.print.emblems import station, suit_colour
from generator.games.barrakesh.print.lettering import lettering
from generator.games.barrakesh.print.squares import route_square, track
from generator.games.barrakesh.print.terrain import terrain
from generator.games.barrakesh.rules.content import Content
from generator.layout.plan import Cubic, Plan
from generator.press.tiling import parts_on, poster, tiled
from generator.source.problems import NOWHERE

_USUAL_SHEETS = 2


def board(content: Content, job: PrintJob) -> Component:
    """Lay out the map, and cut it into sheets or put it on a poster."""
    layout = lay_out_board(content, job)
    whole, footer_label = board_page(content, layout, job), job.footer_label("Board")
    guide = None
    if job.options[POSTER]:
        pages = [poster(whole, footer_label)]
        instructions = "The board is one large page, for a print shop or a wide printer."
    else:
        pages = tiled(whole, layout.tiling, job.paper, footer_label)
        instructions = _joining(len(pages))
        if len(pages) > _USUAL_SHEETS:
            guide = sheet_guide(whole, parts_on(job.paper, layout.tiling)[1], instructions, job)
    problems = collisions(content, layout)
    tiling = layout.tiling
    if tiling.count > _USUAL_SHEETS and not job.options[SHEETS]:
        message = (
            f"the map needs more room than two sheets give, so it takes {tiling.count} "
            f"({tiling.columns} across and {tiling.rows} down); --sheets chooses another size"
        )
        problems.insert(0, NOWHERE.warning("board.sheets", message))
    facts = {
        "width_mm": whole.width,
        "height_mm": whole.height,
        "collisions": len(layout.plan.collisions),
    }
    spots = [box.centre for box in layout.plan.squares]
    return Component(
        "Board",
        pages,
        PAPER,
        instructions,
        assembled=whole,
        guide=guide,
        spots=spots,
        problems=problems,
        facts=facts,
    )


def _joining(sheets: int) -> str:
    if sheets == 1:
        return "The board is a single sheet. Trim the white margin if you like."
    if sheets == 2:
        return (
            "Cut the first sheet along its dashed line. Put glue on the grey flap of the second, "
            "and lay the cut edge over it so that the red diamonds in the border are whole. "
            "Tape the back of the join, and trim the white margin if you like."
        )
    return (
        "Cut each sheet along its dashed lines. Start at the bottom right, and glue each cut edge "
        "over the grey flap that names its sheet. A footer gives the sheet's row as a letter and "
        "its column as a number. Tape the backs of the joins."
    )


def board_page(content: Content, layout: BoardLayout, job: PrintJob) -> Page:
    """Draw the whole board on one page."""
    theme = job.theme
    lines: list[Shape] = []
    squares: list[Shape] = []
    for route, line, box in zip(
        content.routes, layout.plan.lines, layout.plan.squares, strict=True
    ):
        data = {"route": route.name, "index": route.index}
        lines += track(strokes_of(line), route.suit, theme, tagged("route", **data))
        squares += route_square(box, route, theme)
    return board_with_routes(content, layout, job, lines, squares)


def board_with_routes(
    content: Content, layout: BoardLayout, job: PrintJob, lines: list[Shape], squares: list[Shape]
) -> Page:
    """Draw the board round `lines` and `squares`, which differ in a picture of a game."""
    theme = job.theme
    projection, plan, box = layout.projection, layout.plan, layout.tiling.box
    ground = [
        *terrain(
            content.terrain,
            projection,
            theme,
            landforms.backdrop(content, job.background, projection),
        ),
        *frame.graticule(projection, theme),
    ]
    signposts = [
        frame.Signpost(at, city, suit_colour(route.suit, theme))
        for route, line in zip(content.routes, plan.lines, strict=True)
        if len(line) == 2
        for at, city in ((line[0][3], route.b), (line[1][0], route.a))
    ]
    shapes: list[Shape] = [
        Use(Symbol([Group(ground, clip=[rounded(projection.area)])], box)),
        *lettering(content, layout, theme),
        *panels.cartouche(layout.input.panels[0], content, theme),
        *panels.key(layout.input.panels[1], content, theme),
        *lines,
        *frame.frame(projection, layout.input, signposts, theme),
        *squares,
    ]
    return Page(box.width, box.height, [*shapes, *stations(content, plan, theme)], "Board")


def stations(content: Content, plan: Plan, theme: Theme) -> list[Shape]:
    """Draw every city and its name."""
    shapes: list[Shape] = []
    for city, centre, plate in zip(content.cities, plan.cities, plan.names, strict=True):
        words, style = name_text(city.name, theme)
        x, y = plate.centre
        shapes += [
            *station(centre, CITY_RADIUS, theme, tagged("city", city=city.name)),
            Path([rounded(plate, 0.9, notched=True)], theme.panel_paint(theme.colours.ink, 0.2)[0]),
            centred(words, (x, y - 0.1), style, tags=tagged("city-name", city=city.name)),
        ]
    return shapes


def strokes_of(line: tuple[Cubic, ...]) -> list[Stroke]:
    """Turn a route's curves into the strokes of a path."""
    return [Stroke(start, [(*first, *second, *end)]) for start, first, second, end in line]
