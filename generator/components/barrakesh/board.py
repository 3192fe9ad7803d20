"""The board: terrain, railways, cities and lettering, put together and cut into sheets."""

from collections.abc import Iterator
from dataclasses import replace

from generator.components.barrakesh import frame, landforms, panels
from generator.components.barrakesh.emblems import station
from generator.components.barrakesh.squares import square, track
from generator.components.barrakesh.survey import CITY_RADIUS, Survey, name_text, survey
from generator.components.barrakesh.terrain import terrain
from generator.components.component import PAPER, Component, Order
from generator.components.ornaments import compass
from generator.components.sheet_guide import sheet_guide
from generator.components.theme import Theme
from generator.drawing.colours import mix
from generator.drawing.geometry import Box, placed
from generator.drawing.paths import rounded
from generator.drawing.scene import Group, Page, Path, Shape, Stroke, Symbol, Use, tagged
from generator.drawing.typesetting import SMALLEST, centred, extent
from generator.games.barrakesh.content import Content
from generator.games.barrakesh.schema import LABEL, SPOTS
from generator.layout.brief import Collision, Cubic, Plan, Thing
from generator.layout.spaces import Clearings
from generator.press.tiling import poster, tiled, tiles_on
from generator.source.problems import NOWHERE, Problem

_USUAL_SHEETS = 2
_MOST_NAMED = 50
_COMPASS_RADIUS = 12.0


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


def collisions(content: Content, found: Survey) -> list[Problem]:
    problems = [_collision(each, content) for each in found.plan.collisions[:_MOST_NAMED]]
    if (more := len(found.plan.collisions) - _MOST_NAMED) > 0:
        problems.append(NOWHERE.warning("board.collision", f"there are {more:,} more collisions"))
    return problems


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
        squares += square(
            box, route.cost, route.suit, route.pips, theme, tagged("route-square", **data)
        )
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
        *_lettering(content, found, theme),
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


def _relief(content: Content, found: Survey) -> Iterator[Box]:
    """Ground that is too busy to letter over."""
    for feature in content.terrain:
        if feature.kind in SPOTS:
            for centre, radius in landforms.spots(feature, found.projection):
                yield Box.around(centre, radius * 1.4, radius * 1.4)
        elif feature.kind in ("ridge", "canyon"):
            for course in landforms.courses(feature, found.projection, 0):
                yield from (Box.around(point, 2, 2) for point in course[::2])


def _lettering(content: Content, found: Survey, theme: Theme) -> Iterator[Shape]:
    """The terrain's names, then a compass rose, in whatever room the game has left."""
    clearings, colours = (
        Clearings(found.brief, found.plan, [*_relief(content, found)]),
        theme.colours,
    )
    ink = mix(colours.sepia, colours.ink, 0.3)
    for label in content.terrain:
        if label.kind != LABEL or not label.name or not label.at:
            continue
        size = min(72, max(SMALLEST, label.size or 9))
        grand = size >= 10
        words = label.name.upper() if grand else label.name
        if theme.fonts["italic"].missing(words):
            words = label.name
        style = theme.type("italic", size, ink, 0.3 if grand else 0.06)
        settings = [(words, style), (words.replace(" ", "\n", 1), style)]
        settings.append(
            (settings[1][0], replace(style, size=max(SMALLEST, size * 0.8), spacing=0.08))
        )
        wanted = found.projection.point(label.at)
        for roam, (text, setting) in ((r, s) for r in (6, 13) for s in settings):
            if at := clearings.claim(wanted, extent(text, setting), label.angle, roam):
                yield Group([centred(text, (0, 0), setting)], placed(*at, angle=label.angle))
                break
    area, side = found.brief.area, 2 * _COMPASS_RADIUS
    corners = area.grown(-34).corners if content.terrain else ()
    for corner in corners[1:] + corners[:1]:
        if at := clearings.claim(corner, (side, side), 0, 24):
            yield from compass(at, _COMPASS_RADIUS, ink, colours.card)
            break


def _collision(collision: Collision, content: Content) -> Problem:
    def named(thing: Thing) -> str:
        if thing.kind in ("city", "name"):
            return f"the {thing.kind} {content.cities[thing.number].name}"
        if thing.kind in ("square", "line", "tab"):
            kind = "signpost" if thing.kind == "tab" else thing.kind
            return f"the {kind} of {content.routes[thing.number].name}"
        if thing.kind == "furniture":
            return ("the cartouche", "the key")[thing.number]
        return "a join between sheets" if thing.kind == "join" else "the map's edge"

    remedy = "move a city, loosen a pin, or ask for a larger board with --sheets"
    if any(thing.kind == "furniture" for thing in collision):
        remedy = 'put the panel elsewhere with "cartouche" or "key" under "map"'
    message = f"{named(collision.first)} runs into {named(collision.second)}; {remedy}"
    return NOWHERE.warning("board.collision", message)
