"""A game being played move by move, for programs."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from generator.api.games import GAMES
from generator.api.judging import Readable, follow, ruling_on
from generator.api.packs import Pack, PackLike, load_pack
from generator.games import seating
from generator.games.referee import Keeper, MalformedMoveError, Scribe, State
from generator.games.verdicts import Ruling
from generator.source import scalars
from generator.source.problems import NOWHERE, BadValueError, InputError
from generator.source.values import located
from generator.source.writing import yaml_document


class Match:
    """Make one with `deal` or `resume`. Moves are dictionaries in the form that records use."""

    def __init__(
        self, pack: Pack, state: State, made: list[Any], chance: Random, keep: Keeper | None
    ) -> None:
        self._pack, self._state, self._made = pack, state, made
        self._chance, self._keep = chance, keep
        self._scribe = GAMES[pack.game].scribe

    @classmethod
    def deal(
        cls,
        players: Sequence[str],
        pack: PackLike = None,
        *,
        seed: int | None = None,
        keep: Keeper | None = None,
        **options: Any,
    ) -> "Match":
        """A new game. `keep` chooses among drawn goals; without it, all those dealt are kept."""
        loaded, chance = load_pack(pack), Random(seed)
        try:
            names = [scalars.name(player) for player in players]
        except BadValueError as fault:
            raise MalformedMoveError(fault.rule, f"a player {fault}") from None
        seating.require_distinct(names, [NOWHERE] * len(names))
        state = GAMES[loaded.game].scribe.deal(loaded._content, names, chance, keep, **options)
        return cls(loaded, state, [], chance, keep)

    @classmethod
    def resume(
        cls,
        record: Readable,
        pack: PackLike = None,
        *,
        seed: int | None = None,
        keep: Keeper | None = None,
    ) -> "Match":
        """The game after a record's last move. Raises InputError unless the record is legal."""
        loaded, replayed = follow(record, pack)
        if replayed.fault or replayed.state is None:
            raise InputError(*replayed.problems)
        return cls(loaded, replayed.state, replayed.moves, Random(seed), keep)

    @property
    def over(self) -> bool:
        return self._state.ending is not None

    @property
    def turn(self) -> str | None:
        return None if self.over else self._state.names[self._state.turn]

    def moves(self) -> list[dict[str, Any]]:
        """The legal moves, with "?" for what chance decides."""
        return [self._scribe.write_move(move, self._state) for move in self._state.legal_moves()]

    def play(self, move: Mapping[str, Any]) -> dict[str, Any]:
        """Make a move and give it back with each "?" decided, or raise a MoveError."""
        written = located(dict(move) if isinstance(move, Mapping) else move, NOWHERE)
        read = self._scribe.read_move(written, self._state, self._chance, self._keep)
        self._made.append(self._state.apply(read, self._chance))
        return self._scribe.write_move(self._made[-1], self._state)

    def ruling(self) -> Ruling:
        return ruling_on(self._pack, self._state, len(self._made))

    def record(self) -> str:
        """The game so far, as YAML that `check` accepts."""
        return record_of(self._scribe, self._state, self._made)


def record_of(scribe: Scribe, state: State, made: Sequence[Any]) -> str:
    moves = [scribe.write_move(move, state) for move in made]
    return yaml_document(scribe.opening(state) | {"moves": moves})
