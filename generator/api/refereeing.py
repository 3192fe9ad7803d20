"""Handing a position or a record to its game's referee."""

import os
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO, NamedTuple

from generator.engine.referee import GameState
from generator.engine.replay import Replay, replay
from generator.engine.verdicts import Ruling, Verdict, leaders, subject_of, with_subject
from generator.games.contract import SomeMove, SomePosition
from generator.games.registry import list_limits
from generator.packs.finding import PathLike, game_of
from generator.packs.loading import LoadedPack, PackLike, open_pack
from generator.source import documents, files
from generator.source.models import check_lengths
from generator.source.problems import InputError, in_file_order
from generator.source.values import key_place
from generator.source.yaml_reader import Document

Readable = PathLike | BinaryIO


class JudgedGame(NamedTuple):
    """What a verdict is about. Only a record gives a `state`."""

    pack: LoadedPack
    position: SomePosition
    state: GameState | None = None


def judged_game(verdict: Verdict) -> JudgedGame | None:
    """Return what a verdict is about, unless that could not be made out."""
    subject = subject_of(verdict)
    return subject if isinstance(subject, JudgedGame) else None


def score(position: Readable, pack: PackLike = None) -> Verdict:
    """Judge and score a position, given as a path or an open binary file.

    `pack` defaults to the bundled pack of the position's game. Faults are in the verdict's
    `problems`, not raised.
    """
    try:
        document, loaded = _open(position, pack)
    except InputError as error:
        return Verdict(error.problems)
    if document.problems:
        return Verdict(in_file_order(document.problems))
    if "setup" in document.root:
        message = 'this is a record of moves, not a position; "gen check" scores it'
        return Verdict((key_place(document.root, "setup").error("file.kind", message),))
    judgement = loaded.definition.position_judge().judge(document.root, loaded.content)
    if judgement.position is None:
        return judgement.verdict()
    return with_subject(judgement.verdict(), JudgedGame(loaded, judgement.position))


def check(record: Readable, pack: PackLike = None) -> Ruling:
    """Replay a record up to its first bad move. Faults are in the ruling, not raised."""
    try:
        loaded, replayed = replay_record(record, pack)
    except InputError as error:
        return Ruling(error.problems)
    if replayed.state is None:
        return Ruling(replayed.problems, move=0, fault=replayed.fault)
    ruling = ruling_on(loaded, replayed.state, len(replayed.moves))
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
    root, players = document.root, document.root.get("players")
    first_player = players[0] if isinstance(players, list) and players else None
    if "setup" not in root and isinstance(first_player, dict):
        message = 'this is a position, not a record of moves; "gen score" scores it'
        raise InputError(key_place(root, "players").error("file.kind", message))
    return loaded, replay(root, loaded.content, loaded.definition.referee(), document.problems)


def ruling_on(pack: LoadedPack, state: GameState, moves_made: int) -> Ruling:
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
    return with_subject(ruling, JudgedGame(pack, referee.position(state), state))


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
