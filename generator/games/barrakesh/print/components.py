"""The list of printed parts. Drawing is slow to import, so each is imported as it is made."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from generator.artwork.options import AFRESH, BOOKLET, CARD_THICKNESS, FOLDED, OWN, POSTER, STASHES
from generator.games.barrakesh.options import SHEETS
from generator.games.contract import Components, ComponentSpec, own_decks_spec, reference_spec

if TYPE_CHECKING:
    from pydantic import JsonValue

    from generator.artwork.component import Component
    from generator.artwork.difference_marks import Marked
    from generator.artwork.faces.marked_text import Signs
    from generator.artwork.print_job import PrintJob
    from generator.drawing.scene import Page
    from generator.engine.verdicts import Verdict
    from generator.games.barrakesh.rules.content import Content
    from generator.games.barrakesh.rules.scoring import Holdings
    from generator.playtest.tally import Tally
    from generator.press.tabletop.arranging import TableSetup


def _rules(content: Content, job: PrintJob) -> Component:
    from generator.games.barrakesh.print.booklet import rules

    return rules(content, job)


def _board(content: Content, job: PrintJob) -> Component:
    from generator.games.barrakesh.print.board import board

    return board(content, job)


def _load_groundwork() -> Callable[[Content, PrintJob], None]:
    from generator.games.barrakesh.print.board import groundwork

    return groundwork


def _aids(content: Content, job: PrintJob) -> Component:
    from generator.games.barrakesh.print.aids import aids

    return aids(content, job)


def _goals(content: Content, job: PrintJob) -> Component:
    from generator.games.barrakesh.print.slips import goals

    return goals(content, job)


def _backs(content: Content, job: PrintJob) -> Component:
    from generator.games.barrakesh.print.slips import backs

    return backs(content, job)


def _cards(content: Content, job: PrintJob) -> Component:
    from generator.games.barrakesh.print.cards import cards

    return cards(content, job)


def _signs(content: Content, job: PrintJob) -> Signs:
    from generator.games.barrakesh.print.text_signs import text_signs

    return text_signs(job)


def _pieces(content: Content, job: PrintJob) -> Component:
    from generator.games.barrakesh.print.pieces import pieces

    return pieces(content, job)


def _box(content: Content, job: PrintJob) -> Component:
    from generator.games.barrakesh.print.cover import box

    return box(content, job)


_SEATING = ("goals.", "routes.few-pips")
_MAP = ("city.", "route.", "routes.", "map.")


class BarrakeshComponents(Components["Content", "Holdings"]):
    """The parts of the kit, and the pictures that are not part of it."""

    specs = (
        ComponentSpec(
            "rules", "the rules booklet", _rules, (BOOKLET,), warnings=(*_SEATING, "map.")
        ),
        ComponentSpec(
            "board",
            "the board",
            _board,
            (SHEETS, POSTER, AFRESH),
            exported_as="board",
            warnings=_MAP,
            load_groundwork=_load_groundwork,
        ),
        ComponentSpec(
            "aids",
            "a reminder card for each player",
            _aids,
            role="extras",
            warnings=(*_SEATING, "map."),
        ),
        ComponentSpec(
            "goals",
            "the goal slips",
            _goals,
            (SHEETS, AFRESH),
            exported_as="deck",
            warnings=("goal.", "goals."),
        ),
        ComponentSpec("backs", "backs for the goal slips", _backs, role="backs"),
        ComponentSpec("cards", "the playing cards", _cards, exported_as="deck", role="stand-ins"),
        own_decks_spec(_signs),
        ComponentSpec(
            "pieces",
            "stand-ins for the pieces",
            _pieces,
            (FOLDED, OWN),
            role="stand-ins",
            warnings=_SEATING,
        ),
        ComponentSpec(
            "box",
            "a tuck box for the cards, and a label for a lid",
            _box,
            (CARD_THICKNESS,),
            role="extras",
        ),
        reference_spec(_rules),
    )
    export_options = (SHEETS, AFRESH)
    owned_kinds = (STASHES,)

    def table_setup(
        self, content: Content, job: PrintJob, part: Callable[[str], Component]
    ) -> TableSetup:
        from generator.games.barrakesh.print.tabletop import table_setup

        return table_setup(content, job, part)

    def draw_playtest(
        self, content: Content, tally: Tally, job: Callable[[], PrintJob]
    ) -> tuple[Page, str]:
        from generator.games.barrakesh.print.heat_map import CAPTION, heat_map

        return heat_map(content, tally, job()), CAPTION

    def layout_to_keep(self, content: Content, job: PrintJob) -> JsonValue:
        from generator.games.barrakesh.print.layout_keeping import layout_to_keep

        return layout_to_keep(content, job)

    def needs(self, content: Content, job: PrintJob) -> str:
        jokers = content.rules.jokers
        key = {2: "needs", 0: "house.jokers.0.needs"}.get(jokers, "house.jokers.needs")
        players = job.say.from_to(content.player_counts, job.say.in_words)
        return job.say(key, players=players, n=jokers)

    def credit(self, content: Content, job: PrintJob) -> list[str]:
        lines = [job.say("credit")]
        if job.author:
            lines.append(job.say("credit.map", author=job.author))
        elif content.map.is_mars:
            lines.append(job.say("credit.mars"))
        return [*lines, *([content.map.credit.rstrip(".") + "."] if content.map.credit else [])]

    def draw_differences(
        self, old: Content, new: Content, numbered: Sequence[Marked], job: PrintJob
    ) -> Page:
        from generator.games.barrakesh.print.difference_picture import draw_differences

        return draw_differences(old, new, numbered, job)

    def draw_position(
        self, content: Content, position: Holdings, verdict: Verdict, job: PrintJob
    ) -> Page:
        from generator.games.barrakesh.print.position_image import draw_position

        return draw_position(content, position, verdict, job)
