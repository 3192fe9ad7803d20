"""Doing the slow steps of some work early, on a second core. The results are the same without."""

import os
import pickle
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, NoReturn, ParamSpec, Protocol, TypeVar, cast

T = TypeVar("T")
P = ParamSpec("P")


class SlowStep(Protocol):
    """Gives the result of a call, which may be a pickled copy from another core."""

    def __call__(self, step: Callable[P, T], /, *args: P.args, **keys: P.kwargs) -> T: ...


@contextmanager
def head_start(work: Callable[[SlowStep], object]) -> Iterator[SlowStep]:
    """Have a second core do `work` now, if it can, so that doing it here later is quick.

    `work` must have no other effect, and must take the same steps each time. The `SlowStep` that
    is given answers them from the other core's results. If that core failed, it takes them itself,
    so any error is raised here.
    """
    child, is_done = 0, False

    def recalled(step: Callable[P, T], /, *args: P.args, **keys: P.kwargs) -> T:
        nonlocal child, is_done
        if results and child:
            _, status = os.waitpid(child, 0)
            child, is_done = 0, status == 0
            results.seek(0)
        return cast(T, pickle.load(results)) if results and is_done else step(*args, **keys)

    results = None
    try:
        with suppress(OSError):
            if _may_fork():
                results, parent = tempfile.TemporaryFile(), os.getpid()  # noqa: SIM115
                if not (child := os.fork()):
                    _work_and_leave(work, results, parent)
        yield recalled
    finally:
        if child:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
        if results:
            results.close()


def _may_fork() -> bool:
    """Allow it only with a core to spare, and no other thread whose locks would be left held."""
    return (
        sys.platform == "linux"
        and len(os.sched_getaffinity(0)) > 1
        and len([*Path("/proc/self/task").iterdir()]) == 1
        # A program that reaps its own children would leave none to wait for.
        and signal.getsignal(signal.SIGCHLD) == signal.SIG_DFL
    )


def _work_and_leave(
    work: Callable[[SlowStep], object], results: IO[bytes], parent: int
) -> NoReturn:
    def kept(step: Callable[P, T], /, *args: P.args, **keys: P.kwargs) -> T:
        if os.getppid() != parent:
            raise SystemExit
        pickle.dump(result := step(*args, **keys), results)
        return result

    status = 1
    try:
        work(kept)
        results.flush()
        status = 0
    finally:
        # Whatever the parent has yet to clear up or to flush is the parent's.
        os._exit(status)
