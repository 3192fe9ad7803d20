"""Running playtests: of one pack, of two side by side, or of each value of a switch."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from generator.api.playtest_results import Playtest, Version
from generator.api.sweeping import Rulings, read_rulings, swept_packs
from generator.engine.arguments import (
    FUNCTION,
    SEED_VALUE,
    WHOLE_NUMBER,
    of_type,
    require_argument,
    words_of,
)
from generator.engine.differences import Differences
from generator.engine.options import Options
from generator.engine.players import require_count
from generator.games.registry import setup_options
from generator.packs.differences import are_of_one_pack, labels_of, pack_differences
from generator.packs.editions import label_of, open_version
from generator.packs.loading import PACK, Pack, PackLike, open_pack, with_rules
from generator.playtest.comparison import Comparison, judged_figures
from generator.playtest.measures import Side
from generator.playtest.paired_games import PairedTrials, sides_of
from generator.playtest.report import Report
from generator.playtest.runner import Games, Progress, running, worker_count
from generator.playtest.statistics import RISK
from generator.playtest.sweep import Sweep, SweptTrials, on_one_deal
from generator.playtest.tally import Tally
from generator.playtest.trials import Trial, most_players, plan_trial
from generator.source.editions import edition_at
from generator.source.problems import Problem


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

    With `compare` or `rules`, the same deals are played on that edition, pack or ruling. One
    of the `rules` may have a list of values, to be swept.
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
    rulings = read_rulings(rules or {}, compare is not None)
    seat = partial(_Table, players, words_of("bots", bots), seed, setup)
    play = partial(_played, games=games, jobs=jobs, progress=progress)
    if rulings.swept:
        return _swept(first, rulings, seat, play)
    if compare is not None or rulings.fixed:
        return _compared(first, compare, rulings.fixed, seat, play)
    trial = seat([first]).trial(first)
    report = _report(first, trial, *play(trial))
    return Playtest(first, trial, report, None, tuple(first.files), ())


def versions_played(pack: PackLike, compare: PackLike, rules: Mapping[str, object]) -> int:
    """Count the times that `simulate` would play each deal. Raises InputError."""
    rulings = read_rulings(rules, compare is not None)
    if rulings.swept:
        return len(swept_packs(open_pack(pack), rulings)[1])
    return 2 if compare is not None or rules else 1


class _Table:
    """The bots and the setup, which are the same for each of some versions."""

    def __init__(
        self,
        players: int | None,
        styles: Sequence[str],
        seed: int,
        setup: Options,
        packs: Sequence[Pack],
    ) -> None:
        self._rules, self._bots = game = packs[0].definition.rules(), packs[0].definition.bots()
        self._players = players or (
            len(styles)
            if len(styles) > 1
            else min(most_players(*game, each.content) for each in packs)
        )
        self._plan = partial(plan_trial, *game, players=self._players, styles=styles, seed=seed)
        self._setup = setup

    def sides(self, old: Pack, new: Pack, differences: Differences) -> tuple[Side, Side]:
        """Set up two versions to play the same deals."""
        require_count(self._players, self._rules.players)
        return self._bots.sides(old.content, new.content, differences, self._players, self._setup)

    def trial(self, pack: Pack, side: Side | None = None) -> Trial:
        """Plan a version's games, alone or as one side of a comparison."""
        if side is None:
            return self._plan(pack.content, options=self._setup)
        return self._plan(pack.content, options=side.options, shared=side.deal)


_Seat = Callable[[Sequence[Pack]], _Table]
_Play = Callable[[Games], tuple[Tally, float]]


def _compared(
    first: Pack, compare: PackLike, rules: Mapping[str, object], seat: _Seat, play: _Play
) -> Playtest:
    packs = _versions(first, compare, rules)
    (old, new), own, table = packs, packs.index(first), seat(packs)
    differences = pack_differences(old, new)
    sides = table.sides(old, new, differences)
    trials = [*map(table.trial, packs, sides)]
    pair = PairedTrials(trials[0], trials[1], differences.kept)
    total, seconds = play(pair)
    before, after = map(_report, packs, trials, sides_of(total), [seconds / 2] * 2)
    labels = _labels(packs, own, compare is not None, rules)
    comparison = Comparison(
        labels,
        (before, after),
        own,
        judged_figures(pair, total, differences),
        differences.consequences,
        _setup_notes(sides, labels),
    )
    other = Version(comparison.label, packs[1 - own], comparison.reports[1 - own], rules)
    inputs = (*old.files, *new.files)
    doubts = _added_warnings(first, packs) if compare is None else ()
    return Playtest(
        first, trials[own], comparison.reports[own], comparison, inputs, doubts, others=(other,)
    )


def _swept(first: Pack, rulings: Rulings, seat: _Seat, play: _Play) -> Playtest:
    """Compare each value with the pack's own. The values share the risk of any false finding."""
    fixed, switch, _ = rulings
    own, packs = swept_packs(first, rulings)
    table, base = seat([*packs.values()]), packs[own]
    others = {value: each for value, each in packs.items() if value != own}
    differences = [pack_differences(base, each) for each in others.values()]
    sides = on_one_deal([*map(partial(table.sides, base), others.values(), differences)])
    trial, *trials = map(table.trial, [base, *others.values()], sides)
    pairs = [PairedTrials(trial, t, d.kept) for t, d in zip(trials, differences, strict=True)]
    total, seconds = play(SweptTrials(pairs))
    totals = sides_of(total, len(pairs))
    report_on = partial(_report, first, seconds=seconds / len(packs), risk=RISK / len(packs))
    reports, comparisons = {own: report_on(trial, sides_of(totals[0])[0])}, {}
    for value, pair, tally, edits, side in zip(
        others, pairs, totals, differences, sides[1:], strict=True
    ):
        reports[value] = report_on(pair.new, sides_of(tally)[1])
        labels = f"{switch}={own}", f"{switch}={value}"
        comparisons[value] = Comparison(
            labels,
            (reports[own], reports[value]),
            0,
            judged_figures(pair, tally, edits, RISK / len(pairs)),
            edits.consequences,
            _setup_notes((sides[0], side), labels),
        )
    sweep = Sweep(
        switch,
        [*packs],
        [reports[value] for value in packs],
        [comparisons.get(value) for value in packs],
        _spelt(fixed),
    )
    versions = tuple(
        Version(f"{switch}={value}", each, reports[value], {**fixed, switch: value})
        for value, each in others.items()
    )
    inputs = tuple(first.files)
    doubts = _added_warnings(first, packs.values())
    return Playtest(
        base, trial, reports[own], None, inputs, doubts, sweep=sweep, others=versions, rulings=fixed
    )


def _added_warnings(pack: Pack, ruled: Iterable[Pack]) -> tuple[Problem, ...]:
    """List what `gen validate` would warn of under other rules, and does not under the pack's."""
    known = {each.message for each in pack.warnings}
    found = {each.message: each for other in ruled for each in other.warnings}
    return tuple(each for message, each in found.items() if message not in known)


def _spelt(rules: Mapping[str, object]) -> list[str]:
    return [f"{key}={value}" for key, value in rules.items()]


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
    rulings = _spelt(rules)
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


def _report(pack: Pack, trial: Trial, tally: Tally, seconds: float, risk: float = RISK) -> Report:
    own_decks = [deck.name for deck in pack.assets.faces.decks]
    return Report(trial, tally, round(seconds, 3), own_decks, risk)
