"""The tiles: each a patch of Mars or of Earth, with four plots round its number."""

from random import Random

from generator.artwork import relief
from generator.artwork.card_backs import own_back, plain_back
from generator.artwork.chart_ornaments import glowing
from generator.artwork.component import CARD, Component, Deck
from generator.artwork.line_work import in_lines
from generator.artwork.options import owned
from generator.artwork.own_art import backed, background_art, framed
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Palette, Theme
from generator.drawing.colours import mix
from generator.drawing.geometry import Box, Point, placed, polar
from generator.drawing.paths import polyline, rounded, smooth
from generator.drawing.scene import Circle, Group, Paint, Path, Rect, Shape, Symbol, Use
from generator.drawing.typesetting import centred
from generator.games.colonists.options import TILE_SIZE, WHOLE_PIECEPACKS
from generator.games.colonists.print.element_styles import kit_of
from generator.games.colonists.print.emblems import planet
from generator.games.colonists.rules.content import Content
from generator.games.colonists.rules.land import tiles_of_each_number
from generator.games.colonists.rules.numbers import NUMBERS
from generator.press.imposition import Piece, Side, impose
from generator.press.stocks import Stock, stock_grid
from generator.source.problems import NOWHERE

SIDE = 63.5
"""Tiles are drawn at this size, and scaled to any other."""
_BOX = Box(0, 0, SIDE, SIDE)
PLOTS = _BOX.grown(-14.6).corners
"""The middles of the four quarters."""


def tiles(content: Content, job: PrintJob) -> Component:
    """Make the tiles of the piecepacks that the players do not own, with their backs."""
    theme, size, title = job.theme, job.options[TILE_SIZE], job.say("tiles.title")
    stock = Stock.model_construct(width=size, height=size, on=None) if size else job.stocks["tile"]
    grid = stock_grid(stock, job.paper)
    own_packs = sum(map(int, owned(job.options, WHOLE_PIECEPACKS)))
    each = tiles_of_each_number(max(0, kit_of(content, job).piecepacks - own_packs))
    side = min(grid.width, grid.height)
    corner = Box.around(grid.piece.centre, side, side)
    fronts: list[Side] = []
    for number in NUMBERS:
        art = Use(tile(number, theme), placed(corner.x, corner.y, side / SIDE))
        fronts += [Side([art], theme.colours.paper, f"tile {number}")] * each
    ground = mix(theme.colours.accent, theme.colours.ink, 0.12)
    back = own_back("tile back", grid.piece, ground, theme) or plain_back(
        grid.piece, ground, planet(grid.piece.centre, side * 0.17, theme), side * 0.17, theme
    )
    sheets = impose(
        [Piece(front, back) for front in fronts], grid, job.footer_label(title), job.printer
    )
    problems = []
    if own_packs and not size:
        message = "these tiles are larger than a piecepack's; add --tile-size 2in to match yours"
        problems.append(NOWHERE.warning("tiles.size", message))
    return Component(
        title,
        sheets,
        CARD,
        job.say("cutting"),
        "" if own_packs else job.say("tiles.skip"),
        deck=Deck(grid.piece, fronts, back),
        problems=problems,
    )


def tile(number: int, theme: Theme, edge_numbers: bool = True) -> Symbol:
    """Draw the tile of one number."""
    colours, middle = theme.colours, _BOX.centre
    inner = _BOX.grown(-1.5)
    ground = _ground(number, theme)
    shapes: list[Shape] = [Rect(inner, Paint(ground), 1.5)]
    if (art := background_art(theme, f"tile {number}")) and art.opaque:
        shapes.append(Group(framed(art, inner), clip=[rounded(inner, 1.5)]))
    elif art:
        shapes += (backed(art, Box.around(plot, 20, 20), ground, theme) for plot in PLOTS)
    elif not theme.low_ink:
        shapes.append(
            Group(_scenery(number, ground, theme.for_ground(ground)), clip=[rounded(inner, 1.5)])
        )
    ink = mix(colours.sepia, ground, 0.3)
    disc, figure = theme.panel_paint(colours.ink, 0.5)
    if theme.style.frames == "chart":
        disc, figure = Paint(colours.paper, colours.accent, 0.4), colours.ink
    edge = colours.gold if theme.style.frames == "chart" else colours.ink
    shapes += [
        *_roads(inner.width / 2, ink, ground, theme),
        Rect(inner, Paint(stroke=edge, width=0.4), 1.5),
        Circle(middle, 8.3, Paint(colours.card, edge, 0.3)),
        Circle(middle, 7.3, disc),
        centred(str(number), middle, theme.text_style("display", 36, figure)),
    ]
    # The number again at each edge, for whoever sits on that side.
    small: list[Shape] = [
        Circle((0, 25.6), 3, Paint(colours.card, ink, 0.2)),
        centred(str(number), (0, 25.6), theme.text_style("bold", 12)),
    ]
    shapes += (
        Group(small, placed(*middle, angle=angle)) for angle in range(0, 360, 90) if edge_numbers
    )
    return Symbol(shapes, _BOX)


