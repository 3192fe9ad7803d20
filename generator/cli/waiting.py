"""Showing on a terminal what a command is doing, once it has taken a second."""

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from generator.source.progress import stage

_PATIENCE, _TICK, _WIDTH = 1.0, 0.2, 60


@contextmanager
def waiting(first_stage: str) -> Iterator[None]:
    """Keep one line of standard error up to date, and wipe it afterwards."""
    if not sys.stderr.isatty():
        yield
        return
    start, token = time.monotonic(), stage.set(first_stage)

    def write(line: str) -> None:
        # The stream's own buffer may be in use when a tick comes.
        with suppress(OSError):
            os.write(
                sys.stderr.fileno(), f"\r{line:{_WIDTH}.{_WIDTH}}\r".encode("ascii", "replace")
            )

    def tick(*_: object) -> None:
        write(f"{time.monotonic() - start:3.0f} s  {stage.get()}")

    # A thread would keep a job from forking. Windows has no timer, and gets only the first stage.
    if sys.platform == "win32":
        write(f"{first_stage}...")
    else:
        usual = signal.signal(signal.SIGALRM, tick)
        signal.setitimer(signal.ITIMER_REAL, _PATIENCE, _TICK)
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, usual)
        write("")
        stage.reset(token)
