"""A card for each player, with the turn, the limits and every cost; and the score track."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest

from generator.artwork.aid_cards import AidCard, loose_summaries
from generator.artwork.component import PAPER, Component
from generator.artwork.edition_marks import marked
from generator.artwork.frames import panel
from generator.artwork.house_rules import house_rule_points
from generator.artwork.ornaments import capitals
from generator.artwork.print_job import PrintJob
from generator.artwork.pyramids import badge
from generator.artwork.text_flow import (
    Block,
    StyledText,
    beside,
    fill_columns,
    running_text,
    stacked,
)
from generator.drawing.geometry import Box, placed
from generator.drawing.scene import Group, Shape, Symbol, Use
from generator.drawing.typesetting import SMALLEST, centred, in_box
from generator.games.colonists.print.aid_pictures import HEIGHT, AidPictures
from generator.games.colonists.print.element_styles import ElementStyles, kit_of, resource_name
from generator.games.colonists.print.score_track import (
    WITH_MARKERS,
    marker_piece,
    track_piece,
    with_markers,
)
from generator.games.colonists.rules.content import WILD, Content, Price
from generator.games.colonists.rules.numbers import (
    BASIC_CARDS,
    BASIC_POINTS,
    MOST_OF_A_KIND,
    THINGS_PER_TILE,
    UPGRADED_CARDS,
    UPGRADED_POINTS,
)
from generator.press.imposition import Cutout, Side, impose
from generator.press.stocks import Stock, stock_grid
from generator.wording.phrasebook import Phrasebook

_TOKEN = 2.15
_PITCH = 2.1 * _TOKEN
_IN_A_ROW, _MOST_TOKENS = 5, 15
_LARGE, _SMALL = 1.2, 0.8
"""The scale of the signs for the kit's own colours, and for the others."""
_GUTTER, _HEAD = 4.5, 10.0

_GAP = 2.2
# The switches whose values the reminders give, or that matter only in the setup.
_SHOWN = ("starting_hand", "target", "finish_round", "hand_limit", "tiles_touching")


def aids(content: Content, job: PrintJob) -> Component:
    """Make a reminder card for each player, and the score track with their markers."""
    grid, title, theme = job.grid("aid"), job.say("aids.title"), job.theme
    players, colours = kit_of(content, job).players, ElementStyles(content, theme).towers
    sides, label = _aid(content, job, grid.piece), job.footer_label(title)
    track = track_piece(content, job)
    markers = [marker_piece(seat, colours[name], theme) for seat, name in enumerate(players, 1)]
    cards = [Cutout(side) for side in sides] * len(players)
    scoring = [Cutout(with_markers(track, markers, theme))]
    if grid.piece == WITH_MARKERS:
        sheets = impose(cards + scoring, grid, label, job.printer)
    else:
        stock = Stock(width=WITH_MARKERS.width, height=WITH_MARKERS.height)
        sheets = impose(cards, grid, label, job.printer)
        label = job.footer_label(job.say("track.title"))
        sheets += impose(scoring, stock_grid(stock, job.paper), label, job.printer)
    loose = loose_summaries(sides, grid.piece, len(players))
    instructions = job.say("aids.instructions")
    return Component(
        title, sheets, PAPER, instructions, loose_pieces=[*loose, track, *markers], by_piece=True
    )


def _aid(content: Content, job: PrintJob, box: Box) -> list[Side]:
    """Set the aid in the roomiest way that takes no more cards than the tightest."""
    theme, colours = job.theme, kit_of(content, job).colours
    ways = []
    for size, large in ((8, colours), (7.5, colours), (SMALLEST, colours), (SMALLEST, ())):
        ways.append(_faces(content, job, box, size, large))
        if len(ways[-1]) == 1:
            break
    head = Box(box.x + 8.5, box.y + 5.6, box.width - 16, _HEAD)
    name = head._replace(width=max(head.width - 56, head.width / 3))
    goal = Box(name.right + 2, head.y, head.right - name.right - 2, head.height)
    style = theme.text_style("display", 16, theme.colours.accent, 0.1)
    frame = [
        *panel(box.grown(-3.2), theme.colours.card, theme.colours.ink, theme),
        in_box(capitals(job.title, theme), name, style, "left"),
        *_winning(content, job, _pictures(content, job), goal),
    ]
    sides = [
        Side([Use(Symbol([*frame, *face], box))], theme.colours.paper, "aid")
        for face in min(ways, key=len)
    ]
    return marked(sides, box, job)


