"""A map as the referee and the printer use it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from operator import or_
from typing import NamedTuple, TypeVar

from generator.engine.faces import FaceFields
from generator.games.barrakesh.rules.cards import Hand, most_paid, suit_worths
from generator.games.barrakesh.rules.pyramids import Pyramids, coverable
from generator.games.barrakesh.rules.scenery import Feature, MapOptions
from generator.games.barrakesh.rules.suits import ANY, LETTERS, SUITS
from generator.games.barrakesh.rules.switches import Switches
from generator.source.json_types import JsonObject
from generator.source.names import Names, fold_name

PLAYERS = range(2, 5)

Ends = frozenset[str]
SquareSet = int
"""Some of a map's squares: a bit for each, by its index."""


class City(NamedTuple):
    """A place on the map. `pin`, `label` and `spot` steer the layout."""

    name: str
    at: tuple[float, float]
    """Latitude and longitude, or x and y."""
    pin: bool = False
    label: str | None = None
    spot: tuple[float, float] | None = None
    """Where it must stand, as shares of the map's width and height."""
    population: int | None = None
    chief: bool = False
    """It outranks every city that is not, whatever their sizes."""


def chiefs_first(sizes: Sequence[float], are_chief: Sequence[bool]) -> list[float]:
    """Raise the size of each city that is marked as chief above those of all that are not."""
    lift = max(sizes, default=0) + 1
    return [size + lift if chief else size for size, chief in zip(sizes, are_chief, strict=True)]


