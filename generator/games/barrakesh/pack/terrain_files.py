"""A pack's terrain, with each GeoJSON file that it names read into features."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from generator.engine.content import PackFolder
from generator.games.barrakesh.pack.keys import TerrainEntry
from generator.games.barrakesh.rules import scenery
from generator.games.barrakesh.rules.scenery import Feature
from generator.source import files, limits, scalars
from generator.source.models import parse
from generator.source.names import listed
from generator.source.problems import UNREAD_FILE, InputError, Place, Problem, ProblemList
from generator.source.values import LocatedList, LocatedMap, entries, given, located_map

if TYPE_CHECKING:
    from generator.source.map_files.features import Line, MapFeature

USUAL_FILE = "terrain.geojson"
MOST_SHAPES = 5_000
PROPERTIES = ("kind", "name", "size", "angle", "ragged", "framed")


@dataclass(eq=False, repr=False)
class TerrainFiles:
    """The features of each file, by the number of the entry that names it."""

    features: dict[int, list[Feature]] = field(default_factory=dict)
    paths: list[Path] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    names: list[tuple[str, Place]] = field(default_factory=list)
    """Those of the labels, which get printed."""
    positions: int = 0
    """Those of all the terrain so far, in files or not."""

    def among(self, written: tuple[TerrainEntry, ...]) -> tuple[Feature, ...]:
        """Return all of the terrain, with each file's features where its entry stands."""
        if not written:
            return tuple(self.features.get(0, ()))
        return tuple(
            feature
            for number, entry in enumerate(written)
            for feature in (self.features[number] if entry.file else [_as_written(entry)])
        )


def _as_written(entry: TerrainEntry) -> Feature:
    values = {key: value for key, value in entry if key != "file" and value is not None}
    return Feature(**values)


def read_terrain_files(root: LocatedMap, folder: PackFolder, geographic: bool) -> TerrainFiles:
    """Read the files that `terrain` names or, if that is left out, the usual one."""
    found, named = TerrainFiles(), entries(root, "terrain")
    if name := given(root, "terrain"):
        named = [located_map({"file": name}, root.places["terrain"])]
    elif _uses_usual_file(root, folder):
        return _read_usual_file(folder, geographic)
    for number, entry in enumerate(named):
        try:
            if given(entry, "file"):
                _add_file(found, number, entry, folder, geographic)
            elif isinstance(points := entry.get("points"), LocatedList):
                _count_positions(found, len(points), entry.place)
        except InputError as error:
            found.problems += error.problems
            # Every later entry would be past the limit too.
            if error.problems[0].rule in ("limit.positions", "limit.terrain"):
                break
    return found


def _uses_usual_file(root: LocatedMap, folder: PackFolder) -> bool:
    is_left_out = not isinstance(root.get("terrain"), LocatedList | LocatedMap)
    return is_left_out and folder.is_own and os.path.lexists(folder.path / USUAL_FILE)


def _read_usual_file(folder: PackFolder, geographic: bool) -> TerrainFiles:
    """Read the file that nothing names. A fault in it stops printing, but no game."""
    found, place = TerrainFiles(), Place(str(folder.path / USUAL_FILE))
    try:
        _add_file(found, 0, located_map({"file": USUAL_FILE}, place), folder, geographic)
    except InputError as error:
        fault = error.problems[0]
        doubt = fault.place.warning(UNREAD_FILE, f"this file is not read: {fault.message}")
        return TerrainFiles(paths=found.paths, problems=[doubt])
    return found


