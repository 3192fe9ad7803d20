"""The scores under a picture of a game."""

from collections.abc import Sequence

from generator.artwork.edition_marks import edition_in_words
from generator.artwork.frames import panel
from generator.artwork.print_job import PrintJob
from generator.artwork.pyramids import badge
from generator.artwork.theme import PlayerColour, Theme
from generator.drawing.geometry import Box
from generator.drawing.scene import Line, Page, Paint, Rect, Shape, Text, tagged
from generator.drawing.typesetting import centred, in_box
from generator.engine.verdicts import PlayerScore, Ruling, Verdict, points_text
from generator.source.editions import DRAFT
from generator.wording.phrasebook import Phrasebook

_MARGIN, _ROW, _HEAD = 5.0, 5.6, 19.0
_NARROWEST = 78.0


def with_scores(
    table: Page, verdict: Verdict, player_colours: Sequence[PlayerColour], job: PrintJob
) -> Page:
    """Extend a picture of a table downwards, with the result and a card for each player."""
    players, theme = verdict.players, job.theme
    columns = min(len(players), max(1, int(table.width / _NARROWEST)))
    width = (table.width - _MARGIN) / columns - _MARGIN
    height = _HEAD + _ROW * max(len(player.lines) for player in players) + 3
    banner = Box(_MARGIN, table.height + 3, table.width - 2 * _MARGIN, 12)
    shapes: list[Shape] = [
        in_box(
            with_codes(_headline(verdict, job.say), theme), banner, theme.text_style("italic", 18)
        )
    ]
    for seat, (player, player_colour) in enumerate(zip(players, player_colours, strict=True)):
        row, column = divmod(seat, columns)
        box = Box(
            _MARGIN + column * (width + _MARGIN),
            banner.bottom + 2 + row * (height + _MARGIN),
            width,
            height,
        )
        shapes += _card(box, player, player_colour, theme)
    foot = Box(_MARGIN, box.bottom + 1.5, table.width - 2 * _MARGIN, _MARGIN)
    if verdict.pack:
        version = [edition_in_words(job.edition, job)] if job.edition else []
        # Only its fingerprint tells one draft from another.
        version += [str(verdict.pack["fingerprint"])] if job.edition in (None, DRAFT) else []
        judge = " · ".join([job.title, *version])
        shapes.append(
            in_box(judge, foot, theme.text_style("small", 8, theme.colours.sepia), "right")
        )
    whole = Box(0, 0, table.width, foot.bottom + 1.5)
    return Page(
        whole.width,
        whole.height,
        [Rect(whole, Paint(theme.colours.paper)), *table.shapes, *shapes],
        job.say("scores.title"),
    )


def with_codes(text: str, theme: Theme) -> str:
    """Show by its code any character that no font has, where text was not checked."""
    missing = theme.fonts["bold"].missing(text) + theme.fonts["italic"].missing(text)
    return "".join(f"[U+{ord(c):04X}]" if c in missing else c for c in text)


def _headline(verdict: Verdict, say: Phrasebook) -> str:
    if isinstance(verdict, Ruling) and not verdict.over:
        key = "scores.table-before" if verdict.fault else "scores.table"
        return say(key, player=verdict.turn, move=verdict.move, fault=verdict.fault)
    if verdict.winners:
        return say("scores.win", players=say.listed(verdict.winners), n=len(verdict.winners))
    so_far = say("scores.so-far")
    return say("scores.provisional", result=so_far) if verdict.provisional else so_far


def _card(box: Box, player: PlayerScore, player_colour: PlayerColour, theme: Theme) -> list[Shape]:
    colours, inner = theme.colours, box.grown(-5)
    spread = player.highest - player.score
    name = Box(inner.x + 11, box.y + 3, inner.width - (41 if spread else 29), 11)
    total = theme.text_style("display", 18 if spread else 24, colours.accent)
    shapes = [
        *panel(box, colours.card, colours.ink, theme),
        *badge((inner.x + 4, name.centre[1]), 4.2, player_colour, theme),
        in_box(with_codes(player.name, theme), name, theme.text_style("bold", 16), "left"),
        centred(
            _signed(player.score, spread),
            (inner.right, name.centre[1]),
            total,
            "right",
            tagged("score", player=player.name),
        ),
        Line(
            (inner.x, name.bottom + 1), (inner.right, name.bottom + 1), Paint(stroke=colours.sepia)
        ),
    ]
    style = theme.text_style("text", 10, leading=1)
    for index, line in enumerate(player.lines):
        row = Box(inner.x, box.y + _HEAD - 2.4 + index * _ROW, inner.width - 11, _ROW)
        points: Text = centred(
            _signed(line.points, line.spread, "+"),
            (inner.right, row.centre[1]),
            theme.text_style("bold", 10),
            "right",
        )
        shapes += [in_box(line.label, row, style, "left"), points]
    return shapes


def _signed(points: int, spread: int, sign: str = "") -> str:
    """Write points with a true minus, and a range in a way that needs no translating."""
    return points_text(points, spread, sign).replace("-", "−").replace(" to ", " … ")
