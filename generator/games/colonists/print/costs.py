"""What things cost, as the aids and the booklet list it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from generator.artwork.aid_cards import AidCard
from generator.artwork.print_job import PrintJob
from generator.artwork.pyramids import badge
from generator.artwork.text_flow import Block, StyledText, running_text
from generator.drawing.geometry import Box, placed
from generator.drawing.scene import Group, Shape
from generator.drawing.typesetting import centred
from generator.games.colonists.print.aid_pictures import AidPictures
from generator.games.colonists.print.element_styles import ElementStyles, kit_of, resource_name
from generator.games.colonists.rules.content import Content, Price
from generator.wording.phrasebook import Phrasebook

_TOKEN = 2.15
_PITCH = 2.1 * _TOKEN
_IN_A_ROW, _MOST_TOKENS = 5, 15
_PLAIN_SIZE = 7.7
"""The size of type beside which a sign is not enlarged."""


def text_column(job: PrintJob, width: float, size: float) -> AidCard:
    """Return an aid with one column of this width, to set blocks of text in."""
    return AidCard(job, Box(0, 0, width + 16, 100), columns=1, size=size)


def with_picture(shapes: Sequence[Shape], room: Box, text: Block) -> Block:
    """Set text to the right of a picture that is drawn about its middle, level with it."""
    height = max(room.height, text.height)
    picture = Group(shapes, placed(room.centre[0], height / 2))
    return Block([picture, text.at(room.right + 2.5, (height - text.height) / 2)], height, 1.0)


def amounts_in_words(amounts: Mapping[str, int], content: Content, say: Phrasebook) -> str:
    """Name so much of each element."""
    return say.listed(
        say("amount", number=number, element=resource_name(element, content, say))
        for element, number in amounts.items()
        if number
    )


def cost_rows(content: Content, card: AidCard, in_words: bool) -> Iterator[Block]:
    """Set the cost of each of the kit's towers in signs, and then of a dome and a tile."""
    styles, say, theme = ElementStyles(content, card.theme), card.job.say, card.theme
    colours = kit_of(content, card.job).colours
    dearest = max(sum(content.towers[colour].amounts.values()) for colour in colours)
    across = _PITCH * min(_IN_A_ROW, dearest)
    scale = 1.0 if in_words else max(1, min(card.size / _PLAIN_SIZE, card.width / 2 / across))
    icon = Box(0, 0, _PITCH * scale, _PITCH * scale)
    indent = icon.width + 2.5

    yield replace(card.point("costs.towers"), keep_with_next=True)
    for colour in colours:
        price, name = content.towers[colour], say.name(colour)
        signs = _signs(price, styles)
        if in_words:
            cost = amounts_in_words(price.amounts, content, say)
            text = card.point("costs.tower", indent + across + 2, colour=name, cost=cost)
            signs_x, text_x = indent, indent + across + 2
        else:
            signs_x, text_x = card.width - across * scale, indent
            style = theme.text_style("bold", card.size)
            text = running_text([StyledText(name, style)], signs_x - indent - 1)
        y = icon.centre[1]
        shapes = [
            *badge(icon.centre, _TOKEN * scale, styles.towers[colour], theme),
            Group(signs.shapes, placed(signs_x, y, scale)),
            text.at(text_x, max(0, y - text.height / 2)),
        ]
        yield Block(shapes, max(text.height, signs.height * scale), above=0.8 * scale)

    draw = AidPictures(styles, *colours[:2])
    for key, price, shapes in (
        ("costs.dome", content.dome, draw.dome((0, 0), icon.width * 1.15)),
        ("costs.territory", content.territory, draw.tile((0, 0), icon.width)),
    ):
        cards = say.counted(price.max_cards or 0, "card")
        text = card.point(key, indent, number=price.amounts["any"], cards=cards)
        yield replace(with_picture(shapes, icon, text), above=1.5 * scale)


def _signs(price: Price, styles: ElementStyles) -> Block:
    """Draw a sign for each resource, in rows. A cost too dear to count has them with figures."""
    shapes: list[Shape] = []
    if sum(price.amounts.values()) > _MOST_TOKENS:
        style = styles.theme.text_style("bold", 9)
        for row, (element, amount) in enumerate(price.amounts.items()):
            shapes += styles.token(element, (_TOKEN, _PITCH * row), _TOKEN)
            shapes.append(centred(f"× {amount}", (_PITCH + 1, _PITCH * row), style, "left"))
        return Block(shapes, _PITCH * len(price.amounts))
    shown = [element for element, amount in price.amounts.items() for _ in range(amount)]
    for n, element in enumerate(shown):
        row, place = divmod(n, _IN_A_ROW)
        shapes += styles.token(element, (_TOKEN + _PITCH * place, _PITCH * row), _TOKEN)
    return Block(shapes, _PITCH * math.ceil(len(shown) / _IN_A_ROW))
