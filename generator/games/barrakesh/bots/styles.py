"""The game's Bots: each style, and where its games are counted."""

from collections.abc import Mapping
from functools import partial

from generator.engine.live_game import BotStyle
from generator.games.barrakesh.bots import comparing, findings
from generator.games.barrakesh.bots.planners import STYLES, Planner
from generator.games.barrakesh.bots.random_bot import RandomBot
from generator.games.barrakesh.bots.stalls import stuck
from generator.games.barrakesh.rules.content import Content
from generator.games.barrakesh.rules.moves import Choice, Move
from generator.games.barrakesh.rules.state import BLOCKED, LAST_PYRAMID, State
from generator.games.barrakesh.rules.view import View
from generator.playtest.bots import RANDOM, RANDOM_DESCRIPTION, Bots

_PLANNERS = {
    "chaser": "Keeps as many goals as its pyramids allow, and draws more.",
    "spender": "Keeps few goals, and takes large squares to end the game early.",
    "circler": "Keeps few goals, and extends them into a loop round the planet while it can.",
}


class BarrakeshBots(Bots[Content, State, Move, View, Choice]):
    """Three planners, and the random bot."""

    styles: Mapping[str, BotStyle[Content, View, Choice]] = {
        **{name: BotStyle(_PLANNERS[name], partial(Planner, STYLES[name])) for name in STYLES},
        RANDOM: BotStyle(RANDOM_DESCRIPTION, RandomBot),
    }
    endings: Mapping[str, str] = {
        LAST_PYRAMID: "A player placed their last pyramid, and the round was played out.",
        BLOCKED: "Nobody could cover a free square, or everybody passed.",
    }
    own_ending = LAST_PYRAMID
    names = ("Red", "Blue", "Green", "Yellow")

    sides = staticmethod(comparing.sides)
    measures = staticmethod(comparing.measures)
    observe = staticmethod(findings.observe)
    findings = staticmethod(findings.findings)
    stuck = staticmethod(stuck)
