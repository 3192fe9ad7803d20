"""Colouring an element for its style to use."""

from nicegui import ui

from generator.drawing.colours import WHITE
from generator.drawing.contrast import contrast

_DARK = "#241812"


def set_colour(element: ui.element, colour: str | None) -> None:
    """Set --colour, and --on-colour to what can be read on it. None takes both away."""
    if element.style.get("--colour") == colour:
        return
    if colour is None:
        element.style.clear()
    else:
        ink = WHITE if contrast(WHITE, colour) >= 4 else _DARK
        element.style.update({"--colour": colour, "--on-colour": ink})
