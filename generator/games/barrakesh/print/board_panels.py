"""The board's two panels: the cartouche, which has its title, and the key."""

from generator.artwork.frames import panel, rule, title_panel
from generator.artwork.ground_marks import toned
from generator.artwork.inscriptions import Inscription, inscription
from generator.artwork.ornaments import capitals
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Theme
from generator.drawing.geometry import Box
from generator.drawing.paths import polygon, polyline
from generator.drawing.scene import Line, Paint, Path, Rect, Shape
from generator.drawing.typesetting import fits, in_box
from generator.games.barrakesh.print.emblems import north_rose, suit_sign
from generator.games.barrakesh.print.landforms import is_barren
from generator.games.barrakesh.print.squares import pip, square
from generator.games.barrakesh.print.trains import locomotive
from generator.games.barrakesh.rules.content import Content
from generator.games.barrakesh.rules.network import way_round
from generator.games.barrakesh.rules.scenery import AREAS, HEIGHTS, LOOKS_LIKE, OVERLAYS, Feature
from generator.games.barrakesh.rules.suits import ANY, SUITS
from generator.maps.layout.projection import region

CARTOUCHE = (90.0, 42.0)
_DEDICATION_ROOM = (76.0, 28.0)
KEY = (98.0, 27.0)
# What the key explains, as far as it has room: on a barren map, and on one where things grow.
_TINTS = ("ice", "highland", "upland", "desert", "sea")
_LIVING = ("forest", "moor", "scrub", "sand", "snow", "mountains", "hills", "land", "ice")
_MOST_LIVING = 5
_WORDS = {looks: kind for kind, looks in LOOKS_LIKE.items()}


def cartouche_size(job: PrintJob) -> tuple[float, float]:
    """Measure the cartouche, which grows downwards to hold a dedication."""
    return CARTOUCHE[0], CARTOUCHE[1] + _dedication_depth(job)


def _dedication(job: PrintJob) -> Inscription:
    return inscription(job, job.theme.for_titles, 12.5, *_DEDICATION_ROOM)


def _dedication_depth(job: PrintJob) -> float:
    return round(_dedication(job).height + 6.5, 1) if job.dedication else 0


def cartouche(box: Box, content: Content, job: PrintJob) -> list[Shape]:
    """Draw the panel with the map's title, any dedication, and the credits."""
    theme, say, (x, _) = job.theme.for_titles, job.say, box.centre
    colours = theme.colours
    name = say.name(content.map.name) if content.map.name else job.title
    subtitle = job.title if name != job.title else say("cartouche.game")

    def row(top: float, height: float, inset: float = 6) -> Box:
        return Box(box.x + inset, box.y + top, box.width - 2 * inset, height)

    headline = theme.text_style("display", 44, colours.accent, 0.16 if len(name) < 9 else 0.04)
    shapes = [
        *title_panel(box, job.theme),
        in_box(capitals(name, theme, "display"), row(2.6, 17.2), headline),
        in_box(capitals(subtitle, theme), row(19.6, 6), theme.text_style("bold", 13, spacing=0.14)),
        rule((x, box.y + 27.6), 66, theme),
    ]
    depth = _dedication_depth(job)
    if job.dedication:
        shapes += [
            _dedication(job).at((x, box.y + 27.4 + depth / 2)),
            rule((x, box.y + 27.6 + depth), 66, theme),
        ]
    lines = [
        content.map.caption and say.name(content.map.caption),
        job.author and say("cartouche.author", author=job.author),
        say("cartouche.designer"),
        content.map.credit,
    ]
    words, style = (
        "\n".join(filter(None, lines)),
        theme.text_style("italic", 8.5, leading=1.08),
    )
    room = Box(box.x + 36, box.y + 28.8 + depth, box.width - 41, 11.6)
    if not fits(words, room, style):
        # The emblem gives way to long credits.
        wide = Box(box.x + 5, room.y, box.width - 10, room.height)
        return [*shapes, in_box(words, wide, style)]
    shapes.append(in_box(words, room, style))
    engine = box.x + (20.5 if content.map.credit else 22.5), box.y + 37.4 + depth
    shapes.append(locomotive(engine, 21, colours.ink, colours.paper, theme))
    return shapes


