"""Stand-ins for pyramids, domes and pawns, and stickers for the dice."""

from generator.components.colonists.dress import Dress, kit_of
from generator.components.colonists.emblems import dome, pawn
from generator.components.component import Component, Order
from generator.components.standins import CUT, cut_line, item, pyramid, standins
from generator.components.theme import Livery, Theme
from generator.drawing.colours import WHITE
from generator.drawing.geometry import INCH, Box, placed
from generator.drawing.scene import Circle, Group, Line, Paint, Rect, Shape, tagged
from generator.drawing.typesetting import centred
from generator.games.colonists.content import DOMES, LARGES_A_COLOUR, NUMBERS, Content
from generator.games.colonists.notation import read_colour
from generator.games.colonists.schema import CAPS
from generator.press.marks import MARK_INK
from generator.press.shelving import Item
from generator.source.problems import NOWHERE, faults_at

_COIN = 0.75 * INCH
# It fits the flat of a 16 mm die.
_STICKER = 12.0
_MORE = (
    " Domes may stay square. Fold each pawn into a tent. Glue the numbers on to ordinary dice, or "
    "use dice of different colours as they are and read a 6 as 0."
)


def pieces(content: Content, order: Order) -> Component:
    kit, theme, liveries = kit_of(content, order), order.theme, Dress(content, order.theme).towers
    with faults_at(NOWHERE):
        owned = {
            kind: [read_colour(colour, content) for colour in order.choices.own.get(kind, ())]
            for kind in ("stash", "suit", "die")
        }
    items: list[Item] = []
    for colour in kit.colours:
        livery, plays = liveries[colour], colour in kit.players
        if colour not in owned["stash"]:
            items += [pyramid(3, livery, order)] * LARGES_A_COLOUR
            items += [pyramid(pips, livery, order) for pips in (2, 1) if plays] * CAPS
        if plays and colour not in owned["suit"]:
            items += [_pawn(livery, theme), *[_dome(livery, theme)] * DOMES]
        if colour not in owned["die"]:
            items += (_sticker(number, livery, theme) for number in NUMBERS)
    return standins(items, order, _MORE, "if you own pyramids, piecepacks and dice")


def _paints(livery: Livery, theme: Theme) -> tuple[Paint, str]:
    if theme.low_ink:
        return Paint(WHITE, livery.colour, 0.5), theme.colours.ink
    return Paint(livery.colour, MARK_INK, 0.15), livery.ink


def _dome(livery: Livery, theme: Theme) -> Item:
    box, (paint, ink) = Box(0, 0, _COIN, _COIN), _paints(livery, theme)
    x, y = box.centre
    shapes: list[Shape] = [
        Circle(box.centre, _COIN / 2 - 0.25 * theme.low_ink, paint, tagged("dome")),
        *dome((x, y - 1.2), 13, paint.fill or WHITE, ink),
        centred(livery.letter, (x, y + 5.8), theme.type("bold", 9, ink)),
        Rect(box, CUT),
    ]
    return item(box, shapes)


def _pawn(livery: Livery, theme: Theme) -> Item:
    """Two faces, hinged at their heads. It lies on its side, to share a row with the domes."""
    box, (paint, ink) = Box(0, 0, 2 * _COIN, _COIN), _paints(livery, theme)
    face = [
        pawn((0, 8), 12, Livery(ink, "") if not theme.low_ink else livery),
        centred(livery.letter, (0, 16.6), theme.type("bold", 8, ink)),
    ]
    shapes: list[Shape] = [
        Rect(box.grown(-0.25 * theme.low_ink), paint, tags=tagged("pawn")),
        *(Group(face, placed(*box.centre, angle=angle)) for angle in (90, -90)),
        Line((_COIN, 0), (_COIN, _COIN), Paint(stroke=ink, width=0.15, dash=(1, 0.8))),
        Rect(box, cut_line(livery, theme)),
    ]
    return item(box, shapes)


def _sticker(number: int, livery: Livery, theme: Theme) -> Item:
    box, (paint, ink) = Box(0, 0, _STICKER, _STICKER), _paints(livery, theme)
    shapes: list[Shape] = [
        Rect(box.grown(-0.25 * theme.low_ink), paint, tags=tagged("sticker")),
        centred(str(number), (_STICKER * 0.45, _STICKER * 0.47), theme.type("display", 23, ink)),
        centred(livery.letter, (_STICKER - 2, _STICKER - 2), theme.type("bold", 7, ink)),
        Rect(box, cut_line(livery, theme)),
    ]
    return item(box, shapes)
