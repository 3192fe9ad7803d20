"""The Playtest view: one run at a time, in the background."""

import threading

from generator.api import playtesting
from generator.api.games import GAMES
from generator.api.packs import Pack
from generator.source.problems import InputError
from generator.studio.desk import Json

_MOST_GAMES = 20_000


def limits_for(pack: Pack) -> Json:
    players = GAMES[pack.game].arena().players
    return {"players": {"min": players[0], "max": players[-1]}, "games": {"max": _MOST_GAMES}}


class Playtester:
    def __init__(self) -> None:
        self.result: Json | None = None
        self._running, self._done, self._games = False, 0, 1

    def progress(self) -> Json:
        return {"running": self._running, "done": self._done, "games": self._games}

    def start(self, pack: Pack, players: int, games: int) -> None:
        if not self._running:
            self._running, self._done, self._games = True, 0, min(_MOST_GAMES, games)
            self.result = None
            threading.Thread(target=self._play, args=(pack, players), daemon=True).start()

    def _advance(self, games: int) -> None:
        self._done += games

    def _play(self, pack: Pack, players: int) -> None:
        try:
            # One job, since a process that has threads cannot safely fork.
            found = playtesting.simulate(
                pack, players=players, games=self._games, jobs=1, progress=self._advance
            )
            heat = playtesting.heat_map(pack, found._findings)
            charts = [chart._asdict() for chart in found._findings.charts]
            self.result = {"svg": heat and heat.decode(), "advice": found.advice, "charts": charts}
        except InputError as error:
            self.result = {"advice": [problem.message for problem in error.problems], "charts": []}
        finally:
            self._running = False
