"""Playing many games, on as many cores as there are. Each game depends on its seed alone."""

import gc
import math
import multiprocessing
import os
import signal
import sys
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import Protocol

from generator.engine.options import bad_option
from generator.playtest.tally import Tally, forget_later_stalls
from generator.source.problems import NOWHERE, InputError

_LEAST_BATCH, _MOST_BATCH, _GAMES_PER_WORKER = 6, 60, 20
_WAITING_PER_JOB = 4
# Windows refuses a larger pool.
_MOST_WORKERS = 61

Progress = Callable[[int], None]
"""Told how many more games are done."""


class Games(Protocol):
    """A trial, or a pair of them."""

    def tally(self, numbers: range) -> Tally:
        """Play the games of these numbers, and count them."""


class Runner:
    """Plays trials: in a pool of `jobs` processes or, with no pool, in this one."""

    def __init__(self, pool: Executor | None, jobs: int, progress: Progress | None) -> None:
        self._pool, self._jobs, self._progress = pool, jobs, progress

    def run(self, trial: Games, games: int, played: int = 0) -> Tally:
        """Play and tally games, but for the first so many that are already `played`."""
        return self._total(self._tallies(trial.tally, self._batches(played, games)))

    def start(self, trial: Games, games: int, played: int = 0) -> Callable[[], Tally]:
        """Set the workers on a short run, behind any other. The function waits for its tally."""
        if self._pool is None:
            return partial(self.run, trial, games, played)
        size = max(_LEAST_BATCH, math.ceil((games - played) / (2 * self._jobs)))
        batches = (range(first, min(games, first + size)) for first in range(played, games, size))
        futures = [self._pool.submit(trial.tally, batch) for batch in batches]
        return lambda: self._total(future.result() for future in futures)

    def _total(self, tallies: Iterable[Tally]) -> Tally:
        total: Tally = Counter()
        for tally in tallies:
            total.update(tally)
            forget_later_stalls(total)
            if self._progress:
                self._progress(tally["games",])
        return total

    def _batches(self, start: int, stop: int) -> Iterator[range]:
        """Cut games into batches that shrink towards the end, so that workers finish together."""
        while start < stop:
            size = max(_LEAST_BATCH, min(_MOST_BATCH, (stop - start) * 2 // (3 * self._jobs)))
            yield range(start, min(stop, start := start + size))

    def _tallies(self, play: Callable[[range], Tally], batches: Iterable[range]) -> Iterator[Tally]:
        """Play batches, with only a few waiting at a time, so that memory stays level."""
        if self._pool is None:
            yield from map(play, batches)
            return
        waiting: deque[Future[Tally]] = deque()
        for batch in batches:
            waiting.append(self._pool.submit(play, batch))
            if len(waiting) > _WAITING_PER_JOB * self._jobs:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)


@contextmanager
def running(jobs: int, progress: Progress | None = None) -> Iterator[Runner]:
    """Start so many worker processes, and stop them afterwards. One job needs none.

    Raises InputError if a worker dies.
    """
    if jobs == 1:
        yield Runner(None, 1, progress)
        return
    watched, stop = multiprocessing.Pipe(duplex=False)
    with (
        watched,
        stop,
        ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(watched,)) as pool,
    ):
        try:
            # Forked now, the workers have no copy of whatever the caller goes on to load.
            pool.submit(int).result()
            yield Runner(pool, jobs, progress)
        except BaseException as error:
            # The pool would otherwise wait for the games that are under way.
            stop.send(None)
            if sys.version_info < (3, 11, 5):
                # There the pool would wait for ever to send games that no worker is left to read.
                pool._call_queue._reader.close()  # type: ignore[attr-defined]
            if isinstance(error, BrokenExecutor):
                message = (
                    "a worker process died, perhaps for want of memory, so the playtest has stopped"
                )
                raise InputError(
                    NOWHERE.error("playtest.worker", message, advice="try again with --jobs 1")
                ) from None
            raise


def _start_worker(stop: Connection) -> None:
    """Leave Ctrl-C to the parent, and end as soon as it says so or is gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What is loaded by now stays for good, so the collector need not search it again and again.
    gc.freeze()
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        wait([stop, parent.sentinel])
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def worker_count(jobs: int | None, games: int) -> int:
    """Choose how many processes to use: as asked or one a core, but none without work."""
    if games < 1 or (jobs is not None and jobs < 1):
        raise bad_option("games", "games and jobs are counted from 1")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(jobs or cores or 1, games // _GAMES_PER_WORKER, _MOST_WORKERS))
