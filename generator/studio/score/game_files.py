"""The files that a browser sends and is given: positions and records."""

import re
from io import BytesIO
from pathlib import PureWindowsPath
from typing import NamedTuple

from generator.api import refereeing
from generator.games.registry import list_limits
from generator.packs.loading import LoadedPack
from generator.source.documents import read_data
from generator.source.file_kinds import RECORD, kind_of_game
from generator.source.limits import NAME_LENGTH
from generator.source.names import tidy
from generator.source.problems import NOWHERE, InputError, Problem, errors_in
from generator.source.values import LocatedMap
from generator.source.yaml_writer import yaml_document
from generator.studio.score.games import require_room
from generator.studio.score.replays import RecordReplay
from generator.studio.score.seating import Screen
from generator.widgets.messages import refusal
from generator.widgets.score_sheet import ScoreSheet

MOST_MB = 1
_COMMAND_ADVICE = re.compile(r'; [^;]*(--content|"gen )[^;]*$')


class OpenedFile(NamedTuple):
    """A position or a record, and anything in it that may not have been read as it was meant."""

    game: ScoreSheet | RecordReplay
    doubts: list[str]


def open_file(data: bytes, pack: LoadedPack, screen: Screen) -> OpenedFile:
    """Read a position as a sheet, or a record as a replay. Raises InputError."""
    try:
        document = read_data(data, "file", list_limits())
        doubts = [_retold(each) for each in document.hints]
        if kind_of_game(document.root) != RECORD:
            return OpenedFile(_sheet(data, document.root, pack, screen), doubts)
        _, played = refereeing.replay_record(BytesIO(data), pack)
        if played.state is None:
            raise InputError(*played.problems)
        return OpenedFile(RecordReplay(document.root, played, pack, screen), doubts)
    except InputError as error:
        # Warnings would include those about the pack's own files.
        told = ["that file cannot be opened", *map(_retold, errors_in(error.problems))]
        raise InputError(*(NOWHERE.error("studio.file", each) for each in told)) from None


def _retold(problem: Problem) -> str:
    message = _COMMAND_ADVICE.sub("", problem.message)
    return f"line {problem.line}: {message}" if problem.line else message


def title_for(file_name: str) -> str:
    """Name a game after the file that it came from."""
    stem = PureWindowsPath(file_name).stem
    return tidy("".join(filter(str.isprintable, stem))[:NAME_LENGTH])


def _sheet(data: bytes, root: LocatedMap, pack: LoadedPack, screen: Screen) -> ScoreSheet:
    verdict = refereeing.score(BytesIO(data), pack)
    judged = refereeing.judged_game(verdict)
    if judged is None or not verdict.players:
        raise InputError(*verdict.problems)
    if len(verdict.players) > (most := min(len(screen.colours), screen.player_counts[-1])):
        raise refusal(f"the table seats up to {most} players")
    sheet = screen.opened(root, judged.position)
    require_room(sheet)
    # A sheet cannot hold every fault, such as one thing listed twice, and must not hide any.
    again = refereeing.score(BytesIO(position_file(sheet, screen)), pack)
    kept = {problem.rule for problem in again.problems}
    if hidden := [each for each in errors_in(verdict.problems) if each.rule not in kept]:
        raise InputError(*hidden)
    return sheet


def position_file(sheet: ScoreSheet, screen: Screen) -> bytes:
    """Write a sheet as the file that `gen score` reads."""
    return yaml_document(screen.written(sheet)).encode()