def _pictures(content: Content, job: PrintJob) -> AidPictures:
    own, other, *_ = kit_of(content, job).colours
    return AidPictures(ElementStyles(content, job.theme), own, other)


def _faces(
    content: Content, job: PrintJob, box: Box, size: float, large: Sequence[str]
) -> list[list[Shape]]:
    """Put the rules on the left and the costs on the right, on as many cards as they need."""
    room = Box(box.x + 7.5, box.y + _HEAD + 6.4, box.width - 15, box.height - _HEAD - 12.4)
    third = (room.width - 2 * _GUTTER) / 3
    thirds = [room._replace(x=room.x + n * (third + _GUTTER), width=third) for n in range(3)]
    left, right = room._replace(width=2 * third + _GUTTER), thirds[-1]
    if room.width < 150:
        # A narrow card has room for only one of them at a time.
        left, right, thirds = room, room, [room]
    draw = _pictures(content, job)
    rules = [*_rule_rows(content, job, draw, left.width, size)]
    heading = text_column(job, right.width, size + 1).heading("costs.title")
    card = text_column(job, right.width, size)
    costs = [
        heading,
        card.point("aids.pay"),
        *_wild_rows(content, card),
        *cost_rows(content, card, large),
    ]
    first = fill_columns(rules, [left])
    if left == room:
        return first + fill_columns(costs, thirds)
    second = fill_columns(costs, thirds if len(first) == 1 else [right], first=[right])
    return [[*(a or ()), *(b or ())] for a, b in zip_longest(first, second)]


def amounts_in_words(amounts: Mapping[str, int], content: Content, say: Phrasebook) -> str:
    """Name so much of each element."""
    return say.listed(
        say("amount", number=number, element=resource_name(element, content, say))
        for element, number in amounts.items()
        if number
    )


def cost_rows(content: Content, card: AidCard, large: Sequence[str] = ()) -> Iterator[Block]:
    """Set every cost in the pack, each tower's with its signs. Colours in `large` go first."""
    styles, say, theme = ElementStyles(content, card.theme), card.job.say, card.theme
    draw = AidPictures(styles, *[*large, *content.towers][:2])
    for key, price, shapes in (
        ("costs.dome", content.dome, draw.dome((3.4, 3.2), 7)),
        ("costs.territory", content.territory, draw.tile((3.4, 3), 5.6)),
    ):
        cards = say.counted(price.max_cards or 0, "card")
        yield card.illustrated(
            Block(shapes, 5.8), 8.5, key, number=price.amounts["any"], cards=cards
        )
    yield replace(card.point("costs.towers"), keep_with_next=True)
    dearest = max(sum(price.amounts.values()) for price in content.towers.values())
    for colour in dict.fromkeys([*large, *content.towers]):
        price, scale, text = content.towers[colour], 1.0, card
        if colour in large:
            scale = _LARGE
        elif large:
            scale, text = _SMALL, text_column(card.job, card.width, SMALLEST)
        signs, y = _signs(price, styles), _PITCH * scale / 2
        shapes = [
            *badge((2.6, y), max(1.9, 2.25 * scale), styles.towers[colour], theme),
            Group(signs.shapes, placed(1.6 + 4.4 * scale, y, scale)),
        ]
        indent = 2.6 + (4.4 + _PITCH * min(_IN_A_ROW, dearest)) * scale
        cost = amounts_in_words(price.amounts, content, say)
        words = text.point("costs.tower", indent, colour=say.name(colour), cost=cost)
        if colour in large:
            lead, rest = say.with_lead("costs.tower", colour=say.name(colour), cost=cost)
            lines = (
                StyledText(lead, theme.text_style("bold", card.size)),
                StyledText(rest, theme.text_style("text", SMALLEST)),
            )
            words = stacked(running_text([line], card.width - indent) for line in lines)
        shapes.append(words.at(indent, max(0, y - words.height / 2)))
        yield Block(shapes, max(words.height, signs.height * scale), above=0.7)