def _add_file(
    found: TerrainFiles, number: int, entry: LocatedMap, folder: PackFolder, geographic: bool
) -> None:
    from generator.source.map_files.geojson import read_geojson

    shared = {key: entry[key] for key in PROPERTIES if given(entry, key)}
    path = files.file_in_pack(folder.path, entry["file"].strip(), entry.places["file"])
    if path in found.paths:
        message = "this file is already in the terrain; name it once"
        raise InputError(entry.places["file"].error("key.repeated", message))
    found.paths.append(path)
    place, read = Place(str(path)), read_geojson(files.read_bytes(path), str(path), geographic)
    found.problems += read.hints
    if read.faults:
        raise InputError(read.faults[0])
    _count_positions(found, sum(len(each.positions) for each in read.features), place)
    room = MOST_SHAPES - sum(map(len, found.features.values()))
    shapes = (shape for each in read.features for shape in features_of(each, shared, geographic))
    features = found.features[number] = list(islice(shapes, room + 1))
    if len(features) > room:
        raise limits.refusal(place, "terrain", MOST_SHAPES, "shapes", "leave out the smallest")
    if read.features and not features:
        message = 'no feature here has a "geometry", so there is nothing to draw; export it again'
        found.problems.append(place.warning(UNREAD_FILE, message))
    found.names += ((f.name, place) for f in features if f.name and f.kind == scenery.LABEL)


def _count_positions(found: TerrainFiles, more: int, place: Place) -> None:
    found.positions += more
    if found.positions > limits.MAP_POSITIONS:
        unit = "positions of terrain in all"
        raise limits.refusal(place, "positions", limits.MAP_POSITIONS, unit, "simplify it")


def features_of(source: MapFeature, shared: dict[str, str], geographic: bool) -> Iterator[Feature]:
    """Make a feature of each part of a geometry. `shared` overrules its own properties."""
    if geographic:
        source.require_degrees()
    own = {key: source.properties[key] for key in PROPERTIES if key in source.properties}
    written = {"ragged": "false"} | own | shared
    # A published outline's name may be long, and is never printed.
    if (
        not source.points
        or scalars.try_read(scenery.read_kind, written.get("kind")) in scenery.SPOTS
    ):
        written.pop("name", None)
    problems = ProblemList()
    entry = parse(TerrainEntry, located_map(written, source.place), problems)
    if entry is None:
        raise InputError(source.error(problems[0].rule, f"cannot be drawn: {problems[0].message}"))

    def places(line: Line) -> tuple[tuple[float, float], ...]:
        return tuple((y, x) for x, y in _short_steps(line)) if geographic else tuple(line)

    def made(usual: str, allowed: tuple[str, ...], shape: str, **where: object) -> Feature:
        kind = entry.kind or usual
        if kind not in allowed:
            message = f'is {shape}, so its "kind" must be {listed(allowed, "or")}, not {kind}'
            raise InputError(source.error("terrain.incomplete", message))
        return _as_written(entry.model_copy(update={"kind": kind, **where}))

    for rings in source.polygons:
        outline, *holes = (places([*ring, ring[0]])[:-1] for ring in rings)
        if entry.kind == scenery.BORDER:
            yield made("", scenery.PENS, "", points=(*outline, outline[0]))
        else:
            yield made("land", scenery.AREAS, "an area", points=outline, holes=tuple(holes))
    for line in source.lines:
        yield made(scenery.RIVER, (*scenery.PENS, *scenery.LINES), "a line", points=places(line))
    for point in source.points:
        spot = made(
            scenery.LABEL, (scenery.LABEL, *scenery.SPOTS), "a point", at=places([point])[0]
        )
        needed = "name" if spot.kind == scenery.LABEL else "size"
        if getattr(spot, needed) is None:
            message = f'is a {spot.kind}, and needs the property "{needed}"'
            raise InputError(source.error("terrain.incomplete", message))
        yield spot


def _short_steps(line: Line) -> Line:
    """Divide any step from one side of the world to the other, which would count as none."""
    divided = line[:1]
    for (x, y), (far_x, far_y) in pairwise(line):
        if abs(far_x - x) > 359.99:
            divided += [(x + (far_x - x) * n / 3, y + (far_y - y) * n / 3) for n in (1, 2)]
        divided.append((far_x, far_y))
    return divided
