"""The board: terrain, railways, cities and lettering, put together and cut into sheets."""

from generator.components.barrakesh import frame, landforms, panels
from generator.components.barrakesh.collisions import collisions
from generator.components.barrakesh.emblems import station
from generator.components.barrakesh.lettering import lettering
from generator.components.barrakesh.squares import route_square, track
from generator.components.barrakesh.survey import CITY_RADIUS, Survey, name_text, survey
from generator.components.barrakesh.terrain import terrain
from generator.components.component import PAPER, Component, Order
from generator.components.sheet_guide import sheet_guide
from generator.components.theme import Theme
from generator.drawing.paths import rounded
from generator.drawing.scene import Group, Page, Path, Shape, Stroke, Symbol, Use, tagged
from generator.drawing.typesetting import centred
from generator.games.barrakesh.content import Content
from generator.layout.brief import Cubic, Plan
from generator.press.tiling import poster, tiled, tiles_on
from generator.source.problems import NOWHERE

_USUAL_SHEETS = 2


def board(content: Content, order: Order) -> Component:
    found = survey(content, order)
    whole, imprint = board_page(content, found, order), order.imprint("Board")
    guide = None
    if order.choices.poster:
        pages = [poster(whole, imprint)]
        instructions = "The board is one large page, for a print shop or a wide printer."
    else:
        pages = tiled(whole, found.tiling, order.paper, imprint)
        instructions = _joining(len(pages))
        if len(pages) > _USUAL_SHEETS:
            guide = sheet_guide(whole, tiles_on(order.paper, found.tiling)[1], instructions, order)
    problems = collisions(content, found)
    tiling = found.tiling
    if tiling.count > _USUAL_SHEETS and not order.choices.sheets:
        message = (
            f"the map needs more room than two sheets give, so it takes {tiling.count} "
            f"({tiling.columns} across and {tiling.rows} down); --sheets chooses another size"
        )
        problems.insert(0, NOWHERE.warning("board.sheets", message))
    facts = {
        "width_mm": whole.width,
        "height_mm": whole.height,
        "collisions": len(found.plan.collisions),
    }
    spots = [box.centre for box in found.plan.squares]
    return Component(
        "Board",
        pages,
        PAPER,
        instructions,
        whole=whole,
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


def board_page(content: Content, found: Survey, order: Order) -> Page:
    theme = order.theme
    lines: list[Shape] = []
    squares: list[Shape] = []
    for route, line, box in zip(content.routes, found.plan.lines, found.plan.squares, strict=True):
        data = {"route": route.name, "index": route.index}
        lines += track(strokes_of(line), route.suit, theme, tagged("route", **data))
        squares += route_square(box, route, theme)
    return assembled(content, found, order, lines, squares)


def assembled(
    content: Content, found: Survey, order: Order, lines: list[Shape], squares: list[Shape]
) -> Page:
    """The board round its routes, which are drawn differently in a picture of a game."""
    theme = order.theme
    projection, plan, box = found.projection, found.plan, found.tiling.box
    ground = [
        *terrain(
            content.terrain,
            projection,
            theme,
            landforms.backdrop(content, order.picture, projection),
        ),
        *frame.graticule(projection, theme),
    ]
    signposts = [
        frame.Signpost(at, city, theme.suits[route.suit])
        for route, line in zip(content.routes, plan.lines, strict=True)
        if len(line) == 2
        for at, city in ((line[0][3], route.b), (line[1][0], route.a))
    ]
    shapes: list[Shape] = [
        Use(Symbol([Group(ground, clip=[rounded(projection.area)])], box)),
        *lettering(content, found, theme),
        *panels.cartouche(found.brief.furniture[0], content, theme),
        *panels.key(found.brief.furniture[1], content, theme),
        *lines,
        *frame.frame(projection, found.brief, signposts, theme),
        *squares,
    ]
    return Page(box.width, box.height, [*shapes, *stations(content, plan, theme)], "Board")


def stations(content: Content, plan: Plan, theme: Theme) -> list[Shape]:
    shapes: list[Shape] = []
    for city, centre, plate in zip(content.cities, plan.cities, plan.names, strict=True):
        words, style = name_text(city.name, theme)
        x, y = plate.centre
        shapes += [
            *station(centre, CITY_RADIUS, theme, tagged("city", city=city.name)),
            Path([rounded(plate, 0.9, notched=True)], theme.plate(theme.colours.ink, 0.2)[0]),
            centred(words, (x, y - 0.1), style, tags=tagged("city-name", city=city.name)),
        ]
    return shapes


def strokes_of(line: tuple[Cubic, ...]) -> list[Stroke]:
    return [Stroke(start, [(*first, *second, *end)]) for start, first, second, end in line]
