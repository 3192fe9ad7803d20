"""Goal slips, drawn as railway tickets."""

import math
from dataclasses import replace

from generator.components.barrakesh.emblems import locomotive
from generator.components.barrakesh.small_map import SmallMap
from generator.components.component import Component, Order
from generator.components.ornaments import diamond, plaque
from generator.components.theme import Theme
from generator.drawing.geometry import Box, Point, placed, polar
from generator.drawing.paths import ellipse, polygon
from generator.drawing.scene import Circle, Line, Paint, Path, Shape, Symbol, Use, tagged
from generator.drawing.typesetting import centred, fitted, in_box
from generator.games.barrakesh.content import Content, Goal
from generator.press.imposition import Side, impose
from generator.press.stocks import Grid, stock_grid

_INSET = 2.6
_MAP_WIDTH = 50.0
_SEAL_RADIUS = 8.6


def slip_count(content: Content, grid: Grid) -> int:
    """The goals, and blank slips to fill the last sheet."""
    return math.ceil(len(content.goals) / grid.size) * grid.size


def goals(content: Content, order: Order) -> Component:
    grid = stock_grid("slip", order.paper)
    ticket = _Ticket(content, Box(0, 0, grid.width, grid.height), order.theme)
    sides = [ticket.filled(goal) for goal in content.goals]
    spare = slip_count(content, grid) - len(sides)
    instructions = "Cut from mark to mark, once any backs are printed."
    if grid.sold_as:
        instructions += f" The slips also fit {grid.sold_as} business cards, which need no cutting."
    if spare:
        instructions += " Blank slips are for goals of your own; leave them out of the game."
    pages = impose([*sides, *[ticket.blank()] * spare], grid, order.imprint("Goal slips"))
    return Component("Goal slips", pages, "card", instructions)


class _Ticket:
    def __init__(self, content: Content, box: Box, theme: Theme) -> None:
        self.theme = theme
        colours = theme.colours
        border = box.grown(-_INSET)
        inner = border.grown(-3.2, -2.8)
        self.heading = Box(inner.x, border.y + 1.4, inner.width, border.height - 33.2)
        chart = Box(
            inner.x, self.heading.bottom + 0.4, _MAP_WIDTH, inner.bottom - self.heading.bottom - 0.6
        )
        self.map = SmallMap(content, chart, theme)
        stub = Box(chart.right + 1.6, chart.y, inner.right - chart.right - 0.8, chart.height)
        self.seal = stub.centre[0], stub.y + _SEAL_RADIUS
        self.terms = Box(stub.x, self.seal[1] + _SEAL_RADIUS + 0.5, stub.width, 6)
        teeth = [polar(self.seal, _SEAL_RADIUS - 0.6 * (n % 2), n * 5) for n in range(72)]
        printed = [
            *plaque(border, colours.card, colours.accent, 2.2),
            Use(self.map.symbol),
            Path([polygon(teeth)], Paint(colours.accent)),
            Circle(self.seal, _SEAL_RADIUS - 1.5, Paint(stroke=colours.card, width=0.2)),
            locomotive((stub.centre[0] + 1, stub.bottom - 0.2), 12.5, colours.sepia, colours.card),
        ]
        self.form = Use(Symbol(printed, box))
        self.marks = [Symbol(_mark(first, theme), Box(-3, -3, 6, 6)) for first in (True, False)]

    def filled(self, goal: Goal) -> Side:
        theme, (x, y) = self.theme, self.seal
        west, east = sorted((goal.a, goal.b), key=self.map.places.__getitem__)
        figure = theme.type("display", 26, theme.colours.card)
        figure = replace(figure, size=26 * min(1, 11 / figure.width(str(goal.points))))
        shapes = [
            self.form,
            *self._names(west, east),
            self._mark(0, self.map.places[west]),
            self._mark(1, self.map.places[east]),
            centred(str(goal.points), (x, y), figure, tags=tagged("goal-points", goal=goal.name)),
            self._terms(),
        ]
        return Side(shapes, theme.colours.paper)

    def blank(self) -> Side:
        colours, row = self.theme.colours, self.heading
        shapes: list[Shape] = [
            self.form,
            Circle(self.seal, _SEAL_RADIUS - 2.1, Paint(colours.card)),
            self._terms(),
        ]
        y, rule = row.centre[1], Paint(stroke=colours.sepia, width=0.2, dash=(0.1, 0.7), round=True)
        for index, x in enumerate((row.x, row.centre[0] + 1)):
            shapes.append(self._mark(index, (x + 2.2, y)))
            shapes.append(Line((x + 5.5, y + 2.6), (x + row.width / 2 - 2, y + 2.6), rule))
        return Side(shapes, colours.paper)

    def _mark(self, index: int, at: Point) -> Shape:
        return Use(self.marks[index], placed(*at))

    def _terms(self) -> Shape:
        return in_box("won if joined,\nlost if not", self.terms, self.theme.type("italic", 7))

    def _names(self, west: str, east: str) -> list[Shape]:
        """Side by side with a line between them or, if too long for that, one above the other."""
        row, mark_room = self.heading, 5.6
        style = self.theme.type("bold", 15)
        room = row.width - 2 * mark_room - 7
        size = style.size * min(1, room / (style.width(west) + style.width(east)))
        if size < 10.5:
            shapes = []
            for index, name in enumerate((west, east)):
                y = row.y + row.height * (0.27 + 0.48 * index)
                words, small = fitted(
                    name, replace(style, size=12, leading=1), row.width - mark_room, row.height / 2
                )
                shapes += [
                    self._mark(index, (row.x + 2.2, y)),
                    centred(words, (row.x + mark_room, y), small, "left"),
                ]
            return shapes
        style, y = replace(style, size=size), row.centre[1]
        left, right = row.x + mark_room, row.right - mark_room
        gap = (left + style.width(west) + 1.5, y), (right - style.width(east) - 1.5, y)
        return [
            self._mark(0, (row.x + 2.2, y)),
            centred(west, (left, y), style, "left"),
            Line(*gap, Paint(stroke=self.theme.colours.sepia, width=1.5, dash=(0.25, 0.85))),
            Line(*gap, Paint(stroke=self.theme.colours.sepia, width=0.4)),
            centred(east, (right, y), style, "right"),
            self._mark(1, (row.right - 2.2, y)),
        ]


def _mark(first: bool, theme: Theme) -> list[Shape]:
    """A disc for the first city and a diamond for the second, to tell them apart in grey."""
    colours = theme.colours
    outline = ellipse((0, 0), 2.05) if first else diamond((0, 0), 2.6)
    paint = Paint(colours.accent if first else theme.suits["spades"], colours.card, 0.35)
    return [Path([outline], paint), Circle((0, 0), 0.6, Paint(colours.card))]
