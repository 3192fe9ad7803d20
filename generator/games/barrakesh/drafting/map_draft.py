"""A map while it is drafted: its entries, each with the place that it came from."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.engine.content import PackFolder
from generator.games.barrakesh.drafting.given import FLAT, GivenLink, GivenTown
from generator.games.barrakesh.pack.coordinates import unsaid_keys
from generator.games.barrakesh.pack.reading import read_content
from generator.games.barrakesh.rules.content import Content
from generator.games.barrakesh.rules.suits import read_suit
from generator.source.json_types import JsonObject
from generator.source.problems import NOWHERE, InputError, Place, errors_in
from generator.source.scalars import try_read
from generator.source.values import LocatedList, LocatedMap, entries, located_map, overlaid, section

_HEAD_ORDER = ("format", "game", "title", "theme", "map", "rules", "terrain")


@dataclass
class MapDraft:
    """A pack in the making. `base` is any pack that it starts from, and `head` has added keys."""

    base: LocatedMap = field(default_factory=lambda: LocatedMap(NOWHERE))
    folder: PackFolder = field(default_factory=lambda: PackFolder(Path(), False))
    only: Collection[str] = ()
    """The lists that are drafted, if the rest of `base` is to stay as it is."""
    head: dict[str, object] = field(default_factory=dict)
    towns: Sequence[GivenTown] = ()
    routes: Sequence[GivenLink] = ()
    goals: Sequence[GivenLink] = ()

    def offer(self, key: str, value: object) -> None:
        """Set a key, unless the starting pack has it or is to gain none."""
        if not (self.only or self.base.get(key)):
            self.head[key] = value

    def offer_under(self, holder: str, key: str, value: object) -> None:
        """Set a key under `map` or `rules`, unless the starting pack has it or is to gain none."""
        if not (self.only or section(self.base, holder).get(key)):
            settings = self.head.setdefault(holder, {})
            assert isinstance(settings, dict)
            settings[key] = value

    def values(self) -> JsonObject:
        """Return the keys to write, in the usual order."""
        root = self.root()
        # State the defaults that the layout assumed, unless the starting pack already left them
        # open.
        if not unsaid_keys(self.base, entries(self.base, "cities")):
            for key, value in unsaid_keys(root, entries(root, "cities")).items():
                self.offer_under("map", key, value)
        head = {key: self.head[key] for key in _HEAD_ORDER if key in self.head}
        lists = self._lists()
        return head | {key: [each for each, _ in lists[key]] for key in self.only or lists}

    def _lists(self) -> dict[str, list[tuple[JsonObject, Place]]]:
        return {
            "cities": [(_city(town), town.where) for town in self.towns],
            "routes": [(_link(r, cost=r.cost, suit=r.colour), r.where) for r in self.routes],
            "goals": [(_link(goal, points=goal.points), goal.where) for goal in self.goals],
        }

    def root(self) -> LocatedMap:
        """Return the whole pack's values, so that a fault is reported where it was given."""
        root = overlaid(self.base, located_map(self.head, NOWHERE))
        for key, listed in self._lists().items():
            made = [located_map(entry, place) for entry, place in listed]
            root.put(key, LocatedList(NOWHERE, made, [place for _, place in listed]), NOWHERE)
        return root

    def content(self) -> Content:
        """Read the map as any pack is read. Raises InputError."""
        reading = read_content(self.root(), self.folder)
        if reading.content is None:
            raise InputError(*errors_in(reading.problems))
        return reading.content

    def price(self, costs: Sequence[int], suits: Sequence[str]) -> None:
        """Set each route's cost and suit. A suit that was given keeps its spelling."""
        self.routes = [
            replace(
                route,
                cost=cost,
                colour=route.colour if try_read(read_suit, route.colour) == suit else suit,
            )
            for route, cost, suit in zip(self.routes, costs, suits, strict=True)
        ]

    def adopt(self, content: Content) -> None:
        """Take the costs, suits and goals of a tuned map, which has dropped any spare goals."""
        self.price(
            [route.cost for route in content.routes], [route.suit for route in content.routes]
        )
        self.goals = [
            replace(given, a=goal.a, b=goal.b, points=goal.points)
            for given, goal in zip(self.goals, content.goals, strict=False)
        ]


def _city(town: GivenTown) -> JsonObject:
    assert town.at is not None
    axes = ("x", "y") if town.axes == FLAT else ("lat", "lon")
    place = [int(value) if value % 1 == 0 else value for value in town.at]
    size: JsonObject = {}
    # A pack's own cities are kept as they are written.
    if town.population and town.has_head_count and not town.is_in_pack:
        size["population"] = round(town.population)
    if town.chief and not town.is_in_pack:
        size["chief"] = True
    return {"name": town.name, **dict(zip(axes, place, strict=True)), **size, **town.others}


def _link(link: GivenLink, **values: object) -> JsonObject:
    return {"between": [link.a, link.b], **values, **link.others}
