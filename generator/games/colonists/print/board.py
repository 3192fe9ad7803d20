"""The board: a page that shows how to lay out the starting tiles."""

from random import Random

from generator.artwork.component import PAPER, Component
from generator.artwork.ornaments import page_column, page_head
from generator.artwork.print_job import PrintJob
from generator.drawing.geometry import Box, placed
from generator.drawing.scene import Group, Shape, Text, Use
from generator.drawing.typesetting import centred, paragraph
from generator.games.colonists.options import SEED
from generator.games.colonists.print.element_styles import kit_of
from generator.games.colonists.print.land_view import LandView
from generator.games.colonists.print.tiles import SIDE, tile
from generator.games.colonists.rules.content import Content
from generator.games.colonists.rules.land import laid_of_each_number, starting_tiles, tiles_from
from generator.games.colonists.rules.numbers import NUMBERS
from generator.press.sheets import whole_sheet
from generator.source.names import counted

_TITLE = "Starting layout"
_SAMPLE = 20.0


def board(content: Content, job: PrintJob) -> Component:
    """Make the page that shows the starting tiles, and those that go in the bag."""
    theme, kit, brick = job.theme, kit_of(content, job), content.rules.brick
    rows = starting_tiles(kit.piecepacks, brick, Random(job.options[SEED]))
    each, half = laid_of_each_number(kit.piecepacks), len(rows) * len(rows[0])
    column = page_column(job.paper.box)
    shapes: list[Shape] = page_head(
        column, job.title, f"A starting layout for {counted(kit.piecepacks, 'piecepack')}", theme
    )
    heading, plain = theme.text_style("bold", 14), theme.text_style("text", 10.5)

    y = column.y + 46
    pattern = ", with every other row half a tile to the right" if brick else ""
    words = f"{each} of each number, face up{pattern}. No two alike adjoin."
    shapes += [
        Text(f"Lay out these {half} tiles", (column.x, y), heading),
        paragraph(words, (column.x, y + 2), column.width, plain)[0],
    ]
    room = Box(column.x, y + 10, column.width, column.bottom - y - 56)
    pitch = min(room.width / (len(rows[0]) + (0.5 if brick else 0)), room.height / len(rows))
    view = LandView(tiles_from(rows), brick, pitch)
    spot = Box.around(room.centre, view.box.width, view.box.height)
    shapes.append(Group(view.tiles(theme), placed(spot.x, spot.y)))

    y = column.bottom - 36
    shapes.append(Text(f"Put the other {half} in the bag", (column.x, y), heading))
    for number in NUMBERS:
        x = column.x + number * (column.width - _SAMPLE) / (len(NUMBERS) - 1)
        shapes.append(
            Use(tile(number, theme, edge_numbers=False), placed(x, y + 4, _SAMPLE / SIDE))
        )
        shapes.append(
            centred(f"× {each}", (x + _SAMPLE / 2, y + 27.5), theme.text_style("bold", 11))
        )
    note = (
        f"Layout {job.options[SEED]}. Another seed gives another; "
        "any with well-spread numbers will do."
    )
    shapes.append(
        centred(
            note,
            (column.centre[0], column.bottom - 1.5),
            theme.text_style("italic", 9, theme.colours.sepia),
        )
    )

    sheet = whole_sheet(shapes, job.paper, job.footer_label(_TITLE), _TITLE)
    instructions = (
        "Keep this page whole. It shows which tiles start on the table and which in the bag."
    )
    facts = {"tiles": rows}
    return Component(
        _TITLE,
        [sheet],
        PAPER,
        instructions,
        assembled=sheet.front,
        problems=kit.warnings(content),
        facts=facts,
    )
