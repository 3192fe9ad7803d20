"""The board, with each square shaded by how often it is claimed."""

from typing import Any

from generator.components.barrakesh import board
from generator.components.barrakesh.emblems import suit_sign
from generator.components.barrakesh.survey import survey
from generator.components.component import Order
from generator.drawing.colours import mix
from generator.drawing.scene import Page, Paint, Path, Rect, Shape, tagged
from generator.drawing.typesetting import centred
from generator.games.barrakesh.content import Content


def heat_map(content: Content, report: dict[str, Any], order: Order) -> Page:
    theme, found = order.theme, survey(content, order)
    colours = theme.colours
    lines: list[Shape] = []
    squares: list[Shape] = []
    for route, line, box, square in zip(
        content.routes, found.plan.lines, found.plan.squares, report["squares"], strict=True
    ):
        share, (x, y), side = square["claimed"], box.centre, box.width
        heat = mix(colours.card, mix(colours.accent, colours.ink, 0.2), share * share)
        price = box._replace(y=box.bottom - side * 0.3, height=side * 0.3)
        lines.append(
            Path(
                board.strokes_of(line),
                Paint(stroke=mix(colours.sepia, colours.accent, share), width=0.4 + 3 * share),
            )
        )
        squares += [
            Rect(
                box,
                Paint(heat, colours.ink, 0.3),
                0.7,
                tagged("route-square", route=route.name, index=route.index),
            ),
            centred(
                f"{share:.0%}",
                (x, y - side * 0.15),
                theme.type("display", side * 0.9, theme.plate(heat)[1]),
            ),
            Rect(price, Paint(colours.card, colours.ink, 0.3)),
            centred(
                str(route.cost),
                (x, price.centre[1]),
                theme.type("bold", max(7, side * 0.55)),
                "right",
            ),
            suit_sign(route.suit, (x + side * 0.15, price.centre[1]), side * 0.19, theme),
        ]
    return board.assembled(content, found, order, lines, squares)
