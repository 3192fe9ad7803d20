"""The page of the Playtest view."""

from generator.studio.frame import frame
from generator.studio.workspace import Workspace


def playtest_page(workspace: Workspace) -> None:
    """Build the page."""
    frame(workspace, "playtest")