def _ground(number: int, theme: Theme) -> str:
    colours = theme.colours
    if theme.style.world == "earth" and theme.style.terrain != "contours" and not theme.low_ink:
        from generator.games.colonists.print.earth_tiles import earth_ground

        return earth_ground(number, colours)
    grounds = colours.ice, colours.land, colours.sea, colours.upland, colours.shallows
    return (*grounds, colours.highland)[number]


def _roads(reach: float, ink: str, ground: str, theme: Theme) -> list[Shape]:
    """Draw the lines that part the four plots."""
    colours, middle = theme.colours, _BOX.centre
    roads = [polyline([polar(middle, 8, a), polar(middle, reach, a)]) for a in range(0, 360, 90)]
    if theme.style.track == "chequered":
        return [
            Path(roads, Paint(stroke=ink, width=2.5)),
            Path(roads, Paint(stroke=colours.card, width=2.1)),
            Path(roads, Paint(stroke=ink, width=0.2, dash=(1.2, 1))),
        ]
    if theme.low_ink:
        return [Path(roads, Paint(stroke=ink, width=0.3))]
    if theme.style.track == "solid":
        return [Path(roads, Paint(stroke=colours.card, width=2.2))]
    return [
        Group(glowing(roads, colours.gold, ground, 0.35, 2.2), clip=[rounded(_BOX.grown(-1.5))])
    ]


def _scenery(number: int, ground: str, theme: Theme) -> list[Shape]:
    colours, style = theme.colours, theme.style
    if style.world == "desert" and style.terrain == "engraved":
        return _engraved(number, ground, colours)
    from generator.games.colonists.print import bold_tiles, earth_tiles

    if style.world == "earth":
        scenery = earth_tiles.earth_scenery(number, PLOTS, colours)
        return in_lines(scenery, ground, colours.shore) if style.terrain == "contours" else scenery
    draw = bold_tiles.flat_plot if style.terrain == "flat" else bold_tiles.contour_plot
    chance = Random(number)
    return [shape for plot in PLOTS for shape in draw(number, plot, ground, colours, chance)]


def _engraved(number: int, ground: str, colours: Palette) -> list[Shape]:
    chance = Random(number)

    def near(at: Point, reach: float) -> Point:
        return polar(at, reach * chance.random(), 360 * chance.random())

    specks = [near(_BOX.centre, 46) for _ in range(260)]
    dust = Paint(stroke=mix(ground, colours.sepia, 0.35), width=0.22, round=True)
    shapes: list[Shape] = [Path([polyline([(x, y), (x + 0.06, y)]) for x, y in specks], dust)]
    for plot in PLOTS:
        if number in (0, 2):
            shapes += _contours(near(plot, 1.5), ground, colours, chance, icy=number == 0)
        elif number == 1:
            shapes += _dunes(plot, ground, colours, chance)
        elif number == 3:
            shapes += relief.crater(near(plot, 3), 4.5 + 3 * chance.random(), colours, chance)
            shapes += relief.pockmarks(
                [
                    (polar(plot, 11, a + 40 * chance.random()), 0.6 + chance.random())
                    for a in (20, 140, 260)
                ],
                colours,
            )
        elif number == 4:
            for row in (-5.5, 0.5, 6.5):
                course = [
                    (plot[0] + x, plot[1] + row)
                    for x in range(-8 + int(abs(row) / 2), 9 - int(abs(row) / 2))
                ]
                shapes += relief.hills(course, 7, colours, chance)
        else:
            shapes += relief.volcano(near(plot, 1.5), 7.2 + 2.5 * chance.random(), colours, chance)
    return shapes


def _contours(
    centre: Point, ground: str, colours: Palette, chance: Random, icy: bool
) -> list[Shape]:
    """Draw an ice sheet in terraces, or an island in a dry sea with lines round its shore."""
    swell = [0.72 + 0.4 * chance.random() for _ in range(10)]
    shapes: list[Shape] = []
    for step, radius in enumerate((11.5, 9.8, 8.4, 7.2, 6.2, 3.4)):
        ring = [
            smooth([polar(centre, radius * s, n * 36) for n, s in enumerate(swell)], closed=True)
        ]
        if icy:
            paint = Paint(
                mix(colours.sea, ground, 0.45 + 0.11 * step), mix(ground, colours.shore, 0.55), 0.14
            )
        else:
            fill = (None, None, None, None, colours.land, colours.upland)[step]
            paint = Paint(
                fill, mix(ground, colours.shore, (0.3, 0.45, 0.6, 0.75, 1, 0)[step]), 0.16
            )
        shapes.append(Path(ring, paint))
    return shapes


def _dunes(centre: Point, ground: str, colours: Palette, chance: Random) -> list[Shape]:
    spots = [
        (
            centre[0] + column * 6.4 + 3.2 * (row % 2) - 1.6 + chance.random(),
            centre[1] + row * 4.4 + chance.random(),
        )
        for row in range(-2, 3)
        for column in (-1, 0, 1)
    ]
    crests = [relief.crescent(at, 2 + chance.random(), 0.55, 270) for at in spots]
    return [Path(crests, Paint(mix(ground, colours.sepia, 0.45)))]
