"""The signs that a pack's text may hold: the suits, and a pyramid of each size."""

from functools import partial

from generator.artwork.faces.marked_text import Signs, pyramid_signs
from generator.artwork.print_job import PrintJob
from generator.drawing.geometry import Point
from generator.drawing.scene import Shape
from generator.games.barrakesh.print.emblems import suit_sign
from generator.games.barrakesh.rules.suits import ANY, SUITS


def text_signs(job: PrintJob) -> Signs:
    """List the signs, each suit under the pack's word for it too."""

    def suit(name: str, centre: Point, height: float) -> list[Shape]:
        return [suit_sign(name, centre, height * (1 if name == ANY else 0.86), job.theme)]

    suits = {word: partial(suit, s) for s in (*SUITS, ANY) for word in (s, job.say.name(s))}
    return Signs(suits | pyramid_signs(job.theme))
