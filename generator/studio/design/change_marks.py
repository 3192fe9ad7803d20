"""The marks on Design's picture for what has changed since an edition.

Each kind of change has its own outline and sign, so that none relies on colour.
"""

import math
from collections.abc import Sequence

from generator.artwork.difference_marks import REMOVED
from generator.drawing.geometry import Box, Point, between
from generator.studio.design.changes import ChangeList
from generator.widgets.controls.canvas import CanvasLine, CanvasScene, Hotspot
from generator.widgets.design_screen import Design, DesignPicture

TAG = "tag"
"""A tag stands for what has no hotspot. Its key is this, a "/" and that of its change."""
_TAG_SIDE, _MOST_TAGS = 11.0, 60
_GONE_WIDTH, _GONE_HEIGHT, _GAP = 90.0, 20.0, 12.0
_SHARES = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74)


def tag_key(change: str) -> str:
    """Give the key of the hotspot that a change has, if it has a tag."""
    return f"{TAG}/{change}"


def with_rings(scene: CanvasScene, changes: ChangeList) -> CanvasScene:
    """Mark the hotspot of each thing that was added or changed."""
    by_thing = {key: each for each in changes.changed.values() for key in each.things}
    return scene._replace(
        hotspots=[
            spot._replace(look=f"{spot.look} differs {each.how}", label=f"{spot.label}, {each.how}")
            if (each := by_thing.get(spot.key))
            else spot
            for spot in scene.hotspots
        ]
    )


def with_tags(
    scene: CanvasScene, changes: ChangeList, picture: DesignPicture, design: Design
) -> CanvasScene:
    """Add a tag for each change that has no hotspot: in its place, or else under the picture."""
    spots, lines, bounds = [*scene.hotspots], [*scene.lines], scene.bounds
    shown, gone = {spot.key for spot in spots}, 0
    across = max(1, int(bounds.width // (_GONE_WIDTH + _GAP)))
    rest = [(key, each) for key, each in changes.changed.items() if shown.isdisjoint(each.things)]
    for key, each in rest[:_MOST_TAGS]:
        assert each.difference is not None
        label, look = f"{each.title}, {each.how}", f"differs {each.how}"
        stretches = picture.whereabouts(design, each.difference, changes.old)
        if stretches is None:
            continue
        if stretches:
            lines += (CanvasLine(start, end, look) for start, end in stretches if start != end)
            box = Box.around(_clearest(stretches, spots), _TAG_SIDE, _TAG_SIDE)
            spots.append(Hotspot(tag_key(key), box, label, f"{look} tag round"))
        elif each.how == REMOVED:
            row, column = divmod(gone, across)
            x, y = _GAP + column * (_GONE_WIDTH + _GAP), _GAP + row * (_GONE_HEIGHT + _GAP)
            box = Box(x, scene.bounds.bottom + y, _GONE_WIDTH, _GONE_HEIGHT)
            spots.append(Hotspot(tag_key(key), box, label, f"{look} gone", text=each.title))
            bounds, gone = Box.holding([*bounds.corners, *box.corners]), gone + 1
    return CanvasScene(bounds, scene.layers, spots, lines)


def _clearest(stretches: Sequence[tuple[Point, Point]], spots: Sequence[Hotspot]) -> Point:
    """Find a point near the middle of the longest stretch that hides least."""
    start, end = max(stretches, key=lambda each: math.dist(*each))

    def hidden(at: Point) -> float:
        box = Box.around(at, _TAG_SIDE, _TAG_SIDE)
        overlaps = (box.within(spot.box) for spot in spots if box.meets(spot.box))
        return sum(each.width * each.height for each in overlaps)

    return min((between(start, end, share) for share in _SHARES), key=hidden)
