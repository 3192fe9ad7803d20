"""Printed stand-ins for pieces: flat counters or, for pyramids, nets to fold and glue."""

import collections
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.artwork.component import CARD, Component, LoosePiece
from generator.artwork.options import FOLDED, OWN
from generator.artwork.print_job import PrintJob
from generator.artwork.pyramids import BASES, SIZE_NAMES
from generator.artwork.theme import PlayerColour, Theme
from generator.drawing.colours import BLACK, WHITE, mix
from generator.drawing.geometry import Box, placed
from generator.drawing.paths import ellipse, polygon
from generator.drawing.scene import Group, Paint, Path, Rect, Shape, Symbol, Use, tagged
from generator.drawing.typesetting import centred
from generator.press.imposition import Side
from generator.press.sheets import whole_sheet
from generator.press.strips import Counter, blocks_of, on_shelves

# Each size is this much narrower all round than the next, which leaves a rim to read.
_RIM = 2.75


class Pyramid(NamedTuple):
    """One pyramid that is wanted. `colour` is the name of its colour."""

    pips: int
    colour: str
    player_colour: PlayerColour


def counter(kind: str, colour: str, box: Box, shapes: Sequence[Shape], ground: str) -> Counter:
    """Make a flat piece. Its art is stored once, however many copies there are."""
    return Counter(colour, box, Side([Use(Symbol(shapes, box))], ground, kind))


def ground_and_ink(player_colour: PlayerColour, theme: Theme) -> tuple[str, str]:
    """Return the colour of a player's piece, and that of what is drawn on it."""
    return (
        (WHITE, theme.colours.ink) if theme.low_ink else (player_colour.colour, player_colour.ink)
    )


def stand_ins_component(
    pyramids: Sequence[Pyramid], others: Sequence[Counter], job: PrintJob, more: str, skip_if: str
) -> Component:
    """Pack pieces on to sheets. `more` is added to the instructions."""
    drawn = {each: _from_above(each, job.theme) for each in set(pyramids)}
    counters, room = [*map(drawn.__getitem__, pyramids), *others], job.paper.safe
    if job.options[FOLDED] and pyramids:
        pages, how = _folded_pages(pyramids, others, job), "stand-ins.folded"
    else:
        pages, how = (
            on_shelves(blocks_of(counters, room, job.printer.marks), room),
            "stand-ins.flat",
        )
    title = job.say("stand-ins.title")
    label = job.footer_label(title)
    sheets = [
        whole_sheet(shapes, job.paper, label, label.sheet_title(number, len(pages)))
        for number, shapes in enumerate(pages, 1)
    ]
    instructions, skip = f"{job.say(how)} {more}".strip(), "" if job.options[OWN] else skip_if
    return Component(
        title,
        sheets,
        CARD,
        instructions,
        skip,
        loose_pieces=_for_a_shop(counters),
        by_piece=not job.options[FOLDED],
    )


def _folded_pages(
    pyramids: Sequence[Pyramid], others: Sequence[Counter], job: PrintJob
) -> list[list[Shape]]:
    # Imported late, since flat counters do without numpy.
    from generator.artwork.pyramid_nets import net, stops
    from generator.press.nesting import Cutout, nested

    nets = {each: net(each.pips, each.player_colour, job.theme) for each in set(pyramids)}
    cutouts, room = [nets[each] for each in pyramids], job.paper.safe.grown(-0.2)
    for pips, count in collections.Counter(each.pips for each in pyramids).items():
        cutouts += stops(pips, count)
    for block in blocks_of(others, room.grown(-1), job.printer.marks):
        cutouts.append(Cutout(Box(0, 0, block.width, block.height).corners, block.shapes))
    return nested(cutouts, room)


def _for_a_shop(counters: Sequence[Counter]) -> list[LoosePiece]:
    """List each different counter once. A colour that cannot name a file is given its number."""
    groups = list(dict.fromkeys(each.group for each in counters))
    found: dict[str, LoosePiece] = {}
    for group, box, side in counters:
        is_plain = re.fullmatch("[a-z]+( [a-z]+)*", group)
        name = f"{group.replace(' ', '-') if is_plain else groups.index(group) + 1}-{side.name}"
        found[name] = LoosePiece(
            name, box, side, None, found[name].quantity + 1 if name in found else 1
        )
    return list(found.values())


def _from_above(pyramid: Pyramid, theme: Theme) -> Counter:
    pips, colour, player_colour = pyramid
    box = Box(0, 0, BASES[pips - 1], BASES[pips - 1])
    top, middle, (ground, ink) = box.grown(-_RIM), box.centre, ground_and_ink(player_colour, theme)
    shapes: list[Shape] = [Rect(box, Paint(ground), tags=tagged("counter", pips=pips))]
    if theme.low_ink:
        shapes.append(Rect(top.grown(-0.3), Paint(stroke=player_colour.colour, width=0.6)))
    else:
        lights = ((WHITE, 0.3), (BLACK, 0.14), (BLACK, 0.3), (WHITE, 0.12))
        for side, (light, share) in zip(
            pairwise((*top.corners, top.corners[0])), lights, strict=True
        ):
            shapes.append(Path([polygon([*side, middle])], Paint(mix(ground, light, share))))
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
    return counter(SIZE_NAMES[pips - 1], colour, box, shapes, ground)
