"""What stands on the table: each player's pieces, and the score that they make (C14)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from generator.games.colonists.content import LARGES_A_COLOUR
from generator.games.colonists.land import Land, Spot, spelt
from generator.games.colonists.schema import CAPS
from generator.games.verdicts import PlayerScore, ScoreLine
from generator.source.names import counted

TARGET, OUT_OF_PIECES = "target", "out of pieces"


@dataclass(slots=True)
class Tower:
    at: Spot
    colour: str
    upgraded: bool = False
    built: int = -1
    """The turn in which it was built; those of the setup count as earlier than the first."""

    @property
    def points(self) -> int:
        return 1 + self.upgraded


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
        return len(self.towers) + self.upgrades

    def score(self) -> PlayerScore:
        def line(points: int, count: int, upgraded: bool, kind: str) -> ScoreLine:
            where = (f"{t.colour} at {spelt(t.at)}" for t in self.towers if t.upgraded == upgraded)
            return ScoreLine(points * count, counted(count, f"{kind} tower"), ", ".join(where))

        lines = line(1, self.basics, False, "basic"), line(2, self.upgrades, True, "upgraded")
        parts = {
            "basic_towers": self.basics,
            "upgraded_towers": self.upgrades,
            "domes": len(self.domes),
        }
        return PlayerScore(self.name, lines, parts)


class Colony:
    def __init__(self, land: Land, names: Iterable[str], colours: Sequence[str]) -> None:
        self.land = land
        self.settlements = [Settlement(name) for name in names]
        self.pool = dict.fromkeys(colours, LARGES_A_COLOUR)

    def add_tower(self, owner: Settlement, tower: Tower) -> None:
        owner.towers.append(tower)
        owner.upgrades += tower.upgraded
        self.pool[tower.colour] -= 1
        self.land.buildings[tower.at] += 1

    def add_dome(self, owner: Settlement, spot: Spot) -> None:
        owner.domes.append(spot)
        self.land.buildings[spot] += 1

    def move_pawn(self, owner: Settlement, spot: Spot) -> None:
        if owner.pawn is not None:
            self.land.pawns[owner.pawn] -= 1
        owner.pawn = spot
        self.land.pawns[spot] += 1

    def out_of_pieces(self) -> bool:
        """The pyramids left allow nobody another tower or upgrade."""
        larges = max(self.pool.values()) > 0
        return not any(
            (larges and own.basics < CAPS) or (own.basics and own.upgrades < CAPS)
            for own in self.settlements
        )

    def scores(self) -> tuple[PlayerScore, ...]:
        return tuple(settlement.score() for settlement in self.settlements)
