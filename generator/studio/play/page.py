"""The Play view: one game, or the lobby in which to start one or go back to one."""

import time
from collections.abc import Callable
from functools import partial

from nicegui import ui

from generator.api.stored_games import StoredTable
from generator.source.names import counted, listed
from generator.source.problems import InputError
from generator.studio.browsers import this_browser
from generator.studio.frame import ErrorsPanel, Frame, frame, link
from generator.studio.option_fields import FormValues, OptionFields, read_options
from generator.studio.play.game_page import GamePage
from generator.studio.play.tables import NewSeat, Tables, tables_in
from generator.studio.roster import AddPlayer, Roster, first_sheet
from generator.studio.workspace import Workspace
from generator.widgets.controls.elements import Button, box, text
from generator.widgets.controls.field import Field
from generator.widgets.controls.keyed_list import KeyedList
from generator.widgets.controls.messages import refusal, show_refusal
from generator.widgets.controls.questions import Questions
from generator.widgets.score_sheet import Player, ScoreAction

_HERE, _PHONE = "at this screen", "on a phone"


async def play_page(workspace: Workspace) -> None:
    """Build the page of the `game` in its address, or of one that awaits this browser."""
    parts, browser = frame(workspace, "play"), this_browser()
    tables, request = tables_in(workspace.state_folder, workspace.shared), ui.context.client.request
    name = request.query_params.get("game")
    if name is None and "all" not in request.query_params:
        name = next((k for k, game in tables.listed().items() if _awaits(game, browser)), None)
    if name is not None:
        try:
            holders = await tables.open(name, workspace.edits.path)
        except InputError as error:
            show_refusal(error)
        else:
            address = str(request.url.replace(query=f"game={name}"))
            ui.navigate.history.replace(f"play?game={name}")
            GamePage(parts, holders, browser, address if workspace.shared else None)
            return
    _lobby(workspace, parts, tables, browser)


def _awaits(game: StoredTable | None, browser: str) -> bool:
    """Say whether a game is unfinished, and has this browser's seat or one that is free."""
    if game is None or game.is_over:
        return False
    return game.free_seats > 0 or any(seat.holder == browser for seat in game.seats)


def _lobby(workspace: Workspace, parts: Frame, tables: Tables, browser: str) -> None:
    questions = Questions()

    async def remove(name: str) -> None:
        game = tables.listed().get(name)
        is_theirs = game and browser not in (game.dealer, *(seat.holder for seat in game.seats))
        if workspace.shared and game and is_theirs and not game.is_over:
            raise refusal("only its players can remove a game that is not over")
        if await questions.agrees("Remove this game?", "Remove it", "It cannot be brought back."):
            tables.remove(name)

    def make_line(name: str) -> Callable[[tuple[str, str]], None]:
        with box("line"):
            with link("", f"play?game={name}", "words grow"):
                players, state = text(tag="span"), text(tag="small")
            Button("Remove this game", partial(remove, name), "bare quiet", "delete", once=True)

        def show(words: tuple[str, str]) -> None:
            players.text, state.text = words

        return show

    with parts.main, box("stage lobby"):
        try:
            workspace.score_screen()
        except InputError as error:
            ErrorsPanel("A game can be dealt once the pack is mended.").show(error)
        else:
            with box("panel"):
                _NewGame(workspace, browser, questions)
        with box("panel list-dialog") as kept:
            text("Games", tag="h2")
            lines = KeyedList[str, tuple[str, str]](make_line)

    def show_games() -> None:
        games = tables.listed()
        kept.visible = bool(games)
        lines.show({name: _described(game) for name, game in games.items()})

    show_games()
    tables.store.changed.subscribe(show_games)


def _described(game: StoredTable | None) -> tuple[str, str]:
    if game is None:
        return "A game that cannot be read", "Its files have been left as they are"
    free = game.free_seats
    state = "Over" if game.is_over else f"{counted(free, 'seat')} free" if free else "Being played"
    when = time.strftime("%d %b, %H:%M", time.localtime(game.started))
    return listed(seat.player.name for seat in game.seats), f"{state} · dealt {when}"


class _NewGame:
    """The form for a new game. The first player is here, and the others are on phones or bots."""

    def __init__(self, workspace: Workspace, browser: str, questions: Questions) -> None:
        self._workspace, self._browser = workspace, browser
        game, self.screen = workspace.valid_pack().definition, workspace.score_screen()
        self._styles, self._options = game.bots().styles, game.setup_options
        self.sheet = first_sheet(self.screen)
        self._played_by: dict[int, Field] = {}
        """Each one's value is _HERE, _PHONE or the style of a bot."""
        self._form = FormValues()
        self._is_dealing = False
        text("A new game", tag="h2")
        self._roster = Roster(self, questions, in_a_game=False)
        if not workspace.shared:
            text("Phones can join only a studio that was started for sharing.", "note")
        if self._options:
            with box(tag="details"):
                text("Options", tag="summary")
                with box("stack"):
                    fields = OptionFields(self._form)
                    for option in self._options:
                        fields.add(option)
        self._deal = Button("Deal", self._deal_game, "primary", "style", once=True)
        self._roster.show()

    def act(self, action: ScoreAction) -> None:
        if outcome := action.apply(self.sheet):
            self.sheet = outcome.sheet
            self._roster.show()

    def add_player(self) -> None:
        self.act(AddPlayer(self.screen, max(self._played_by) + 1))

    def make_player_controls(self, player: int) -> Callable[[Player], object]:
        choices = {_HERE: "A person here"}
        if self._workspace.shared:
            choices[_PHONE] = "On a phone"
        choices |= {style: f"Bot: {style}" for style in self._styles}

        def describe(who: str) -> None:
            note.text = self._styles[who].description if who in self._styles else ""

        field = Field("Played by", self._usual_player(player), describe, choices=choices)
        self._played_by[player] = field.classes("played-by")
        note = text(classes="note")
        describe(field.value)
        return lambda _: None

    def _usual_player(self, player: int) -> str:
        place = [each.id for each in self.sheet.players].index(player)
        if place == 0:
            return _HERE
        if self._workspace.shared:
            return _PHONE
        # The last style plays at random.
        planners = list(self._styles)[:-1] or list(self._styles)
        return planners[(place - 1) % len(planners)]

    async def _deal_game(self) -> None:
        if self._is_dealing:
            return
        if self._roster.has_refused_name:
            raise refusal("first mend the name that is marked")
        seats = []
        for number, player in enumerate(self.sheet.players):
            who = self._played_by[player.id].value
            bot = None if who in (_HERE, _PHONE) else who
            seats.append(NewSeat(player.model_copy(update={"id": number}), who == _HERE, bot))
        options, workspace = read_options(self._options, self._form), self._workspace
        self._is_dealing = True
        self._deal.set_label("Dealing…")
        try:
            name = await tables_in(workspace.state_folder, workspace.shared).deal(
                workspace, self._browser, seats, options
            )
        except BaseException:
            self._is_dealing = False
            self._deal.set_label("Deal")
            raise
        ui.navigate.to(f"play?game={name}")
