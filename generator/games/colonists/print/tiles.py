"""The tiles: each a different patch of Mars or Earth, with four plots round its number."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from random import Random

from generator.artwork.backs import own_back, patterned
from generator.artwork.component import CARD, Component, Deck
from generator.artwork.edition_marks import marked
from generator.artwork.options import owned
from generator.artwork.own_art import backed, background_art, framed
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Palette, Theme
from generator.drawing.colours import mix
from generator.drawing.geometry import Box, Point, placed, polar
from generator.drawing.paths import polyline, rounded, smooth
from generator.drawing.scene import Circle, Group, Paint, Path, Rect, Shape, Stroke, Symbol, Use
from generator.drawing.typesetting import SMALLEST, centred
from generator.games.colonists.options import TILE_SIZE, WHOLE_PIECEPACKS
from generator.games.colonists.print.earth_tiles import earth_scenery
from generator.games.colonists.print.element_styles import kit_of
from generator.games.colonists.print.emblems import planet, roundel
from generator.games.colonists.print.mars_tiles import mars_scenery
from generator.games.colonists.print.tile_land import (
    BOX,
    DEEP,
    HIGHLAND,
    PLOTS,
    ROUNDEL,
    SHORE,
    SIDE,
    UPLAND,
    TileLand,
)
from generator.games.colonists.rules.content import Content
from generator.games.colonists.rules.land import tiles_of_each_number
from generator.games.colonists.rules.numbers import NUMBERS
from generator.press.imposition import Cutout, Side, impose
from generator.press.stocks import Stock, stock_grid
from generator.source.problems import NOWHERE
from generator.source.wordings import Worded, joined

_EDGE_NUMBER = SIDE / 2 - 5.2
"""How far the small numbers are from the middle."""

_ICY = 0
"""The number of the tiles whose heights are under ice."""
_ICE_LEVELS = (0.5, 0.8, 1.1, 1.35, 1.6)


def tiles(content: Content, job: PrintJob) -> Component:
    """Make the tiles of the piecepacks that the players do not own, with their backs."""
    theme, size, title = job.theme, job.options[TILE_SIZE], job.say("tiles.title")
    stock = Stock.model_construct(width=size, height=size, on=None) if size else job.stocks["tile"]
    grid = stock_grid(stock, job.paper)
    own_packs = sum(map(int, owned(job.options, WHOLE_PIECEPACKS)))
    each = tiles_of_each_number(max(0, kit_of(content, job).piecepacks - own_packs))
    side = min(grid.width, grid.height)
    corner = Box.around(grid.piece.centre, side, side)
    place, brick = placed(corner.x, corner.y, side / SIDE), content.rules.brick
    fronts: list[Side] = []
    for number in NUMBERS:
        at_edges = _edge_numbers(number, side / SIDE, theme)
        for copy in range(each):
            art = Group([tile(number, copy, brick, theme), Use(at_edges)], place)
            fronts.append(Side([art], theme.colours.land, f"tile {number}"))
    fronts = marked(fronts, grid.piece, job, across=0.27)
    colour = mix(theme.colours.accent, theme.colours.ink, 0.12)
    globe = partial(planet, grid.piece.centre, side * 0.17)
    back = own_back("tile back", grid.piece, colour, theme) or patterned(
        grid.piece, colour, side * 0.17 + 2, globe, theme
    )
    sheets = impose(
        [Cutout(front, back) for front in fronts], grid, job.footer_label(title), job.printer
    )
    problems = []
    if own_packs and not size:
        message = joined(
            "these tiles are larger than a piecepack's; ",
            Worded("add --tile-size 2in", "set Tile size to 2in"),
            " to match yours",
        )
        problems.append(NOWHERE.warning("tiles.size", message))
    return Component(
        title,
        sheets,
        CARD,
        job.say("cutting"),
        "" if own_packs else job.say("tiles.skip"),
        decks=[Deck(grid.piece, fronts, back)],
        problems=problems,
    )


def tile(number: int, copy: int, brick: bool, theme: Theme) -> Shape:
    """Draw one copy of a number. No two are alike, unless the pack has a picture for them."""
    colours = theme.colours
    disc, figure = Paint(colours.card), colours.ink
    if theme.style.frames == "deco":
        disc, figure = theme.panel_paint(colours.ink)
    line = mix(colours.land, colours.sepia, 0.55)
    return Group(
        [
            Use(landscape(number, copy, brick, theme)),
            *_roads(Random(f"roads {number} {copy}"), theme),
            Rect(BOX, Paint(stroke=line, width=0.15)),
            *roundel(BOX.centre, ROUNDEL, colours.ink, theme),
            Circle(BOX.centre, ROUNDEL - 1.3, disc),
            centred(str(number), BOX.centre, theme.text_style("display", 34, figure)),
        ]
    )


@lru_cache(maxsize=128)
def landscape(number: int, copy: int, brick: bool, theme: Theme) -> Symbol:
    """Draw a tile's country. It is kept, so that a kit stores it once wherever it is shown."""
    land, on_land = TileLand(number, copy, brick), theme.for_ground(theme.colours.land)
    art = background_art(theme, f"tile {number}")
    shapes = _ground(land, on_land)
    if art and art.opaque:
        inner = BOX.grown(-1.5)
        picture = Group(framed(art, inner), clip=[rounded(inner, 1.5)])
        shapes = [Rect(BOX, Paint(theme.colours.land)), picture]
    elif art:
        shapes += (backed(art, Box.around(at, 20, 20), theme.colours.land, theme) for at in PLOTS)
    elif not theme.low_ink:
        for angle in range(0, 360, 90):
            land.claim(polar(BOX.centre, _EDGE_NUMBER, angle), 1.5)
        shapes += (earth_scenery if theme.style.world == "earth" else mars_scenery)(land, on_land)
    return Symbol([Group(shapes, clip=[rounded(BOX)])], BOX)


