"""A pack's own decks: their fronts, their backs and their sheets."""

import math
from collections import Counter
from collections.abc import Iterator

from generator.artwork.backs import Emblem, own_back, patterned, titled_back, two_way
from generator.artwork.component import CARD, Component, Deck, each_face
from generator.artwork.edition_marks import marked
from generator.artwork.face_layouts import DECK, OwnDeck
from generator.artwork.faces.laid_out import LaidOutFaces
from generator.artwork.faces.marked_text import Signs
from generator.artwork.frames import rose
from generator.artwork.ornaments import capitals
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Theme
from generator.drawing.colours import legible, mix
from generator.drawing.geometry import Box
from generator.drawing.scene import Circle, Shape, TextStyle
from generator.drawing.typesetting import extent, fitted, in_box
from generator.engine.faces import TITLE, TOKEN_STOCK, picture_slot
from generator.press.imposition import Cutout, Side, impose
from generator.press.marks import mark_paint
from generator.press.stocks import Grid, Stock, stock_grid
from generator.source.names import quoted
from generator.source.problems import InputError, ProblemList

_SMALL = 40


def decks(job: PrintJob, signs: Signs) -> Component:
    """Make every deck, each on sheets of its own, since a crooked cut would mark a mixed one."""
    say, sheets, made, problems = job.say, [], [], ProblemList()
    for index, own in enumerate(job.decks):
        try:
            deck, grid = drawn_deck(own, index, job, signs), _grid(own, job)
        except InputError as error:
            problems += error.problems
            continue
        fronts = [with_cut_line(s, deck.box) for s in deck.fronts] if deck.is_round else deck.fronts
        pieces = [Cutout(front, deck.back) for front in fronts]
        sheets += impose(pieces, grid, job.footer_label(own.name), job.printer)
        made.append(deck)
    if problems:
        raise InputError(*problems)
    counts = ", ".join(f"{own.name} ({own.size})" for own in job.decks)
    instructions = [say("decks.instructions", decks=counts), say("cutting")]
    if any(deck.is_round for deck in made):
        instructions.append(say("decks.round"))
    return Component(
        say("decks.title"),
        sheets,
        CARD,
        " ".join(instructions),
        decks=made,
        why_empty='this pack has no decks of its own; add some under "decks"',
    )


def drawn_deck(own: OwnDeck, index: int, job: PrintJob, signs: Signs) -> Deck:
    """Draw the faces of the deck at this index among the pack's. Raises InputError."""
    theme, piece, colour = job.theme, _grid(own, job).piece, own.colour_at(index)
    sides = each_face(deck_faces(own, index, job, signs).front, own.cards)
    sides = [side._replace(name=name) for side, name in zip(sides, _names(own), strict=True)]
    fronts = [s for side, n in zip(sides, own.cards.values(), strict=True) for s in [side] * n]
    fronts = marked(fronts, piece, job)
    is_round = own.stock == TOKEN_STOCK if isinstance(own.stock, str) else own.stock.is_round
    back = own_back(picture_slot(own.back), piece, colour, theme) if own.back else None
    return Deck(
        piece, fronts, back or _back(own.name, piece, colour, is_round, theme), own.name, is_round
    )


def deck_faces(own: OwnDeck, index: int, job: PrintJob, signs: Signs) -> LaidOutFaces:
    """Make what draws a deck's fronts one at a time. Raises InputError."""
    colour, piece = own.colour_at(index), _grid(own, job).piece
    on_face = colour if own.colour else legible(colour, job.theme.colours.card)
    stock = job.stocks[own.stock] if isinstance(own.stock, str) else own.stock
    return LaidOutFaces(own.layout, piece, (stock.width, stock.height), on_face, signs, job)


def _names(own: OwnDeck) -> Iterator[str]:
    """Name each card by its title or, if that does not tell it from others, by more of it."""
    titles = Counter(card[TITLE] for card in own.cards)
    for card in own.cards:
        if card[TITLE] and titles[card[TITLE]] == 1:
            yield card.name
        else:
            yield card.named_with(field for field in card.values if field not in (TITLE, DECK))


def layers_in_box(job: PrintJob) -> int:
    """Count the layers that the pack's own pieces add to the cards in a box, if they fit it."""
    card, layers = job.grid("card").piece, 0
    for own in job.decks:
        piece = _grid(own, job).piece
        side_by_side = max(
            int(card.width / width + 1e-6) * int(card.height / height + 1e-6)
            for width, height in (piece[2:], piece[2:][::-1])
        )
        layers += math.ceil(own.size / side_by_side) if side_by_side else 0
    return layers


def _grid(own: OwnDeck, job: PrintJob) -> Grid:
    if isinstance(own.stock, str):
        return job.grid(own.stock)
    try:
        size = Stock.model_construct(width=own.stock.width, height=own.stock.height)
        return stock_grid(size, job.paper)
    except InputError as error:
        message = f"in {quoted(own.name)}, {error.problems[0].message}; choose a smaller stock"
        raise InputError(own.place.error("stock.size", message)) from None


def with_cut_line(side: Side, box: Box) -> Side:
    """Add the circle along which a round piece is cut from its sheet."""
    line = Circle(box.centre, box.width / 2, mark_paint(filter(None, [side.ground])))
    return side._replace(shapes=[*side.shapes, line])


def _back(name: str, box: Box, colour: str, is_round: bool, theme: Theme) -> Side:
    """Draw a back with the deck's name. Only a small one, which is not held, has a way up."""
    side, ground, words = min(box[2:]), mix(colour, "#000000", 0.2), capitals(name, theme)

    def compass(radius: float) -> Emblem:
        return lambda inks: rose(box.centre, radius, inks.colours.ink, inks)

    def style(inks: Theme) -> TextStyle:
        return inks.text_style("bold", max(11, side * 0.2), spacing=0.1)

    if side >= _SMALL and box.height >= 1.25 * box.width:
        return titled_back(name, box, ground, compass(min(9, box.height * 0.1)), theme)
    if side >= _SMALL and not is_round:
        label = Box.around(box.centre, box.width * 0.72, box.height * 0.58)
        radius = label.height * 0.15
        room = Box(label.x + 3, label.y + 2, label.width - 6, label.height / 2 - radius - 2.5)

        def titled(inks: Theme) -> list[Shape]:
            return [*compass(radius)(inks), *two_way([in_box(words, room, style(inks))], box)]

        return patterned(box, ground, label, titled, theme)
    radius = side * 0.37
    room = Box.around(box.centre, radius * 1.7, radius)
    broken, small = fitted(words, style(theme), *room[2:])
    if extent(broken, small)[1] > room.height or broken.split() != words.split():
        return patterned(box, ground, radius, compass(radius * 0.75), theme)
    return patterned(box, ground, radius, lambda inks: [in_box(words, room, style(inks))], theme)
