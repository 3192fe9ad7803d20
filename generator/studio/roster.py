"""Editing the players, for a new game in Play and at any time in Score."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import NamedTuple, Protocol

from generator.api.table_job import SomeScoreScreen
from generator.source import scalars
from generator.source.limits import NAME_LENGTH
from generator.source.names import fold_name, tidy
from generator.source.problems import BadValueError, InputError
from generator.widgets.controls.elements import Button, box, set_colour, set_prop
from generator.widgets.controls.field import Field
from generator.widgets.controls.keyed_list import KeyedList
from generator.widgets.controls.messages import refusal
from generator.widgets.controls.questions import Answer, Questions
from generator.widgets.score_screen import NO_COLOUR
from generator.widgets.score_sheet import (
    Outcome,
    Player,
    ScoreAction,
    ScoreSheet,
    name_for_colour,
)


def typed_name(typed: str) -> str:
    """Read the name of a player or a game. Raises InputError."""
    if not 0 < len(tidy(typed)) <= NAME_LENGTH:
        raise refusal(f"a name has from 1 to {NAME_LENGTH} characters")
    try:
        return scalars.name(typed)
    except BadValueError:
        raise refusal("a name cannot hold a control character") from None


def first_sheet(screen: SomeScoreScreen) -> ScoreSheet:
    """Make a sheet with the fewest players allowed, each named for their colour."""
    return ScoreSheet(
        players=tuple(
            Player(id=seat, name=name_for_colour(colour), colour=colour)
            for seat, colour in enumerate(list(screen.colours)[: screen.player_counts.start])
        )
    )


@dataclass(frozen=True)
class AddPlayer:
    """Add a player in the first free colour. The `id` must never have been used."""

    screen: SomeScoreScreen
    id: int

    def apply(self, sheet: ScoreSheet) -> Outcome | None:
        if sheet.find(self.id):
            return None
        taken = {player.colour for player in sheet.players}
        free = [colour for colour in self.screen.colours if colour not in taken]
        if len(sheet.players) >= self.screen.player_counts[-1] or not free:
            raise refusal("the table is full")
        name = _free_name(name_for_colour(free[0]), sheet.players)
        players = (*sheet.players, Player(id=self.id, name=name, colour=free[0]))
        return Outcome(sheet.with_players(players), f"{name} joined the table")


@dataclass(frozen=True)
class RemovePlayer:
    """Take a player off the table, with all that they had."""

    screen: SomeScoreScreen
    id: int

    def apply(self, sheet: ScoreSheet) -> Outcome | None:
        if (leaving := sheet.find(self.id)) is None:
            return None
        if len(sheet.players) <= (fewest := self.screen.player_counts.start):
            raise refusal(f"the game needs {fewest} players")
        players = tuple(player for player in sheet.players if player != leaving)
        return Outcome(sheet.with_players(players), f"{leaving.name} left the table", is_loss=True)


@dataclass(frozen=True)
class Rename:
    """Give a player another name. Their colour stays."""

    id: int
    typed: str

    def apply(self, sheet: ScoreSheet) -> Outcome | None:
        player, name = sheet.player(self.id), typed_name(self.typed)
        if _free_name(name, (other for other in sheet.players if other != player)) != name:
            raise refusal(f"someone else is called {name}")
        renamed = player.model_copy(update={"name": name})
        players = tuple(renamed if each == player else each for each in sheet.players)
        return Outcome(sheet.with_players(players), f"{player.name} is now called {name}")


@dataclass(frozen=True)
class Recolour:
    """Give a player another colour. One who is named for their colour is renamed too."""

    screen: SomeScoreScreen
    id: int
    colour: str
    may_swap: bool = False
    """If someone else has the colour, they get this player's. Otherwise it is refused."""

    def apply(self, sheet: ScoreSheet) -> Outcome | None:
        player, colours = sheet.player(self.id), {self.id: self.colour}
        if self.colour not in self.screen.colours:
            raise refusal(f"the pack no longer has {self.colour}")
        for other in sheet.players:
            if other != player and other.colour == self.colour:
                if not self.may_swap:
                    raise refusal(f"{other.name} is playing {self.colour}")
                colours[other.id] = player.colour
        unnamed = [p for p in sheet.players if p.id in colours and _is_named_for_colour(p)]
        named = [each for each in sheet.players if each not in unnamed]

        def recoloured(old: Player) -> Player:
            colour = colours.get(old.id, old.colour)
            name = _free_name(name_for_colour(colour), named) if old in unnamed else old.name
            return Player(id=old.id, name=name, colour=colour)

        words = f"{player.name} changed colour to {self.colour}"
        return Outcome(sheet.with_players(tuple(map(recoloured, sheet.players))), words)


