"""A bot that counts, and one that does not."""

from collections.abc import Sequence
from functools import partial
from random import Random

from generator.engine.options import Options
from generator.engine.verdicts import PlayerScore
from generator.playtest.findings import Findings
from generator.playtest.spec import RANDOM, PlayedGame, PlayGame, PlaytestSpec
from generator.playtest.tally import Tally
from tests.games.heap import rules
from tests.games.heap.options import EXTRA
from tests.games.heap.rules import Content, State, Take

_NAMES = ("Ann", "Bo", "Cy", "Di")


def _prepare(
    content: Content, players: int, options: Options, _other: Content | None
) -> PlayGame[State, Take]:
    rules.start(content, _NAMES[:players])
    return partial(_play, content, options[EXTRA])


def _play(
    content: Content, extra: int, bots: Sequence[str], chance: Random
) -> PlayedGame[State, Take]:
    state, made = rules.start(content, _NAMES[: len(bots)], extra), []
    while moves := rules.legal_moves(state):
        # Against one rival, leaving a multiple of four wins.
        winning = [
            move for move in moves if (state.left - move.pyramids) % (rules.MOST_TAKEN + 1) == 0
        ]
        choices = moves if bots[state.turn] == RANDOM else winning or moves
        made.append(rules.apply_move(state, chance.choice(choices)))
    return PlayedGame(state, made, turns=len(made))


def _observe(
    played: PlayedGame[State, Take],
    _scores: Sequence[PlayerScore],
    _shares: Sequence[int],
    tally: Tally,
) -> None:
    tally["taken",] += sum(move.pyramids for move in played.moves)


def _findings(_content: Content, _players: int, tally: Tally) -> Findings:
    return Findings({"taken": tally["taken",]})


PLAYTEST_SPEC = PlaytestSpec(
    ("counter",), rules.PLAYERS, rules.LAST_TAKEN, _prepare, _observe, _findings
)
