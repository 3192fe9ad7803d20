"""A bot that counts, and one that does not."""

from collections.abc import Sequence
from functools import partial
from random import Random

from generator.engine.match_spec import RANDOM, RANDOM_STYLE, MatchSpec, Told
from generator.engine.options import Options
from generator.engine.verdicts import PlayerScore
from generator.playtest.findings import Findings
from generator.playtest.spec import PlayedGame, PlayGame, PlaytestSpec
from generator.playtest.tally import Tally
from tests.games.heap import rules
from tests.games.heap.files import REFEREE
from tests.games.heap.options import EXTRA
from tests.games.heap.rules import Content, Live, State, Take, View

_NAMES = ("Ann", "Bo", "Cy", "Di")


class _Bot:
    def __init__(self, style: str, _content: Content, _seat: int, chance: Random) -> None:
        self._counts, self._chance = style != RANDOM, chance

    def choose(self, view: View) -> Take:
        moves = view.choices()
        # Against one rival, leaving a multiple of four wins.
        winning = [m for m in moves if (view.left - m.pyramids) % (rules.MOST_TAKEN + 1) == 0]
        return self._chance.choice(winning if winning and self._counts else moves)


def _prepare(
    content: Content, players: int, options: Options, _other: Content | None
) -> PlayGame[State, Take]:
    rules.start(content, _NAMES[:players])
    return partial(_play, content, options[EXTRA])


def _play(
    content: Content, extra: int, bots: Sequence[str], chance: Random
) -> PlayedGame[State, Take]:
    live = Live(rules.start(content, _NAMES[: len(bots)], extra), [], chance)
    live.play_out([_Bot(style, content, seat, chance) for seat, style in enumerate(bots)])
    return PlayedGame(live.state, live.moves, live.turns)


def _observe(
    played: PlayedGame[State, Take],
    _scores: Sequence[PlayerScore],
    _shares: Sequence[int],
    tally: Tally,
) -> None:
    tally["taken",] += sum(move.pyramids for move in played.moves)


def _findings(_content: Content, _players: int, tally: Tally) -> Findings:
    return Findings({"taken": tally["taken",]})


MATCH_SPEC = MatchSpec(
    begin=lambda state, chance: Live(state, [], chance),
    resume=Live,
    styles={"counter": "Leaves a multiple of four.", **RANDOM_STYLE},
    bot=_Bot,
    read_choice=lambda written, state: REFEREE.read_move(written, state, None),
    write_choice=REFEREE.write_move,
    view_json=lambda view: {"left": view.left},
    tell=lambda event, _state, _viewer: Told(event.choice.player, "Some are taken.", event.move),
)
PLAYTEST_SPEC = PlaytestSpec(
    ("counter",), rules.PLAYERS, rules.LAST_TAKEN, _prepare, _observe, _findings
)
