"""A turn summary for each player, and a score sheet."""

from collections.abc import Iterator

from generator.artwork.aid_cards import AidCard, aid_sides, loose_summaries
from generator.artwork.component import PAPER, Component, LoosePiece
from generator.artwork.frames import panel
from generator.artwork.house_rules import house_rule_points
from generator.artwork.ornaments import capitals
from generator.artwork.print_job import PrintJob
from generator.artwork.text_flow import Block
from generator.drawing.colours import legible
from generator.drawing.geometry import Box
from generator.drawing.scene import Line, Paint, Rect, Shape
from generator.drawing.typesetting import centred, in_box
from generator.engine.switches import HouseRule
from generator.games.barrakesh.print.pieces import player_count
from generator.games.barrakesh.rules.cards import multiple_of, read_card
from generator.games.barrakesh.rules.content import Content
from generator.games.barrakesh.rules.network import way_round
from generator.press.imposition import Cutout, Side, impose

_MOST_BANDS = 8
# The switches whose values the reminders give.
_SHOWN = (
    "anchor",
    "exact_cover",
    "cards_a_turn",
    "hand_limit",
    "goals_drawn",
    "longest_route_bonus",
)
_FACES = {"jack": "JC", "joker": "JOKER", "queen": "QC", "king": "KC"}


def aids(content: Content, job: PrintJob) -> Component:
    """Make a turn summary for each player, and a page of score sheets."""
    small, large, say = job.grid("small aid"), job.grid("aid"), job.say
    sides = aid_sides(job, small.piece, 1, 10.4, lambda card: [*_reminders(content, card)])
    players, score_sheet = (
        player_count(content, job),
        _score_sheet(content, large.piece, job.on_white),
    )
    summaries = [Cutout(side) for side in sides] * players
    score_sheets = [Cutout(score_sheet)] * large.size
    sheets = [
        *impose(summaries, small, job.footer_label(say("aids.title")), job.printer),
        *impose(score_sheets, large, job.footer_label(say("score.title")), job.printer),
    ]
    loose = [
        *loose_summaries(sides, small.piece, players),
        LoosePiece("score-sheet", large.piece, score_sheet, quantity=large.size),
    ]
    return Component(
        say("aids.title"),
        sheets,
        PAPER,
        say("aids.instructions"),
        say("aids.skip"),
        loose_pieces=loose,
        by_piece=True,
    )


def cost_bands(content: Content) -> dict[str, int]:
    """Return the costs that take each number of pips on this map, or nothing if too many."""
    step, most = content.rules.points_per_pip, max(route.pips for route in content.routes)
    return (
        {f"{step * (n - 1) + 1}–{step * n}": n for n in range(1, most + 1)}
        if step > 1 and most <= _MOST_BANDS
        else {}
    )


def house_rules(content: Content) -> list[HouseRule]:
    """List the pack's house rules, but for any about a loop or a double that nobody could have."""
    matters = {
        "circumnavigation_bonus": way_round(content) if content.bonus else content.map.wraps,
        "both_doubles": any(map(content.twin, content.routes)),
    }
    return [rule for rule in content.rules.in_force() if matters.get(rule.name, True)]


def _reminders(content: Content, card: AidCard) -> Iterator[Block]:
    rules, say = content.rules, card.job.say
    draws, goals = rules.cards_a_turn, rules.goals_drawn
    yield from house_rule_points(house_rules(content), card, _SHOWN)
    yield card.heading("aids.turn")
    yield card.point("aids.draw" if draws == 1 else "house.cards-a-turn.aid", number=draws)
    if rules.hand_limit:
        yield card.point("house.hand-limit", n=rules.hand_limit)
    yield card.point("aids.claim.exactly" if rules.exact_cover else "aids.claim.at-least")
    yield card.point("house.goals-drawn.aid" if goals == 1 else "aids.goals", number=goals)
    if bands := cost_bands(content):
        dearest = {costs.partition("–")[2]: pips for costs, pips in bands.items()}
        yield card.figures(say("aids.cost-to"), say("aids.pips"), dearest)
    yield card.heading("aids.values")
    yield card.point("aids.anchor.held" if rules.anchor_held else "aids.anchor.paid")
    faces = {say(f"aids.{key}"): read_card(name) for key, name in _FACES.items()}
    multiples = {name: multiple_of(face) for name, face in faces.items() if face in rules.deck}
    yield card.figures(say("aids.card"), say("aids.times-anchor"), multiples)
    yield card.heading("aids.end")
    yield card.point("aids.finish")
    scoring = "aids.score.loop" if way_round(content) else "aids.score"
    yield card.point(scoring, stash=rules.stash_pips, bonus=content.bonus)
    if rules.longest_route_bonus:
        yield card.point("house.longest-route-bonus.aid", bonus=rules.longest_route_bonus)


def _score_sheet(content: Content, box: Box, job: PrintJob) -> Side:
    theme, say = job.theme, job.say
    colours, rules = theme.colours, content.rules
    longest = rules.longest_route_bonus
    labels = [
        say("score.player"),
        say("score.stash"),
        f"− {say('score.unplayed')}",
        f"+ {say('score.joined')}",
        f"− {say('score.failed')}",
        *([f"+ {say('score.loop', bonus=content.bonus)}"] if way_round(content) else []),
        *([f"+ {say('house.longest-route-bonus.score', bonus=longest)}"] if longest else []),
        say("score.total"),
    ]
    table = Box(box.x + 10, box.y + 19, box.width - 20, box.height - 29)
    first, seats = table.width * 0.27, content.player_counts[-1]
    pitch, height = (table.width - first) / seats, table.height / len(labels)
    rule, total = Paint(stroke=colours.sepia, width=0.2), theme.tint(colours.gold, 0.2)
    shapes: list[Shape] = [
        *panel(box.grown(-3.2), colours.card, colours.ink, theme),
        in_box(
            capitals(job.title, theme),
            Box(table.x, box.y + 6, table.width, 11),
            theme.text_style("display", 14, colours.accent, 0.1),
        ),
        Rect(
            Box(table.x, table.bottom - height, table.width, height),
            Paint(total),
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
                theme.text_style("bold", 11, legible(colours.ink, colours.card, total)),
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
