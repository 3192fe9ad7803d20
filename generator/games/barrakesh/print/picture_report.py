"""What to say of a picture's board, whose cities cannot move out of each other's way."""

import math
from collections.abc import Iterator

from generator.games.barrakesh.print.board_layout import BoardLayout
from generator.games.barrakesh.print.board_map import sheets_allowed
from generator.games.barrakesh.rules.content import Content
from generator.maps.layout.mounting import gaps_needed
from generator.maps.layout.plan import Fault
from generator.source.names import first_few
from generator.source.problems import NOWHERE, Problem

# Two cities may be to blame for a fault until they have this many times the least room.
_TIGHT = 1.25


def too_close(content: Content, layout: BoardLayout, fault: Fault) -> str | None:
    """Name the two cities whose nearness is behind a fault, and say how far apart they must be."""
    concerned = fault.cities(layout.input.links)
    for share, a, b in _pairs(layout) if layout.projection.picture else ():
        if share < _TIGHT and concerned & {a, b}:
            first, second = content.cities[a], content.cities[b]
            apart = math.dist(first.at, second.at)
            wanted = apart * _TIGHT / share if apart else 0
            how = f"from {_about(apart)} to {_about(wanted)} apart" if apart else "apart"
            return (
                f"{first.name} and {second.name} are too close on the picture; "
                f"move them {how}, or leave one out"
            )
    return None


def paper_note(content: Content, layout: BoardLayout) -> str | None:
    """Say why a picture takes more than its fair number of sheets, if it does."""
    count, fair = layout.tiling.count, sheets_allowed(content)
    if not layout.projection.picture or count <= fair or content.map.sheets:
        return None
    pairs = [(a, b) for share, a, b in _pairs(layout) if share >= 1][:3]
    names = "; ".join(f"{content.cities[a].name} and {content.cities[b].name}" for a, b in pairs)
    return (
        f"The picture takes {count} sheets, where {fair} should do for its squares, since its "
        f"towns are close. For fewer, crop it or part the closest: {names}."
    )


def off_the_picture(content: Content, layout: BoardLayout) -> Iterator[Problem]:
    """Warn of cities that the board has been widened for."""
    box, places = layout.projection.picture, zip(content.cities, layout.plan.cities, strict=True)
    if box and (names := [city.name for city, at in places if not box.grown(0.1).holds(at)]):
        message = (
            f"the picture does not reach {first_few(names, 5)}, so the board has bare ground "
            'there; check their "x" and "y", and the background\'s "corners"'
        )
        yield NOWHERE.warning("board.picture", message)


def _pairs(layout: BoardLayout) -> list[tuple[float, int, int]]:
    """List pairs of cities, after the share that they have of the room they need, least first."""
    cities, radii = layout.plan.cities, [each.radius for each in layout.input.stations]
    needed = gaps_needed(cities, layout.input.links, [min(radii)] * len(radii))
    return sorted((math.dist(cities[a], cities[b]) / gap, a, b) for (a, b), gap in needed.items())


def _about(distance: float) -> str:
    return f"{distance:.0f}" if distance >= 10 else f"{distance:.2g}"
