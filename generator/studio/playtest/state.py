"""The open pack's playtest, which is kept for as long as the studio runs."""

from functools import cache, partial

from generator.engine.options import Option
from generator.games.contract import SomeGame
from generator.studio.background import Job
from generator.studio.option_fields import SEED, Typed, count_option, read_count, read_options
from generator.studio.playtest.runs import Results, run_playtest
from generator.studio.workspace import Workspace

GAMES = count_option("games", 1000, range(1, 20_001), "More games make the figures surer.")


def playtest_options(game: SomeGame) -> list[Option[object]]:
    """List the options that are typed. The number of players is chosen from a list."""
    return [GAMES, *game.setup_options, SEED]


class PlaytestState:
    """Every Playtest page shows the same one. A run that is stopped leaves the last results."""

    def __init__(self, workspace: Workspace) -> None:
        self.job: Job[Results] = Job()
        self.typed: Typed = {}
        self.results: Results | None = None
        self._workspace, self._edits = workspace, workspace.edits
        self._played: object = None
        workspace.changed.subscribe(self._follow, unsubscribe_on_delete=False)

    @property
    def is_stale(self) -> bool:
        """Whether a value differs from the pack that was played. Saving changes none."""
        return self._workspace.edits.root != self._played

    def start(self) -> None:
        """Play the pack as it stands. Raises InputError for a wrong option, or a wrong pack."""
        game, values = self._workspace.valid_pack().definition, self._edits.root
        options = read_options(playtest_options(game), self.typed)
        options[GAMES.name] = read_count(GAMES, self.typed)
        if players := self.typed.get("players"):
            options["players"] = int(players)

        def take(results: Results) -> None:
            self.results, self._played = results, values

        self.job.start_on(self._edits, partial(run_playtest, options), take)

    def _follow(self) -> None:
        if self._workspace.edits is not self._edits:
            self._edits, self.results = self._workspace.edits, None
            self.typed.clear()
            self.job.stop()


@cache
def playtest_state(workspace: Workspace) -> PlaytestState:
    """Return the one that the studio has."""
    return PlaytestState(workspace)
