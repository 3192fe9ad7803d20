"""What still overlaps on a board, as warnings."""

from generator.games.barrakesh.print.board_layout import BoardLayout
from generator.games.barrakesh.rules.content import Content
from generator.layout.plan import Collision, MapItem
from generator.source.problems import NOWHERE, Problem

_MOST_NAMED = 50


def collisions(content: Content, layout: BoardLayout) -> list[Problem]:
    """Warn of each thing that runs into another, up to a limit."""
    problems = [_collision(each, content) for each in layout.plan.collisions[:_MOST_NAMED]]
    if (more := len(layout.plan.collisions) - _MOST_NAMED) > 0:
        problems.append(NOWHERE.warning("board.collision", f"there are {more:,} more collisions"))
    return problems


def _collision(collision: Collision, content: Content) -> Problem:
    def named(thing: MapItem) -> str:
        if thing.kind in ("city", "name"):
            return f"the {thing.kind} {content.cities[thing.number].name}"
        if thing.kind in ("square", "line", "tab"):
            kind = "signpost" if thing.kind == "tab" else thing.kind
            return f"the {kind} of {content.routes[thing.number].name}"
        if thing.kind == "panel":
            return ("the cartouche", "the key")[thing.number]
        return "a join between sheets" if thing.kind == "join" else "the map's edge"

    remedy = "move a city, loosen a pin, or ask for a larger board with --sheets"
    if any(thing.kind == "panel" for thing in collision):
        remedy = 'put the panel elsewhere with "cartouche" or "key" under "map"'
    message = f"{named(collision.first)} runs into {named(collision.second)}; {remedy}"
    return NOWHERE.warning("board.collision", message)
