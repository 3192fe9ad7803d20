"""The resource cards: their fronts, with a picture for each element that they give, and backs."""

from collections.abc import Callable
from functools import partial

from generator.artwork.backs import own_back, titled_back, two_way
from generator.artwork.component import CARD, Component, Deck, backs_of, deck_sheets, each_face
from generator.artwork.contour_relief import in_lines
from generator.artwork.edition_marks import marked
from generator.artwork.faces.marked_text import Signs, marked_field, too_long
from generator.artwork.faces.pictures import art_of, frame_for, in_frame, proportions
from generator.artwork.frames import cornered
from generator.artwork.ornaments import capitals
from generator.artwork.own_art import background_art, framed, medallion
from generator.artwork.print_job import PrintJob
from generator.drawing.colours import legible, mix
from generator.drawing.geometry import Box, placed, polar
from generator.drawing.paths import polygon, polyline, rounded
from generator.drawing.scene import Group, Paint, Path, Rect, Shape, Symbol, Use
from generator.drawing.typesetting import centred, extent, fitted
from generator.engine.faces import ART, TEXT, FaceFields
from generator.games.colonists.pack.art_slots import element_slot
from generator.games.colonists.print.card_engraving import CANVAS, Engraving
from generator.games.colonists.print.card_landscapes import LANDSCAPES
from generator.games.colonists.print.card_patterns import PATTERNS, strewn
from generator.games.colonists.print.element_emblems import NEUTRAL_COLOURS, emblem_for
from generator.games.colonists.print.element_signs import SIGNS
from generator.games.colonists.print.element_styles import ElementStyles, resource_name
from generator.games.colonists.print.emblems import planet, roundel
from generator.games.colonists.print.text_signs import text_signs
from generator.games.colonists.print.wild_art import MOST_SHOWN, compass_star, rays
from generator.games.colonists.rules.content import CardKind, Content
from generator.games.colonists.rules.numbers import QUARTERS
from generator.press.imposition import Side

_MARGIN, _INDEX, _GAP = 4.3, 6.0, 0.9
_SEALS = {1: (3.1, 8), 2: (3.5, 9.5), 4: (6.0, 13)}
"""By the amount: the radius of an element's seal, and the size of its name."""

_LEAST_ROOM = {1: 20.0, 2: 20.0, 4: 30.0}
"""By the number of elements: the height that they keep, between a card's own picture and text."""
_LEAST_PICTURE, _LEAST_ALONE, _TEXT_MARGIN = 24.0, 44.0, 2.0

_FOCUS, _RADIUS = (0, 33), 18.0
_PATTERN_SCALE = 1.7


def cards(content: Content, job: PrintJob) -> Component:
    """Make the resource cards."""
    grid = job.grid("card")
    made = _deck(content, job)
    say, title = job.say, job.say("cards.title")
    instructions = f"{say('cutting')} {say('cards.instructions')}"
    return Component(
        title,
        deck_sheets(made, grid, job, title),
        CARD,
        instructions,
        say("cards.skip") if content.fits_aquarius else "",
        decks=[made],
    )


def backs(content: Content, job: PrintJob) -> Component:
    """Make the backs of the resource cards, by themselves."""
    return backs_of(_deck(content, job), job.grid("card"), job)


def _deck(content: Content, job: PrintJob) -> Deck:
    """Draw every card in the deck, and their one back."""
    box, theme = job.grid("card").piece, job.theme
    faces = CardFaces(
        box, ElementStyles(content, theme), partial(resource_name, content=content, say=job.say)
    )
    signs = text_signs(content, job)
    copies = [(kind, face, count) for kind in content.cards for face, count in kind.copies]
    sides = each_face(lambda each: faces.front(*each[:2], signs), copies)
    fronts = [s for side, (*_, count) in zip(sides, copies, strict=True) for s in [side] * count]
    ground = mix(theme.named_colours["suits"]["spades"], theme.colours.ink, 0.15)
    back = own_back("card back", box, ground, theme) or titled_back(
        job.title, box, ground, partial(planet, box.centre, 8.5), theme
    )
    return Deck(box, marked(fronts, box, job), back)


