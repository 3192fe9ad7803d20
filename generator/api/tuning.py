"""Tuning a map, and writing the result as a new pack."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from generator.api.games import BARRAKESH, game_of
from generator.api.packs import Pack, PathLike, load_pack, locate
from generator.api.playtesting import most_players, trial_of, workers
from generator.api.saving import refuse_to_replace, save
from generator.games.barrakesh.content import PLAYERS, Content, Goal
from generator.games.barrakesh.draft import draft_of
from generator.games.barrakesh.notation import read_squares
from generator.playtest import report
from generator.playtest.barrakesh import tuning
from generator.playtest.runner import Progress, running
from generator.source import documents, files
from generator.source.editing import Edit, edited
from generator.source.problems import NOWHERE, BadValueError, InputError
from generator.source.values import Mapping, entries, key_place, located
from generator.source.writing import yaml_document

# The comparison has more games than a round of the search, since it is what gets believed.
CHECK_FACTOR = 4


def tune(
    pack: PathLike | None,
    folder: Path,
    games: int,
    rounds: int,
    seed: int,
    jobs: int | None,
    keep: Sequence[str],
    progress: Progress | None,
) -> dict[str, Any]:
    refuse_to_replace(folder)
    root = documents.read_pack(locate(pack)).document.root
    if game_of(root) is not BARRAKESH:
        raise InputError(
            NOWHERE.error("game.mismatch", "only a Barrakesh Express map can be tuned")
        )
    proposal = [] if root.get("goals") else _proposal(root)
    loaded = load_pack(
        pack, _overlay=located({"goals": _written(proposal)}, root.place) if proposal else None
    )
    content: Content = loaded._content
    try:
        held = [route for name in keep for route in read_squares(name, content)]
    except BadValueError as fault:
        raise InputError(fault.at(NOWHERE)) from None
    tables = range(PLAYERS.start, most_players(loaded) + 1)

    with running(workers(jobs, games), progress) as runner:

        def judge(
            candidate: Content, stream: str = "search", count: int = games
        ) -> list[dict[str, Any]]:
            trials = [
                trial_of(loaded.game, candidate, players, (), f"{stream} {seed}", {})
                for players in tables
            ]
            return [report.summarise(trial, runner.run(trial, count)).facts for trial in trials]

        best = tuning.search(content, judge, rounds, held, Random(seed))
        before, after = (judge(each, "check", games * CHECK_FACTOR) for each in (content, best))

    written = save(
        (folder / name, data)
        for name, data in _new_files(loaded, root, best, bool(proposal)).items()
    )
    return {
        "files": [str(path) for path in written],
        "proposed_goals": len(proposal),
        "changes": list(_changes(content, best)),
        "games": games * CHECK_FACTOR,
        "before": _summary(before),
        "after": _summary(after),
        "problems": [],
    }


def _summary(reports: tuning.Reports) -> dict[str, Any]:
    tables = [{"players": each["players"], **tuning.measures(each)} for each in reports]
    return {"imbalance": round(tuning.imbalance(reports), 3), "tables": tables}


def _proposal(root: Mapping) -> list[Goal]:
    draft = draft_of(root)
    return tuning.proposed_goals(list(draft.cities), list(draft.routes), draft.rules.stash_pips)


def _written(goals: Sequence[Goal]) -> list[dict[str, Any]]:
    return [{"between": [goal.a, goal.b], "points": goal.points} for goal in goals]


def _changes(old: Content, new: Content) -> Iterator[dict[str, Any]]:
    for was, now in zip(old.routes, new.routes, strict=True):
        if was.price != now.price:
            yield {"route": [was.a, was.b], "from": was.price, "to": now.price}
    for before, after in zip(old.goals, new.goals, strict=True):
        if before.points != after.points:
            yield {"goal": [before.a, before.b], "from": before.points, "to": after.points}


def _new_files(pack: Pack, root: Mapping, tuned: Content, new_goals: bool) -> dict[Path, bytes]:
    """The pack's own files with new values spliced in or, where aliases prevent it, one file."""
    home, old = pack._outfit.folder, pack._content
    edits = [
        Edit(("routes", now.index, key), getattr(now, key))
        for was, now in zip(old.routes, tuned.routes, strict=True)
        for key in ("cost", "suit")
        if getattr(was, key) != getattr(now, key)
    ]
    if not new_goals:
        pairs = zip(old.goals, tuned.goals, strict=True)
        edits += (
            Edit(("goals", now.index, "points"), now.points)
            for was, now in pairs
            if was.points != now.points
        )
    elif "goals" in root:
        edits.append(Edit(("goals",)))
    found = {path.relative_to(home): files.read_bytes(path) for path in pack._files}

    def rewrite(key: str, change: Callable[[str], str]) -> None:
        path = Path(str(key_place(root, key).file)).relative_to(home)
        found[path] = files.encode_like(change(files.decode(found[path], str(path))), found[path])

    with suppress(BadValueError):
        for edit in edits:
            rewrite(str(edit.path[0]), partial(edited, edit=edit))
        if new_goals:
            block = yaml_document({"goals": _written(tuned.goals)})
            rewrite("goals", lambda text: f"{text.rstrip().removesuffix('{}').rstrip()}\n{block}")
        if _reads_as(found, tuned):
            return found
    routes = [
        entry | {"cost": r.cost, "suit": r.suit}
        for entry, r in zip(entries(root, "routes"), tuned.routes, strict=True)
    ]
    whole = yaml_document(root | {"routes": routes, "goals": _written(tuned.goals)})
    return {Path("pack.yaml"): whole.encode()} | {
        path.relative_to(home): found[path.relative_to(home)] for path in pack._outfit.files
    }


def _reads_as(found: dict[Path, bytes], tuned: Content) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        save((Path(folder, name), data) for name, data in found.items())
        try:
            return not any(_changes(load_pack(folder)._content, tuned))
        except InputError:
            return False
