"""The page of the Score view."""

from generator.studio.frame import frame
from generator.studio.workspace import Workspace


def score_page(workspace: Workspace) -> None:
    """Build the page."""
    frame(workspace, "score")
