"""Martian Colonists as the rest of the program sees it. Each part is imported when first used."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from generator.artwork.options import STASHES
from generator.engine.options import COLOURS
from generator.games.colonists.options import (
    DICE,
    PIECEPACK_COUNT,
    PIECEPACK_SUITS,
    SEED,
    TILE_SIZE,
    WHOLE_PIECEPACKS,
)
from generator.games.colonists.pack.limits import LIST_LIMITS
from generator.games.colonists.print.components import COMPONENTS
from generator.games.contract import Game
from generator.source import bundled

if TYPE_CHECKING:
    from generator.artwork.component import Component
    from generator.artwork.print_job import PrintJob
    from generator.drawing.scene import Page
    from generator.engine.appraisals import HandValue
    from generator.engine.content import PackFormat
    from generator.engine.match_spec import MatchSpec
    from generator.engine.referee import PositionJudge, Referee
    from generator.engine.verdicts import Verdict
    from generator.games.colonists.rules.choices import Choice
    from generator.games.colonists.rules.colony import Colony
    from generator.games.colonists.rules.content import Content
    from generator.games.colonists.rules.moves import Move
    from generator.games.colonists.rules.state import State
    from generator.games.colonists.rules.view import View
    from generator.playtest.spec import PlaytestSpec
    from generator.press.tabletop.arranging import TableSetup
    from generator.widgets.design_screen import DesignScreen
    from generator.widgets.play_screen import PlayScreen
    from generator.widgets.score_screen import ScoreScreen

_PACK_FOLDER = Path(__file__).with_name("pack")


class Colonists(Game["Content", "State", "Move", "Colony", "View", "Choice"]):
    """The parts of Martian Colonists."""

    def pack_format(self) -> PackFormat[Content]:
        from generator.games.colonists.pack.reading import PACK_FORMAT

        return PACK_FORMAT

    def position_judge(self) -> PositionJudge[Content, Colony]:
        from generator.games.colonists.records.position import POSITION_JUDGE

        return POSITION_JUDGE

    def referee(self) -> Referee[Content, State, Move, Colony]:
        from generator.games.colonists.records.referee import REFEREE

        return REFEREE

    def match_spec(self) -> MatchSpec[Content, State, Move, View, Choice]:
        from generator.games.colonists.bots.playing import MATCH_SPEC

        return MATCH_SPEC

    def playtest_spec(self) -> PlaytestSpec[Content, State, Move]:
        from generator.games.colonists.bots.playing import PLAYTEST_SPEC

        return PLAYTEST_SPEC

    def value_hand(self, words: Sequence[str], content: Content, buying: str | None) -> HandValue:
        from generator.games.colonists.records.appraisal import value_hand

        return value_hand(words, content, buying)

    def draw_position(
        self, content: Content, position: Colony, verdict: Verdict, job: PrintJob
    ) -> Page:
        from generator.games.colonists.print.position_image import draw_position

        return draw_position(content, position, verdict, job)

    def design_screen(self) -> DesignScreen[Content]:
        from generator.games.colonists.screens.design import DeckDesign

        return DeckDesign()

    def score_screen(self, content: Content, job: PrintJob) -> ScoreScreen[Colony]:
        from generator.games.colonists.screens.score import ColonyScore

        return ColonyScore(content, job)

    def play_screen(self, content: Content, job: PrintJob) -> PlayScreen[View, Choice, Colony]:
        from generator.games.colonists.screens.play import ColonyPlay

        return ColonyPlay(content, job)

    def table_setup(
        self, content: Content, job: PrintJob, part: Callable[[str], Component]
    ) -> TableSetup:
        from generator.games.colonists.print.tabletop import table_setup

        return table_setup(content, job, part)


COLONISTS = Colonists(
    name="colonists",
    title="Martian Colonists",
    words=bundled.TEMPLATES / "words" / "colonists.yaml",
    booklet=bundled.TEMPLATES / "rules" / "colonists.md",
    bundled_pack=bundled.CONTENT / "colonists",
    blank_pack=_PACK_FOLDER / "blank",
    key_notes=_PACK_FOLDER / "keys.yaml",
    components=COMPONENTS,
    list_limits=LIST_LIMITS,
    setup_options=(COLOURS, PIECEPACK_COUNT),
    export_options=(TILE_SIZE, SEED),
    owned_kinds=(STASHES, PIECEPACK_SUITS, DICE, WHOLE_PIECEPACKS),
    names_are_colours=True,
    pay_example="air/fire water --for dome",
)
