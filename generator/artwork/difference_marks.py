"""The marks on a picture of what has changed, and the key under it.

Each kind of change has its own outline and its own shape of badge, so none relies on colour.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.artwork.print_job import PrintJob
from generator.artwork.scoreboard import with_codes
from generator.artwork.theme import Theme
from generator.drawing.colours import WHITE, legible
from generator.drawing.geometry import Box, Point
from generator.drawing.paths import polygon
from generator.drawing.scene import Circle, Line, Page, Paint, Path, Rect, Shape, tagged
from generator.drawing.typesetting import centred, in_box, paragraph
from generator.engine.differences import FOLLOWS, Consequence, Difference, brief
from generator.source.names import counted

ADDED, REMOVED, CHANGED = "added", "removed", "changed"
BADGE = 3.6
"""The radius of a badge."""
_COLOURS = {ADDED: "#17663a", REMOVED: "#b01e1e", CHANGED: "#1b4a9b"}
_MARGIN, _COLUMN, _NOTE_HEIGHT = 8.0, 110.0, 6.0
_MOST_LISTED = 60


class Marked(NamedTuple):
    """A thing that has changed, with its number in the key."""

    number: int
    changes: Sequence[Difference]

    @property
    def thing(self) -> Difference:
        return self.changes[0]

    @property
    def how(self) -> str:
        return self.thing.how if self.thing.how in (ADDED, REMOVED) else CHANGED


def numbered(changes: Iterable[Difference]) -> list[Marked]:
    """Gather the changes to each thing, and number the things."""
    things: dict[object, list[Difference]] = {}
    for each in changes:
        things.setdefault((each.kind, each.name, each.old_path, each.path), []).append(each)
    return [Marked(number, own) for number, own in enumerate(things.values(), 1)]


def colour_of(how: str, theme: Theme) -> str:
    """Return the colour of a kind of change, as it shows on the theme's card."""
    return legible(_COLOURS[how], theme.colours.card)


def outline(box: Box, marked: Marked, theme: Theme, radius: float = 2) -> list[Shape]:
    """Ring a thing: twice if it was added, in dashes if it was removed, and otherwise once."""
    colour, how = colour_of(marked.how, theme), marked.how
    tags = tagged("change", number=marked.number, how=how, name=marked.thing.name)
    shapes: list[Shape] = [Rect(box, Paint(stroke=theme.colours.card, width=2.6), radius, tags)]
    if how == ADDED:
        thin = Paint(stroke=colour, width=0.55)
        return [*shapes, *(Rect(box.grown(by), thin, radius + by) for by in (-0.55, 0.55))]
    dash = (2.2, 1.4) if how == REMOVED else ()
    return [*shapes, Rect(box, Paint(stroke=colour, width=0.8 if dash else 1.2, dash=dash), radius)]


def struck_out(box: Box, theme: Theme) -> Shape:
    """Draw a stroke across something that was removed."""
    paint = Paint(stroke=colour_of(REMOVED, theme), width=0.7, round=True)
    return Line((box.x, box.bottom), (box.right, box.y), paint)


def badge(centre: Point, how: str, text: str, theme: Theme) -> list[Shape]:
    """Draw a number: on a square if added, a diamond if removed, and a disc if changed."""
    colour, (x, y) = colour_of(how, theme), centre
    paint, reach = Paint(colour, theme.colours.card, 0.5), BADGE * 1.25
    ground: Shape = Circle(centre, BADGE, paint)
    if how == ADDED:
        ground = Rect(Box.around(centre, BADGE * 1.8, BADGE * 1.8), paint, 0.6)
    elif how == REMOVED:
        ground = Path(
            [polygon([(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)])], paint
        )
    style = theme.text_style("bold", 12 if len(text) < 3 else 8, legible(WHITE, colour))
    return [ground, *([centred(text, centre, style)] if text else [])]


def note_size(text: str, theme: Theme) -> tuple[float, float]:
    """Measure what `note` draws."""
    return theme.text_style("bold", 11).width(with_codes(text, theme)) + 4, _NOTE_HEIGHT


def note(centre: Point, text: str, how: str, theme: Theme) -> list[Shape]:
    """Draw a few words on a plate, such as an old value."""
    colour = colour_of(how, theme)
    plate = Rect(
        Box.around(centre, *note_size(text, theme)), Paint(theme.colours.card, colour, 0.4), 1.2
    )
    return [plate, centred(with_codes(text, theme), centre, theme.text_style("bold", 11, colour))]


def with_key(
    picture: Page,
    things: Sequence[Marked],
    consequences: Sequence[Consequence],
    labels: tuple[str, str],
    job: PrintJob,
) -> Page:
    """Extend a picture downwards, with every change by its number, and what follows from them."""
    theme, width = job.theme, picture.width - 2 * _MARGIN
    colours, y = theme.colours, picture.height + 11
    heading = with_codes(f"From “{labels[0]}” to “{labels[1]}”", theme)
    room = Box(_MARGIN, y - 6, width - 92, 12)
    shapes: list[Shape] = [
        in_box(heading, room, theme.text_style("bold", 22, colours.accent), "left")
    ]
    for number, how in enumerate((ADDED, REMOVED, CHANGED)):
        x = room.right + 8 + 30 * number
        shapes += badge((x, y), how, "", theme)
        shapes.append(centred(how, (x + 6, y), theme.text_style("italic", 12), "left"))
    entries = [
        (each, f"{each.thing.kind.capitalize()} {brief(each.thing.name)}".strip(), _told(each))
        for each in things
    ]
    y = _columns(entries or [(None, "", "Nothing has changed.")], y + 7, width, theme, shapes)
    if consequences:
        shapes.append(
            centred(
                FOLLOWS,
                (_MARGIN, y + 4),
                theme.text_style("bold", 15, colours.accent),
                "left",
            )
        )
        y = _columns([(None, "", each.text) for each in consequences], y + 9, width, theme, shapes)
    whole = Box(0, 0, picture.width, y + 3)
    return Page(
        whole.width,
        whole.height,
        [Rect(whole, Paint(colours.paper)), *picture.shapes, *shapes],
        heading,
    )


def _told(marked: Marked) -> str:
    return "; ".join(each.told for each in marked.changes)


def _columns(
    entries: Sequence[tuple[Marked | None, str, str]],
    top: float,
    width: float,
    theme: Theme,
    shapes: list[Shape],
) -> float:
    """Add entries to `shapes` in rows under a rule, and return the height at which they end."""
    if (more := len(entries) - _MOST_LISTED) > 0:
        entries = [*entries[:_MOST_LISTED], (None, "", f"And {counted(more, 'other')}.")]
    across = max(1, int(width // _COLUMN))
    shapes.append(Line((_MARGIN, top), (_MARGIN + width, top), Paint(stroke=theme.colours.sepia)))
    bottom = top
    for number, (marked, name, text) in enumerate(entries):
        if number % across == 0:
            top = bottom + 3
        x, y, room = _MARGIN + number % across * width / across, top, width / across - 6
        if marked:
            shapes += badge((x + BADGE, y + 4.4), marked.how, str(marked.number), theme)
            x, room = x + 11, room - 11
        for words, style in (
            (name, theme.text_style("bold", 12)),
            (text, theme.text_style("text", 12)),
        ):
            if words:
                line, y = paragraph(with_codes(words, theme), (x, y), room, style)
                shapes.append(line)
        bottom = max(bottom, y)
    return bottom + 4
