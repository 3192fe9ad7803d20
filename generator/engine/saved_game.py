"""The form in which a game in progress is kept: its seed, and each choice with what it brought."""

from collections.abc import Iterable

from pydantic import BaseModel, ConfigDict, ValidationError

from generator.engine.options import Option
from generator.source.json_types import JsonObject
from generator.source.names import quoted
from generator.source.problems import NOWHERE, InputError

VERSION = 1


class _Exact(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class SavedStep(_Exact):
    """One choice."""

    choice: JsonObject
    made: JsonObject | None
    """The move that it completed, if that says more. A replay must bring the same."""


class SavedGame(_Exact):
    """A game, but for its pack."""

    version: int = VERSION
    game: str
    players: list[str]
    bots: dict[str, str]
    seed: int | str
    options: JsonObject
    dealt: JsonObject
    """A record's keys as they were straight after the deal, which a replay must bring again."""
    steps: list[SavedStep]
    reached: JsonObject
    """The decision and the scores after the last step."""


def read_saved(data: object, game: str, options: Iterable[Option[object]]) -> SavedGame:
    """Check the form of a saved game. Raises InputError."""
    if not isinstance(data, dict) or "version" not in data:
        raise _refusal("saved.damaged", "this is not a saved game")
    if data["version"] != VERSION:
        raise _refusal("saved.version", "this game was saved by another version of the program")
    try:
        saved = SavedGame.model_validate(data)
    except ValidationError as failure:
        key = str(failure.errors()[0]["loc"][0])
        raise _refusal("saved.damaged", f"the saved game is damaged at {quoted(key)}") from None
    if saved.game != game:
        raise _refusal("game.mismatch", f"the saved game is of {quoted(saved.game)}, not {game}")
    if saved.options.keys() - {option.name for option in options}:
        raise _refusal("saved.damaged", 'the saved game is damaged at "options"')
    return saved


def went_another_way(where: str) -> InputError:
    """Make the error for a replay that parts from what was saved."""
    message = (
        f"the saved game does not go as it did, from {where} on; "
        "its pack or the program has changed since"
    )
    return _refusal("saved.differs", message)


def _refusal(rule: str, message: str) -> InputError:
    return InputError(NOWHERE.error(rule, message))
