"""An invented island for towns that are nowhere on Earth."""

from random import Random

import numpy as np
import shapely
from PIL import Image

from generator.maps.geography.ground_cover import Raster
from generator.maps.geography.landscape import Landscape, under_towns
from generator.maps.geography.outlines import traced, without_specks
from generator.maps.geography.plane import Geometry, Numbers, Plane, Points, extent_of

_CELLS = 320
# As shares of the land.
_WOODED, _HEIGHTS = 0.27, {"downs": 0.6, "hills": 0.38, "mountains": 0.2, "peaks": 0.09}


def invented_landscape(plane: Plane, towns: Points, routes: Geometry, chance: Random) -> Landscape:
    """Raise land under the towns and along the `routes`, with a ragged coast hills and woods."""
    extent = max(extent_of(towns), 1e-6)
    apart = np.linalg.norm(towns[:, None] - towns, axis=2)
    spacing = float(np.median(np.sort(apart, axis=1)[:, 1:3]))
    spacing = min(max(spacing, extent / 9), extent / 4)
    left, bottom = (towns.min(0) + towns.max(0)) / 2 - extent / 2 - 1.6 * spacing
    side = extent + 3.2 * spacing
    bounds = left, bottom, left + side, bottom + side
    steps = (np.arange(_CELLS) + 0.5) * side / _CELLS
    cells = shapely.points(*np.meshgrid(left + steps, bottom + side - steps))
    to_towns = shapely.distance(cells, shapely.MultiPoint(towns)) / spacing
    settled = shapely.union(shapely.concave_hull(shapely.MultiPoint(towns), 0.45), routes)
    reach = np.minimum(to_towns, shapely.distance(cells, settled) / spacing + 0.12)
    waves = side / spacing
    height = 0.46 - reach + 0.24 * _noise(waves, chance) + 0.5 * np.exp(-((to_towns / 0.16) ** 2))
    land = without_specks(traced((height > 0) & (reach < 1.4), bounds), extent / 70)
    land = under_towns(land, towns, spacing / 12)
    hills = 0.5 + 0.3 * _noise(waves * 0.6, chance)
    hills *= np.clip(height * 4, 0, 1) * np.clip(to_towns * 2.2, 0.3, 1)
    grid = Raster(np.clip(hills, 0, 1), bounds)
    woods = Raster(_noise(waves * 0.8, chance) + 2 * hills, bounds)
    cover = {"forest": woods.above(woods.level_for(_WOODED, land))}
    cover |= {kind: grid.above(grid.level_for(share, land)) for kind, share in _HEIGHTS.items()}
    return Landscape(plane, extent, land, land, land, cover, rough=grid)


def _noise(waves: float, chance: Random) -> Numbers:
    """Add up finer and fainter layers of smooth chance, to a spread of about one."""
    total = np.zeros((_CELLS, _CELLS))
    for octave in range(5):
        size = min(_CELLS // 3, round(waves * 2**octave) + 2)
        layer = np.array([chance.gauss(0, 1) for _ in range(size**2)], np.float32).reshape(size, -1)
        smooth = Image.fromarray(layer).resize(total.shape, Image.Resampling.BICUBIC)
        total += np.asarray(smooth) * 0.56**octave
    return np.asarray(total / total.std())
