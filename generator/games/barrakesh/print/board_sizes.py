"""The sizes of board that a map may have."""

import math

from generator.drawing.geometry import Box
from generator.games.barrakesh.print.squares import square_side
from generator.games.barrakesh.rules.content import Content
from generator.press.tiling import PANEL, Tiling
from generator.source import limits
from generator.source.problems import NOWHERE

Sheets = tuple[int, int]

BORDER = 7.0
USUAL_SHEETS = 2
_SQUARES_A_SHEET = 12
# No board holds more squares than this share of it.
_FULLEST = 0.36
# A planet is this many times as wide as it is tall, within a ratio, and squares cover this share.
_PLANET_SHAPE, _PLANET_LEEWAY, _PLANET_COVER = 1.6, 1.45, 0.13


def map_area(tiling: Tiling) -> Box:
    """Return the part of a board within its border."""
    return tiling.box.grown(-BORDER)


def sheets_allowed(content: Content) -> int:
    """Count the sheets that a map may fairly take: one for every twelve squares, and one more."""
    return math.ceil(len(content.routes) / _SQUARES_A_SHEET) + 1


def tilings_for(content: Content, sheets: Sheets | None) -> list[Tiling]:
    """List the boards to choose from. A planet's shape is known, so its best comes first."""
    covered = sum(square_side(route, content.rules) ** 2 for route in content.routes)
    if sheets:
        _check_limit(math.prod(sheets), "ask for fewer with --sheets")
        sizes = [sheets]
    else:
        _check_limit(covered / _FULLEST / math.prod(PANEL), "use fewer routes")
        most = min(sheets_allowed(content), limits.BOARD_SHEETS)
        sizes = [
            (columns, rows)
            for columns in range(1, most + 1)
            for rows in range(1, most // columns + 1)
            if columns * rows >= USUAL_SHEETS
        ]

    def as_planet(tiling: Tiling) -> tuple[float, ...]:
        area = map_area(tiling)
        misfit = abs(math.log(area.width / area.height / _PLANET_SHAPE))
        shortfall = max(0, covered / _PLANET_COVER / math.prod(PANEL) - tiling.count)
        return max(misfit, math.log(_PLANET_LEEWAY)), shortfall, tiling.count, misfit

    tilings = [Tiling(*size, upright) for size in sizes for upright in (True, False)]
    return sorted(tilings, key=as_planet) if content.map.wraps else tilings


def roomier(content: Content, tiling: Tiling) -> Sheets | None:
    """Suggest a larger board, if there can be one."""
    if content.map.wraps and (usual := tilings_for(content, None)[0]).count > tiling.count:
        return usual.columns, usual.rows
    columns, rows = tiling.columns, tiling.rows
    larger = (columns + 1, rows) if columns <= rows else (columns, rows + 1)
    return larger if math.prod(larger) <= limits.BOARD_SHEETS else None


def _check_limit(sheets: float, remedy: str) -> None:
    if sheets > limits.BOARD_SHEETS:
        raise limits.refusal(NOWHERE, "sheets", limits.BOARD_SHEETS, "sheets a board", remedy)
