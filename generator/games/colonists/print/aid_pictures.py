"""The pictures on a player's aid. Each is drawn about the middle of a box 14 high."""

from generator.artwork.pyramids import side_view
from generator.artwork.theme import PlayerColour
from generator.drawing.colours import BLACK, WHITE, legible, mix
from generator.drawing.geometry import Box, Point, placed
from generator.drawing.paths import from_svg_path, polygon, transformed
from generator.drawing.scene import Circle, Group, Paint, Path, Rect, Shape
from generator.drawing.typesetting import centred
from generator.games.colonists.print.element_styles import ElementStyles
from generator.games.colonists.print.emblems import dome, pawn

HEIGHT = 14.0
_ARROW = from_svg_path("M-2 -0.45 L0.3 -0.45 L0.3 -1.4 L2.2 0 L0.3 1.4 L0.3 0.45 L-2 0.45 Z")


class AidPictures:
    """Draws the rules as they look on the table, for the player of one colour."""

    def __init__(self, styles: ElementStyles, own: str, other: str) -> None:
        self._styles, self._theme = styles, styles.theme
        self._own, self._other = styles.towers[own], styles.towers[other]
        colours = self._theme.colours
        self._line = Paint(stroke=colours.sepia, width=0.2)

    def tower(self, foot: Point, scale: float, upgraded: bool = False) -> list[Shape]:
        """Draw one of the player's towers."""
        stack = [(3, self._other.colour), (2 if upgraded else 1, self._own.colour)]
        return side_view(foot, stack, scale)

    def dome(self, centre: Point, width: float) -> list[Shape]:
        """Draw one of the player's domes."""
        colour = self._own.colour
        return dome(centre, width, colour, mix(colour, self._own.ink, 0.75), self._theme)

    def tile(self, centre: Point, side: float, new: bool = False) -> list[Shape]:
        """Draw a tile from above, or if `new` the place for one."""
        colours, box = self._theme.colours, Box.around(centre, side, side)
        if new:
            paint = Paint(self._theme.tint(colours.accent, 0.15), colours.accent, 0.35, (0.9, 0.5))
            return [Rect(box.grown(-0.2), paint)]
        x, y, half = *centre, side / 2
        upland = from_svg_path(
            "M-1 -1 L0.3 -1 C0.4 -0.5 -0.2 -0.6 -0.3 -0.2 C-0.4 0.2 -0.7 0 -1 0.3 Z"
        )
        return [
            Rect(box, Paint(colours.land)),
            *(
                Path(transformed(upland, placed(x, y, half, a)), Paint(colours.upland))
                for a in (0, 180)
            ),
            Rect(box, self._line),
        ]

    def arrow(self, centre: Point, angle: float = 0) -> Shape:
        """Draw an arrow, which points right unless it is turned."""
        return Path(transformed(_ARROW, placed(*centre, 1, angle)), Paint(self._theme.colours.ink))

    def _figure(self, text: str, at: Point, size: float = 9) -> Shape:
        return centred(text, at, self._theme.text_style("display", size))

    def _die(self, centre: Point, colour: PlayerColour, side: float = 6) -> list[Shape]:
        """Draw a die that shows 3."""
        (x, y), ink = centre, Paint(legible(colour.ink, colour.colour))
        paint = Paint(colour.colour, mix(colour.colour, BLACK, 0.6), 0.2)
        spots = ((x + way * side, y - way * side) for way in (-0.26, 0, 0.26))
        return [
            Rect(Box.around(centre, side, side), paint, side * 0.18),
            *(Circle(spot, side * 0.1, ink) for spot in spots),
        ]

    def _card(self, centre: Point, angle: float = 0, element: int = 0) -> Shape:
        names = list(self._styles.colours)
        name, colours = names[element % len(names)], self._theme.colours
        paint, ink = self._theme.panel_paint(self._styles.colours[name], 0.15)
        face = Box.around((0, 0), 5.2, 7.3)
        shapes = [
            Rect(
                face, Paint(colours.card if self._theme.is_dark else WHITE, colours.ink, 0.18), 0.5
            ),
            Rect(face.grown(-0.5), paint),
            self._styles.sign(name, (0, 0), 3, ink),
        ]
        return Group(shapes, placed(*centre, 1, angle))

    def earning(self) -> list[Shape]:
        """Draw a die, the tower on its number that it pays, and the card that this earns."""
        colours = self._theme.colours
        return [
            *self._die((-13.4, 0), self._other),
            self._figure("=", (-8.3, 0)),
            *self.tile((0, 0.8), 12),
            *self.tower((-2.2, 5.6), 0.235),
            Circle((3.2, 0.8), 2.3, Paint(colours.card, colours.ink, 0.2)),
            self._figure("3", (3.2, 0.8), 10),
            self.arrow((8.6, 0)),
            self._card((14, 0)),
        ]

    def matching(self) -> list[Shape]:
        """Draw two dice that match."""
        return [*self._die((-4.7, 0), self._own, 8.4), *self._die((4.7, 0), self._other, 8.4)]

    def moving(self) -> list[Shape]:
        """Draw a pawn that steps to the next tile."""
        return [
            *self.tile((-4.5, 2), 9),
            *self.tile((4.5, 2), 9),
            pawn((-4.8, -0.2), 9.5, self._own),
            self.arrow((1.5, 2)),
        ]

    def building(self) -> list[Shape]:
        """Draw a new tower on the tile beside a dome."""
        return [
            *self.tile((-4.5, 2), 9),
            *self.tile((4.5, 2), 9, new=True),
            *self.dome((-4.5, 2.6), 7),
            *self.tower((4.5, 5.2), 0.225),
        ]

    def upgrading(self) -> list[Shape]:
        """Draw a small cap changed for a medium one."""
        return [*self.tower((-6, 6.3), 0.24), self.arrow((0, 0)), *self.tower((6, 6.3), 0.24, True)]

    def discovering(self, brick: bool) -> list[Shape]:
        """Draw a place for a new tile, which touches enough others."""
        laid = ((-3.25, -3.25), (3.25, -3.25), (-3.25, 3.25))
        if brick:
            laid = ((0, -3.25), (6.5, -3.25), (-3.25, 3.25))
        return [
            *(shape for at in laid for shape in self.tile(at, 6.5)),
            *self.tile((3.25, 3.25), 6.5, new=True),
            *self.tower((-3.25, 5.8), 0.15),
        ]

    def trading(self) -> list[Shape]:
        """Draw two cards that change hands."""
        cards = self._card((-6, 0), -10, 3), self._card((6, 0), 10, 4)
        return [*cards, self.arrow((0, -1.8)), self.arrow((0, 1.8), 180)]

    def points(self, points: int, upgraded: bool) -> list[Shape]:
        """Draw a tower beside what it scores."""
        colours = self._theme.colours
        paint, ink = self._theme.panel_paint(colours.accent)
        shield = polygon([(0.6, -2.8), (5.4, -2.8), (5.4, 1.6), (3, 3.4), (0.6, 1.6)])
        return [
            *self.tower((-2.6, 4.6), 0.175, upgraded),
            Path([shield], paint),
            centred(str(points), (3, -0.2), self._theme.text_style("display", 10, ink)),
        ]
