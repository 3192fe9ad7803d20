"""The parts of Martian Colonists' screens, put together."""

from generator.artwork.print_job import PrintJob
from generator.games.colonists.rules.colony import Colony
from generator.games.colonists.rules.content import Content
from generator.games.colonists.screens.design import DeckDesign
from generator.games.colonists.screens.score import ColonyScore
from generator.widgets.screens import Screens


def make_screens(content: Content, job: PrintJob) -> Screens[Colony]:
    """Make the views of a pack."""
    return Screens(ColonyScore(content, job), DeckDesign(content))
