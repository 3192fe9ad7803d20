"""The backs of the goal slips."""

from generator.components.barrakesh.emblems import locomotive
from generator.components.barrakesh.slips import slip_count
from generator.components.component import Component, Order
from generator.components.ornaments import compass, plaque
from generator.components.patterns import lattice, two_way
from generator.components.theme import Theme
from generator.drawing.colours import mix
from generator.drawing.geometry import Box
from generator.drawing.scene import Shape, Symbol, Use
from generator.drawing.typesetting import in_box
from generator.games.barrakesh.content import Content
from generator.press.imposition import BLEED, Side, impose
from generator.press.stocks import stock_grid

_INSTRUCTIONS = (
    "These are optional. Turn the sheets of slips over as you would the page of a book, feed them "
    "in again, and print these on the other side. The pattern runs across the cuts, so a print "
    "that is 2 mm out marks no slip."
)


def backs(content: Content, order: Order) -> Component:
    grid = stock_grid("slip", order.paper)
    side = back(content.title, Box(0, 0, grid.width, grid.height), order.theme)
    pages = impose([side] * slip_count(content, grid), grid, order.imprint("Backs"), backs=True)
    return Component("Backs", pages, "the other side of the slips", _INSTRUCTIONS)


def back(title: str, box: Box, theme: Theme) -> Side:
    colours = theme.colours
    ground = mix(colours.accent, colours.ink, 0.12)
    x, y = box.centre
    label = Box.around(box.centre, 62, 27)
    half: list[Shape] = [
        in_box(
            title.upper(),
            Box(label.x + 3, label.y + 1.6, label.width - 6, 8.4),
            theme.type("bold", 11, spacing=0.1),
        ),
        locomotive((x + 18.2, y + 2.4), 15.5, ground, colours.paper),
    ]
    shapes = [
        *lattice(box, ground, mix(ground, colours.gold, 0.7)),
        *plaque(label, colours.paper, colours.gold),
        *compass(box.centre, 4.6, colours.ink, colours.card),
        *two_way(half, box),
    ]
    return Side([Use(Symbol(shapes, box.grown(BLEED)))], ground)
