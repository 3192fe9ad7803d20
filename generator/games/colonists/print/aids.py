"""A card for each player, with the turn and what things cost; and the score track."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from generator.artwork.aid_cards import AidCard, loose_summaries
from generator.artwork.component import PAPER, Component
from generator.artwork.edition_marks import marked
from generator.artwork.frames import panel
from generator.artwork.house_rules import house_rule_points
from generator.artwork.ornaments import capitals
from generator.artwork.print_job import PrintJob
from generator.artwork.text_flow import Block, fill_columns, stacked
from generator.drawing.geometry import Box, placed
from generator.drawing.scene import Group, Shape, Symbol, Use
from generator.drawing.typesetting import SMALLEST, in_box
from generator.games.colonists.print.aid_pictures import HEIGHT, AidPictures
from generator.games.colonists.print.costs import cost_rows, text_column, with_picture
from generator.games.colonists.print.element_styles import ElementStyles, kit_of, kit_seats
from generator.games.colonists.print.score_track import (
    WITH_MARKERS,
    marker_piece,
    track_piece,
    with_markers,
)
from generator.games.colonists.rules.content import WILD, Content
from generator.games.colonists.rules.numbers import (
    BASIC_POINTS,
    MOST_OF_A_KIND,
    THINGS_PER_TILE,
    UPGRADED_CARDS,
    UPGRADED_POINTS,
)
from generator.press.imposition import Cutout, Side, impose
from generator.press.stocks import Stock, stock_grid

_GUTTER, _HEAD, _TURN_SHARE = 6.0, 10.0, 0.6
_SIZES = (12, 11.5, 11, 10.5, 10, 9.5, 9, 8, SMALLEST)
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
    """Put the turn on the left and the costs on the right, on as many cards as they need."""
    theme = job.theme
    draw = AidPictures(ElementStyles(content, theme), *kit_of(content, job).colours[:2])
    head = Box(box.x + 8, box.y + 5.6, box.width - 16, _HEAD)
    room = Box(head.x, head.bottom + 1.2, head.width, box.height - _HEAD - 13.2)
    left = room._replace(width=(room.width - _GUTTER) * _TURN_SHARE)
    right = room._replace(x=left.right + _GUTTER, width=room.width - left.width - _GUTTER)
    name = head._replace(width=max(head.width - right.width - 2, head.width / 3))
    goal = Box(name.right + 2, head.y, head.right - name.right - 2, head.height)
    if room.width < 150:
        # A narrow card has room for only one of them at a time.
        left = right = room
        goal = goal._replace(x=goal.x - 10, width=goal.width + 10)
        name = name._replace(width=name.width - 10)
    turn = _largest(partial(_turn, content, draw), left, job)
    costs = _largest(partial(_costs, content), right, job)
    faces = turn + costs
    if left != right:
        faces = [[*(a or ()), *(b or ())] for a, b in zip_longest(turn, costs)]
    style = theme.text_style("display", 16, theme.colours.accent, 0.1)
    frame = [
        *panel(box.grown(-3.2), theme.colours.card, theme.colours.ink, theme),
        in_box(capitals(job.title, theme), name, style, "left"),
        *_winning(content, job, draw, goal),
    ]
    sides = [
        Side([Use(Symbol([*frame, *face], box))], theme.colours.paper, "aid") for face in faces
    ]
    return marked(sides, box, job)


def _largest(
    blocks: Callable[[AidCard], Iterable[Block]], column: Box, job: PrintJob
) -> list[list[Shape]]:
    """Set a column in the largest type that takes no more cards than the smallest."""
    ways = []
    for size in _SIZES:
        ways.append(fill_columns([*blocks(text_column(job, column.width, size))], [column]))
        if len(ways[-1]) == 1:
            break
    return min(ways, key=len)


def _turn(content: Content, draw: AidPictures, card: AidCard) -> Iterator[Block]:
    """Set the two steps of a turn, with a line and a picture for each action."""
    rules, say, scale = content.rules, card.job.say, card.size / 20
    icon = Box(0, 0, 18 * scale, HEIGHT * scale)

    def line(shapes: list[Shape], key: str, **values: object) -> Block:
        text = card.point(key, icon.width + 2.5, **values)
        return with_picture([Group(shapes, placed(0, 0, scale))], icon, text)

    yield card.heading("aids.step.roll")
    picture = Box(0, 0, 33, HEIGHT)
    earn = partial(card.point, indent=picture.width + 2.5, number=say.in_words(UPGRADED_CARDS))
    text = stacked(replace(earn(key), above=0) for key in ("aids.earn", "aids.earn.upgraded"))
    yield with_picture(draw.earning(), picture, text)
    if rules.dice_event:
        yield line(draw.matching(), "aids.match")

    yield card.heading("aids.step.act")
    yield line(draw.moving(), "aids.move")
    yield line(draw.building(), "aids.build")
    yield line(draw.upgrading(), "aids.upgrade")
    yield line(draw.discovering(rules.brick), "aids.discover", number=rules.touches_needed)
    yield line(draw.trading(), "aids.trade")
    things, most = say.in_words(THINGS_PER_TILE), say.in_words(MOST_OF_A_KIND)
    note = text_column(card.job, card.width, max(SMALLEST, card.size - 2))
    yield replace(note.point("aids.room", things=things, most=most), above=2)
    yield from house_rule_points(rules.in_force(), note, _SHOWN)


def _costs(content: Content, card: AidCard) -> Iterator[Block]:
    """Set what things cost, and how many cards a hand may hold to pay with."""
    say = card.job.say
    yield card.heading("costs.title")
    yield from cost_rows(content, card, in_words=False)
    if content.has_wilds:
        sign = ElementStyles(content, card.theme).token(WILD, (0, 0), 2.8)
        yield with_picture(sign, Box(0, 0, 5.6, 5.6), card.point("house.wild.aid", 8.1))
    seats = kit_seats(content, card.job)
    limits = {str(players): content.hand_limit(players) for players in seats}
    if content.rules.hand_limit:
        limits = {say.from_to(seats): content.rules.hand_limit}
    table = text_column(card.job, card.width, min(10.5, card.size))
    yield replace(table.figures(say("aids.players"), say("aids.hand-limit"), limits), above=3)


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
            job.theme.text_style("bold", 11),
            "left",
        ),
    ]
