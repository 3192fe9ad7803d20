"""The tiles on the table, which adjoin which (C3), and how much room each has (C4)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from random import Random

from generator.games.colonists.content import NUMBERS, QUARTERS, TILES_A_NUMBER
from generator.source.names import counted

Spot = tuple[int, int]

MOST_OF_A_KIND = 3
"""Buildings, or pawns, on one tile."""
START_SHAPES = {1: (4, 3), 2: (6, 4), 3: (6, 6)}


@lru_cache(maxsize=8192)
def around(spot: Spot, brick: bool) -> tuple[Spot, ...]:
    """With bricks, odd rows sit half a tile to the right."""
    x, y = spot
    across = ((0, 1) if y % 2 else (-1, 0)) if brick else (-1, 0, 1)
    return ((x - 1, y), (x + 1, y), *((x + dx, y + dy) for dy in (-1, 1) for dx in across))


def touches_needed(brick: bool) -> int:
    """C12: how many tiles a new one must touch."""
    return 2 if brick else 3


def spelt(spot: Spot) -> str:
    return f"[{spot[0]}, {spot[1]}]"


class Land:
    def __init__(self, tiles: Mapping[Spot, int], brick: bool) -> None:
        self.tiles = dict(tiles)
        self.brick = brick
        # A position may put pieces on a gap, which are counted all the same.
        self.buildings: dict[Spot, int] = defaultdict(int, dict.fromkeys(tiles, 0))
        self.pawns: dict[Spot, int] = defaultdict(int, dict.fromkeys(tiles, 0))
        self.touches_needed = touches_needed(brick)

    def lay(self, spot: Spot, number: int) -> None:
        self.tiles[spot] = number
        self.buildings[spot] = self.pawns[spot] = 0

    def around(self, spot: Spot) -> tuple[Spot, ...]:
        return around(spot, self.brick)

    def touches(self, spot: Spot) -> int:
        return len(self.tiles.keys() & around(spot, self.brick))

    def has_room(self, spot: Spot, kind: dict[Spot, int]) -> bool:
        """For one more of `kind`, which is `buildings` or `pawns`."""
        return (
            kind.get(spot, MOST_OF_A_KIND) < MOST_OF_A_KIND
            and self.buildings[spot] + self.pawns[spot] < QUARTERS
        )

    def with_room(self, spots: Iterable[Spot], kind: dict[Spot, int]) -> list[Spot]:
        return [spot for spot in spots if self.has_room(spot, kind)]

    def overfull(self, spot: Spot) -> bool:
        counts = self.buildings[spot], self.pawns[spot]
        return max(counts) > MOST_OF_A_KIND or sum(counts) > QUARTERS

    def contents(self, spot: Spot) -> str:
        return (
            f"{counted(self.buildings[spot], 'building')} and {counted(self.pawns[spot], 'pawn')}"
        )

    def connected(self, spots: set[Spot]) -> bool:
        reached, left = list(spots)[:1], set(list(spots)[1:])
        for spot in reached:
            found = left.intersection(self.around(spot))
            reached += found
            left -= found
        return not left

    def rows(self) -> tuple[Spot, list[list[int | str]]]:
        """The tiles as a position writes them, and the place of their top left corner."""
        xs, ys = zip(*self.tiles, strict=True)
        left, top = min(xs), min(ys) - (min(ys) % 2 if self.brick else 0)
        columns = range(left, max(xs) + 1)
        return (left, top), [
            [self.tiles.get((x, y), ".") for x in columns] for y in range(top, max(ys) + 1)
        ]


def tiles_from(rows: Iterable[Iterable[int | None]]) -> dict[Spot, int]:
    return {(x, y): n for y, row in enumerate(rows) for x, n in enumerate(row) if n is not None}


def surplus_number(tiles: Mapping[Spot, int], piecepacks: int) -> str | None:
    """Why these tiles cannot all come from so many piecepacks, if they cannot."""
    most = TILES_A_NUMBER * piecepacks
    for number, count in sorted(Counter(tiles.values()).items()):
        if count > most:
            return f"{count} tiles show {number}, but the kit has {most} of each number"
    return None


def spread(piecepacks: int, brick: bool, chance: Random) -> list[list[int]]:
    """C2: half of each number's tiles, laid so that no two alike adjoin."""
    width, height = START_SHAPES[piecepacks]
    while True:
        left = [TILES_A_NUMBER * piecepacks // 2] * len(NUMBERS)
        tiles: dict[Spot, int] = {}
        for spot in ((x, y) for y in range(height) for x in range(width)):
            near = [tiles.get(other) for other in around(spot, brick)]
            # Weighting by what is left makes a dead end, and so a fresh start, rare.
            options = [n for n in NUMBERS if n not in near for _ in range(left[n] ** 2)]
            if not options:
                break
            tiles[spot] = options[int(chance.random() * len(options))]
            left[tiles[spot]] -= 1
        else:
            return [[tiles[x, y] for x in range(width)] for y in range(height)]
