"""Seeded edits of costs, and what each does to a board that an edition has kept."""

import json
from dataclasses import replace
from random import Random
from typing import NamedTuple

from generator.api.print_jobs import make_print_job
from generator.games.barrakesh.print.board_layout import lay_out_board
from generator.games.barrakesh.print.board_report import board_facts
from generator.games.barrakesh.print.layout_keeping import layout_to_keep
from generator.games.barrakesh.print.squares import square_side
from generator.packs.loading import open_pack


class Outcome(NamedTuple):
    """What one edit did."""

    edit: str
    moved: int
    """The squares, cities and names that moved by over 1 mm."""
    gains_fault: bool


class KeptMap:
    """A pack's map, with the job that an edition of it would give."""

    def __init__(self, pack):
        loaded = open_pack(pack)
        self.content, job = loaded.content, make_print_job(loaded)
        kept = json.loads(json.dumps(layout_to_keep(self.content, job)))
        self.job = replace(job, kept_layout=kept)

    def cost_edits(self, count, resizing=False):
        """Change one cost by up to four, so many times. `resizing` keeps those that resize."""
        chance, rules = Random(count), self.content.rules
        while count:
            route = chance.choice(self.content.routes)
            cost = route.cost + chance.choice((-4, -3, -2, -1, 1, 2, 3, 4))
            if cost < 1:
                continue
            edited = replace(route, cost=cost, pips=rules.pips(cost))
            if not resizing or square_side(edited, rules) != square_side(route, rules):
                count -= 1
                yield self._outcome(route, edited)

    def _outcome(self, route, edited):
        routes = tuple(edited if each is route else each for each in self.content.routes)
        content = replace(self.content, routes=routes)
        layout = lay_out_board(content, self.job)
        moved = board_facts(content, layout)["since_edition"]["moved"]
        far = sum(each["mm"] > 1 for each in moved)
        return Outcome(f"{route.name} to {edited.cost}", far, layout.is_cramped)


def places_on(board):
    """Give the middle of everything on a printed board, and the bounds of its land."""
    kinds = {
        "city": board.cities,
        "name": board.names,
        "square": {name: shape for (name, _), shape in board.squares.items()},
        "line": {name: shape for (name, _), shape in board.lines.items()},
        "label": board.terrain_names(),
    }
    found = {
        f"{kind} {name}": shape.centroid.coords[0]
        for kind, shapes in kinds.items()
        for name, shape in shapes.items()
    }
    found |= {"land": board.land().bounds, "board": (board.width, board.height)}
    return {name: [round(value, 2) for value in place] for name, place in found.items()}
