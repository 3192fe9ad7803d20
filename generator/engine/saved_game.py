"""The form in which a game in progress is kept: its seed, and each choice with what it brought."""

from collections.abc import Callable, Iterable, Mapping

from pydantic import BaseModel, ConfigDict, ValidationError

from generator.engine.move_errors import MoveError
from generator.engine.options import Option
from generator.engine.seated_game import LoggedChoice, SeatedGame
from generator.source.json_types import JsonObject
from generator.source.names import quoted
from generator.source.problems import NOWHERE, InputError
from generator.source.values import located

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


def save_game(game: SeatedGame) -> JsonObject:
    """Write all that `play_again` needs besides the pack, the seed and every secret included."""
    dealt = game.rules.write_setup(game.as_started().state)
    return SavedGame(
        game=str(dealt["game"]),
        players=list(game.names),
        bots={game.names[seat]: style for seat, style in game.bots.items()},
        seed=game.seed,
        options=_as_dealt(game.options.given, game.options.names, dealt),
        dealt=dealt,
        steps=[*map(_saved_step, game.log)],
        reached=_reached(game),
    ).model_dump(mode="json")


def options_as_dealt(game: SeatedGame) -> JsonObject:
    """Give a game's options as the deal settled them, such as the colours that a number chose."""
    return _as_dealt({}, game.options.names, game.rules.write_setup(game.as_started().state))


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
    names = [option.name for option in options]
    if saved.options.keys() - names:
        raise _refusal("saved.damaged", 'the saved game is damaged at "options"')
    return saved.model_copy(update={"options": _as_dealt(saved.options, names, saved.dealt)})


def _as_dealt(given: Mapping[str, object], names: Iterable[str], dealt: JsonObject) -> JsonObject:
    """Fill in the options that were left out from the deal, since a default may change."""
    return {**{name: dealt[name] for name in names if name in dealt}, **given}


def play_again(saved: SavedGame, deal: Callable[[], SeatedGame]) -> SeatedGame:
    """Deal, and make the saved choices again. Raises InputError unless all goes as it did."""
    where = "the deal"
    try:
        game = deal()
        if game.rules.write_setup(game.live.state) != saved.dealt:
            raise _went_another_way(where)
        for number, step in enumerate(saved.steps, 1):
            where = f"choice {number}"
            choice = game.rules.read_choice(located(step.choice, NOWHERE), game.live.state)
            if _saved_step(game.take(choice)) != step:
                raise _went_another_way(where)
    except MoveError:
        # Its message could name a card in somebody's hand.
        raise _went_another_way(where) from None
    if _reached(game) != saved.reached:
        raise _went_another_way("the last choice")
    return game


def _saved_step(step: LoggedChoice) -> SavedStep:
    return SavedStep(choice=step.choice, made=None if step.move == step.choice else step.move)


def _reached(game: SeatedGame) -> JsonObject:
    decision, scores = game.live.decision, game.live.state.scores()
    return {
        "decision": decision and [decision.seat, decision.kind],
        "scores": [player.score for player in scores],
    }


def _went_another_way(where: str) -> InputError:
    message = (
        f"the saved game does not go as it did, from {where} on; "
        "its pack or the program has changed since"
    )
    return _refusal("saved.differs", message)


def _refusal(rule: str, message: str) -> InputError:
    return InputError(NOWHERE.error(rule, message))