class RosterOwner(Protocol):
    """The page whose players a Roster edits."""

    @property
    def screen(self) -> SomeScoreScreen: ...

    @property
    def sheet(self) -> ScoreSheet: ...

    def act(self, action: ScoreAction) -> None:
        """Apply an action to the sheet, and show the result. Raises InputError."""

    def add_player(self) -> None:
        """Act on AddPlayer, with an id that is free. Raises InputError."""

    def make_player_controls(self, player: int) -> Callable[[Player], object]:
        """Build the page's own part of a player's row, and return what updates it."""


class _Row(NamedTuple):
    player: Player
    colour: str
    may_leave: bool


class Roster:
    """A row for each player, with their colour and name, and a button to add one.

    Players who are `in_a_game` have something to lose: removing one asks first, and nobody can
    take another's colour.
    """

    def __init__(self, owner: RosterOwner, questions: Questions, *, in_a_game: bool) -> None:
        self._owner, self._questions = owner, questions
        self._in_a_game = in_a_game
        self._names: dict[int, Field] = {}
        self._refusals: dict[int, InputError] = {}
        self._rows = KeyedList[int, _Row](self._make_row, "roster")
        self._add = Button("Add a player", owner.add_player, "", "person_add", once=True)

    @property
    def has_refused_name(self) -> bool:
        """A field shows a name that its player does not have."""
        return any(self._names[player.id].is_refused for player in self._owner.sheet.players)

    def refusal_of(self, player: int) -> InputError | None:
        """Say why the name that a player's field shows was refused, if it was."""
        return self._refusals.get(player) if self._names[player].is_refused else None

    def show(self) -> None:
        players, screen = self._owner.sheet.players, self._owner.screen
        may_leave = len(players) > screen.player_counts.start
        self._rows.show(
            {p.id: _Row(p, screen.colours.get(p.colour, NO_COLOUR), may_leave) for p in players}
        )
        self._add.set_enabled(len(players) < screen.player_counts[-1])

    def _rename(self, player: int, typed: str) -> None:
        try:
            self._owner.act(Rename(player, typed))
        except InputError as error:
            self._refusals[player] = error
            raise

    async def _recolour(self, player: int) -> None:
        owner, sheet = self._owner, self._owner.sheet
        taken = {other.colour for other in sheet.players if other.id != player and self._in_a_game}
        offered = {name: c for name, c in owner.screen.colours.items() if name not in taken}
        answers = [Answer(name_for_colour(name), colour) for name, colour in offered.items()]
        answer = await self._questions.ask(f"{sheet.player(player).name}'s colour", answers)
        if answer is not None:
            owner.act(Recolour(owner.screen, player, list(offered)[answer], not self._in_a_game))

    async def _remove(self, player: int) -> None:
        question = f"Remove {self._owner.sheet.player(player).name}?"
        detail = "All that they have entered goes with them."
        if not self._in_a_game or await self._questions.agrees(question, "Remove", detail):
            self._owner.act(RemovePlayer(self._owner.screen, player))

    def _make_row(self, player: int) -> Callable[[_Row], None]:
        with box("player"):
            colour = Button("", partial(self._recolour, player), "bare coloured", "palette")
            name = Field("Name", "", partial(self._rename, player))
            show_controls = self._owner.make_player_controls(player)
            remove = Button("", partial(self._remove, player), "bare quiet", "person_remove", True)
        name.classes("player-name")
        self._names[player] = name

        def show(row: _Row) -> None:
            called = name.value = row.player.name
            set_prop(name, "label", f"Name of the {row.player.colour} player")
            colour.set_label(f"Change {called}'s colour")
            set_colour(colour, row.colour)
            remove.set_label(f"Remove {called}")
            remove.set_enabled(row.may_leave)
            show_controls(row.player)

        return show


def _is_named_for_colour(player: Player) -> bool:
    return player.name == name_for_colour(player.colour)


def _free_name(wanted: str, players: Iterable[Player]) -> str:
    taken = {fold_name(player.name) for player in players}
    names = (wanted if n == 1 else f"{wanted[: NAME_LENGTH - 3]} {n}" for n in count(1))
    return next(name for name in names if fold_name(name) not in taken)
