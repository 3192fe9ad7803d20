"""The game's Bots: each style, and where its games are counted."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

from generator.engine.live_game import Bot, BotStyle
from generator.engine.options import COLOURS, Options
from generator.games.colonists.bots import comparing, findings
from generator.games.colonists.bots.planners import Builder, Expander
from generator.games.colonists.bots.random_bot import RandomBot
from generator.games.colonists.bots.stalls import stuck
from generator.games.colonists.options import PIECEPACK_COUNT
from generator.games.colonists.rules.colony import OUT_OF_PIECES, TARGET
from generator.games.colonists.rules.content import Content
from generator.games.colonists.rules.kit import kit_for
from generator.games.colonists.rules.moves import Choice, Move
from generator.games.colonists.rules.state import State
from generator.games.colonists.rules.view import View
from generator.playtest.bots import RANDOM, RANDOM_DESCRIPTION, Bots

_PLANNERS = {
    "builder": "Buys towers, then upgrades, and makes room only when it has none.",
    "expander": "Builds before it upgrades, and spends its other cards on tiles and domes.",
}


def _make_bot(style: str, _content: Content, seat: int, chance: Random) -> Bot[View, Choice]:
    return {"builder": Builder, "expander": Expander, RANDOM: RandomBot}[style](seat, chance)


class ColonistsBots(Bots[Content, State, Move, View, Choice]):
    """Two planners, and the random bot."""

    styles: Mapping[str, BotStyle[Content, View, Choice]] = {
        name: BotStyle(description, partial(_make_bot, name))
        for name, description in (_PLANNERS | {RANDOM: RANDOM_DESCRIPTION}).items()
    }
    endings: Mapping[str, str] = {
        TARGET: "A player reached the points that win.",
        OUT_OF_PIECES: "The pyramids ran out before anyone reached the target.",
    }
    own_ending = TARGET

    def table(
        self, content: Content, players: int, options: Options
    ) -> tuple[Sequence[str], Options]:
        kit = kit_for(content, players, options[COLOURS], options[PIECEPACK_COUNT])
        return kit.players, options

    sides = staticmethod(comparing.sides)
    measures = staticmethod(comparing.measures)
    observe = staticmethod(findings.observe)
    findings = staticmethod(findings.findings)
    stuck = staticmethod(stuck)
