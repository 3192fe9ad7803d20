"""The list of games, with what can be done to a whole one, and the list of a game's changes."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from nicegui import ui

from generator.source.names import listed
from generator.studio.frame import link
from generator.studio.roster import first_sheet
from generator.studio.score.game_files import MOST_MB
from generator.studio.score.games import ClearTable, KeptGame
from generator.studio.score.scorer import PageScorer, address_of
from generator.widgets.controls.elements import Button, IntentButton, box, set_class, set_prop, text
from generator.widgets.controls.field import Field, file_button
from generator.widgets.controls.keyed_list import KeyedList
from generator.widgets.controls.messages import as_sentence, toast
from generator.widgets.controls.questions import ListDialog
from generator.widgets.sheet_history import SheetChange

_KeyT = TypeVar("_KeyT")
_Choice = tuple[str, bool]
"""A label, and whether it is chosen."""


class GamesDialog(ListDialog):
    """`on_file` is given the name and the bytes of a file to open."""

    def __init__(self, scorer: PageScorer, on_file: Callable[[str, bytes], object]) -> None:
        super().__init__("Games")
        self._scorer = scorer
        self.is_over_replay = False
        """The kept game is then out of sight, so nothing here acts on it as "this game"."""
        self.on_value_change(self._tell_of_refused_title)
        with self.body:
            self._title = Field("This game's name", "", scorer.game.rename)
            with box("pair") as self._this_game:
                Button("Save position", self._save, "", "download", once=True)
                Button("Clear the table", self._clear, "danger", "delete_sweep")
            with box("stack") as self._played_on:
                text("This game was played on", tag="h3")
                self._versions: KeyedList[str, _Choice] = KeyedList(
                    partial(_make_choice, scorer.game.score_by), "pair"
                )
            with box("stack") as self._order:
                text("Order of turns", tag="h3")
                self._turns: KeyedList[int, _Choice] = KeyedList(
                    partial(_make_choice, scorer.game.take_turn), "pair"
                )
                text("Press the players in turn, and a playtest can count wins by seat.", "note")
            text("Kept by the studio", tag="h3")
            self._games: KeyedList[KeptGame, tuple[str, str]] = KeyedList(self._make_row, "rows")
            with box("pair"):
                Button("New game", self._start, "primary", "add", once=True)
                file_button("Open a file", on_file, "", "folder_open", most_mb=MOST_MB)
            text("A position opens as a new game, and a record as a replay.", "note")

    def _show(self) -> None:
        self._title.value = self._scorer.game.title
        for each in (self._title, self._this_game, self._order):
            set_class(each, "unseen", self.is_over_replay)
        versions, own = self._scorer.scoring.versions(), self._scorer.game.fingerprint
        set_class(self._played_on, "unseen", self.is_over_replay or len(versions) == 1)
        self._versions.show({each: (name, each == own) for each, name in versions.items()})
        sheet = self._scorer.game.sheet
        order = [each for each in self._scorer.game.stored.turn_order if sheet.find(each)]
        self._turns.show(
            {
                p.id: (f"{order.index(p.id) + 1}. {p.name}", True)
                if p.id in order
                else (p.name, False)
                for p in sheet.players
            }
        )
        self._games.show(
            {
                game: (game.title, listed(player.name for player in game.sheet.players))
                for game in self._scorer.scoring.games.all()
            }
        )

    def _tell_of_refused_title(self) -> None:
        if not self.value and self._title.is_refused:
            toast(f"That name was refused, so this is still {self._title.value}.", is_bad=True)

    def _save(self) -> None:
        game, scoring = self._scorer.game, self._scorer.scoring
        ui.download.content(scoring.position_file(game), "position.yaml")
        if any(note.kind != "hint" for note in scoring.scoreboard(game).notes):
            toast("Saved as it stands. The table has faults, which Result lists.")

    async def _clear(self) -> None:
        detail = "All that has been entered goes, for everyone. The players stay."
        self.close()
        if await self._scorer.agrees("Clear the table?", "Clear it", detail):
            self._scorer.act(ClearTable())

    def _start(self) -> None:
        scoring = self._scorer.scoring.current
        ui.navigate.to(address_of(scoring.games.start(first_sheet(scoring.screen))))

    async def _remove(self, game: KeptGame) -> None:
        games = self._scorer.scoring.games
        self.close()
        if await self._scorer.agrees(f"Remove {game.title}?", "Remove", "It goes for everyone."):
            games.remove(game)
            if game is not self._scorer.game:
                toast(f"{game.title} was removed.", partial(games.restore, game))

    def _make_row(self, game: KeptGame) -> Callable[[tuple[str, str]], None]:
        with box("line"):
            with link("", address_of(game), "words grow") as anchor:
                title, players = text(tag="span"), text(tag="small")
            remove = Button("", partial(self._remove, game), "bare quiet", "delete")
        set_prop(anchor, "aria-current", "page" if game is self._scorer.game else "false")

        def show(row: tuple[str, str]) -> None:
            title.text, players.text = row
            remove.set_label(f"Remove {game.title}")

        return show


def _make_choice(choose: Callable[[_KeyT], None], key: _KeyT) -> Callable[[_Choice], None]:
    button = Button("", partial(choose, key))

    def show(choice: _Choice) -> None:
        button.set_label(choice[0])
        button.set_pressed(choice[1])

    return show


class HistoryDialog(ListDialog):
    """Any change can be undone or redone here, whoever made it."""

    def __init__(self, scorer: PageScorer) -> None:
        super().__init__("Changes")
        self._scorer = scorer
        with self.body:
            self._empty = text("No changes yet.", "note")
            self._changes: KeyedList[int, SheetChange] = KeyedList(self._make_row, "rows")

    def _show(self) -> None:
        history = self._scorer.game.history
        self._empty.visible = not history
        self._changes.show({change.serial: change for change in reversed(history)})

    def _make_row(self, serial: int) -> Callable[[SheetChange], None]:
        with box("line") as line:
            words = text(classes="grow")
            with IntentButton(
                lambda seen: self._scorer.set_undone(serial, seen == "Undo")
            ) as button:
                label = text(tag="span")

        def show(change: SheetChange) -> None:
            words.text = as_sentence(change.signed_words)
            label.text = "Redo" if change.is_undone else "Undo"
            button.set_seen(label.text)
            button.set_name(f"{label.text}: {change.words}")
            set_class(line, "undone", change.is_undone)

        return show
