"""Pyramids as they are drawn: their colours, and a stack seen from the side."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import cycle, pairwise
from string import ascii_uppercase, digits

from generator.artwork.theme import PlayerColour, Theme
from generator.drawing.colours import BLACK, mix
from generator.drawing.geometry import INCH, Point
from generator.drawing.paths import ellipse, polygon
from generator.drawing.scene import Circle, Paint, Path, Shape
from generator.drawing.typesetting import centred
from generator.source.names import fold_name
from generator.wording.letter_case import upper

SIZE_NAMES = ("small", "medium", "large")
BASES = (9 / 16 * INCH, 25 / 32 * INCH, INCH)
HEIGHTS = (INCH, 11 / 8 * INCH, 7 / 4 * INCH)


def player_colours(names: Sequence[str], theme: Theme) -> list[PlayerColour]:
    """Give each player a colour: the one that they are named for, or else one that is left."""
    known = {name: player_colour.colour for name, player_colour in theme.pyramids.items()}
    spare = cycle(
        [c for name, c in known.items() if name not in map(fold_name, names)] or known.values()
    )
    colours = [known.get(fold_name(name)) or next(spare) for name in names]
    initials = [upper(name[0], theme.fonts["bold"].language)[0] for name in names]
    distinct = len(set(initials)) == len(names) and not theme.fonts["bold"].missing(
        "".join(initials)
    )
    return [
        PlayerColour(colour, initials[seat] if distinct else str(seat + 1))
        for seat, colour in enumerate(colours)
    ]


def stack_height(pips: Sequence[int]) -> float:
    """Measure a stack of pyramids with these pips, from the bottom up, at full size."""
    return sum(_rise(below, above) for below, above in pairwise(pips)) + HEIGHTS[pips[-1] - 1]


def _rise(below: int, above: int) -> float:
    return HEIGHTS[below - 1] - HEIGHTS[above - 1] + 9


def side_view(foot: Point, stack: Sequence[tuple[int, str]], scale: float) -> list[Shape]:
    """Draw pyramids, given as (pips, colour) from the bottom up, standing on `foot`."""
    x, y = foot
    shapes: list[Shape] = []
    for level, (pips, colour) in enumerate(stack):
        y -= _rise(stack[level - 1][0], pips) * scale if level else 0
        half, tip = BASES[pips - 1] * scale / 2, (x, y - HEIGHTS[pips - 1] * scale)
        edge = Paint(stroke=mix(colour, BLACK, 0.65), width=0.2, round=True)
        outline = [polygon([(x - half, y), tip, (x + half, y)])]
        dots = [
            ellipse((x + (n - (pips - 1) / 2 - 0.4) * 4.4 * scale, y - 3.6 * scale), 1.3 * scale)
            for n in range(pips)
        ]
        shapes += [
            Path(outline, Paint(colour)),
            Path(
                [polygon([(x + half * 0.55, y), tip, (x + half, y)])],
                Paint(mix(colour, BLACK, 0.22)),
            ),
            Path(outline, edge),
            Path(dots, Paint(PlayerColour(colour, "").ink)),
        ]
    return shapes


def badge(centre: Point, radius: float, player_colour: PlayerColour, theme: Theme) -> list[Shape]:
    """Draw a disc in a player's colour, with its letter."""
    style = theme.text_style("bold", max(7, radius * 3.9), player_colour.ink)
    return [
        Circle(centre, radius, Paint(player_colour.colour, theme.colours.ink, 0.25)),
        centred(player_colour.letter, centre, style),
    ]


def with_initials(theme: Theme, printed_name: Callable[[str], str]) -> Theme:
    """Return the theme with new letters for the colours that are printed under other names."""
    renamed = {name: new for name in theme.pyramids if (new := printed_name(name)) != name}
    colours = dict(theme.pyramids)
    taken = {colour.letter for name, colour in colours.items() if name not in renamed}
    # Those that can have their initial go first.
    for reach in (1, None):
        for name, new in list(renamed.items()):
            letters = upper(new, theme.fonts["bold"].language)[:reach] + (
                "" if reach else ascii_uppercase + digits
            )
            usable = (c for c in letters if c.isalnum() and not theme.fonts["bold"].missing(c))
            if letter := next((c for c in usable if c not in taken), None):
                taken.add(letter)
                colours[name] = colours[name]._replace(letter=letter)
                del renamed[name]
    return replace(theme, pyramids=colours)
