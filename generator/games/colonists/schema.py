"""The keys of a Martian Colonists pack, as they are written."""

from typing import Annotated

from pydantic import BeforeValidator

from generator.games.packs import PackHead
from generator.source import scalars, shapes
from generator.source.models import Colour, Count, Flag, Model, Name
from generator.source.problems import BadValueError

CAPS = 5
"""A player's small pyramids, and their medium ones."""
HIGHEST_SCORE = CAPS * (1 + 2)


@shapes.shaped(shapes.numeric("integer", 1, HIGHEST_SCORE))
def read_target(value: object) -> int:
    target = scalars.whole(1)(value)
    if target > HIGHEST_SCORE:
        message = (
            f"is {target}, but five small and five medium caps allow only {HIGHEST_SCORE} points"
        )
        raise BadValueError("target.unreachable", message)
    return target


Target = Annotated[int, BeforeValidator(read_target)]


class Rules(Model):
    grid: Annotated[str, BeforeValidator(scalars.word("square", "brick"))] = "square"
    dice_event: Flag = True
    target: Target = 13

    @property
    def brick(self) -> bool:
        return self.grid == "brick"


class CardEntry(Model):
    shows: tuple[Name, ...]
    count: Count


class AnyElement(Model):
    any: Count
    max_cards: Count


class Buildings(Model):
    dome: AnyElement
    territory: AnyElement
    towers: dict[str, dict[str, Count]]


class PackFile(PackHead):
    rules: Rules | None = None
    colours: dict[str, Colour] | None = None
    elements: tuple[Name, ...]
    cards: tuple[CardEntry, ...]
    buildings: Buildings
