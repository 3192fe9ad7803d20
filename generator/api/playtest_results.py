"""A finished playtest: its figures, its page and the records of its games."""

import re
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import NamedTuple

from generator.engine.arguments import (
    PATH,
    WHOLE_NUMBER,
    require_argument,
)
from generator.engine.options import bad_option
from generator.games.registry import list_limits
from generator.packs.finding import PathLike
from generator.packs.identity import fingerprint_of, pack_json, pack_keys
from generator.packs.loading import Pack, open_pack
from generator.playtest.comparison import Comparison
from generator.playtest.recorded_games import RECORD_HEADING, RecordedGames
from generator.playtest.report import Report
from generator.playtest.summary import Summary
from generator.playtest.sweep import Sweep
from generator.playtest.trials import Trial
from generator.source.json_types import Json
from generator.source.names import tidy
from generator.source.problems import InputError, Problem

_LONGEST_LABEL = 40


class Version(NamedTuple):
    """What a pack was compared with, and the rulings that it had."""

    label: str
    pack: Pack
    report: Report
    rulings: Mapping[str, object]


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
    _: KW_ONLY
    sweep: Sweep | None = None
    others: tuple[Version, ...] = ()
    rulings: Mapping[str, object] = field(default_factory=dict)
    """Those that the pack itself was played with, as in a sweep of another switch."""

    @property
    def advice(self) -> tuple[str, ...]:
        return tuple(map(str, self.report.advice()))

    def __repr__(self) -> str:
        return f"Playtest(advice={self.advice!r})"

    def page(self) -> bytes:
        """Write the report as one HTML page."""
        from generator.playtest.html_report import report_page

        return report_page(
            self.pack.title, self.report, self.picture(), self.comparison, self.sweep
        )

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
            **({"sweep": self.sweep.to_json()} if self.sweep else {}),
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
        return _record(pack, trial, self.rulings, number, folder)

    def stalled_records(self, folder: PathLike | None = None) -> dict[str, str]:
        """Give each version's first stalled game as `record` does, under a name for its file."""
        require_argument("folder", folder, PATH, optional=True)
        records = {}
        if stall := self.report.stall:
            records[f"stalled-game-{stall.numbers[0]}.yaml"] = self.record(stall.numbers[0], folder)
        for label, pack, report, rulings in self.others:
            if stall := report.stall:
                number, words = stall.numbers[0], "-".join(re.findall(r"\w+", label))
                name = f"stalled-game-{number}-in-{words[-_LONGEST_LABEL:]}.yaml"
                records[name] = _record(pack, report.trial, rulings, number, folder)
        return records

    def write_page(self, file: PathLike) -> Path:
        """Write the report as one HTML page."""
        require_argument("file", file, PATH)
        from generator.api.output_folders import path_with_warnings, save_named

        return path_with_warnings(save_named(Path(file), self.page(), self.pack, self.inputs))


def _record(
    pack: Pack, trial: Trial, rulings: Mapping[str, object], number: int, folder: PathLike | None
) -> str:
    played = trial.play(number - 1)
    keys = pack_keys(pack, None if folder is None else Path(folder))
    heading = f"{RECORD_HEADING}{', '.join(trial.lineup(number - 1))}\n"
    # A record names its pack, and has no rules of its own.
    if rulings and fingerprint_of(pack) != fingerprint_of(open_pack(pack.path)):
        switches = ", ".join(f"{key}: {value}" for key, value in rulings.items())
        heading += f"# To check this game, first give the pack these rules: {tidy(switches)}\n"
    moves = played.moves[: list_limits()["moves"].most]
    if len(moves) < len(played.moves):
        heading += f"# A record holds only these of the game's {len(played.moves):,} moves.\n"
    return heading + trial.rules.write_record(played.state, moves, keys)
