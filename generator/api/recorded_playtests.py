"""The playtest of games that were already played, with a part for each edition."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from generator.api.gathered_games import gather_games
from generator.api.playtest_results import Playtest
from generator.engine.arguments import (
    FUNCTION,
    PATH,
    SWITCH,
    WHOLE_NUMBER,
    ArgumentKind,
    require_argument,
)
from generator.engine.players import require_count
from generator.packs.editions import editions_played_as
from generator.packs.finding import PathLike
from generator.packs.identity import fingerprint_of, pack_json
from generator.packs.loading import PACK, Pack, PackLike
from generator.playtest.recorded_games import (
    RecordedGames,
    distinct_finished,
    for_one_table,
)
from generator.playtest.records_report import RecordsReport
from generator.source.json_types import Json
from generator.source.names import listed, printable, quoted
from generator.source.problems import InputError, Place, Problem

_KEPT = ArgumentKind(
    "True, False or the studio's folder", lambda value: SWITCH.test(value) or PATH.test(value)
)


@dataclass(frozen=True, repr=False)
class EditionPlaytest(Playtest):
    """The games of one version. `name` is as "edition 2", or empty if the pack has no other."""

    report: RecordsReport
    name: str


@dataclass(frozen=True, repr=False)
class RecordedPlaytest(EditionPlaytest):
    """It reports as the first of its `editions` does, which is the newest that was played."""

    home: Pack
    """The pack that keeps the editions."""
    editions: tuple[EditionPlaytest, ...]
    left_out: tuple[Problem, ...]
    names: Mapping[str, str]
    """What to call the studio's games, by their files."""

    def to_json(self) -> Json:
        editions = [
            {"name": part.name, "pack": pack_json(part.pack), "report": part.report.to_json()}
            for part in self.editions
        ]
        left_out = [problem.to_json() for problem in self.left_out]
        return super().to_json() | {"editions": editions, "left_out": left_out}

    def page(self) -> bytes:
        from generator.playtest.html_report import records_page

        parts = [(_headed(part.name), part.report, part.picture()) for part in self.editions]
        return records_page(self.home.title, parts, self.overview(), self.reasons_left_out())

    def overview(self) -> list[tuple[str, ...]]:
        """Set the editions side by side, under a row of headings."""
        rows = [("", "games", "players", "margin", f"end by {quoted(self.report.own_ending)}")]
        for part in self.editions:
            report = part.report
            margin = f"{report.margin.mean:.1f}" if report.with_margin else "-"
            ended = f"{report.endings.get(report.own_ending, 0)} of {report.games}"
            rows.append((_headed(part.name), str(report.games), str(report.players), margin, ended))
        return [*rows]

    def reasons_left_out(self) -> list[tuple[str, list[str]]]:
        """Give each reason for leaving games out, with the names of those games."""
        reasons: dict[str, list[str]] = {}
        for problem in self.left_out:
            file = problem.file or ""
            name = self.names.get(
                file, Path(file).name + (f":{problem.line}" if problem.line else "")
            )
            reasons.setdefault(printable(problem.message), []).append(printable(name))
        return list(reasons.items())


def playtest_records(
    folder: PathLike | None = None,
    pack: PackLike = None,
    *,
    kept: bool | PathLike = False,
    players: int | None = None,
    progress: Callable[[str, float], None] | None = None,
) -> RecordedPlaytest:
    """Report on the finished games in a folder and, with `kept`, those that the studio keeps.

    With no `pack`, it is for the one that judges most of the folder's. Each game that is not
    counted has a warning. Raises InputError if none can be counted.
    """
    require_argument("kept", kept, _KEPT)
    require_argument("folder", folder, PATH, optional=kept is not False)
    require_argument("pack", pack, PACK, optional=True)
    require_argument("players", players, WHOLE_NUMBER, optional=True)
    require_argument("progress", progress, FUNCTION, optional=True)
    start = time.perf_counter()
    found = gather_games(None if folder is None else Path(folder), pack, kept, progress)
    home, left_out, tables = found.home, [*found.left_out], []
    if players is not None:
        require_count(players, home.definition.rules().players)
    for version, games in found.by_version:
        finished, unfit = distinct_finished(games)
        chosen, other_tables = for_one_table(finished, players)
        left_out += [*unfit, *other_tables]
        if chosen:
            tables.append((version, chosen))
    left_out = sorted(
        (replace(each, severity="warning") for each in left_out), key=lambda each: each.file or ""
    )
    if not tables:
        table = f" for {players} players" if players else ""
        where = "the studio keeps" if folder is None else "this folder has"
        message = f"{where} no finished game of {home.title}{table} to report on"
        raise InputError(Place(str(folder or home.path)).error("records.none", message), *left_out)
    total = len(left_out) + sum(len(games) for _, games in tables)
    sources = f"the {total} found" if kept else f"the folder's {total} files"
    inputs = (*home.files, *(file for version, _ in tables for file in version.files), *found.files)
    seconds, parts = round(time.perf_counter() - start, 3), list[EditionPlaytest]()
    for version, games in tables:
        game, own = version.definition, () if parts else left_out
        records = RecordedGames(
            game.bots(), game.final_tables(), version.content, games, own, sources
        )
        report = RecordsReport(records, seconds)
        doubts = tuple(warning for each in games for warning in each.warnings)
        name = _name_of(version, home, is_alone=len(tables) == 1)
        parts.append(EditionPlaytest(version, records, report, None, inputs, doubts, name))
    problems = dict.fromkeys((*left_out, *(each for part in parts for each in part.problems)))
    lead = parts[0]
    return RecordedPlaytest(
        pack=lead.pack,
        source=lead.source,
        report=lead.report,
        comparison=None,
        inputs=inputs,
        problems=tuple(problems),
        name=lead.name,
        home=home,
        editions=tuple(parts),
        left_out=tuple(left_out),
        names=found.names,
    )


def _name_of(version: Pack, home: Pack, is_alone: bool) -> str:
    """Name a part of the report. Editions that differ only in their looks share one."""
    fingerprint = fingerprint_of(version)
    if names := [each.name for each in reversed(editions_played_as(home, fingerprint))]:
        return f"edition{'s' if len(names) > 1 else ''} {listed(names)}"
    if fingerprint != fingerprint_of(home):
        return f"an earlier draft ({fingerprint})"
    return "" if is_alone and not home.assets.editions else "the draft"


def _headed(name: str) -> str:
    return name[:1].upper() + name[1:]
