"""Adding one game to a tally, whoever played it."""

import math
from collections.abc import Sequence

from generator.engine.content import ContentT
from generator.engine.referee import MoveT, StateT
from generator.playtest.spec import TURN_CAP, PlayedGame, PlaytestSpec
from generator.playtest.tally import WHOLE_WIN, Tally


def count_game(
    spec: PlaytestSpec[ContentT, StateT, MoveT],
    played: PlayedGame[StateT, MoveT],
    tally: Tally,
    styles: Sequence[str] = (),
) -> None:
    """Add a game to `tally`. If bots played it, `styles` names the one in each seat."""
    tally["games",] += 1
    tally["moves",] += len(played.moves)
    tally["ending", played.state.ending or TURN_CAP] += 1
    if played.state.ending is None:
        return
    results = played.state.scores()
    scores = [player.score for player in results]
    *_, second, best = sorted(scores)
    shares = [WHOLE_WIN // scores.count(best) if score == best else 0 for score in scores]
    tally["finished",] += 1
    tally["rounds", math.ceil(played.turns / len(scores))] += 1
    tally["margin", best - second] += 1
    for seat, share in enumerate(shares):
        tally["seat", seat] += share
    for seat, style in enumerate(styles):
        tally["sat", style] += 1
        tally["won", style] += shares[seat]
        tally["scored", style] += scores[seat]
    spec.observe(played, results, shares, tally)
