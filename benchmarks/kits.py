"""Whole kits, in English and in German."""

from pathlib import Path

from benchmarks.measuring import GEN, heading, memory_together, row, side_by_side

_ROUNDS = 7


def run(folder: Path) -> None:
    """Print the cost of each bundled kit as PDF and SVG."""
    heading("Kit", "`gen kit`", "In German", "All processes together")
    for game in ("barrakesh", "colonists"):
        kit = GEN, "kit", "--content", game, "--out"
        commands = (*kit, f"en-{game}"), (*kit, f"de-{game}", "--language=de")
        together = max(memory_together(commands[0], folder) for _ in range(3))
        costs = side_by_side(commands, folder, _ROUNDS)
        row(game, *costs, f"{together:.0f} MB" if together else "")
