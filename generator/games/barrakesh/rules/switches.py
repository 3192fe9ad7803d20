"""The rules that a pack may set otherwise, under its key `rules`."""

from typing import Annotated

from generator.engine.switches import HouseRules, Switch
from generator.games.barrakesh.rules.pyramids import full_stash
from generator.source.scalars import flag, whole_number, word

read_trios = whole_number(1, 50)
read_anchor = word("held", "paid")


class Switches(HouseRules):
    """Each switch, with the designer's value or our ruling as its default."""

    trios: Annotated[
        int,
        Switch(
            read_trios,
            ("A stash has {n} pyramid of each size.", "A stash has {n} pyramids of each size."),
        ),
    ] = 5
    face_up: Annotated[
        int,
        Switch(
            whole_number(1, 54),
            ("The face-up row has {n} card.", "The face-up row has {n} cards."),
        ),
    ] = 3
    points_per_pip: Annotated[
        int,
        Switch(
            whole_number(1),
            (
                "A square takes a pip for every {n} point of its cost.",
                "A square takes a pip for every {n} points of its cost, rounded up.",
            ),
        ),
    ] = 5
    anchor: Annotated[
        str, Switch(read_anchor, {"paid": "A face card's anchor must be spent with it."})
    ] = "held"
    exact_cover: Annotated[
        bool,
        Switch(flag, {False: "A stack may be worth more than its square, if no pyramid is spare."}),
    ] = True
    both_doubles: Annotated[
        bool, Switch(flag, {False: "One player may not hold both squares of a double."})
    ] = True
    circumnavigation_bonus: Annotated[
        int,
        Switch(
            whole_number(0),
            {
                ...: (
                    "A loop round the planet is worth {n} point.",
                    "A loop round the planet is worth {n} points.",
                ),
                0: "A loop round the planet is worth nothing.",
            },
        ),
    ] = 5

    @property
    def stash_pips(self) -> int:
        return full_stash(self.trios).pips

    @property
    def anchor_held(self) -> bool:
        return self.anchor == "held"

    def pips(self, cost: int) -> int:
        """B6: count one pip for every five points of a cost, or part of five."""
        return -(-cost // self.points_per_pip)
