"""Where on the board to mark a goal that has changed, or a square or a city that is gone."""

from collections.abc import Mapping

from generator.drawing.geometry import Point, between
from generator.engine.differences import Difference
from generator.games.barrakesh.pack.differences import CITY, GOAL, SQUARE
from generator.games.barrakesh.print.board_layout import BoardLayout
from generator.games.barrakesh.rules.content import Content
from generator.games.barrakesh.screens.design_edits import kept_inside
from generator.source.names import fold_name


def stretches_of(
    change: Difference,
    old: Content,
    new: Content,
    centres: Mapping[str, Point],
    layout: BoardLayout,
) -> list[tuple[Point, Point]] | None:
    """Do as `DesignPicture.whereabouts` says. A line across a planet's edge has two stretches."""
    if change.kind not in (CITY, SQUARE, GOAL):
        return None
    area, places = layout.input.area, dict[str, Point]()
    if old.geographic == new.geographic:
        places = {fold_name(city.name): layout.projection.point(city.at) for city in old.cities}
    places |= {fold_name(name): at for name, at in centres.items()}
    names = [fold_name(name) for name in change.involves or (change.name, change.name)]
    if not all(name in places for name in names):
        return []
    west, east = sorted(kept_inside(area, places[name]) for name in names)
    if not layout.projection.wraps or east[0] - west[0] <= area.width / 2:
        return [(west, east)]
    beyond = west[0] + area.width, west[1]
    _, y = between(east, beyond, (area.right - east[0]) / max(1e-9, beyond[0] - east[0]))
    return [(east, (area.right, y)), ((area.x, y), west)]
