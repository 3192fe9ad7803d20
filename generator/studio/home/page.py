"""The front door's page, and the one that stands before a pack that is not open."""

import asyncio
import os
import time
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

from nicegui import background_tasks, ui

from generator.packs.state_folders import give_up, hand_over
from generator.source.names import counted
from generator.studio.background import in_thread
from generator.studio.frame import HOME, home_frame, link
from generator.studio.home.shelf import Checked, Shelved, check, shelf
from generator.studio.home.unfinished import Unfinished
from generator.studio.workspace import Workspace
from generator.widgets.controls.elements import Button, box, set_class, text
from generator.widgets.controls.messages import refusal
from generator.widgets.controls.questions import Questions

_WAYS_IN = {"play": "Play", "score": "Score", "design": "Design"}
_GAME_KINDS = {"play": ("Playing", "style"), "score": ("Scoring", "emoji_events")}
_GAMES_IN_VIEW = 3
# The page waits this long for the packs to be checked, and marks the rest as each is done.
_PATIENCE_SECONDS = 0.7


async def home_page(workspace: Workspace) -> None:
    """Build the page."""
    parts = home_frame()
    with parts.actions:
        link("New pack", "new", "button primary to-new")
    packs = await in_thread(partial(shelf, workspace.state, workspace.output))
    door = _Door(workspace, packs)
    await asyncio.wait([background_tasks.create(door.check_packs())], timeout=_PATIENCE_SECONDS)
    with parts.main, box("stage"), box("scrolling"), box("shelves"):
        door.build()


async def other_pack_page(workspace: Workspace, state_folder: Path) -> None:
    """Build the page for an address that means another pack than the open one."""
    parts, request = home_frame(), ui.context.client.request
    packs = await in_thread(partial(shelf, workspace.state, workspace.output))
    pack = next((each for each in packs if each.state_folder == state_folder), None)
    asked = urlencode({key: value for key, value in request.query_params.items() if key != "pack"})
    address = f"{request.url.path.removeprefix('/')}?{asked}".removesuffix("?")
    with parts.main, box("stage"), box("panel errors-panel"):
        if pack is None or pack.is_missing:
            text("This page's pack cannot be found", tag="h2")
            text("Its games are kept, and will be back when the pack is opened again.")
        else:
            text(f"This page belongs to {pack.title}", tag="h2")
            text("The studio has another pack open. Nothing of either is lost by switching.")
            enter = partial(_enter, workspace, Questions(), pack, address)
            Button(f"Open {pack.title}", enter, "primary", once=True)
        link("All packs and games", HOME, "button")


async def _enter(workspace: Workspace, questions: Questions, pack: Shelved, address: str) -> None:
    """Open a pack, and go to one of its pages."""
    if pack.state_folder != workspace.state_folder and workspace.is_busy:
        question, detail = "Stop the work in progress?", "It is for the pack that is open now."
        if not await questions.agrees(question, f"Stop it, and open {pack.title}", detail):
            return
    if not os.path.lexists(pack.path):
        raise refusal(f"{pack.title} has been moved or removed; reload this page to look for it")
    workspace.open(pack.path)
    ui.navigate.to(address)


