"""The Score view. The page keeps the position, as the YAML that `gen score` reads."""

import base64
from io import BytesIO

from generator.api import refereeing
from generator.drawing.svg import render_svgs
from generator.engine.replay import replay
from generator.engine.verdicts import Verdict
from generator.games.contract import SomePosition
from generator.games.registry import list_limits
from generator.packs.loading import LoadedPack
from generator.source.documents import read_data
from generator.source.file_kinds import RECORD, kind_of_game
from generator.source.json_types import Json, JsonObject
from generator.source.problems import UNREAD, InputError
from generator.source.values import LocatedList
from generator.source.yaml_writer import yaml_document, yaml_flow
from generator.widgets.screens import ClickablePicture, ScoreScreen, problem_json

_Screen = ScoreScreen[SomePosition]


def picture_json(picture: ClickablePicture, clear: bool = False) -> JsonObject:
    """Render a picture for the page. A `clear` one lets the board show through."""
    (svg,) = render_svgs([picture.page], "", clear)
    return {
        "svg": svg.decode(),
        "size": [picture.page.width, picture.page.height],
        "hotspots": picture.hotspots,
    }


def score(pack: LoadedPack, screen: _Screen, request: Json) -> JsonObject:
    """Score a `file` just opened, in base 64, or the page's own `text` after an `action`."""
    name = str(request.get("name") or "position")[:80]
    if "file" in request:
        data = base64.b64decode(request["file"])
    else:
        data = (request.get("text") or yaml_document(screen.new_position())).encode()
    root = read_data(data, name, list_limits()).root
    if kind_of_game(root) == RECORD:
        return _step(pack, screen, data, name, request)
    verdict = refereeing.score(_stream(data, name), pack)
    position = _position_in(verdict)
    written = screen.opened(root, position)
    if action := request.get("action"):
        written = screen.changed(written, position, action)
        verdict = refereeing.score(_stream(yaml_document(written).encode(), name), pack)
    return _view(screen, verdict, written, request) | {"text": yaml_document(written)}


def _stream(data: bytes, name: str) -> BytesIO:
    stream = BytesIO(data)
    stream.name = name
    return stream


def _position_in(verdict: Verdict) -> SomePosition:
    if not (judged := refereeing.judged_game(verdict)) or not verdict.players:
        raise InputError(*verdict.problems)
    return judged.position


def _step(pack: LoadedPack, screen: _Screen, data: bytes, name: str, request: Json) -> JsonObject:
    """Show a record as it stood after some of its moves. It stops at the first bad one."""
    whole, referee = refereeing.check(_stream(data, name), pack), pack.definition.referee()
    if not whole.players:
        raise InputError(*whole.problems)
    step = min(whole.moves_made, max(0, int(request.get("step", whole.moves_made))))
    root = read_data(data, name).root
    if isinstance(root.get("moves"), LocatedList):
        del root["moves"][step:], root["moves"].places[step:]
    played = replay(root, pack.content, referee, ())
    assert played.state is not None
    ruling = whole if step == whole.moves_made else refereeing.ruling_on(pack, played.state, step)
    move = yaml_flow(referee.write_move(played.moves[-1], played.state)) if step else "The deal"
    table = referee.describe_table(played.state)
    record = {"step": step, "steps": whole.moves_made, "move": move, "table": table}
    return _view(screen, ruling, {}, request) | {
        "record": record,
        "file": base64.b64encode(data).decode(),
    }


def _view(screen: _Screen, verdict: Verdict, written: Json, request: Json) -> JsonObject:
    position = _position_in(verdict)
    players = [
        {"name": player.name, "score": player.score, "lines": [vars(line) for line in player.lines]}
        for player in verdict.players
    ]
    # The pack's own files are no concern of someone who is scoring, perhaps on a phone.
    # A table that nobody has touched yet is no mistake.
    problems = () if written == screen.new_position() else verdict.problems
    return {
        "players": players,
        "winners": verdict.winners if verdict.legal else [],
        "problems": [
            problem_json(screen.reworded(problem))
            for problem in problems
            if problem.rule not in UNREAD
        ],
        "scene": picture_json(screen.table(position, request.get("lit")), clear=True),
        **screen.controls(written, position),
    }
