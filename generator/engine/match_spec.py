"""What a game supplies so that people and bots can play it, one decision at a time."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic

from generator.engine.content import ContentT
from generator.engine.decisions import Bot, ChoiceT, LiveGame, ViewT
from generator.engine.options import bad_option
from generator.engine.referee import KeepChoice, MoveT, StateT
from generator.engine.seating import seat_named
from generator.source.json_types import JsonObject
from generator.source.names import Names, listed, quoted
from generator.source.problems import NOWHERE
from generator.source.values import located

RANDOM = "random"
RANDOM_STYLE = {RANDOM: "Makes any legal move, with no plan."}
"""Every game has this bot."""


@dataclass(frozen=True)
class Event(Generic[MoveT, ChoiceT]):
    """A decision that was made, secrets and all."""

    kind: str
    choice: ChoiceT
    move: MoveT | None
    """The move that it completed, if any."""


@dataclass(frozen=True)
class Told(Generic[MoveT]):
    """An event as one viewer may know it."""

    seat: int
    sentence: str
    move: MoveT | None
    """None if the event made no move, or one that is secret from this viewer."""


@dataclass(frozen=True)
class MatchSpec(Generic[ContentT, StateT, MoveT, ViewT, ChoiceT]):
    """A game's decisions, its bots, and how choices and views are written."""

    begin: Callable[[StateT, Random], LiveGame[StateT, MoveT, ViewT, ChoiceT]]
    """Starts from a state that has just been dealt."""
    resume: Callable[[StateT, list[MoveT], Random], LiveGame[StateT, MoveT, ViewT, ChoiceT]]
    """Goes on from a record's state and moves."""
    styles: Mapping[str, str]
    """A sentence on each bot, by name. The first is the one that gives hints."""
    bot: Callable[[str, ContentT, int, Random], Bot[ViewT, ChoiceT]]
    """Makes a bot of a style, for a seat."""
    read_choice: Callable[[object, StateT], ChoiceT]
    write_choice: Callable[[ChoiceT, StateT], JsonObject]
    """The choice must be next in the state."""
    view_json: Callable[[ViewT], JsonObject]
    """Gives the keys that are this game's own."""
    tell: Callable[[Event[MoveT, ChoiceT], StateT, int | None], Told[MoveT]]
    """Tells an event to a seat or a spectator, given the state at any time after it."""
    ask_keep: Callable[[ViewT, KeepChoice], ChoiceT | None] = lambda _view, _keep: None
    """Has a caller's function answer, if the decision is which drawn things to keep."""

    def style_named(self, name: str) -> str:
        """Return the style of bot that `name` spells, or raise InputError."""
        return style_among(name, list(self.styles))

    def seat_bots(self, bots: Mapping[str, str], names: Sequence[str]) -> dict[int, str]:
        """Turn styles by player's name into styles by seat, or raise InputError."""
        return {seat_named(name, names): self.style_named(style) for name, style in bots.items()}

    def ask_bot(self, style: str, content: ContentT, view: ViewT, luck: str) -> ChoiceT:
        """Return a bot's choice, which depends on nothing but the view and the seed `luck`.

        The bot is new each time, so there is none to save, to undo or to keep apart from a hint.
        """
        assert view.seat is not None
        return self.bot(style, content, view.seat, Random(luck)).choose(view)

    def choice_from(
        self, written: object, live: LiveGame[StateT, MoveT, ViewT, ChoiceT], seat: int
    ) -> ChoiceT:
        """Read a choice from the seat that is asked. It need not name its player."""
        live.require_asked(seat)
        if isinstance(written, Mapping):
            written = {"player": live.state.names[seat], **written}
        return self.read_choice(located(written, NOWHERE), live.state)


def style_among(name: str, styles: Sequence[str]) -> str:
    """Return the one of some styles of bot that `name` spells, or raise InputError."""
    if (found := Names(styles).find(name)) is None:
        raise bad_option("bots", f"there is no bot {quoted(name)}; use {listed(styles, 'or')}")
    return found
