"""The edition's name, printed small on the face of a piece. It is never on a back."""

from generator.artwork.print_job import PrintJob
from generator.drawing.colours import AMPLE, legible
from generator.drawing.geometry import Box, Point
from generator.drawing.likeness import INCIDENTAL
from generator.drawing.scene import Group, Paint, Rect, Shape, Symbol, Use, bounds
from generator.drawing.typesetting import SMALLEST, centred
from generator.press.imposition import Side
from generator.source.editions import DRAFT

_ABOVE_EDGE, _HEIGHT, _WIDEST_SHARE = 3.1, 2.9, 0.45


def edition_in_words(name: str, job: PrintJob) -> str:
    """Say "Edition 2" or "Draft", in the job's language."""
    return job.say("edition.draft") if name == DRAFT else job.say("edition.name", name=name)


def edition_mark(centre: Point, job: PrintJob, widest: float = 60) -> list[Shape]:
    """Draw the name on a small plate, if the pack has editions."""
    if job.edition is None:
        return []
    colours = job.theme.colours
    ink = legible(colours.sepia, colours.card, least=AMPLE)
    style = job.theme.text_style("small", SMALLEST, ink)
    words = edition_in_words(job.edition, job)
    if job.edition != DRAFT and style.width(words) > widest:
        words = job.edition
    plate = Box.around(centre, style.width(words) + 2, _HEIGHT)
    shapes: list[Shape] = [
        Rect(plate, Paint(colours.card, ink, 0.12), 1.45),
        centred(words, centre, style),
    ]
    return [Group([Use(Symbol(shapes, plate))], tags=INCIDENTAL)]


def room_for_mark(piece: Box, job: PrintJob) -> Box | None:
    """Give the place that text must leave free on a face, if there is to be a mark."""
    centre = piece.centre[0], piece.bottom - _ABOVE_EDGE
    mark = edition_mark(centre, job, piece.width * _WIDEST_SHARE)
    return bounds(mark[0]).grown(0.2) if mark else None


def marked(sides: list[Side], piece: Box, job: PrintJob, across: float = 0.5) -> list[Side]:
    """Put the mark at the foot of each face, a share of the way `across`. Copies stay copies."""
    centre = piece.x + piece.width * across, piece.bottom - _ABOVE_EDGE
    if not (mark := edition_mark(centre, job, piece.width * _WIDEST_SHARE)):
        return sides
    distinct = {id(side): side._replace(shapes=[*side.shapes, *mark]) for side in sides}
    return [distinct[id(side)] for side in sides]
