"""The table with a game on it."""

from generator.artwork.print_job import PrintJob
from generator.artwork.scoreboard import with_scores
from generator.drawing.geometry import placed
from generator.drawing.scene import Group, Page, Shape
from generator.drawing.typesetting import centred
from generator.engine.verdicts import Verdict
from generator.games.colonists.print.element_styles import ElementStyles
from generator.games.colonists.print.land_view import LandView
from generator.games.colonists.rules.colony import Colony
from generator.games.colonists.rules.content import Content

_PITCH, _MARGIN, _NARROWEST = 50.0, 14.0, 250.0


def draw_position(content: Content, colony: Colony, verdict: Verdict, job: PrintJob) -> Page:
    """Draw the tiles with their pieces and coordinates, and the scores under them."""
    theme, styles = job.theme, ElementStyles(content, job.theme)
    land = colony.land
    view = LandView(land.tiles, land.brick, _PITCH)
    style = theme.text_style("italic", 13, theme.colours.sepia)
    # An even row has no shift, so the columns are numbered along one.
    shapes: list[Shape] = [
        *(
            centred(str(x), (view.cell((x, 0)).centre[0], -5), style)
            for x in sorted({x for x, _ in land.tiles})
        ),
        *(
            centred(str(y), (-5, view.cell((0, y)).centre[1]), style)
            for y in sorted({y for _, y in land.tiles})
        ),
        *view.tiles(theme),
        *view.pieces(colony, styles),
    ]
    width = max(_NARROWEST, view.box.width + 2 * _MARGIN)
    table = Page(
        width,
        view.box.height + _MARGIN + 2,
        [Group(shapes, placed((width - view.box.width) / 2, _MARGIN))],
    )
    return with_scores(table, verdict, [styles.towers[own.name] for own in colony.settlements], job)
