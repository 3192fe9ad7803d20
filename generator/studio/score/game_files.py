"""The files that a browser sends and is given: positions and records."""

from io import BytesIO
from pathlib import PureWindowsPath
from typing import NamedTuple

from generator.api import refereeing
from generator.api.table_job import SomeScoreScreen, score_screen_of
from generator.engine.players import read_turn_order
from generator.engine.rules import played_document
from generator.packs.choosing import OTHER_PACK, PackChooser
from generator.packs.identity import fingerprint_of
from generator.packs.loading import Pack
from generator.packs.versions import UNSTATED, version_name
from generator.source.file_kinds import RECORD, kind_of_game
from generator.source.json_types import JsonObject
from generator.source.limits import NAME_LENGTH
from generator.source.names import tidy
from generator.source.problems import NOWHERE, InputError, Problem, errors_in
from generator.studio.score.file_faults import is_not_in_pack, tell_fault
from generator.studio.score.games import require_room
from generator.studio.score.replay import RecordReplay
from generator.widgets.controls.messages import refusal
from generator.widgets.score_sheet import ScoreSheet

MOST_MB = 1
_ANOTHER_PACK = (
    "it was played with another pack, or another version of this one, so its scores and its "
    "winner may be different here"
)
_OF_EDITIONS = {
    UNSTATED: "it does not say which edition it was played on, and they score it differently",
    "edition.unknown": "it names an edition that this pack does not have",
    "edition.mismatch": "it names one edition, but was saved from another",
}


class OpenedFile(NamedTuple):
    """A position or a record, and anything in it that may not have been read as it was meant."""

    game: ScoreSheet | RecordReplay
    doubts: list[str]
    fingerprint: str
    """Of the version of the pack that read it."""
    turn_order: tuple[int, ...] = ()
    """The ids of a sheet's players, if its file has them in that order."""


def open_file(data: bytes, pack: Pack, screen: SomeScoreScreen) -> OpenedFile:
    """Read a position as a sheet, or a record as a replay, by its edition. Raises InputError."""
    is_for_another = False
    try:
        opened = refereeing.open_game(BytesIO(data), PackChooser(pack), force=True)
        root = opened.document.root
        is_for_another = any(each.rule in OTHER_PACK for each in opened.warnings)
        doubts = [_ANOTHER_PACK] if is_for_another else []
        if (fingerprint := fingerprint_of(opened.pack)) != fingerprint_of(pack):
            pack, screen = opened.pack, score_screen_of(opened.pack)
        doubts += [
            f"{_OF_EDITIONS[each.rule]}, so it is scored by {version_name(opened.pack)}"
            for each in opened.warnings
            if each.rule in _OF_EDITIONS
        ]
        doubts += [_retold(each, pack, screen) for each in opened.document.hints]
        if kind_of_game(root) != RECORD:
            sheet, order = _sheet(opened, screen)
            return OpenedFile(sheet, doubts, fingerprint, order)
        played = refereeing.replay_record(opened)
        if played.state is None:
            raise InputError(*played.problems)
        return OpenedFile(RecordReplay(root, played, pack, screen), doubts, fingerprint)
    except InputError as error:
        # Warnings would include those about the pack's own files.
        errors, why = errors_in(error.problems), ""
        if is_for_another:
            why = ": it is for another pack, or another version of this one"
        elif any(map(is_not_in_pack, errors)):
            why = ": it is for another pack, or has a name misspelt"
        told = [
            f"that file cannot be opened{why}",
            *dict.fromkeys(_retold(e, pack, screen) for e in errors),
        ]
        raise InputError(*(NOWHERE.error("studio.file", each) for each in told)) from None


def _retold(problem: Problem, pack: Pack, screen: SomeScoreScreen) -> str:
    message = tell_fault(problem, pack, screen)
    return f"line {problem.line}: {message}" if problem.line else message


def title_for(file_name: str) -> str:
    """Name a game after the file that it came from."""
    stem = PureWindowsPath(file_name).stem
    return tidy("".join(filter(str.isprintable, stem))[:NAME_LENGTH])


def _sheet(
    opened: refereeing.OpenedGame, screen: SomeScoreScreen
) -> tuple[ScoreSheet, tuple[int, ...]]:
    verdict = refereeing.judge_position(opened)
    if not isinstance(judged := verdict.subject, refereeing.JudgedGame) or not verdict.players:
        raise InputError(*verdict.problems)
    if len(verdict.players) > (most := min(len(screen.colours), screen.player_counts[-1])):
        raise refusal(f"the table seats up to {most} players")
    sheet = screen.opened(opened.document.root, judged.position)
    require_room(sheet)
    # Refuse a file with an error that a sheet cannot represent, such as a thing listed twice.
    again = refereeing.score(BytesIO(position_file(sheet, screen, {})), opened.pack, force=True)
    kept = {problem.rule for problem in again.problems}
    if hidden := [each for each in errors_in(verdict.problems) if each.rule not in kept]:
        raise InputError(*hidden)
    order, _ = read_turn_order(opened.document.root, [player.name for player in verdict.players])
    return sheet, tuple(sheet.players[index].id for index in order)


def position_file(sheet: ScoreSheet, screen: SomeScoreScreen, pack_keys: JsonObject) -> bytes:
    """Write a sheet as the file that `gen score` reads."""
    return played_document(screen.written(sheet), pack_keys).encode()
