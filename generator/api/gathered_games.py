"""Gathering the games that were played on a pack, and sorting them by its versions."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator.api.game_folders import list_games
from generator.api.played_games import read_file, recounted
from generator.packs.choosing import OTHER_PACK, PackChooser
from generator.packs.finding import PathLike, name_of
from generator.packs.identity import fingerprint_of, home_of, pack_json
from generator.packs.loading import Pack, PackLike, open_pack
from generator.packs.surroundings import enclosing_pack
from generator.playtest.recorded_games import RecordedGame
from generator.source.editions import is_edition
from generator.source.files import read_bytes
from generator.source.names import quoted
from generator.source.problems import InputError, Place, Problem
from generator.source.text import decode
from generator.source.wordings import Worded, joined

if TYPE_CHECKING:
    from generator.api.kept_games import PlayedTable, ScoredTable

Progress = Callable[[str, float], None]
_KEY_OF_STORED = re.compile(r'"(dealer|sheet)"\s*:')


class GatheredGames(NamedTuple):
    """The legal games of each version of a pack, the newest first, and why others are not there."""

    home: Pack
    by_version: list[tuple[Pack, list[RecordedGame]]]
    left_out: list[Problem]
    files: list[Path]
    names: dict[str, str]
    """What to call the studio's games, by their files."""


def gather_games(
    folder: Path | None, pack: PackLike, kept: bool | PathLike, progress: Progress | None
) -> GatheredGames:
    """Read a folder's games, and any that are `kept`. Raises InputError."""
    files, others = list_games(folder) if folder else ([], [])
    home = None if pack is None else open_pack(pack)
    if kept and home is None:
        # Which games are kept depends on the pack, which only the folder's games can then say.
        home = gather_games(folder, None, False, None).home if folder else open_pack()
    own = _kept_files(home, kept) if home and kept else []
    known = {file.resolve() for file in files}
    files += [file for file in own if file.resolve() not in known]
    reader = _Reader(home, others)
    for file in files:
        reader.sort(file, is_own=file in own)
    reader.read_files(progress)
    home = home or _commonest(reader.packs(), folder or Path())
    reader.read_stored(home)
    return GatheredGames(home, reader.by_version(home), reader.left_out, files, reader.names)


class _Reader:
    """Play's copies are opened first, since other games may be of a draft that only they keep."""

    def __init__(self, given: Pack | None, left_out: list[Problem]) -> None:
        self.left_out, self.names = left_out, dict[str, str]()
        self._given, self._chooser = given, PackChooser(given)
        self._files: dict[Path, bytes] = {}
        self._played: dict[Path, PlayedTable] = {}
        self._scored: dict[Path, ScoredTable] = {}
        self._games: list[tuple[Pack, RecordedGame]] = []

    def sort(self, file: Path, is_own: bool) -> None:
        """Find out what a file is. One that `is_own` is known to be the studio's, for this pack."""
        with self._trying(file):
            data = read_bytes(file)
            text = decode(data, str(file)) if file.suffix.lower() == ".json" else ""
            key = _KEY_OF_STORED.search(text) if '"started"' in text else None
            if not key and not is_own:
                self._files[file] = data
                return
            # Their screens are slow to import.
            from generator.api.kept_games import PlayedTable, ScoredTable

            if key and key[1] == "dealer":
                table = self._played[file] = PlayedTable(file, text)
                self.names[str(file)] = table.name
                if self._given and (is_own or _is_copy_of(table.pack, self._given)):
                    self._know(table.pack, self._given)
            elif not (scored := ScoredTable(file, text)).is_empty:
                self._scored[file], self.names[str(file)] = scored, scored.name
            elif not is_own:
                raise InputError(Place(str(file)).error("records.unfinished", "the table is empty"))

    def read_files(self, progress: Progress | None) -> None:
        for done, (file, data) in enumerate(self._files.items(), 1):
            with self._trying(file):
                self._games.append(read_file(file, data, self._chooser))
            if progress:
                progress("Replaying", done / len(self._files))

    def packs(self) -> list[Pack]:
        """List the packs that the files name or, with none, those that Play's games are on."""
        return [pack for pack, _ in self._games] or [each.pack for each in self._played.values()]

    def read_stored(self, home: Pack) -> None:
        for file, played in self._played.items():
            with self._trying(file):
                if _is_copy_of(played.pack, home):
                    self._know(played.pack, home)
                self._games.append((played.pack, played.replay()))
        for file, scored in self._scored.items():
            with self._trying(file):
                self._games.append(scored.judge(home, self._chooser))

    def by_version(self, home: Pack) -> list[tuple[Pack, list[RecordedGame]]]:
        """Sort the games by the version that they are of, and leave out those of other packs."""
        known = dict.fromkeys([*self._chooser.fingerprints(home), *self._chooser.copies])
        games: dict[Pack, list[RecordedGame]] = defaultdict(list)
        for own, game in self._games:
            with self._trying(game.file):
                version = self._chooser.played_as(home, fingerprint_of(own))
                if version is None:
                    path = quoted(pack_json(own)["path"])
                    message = joined(
                        "this game is of another pack",
                        Worded(f"; --content {path} reports on that one"),
                    )
                    self.left_out.append(Place(str(game.file)).warning("pack.mismatch", message))
                    continue
                is_alike = own.assets.values_digest == version.assets.values_digest
                counted = game if is_alike else recounted(game, version)
                games[version].append(counted)
        return sorted(games.items(), key=lambda each: [*known].index(fingerprint_of(each[0])))

    def _know(self, copy: Pack, home: Pack) -> None:
        if copy.game == home.game and not is_edition(home.path):
            self._chooser.copies.setdefault(fingerprint_of(copy), copy)

    @contextmanager
    def _trying(self, file: Path) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.left_out.append(_as_reason(error.problems[0], file))


def _kept_files(home: Pack, kept: bool | PathLike) -> list[Path]:
    from generator.api.kept_games import kept_files
    from generator.packs.state_folders import studio_data

    return kept_files(home, studio_data() if isinstance(kept, bool) else Path(kept))


def _is_copy_of(copy: Pack, home: Pack) -> bool:
    return copy.name == name_of(home_of(home))


def _commonest(packs: Sequence[Pack], folder: Path) -> Pack:
    """Return the pack of most games or, with no game at all, the one that the folder lies in."""
    homes = Counter(map(home_of, packs))
    if not homes:
        return open_pack(enclosing_pack(folder) or enclosing_pack(Path()))
    # Copies that play the same are one pack.
    versions = Counter(map(fingerprint_of, packs))
    best = max(packs, key=lambda pack: max(homes[home_of(pack)], versions[fingerprint_of(pack)]))
    return best if home_of(best) == best.path else open_pack(home_of(best))


def _as_reason(fault: Problem, file: Path) -> Problem:
    """Make a file's first fault the reason that it is left out."""
    if fault.file != str(file):
        return Place(str(file)).warning(fault.rule, f"its pack cannot be read: {fault}")
    # The advice of the other commands is to insist, which would spoil a report.
    message = fault.refusal.told() if fault.rule in OTHER_PACK else fault.message
    return Place(str(file), fault.line, fault.column).warning(fault.rule, message)
