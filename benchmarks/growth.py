"""Each command at the usual size and at ten times it."""

from pathlib import Path

from benchmarks.inputs import lattice, save_game, save_pack
from benchmarks.measuring import GEN, Command, heading, row, side_by_side

_ROUNDS = 5


def _commands(folder: Path, scale: int, columns: int, rows: int) -> dict[str, Command]:
    pack = lattice(columns, rows, goals=18 * scale)
    # Larger stashes make for longer games and fuller positions.
    pack["rules"]["trios"] *= scale
    path = save_pack(pack, folder / f"map-{scale}")
    position, record = save_game(path, moves=120 * scale)
    return {
        "validate": (GEN, "validate", path),
        "score": (GEN, "score", position, "--content", path),
        "check": (GEN, "check", record, "--content", path),
        "board": (GEN, "board", path),
    }


def run(folder: Path) -> None:
    """Print each command's cost at both sizes, and that of starting up."""
    usual, tenfold = _commands(folder, 1, 6, 4), _commands(folder, 10, 20, 12)
    heading("Command", "Usual size", "Ten times", "Growth in time", "Growth in memory")
    for name in usual:
        small, large = side_by_side([usual[name], tenfold[name]], folder, _ROUNDS)
        growth = (f"{big / little:.1f}" for big, little in zip(large, small, strict=True))
        row(f"`gen {name}`", small, large, *growth)
    print(f"\n`gen --help`: {side_by_side([(GEN, '--help')], folder, _ROUNDS)[0]}")
