"""The resource cards, each quarter one resource, and their backs."""

from collections.abc import Callable
from dataclasses import replace

from generator.artwork.card_backs import own_back, titled_back, two_way
from generator.artwork.component import CARD, Component, Deck, backs_of, deck_sheets
from generator.artwork.frames import cornered
from generator.artwork.line_work import in_lines
from generator.artwork.ornaments import capitals
from generator.artwork.own_art import background_art, framed
from generator.artwork.print_job import PrintJob
from generator.drawing.colours import mix
from generator.drawing.geometry import Box, placed
from generator.drawing.scene import Circle, Group, Paint, Path, Rect, Shape, Symbol, Use
from generator.drawing.typesetting import centred, extent, fitted
from generator.games.colonists.pack.art_slots import element_slot
from generator.games.colonists.print.card_scenes import scene
from generator.games.colonists.print.element_styles import ElementStyles
from generator.games.colonists.print.emblems import planet
from generator.games.colonists.rules.content import CardKind, Content
from generator.games.colonists.rules.numbers import QUARTERS
from generator.press.imposition import Side

_MARGIN, _INDEX, _GAP = 3.4, 6.0, 1.0


def cards(content: Content, job: PrintJob) -> Component:
    """Make the resource cards."""
    grid = job.grid("card")
    made = deck(content, job)
    say, title = job.say, job.say("cards.title")
    instructions = f"{say('cutting')} {say('cards.instructions')}"
    return Component(
        title,
        deck_sheets(made, grid, job, title),
        CARD,
        instructions,
        say("cards.skip") if content.fits_aquarius else "",
        deck=made,
    )


def backs(content: Content, job: PrintJob) -> Component:
    """Make the backs of the resource cards, by themselves."""
    return backs_of(deck(content, job), job.grid("card"), job)


def deck(content: Content, job: PrintJob) -> Deck:
    """Draw every card in the deck, and their one back."""
    box, theme = job.grid("card").piece, job.theme
    press = CardFaces(box, ElementStyles(content, theme), job.say.name)
    fronts = [side for kind in content.cards for side in [press.front(kind)] * kind.count]
    ground = mix(theme.named_colours["suits"]["spades"], theme.colours.ink, 0.15)
    back = own_back("card back", box, ground, theme) or titled_back(
        job.title, box, ground, planet(box.centre, 8.5, theme), theme
    )
    return Deck(box, fronts, back)


class CardFaces:
    """Draws the fronts of cards. Each element's quarter is drawn once, with any name it has."""

    def __init__(
        self, box: Box, styles: ElementStyles, name_of: Callable[[str], str] | None = None
    ) -> None:
        self._box, self._styles, self._name_of = box, styles, name_of
        self._field = box.grown(-_MARGIN, -_MARGIN - _INDEX)
        self._quarter = Box(0, 0, (self._field.width - _GAP) / 2, (self._field.height - _GAP) / 2)
        self._panels: dict[str, Symbol] = {}

    def front(self, kind: CardKind) -> Side:
        """Draw one card, with a row of small signs at each end to read in a fanned hand."""
        box, field, theme = self._box, self._field, self._styles.theme
        quarters = [element for element in kind.shows for _ in range(QUARTERS // len(kind.shows))]
        shapes: list[Shape] = []
        index: list[Shape] = []
        for number, element in enumerate(quarters):
            row, column = divmod(number, 2)
            x, y = (
                field.x + column * (self._quarter.width + _GAP),
                field.y + row * (self._quarter.height + _GAP),
            )
            shapes.append(Use(self._panel(element), placed(x, y)))
            index += self._styles.token(
                element, (field.x + 2.5 + 5.4 * number, _MARGIN + 2.4), 2.45
            )
        rule = Box(field.x + 23.5, _MARGIN + 2.3, field.width - 23.5, 0.2)
        index.append(Rect(rule, Paint(theme.colours.gold)))
        shapes += two_way(index, box)
        return Side([Use(Symbol(shapes, box))], theme.colours.paper, kind.name)

    def _panel(self, element: str) -> Symbol:
        if element not in self._panels:
            self._panels[element] = Symbol(self._draw_panel(element), self._quarter)
        return self._panels[element]

    def _draw_panel(self, element: str) -> list[Shape]:
        styles, box = self._styles, self._quarter
        theme, colour = styles.theme, styles.colours[element]
        style = theme.text_style("bold", 8.5, spacing=0.12)
        name = self._name_of(element) if self._name_of else ""
        upper = capitals(name, theme) if len(name) < 20 else name
        words, style = fitted(upper, style, box.width - 3.5, 4)
        width, height = extent(words, style)
        label = Box.around((box.centre[0], box.bottom - 2.6 - height / 2), width + 3, height + 1.2)
        room = label.y if name else box.height
        radius, focus = (
            min(8.6 if name else 10.5, (room - 3) / 2),
            (box.centre[0], room / 2 + 0.3),
        )
        plate, edge = (
            theme.colours.card,
            Paint(stroke=mix(colour, theme.colours.ink, 0.5), width=0.3),
        )
        if theme.style.frames == "deco" and not theme.low_ink:
            plate, edge = theme.colours.ink, Paint(stroke=theme.colours.ink, width=0.6)
            style = replace(style, colour=theme.panel_paint(plate)[1])
        caption: list[Shape] = [
            Path([cornered(label, 0.8, theme)], Paint(plate)),
            centred(words, label.centre, style),
        ]
        outline = [cornered(box, 1.6, theme)]
        art = background_art(theme, element_slot(element))
        if art and art.opaque:
            backdrop, sign = framed(art, box), []
        else:
            backdrop = [] if theme.low_ink else scene(element, box, focus, colour)
            if theme.style.terrain == "contours":
                backdrop = in_lines(backdrop, theme.colours.paper, colour)
            # A pack's own picture has more in it than a sign does.
            radius = min(11.4, (room - 3) / 2) if art else radius
            halo = Circle(focus, radius + 0.9, Paint(theme.colours.card))
            sign = [halo, *styles.token(element, focus, radius)]
        return [
            Group(backdrop, clip=outline),
            Path(outline, edge),
            *sign,
            *(caption if name else ()),
        ]
