"""The pages that explain a kit: what to print on what, and how a large board's sheets join."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from generator.artwork.component import Component
from generator.artwork.diagrams import thumbnail
from generator.artwork.frames import page_head
from generator.artwork.options import KitRole
from generator.artwork.ornaments import capitals, page_column
from generator.artwork.print_job import PrintJob
from generator.artwork.text_flow import (
    Block,
    StyledText,
    beside,
    fill_columns,
    running_text,
    stacked,
)
from generator.drawing.geometry import Box
from generator.drawing.scene import Line, Page, Paint, Rect, Shape
from generator.drawing.typesetting import centred, in_box, paragraph
from generator.press.sheets import Sheet, whole_sheet
from generator.press.tiling import BoardPart
from generator.wording.phrasebook import Phrasebook

_THUMBNAILS = (Box(0, 0, 19, 12.5), Box(0, 0, 15, 10), Box(0, 0, 11, 7.5))


class KitEntry(NamedTuple):
    """A part of a kit, and where it is."""

    role: KitRole
    part: Component
    pages: range


def assembly_sheets(
    job: PrintJob, entries: Sequence[KitEntry], is_playable: bool, needs: str, credit: str
) -> list[Sheet]:
    """Make the kit's opening pages. One that `is_playable` has every part of the game itself."""
    column, title = page_column(job.paper.box), job.say("kit.title")
    first = Box(column.x, column.y + 28, column.width, column.height - 28)
    ways = []
    # The thumbnails shrink, if that saves a page.
    for picture in _THUMBNAILS:
        blocks = _blocks(job, entries, is_playable, needs, credit, picture)
        ways.append(fill_columns(blocks, [column], [first]))
        if len(ways[-1]) == 1:
            break
    pages = min(ways, key=len)
    pages[0] += page_head(column, job.title, title, job.theme, 25)
    return [whole_sheet(shapes, job.paper, job.footer_label(title), title) for shapes in pages]


def _blocks(
    job: PrintJob,
    entries: Sequence[KitEntry],
    is_playable: bool,
    needs: str,
    credit: str,
    picture: Box,
) -> list[Block]:
    theme, column, say = job.theme.on_white, page_column(job.paper.box), job.say
    plain, strong = (
        theme.text_style("text", 9.5),
        theme.text_style("bold", 10, theme.colours.accent, 0.06),
    )
    has_backs = any(sheet.back for entry in entries for sheet in entry.part.sheets)
    blocks = [
        running_text([StyledText(words, plain)], column.width, above=1.5)
        for words in (needs, printing_advice(job, has_backs or job.printer.duplex == "fold"))
    ]
    for role, grouped in groupby(entries, lambda entry: entry.role):
        group = list(grouped)
        pages = page_range(range(group[0].pages.start, group[-1].pages.stop), say)
        if role == "game" and is_playable and (least := say("kit.least", pages=pages)):
            blocks.insert(0, _headline(least, job, column.width))
        heading = StyledText(capitals(say(f"kit.{role}", pages=pages), theme), strong)
        blocks.append(running_text([heading], column.width, 3, keep_with_next=True))
        said = ""
        for entry in group:
            how = entry.part.instructions
            is_repeated = role == "backs" and how == said
            blocks.append(_row(job, entry, column.width, picture, "" if is_repeated else how))
            said = how
    blocks.append(
        running_text(
            [StyledText(credit, theme.text_style("italic", 8.5, theme.colours.sepia))],
            column.width,
            above=2.5,
        )
    )
    return blocks


def printing_advice(job: PrintJob, has_backs: bool) -> str:
    """Say at what scale to print, and on which sides."""
    scale = job.say("kit.scale", paper=job.paper.title)
    sides = (job.printer.duplex or "none") if has_backs or job.printer.prints_both_sides else "one"
    return f"{scale} {job.say(f'kit.sides.{sides}')}".strip()


def page_range(pages: range, say: Phrasebook) -> str:
    """Name a page, or the first and last of several."""
    if len(pages) > 1:
        return say("kit.pages", first=pages[0], last=pages[-1])
    return say("kit.page", number=pages[0])


def _headline(text: str, job: PrintJob, width: float) -> Block:
    theme, box = job.theme.on_white, Box(0, 0, width, 9)
    words = in_box(text, box.grown(-3, -1), theme.text_style("bold", 12, theme.colours.accent))
    return Block(
        [Rect(box, Paint(stroke=theme.colours.accent, width=0.4), 1.5), words], box.height + 1
    )


def _row(job: PrintJob, entry: KitEntry, width: float, room: Box, instructions: str) -> Block:
    theme, indent, (_, part, pages) = job.theme.on_white, room.width + 4, entry
    aside = theme.text_style("italic", 9.5, theme.colours.sepia)
    say, where = job.say, page_range(pages, job.say)
    backs = sum(sheet.back is not None for sheet in part.sheets)
    if backs and not job.printer.prints_both_sides:
        where = say("kit.with-backs", pages=where, backs=page_range(pages[-backs:], say))
    where = say(f"kit.stock.{part.stock}", pages=where)
    if part.skip_if:
        where = say("kit.optional", pages=where, skip=part.skip_if)
    head = [
        StyledText(f"{part.title}, ", theme.text_style("bold", 11.5)),
        StyledText(where, aside),
    ]
    words = [running_text(head, width - indent)]
    if instructions:
        how = StyledText(instructions, theme.text_style("text", 9))
        words.append(running_text([how], width - indent, 0.6))
    picture = Block(
        [thumbnail(part.assembled or part.sheets[0].front, room, theme.colours.sepia)],
        room.height,
    )
    row = beside([(0, picture), (indent, stacked(words))])
    rule = Line((0, 0), (width, 0), Paint(stroke=theme.colours.sepia, width=0.15))
    return Block([rule, row.at(0, 1.3)], row.height + 1.3, above=1.3)


def sheet_guide(
    board: Page, board_parts: list[BoardPart], instructions: str, job: PrintJob
) -> Sheet:
    """Draw the board in small, with each sheet's part outlined and numbered."""
    theme, column = job.theme.on_white, page_column(job.paper.box)
    size = job.say("board.size", width=f"{board.width:g}", height=f"{board.height:g}")
    title = job.say("board.joining")
    words, y = paragraph(
        f"{size} {instructions}",
        (column.x, column.y + 31),
        column.width,
        theme.text_style("text", 10.5),
    )
    scale = min(column.width / board.width, (column.bottom - y - 6) / board.height)
    spot = Box(
        column.centre[0] - board.width * scale / 2, y + 6, board.width * scale, board.height * scale
    )
    shapes: list[Shape] = [
        *page_head(column, job.title, title, job.theme, 26),
        words,
        thumbnail(board, spot, theme.colours.ink),
    ]
    for number, board_part in enumerate(board_parts, 1):
        cell = Box(*(value * scale for value in board_part.box)).moved(spot.x, spot.y)
        style = theme.text_style("bold", max(7, min(18, cell.width * 0.42)))
        label = Box.around(
            cell.centre, style.width(f"{board_part.label} · {number}") + 3, style.line_height + 1.5
        )
        shapes += [
            Rect(cell, Paint(stroke=theme.colours.accent, width=0.6)),
            Rect(label, Paint(theme.colours.card, theme.colours.accent, 0.3), 1),
            centred(f"{board_part.label} · {number}", cell.centre, style),
        ]
    return whole_sheet(shapes, job.paper, job.footer_label(job.say("board.title")), title)
