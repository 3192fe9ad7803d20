"""The rules that a pack may set otherwise, under its key `rules`."""

from typing import Annotated

from pydantic import BeforeValidator

from generator.engine.switches import HouseRules, Switch
from generator.games.colonists.rules.numbers import CAPS, HIGHEST_SCORE, NEIGHBOURS
from generator.source import scalars, value_schemas
from generator.source.names import in_words
from generator.source.problems import BadValueError

_MOST_FOR_ONE = 20


@value_schemas.accepts(value_schemas.numeric("integer", 1, HIGHEST_SCORE))
def read_target(value: object) -> int:
    """Read the points that win, which the caps must allow."""
    target = scalars.whole_number(1)(value)
    if target > HIGHEST_SCORE:
        message = (
            f"is {target}, but {in_words(CAPS)} small and {in_words(CAPS)} medium caps "
            f"allow only {HIGHEST_SCORE} points"
        )
        raise BadValueError("target.unreachable", message)
    return target


@value_schemas.accepts(value_schemas.numeric("integer", 2, _MOST_FOR_ONE))
def _read_bank_trade(value: object) -> int:
    if scalars.try_read(scalars.whole_number(1), value) == 1:
        message = "is 1, which would let a player go through the deck for nothing; use 2 or more"
        raise BadValueError("bank.free", message)
    return scalars.whole_number(2, _MOST_FOR_ONE)(value)


Target = Annotated[int, BeforeValidator(read_target)]


class Switches(HouseRules):
    """Each switch, with the designer's value or our ruling as its default."""

    grid: Annotated[
        str,
        Switch(
            scalars.word("square", "brick"),
            {"brick": "Tiles are laid like bricks, so six adjoin each one."},
        ),
    ] = "square"
    dice_event: Annotated[bool, Switch(scalars.flag, {False: "Dice that match do nothing."})] = True
    target: Annotated[
        int, Switch(read_target, ("The target is {n} point.", "The target is {n} points."))
    ] = 13
    finish_round: Annotated[
        bool,
        Switch(
            scalars.flag,
            {True: "The last round is finished, so all have equal turns."},
        ),
    ] = False
    starting_hand: Annotated[
        int,
        Switch(
            scalars.whole_number(0),
            {
                ...: ("Each player is dealt {n} card.", "Each player is dealt {n} cards."),
                0: "Players start with no cards.",
            },
        ),
    ] = 1
    hand_limit: Annotated[
        int | None,
        Switch(
            scalars.whole_number(1),
            {
                ...: ("The hand limit is {n} card.", "The hand limit is {n} cards."),
                None: "It is the deck divided among the players.",
            },
            unset="share",
        ),
    ] = None
    tiles_touching: Annotated[
        int | None,
        Switch(
            scalars.whole_number(1, NEIGHBOURS["square"]),
            {
                ...: (
                    "A new tile must touch at least {n} tile.",
                    "A new tile must touch at least {n} tiles.",
                ),
                None: "It must touch three squares, or two bricks.",
            },
            unset="grid",
        ),
    ] = None
    bank_trade: Annotated[
        int | None,
        Switch(
            _read_bank_trade,
            "After your roll, you may pay any {n} cards for a new one from the pile.",
            unset="none",
        ),
    ] = None

    @property
    def brick(self) -> bool:
        return self.grid == "brick"

    @property
    def touches_needed(self) -> int:
        """C12: how many tiles a new one must touch. Two, with bricks, is our ruling."""
        return self.tiles_touching or (2 if self.brick else 3)

    def limit_for(self, players: int, deck: int) -> int:
        """C7: give the hand limit, which unless it is set is the deck divided among the players."""
        return self.hand_limit or deck // players

    def can_deal(self, players: int, deck: int) -> bool:
        """C2: say whether a deck gives so many players their hands, and room to hold a card."""
        has_room = self.limit_for(players, deck) >= max(1, self.starting_hand)
        return has_room and players * self.starting_hand <= deck
