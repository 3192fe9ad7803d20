"""Placing a pack's own pictures. Each keeps its proportions."""

from generator.artwork.theme import Theme
from generator.drawing.colours import contrast, is_dark, mix
from generator.drawing.geometry import Box, Point
from generator.drawing.image_files.art import Art
from generator.drawing.paths import ellipse
from generator.drawing.scene import Circle, Group, Paint, Rect, Shape, Tags

# A picture is cropped to fill its box if it loses no more than this share. Otherwise it is whole.
_MOST_CROPPED = 0.2
# Padding shows as flat bands in a disc, so a photograph of 3 by 2 still fills one.
_MOST_CROPPED_ROUND = 0.34
# Gold still shows on cream at this contrast. A cut-out shows if this share of its outline does.
_FAINTEST, _MOST_OF_IT = 1.25, 0.75


def background_art(theme: Theme, *slots: str) -> Art | None:
    """Return the picture for the first of these slots to have one, unless low ink drops it."""
    art = next(filter(None, map(theme.art.get, slots)), None)
    return None if art and art.opaque and theme.low_ink else art


def ground_for(art: Art, theme: Theme, ground: str | None = None) -> str:
    """Choose a colour on which a picture shows. It is `ground`, if that will do."""
    ground = ground or theme.art_ground
    if not art.outline_colours:
        return ground
    # A cut-out is most often drawn for white paper, so a light ground comes first.
    light = theme.art_ground if is_dark(ground) else ground
    dark = ground if is_dark(ground) else theme.on_white.colours.ink

    def shown(choice: str) -> float:
        seen = [contrast(colour, choice) >= _FAINTEST for colour in art.outline_colours]
        return min(_MOST_OF_IT, sum(seen) / len(seen))

    return max((light, dark, mix(light, dark, 0.5)), key=shown)


def framed(art: Art, box: Box, most_cropped: float = _MOST_CROPPED) -> list[Shape]:
    """Fit a picture to a box. An opaque one is cropped a little, or padded with its edge colour."""
    if not art.opaque:
        return [art.fitted(box)]
    narrow, wide = sorted((box.width / box.height, art.symbol.box.width / art.symbol.box.height))
    whole = narrow / wide < 1 - most_cropped
    return [Rect(box, Paint(art.edge_colour)), art.fitted(box) if whole else art.filling(box)]


def backed(art: Art, box: Box, ground: str, theme: Theme) -> Shape:
    """Fit a picture in a box. A cut-out that would not show on `ground` gets a plate."""
    if (colour := ground_for(art, theme, ground)) == ground:
        return art.fitted(box)
    own = art.symbol.box
    scale = min(box.width / own.width, box.height / own.height)
    plate = Box.around(box.centre, own.width * scale, own.height * scale)
    margin = min(plate[2:]) * 0.08
    return Group([Rect(plate, Paint(colour), margin * 2), art.fitted(plate.grown(-margin))])


def medallion(
    art: Art, centre: Point, radius: float, rim: str, theme: Theme, tags: Tags = ()
) -> list[Shape]:
    """Set a picture in a disc with a rim of colour."""
    inner = radius - max(0.2, radius * 0.09)
    side = inner * (2 if art.opaque else 1.5)
    picture = framed(art, Box.around(centre, side, side), _MOST_CROPPED_ROUND)
    return [
        Circle(centre, radius, Paint(rim), tags),
        Circle(centre, inner, Paint(ground_for(art, theme))),
        Group(picture, clip=[ellipse(centre, inner)]),
    ]