class _Door:
    """The lists. Once they are built no row comes, goes or grows, so none moves under a finger."""

    def __init__(self, workspace: Workspace, packs: Sequence[Shelved]) -> None:
        self._workspace, self._packs = workspace, packs
        self._client, self._questions = ui.context.client, Questions()
        self._checked: dict[Shelved, Checked] = {}
        self._marks: dict[Shelved, list[Callable[[Checked], None]]] = {each: [] for each in packs}

    async def check_packs(self) -> None:
        """Check the packs in turn, for as long as the page is looked at."""
        has_left = asyncio.Event()
        self._client.on_disconnect(has_left.set)
        for pack in sorted(self._packs, key=lambda p: not any(g.may_be_over for g in p.games)):
            if has_left.is_set() or self._client.is_deleted:
                return
            if not pack.is_missing and (pack.games or not pack.is_bundled):
                self._checked[pack] = checked = await in_thread(partial(check, pack))
                for mark in self._marks[pack]:
                    mark(checked)

    def build(self) -> None:
        games = [
            (pack, game)
            for pack in self._packs
            for game in pack.games
            if game.id not in self._checked.get(pack, Checked(0)).over
        ]
        games.sort(key=lambda each: -each[1].changed)
        if games:
            with _section("Unfinished games"):
                self._add_games(games[:_GAMES_IN_VIEW])
                if earlier := games[_GAMES_IN_VIEW:]:
                    with box(tag="details"):
                        text(counted(len(earlier), "earlier game"), tag="summary")
                        self._add_games(earlier)
        own = [pack for pack in self._packs if not pack.is_bundled]
        if own:
            with _section("Your packs"), box("shelf"):
                for pack in own:
                    self._add_pack(pack)
        with _section("Bundled packs"), box("shelf"):
            for pack in (each for each in self._packs if each.is_bundled):
                self._add_pack(pack)
        if not own:
            with _section("Your packs"), box("shelf"), link("", "new", "invitation"):
                text("Make one of your own", tag="strong")
                text("Draft a map of a real place, or change a copy of a bundled pack.", tag="span")

    def _add_games(self, games: Sequence[tuple[Shelved, Unfinished]]) -> None:
        with box("shelf"):
            for pack, game in games:
                self._add_game(pack, game)

    def _add_game(self, pack: Shelved, game: Unfinished) -> None:
        doing, icon = _GAME_KINDS[game.view]
        with self._way_in(game.players, pack, game.address, "resume", icon):
            text(" · ".join(filter(None, (pack.title, game.title))), "where", "small")
            state = text(f"{doing} · {_when(game.changed)}", "when", "small")

        def mark(checked: Checked) -> None:
            if game.id in checked.over:
                state.text = f"Finished · {_when(game.changed)}"

        self._marks[pack].append(mark)

    def _add_pack(self, pack: Shelved) -> None:
        with box("panel pack-card", "article") as card:
            card.props["aria-label"] = pack.title
            set_class(card, "missing", pack.is_missing)
            with box("pack-head"):
                box("pyramid")
                with box("grow"):
                    text(pack.title, tag="h3").props["title"] = pack.title
                    about = text(classes="note")
                    if not pack.is_bundled:
                        text(_short(pack.path), "note place").props["title"] = str(pack.path)
            with box("ways-in"):
                if pack.is_missing:
                    self._add_remedies(pack)
                else:
                    for view, label in _WAYS_IN.items():
                        self._way_in(label, pack, view)

        def mark(checked: Checked) -> None:
            about.text = _about(pack, checked.errors)
            set_class(card, "broken", checked.errors > 0)

        mark(self._checked.get(pack, Checked(0)))
        self._marks[pack].append(mark)

    def _add_remedies(self, pack: Shelved) -> None:
        async def take_successor() -> None:
            question = "Is this the same pack?"
            detail = (
                f"Another folder has taken the place of {pack.title}. If that is the same pack, "
                "put back from a backup perhaps, it can have the games and the unsaved changes."
            )
            if await self._questions.agrees(question, "It is the same", detail):
                hand_over(pack.state_folder, pack.path)
                await _enter(self._workspace, self._questions, pack, HOME)

        def forget() -> None:
            give_up(pack.state_folder)
            button.set_label("Taken off the list")
            button.set_enabled(False)

        if os.path.lexists(pack.path):
            Button("It is back", take_successor, once=True)
        button = Button("Take it off the list", forget, once=True)

    def _way_in(
        self, label: str, pack: Shelved, address: str, look: str = "", icon: str | None = None
    ) -> Button:
        enter = partial(_enter, self._workspace, self._questions, pack, address)
        return Button(label, enter, look, icon, once=True)


def _section(heading: str) -> ui.element:
    with box(tag="section") as section:
        text(heading, tag="h2")
    section.props["aria-label"] = heading
    return section


def _about(pack: Shelved, errors: int) -> str:
    if pack.is_missing:
        return "Missing, but its games are kept"
    if errors:
        return f"{counted(errors, 'error')} to mend in Design"
    if pack.is_bundled:
        return "Ready to play, print or copy"
    state = "unsaved changes" if pack.has_edits else _when(pack.used)
    return " · ".join(filter(None, (pack.game_title, state)))


def _short(path: Path) -> str:
    """Name a pack's place from the working folder, if it is in that."""
    here = Path(os.path.realpath("."))
    return str(path.relative_to(here) if here in path.parents else path)


def _when(seconds: float) -> str:
    day, today = date.fromtimestamp(seconds), date.today()
    if recent := {0: "today", 1: "yesterday"}.get((today - day).days):
        return f"{recent}, {time.strftime('%H:%M', time.localtime(seconds))}"
    return f"{day.day} {day:%B}" + ("" if day.year == today.year else f" {day.year}")
