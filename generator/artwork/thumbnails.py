"""Things drawn in small, without their words, which would be too small to read."""

from collections.abc import Sequence

from generator.drawing.geometry import Box, placed
from generator.drawing.paths import rounded
from generator.drawing.scene import Group, Page, Paint, Rect, Shape, Symbol, Text, Use
from generator.press.imposition import Side


def thumbnail(page: Page, box: Box, ink: str) -> Shape:
    """Draw a page to fit `box`, with a line round it."""
    scale = min(box.width / page.width, box.height / page.height)
    spot = Box.around(box.centre, page.width * scale, page.height * scale)
    edge = Rect(Box(0, 0, page.width, page.height), Paint(stroke=ink, width=0.2 / scale))
    return Group([*_wordless(page.shapes, {}), edge], placed(spot.x, spot.y, scale))


def cut_out(side: Side, piece: Box, spot: Box, ink: str, words: bool = False) -> Shape:
    """Draw a piece with round corners, scaled to the width of `spot`."""
    scale = spot.width / piece.width
    face = [
        Rect(piece, Paint(side.ground)),
        *(side.shapes if words else _wordless(side.shapes, {})),
    ]
    edge = Rect(piece, Paint(stroke=ink, width=0.2 / scale), 3)
    return Group([Group(face, clip=[rounded(piece, 3)]), edge], placed(spot.x, spot.y, scale))


def _wordless(shapes: Sequence[Shape], done: dict[Symbol, Symbol]) -> list[Shape]:
    """Drop all text. A symbol that has none is kept, so that it is still stored once."""
    kept: list[Shape] = []
    for shape in shapes:
        if isinstance(shape, Group):
            kept.append(
                Group(_wordless(shape.shapes, done), shape.transform, shape.clip, shape.tags)
            )
        elif isinstance(shape, Use):
            if (symbol := shape.symbol) not in done:
                inner = _wordless(symbol.shapes, done)
                done[symbol] = symbol if inner == list(symbol.shapes) else Symbol(inner, symbol.box)
            kept.append(Use(done[symbol], shape.transform))
        elif not isinstance(shape, Text):
            kept.append(shape)
    return kept
