"""What stands on the table: each player's pieces, and the score that they make (C14)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from generator.engine.verdicts import PlayerScore, ScoreLine
from generator.games.colonists.rules.land import Land, Spot, spot_name
from generator.games.colonists.rules.numbers import (
    BASIC_POINTS,
    CAPS,
    DOMES,
    LARGES_PER_COLOUR,
    UPGRADED_POINTS,
)
from generator.source.names import counted

TARGET, OUT_OF_PIECES = "target", "out of pieces"


@dataclass(slots=True)
class Tower:
    """A large pyramid of some colour, under a player's cap."""

    at: Spot
    colour: str
    upgraded: bool = False
    built: int = -1
    """The turn in which it was built; those of the setup count as earlier than the first."""

    @property
    def points(self) -> int:
        return UPGRADED_POINTS if self.upgraded else BASIC_POINTS


@dataclass(slots=True)
class Settlement:
    """One player's pieces."""

    name: str
    pawn: Spot | None = None
    domes: list[Spot] = field(default_factory=list)
    towers: list[Tower] = field(default_factory=list)
    upgrades: int = 0

    @property
    def basics(self) -> int:
        return len(self.towers) - self.upgrades

    @property
    def points(self) -> int:
        return self.basics * BASIC_POINTS + self.upgrades * UPGRADED_POINTS

    # Each of these is below zero in a position that uses more pieces than the kit has.

    @property
    def domes_left(self) -> int:
        return DOMES - len(self.domes)

    @property
    def small_caps_left(self) -> int:
        """C11: an upgrade gives its small cap back, so only basic towers use one."""
        return CAPS - len(self.towers) + self.upgrades

    @property
    def medium_caps_left(self) -> int:
        return CAPS - self.upgrades

    def has_reached(self, target: int) -> bool:
        """C14: say whether these towers score enough to end the game."""
        return self.points >= target

    def upgrade(self, tower: Tower) -> None:
        """Swap the small cap on one of these towers for a medium one."""
        tower.upgraded = True
        self.upgrades += 1

    def score(self) -> PlayerScore:
        """Score the basic towers and the upgraded ones."""

        def line(points: int, count: int, upgraded: bool, kind: str) -> ScoreLine:
            where = (
                f"{t.colour} at {spot_name(t.at)}" for t in self.towers if t.upgraded == upgraded
            )
            return ScoreLine(points * count, counted(count, f"{kind} tower"), ", ".join(where))

        lines = (
            line(BASIC_POINTS, self.basics, False, "basic"),
            line(UPGRADED_POINTS, self.upgrades, True, "upgraded"),
        )
        parts = {
            "basic_towers": self.basics,
            "upgraded_towers": self.upgrades,
            "domes": len(self.domes),
        }
        return PlayerScore(self.name, lines, parts)


class Colony:
    """The land, everyone's pieces and the pool. It places what it is told to, legal or not."""

    def __init__(self, land: Land, names: Iterable[str], colours: Sequence[str]) -> None:
        self.land = land
        self.settlements = [Settlement(name) for name in names]
        self.pool = dict.fromkeys(colours, LARGES_PER_COLOUR)

    def add_tower(self, owner: Settlement, tower: Tower) -> None:
        """Put up a tower, with a large pyramid from the pool."""
        owner.towers.append(tower)
        if tower.upgraded:
            owner.upgrades += 1
        self.pool[tower.colour] = self.pool.get(tower.colour, 0) - 1
        self.land.count_pieces(tower.at, buildings=1)

    def add_dome(self, owner: Settlement, spot: Spot) -> None:
        """Put up a dome."""
        owner.domes.append(spot)
        self.land.count_pieces(spot, buildings=1)

    def move_pawn(self, owner: Settlement, spot: Spot) -> None:
        """Put a player's pawn on a place, taking it from wherever it was."""
        if owner.pawn is not None:
            self.land.count_pieces(owner.pawn, pawns=-1)
        owner.pawn = spot
        self.land.count_pieces(spot, pawns=1)

    def out_of_pieces(self) -> bool:
        """C14: say whether the pyramids left allow nobody another tower or upgrade."""
        for own in self.settlements:
            if own.upgrades < CAPS and own.upgrades < len(own.towers):
                return False
        any_large = max(self.pool.values()) > 0
        return not (any_large and any(own.small_caps_left > 0 for own in self.settlements))

    def scores(self) -> tuple[PlayerScore, ...]:
        """Score every player."""
        return tuple(settlement.score() for settlement in self.settlements)
