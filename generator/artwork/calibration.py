"""A sheet that measures a printer's scale, and how far its backs land from its fronts."""

from generator.artwork.ornaments import page_column, page_head
from generator.artwork.print_job import PrintJob
from generator.drawing.colours import BLACK
from generator.drawing.geometry import Box, Point
from generator.drawing.paths import polyline
from generator.drawing.scene import Line, Paint, Path, Rect, Shape, Text, tagged
from generator.drawing.typesetting import centred, paragraph
from generator.press.sheets import Sheet, whole_sheet

_REACH = 10
_AWAY = 38.0
_FRONT = (
    "1. Print both pages on one sheet, at 100%, just as you will print the backs of your cards.\n"
    "2. Measure the frame below. It should be 150 mm wide and 100 mm high. If it is not, find the "
    "scaling in the print dialog, set it to “actual size” and print again.\n"
    "3. Turn the sheet over, and hold it against a window or a lamp."
)
_BACK = (
    "4. The cross on the other side shows through. Read where its upright line meets the X scale, "
    "and where its level line meets the Y scale. Each mark is a millimetre; judge to a half.\n"
    "5. Give the two numbers to gen, which remembers them for this paper. For 1.5 and −0.5:"
)


def calibration(job: PrintJob) -> Sheet:
    """Draw both sides of the sheet."""
    theme, paper = job.theme, job.paper
    column, (x, y) = page_column(paper.box), paper.box.centre
    pen, style = Paint(stroke=BLACK, width=0.35), theme.text_style("text", 11)

    def side(name: str, words: str, shapes: list[Shape]) -> Sheet:
        head = page_head(column, "Printer calibration", f"The {name}, on {paper.title}", theme, 26)
        text, _ = paragraph(words, (column.x, column.y + 31), column.width, style)
        return whole_sheet(
            [*head, text, *shapes], paper, job.footer_label("Calibration"), f"Calibration, {name}"
        )

    front: list[Shape] = [
        Rect(Box.around((x, y), 150, 100), Paint(stroke=BLACK, width=0.2), tags=tagged("frame")),
        Line((x, y - 48), (x, y + 48), pen),
        Line((x - 60, y), (x + 60, y), pen),
    ]
    duplex = f" --duplex {job.printer.duplex}" if job.printer.duplex else ""
    command = f"gen calibrate --paper {paper.name}{duplex} --back-offset=1.5,-0.5"
    back: list[Shape] = [
        Text(command, (column.x + 5, column.y + 53), theme.text_style("small", 11)),
        *_scale("X", (x, y - _AWAY / 2), (1, 0), job),
        *_scale("Y", (x + _AWAY, y), (0, 1), job),
    ]
    return Sheet(side("front", _FRONT, front).front, side("back", _BACK, back).front)


def _scale(name: str, zero: Point, way: Point, job: PrintJob) -> list[Shape]:
    """Draw one scale. A back too far right sees the cross to its left, and reads the remedy."""

    def at(along: float, across: float) -> Point:
        (x, y), (right, down) = zero, way
        return x + right * along + down * across, y + down * along - right * across

    ticks = [
        polyline([at(mm, 0), at(mm, 6 if mm % 5 == 0 else 3.5)])
        for mm in range(-_REACH, _REACH + 1)
    ]
    small = job.theme.text_style("small", 7.5)
    return [
        Path(ticks, Paint(stroke=BLACK, width=0.15), tagged("scale")),
        *(
            centred(f"{mm}".replace("-", "−"), at(mm, 9), small)
            for mm in range(-_REACH, _REACH + 1, 5)
        ),
        centred(name, at(0, 16), job.theme.text_style("display", 16, job.theme.colours.accent)),
    ]
