"""One page's use of a kept game: which player it enters scores for, and its undo."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from urllib.parse import urlencode

from nicegui import ui

from generator.api.table_job import SomeScoreScreen
from generator.source.names import fold_name
from generator.studio.roster import AddPlayer, Rename, Roster, typed_name
from generator.studio.score.games import KeptGame
from generator.studio.score.news import News, OwnAction
from generator.studio.score.room import Scoring
from generator.studio.score.seats import Claim, SeatCookie
from generator.widgets.controls.canvas import Canvas
from generator.widgets.controls.elements import Button, set_prop
from generator.widgets.controls.messages import as_sentence, refusal, refusal_text, toast
from generator.widgets.controls.questions import Answer, Questions
from generator.widgets.score_screen import NO_COLOUR, PLAYERS, RESULT, Marks
from generator.widgets.score_sheet import Player, ScoreAction, ScoreSheet
from generator.widgets.sheet_history import Author


def address_of(game: KeptGame, **more: object) -> str:
    """Return the address of a game's page."""
    return "score?" + urlencode({"game": game.id, **more})


class PageScorer(Questions):
    """A page's Scorer and RosterOwner. Its player and step are in the address, for a reload."""

    canvas: Canvas
    roster: Roster

    def __init__(self, scoring: Scoring, game: KeptGame, on_change: Callable[[], None]) -> None:
        super().__init__()
        self.scoring, self.game, self._on_change = scoring, game, on_change
        self.steps = PLAYERS, *scoring.screen.steps, RESULT
        self.sections: dict[str, ui.element] = {}
        self.lit: Marks = ()
        self._page = ui.context.client
        asked = self._page.request.query_params
        self.step = asked["step"] if asked.get("step") in self.steps else PLAYERS
        self._seat = SeatCookie(self._page, game.id)
        in_address = asked.get("player") if asked.get("game") == game.id else None
        self._player = in_address or self._seat.player
        if "step" not in asked and self.me:
            self.step = self.steps[1]
        self.news = News(game.sheet)
        self._tap: tuple[int | None, str] = None, ""
        self._typed: dict[int, str] = {}
        """The names that were given on this page, by player."""

    @property
    def me(self) -> Player | None:
        players = self.game.sheet.players
        return next((player for player in players if str(player.id) == self._player), None)

    @property
    def screen(self) -> SomeScoreScreen:
        return self.scoring.screen

    @property
    def sheet(self) -> ScoreSheet:
        return self.game.sheet

    def require_me(self) -> Player:
        if (me := self.me) is None:
            self.go_to(PLAYERS)
            raise refusal("first say which player you are")
        return me

    def sit_as(self, player: int) -> None:
        """Enter for this player from now on."""
        self._player = str(player)
        self.go_to(self.step)

    def go_to(self, step: str) -> None:
        """Show a step."""
        if self.step == PLAYERS != step:
            for player in self.sheet.players:
                if error := self.roster.refusal_of(player.id):
                    toast(f"{player.name} was not renamed. {refusal_text(error)}", is_bad=True)
        self.step, self.lit = step, ()
        self.write_address()
        self._on_change()

    def write_address(self) -> None:
        """Put the game, the player and the step in the browser's address."""
        ui.navigate.history.replace(address_of(self.game, player=self._player, step=self.step))
        if self.me:
            self._seat.keep(self.game.id, self.me.id)

    def light(self, marks: Marks) -> None:
        self.lit = () if marks == self.lit else marks
        self._on_change()

    def section(self, step: str) -> ui.element:
        return self.sections[step]

    def colour_of(self, player: Player) -> str:
        return self.screen.colours.get(player.colour, NO_COLOUR)

    @contextmanager
    def tapping(self, key: str, seen: int) -> Iterator[None]:
        """Have actions in the block leave alone any news later than the count that was `seen`."""
        self._tap = seen, self.screen.tell_place(key)
        try:
            yield
        finally:
            self._tap = None, ""

    def act(self, action: ScoreAction) -> None:
        self._act(action)
        if isinstance(action, Rename):
            name = self._typed[action.id] = typed_name(action.typed)
            claim = self.game.claims.get(self._seat.browser)
            if claim and claim.player == action.id:
                self.game.claims[self._seat.browser] = Claim(action.id, name)

    def _act(self, action: ScoreAction) -> None:
        author = Author(tab=self._tab, name=self.me.name if self.me else "")
        outcome = self.game.act(OwnAction(action, self.news, *self._tap), author)
        if outcome and outcome.is_loss:
            undo = partial(self.set_undone, self.game.history[-1].serial, True)
            with self._page.content:
                toast(as_sentence(outcome.words), undo)

    def add_player(self) -> None:
        self.act(AddPlayer(self.screen, self.game.unused_id))

    def make_player_controls(self, player: int) -> Callable[[Player], object]:
        button = Button("That's me", partial(self._claim, player), once=True)
        return lambda shown: set_prop(button, "aria-label", f"That's me: {shown.name}")

    def _claim(self, player: int) -> object:
        """Sit as a player, unless another browser has, and this one means somebody else."""
        if error := self.roster.refusal_of(player):
            raise error
        shown, typed = self.sheet.player(player).name, self._typed.get(player)
        rival = self.game.claims.rival(self._seat.browser, player)
        if rival is None:
            self._start_as(player, typed or shown)
        elif typed and fold_name(typed) != fold_name(rival.name):
            if shown == typed:
                self._act(Rename(player, rival.name))
            self._start_in_free_row(typed)
            toast(f"{rival.name} took that row first, so you have another, as {typed}.")
        else:
            return self._ask_if_same(player, shown)
        return None

    async def _ask_if_same(self, player: int, name: str) -> None:
        answers = [Answer(f"I am {name} too"), Answer("I am someone else")]
        answer = await self.ask(f"Another device has said that it is {name}", answers)
        if answer == 0:
            self._start_as(player, name)
        elif answer == 1:
            self._start_in_free_row(None)
            toast(f"You are {self.require_me().name}. You can change that under {PLAYERS}.")

    def _start_in_free_row(self, name: str | None) -> None:
        row = self.game.claims.free_row(self.sheet, name)
        player = row.id if row else self.game.unused_id
        if row is None:
            self._act(AddPlayer(self.screen, player))
        if name:
            self._act(Rename(player, name))
        self._start_as(player, self.sheet.player(player).name)

    def _start_as(self, player: int, name: str) -> None:
        self.game.claims[self._seat.browser] = Claim(player, name)
        self._typed.clear()
        self._player = str(player)
        self.go_to(self.steps[1])

    def set_undone(self, serial: int, undone: bool) -> None:
        """Undo or redo one change. Raises InputError."""
        counts, change = self.screen.player_counts, self.game.find_change(serial)
        if change and change.is_undone != undone:
            self.news.follow(self.sheet)
            self.news.admit(self.game.sheet_if_flipped(change, counts))
        self.game.set_undone(serial, undone, counts)

    def undo(self) -> object:
        """Undo this tab's last change or, after asking, someone else's."""
        change = self.game.next_to_undo(self._tab)
        if change is None:
            raise refusal("there is nothing to undo")
        # Nobody is asked about what would then be refused.
        self.game.sheet_if_flipped(change, self.screen.player_counts)

        def go_ahead() -> None:
            self.set_undone(change.serial, True)
            toast(as_sentence(f"Undone: {change.words}"))

        async def ask() -> None:
            detail = f"It was done in another window: {as_sentence(change.signed_words)}"
            if await self.agrees("Undo the last change?", "Undo it", detail):
                go_ahead()

        if change.author.tab != self._tab:
            return ask()
        go_ahead()
        return None

    @property
    def _tab(self) -> str:
        return self._page.tab_id or self._page.id
