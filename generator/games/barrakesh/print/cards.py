"""The deck, in which each face card says what it is worth."""

from generator.artwork import chart_ornaments, deco_ornaments, frames
from generator.artwork.backs import own_back, titled_back, two_way
from generator.artwork.component import CARD, Component, Deck
from generator.artwork.edition_marks import marked
from generator.artwork.frames import cornered
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Theme
from generator.drawing.colours import legible, mix
from generator.drawing.geometry import Box, Point, placed, polar
from generator.drawing.paths import ellipse, polygon, polyline
from generator.drawing.scene import Circle, Group, Paint, Path, Rect, Shape, Symbol, Use
from generator.drawing.typesetting import centred, in_box
from generator.games.barrakesh.print.card_scenes import has_railway, railway_scene
from generator.games.barrakesh.print.court_badges import court_badge
from generator.games.barrakesh.print.emblems import suit_colour, suit_sign
from generator.games.barrakesh.print.trains import locomotive
from generator.games.barrakesh.rules.cards import (
    JOKER,
    MULTIPLES,
    NAMES,
    Card,
    card_worth,
    multiple_of,
    suit_of,
)
from generator.games.barrakesh.rules.content import Content
from generator.games.barrakesh.rules.suits import SUITS
from generator.press.imposition import Cutout, Side, impose

_INDEXES = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_SKIP = {2: "cards.skip", 0: "house.jokers.0.skip"}
_MOST_UPRIGHT = 7
_INDEX_X = 7.4
# Heights of the signs in each side column and in the middle one, from -1 at the top to 1.
_COLUMNS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-1, 1)),
    3: ((), (-1, 0, 1)),
    4: ((-1, 1), ()),
    5: ((-1, 1), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-0.5,)),
    8: ((-1, 0, 1), (-0.5, 0.5)),
    9: ((-1, -1 / 3, 1 / 3, 1), (0,)),
    10: ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}


def cards(content: Content, job: PrintJob) -> Component:
    """Make the deck, with its backs."""
    theme, grid, title = job.theme, job.grid("card"), job.say("cards.title")
    box, colours, jokers = grid.piece, theme.colours, content.rules.jokers
    ground = mix(suit_colour("clubs", theme), colours.ink, 0.3)
    back = own_back("card back", box, ground, theme) or titled_back(
        job.title,
        box,
        ground,
        lambda inks: frames.rose(box.centre, 9, inks.colours.ink, inks),
        theme,
    )
    fronts = [front(card, box, content.rules.anchor_held, job) for card in content.rules.deck]
    fronts = marked(fronts, box, job)
    sheets = impose(
        [Cutout(side, back) for side in fronts], grid, job.footer_label(title), job.printer
    )
    return Component(
        title,
        sheets,
        CARD,
        job.say("cutting"),
        job.say(_SKIP.get(jokers, "house.jokers.skip"), n=jokers),
        decks=[Deck(box, fronts, back)],
    )


def front(card: Card, box: Box, held: bool, job: PrintJob, words: bool = True) -> Side:
    """Draw one card. Without `words`, it can be drawn in small."""
    theme, colours, rank = job.theme, job.theme.colours, NAMES[card][:-1]
    panel = box.grown(-12.2, -8)
    if card == JOKER:
        index = _joker_index(job.say("cards.index.joker"), theme)
        middle = _face_card(card, panel, held, job, words)
    else:
        suit = SUITS[suit_of(card)]
        colour = theme.sign_paint(suit_colour(suit, theme)).stroke or suit_colour(suit, theme)
        colour = legible(colour, colours.card)
        index = [
            in_box(
                corner_index(card, job),
                Box.around((_INDEX_X, 8.6), 9.4, 9.4),
                theme.text_style("display", 23, colour, -0.08),
            ),
            suit_sign(suit, (_INDEX_X, 16), 5.8, theme),
        ]
        middle = (
            _face_card(card, panel, held, job, words)
            if rank in MULTIPLES
            else _number_card(card_worth(card, 0), suit, box, theme)
        )
    return Side([Use(Symbol([*middle, *two_way(index, box)], box))], colours.card, NAMES[card])


def corner_index(card: Card, job: PrintJob) -> str:
    """Return a card's number, or its letter in the job's language."""
    rank = NAMES[card][:-1]
    return job.say(f"cards.index.{_INDEXES[rank]}") if rank in _INDEXES else rank


def _joker_index(word: str, theme: Theme) -> list[Shape]:
    """Set the word down the card's edge: in upright letters if it is a few capitals."""
    style = theme.text_style("display", 17, theme.colours.accent)
    if word.isupper() and len(word) <= _MOST_UPRIGHT:
        return [centred(letter, (7.2, 8 + 5.4 * n), style) for n, letter in enumerate(word)]
    return [Group([in_box(word, Box(0, -3.5, 36, 7), style, "left")], placed(7.2, 5, angle=90))]


def _frame(panel: Box, colour: str, theme: Theme) -> list[Shape]:
    """Draw the panel in the middle of a card of this colour."""
    line = theme.colours.gold if theme.style.frames == "engraved" else colour
    return frames.panel(panel, _panel_ground(theme), line, theme)


def _panel_ground(theme: Theme) -> str:
    return theme.tint(theme.colours.gold, 0.1)


