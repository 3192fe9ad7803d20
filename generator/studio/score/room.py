"""What all Score pages share: the version of the pack to score by, and its kept games."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from weakref import WeakKeyDictionary

from generator.api.stored_games import score_folder
from generator.api.table_job import SomeScoreScreen, score_screen_of
from generator.engine.rules import SomePosition, played_document
from generator.packs.choosing import PackChooser
from generator.packs.identity import fingerprint_of, pack_keys
from generator.packs.loading import Pack, with_editions_of
from generator.source.problems import InputError
from generator.studio.roster import first_sheet
from generator.studio.score.games import KeptGame, KeptGames
from generator.studio.workspace import Workspace
from generator.widgets.score_screen import Note, Scoreboard
from generator.widgets.score_sheet import ScoreSheet

PACK_CHANGED = Note(
    "the pack has changed since this game was entered, so no winner is named",
    "warning",
    remedy="Score by the pack as it is now",
)


class Scoring:
    """One valid version of a pack, with the games that are kept for the pack.

    For an edition, `current` is that of the pack as it is now.
    """

    def __init__(
        self,
        pack: Pack,
        screen: SomeScoreScreen,
        games: KeptGames,
        current: "Scoring | None" = None,
    ) -> None:
        self.pack, self.screen, self.games = pack, screen, games
        self.fingerprint = fingerprint_of(pack)
        self.current: Scoring = current or self
        self._editions: dict[str, Scoring] = {}
        if current:
            games.edition_screens[self.fingerprint] = screen
        else:
            games.fingerprint, games.screen = self.fingerprint, screen
        self._judged: WeakKeyDictionary[KeptGame, tuple[ScoreSheet, Scoreboard[SomePosition]]]
        self._judged = WeakKeyDictionary()

    def first_game(self) -> KeptGame:
        """Return the game to show when the address names none, starting one if need be."""
        return self.games.in_hand() or self.games.start(first_sheet(self.screen))

    def of(self, game: KeptGame) -> "Scoring":
        """Return the edition that a game was played on or, failing that, the pack as it is now."""
        current, wanted = self.current, game.fingerprint
        if wanted is None or wanted == current.fingerprint:
            return current
        if wanted not in current._editions:
            with suppress(InputError):
                if pack := PackChooser(None).played_as(current.pack, wanted):
                    screen = score_screen_of(pack)
                    current._editions[wanted] = Scoring(pack, screen, self.games, current)
        return current._editions.get(wanted, current)

    def versions(self) -> dict[str, str]:
        """Name, by fingerprint, each version that a game may be scored by, the newest first."""
        names = {self.current.fingerprint: ""}
        with suppress(InputError):
            for edition in reversed(_afresh(self.current.pack).assets.editions):
                if not names.get(edition.fingerprint):
                    names[edition.fingerprint] = f"Edition {edition.name}"
        return {fingerprint: name or "The draft" for fingerprint, name in names.items()}

    def scoreboard(self, game: KeptGame) -> Scoreboard[SomePosition]:
        """Judge a game, once for all who are looking at it."""
        if game not in self._judged or self._judged[game][0] is not game.sheet:
            self._judged[game] = game.sheet, self.screen.scoreboard(game.sheet)
        scoreboard = self._judged[game][1]
        if game.fingerprint == self.fingerprint:
            return scoreboard
        return replace(scoreboard, notes=(*scoreboard.notes, PACK_CHANGED), is_over=False)

    def position_file(self, game: KeptGame) -> bytes:
        """Write a game as the file that `gen score` reads."""
        keys = pack_keys(_afresh(self.pack))
        if game.fingerprint != self.fingerprint:
            keys = {"pack": keys["pack"], "fingerprint": game.fingerprint}
        return played_document(game.stored.position(self.screen), keys).encode()


def _afresh(pack: Pack) -> Pack:
    """Take in any edition that has been kept since a pack was read."""
    return with_editions_of(pack, pack.path)


class ScoreRoom:
    """Follows a workspace. While its pack has errors, the last valid version is used."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._games: dict[Path, KeptGames] = {}
        self._last_good: dict[Path, Scoring] = {}

    def current(self) -> tuple[Scoring | None, InputError | None]:
        """Return the latest valid version of the pack, if any, and the pack's errors now."""
        home = self._workspace.state_folder
        try:
            pack, screen = self._workspace.valid_pack(), self._workspace.score_screen()
        except InputError as error:
            return self._last_good.get(home), error
        if home not in self._last_good or self._last_good[home].screen is not screen:
            # An edit may turn a pack into one for another game.
            folder = score_folder(home, pack.game)
            if folder not in self._games:
                self._games[folder] = KeptGames(folder, screen)
            self._last_good[home] = Scoring(pack, screen, self._games[folder])
        return self._last_good[home], None


@cache
def room_of(workspace: Workspace) -> ScoreRoom:
    """Return a workspace's one room."""
    return ScoreRoom(workspace)
