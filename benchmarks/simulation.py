"""Moves a second with four random bots on one core, beside Catanatron in the same run."""

import statistics
import time
from pathlib import Path

from catanatron import Color, Game, RandomPlayer

import generator
from benchmarks.measuring import heading, row

ROUNDS = 15


def catanatron() -> float:
    """Measure Catanatron's moves a second."""
    start, moves = time.perf_counter(), 0
    for seed in range(1, 26):
        game = Game([RandomPlayer(colour) for colour in Color], seed=seed)
        game.play()
        moves += len(game.state.actions)
    return moves / (time.perf_counter() - start)


def ours(pack: str, games: int) -> float:
    """Measure one of our games' moves a second."""
    report = generator.simulate(pack, players=4, games=games, bots="random", jobs=1).to_json()
    return report["moves"] / report["seconds"]


def run(_folder: Path) -> None:
    """Print both games' speeds beside Catanatron's."""
    # Taking turns spreads any change in the machine's speed over all three.
    runs = [(catanatron(), ours("barrakesh", 600), ours("colonists", 200)) for _ in range(ROUNDS)]
    peer, *speeds = (statistics.median(column) for column in zip(*runs, strict=True))
    ratios = (statistics.median(run[game] / run[0] for run in runs) for game in (1, 2))
    heading("", "Moves a second", "Times Catanatron", "1,000 games of four planners, on two cores")
    row("Catanatron", f"{round(peer, -2):,.0f}", 1, "")
    for pack, speed, ratio in zip(("barrakesh", "colonists"), speeds, ratios, strict=True):
        seconds = generator.simulate(pack, players=4, games=1000, jobs=2).to_json()["seconds"]
        row(pack.title(), f"{round(speed, -2):,.0f}", f"{ratio:.1f}", f"{seconds:.1f} s")
