"""What a game supplies so that a pack can be drafted from a region, or from people's files."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, NamedTuple

from generator.engine.content import ContentT
from generator.playtest.report import Report
from generator.playtest.tuning import Balance
from generator.source.json_types import JsonObject
from generator.source.problems import Problem
from generator.source.values import LocatedMap

DraftProgress = Callable[[str, float], None]
"""Told what is being done, and the share of the whole job that is behind it."""
Playtest = Callable[[ContentT, str, int, int], Callable[[], Report]]
"""Starts games, given a stage, which decides the seeds, and the numbers of players and of games.

The function that it returns waits for their report. A longer run of a stage goes on from the last.
"""


class Source(NamedTuple):
    """A file to draft from."""

    path: Path
    holds: str | None = None
    """One of the game's kinds of source, if the user said what the file is."""
    is_incidental: bool = False
    """It only lay in a folder that was given, and may be nothing to do with the draft."""


class Credit(NamedTuple):
    """A source that a draft used, and what it `gave`. The user's files have no `link`."""

    source: str
    gave: str
    terms: str
    """Sentences, in Markdown."""
    link: str | None = None


class StartingPack(NamedTuple):
    """A pack that is to be finished."""

    root: LocatedMap
    folder: Path
    is_folder: bool


@dataclass(frozen=True)
class DraftRequest(Generic[ContentT]):
    """What to draft a pack from, and the means to test it."""

    name: str
    regions: Sequence[str]
    sources: Sequence[Source]
    pack: StartingPack | None
    cities: int | None
    seed: int
    playtest: Playtest[ContentT] | None
    """None if no game is to be played."""
    progress: DraftProgress
    only: Collection[str] = ()
    """The keys of the lists to draft, if the rest of the pack is to stay as it is."""
    around: str | None = None
    """A town whose surroundings are to be mapped."""
    within: str | None = None
    """How far those reach, as it was typed."""


@dataclass
class PackDraft:
    """A whole pack's values, and what its user should know of how they came about."""

    values: JsonObject
    comments: dict[str, str]
    """The lines that go above a key, where it is written anew."""
    files: dict[str, bytes]
    """Any others, by name."""
    credits: Sequence[Credit]
    balance: Balance | None
    """None if no game was played."""
    games: dict[int, int]
    """How many were played to measure the balance, by the number of players."""
    summary: str
    notes: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