def _edge_numbers(number: int, scale: float, theme: Theme) -> Symbol:
    """Draw the number again at each edge, for whoever sits on that side."""
    colours, size = theme.colours, max(9.5, SMALLEST / scale + 0.05)
    small: list[Shape] = [
        Circle((0, _EDGE_NUMBER), size * 0.21, Paint(colours.card, colours.sepia, 0.15)),
        centred(str(number), (0, _EDGE_NUMBER), theme.text_style("bold", size)),
    ]
    return Symbol([Group(small, placed(*BOX.centre, angle=a)) for a in range(0, 360, 90)], BOX)


def _roads(chance: Random, theme: Theme) -> list[Shape]:
    """Draw the roads that part the four plots. Each wanders to the middle of an edge."""
    colours = theme.colours
    stages = ((ROUNDEL - 1, 14), (13, 11), (20, 6), (_EDGE_NUMBER, 0), (SIDE / 2, 0))
    roads = [
        smooth(
            [polar(BOX.centre, far, angle + chance.uniform(-sway, sway)) for far, sway in stages]
        )
        for angle in range(0, 360, 90)
    ]
    ink = mix(colours.sepia, colours.land, 0.25)
    if theme.low_ink:
        return [Path(roads, Paint(stroke=ink, width=0.2, dash=(1.2, 1)))]
    if theme.style.track == "chequered":
        return [
            Path(roads, Paint(stroke=ink, width=0.6)),
            Path(roads, Paint(stroke=colours.card, width=0.36, dash=(1.3, 1))),
        ]
    if theme.style.track == "solid":
        return [Path(roads, Paint(stroke=colours.card, width=0.7))]
    return [
        Path(roads, Paint(stroke=mix(colours.land, colours.gold, 0.25), width=0.9)),
        Path(roads, Paint(stroke=colours.gold, width=0.25)),
    ]


def _ground(land: TileLand, theme: Theme) -> list[Shape]:
    """Draw lowland, upland, highland or ice, and water. Low ink has only their outlines."""
    colours, style = theme.colours, theme.style.terrain
    if theme.low_ink:
        lines = [*land.above(UPLAND), *land.above(HIGHLAND), *land.below(SHORE)]
        return [Path(lines, Paint(stroke=mix(colours.land, colours.sepia, 0.4), width=0.12))]
    if style == "contours":
        return [Rect(BOX, Paint(colours.land)), *_charted(land, colours)]
    engraved = style == "engraved"
    upland = colours.upland
    if theme.style.world == "earth":
        upland = mix(colours.land, colours.upland, 0.55)
    shapes: list[Shape] = [Rect(BOX, Paint(colours.land))]
    shapes += _terrace(land.above(UPLAND), upland, colours, 1.3 if engraved else 0)
    if land.number == _ICY:
        shapes += _ice(land, colours, engraved)
    else:
        high = mix(upland, colours.highland, 0.6)
        shapes += _terrace(land.above(HIGHLAND), high, colours, 1.8 if engraved else 0)
        high = colours.highland
        shapes += _terrace(land.above(2 * HIGHLAND), high, colours, 1.8 if engraved else 0)
    if shore := land.below(SHORE):
        shapes += _streams(land.streams(4), colours, engraved)
        shapes += _sea(shore, land, colours, engraved)
    return shapes


