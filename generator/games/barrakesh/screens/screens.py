"""The parts of Barrakesh Express's screens, put together."""

from generator.artwork.print_job import PrintJob
from generator.games.barrakesh.rules.content import Content
from generator.games.barrakesh.rules.scoring import Holdings
from generator.games.barrakesh.screens.board import MapBoard
from generator.games.barrakesh.screens.design import MapDesign
from generator.games.barrakesh.screens.score import MapScore
from generator.widgets.screens import Screens


def make_screens(content: Content, job: PrintJob) -> Screens[Holdings]:
    """Make the views of a map."""
    board = MapBoard(content, job)
    return Screens(MapScore(board), MapDesign(board), board)
