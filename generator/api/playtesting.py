"""Playtests: one pack, or two side by side."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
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
from generator.engine.players import require_count
from generator.games.registry import setup_options
from generator.packs.differences import are_of_one_pack, labels_of, pack_differences
from generator.packs.editions import label_of, open_version
from generator.packs.finding import PathLike
from generator.packs.identity import pack_json, pack_keys
from generator.packs.loading import PACK, Pack, PackLike, open_pack, with_rules
from generator.playtest.comparison import Comparison, judged_figures
from generator.playtest.measures import Side
from generator.playtest.paired_games import PairedTrials, sides_of
from generator.playtest.recorded_games import RECORD_HEADING, RecordedGames
from generator.playtest.report import Report
from generator.playtest.runner import Games, Progress, running, worker_count
from generator.playtest.summary import Summary
from generator.playtest.tally import Tally
from generator.playtest.trials import Trial, most_players, plan_trial
from generator.source.editions import edition_at
from generator.source.json_types import Json
from generator.source.problems import InputError, Problem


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

    With `compare` or `rules`, the same deals are played on that edition, pack or ruling.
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
    packs = [first] if compare is None and not rules else _versions(first, compare, rules or {})
    game, styles = (first.definition.rules(), first.definition.bots()), words_of("bots", bots)
    if not players:
        players = (
            len(styles)
            if len(styles) > 1
            else min(most_players(*game, each.content) for each in packs)
        )
    plan = partial(plan_trial, *game, players=players, styles=styles, seed=seed)
    inputs = tuple(file for each in packs for file in each.files)
    if len(packs) == 1:
        trial = plan(first.content, options=setup)
        tally, seconds = _played(trial, games, jobs, progress)
        return Playtest(first, trial, _report(first, trial, tally, seconds), None, inputs, ())
    (old, new), own = packs, packs.index(first)
    differences = pack_differences(old, new)
    require_count(players, game[0].players)
    sides = game[1].sides(old.content, new.content, differences, players, setup)
    trials = [
        plan(each.content, options=side.options, shared=side.deal)
        for each, side in zip(packs, sides, strict=True)
    ]
    pair = PairedTrials(trials[0], trials[1], differences.kept)
    total, seconds = _played(pair, games, jobs, progress)
    before, after = map(_report, packs, trials, sides_of(total), [seconds / 2] * 2)
    labels = _labels(packs, own, compare is not None, rules or {})
    comparison = Comparison(
        labels,
        (before, after),
        own,
        judged_figures(pair, total, differences),
        differences.consequences,
        _setup_notes(sides, labels),
    )
    return Playtest(first, trials[own], comparison.reports[own], comparison, inputs, ())


def _versions(pack: Pack, compare: PackLike, rules: Mapping[str, object]) -> list[Pack]:
    """Open what a pack is compared with, and put the older of the two first.

    That is the other one, unless it is only a ruling, or comes after the edition that was named.
    """
    if compare is None:
        return [pack, with_rules(pack, rules)]
    other = open_version(pack, compare)
    own, its = (edition_at(each.path) for each in (pack, other))
    is_later = (
        own and are_of_one_pack(pack, other) and (not its or its.record.number > own.record.number)
    )
    # A copy can be told from the pack itself, even if the two are one.
    other = with_rules(other, rules) if rules else replace(other)
    return [pack, other] if is_later else [other, pack]


def _labels(
    packs: Sequence[Pack], own: int, has_other: bool, rules: Mapping[str, object]
) -> tuple[str, str]:
    rulings = [f"{key}={value}" for key, value in rules.items()]
    if not has_other:
        return label_of(packs[0]), ", ".join(rulings)
    # A ruling would have an edition called a draft, so the other is named as it is on disk.
    labels = [*labels_of(*(open_pack(each.path) if rules else each for each in packs))]
    labels[1 - own] = ", ".join([labels[1 - own], *rulings])
    return labels[0], labels[1]


def _setup_notes(sides: Sequence[Side], labels: Sequence[str]) -> list[str]:
    if sides[0].note == sides[1].note:
        return [sides[0].note] if sides[0].note else []
    return [f'In "{name}": {s.note}' for s, name in zip(sides, labels, strict=True) if s.note]


def _played(
    trial: Games, games: int, jobs: int | None, progress: Progress | None
) -> tuple[Tally, float]:
    with running(worker_count(jobs, games), progress) as runner:
        start = time.perf_counter()
        return runner.run(trial, games), time.perf_counter() - start


def _report(pack: Pack, trial: Trial, tally: Tally, seconds: float) -> Report:
    own_decks = [deck.name for deck in pack.assets.faces.decks]
    return Report(trial, tally, round(seconds, 3), own_decks)
