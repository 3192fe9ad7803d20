"""The folder of a game that is being played: its file, and the pack as it was dealt."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from generator.source.json_types import JsonObject
from generator.source.saving import save, write_stamp
from generator.widgets.score_sheet import Kept, Player

Pace = Literal["slow", "steady", "quick"]
PACK_FOLDER = "pack"
_FILE = "game.json"


class StoredSeat(Kept):
    """A player, and the secret of the browser that has their seat."""

    player: Player
    holder: str | None = None
    had_bot: bool = False


class StoredTable(Kept):
    """All that there is to a game, but for its pack."""

    format: Literal[1] = 1
    started: float
    """In seconds since 1970."""
    pack: Annotated[str, StringConstraints(pattern=r"^[^/\\][^\\]*$")]
    """Its path within the game's folder."""
    dealer: str
    seats: Annotated[tuple[StoredSeat, ...], Field(min_length=1)]
    notes: tuple[tuple[int, str], ...] = ()
    """Changes of seat, each after so many choices."""
    pace: Pace = "steady"
    is_over: bool = False
    game: JsonObject

    @property
    def free_seats(self) -> int:
        """How many seats have neither a browser nor, at present, a bot."""
        names, bots = self.game.get("players"), self.game.get("bots")
        if not isinstance(names, list) or not isinstance(bots, dict):
            return 0  # Opening the game says that it is damaged.
        seats = zip(self.seats, names, strict=False)
        return sum(seat.holder is None and str(name) not in bots for seat, name in seats)


def read_table(folder: Path) -> StoredTable:
    """Read a game's file. Raises OSError, or ValueError if it is damaged."""
    return StoredTable.model_validate_json((folder / _FILE).read_bytes())


def write_table(folder: Path, table: StoredTable) -> None:
    """Replace a game's file, wholly or not at all. Raises InputError."""
    save([(folder / _FILE, table.model_dump_json().encode())])


def stamp_of(folder: Path) -> tuple[int, int] | None:
    """Give something that changes whenever a game's file is written."""
    return write_stamp(folder / _FILE)
