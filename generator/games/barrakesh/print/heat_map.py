"""The board, with each square shaded by how often it is claimed."""

from generator.artwork.print_job import PrintJob
from generator.drawing.colours import mix
from generator.drawing.scene import Page, Paint, Path, Rect, Shape, tagged
from generator.drawing.typesetting import centred
from generator.games.barrakesh.bots.figures import claim_rates
from generator.games.barrakesh.print import board
from generator.games.barrakesh.print.board_layout import lay_out_board
from generator.games.barrakesh.print.emblems import suit_sign
from generator.games.barrakesh.print.track import strokes_of
from generator.games.barrakesh.rules.content import Content
from generator.playtest.tally import Tally

CAPTION = (
    "The share of games in which each square is claimed, over its cost and suit. "
    "A darker square and a thicker line are claimed more often."
)


def heat_map(content: Content, tally: Tally, job: PrintJob) -> Page:
    """Draw the board with each square shaded by the share of games in which it was claimed."""
    theme, layout = job.theme, lay_out_board(content, job)
    colours = theme.colours
    lines: list[Shape] = []
    squares: list[Shape] = []
    for route, line, box, claimed in zip(
        content.routes,
        layout.plan.lines,
        layout.plan.squares,
        claim_rates(content, tally).values(),
        strict=True,
    ):
        share, (x, y), side = claimed.value, box.centre, box.width
        heat = mix(colours.card, mix(colours.accent, colours.ink, 0.2), share * share)
        price = box._replace(y=box.bottom - side * 0.3, height=side * 0.3)
        lines.append(
            Path(
                strokes_of(line),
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
                theme.text_style("display", side * 0.9, theme.panel_paint(heat)[1]),
            ),
            Rect(price, Paint(colours.card, colours.ink, 0.3)),
            centred(
                str(route.cost),
                (x, price.centre[1]),
                theme.text_style("bold", max(7, side * 0.55)),
                "right",
            ),
            suit_sign(route.suit, (x + side * 0.15, price.centre[1]), side * 0.19, theme),
        ]
    return board.board_with_routes(content, layout, job, lines, squares)
