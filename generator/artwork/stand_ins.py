"""Printed stand-ins for pyramids: flat counters, or nets to fold and glue."""

import math
from collections.abc import Sequence
from itertools import pairwise

from generator.artwork.component import CARD, Component
from generator.artwork.options import FOLDED, OWN
from generator.artwork.print_job import PrintJob
from generator.artwork.pyramids import BASES, HEIGHTS
from generator.artwork.theme import PlayerColour, Theme
from generator.drawing.colours import BLACK, WHITE, mix
from generator.drawing.geometry import Box, Point, between, placed, polar
from generator.drawing.paths import ellipse, polygon, polyline
from generator.drawing.scene import Group, Paint, Path, Rect, Shape, Symbol, Use, tagged
from generator.drawing.typesetting import centred
from generator.press.marks import MARK_INK
from generator.press.shelf_packing import ShelfItem, pack_on_shelves

CUT = Paint(stroke=MARK_INK, width=0.15)
_TAB = Paint("#ececec", MARK_INK, 0.15)
# Each size is this much narrower all round than the next, which leaves a rim to read.
_RIM = 2.75
# The stop sits this share of the way down from the tip.
_STOP_DEPTH = 0.3


def cut_line(player_colour: PlayerColour, theme: Theme) -> Paint:
    """Return paint for a cutting line that shows between two pieces of this colour."""
    return (
        CUT
        if theme.low_ink or player_colour.ink != WHITE
        else Paint(stroke=mix(player_colour.colour, WHITE, 0.7), width=0.15)
    )


def shelf_item(box: Box, shapes: Sequence[Shape]) -> ShelfItem:
    """Wrap one piece for packing. Its art is stored once, however many copies there are."""
    return ShelfItem(box.width, box.height, [Use(Symbol(shapes, box))])


def pyramid(pips: int, player_colour: PlayerColour, job: PrintJob) -> ShelfItem:
    """Make a stand-in for a pyramid: a flat counter or, if the job asks, a net to fold."""
    return (_net if job.options[FOLDED] else _counter)(pips, player_colour, job.theme)


def stand_ins_component(
    items: Sequence[ShelfItem], job: PrintJob, more: str, skip_if: str
) -> Component:
    """Pack pieces on to sheets. `more` is added to the instructions."""
    title, how = (
        job.say("stand-ins.title"),
        "stand-ins.folded" if job.options[FOLDED] else "stand-ins.flat",
    )
    sheets = pack_on_shelves(items, job.paper, job.footer_label(title))
    instructions = f"{job.say(how)} {more}".strip()
    return Component(title, sheets, CARD, instructions, "" if job.options[OWN] else skip_if)


def _counter(pips: int, player_colour: PlayerColour, theme: Theme) -> ShelfItem:
    """Draw a pyramid from above."""
    box = Box(0, 0, BASES[pips - 1], BASES[pips - 1])
    top, middle = box.grown(-_RIM), box.centre
    ink = theme.colours.ink if theme.low_ink else player_colour.ink
    shapes: list[Shape] = [
        Rect(
            box,
            Paint(WHITE if theme.low_ink else player_colour.colour),
            tags=tagged("counter", pips=pips),
        )
    ]
    if theme.low_ink:
        shapes.append(Rect(top.grown(-0.3), Paint(stroke=player_colour.colour, width=0.6)))
    else:
        lights = ((WHITE, 0.3), (BLACK, 0.14), (BLACK, 0.3), (WHITE, 0.12))
        for side, (light, share) in zip(
            pairwise((*top.corners, top.corners[0])), lights, strict=True
        ):
            shapes.append(
                Path([polygon([*side, middle])], Paint(mix(player_colour.colour, light, share)))
            )
    letter = theme.text_style("bold", 7, ink)
    reach = box.width / 2 - _RIM / 2
    for angle in range(0, 360, 90):
        dots = [ellipse(((n - (pips - 1) / 2) * 2.6, reach), 0.85) for n in range(pips)]
        rim: list[Shape] = [
            Path(dots, Paint(ink)),
            centred(player_colour.letter, (-reach + 0.35, reach - 0.1), letter),
        ]
        shapes.append(Group(rim, placed(*middle, angle=angle)))
    shapes.append(
        centred(player_colour.letter, middle, theme.text_style("bold", 7 + 4 * pips, ink))
    )
    return shelf_item(box, [*shapes, Rect(box, cut_line(player_colour, theme))])


def _net(pips: int, player_colour: PlayerColour, theme: Theme) -> ShelfItem:
    """Draw four faces fanned out below their tip, a tab on the last, and the stop in a corner."""
    base = BASES[pips - 1]
    slant = math.hypot(HEIGHTS[pips - 1], base / 2)
    edge, spread = math.hypot(slant, base / 2), 2 * math.degrees(math.atan2(base / 2, slant))
    half = edge * math.sin(math.radians(2 * spread))
    box = Box(0, 0, 2 * half + 5, edge + 2)
    tip = half + 1, 1.0
    corners = [polar(tip, edge, 90 + (2 - n) * spread) for n in range(5)]
    ink = theme.colours.ink if theme.low_ink else player_colour.ink
    face: list[Shape] = [
        Path(
            [polygon([(0, 0), (base / 2, slant), (-base / 2, slant)])],
            Paint(WHITE if theme.low_ink else player_colour.colour),
            tagged("face", pips=pips),
        ),
        Path(
            [ellipse(((n - (pips - 1) / 2) * 4.2, slant - 2.8), 1.3) for n in range(pips)],
            Paint(ink),
        ),
        centred(player_colour.letter, (0, slant - 7), theme.text_style("bold", 8 + pips, ink)),
    ]
    if theme.low_ink:
        # At the base, which a cap leaves in view.
        face.append(
            Rect(Box(-base * 0.47, slant - 1.1, base * 0.94, 1.1), Paint(player_colour.colour))
        )
    outward = 90 - 2 * spread - 90
    tab = [polar(between(tip, corners[4], share), 4, outward) for share in (0.35, 0.9)]
    crease = Paint(stroke=mix(player_colour.colour, ink, 0.6), width=0.15, dash=(1, 0.8))
    return shelf_item(
        box,
        [
            Path([polygon([between(tip, corners[4], 0.08), *tab, corners[4]])], _TAB),
            *(Group(face, placed(*tip, angle=(1.5 - n) * spread)) for n in range(4)),
            Path([polyline([tip, corner]) for corner in corners[1:]], crease),
            Path([polyline([tip, *corners])], CUT),
            *_stop((1, 1), base * _STOP_DEPTH),
        ],
    )


def _stop(corner: Point, side: float) -> list[Shape]:
    strip = Box(*corner, side * 2.6, side * 0.85)
    return [
        Rect(strip, _TAB, tags=tagged("stop")),
        Rect(strip.grown(-side * 0.8, 0), Paint(WHITE, MARK_INK, 0.15)),
    ]
