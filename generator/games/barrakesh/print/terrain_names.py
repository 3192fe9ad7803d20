"""The names of a board's terrain, and its compass rose."""

import json
import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import shapely

from generator.artwork.ornaments import capitals
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import FontRole, Theme
from generator.drawing.colours import AMPLE, LEAST, contrast, legible, mix
from generator.drawing.geometry import Box, placed, polar
from generator.drawing.scene import Circle, Group, Paint, Rect, Shape, TextStyle, tagged
from generator.drawing.typesetting import SMALLEST, centred, extent
from generator.games.barrakesh.print import landforms
from generator.games.barrakesh.print.board_layout import BoardLayout
from generator.games.barrakesh.print.emblems import north_rose
from generator.games.barrakesh.print.ground import Clearings, Geometry, Ground, in_pieces, rings_of
from generator.games.barrakesh.print.layout_file import KeptLabel, KeptRose, LayoutFile
from generator.games.barrakesh.rules.scenery import AREAS, LABEL, LINES, SPOTS, Feature
from generator.maps.layout.free_space import FreeSpace
from generator.maps.layout.projection import Projection
from generator.source.editions import hash_of

_COMPASS_RADIUS = 12.0

_Placing = tuple[KeptLabel, shapely.Polygon | None]
"""A name with its place, and the room that it takes there."""


class _Attempt(NamedTuple):
    """How far a name may move, in millimetres, and whether it may cross or cover a shore."""

    roam: int
    across_shore: bool = False
    over_shores: bool = False


_ATTEMPTS = (_Attempt(6), _Attempt(13), _Attempt(13, True), _Attempt(20), _Attempt(20, True, True))


class TerrainNames(NamedTuple):
    """The terrain's names and the rose, the room that the names take, and their places to keep."""

    shapes: list[Shape]
    clearings: Clearings
    labels: tuple[KeptLabel, ...]
    rose: KeptRose | None


class _Lettering(NamedTuple):
    """A name of the terrain, and the ways in which it can be set, best first."""

    label: KeptLabel
    settings: tuple[tuple[str, TextStyle], ...]
    angle: float


def _relief(ground: Ground) -> Iterator[Geometry]:
    """Find what is too busy to letter over."""
    for feature in ground.features:
        if feature.kind in SPOTS:
            for centre, radius in landforms.spots(feature, ground.projection):
                yield shapely.Point(centre).buffer(radius, quad_segs=3)
        elif feature.kind in LINES:
            for course in ground.courses(feature, 0):
                reach = 1.2 if feature.kind == "channel" else 2
                yield from (piece.buffer(reach, quad_segs=2) for piece in in_pieces(course))


def _shores(ground: Ground) -> Iterator[Geometry]:
    shores = [ground.land, *(ground.region(each) for each in ground.features if each.kind == "ice")]
    # In short lengths, so that a search need look only at those that are near.
    return (piece for shore in shores for ring in rings_of(shore) for piece in in_pieces(ring))


def ground_digest(layout: BoardLayout) -> str:
    """Sum up the ground, to tell whether it is the one that an edition's names were fitted to."""
    features = [
        (f.kind, f.points, f.holes, f.at, f.size) for f in layout.terrain if f.kind != LABEL
    ]
    return hash_of(json.dumps([features, len(layout.projection.warps)]).encode())


def terrain_names(ground: Ground, layout: BoardLayout, job: PrintJob) -> TerrainNames:
    """Draw the terrain's names, then a compass rose, in whatever room the game has left.

    Each stays where the edition had it, unless something is now in its way.
    """
    theme, kept = job.theme, layout.spread.kept.file if layout.spread.kept else None
    flat = theme.style.terrain == "flat"
    ink = mix(theme.colours.sepia, theme.colours.ink, 0.9 if flat else 0.3)
    names = [_lettering(each, ground, ink, theme) for each in ground.features if each.kind == LABEL]
    placings, rose, rose_room = job.slow_step(_places, names, ground, layout, kept)
    shapes = [
        _name(name, label, room, ground, ink, theme)
        for name, (label, room) in zip(names, placings, strict=True)
        if room
    ]
    first = now = shapely.MultiPolygon([room for _, room in placings if room])
    if kept:
        first = shapely.MultiPolygon([shapely.Polygon(corners) for corners in kept.clearings])
    if rose and rose_room:
        ink, plate = _ink_over(rose_room, ground, ink, theme)
        shapes += [Circle(rose.centre, rose.radius + 4, Paint(plate))] if plate else []
        shapes += north_rose(rose.centre, rose.radius, ground.projection.turn, ink, job)
    return TerrainNames(shapes, Clearings(first, now), tuple(label for label, _ in placings), rose)


def _places(
    names: list[_Lettering], ground: Ground, layout: BoardLayout, kept: LayoutFile | None
) -> tuple[list[_Placing], KeptRose | None, shapely.Polygon | None]:
    """Find a place for each name and for the rose, with the room that it takes there."""
    space = FreeSpace(layout.input, layout.plan, _relief(ground), _shores(ground))
    new_ground = kept is None or kept.terrain != ground_digest(layout)
    placings = _reclaimed(names, kept.labels, space, new_ground) if kept else {}
    rose = kept.rose if kept else None
    if rose and not space.reclaim(rose.centre, _rose_room(rose.radius), 0, new_ground):
        rose = None
    rose_room = space.claimed[-1] if rose else None
    in_order = [placings.get(n) or _claimed(name, ground, space) for n, name in enumerate(names)]
    if not rose and (not kept or kept.rose or new_ground):
        rose = _claimed_rose(ground, space)
        rose_room = space.claimed[-1] if rose else None
    return in_order, rose, rose_room


