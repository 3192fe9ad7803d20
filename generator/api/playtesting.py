"""Playtests: one pack, or two side by side."""

import os
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.api.games import GAMES
from generator.api.matches import record_of
from generator.api.packs import Pack, PackLike, PathLike, load_pack, with_rules
from generator.api.saving import save
from generator.games.seating import USUAL_PLAYERS
from generator.playtest import report
from generator.playtest.arena import RANDOM, Arena, Findings
from generator.playtest.runner import Progress, Runner, Trial, running
from generator.source.names import Names, listed, quoted
from generator.source.problems import NOWHERE, InputError


@dataclass(frozen=True)
class Playtest:
    """`advice` is in plain words; `to_json` has every figure."""

    advice: tuple[str, ...]
    _pack: Pack = field(repr=False)
    _trial: Trial = field(repr=False)
    _findings: Findings = field(repr=False)
    _comparison: dict[str, Any] | None = field(repr=False)

    def to_json(self) -> dict[str, Any]:
        compared = {"compare": self._comparison} if self._comparison else {}
        return {**self._findings.facts, "advice": list(self.advice), **compared, "problems": []}

    def record(self, number: int) -> str:
        """Game `number`, counted from 1, played again and written as YAML that `check` accepts."""
        if not 1 <= number <= self._findings.facts["games"]:
            raise InputError(
                NOWHERE.error("option.save", f"there is no game {number} in this playtest")
            )
        state, moves, *_ = self._trial.play(number - 1)
        return f"# Played by: {', '.join(self._trial.lineup(number - 1))}\n" + record_of(
            GAMES[self._pack.game].scribe, state, moves
        )

    def write_page(self, file: PathLike) -> Path:
        """The report as one HTML page."""
        from generator.playtest.page import report_page

        page = report_page(
            self._pack.title,
            self._findings,
            heat_map(self._pack, self._findings),
            self._comparison,
        )
        return save([(Path(file), page)])[0]


def simulate(
    pack: PackLike = None,
    *,
    players: int | None = None,
    games: int = 1000,
    bots: Sequence[str] | str = (),
    seed: int = 0,
    jobs: int | None = None,
    compare: PackLike = None,
    rules: Mapping[str, object] | None = None,
    progress: Progress | None = None,
    colours: Sequence[str] | int | None = None,
    piecepacks: int | None = None,
) -> Playtest:
    """With `compare` or `rules`, as many games are played on that other pack or ruling."""
    first = load_pack(pack)
    packs = [first]
    if compare is not None or rules:
        packs.append(with_rules(first if compare is None else load_pack(compare), rules or {}))
        if packs[1].game != first.game:
            raise InputError(
                NOWHERE.error("game.mismatch", "the two packs are for different games")
            )
    names = [bots] if isinstance(bots, str) else list(bots)
    count = players or (len(names) if len(names) > 1 else min(most_players(each) for each in packs))
    options: dict[str, Any] = {"colours": colours, "piecepacks": piecepacks}
    arena = GAMES[first.game].arena()
    styles = _styles(arena, names)
    trials: list[Trial] = []
    for each in packs:
        like = trials[0].seating if trials else None
        seating = arena.seat(each._content, count, options, like)
        trials.append(Trial(arena, each._content, count, seating, styles, seed))
    with running(workers(jobs, games), progress) as runner:
        found = [_timed(runner, trial, games) for trial in trials]
    comparison = None
    if len(found) > 1:
        label = [packs[1].name] * (compare is not None) + [
            f"{key}={value}" for key, value in (rules or {}).items()
        ]
        rows = report.differences(found[0].facts, found[1].facts)
        comparison = {
            "label": ", ".join(label),
            "differences": rows,
            "report": found[1].facts | {"advice": found[1].advice},
        }
    return Playtest(tuple(found[0].advice), first, trials[0], found[0], comparison)


def most_players(pack: Pack) -> int:
    """The usual table, or the largest below it that the pack can seat."""
    arena = GAMES[pack.game].arena()
    for count in range(USUAL_PLAYERS, arena.players.start, -1):
        try:
            arena.seat(pack._content, count, {})
        except InputError:
            continue
        return count
    return int(arena.players.start)


def workers(jobs: int | None, games: int) -> int:
    if games < 1 or (jobs is not None and jobs < 1):
        raise InputError(NOWHERE.error("option.games", "games and jobs are counted from 1"))
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(jobs or cores or 1, games // 20, 64))


def _styles(arena: Arena, bots: Sequence[str]) -> tuple[str, ...]:
    known, styles = Names((*arena.planners, RANDOM)), []
    for name in bots:
        if (style := known.find(name)) is None:
            message = (
                f"there is no bot {quoted(name)}; use {listed((*arena.planners, RANDOM), 'or')}"
            )
            raise InputError(NOWHERE.error("option.bots", message))
        styles.append(style)
    return tuple(styles or arena.planners)


def _timed(runner: Runner, trial: Trial, games: int) -> Findings:
    start = time.perf_counter()
    findings = report.summarise(trial, runner.run(trial, games))
    findings.facts["seconds"] = round(time.perf_counter() - start, 3)
    return findings


def heat_map(pack: Pack, findings: Findings) -> bytes | None:
    """None if the game has no board, or its names cannot be printed; validation says which."""
    if (draw := GAMES[pack.game].heat_map()) is None:
        return None
    from generator.api.building import pictures
    from generator.api.ordering import make_order

    try:
        page = draw(pack._content, findings.facts, make_order(pack))
    except InputError:
        return None
    return next(iter(pictures([page], pack.title, "svg", 0)))
