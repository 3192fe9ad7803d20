"""A card for each player, with the turn, the limits and every cost in the pack."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace

from generator.artwork.aid_cards import AidCard, aid_sides
from generator.artwork.component import PAPER, Component
from generator.artwork.print_job import PrintJob
from generator.artwork.pyramids import badge
from generator.artwork.text_flow import Block
from generator.drawing.scene import Shape
from generator.games.colonists.print.element_styles import ElementStyles, kit_of
from generator.games.colonists.rules.content import Content, Price
from generator.games.colonists.rules.land import touches_needed
from generator.games.colonists.rules.numbers import (
    BASIC_POINTS,
    CAPS,
    DOMES,
    MOST_OF_A_KIND,
    THINGS_PER_TILE,
    UPGRADED_CARDS,
    UPGRADED_POINTS,
)
from generator.press.imposition import Piece, impose
from generator.wording.phrasebook import Phrasebook

_TOKEN = 2.15
_PITCH = 2.1 * _TOKEN
_IN_A_ROW, _MOST_TOKENS = 4, 16


def aids(content: Content, job: PrintJob) -> Component:
    """Make a reminder card for each player."""
    grid, title = job.grid("aid"), job.say("aids.title")

    def blocks(card: AidCard) -> list[Block]:
        return [*_reminders(content, card), card.heading("costs.title"), *cost_rows(content, card)]

    sides = aid_sides(job, grid.piece, 2, 8.5, blocks)
    pieces = [Piece(side) for side in sides] * len(kit_of(content, job).players)
    sheets = impose(pieces, grid, job.footer_label(title), job.printer)
    return Component(title, sheets, PAPER, job.say("aids.instructions"))


def _reminders(content: Content, card: AidCard) -> Iterator[Block]:
    rules, say = content.rules, card.job.say
    yield card.heading("aids.turn")
    yield card.point("aids.roll", number=say.in_words(UPGRADED_CARDS))
    if rules.dice_event:
        yield card.point("aids.match")
    yield card.point("aids.act")
    yield card.point("aids.build")
    yield card.point("aids.upgrade")
    yield card.point("aids.discover", number=touches_needed(rules.brick))
    yield card.point("aids.trade")
    yield card.heading("aids.limits")
    yield card.point(
        "aids.room", things=say.in_words(THINGS_PER_TILE), most=say.in_words(MOST_OF_A_KIND)
    )
    yield card.point("aids.supply", caps=CAPS, domes=DOMES)
    yield card.point("aids.discard")
    limits = {players: content.hand_limit(players) for players in content.player_counts}
    yield card.figures(say("aids.players"), say("aids.hand-limit"), limits)
    yield card.heading("aids.winning")
    yield card.point(
        "aids.target",
        target=say.counted(rules.target, "point"),
        basic=say.counted(BASIC_POINTS, "point"),
        upgraded=UPGRADED_POINTS,
    )


def amounts_in_words(amounts: Mapping[str, int], say: Phrasebook) -> str:
    """Name so much of each element."""
    return say.listed(
        say("amount", number=number, element=say.name(element))
        for element, number in amounts.items()
        if number
    )


def cost_rows(content: Content, card: AidCard) -> Iterator[Block]:
    """Set every cost in the pack, each tower's with its signs."""
    styles, say = ElementStyles(content, card.theme), card.job.say
    for key, price in (("costs.dome", content.dome), ("costs.territory", content.territory)):
        cards = say.counted(price.max_cards or 0, "card")
        yield card.point(key, number=price.amounts["any"], cards=cards)
    yield replace(card.point("costs.towers"), keep_with_next=True)
    for colour, price in content.towers.items():
        count = sum(price.amounts.values())
        rows = math.ceil(count / _IN_A_ROW) if count <= _MOST_TOKENS else 1
        picture = Block(
            [*badge((2.4, 1.7), 2.4, styles.towers[colour], card.theme), *_tokens(price, styles)],
            4.9 + _PITCH * (rows - 1),
        )
        yield card.illustrated(
            picture,
            7.4 + _PITCH * _IN_A_ROW + 1,
            "costs.tower",
            colour=say.name(colour),
            cost=amounts_in_words(price.amounts, say),
        )


def _tokens(price: Price, styles: ElementStyles) -> list[Shape]:
    """Draw a sign for each resource, in rows. Players count them, so a huge cost has none."""
    if sum(price.amounts.values()) > _MOST_TOKENS:
        return []
    shown = [element for element, amount in price.amounts.items() for _ in range(amount)]
    spots = (divmod(n, _IN_A_ROW) for n in range(len(shown)))
    return [
        shape
        for element, (row, column) in zip(shown, spots, strict=True)
        for shape in styles.token(element, (8.8 + _PITCH * column, 1.7 + _PITCH * row), _TOKEN)
    ]
