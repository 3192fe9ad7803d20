"""A pack's picture in a frame on a piece, and the scenery that stands in for one."""

from collections.abc import Sequence

from generator.artwork.covers import vista
from generator.artwork.own_art import backed
from generator.artwork.pyramids import side_view
from generator.artwork.theme import Theme
from generator.drawing.geometry import Box
from generator.drawing.image_files.art import Art
from generator.drawing.paths import rounded
from generator.drawing.scene import Group, Paint, Path, Shape, Stroke
from generator.engine.faces import ART, FaceFields, picture_slot

# A photograph loses no more than this share of one side, so that nobody in it loses their head.
_MOST_CROPPED = 0.2


def art_of(fields: FaceFields | None, theme: Theme, field: str = ART) -> Art | None:
    """Return the picture that a field of a piece names."""
    return theme.art[picture_slot(fields[field])] if fields and fields[field] else None


def proportions(art: Art) -> float:
    """Divide a picture's width by its height."""
    return art.symbol.box.width / art.symbol.box.height


def frame_for(art: Art, room: Box, most_cropped: float = _MOST_CROPPED) -> Box:
    """Find the largest box in some room that a picture fills, cropped by no more than a share."""
    kept = 1 - most_cropped
    width = min(room.width, room.height * proportions(art) / kept)
    return Box.around(room.centre, width, min(room.height, room.width / proportions(art) / kept))


def in_frame(
    art: Art, box: Box, outline: Sequence[Stroke], line: Paint, ground: str, theme: Theme
) -> list[Shape]:
    """Fill a box with a photograph, within an outline. A cut-out stands on the ground, unframed."""
    if not art.opaque:
        return [backed(art, box, ground, theme)]
    return [Group([art.filling(box)], clip=outline), Path(outline, line)]


def scenery(box: Box, colour: str, theme: Theme) -> Shape:
    """Draw the game's landscape, with three pyramids of a colour."""
    unit = min(box.width / 56, box.height / 40)
    shapes = vista(box, box.y + box.height * 0.68, theme)
    for across, pips, rise in ((-15, 2, 5), (-4, 3, 3), (6, 1, 2)):
        foot = box.centre[0] + (across - 6) * unit, box.bottom - rise * unit
        shapes += side_view(foot, [(pips, theme.tint(colour, 1))], 0.42 * unit)
    return Group(shapes, clip=[rounded(box)])
