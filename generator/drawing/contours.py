"""The outlines of what is above zero in a grid of numbers, by marching squares."""

import numpy as np
import shapely
from numpy.typing import NDArray

Grid = NDArray[np.floating]
"""By row, and then by column."""

# A cell's sides are numbered clockwise from the top, and its high corners are bits, clockwise from
# the top left. These are the sides by which an outline enters and leaves, with high ground on its
# right. Two kinds of cell are crossed twice.
_ENTERS = np.array([0, 0, 1, 1, 2, 0, 2, 2, 3, 0, 1, 1, 3, 0, 3])
_LEAVES = np.array([0, 3, 0, 3, 1, 3, 0, 3, 2, 2, 0, 2, 1, 1, 0])
_SADDLES = ((5, 2, 1), (10, 3, 2))


def contours(values: Grid, tolerance: float, shortest: float) -> list[NDArray[np.float64]]:
    """Return rings of columns and rows, but none that crosses only `shortest` cells or fewer.

    At the grid's edge a ring follows that edge. Its last point is not its first again.
    """
    above, width = values.copy(), values.shape[1]
    above[[0, -1], :] = above[:, [0, -1]] = -1
    sides, onward = _crossings(above > 0)
    order: list[int] = []
    lengths, following = [], onward.tolist()
    for start in range(len(following)):
        ring, at = [], start
        while (after := following[at]) >= 0:
            ring.append(at)
            following[at], at = -1, after
        if len(ring) > shortest:
            order += ring
            lengths.append(len(ring))
    if not lengths:
        return []
    first, down = np.divmod(sides, 2)
    near, far = above.ravel()[first], above.ravel()[first + np.where(down, width, 1)]
    share, (row, column) = near / (near - far), np.divmod(first, width)
    points = np.column_stack([column + share * (1 - down), row + share * down])
    # Each corner is cut off, so that the grid does not show.
    here, after = points[order], points[onward[order]]
    cut = np.stack([3 * here + after, here + 3 * after], axis=1).reshape(-1, 2) / 4
    owners = np.repeat(np.arange(len(lengths)), 2 * np.array(lengths))
    lines = shapely.linestrings(cut, indices=owners)
    lines = shapely.simplify(lines, tolerance, preserve_topology=False)
    ends = np.cumsum(shapely.get_num_coordinates(lines))
    return [ring for ring in np.split(shapely.get_coordinates(lines), ends[:-1]) if len(ring) > 2]


def _crossings(high: NDArray[np.bool_]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """List the sides that outlines cross, and for each the index of the next.

    A side is known by its first point, doubled, plus one if it runs downwards.
    """
    bits, width = high.view(np.uint8), high.shape[1]
    kinds = bits[:-1, :-1] + 2 * bits[:-1, 1:] + 4 * bits[1:, 1:] + 8 * bits[1:, :-1]
    rows, columns = np.divmod(np.flatnonzero((kinds > 0) & (kinds < 15)), width - 1)
    cells, kinds = 2 * (rows * width + columns), kinds[rows, columns]
    offsets = np.array([0, 3, 2 * width, 1])
    entries, exits = [cells + offsets[_ENTERS[kinds]]], [cells + offsets[_LEAVES[kinds]]]
    for kind, enters, leaves in _SADDLES:
        entries.append(cells[kinds == kind] + offsets[enters])
        exits.append(cells[kinds == kind] + offsets[leaves])
    sides = np.concatenate(entries)
    order = sides.argsort()
    return sides[order], sides[order].searchsorted(np.concatenate(exits)[order])
