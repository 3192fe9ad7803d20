"""The jobs that make, draft and tune a pack. Each writes only in a folder that is thrown away."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from generator.api.new_packs import draft_of, new_pack, redraft
from generator.api.tuning import tune
from generator.drawing.image_files.backgrounds import read_background
from generator.engine.content import FORMAT
from generator.games.contract import DraftStep
from generator.games.registry import games_by_name, source_kinds
from generator.packs.finding import read_source
from generator.playtest.tuning import Balance, TunedValue
from generator.source.names import counted, listed
from generator.source.problems import Problem
from generator.source.saving import save
from generator.source.wordings import on_page
from generator.source.yaml_writer import yaml_document
from generator.studio.job_process import Tell


class DraftReport(NamedTuple):
    """What a job did. `pack` is None if it found nothing worth taking."""

    pack: Path | None
    summary: str
    notes: Sequence[str] = ()
    warnings: Sequence[Problem] = ()
    balance: Sequence[Sequence[str]] = ()
    """A table of how bots fared, its headings first."""


def make_pack(folder: Path, pack: Path, options: Mapping[str, Any], tell: Tell) -> DraftReport:
    """Copy or draft a pack, with the `options` of `new_pack`."""
    made = new_pack(folder, pack, progress=tell, **options)
    if (draft := draft_of(made)) is None:
        return DraftReport(folder, "", warnings=made.problems)
    notes = [*map(on_page, draft.notes)]
    for upload in (path for key in ("sources", *source_kinds()) for path in options.get(key, ())):
        notes = [note.replace(str(upload), upload.name) for note in notes]
    return DraftReport(folder, draft.summary, notes, made.problems, _table(draft.balance))


def start_on_picture(folder: Path, game: str, name: str, data: bytes, _tell: Tell) -> DraftReport:
    """Write a pack that has only its picture, on which the towns are still to be clicked."""
    picture, keys = read_background(data), games_by_name()[game].picture_keys
    assert keys
    head = {"format": FORMAT, "game": game, "title": folder.name.replace("-", " ").title()}
    text = yaml_document(head | keys(name, picture.width, picture.height))
    save([(folder / "game.yaml", text.encode()), (folder / name, data)], sync=False)
    return DraftReport(folder, "Click and name each town, and then press Draft.")


def draft_part(step: DraftStep, seed: int, pack: Path, folder: Path, tell: Tell) -> DraftReport:
    """Draft what a pack lacks, and what the step replaces."""
    draft = redraft(pack, folder, step.afresh, seed, tell)
    before, counts = read_source(pack).document.root, []
    for key, entries in draft.values.items():
        if isinstance(entries, list):
            kept = 0 if key in step.afresh else len(before.get(key) or ())
            if len(entries) > kept:
                of_all = f" of the {len(entries)}" if kept else ""
                counts.append(f"{len(entries) - kept}{of_all} {key}")
    summary = f"Drafted {listed(counts)}." if counts else "No entry was missing."
    if others := [key for key, value in draft.values.items() if not isinstance(value, list)]:
        summary += f" Also set: {listed(others)}."
    notes = [draft.summary, *map(on_page, draft.notes)]
    return DraftReport(folder, summary, notes, _of_values(draft.problems), _table(draft.balance))


def tune_pack(
    games: int, rounds: int, seed: int, pack: Path, folder: Path, tell: Tell
) -> DraftReport:
    """Tune a pack, and keep the result only if it did better in games that the search never saw."""
    tuned = tune(
        pack, folder, games=games, rounds=rounds, seed=seed, jobs=None, keep=(), progress=tell
    )
    is_better = bool(tuned.changes) and tuned.after.imbalance < tuned.before.imbalance
    if not (is_better or tuned.drafted):
        summary = "No change was found that helps, so the pack is as it was."
        return DraftReport(None, summary, balance=_table(tuned.before))
    done = [f"drafted {len(entries)} {key}" for key, entries in tuned.drafted.items()]
    kinds = [change.kind for change in tuned.changes]
    if kinds:
        done.append(f"tuned {listed(counted(kinds.count(k), k) for k in dict.fromkeys(kinds))}")
    notes = [
        f"Its distance from the targets, where less is better, went from "
        f"{tuned.before.imbalance} to {tuned.after.imbalance}.",
        *map(_in_words, tuned.changes),
    ]
    summary = f"{listed(done).capitalize()}."
    return DraftReport(folder, summary, notes, _of_values(tuned.problems), _table(tuned.after))


def _of_values(warnings: Sequence[Problem]) -> list[Problem]:
    """Drop warnings about comments lost in the job's copy, since only its values are merged."""
    return [warning for warning in warnings if not warning.rule.startswith("copy.")]


def _in_words(change: TunedValue) -> str:
    kind, names, old, new, other = change
    becomes = f"{' - '.join(other)} {new}".strip()
    return f"{kind.capitalize()} {' - '.join(names)} {old} is now {becomes}."


def _table(balance: Balance | None) -> list[list[str]]:
    if balance is None:
        return []
    tables = balance.measures
    return [
        ["Players", *map(str, tables)],
        *(
            [label.capitalize(), *(f"{each[key]:.0%}" for each in tables.values())]
            for key, label in balance.labels.items()
        ),
    ]
