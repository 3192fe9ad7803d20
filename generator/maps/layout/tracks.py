"""The shape of a line, from the few numbers that the layout varies.

A track is a single route, or a double whose two routes run side by side as a pair. Its centre line,
the middle, is a cubic curve with both control points offset, or bowed, to the left of its chord.
Each route is a lane. In a pair each lane runs parallel to the middle, and swings out to its own
square like a railway's passing loop.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from generator.maps.layout.arrays import Floats
from generator.maps.layout.plan import PAIR_GAP, Link, grouped

RAIL = 1.35
"""From the middle of a pair to each of its lines."""
# A pair's lines separate within this distance of a city's centre, where its disc hides them.
_UNDER_CITY = 3.0
# The lengths of a loop's parallel part and of its curve back, as multiples of its offset.
_LEVEL, _SWING = 0.45, 1.7
# A pair's squares are aligned until its slope passes _IN_LINE, and then are staggered by half a
# square. _HYSTERESIS keeps them from flipping between the two.
_IN_LINE, _STAGGER, _HYSTERESIS = np.radians(21), 0.5, np.radians(5)


class Lane(NamedTuple):
    """One route of a track. Its offsets are to the left of the centre line."""

    link: int
    reach: float = 0
    """The offset of its square."""
    rail: float = 0
    """The offset of its line, away from the square."""


class Track(NamedTuple):
    """One route or a pair. `link` has the cities and the pinned values that they share."""

    link: Link
    lanes: tuple[Lane, ...]


def tracks_of(links: tuple[Link, ...]) -> Iterator[Track]:
    """Pair the halves of each double, unless their pins ask for different things."""
    for group in grouped(links):
        group.sort(key=lambda number: links[number].bend is None)
        first, second = links[group[0]], _facing(links[group[-1]], links[group[0]])
        alongs = {first.along, second.along} - {None}
        if len(group) == 1 or second.bend is not None or len(alongs) > 1:
            yield from (Track(links[number], (Lane(number),)) for number in group)
            continue
        left, right = (first.size + PAIR_GAP) / 2, (second.size + PAIR_GAP) / 2
        lanes = Lane(group[0], left, RAIL), Lane(group[1], -right, -RAIL)
        if first.bend is not None:
            # The pinned half is the middle, and the other runs inside its bend.
            side = -1 if first.bend > 0 else 1
            lanes = Lane(group[0]), Lane(group[1], side * (left + right), side * 2 * RAIL)
        size = max(first.size, second.size)
        yield Track(first._replace(size=size, along=next(iter(alongs), None)), lanes)


def _facing(link: Link, other: Link) -> Link:
    if link.a == other.a or link.along is None:
        return link
    return link._replace(along=round(1 - link.along, 9))


def length(vectors: Floats) -> Floats:
    """Return the lengths of vectors. None is exactly zero, so each is safe to divide by."""
    return np.sqrt(vectors[..., 0] * vectors[..., 0] + vectors[..., 1] * vectors[..., 1] + 1e-12)


def normal(vectors: Floats) -> Floats:
    """Return unit vectors to the left, as the page is seen."""
    return np.stack([vectors[..., 1], -vectors[..., 0]], axis=-1) / length(vectors)[..., None]


def bow_shares(t: Floats) -> Floats:
    """Return how much of each of the two bows a track has at `t`."""
    shares: Floats = np.stack([1 - t, t], axis=-1) * (3 * t * (1 - t))[..., None]
    return shares


class Middles(NamedTuple):
    """The centre lines of tracks. The arrays broadcast with each other and with any `t`."""

    starts: Floats
    chords: Floats
    bows: Floats

    def points(self, t: Floats) -> Floats:
        """Return the point of each at `t`."""
        aside = 3 * t * (1 - t) * ((1 - t) * self.bows[..., 0] + t * self.bows[..., 1])
        on_chord: Floats = self.starts + self.chords * t[..., None]
        return np.asarray(on_chord + normal(self.chords) * aside[..., None])

    def slopes(self, t: Floats) -> Floats:
        """Return the direction of each at `t`."""
        aside = 3 * (
            (1 - t) * (1 - 3 * t) * self.bows[..., 0] + t * (2 - 3 * t) * self.bows[..., 1]
        )
        return np.asarray(self.chords + normal(self.chords) * aside[..., None])


def loop_stations(span: Floats, along: Floats, reach: Floats) -> tuple[Floats, ...]:
    """Return the four `t` of a loop: where it starts, is fully out, turns back, and ends."""
    under = np.minimum(_UNDER_CITY / span, np.minimum(along, 1 - along) / 4)
    level, swing = (np.abs(reach) * share / span + 1e-6 for share in (_LEVEL, _LEVEL + _SWING))
    leaves, rejoins = np.maximum(along - swing, under), np.minimum(along + swing, 1 - under)
    levels = np.maximum(along - level, along - (along - leaves) / 3)
    return leaves, levels, np.minimum(along + level, along + (rejoins - along) / 3), rejoins


def lane_offsets(
    t: Floats, span: Floats, stations: tuple[Floats, ...], out: Floats, rail: Floats
) -> Floats:
    """Return a lane's offset from the centre line: `rail`, easing to `out` along its loop."""
    leaves, levels, turns, rejoins = stations
    swung = np.minimum((t - leaves) / (levels - leaves), (rejoins - t) / (rejoins - turns))
    swung = swung.clip(0, 1)
    swung = swung * swung * (3 - 2 * swung)
    parted = 1 - (1 - np.minimum(np.minimum(t, 1 - t) * span / _UNDER_CITY, 1)) ** 2
    offsets: Floats = out * swung[..., None] + rail * ((1 - swung) * parted)[..., None]
    return offsets


def rail_stations(span: Floats) -> tuple[Floats, Floats]:
    """Return the `t` between which a pair's lines are fully apart."""
    under = np.minimum(_UNDER_CITY / span, 0.5)
    return under, 1 - under


def beside(slopes: Floats) -> Floats:
    """Return the direction from a pair's centre line to its left square, snapped to the axes."""
    left = normal(slopes)
    sizes = np.abs(left)
    major = np.arange(2) == sizes.argmax(axis=-1)[..., None]
    minor = np.where(sizes > np.sin(_IN_LINE), _STAGGER, 0)
    return np.copysign(np.where(major, 1, minor), left)


def beside_kept(present: Floats, slopes: Floats) -> Floats:
    """Return `beside(slopes)`, but keep `present` where a slightly different slope gives it."""
    swing = normal(slopes) * (length(slopes) * np.tan(_HYSTERESIS))[..., None]
    kept = [(beside(slopes + way * swing) == present).all(axis=-1) for way in (1, -1)]
    return np.where((kept[0] | kept[1])[..., None], present, beside(slopes))
