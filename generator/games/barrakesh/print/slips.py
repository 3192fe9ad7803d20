"""Goal slips, drawn as railway tickets."""

from dataclasses import replace

from generator.artwork.card_backs import patterned, two_way
from generator.artwork.component import CARD, CUTTING, Component, Deck, backs_of, deck_sheets
from generator.artwork.ornaments import capitals, compass, diamond, plaque
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Theme
from generator.drawing.colours import mix
from generator.drawing.geometry import Box, Point, placed, polar
from generator.drawing.paths import ellipse, polygon
from generator.drawing.scene import Circle, Line, Paint, Path, Shape, Symbol, Use, tagged
from generator.drawing.typesetting import centred, fitted, in_box
from generator.games.barrakesh.print.emblems import locomotive, suit_colour
from generator.games.barrakesh.print.small_map import SmallMap
from generator.games.barrakesh.rules.content import Content, Goal
from generator.press.imposition import Side

_TITLE = "Goal slips"
_INSET = 3.4
_MAP_SHARE = 0.63
_SEAL_RADIUS = 8.0


def goals(content: Content, job: PrintJob) -> Component:
    """Make the goal slips."""
    grid = job.grid("slip")
    made = _deck(content, job)
    instructions = CUTTING
    if grid.sold_as and job.printer.duplex != "fold":
        instructions += f" The slips also fit {grid.sold_as} business cards, which need no cutting."
    if len(made.fronts) > len(content.goals):
        instructions += " Blank slips are for goals of your own; leave them out of the game."
    sheets = deck_sheets(made, grid, job, _TITLE)
    return Component(
        _TITLE,
        sheets,
        CARD,
        instructions,
        deck=made._replace(fronts=made.fronts[: len(content.goals)]),
    )


def backs(content: Content, job: PrintJob) -> Component:
    """Make the backs of the goal slips, by themselves."""
    return backs_of(_deck(content, job), job.grid("slip"), job, "slips")


def _deck(content: Content, job: PrintJob) -> Deck:
    """Draw the goals, and blank slips to fill the last sheet."""
    grid = job.grid("slip")
    ticket = SlipFaces(content, grid.piece, job.theme)
    room = max(1, grid.size // 2) if job.printer.duplex == "fold" else grid.size
    fronts = [*map(ticket.filled, content.goals), *[ticket.blank()] * (-len(content.goals) % room)]
    return Deck(grid.piece, fronts, _back(content.title, grid.piece, job.theme))


def _back(title: str, box: Box, theme: Theme) -> Side:
    colours, (x, y) = theme.colours, box.centre
    ground = mix(colours.accent, colours.ink, 0.12)
    label = Box.around(box.centre, 62, 27)
    room = Box(label.x + 3, label.y + 1.6, label.width - 6, 8.4)
    half = [
        in_box(capitals(title, theme), room, theme.text_style("bold", 11, spacing=0.1)),
        locomotive((x + 18.2, y + 2.4), 15.5, ground, colours.paper),
    ]
    middle = [
        *plaque(label, colours.paper, colours.gold),
        *compass(box.centre, 4.6, colours.ink, colours.card),
        *two_way(half, box),
    ]
    return patterned(box, ground, middle, theme)


class SlipFaces:
    """Draws the fronts of a map's slips. What they share is drawn once."""

    def __init__(self, content: Content, box: Box, theme: Theme) -> None:
        self.theme = theme
        colours = theme.colours
        border = box.grown(-_INSET)
        inner = border.grown(-3.2, -2.8)
        self.heading = Box(inner.x, border.y + 1.4, inner.width, border.height - 31.6)
        chart = Box(
            inner.x,
            self.heading.bottom + 0.4,
            inner.width * _MAP_SHARE,
            inner.bottom - self.heading.bottom - 0.6,
        )
        self.map = SmallMap(content, chart, theme)
        stub = Box(chart.right + 1.6, chart.y, inner.right - chart.right - 0.8, chart.height)
        self.seal = stub.centre[0], stub.y + _SEAL_RADIUS
        terms = Box(stub.x, self.seal[1] + _SEAL_RADIUS + 0.5, stub.width, 6)
        teeth = [polar(self.seal, _SEAL_RADIUS - 0.6 * (n % 2), n * 5) for n in range(72)]
        seal, self.figure_ink = theme.panel_paint(colours.accent, 0.15)
        printed: list[Shape] = [Use(self.map.symbol), Path([polygon(teeth)], seal)]
        if not theme.low_ink:
            printed = [
                *plaque(border, colours.card, colours.accent, 2.2),
                *printed,
                Circle(self.seal, _SEAL_RADIUS - 1.5, Paint(stroke=colours.card, width=0.2)),
                locomotive(
                    (stub.centre[0] + 1, stub.bottom - 0.2), 12.5, colours.sepia, colours.card
                ),
            ]
        self.form = Use(Symbol(printed, box))
        self.terms = in_box("won if joined,\nlost if not", terms, theme.text_style("italic", 7))
        self.marks = [Symbol(_mark(first, theme), Box(-3, -3, 6, 6)) for first in (True, False)]

    def filled(self, goal: Goal) -> Side:
        """Draw the slip for a goal."""
        theme, (x, y) = self.theme, self.seal
        west, east = sorted((goal.a, goal.b), key=self.map.places.__getitem__)
        figure = theme.text_style("display", 24, self.figure_ink)
        figure = replace(figure, size=24 * min(1, 10.5 / figure.width(str(goal.points))))
        shapes = [
            self.form,
            *self._names(west, east),
            self._mark(0, self.map.places[west]),
            self._mark(1, self.map.places[east]),
            centred(str(goal.points), (x, y), figure, tags=tagged("goal-points", goal=goal.name)),
            self.terms,
        ]
        return Side(shapes, theme.colours.paper, goal.name)

    def blank(self) -> Side:
        """Draw a slip for someone to write a goal on."""
        colours, row = self.theme.colours, self.heading
        shapes: list[Shape] = [
            self.form,
            Circle(self.seal, _SEAL_RADIUS - 2.1, Paint(colours.card)),
            self.terms,
        ]
        y, rule = row.centre[1], Paint(stroke=colours.sepia, width=0.2, dash=(0.1, 0.7), round=True)
        for index, x in enumerate((row.x, row.centre[0] + 1)):
            shapes.append(self._mark(index, (x + 2.2, y)))
            shapes.append(Line((x + 5.5, y + 2.6), (x + row.width / 2 - 2, y + 2.6), rule))
        return Side(shapes, colours.paper, "blank")

    def _mark(self, index: int, at: Point) -> Shape:
        return Use(self.marks[index], placed(*at))

    def _names(self, west: str, east: str) -> list[Shape]:
        """Set two names side by side with a line between or, if too long, one above the other."""
        row, mark_room = self.heading, 5.6
        style = self.theme.text_style("bold", 15)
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
    """Draw a disc for the first city or a diamond for the second, to tell them apart in grey."""
    colours = theme.colours
    outline = ellipse((0, 0), 2.05) if first else diamond((0, 0), 2.6)
    paint = Paint(colours.accent if first else suit_colour("spades", theme), colours.card, 0.35)
    return [Path([outline], paint), Circle((0, 0), 0.6, Paint(colours.card))]
