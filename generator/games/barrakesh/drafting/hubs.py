"""Which of a map's towns are hubs and which are villages, by their populations."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.barrakesh.drafting.given import GivenTown
from generator.games.barrakesh.rules.content import chief_cities, chiefs_first

# At most this share of the towns are villages. Each has under this share of the least hub's people.
_VILLAGES, _VILLAGE_SIZE = 0.34, 0.4


class Standing(NamedTuple):
    """How busy a town should be."""

    links: int
    """The most towns that it is joined to, unless the land needs more."""
    squares: int
    """Likewise its squares, with a double as two."""
    pull: float
    """The weight in favour of a route or a double that ends there."""

    @property
    def is_hub(self) -> bool:
        return self.pull > 1


_LARGEST, _HUB = Standing(6, 9, 2.0), Standing(5, 8, 1.6)
_TOWN, _VILLAGE, _UNRANKED = Standing(4, 5, 1), Standing(2, 3, 0.6), Standing(5, 6, 1)


def sizes_of(towns: Sequence[GivenTown]) -> list[float]:
    """Give the populations by which towns are ranked, with any that is marked as chief first."""
    return chiefs_first([town.population for town in towns], [town.chief for town in towns])


def standings(populations: Sequence[float]) -> list[Standing]:
    """Rank the towns. A population of 0 is not known, and makes neither a hub nor a village."""
    if not (hubs := chief_cities(populations)):
        return [_UNRANKED] * len(populations)
    most = _VILLAGE_SIZE * populations[hubs[-1]]
    small = sorted((each, n) for n, each in enumerate(populations) if 0 < each < most)
    ranks = {n: _VILLAGE for _, n in small[: int(_VILLAGES * len(populations))]}
    ranks |= dict.fromkeys(hubs, _HUB) | {hubs[0]: _LARGEST}
    return [ranks.get(number, _TOWN) for number in range(len(populations))]