class CardFaces:
    """Draws the fronts of cards. Each element has as much of a card as it gives resources."""

    def __init__(
        self, box: Box, styles: ElementStyles, name_of: Callable[[str], str] | None = None
    ) -> None:
        self._box, self._styles, self._name_of = box, styles, name_of
        self._field = box.grown(-_MARGIN)
        self._pictures: dict[str, Symbol] = {}

    def front(
        self, kind: CardKind, face: FaceFields | None = None, signs: Signs | None = None
    ) -> Side:
        """Draw one card, with a ribbon of small signs to read in a fanned hand.

        A card with no `face` of the pack's own has a ribbon at each end. Raises InputError.
        """
        box, theme = self._box, self._styles.theme
        field, own = self._field, list[Shape]()
        if face:
            field, own = self._own_parts(face, signs or Signs({}), len(kind.shows))
        each = QUARTERS // len(kind.shows)
        outline = [cornered(self._field, 2.2, theme)]
        parts = list(zip(kind.shows, _divided(field, len(kind.shows)), strict=True))
        edge = Paint(stroke=theme.colours.ink, width=0.2)
        pictures = [
            shape
            for element, part in parts
            for shape in (*self._picture(element, part, field), Rect(part, edge))
        ]
        shapes: list[Shape] = [Group([*pictures, *own], clip=outline), Path(outline, edge)]
        if not theme.low_ink:
            rim = [cornered(self._field.grown(0.8), 2.2, theme)]
            shapes.append(Path(rim, edge._replace(width=0.5)))
        for element, part in parts:
            shapes += self._caption(element, part, each, beside_ribbon=not face)
        ribbon = self._ribbon([name for name in kind.shows for _ in range(each)])
        shapes += ribbon if face else two_way(ribbon, box)
        name = face.named_with((TEXT, ART)) if face else kind.name
        return Side([Use(Symbol(shapes, box))], theme.colours.paper, name)

    def _own_parts(self, face: FaceFields, signs: Signs, parts: int) -> tuple[Box, list[Shape]]:
        """Put a card's own picture at the top and its text at the foot, and give what is left."""
        theme, field = self._styles.theme, self._field
        colours, art, shapes = theme.colours, art_of(face, theme), list[Shape]()
        edge, least = Paint(stroke=colours.ink, width=0.2), _LEAST_ROOM[parts]
        if face[TEXT]:
            text = marked_field(face, TEXT, theme, signs, "italic")
            most = field.height - (least + _LEAST_PICTURE if art else _LEAST_ALONE)
            room = Box(field.x + 3, 0, field.width - 6, most - 2 * _TEXT_MARGIN)
            usual = room._replace(height=min(room.height, 13 if art else 22))
            if not (size := text.size_in(usual, 10.5, 8.5) or text.size_in(room, 8.5)):
                raise too_long(face, TEXT)
            height = max(9, (text.height(room.width, size) or 0) + 2 * _TEXT_MARGIN)
            plaque = Box(field.x, field.bottom - height, field.width, height)
            shapes.append(Rect(plaque, edge._replace(fill=colours.card)))
            shapes += text.shapes(plaque.grown(-3, 0), size, colours.ink)
            field = field._replace(height=field.height - height - _GAP)
        if art:
            height = min(field.height - least - _GAP, max(30, field.width / proportions(art)))
            room = field._replace(height=height)
            frame = frame_for(art, room) if art.opaque else room.grown(-_INDEX - 1, -2)
            shapes.append(Rect(room, edge._replace(fill=colours.card)))
            shapes += in_frame(art, frame, [rounded(frame)], edge, colours.card, theme)
            field = Box(field.x, room.bottom + _GAP, field.width, field.height - height - _GAP)
        return field, shapes

    def _picture(self, element: str, part: Box, field: Box) -> list[Shape]:
        if element == self._styles.wild:
            return [Group(_wild_picture(part, self._styles), clip=[rounded(part)])]
        art = background_art(self._styles.theme, element_slot(element))
        if art and art.opaque:
            # A pack's own picture is made to fill one quarter.
            quarters = [box for box in _divided(field, QUARTERS) if box.meets(part)]
            return [Group(framed(art, box), clip=[rounded(box)]) for box in quarters]
        if element not in self._pictures:
            self._pictures[element] = _element_picture(element, self._styles)
        scale = max(part.width / CANVAS.width, part.height / CANVAS.height)
        top = part.y - (CANVAS.height * scale - part.height) * 0.35
        view = Use(self._pictures[element], placed(part.centre[0], top, scale))
        return [Group([view], clip=[rounded(part)])]

    def _ribbon(self, elements: list[str]) -> list[Shape]:
        theme, corner = self._styles.theme, self._field
        ribbon = Box(corner.x - 0.8, corner.y - 0.8, _INDEX + 1, _INDEX * len(elements) + 3.4)
        x = ribbon.centre[0]
        tail = polygon([*ribbon.corners[:3], (x, ribbon.bottom - 2), ribbon.corners[3]])
        shapes: list[Shape] = [Path([tail], Paint(theme.colours.card, theme.colours.ink, 0.25))]
        for row, element in enumerate(elements):
            at = x, ribbon.y + 0.6 + _INDEX * (row + 0.5)
            shapes += self._styles.token(element, at, _INDEX / 2 - 0.25)
        return shapes

    def _caption(self, element: str, part: Box, amount: int, beside_ribbon: bool) -> list[Shape]:
        """Draw an element's seal at the foot of its picture, over its amount and name."""
        styles, theme = self._styles, self._styles.theme
        radius, size = _SEALS[amount if part.height > 30 else min(amount, 2)]
        x, foot = part.centre[0], part.bottom - 1 - 0.6 * amount
        plate: list[Shape] = []
        # The lower ribbon takes the right of the card's foot.
        width = (
            part.width - 4 if part.width < self._field.width / 2 else part.width - 2 * _INDEX - 4
        )
        if beside_ribbon and amount == 1 and part.holds(self._field.grown(-1).corners[2]):
            x, width = x - _INDEX / 2, width - _INDEX + 2
        if self._name_of:
            name = self._name_of(element)
            paint, ink = theme.panel_paint(
                theme.colours.card if theme.is_dark else theme.colours.ink
            )
            words = f"{amount} {capitals(name, theme) if len(name) < 20 else name}"
            words, style = fitted(
                words, theme.text_style("bold", size, ink, 0.08), width - 2, size / 2
            )
            across, down = extent(words, style)
            label = Box.around((x, foot - down / 2 - 0.6), min(width, across + 4), down + 1.2)
            rim = paint._replace(stroke=paint.stroke or ink, width=0.2)
            plate = [Path([cornered(label, 0.8, theme)], rim), centred(words, label.centre, style)]
            foot = label.y + 0.7
        at = x, foot - radius * 1.2
        seal = roundel(at, radius * 1.2, theme.colours.ink, theme)
        if theme.low_ink:
            return plate
        return [*seal, *styles.token(element, at, radius), *plate]


