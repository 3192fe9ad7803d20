"""The rules that a pack may set otherwise, under its key `rules`."""

from typing import Annotated

from generator.engine.switches import HouseRules, Switch
from generator.games.barrakesh.rules.cards import JOKER, Card, most_paid
from generator.games.barrakesh.rules.pyramids import full_stash
from generator.source.scalars import flag, whole_number, word

# Every way to choose among so many can still be listed.
_MOST_GOALS = 8


class Switches(HouseRules):
    """Each switch, with the designer's value or our ruling as its default."""

    trios: Annotated[
        int,
        Switch(
            whole_number(1, 50),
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
        str, Switch(word("held", "paid"), {"paid": "A face card's anchor must be spent with it."})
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
    longest_route_bonus: Annotated[
        int,
        Switch(
            whole_number(0),
            ("The longest route is worth {n} point.", "The longest route is worth {n} points."),
        ),
    ] = 0
    starting_hand: Annotated[
        int,
        Switch(
            whole_number(0, 12),
            ("Each player starts with {n} card.", "Each player starts with {n} cards."),
        ),
    ] = 0
    cards_a_turn: Annotated[
        int,
        Switch(
            whole_number(1, 10),
            ("A player who draws takes {n} card.", "A player who draws takes {n} cards."),
        ),
    ] = 1
    hand_limit: Annotated[
        int | None,
        Switch(
            whole_number(2, 54),
            (
                "After drawing, discard down to {n} card.",
                "After drawing, discard down to {n} cards.",
            ),
            unset="none",
        ),
    ] = None
    jokers: Annotated[
        int,
        Switch(
            whole_number(0, 8),
            {
                ...: ("The deck has {n} joker.", "The deck has {n} jokers."),
                0: "The deck has no jokers.",
            },
        ),
    ] = 2
    goals_dealt: Annotated[
        int,
        Switch(
            whole_number(1, _MOST_GOALS),
            ("Each player is dealt {n} goal.", "Each player is dealt {n} goals."),
        ),
    ] = 3
    goals_kept: Annotated[
        int,
        Switch(
            whole_number(0, _MOST_GOALS),
            {
                ...: (
                    "Each player keeps at least {n} goal at the deal.",
                    "Each player keeps at least {n} goals at the deal.",
                ),
                0: "A player may return every goal at the deal.",
            },
        ),
    ] = 1
    goals_drawn: Annotated[
        int,
        Switch(
            whole_number(1, _MOST_GOALS),
            (
                "A player who draws goals takes {n} slip.",
                "A player who draws goals takes {n} slips.",
            ),
        ),
    ] = 2

    @property
    def deck(self) -> tuple[Card, ...]:
        return (*range(JOKER), *[JOKER] * self.jokers)

    @property
    def dearest_payable(self) -> int:
        """The highest cost that any hand could pay."""
        return most_paid(self.jokers, self.hand_limit)

    @property
    def stash_pips(self) -> int:
        return full_stash(self.trios).pips

    @property
    def has_long_turns(self) -> bool:
        """A turn may be more than one move."""
        return self.cards_a_turn > 1 or self.hand_limit is not None

    @property
    def anchor_held(self) -> bool:
        return self.anchor == "held"

    def goals_to_deal(self, players: int) -> int:
        """B1: count the goals that a map needs for so many players."""
        return self.goals_dealt * players

    def pips(self, cost: int) -> int:
        """B6: count one pip for every five points of a cost, or part of five."""
        return -(-cost // self.points_per_pip)
