"""Goal slips with their backs as PDF, beside a bare reportlab script."""

import sys
from pathlib import Path

import fontpkg_spectral
import pypdfium2

from benchmarks.inputs import region_with_goals, save_pack, with_goals
from benchmarks.measuring import GEN, Command, heading, row, side_by_side

COUNTS = (18, 1000)
PEERS = Path(__file__).with_name("peers")
_ROUNDS = 41


def ours(pack: Path) -> Command:
    """Return the command that prints a pack's slips."""
    options = ("--paper", "letter", "--duplex", "long", "--format", "pdf", "--out")
    return GEN, "goals", pack, *options, our_pdf(pack).parent


def our_pdf(pack: Path) -> Path:
    """Return where that command writes. Each pack needs a folder of its own."""
    return pack.with_name(f"{pack.name}-printed") / "goals.pdf"


def check_pages(count: int, *files: Path) -> None:
    """Check for ten slips a sheet, on both sides, without which the comparison means nothing."""
    for file in files:
        assert len(pypdfium2.PdfDocument(file.read_bytes())) == 2 * -(-count // 10), file


def run(folder: Path) -> None:
    """Print our time beside the bare script's."""
    heading("Slips", "`gen goals`", "Bare reportlab", "Ratio of times")
    packs = {f"{count:,}": with_goals(count) for count in COUNTS}
    packs["18, of a region"] = region_with_goals(18)
    for number, (name, content) in enumerate(packs.items()):
        pack, count = save_pack(content, folder / f"slips-{number}"), len(content["goals"])
        fonts = fontpkg_spectral.ROOT / "files"
        peer = sys.executable, PEERS / "reportlab_slips.py", pack.with_suffix(".json"), fonts
        own, bare = side_by_side([ours(pack), peer], folder, _ROUNDS)
        check_pages(count, our_pdf(pack), folder / "reportlab.pdf")
        row(name, own, bare, f"{own.seconds / bare.seconds:.1f}")