def _wild_rows(content: Content, card: AidCard) -> Iterator[Block]:
    if content.has_wilds:
        sign = ElementStyles(content, card.theme).token(WILD, (3.4, 2.6), 2.6)
        yield card.illustrated(Block(sign, 5.2), 8.5, "house.wild.aid")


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


def text_column(job: PrintJob, width: float, size: float) -> AidCard:
    """Return an aid with one column of this width, to set blocks of text in."""
    return AidCard(job, Box(0, 0, width + 16, 100), columns=1, size=size)


def _rule_rows(
    content: Content, job: PrintJob, draw: AidPictures, width: float, size: float
) -> Iterator[Block]:
    """Set each step of a turn, and then the limits."""
    rules, say, whole = content.rules, job.say, text_column(job, width, size + 1)

    def row(cells: Sequence[tuple[list[Shape], str, dict[str, object]]], room: float) -> Block:
        pitch = (room + _GAP) / len(cells)
        text = text_column(job, pitch - _GAP, size)
        blocks = [
            stacked([_picture_block(shapes, text.width), text.point(key, 0, **values)])
            for shapes, key, values in cells
        ]
        return beside([(n * pitch, block) for n, block in enumerate(blocks)], above=1.2)

    yield whole.heading("aids.step.roll")
    rolls: list[tuple[list[Shape], str, dict[str, object]]] = [
        (draw.earning(BASIC_CARDS, False), "aids.earn", {}),
        (
            draw.earning(UPGRADED_CARDS, True),
            "aids.earn.upgraded",
            {"number": say.in_words(UPGRADED_CARDS)},
        ),
    ]
    if rules.dice_event:
        rolls.append((draw.matching(), "aids.match", {}))
    yield row(rolls, width)

    yield whole.heading("aids.step.act")
    touches = rules.touches_needed
    yield row(
        [
            (draw.moving(), "aids.move", {}),
            (draw.building(), "aids.build", {}),
            (draw.upgrading(), "aids.upgrade", {}),
            (draw.discovering(rules.brick), "aids.discover", {"number": touches}),
            (draw.trading(), "aids.trade", {}),
        ],
        width,
    )
    yield from house_rule_points(rules.in_force(), text_column(job, width, size), _SHOWN)

    yield whole.heading("aids.limits")
    room: dict[str, object] = {
        "things": say.in_words(THINGS_PER_TILE),
        "most": say.in_words(MOST_OF_A_KIND),
    }
    share = width * 0.6
    text = text_column(job, share - 29, size)
    full = stacked([_picture_block(draw.room(), text.width), text.point("aids.room", 0, **room)])
    supply = row([(draw.supply(), "aids.supply", {})], 27)
    hand = text_column(job, width - share - _GAP, size)
    limits = {players: content.hand_limit(players) for players in content.player_counts}
    one_limit = {say.from_to(content.player_counts): rules.hand_limit} if rules.hand_limit else None
    table = hand.figures(say("aids.players"), say("aids.hand-limit"), one_limit or limits)
    table = Block([table.at(0, (HEIGHT - table.height) / 2)], HEIGHT)
    discarding = stacked([table, hand.point("aids.discard")])
    yield beside([(0, full), (share - 27, supply), (share + _GAP, discarding)], 1.2)


def _winning(content: Content, job: PrintJob, draw: AidPictures, box: Box) -> list[Shape]:
    """Draw what towers score, beside the target."""
    target, y = job.say.counted(content.rules.target, "point"), box.centre[1]
    words = job.say(
        "house.finish-round.true.aid" if content.rules.finish_round else "aids.target",
        target=target,
    )
    return [
        Group(draw.points(BASIC_POINTS, False), placed(box.x + 5, y)),
        Group(draw.points(UPGRADED_POINTS, True), placed(box.x + 17.5, y)),
        in_box(
            words,
            Box(box.x + 25.5, box.y, box.width - 25.5, box.height),
            job.theme.text_style("bold", 10),
            "left",
        ),
    ]


def _picture_block(shapes: list[Shape], width: float) -> Block:
    return Block([Group(shapes, placed(width / 2, HEIGHT / 2))], HEIGHT)
