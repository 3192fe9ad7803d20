"""How soon each limit refuses, with the address space capped at a gigabyte."""

from pathlib import Path

from benchmarks.measuring import GEN, heading, measure, row
from tests.support.oversize import CASES, FULL_OF_FAULTS

_CAPPED = 'ulimit -v 976562 && exec "$@"'


def run(folder: Path) -> None:
    """Print how long each oversized input takes to be refused."""
    heading("Limit", "Input", "Refused in")
    faulty = {name: (make, "1,000 problems") for name, make in FULL_OF_FAULTS.items()}
    for name, (make, limit) in (CASES | faulty).items():
        (own := folder / name).mkdir()
        row(limit, name, measure(("sh", "-c", _CAPPED, "sh", GEN, *make(own)), own, status=1))
