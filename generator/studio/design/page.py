"""The page of the Design view."""

from generator.studio.frame import frame
from generator.studio.workspace import Workspace


def design_page(workspace: Workspace) -> None:
    """Build the page."""
    frame(workspace, "design")