def key(box: Box, content: Content, turn: float, job: PrintJob) -> list[Shape]:
    """Draw the panel that explains a square and the ground. The map is turned by `turn`."""
    theme, say, colours, rules = job.theme, job.say, job.theme.colours, content.rules
    style = theme.text_style("text", 7.5, leading=0.92)
    sample = Box(box.x + 4.5, box.centre[1] - 8, 16, 16)
    cost = min(13, 3 * rules.points_per_pip)
    shapes = [
        *panel(box, colours.paper, colours.ink, theme),
        *square(sample, cost, "diamonds", rules.pips(cost), theme),
    ]
    x, rows = sample.right + 6.2, [box.y + 5.7 + 5.1 * n for n in range(4)]
    for index, suit in enumerate(SUITS):
        at = x - 1.1 + 2.2 * (index % 2), rows[0] - 1.1 + 2.2 * (index // 2)
        shapes.append(suit_sign(suit, at, 2.1, theme))
    shapes += [
        suit_sign(ANY, (x, rows[1]), 3.4, theme),
        Path([pip((x, rows[2]), 3.2)], Paint(colours.ink)),
    ]
    lines = [
        say("key.suit"),
        say("key.any"),
        say("key.exactly" if rules.exact_cover else "key.at-least"),
    ]
    if way_round(content):
        lines.append(say("key.loop", points=say.counted(content.bonus, "point")))
        shapes += _globe(x, rows[3], theme)
    else:
        lines.append(say("key.sizes"))
    divider = box.right - 27.5
    shapes += (
        in_box(line, Box(x + 3.4, y - 2.55, divider - x - 4.2, 5.1), style, "left")
        for line, y in zip(lines, rows, strict=True)
    )
    shapes.append(
        Line(
            (divider, box.y + 4), (divider, box.bottom - 4), Paint(stroke=colours.sepia, width=0.15)
        )
    )
    return shapes + _ground(Box(divider, box.y, 26.5, box.height), rows, content, turn, job)


def _globe(x: float, y: float, theme: Theme) -> list[Shape]:
    ball = Box.around((x, y), 3.2, 3.2)
    return [
        Rect(ball, Paint(theme.colours.highland, theme.colours.ink, 0.2), 1.6),
        Line(
            (x - 2.4, y + 0.6),
            (x + 2.4, y - 0.6),
            Paint(stroke=theme.colours.ink, width=0.45, round=True),
        ),
    ]


def _ground(
    box: Box, rows: list[float], content: Content, turn: float, job: PrintJob
) -> list[Shape]:
    """Draw the tints that the map uses or, on a map without any, a compass rose."""
    theme, colours = job.theme, job.theme.colours
    if is_barren(content.terrain, theme, content.map.is_mars):
        kinds = [kind for kind in _TINTS if any(f.kind == kind for f in content.terrain)]
    else:
        kinds = [] if theme.low_ink else _living_kinds(content)
        rows = [box.centre[1] + 4.2 * (n - (len(kinds) - 1) / 2) for n in range(len(kinds))]
    if not kinds:
        return north_rose(box.centre, 7.6, turn, colours.ink, job)
    shapes: list[Shape] = []
    for kind, y in zip(kinds, rows, strict=False):
        swatch = Box(box.x + 2.2, y - 1.6, 4.4, 3.2)
        fill = colours.ground("land" if kind in HEIGHTS else kind)
        shapes.append(Rect(swatch, Paint(fill, colours.sepia, 0.15)))
        if kind in HEIGHTS:
            shapes += _slopes(swatch.grown(-0.4), fill)
        if kind == "sea" and theme.style.terrain == "engraved":
            ruling = [
                polyline([(box.x + 2.2, y + n), (box.x + 6.6, y + n)]) for n in (-0.8, 0, 0.8)
            ]
            shapes.append(Path(ruling, Paint(stroke=colours.shore, width=0.12)))
        if (word := _WORDS.get(kind, kind)) in _TINTS:
            meaning = job.say.text(word, "mars" if content.map.is_mars else "")
        else:
            meaning = job.say(f"ground.{kind}")
        style = theme.text_style("italic", 7.5, leading=0.92)
        shapes.append(in_box(meaning, Box(box.x + 7.6, y - 2.55, 17.6, 5.1), style, "left"))
    return shapes


def _living_kinds(content: Content) -> list[str]:
    """List the kinds of ground that lie among the cities. A draft's terrain reaches far beyond."""
    # Slips use this module, and need no shapely.
    import shapely

    places = [city.at for city in content.cities]
    plain = region(places, content.geographic)
    among = shapely.MultiPoint([*map(plain.plain, places)]).envelope

    def is_among(feature: Feature) -> bool:
        return content.map.wraps or among.intersects(shapely.Polygon(plain.chain(feature.points)))

    areas = (each for each in content.terrain if each.kind in AREAS)
    found = {LOOKS_LIKE.get(each.kind, each.kind) for each in areas if is_among(each)}
    # Mountains' slopes explain hills' too. Land is known to be farmed only where woods are known.
    found -= {"hills"} if "mountains" in found else set()
    found -= set() if any(each.kind in OVERLAYS for each in content.terrain) else {"land"}
    return [kind for kind in _LIVING if kind in found][:_MOST_LIVING]


def _slopes(box: Box, ground: str) -> list[Shape]:
    top, foot = (box.centre[0], box.y), (box.centre[0] + 0.4, box.bottom)
    return [
        Path([polygon([top, foot, (x, box.bottom)])], Paint(toned(ground, shadow)))
        for x, shadow in ((box.x, -0.45), (box.right, 0.45))
    ]
