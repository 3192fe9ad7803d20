"""Playtests: one pack, or two side by side."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from generator.engine.arguments import (
    FUNCTION,
    PATH,
    SEED_VALUE,
    WHOLE_NUMBER,
    of_type,
    require_argument,
    words_of,
)
from generator.engine.options import Options, bad_option
from generator.games.registry import setup_options
from generator.packs.finding import PathLike
from generator.packs.identity import pack_json, pack_keys
from generator.packs.loading import PACK, Pack, PackLike, open_pack, with_rules
from generator.playtest.comparison import Comparison, differences
from generator.playtest.recorded_games import RECORD_HEADING, RecordedGames
from generator.playtest.report import Report
from generator.playtest.runner import Progress, Runner, running, worker_count
from generator.playtest.summary import Summary
from generator.playtest.trials import Trial, most_players, plan_trial
from generator.source.json_types import Json
from generator.source.problems import NOWHERE, InputError, Problem


@dataclass(frozen=True, repr=False)
class Playtest:
    """A finished playtest. `advice` is in plain words; `to_json` has every figure."""

    pack: Pack
    source: Trial | RecordedGames
    """Where the games came from."""
    report: Summary
    comparison: Comparison | None
    inputs: tuple[Path, ...]
    """The files of both packs, and any records."""
    problems: tuple[Problem, ...]

    @property
    def advice(self) -> tuple[str, ...]:
        return tuple(map(str, self.report.advice()))

    def __repr__(self) -> str:
        return f"Playtest(advice={self.advice!r})"

    def page(self) -> bytes:
        """Write the report as one HTML page."""
        from generator.playtest.html_report import report_page

        return report_page(self.pack.title, self.report, self.picture(), self.comparison)

    def picture(self) -> tuple[bytes, str] | None:
        """Draw the findings as an SVG with a caption, if the game can and its names will print."""
        try:
            return self.draw()
        except InputError:
            return None

    def draw(self) -> tuple[bytes, str] | None:
        """Do as `picture` does, but raise InputError for a name that will not print."""
        from generator.api.print_jobs import make_print_job
        from generator.api.rendering import render_pictures

        pack = self.pack
        drawn = pack.definition.components.draw_playtest(
            pack.content, self.report.tally, lambda: make_print_job(pack)
        )
        if drawn is None:
            return None
        page, caption = drawn
        return next(iter(render_pictures([page], pack.title, "svg", 0))), caption

    def to_json(self) -> Json:
        compared = {"compare": self.comparison.to_json()} if self.comparison else {}
        problems = [problem.to_json() for problem in self.problems]
        return {
            "pack": pack_json(self.pack),
            **self.report.to_json(),
            **compared,
            "problems": problems,
        }

    def record(self, number: int, folder: PathLike | None = None) -> str:
        """Give game `number`, counted from 1, as YAML that `check` accepts, to save in `folder`."""
        require_argument("number", number, WHOLE_NUMBER)
        require_argument("folder", folder, PATH, optional=True)
        pack, trial, report = self.pack, self.source, self.report
        if not 1 <= number <= report.games:
            raise bad_option("save", f"there is no game {number} in this playtest")
        if isinstance(trial, RecordedGames):
            return trial.counted[number - 1].text
        played = trial.play(number - 1)
        keys = pack_keys(pack, None if folder is None else Path(folder))
        record = trial.rules.write_record(played.state, played.moves, keys)
        return f"{RECORD_HEADING}{', '.join(trial.lineup(number - 1))}\n{record}"

    def write_page(self, file: PathLike) -> Path:
        """Write the report as one HTML page."""
        require_argument("file", file, PATH)
        from generator.api.output_folders import path_with_warnings, save_named

        return path_with_warnings(save_named(Path(file), self.page(), self.pack, self.inputs))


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
    **options: object,
) -> Playtest:
    """Have bots play a pack. `options` are the game's own, for its setup.

    With `compare` or `rules`, as many games are played on that other pack or ruling.
    """
    require_argument("players", players, WHOLE_NUMBER, optional=True)
    require_argument("games", games, WHOLE_NUMBER)
    require_argument("seed", seed, SEED_VALUE)
    require_argument("jobs", jobs, WHOLE_NUMBER, optional=True)
    require_argument("compare", compare, PACK, optional=True)
    require_argument(
        "rules",
        rules,
        of_type("a dictionary of switches", Mapping),
        optional=True,
    )
    require_argument("progress", progress, FUNCTION, optional=True)
    setup, first = Options({"colours": colours, **options}, setup_options()), open_pack(pack)
    packs, labels = [first], [f"{key}={value}" for key, value in (rules or {}).items()]
    if compare is not None or rules:
        packs.append(with_rules(first if compare is None else open_pack(compare), rules or {}))
        if packs[1].game != first.game:
            raise InputError(
                NOWHERE.error("game.mismatch", "the two packs are for different games")
            )
        if compare is not None:
            labels.insert(0, packs[1].name)
    game, styles = (first.definition.rules(), first.definition.bots()), words_of("bots", bots)
    if not players:
        players = (
            len(styles)
            if len(styles) > 1
            else min(most_players(*game, each.content) for each in packs)
        )
    plan = partial(plan_trial, *game, players=players, styles=styles, seed=seed, options=setup)
    trials = [
        plan(first.content),
        *(plan(each.content, compared_with=first.content) for each in packs[1:]),
    ]
    with running(worker_count(jobs, games), progress) as runner:
        report, *others = [
            _timed_report(runner, trial, games, each)
            for trial, each in zip(trials, packs, strict=True)
        ]
    comparison = (
        Comparison(", ".join(labels), list(differences(report, others[0])), others[0])
        if others
        else None
    )
    inputs = tuple(file for each in packs for file in each.files)
    return Playtest(first, trials[0], report, comparison, inputs, ())


def _timed_report(runner: Runner, trial: Trial, games: int, pack: Pack) -> Report:
    start = time.perf_counter()
    tally = runner.run(trial, games)
    own_decks = [deck.name for deck in pack.assets.faces.decks]
    return Report(trial, tally, round(time.perf_counter() - start, 3), own_decks)
