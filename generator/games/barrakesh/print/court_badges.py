"""The badges of the face cards: the suit under a king's crown, a queen's or a jack's cap."""

from generator.artwork.theme import Theme
from generator.drawing.geometry import Box, placed
from generator.drawing.paths import ellipse, from_svg_path
from generator.drawing.scene import Circle, Group, Paint, Path, Shape
from generator.games.barrakesh.print.emblems import suit_colour, suit_sign

# Each stands on y = 0 and is about 100 wide. All are rounded, so that none is taken for a pyramid.
_BAND = "M-36 0 Q0 -9 36 0 L38 -13 Q0 -22 -38 -13 Z"
_CLOTH = {
    "K": "M-37 -14 C-60 -40 -42 -66 0 -56 C42 -66 60 -40 37 -14 Z",
    "Q": "M-35 -14 C-36 -50 36 -50 35 -14 Z",
    "J": "M-37 -13 C-62 -18 -58 -42 -22 -47 C10 -52 56 -42 50 -24 C48 -17 43 -14 37 -13 Z",
}
_GOLD = {
    "K": "M-38 -13 C-64 -42 -44 -72 0 -61 C44 -72 64 -42 38 -13 L30 -15 C51 -38 40 -60 6 -53"
    "L6 -16 L-6 -16 L-6 -53 C-40 -60 -51 -38 -30 -15 Z"
    "M-3 -61 L-3 -71 L-10 -71 L-10 -77 L-3 -77 L-3 -84 L3 -84 L3 -77 L10 -77 L10 -71 L3 -71"
    "L3 -61 Z",
    "Q": "M-38 -13 L-50 -46 C-38 -22 -24 -24 -26 -57 C-20 -24 -3 -24 0 -63 C3 -24 20 -24 26 -57"
    "C24 -24 38 -22 50 -46 L38 -13 Z",
    "J": "M-20 -17 C-26 -52 6 -80 52 -74 C44 -70 42 -66 40 -61 L30 -62 L34 -55"
    "C28 -48 22 -45 16 -43 L7 -46 L9 -39 C-2 -34 -12 -28 -20 -17 Z",
}
_PEARLS = {"Q": ((-50, -49), (-26, -60), (0, -66), (26, -60), (50, -49)), "J": ((-20, -18),)}
_JEWELS = ((-24, -9), (0, -11), (24, -9))


def court_badge(rank: str, suit: str, room: Box, theme: Theme) -> Shape:
    """Draw the badge of a jack, queen or king, in the middle of `room`."""
    colours, colour = theme.colours, suit_colour(suit, theme)
    line = colours.card if theme.is_dark else colours.ink
    gold = Paint(theme.tint(colours.gold, 1), line, 1.2, round=True)
    cloth = Paint(theme.tint(colour, 1), line, 1.2, round=True)
    pearls = [ellipse(at, 5) for at in _PEARLS.get(rank, ())]
    hat: list[Shape] = [
        Path(from_svg_path(_CLOTH[rank]), cloth),
        Path(from_svg_path(_GOLD[rank]), gold),
        Path(from_svg_path(_BAND), gold),
        *([Path(pearls, gold)] if pearls else []),
    ]
    if rank != "J":
        hat.append(Path([ellipse(at, 5.5, 3) for at in _JEWELS], cloth))
    radius = min(room.width * 0.27, room.height * 0.26)
    x, y = room.centre[0], room.bottom - radius - room.height * 0.04
    return Group(
        [
            Circle((x, y), radius, Paint(colours.card, colours.gold, 0.6)),
            suit_sign(suit, (x, y + radius * 0.08), radius * 1.2, theme),
            Group(hat, placed(x, y - radius * 0.74, radius / 48)),
        ]
    )
