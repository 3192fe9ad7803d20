"""Panels, rules, roses and page heads, in whichever style of frames a theme has."""

from generator.artwork import chart_ornaments, deco_ornaments, ornaments
from generator.artwork.ornaments import capitals
from generator.artwork.theme import Theme
from generator.drawing.geometry import Box, Point
from generator.drawing.paths import rounded
from generator.drawing.scene import Shape, Stroke
from generator.drawing.typesetting import in_box


def cornered(box: Box, corner: float, theme: Theme) -> Stroke:
    """Outline a box, with its corners bitten, cut off or rounded."""
    if theme.style.frames == "deco":
        return deco_ornaments.chamfered(box, corner)
    return rounded(box, corner, notched=theme.style.frames == "engraved")


def panel(box: Box, fill: str, line: str, theme: Theme, corner: float = 3) -> list[Shape]:
    """Draw a panel with a frame round it."""
    if theme.style.frames == "deco":
        return deco_ornaments.panel(box, fill, line, corner, theme)
    if theme.style.frames == "chart":
        return chart_ornaments.panel(box, fill, line, corner, theme)
    return ornaments.plaque(box, fill, line, corner)


def title_panel(box: Box, theme: Theme) -> list[Shape]:
    """Draw the panel for a title, which is then to be lettered in `theme.for_titles`."""
    colours = theme.for_titles.colours
    if theme.style.frames == "deco" and not theme.low_ink:
        return deco_ornaments.sunrise(box, colours)
    return panel(box, colours.paper, colours.ink, theme, 4)


def rule(centre: Point, width: float, theme: Theme) -> Shape:
    """Draw an ornamental line between two pieces of text."""
    if theme.style.frames == "deco":
        return deco_ornaments.rule(centre, width, theme.colours.accent)
    if theme.style.frames == "chart":
        return chart_ornaments.rule(centre, width, theme.colours.sepia)
    return ornaments.tapered_rule(centre, width, theme.colours.sepia)


def rose(centre: Point, radius: float, ink: str, theme: Theme) -> list[Shape]:
    """Draw a compass rose, which is the same either way up."""
    if theme.style.frames == "deco":
        return deco_ornaments.rose(centre, radius, ink, theme)
    if theme.style.frames == "chart":
        return chart_ornaments.rose(centre, radius, ink, theme.colours.accent)
    return ornaments.compass(centre, radius, ink, theme.colours.card)


def page_head(
    column: Box, title: str, subtitle: str, theme: Theme, height: float = 36
) -> list[Shape]:
    """Draw a title and a subtitle on a panel, at the top of `column`."""
    titles, head = theme.for_titles, column._replace(height=height)
    line = head.y + height * 0.6
    return [
        *title_panel(head, theme),
        in_box(
            capitals(title, theme),
            Box(head.x + 8, head.y + 2.5, head.width - 16, line - head.y - 3),
            titles.text_style("display", 27, titles.colours.accent, 0.06),
        ),
        rule((head.centre[0], line), 80, titles),
        in_box(
            subtitle,
            Box(head.x + 8, line + 1, head.width - 16, head.bottom - line - 3),
            titles.text_style("italic", 13),
        ),
    ]
