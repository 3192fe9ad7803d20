"""Handing a position or a record to its game's referee."""

import io
import os
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO, NamedTuple

from generator.engine.arguments import PATH, ArgumentKind, require_argument
from generator.engine.referee import GameState
from generator.engine.replay import Replay, replay
from generator.engine.verdicts import Ruling, Verdict, leaders, subject_of, with_subject
from generator.games.contract import SomeMove, SomePosition
from generator.games.registry import list_limits
from generator.packs.finding import PathLike, game_of
from generator.packs.loading import PACK, LoadedPack, PackLike, open_pack
from generator.source import documents, files
from generator.source.file_kinds import POSITION, RECORD, kind_of_game
from generator.source.models import check_lengths
from generator.source.problems import InputError, in_file_order
from generator.source.values import key_place
from generator.source.yaml_reader import Document

Readable = PathLike | BinaryIO
READABLE = ArgumentKind(
    'a path, or a file opened with "rb"',
    lambda value: (
        PATH.test(value) or (hasattr(value, "read") and not isinstance(value, io.TextIOBase))
    ),
)


class JudgedGame(NamedTuple):
    """What a verdict is about. Only a record gives a `state`."""

    pack: LoadedPack
    position: SomePosition
    state: GameState | None = None
    files: tuple[Path, ...] = ()
    """The position or the record, if it was read from a file that has a name."""


def judged_game(verdict: Verdict) -> JudgedGame | None:
    """Return what a verdict is about, unless that could not be made out."""
    subject = subject_of(verdict)
    return subject if isinstance(subject, JudgedGame) else None


def score(position: Readable, pack: PackLike = None) -> Verdict:
    """Judge and score a position, given as a path or an open binary file.

    `pack` defaults to the bundled pack of the position's game. Faults are in the verdict's
    `problems`, not raised.
    """
    require_argument("position", position, READABLE)
    require_argument("pack", pack, PACK, optional=True)
    try:
        return _score(position, pack)
    except InputError as error:
        return Verdict(error.problems)


def _score(position: Readable, pack: PackLike) -> Verdict:
    document, loaded = _open(position, pack)
    if document.problems:
        return Verdict(in_file_order(document.problems))
    if kind_of_game(document.root) == RECORD:
        message = 'this is a record of moves, not a position; "gen check" scores it'
        return Verdict((key_place(document.root, "setup").error("file.kind", message),))
    judgement = loaded.definition.position_judge().judge(document.root, loaded.content)
    verdict = replace(
        judgement, problems=[*judgement.problems, *document.hints, *loaded.unread_files]
    ).verdict()
    if judgement.position is None:
        return verdict
    return with_subject(verdict, JudgedGame(loaded, judgement.position, files=_files_of(position)))


def check(record: Readable, pack: PackLike = None) -> Ruling:
    """Replay a record up to its first bad move. Faults are in the ruling, not raised."""
    require_argument("record", record, READABLE)
    require_argument("pack", pack, PACK, optional=True)
    try:
        loaded, replayed = replay_record(record, pack)
    except InputError as error:
        return Ruling(error.problems)
    if replayed.state is None:
        return Ruling(replayed.problems, move=0, fault=replayed.fault)
    ruling = ruling_on(loaded, replayed.state, len(replayed.moves), _files_of(record))
    move = len(replayed.moves) + 1 if replayed.fault else None
    return replace(ruling, problems=replayed.problems, move=move, fault=replayed.fault)


def position_template(pack: PackLike, command: str) -> str:
    """Write a position to fill in. `command` is the one that will score it."""
    loaded = open_pack(pack)
    return loaded.definition.position_judge().template(loaded.content, command)


def replay_record(
    record: Readable, pack: PackLike
) -> tuple[LoadedPack, Replay[GameState, SomeMove]]:
    """Follow a record as far as it is legal. Raises InputError if it is not a record at all."""
    document, loaded = _open(record, pack)
    root = document.root
    if kind_of_game(root) == POSITION:
        message = 'this is a position, not a record of moves; "gen score" scores it'
        raise InputError(key_place(root, "players").error("file.kind", message))
    replayed = replay(root, loaded.content, loaded.definition.referee(), document.problems)
    replayed.problems += (*document.hints, *loaded.unread_files)
    return loaded, replayed


def ruling_on(
    pack: LoadedPack, state: GameState, moves_made: int, files: tuple[Path, ...] = ()
) -> Ruling:
    """Score a game as it stands."""
    referee, scores = pack.definition.referee(), state.scores()
    ruling = Ruling(
        players=scores,
        winners=leaders(scores) if state.ending else (),
        ending=state.ending,
        turn=None if state.ending else state.names[state.turn],
        moves_made=moves_made,
        table=referee.table_json(state),
    )
    return with_subject(ruling, JudgedGame(pack, referee.position(state), state, files))


def _files_of(file: Readable) -> tuple[Path, ...]:
    name = file if isinstance(file, str | os.PathLike) else getattr(file, "name", None)
    if name == "<stdin>":
        name = "/dev/stdin"
    return (Path(name).absolute(),) if isinstance(name, str | os.PathLike) else ()


def _open(file: Readable, pack: PackLike) -> tuple[Document, LoadedPack]:
    if isinstance(file, str | os.PathLike):
        document = documents.read_file(Path(file), list_limits())
    else:
        name = str(getattr(file, "name", "<stream>"))
        document = documents.read_data(files.read_stream(file, name), name, list_limits())
    root = document.root
    check_lengths(root, list_limits())
    game = game_of(root)
    loaded = open_pack(game.bundled_pack if pack is None else pack)
    if loaded.game != game.name:
        message = (
            f"this is a game of {game.title}, but the pack is for {loaded.definition.title}; "
            "name another with --content"
        )
        raise InputError(root.places["game"].error("game.mismatch", message))
    return document, loaded