def _divided(field: Box, parts: int) -> list[Box]:
    """Divide a card's field into one part, two halves or four quarters."""
    columns = 2 if parts == QUARTERS or (parts == 2 and field.width > field.height * 1.3) else 1
    rows = parts // columns
    width = (field.width - _GAP * (columns - 1)) / columns
    height = (field.height - _GAP * (rows - 1)) / rows
    return [
        Box(field.x + column * (width + _GAP), field.y + row * (height + _GAP), width, height)
        for row in range(rows)
        for column in range(columns)
    ]


def _element_picture(element: str, styles: ElementStyles) -> Symbol:
    """Draw an element's picture on `CANVAS`. Low ink leaves only its sign."""
    theme, colour, emblem = styles.theme, styles.colours[element], emblem_for(element)
    scene = emblem.scene if emblem else NEUTRAL_COLOURS.get(colour, "rings")
    art = theme.art.get(element_slot(element))
    shapes: list[Shape] = []
    if scene in LANDSCAPES and not theme.low_ink:
        plate = Engraving(colour, theme, scene)
        LANDSCAPES[scene](plate)
        shapes += plate.shapes
    elif not theme.low_ink:
        box = placed(0, 0, 1 / _PATTERN_SCALE).box(CANVAS)
        shapes.append(Group(_pattern(element, scene, box, styles), placed(0, 0, _PATTERN_SCALE)))
    if art:
        shapes += roundel(_FOCUS, _RADIUS + 2, theme.colours.ink, theme)
        shapes += medallion(art, _FOCUS, _RADIUS, colour, theme)
    elif theme.low_ink:
        shapes.append(styles.sign(element, _FOCUS, _RADIUS * 1.1, colour))
    elif scene not in LANDSCAPES:
        shapes += _large_sign(element, styles)
    return Symbol([Group(shapes, clip=[rounded(CANVAS)])], CANVAS)


def _wild_picture(part: Box, styles: ElementStyles) -> list[Shape]:
    """Draw a star among the signs of the elements, each in its own part of a sunburst."""
    theme, elements = styles.theme, [*styles.colours][:MOST_SHOWN]
    shapes = [] if theme.low_ink else rays(_FOCUS, styles.in_wild, theme)
    shapes += [*roundel(_FOCUS, 13.5, theme.colours.ink, theme), *compass_star(_FOCUS, 11.5, theme)]
    for n, element in enumerate(elements):
        at = polar(_FOCUS, 19.4, 270 + 360 * n / len(elements))
        shapes += [*roundel(at, 4.9, theme.colours.ink, theme), *styles.token(element, at, 4)]
    # It stands clear of the caption at the foot, and the rays reach every corner.
    room = part.height - min(0.38 * part.height, 20)
    scale = min(part.width / 58, room / 52)
    x, y = part.centre[0], part.y + room * 0.59
    return [Group(shapes, placed(x, y - _FOCUS[1] * scale, scale))]


def _pattern(element: str, scene: str, box: Box, styles: ElementStyles) -> list[Shape]:
    theme, colour, emblem = styles.theme, styles.colours[element], emblem_for(element)
    if emblem and scene == "strewn":
        shapes = strewn(SIGNS[emblem.sign], box, colour)
    else:
        shapes = PATTERNS[scene](box, (0, _FOCUS[1] / _PATTERN_SCALE), colour)
    if theme.style.terrain == "contours":
        return in_lines(shapes, theme.colours.paper, colour)
    return shapes


def _large_sign(element: str, styles: ElementStyles) -> list[Shape]:
    """Draw the sign in relief, on a disc with rays."""
    theme, colour = styles.theme, styles.colours[element]
    card, height = theme.colours.card, _RADIUS * 1.25
    rays = [polyline(polar(_FOCUS, far, a) for far in (7, _RADIUS - 2.4)) for a in range(0, 360, 4)]
    return [
        *roundel(_FOCUS, _RADIUS, theme.colours.ink, theme),
        Path(rays, Paint(stroke=mix(card, colour, 0.25), width=0.2)),
        styles.sign(element, _FOCUS, height, legible(colour, card)),
    ]
