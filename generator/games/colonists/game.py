"""Martian Colonists as the rest of the program sees it. Each part is imported when first used."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from generator.engine.options import COLOURS
from generator.games.colonists.options import (
    PIECEPACK_COUNT,
)
from generator.games.colonists.pack.limits import LIST_LIMITS
from generator.games.colonists.print.components import ColonistsComponents
from generator.games.contract import Game, Screens
from generator.source import bundled

if TYPE_CHECKING:
    from generator.engine.content import PackFormat
    from generator.engine.differences import Differences, Version
    from generator.games.colonists.bots.final_tables import ColonyTables
    from generator.games.colonists.bots.styles import ColonistsBots
    from generator.games.colonists.records.referee import ColonistsRules
    from generator.games.colonists.rules.colony import Colony
    from generator.games.colonists.rules.content import Content
    from generator.games.colonists.rules.moves import (
        Choice,
        Move,  # noqa: F401
    )
    from generator.games.colonists.rules.state import State  # noqa: F401
    from generator.games.colonists.rules.view import View

_PACK_FOLDER = Path(__file__).with_name("pack")


class Colonists(Game["Content", "State", "Move", "Colony", "View", "Choice"]):
    """The parts of Martian Colonists."""

    def pack_format(self) -> PackFormat[Content]:
        from generator.games.colonists.pack.reading import PACK_FORMAT

        return PACK_FORMAT

    def rules(self) -> ColonistsRules:
        from generator.games.colonists.records.referee import ColonistsRules

        return ColonistsRules()

    def bots(self) -> ColonistsBots:
        from generator.games.colonists.bots.styles import ColonistsBots

        return ColonistsBots()

    def differences(self, old: Version[Content], new: Version[Content]) -> Differences:
        from generator.games.colonists.pack.differences import differences

        return differences(old, new)

    def final_tables(self) -> ColonyTables:
        from generator.games.colonists.bots.final_tables import ColonyTables

        return ColonyTables()

    def screens(self) -> Screens[Content, Colony, View, Choice]:
        from generator.games.colonists.screens.design import DeckDesign
        from generator.games.colonists.screens.play import ColonyPlay
        from generator.games.colonists.screens.score import ColonyScore

        return Screens(DeckDesign, ColonyScore, ColonyPlay)


COLONISTS = Colonists(
    name="colonists",
    title="Martian Colonists",
    words=bundled.TEMPLATES / "words" / "colonists.yaml",
    booklet=bundled.TEMPLATES / "rules" / "colonists.md",
    bundled_pack=bundled.CONTENT / "colonists",
    blank_pack=_PACK_FOLDER / "blank",
    key_notes=_PACK_FOLDER / "keys.yaml",
    components=ColonistsComponents(),
    list_limits=LIST_LIMITS,
    setup_options=(COLOURS, PIECEPACK_COUNT),
    pay_example="air/fire water --for dome",
)
