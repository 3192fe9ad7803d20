"""The parts of Barrakesh Express's screens, put together."""

from generator.artwork.print_job import PrintJob
from generator.games.barrakesh.rules.content import Content
from generator.games.barrakesh.rules.scoring import Holdings
from generator.games.barrakesh.screens.board import MapBoard
from generator.games.barrakesh.screens.design import MapDesign
from generator.games.barrakesh.screens.score import MapScore
from generator.widgets.screens import Screens


def make_screens(
    content: Content, job: PrintJob, earlier: Screens[Holdings] | None
) -> Screens[Holdings]:
    """Make the views of a map. The `earlier` board gives a provisional picture its size."""
    last = earlier and earlier.board
    board = MapBoard(content, job, last if isinstance(last, MapBoard) else None)
    return Screens(MapScore(board), MapDesign(board), board)
