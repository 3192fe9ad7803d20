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
from generator.studio.desk import Json, Scene, Scorer, shown


def drawn(scene: Scene, clear: bool = False) -> Json:
    (svg,) = render_svgs([scene.page], "", clear)
    return {
        "svg": svg.decode(),
        "size": [scene.page.width, scene.page.height],
        "hotspots": scene.hotspots,
    }


def score(pack: Pack, scorer: Scorer, request: Json) -> Json:
    """`file` was just opened, and is in base 64; `text` is the page's own position or record."""
    name = str(request.get("name") or "position")[:80]
    if "file" in request:
        data = base64.b64decode(request["file"])
    else:
        data = (request.get("text") or yaml_document(scorer.new_position())).encode()
    root = read_data(data, name).root
    if "setup" in root:
        return _step(pack, scorer, data, name, request)
    verdict = _judged(pack, data, name)
    position = scorer.opened(root, verdict)
    if action := request.get("action"):
        position = scorer.changed(position, action)
        verdict = _judged(pack, yaml_document(position).encode(), name)
    return _view(scorer, verdict, position, request) | {"text": yaml_document(position)}


def _stream(data: bytes, name: str) -> BytesIO:
    stream = BytesIO(data)
    stream.name = name
    return stream


def _judged(pack: Pack, data: bytes, name: str) -> Verdict:
    verdict = judging.score(_stream(data, name), pack)
    if not verdict.players:
        raise InputError(*verdict.problems)
    return verdict


def _step(pack: Pack, scorer: Scorer, data: bytes, name: str, request: Json) -> Json:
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
    return _view(scorer, ruling, {}, request) | {
        "record": record,
        "file": base64.b64encode(data).decode(),
    }


def _without_file_advice(problem: Problem) -> Problem:
    """Someone who is clicking has no list to add to."""
    about_a_list = problem.rule in ("setup.keep", "setup.order")
    return replace(problem, message=problem.message.rpartition(";")[0]) if about_a_list else problem


def _view(scorer: Scorer, verdict: Verdict, position: Json, request: Json) -> Json:
    players = [
        {"name": player.name, "score": player.score, "lines": [vars(line) for line in player.lines]}
        for player in verdict.players
    ]
    # A table that nobody has touched yet is no mistake.
    problems = () if position == scorer.new_position() else verdict.problems
    return {
        "players": players,
        "winners": verdict.winners if verdict.legal else [],
        "problems": [shown(_without_file_advice(problem)) for problem in problems],
        "scene": drawn(scorer.table(verdict, request.get("lit")), clear=True),
        **scorer.controls(position, verdict),
    }
