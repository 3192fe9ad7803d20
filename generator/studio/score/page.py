"""The Score view: a kept game, or the replay of a record in its place."""

from collections.abc import Iterator
from functools import partial

from nicegui import ui

from generator.source.names import counted, listed
from generator.source.problems import InputError
from generator.studio.background import in_thread
from generator.studio.frame import ErrorsPanel, Frame, add_stylesheet, frame, link
from generator.studio.score.dialogs import GamesDialog, HistoryDialog
from generator.studio.score.game_files import open_file, title_for
from generator.studio.score.replay import RecordReplay, ReplayView
from generator.studio.score.room import Scoring, room_of
from generator.studio.score.scorer import address_of
from generator.studio.score.sheet_view import SheetView
from generator.studio.workspace import Workspace
from generator.widgets.controls.elements import Button, box, set_class, text
from generator.widgets.controls.messages import as_sentence, clear_toast, toast
from generator.widgets.score_screen import Note

_MOST_DOUBTS = 3


def score_page(workspace: Workspace) -> None:
    """Build the page."""
    parts, room = frame(workspace, "score"), room_of(workspace)
    scoring, error = room.current()
    if scoring:
        _ScorePage(workspace, parts, scoring, error)
        return
    with parts.main, box("stage"):
        errors = ErrorsPanel("Games can be scored once the pack is mended.")
    errors.show(error)

    def follow_pack() -> None:
        scoring, error = room.current()
        errors.show(error)
        if scoring:
            ui.navigate.reload()

    workspace.changed.subscribe(follow_pack)


class _ScorePage:
    def __init__(
        self, workspace: Workspace, parts: Frame, scoring: Scoring, error: InputError | None
    ) -> None:
        self._workspace, self._parts, self._pack_error = workspace, parts, error
        self._replay: ReplayView | None = None
        add_stylesheet(scoring.screen.stylesheet)
        scoring.games.store.look()
        asked = ui.context.client.request.query_params.get("game", "")
        self._game = scoring.games.find(asked) or scoring.first_game()
        with parts.main:
            self._sheet_view = SheetView(scoring.of(self._game), self._game)
            self._scorer = scorer = self._sheet_view.scorer
            with box("stage") as self._removed, box("panel errors-panel"):
                text("This game has been removed", tag="h2")
                with box("bar"):
                    Button("Bring it back", lambda: scoring.games.restore(self._game), "primary")
                    link("Go to another game", "score", "button")
        self._dialogs = games, history = GamesDialog(scorer, self._open), HistoryDialog(scorer)
        with parts.actions:
            self._undo = Button("Undo", scorer.undo, "brief", "undo")
            self._changes = Button("Changes", history.bring_up, "brief", "history")
            self._games = Button("", games.bring_up, "games", "menu")
        self._games.props["aria-label"] = "Games"
        if asked and asked != self._game.id:
            is_there = asked in scoring.games.store.unreadable
            why = "cannot read that game now" if is_there else "no longer keeps that game"
            toast(f"The studio {why}. This is {self._game.title}.", is_bad=True)
        self._id_in_address = ""
        self._show()
        self._client = ui.context.client
        scoring.games.store.changed.subscribe(self._follow)
        workspace.changed.subscribe(self._follow)
        self._client.on_connect(self._follow)

    def _show(self) -> None:
        game, is_replaying = self._game, self._replay is not None
        if self._id_in_address != game.id:
            self._id_in_address = game.id
            self._scorer.write_address()
        is_kept = game in self._scorer.scoring.games
        set_class(self._sheet_view, "unseen", is_replaying or not is_kept)
        set_class(self._removed, "unseen", is_replaying or is_kept)
        can_change = is_kept and not is_replaying
        self._undo.set_enabled(can_change and any(not each.is_undone for each in game.history))
        self._changes.set_enabled(can_change)
        self._games.set_label("Games" if is_replaying else game.title)
        self._dialogs[0].is_over_replay = is_replaying
        self._sheet_view.notices = list(self._notices())
        self._sheet_view.show()
        for dialog in self._dialogs:
            dialog.refresh()

    def _notices(self) -> Iterator[Note]:
        if not self._game.file.is_written:
            yield Note("The studio cannot write this game down, so save its position", "error")
        if self._pack_error:
            yield Note("The pack has errors, so scores go by its last good version", "error")
        if damaged := self._scorer.scoring.games.damaged:
            where = "" if self._workspace.shared else f": {listed(damaged)}"
            words = f"{counted(len(damaged), 'kept game')} could not be read. Nothing was deleted"
            yield Note(words + where, "warning")
        scoring = self._scorer.scoring
        if len(versions := scoring.versions()) > 1 and self._game.fingerprint in versions:
            name = versions[self._game.fingerprint]
            yield Note(f"{name} scores this game. The menu above has the other editions", "hint")
        if (count := len(self._scorer.scoring.games.all())) > 1:
            words = f"This is {self._game.title}, one of {count} games. The menu above has them all"
            yield Note(words, "hint")

    def _follow(self) -> None:
        # A page that has been left is kept for minutes, and must not be drawn again at every edit.
        if not self._client.has_socket_connection:
            return
        scoring, self._pack_error = room_of(self._workspace).current()
        if scoring is None or scoring.games is not self._scorer.scoring.games:
            ui.navigate.to("score")
            return
        if (own := scoring.of(self._game)) is not self._scorer.scoring:
            self._sheet_view.use(own)
        self._show()

    async def _open(self, name: str, data: bytes) -> None:
        scoring = self._scorer.scoring.current
        read = partial(open_file, data, scoring.pack, scoring.screen)
        opened, doubts, fingerprint, order = await in_thread(read)
        self._dialogs[0].close()
        detail = "\n".join(map(as_sentence, doubts[:_MOST_DOUBTS]))
        question = "This file may not be scored rightly"
        if doubts and not await self._scorer.agrees(question, "Open it", detail):
            return
        if not isinstance(opened, RecordReplay):
            game = scoring.games.start(opened, title_for(name), fingerprint, order)
            ui.navigate.to(address_of(game, step=self._scorer.steps[-1]))
            return
        self._close_replay()
        # Its Undo would act on the game that the replay hides.
        clear_toast()
        with self._parts.main:
            self._replay = ReplayView(opened, title_for(name), self._close_replay)
        self._show()
        self._replay.go_to(opened.last)

    def _close_replay(self) -> None:
        if self._replay:
            self._replay.delete()
        self._replay = None
        self._show()
