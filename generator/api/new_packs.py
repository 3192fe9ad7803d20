"""Making a pack: a copy of one, or a draft from a region or from people's files."""

import os
import tempfile
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator.engine.arguments import (
    FUNCTION,
    NUMBER,
    PATH,
    SWITCH,
    TEXT,
    WHOLE_NUMBER,
    ArgumentKind,
    is_list_of,
    require_argument,
    words_of,
)
from generator.engine.content import GameContent
from generator.engine.options import bad_option, read_choice
from generator.games.contract import SomeGame
from generator.games.registry import source_kinds
from generator.packs.copying import copy_pack
from generator.packs.finding import PathLike
from generator.packs.loading import PackLike, check_pack, open_pack
from generator.packs.starting_points import StartingPoints, starting_points
from generator.playtest.drafting import DraftProgress, DraftRequest, PackDraft, Playtest, Source
from generator.playtest.report import Report
from generator.playtest.runner import running, worker_count
from generator.playtest.tally import Tally
from generator.playtest.trials import plan_trial
from generator.source.bundled import BASE_THEME
from generator.source.json_types import Json
from generator.source.names import listed
from generator.source.problems import NOWHERE, InputError, Problem
from generator.source.saving import refuse_to_replace, require_writable, save
from generator.source.wordings import Worded, joined

if TYPE_CHECKING:
    from generator.artwork.print_job import PrintJob

# Each worker is a copy of the program, and a round of tuning has work for only so many.
_USUAL_GAMES = 160
_DISTANCE = ArgumentKind("a number or text", lambda each: NUMBER.test(each) or TEXT.test(each))
_PATHS = ArgumentKind(
    "a path or a list of paths", lambda each: is_list_of(each, (str, os.PathLike))
)


@dataclass(frozen=True)
class NewPack:
    """The files of a new pack. For a draft, `notes` say what was chosen."""

    files: tuple[Path, ...]
    problems: tuple[Problem, ...]
    notes: tuple[str, ...] = ()
    _draft: PackDraft | None = field(default=None, repr=False)

    def to_json(self) -> Json:
        found: Json = {"files": [str(path) for path in self.files]}
        if self._draft:
            games, balance = self._draft.games, self._draft.balance
            tables = balance.measures.items() if balance else ()
            found["notes"] = list(self.notes)
            found["balance"] = [{"players": n, "games": games[n], **each} for n, each in tables]
        return found | {"problems": [problem.to_json() for problem in self.problems]}


class _Settings(NamedTuple):
    """How to draft, whatever it is from."""

    seed: int
    progress: DraftProgress | None
    regions: Sequence[str] = ()
    cities: int | None = None
    tune: bool = True
    jobs: int | None = None
    around: str | None = None
    within: str | None = None


def draft_of(made: NewPack) -> PackDraft | None:
    """Return what lies behind a pack that was drafted."""
    return made._draft


def new_pack(
    folder: PathLike,
    pack: PackLike = None,
    *,
    region: str | Iterable[str] | None = None,
    around: str | None = None,
    within: str | float | None = None,
    sources: PathLike | Iterable[PathLike] = (),
    cities: int | None = None,
    seed: int = 0,
    tune: bool = True,
    blank: bool = False,
    tables: str | None = None,
    jobs: int | None = None,
    progress: DraftProgress | None = None,
    **known_sources: PathLike | Iterable[PathLike] | None,
) -> NewPack:
    """Copy `pack` to a new folder or, given a `region` or `sources`, draft one for its game.

    `around` is a town to map in place of a region, as far as `within`: kilometres, or "40mi".
    `known_sources` are files under the name of what they hold, such as `routes="lines.csv"`.
    Without `tune`, a draft plays no game. Raises InputError, having written nothing.
    """
    require_argument("folder", folder, PATH)
    regions = words_of("region", region, optional=True)
    require_argument("around", around, TEXT, optional=True)
    require_argument("within", within, _DISTANCE, optional=True)
    _check_surroundings(regions, around, within)
    if unknown := known_sources.keys() - source_kinds().keys():
        raise TypeError(f"there is no option {listed(sorted(unknown))}")
    named = [Source(path) for path in _paths("sources", sources)]
    for kind, paths in known_sources.items():
        named += (Source(path, kind) for path in _paths(kind, () if paths is None else paths))
    for name, number in (("cities", cities), ("jobs", jobs)):
        require_argument(name, number, WHOLE_NUMBER, optional=True)
    require_argument("seed", seed, WHOLE_NUMBER)
    require_argument("tune", tune, SWITCH)
    require_argument("blank", blank, SWITCH)
    require_argument("tables", tables, TEXT, optional=True)
    require_argument("progress", progress, FUNCTION, optional=True)
    folder, tables = Path(folder), tables and read_choice("tables", tables, ("csv", "xlsx"))
    refuse_to_replace(folder)
    if not (regions or around or named):
        if cities is not None:
            raise bad_option("cities", "--cities is for a draft; add --region or --from")
        if not tune:
            raise bad_option("no-tune", "--no-tune is for a draft; add --region or --from")
        files, problems = copy_pack(folder, pack, blank, tables)
        return NewPack(files, tuple(problems))
    if blank:
        raise bad_option("blank", "a blank pack is not drafted; leave out --blank")
    require_writable(folder)
    reach = None if within is None else str(within)
    settings = _Settings(int(seed), progress, regions, cities, tune, jobs, around, reach)
    return _drafted(folder, starting_points(pack, named), settings, tables)


