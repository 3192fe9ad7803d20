"""The entry point, kept small so that Ctrl-C is caught while the rest is being imported."""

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
    # Otherwise pydantic searches every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # This is registered first so that it runs last.
    status: list[int] = []
    atexit.register(_leave, status)
    try:
        from generator import cli
        from generator.cli.libraries import skip_pydantic_plugins

        skip_pydantic_plugins()
    except KeyboardInterrupt:
        print("error: stopped before anything was done [interrupted]", file=sys.stderr)
        sys.exit(130)
    try:
        cli.main()
    except SystemExit as stop:
        status += [stop.code] if isinstance(stop.code, int) else []
        raise


def _leave(status: list[int]) -> None:
    """End the process without freeing its objects one by one, if the command gave a status."""
    if status:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        os._exit(*status)


if __name__ == "__main__":
    main()
