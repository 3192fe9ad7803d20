"""What someone has given to draft a map from, whatever files it came in."""

from dataclasses import dataclass, field

from generator.maps.geography.plane import Coordinates
from generator.maps.geography.towns import Town
from generator.source.json_types import JsonObject
from generator.source.limits import NAME_LENGTH
from generator.source.map_files.features import MapFeature
from generator.source.problems import Place, Problem, ProblemList

DEGREES, FLAT = "degrees", "x and y"
MOST_CITIES = 150
# Whole lengths up to this are counts of trains, and a train is a pip.
MOST_TRAINS = 12


@dataclass
class GivenTown:
    """A name, and perhaps where it is."""

    name: str
    where: Place
    at: Coordinates | None = None
    axes: str = DEGREES
    population: float = 0
    within: str = ""
    """A state, a country or an address, to tell it from its namesakes."""
    is_in_pack: bool = False
    others: JsonObject = field(default_factory=dict)
    """Any further keys of its entry in a pack."""
    real: Town | None = None
    """The gazetteer's town, if it has been looked for and found."""
    has_head_count: bool = True
    """Its population is a number of people, and not a figure in some unknown unit."""
    chief: bool = False

    @property
    def with_its_area(self) -> str:
        """A name that tells it from its namesakes."""
        area = self.within.partition(",")[0]
        return f"{self.name}, {area}"[:NAME_LENGTH] if area else self.name


@dataclass
class GivenLink:
    """A route or a goal. What is None is left to be drafted."""

    a: str
    b: str
    where: Place
    cost: int | None = None
    length: float | None = None
    colour: str | None = None
    """A suit, or any other word."""
    points: int | None = None
    others: JsonObject = field(default_factory=dict)


@dataclass
class Given:
    """Everything that was read. `notes` say what was made of it."""

    towns: list[GivenTown] = field(default_factory=list)
    routes: list[GivenLink] = field(default_factory=list)
    goals: list[GivenLink] = field(default_factory=list)
    shapes: list[MapFeature] = field(default_factory=list)
    """Areas, which become the terrain."""
    unused_numbers: list[Problem] = field(default_factory=list)
    """Errors for numbers that may be places, which stop a draft that would make places up."""
    used_gazetteer: bool = False
    used_populations: bool = False
    notes: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=ProblemList)
