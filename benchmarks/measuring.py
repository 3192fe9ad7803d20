"""The time and memory of whole processes."""

import re
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

Command = Sequence[str | Path]

GEN = Path(sys.executable).with_name("gen")
_PATIENCE = 300
# A child's peak memory starts at its parent's, so a tiny process does the starting.
_LAUNCHER = f"""
import os, signal, sys, time
start = time.perf_counter()
child = os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ)
signal.signal(signal.SIGALRM, lambda *_: os.kill(child, signal.SIGKILL))
signal.alarm({_PATIENCE})
_, status, usage = os.wait4(child, 0)
seconds, unit = time.perf_counter() - start, 1 if sys.platform == "darwin" else 1024
if sys.argv[1] == "cpu":
    seconds = usage.ru_utime + usage.ru_stime
print("\\n", seconds, usage.ru_maxrss * unit / 1e6, os.waitstatus_to_exitcode(status))
"""


class Cost(NamedTuple):
    """A process's time, by the clock or on the CPU, and its peak memory."""

    seconds: float
    megabytes: float

    @property
    def stopped(self) -> bool:
        return self.seconds >= _PATIENCE

    def __str__(self) -> str:
        if self.stopped:
            return f"stopped at {_PATIENCE} s"
        return f"{self.seconds:.{2 if self.seconds < 10 else 0}f} s, {self.megabytes:.0f} MB"


def measure(command: Command, folder: Path, status: int = 0, cpu: bool = False) -> Cost:
    """Run a command once, and stop the benchmark unless it ends with this `status`."""
    launch = [sys.executable, "-S", "-c", _LAUNCHER, "cpu" if cpu else "wall", *command]
    done = subprocess.run(launch, cwd=folder, capture_output=True, text=True, check=True)
    seconds, megabytes, ended = done.stdout.split()[-3:]
    cost = Cost(float(seconds), float(megabytes))
    if int(ended) != status and not cost.stopped:
        sys.exit(f"{command} ended with {ended}:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return cost


def memory_together(command: Command, folder: Path) -> float:
    """Sample the megabytes of a command and its children on Linux, counting shared pages once."""
    most = 0
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            children = _said_of(process.pid, f"task/{process.pid}/children").split()
            usages = [_kilobytes_of(each) for each in (process.pid, *children)]
            # Libraries count in full, or it would matter what else on the machine has them open.
            libraries = max(usage["Rss"] - usage["Anonymous"] for usage in usages)
            most = max(most, libraries + sum(usage["Pss_Anon"] for usage in usages))
            time.sleep(0.01)
    return most * 1024 / 1e6


def _kilobytes_of(process: int | str) -> Counter[str]:
    sizes = re.findall(r"(\w+): +(\d+) kB", _said_of(process, "smaps_rollup"))
    return Counter({kind: int(size) for kind, size in sizes})


def _said_of(process: int | str, file: str) -> str:
    """Read one of a process's files in /proc, or nothing once it has ended."""
    try:
        return Path(f"/proc/{process}/{file}").read_text("ascii")
    except OSError:
        return ""


def side_by_side(commands: Sequence[Command], folder: Path, rounds: int) -> list[Cost]:
    """Return medians. Taking turns spreads any change in the machine's speed over all commands."""
    runs = [[measure(command, folder) for command in commands] for _ in range(rounds)]
    return [
        Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in zip(*runs, strict=True)
    ]


def heading(*cells: object) -> None:
    """Print the head of a Markdown table."""
    row(*cells)
    row(*["---"] * len(cells))


def row(*cells: object) -> None:
    """Print a row of a Markdown table."""
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
