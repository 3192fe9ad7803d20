"""A flat map to measure and cut shapes on, and distances on the globe."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import numpy.typing as npt
import shapely
from shapely.geometry.base import BaseGeometry

Coordinates = tuple[float, float]
"""Latitude and longitude, or x and y."""
Points = npt.NDArray[np.float64]
"""A row for each, of two numbers."""
Numbers = npt.NDArray[np.floating]
Flags = npt.NDArray[np.bool_]
Geometry = BaseGeometry
Bounds = tuple[float, float, float, float]

_PLANET_SQUEEZE = 0.8


@dataclass(frozen=True)
class Plane:
    """Meridians and parallels are evenly spaced, as on the board. A degree north is a unit."""

    middle: float | None = None
    """Longitudes are counted to within 180° of this. A map in x and y has none."""
    squeeze: float = 1
    wraps: bool = False

    @property
    def geographic(self) -> bool:
        return self.middle is not None

    @property
    def lap(self) -> float:
        """The width of the whole planet."""
        return 360 * self.squeeze

    def points(self, places: Sequence[Coordinates] | Points) -> Points:
        """Return where places fall."""
        given = np.array(places, dtype=float).reshape(-1, 2)
        if self.middle is None:
            return given
        lons = self.middle + (given[:, 1] - self.middle + 180) % 360 - 180
        return np.column_stack([lons * self.squeeze, given[:, 0]])

    def degrees(self, points: Points) -> Points:
        """Return the longitude and then the latitude of each point, which may run past 180°."""
        return points / (self.squeeze, 1)


def plane_round(places: Sequence[Coordinates] | Points) -> Plane:
    """Make the plane that is true to shape in the middle of some places on Earth."""
    lats, lons = np.array(places, dtype=float).T
    lons = np.sort(lons % 360)
    gaps = np.diff(lons, prepend=lons[-1] - 360)
    west, span = float(lons[gaps.argmax()]), 360 - float(gaps.max())
    middle = (west + span / 2 + 180) % 360 - 180
    # A pack's longitudes stop at -180 but go on to 360, so near the date line they count east.
    if middle - 2 * span < -180 and middle < -120:
        middle += 360
    return Plane(middle, max(0.2, math.cos(math.radians((lats.min() + lats.max()) / 2))))


def whole_planet(edge: float) -> Plane:
    """Make the plane of a planet that is cut open at the longitude `edge`."""
    return Plane((edge + 360) % 360 - 180, _PLANET_SQUEEZE, wraps=True)


def extent_of(points: Points) -> float:
    """Return the longer side of the box round some points."""
    return float(np.ptp(points, axis=0).max())


def on_globe(places: Sequence[Coordinates] | Points) -> Points:
    """Return places as vectors from the Earth's centre, so that distances are quick to find."""
    lats, lons = np.radians(np.array(places, dtype=float).reshape(-1, 2)).T
    return np.column_stack([np.cos(lats) * np.cos(lons), np.cos(lats) * np.sin(lons), np.sin(lats)])


def degrees_apart(vectors: Points, other: Points) -> Numbers:
    """Measure great circles between vectors that `on_globe` gave."""
    chords = np.linalg.norm(vectors - other, axis=-1)
    return np.asarray(np.degrees(2 * np.arcsin(np.minimum(1, chords / 2))))


def polygons_in(shape: Geometry) -> list[shapely.Polygon]:
    """List a shape's areas, without the stray lines and points that cutting leaves."""
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def lines_in(shape: Geometry) -> list[shapely.LineString]:
    """List a shape's lines."""
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, shapely.LineString) and not part.is_empty]


def dots(points: Points) -> npt.NDArray[np.object_]:
    """Return points as shapes."""
    return np.asarray(shapely.points(points))


def indices_within(points: Points, bounds: Bounds) -> npt.NDArray[np.intp]:
    """Say which of some points are in a box."""
    (left, bottom, right, top), (xs, ys) = bounds, points.T
    return np.flatnonzero((xs >= left) & (xs <= right) & (ys >= bottom) & (ys <= top))


def one_to_a_cell(points: Points, bounds: Bounds, cell: float) -> npt.NDArray[np.intp]:
    """Pick out the first of the points in each cell of a box, since shapes are slow to make."""
    near = indices_within(points, bounds)
    return near[np.unique((points[near] / cell).round() @ (1, 1j), return_index=True)[1]]


def without_holes(shape: Geometry) -> Geometry:
    """Fill in the holes of some areas, as if land had no lakes."""
    return joined([shapely.Polygon(part.exterior) for part in polygons_in(shape)])


def joined(areas: Sequence[Geometry]) -> Geometry:
    """Unite areas. Islands seldom touch, and this spends no work on those that do not."""
    return only_areas(shapely.disjoint_subset_union_all(list(areas)))


def only_areas(shape: Geometry) -> Geometry:
    """Drop any lines and points. GEOS cannot intersect a mixture with an empty collection."""
    return shapely.MultiPolygon(polygons_in(shape))
