"""Warning of parts in a folder that were printed with other options, or another pack."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from generator.artwork.component import Component
from generator.artwork.print_job import PrintJob
from generator.engine.content import GameContent
from generator.engine.options import COLOURS, PLAYER_COUNT, Option, Options
from generator.engine.players import USUAL_PLAYERS
from generator.games.contract import ComponentSpec
from generator.packs.loading import Pack
from generator.source.bundled import BASE_THEME
from generator.source.names import first_few, fold_name, listed
from generator.source.output_list import ListedFile, read_output_list
from generator.source.problems import Place, Problem

T = TypeVar("T")
PAPER = "paper"
_MOST_NAMED = 12


class _WatchedOptions(Options):
    """Notes which options a component asks for, since only those bear on it."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self.asked: set[str] = set()

    def __getitem__(self, option: Option[T]) -> T:
        self.asked.add(option.name)
        return self._options[option]


def make_part(
    spec: ComponentSpec[GameContent], pack: Pack, job: PrintJob
) -> tuple[Component, dict[str, str]]:
    """Make a component, and name the options that it depends on, with their values."""
    watched = _WatchedOptions(job.options)
    part = spec.make(pack.content, replace(job, options=watched))
    # Backs are laid out with their fronts, but show nothing of them.
    asked = () if spec.role == "backs" else watched.asked
    sizes = {name: value for name, value in _sizes(pack, job).items() if name in asked}
    return part, {PAPER: job.paper.title} | looks(pack, job) | sizes


def looks(pack: Pack, job: PrintJob) -> dict[str, str]:
    """Name the language and the theme, whether the caller chose them or the pack did."""
    theme = job.theme_name or fold_name(pack.assets.theme_name or BASE_THEME)
    return {"language": job.say.language.code, "theme": theme}


def _sizes(pack: Pack, job: PrintJob) -> dict[str, str]:
    """Give the options that size a game or what it exports, however they were spelt."""
    game = pack.definition
    values = {
        each.name: job.options[each]
        for each in (*game.setup_options, *game.components.export_options)
    }
    colours = job.options[COLOURS]
    values[COLOURS.name] = colours
    values[PLAYER_COUNT.name] = job.options[PLAYER_COUNT] or (None if colours else USUAL_PLAYERS)
    return {name: _as_text(value) for name, value in values.items()}


def _as_text(value: object) -> str:
    if isinstance(value, list | tuple):
        return ",".join(map(_as_text, value))
    if isinstance(value, float):
        return f"{value:g}"
    return "default" if value is None else fold_name(str(value))


def stale_parts(
    folder: Path, new: Iterable[ListedFile], beside: Mapping[str, ListedFile]
) -> Iterator[Problem]:
    """Warn, once for each cause, of the printed parts that do not fit the `new` ones."""
    printed = [entry for entry in new if entry.made_for is not None]
    now = {key: value for entry in printed for key, value in (entry.made_for or {}).items()}
    found: dict[tuple[str, str], list[str]] = {}
    for name, entry in beside.items():
        if not printed or entry.made_for is None:
            continue
        other = {key: was for key, was in entry.made_for.items() if now.get(key, was) != was}
        if entry.pack != printed[0].pack:
            cause = "from a pack that has since been moved or deleted"
        elif entry.pack_digest != printed[0].pack_digest:
            cause = "before the pack was changed"
        elif other:
            cause = f"with {_differences(other, now)}"
        else:
            continue
        rule = "output.other-paper" if cause.startswith(f"with {PAPER}") else "output.stale"
        found.setdefault((rule, cause), []).append(name)
    for (rule, cause), names in found.items():
        message = (
            f"an earlier run made {_one_of_each_part(names, beside)} {cause}; "
            "make them again, or delete them"
        )
        yield Place(str(folder)).warning(rule, message)


def unlisted_parts(folder: Path, parts: Iterable[str]) -> Iterator[Problem]:
    """Warn of PDFs with the names of `parts` that the folder's list does not have."""
    known = read_output_list(folder) or {}
    pdfs = (f"{part}.pdf" for part in parts)
    if names := [name for name in pdfs if name not in known and os.path.lexists(folder / name)]:
        message = (
            f"nothing shows what {listed(names)} here may have been made from, or for which "
            "paper; make them again, or delete them"
        )
        yield Place(str(folder)).warning("output.stale", message)


def _differences(was: Mapping[str, str], now: Mapping[str, str]) -> str:
    return listed(f"{key.replace('_', ' ')} {was[key]} (now {now[key]})" for key in was)


def _one_of_each_part(names: list[str], entries: Mapping[str, ListedFile]) -> str:
    """Name a file of each part, its PDF or text if that is among them, and count the rest."""
    by_part: dict[str, str] = {}
    for name in sorted(names, key=lambda name: (not name.endswith((".pdf", ".md")), name)):
        by_part.setdefault(entries[name].part, name)
    named = list(by_part.values())
    rest = [name for name in names if name not in named]
    return first_few([*named, *rest], min(len(named), _MOST_NAMED))