def _check_surroundings(regions: Sequence[str], around: str | None, within: object) -> None:
    if around is None and within is not None:
        message = Worded(
            "--within is the distance round a town; add --around TOWN",
            "a distance is only for a town's surroundings; name a town, or leave Distance empty",
        )
        raise bad_option("within", message)
    if around is not None and not around.strip():
        raise bad_option("around", "give the name of a town")
    if around and regions:
        both = Worded("give --around or --region", "name a region or a town")
        message = joined(both, ', not both; a town may be written as "Boston, UK"')
        raise bad_option("around", message)


def _paths(name: str, given: PathLike | Iterable[PathLike]) -> list[Path]:
    paths = list(given) if isinstance(given, Iterable) and not PATH.test(given) else [given]
    require_argument(name, paths, _PATHS)
    return [Path(each) for each in paths if isinstance(each, str | os.PathLike)]


def _drafted(
    folder: Path, start: StartingPoints, settings: _Settings, tables: str | None
) -> NewPack:
    from generator.api.validating import validate
    from generator.packs.drafted_files import finished_files, new_files

    draft = _draft_from(start, folder, settings)
    files = finished_files(draft, start.path) if start.path else new_files(draft)
    with tempfile.TemporaryDirectory() as scratch:
        save(((Path(scratch, name), data) for name, data in files.items()), sync=False)
        written, lost = copy_pack(folder, Path(scratch), tables=tables, is_new=not start.path)
    problems = (
        *start.problems,
        *draft.problems,
        *(lost if start.path else ()),
        *validate(folder).problems,
    )
    return NewPack(written, tuple(dict.fromkeys(problems)), tuple(map(str, draft.notes)), draft)


def redraft(
    pack: Path, folder: Path, afresh: Collection[str], seed: int, progress: DraftProgress
) -> PackDraft:
    """Write a pack to a temporary folder with only the lists `afresh` replaced.

    With none, what it lacks is added. Raises InputError.
    """
    from generator.packs.drafted_files import finished_files

    start = starting_points(None, [Source(pack)])
    if start.pack is None:
        raise InputError(*check_pack(pack).problems)
    for key in afresh:
        start.pack.root.pop(key, None)
    # A pack that names no theme lacks nothing: its owner has been looking at the usual one.
    if not start.pack.root.get("theme"):
        start.pack.root.put("theme", BASE_THEME, NOWHERE)
    draft = _draft_from(start, folder, _Settings(seed, progress), afresh)
    files = finished_files(draft, pack, afresh)
    save(((folder / name, data) for name, data in files.items()), sync=False)
    return draft


def _draft_from(
    start: StartingPoints, folder: Path, settings: _Settings, only: Collection[str] = ()
) -> PackDraft:
    drafter, name = start.game.drafter(), Path(os.path.normpath(folder.absolute())).name
    seed, progress, regions, cities, tune, jobs, around, within = settings
    tell = progress or (lambda _stage, _share: None)
    with _playtests(start.game, seed, jobs) if tune else nullcontext() as playtest:
        request = DraftRequest(
            name,
            regions,
            start.files,
            start.pack,
            cities,
            seed,
            playtest,
            tell,
            only,
            around,
            within,
        )
        return drafter(request, partial(_print_job, start.game))


@contextmanager
def _playtests(game: SomeGame, seed: int, jobs: int | None) -> Iterator[Playtest[GameContent]]:
    """Start the workers, and give the function that has them play."""
    plan = partial(plan_trial, game.rules(), game.bots(), even_seats=False)
    with running(worker_count(jobs, _USUAL_GAMES)) as runner:
        tallies: dict[tuple[str, int], Tally] = {}

        def playtest(
            content: GameContent, stage: str, players: int, games: int
        ) -> Callable[[], Report]:
            trial = plan(content, players, seed=f"{stage} {seed}")
            tally = tallies.setdefault((stage, players), Counter())
            finish = runner.start(trial, games, played=tally["games",])

            def report() -> Report:
                tally.update(finish())
                return Report(trial, tally)

            return report

        yield playtest


def _print_job(game: SomeGame, theme: str | None) -> "PrintJob":
    """Make a job by which to measure a draft. The usual theme stands in for a pack's own."""
    from generator.api.print_jobs import make_print_job

    blank = open_pack(game.blank_pack)
    try:
        return make_print_job(blank, theme=theme)
    except InputError:
        return make_print_job(blank)