def _number_card(rank: int, suit: str, box: Box, theme: Theme) -> list[Shape]:
    """Draw the signs between two pictures, with a track from each picture to the other's index."""
    picture = Box(box.x + 13.9, box.y + 4.6, box.width - 18.5, box.height * 0.225)
    x = box.right - _INDEX_X
    half = [
        *_siding((x, picture.bottom), box.bottom - 21.5, suit_colour(suit, theme), theme),
        railway_scene(rank, suit, picture, theme),
    ]
    field = box.grown(-12.2, box.y - picture.bottom - 1.6)
    return [*two_way(half, box), *_signs(rank, suit, field, theme)]


def _siding(start: Point, end: float, colour: str, theme: Theme) -> list[Shape]:
    """Draw a pale track down a card's side, as far as its buffer stop at the height `end`."""
    if theme.low_ink or not has_railway(theme):
        return []
    (x, y), ink = start, theme.tint(colour, 0.45)
    rails = [polyline([(x + way, y), (x + way, end)]) for way in (-0.8, 0.8)]
    sleepers = Paint(stroke=theme.tint(colour, 0.22), width=2.8, dash=(0.55, 0.95))
    return [
        Path([polyline([(x, end), (x, y)])], sleepers),
        Path(rails, Paint(stroke=ink, width=0.22)),
        Rect(Box.around((x, end), 3.2, 0.8), Paint(ink), 0.3),
    ]


def _signs(count: int, suit: str, field: Box, theme: Theme) -> list[Shape]:
    x, y = field.centre
    if count == 1:
        return [suit_sign(suit, (x, y), field.height * 0.62, theme)]
    sides, middle = _COLUMNS[count]
    spots = [(across, down) for across in (-1, 1) for down in sides] + [
        (0, down) for down in middle
    ]
    size = field.height * (0.205 if count > 8 else 0.26)
    reach = (field.height - size) / 2 if count not in (2, 4) else field.height * 0.27
    sign = [suit_sign(suit, (0, 0), size, theme)]
    return [
        Group(
            sign,
            placed(x + across * field.width * 0.3, y + down * reach, angle=180 if down > 0 else 0),
        )
        for across, down in spots
    ]


def _face_card(card: Card, panel: Box, held: bool, job: PrintJob, words: bool) -> list[Shape]:
    """Draw a court's badge or a joker's train against the sky, above what the card is worth."""
    theme, say = job.theme, job.say
    colours, x = theme.colours, panel.centre[0]
    multiple, suit = multiple_of(card), None if card == JOKER else SUITS[suit_of(card)]
    colour = suit_colour(suit, theme) if suit else colours.accent
    sky = Box(panel.x + 2.2, panel.y + 2.2, panel.width - 4.4, panel.height * 0.52)
    ink = legible(colours.ink, _panel_ground(theme))
    shapes = [*_frame(panel, colour, theme), _sky_behind(sky, colour, theme)]
    if suit:
        shapes.append(court_badge(NAMES[card][:-1], suit, sky, theme))
    else:
        shapes.append(locomotive((x + 2, sky.bottom - 0.5), 24, colours.ink, colours.card, theme))
        shapes += (
            suit_sign(each, (x + (n - 1.5) * 7.6, sky.y + 13), 6, theme)
            for n, each in enumerate(SUITS)
        )
    shapes.append(
        centred(f"× {multiple}", (x, sky.bottom + 6.2), theme.text_style("display", 24, ink))
    )
    if words:
        label = Box.around((x, sky.bottom + 13.4), panel.width - 6, 5)
        shapes.append(in_box(say("example.anchor"), label, theme.text_style("bold", 12, ink)))
        worth = say(
            "cards.worth.held" if held else "cards.worth.paid",
            worth=say.times(multiple, say("cards.highest")),
            suit=say.name(suit) if suit else say("any-suit"),
        )
        room = Box(panel.x + 3, sky.bottom + 17, panel.width - 6, panel.bottom - sky.bottom - 19.5)
        shapes.append(in_box(worth, room, theme.text_style("italic", 9, ink)))
    return shapes


def _sky_behind(sky: Box, colour: str, theme: Theme) -> Shape:
    """Draw a sunrise, or for chart frames the stars, on a card of this colour."""
    colours, foot = theme.colours, (sky.centre[0], sky.bottom)
    shapes: list[Shape]
    if theme.style.frames == "chart":
        orbits = [ellipse(foot, radius) for radius in range(9, 44, 6)]
        shapes = [
            *(
                Circle(foot, radius, Paint(theme.tint(colour, share)))
                for radius, share in ((27, 0.1), (21, 0.16), (15, 0.24))
            ),
            Path(orbits, Paint(stroke=theme.tint(colour, 0.45), width=0.14)),
            chart_ornaments.starry(sky, colours.sepia, 0),
        ]
    elif theme.style.frames == "deco":
        shapes = [
            Rect(sky, Paint(theme.tint(colours.shallows, 0.9))),
            Path(deco_ornaments.rays(foot, 60, 18), Paint(theme.tint(colours.shallows, 0.35))),
            Circle(foot, 15, Paint(theme.tint(colours.gold, 0.9))),
            *(
                Path([ellipse((x, sky.bottom + 5), 19, 11)], Paint(theme.tint(colours.land, 1)))
                for x in (sky.x, sky.right)
            ),
        ]
    else:
        rays = [
            polygon([foot, polar(foot, 60, angle), polar(foot, 60, angle + 6)])
            for angle in range(183, 360, 12)
        ]
        shapes = [Path(rays, Paint(theme.tint(colours.gold, 0.45)))]
    return Group(shapes, clip=[cornered(sky, 2.4, theme)])
