"""Starting work in a second process, where that is safe. The results are the same either way."""

import os
import pickle
import signal
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, NoReturn, TypeVar

T = TypeVar("T")


@contextmanager
def head_start(work: Callable[[], Iterable[T]]) -> Iterator[Iterator[T]]:
    """Give the items that `work` makes, which a second core starts on now if it can.

    Otherwise, or if that fails, the work is done here when they are first asked for. So it must
    have no other effect, and any error is raised here.
    """
    child = 0

    def items(results: IO[bytes] | None) -> Iterator[T]:
        nonlocal child
        if results and child:
            _, status = os.waitpid(child, 0)
            child = 0
            if status == 0:
                end = results.seek(0, os.SEEK_END)
                results.seek(0)
                while results.tell() < end:
                    yield pickle.load(results)
                return
        yield from work()

    results = None
    try:
        with suppress(OSError):
            if _may_fork():
                results, parent = tempfile.TemporaryFile(), os.getpid()  # noqa: SIM115
                if not (child := os.fork()):
                    _work_and_leave(work, results, parent)
        yield items(results)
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


def _work_and_leave(work: Callable[[], Iterable[T]], results: IO[bytes], parent: int) -> NoReturn:
    status = 1
    try:
        for item in work():
            if os.getppid() != parent:
                break
            pickle.dump(item, results)
        results.flush()
        status = 0
    finally:
        # Whatever the parent has yet to clear up or to flush is the parent's.
        os._exit(status)
