"""Keys that steer the board, but cannot do what they seem to."""

from collections.abc import Iterator

from generator.games.barrakesh.pack.coordinates import given_keys, is_geographic
from generator.games.barrakesh.pack.partial import PartialPack
from generator.games.barrakesh.rules.scenery import MapOptions
from generator.source import scalars
from generator.source.problems import Problem
from generator.source.scalars import try_read
from generator.source.values import key_place, section


def spot_errors(partial: PartialPack) -> Iterator[Problem]:
    """Report each city that has half a spot on the board, or another's."""
    taken: dict[tuple[float | None, ...], str] = {}
    for name, entry in partial.cities.items():
        given = given_keys(entry, "across", "down")
        spot = tuple(try_read(scalars.number(0, 1), entry[key]) for key in given)
        if len(given) == 1:
            message = 'a spot on the board needs both "across" and "down"; add one or remove one'
        elif given and None not in spot and taken.setdefault(spot, name) != name:
            message = f'{name} has the same "across" and "down" as {taken[spot]}; move one'
        else:
            continue
        yield key_place(entry, given[0]).error("city.coordinates", message)


def steering_hints(partial: PartialPack, options: MapOptions) -> Iterator[Problem]:
    """Warn of a key that is for the other kind of map, and of corners that hold no picture."""
    written = section(partial.root, "map")
    idle, kind = ("turn", "a whole planet") if options.wraps else ("edge", "a region")
    if getattr(options, idle):
        message = f'"{idle}" does nothing on {kind}; remove it'
        yield key_place(written, idle).warning("map.idle-key", message)
    if options.background and options.background.corners:
        (a, b), (c, d) = options.background.corners
        if (a <= c) if is_geographic(partial.root) else (a >= c or b >= d):
            message = (
                "the first corner must be the picture's top left and the second its bottom right, "
                "or it is misplaced or lost"
            )
            place = key_place(section(written, "background"), "corners")
            yield place.warning("map.corners", message)
