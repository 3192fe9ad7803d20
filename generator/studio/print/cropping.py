"""Pages without what lies off them.

Each sheet of a board holds all of its land. A PDF stores that once, but a picture of each sheet
would repeat it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from generator.drawing.geometry import Box
from generator.drawing.scene import Group, Page, Paint, Path, Shape, Stroke, Symbol, Use, bounds

# A shape's bounds leave out its outline, and the flourishes of its letters.
_MARGIN = 10


def cropped(pages: Iterable[Page]) -> list[Page]:
    """Return pages that look the same."""
    cropper = _Cropper()
    return [
        replace(page, shapes=cropper.within(Box(0, 0, page.width, page.height), page.shapes))
        for page in pages
    ]


class _Cropper:
    def __init__(self) -> None:
        self._measured: dict[int, tuple[Shape | Stroke, Box]] = {}
        """By identity, since the sheets share their shapes. Holding each keeps its id its own."""

    def within(self, area: Box, shapes: Sequence[Shape]) -> list[Shape]:
        """Keep the shapes that may show in an area, and of the large ones only such parts."""
        reach = area.grown(_MARGIN)
        return [self._part(area, shape) for shape in shapes if self._box(shape).meets(reach)]

    def _part(self, area: Box, shape: Shape) -> Shape:
        box = self._box(shape)
        if box.width <= area.width and box.height <= area.height:
            return shape
        if isinstance(shape, Path):
            return shape._replace(strokes=self._strokes(area, shape.strokes))
        if not isinstance(shape, Group | Use):
            return shape
        if shape.transform:
            area = Box.holding(map(shape.transform.inverse().apply, area.corners))
        if isinstance(shape, Use):
            symbol = shape.symbol
            return shape._replace(symbol=Symbol(self.within(area, symbol.shapes), symbol.box))
        # A clip of no strokes would let everything through.
        clip = self._strokes(area, shape.clip) or shape.clip[:1]
        return shape._replace(shapes=self.within(area, shape.shapes), clip=clip)

    def _strokes(self, area: Box, strokes: Sequence[Stroke]) -> list[Stroke]:
        reach = area.grown(_MARGIN)
        return [stroke for stroke in strokes if self._box(stroke).meets(reach)]

    def _box(self, thing: Shape | Stroke) -> Box:
        if id(thing) not in self._measured:
            shape = Path([thing], Paint()) if isinstance(thing, Stroke) else thing
            self._measured[id(thing)] = thing, bounds(shape)
        return self._measured[id(thing)][1]
