"""The features that every format of map data is read into, and their positions in degrees."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from generator.source import limits
from generator.source.names import fold_name, quoted
from generator.source.problems import InputError, Place, Problem

Position = tuple[float, float]
"""Longitude then latitude, or x then y."""
Line = list[Position]

_LARGEST = 1e9
# What Google Earth and My Maps call a thing until it is given a name.
_NO_NAME = re.compile(
    r"(untitled|unnamed)( (placemark|path|polygon|point|line|measurement|track|route))?( \d+)?"
    r"|(path|line|polygon) measure|unbenannte (ortsmarkierung|ortsmarke)|unbenannter pfad"
    r"|(repère|trajet) sans titre|(marca de posición|marcador|ruta) sin título"
    r"|(segnaposto|percorso) senza titolo|(marcador|caminho) sem título"
)
_WEB_MERCATOR = re.compile(
    r"(?i)pseudo.mercator|web.mercator|popular.visuali|:(3857|3785|900913|102100|102113)$"
)
_WGS_84 = re.compile(r"(?i)(CRS:?84|\b4326)$")
# A definition says if it is projected, or counts longitude from somewhere like Paris.
_NOT_DEGREES = re.compile(r'(?i)PROJC|PRIMEM\["(?!greenwich|reference)')
_EARTH_RADIUS = 6_378_137


@dataclass
class MapFeature:
    """One thing in a file of map data. Its properties are text, by folded name."""

    place: Place
    label: str
    """What a message calls it, since such a file may be all one line."""
    properties: dict[str, str] = field(default_factory=dict)
    points: list[Position] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    polygons: list[list[Line]] = field(default_factory=list)
    """Each is its outline and then its holes, without the closing point."""
    layer: str = ""
    """The name of the folder, table or part of the file that it is in."""
    stops: list["MapFeature"] = field(default_factory=list)
    """The pins that belong to this line, in order. They are not among the file's features."""

    @property
    def paths(self) -> list[Line]:
        """Every list of positions that it has."""
        return [self.points, *self.lines, *(ring for rings in self.polygons for ring in rings)]

    @property
    def positions(self) -> list[Position]:
        return [position for path in self.paths for position in path]

    def error(self, rule: str, message: str) -> Problem:
        return self.place.error(rule, f"{self.label} {message}")

    def warning(self, rule: str, message: str) -> Problem:
        return self.place.warning(rule, f"{self.label} {message}")

    def malformed(self, rule: str, fault: "ShapeError") -> Problem:
        return self.error(rule, f"has {fault}; mend it, or export it again")

    def require_degrees(self) -> None:
        """Raise InputError unless every position is a longitude and a latitude."""
        for lon, lat in self.positions:
            if abs(lat) > 90.001 or abs(lon) > 360:
                swapped = abs(lon) <= 90 and abs(lat) <= 360
                remedy = "put longitude first" if swapped else "export it in degrees (WGS 84)"
                message = f"has [{lon:g}, {lat:g}], which is not on the globe; {remedy}"
                raise InputError(self.error("value.range", message))

    def add_line(self, line: Line) -> None:
        if len(line) < 2:
            raise ShapeError("a line of fewer than two positions")
        self.lines.append(line)

    def add_polygon(self, rings: list[Line]) -> None:
        rings = [ring[:-1] if ring[:1] == ring[-1:] else ring for ring in rings]
        if not rings or any(len(ring) < 3 for ring in rings):
            raise ShapeError("an outline of fewer than three positions")
        self.polygons.append(rings)


class ShapeError(ValueError):
    """A feature's geometry is malformed. The message says what it has."""


@dataclass
class MapFile:
    """A file's features, and any doubts about how it was read."""

    features: list[MapFeature] = field(default_factory=list)
    hints: list[Problem] = field(default_factory=list)
    faults: list[Problem] = field(default_factory=list)
    """An error for each feature that is left out, and for each link that is not followed."""
    _positions: int = field(default=0, init=False)

    @contextmanager
    def adding(self, feature: MapFeature, rule: str) -> Iterator[None]:
        """Add a feature once the block has given it a geometry, or else record its fault."""
        try:
            yield
        except ShapeError as fault:
            self.faults.append(feature.malformed(rule, fault))
            self._check_count(feature.place)
        else:
            self._append(feature)

    def include(self, other: "MapFile") -> None:
        """Add another file's contents, which then count towards this one's limits."""
        self.hints += other.hints
        self.faults += other.faults
        for feature in other.features:
            self._append(feature)

    def _append(self, feature: MapFeature) -> None:
        self.features.append(feature)
        self._check_count(feature.place)
        self._positions += sum(map(len, feature.paths))
        if self._positions > limits.MAP_POSITIONS:
            unit, remedy = "positions a file", "simplify it, or cut it down to your map"
            raise limits.refusal(feature.place, "positions", limits.MAP_POSITIONS, unit, remedy)

    def _check_count(self, place: Place) -> None:
        if len(self.features) + len(self.faults) > limits.TABLE_ROWS:
            unit = "features a file"
            raise limits.refusal(place, "features", limits.TABLE_ROWS, unit, "use fewer")


def new_feature(
    place: Place, label: str, fields: Iterable[tuple[str, object]], layer: str = ""
) -> MapFeature:
    """Make a feature with no geometry yet. Of fields with one name, the first filled one counts."""
    properties: dict[str, str] = {}
    for key, value in fields:
        if key and isinstance(value, str | int | float) and (text := str(value).strip()):
            key = fold_name(key)
            if key != "name" or not _NO_NAME.fullmatch(text.casefold()):
                properties.setdefault(key, text)
    if name := properties.get("name"):
        label += f" ({quoted(name)})"
    return MapFeature(place, label, properties, layer=layer)


def position(numbers: Iterable[object]) -> Position:
    """Read the first two of some numbers, which may be text. Raises ShapeError."""
    try:
        x, y, *_ = numbers
        x, y = float(x), float(y)  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError):
        x = y = math.nan
    if not (abs(x) <= _LARGEST and abs(y) <= _LARGEST):
        raise ShapeError("a position that is not two numbers")
    return x, y


def convert_to_degrees(layer: Sequence[MapFeature], crs: str) -> None:
    """Convert a layer in place from its coordinate reference system. Raises InputError.

    `crs` is a name or a WKT definition.
    """
    paths = [path for feature in layer for path in feature.paths if path]
    if not (crs and paths) or _WGS_84.search(crs):
        return
    # A name alone does not say if a CRS is in degrees, as NAD83 and ETRS89 are, but numbers do.
    in_range = all(abs(x) <= 360 and abs(y) <= 90.001 for path in paths for x, y in path)
    name = crs.split('"')[1] if '"' in crs else crs
    if _WEB_MERCATOR.search(name):
        # Some programs write degrees under this name. No map is a few metres wide.
        for path in () if in_range else paths:
            path[:] = (_from_web_mercator(x, y) for x, y in path)
    elif _NOT_DEGREES.search(crs) or (name == crs and not in_range):
        message = (
            f"this is in the coordinate system {quoted(name.removeprefix('urn:ogc:def:crs:'))}; "
            "export it again with its CRS set to WGS 84 (EPSG:4326)"
        )
        raise InputError(layer[0].place.error("file.projection", message))


def _from_web_mercator(x: float, y: float) -> tuple[float, float]:
    latitude = math.atan(math.sinh(y / _EARTH_RADIUS))
    return math.degrees(x / _EARTH_RADIUS), math.degrees(latitude)
