"""The jobs that playtest, and what they hand back to be shown."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from generator.api.playtest_results import Playtest
from generator.api.playtesting import simulate, versions_played
from generator.api.recorded_playtests import playtest_records
from generator.packs.loading import Pack
from generator.playtest.comparison import Figures
from generator.playtest.feel import Feeling
from generator.playtest.findings import Chart
from generator.playtest.html_report import report_page
from generator.playtest.statistics import Distribution
from generator.playtest.sweep import Sweep, SweptFigure
from generator.playtest.sweep_chart import sweep_chart
from generator.source.problems import InputError, Problem
from generator.source.wordings import joined, on_page
from generator.studio.job_process import Tell
from generator.widgets.controls.messages import problem_words


class Played(NamedTuple):
    """What the games of one version showed. It has a `name` if they may be of several."""

    name: str
    games: int
    between: str
    rounds: Distribution
    margin: Distribution
    own_ending: str
    own_endings: int
    """How many games ended in that way."""
    notes_heading: str
    notes: list[str]
    advice: tuple[str, ...]
    charts: list[Chart]
    picture: tuple[bytes, str] | None
    """An SVG and its caption."""
    warnings: list[Problem]
    feel_heading: str
    feel: Sequence[Feeling]
    never_in_play: list[str]


class Compared(NamedTuple):
    """What a page needs of a Comparison."""

    labels: tuple[str, str]
    figures: Figures
    consequences: list[str]
    setup: list[str]
    verdicts: list[tuple[str, list[str]]]
    answer: str


class Swept(NamedTuple):
    """What a page needs of a Sweep."""

    heading: str
    setup: list[str]
    panels: list[tuple[bytes, str]]
    switch: str
    values: Sequence[str]
    own: int
    figures: list[SweptFigure]
    key: str
    verdicts: list[tuple[str, list[str]]]
    note: str
    answers: list[str]


class Stalled(NamedTuple):
    """A version's first stalled game. It has a `label` if several versions were played."""

    label: str
    lines: list[str]
    file_name: str
    record: str


class Results(NamedTuple):
    """A finished playtest."""

    versions: list[Played]
    terms: Mapping[str, str]
    file_name: str
    page: bytes
    compared: Compared | None = None
    overview: Sequence[Sequence[str]] = ()
    """A table of the editions that were played, its headings first."""
    left_out: Sequence[tuple[str, list[str]]] = ()
    """Each reason for leaving games out, with their names."""
    swept: Swept | None = None
    stalled: Sequence[Stalled] = ()


def run_playtest(options: Mapping[str, Any], pack: Pack, tell: Tell) -> Results:
    """Have the bots play. `options` are those of `simulate`. Raises InputError."""
    done, games = 0, options["games"] * versions_played(pack, options["compare"], options["rules"])

    def count(more: int) -> None:
        nonlocal done
        done += more
        tell(f"Played {done:,} of {games:,} games", done / games)

    count(0)
    playtest = simulate(pack, progress=count, **options)
    tell("Drawing the findings", 1)
    played, compared = _played(playtest, "", "bots"), None
    if comparison := playtest.comparison:
        compared = Compared(
            comparison.labels,
            comparison.figures,
            [each.text for each in comparison.consequences],
            [*map(on_page, comparison.setup)],
            comparison.verdicts(),
            comparison.answer(),
        )
    page = report_page(pack.title, playtest.report, played.picture, comparison, playtest.sweep)
    name = f"{pack.name}-playtest.html"
    swept, terms = _swept(playtest.sweep) if playtest.sweep else None, playtest.source.bots.terms
    return Results([played], terms, name, page, compared, swept=swept, stalled=_stalled(playtest))


def _swept(sweep: Sweep) -> Swept:
    return Swept(
        sweep.heading,
        [*map(on_page, sweep.setup())],
        sweep_chart(sweep),
        sweep.switch,
        sweep.values,
        sweep.own,
        sweep.figures,
        sweep.key,
        [(label, [*map(on_page, lines)]) for label, lines in sweep.verdicts()],
        sweep.note(),
        sweep.answers(),
    )


def _stalled(playtest: Playtest) -> list[Stalled]:
    versions = playtest.comparison or playtest.sweep
    stalls = [
        (versions.labels[versions.own] if versions else "", playtest.report.stall),
        *((each.label, each.report.stall) for each in playtest.others),
    ]
    told = [(label, stall.lines()) for label, stall in stalls if stall]
    records = playtest.stalled_records().items()
    return [Stalled(*each, *record) for each, record in zip(told, records, strict=True)]


def report_kept_games(
    original: Path, studio_data: Path, players: int | None, pack: Pack, tell: Tell
) -> Results:
    """Report on the games that Score and Play have kept for the `original`. Raises InputError."""
    tell("Reading the games", None)
    # Games are kept by a pack's place, and may be of its unsaved edits, which only the copy has.
    found = playtest_records(None, replace(pack, path=original), kept=studio_data, players=players)
    tell("Drawing the findings", None)
    reasons: dict[str, list[str]] = {}
    for problem in found.left_out:
        name = found.names.get(problem.file or "", "A game that cannot be read")
        reasons.setdefault(problem_words(problem), []).append(name)
    return Results(
        [_played(each, each.name, "players") for each in found.editions],
        found.source.bots.terms,
        f"{pack.name}-games.html",
        found.page(),
        overview=found.overview() if len(found.editions) > 1 else (),
        left_out=[*reasons.items()],
    )


def _played(playtest: Playtest, name: str, who: str) -> Played:
    report, picture = playtest.report, None
    warnings = list(playtest.problems)
    try:
        picture = playtest.draw()
    except InputError as error:
        warnings += (
            each.place.warning(each.rule, joined("there is no picture, since ", each.wording))
            for each in error.problems
        )
    return Played(
        name[:1].upper() + name[1:],
        report.games,
        f"{report.players} {who}",
        report.rounds,
        report.margin,
        report.own_ending,
        report.endings.get(report.own_ending, 0),
        report.notes_heading,
        [*map(on_page, report.notes())],
        tuple(map(on_page, report.advice())),
        [chart for chart in report.charts() if chart.rows],
        picture,
        warnings,
        report.feel_heading,
        report.findings.feel,
        report.never_in_play(),
    )
