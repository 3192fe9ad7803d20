"""The page of the Playtest view."""

from functools import partial

from nicegui import ui

from generator.engine.options import Option
from generator.engine.players import USUAL_PLAYERS
from generator.engine.switches import Switch
from generator.games.contract import SomeGame
from generator.packs.identity import edition_name_of
from generator.playtest.sweep import MOST_VALUES
from generator.source.names import listed
from generator.source.problems import InputError
from generator.studio.frame import ErrorsPanel, frame
from generator.studio.job_status import job_status
from generator.studio.option_fields import (
    SEED,
    OptionFields,
    count_option,
    read_count,
    read_options,
)
from generator.studio.playtest.results import show_key, show_results
from generator.studio.playtest.runs import Results, report_kept_games, run_playtest
from generator.studio.workspace import Workspace
from generator.widgets.controls.elements import Button, box, set_class, text
from generator.widgets.controls.messages import refusal

_GAMES = count_option("games", 1000, range(1, 20_001), "More games make the figures surer.")
_BOTS, _KEPT = "bots", "kept"
_SOURCES = {_BOTS: "Bots, now", _KEPT: "People, in Score and Play"}


def playtest_page(workspace: Workspace) -> None:
    """Build the page. Its address may name an edition, to compare with the changes `since`."""
    if since := ui.context.client.request.query_params.get("since"):
        workspace.job(Results).form.update(source=_BOTS, compare=since)
        ui.navigate.history.replace("playtest")
    _PlaytestView(workspace)


class _PlaytestView:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._job = workspace, workspace.job(Results)
        self._built_for: object = None
        self._shown: Results | None = None
        self._places: dict[str, ui.element] = {}
        self._fields = OptionFields(self._job.form)
        with frame(workspace, "playtest").main:
            with box("stage"):
                self._errors = ErrorsPanel("The bots cannot play until the pack is mended.")
                with box("panel stage-card") as self._welcome:
                    text("Try it on bots first", tag="h2")
                    text(
                        "Bots play the pack as it stands, saved or not. They show which seat "
                        "wins, how games end and what goes unused, and say what to change."
                    )
                    text("People block, bluff and bargain in ways that bots do not.", "note")
                with box("scrolling") as self._report:
                    self._stale = text(
                        "These results are stale: the pack has changed since it was played. "
                        "Run the playtest again.",
                        "stale-notice",
                    )
                    self._results = box("results stack")
            with box("sidebar") as self._sidebar, box("scrolling stack"):
                self._form = box("stack")
                self._run = Button("Run playtest", self._start, "primary", "play_arrow", True)
                job_status(self._job, "There are no results.")
                self._key = box("key stack")
        self._follow()
        workspace.changed.subscribe(self._follow)
        self._job.changed.subscribe(self._show)

    def _follow(self) -> None:
        try:
            pack = self._workspace.valid_pack()
        except InputError as error:
            self._errors.show(error)
        else:
            self._errors.show(None)
            editions = [each.name for each in pack.assets.editions] if edition_name_of(pack) else []
            if self._built_for != (self._workspace.edits, pack.game, editions):
                self._built_for = self._workspace.edits, pack.game, editions
                with self._form.clear():
                    self._build_form(pack.definition, editions)
        self._show()

    def _build_form(self, game: SomeGame, editions: list[str]) -> None:
        self._fields = fields = OptionFields(self._job.form, self._job.changed.emit)
        fields.add_choice("source", "Who plays", _SOURCES)
        with box("stack") as self._places[_BOTS]:
            others = {"": "Nothing"} | {name: f"Edition {name}" for name in reversed(editions)}
            fields.add_choice("compare", "Compare with", others).visible = bool(editions)
            self._switches = switches = game.pack_format().switches.declared()
            names = {name: name.replace("_", " ").capitalize() for name in switches}
            fields.add_choice("rule", "Try a rule", {"": "None"} | names).visible = bool(names)
            with box("stack") as self._trial_values:
                several = f"One to compare, or up to {MOST_VALUES} with commas between them."
                fields.add_text("values", "Values", several)
                self._switch_note = text("", "note")
            with box("field-pair"):
                counts = {"": "Full table"} | {str(n): str(n) for n in game.rules().players}
                full = f"A full table is {USUAL_PLAYERS}, or as many as the pack seats."
                fields.add_choice("players", "Players", counts, full)
                for option in _typed_options(game):
                    fields.add(option)
        with box("stack") as self._places[_KEPT]:
            text("The finished games that the studio keeps, each under its edition.", "note")
            fields.add_choice("table", "Size of table", counts | {"": "The commonest"})

    def _show(self) -> None:
        results, is_broken = self._job.result, self._errors.visible
        is_running = self._job.progress is not None
        # A run from before the error can still be stopped.
        self._sidebar.visible = is_running or not is_broken
        self._welcome.visible = not is_broken and results is None
        self._report.visible = self._key.visible = not is_broken and results is not None
        if results and (results.compared or results.swept):
            self._key.visible = False
        source = self._job.form.get("source", _BOTS)
        for name, place in self._places.items():
            place.visible = name == source
        if self._places:
            switch = self._switches.get(self._job.form["rule"])
            self._trial_values.visible = switch is not None
            self._switch_note.text = _about(switch) if switch else ""
        self._run.set_label("Run playtest" if source == _BOTS else "Report on the games")
        self._run.set_enabled(not is_running)
        # Values are compared, so saving or editing a comment makes nothing stale.
        is_stale = self._job.result_inputs not in (_KEPT, self._workspace.edits.root)
        self._stale.visible = is_stale
        set_class(self._results, "outdated", is_stale or is_running)
        self._fields.show()
        if results and results is not self._shown:
            self._shown = results
            with self._results.clear():
                show_results(results)
                with box("bar end"):
                    Button("Download the report", self._download, icon="download", once=True)
            with self._key.clear():
                show_key(results)

    def _start(self) -> None:
        form, edits = self._job.form, self._workspace.edits
        if form["source"] == _KEPT:
            table = int(form["table"]) if form["table"] else None
            work = partial(report_kept_games, edits.path, self._workspace.state, table)
            self._job.start_on(edits, work, _KEPT)
            return
        options = read_options(_typed_options(self._workspace.valid_pack().definition), form)
        options[_GAMES.name] = read_count(_GAMES, form)
        if players := form.get("players"):
            options["players"] = int(players)
        options["compare"] = form["compare"] or None
        options["rules"] = {form["rule"]: form.get("values", "")} if form["rule"] else {}
        if form["rule"] and not form.get("values", "").strip():
            raise refusal("Values: give at least one for the rule to try")
        self._job.start_on(edits, partial(run_playtest, options), edits.root)

    def _download(self) -> None:
        if results := self._job.result:
            ui.download.content(results.page, results.file_name, "text/html")


def _about(switch: Switch) -> str:
    values = f" It is {listed(switch.words, 'or')}." if switch.words else switch.bounds
    return switch.meaning + values


def _typed_options(game: SomeGame) -> list[Option[object]]:
    """List the options that are typed. The number of players is chosen from a list."""
    return [_GAMES, *game.setup_options, SEED]
