"""Playing many games, on as many cores as there are. Each game depends on its seed alone."""

import gc
import math
import multiprocessing
import os
import pickle
import shutil
import signal
import tempfile
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import lru_cache, partial
from multiprocessing.connection import Connection, wait
from pathlib import Path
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


class _Workers:
    """A pool, and the folder through which it is given trials.

    So a worker loads each only once. And the pool's pipe never fills, which before Python 3.11.5
    would leave it waiting for ever once a worker had gone.
    """

    def __init__(self, pool: Executor, folder: str) -> None:
        self._pool, self._folder = pool, folder

    def player_of(self, trial: Games) -> Callable[[range], Future[Tally]]:
        """Return the function that starts a batch of a trial's games."""
        with tempfile.NamedTemporaryFile(dir=self._folder, delete=False) as file:
            pickle.dump(trial, file)
        return lambda numbers: self._pool.submit(_tally, file.name, numbers)


def _tally(file: str, numbers: range) -> Tally:
    return _trial_in(file).tally(numbers)


@lru_cache(maxsize=2)
def _trial_in(file: str) -> Games:
    trial: Games = pickle.loads(Path(file).read_bytes())
    return trial


class Runner:
    """Plays trials: in a pool of `jobs` processes or, with no pool, in this one."""

    def __init__(self, pool: _Workers | None, jobs: int, progress: Progress | None) -> None:
        self._pool, self._jobs, self._progress = pool, jobs, progress

    def run(self, trial: Games, games: int, played: int = 0) -> Tally:
        """Play and tally games, but for the first so many that are already `played`."""
        return self._total(self._tallies(trial, self._batches(played, games)))

    def start(self, trial: Games, games: int, played: int = 0) -> Callable[[], Tally]:
        """Set the workers on a short run, behind any other. The function waits for its tally."""
        if self._pool is None:
            return partial(self.run, trial, games, played)
        size = max(_LEAST_BATCH, math.ceil((games - played) / (2 * self._jobs)))
        batches = (range(first, min(games, first + size)) for first in range(played, games, size))
        futures = [*map(self._pool.player_of(trial), batches)]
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

    def _tallies(self, trial: Games, batches: Iterable[range]) -> Iterator[Tally]:
        """Play batches, with only a few waiting at a time, so that memory stays level."""
        if self._pool is None:
            yield from map(trial.tally, batches)
            return
        waiting: deque[Future[Tally]] = deque()
        for future in map(self._pool.player_of(trial), batches):
            waiting.append(future)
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
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(watched, folder)) as pool,
    ):
        try:
            # Forked now, the workers have no copy of whatever the caller goes on to load.
            pool.submit(int).result()
            yield Runner(_Workers(pool, folder), jobs, progress)
        except BaseException as error:
            # The pool would otherwise wait for the games that are under way.
            stop.send(None)
            if isinstance(error, BrokenExecutor):
                message = (
                    "a worker process died, perhaps for want of memory, so the playtest has stopped"
                )
                raise InputError(
                    NOWHERE.error("playtest.worker", message, advice="try again with --jobs 1")
                ) from None
            raise


def _start_worker(stop: Connection, folder: str) -> None:
    """Leave Ctrl-C to the parent, and end as soon as it says so or is gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What is loaded by now stays for good, so the collector need not search it again and again.
    gc.freeze()
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        if parent.sentinel in wait([stop, parent.sentinel]):
            shutil.rmtree(folder, ignore_errors=True)
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def worker_count(jobs: int | None, games: int) -> int:
    """Choose how many processes to use: as asked or one a core, but none without work."""
    if games < 1 or (jobs is not None and jobs < 1):
        raise bad_option("games", "games and jobs are counted from 1")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(jobs or cores or 1, games // _GAMES_PER_WORKER, _MOST_WORKERS))
