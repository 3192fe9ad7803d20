"""One game between bots."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from generator.games.barrakesh import setup
from generator.games.barrakesh.content import PLAYERS, Content
from generator.games.barrakesh.moves import DrawGoals, Move
from generator.games.barrakesh.state import LAST_PYRAMID
from generator.playtest.arena import RANDOM, Arena, Played
from generator.playtest.barrakesh import findings
from generator.playtest.barrakesh.planners import STYLES, Planner
from generator.playtest.barrakesh.random_bot import Bot, RandomBot
from generator.playtest.barrakesh.routing import Exits, exits_of
from generator.playtest.barrakesh.view import View

_NAMES = ("Red", "Blue", "Green", "Yellow")
# A planner needs about one turn for each pip.
_TURNS_A_PIP = 8


def seating(content: Content, players: int, _options: Mapping[str, Any], _like: object) -> Exits:
    setup.check_table(content, players)
    return exits_of(content)


def play(content: Content, exits: Exits, styles: Sequence[str], chance: Random) -> Played:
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
    for _ in range(_TURNS_A_PIP * max(30, content.rules.stash_pips) * len(bots)):
        bot, view = seats[state.turn]
        move = bot.move(view)
        if move is None:
            notes = state.goals_on_top(chance)
            kept = tuple(bot.keep(view, notes))
            move = DrawGoals(state.turn, kept, tuple([goal for goal in notes if goal not in kept]))
        moves.append(state.apply(move, chance))
        if state.ending:
            break
    return Played(state, moves, len(moves))


ARENA = Arena(
    tuple(STYLES), PLAYERS, LAST_PYRAMID, seating, play, findings.observe, findings.findings
)
