"""Playing many games, on as many cores as there are. Each game depends on its seed alone."""

import signal
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from multiprocessing import Pool
from random import Random
from typing import Any

from generator.playtest.arena import TURN_CAP, WHOLE, Arena, Played, Tally

_BATCH = 20

Progress = Callable[[int], None]
"""Told how many more games are done."""


@dataclass(frozen=True)
class Trial:
    arena: Arena
    content: Any
    players: int
    seating: Any
    bots: tuple[str, ...]
    seed: int | str

    def lineup(self, number: int) -> list[str]:
        """The bots move round by a seat each game, and every other lap they sit in reverse."""
        laps, shift = divmod(number, len(self.bots))
        bots = self.bots[::-1] if laps % 2 else self.bots
        return [bots[(shift + seat) % len(bots)] for seat in range(self.players)]

    def play(self, number: int) -> Played:
        chance = Random(f"{self.seed}/{number}")
        return self.arena.play(self.content, self.seating, self.lineup(number), chance)


def _play_batch(trial: Trial, numbers: range) -> Tally:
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
        shares = [WHOLE // scores.count(best) * (score == best) for score in scores]
        tally["finished",] += 1
        tally["rounds", -(-played.turns // trial.players)] += 1
        tally["margin", best - second] += 1
        for seat, (style, share) in enumerate(zip(trial.lineup(number), shares, strict=True)):
            tally["seat", seat] += share
            tally["sat", style] += 1
            tally["won", style] += share
            tally["scored", style] += scores[seat]
        trial.arena.observe(played, results, shares, tally)
    return tally


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


class Runner:
    def __init__(
        self, spread: Callable[..., Iterator[Tally]], jobs: int, progress: Progress | None
    ) -> None:
        self._spread, self._jobs, self._progress = spread, jobs, progress

    def run(self, trial: Trial, games: int) -> Tally:
        """Batches go out a few at a time, so that memory does not grow with `games`."""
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
    if jobs == 1:
        yield Runner(map, 1, progress)
        return
    with Pool(jobs, _leave_interrupts_to_the_parent) as pool:
        yield Runner(pool.imap_unordered, jobs, progress)
