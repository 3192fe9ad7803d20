"""Sharing room between the boxes of a layout, by what each has to show on one piece."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.artwork.faces.pictures import frame_for
from generator.drawing.geometry import Box
from generator.drawing.image_files.art import Art

# In the order tried: the share of a neighbour's room that text takes, and the share of its own size
# to which it may then shrink. Short text first offers room to a picture that is cramped.
_GIVING = ((-0.5, 1), (-0.25, 1))
_TAKING = ((0, 0.85), (0.15, 0.85), (0.3, 0.75), (0.45, 0.7), (0.6, 0))
# Beyond these, what only stands in for a picture is left out.
_FROM_STAND_IN = ((0, 0.85), (0.15, 0.85), (0.3, 0.85))


class Claim(NamedTuple):
    """A box's usual room, the box that it shares with, and what it holds."""

    room: Box
    shares: str | None
    is_empty: bool
    is_stand_in: bool
    """It shows a shape only because it has no picture."""
    is_painted: bool
    fits: Callable[[Box, float], bool] | None
    """For text: says whether it fits some room, shrunk to no less than a share of its size."""
    art: Art | None


def shared_out(claims: Mapping[str, Claim]) -> dict[str, Box]:
    """Give its room to each box that has something to show. The last box chooses first."""
    rooms = {name: claim.room for name, claim in claims.items()}
    heirs: dict[str, str] = {}
    for first, claim in reversed([*claims.items()]):
        name, other = heirs.get(first, first), heirs.get(claim.shares or "", claim.shares or "")
        if other not in rooms or name not in rooms or name == other:
            continue
        own, beside = claims[name], claims[other]
        rest = [
            r for key, r in rooms.items() if key not in (name, other) and not claims[key].is_empty
        ]
        options = _divisions(own, beside, rooms[name], rooms[other], rest)
        tried, fitting = [], None
        for pair, size in options if own.fits and not beside.is_empty else ():
            tried.append(pair)
            if own.fits and own.fits(pair[0], size):
                fitting = pair
                break
        gives_way = beside.is_stand_in and not fitting and len(tried) > 1
        if own.is_empty or beside.is_empty or gives_way:
            heir, gone = (other, name) if own.is_empty else (name, other)
            rooms[heir] = _extended(rooms[heir], rooms.pop(gone))
            heirs = {key: heir if each == gone else each for key, each in heirs.items()}
            heirs[gone] = heir
        elif own.fits:
            rooms[name], rooms[other] = fitting or tried[-1]
    return {name: room for name, room in rooms.items() if not claims[name].is_empty}


def _divisions(
    own: Claim, beside: Claim, room: Box, other: Box, rest: Sequence[Box]
) -> Iterator[tuple[tuple[Box, Box], float]]:
    """List the ways to divide two boxes' room that keep clear of the `rest`."""
    steps = _FROM_STAND_IN if beside.is_stand_in else _TAKING
    for share, size in (*(_GIVING if beside.art and not own.is_painted else ()), *steps):
        pair = _moved_border(room, other, share)
        is_clear = share <= 0 or all(room.meets(each) or not pair[0].meets(each) for each in rest)
        if is_clear and (share >= 0 or (beside.art and _shows_more(beside.art, other, pair[1]))):
            yield pair, size


def _shows_more(art: Art, room: Box, larger: Box) -> bool:
    """Say whether a picture that leaves its room partly empty would make use of a larger one."""
    now, then = frame_for(art, room), frame_for(art, larger)
    is_cramped = now.width * now.height < 0.9 * room.width * room.height
    return is_cramped and then.width * then.height > 1.1 * now.width * now.height


def _are_side_by_side(one: Box, other: Box) -> bool:
    shared = one.within(other)
    return shared.width < shared.height


def _extended(own: Box, other: Box) -> Box:
    """Stretch a box to the far side of its neighbour."""
    both = Box.holding((*own.corners, *other.corners))
    if _are_side_by_side(own, other):
        return own._replace(x=both.x, width=both.width)
    return own._replace(y=both.y, height=both.height)


@lru_cache(maxsize=256)
def _moved_border(own: Box, other: Box, share: float) -> tuple[Box, Box]:
    """Move the border between two boxes by a share of the other's room, or back into the first."""
    if _are_side_by_side(own, other):
        first, second = _moved_border(_mirrored(own), _mirrored(other), share)
        return _mirrored(first), _mirrored(second)
    shift = share * (other.height if share > 0 else own.height)
    if own.y > other.y:
        other = other._replace(height=other.height - shift)
        return own._replace(y=own.y - shift, height=own.height + shift), other
    other = other._replace(y=other.y + shift, height=other.height - shift)
    return own._replace(height=own.height + shift), other


def _mirrored(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)