def chief_cities(populations: Sequence[float]) -> list[int]:
    """List the indices of the largest fifth, from the largest, but none of only the median size."""
    ranked = sorted(range(len(populations)), key=lambda number: -populations[number])
    usual = populations[ranked[len(ranked) // 2]]
    return [n for n in ranked[: max(1, round(len(ranked) / 5))] if populations[n] > usual]


@dataclass(frozen=True, slots=True, eq=False)
class Route:
    """One line and its square. A doubled route is two of these."""

    index: int
    a: str
    b: str
    cost: int
    suit: str
    pips: int
    span: float = 0
    """Degrees of longitude from `a` to `b`, east positive."""
    laps: int = 0
    """Eastward crossings of longitude 0 from `a` to `b`: -1, 0 or 1."""
    along: float | None = None
    bend: float | None = None

    def __str__(self) -> str:
        return self.name

    @property
    def ends(self) -> Ends:
        return frozenset((self.a, self.b))

    @property
    def price(self) -> str:
        return f"{self.cost}{LETTERS[self.suit]}"

    @property
    def name(self) -> str:
        return f"{self.a} - {self.b} {self.price}"

    def same_as(self, twin: "Route") -> bool:
        """Say whether nothing in play tells these halves of a double apart."""
        return twin.price == self.price and self.same_way(twin)

    def same_way(self, twin: "Route") -> bool:
        """Say whether these halves of a double go the same way round the planet."""
        return twin.laps_from(self.a) == self.laps

    def beyond(self, city: str) -> str:
        """Return the city at its other end."""
        return self.b if city == self.a else self.a

    def heading_from(self, city: str) -> str:
        """Return "east" or "west", for a journey that starts at `city`."""
        return "east" if (self.span >= 0) == (city == self.a) else "west"

    def laps_from(self, city: str) -> int:
        """Return `laps`, for a journey that starts at `city`."""
        return self.laps if city == self.a else -self.laps


@dataclass(frozen=True, slots=True, eq=False)
class Goal:
    """Two cities to join, and the points that are won or lost."""

    index: int
    a: str
    b: str
    points: int
    face: FaceFields | None = None
    """The pack's own text and picture for its slip."""

    def __str__(self) -> str:
        return self.name

    @property
    def ends(self) -> Ends:
        return frozenset((self.a, self.b))

    @property
    def name(self) -> str:
        return f"{self.a} - {self.b}"


class Squares:
    """Finds a map's squares by what they take."""

    def __init__(self, routes: Sequence[Route], rules: Switches) -> None:
        self._routes, self._exact = {route.index: route for route in routes}, rules.exact_cover
        self.every: SquareSet = sum(1 << index for index in self._routes)
        dearest = max([most_paid(rules.jokers), *(route.cost for route in routes)])
        costing = {suit: [0] * (1 + dearest) for suit in (*SUITS, ANY)}
        self._taking: dict[int, SquareSet] = {}
        for route in routes:
            costing[route.suit][route.cost] |= 1 << route.index
            self._taking[route.pips] = self._taking.get(route.pips, 0) | 1 << route.index
        self._up_to: list[list[SquareSet]] = [[*accumulate(each, or_)] for each in costing.values()]
        self._covered: dict[Pyramids, SquareSet] = {}

    def paid_by(self, hand: Hand) -> SquareSet:
        """B5: find those that a hand can pay for."""
        clubs, diamonds, hearts, spades, of_any = self._up_to
        c, d, h, s = suit_worths(hand)
        paid = clubs[c] | diamonds[d] | hearts[h] | spades[s]
        return paid | of_any[c] | of_any[d] | of_any[h] | of_any[s]

    def covered_by(self, stash: Pyramids) -> SquareSet:
        """B6: find those that some stack out of a stash covers."""
        if (found := self._covered.get(stash)) is None:
            sizes = coverable(frozenset(self._taking), stash, self._exact)
            found = self._covered[stash] = sum(self._taking[pips] for pips in sizes)
        return found

    def listed(self, squares: SquareSet) -> list[Route]:
        """Unpack a set, in the order of the map."""
        found = []
        while squares:
            index = squares.bit_length() - 1
            found.append(self._routes[index])
            squares ^= 1 << index
        found.reverse()
        return found


@dataclass(frozen=True, eq=False)
class Content:
    """A valid map with its switches."""

    title: str
    rules: Switches
    map: MapOptions
    cities: tuple[City, ...]
    routes: tuple[Route, ...]
    goals: tuple[Goal, ...]
    geographic: bool = True
    """Places are latitude and longitude, not x and y."""
    terrain: tuple[Feature, ...] = ()
    colours: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def city_names(self) -> Names:
        return Names(city.name for city in self.cities)

    @cached_property
    def routes_between(self) -> dict[Ends, list[Route]]:
        found: dict[Ends, list[Route]] = {}
        for route in self.routes:
            found.setdefault(route.ends, []).append(route)
        return found

    @cached_property
    def squares(self) -> Squares:
        return Squares(self.routes, self.rules)

    @cached_property
    def goal_between(self) -> dict[Ends, Goal]:
        return {goal.ends: goal for goal in self.goals}

    @cached_property
    def goals_at(self) -> dict[str, list[Goal]]:
        return by_city(self.goals)

    @cached_property
    def routes_at(self) -> dict[str, list[Route]]:
        return by_city(self.routes)

    @property
    def player_counts(self) -> range:
        """The numbers of players that there are goals enough for."""
        return range(PLAYERS.start, 1 + min(PLAYERS[-1], len(self.goals) // self.rules.goals_dealt))

    @property
    def bonus(self) -> int:
        """For circling the planet, which a regional map has none of."""
        return self.rules.circumnavigation_bonus if self.map.wraps else 0

    def facts_of_play(self) -> JsonObject:
        """Give the switches, the squares and the goals. Where a city stands is no part of play."""
        laps_to = self._laps_to_cities()
        squares = [
            (fold_name(a), fold_name(b), route.price, route.laps_from(a) + laps_to[a] - laps_to[b])
            for route in self.routes
            for a, b in [sorted(route.ends, key=fold_name)]
        ]
        return {
            "rules": self.rules.model_dump(exclude_defaults=True),
            "wraps": self.map.wraps,
            "squares": sorted(squares),
            "goals": sorted((*sorted(map(fold_name, g.ends)), g.points) for g in self.goals),
        }

    def _laps_to_cities(self) -> dict[str, int]:
        """Count the laps to each city along a tree of routes that only the names decide.

        Moving a city over longitude 0 changes the laps of its routes, but not those of any loop.
        Measured against these counts, a route's laps are those of the loop that it closes.
        """
        laps: dict[str, int] = {}
        for start in sorted(self.routes_at, key=fold_name):
            reached = [] if start in laps else [start]
            laps.setdefault(start, 0)
            for city in reached:
                steps = [
                    (fold_name(other), route.laps_from(city), other)
                    for route in self.routes_at[city]
                    for other in route.ends - {city}
                ]
                for _, step, other in sorted(steps):
                    if other not in laps:
                        laps[other] = laps[city] + step
                        reached.append(other)
        return laps

    def twin(self, route: Route) -> Route | None:
        """Return the other half of a doubled route."""
        return self._twins.get(route)

    @cached_property
    def _twins(self) -> dict[Route, Route]:
        pairs = [halves for halves in self.routes_between.values() if len(halves) == 2]
        return {a: b for pair in pairs for a, b in (pair, pair[::-1])}


_Link = TypeVar("_Link", Route, Goal)


def by_city(links: Iterable[_Link]) -> dict[str, list[_Link]]:
    """List the routes or the goals that end at each city."""
    found: dict[str, list[_Link]] = {}
    for link in links:
        for city in (link.a, link.b):
            found.setdefault(city, []).append(link)
    return found


def span_and_laps(start: float, end: float, heading: str | None) -> tuple[float, int]:
    """Work out the `span` and the `laps` of a route between two longitudes."""
    start, end = start % 360, end % 360
    eastward = round(end - start, 9) % 360
    goes_east = heading == "east" if heading else eastward <= 180
    span = eastward if goes_east or eastward == 0 else eastward - 360
    return span, round((start + span - end) / 360)
