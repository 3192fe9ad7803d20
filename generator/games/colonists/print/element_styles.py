"""The colours and signs that a pack's elements and towers are drawn with."""

import math
from collections.abc import Sequence
from itertools import cycle

from PIL import ImageColor

from generator.artwork.own_art import medallion
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import PlayerColour, Theme
from generator.drawing.colours import channels
from generator.drawing.geometry import Point
from generator.drawing.scene import Circle, Shape
from generator.drawing.typesetting import centred
from generator.engine.options import COLOURS, PLAYER_COUNT
from generator.games.colonists.options import PIECEPACK_COUNT
from generator.games.colonists.pack.art_slots import element_slot
from generator.games.colonists.print.element_emblems import NEUTRAL_COLOURS, emblem_for, signs_for
from generator.games.colonists.print.element_signs import SIGNS
from generator.games.colonists.print.wild_art import MOST_SHOWN, wild_token
from generator.games.colonists.rules.content import WILD, Content
from generator.games.colonists.rules.kit import Kit, kit_for
from generator.source.names import fold_name
from generator.wording.letter_case import upper
from generator.wording.phrasebook import Phrasebook

_ALIKE = 0.22
"""Colours nearer than this, with each channel from 0 to 1, are easily confused."""
_SPARE_TOWER_COLOURS = ("#3f7d4e", "#a23b72", "#5c6670", "#b58a00", "#00797f", "#7a4a21", "#3949ab")


def kit_of(content: Content, job: PrintJob) -> Kit:
    """Return the kit that a job's options ask for."""
    return kit_for(
        content, job.options[PLAYER_COUNT], job.options[COLOURS], job.options[PIECEPACK_COUNT]
    )


def kit_seats(content: Content, job: PrintJob) -> range:
    """Return the numbers of players that can play with a job's kit."""
    counts = content.player_counts
    return range(counts.start, min(counts.stop, len(kit_of(content, job).players) + 1))


def resource_name(name: str, content: Content, say: Phrasebook) -> str:
    """Give the printed name of an element, or of the wild resource."""
    return say("house.wild.name") if name == WILD and content.has_wilds else say.name(name)


class ElementStyles:
    """A colour and a sign for each of a pack's elements, and a colour for each of its towers."""

    def __init__(self, content: Content, theme: Theme) -> None:
        self.theme = theme
        self._signs = signs_for(content.elements)
        plain = [name for name in content.elements if name not in self._signs]
        self._numbers = {name: number for number, name in enumerate(plain, 1)}
        self.colours = _element_colours(content.elements, self._signs, theme)
        self.wild = WILD if content.has_wilds else None
        self.in_wild = [*self.colours.values()][:MOST_SHOWN] or [theme.colours.gold]
        """The colours of a wild card."""
        self.towers = _tower_colours(list(content.towers), theme)

    def sign(self, element: str, centre: Point, height: float, colour: str) -> Shape:
        """Draw an element's sign. One beyond the spare signs is numbered."""
        if element in self._signs:
            return SIGNS[self._signs[element]].drawn(centre, height, colour)
        style = self.theme.text_style("bold", max(7, height * 2.4), colour)
        return centred(str(self._numbers[element]), centre, style)

    def token(self, element: str, centre: Point, radius: float) -> list[Shape]:
        """Draw an element's sign on a disc."""
        if element == self.wild:
            return wild_token(centre, radius, self.in_wild, self.theme)
        colour = self.colours[element]
        if art := self.theme.art.get(element_slot(element)):
            return medallion(art, centre, radius, colour, self.theme)
        paint, ink = self.theme.panel_paint(colour, 0.2)
        ink = paint.stroke or ink
        return [Circle(centre, radius, paint), self.sign(element, centre, radius * 1.38, ink)]


def _element_colours(
    elements: Sequence[str], signs: dict[str, str], theme: Theme
) -> dict[str, str]:
    """Colour each element as the pack, the theme or its emblem says, or else unlike the others."""
    themed = theme.named_colours["elements"]
    found = {
        name: colour
        for name in elements
        if (colour := theme.recoloured.get(fold_name(name)) or themed.get(fold_name(name)))
    }
    for name in elements:
        emblem = emblem_for(name)
        if name not in found and emblem and emblem.sign == signs.get(name):
            colour = themed.get(emblem.sign, emblem.colour)
            if colour not in found.values():
                found[name] = colour
    for name in elements:
        if name not in found:
            found[name] = _spare_colour(list(found.values()))
    return {name: found[name] for name in elements}


def _spare_colour(taken: Sequence[str]) -> str:
    """Return the first neutral colour that is like none in use, or else the least like."""

    def rank(colour: str) -> tuple[int, float]:
        gaps = [math.dist(channels(colour), channels(other)) for other in taken]
        return taken.count(colour), -min([_ALIKE, *gaps])

    return min(NEUTRAL_COLOURS, key=rank)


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
        + [*_SPARE_TOWER_COLOURS]
    )
    found = {}
    for name in names:
        if name not in known:
            capitals = upper(name, theme.fonts["bold"].language)
            candidates = [c for c in f"{capitals}ABCDEFGHJKLMNPQRSTUVWXYZ123456789" if c.isalnum()]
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
