"""The page of the Drafting view."""

from generator.studio.frame import frame
from generator.studio.workspace import Workspace


def new_page(workspace: Workspace) -> None:
    """Build the page."""
    frame(workspace, "new")
