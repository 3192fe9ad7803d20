"""Checks on who is playing."""

from collections.abc import Iterator, Sequence

from generator.source.names import counted, fold, quoted
from generator.source.problems import Place, Problem


def repeated_players(names: Sequence[str], places: Sequence[Place]) -> Iterator[Problem]:
    seen = set()
    for name, place in zip(names, places, strict=True):
        if fold(name) in seen:
            message = f"two players are called {quoted(name)}; rename one"
            yield place.error("player.repeated", message)
        seen.add(fold(name))


def wrong_count(count: int, allowed: range, place: Place) -> Iterator[Problem]:
    if count not in allowed:
        message = (
            f"{counted(count, 'player')} listed, "
            f"but the game is for {allowed.start} to {allowed.stop - 1}"
        )
        yield place.error("setup.players", message)
