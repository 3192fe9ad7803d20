"""What players have entered of one game. It is plain data, and outlasts any change to the pack."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from pydantic import BaseModel, ConfigDict, JsonValue

from generator.source.models import Name
from generator.widgets.controls.messages import refusal

SETTING = "setting:"
"""Starts the key of an entry that stays when the table is cleared."""


class Kept(BaseModel):
    """An immutable value that is stored on disk."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def as_json(self) -> JsonValue:
        """Give it in the form of an entry's value."""
        return self.model_dump(mode="json")


class Player(Kept):
    """Someone at the table. The `id` never changes, and gives their place in lists."""

    id: int
    name: Name
    colour: Name
    """The name of one of the game's colours."""


class Entry(Kept):
    """One thing on the table. Each game decides what `value` holds."""

    owner: int | None = None
    value: JsonValue


class ScoreSheet(Kept):
    """The players, in turn order, and the entries.

    Changes are undone entry by entry. So things that are entered separately have separate keys,
    and things that exclude each other share one.
    """

    players: tuple[Player, ...]
    entries: Mapping[str, Entry] = {}

    @property
    def is_empty(self) -> bool:
        """Nothing is on the table, though there may be settings."""
        return all(key.startswith(SETTING) for key in self.entries)

    def find(self, player: int | None) -> Player | None:
        """Return a player, if they are at the table."""
        return next((each for each in self.players if each.id == player), None)

    def player(self, player: int | None) -> Player:
        """Return a player. Raises InputError if they have gone."""
        if (found := self.find(player)) is None:
            raise refusal("that player has left the table")
        return found

    def owned_by(self, player: Player) -> dict[str, Entry]:
        """Return a player's entries."""
        return {key: entry for key, entry in self.entries.items() if entry.owner == player.id}

    def with_entries(self, changes: Mapping[str, Entry | None]) -> "ScoreSheet":
        """Return a sheet with these entries set or, for None, taken out."""
        merged = {**self.entries, **changes}
        entries = {key: entry for key, entry in merged.items() if entry is not None}
        return ScoreSheet(players=self.players, entries=entries)

    def with_players(self, players: tuple[Player, ...]) -> "ScoreSheet":
        """Return a sheet with these players, and without what any others had."""
        owners = {None, *(player.id for player in players)}
        entries = {key: entry for key, entry in self.entries.items() if entry.owner in owners}
        return ScoreSheet(players=players, entries=entries)


class Outcome(NamedTuple):
    """A changed sheet, and a sentence that says what happened."""

    sheet: ScoreSheet
    words: str
    is_loss: bool = False
    """Something was removed, so the page offers an undo at once."""


class ScoreAction(Protocol):
    """A change that a player asks for. Applying it twice has the same effect as once."""

    def apply(self, sheet: ScoreSheet) -> Outcome | None:
        """Return the result, or None if nothing would change. Raises InputError to refuse."""


def name_for_colour(colour: str) -> str:
    """Name a player who has given no name."""
    return colour[0].upper()[0] + colour[1:]
