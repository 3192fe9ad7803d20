"""One version of a map as the Design view has it: what can be read, under its things' ids."""

from functools import lru_cache

from generator.games.barrakesh.pack.sketching import sketch_of
from generator.games.barrakesh.rules.content import City, Content, Goal, Route
from generator.source.values import LocatedMap
from generator.widgets.design_screen import Design
from generator.widgets.forms import items


class DesignMap:
    """`content` is the pack's own or a sketch of it. Each mapping is in the content's order."""

    def __init__(self, design: Design, content: Content) -> None:
        self.design, self.content = design, content
        cities, routes, goals = (self._ids(key) for key in ("cities", "routes", "goals"))
        self.cities: dict[str, City] = dict(zip(cities, content.cities, strict=True))
        self.routes: dict[str, Route] = {routes[route.index]: route for route in content.routes}
        self.goals: dict[str, Goal] = {goals[goal.index]: goal for goal in content.goals}
        self._by_name = {city.name: key for key, city in self.cities.items()}

    def ends(self, link: Route | Goal) -> tuple[str, str]:
        """Return the ids of a route's or a goal's cities."""
        return self._by_name[link.a], self._by_name[link.b]

    def _ids(self, key: str) -> list[str]:
        """Content passes over whatever in a list is not a mapping."""
        listed = enumerate(items(self.design.root, key))
        return [self.design.ids[key, n] for n, entry in listed if isinstance(entry, LocatedMap)]


@lru_cache(maxsize=1)
def map_of(design: Design) -> DesignMap:
    """Read a version quickly, without its terrain."""
    return DesignMap(design, sketch_of(design.root))
