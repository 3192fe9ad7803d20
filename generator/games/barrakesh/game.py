"""Barrakesh Express as the rest of the program sees it. Each part is imported when first used."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from generator.games.barrakesh.pack.limits import LIST_LIMITS
from generator.games.barrakesh.pack.picture_keys import picture_keys
from generator.games.barrakesh.print.components import BarrakeshComponents
from generator.games.contract import DraftStep, Game, Screens, SourceKind
from generator.source import bundled

if TYPE_CHECKING:
    from generator.artwork.print_job import PrintJob
    from generator.engine.content import PackFormat
    from generator.engine.differences import Differences, Version
    from generator.games.barrakesh.bots.final_tables import MapTables
    from generator.games.barrakesh.bots.styles import BarrakeshBots
    from generator.games.barrakesh.records.referee import BarrakeshRules
    from generator.games.barrakesh.rules.content import Content
    from generator.games.barrakesh.rules.moves import (
        Choice,
        Move,  # noqa: F401
    )
    from generator.games.barrakesh.rules.scoring import Holdings
    from generator.games.barrakesh.rules.state import State  # noqa: F401
    from generator.games.barrakesh.rules.view import View
    from generator.playtest.drafting import DraftRequest, PackDraft
    from generator.playtest.tuning import Tuner

_PACK_FOLDER = Path(__file__).with_name("pack")


class Barrakesh(Game["Content", "State", "Move", "Holdings", "View", "Choice"]):
    """The parts of Barrakesh Express."""

    def pack_format(self) -> PackFormat[Content]:
        from generator.games.barrakesh.pack.reading import PACK_FORMAT

        return PACK_FORMAT

    def rules(self) -> BarrakeshRules:
        from generator.games.barrakesh.records.referee import BarrakeshRules

        return BarrakeshRules()

    def bots(self) -> BarrakeshBots:
        from generator.games.barrakesh.bots.styles import BarrakeshBots

        return BarrakeshBots()

    def differences(self, old: Version[Content], new: Version[Content]) -> Differences:
        from generator.games.barrakesh.pack.differences import differences

        return differences(old, new)

    def final_tables(self) -> MapTables:
        from generator.games.barrakesh.bots.final_tables import MapTables

        return MapTables()

    def screens(self) -> Screens[Content, Holdings, View, Choice]:
        from generator.games.barrakesh.screens.design import MapDesign
        from generator.games.barrakesh.screens.play import MapPlay
        from generator.games.barrakesh.screens.score import MapScore

        return Screens(MapDesign, MapScore, MapPlay)

    def tuner(self) -> Tuner[Content]:
        from generator.games.barrakesh.bots.tuner import MapTuner

        return MapTuner()

    def drafter(
        self,
    ) -> Callable[[DraftRequest[Content], Callable[[str | None], PrintJob]], PackDraft]:
        from generator.games.barrakesh.drafting.drafter import draft_map

        return draft_map


BARRAKESH = Barrakesh(
    name="barrakesh",
    title="Barrakesh Express",
    words=bundled.TEMPLATES / "words" / "barrakesh.yaml",
    booklet=bundled.TEMPLATES / "rules" / "barrakesh.md",
    bundled_pack=bundled.CONTENT / "barrakesh",
    blank_pack=_PACK_FOLDER / "blank",
    key_notes=_PACK_FOLDER / "keys.yaml",
    components=BarrakeshComponents(),
    list_limits=LIST_LIMITS,
    pay_example='QD 6D 3D --for "Helium - Eridania"',
    draft_steps=(
        DraftStep(
            "Draft what is missing",
            "Keeps all that you have. Joins up every city, and adds goals if there are too few.",
        ),
        DraftStep(
            "Draft routes",
            "Lays new routes between your cities, with goals to match, in place of any there are.",
            ("routes", "goals"),
        ),
        DraftStep(
            "Draft goals",
            "Chooses new goals for your routes, in place of any there are.",
            ("goals",),
        ),
    ),
    source_kinds=(
        SourceKind("towns", "Like --from, for a file that you know to hold towns."),
        SourceKind("routes", "The same for routes, which join neighbouring towns."),
        SourceKind("goals", "The same for goals, which other games call tickets."),
    ),
    picture_keys=picture_keys,
    tuning_help="Bots play the map, and adjust its costs, suits and goals to make it fairer.",
)
