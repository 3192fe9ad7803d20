"""Drawing a picture that is the board, and what makes the game show on it."""

import numpy as np
import shapely

from generator.artwork.frames import cornered
from generator.artwork.print_job import PrintJob
from generator.drawing.colours import WHITE, mix
from generator.drawing.image_files.backgrounds import flattened
from generator.drawing.image_files.rasters import PREVIEW_SIDE
from generator.drawing.paths import polyline
from generator.drawing.scene import Paint, Path, Rect, Shape
from generator.games.barrakesh.print.board_layout import BoardLayout
from generator.games.barrakesh.print.ground import strokes_round
from generator.maps.layout.measures import line_shapes

# Of 255: dark rails and plates are lost on ground that is darker than this.
_DARK = 115
_LINE_HALO, _PLATE_HALO = 3.4, 0.7


def picture_ground(picture: list[Shape], layout: BoardLayout, job: PrintJob) -> list[Shape]:
    """Draw the picture or, in low ink, only its shores."""
    theme, water = job.theme, layout.input.water
    if theme.low_ink:
        pen = Paint(stroke=mix(theme.colours.shore, WHITE, 0.35), width=0.15, round=True)
        return [Path(strokes_round(water), pen)] if water else []
    bare = Rect(layout.input.area, Paint(theme.colours.land))
    return [bare, *picture, *([] if theme.is_dark else _halos(layout, job))]


def _halos(layout: BoardLayout, job: PrintJob) -> list[Shape]:
    """Put a pale edge behind all the lines, and all the names, if any lies on dark ground."""
    box, pale = layout.projection.picture, job.theme.colours.card
    assert box and job.background
    greys = np.asarray(flattened(job.background, PREVIEW_SIDE).convert("L"))
    size = np.array(greys.shape[::-1])

    def is_dark(points: object) -> bool:
        cells = ((np.array(points) - box[:2]) / box[2:] * size).astype(int).clip(0, size - 1)
        return bool(greys[cells[:, 1], cells[:, 0]].mean() < _DARK)

    # A ferry's course has a pale edge of its own.
    lines = shapely.difference(line_shapes(layout.plan), layout.input.water or shapely.Polygon())
    stretches = [list(part.coords) for part in shapely.get_parts(lines) if not part.is_empty]
    halos: list[Shape] = []
    if any(map(is_dark, stretches)):
        halos.append(Path([*map(polyline, stretches)], Paint(None, pale, _LINE_HALO)))
    if any(is_dark(plate.corners) for plate in layout.plan.names):
        plates = [cornered(plate, 0.9, job.theme) for plate in layout.plan.names]
        halos.append(Path(plates, Paint(None, pale, _PLATE_HALO)))
    return halos
