"""Stand-ins for pyramids, domes and pawns, and stickers for the dice."""

from generator.artwork.component import Component
from generator.artwork.options import STASHES, owned_colours
from generator.artwork.print_job import PrintJob
from generator.artwork.stand_ins import CUT, cut_line, pyramid, shelf_item, stand_ins_component
from generator.artwork.theme import PlayerColour, Theme
from generator.drawing.colours import WHITE
from generator.drawing.geometry import INCH, Box, placed
from generator.drawing.scene import Circle, Group, Line, Paint, Rect, Shape, tagged
from generator.drawing.typesetting import centred
from generator.games.colonists.options import DICE, PIECEPACK_SUITS
from generator.games.colonists.print.element_styles import ElementStyles, kit_of
from generator.games.colonists.print.emblems import dome, pawn
from generator.games.colonists.rules.content import Content
from generator.games.colonists.rules.numbers import CAPS, DOMES, LARGES_PER_COLOUR, NUMBERS
from generator.press.marks import MARK_INK
from generator.press.shelf_packing import ShelfItem

_COIN = 0.75 * INCH
# It fits the flat of a 16 mm die.
_STICKER = 12.0


def pieces(content: Content, job: PrintJob) -> Component:
    """Make the pyramids, domes, pawns and dice stickers that the players do not own."""
    kit, theme, player_colours = (
        kit_of(content, job),
        job.theme,
        ElementStyles(content, job.theme).towers,
    )
    stashes, suits, dice = (
        owned_colours(job.options, kind, content.towers)
        for kind in (STASHES, PIECEPACK_SUITS, DICE)
    )
    items: list[ShelfItem] = []
    for colour in kit.colours:
        player_colour, plays = player_colours[colour], colour in kit.players
        if colour not in stashes:
            items += [pyramid(3, player_colour, job)] * LARGES_PER_COLOUR
            items += [pyramid(pips, player_colour, job) for pips in (2, 1) if plays] * CAPS
        if plays and colour not in suits:
            items += [_pawn(player_colour, theme), *[_dome(player_colour, theme)] * DOMES]
        if colour not in dice:
            items += (_sticker(number, player_colour, theme) for number in NUMBERS)
    return stand_ins_component(
        items, job, job.say("stand-ins.instructions"), job.say("stand-ins.skip")
    )


def _paints(player_colour: PlayerColour, theme: Theme) -> tuple[Paint, str]:
    if theme.low_ink:
        return Paint(WHITE, player_colour.colour, 0.5), theme.colours.ink
    return Paint(player_colour.colour, MARK_INK, 0.15), player_colour.ink


def _inset(theme: Theme) -> float:
    """Keep the outline that low ink draws within the piece."""
    return 0.25 if theme.low_ink else 0


def _dome(player_colour: PlayerColour, theme: Theme) -> ShelfItem:
    box, (paint, ink) = Box(0, 0, _COIN, _COIN), _paints(player_colour, theme)
    x, y = box.centre
    shapes: list[Shape] = [
        Circle(box.centre, _COIN / 2 - _inset(theme), paint, tagged("dome")),
        *dome((x, y - 1.2), 13, paint.fill or WHITE, ink, theme),
        centred(player_colour.letter, (x, y + 5.8), theme.text_style("bold", 9, ink)),
        Rect(box, CUT),
    ]
    return shelf_item(box, shapes)


def _pawn(player_colour: PlayerColour, theme: Theme) -> ShelfItem:
    """Draw two faces, hinged at their heads. It lies on its side, to share a row with the domes."""
    box, (paint, ink) = Box(0, 0, 2 * _COIN, _COIN), _paints(player_colour, theme)
    face = [
        pawn((0, 8), 12, PlayerColour(ink, "") if not theme.low_ink else player_colour),
        centred(player_colour.letter, (0, 16.6), theme.text_style("bold", 8, ink)),
    ]
    shapes: list[Shape] = [
        Rect(box.grown(-_inset(theme)), paint, tags=tagged("pawn")),
        *(Group(face, placed(*box.centre, angle=angle)) for angle in (90, -90)),
        Line((_COIN, 0), (_COIN, _COIN), Paint(stroke=ink, width=0.15, dash=(1, 0.8))),
        Rect(box, cut_line(player_colour, theme)),
    ]
    return shelf_item(box, shapes)


def _sticker(number: int, player_colour: PlayerColour, theme: Theme) -> ShelfItem:
    box, (paint, ink) = Box(0, 0, _STICKER, _STICKER), _paints(player_colour, theme)
    shapes: list[Shape] = [
        Rect(box.grown(-_inset(theme)), paint, tags=tagged("sticker")),
        centred(
            str(number), (_STICKER * 0.45, _STICKER * 0.47), theme.text_style("display", 23, ink)
        ),
        centred(
            player_colour.letter, (_STICKER - 2, _STICKER - 2), theme.text_style("bold", 7, ink)
        ),
        Rect(box, cut_line(player_colour, theme)),
    ]
    return shelf_item(box, shapes)
