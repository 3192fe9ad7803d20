"""Heap as the rest of the program sees it. It is small enough to import its parts at once."""

from pathlib import Path

from generator.engine.content import PackFormat
from generator.engine.match_spec import MatchSpec
from generator.engine.referee import PositionJudge, Referee
from generator.games.contract import ComponentSpec, Game
from generator.playtest.spec import PlaytestSpec
from tests.games.heap import bots, files
from tests.games.heap.options import EXTRA
from tests.games.heap.print import mat
from tests.games.heap.rules import Content, State, Take, View

_PACK = Path(__file__).with_name("pack.yaml")


class Heap(Game[Content, State, Take, State, View, Take]):
    """The five parts that every game must have."""

    def pack_format(self) -> PackFormat[Content]:
        return files.PACK_FORMAT

    def position_judge(self) -> PositionJudge[Content, State]:
        return files.POSITION_JUDGE

    def referee(self) -> Referee[Content, State, Take, State]:
        return files.REFEREE

    def match_spec(self) -> MatchSpec[Content, State, Take, View, Take]:
        return bots.MATCH_SPEC

    def playtest_spec(self) -> PlaytestSpec[Content, State, Take]:
        return bots.PLAYTEST_SPEC


HEAP = Heap(
    name="heap",
    title="Heap",
    words=_PACK.with_name("english.yaml"),
    bundled_pack=_PACK,
    blank_pack=_PACK,
    components=(ComponentSpec("mat", "the mat", mat),),
    setup_options=(EXTRA,),
)
