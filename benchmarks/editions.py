"""How little of an edition's board an edit moves, and how much time the kept layout saves."""

import statistics
from collections import Counter
from pathlib import Path

import generator
from benchmarks.inputs import own_packs, save_pack
from benchmarks.measuring import GEN, heading, row, side_by_side
from tests.support.kept_boards import KeptMap, Outcome
from tests.support.maps import generated_map

_EDITS, _ROUNDS = 100, 3
_MANY = 4


def run(folder: Path) -> None:
    """Print what single edits of costs move, and a board's time with an edition and without."""
    packs: dict[str, Path | str] = {
        "Mars": "barrakesh",
        "Generated region": save_pack(generated_map(3, 24, wraps=False), folder / "region"),
        "Generated planet": save_pack(generated_map(4, 30, wraps=True), folder / "planet"),
        **own_packs(),
    }
    maps = {name: KeptMap(pack) for name, pack in packs.items()}
    for title, resizing in (("Any edit of a cost", False), ("Edits that resize a square", True)):
        heading(title, "Median", *range(_MANY), f"{_MANY} or more", "Worst", "Gain a fault")
        every: list[Outcome] = []
        for name, kept in maps.items():
            every += (outcomes := list(kept.cost_edits(_EDITS, resizing)))
            row(name, *_summary(outcomes))
        row("All", *_summary(every))
        print()
    heading("Map", "`gen board --afresh`", "`gen board`", "Ratio")
    for number, (name, pack) in enumerate(packs.items()):
        generator.new_pack(copy := folder / f"kept-{number}", pack)
        generator.keep_edition(copy, "1")
        board = GEN, "board", "--content", copy, "--out", f"printed-{number}"
        fresh, kept_cost = side_by_side([(*board, "--afresh"), board], folder, _ROUNDS)
        row(name, fresh, kept_cost, f"{kept_cost.seconds / fresh.seconds:.2f}")


def _summary(outcomes: list[Outcome]) -> list[object]:
    moved = [each.moved for each in outcomes]
    counts = Counter(min(each, _MANY) for each in moved)
    spread = (counts[count] for count in range(_MANY + 1))
    faults = sum(each.gains_fault for each in outcomes)
    return [f"{statistics.median(moved):g}", *spread, max(moved), faults]
