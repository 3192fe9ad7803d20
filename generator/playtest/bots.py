"""A game's bots as shared code sees them, and what a playtest learns from their games."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic

from generator.engine.content import ContentT, GameContent
from generator.engine.differences import Differences
from generator.engine.live_game import BotStyle, Choice, ChoiceT, GameState, MoveT, StateT, ViewT
from generator.engine.options import Options
from generator.engine.rules import SomeLiveGame, SomeMove, SomeView
from generator.engine.verdicts import PlayerScore
from generator.playtest.findings import Findings
from generator.playtest.measures import Measure, Side
from generator.playtest.tally import WHOLE_WIN, Counts, Tally

RANDOM = "random"
"""The style of bot that every game has."""
RANDOM_DESCRIPTION = "Makes any legal move, with no plan."
TURN_CAP = "turn cap"


class Bots(Generic[ContentT, StateT, MoveT, ViewT, ChoiceT]):
    """A game's styles of bot, and what to count in their games. It holds no state of its own."""

    styles: Mapping[str, BotStyle[ContentT, ViewT, ChoiceT]]
    """By name, with RANDOM among them. The first gives hints."""
    endings: Mapping[str, str]
    """A sentence on each way that a game can end."""
    own_ending: str
    """The one that its designer meant."""
    names: Sequence[str] = ()
    """What to call the players, in the order of their seats."""

    def table(
        self, content: ContentT, players: int, options: Options, /
    ) -> tuple[Sequence[str], Options]:
        """Give the names and the options for every deal of a playtest. Raises InputError."""
        return self.names[:players], options

    def sides(
        self,
        old: ContentT,
        new: ContentT,
        differences: Differences,
        players: int,
        options: Options,
        /,
    ) -> tuple[Side, Side]:
        """Set up two versions to play the same deals. Raises InputError."""
        return Side(options), Side(options)

    def measures(self, content: ContentT, players: int, options: Options, /) -> Iterable[Measure]:
        """List the figures of its own by which two versions are compared."""
        return ()

    def observe(
        self,
        state: StateT,
        moves: Sequence[MoveT],
        scores: Sequence[PlayerScore],
        shares: Sequence[int],
        tally: Counts,
        /,
    ) -> None:
        """Count the game's own things in a finished game. `shares` are each seat's of WHOLE_WIN."""

    def findings(self, content: ContentT, players: int, tally: Tally, /) -> Findings:
        """Draw conclusions from what `observe` counted in games for so many players."""
        return Findings()

    def stuck(self, state: StateT, moves: Sequence[MoveT], /) -> Iterable[str]:
        """Say in a few sentences what held up a game that was cut off at the turn cap."""
        return ()

    @property
    def planners(self) -> tuple[str, ...]:
        """The styles that play to win."""
        return tuple(name for name in self.styles if name != RANDOM)

    @property
    def terms(self) -> dict[str, str]:
        """A sentence on each planner and each ending."""
        return {**{name: self.styles[name].description for name in self.planners}, **self.endings}


SomeBots = Bots[GameContent, GameState, SomeMove, SomeView, Choice]


def count_game(
    bots: SomeBots, game: SomeLiveGame, tally: Counts, styles: Sequence[str] = ()
) -> None:
    """Add a game to `tally`. If bots played it, `styles` names the one in each seat."""
    tally["games",] += 1
    tally["moves",] += len(game.moves)
    tally["ending", game.state.ending or TURN_CAP] += 1
    if game.state.ending is None:
        return
    results = game.state.scores()
    scores = [player.score for player in results]
    *_, second, best = sorted(scores)
    shares = [WHOLE_WIN // scores.count(best) if score == best else 0 for score in scores]
    tally["finished",] += 1
    tally["rounds", math.ceil(game.turns_begun / len(scores))] += 1
    tally["margin", best - second] += 1
    for seat, share in enumerate(shares):
        tally["seat", seat] += share
    for seat, style in enumerate(styles):
        tally["sat", style] += 1
        tally["won", style] += shares[seat]
        tally["scored", style] += scores[seat]
    bots.observe(game.state, game.moves, results, shares, tally)
