"""Playing many games, on as many cores as there are. Each game depends on its seed alone."""

import math
import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from multiprocessing import Pool

from generator.engine.content import ContentT
from generator.engine.options import bad_option
from generator.engine.referee import MoveT, StateT
from generator.playtest.spec import TURN_CAP
from generator.playtest.tally import WHOLE_WIN, Tally
from generator.playtest.trials import Trial

_BATCH = 20

Progress = Callable[[int], None]
"""Told how many more games are done."""


def _play_batch(trial: Trial[ContentT, StateT, MoveT], numbers: range) -> Tally:
    tally: Tally = Counter()
    for number in numbers:
        played = trial.play(number)
        tally["games",] += 1
        tally["moves",] += len(played.moves)
        tally["ending", played.state.ending or TURN_CAP] += 1
        if played.state.ending is None:
            continue
        results = played.state.scores()
        scores = [player.score for player in results]
        *_, second, best = sorted(scores)
        shares = [WHOLE_WIN // scores.count(best) if score == best else 0 for score in scores]
        tally["finished",] += 1
        tally["rounds", math.ceil(played.turns / trial.players)] += 1
        tally["margin", best - second] += 1
        for seat, (style, share) in enumerate(zip(trial.lineup(number), shares, strict=True)):
            tally["seat", seat] += share
            tally["sat", style] += 1
            tally["won", style] += share
            tally["scored", style] += scores[seat]
        trial.spec.observe(played, results, shares, tally)
    return tally


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


class Runner:
    """Plays trials, through `map` or a pool's."""

    def __init__(
        self, spread: Callable[..., Iterator[Tally]], jobs: int, progress: Progress | None
    ) -> None:
        self._spread, self._jobs, self._progress = spread, jobs, progress

    def run(self, trial: Trial[ContentT, StateT, MoveT], games: int) -> Tally:
        """Play and tally games. Batches go out a few at a time, so memory stays level."""
        total: Tally = Counter()
        wave = _BATCH * 64 * self._jobs
        for start in range(0, games, wave):
            stop = min(games, start + wave)
            batches: Sequence[range] = [
                range(n, min(stop, n + _BATCH)) for n in range(start, stop, _BATCH)
            ]
            for tally in self._spread(partial(_play_batch, trial), batches):
                total.update(tally)
                if self._progress:
                    self._progress(tally["games",])
        return total


@contextmanager
def running(jobs: int, progress: Progress | None = None) -> Iterator[Runner]:
    """Start so many worker processes, and stop them afterwards. One job needs none."""
    if jobs == 1:
        yield Runner(map, 1, progress)
        return
    with Pool(jobs, _leave_interrupts_to_the_parent) as pool:
        yield Runner(pool.imap_unordered, jobs, progress)


def worker_count(jobs: int | None, games: int) -> int:
    """Choose how many processes to use: as asked or one a core, but none without work."""
    if games < 1 or (jobs is not None and jobs < 1):
        raise bad_option("games", "games and jobs are counted from 1")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(jobs or cores or 1, games // 20, 64))
