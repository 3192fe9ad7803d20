"""Checks on who is playing."""

from collections.abc import Iterable, Iterator, Sequence

from generator.engine.move_errors import MalformedMoveError
from generator.source import scalars
from generator.source.names import Names, fold_name, listed, quoted
from generator.source.problems import NOWHERE, BadValueError, InputError, Place, Problem
from generator.source.values import LocatedMap, place_of

USUAL_PLAYERS = 4


class PlayerName(str):
    """A player as a subject of a Refusal. A screen may know them by another name."""


def repeated_players(names: Sequence[str], places: Sequence[Place]) -> Iterator[Problem]:
    """Report each name that an earlier player has."""
    seen = set()
    for name, place in zip(names, places, strict=True):
        if fold_name(name) in seen:
            message = f"two players are called {quoted(name)}; rename one"
            yield place.error("player.repeated", message)
        seen.add(fold_name(name))


def require_distinct(names: Sequence[str], places: Sequence[Place]) -> None:
    """Raise MalformedMoveError if two players have one name."""
    for problem in repeated_players(names, places):
        raise MalformedMoveError(problem.rule, problem.message, problem.place)


def read_players(players: Iterable[object]) -> list[str]:
    """Return a caller's names for the players, or raise MalformedMoveError."""
    try:
        names = [scalars.name(player) for player in players]
    except BadValueError as fault:
        raise MalformedMoveError(fault.rule, f"a player {fault}") from None
    require_distinct(names, [NOWHERE] * len(names))
    return names


def seat_named(name: str, names: Sequence[str]) -> int:
    """Return the seat of the player whom a caller names, or raise InputError."""
    known = Names(names)
    if (found := known.find(name)) is None:
        message = f"no player is called {quoted(name)}; {known.hint(name)}"
        raise InputError(NOWHERE.error("player.unknown", message))
    return names.index(found)


def keys_for(names: Sequence[str], by_player: LocatedMap, what: str) -> list[str]:
    """Return each player's key in a mapping that must have them all and no other."""
    known = Names(names)
    for written, place in by_player.written.values():
        if not known.find(written):
            message = f"no player is called {quoted(written)}; {known.hint(written)}"
            raise MalformedMoveError("player.unknown", message, place)
    for name in names:
        if fold_name(name) not in by_player:
            message = f'{name} is missing from "{what}"; add "{name}: ..."'
            raise MalformedMoveError("key.missing", message, by_player.place)
    return [fold_name(name) for name in names]


def read_turn_order(root: LocatedMap, names: Sequence[str]) -> tuple[list[int], list[Problem]]:
    """Give the index of the player in each seat, or nothing if a position does not say."""
    written, known = root.get("turn_order"), Names(names)
    if not names or not isinstance(written, list):
        return [], []
    place, order = place_of(root, "turn_order"), []
    for name in map(scalars.name, written):
        if (found := known.find(name)) is None:
            message = f"no player is called {quoted(name)}; {known.hint(name)}"
            return [], [place.error("player.unknown", message)]
        order.append(names.index(found))
    if sorted(order) != [*range(len(names))]:
        message = f'"turn_order" must name {listed(names)}, each once'
        return [], [place.error("player.order", message)]
    return order, []


def require_count(count: int, allowed: range) -> None:
    """Raise InputError unless the game is for so many players."""
    for problem in wrong_count(count, allowed, NOWHERE):
        raise InputError(problem)


def wrong_count(count: int, allowed: range, place: Place) -> Iterator[Problem]:
    """Report it if the game is not for so many players."""
    if count not in allowed:
        message = f"the game is for {allowed.start} to {allowed.stop - 1} players, not {count}"
        yield place.error("setup.players", message)
