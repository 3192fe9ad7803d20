"""How soon each limit refuses, with the address space capped at a gigabyte."""

from pathlib import Path

from benchmarks.measuring import GEN, heading, measure, row
from tests.support.oversize import CASES

_CAPPED = 'ulimit -v 976562 && exec "$@"'


def run(folder: Path) -> None:
    """Print how long each oversized input takes to be refused."""
    heading("Limit", "Input", "Refused in")
    for name, (make, limit) in CASES.items():
        (own := folder / name).mkdir()
        row(limit, name, measure(("sh", "-c", _CAPPED, "sh", GEN, *make(own)), own, status=1))
