"""Choosing which routes to double: those of the hubs, and any that the land makes busy."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from generator.games.barrakesh.drafting.hubs import Standing
from generator.games.barrakesh.drafting.ways import Pair, Ways

# A hub's routes count for this much more for each square that it still has room for.
_WORTH_OF_ROOM = 0.25
# A route with no way round may be doubled at any town, and counts for at least this many times
# its traffic.
_BRIDGE = 2.0
# The last doubles, up to this share of the map's squares, are left out unless they are at a hub or
# busier than the mean.
_DISPENSABLE = 0.04


def doubled_pairs(
    ways: Ways, standings: Sequence[Standing], squares: list[Pair], free: list[Pair], wanted: int
) -> list[Pair]:
    """Choose up to `wanted` of the `free` routes, the busiest first.

    Traffic is an electric current between every two towns, and is heavier between larger ones.
    """
    count, doubled = len(ways.towns), list[Pair]()
    usual = float(np.median([ways[pair].length for pair in squares])) or 1
    pulls = np.array([each.pull for each in standings])
    journeys, has_hubs = np.outer(pulls, pulls), any(each.is_hub for each in standings)
    while len(doubled) < wanted:
        widths, laplacian = Counter(squares + doubled), np.zeros((count, count))
        for (a, b), width in widths.items():
            laplacian[[a, b, a, b], [a, b, b, a]] += np.array([1, 1, -1, -1]) * width
        potentials = np.linalg.inv(laplacian + 1 / count)
        room = [each.squares for each in standings] - laplacian.diagonal()
        traffic, loads = {}, {}
        for a, b in (pair for pair in free if widths[pair] == 1):
            drops = potentials[a] - potentials[b]
            traffic[a, b] = (np.abs(drops[:, None] - drops) * journeys).sum()
            favour = journeys[a, b] * (min(room[a], room[b]) > 0)
            for hub in (town for town in (a, b) if standings[town].is_hub):
                favour *= 1 + _WORTH_OF_ROOM * room[hub]
            if np.isclose(drops[a] - drops[b], 1):
                favour = max(favour, _BRIDGE)
            if favour:
                # Two squares need a long line, or the land must be stretched for them.
                length = min(1, ways[a, b].length / usual) ** 0.5
                loads[a, b] = round(float(traffic[a, b] * favour * length), 6)
        if has_hubs and wanted - len(doubled) <= _DISPENSABLE * (len(squares) + wanted):
            mean = np.mean([*traffic.values()] or 0)
            loads = {
                pair: load
                for pair, load in loads.items()
                if traffic[pair] > mean or any(standings[town].is_hub for town in pair)
            }
        if not loads:
            break
        doubled.append(max(loads, key=loads.__getitem__))
    return doubled
