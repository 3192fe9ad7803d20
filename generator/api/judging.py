"""Handing a position, a record or a hand to its game's referee."""

from collections.abc import Iterable
from dataclasses import replace
from os import PathLike as OsPath
from pathlib import Path
from typing import Any, BinaryIO

from generator.api.games import GAMES, game_of
from generator.api.packs import Pack, PackLike, PathLike, bundled_pack, load_pack
from generator.games.purchases import Appraisal
from generator.games.referee import State
from generator.games.replay import Replay, replay
from generator.games.verdicts import Ruling, Verdict, leaders
from generator.source import documents, files
from generator.source.models import check_lengths
from generator.source.problems import InputError, in_file_order
from generator.source.values import key_place
from generator.source.yaml_reader import Document

Readable = PathLike | BinaryIO

_UNREAD_CARD = ("card.unknown", "element.unknown")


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
    verdict = GAMES[loaded.game].judge_position(document.root, loaded._content)
    return replace(verdict, problems=in_file_order(verdict.problems), _pack=loaded)


def check(record: Readable, pack: PackLike = None) -> Ruling:
    """Replay a record up to its first bad move. Faults are in the ruling, not raised."""
    return ruling_and_state(record, pack)[0]


def ruling_and_state(record: Readable, pack: PackLike) -> tuple[Ruling, State | None]:
    try:
        loaded, replayed = follow(record, pack)
    except InputError as error:
        return Ruling(error.problems), None
    if replayed.state is None:
        return Ruling(replayed.problems, move=0, fault=replayed.fault), None
    ruling = ruling_on(loaded, replayed.state, len(replayed.moves))
    move = len(replayed.moves) + 1 if replayed.fault else None
    return replace(
        ruling, problems=replayed.problems, move=move, fault=replayed.fault
    ), replayed.state


def pay(cards: Iterable[str], pack: PackLike = None, *, buying: str | None = None) -> Appraisal:
    """What a hand is worth and can buy; `buying` asks about one thing. Raises InputError.

    Without a `pack`, the cards decide which bundled one is meant.
    """
    words = [cards] if isinstance(cards, str) else list(cards)
    failures = []
    for candidate in map(bundled_pack, GAMES.values()) if pack is None else [pack]:
        loaded = load_pack(candidate)
        try:
            return GAMES[loaded.game].appraise(words, loaded._content, buying)
        except InputError as error:
            failures.append(error)
    raise min(failures, key=lambda error: sum(p.rule in _UNREAD_CARD for p in error.problems))


def position_template(pack: PackLike, command: str) -> str:
    """`command` is the one that will score it."""
    loaded = load_pack(pack)
    return GAMES[loaded.game].position_template(loaded._content, command)


def follow(record: Readable, pack: PackLike) -> tuple[Pack, Replay]:
    document, loaded = _open(record, pack)
    root, players = document.root, document.root.get("players")
    if (
        "setup" not in root
        and isinstance(players, list)
        and players
        and isinstance(players[0], dict)
    ):
        message = 'this is a position, not a record of moves; "gen score" scores it'
        raise InputError(key_place(root, "players").error("file.kind", message))
    return loaded, replay(root, loaded._content, GAMES[loaded.game].scribe, document.problems)


def ruling_on(pack: Pack, state: State, moves_made: int) -> Ruling:
    scribe, scores = GAMES[pack.game].scribe, state.scores()
    table: dict[str, Any] = scribe.table(state)
    return Ruling(
        players=scores,
        winners=leaders(scores) if state.ending else (),
        ending=state.ending,
        turn=None if state.ending else state.names[state.turn],
        moves_made=moves_made,
        table=table,
        _pack=pack,
        _layout=scribe.layout(state),
    )


def _open(file: Readable, pack: PackLike) -> tuple[Document, Pack]:
    if isinstance(file, str | OsPath):
        document = documents.read_file(Path(file))
    else:
        name = str(getattr(file, "name", "<stream>"))
        document = documents.read_data(files.read_stream(file, name), name)
    root = document.root
    check_lengths(root)
    game = game_of(root)
    loaded = load_pack(bundled_pack(game) if pack is None else pack)
    if loaded.game != game.name:
        message = (
            f"this is a game of {game.title}, but the pack is for {GAMES[loaded.game].title}; "
            "name another with --content"
        )
        raise InputError(root.places["game"].error("game.mismatch", message))
    return document, loaded
