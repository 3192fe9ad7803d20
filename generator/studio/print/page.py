"""The page of the Print view."""

from generator.studio.frame import frame
from generator.studio.workspace import Workspace


def print_page(workspace: Workspace) -> None:
    """Build the page."""
    frame(workspace, "print")
