"""Games that were played, and which of them a report can count."""

import hashlib
import json
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from generator.engine.content import GameContent
from generator.playtest.bots import SomeBots
from generator.playtest.final_tables import SomeFinalTables
from generator.playtest.tally import Tally
from generator.source.names import counted, fold_name, quoted, tidy
from generator.source.problems import Place, Problem

# The first form names players. The second, which `--save` writes, names each seat's style.
RECORD_HEADING = "# Played by: "
"""Starts the record of a game between bots, and is followed by their styles."""
BOTS_HEADING = "# Played by bots: "
"""Starts the record of a game between people, in which these players were bots."""
_PLAYED_BY = re.compile(r"#+\s*played\s+by(\s+bots?)?\s*:(.*)", re.IGNORECASE)
_STEP_BYTES = 8
_CORRECTED = 0.1


@dataclass(frozen=True)
class RecordedGame:
    """One legal game. Its `kind` is RECORD if its moves are known, and otherwise POSITION."""

    file: Path
    name: str
    kind: str
    text: str
    players: int
    bots: tuple[str, ...]
    """The players who were bots."""
    steps: bytes
    """A digest of a record's setup, and then one of each move."""
    holdings: tuple[frozenset[str], ...]
    """What each player has at the end."""
    moves_tally: Tally
    table_tally: Tally
    """Of the final table. It is empty if the game is unfinished."""
    warnings: tuple[Problem, ...]

    @property
    def finished(self) -> bool:
        return bool(self.table_tally["finished",])

    @property
    def moves(self) -> int:
        return self.moves_tally["moves",]

    @cached_property
    def things(self) -> frozenset[str]:
        return frozenset().union(*self.holdings)


@dataclass(frozen=True)
class RecordedGames:
    """The games that are `counted` for one version of a pack."""

    bots: SomeBots
    tables: SomeFinalTables
    content: GameContent
    counted: Sequence[RecordedGame]
    left_out: Sequence[Problem]
    sources: str
    """What those were left out of, as "the folder's 12 files"."""


def bots_in(text: str, players: Sequence[str], styles: Collection[str]) -> tuple[str, ...]:
    """Name those whom the comments at the top of a record mark as bots."""
    for line in map(tidy, text.splitlines()):
        if line and not line.startswith(("#", "---", "```")):
            break
        if found := _PLAYED_BY.match(line):
            names = tuple(filter(None, map(tidy, found[2].split(","))))
            if found[1]:
                return names
            if names and all(fold_name(name) in styles for name in names):
                return tuple(players)
    return ()


def steps_of(written: Sequence[object], players: Sequence[str]) -> bytes:
    """Digest a setup and its moves, whatever the players are called or the order of any cards."""
    seats = {name: f"seat {seat}" for seat, name in enumerate(players)}

    def plain(value: object) -> object:
        if isinstance(value, dict):
            return {plain(key): plain(each) for key, each in value.items()}
        if isinstance(value, list | tuple):
            items = [plain(each) for each in value]
            return sorted(map(str, items)) if all(isinstance(i, str) for i in items) else items
        return seats.get(value, value) if isinstance(value, str) else value

    texts = (json.dumps(plain(step), sort_keys=True).encode() for step in written)
    return b"".join(hashlib.blake2b(text, digest_size=_STEP_BYTES).digest() for text in texts)


def distinct_finished(games: Sequence[RecordedGame]) -> tuple[list[RecordedGame], list[Problem]]:
    """Return each finished game once, in the order given, and the reason for each other."""
    by_deal: dict[bytes, list[RecordedGame]] = defaultdict(list)
    kept: dict[Path, RecordedGame] = {}
    left_out = []
    for game in sorted(games, key=_fullest_first):
        alike, place = by_deal[game.steps[:_STEP_BYTES]], Place(str(game.file))
        if repeat := _repeated(game, alike) if game.steps else _same_table(game, kept.values()):
            first, what = repeat
            left_out.append(place.warning("records.repeated", f"{what} {quoted(first.name)}"))
            is_same = not game.steps or game.steps == first.steps
            if is_same and first.file in kept and not kept[first.file].bots:
                kept[first.file] = replace(first, bots=game.bots)
            continue
        alike.append(game)
        if game.finished:
            kept[game.file] = game
        else:
            how = f" after {counted(game.moves, 'move')}" if game.steps else ": play could go on"
            left_out.append(place.warning("records.unfinished", f"the game is unfinished{how}"))
    return [kept[game.file] for game in games if game.file in kept], left_out


def _fullest_first(game: RecordedGame) -> tuple[int, ...]:
    """Of a game's files the fullest stands, and then the one with no "(1)" added to its name."""
    seated = game.table_tally["seated",]
    return not game.finished, -game.moves, -seated, -len(game.things), len(game.name)


def _same_table(
    game: RecordedGame, others: Iterable[RecordedGame]
) -> tuple[RecordedGame, str] | None:
    """Find another file of the game that a position is of, whatever its players are called."""
    size = sum(map(len, game.holdings))
    # A table may have been corrected after it was saved.
    leeway = size * _CORRECTED
    for other in others:
        if size and other.players == game.players and len(game.things ^ other.things) <= leeway:
            apart = sum(min(len(own ^ each) for each in other.holdings) for own in game.holdings)
            if apart <= leeway:
                return other, f"this is {'nearly ' if apart else ''}the same game as"
    return None


def _repeated(
    game: RecordedGame, others: Sequence[RecordedGame]
) -> tuple[RecordedGame, str] | None:
    """Find another record of this game, and say what this one is to it."""
    # Undoing moves and playing on gives a second ending, but no second sample.
    first_half = game.steps[: _STEP_BYTES * (2 + game.moves // 2)]
    for other in others:
        if other.steps == game.steps:
            return other, "this is the same game as"
        if other.steps.startswith(game.steps):
            return other, "this is an earlier save of the game in"
        if game.finished and other.steps.startswith(first_half):
            return other, "the deal and over half of the moves are those of"
    return None


def for_one_table(
    games: Sequence[RecordedGame], players: int | None
) -> tuple[list[RecordedGame], list[Problem]]:
    """Keep the games of so many players, or of the commonest number, since fair shares differ."""
    sizes = Counter(game.players for game in games)
    if players is None:
        players = max(sizes, key=lambda size: (sizes[size], size), default=0)
    left_out = [
        Place(str(game.file)).warning(
            "records.players",
            f"this is a game of {game.players} players, not {players}; "
            f"--players {game.players} reports on {counted(sizes[game.players], 'such game')}",
        )
        for game in games
        if game.players != players
    ]
    return [game for game in games if game.players == players], left_out
