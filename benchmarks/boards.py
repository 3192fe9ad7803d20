"""Boards, beside the first release's, which did not spread its maps."""

import compileall
import subprocess
import sys
from pathlib import Path

from benchmarks.inputs import own_packs, save_pack
from benchmarks.measuring import GEN, heading, row, side_by_side
from tests.support.maps import AWKWARD_SHAPES, awkward_map

FIRST_RELEASE = "ff298d1"
_ROUNDS = 3


def _first_release(folder: Path) -> Path:
    archive = ["git", "-C", Path(__file__).parent.parent, "archive", FIRST_RELEASE]
    source = subprocess.run(archive, capture_output=True, check=True).stdout
    folder.mkdir()
    subprocess.run(["tar", "-x", "-C", folder], input=source, check=True)
    compileall.compile_dir(folder / "generator", quiet=1)
    return folder


def run(folder: Path) -> None:
    """Print the cost of each board as PDF and SVG, now and then."""
    earlier = "env", f"PYTHONPATH={_first_release(folder / 'first')}", sys.executable
    packs: dict[str, Path | str] = {"Mars": "barrakesh"}
    for seed, shape in enumerate(AWKWARD_SHAPES):
        packs[f"Awkward: {shape}"] = save_pack(awkward_map(seed), folder / shape)
    heading("Map", "`gen board`", FIRST_RELEASE, "Ratio of times")
    for name, pack in (packs | own_packs()).items():
        now = GEN, "board", "--content", pack, "--out", "now"
        then = *earlier, "-m", "generator", "board", "--content", pack, "--out", "then"
        own, first = side_by_side([now, then], folder, _ROUNDS)
        assert 'class="land"' not in (folder / "then" / "board.svg").read_text("utf-8")
        row(name, own, first, f"{own.seconds / first.seconds:.2f}")
