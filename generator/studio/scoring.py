"""The Score view. The page keeps the position, as the YAML that `gen score` reads."""

import base64
from dataclasses import replace
from io import BytesIO

from generator.api import judging
from generator.api.games import GAMES
from generator.api.packs import Pack
from generator.drawing.svg import render_svgs
from generator.games.replay import replay
from generator.games.verdicts import Verdict
from generator.source.documents import read_data
from generator.source.problems import InputError, Problem
from generator.source.values import Sequence
from generator.source.writing import yaml_document, yaml_flow
from generator.studio.desk import Desk, Json, Scene, shown


def drawn(scene: Scene, clear: bool = False) -> Json:
    (svg,) = render_svgs([scene.page], "", clear)
    return {
        "svg": svg.decode(),
        "size": [scene.page.width, scene.page.height],
        "hotspots": scene.hotspots,
    }


def score(pack: Pack, desk: Desk, request: Json) -> Json:
    """`file` was just opened, and is in base 64; `text` is the page's own position or record."""
    name = str(request.get("name") or "position")[:80]
    if "file" in request:
        data = base64.b64decode(request["file"])
    else:
        data = (request.get("text") or yaml_document(desk.new_position())).encode()
    root = read_data(data, name).root
    if "setup" in root:
        return _step(pack, desk, data, name, request)
    verdict = _judged(pack, data, name)
    position = desk.opened(root, verdict)
    if action := request.get("action"):
        position = desk.changed(position, action)
        verdict = _judged(pack, yaml_document(position).encode(), name)
    return _view(desk, verdict, position, request) | {"text": yaml_document(position)}


def _stream(data: bytes, name: str) -> BytesIO:
    stream = BytesIO(data)
    stream.name = name
    return stream


def _judged(pack: Pack, data: bytes, name: str) -> Verdict:
    verdict = judging.score(_stream(data, name), pack)
    if not verdict.players:
        raise InputError(*verdict.problems)
    return verdict


def _step(pack: Pack, desk: Desk, data: bytes, name: str, request: Json) -> Json:
    """A record as it stood after some of its moves. It stops at the first bad one."""
    whole, scribe = judging.check(_stream(data, name), pack), GAMES[pack.game].scribe
    if not whole.players:
        raise InputError(*whole.problems)
    step = min(whole.moves_made, max(0, int(request.get("step", whole.moves_made))))
    root = read_data(data, name).root
    if isinstance(root.get("moves"), Sequence):
        del root["moves"][step:], root["moves"].places[step:]
    played = replay(root, pack._content, scribe, ())
    assert played.state is not None
    ruling = whole if step == whole.moves_made else judging.ruling_on(pack, played.state, step)
    move = yaml_flow(scribe.write_move(played.moves[-1], played.state)) if step else "The deal"
    record = {
        "step": step,
        "steps": whole.moves_made,
        "move": move,
        "table": scribe.describe(played.state),
    }
    return _view(desk, ruling, {}, request) | {
        "record": record,
        "file": base64.b64encode(data).decode(),
    }


def _without_file_advice(problem: Problem) -> Problem:
    """Someone who is clicking has no list to add to."""
    return replace(problem, message=problem.message.partition("; list it under ")[0])


def _view(desk: Desk, verdict: Verdict, position: Json, request: Json) -> Json:
    players = [
        {"name": player.name, "score": player.score, "lines": [vars(line) for line in player.lines]}
        for player in verdict.players
    ]
    # A table that nobody has touched yet is no mistake.
    problems = () if position == desk.new_position() else verdict.problems
    return {
        "players": players,
        "winners": verdict.winners if verdict.legal else [],
        "problems": [shown(_without_file_advice(problem)) for problem in problems],
        "scene": drawn(desk.table(verdict, request.get("lit")), clear=True),
        **desk.controls(position, verdict),
    }
