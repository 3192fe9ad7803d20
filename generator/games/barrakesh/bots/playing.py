"""The bots by style, and their games with people or with each other."""

from collections.abc import Sequence
from functools import partial
from random import Random

from generator.engine.decisions import Bot
from generator.engine.match_spec import RANDOM, RANDOM_STYLE, MatchSpec
from generator.engine.options import Options
from generator.games.barrakesh.bots import findings
from generator.games.barrakesh.bots.planners import STYLES, Planner
from generator.games.barrakesh.bots.random_bot import RandomBot
from generator.games.barrakesh.records import choices, viewing
from generator.games.barrakesh.rules import setup
from generator.games.barrakesh.rules.choices import Choice
from generator.games.barrakesh.rules.content import PLAYERS, Content
from generator.games.barrakesh.rules.decisions import Live
from generator.games.barrakesh.rules.moves import Move
from generator.games.barrakesh.rules.state import BLOCKED, LAST_PYRAMID, State
from generator.games.barrakesh.rules.view import View
from generator.playtest.spec import PlayedGame, PlayGame, PlaytestSpec

_NAMES = ("Red", "Blue", "Green", "Yellow")


def make_bot(style: str, content: Content, seat: int, chance: Random) -> Bot[View, Choice]:
    """Make a bot of a style, for a seat."""
    if style == RANDOM:
        return RandomBot(content, seat, chance)
    return Planner(STYLES[style], content, seat, chance)


def prepare(
    content: Content, players: int, _options: Options, _compared_with: Content | None
) -> PlayGame[State, Move]:
    """Check that the map can seat the players."""
    setup.check_player_count(content, players)
    return partial(play, content)


def play(content: Content, styles: Sequence[str], chance: Random) -> PlayedGame[State, Move]:
    """Deal, and have the bots play until the game ends or reaches its turn cap."""
    live = Live.after_deal(setup.deal(content, _NAMES[: len(styles)], chance), chance)
    live.play_out([make_bot(style, content, seat, chance) for seat, style in enumerate(styles)])
    return PlayedGame(live.state, live.moves, live.turns)


_TERMS = {
    "chaser": "Keeps as many goals as its pyramids allow, and draws more.",
    "spender": "Keeps few goals, and takes large squares to end the game early.",
    "circler": "Keeps few goals, and extends them into a loop round the planet while it can.",
    LAST_PYRAMID: "A player placed their last pyramid, and the round was played out.",
    BLOCKED: "Nobody could cover a free square, or everybody passed.",
}
MATCH_SPEC = MatchSpec(
    begin=Live.after_deal,
    resume=Live,
    styles={style: _TERMS[style] for style in STYLES} | RANDOM_STYLE,
    bot=make_bot,
    read_choice=choices.read_choice,
    write_choice=choices.write_choice,
    view_json=viewing.view_json,
    tell=viewing.tell_event,
    ask_keep=choices.ask_keep,
)
PLAYTEST_SPEC = PlaytestSpec(
    tuple(STYLES), PLAYERS, LAST_PYRAMID, prepare, findings.observe, findings.findings, _TERMS
)
