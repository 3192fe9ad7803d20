"""The tiles on the table, which adjoin which (C3), and how much room each has (C4)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from generator.games.colonists.rules.numbers import (
    MOST_OF_A_KIND,
    NUMBERS,
    THINGS_PER_TILE,
    TILES_PER_NUMBER,
)
from generator.source.names import counted
from generator.source.problems import Refusal

Spot = tuple[int, int]

START_SHAPES = {1: (4, 3), 2: (6, 4), 3: (6, 6)}
"""C2: the columns and rows of tiles that are laid out, by the number of piecepacks."""


@lru_cache(maxsize=8192)
def _spot(x: int, y: int) -> Spot:
    """Give one object for each place, which sets and dicts then find without comparing."""
    return x, y


@lru_cache(maxsize=8192)
def _around_square(spot: Spot) -> tuple[Spot, ...]:
    return _around(*spot, (-1, 0, 1))


@lru_cache(maxsize=8192)
def _around_brick(spot: Spot) -> tuple[Spot, ...]:
    """With bricks, odd rows sit half a tile to the right."""
    return _around(*spot, (0, 1) if spot[1] % 2 else (-1, 0))


def _around(x: int, y: int, across: tuple[int, ...]) -> tuple[Spot, ...]:
    """C3: list the places that adjoin one, given the steps `across` in the rows beside it."""
    steps = ((-1, 0), (1, 0), *((dx, dy) for dy in (-1, 1) for dx in across))
    return tuple(_spot(x + dx, y + dy) for dx, dy in steps)


def fits_on_a_tile(buildings: int, pawns: int) -> bool:
    """C4: say whether one tile has room for so many pieces."""
    return (
        buildings <= MOST_OF_A_KIND
        and pawns <= MOST_OF_A_KIND
        and buildings + pawns <= THINGS_PER_TILE
    )


@lru_cache(maxsize=64)
def _room_for_more(buildings: int, pawns: int) -> tuple[bool, bool]:
    """Say whether a tile with so many pieces can take another building, and another pawn."""
    return fits_on_a_tile(buildings + 1, pawns), fits_on_a_tile(buildings, pawns + 1)


@lru_cache(maxsize=8192)
def spot_name(spot: Spot) -> str:
    """Write a place as a record does."""
    return f"[{spot[0]}, {spot[1]}]"


class NamedSpot(NamedTuple):
    """A place as the subject of a refusal. A screen marks those that are `at_fault`."""

    spot: Spot
    at_fault: bool = True

    def __str__(self) -> str:
        return spot_name(self.spot)


class Land:
    """The tiles by place, and how many buildings and pawns stand on each."""

    def __init__(self, tiles: Mapping[Spot, int], brick: bool) -> None:
        self.tiles = dict(tiles)
        self.brick = brick
        self.around = _around_brick if brick else _around_square
        """Lists the places that adjoin one, whether or not they have tiles."""
        # A position may put pieces on a gap, which are counted all the same.
        self.buildings: dict[Spot, int] = defaultdict(int)
        self.pawns: dict[Spot, int] = defaultdict(int)
        # The places that can take one more, kept up to date since bots ask many times a move.
        self.room_for_building, self.room_for_pawn = set(tiles), set(tiles)

    def lay(self, spot: Spot, number: int) -> None:
        """Put a tile on the table."""
        self.tiles[spot] = number
        self.count_pieces(spot)

    def count_pieces(self, spot: Spot, buildings: int = 0, pawns: int = 0) -> None:
        """Note that so many more pieces, or fewer, stand at `spot`."""
        buildings = self.buildings[spot] = self.buildings[spot] + buildings
        pawns = self.pawns[spot] = self.pawns[spot] + pawns
        for_building, for_pawn = _room_for_more(buildings, pawns)
        if for_building:
            self.room_for_building.add(spot)
        else:
            self.room_for_building.discard(spot)
        if for_pawn:
            self.room_for_pawn.add(spot)
        else:
            self.room_for_pawn.discard(spot)

    def touches(self, spot: Spot) -> int:
        """Count the tiles that adjoin a place."""
        return len(self.tiles.keys() & self.around(spot))

    def overfull(self, spot: Spot) -> bool:
        """Say whether more stands on a place than a tile has room for."""
        return not fits_on_a_tile(self.buildings[spot], self.pawns[spot])

    def contents(self, spot: Spot) -> str:
        """Say what stands on a place, for a message."""
        buildings, pawns = self.buildings.get(spot, 0), self.pawns.get(spot, 0)
        return f"{counted(buildings, 'building')} and {counted(pawns, 'pawn')}"

    def connected(self, spots: set[Spot]) -> bool:
        """Say whether each of these places can be reached from the others by adjoining ones."""
        reached, left = list(spots)[:1], set(list(spots)[1:])
        for spot in reached:
            found = left.intersection(self.around(spot))
            reached += found
            left -= found
        return not left

    def rows(self) -> tuple[Spot, list[list[int | str]]]:
        """Return the place of the top left corner, and the tiles as a position writes them."""
        if not self.tiles:
            return (0, 0), []
        xs, ys = zip(*self.tiles, strict=True)
        left, top = min(xs), min(ys) - (min(ys) % 2 if self.brick else 0)
        columns = range(left, max(xs) + 1)
        return (left, top), [
            [self.tiles.get((x, y), ".") for x in columns] for y in range(top, max(ys) + 1)
        ]


def tiles_from(rows: Iterable[Iterable[int | None]]) -> dict[Spot, int]:
    """Turn rows of numbers, with None for a gap, into tiles by place."""
    return {
        _spot(x, y): n for y, row in enumerate(rows) for x, n in enumerate(row) if n is not None
    }


def tiles_of_each_number(piecepacks: int) -> int:
    """Count the tiles that show any one number."""
    return TILES_PER_NUMBER * piecepacks


def laid_of_each_number(piecepacks: int) -> int:
    """C2: half the tiles are laid out at the start, and the rest go in the bag."""
    return tiles_of_each_number(piecepacks) // 2


def surplus_tiles(tiles: Mapping[Spot, int], piecepacks: int) -> Refusal | None:
    """Say why these tiles cannot all come from so many piecepacks, if they cannot."""
    most = tiles_of_each_number(piecepacks)
    for number, count in sorted(Counter(tiles.values()).items()):
        if count > most:
            sentence = "{count} tiles show {number}, but the kit has {most} of each number"
            alike = [NamedSpot(spot) for spot in tiles if tiles[spot] == number]
            return Refusal(
                "pieces.tiles", sentence, count=count, number=number, most=most, at=alike
            )
    return None


def starting_tiles(piecepacks: int, brick: bool, chance: Random) -> list[list[int]]:
    """C2: lay half of each number's tiles at random, so that no two alike adjoin."""
    width, height = START_SHAPES[piecepacks]
    laid_beside = _earlier_neighbours(width, height, brick)
    while True:
        left = [laid_of_each_number(piecepacks)] * len(NUMBERS)
        tiles: list[int] = []
        for neighbours in laid_beside:
            # Weighting by what is left makes a dead end, and so a fresh start, rare.
            weights = [count * count for count in left]
            for neighbour in neighbours:
                weights[tiles[neighbour]] = 0
            if not any(weights):
                break
            [number] = chance.choices(NUMBERS, weights)
            tiles.append(number)
            left[number] -= 1
        else:
            return [tiles[first : first + width] for first in range(0, len(tiles), width)]


@cache
def _earlier_neighbours(width: int, height: int, brick: bool) -> list[list[int]]:
    """For each place of a rectangle, row by row, list those before it that it adjoins."""
    around = _around_brick if brick else _around_square
    spots = [(x, y) for y in range(height) for x in range(width)]
    return [[n for n in range(i) if spots[n] in around(spot)] for i, spot in enumerate(spots)]
