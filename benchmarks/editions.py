"""How little of an edition's board an edit moves, and how much time the kept layout saves."""

import statistics
import timeit
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

import generator
from benchmarks.inputs import own_packs, save_pack
from benchmarks.measuring import GEN, heading, row, side_by_side
from generator.games.barrakesh.print.board_layout import lay_out_board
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
    heading("Map", "Layout, as a ratio", "`gen board --afresh`", "`gen board`", "Ratio")
    for number, (name, pack) in enumerate(packs.items()):
        generator.new_pack(copy := folder / f"kept-{number}", pack)
        generator.keep_edition(copy, "1")
        board = GEN, "board", "--content", copy, "--out", f"printed-{number}"
        fresh, kept_cost = side_by_side([(*board, "--afresh"), board], folder, _ROUNDS)
        ratios = _layout_ratio(maps[name]), kept_cost.seconds / fresh.seconds
        row(name, f"{ratios[0]:.2f}", fresh, kept_cost, f"{ratios[1]:.2f}")


def _layout_ratio(kept: KeptMap) -> float:
    """Time the layout from an edition against a fresh one, without starting up or drawing."""
    jobs = kept.job, replace(kept.job, kept_layout=None)
    calls = (partial(lay_out_board, kept.content, job) for job in jobs)
    with_edition, without = (min(timeit.repeat(call, repeat=_ROUNDS, number=1)) for call in calls)
    return with_edition / without


def _summary(outcomes: list[Outcome]) -> list[object]:
    moved = [each.moved for each in outcomes]
    counts = Counter(min(each, _MANY) for each in moved)
    spread = (counts[count] for count in range(_MANY + 1))
    faults = sum(each.gains_fault for each in outcomes)
    return [f"{statistics.median(moved):g}", *spread, max(moved), faults]
