"""Shared drawings: suit signs, a city, a name's plate and the compass rose."""

from generator.artwork.frames import rose
from generator.artwork.own_art import backed
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Theme
from generator.drawing.colours import legible, mix
from generator.drawing.geometry import Box, Point, placed
from generator.drawing.image_files.art import Art
from generator.drawing.paths import ellipse, from_svg_path, rounded, transformed
from generator.drawing.scene import Circle, Group, Paint, Path, Rect, Shape, Tags, tagged
from generator.drawing.typesetting import centred
from generator.games.barrakesh.pack.art_slots import city_slot
from generator.games.barrakesh.rules.suits import ANY, SUITS

CITY_RADIUS, _PICTURED_RADIUS = 3.3, 6.0

# Each is 100 high, about its own centre.
_SUITS = {
    "clubs": from_svg_path(
        "M0 -50 C13 -50 23 -40 23 -27 C23 -21 21 -16 17 -11 C33 -19 50 -8 50 9 C50 22 40 32 27 32"
        "C17 32 9 26 4 17 C5 32 9 43 19 50 L-19 50 C-9 43 -5 32 -4 17 C-9 26 -17 32 -27 32"
        "C-40 32 -50 22 -50 9 C-50 -8 -33 -19 -17 -11 C-21 -16 -23 -21 -23 -27"
        "C-23 -40 -13 -50 0 -50 Z"
    ),
    "diamonds": from_svg_path(
        "M0 -52 C11 -33 25 -15 41 0 C25 15 11 33 0 52 C-11 33 -25 15 -41 0 C-25 -15 -11 -33 0 -52 Z"
    ),
    "hearts": from_svg_path(
        "M0 -26 C4 -39 13 -46 25 -46 C39 -46 48 -35 48 -21 C48 5 16 22 0 50"
        "C-16 22 -48 5 -48 -21 C-48 -35 -39 -46 -25 -46 C-13 -46 -4 -39 0 -26 Z"
    ),
    "spades": from_svg_path(
        "M0 -52 C14 -28 45 -14 45 10 C45 23 36 32 24 32 C15 32 8 27 4 20 C5 33 9 43 18 50"
        "L-18 50 C-9 43 -5 33 -4 20 C-8 27 -15 32 -24 32 C-36 32 -45 23 -45 10"
        "C-45 -14 -14 -28 0 -52 Z"
    ),
}

# The letter stands on a plate, so that 15 O is not read as 150. It is wide, with the thick sides
# and slanted stress of a capital, and is drawn so that it is the same in any font and size.
_PLATE = Box(-52, -68, 104, 136)
_LETTER = [
    ellipse((0, -21), 37),
    *transformed([ellipse((0, 0), 21, 31)], placed(0, -21, angle=-14)),
]
_SUITS_Y = 46


def suit_colour(suit: str, theme: Theme) -> str:
    """Return the colour of a suit, or of the O that takes any."""
    return theme.named_colours["suits"][suit]


def suit_sign(suit: str, centre: Point, height: float, theme: Theme) -> Shape:
    """Draw the sign of a suit, or the O that takes any."""
    if art := theme.art.get(suit):
        return backed(
            art, Box.around(centre, height * 1.08, height * 1.08), theme.colours.card, theme
        )
    if suit == ANY:
        return _any_sign(centre, height / 100, theme)
    return Path(
        transformed(_SUITS[suit], placed(*centre, height / 100)),
        theme.sign_paint(suit_colour(suit, theme)),
    )


def _any_sign(centre: Point, scale: float, theme: Theme) -> Shape:
    """Draw the letter O on a plate, above the four suits."""
    colours = theme.colours
    plate, ink = theme.panel_paint(colours.ink, 4)
    foot = Box(_PLATE.x, 26, _PLATE.width, _PLATE.bottom - 26)
    shapes: list[Shape] = [
        Rect(_PLATE, plate, 12),
        Group([Rect(foot, Paint(colours.card))], clip=[rounded(_PLATE, 12)]),
        Rect(_PLATE, Paint(stroke=colours.ink, width=4), 12),
        Path(_LETTER, Paint(ink)),
    ]
    x, y = centre
    suits = (
        suit_sign(suit, (x + (n - 1.5) * 23.5 * scale, y + _SUITS_Y * scale), 24 * scale, theme)
        for n, suit in enumerate(SUITS)
    )
    return Group([Group(shapes, placed(x, y, scale)), *suits])


def station(centre: Point, radius: float, theme: Theme, tags: Tags = ()) -> list[Shape]:
    """Draw a city as a dot, in a figure that is too small for its skyline."""
    colours = theme.colours
    if theme.style.track == "solid":
        return [
            Circle(centre, radius, Paint(colours.ink), tags),
            Circle(centre, radius * 0.68, Paint(colours.card)),
        ]
    if theme.style.track == "glowing":
        return [
            Circle(centre, radius, Paint(colours.paper, colours.ink, radius * 0.09), tags),
            Circle(centre, radius * 0.72, Paint(mix(colours.paper, colours.accent, 0.3))),
            Circle(centre, radius * 0.48, Paint(colours.accent)),
            Circle(centre, radius * 0.24, Paint(colours.ink)),
        ]
    return [
        Circle(centre, radius, Paint(colours.ink), tags),
        Circle(centre, radius * 0.8, Paint(colours.card)),
        Circle(centre, radius * 0.56, Paint(colours.accent)),
        Circle(centre, radius * 0.18, Paint(colours.card)),
    ]


def plate_paint(theme: Theme) -> tuple[Paint, str]:
    """Return paint for the plate behind a city's name, and ink for the name."""
    colours = theme.colours
    if theme.style.frames == "chart":
        return Paint(colours.paper, colours.sepia, 0.2), legible(colours.ink, colours.paper)
    return theme.panel_paint(colours.ink, 0.2)


def city_art(name: str, theme: Theme) -> Art | None:
    """Return the pack's picture for one city, or else for any."""
    return theme.art.get(city_slot(name)) or theme.art.get("city")


def city_radius(name: str, theme: Theme) -> float:
    """Return the room that the layout keeps for a city. A pack's picture needs more."""
    return _PICTURED_RADIUS if city_art(name, theme) else CITY_RADIUS


def north_rose(centre: Point, radius: float, turn: float, ink: str, job: PrintJob) -> list[Shape]:
    """Draw a compass rose that is turned `turn` degrees clockwise, with its north lettered."""
    theme, letter = job.theme, job.say("compass.north")
    north = centred(
        letter, (0, -radius - 1.9), theme.text_style("bold", max(7, radius * 0.75), ink)
    )
    shapes = [*rose((0, 0), radius, ink, theme), north]
    return [Group(shapes, placed(*centre, angle=turn), tags=tagged("compass", turn=f"{turn:g}"))]