def _lettering(label: Feature, ground: Ground, ink: str, theme: Theme) -> _Lettering:
    assert label.name and label.at
    size = min(72, max(SMALLEST, label.size or 9))
    grand = size >= 10
    role: FontRole = "bold" if grand and theme.style.terrain == "flat" else "italic"
    words = capitals(label.name, theme, role) if grand else label.name
    style = theme.text_style(role, size, ink, 0.3 if grand else 0.06)
    broken = words.replace(" ", "\n", 1)
    small = style._replace(size=max(SMALLEST, size * 0.8), spacing=0.08)
    return _Lettering(
        KeptLabel(name=label.name, at=label.at, size=label.size, angle=label.angle),
        ((words, style), (broken, style), (broken, small)),
        _slant(label, ground.projection),
    )


def _reclaimed(
    names: list[_Lettering], kept: Sequence[KeptLabel], space: FreeSpace, new_ground: bool
) -> dict[int, _Placing]:
    """Give names their earlier places, where those are free. One that had none stays out."""
    earlier: dict[KeptLabel, list[KeptLabel]] = {}
    for label in kept:
        unplaced = label.model_copy(update={"centre": None, "setting": 0})
        earlier.setdefault(unplaced, []).append(label)
    found: dict[int, _Placing] = {}
    for number, name in enumerate(names):
        if not earlier.get(name.label):
            continue
        was = earlier[name.label].pop(0)
        if was.centre is None:
            if not new_ground:
                found[number] = was, None
        elif space.reclaim(was.centre, extent(*name.settings[was.setting]), name.angle, new_ground):
            found[number] = was, space.claimed[-1]
    return found


def _claimed(name: _Lettering, ground: Ground, space: FreeSpace) -> _Placing:
    """Find room for a name near its place, and if it can be, on its own side of the shore."""
    wanted = ground.projection.point(name.label.at)
    own = ground.land if shapely.contains_xy(ground.land, *wanted) else ground.water
    for (roam, across_shore, over_shores), way in product(_ATTEMPTS, dict.fromkeys(name.settings)):
        within = None if across_shore else own
        if at := space.claim(wanted, extent(*way), name.angle, roam, within, over_shores):
            place = {"centre": at, "setting": name.settings.index(way)}
            return name.label.model_copy(update=place), space.claimed[-1]
    return name.label, None


def _name(
    name: _Lettering, label: KeptLabel, room: Geometry, ground: Ground, ink: str, theme: Theme
) -> Shape:
    assert label.centre
    text, setting = name.settings[label.setting]
    ink, plate = _ink_over(room, ground, ink, theme)
    words = centred(text, (0, 0), setting._replace(colour=ink), tags=tagged("terrain-name"))
    lettered = Group([words], placed(*label.centre, angle=name.angle))
    if plate is None:
        return lettered
    behind = Rect(Box.around((0, 0), *extent(text, setting)).grown(0.6), Paint(plate), 0.8)
    return Group([Group([behind], lettered.transform), lettered])


def _ink_over(spot: Geometry, ground: Ground, ink: str, theme: Theme) -> tuple[str, str | None]:
    """Return an ink that shows on the ground in a spot and, if none does, a plate to set it on."""
    colours = theme.colours
    if contrast(ink, *(colours.ground(kind) for kind in AREAS)) >= LEAST:
        return ink, None
    kinds = {kind for kind in AREAS if ground.left_as(kind).intersects(spot)}
    if not ground.covered_by(AREAS).contains(spot):
        kinds.add("shallows" if landforms.is_at_sea(ground.features) else "land")
    grounds = [colours.ground(kind) for kind in kinds]
    if theme.style.terrain != "engraved":
        # These styles shade the sea towards its shallows, and flat land towards its heights.
        grounds += [colours.sea, colours.shallows] if ground.water.intersects(spot) else []
        if theme.style.terrain == "flat" and ground.land.intersects(spot):
            grounds += [colours.land, colours.upland]
    chosen = legible(ink, *grounds, least=AMPLE)
    if contrast(chosen, *grounds) >= AMPLE:
        return chosen, None
    return legible(ink, colours.paper), colours.paper


def _slant(label: Feature, projection: Projection) -> float:
    """Return a label's angle on the board. One that lies along something turns with the land."""
    if not label.angle or not label.at:
        return 0
    middle = projection.plain(label.at)
    ends = [polar(middle, reach, label.angle + projection.turn) for reach in (-10, 10)]
    (x1, y1), (x2, y2) = projection.carry(ends)
    return round(math.remainder(math.degrees(math.atan2(y2 - y1, x2 - x1)), 180), 1)


def _rose_room(radius: float) -> tuple[float, float]:
    return 2 * radius + 6, 2 * radius + 6


def _claimed_rose(ground: Ground, space: FreeSpace) -> KeptRose | None:
    """Find room near a corner. A turned map must have a rose, so it looks further."""
    turn = ground.projection.turn
    corners = ground.projection.area.grown(-36).corners if ground.features or turn else ()
    corners = () if ground.projection.picture else corners
    tries = [(_COMPASS_RADIUS, 24), (8, 30), *([(_COMPASS_RADIUS, 90), (7, 200)] if turn else [])]
    for (radius, roam), corner in product(tries, corners[1:] + corners[:1]):
        if at := space.claim(corner, _rose_room(radius), 0, roam):
            return KeptRose(centre=at, radius=radius)
    return None