def _hachured(outline: Sequence[Stroke], ink: str, length: float, gap: float = 0.45) -> Shape:
    """Draw fine strokes across an outline. They are the dashes of one wide line, to save room."""
    return Path(outline, Paint(stroke=ink, width=length, dash=(0.12, gap)))


def _terrace(outline: list[Stroke], fill: str, colours: Palette, scarp: float) -> Iterator[Shape]:
    if outline and scarp:
        # Moved away from the light, the strokes are longest on the shaded side.
        strokes = _hachured(outline, mix(fill, colours.sepia, 0.3), scarp)
        yield Group([strokes], placed(scarp * 0.14, scarp * 0.14))
    if outline:
        yield Path(outline, Paint(fill))


def _ice(land: TileLand, colours: Palette, engraved: bool) -> Iterator[Shape]:
    edge, *terraces = map(land.above, _ICE_LEVELS)
    shadow = mix(colours.ice, colours.sea, 0.6)
    frost = Paint(mix(colours.upland, colours.ice, 0.5))
    yield Path(land.above(0.34), frost)
    yield Group([Path(edge, Paint(colours.sea))], placed(0.45, 0.6))
    if engraved:
        yield Group([_hachured(edge, colours.shore, 1.2, 0.36)], placed(0.25, 0.3))
    line = colours.shore if engraved else None
    yield Path(edge, Paint(mix(colours.ice, colours.sea, 0.22), line, 0.16, round=True))
    for step, outline in enumerate(terraces[:: 1 if engraved else 2]):
        line = mix(colours.ice, colours.shore, 0.45) if engraved else None
        fill = mix(colours.ice, colours.sea, max(0, 0.12 - 0.06 * step))
        yield Group([Path(outline, Paint(shadow))], placed(0.3, 0.4))
        yield Path(outline, Paint(fill, line, 0.1, round=True))


def _streams(courses: list[list[Point]], colours: Palette, engraved: bool) -> Iterator[Shape]:
    ink, width = (mix(colours.sea, colours.shore, 0.6), 0.14) if engraved else (colours.sea, 0.3)
    for third in range(3):
        reaches = [smooth(course[len(course) * third // 3 :]) for course in courses]
        yield Path(reaches, Paint(stroke=ink, width=width * (third + 1), round=True))


def _sea(shore: list[Stroke], land: TileLand, colours: Palette, engraved: bool) -> Iterator[Shape]:
    deep = land.below(DEEP)
    if not engraved:
        yield Path(shore, Paint(colours.shallows, mix(colours.land, colours.ice, 0.6), 0.6))
        yield Path(deep, Paint(colours.sea))
        return
    yield Path(shore, Paint(mix(colours.shallows, colours.sea, 0.2)))
    for step, level in enumerate((SHORE - 0.13, SHORE - 0.28)):
        ink = mix(colours.shallows, colours.shore, 0.55 - 0.17 * step)
        yield Path(land.below(level), Paint(stroke=ink, width=0.1))
    ruled = mix(colours.sea, colours.shore, 0.35)
    yield Path(deep, Paint(colours.sea, mix(colours.sea, colours.shore, 0.6), 0.12, (0.7, 0.45)))
    if deep:
        ruling = _hachured([polyline([(SIDE / 2, 0), (SIDE / 2, SIDE)])], ruled, SIDE, 0.55)
        yield Group([ruling], clip=deep)
    yield Path(shore, Paint(stroke=colours.shore, width=0.24, round=True))


def _charted(land: TileLand, colours: Palette) -> Iterator[Shape]:
    top, lit = colours.highland, colours.gold
    if land.number == _ICY:
        top, lit = colours.ice, colours.ink
    elif land.number == 5:
        lit = colours.accent
    for step in range(8):
        fill = mix(colours.upland, top, min(1, step / 4))
        ink = mix(fill, lit if step > 1 else colours.gold, 0.4 + 0.04 * step)
        yield Path(land.above(UPLAND + 0.24 * step), Paint(fill, ink, 0.14, round=True))
    if shore := land.below(SHORE):
        glow = mix(colours.land, colours.shore, 0.16)
        yield from _streams(land.streams(4), colours, True)
        yield Path(shore, Paint(stroke=glow, width=1.8, round=True))
        yield Path(shore, Paint(colours.shallows, colours.shore, 0.28, round=True))
        for step in range(3):
            ink = mix(colours.sea, colours.shore, 0.55 - 0.12 * step)
            yield Path(land.below(DEEP - 0.3 * step), Paint(colours.sea, ink, 0.14, (1, 0.7)))
