"""The ornaments of the "engraved" style of frames, and two helpers for any page of text."""

from generator.artwork.theme import FontRole, Theme
from generator.drawing.geometry import Box, Point, polar
from generator.drawing.paths import polygon, polyline, rounded
from generator.drawing.scene import Circle, Paint, Path, Shape, Stroke
from generator.wording.letter_case import upper


def diamond(centre: Point, across: float, down: float | None = None) -> Stroke:
    """Return the outline of a diamond that reaches `across` and `down` from its centre."""
    x, y = centre
    down = across if down is None else down
    return polygon([(x - across, y), (x, y - down), (x + across, y), (x, y + down)])


def plaque(box: Box, fill: str | None, ink: str, corner: float = 3) -> list[Shape]:
    """Draw a panel with bitten corners, and a thick and a thin line round it."""
    return [
        Path([rounded(box, corner, notched=True)], Paint(fill, ink, 0.5)),
        Path([rounded(box.grown(-1), corner, notched=True)], Paint(stroke=ink, width=0.15)),
    ]


def tapered_rule(centre: Point, width: float, ink: str) -> Shape:
    """Draw a line that tapers to both ends from a diamond."""
    x, y = centre
    wings = [
        polygon(
            [
                (x + way * 2, y),
                (x + way * 3, y - 0.28),
                (x + way * width / 2, y),
                (x + way * 3, y + 0.28),
            ]
        )
        for way in (-1, 1)
    ]
    return Path([*wings, diamond(centre, 1.2, 0.8)], Paint(ink))


def compass(centre: Point, radius: float, dark: str, light: str) -> list[Shape]:
    """Draw a rose of eight points, each lit on one side."""
    ticks = [
        polyline([polar(centre, radius * 0.62, angle), polar(centre, radius * 0.72, angle)])
        for angle in range(0, 360, 10)
    ]
    fine = Paint(stroke=dark, width=0.14, round=True)
    shapes: list[Shape] = [
        Circle(centre, radius * 0.72, fine),
        Circle(centre, radius * 0.62, fine),
        Path(ticks, fine),
    ]
    for first, reach in ((45, 0.62), (0, 1)):
        for side, fill in ((45, dark), (-45, light)):
            halves = [
                polygon(
                    [
                        centre,
                        polar(centre, radius * reach, angle),
                        polar(centre, radius * 0.2, angle + side),
                    ]
                )
                for angle in range(first, 360, 90)
            ]
            shapes.append(Path(halves, Paint(fill, dark, 0.14, round=True)))
    return shapes


def page_column(page: Box) -> Box:
    """Return the room for a whole page's content, which is the same on every paper."""
    return Box.around(page.centre, 187, 250)


def capitals(text: str, theme: Theme, role: FontRole = "bold") -> str:
    """Put text in capitals, unless a font that has the text lacks those."""
    font = theme.fonts[role]
    raised = upper(text, font.language)
    return text if font.missing(raised) else raised
