"""The signs that a pack's text may hold: its elements, its buildings and the pawn."""

from functools import partial

from generator.artwork.faces.marked_text import DrawSign, Signs, pyramid_signs
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import PlayerColour
from generator.drawing.geometry import Point, polar
from generator.drawing.paths import polygon
from generator.drawing.scene import Paint, Path, Shape
from generator.games.colonists.print.element_styles import ElementStyles, resource_name
from generator.games.colonists.print.emblems import dome, pawn
from generator.games.colonists.rules.content import Content


def text_signs(content: Content, job: PrintJob) -> Signs:
    """List the signs, each element under the pack's word for it too."""
    styles, colours = ElementStyles(content, job.theme), job.theme.colours

    def element(name: str, centre: Point, height: float) -> list[Shape]:
        return styles.token(name, centre, height * 0.55)

    def tower(colour: str, centre: Point, height: float) -> list[Shape]:
        outline = [
            polygon(
                polar((centre[0], centre[1] + height * 0.15), height * 0.66, a)
                for a in (30, 150, 270)
            )
        ]
        return [Path(outline, Paint(colour, colours.ink, 0.2, round=True))]

    signs: dict[str, DrawSign] = {
        "dome": lambda at, size: dome(at, size * 1.15, colours.card, colours.ink, job.theme),
        "pawn": lambda at, size: [pawn(at, size, PlayerColour(colours.gold, ""))],
        "tower": partial(tower, colours.gold),
        **{f"{name} tower": partial(tower, each.colour) for name, each in styles.towers.items()},
    }
    elements = {
        w: partial(element, e)
        for e in content.resource_names
        for w in (e, resource_name(e, content, job.say))
    }
    others = signs | pyramid_signs(job.theme)
    return Signs(elements | {name: draw for name, draw in others.items() if name not in elements})
