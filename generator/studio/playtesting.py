"""The Playtest view: one run at a time, in the background."""

import threading

from generator.api import playtesting
from generator.packs.loading import LoadedPack
from generator.source.json_types import JsonObject
from generator.source.problems import InputError

_MOST_GAMES = 20_000


def limits_for(pack: LoadedPack) -> JsonObject:
    """Return the bounds of the view's form."""
    players = pack.definition.playtest_spec().players
    return {"players": {"min": players[0], "max": players[-1]}, "games": {"max": _MOST_GAMES}}


class Playtester:
    """Runs a playtest in a thread, and keeps its result."""

    def __init__(self) -> None:
        self.result: JsonObject | None = None
        self._running, self._done, self._games = False, 0, 1

    def progress(self) -> JsonObject:
        """Say whether a run is going, and how far it has got."""
        return {"running": self._running, "done": self._done, "games": self._games}

    def start(self, pack: LoadedPack, players: int, games: int) -> None:
        """Start a run, unless one is going."""
        if not self._running:
            self._running, self._done, self._games = True, 0, min(_MOST_GAMES, games)
            self.result = None
            threading.Thread(target=self._play, args=(pack, players), daemon=True).start()

    def _advance(self, games: int) -> None:
        self._done += games

    def _play(self, pack: LoadedPack, players: int) -> None:
        try:
            # One job, since a process that has threads cannot safely fork.
            found = playtesting.simulate(
                pack, players=players, games=self._games, jobs=1, progress=self._advance
            )
            run = playtesting.run_of(found)
            picture, charts = run.picture(), [chart._asdict() for chart in run.report.charts()]
            self.result = {
                "svg": picture and picture[0].decode(),
                "advice": found.advice,
                "charts": charts,
            }
        except InputError as error:
            self.result = {"advice": [problem.message for problem in error.problems], "charts": []}
        finally:
            self._running = False
