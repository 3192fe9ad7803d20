"""The rules that a pack may set otherwise, under its key `rules`."""

from typing import Annotated

from pydantic import BeforeValidator

from generator.engine.switches import HouseRules, Switch
from generator.games.colonists.rules.numbers import CAPS, HIGHEST_SCORE
from generator.source import scalars, value_schemas
from generator.source.names import in_words
from generator.source.problems import BadValueError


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

    @property
    def brick(self) -> bool:
        return self.grid == "brick"
