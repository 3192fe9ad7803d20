"""The main rivers, from data that has every river in pieces and none ranked."""

import heapq

import numpy as np
import shapely

from generator.maps.geography.earth_shapes import crinkled, lakes_within, lines_within
from generator.maps.geography.outlines import bridges, loose_ends, rounded
from generator.maps.geography.plane import Bounds, Geometry, Plane, dots, lines_in

Node = tuple[int, int]
Exits = dict[Node, list[tuple[Node, shapely.LineString]]]

_MOST_RIVERS = 12
# Of the map's extent.
_SHORTEST = 0.11
# Ends this near are one junction.
_SNAP = 0.002
_WIDEST_GAP = 0.05


def main_rivers(
    plane: Plane, bounds: Bounds, home: Geometry, sea: Geometry, extent: float, least_lake: float
) -> list[Geometry]:
    """Return the rivers that run furthest through the `home` land, and through its small lakes."""
    rivers = lines_in(
        shapely.line_merge(shapely.MultiLineString(lines_within("rivers", plane, bounds)))
    )
    crossings = _across_lakes(loose_ends(rivers), lakes_within(plane, bounds, least_lake))
    whole = [*rivers, *crossings]
    exits: Exits = {}
    for piece in lines_in(shapely.union_all([*whole, *bridges(whole, (), _WIDEST_GAP)])):
        start, end = (_node(*piece.coords[n]) for n in (0, -1))
        exits.setdefault(start, []).append((end, piece))
        exits.setdefault(end, []).append((start, piece.reverse()))
    shortest, near = extent * _SHORTEST, home.simplify(extent / 300).buffer(extent / 200)
    ranked = []
    for stem in _stems(exits, sea.simplify(extent / 300)):
        if stem.length > shortest:
            length = stem.simplify(extent / 150).intersection(near).length
            ranked += [(length, stem)] if length > shortest else []
    ranked.sort(key=lambda pair: -pair[0])
    stems = (crinkled(stem, extent) for _, stem in ranked[:_MOST_RIVERS])
    courses = (shapely.get_coordinates(stem.simplify(extent / 900)) for stem in stems)
    return [
        shapely.LineString(rounded(rounded(course, False), False)).simplify(extent / 5000)
        for course in courses
    ]


def _node(x: float, y: float) -> Node:
    return round(x / _SNAP), round(y / _SNAP)


def _across_lakes(
    ends: list[tuple[int, shapely.Point]], lakes: list[Geometry]
) -> list[shapely.LineString]:
    """Join the rivers that end at one lake, each to the nearest of those already joined."""
    shores: dict[int, list[shapely.Point]] = {}
    found = shapely.STRtree(lakes).query(
        np.array([end for _, end in ends], object), "dwithin", _WIDEST_GAP
    )
    for end, lake in found.T.tolist():
        shores.setdefault(lake, []).append(ends[end][1])
    crossings = []
    for first, *rest in shores.values():
        joined = [first]
        while rest:
            way = shapely.shortest_line(shapely.MultiPoint(joined), shapely.MultiPoint(rest))
            rest.sort(key=shapely.Point(way.coords[1]).distance)
            joined.append(rest.pop(0))
            crossings.append(way)
    return crossings


def _stems(exits: Exits, sea: Geometry) -> list[shapely.LineString]:
    """Divide each system into its longest course from the sea, and then its tributaries."""
    points = dots(np.array(list(exits)).reshape(-1, 2) * _SNAP)
    shapely.prepare(sea)
    # The bounds' edge will do for a mouth, so any system has one.
    inland = np.zeros(len(points)) if sea.is_empty else shapely.distance(points, sea)
    way_down: dict[Node, tuple[float, Node, shapely.LineString | None]] = {}
    for _, mouth in sorted(zip(inland.tolist(), exits, strict=True)):
        queue: list[tuple[float, Node, Node, int]] = [(0, mouth, mouth, -1)]
        while queue:
            length, node, below, exit_number = heapq.heappop(queue)
            if node not in way_down:
                way_down[node] = length, below, exits[below][exit_number][1] if length else None
                for number, (above, piece) in enumerate(exits[node]):
                    heapq.heappush(queue, (length + piece.length, above, node, number))
    stems, used = [], set()
    for node in sorted(way_down, key=lambda node: -way_down[node][0]):
        pieces = []
        while node not in used and (piece_down := way_down[node][2]) is not None:
            used.add(node)
            pieces.append(piece_down)
            node = way_down[node][1]
        if pieces:
            stems.append(shapely.LineString(shapely.get_coordinates(pieces[::-1])))
    return stems
