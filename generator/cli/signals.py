"""Being told to stop, by `kill` or by a terminal that closes."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

_STOPPING = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Terminated(BaseException):
    """Unwinds a run as Ctrl-C does, so that it clears up after itself."""

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.status = 128 + number


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    """Raise Terminated at the first such signal, and let the clearing up run through any more."""
    own_process, stopping = os.getpid(), False

    def stop(number: int, _frame: FrameType | None) -> None:
        nonlocal stopping
        if os.getpid() != own_process:  # A forked worker has nothing to clear up.
            os._exit(128 + number)
        if not stopping:
            stopping = True
            raise Terminated(number)

    # One that is ignored, as under nohup, stays so.
    caught = [number for number in _STOPPING if signal.getsignal(number) == signal.SIG_DFL]
    for number in caught:
        signal.signal(number, stop)
    try:
        yield
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)
