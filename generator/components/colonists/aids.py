"""A card for each player, with the turn, the limits and every cost in the pack."""

from collections.abc import Iterator
from dataclasses import replace

from generator.components.aid_cards import AidCard
from generator.components.colonists.dress import Dress, kit_of
from generator.components.component import PAPER, Component, Order
from generator.components.flow import Block
from generator.components.pyramids import badge
from generator.drawing.scene import Shape
from generator.games.colonists.content import DOMES, Content, Price
from generator.games.colonists.land import touches_needed
from generator.games.colonists.schema import CAPS
from generator.press.imposition import Piece, impose
from generator.source.names import counted

_TITLE = "Player aids"
_TOKEN = 2.15
_MOST_TOKENS = 4


def aids(content: Content, order: Order) -> Component:
    grid = order.grid("aid")
    card = AidCard(order, grid.piece, columns=2, size=8.5)
    sides = card.sides(
        [*_reminders(content, card), card.heading("Costs"), *cost_rows(content, card)]
    )
    pieces = [Piece(side) for side in sides] * len(kit_of(content, order).players)
    sheets = impose(pieces, grid, order.imprint(_TITLE), order.printer)
    return Component(_TITLE, sheets, PAPER, "Cut from mark to mark, and give one to each player.")


def _reminders(content: Content, card: AidCard) -> Iterator[Block]:
    rules = content.rules
    touching = touches_needed(rules.brick)
    yield card.heading("Your turn")
    yield card.point(
        "1. Roll all the dice.",
        "A tower whose colour's die shows its tile's number earns its owner a card, or two if "
        "upgraded. Draw before the turn ends.",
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
        "A tile", "holds four things: at most three buildings, and at most three pawns."
    )
    yield card.point(
        "You have", f"{CAPS} basic towers, {CAPS} upgraded ones and {DOMES} domes at most."
    )
    yield card.point("Discard", "before you draw past the hand limit.")
    yield card.figures(
        "Players", "Hand limit", {n: content.hand_limit(n) for n in content.table_sizes}
    )
    yield card.heading("Winning")
    yield card.point(
        f"The first to {counted(rules.target, 'point')} wins.",
        "A basic tower is 1 point, and an upgraded tower 2.",
    )


def cost_rows(content: Content, card: AidCard) -> Iterator[Block]:
    dress = Dress(content, card.theme)
    for price in (content.dome, content.territory):
        yield card.point(
            f"{price.name.capitalize()}:",
            f"{price}, in at most {counted(price.max_cards or 0, 'card')}.",
        )
    yield replace(
        card.point("Towers,", "and upgrades, by the colour of the large pyramid:"), clings=True
    )
    for colour, price in content.towers.items():
        picture = Block(
            [*badge((2.4, 1.7), 2.4, dress.towers[colour], card.theme), *_tokens(price, dress)], 4.9
        )
        yield card.illustrated(
            picture, 7.4 + 2.1 * _TOKEN * _MOST_TOKENS + 1, f"{colour}:", str(price)
        )


def _tokens(price: Price, dress: Dress) -> list[Shape]:
    """A sign for each resource. Players count them, so a cost with too many has none."""
    if sum(price.amounts.values()) > _MOST_TOKENS:
        return []
    shown = [element for element, amount in price.amounts.items() for _ in range(amount)]
    return [
        shape
        for n, e in enumerate(shown)
        for shape in dress.token(e, (8.8 + 2.1 * _TOKEN * n, 1.7), _TOKEN)
    ]
