"""Tuning a map, and writing the result as a new pack."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from generator.api.copying import PackCopy
from generator.api.games import BARRAKESH, game_of
from generator.api.packs import PathLike, load_pack, locate, read_source
from generator.api.playtesting import most_players, workers
from generator.api.saving import refuse_to_replace, require_writable
from generator.games.barrakesh.content import PLAYERS, Content, Goal
from generator.games.barrakesh.draft import draft_of
from generator.games.barrakesh.notation import read_squares
from generator.playtest import report
from generator.playtest.barrakesh import tuning
from generator.playtest.runner import Progress, Trial, running
from generator.source.editing import Edit
from generator.source.problems import NOWHERE, BadValueError, InputError, faults_at
from generator.source.values import Mapping, entries, located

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
    require_writable(folder)
    root = read_source(locate(pack)).document.root
    if game_of(root) is not BARRAKESH:
        raise InputError(
            NOWHERE.error("game.mismatch", "only a Barrakesh Express map can be tuned")
        )
    proposal = [] if root.get("goals") else _proposal(root)
    loaded = load_pack(
        pack, _overlay=located({"goals": _written(proposal)}, root.place) if proposal else None
    )
    content: Content = loaded._content
    with faults_at(NOWHERE):
        held = [route for name in keep for route in read_squares(name, content)]
    # Taken now, so that what is copied is what was tuned, and a refusal comes before the search.
    copy, arena = PackCopy(loaded), BARRAKESH.arena()
    tables = range(PLAYERS.start, most_players(loaded) + 1)

    with running(workers(jobs, games), progress) as runner:

        def judge(
            candidate: Content, stream: str = "search", count: int = games
        ) -> list[dict[str, Any]]:
            trials = [
                Trial(
                    arena,
                    candidate,
                    n,
                    arena.seat(candidate, n, {}),
                    arena.planners,
                    f"{stream} {seed}",
                )
                for n in tables
            ]
            return [report.summarise(trial, runner.run(trial, count)).facts for trial in trials]

        best = tuning.search(content, judge, rounds, held, Random(seed))
        before, after = (judge(each, "check", games * CHECK_FACTOR) for each in (content, best))

    _write_changes(copy, content, best, bool(proposal))
    written = copy.save(folder)
    return {
        "files": [str(path) for path in written],
        "proposed_goals": len(proposal),
        "changes": list(_changes(content, best)),
        "games": games * CHECK_FACTOR,
        "before": _summary(before),
        "after": _summary(after),
        "problems": [problem.to_json() for problem in copy.problems],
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


def _write_changes(copy: PackCopy, old: Content, tuned: Content, new_goals: bool) -> None:
    """Spliced into the pack's own files or, where aliases prevent it, as one new file."""
    goals = _written(tuned.goals)
    edits = [
        Edit(("routes", now.index, key), getattr(now, key))
        for was, now in zip(old.routes, tuned.routes, strict=True)
        for key in ("cost", "suit")
        if getattr(was, key) != getattr(now, key)
    ]
    edits += (
        Edit(("goals", now.index, "points"), now.points)
        for was, now in zip(old.goals, tuned.goals, strict=True)
        if was.points != now.points and not new_goals
    )
    with suppress(BadValueError):
        copy.set_values(edits)
        if new_goals:
            copy.give_list("goals", goals)
        if (written := copy.loaded()) and not any(_changes(written._content, tuned)):
            return
    routes = [
        entry | {"cost": route.cost, "suit": route.suit}
        for entry, route in zip(entries(copy.root, "routes"), tuned.routes, strict=True)
    ]
    copy.start_afresh(copy.root | {"routes": routes, "goals": goals})
