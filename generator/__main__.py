"""The way in, kept bare so that Ctrl-C is caught while the rest is still being imported."""

import atexit
import gc
import os
import sys


def main() -> None:
    """Run `gen` as a process of its own."""
    # A run builds a great many small objects and few cycles, so collecting often only costs time.
    gc.set_threshold(500_000)
    # The layout's matrices are small, so numpy's threads would cost more to start than they save.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    statuses: list[int] = []
    # Registered first, so that it runs after every library's own cleaning up.
    atexit.register(_leave_at_once, statuses)
    try:
        from generator import cli
    except KeyboardInterrupt:
        print("error: stopped before anything was done [interrupted]", file=sys.stderr)
        sys.exit(130)
    try:
        cli.main()
    except SystemExit as stop:
        if isinstance(stop.code, int):
            statuses.append(stop.code)
        raise


def _leave_at_once(statuses: list[int]) -> None:
    """Skip the freeing of every module and object, which is a tenth of a short run."""
    for status in statuses:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        os._exit(status)


if __name__ == "__main__":
    main()
