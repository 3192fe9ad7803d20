"""Handing a position or a record to its game's referee."""

import io
import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO, NamedTuple

from generator.engine.arguments import PATH, SWITCH, ArgumentKind, require_argument
from generator.engine.live_game import GameState
from generator.engine.players import read_turn_order
from generator.engine.replay import Replay, replay
from generator.engine.rules import SomePosition, played_document
from generator.engine.verdicts import Ruling, Verdict, leaders
from generator.games.registry import list_limits
from generator.packs.choosing import PackChooser
from generator.packs.finding import PathLike
from generator.packs.identity import pack_json, pack_keys
from generator.packs.loading import PACK, Pack, PackLike, open_pack
from generator.packs.versions import unstated
from generator.source import documents, files
from generator.source.file_kinds import POSITION, RECORD, kind_of_game
from generator.source.models import check_lengths
from generator.source.problems import InputError, Problem, in_file_order
from generator.source.values import key_place
from generator.source.yaml_reader import Document

# A position from the first edition's template names its pack only here.
_TEMPLATE_HINT = re.compile(rb"# Then run: gen score FILE --content ([^\0-\x1f]+)")
_STANDARD_INPUT = Path("/dev/stdin").absolute()

Readable = PathLike | BinaryIO
READABLE = ArgumentKind(
    'a path, or a file opened with "rb"',
    lambda value: (
        PATH.test(value) or (hasattr(value, "read") and not isinstance(value, io.TextIOBase))
    ),
)


class JudgedGame(NamedTuple):
    """The `subject` of a verdict. Only a record gives a `state`."""

    pack: Pack
    position: SomePosition
    state: GameState | None = None
    files: tuple[Path, ...] = ()
    """The position or the record, if it was read from a file that has a name."""


class OpenedGame(NamedTuple):
    """A position or a record as it was read, with the pack that is to judge it."""

    document: Document
    pack: Pack
    warnings: tuple[Problem, ...]
    files: tuple[Path, ...]
    """As in a JudgedGame."""
    fitting: Sequence[Pack] = ()
    """If the file names no version of the pack, all that it could have been played on."""

    def require_one_version(self) -> None:
        """Raise InputError if several versions fit, although they agree on the verdict."""
        if len(self.fitting) > 1:
            raise InputError(unstated(self.document.root, self.fitting))


def score(position: Readable, pack: PackLike = None, *, force: bool = False) -> Verdict:
    """Judge and score a position, given as a path or an open binary file.

    It is judged by the pack that it names or lies in, in the edition that it was played on. Only
    with `force` does another `pack` or version judge it. Faults are in `problems`, not raised.
    """
    _check_arguments("position", position, pack, force)
    try:
        return judge_position(open_game(position, PackChooser(pack, force), force))
    except InputError as error:
        return Verdict(error.problems)


def judge_position(opened: OpenedGame) -> Verdict:
    """Do as `score` does, for a file that has been opened."""
    document, pack, warnings, named, _ = opened
    if document.problems:
        return Verdict(in_file_order(document.problems))
    if kind_of_game(document.root) == RECORD:
        message = "this is a record of moves, not a position"
        place = key_place(document.root, "setup")
        return Verdict((place.error("file.kind", message, advice='"gen check" scores it'),))
    scored = pack.definition.rules().score_position(document.root, pack.content)
    _, of_order = read_turn_order(document.root, [player.name for player in scored.players])
    scored = replace(scored, problems=[*scored.problems, *of_order, *warnings])
    verdict = scored.verdict(pack_json(pack))
    if scored.position is None:
        return verdict
    return replace(verdict, subject=JudgedGame(pack, scored.position, files=named))


def check(record: Readable, pack: PackLike = None, *, force: bool = False) -> Ruling:
    """Replay a record up to its first bad move. The pack is chosen as by `score`."""
    _check_arguments("record", record, pack, force)
    try:
        opened = open_game(record, PackChooser(pack, force), force)
        replayed = replay_record(opened)
    except InputError as error:
        return Ruling(error.problems)
    if replayed.state is None:
        judge = pack_json(opened.pack)
        return Ruling(replayed.problems, move=0, fault=replayed.fault, pack=judge)
    ruling = ruling_on(opened.pack, replayed.state, len(replayed.moves), opened.files)
    move = len(replayed.moves) + 1 if replayed.fault else None
    return replace(ruling, problems=replayed.problems, move=move, fault=replayed.fault)


def position_template(pack: PackLike, folder: Path) -> str:
    """Write a position to fill in, which is to be saved in `folder`."""
    loaded = open_pack(pack)
    head = played_document({"game": loaded.game}, pack_keys(loaded, folder))
    return loaded.definition.rules().position_template(loaded.content, head)


def replay_record(opened: OpenedGame) -> Replay:
    """Follow a record as far as it is legal. Raises InputError if it is not a record at all."""
    document, pack, warnings, *_ = opened
    root = document.root
    if kind_of_game(root) == POSITION:
        message = "this is a position, not a record of moves"
        place = key_place(root, "players")
        raise InputError(place.error("file.kind", message, advice='"gen score" scores it'))
    replayed = replay(root, pack.content, pack.definition.rules(), document.problems)
    replayed.problems += warnings
    return replayed


def ruling_on(
    pack: Pack, state: GameState, moves_made: int, files: tuple[Path, ...] = ()
) -> Ruling:
    """Score a game as it stands."""
    rules, scores = pack.definition.rules(), state.scores()
    ruling = Ruling(
        players=scores,
        winners=leaders(scores) if state.ending else (),
        ending=state.ending,
        turn=None if state.ending else state.names[state.turn],
        moves_made=moves_made,
        table=rules.table_json(state),
        pack=pack_json(pack),
    )
    return replace(ruling, subject=JudgedGame(pack, rules.position(state), state, files))


def open_game(file: Readable, chooser: PackChooser, force: bool = False) -> OpenedGame:
    """Read a position or a record, and choose its pack. Raises InputError."""
    if isinstance(file, str | os.PathLike):
        name, data = str(Path(file)), files.read_bytes(Path(file))
    else:
        name = str(getattr(file, "name", "<stream>"))
        data = files.read_stream(file, name)
    document = documents.read_data(data, name, list_limits())
    check_lengths(document.root, list_limits())
    named = _files_of(file)
    # A pipe or a stream lies in no folder.
    paths = [path for path in named if os.path.isfile(path) and path != _STANDARD_INPUT]  # noqa: PTH113
    folder = next(((p.resolve() if p.is_symlink() else p).parent for p in paths), None)
    hint = _TEMPLATE_HINT.search(data)
    hinted = hint[1].decode(errors="replace").strip("\"' ") if hint else None
    pack, objection, fitting = chooser.choose(document.root, folder, hinted)
    if objection and not force:
        raise InputError(objection)
    overruled = [_as_overruled(objection)] if objection else []
    return OpenedGame(document, pack, (*overruled, *document.hints), named, fitting)


def _as_overruled(objection: Problem) -> Problem:
    return objection.place.warning(objection.rule, objection.refusal.told())


def _check_arguments(name: str, file: object, pack: object, force: object) -> None:
    require_argument(name, file, READABLE)
    require_argument("pack", pack, PACK, optional=True)
    require_argument("force", force, SWITCH)


def _files_of(file: Readable) -> tuple[Path, ...]:
    name = file if isinstance(file, str | os.PathLike) else getattr(file, "name", None)
    if name == "<stdin>":
        name = _STANDARD_INPUT
    return (Path(name).absolute(),) if isinstance(name, str | os.PathLike) else ()
