"""Handing a position to its game's referee."""

from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from generator.api.games import GAMES, Game, game_of
from generator.api.packs import Pack, PackLike, PathLike, bundled_pack, load_pack
from generator.games.verdicts import Verdict
from generator.source import documents, files
from generator.source.models import check_lengths
from generator.source.problems import InputError, errors_in, in_file_order
from generator.source.values import Mapping

Readable = PathLike | BinaryIO


def score(position: Readable, pack: PackLike = None) -> Verdict:
    """Judge and score a position, given as a path or an open binary file.

    `pack` defaults to the bundled pack of the position's game. Faults are in the verdict's
    `problems`, not raised.
    """
    try:
        root, game, loaded = open_table(position, pack)
    except InputError as error:
        return Verdict(error.problems)
    verdict = game.judge_position(root, loaded._content)
    return replace(verdict, problems=in_file_order(verdict.problems))


def position_template(pack: PackLike) -> str:
    loaded = load_pack(pack)
    return GAMES[loaded.game].position_template(loaded._content)


def open_table(file: Readable, pack: PackLike) -> tuple[Mapping, Game, Pack]:
    if hasattr(file, "read"):
        name = str(getattr(file, "name", "<stream>"))
        document = documents.read_data(files.read_stream(file, name), name)  # type: ignore[arg-type]
    else:
        document = documents.read_file(Path(file))
    if errors_in(document.problems):
        raise InputError(*in_file_order(document.problems))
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
    return root, game, loaded
