"""The suits, the station, the locomotive and the rose, as shapes."""

from generator.artwork.ornaments import compass
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Theme
from generator.drawing.art.picture import Art
from generator.drawing.geometry import Box, Point, placed
from generator.drawing.paths import ellipse, from_svg_path, polygon, polyline, rounded, transformed
from generator.drawing.scene import Circle, Group, Paint, Path, Shape, Tags, tagged
from generator.drawing.typesetting import centred
from generator.games.barrakesh.pack.art_slots import city_slot
from generator.games.barrakesh.rules.suits import ANY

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

# A streamliner, 100 long, facing right with its wheels on y = 0.
_BODY = from_svg_path(
    "M-50 -5 L-50 -24 L-43 -24 L-47 -33 C-39 -32 -33 -28 -27 -24 L18 -24"
    "C36 -24 46 -15 50 -2.5 L30 -2.5 C27 -9 23 -12 17 -12 L-36 -12 C-41 -12 -44 -9 -45 -5 Z"
)
_WINDSCREEN = from_svg_path("M22 -21.5 C28 -21 33 -19 37 -16.5 L22 -16.5 Z")
_STRIPES = from_svg_path("M-50 -14 L20 -14 C28 -14 32 -9 34 -5.5 L49 -5.5")


# Cut out of a tile, so that 15 O is not read as 150.
_SUITS[ANY] = [rounded(Box(-48, -48, 96, 96), 16), ellipse((0, 0), 32), ellipse((0, 0), 21)]


def suit_colour(suit: str, theme: Theme) -> str:
    """Return the colour of a suit, or of the O that takes any."""
    return theme.named_colours["suits"][suit]


def suit_sign(suit: str, centre: Point, height: float, theme: Theme) -> Shape:
    """Draw the sign of a suit, or the O that takes any."""
    if art := theme.art.get(suit):
        return art.fitted(Box.around(centre, height * 1.08, height * 1.08))
    return Path(
        transformed(_SUITS[suit], placed(*centre, height / 100)),
        theme.sign_paint(suit_colour(suit, theme)),
    )


def station(centre: Point, radius: float, theme: Theme, tags: Tags = ()) -> list[Shape]:
    """Draw the mark for a city."""
    colours = theme.colours
    return [
        Circle(centre, radius, Paint(colours.ink), tags),
        Circle(centre, radius * 0.8, Paint(colours.card)),
        Circle(centre, radius * 0.56, Paint(colours.accent)),
        Circle(centre, radius * 0.18, Paint(colours.card)),
    ]


def city_art(name: str, theme: Theme) -> Art | None:
    """Return the pack's picture for one city, or else for any."""
    return theme.art.get(city_slot(name)) or theme.art.get("city")


def city_radius(name: str, theme: Theme) -> float:
    """Return the size of a city's mark on the board. A picture needs more than a dot does."""
    return _PICTURED_RADIUS if city_art(name, theme) else CITY_RADIUS


def locomotive(rail: Point, length: float, dark: str, light: str, theme: Theme) -> Shape:
    """Draw a streamlined engine, or the pack's emblem. `rail` is the point under its middle."""
    if art := theme.art.get("emblem"):
        return art.fitted(
            Box.around((rail[0], rail[1] - length * 0.17), length * 1.2, length * 0.46)
        )
    drivers = [(x, -6.5) for x in (-32, -17, -2, 13)]
    portholes = [ellipse((x, -19), 2.1) for x in (-22, -13, -4, 5, 14)]
    smoke = [rounded(Box(-62 - n * 5, -23 + n * 5, 10 + n * 5, 1.3), 0.6) for n in range(4)]
    shapes: list[Shape] = [
        Path([*_BODY, *smoke], Paint(dark)),
        Path([*portholes, *_WINDSCREEN], Paint(light)),
        Path(_STRIPES, Paint(stroke=light, width=1.1)),
        Path([ellipse(at, 6) for at in drivers], Paint(light, dark, 1.5)),
        Path([*(ellipse(at, 2.2) for at in drivers), ellipse((25, -3), 3)], Paint(dark)),
        Path([polyline([(-32, -5), (13, -5)])], Paint(stroke=dark, width=1.6, round=True)),
        Path(
            [polygon([(-78, 0.9), (-40, 0.1), (50, 0.1), (62, 0.9), (50, 1.7), (-40, 1.7)])],
            Paint(dark),
        ),
    ]
    return Group(shapes, placed(*rail, length / 100))


def north_rose(centre: Point, radius: float, turn: float, ink: str, job: PrintJob) -> list[Shape]:
    """Draw a compass rose that is turned `turn` degrees clockwise, with its north lettered."""
    theme, letter = job.theme, job.say("compass.north")
    north = centred(
        letter, (0, -radius - 1.9), theme.text_style("bold", max(7, radius * 0.75), ink)
    )
    rose = [*compass((0, 0), radius, ink, theme.colours.card), north]
    return [Group(rose, placed(*centre, angle=turn), tags=tagged("compass", turn=f"{turn:g}"))]
