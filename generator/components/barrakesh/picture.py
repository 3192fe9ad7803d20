"""The board with a game on it."""

from generator.components.barrakesh import board
from generator.components.barrakesh.emblems import suit_sign
from generator.components.barrakesh.squares import square
from generator.components.barrakesh.survey import survey
from generator.components.component import Order
from generator.components.pyramids import liveries, side_view, stack_height
from generator.components.scoreboard import badge, with_scores
from generator.components.theme import Livery, Theme
from generator.drawing.colours import mix
from generator.drawing.geometry import Box
from generator.drawing.scene import Page, Paint, Path, Rect, Shape, Tags, tagged
from generator.drawing.typesetting import centred
from generator.games.barrakesh.content import Content, Route
from generator.games.barrakesh.pyramids import Pyramids
from generator.games.barrakesh.scoring import Holding
from generator.games.verdicts import Verdict


def picture(content: Content, verdict: Verdict, order: Order) -> Page:
    theme, found = order.theme, survey(content, order)
    holdings: list[Holding] = verdict._layout
    colours = liveries([holding.name for holding in holdings], theme)
    owners = {
        route: (holding, livery)
        for holding, livery in reversed([*zip(holdings, colours, strict=True)])
        for route in holding.routes
    }
    faded = theme.faded()
    lines: list[Shape] = []
    squares: list[Shape] = []
    for route, line, box in zip(content.routes, found.plan.lines, found.plan.squares, strict=True):
        strokes, data = board.strokes_of(line), {"route": route.name, "index": route.index}
        if route not in owners:
            lines.append(
                Path(
                    strokes,
                    Paint(stroke=faded.colours.ink, width=0.6, dash=(1.6, 1)),
                    tagged("route", **data),
                )
            )
            squares += square(
                box, route.cost, route.suit, route.pips, faded, tagged("route-square", **data)
            )
            continue
        holding, livery = owners[route]
        data["player"] = holding.name
        lines.append(
            Path(strokes, Paint(stroke=theme.colours.ink, width=3.2), tagged("route", **data))
        )
        lines.append(Path(strokes, Paint(stroke=livery.colour, width=2.4)))
        squares += _claimed(
            box, route, holding.routes[route], livery, theme, tagged("route-square", **data)
        )
    return with_scores(
        board.assembled(content, found, order, lines, squares), verdict, colours, theme
    )


def _claimed(
    box: Box, route: Route, stack: Pyramids, livery: Livery, theme: Theme, tags: Tags
) -> list[Shape]:
    """A square in its holder's colour, with the stack on the left and the price on the right."""
    side = box.width
    pips = [size for size in (3, 2, 1) for _ in range(stack[size - 1])]
    shapes: list[Shape] = [
        Rect(box, Paint(livery.colour, theme.colours.ink, 0.4), 0.9, tags),
        Rect(box.grown(-side * 0.055), Paint(mix(theme.colours.card, livery.colour, 0.12)), 0.5),
    ]
    if pips:
        scale = min(0.44, side * 0.8 / stack_height(pips))
        foot = box.x + side * 0.33, box.bottom - side * 0.1
        shapes += side_view(foot, [(size, livery.colour) for size in pips], scale)
    x = box.x + side * 0.73
    return [
        *shapes,
        *badge((x, box.y + side * 0.25), side * 0.135, livery, theme),
        centred(str(route.cost), (x, box.y + side * 0.56), theme.type("bold", max(7, side * 0.5))),
        suit_sign(route.suit, (x, box.y + side * 0.78), side * 0.17, theme),
    ]
