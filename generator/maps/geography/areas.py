"""A part of the Earth that a map may be of, and which towns it takes in."""

from dataclasses import dataclass

from generator.maps.geography.plane import Coordinates, Geometry
from generator.maps.geography.towns import Town


@dataclass(frozen=True)
class Area:
    """Some countries or states, perhaps only so far as they lie in a box or at some places."""

    name: str
    countries: frozenset[str] = frozenset()
    states: frozenset[tuple[str, str]] = frozenset()
    box: tuple[float, float, float, float] | None = None
    """South, west, north and east. With nothing else, it is everything in the box."""
    places: frozenset[Coordinates] | None = None
    """Those of its towns. With states it is a county, and without them it has no borders."""
    doubtful: frozenset[Coordinates] = frozenset()
    """Those of its villages that may be over the border, since the data gives them no county."""
    outline: Geometry | None = None
    """In longitude and latitude, where the data has it. It runs a little way out to sea."""
    centre: Town | None = None
    """The town whose surroundings it is."""

    @property
    def all_countries(self) -> set[str]:
        """Those that it is all or part of."""
        return {*self.countries, *(country for country, _ in self.states)}

    @property
    def has_borders(self) -> bool:
        return bool(self.countries or self.states)

    def holds(self, town: Town) -> bool:
        return self.is_home_of(town) and (self.box is None or self._spans(town.lat, town.lon))

    def is_home_of(self, town: Town) -> bool:
        """Say whether a town is in it, but for its box."""
        named = town.country in self.countries or (town.country, town.state) in self.states
        if not named and (self.countries or self.states):
            return False
        return self.places is None or (town.lat, town.lon) in self.places

    def _spans(self, lat: float, lon: float) -> bool:
        assert self.box is not None
        south, west, north, east = self.box
        return south <= lat <= north and (lon - west) % 360 <= east - west
