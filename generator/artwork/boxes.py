"""A tuck box for a deck of cards, and a label for the lid of whatever holds the whole game."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.artwork.component import CARD, Component, LoosePiece
from generator.artwork.covers import Cover
from generator.artwork.faces.own_decks import layers_in_box
from generator.artwork.frames import title_panel
from generator.artwork.inscriptions import TABLET_MARGIN, inscription, tablet
from generator.artwork.options import CARD_THICKNESS
from generator.artwork.ornaments import capitals
from generator.artwork.print_job import PrintJob
from generator.drawing.colours import WHITE
from generator.drawing.geometry import Box, Point, placed, polar
from generator.drawing.paths import polygon, polyline
from generator.drawing.scene import Group, Paint, Path, Rect, Shape, Symbol, Use, tagged
from generator.drawing.typesetting import fits, in_box
from generator.press.imposition import Side
from generator.press.marks import MARK_INK, cut_marks, mark_paint
from generator.press.sheets import Sheet, whole_sheet
from generator.source.problems import NOWHERE

_USUAL_THICKNESS = 0.3
# In millimetres: the room that cards need to slide in, the least depth that can be folded, the
# flap that tucks in, the tab that is glued, and the bleed.
_SLACK, _SHALLOWEST, _TUCK, _TAB, _BLEED = 1.5, 6.0, 14.0, 10.0, 1.5
_LABEL = Box(0, 0, 160, 76)
_LABEL_MARGIN, _LABEL_TABLET = 5.5, 66.0
# Of the room below the title, on the front.
_MOST_FOR_DEDICATION = 0.72
# In characters. A longer one is set smaller, to leave the picture its room.
_SHORT_DEDICATION = 90


class BoxSize(NamedTuple):
    """The inside of a box."""

    width: float
    height: float
    depth: float

    @property
    def tab(self) -> float:
        """The width of the tab, which is glued inside a side."""
        return min(_TAB, self.depth - 0.5)

    @property
    def net(self) -> Box:
        across = 2 * (self.width + self.depth) + self.tab
        return Box(0, 0, across, self.height + 2 * (self.depth + _TUCK))


def box_component(cards: int, cover: Cover, blurb: str, job: PrintJob) -> Component:
    """Make a box for so many cards, or several alike if one would not fit the paper."""
    # Folded and glued, a card is two sheets thick.
    usual = _USUAL_THICKNESS * (2 if job.printer.duplex == "fold" else 1)
    thickness, say = job.options[CARD_THICKNESS] or usual, job.say
    ground = job.theme.for_titles.colours.paper
    label = Side([Use(Symbol(_label(cover, job), _LABEL))], ground, "label")
    lid = LoosePiece("lid-label", _LABEL, label)
    part = Component(say("box.title"), (), CARD, say("box.instructions"), say("box.skip"))
    cards += layers_in_box(job)
    if not (fitting := _fitting(cards, thickness, job)):
        message = f"a box for these cards does not fit on {job.paper.title}; there is only a label"
        return replace(
            part,
            sheets=_sheets([], job.paper.safe.bottom, label, job),
            loose_pieces=[lid],
            problems=[NOWHERE.warning("box.too-large", message)],
        )
    size, count, sideways = fitting
    flat, room = size.net, job.paper.safe
    net = Side([Use(Symbol([*_net(size, cover, blurb, job)], flat.grown(_BLEED + 1)))], name="box")
    x, y = room.centre[0], room.y + _BLEED
    where = placed(x + flat.height / 2, y, angle=90) if sideways else placed(x - flat.width / 2, y)
    bottom = y + (flat.width if sideways else flat.height) + _BLEED
    held = say.counted(math.ceil(cards / count), "card")
    holds = say("box.holds", cards=held, thickness=f"{thickness:g}")
    facts = {f"{key}_mm": round(value, 2) for key, value in size._asdict().items()}
    return replace(
        part,
        sheets=_sheets([Group(net.shapes, where)] * count, bottom, label, job),
        instructions=f"{part.instructions} {holds}",
        loose_pieces=[LoosePiece("tuck-box", flat, net, quantity=count), lid],
        facts=facts | {"boxes": count},
    )


def _fitting(cards: int, thickness: float, job: PrintJob) -> tuple[BoxSize, int, bool] | None:
    """Return the size and number of the boxes, and whether they lie sideways on the sheet."""
    card, room = job.grid("card").piece, job.paper.safe.grown(-_BLEED)
    for count in range(1, cards + 1):
        depth = max(_SHALLOWEST, math.ceil(cards / count) * thickness + _SLACK)
        size = BoxSize(card.width + _SLACK, card.height + _SLACK, depth)
        for sideways, (across, down) in enumerate((size.net[2:], size.net[2:][::-1])):
            if across <= room.width and down <= room.height:
                return size, count, bool(sideways)
    return None


def _sheets(boxes: Sequence[Shape], bottom: float, label: Side, job: PrintJob) -> list[Sheet]:
    """Give each box a sheet. The label goes under the `bottom` of the last, if there is room."""
    room, pages, top = job.paper.safe, [[box] for box in boxes], bottom + _LABEL_MARGIN
    if top + _LABEL.height + _LABEL_MARGIN > room.bottom:
        pages.append([])
        top = room.y + _LABEL_MARGIN
    slot = _LABEL.moved(room.centre[0] - _LABEL.width / 2, top)
    pages[-1] += [
        Rect(slot.grown(_BLEED), Paint(label.ground)),
        Rect(slot, Paint(label.ground), tags=tagged("piece", name=label.name)),
        Group(label.shapes, placed(slot.x, slot.y)),
        *cut_marks(
            slot.grown(_LABEL_MARGIN), [slot], mark_paint([]), job.printer.marks, _BLEED + 0.3
        ),
    ]
    footer_label = job.footer_label(job.say("box.title"))
    return [
        whole_sheet(shapes, job.paper, footer_label, footer_label.sheet_title(number, len(pages)))
        for number, shapes in enumerate(pages, 1)
    ]


def _net(size: BoxSize, cover: Cover, blurb: str, job: PrintJob) -> Iterator[Shape]:
    """Draw a side, the front, a side, the back and the tab, with both lids on the back."""
    width, height, depth = size
    top, theme = depth + _TUCK, job.theme.for_titles
    left, front = Box(0, top, depth, height), Box(depth, top, width, height)
    right, back = left.moved(depth + width, 0), front.moved(depth + width, 0)
    lid, base = Box(back.x, _TUCK, width, depth), Box(back.x, back.bottom, width, depth)
    panels = {
        "left": left,
        "front": front,
        "right": right,
        "back": back,
        "top": lid,
        "bottom": base,
    }
    ground, outline = theme.colours.paper, _outline(size, front, back)
    if not theme.low_ink:
        yield Path([polygon(outline)], Paint(ground, ground, 2 * _BLEED, round=True))
    for name, panel in panels.items():
        yield Rect(panel, Paint(ground), tags=tagged("panel", name=name))
    tab = [
        (back.right, top),
        (back.right + size.tab, top + 4),
        (back.right + size.tab, back.bottom - 4),
        (back.right, back.bottom),
    ]
    yield Path([polygon(tab)], Paint(WHITE if theme.low_ink else "#ececec"), tagged("glue"))
    yield from _front(front, cover, job)
    yield from _back(back, cover, blurb, job)
    for panel, angle in ((left, -90), (right, 90), (lid, 180), (base, 0)):
        length = panel.height if abs(angle) == 90 else panel.width
        room = Box.around((0, 0), length - 8, depth - 1.5)
        words, style = (
            capitals(job.title, theme),
            theme.text_style("bold", 14, theme.colours.accent, 0.08),
        )
        if fits(words, room, style):
            yield Group([in_box(words, room, style)], placed(*panel.centre, angle=angle))
    creases = [[(x, top), (x, top + height)] for x in (front.x, right.x, back.x, back.right)]
    creases += [[(p.x, y), (p.right, y)] for p in (left, right) for y in (top, top + height)]
    creases += [[(p.x, y), (p.right, y)] for p in (lid, base) for y in (p.y, p.bottom)]
    pen = mark_paint([ground])
    dashed = Paint(stroke=pen.stroke or MARK_INK, width=0.15, dash=(1.6, 1.2))
    yield Path([polyline(line) for line in creases], dashed, tagged("fold"))
    yield Path([polygon(outline)], pen, tagged("outline"))


def _outline(size: BoxSize, front: Box, back: Box) -> list[Point]:
    """Go clockwise round the net. Its lower edge is its upper one upside down, but for a notch."""
    depth, top = size.depth, front.y
    flap = min(0.8 * depth + 3, 14)

    def dust_flap(x: float) -> list[Point]:
        inset = min(2.5, depth / 4)
        return [
            (x, top),
            (x + inset, top - flap),
            (x + depth - inset, top - flap),
            (x + depth, top),
        ]

    corners = ((back.x + 8.6, 180), (back.right - 8.6, 270))
    tuck = [polar((x, 8), 8, start + 15 * n) for x, start in corners for n in range(7)]
    lid = [
        (back.x, _TUCK),
        (back.x + 0.6, _TUCK),
        *tuck,
        (back.right - 0.6, _TUCK),
        (back.right, _TUCK),
        (back.right, top),
    ]
    notch = [polar((front.centre[0], top + 7.5 - 10), 10, 165.5 - 151 * n / 12) for n in range(13)]
    notch = [(x, max(top, y)) for x, y in notch]
    rest = [*dust_flap(front.right), *lid]
    lower = [(x, size.net.height - y) for x, y in (*dust_flap(0), *rest)][::-1]
    tab = [(back.right + size.tab, top + 4), (back.right + size.tab, front.bottom - 4)]
    return [*dust_flap(0), *notch, *rest, *tab, *lower]


def _title(box: Box, size: float, job: PrintJob) -> list[Shape]:
    theme = job.theme.for_titles
    style = theme.text_style("display", size, theme.colours.accent, 0.06)
    return [
        *title_panel(box, job.theme),
        in_box(capitals(job.title, theme), box.grown(-4.5, -3), style),
    ]


def _front(panel: Box, cover: Cover, job: PrintJob) -> list[Shape]:
    head = Box(panel.x + 3, panel.y + 9.5, panel.width - 6, 22)
    picture = Box(head.x, head.bottom + 2, head.width, panel.bottom - head.bottom - 5)
    if not job.dedication:
        return [*_title(head, 17, job), *cover.picture(picture, job)]
    room = picture._replace(height=picture.height * _MOST_FOR_DEDICATION).grown(-TABLET_MARGIN)
    size = 10 if len(job.dedication) <= _SHORT_DEDICATION else 8.5
    words = inscription(job, job.theme.for_titles, size, room.width - 2, room.height)
    depth = words.height + 2 * TABLET_MARGIN
    return [
        *_title(head, 17, job),
        *cover.picture(picture._replace(height=picture.height - depth - 2), job),
        *tablet(Box(picture.x, picture.bottom - depth, picture.width, depth), words, job),
    ]


def _back(panel: Box, cover: Cover, blurb: str, job: PrintJob) -> Iterator[Shape]:
    theme, room = job.theme.for_titles, panel.grown(-7)
    yield from title_panel(panel.grown(-3), job.theme)
    story, style = (
        Box(room.x, room.y + 2, room.width, room.height - 17),
        theme.text_style("italic", 11),
    )
    if fits(blurb, story, style):
        yield in_box(blurb, story, style)
    line = Box(room.x, room.bottom - 13, room.width, 11)
    yield in_box(cover.at_a_glance(job), line, theme.text_style("bold", 9, theme.colours.accent))


def _label(cover: Cover, job: PrintJob) -> list[Shape]:
    theme, room = job.theme.for_titles, _LABEL.grown(-3.2)
    picture = Box(room.x, room.y + 19.5, room.width, room.height - 25.5)
    line = Box(room.x, picture.bottom + 0.8, room.width, 5.2)
    inscribed = []
    if job.dedication:
        picture = picture._replace(width=picture.width - _LABEL_TABLET - 1.5)
        panel = Box(room.right - _LABEL_TABLET, picture.y, _LABEL_TABLET, picture.height)
        inner = panel.grown(-TABLET_MARGIN - 1.5)
        inscribed = tablet(panel, inscription(job, theme, 13, inner.width, inner.height), job)
    return [
        *_title(room._replace(height=18), 26, job),
        *inscribed,
        *cover.picture(picture, job),
        in_box(cover.at_a_glance(job), line, theme.text_style("bold", 10)),
    ]
