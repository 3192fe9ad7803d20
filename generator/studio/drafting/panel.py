"""The controls that draft parts of the open pack, and tune it."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from generator.games.contract import SomeGame
from generator.packs.finding import game_of
from generator.source.names import counted
from generator.source.problems import InputError
from generator.studio.drafting.drafter import GAMES, ROUNDS, TUNE, drafter_of
from generator.studio.drafting.work import Outcome
from generator.studio.job_status import ProblemList, follow, job_status
from generator.studio.option_fields import SEED, OptionFields
from generator.studio.workspace import Workspace
from generator.widgets.elements import Button, box, text
from generator.widgets.messages import toast


def can_draft(workspace: Workspace) -> bool:
    """Say whether the open pack's game has a drafter or a tuner."""
    try:
        game = game_of(workspace.edits.root)
    except InputError:
        return False
    return bool(game.draft_steps or game.tuning_help)


def drafting_panel(workspace: Workspace) -> None:
    """Build the controls in the current container, for a pack that `can_draft`."""
    _Panel(workspace, game_of(workspace.edits.root))


class _Panel:
    def __init__(self, workspace: Workspace, game: SomeGame) -> None:
        self._drafter = drafter_of(workspace)
        self._buttons: list[Button] = []
        self._shown: Outcome | None = None
        self._fields = OptionFields(self._drafter.typed)
        with box("stack drafting") as self._root:
            for step in game.draft_steps:
                self._offer(step.label, step.help, partial(self._drafter.draft, step))
            if game.tuning_help:
                self._offer(TUNE, game.tuning_help, self._drafter.tune)
            with box("more", "details"):
                text("Options", tag="summary")
                with box("stack"):
                    self._fields.add(SEED)
                    if game.tuning_help:
                        text("Tuning", tag="h3")
                        with box("field-pair"):
                            self._fields.add(ROUNDS)
                            self._fields.add(GAMES)
            with box("stack pinned"):
                job_status(self._drafter.job)
            self._outcome = box("panel outcome")
        self._show()
        follow(self._drafter.job.changed, self._root, self._show)
        ui.context.client.on_connect(self._tell_news)

    def _offer(self, label: str, help: str, start: Callable[[], None]) -> None:
        with box("draft-step"):
            self._buttons.append(Button(label, start, once=True))
            text(help, "note")

    def _show(self) -> None:
        outcome = self._drafter.outcome
        for button in self._buttons:
            button.set_enabled(self._drafter.job.progress is None)
        self._fields.show()
        self._outcome.visible = outcome is not None
        if outcome and outcome is not self._shown:
            self._shown = outcome
            with self._outcome.clear():
                _show_outcome(outcome)
        self._tell_news()

    def _tell_news(self) -> None:
        drafter, client = self._drafter, self._root.client
        # A page that has been left lingers, and would take the news from the one that is open.
        if drafter.is_news and drafter.outcome and client.has_socket_connection:
            drafter.is_news, message = False, drafter.outcome.summary
            if warnings := drafter.outcome.warnings:
                message += f" See {counted(len(warnings), 'warning')} under Draft."
            with client:
                toast(message, drafter.undo if drafter.can_undo else None)


def _show_outcome(outcome: Outcome) -> None:
    text("The last result", tag="h3")
    text(outcome.summary, tag="strong")
    ProblemList().show(outcome.warnings)
    if outcome.notes:
        with box(tag="ul"):
            for note in outcome.notes:
                text(note, tag="li")
    if outcome.balance:
        text("How the bots fared", tag="h3")
        with box(tag="table"):
            for number, row in enumerate(outcome.balance):
                with box(tag="tr"):
                    for cell in row:
                        text(cell, tag="td" if number else "th")
