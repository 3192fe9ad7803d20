"""The list of printed parts. Drawing is slow to import, so each is imported as it is made."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from generator.artwork.options import BOOKLET, CARD_THICKNESS, FOLDED, OWN, STASHES
from generator.games.colonists.options import (
    DICE,
    PIECEPACK_SUITS,
    SEED,
    TILE_SIZE,
    WHOLE_PIECEPACKS,
)
from generator.games.contract import Components, ComponentSpec, own_decks_spec, reference_spec

if TYPE_CHECKING:
    from generator.artwork.component import Component
    from generator.artwork.difference_marks import Marked
    from generator.artwork.faces.marked_text import Signs
    from generator.artwork.print_job import PrintJob
    from generator.drawing.scene import Page
    from generator.engine.verdicts import Verdict
    from generator.games.colonists.rules.colony import Colony
    from generator.games.colonists.rules.content import Content
    from generator.press.tabletop.arranging import TableSetup


def _rules(content: Content, job: PrintJob) -> Component:
    from generator.games.colonists.print.booklet import rules

    return rules(content, job)


def _board(content: Content, job: PrintJob) -> Component:
    from generator.games.colonists.print.board import board

    return board(content, job)


def _aids(content: Content, job: PrintJob) -> Component:
    from generator.games.colonists.print.aids import aids

    return aids(content, job)


def _tiles(content: Content, job: PrintJob) -> Component:
    from generator.games.colonists.print.tiles import tiles

    return tiles(content, job)


def _cards(content: Content, job: PrintJob) -> Component:
    from generator.games.colonists.print.cards import cards

    return cards(content, job)


def _backs(content: Content, job: PrintJob) -> Component:
    from generator.games.colonists.print.cards import backs

    return backs(content, job)


def _signs(content: Content, job: PrintJob) -> Signs:
    from generator.games.colonists.print.text_signs import text_signs

    return text_signs(content, job)


def _pieces(content: Content, job: PrintJob) -> Component:
    from generator.games.colonists.print.pieces import pieces

    return pieces(content, job)


def _box(content: Content, job: PrintJob) -> Component:
    from generator.games.colonists.print.cover import box

    return box(content, job)


class ColonistsComponents(Components["Content", "Colony"]):
    """The parts of the kit, and the pictures that are not part of it."""

    specs = (
        ComponentSpec(
            "rules", "the rules booklet", _rules, (BOOKLET,), warnings=("dice.", "tower.")
        ),
        ComponentSpec("board", "a starting layout of tiles", _board, (SEED,), role="extras"),
        ComponentSpec(
            "aids",
            "a reminder card for each player",
            _aids,
            role="extras",
            warnings=("dice.", "tower."),
        ),
        ComponentSpec(
            "tiles", "the tiles and their backs", _tiles, (TILE_SIZE, OWN), exported_as="deck"
        ),
        ComponentSpec(
            "cards",
            "the resource cards",
            _cards,
            exported_as="deck",
            warnings=("card.", "element."),
        ),
        ComponentSpec("backs", "backs for the resource cards", _backs, role="backs"),
        own_decks_spec(_signs),
        ComponentSpec(
            "pieces",
            "stand-ins for the pieces",
            _pieces,
            (FOLDED, OWN),
            role="stand-ins",
            warnings=("target.",),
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
    export_options = (TILE_SIZE, SEED)
    owned_kinds = (STASHES, PIECEPACK_SUITS, DICE, WHOLE_PIECEPACKS)

    def table_setup(
        self, content: Content, job: PrintJob, part: Callable[[str], Component]
    ) -> TableSetup:
        from generator.games.colonists.print.tabletop import table_setup

        return table_setup(content, job, part)

    def draw_differences(
        self, old: Content, new: Content, numbered: Sequence[Marked], job: PrintJob
    ) -> Page:
        from generator.games.colonists.print.difference_picture import draw_differences

        return draw_differences(old, new, numbered, job)

    def draw_position(
        self, content: Content, position: Colony, verdict: Verdict, job: PrintJob
    ) -> Page:
        from generator.games.colonists.print.position_image import draw_position

        return draw_position(content, position, verdict, job)
