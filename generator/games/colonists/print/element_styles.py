"""The colours and signs that a pack's elements and towers are drawn with."""

from collections.abc import Sequence
from itertools import cycle

from PIL import ImageColor

from generator.artwork.print_job import PrintJob
from generator.artwork.theme import PlayerColour, Theme
from generator.drawing.geometry import Point, placed, polar
from generator.drawing.paths import ellipse, from_svg_path, polygon, transformed
from generator.drawing.scene import Circle, Paint, Path, Shape, Stroke
from generator.drawing.typesetting import centred
from generator.engine.options import COLOURS, PLAYER_COUNT
from generator.games.colonists.options import PIECEPACK_COUNT
from generator.games.colonists.rules.content import Content
from generator.games.colonists.rules.kit import Kit, kit_for
from generator.source.names import fold_name


def _star(points: int, inner: float, minor: float = 50) -> list[Stroke]:
    radii = (50, inner, minor, inner)
    return [polygon(polar((0, 0), radii[n % 4], n * 180 / points - 90) for n in range(2 * points))]


def _regular(sides: int, turn: float = -90) -> list[Stroke]:
    return [polygon(polar((0, 0), 44, turn + n * 360 / sides) for n in range(sides))]


# Each is about 100 high, about its own centre. Air is drawn with a pen; the others are filled.
_AIR = from_svg_path(
    "M-44 -12 L8 -12 C28 -12 28 -40 10 -40 C2 -40 -2 -35 -3 -30"
    "M-48 6 L32 6 C52 6 52 -18 37 -18"
    "M-36 24 L12 24 C30 24 30 47 15 47 C9 47 5 43 4 40"
)
_SIGNS = {
    "earth": from_svg_path(
        "M-50 34 L-14 -42 L8 2 L22 -18 L50 34 Z M-14 -24 L-25 0 L-16 -5 L-11 3 L-5 -5 Z"
    ),
    "ether": [*_star(8, 15, 33), ellipse((0, 0), 6)],
    "fire": from_svg_path(
        "M-2 -52 C4 -30 34 -16 34 14 C34 36 18 48 0 48 C-20 48 -35 35 -35 15 C-35 0 -28 -10 -21 -19"
        "C-20 -11 -17 -6 -13 -3 C-15 -22 -11 -39 -2 -52 Z"
        "M1 4 C-4 13 -14 19 -14 28 C-14 36 -7 40 0 40 C8 40 14 35 14 28 C14 19 5 14 1 4 Z"
    ),
    "water": from_svg_path(
        "M0 -50 C10 -28 33 -8 33 15 C33 35 18 48 0 48 C-18 48 -33 35 -33 15 C-33 -8 -10 -28 0 -50 Z"
        "M-23 12 C-24 28 -13 39 1 38 C-10 32 -17 25 -23 12 Z"
    ),
}
_SPARE_SIGNS = (
    _regular(3),
    _regular(4, 45),
    _regular(6),
    _star(5, 21),
    _regular(4),
    [ellipse((0, 0), 42), ellipse((0, 0), 24)],
)
_SPARE_COLOURS = ("#3f7d4e", "#a23b72", "#5c6670", "#b58a00", "#00797f", "#7a4a21", "#3949ab")


def kit_of(content: Content, job: PrintJob) -> Kit:
    """Return the kit that a job's options ask for."""
    return kit_for(
        content, job.options[PLAYER_COUNT], job.options[COLOURS], job.options[PIECEPACK_COUNT]
    )


class ElementStyles:
    """A colour and a sign for each of a pack's elements, and a colour for each of its towers."""

    def __init__(self, content: Content, theme: Theme) -> None:
        self.theme = theme
        spare = cycle(_SPARE_COLOURS)
        self.colours = {
            name: theme.recoloured.get(fold_name(name))
            or theme.named_colours["elements"].get(fold_name(name))
            or next(spare)
            for name in content.elements
        }
        plain = [name for name in content.elements if fold_name(name) not in (*_SIGNS, "air")]
        self._plain = {name: index for index, name in enumerate(plain)}
        self.towers = _tower_colours(list(content.towers), theme)

    def sign(self, element: str, centre: Point, height: float, colour: str) -> Shape:
        """Draw an element's sign. One beyond the spare signs is numbered."""
        place = placed(*centre, height / 100)
        if fold_name(element) == "air":
            return Path(
                transformed(_AIR, place), Paint(stroke=colour, width=height * 0.095, round=True)
            )
        index = self._plain.get(element)
        if index is not None and index >= len(_SPARE_SIGNS):
            return centred(
                str(index + 1), centre, self.theme.text_style("bold", max(7, height * 2.4), colour)
            )
        strokes = _SIGNS[fold_name(element)] if index is None else _SPARE_SIGNS[index]
        return Path(transformed(strokes, place), Paint(colour))

    def token(self, element: str, centre: Point, radius: float) -> list[Shape]:
        """Draw an element's sign on a disc."""
        colour = self.colours[element]
        paint, ink = self.theme.panel_paint(colour, 0.2)
        ink = paint.stroke or ink
        return [Circle(centre, radius, paint), self.sign(element, centre, radius * 1.38, ink)]


def _web_colour(name: str) -> str | None:
    """Look up a colour that browsers know by name, such as pink or teal."""
    value = ImageColor.colormap.get(fold_name(name).replace(" ", ""))
    return (
        None
        if value is None
        else "#" + bytes(ImageColor.getrgb(fold_name(name).replace(" ", ""))[:3]).hex()
    )


def _tower_colours(names: Sequence[str], theme: Theme) -> dict[str, PlayerColour]:
    """Colour each tower. One that the theme does not know takes a free letter from its name."""
    known = {
        name: theme.pyramids[fold_name(name)] for name in names if fold_name(name) in theme.pyramids
    }
    taken = {player_colour.letter for player_colour in known.values()}
    spare = cycle(
        [
            player_colour.colour
            for player_colour in theme.pyramids.values()
            if player_colour not in known.values()
        ]
        + [*_SPARE_COLOURS]
    )
    found = {}
    for name in names:
        if name not in known:
            candidates = [
                c for c in f"{name.upper()}ABCDEFGHJKLMNPQRSTUVWXYZ123456789" if c.isalnum()
            ]
            letter = next(
                (c for c in candidates if c not in taken and not theme.fonts["bold"].missing(c)),
                "*",
            )
            taken.add(letter)
            known[name] = PlayerColour(_web_colour(name) or next(spare), letter)
        found[name] = known[name]._replace(
            colour=theme.recoloured.get(fold_name(name), known[name].colour)
        )
    return found
