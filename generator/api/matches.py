"""A game being played move by move, for programs."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from generator.api.refereeing import READABLE, Readable, replay_record, ruling_on
from generator.engine import seating
from generator.engine.arguments import (
    FUNCTION,
    SEED_VALUE,
    ArgumentKind,
    is_list_of,
    require_argument,
)
from generator.engine.move_errors import MalformedMoveError
from generator.engine.options import Options
from generator.engine.referee import GameState, KeepChoice, LivePlay
from generator.engine.verdicts import Ruling
from generator.games.contract import SomeMove
from generator.packs.loading import Pack, PackLike, open_pack
from generator.source import scalars
from generator.source.json_types import Json
from generator.source.problems import NOWHERE, BadValueError, InputError
from generator.source.values import located


class Match:
    """Make one with `deal` or `resume`. Moves are dictionaries in the form that records use."""

    def __init__(
        self,
        pack: Pack,
        state: GameState,
        made: list[SomeMove],
        chance: Random,
        keep: KeepChoice | None,
    ) -> None:
        self._pack, self._state, self._made = open_pack(pack), state, made
        self._live = LivePlay(chance, keep)
        self._referee = self._pack.definition.referee()

    @classmethod
    def deal(
        cls,
        players: Sequence[str],
        pack: PackLike = None,
        *,
        seed: int | None = None,
        keep: KeepChoice | None = None,
        **options: object,
    ) -> "Match":
        """Start a new game. `options` are the game's own, for its setup.

        Where a player draws things and keeps some, `keep` chooses; without it, all are kept.
        """
        _check_arguments(seed, keep)
        players = list(players) if isinstance(players, Iterator) else players
        require_argument(
            "players", players, ArgumentKind("a list of names", lambda v: is_list_of(v, object))
        )
        loaded, chance = open_pack(pack), Random(seed)
        try:
            names = [scalars.name(player) for player in players]
        except BadValueError as fault:
            raise MalformedMoveError(fault.rule, f"a player {fault}") from None
        seating.require_distinct(names, [NOWHERE] * len(names))
        game = loaded.definition
        state = game.referee().deal(
            loaded.content, names, LivePlay(chance, keep), Options(options, game.setup_options)
        )
        return cls(loaded, state, [], chance, keep)

    @classmethod
    def resume(
        cls,
        record: Readable,
        pack: PackLike = None,
        *,
        seed: int | None = None,
        keep: KeepChoice | None = None,
    ) -> "Match":
        """Go on from a record's last move. Raises InputError unless the record is legal."""
        _check_arguments(seed, keep)
        require_argument("record", record, READABLE)
        loaded, replayed = replay_record(record, pack)
        if replayed.fault or replayed.state is None:
            raise InputError(*replayed.problems)
        return cls(loaded, replayed.state, replayed.moves, Random(seed), keep)

    @property
    def over(self) -> bool:
        return self._state.ending is not None

    @property
    def turn(self) -> str | None:
        return None if self.over else self._state.names[self._state.turn]

    def moves(self) -> list[Json]:
        """List the legal moves, with "?" for what chance decides."""
        return [
            self._referee.write_move(move, self._state)
            for move in self._referee.legal_moves(self._state)
        ]

    def play(self, move: Mapping[str, object]) -> Json:
        """Make a move and give it back with each "?" decided, or raise a MoveError."""
        written = located(dict(move) if isinstance(move, Mapping) else move, NOWHERE)
        chance, before = self._live.chance, self._live.chance.getstate()
        try:
            read = self._referee.read_move(written, self._state, self._live)
            self._made.append(self._referee.apply(self._state, read, chance))
        except BaseException:
            # Whatever chance would have brought, it will bring again.
            chance.setstate(before)
            raise
        return self._referee.write_move(self._made[-1], self._state)

    def ruling(self) -> Ruling:
        """Score the game as it stands."""
        return ruling_on(self._pack, self._state, len(self._made))

    def record(self) -> str:
        """Write the game so far as YAML that `check` accepts."""
        return self._referee.write_record(self._state, self._made)


def _check_arguments(seed: object, keep: object) -> None:
    require_argument("seed", seed, SEED_VALUE, optional=True)
    require_argument("keep", keep, FUNCTION, optional=True)
