"""A pack's background picture, which is the board or lies under its terrain."""

import math

from generator.drawing.geometry import Box, Point, Transform
from generator.drawing.image_files.backgrounds import bent, cropped, scaled
from generator.drawing.image_files.rasters import Picture
from generator.drawing.paths import polygon, transformed
from generator.drawing.scene import Group, Image, Shape
from generator.games.barrakesh.print import landforms
from generator.games.barrakesh.rules.content import Content
from generator.maps.layout.projection import Projection

_CELLS = 6000
_MOST_PIXELS = 6_000_000
_PIXELS_A_MM = 300 / 25.4
# A small map is paler than its picture, so that thin lines show on the darkest.
_PALER = 0.42
_WHOLE_PLANET = (90.0, -180.0), (-90.0, 180.0)
_FULL_SIZE = Transform(1, 0, 0, 1, 0, 0)


def backdrop(
    content: Content, picture: Picture | None, projection: Projection, view: Transform = _FULL_SIZE
) -> list[Shape]:
    """Draw the picture as the board shows it, or a smaller `view` of the board.

    Unless it is the board, one that has a place on the map is warped with the land. Any other fills
    the frame.
    """
    if picture is None or content.map.background is None:
        return []
    if projection.picture:
        box, paler = view.box(projection.picture), 0 if view == _FULL_SIZE else _PALER
        return [Image(scaled(picture, max(box[2:]) * _PIXELS_A_MM, paler), box)]
    area, corners = projection.area, content.map.background.corners
    if corners is None and not projection.wraps:
        side = round(max(area[2:]) * view.a * _PIXELS_A_MM)
        return [Image(cropped(picture, area.width / area.height, side), view.box(area))]
    corners = corners or _WHOLE_PLANET
    (left, top), (right, bottom) = map(projection.unrolled, corners)
    if projection.west is not None:
        right = left + ((corners[1][1] - corners[0][1]) % 360 or 360)
        if not projection.wraps and not left <= projection.west + 180 <= right:
            shift = 360 * round((projection.west + 180 - (left + right) / 2) / 360)
            left, right = left + shift, right + shift
    place = Box.holding([(left, top), (right, bottom)])
    if not place.width or not place.height:
        return []
    outline = [projection.flat.apply(corner) for corner in place.corners]
    copies = landforms.copies(outline, projection, 0)
    return [shape for each in copies for shape in _placed(picture, each, projection, view)]


def _placed(
    picture: Picture, corners: list[Point], projection: Projection, view: Transform
) -> list[Shape]:
    """Draw a picture whose `corners`, clockwise from its top left, are on the plain map."""
    outline = projection.follow([*corners, corners[0]], 3)
    whole = Box.holding(outline)
    box = whole.within(projection.area.grown(1))
    if min(box[2:]) <= 0:
        return []
    if view == _FULL_SIZE and not projection.warps and not projection.turn:
        return [Image(scaled(picture, max(whole[2:]) * _PIXELS_A_MM), whole)]
    (x, y), right, _, below = corners
    back = Transform(right[0] - x, right[1] - y, below[0] - x, below[1] - y, x, y).inverse()
    columns, rows = _fitting(box, math.sqrt(_CELLS * view.a / (box.width * box.height)))
    grid = [
        (box.x + box.width * column / columns, box.y + box.height * row / rows)
        for row in range(rows + 1)
        for column in range(columns + 1)
    ]
    shares = [back.apply(point) for point in projection.undo(grid)]
    sources = [shares[start : start + columns + 1] for start in range(0, len(shares), columns + 1)]
    # Twice the picture's own sharpness keeps its detail where the warp shrinks it.
    own = 2 * math.sqrt(picture.width * picture.height * abs(back.a * back.d - back.b * back.c))
    most = math.sqrt(_MOST_PIXELS / (box.width * box.height))
    size = _fitting(box, min(max(own, 2), most, view.a * _PIXELS_A_MM))
    image = Image(bent(picture, size, sources), view.box(box))
    # Copies overlap by a hair, so that no seam shows between them.
    middle, hair = whole.centre[0], 0.15 * projection.wraps
    edge = polygon([(x + math.copysign(hair, x - middle), y) for x, y in outline])
    return [Group([image], clip=transformed([edge], view))]


def _fitting(box: Box, per_mm: float) -> tuple[int, int]:
    return math.ceil(box.width * per_mm), math.ceil(box.height * per_mm)
