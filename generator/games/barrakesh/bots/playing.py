"""One game between bots."""

from collections.abc import Sequence
from functools import partial
from random import Random

from generator.engine.options import Options
from generator.games.barrakesh.bots import findings
from generator.games.barrakesh.bots.planners import STYLES, Planner
from generator.games.barrakesh.bots.random_bot import Bot, RandomBot
from generator.games.barrakesh.bots.routing import Exits, exits_of
from generator.games.barrakesh.bots.view import View
from generator.games.barrakesh.rules import setup
from generator.games.barrakesh.rules.content import PLAYERS, Content
from generator.games.barrakesh.rules.moves import DrawGoals, Move
from generator.games.barrakesh.rules.play import apply_move
from generator.games.barrakesh.rules.state import BLOCKED, LAST_PYRAMID, State
from generator.playtest.spec import RANDOM, PlayedGame, PlayGame, PlaytestSpec

_NAMES = ("Red", "Blue", "Green", "Yellow")
# A planner needs about one turn for each pip.
_TURNS_PER_PIP = 8


def prepare(
    content: Content, players: int, _options: Options, _compared_with: Content | None
) -> PlayGame[State, Move]:
    """Check that the map can seat the players, and work out once what every planner needs."""
    setup.check_player_count(content, players)
    return partial(play, content, exits_of(content))


def play(
    content: Content, exits: Exits, styles: Sequence[str], chance: Random
) -> PlayedGame[State, Move]:
    """Deal, and have the bots play until the game ends or reaches its turn cap."""
    bots: list[Bot] = [
        RandomBot(content, chance)
        if style == RANDOM
        else Planner(STYLES[style], content, exits, chance)
        for style in styles
    ]
    state = setup.deal(
        content, _NAMES[: len(bots)], chance, lambda seat, goals: bots[seat].keep(None, goals)
    )
    seats = [(bot, View(state, seat)) for seat, bot in enumerate(bots)]
    moves: list[Move] = []
    for _ in range(_TURNS_PER_PIP * max(30, content.rules.stash_pips) * len(bots)):
        bot, view = seats[state.turn]
        move = bot.move(view)
        if move is None:
            drawn = state.goals_on_top(chance)
            kept = tuple(bot.keep(view, drawn))
            move = DrawGoals(state.turn, kept, tuple([goal for goal in drawn if goal not in kept]))
        moves.append(apply_move(state, move, chance))
        if state.ending:
            break
    return PlayedGame(state, moves, len(moves))


_TERMS = {
    "chaser": "Keeps as many goals as its pyramids allow, and draws more.",
    "spender": "Keeps few goals, and takes large squares to end the game early.",
    "circler": "Keeps few goals, and extends them into a loop round the planet while it can.",
    LAST_PYRAMID: "A player placed their last pyramid, and the round was played out.",
    BLOCKED: "Nobody could cover a free square, or everybody passed.",
}
PLAYTEST_SPEC = PlaytestSpec(
    tuple(STYLES), PLAYERS, LAST_PYRAMID, prepare, findings.observe, findings.findings, _TERMS
)
