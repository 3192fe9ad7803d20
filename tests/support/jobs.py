"""Work for the studio's jobs to do, and a look at the processes that do it."""

import os
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from generator.api.playtesting import simulate
from generator.source.problems import NOWHERE, InputError


def greet(name, tell):
    """Print, as a library might, and give a result."""
    print("noise")
    tell("Half way", 0.5)
    return f"Hello, {name}"


def refuse(folder, tell):
    """Raise an error that names a file of the job's."""
    raise InputError(NOWHERE.error("test.refused", f"look in {folder / 'towns.csv'}"))


def fail(tell):
    """Have a fault."""
    raise KeyError("a fault of ours")


def play_for_ever(tell):
    """Leave a temporary file about, and keep two workers busy."""
    with tempfile.NamedTemporaryFile() as litter:
        simulate(games=10**7, jobs=2, progress=lambda _: tell(litter.name, None))


def _living():
    """Give the parent of each process that has not ended."""
    for file in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, parent = file.read_text().rpartition(")")[2].split()[:2]
            if state != "Z":
                yield int(file.parent.name), int(parent)


def descendants(process=None):
    """List what a process has started, and what those have."""
    children = [each for each, parent in _living() if parent == (process or os.getpid())]
    return {*children, *(each for child in children for each in descendants(child))}


def survivors(processes):
    """Give some processes time to end, and list those that have not."""
    for _ in range(300):
        if not (left := processes & dict(_living()).keys()):
            break
        time.sleep(0.1)
    return left
