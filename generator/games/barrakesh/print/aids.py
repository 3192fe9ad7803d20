"""A turn summary for each player, and a score sheet."""

from collections.abc import Iterator

from generator.artwork.aid_cards import AidCard
from generator.artwork.component import PAPER, Component
from generator.artwork.ornaments import capitals, plaque
from generator.artwork.print_job import PrintJob
from generator.artwork.text_flow import Block
from generator.drawing.geometry import Box
from generator.drawing.scene import Line, Paint, Rect, Shape
from generator.drawing.typesetting import centred, in_box
from generator.games.barrakesh.print.pieces import player_count
from generator.games.barrakesh.rules.cards import multiple_of, read_card
from generator.games.barrakesh.rules.content import GOALS_DRAWN, Content
from generator.games.barrakesh.rules.network import way_round
from generator.press.imposition import Piece, Side, impose

_TITLE = "Player aids"
_MOST_BANDS = 8


def aids(content: Content, job: PrintJob) -> Component:
    """Make a turn summary for each player, and a page of score sheets."""
    small, large, footer_label = job.grid("small aid"), job.grid("aid"), job.footer_label(_TITLE)
    card = AidCard(job, small.piece, columns=1, size=10.4)
    summaries = [Piece(side) for side in card.sides([*_reminders(content, card)])] * player_count(
        content, job
    )
    score_sheets = [Piece(_score_sheet(content, large.piece, job))] * large.size
    sheets = [
        *impose(summaries, small, footer_label, job.printer),
        *impose(score_sheets, large, job.footer_label("Score sheets"), job.printer),
    ]
    instructions = (
        "Cut from mark to mark. Give each player a summary, and keep the score sheets for the end."
    )
    return Component(_TITLE, sheets, PAPER, instructions, "if you like")


def cost_bands(content: Content) -> dict[str, int]:
    """Return the costs that take each number of pips on this map, or nothing if too many."""
    step, most = content.rules.points_per_pip, max(route.pips for route in content.routes)
    return (
        {f"{step * (n - 1) + 1}–{step * n}": n for n in range(1, most + 1)}
        if step > 1 and most <= _MOST_BANDS
        else {}
    )


def _reminders(content: Content, card: AidCard) -> Iterator[Block]:
    rules = content.rules
    yield card.heading("On your turn, do one")
    yield card.point("Draw a card,", "from the row or the deck.")
    exactly = "exactly" if rules.exact_cover else "at least"
    yield card.point(
        "Claim a route.",
        f"Pay its cost in its suit, or any one suit for O. Cover it with {exactly} its pips.",
    )
    yield card.point(f"Draw {GOALS_DRAWN} goals,", "and keep any or none.")
    if bands := cost_bands(content):
        yield card.figures(
            "Cost to", "Pips", {costs.partition("–")[2]: n for costs, n in bands.items()}
        )
    yield card.heading("Card values")
    where = "in your hand" if rules.anchor_held else "that you pay"
    yield card.point("The anchor", f"is the suit's highest number card {where}. An ace is 1.")
    faces = {"Jack": "JC", "Joker": "JOKER", "Queen": "QC", "King": "KC"}
    multiples = {name: multiple_of(read_card(sample)) for name, sample in faces.items()}
    yield card.figures("Card", "× anchor", multiples)
    yield card.heading("The end")
    yield card.point(
        "Finish the round", "in which someone places a last pyramid, or nobody can go on."
    )
    bonus = f", plus {content.bonus} for a loop round the planet" if way_round(content) else ""
    yield card.point(
        "Score",
        f"{rules.stash_pips}, less pips not played, plus goals joined, "
        f"less goals not joined{bonus}.",
    )


def _score_sheet(content: Content, box: Box, job: PrintJob) -> Side:
    theme = job.theme
    colours, rules = theme.colours, content.rules
    labels = ["Player", "A full stash", "− Pips not played", "+ Goals joined", "− Goals not joined"]
    if way_round(content):
        labels.append(f"+ {content.bonus} round the planet")
    labels.append("Score")
    table = Box(box.x + 10, box.y + 19, box.width - 20, box.height - 29)
    first, seats = table.width * 0.27, content.player_counts[-1]
    pitch, height = (table.width - first) / seats, table.height / len(labels)
    rule = Paint(stroke=colours.sepia, width=0.2)
    shapes: list[Shape] = [
        *plaque(box.grown(-3.2), colours.card, colours.ink),
        in_box(
            capitals(content.title, theme),
            Box(table.x, box.y + 6, table.width, 11),
            theme.text_style("display", 14, colours.accent, 0.1),
        ),
        Rect(
            Box(table.x, table.bottom - height, table.width, height),
            Paint(theme.tint(colours.gold, 0.2)),
        ),
        Rect(table, rule),
    ]
    for row, label in enumerate(labels):
        top = table.y + row * height
        shapes.append(Line((table.x, top), (table.right, top), rule))
        shapes.append(
            in_box(
                label,
                Box(table.x + 2, top, first - 3, height),
                theme.text_style("bold", 11),
                "left",
            )
        )
    for seat in range(seats):
        x = table.x + first + seat * pitch
        shapes.append(Line((x, table.y), (x, table.bottom), rule))
        shapes.append(
            centred(
                str(rules.stash_pips),
                (x + pitch / 2, table.y + 1.5 * height),
                theme.text_style("text", 14),
            )
        )
    return Side(shapes, colours.paper, "score sheet")
