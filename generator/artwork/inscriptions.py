"""A pack's dedication, set as an inscription: centred italic lines of even length."""

from typing import NamedTuple

from generator.artwork.frames import rule, title_panel
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Theme
from generator.drawing.geometry import Box, Point
from generator.drawing.scene import Shape, Text, TextStyle, tagged
from generator.drawing.typesetting import SMALLEST, centred, evenly_wrapped, extent, fitted
from generator.source.problems import InputError

# The lines that a user wrote stay whole, if the type need be no smaller than this for it.
_LEAST_FOR_WHOLE_LINES = 7.5
_LEADING = 1.25
# In millimetres: from a tablet's edge to its words, and the room for a rule above or below them.
TABLET_MARGIN, _RULE_ROOM = 3.8, 5.0


class Inscription(NamedTuple):
    """A dedication as it is wrapped and set."""

    words: str
    style: TextStyle

    @property
    def height(self) -> float:
        return extent(self.words, self.style)[1]

    def at(self, centre: Point) -> Text:
        """Draw it round a point."""
        return centred(self.words, centre, self.style, tags=tagged("dedication"))


def inscription(
    job: PrintJob, theme: Theme, size: float, width: float, height: float
) -> Inscription:
    """Set the job's dedication at `size` or less. Raises InputError if it does not fit."""
    assert job.dedication is not None
    text, style = job.dedication, theme.text_style("italic", size, leading=_LEADING)
    # Rounded down, so that the longest line is sure to fit.
    whole = int(10 * size * width / max(extent(text, style)[0], width)) / 10
    if "\n" in text and whole >= _LEAST_FOR_WHOLE_LINES:
        style = style._replace(size=whole)
    _, style = fitted(text, style, width, height)
    found = Inscription(evenly_wrapped(text, style, width), style)
    if found.height > height or extent(*found)[0] > width:
        message = (
            f"the dedication does not fit in {width:.0f} by {height:.0f} mm at {SMALLEST:g} "
            "points; shorten it, or give it fewer lines"
        )
        raise InputError(job.dedication_place.error("limit.dedication", message))
    return found


def tablet(box: Box, words: Inscription, job: PrintJob) -> list[Shape]:
    """Draw an inscription on a panel of its own, between two rules if there is room for them."""
    (x, y), reach = box.centre, words.height / 2 + _RULE_ROOM - 1.5
    shapes = [*title_panel(box, job.theme), words.at(box.centre)]
    if words.height + 2 * (_RULE_ROOM + TABLET_MARGIN) <= box.height:
        theme = job.theme.for_titles
        shapes += (rule((x, y + way * reach), min(box.width / 2, 40), theme) for way in (-1, 1))
    return shapes
