"""A card for each player, with the turn, the limits and every cost in the pack."""

from collections.abc import Iterator
from dataclasses import replace

from generator.artwork.aid_cards import AidCard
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
from generator.source.names import counted, in_words

_TITLE = "Player aids"
_TOKEN = 2.15
_MOST_TOKENS = 4


def aids(content: Content, job: PrintJob) -> Component:
    """Make a reminder card for each player."""
    grid = job.grid("aid")
    card = AidCard(job, grid.piece, columns=2, size=8.5)
    sides = card.sides(
        [*_reminders(content, card), card.heading("Costs"), *cost_rows(content, card)]
    )
    pieces = [Piece(side) for side in sides] * len(kit_of(content, job).players)
    sheets = impose(pieces, grid, job.footer_label(_TITLE), job.printer)
    return Component(_TITLE, sheets, PAPER, "Cut from mark to mark, and give one to each player.")


def _reminders(content: Content, card: AidCard) -> Iterator[Block]:
    rules = content.rules
    touching, of_a_kind = touches_needed(rules.brick), in_words(MOST_OF_A_KIND)
    yield card.heading("Your turn")
    yield card.point(
        "1. Roll all the dice.",
        "A tower whose colour's die shows its tile's number earns its owner a card, "
        f"or {in_words(UPGRADED_CARDS)} if upgraded. Draw before the turn ends.",
    )
    if rules.dice_event:
        yield card.point(
            "If half the dice match,",
            "the largest hands discard a card at once and the smallest earn one, unless all are "
            "equal.",
        )
    yield card.point(
        "2. In any order:",
        "move your pawn one tile, and buy what you can. Pay for each thing by itself, with no "
        "change.",
    )
    yield card.point("Build", "on a tile that adjoins one with your building. One dome a turn.")
    yield card.point(
        "Upgrade", "a tower for its cost again, but not in the turn that you built it."
    )
    yield card.point(
        "Discover", f"a tile: lay it by one with your tower, touching {touching} or more."
    )
    yield card.point("Trade", "cards with anyone, at any time.")
    yield card.heading("Limits")
    yield card.point(
        "A tile",
        f"holds {in_words(THINGS_PER_TILE)} things: at most {of_a_kind} buildings, "
        f"and at most {of_a_kind} pawns.",
    )
    yield card.point(
        "You have", f"{CAPS} basic towers, {CAPS} upgraded ones and {DOMES} domes at most."
    )
    yield card.point("Discard", "before you draw past the hand limit.")
    yield card.figures(
        "Players", "Hand limit", {n: content.hand_limit(n) for n in content.player_counts}
    )
    yield card.heading("Winning")
    yield card.point(
        f"The first to {counted(rules.target, 'point')} wins.",
        f"A basic tower is {counted(BASIC_POINTS, 'point')}, "
        f"and an upgraded tower {UPGRADED_POINTS}.",
    )


def cost_rows(content: Content, card: AidCard) -> Iterator[Block]:
    """Set every cost in the pack, each tower's with its signs."""
    styles = ElementStyles(content, card.theme)
    for price in (content.dome, content.territory):
        yield card.point(
            f"{price.name.capitalize()}:",
            f"{price}, in at most {counted(price.max_cards or 0, 'card')}.",
        )
    yield replace(
        card.point("Towers,", "and upgrades, by the colour of the large pyramid:"),
        keep_with_next=True,
    )
    for colour, price in content.towers.items():
        picture = Block(
            [*badge((2.4, 1.7), 2.4, styles.towers[colour], card.theme), *_tokens(price, styles)],
            4.9,
        )
        yield card.illustrated(
            picture, 7.4 + 2.1 * _TOKEN * _MOST_TOKENS + 1, f"{colour}:", str(price)
        )


def _tokens(price: Price, styles: ElementStyles) -> list[Shape]:
    """Draw a sign for each resource. Players count them, so a cost with too many has none."""
    if sum(price.amounts.values()) > _MOST_TOKENS:
        return []
    shown = [element for element, amount in price.amounts.items() for _ in range(amount)]
    return [
        shape
        for n, e in enumerate(shown)
        for shape in styles.token(e, (8.8 + 2.1 * _TOKEN * n, 1.7), _TOKEN)
    ]
