"""A deck from a spreadsheet with its backs as PDF, beside a bare reportlab script."""

import csv
import shutil
import sys
from pathlib import Path
from random import Random

import fontpkg_spectral
import pypdfium2

from benchmarks.measuring import GEN, heading, row, side_by_side
from generator.source.bundled import CONTENT

COUNTS = (20, 1000)
_PEER = Path(__file__).with_name("peers") / "reportlab_cards.py"
_ROUNDS = 7


def save_deck(count: int, pack: Path) -> Path:
    """Save the Mars pack with so many different cards, and give the path of their table."""
    chance = Random(0)
    words = [
        "".join(chance.choice("bdklmnrstv") + chance.choice("aeiou") for _ in range(1 + n % 4))
        for n in range(2000)
    ]
    shutil.copytree(CONTENT / "barrakesh", pack)
    (pack / "decks.yaml").write_text("decks: [{name: Storms, cards: storms.csv}]\n")
    with (pack / "storms.csv").open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["title", "text"])
        for _ in range(count):
            text = chance.sample(words, chance.randint(4, 24))
            text[1], text[-2] = f"**{text[1]}**", ":hearts:"
            table.writerow([" ".join(chance.sample(words, 2)).title(), " ".join(text) + "."])
    return pack / "storms.csv"


def run(folder: Path) -> None:
    """Print our time beside the bare script's."""
    heading("Cards", "`gen decks`", "Bare reportlab", "Ratio of times")
    for count in COUNTS:
        pack, out = folder / f"deck-{count}", folder / f"printed-{count}"
        peer = sys.executable, _PEER, save_deck(count, pack), fontpkg_spectral.ROOT / "files"
        options = ("--paper", "letter", "--duplex", "long", "--format", "pdf", "--out", out)
        own, bare = side_by_side([(GEN, "decks", pack, *options), peer], folder, _ROUNDS)
        for file in (out / "decks.pdf", folder / "reportlab.pdf"):
            assert len(pypdfium2.PdfDocument(file.read_bytes())) == 2 * -(-count // 8), file
        row(f"{count:,}", own, bare, f"{own.seconds / bare.seconds:.1f}")
