"""Whether a board can be read, from board.svg and its pack alone."""

import cmath
import math
from itertools import combinations

import numpy as np
import shapely

PANEL = 192.5 * 254


def measures(board, pack, turn=0):
    """Give each measure by its JSON key. The map was turned by `turn` degrees."""
    chords = {key: _chord(board, key) for key in board.lines}
    ends = {key: set(board.ends(key)) for key in board.lines}
    twins = [(a, b) for a, b in combinations(board.lines, 2) if ends[a] == ends[b]]
    return {
        "collisions": len(board.collisions()),
        "tangles": len(_tangles(board, chords, twins)),
        "detours": sum(board.lines[k].length > 1.35 * chords[k].length + 10 for k in chords),
        "parted_doubles": sum(board.squares[a].distance(board.squares[b]) > 8 for a, b in twins),
        "turned_routes": sum(turned > 60 for turned in _turns(board, pack, chords, turn)),
        "crowding": crowding(board),
        "panels": round(board.width * board.height / PANEL),
    }


def missed(board, pack, turn=0, most_crowding=0.45):
    """Give the measures that a board does not meet."""
    limits = {"crowding": most_crowding, "panels": math.ceil(len(board.squares) / 12) + 1}
    found = measures(board, pack, turn)
    return {name: value for name, value in found.items() if value > limits.get(name, 0)}


def crowding(board):
    """Try a window at every millimetre."""
    left, top, right, bottom = np.array([square.bounds for square in board.squares.values()]).T

    def overlaps(low, high, size):
        starts = np.arange(size)[:, None]
        return (np.minimum(high, starts + 100) - np.maximum(low, starts)).clip(0)

    return (overlaps(left, right, board.width) @ overlaps(top, bottom, board.height).T).max() / 1e4


def _chord(board, key):
    """Return the straight way from A to B, which runs off the map if the route does."""
    a, b = (board.cities[name].centroid for name in board.ends(key))
    parts = board.lines[key].geoms
    lap = parts[0].coords[-1][0] - parts[-1].coords[0][0] if len(parts) > 1 else 0
    return shapely.LineString([(a.x, a.y), (b.x + lap, b.y)])


def _tangles(board, chords, twins):
    junctions = shapely.union_all([city.centroid.buffer(12) for city in board.cities.values()])
    in_open = {key: line.difference(junctions) for key, line in board.lines.items()}
    return [
        (a, b)
        for a, b in combinations(in_open, 2)
        if in_open[a].dwithin(board.lines[b], 3) or in_open[b].dwithin(board.lines[a], 3)
        if (a, b) not in twins and not chords[a].crosses(chords[b])
    ]


def _turns(board, pack, chords, turn):
    cities = {city["name"]: city for city in pack["cities"]}
    for key, chord in chords.items():
        a, b = (cities[name] for name in board.ends(key))
        if "x" in a:
            true = complex(b["x"] - a["x"], b["y"] - a["y"])
        else:
            east = (b["lon"] - a["lon"] + 180) % 360 - 180
            if not pack.get("map", {}).get("wraps", True):
                east *= math.cos(math.radians((a["lat"] + b["lat"]) / 2))
            true = complex(east, a["lat"] - b["lat"])
        start, end = (complex(*point) for point in chord.coords)
        turned = cmath.phase((end - start) / true / cmath.rect(1, math.radians(turn)))
        yield abs(math.degrees(turned))
