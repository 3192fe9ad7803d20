"""The board with a game on it."""

from collections.abc import Sequence

from generator.artwork.print_job import PrintJob
from generator.artwork.pyramids import badge, player_colours, side_view, stack_height
from generator.artwork.scoreboard import with_scores
from generator.artwork.theme import PlayerColour, Theme
from generator.drawing.colours import mix
from generator.drawing.geometry import Box
from generator.drawing.scene import Page, Paint, Rect, Shape, Tags, tagged
from generator.drawing.typesetting import centred
from generator.engine.verdicts import Verdict
from generator.games.barrakesh.print import board
from generator.games.barrakesh.print.board_layout import BoardLayout, lay_out_board
from generator.games.barrakesh.print.emblems import suit_sign
from generator.games.barrakesh.print.ferries import open_water, route_lines
from generator.games.barrakesh.print.squares import route_square
from generator.games.barrakesh.print.track import claimed_track, strokes_of
from generator.games.barrakesh.rules.content import Content, Route
from generator.games.barrakesh.rules.pyramids import Pyramids
from generator.games.barrakesh.rules.scoring import Holdings


def draw_position(content: Content, holdings: Holdings, verdict: Verdict, job: PrintJob) -> Page:
    """Draw the board with each held route in its holder's colour, and the scores under it."""
    theme, layout = job.theme, lay_out_board(content, job)
    colours = player_colours([holding.name for holding in holdings], theme)
    lines, squares = claims(layout, holdings, colours, theme)
    faded, held = theme.faded(), {route for holding in holdings for route in holding.routes}
    free = [route for route in content.routes if route not in held]
    numbered = [(route.index, route) for route in free]
    lines = route_lines(numbered, layout, open_water(content, layout), faded) + lines
    for route in free:
        squares += route_square(layout.plan.squares[route.index], route, faded)
    table = board.board_with_routes(content, layout, job, lines, squares)
    return with_scores(table, verdict, colours, job)


def claims(
    layout: BoardLayout, holdings: Holdings, colours: Sequence[PlayerColour], theme: Theme
) -> tuple[list[Shape], list[Shape]]:
    """Draw the lines and the squares that are held, in their holders' colours."""
    lines: list[Shape] = []
    squares: list[Shape] = []
    for holding, player_colour in zip(holdings, colours, strict=True):
        for route, stack in holding.routes.items():
            strokes = strokes_of(layout.plan.lines[route.index])
            data = {"route": route.name, "index": route.index, "player": holding.name}
            lines += claimed_track(strokes, player_colour.colour, theme, tagged("route", **data))
            squares += _claimed(
                layout.plan.squares[route.index],
                route,
                stack,
                player_colour,
                theme,
                tagged("route-square", **data),
            )
    return lines, squares


def _claimed(
    box: Box, route: Route, stack: Pyramids, player_colour: PlayerColour, theme: Theme, tags: Tags
) -> list[Shape]:
    """Draw a square in its holder's colour: the stack on the left and the price on the right."""
    # A black stack would be lost on a dark card.
    side, theme = box.width, theme.on_white
    pips = stack.pips_bottom_up()
    shapes: list[Shape] = [
        Rect(box, Paint(player_colour.colour, theme.colours.ink, 0.4), 0.9, tags),
        Rect(
            box.grown(-side * 0.055),
            Paint(mix(theme.colours.card, player_colour.colour, 0.12)),
            0.5,
        ),
    ]
    if pips:
        scale = min(0.44, side * 0.8 / stack_height(pips))
        foot = box.x + side * 0.33, box.bottom - side * 0.1
        shapes += side_view(foot, [(size, player_colour.colour) for size in pips], scale)
    x = box.x + side * 0.73
    return [
        *shapes,
        *badge((x, box.y + side * 0.25), side * 0.135, player_colour, theme),
        centred(
            str(route.cost), (x, box.y + side * 0.56), theme.text_style("bold", max(7, side * 0.5))
        ),
        suit_sign(route.suit, (x, box.y + side * 0.78), side * 0.17, theme),
    ]
