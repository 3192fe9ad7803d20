"""The goal slips on their sheets, and their backs."""

from generator.artwork.backs import own_back, patterned, two_way
from generator.artwork.component import CARD, Component, Deck, backs_of, deck_sheets, each_face
from generator.artwork.edition_marks import marked
from generator.artwork.frames import rose
from generator.artwork.ornaments import capitals
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Theme
from generator.drawing.colours import mix
from generator.drawing.geometry import Box
from generator.drawing.scene import Shape
from generator.drawing.typesetting import in_box
from generator.games.barrakesh.print.slip_faces import SlipFaces
from generator.games.barrakesh.print.trains import locomotive
from generator.games.barrakesh.rules.content import Content
from generator.press.imposition import Side


def goals(content: Content, job: PrintJob) -> Component:
    """Make the goal slips."""
    grid = job.grid("slip")
    made = _deck(content, job)
    say, title = job.say, job.say("slips.title")
    instructions = [say("cutting")]
    if grid.sold_as and job.printer.duplex != "fold":
        instructions.append(say("slips.stock", stock=grid.sold_as))
    if len(made.fronts) > len(content.goals):
        instructions.append(say("slips.blanks"))
    sheets = deck_sheets(made, grid, job, title)
    return Component(
        title,
        sheets,
        CARD,
        " ".join(instructions),
        decks=[made._replace(fronts=made.fronts[: len(content.goals)])],
    )


def backs(content: Content, job: PrintJob) -> Component:
    """Make the backs of the goal slips, by themselves."""
    return backs_of(_deck(content, job), job.grid("slip"), job)


def _deck(content: Content, job: PrintJob) -> Deck:
    """Draw the goals, and blank slips to fill the last sheet."""
    grid = job.grid("slip")
    ticket = SlipFaces(content, grid.piece, job)
    room = max(1, grid.size // 2) if job.printer.duplex == "fold" else grid.size
    fronts = each_face(ticket.filled, content.goals) + [ticket.blank()] * (
        -len(content.goals) % room
    )
    return Deck(
        grid.piece, marked(fronts, grid.piece, job), _back(job.title, grid.piece, job.theme)
    )


def _back(title: str, box: Box, theme: Theme) -> Side:
    label, (x, y) = Box.around(box.centre, 62, 27), box.centre
    room = Box(label.x + 3, label.y + 1.6, label.width - 6, 8.4)

    def livery(inks: Theme) -> str:
        return mix(inks.colours.accent, inks.colours.ink, 0.12)

    def emblem(inks: Theme) -> list[Shape]:
        colours = inks.colours
        body = livery(inks) if inks.style.train == "streamliner" else colours.ink
        half = [
            in_box(capitals(title, inks), room, inks.text_style("bold", 11, spacing=0.1)),
            locomotive((x + 18.2, y + 2.4), 15.5, body, colours.paper, inks),
        ]
        return [*rose(box.centre, 4.6, colours.ink, inks), *two_way(half, box)]

    ground = livery(theme)
    return own_back("slip back", box, ground, theme) or patterned(box, ground, label, emblem, theme)
